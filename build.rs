//! Prepares what the game embeds.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // `include_dir!` cannot tell Cargo that it read these folders.
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets/dailies");
    println!("cargo::rerun-if-changed=assets/locales");
    #[cfg(feature = "game")]
    write_fonts()?;
    Ok(())
}

/// Inter is cut down to Latin, Greek, Cyrillic and common punctuation, to keep the web download small.
#[cfg(feature = "game")]
fn write_fonts() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::path::PathBuf::from(std::env::var("OUT_DIR")?);
    let inter = font_subset::Font::opentype(damascene_fonts_inter::INTER_VARIABLE)?;
    let scripts = [
        ' '..='~',
        '\u{a0}'..='\u{17f}',
        '\u{218}'..='\u{21b}',
        '\u{384}'..='\u{3ce}',
        '\u{400}'..='\u{45f}',
        '\u{490}'..='\u{491}',
    ];
    let kept = scripts
        .into_iter()
        .flatten()
        .chain("–—‘’‚“”„•…€№←↑→↓−★☆".chars())
        .filter(|&c| inter.contains_char(c));
    std::fs::write(folder.join("inter.ttf"), inter.subset(&kept.collect())?.to_opentype())?;
    let large = mupdf_fonts_droid::find_by_name("Droid Sans Fallback", false, false)
        .ok_or("no Droid Sans Fallback")?;
    std::fs::write(folder.join("large.ttf"), large.data)?;

    // So that the list of languages needs no download.
    let names = std::fs::read_to_string("assets/locales/languages.txt")?;
    let lacking = names.chars().filter(|&c| !c.is_control() && !inter.contains_char(c)).collect();
    let large = with_usual_direction_hint(large.data).ok_or("the font has no head table")?;
    let names = font_subset::Font::opentype(&large)?.subset(&lacking)?;
    Ok(std::fs::write(folder.join("names.ttf"), names.to_opentype())?)
}

/// Droid has 0 in this obsolete field of its `head` table, and `font_subset` accepts only 2.
#[cfg(feature = "game")]
fn with_usual_direction_hint(font: &[u8]) -> Option<Vec<u8>> {
    let word = |at: usize| Some(u32::from_be_bytes(*font.get(at..)?.first_chunk()?));
    let record = font.windows(4).position(|tag| tag == b"head")?;
    let (checksum, hint) = (record + 4, word(record + 8)? as usize + 48);
    let mut mended = font.to_vec();
    for at in [hint, checksum] {
        mended[at..at + 4].copy_from_slice(&word(at)?.wrapping_add(2 << 16).to_be_bytes());
    }
    Some(mended)
}
