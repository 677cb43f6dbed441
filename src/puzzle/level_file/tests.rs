//! Level files as people write them, and as accidents leave them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::*;
use crate::puzzle::testing::{
    ONE_SIDED_MIRROR, pick, random_level, random_level_of_version_2, seeded, with_tray,
};
use crate::puzzle::{Heading, Hue, MAX_FILE_BYTES, Piece, Pos};
use crate::text::english;

/// With LF line ends, whatever the checkout has.
static VERSION_1: LazyLock<String> =
    LazyLock::new(|| include_str!("../../../tests/fixtures/level-v1.ron").replace("\r\n", "\n"));

const VERSION_2: &str = include_str!("../../../tests/fixtures/level-v2.ron");

fn read(text: &str) -> Level {
    Level::from_file(text.as_bytes()).unwrap()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    english(Level::from_file(bytes.as_ref()).unwrap_err())
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn version_1_reads_as_it_always_did() {
    let level = read(&VERSION_1);
    assert_eq!((&*level.name, level.stock, level.par), ("Every Piece", 2, Some(3)));
    assert_eq!(level.tip.as_deref(), Some("Says \"hello\" in one line."));
    assert_eq!(level.board[Pos::new(6, 2)], Piece::Laser(Heading::Down, Hue::Red));
    assert_eq!(level.board.cells().map(|(_, piece)| piece).collect::<BTreeSet<_>>().len(), 49);
}

#[test]
fn version_2_reads_as_it_always_did_whatever_version_it_states() {
    let level = read(VERSION_2);
    assert_eq!(level.tray.to_string(), "+ + * h/ h/ /# /# /# /# fr fg fb #");
    assert_eq!(level.board[Pos::new(6, 1)], Piece::TurnableLaser(Heading::Down, Hue::Red));
    assert_eq!(level.board.cells().filter(|(_, piece)| piece.version() == 2).count(), 42);
    assert_eq!(read(&VERSION_2.replace("version: 2", "version: 1")), level);
    assert_eq!(read(&VERSION_2.replace("* h/", "*\u{a0}\u{200b} H/\u{200b}\n")), level);
}

#[test]
fn faults_of_the_tray_and_of_gates_have_their_place_and_their_cause() {
    let cases = [
        (
            "+ *",
            "+ /",
            "line 6, column 17: a tray cannot hold `/`; it holds + * h/ /# fr fg fb # tr/ tg/ tb/ c,",
        ),
        ("+ *", "+ ??", "line 6, column 17: a tray cannot hold `??`"),
        (
            "mirrors: 2",
            "mirrors: 98",
            "line 6, column 15: the tray and the stock together have more",
        ),
        ("tray: r", "tray: ", "a backslash needs an `r`"),
        ("g3 ", ".  ", "board row 4, column 3: switch s3 has no gate g3"),
        ("s3 ", ".  ", "board row 5, column 3: gate g3 has no switch s3"),
    ];
    for (right, wrong, expected) in cases {
        let message = refusal(VERSION_2.replacen(right, wrong, 1));
        assert!(message.contains(expected), "{wrong}: {message}");
    }
    assert_eq!(read(&VERSION_2.replace("mirrors: 2", "mirrors: 86")).supply().total(), 99);
}

#[test]
fn only_the_name_and_the_board_are_required() {
    let level = read(r#"(board: "> o", name: "")"#);
    assert_eq!(level, Level::new("", "> o".parse().unwrap()));
}

#[test]
fn the_way_a_file_is_typed_and_saved_makes_no_difference() {
    let (fields, board) = VERSION_1.split_once("r\"\n").unwrap();
    let marked = format!("\u{feff}{}", *VERSION_1);
    let forms = [
        format!("{fields}r\"\n{}", board.to_uppercase()).into_bytes(),
        format!("{fields}r\"\n{}", board.replace(' ', "\t")).into_bytes(),
        format!("{fields}r\"\n{}", board.replace("   ", "\u{a0}")).into_bytes(),
        VERSION_1.replace("\n    ", "\n").into_bytes(),
        VERSION_1.replace('\n', "  \n\n").into_bytes(),
        VERSION_1.replace('\n', "\r\n").into_bytes(),
        VERSION_1.replace('\n', "\r").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into_bytes(),
    ];
    for (index, form) in forms.iter().enumerate() {
        assert_eq!(Level::from_file(form), Ok(read(&VERSION_1)), "form {index}");
    }
}

#[test]
fn the_spaces_of_a_web_page_are_spaces_except_in_a_name_or_tip() {
    let file = r###"_// a "quote
        (_name:_"a_\"_//\\"_,_/* " /* " */ " */_tip:_r##"b_"#_\"##_,_par:_1,_board:_r"_>_ o_"_)_"###;
    for space in ["\u{a0}", "\u{2003}", "\u{2007}", "\u{202f}", "\u{3000}", "\u{200b}", "\u{feff}"]
    {
        let level = read(&file.replace('_', space));
        assert_eq!(level.name, format!("a{space}\"{space}//\\"));
        assert_eq!(level.tip, Some(format!("b{space}\"#{space}\\")));
        assert_eq!((level.par, level.board), (Some(1), "> o".parse().unwrap()));
    }
}

#[test]
fn each_fault_has_its_place_and_its_cause() {
    let cases = [
        (
            "mirrors: 2",
            "mirors: 2",
            "line 6, column 5: unknown field `mirors`; the fields are version,",
        ),
        ("mirrors: 2", "mirrors: 100", "line 6, column 14: the stock is larger than 99 mirrors"),
        ("mirrors: 2", "mirrors: 99999999999", "line 6, column 14: the stock is larger than 99"),
        ("mirrors: 2", "mirrors: -1", "line 6, column 15: this number is negative"),
        ("mirrors: 2", "mirrors: two", "line 6, column 13: expected a whole number"),
        ("mirrors: 2,", "mirrors: 2", "line 7, column 5: expected a comma"),
        ("mirrors: 2", "par: 2", "line 7, column 5: the field `par` appears twice"),
        ("name: \"Every Piece\",", "", "the field `name` is missing"),
        ("\"Every Piece\"", "“Every Piece”", "line 4, column 10: expected text in straight double"),
        ("mirrors: 2", "\u{a0}mirrors:\u{a0}two", "line 6, column 14: expected a whole number"),
        ("version: 1", "version: 4", "line 3, column 14: version 4 is newer than this program"),
        ("version: 1", "lenses: [(x: 1.5)], version: 7", "line 3, column 34: version 7 is newer"),
        ("version: 1", "version: 0", "line 3, column 14: there is no version 0"),
        ("board: r", "board: ", "line 8, column 13: a backslash needs an `r` before"),
        ("\",\n)", "\n)", "this string has no closing quote"),
        ("\n)", "", "the `)` that ends the level"),
        ("\n)", "\n))", "there is more text after"),
        ("fg ", "fq ", "board row 1, column 8: unknown token `fq`"),
        ("or   og", "or", "board row 2 has 9 cells, but row 1 has 10"),
        ("@2", ". ", "board row 6, column 2: portal @2 has no twin"),
        ("@2", "@1", "board row 5, column 1: portal @1 appears 3 times"),
    ];
    for (right, wrong, expected) in cases {
        let message = refusal(VERSION_1.replacen(right, wrong, 1));
        assert!(message.contains(expected), "{wrong}: {message}");
    }
    assert_eq!(refusal(""), "line 1, column 1: expected the `(` that begins a level");
    assert_eq!(refusal(r#"(name: "", board: r"o .")"#), "the board has no laser");
    assert_eq!(refusal(r#"(name: "", board: r"> .")"#), "the board has no target");
}

#[test]
fn a_file_has_the_lowest_version_that_holds_its_pieces() {
    let mut level = read(&VERSION_1);
    assert!(level.to_file().contains("version: 1,"));
    level.board.set(Pos::new(0, 0), ONE_SIDED_MIRROR);
    assert!(level.to_file().contains("version: 2,"));
    assert!(with_tray("> . o", 0, "#").to_file().contains("version: 2,"));
    assert!(with_tray("> . o", 0, "tg\\").to_file().contains("version: 3,"));
    assert!(
        read(r#"(version: 2, name: "", tray: r"", board: r"> o")"#)
            .to_file()
            .contains("version: 1,")
    );
}

#[test]
fn an_unknown_token_may_be_from_a_newer_version() {
    assert_eq!(
        refusal(r#"(name: "", board: r"> ?? o")"#),
        "board row 1, column 2: unknown token `??`; \
         the level may have been made with a newer version of Light Box"
    );
}

#[test]
fn no_backslash_is_swallowed_by_a_board_without_its_r() {
    for board in ["> o \\\n. . .", r"> \\ o", r"> o\n. .", r"> o \", r"> o [\]"] {
        let message = refusal(format!("(name: \"\", board: \"{board}\")"));
        assert!(message.contains("a backslash needs an `r`"), "{board}: {message}");
    }
}

#[test]
fn bytes_that_are_not_text_are_refused() {
    let latin_1 = b"(\n  name: \"Caf\xe9\", board: r\"> o\")";
    assert_eq!(
        refusal(latin_1),
        "line 2, column 13: this is not UTF-8 text; save the file as UTF-8"
    );
    assert!(refusal(utf16(&VERSION_1, u16::to_le_bytes)).contains("not UTF-8 text"));
}

#[test]
fn oversized_and_deeply_nested_input_gets_a_short_message() {
    let with_board = |board: String| format!("(name: \"\", board: r\"{board}\")");
    assert_eq!(refusal(" ".repeat(MAX_FILE_BYTES + 1)), "the file is larger than 1 MiB");
    assert_eq!(refusal(with_board("> o\n".repeat(65))), "the board has more than 64 rows");
    assert_eq!(refusal(with_board("> o ".repeat(33))), "board row 1 has more than 64 cells");
    assert_eq!(read(&with_board(("> o ".repeat(32) + "\n").repeat(64))).board.area(), 4096);
    for opening in ["", "(", "(name: ", "(later: ", "#![enable("] {
        for unit in ["(", "[", "{", "Some(", "(a:", "/*", "a"] {
            let message = refusal(opening.to_owned() + &unit.repeat(100_000));
            assert!(message.starts_with("line 1") && message.len() < 200, "{message}");
        }
    }
}

#[test]
fn any_level_survives_writing_and_reading() {
    let letters =
        ['a', '"', '\'', '\\', '\n', '\r', '\0', '\u{1b}', '\u{301}', '\u{fffd}', '光', '🔦'];
    for mut rng in seeded(200) {
        let mut words = || (0..6).map(|_| pick(&mut rng, &letters)).collect::<String>();
        let (name, tip) = (words(), Some(words()));
        let level = Level { name, tip, par: Some(rng.rand_u32()), ..random_level(&mut rng) };
        assert_eq!(read(&level.to_file()), level);
        let level = random_level_of_version_2(&mut rng);
        assert_eq!(read(&level.to_file()), level);
    }
}

#[test]
fn a_mutated_file_is_refused_or_survives_writing_and_reading() {
    let mut accepted = 0;
    for mut rng in seeded(5000) {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        for _ in 0..rng.rand_range(1..4) {
            let at = rng.rand_range(0..bytes.len() as u32) as usize;
            let end = bytes.len().min(at + rng.rand_range(0..4) as usize);
            let from = rng.rand_range(0..VERSION_1.len() as u32 - 8) as usize;
            let new = match rng.rand_range(0..4) {
                0 => vec![],
                1 => vec![rng.rand_u32() as u8],
                2 => vec![pick(&mut rng, b"\"\\()[]#,:/*-09r \n\0")],
                _ => VERSION_1.as_bytes()[from..from + 8].to_vec(),
            };
            bytes.splice(at..end, new);
        }
        if let Ok(level) = Level::from_file(&bytes) {
            assert_eq!(read(&level.to_file()), level);
            accepted += 1;
        }
    }
    assert!(accepted > 200, "only {accepted} were accepted");
}

#[test]
fn the_maker_is_a_field_of_version_3_or_the_second_line_of_the_name() {
    let level = Level::from_file(include_bytes!("../../../tests/fixtures/level-v3.ron")).unwrap();
    assert_eq!((level.name.as_str(), level.maker.as_str()), ("Third", "Ada"));
    let older = read(r#"(name: "Bend\nby Ada", board: r"> o")"#);
    assert_eq!((older.name.as_str(), older.maker.as_str()), ("Bend", "Ada"));
    assert!(older.to_file().contains("version: 3,\n    name: \"Bend\",\n    maker: \"Ada\","));
}
