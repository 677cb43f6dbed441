//! Prepares what the game embeds.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // `include_dir!` cannot tell Cargo that it read this folder.
    println!("cargo::rerun-if-changed=levels");
    #[cfg(feature = "game")]
    write_font()?;
    Ok(())
}

/// Cuts Inter down to Latin letters and common punctuation, to keep the web download small.
#[cfg(feature = "game")]
fn write_font() -> Result<(), Box<dyn std::error::Error>> {
    let font = font_subset::Font::opentype(damascene_fonts_inter::INTER_VARIABLE)?;
    let letters = (' '..='~').chain('\u{a0}'..='\u{17f}').chain('\u{218}'..='\u{21b}');
    let kept = letters.chain("–—‘’‚“”„•…€←↑→↓−★☆".chars()).filter(|&c| font.contains_char(c));
    let path = std::path::Path::new(&std::env::var("OUT_DIR")?).join("inter.ttf");
    Ok(std::fs::write(path, font.subset(&kept.collect())?.to_opentype())?)
}
