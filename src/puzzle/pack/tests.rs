//! Manifests as people write and save them.

use super::*;
use crate::text::english;

const FILE: &str = r#"(
    title: "Lumen",
    blurb: "Place the mirrors.",
    theme: Spectrum,
    order: 20,
    bands: [
        (title: "Spark", levels: ["01-first-light", "02-bend"]),
        (title: "Glow", levels: ["maze"]),
    ],
)"#;

fn read(text: &str) -> Manifest {
    Manifest::from_file(text.as_bytes()).unwrap()
}

#[test]
fn a_manifest_lists_its_levels_in_order() {
    let manifest = read(FILE);
    assert_eq!((&*manifest.title, manifest.theme, manifest.order), ("Lumen", Theme::Spectrum, 20));
    assert!(manifest.file_stems().eq(["01-first-light", "02-bend", "maze"]));
    assert!(manifest.file_stems().map(slug).eq(["first-light", "bend", "maze"]));
}

#[test]
fn a_pack_without_an_order_goes_last() {
    assert_eq!(read(&FILE.replace("order: 20,", "")).order, u32::MAX);
}

#[test]
fn spoilers_and_highlights_are_optional() {
    let plain = read(FILE);
    assert!(plain.spoilers.is_empty() && plain.highlights.is_empty());
    let lists = r#"spoilers: ["maze"], highlights: ["bend", "maze"],"#;
    let manifest = read(&FILE.replace("order: 20,", lists));
    assert_eq!(manifest.spoilers, ["maze"]);
    assert_eq!(manifest.highlights, ["bend", "maze"]);
}

#[test]
fn the_way_a_manifest_is_saved_makes_no_difference() {
    let marked = format!("\u{feff}{FILE}");
    let forms = [
        FILE.replace('\n', "\r\n").into_bytes(),
        FILE.replace("    ", "\u{a0}").into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into_bytes(),
    ];
    for form in forms {
        assert_eq!(Manifest::from_file(&form), Ok(read(FILE)));
    }
}

#[test]
fn each_fault_has_its_place_and_its_cause() {
    let cases = [
        ("order", "ordr", "line 5, column 5: unknown field `ordr`; the fields are title,"),
        ("20", "first", "line 5, column 12: expected a whole number"),
        ("Spectrum", "Neon", "line 4, column 12: unknown value `Neon`; the values are Classic,"),
        ("Spectrum", "\"Spectrum\"", "expected a name without quotes"),
        ("title: \"Lumen\",", "", "the field `title` is missing"),
        ("[\"maze\"]", "\"maze\"", "line 8, column 32: expected a list in square brackets"),
        ("light\",", "light\"", "expected a comma"),
        ("(title: \"Glow\", levels: [\"maze\"])", "\"maze\"", "the `(` that begins a band"),
        ("\n)", "\n))", "there is more text after the `)` that ends the manifest"),
        (FILE, "", "line 1, column 1: expected the `(` that begins a manifest"),
    ];
    for (right, wrong, expected) in cases {
        let fault = Manifest::from_file(FILE.replacen(right, wrong, 1).as_bytes()).unwrap_err();
        let fault = english(fault);
        assert!(fault.contains(expected), "{wrong}: {fault}");
    }
}
