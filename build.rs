//! Prepares what the game embeds.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // `include_dir!` cannot tell Cargo that it read these folders.
    println!("cargo::rerun-if-changed=levels");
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
    Ok(std::fs::write(folder.join("large.ttf"), large.data)?)
}
