//! The colours of the interface.

use bevy::prelude::*;

const fn rgb(hex: u32) -> Color {
    Color::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const PANEL: Color = rgb(0x0f0f1a);
pub const DIALOG: Color = rgb(0x0c0c17);
pub const FIELD: Color = rgb(0x07070e);
pub const RAISED: Color = rgb(0x181829);
pub const LINE: Color = rgb(0x2c2c46);
pub const TEXT: Color = rgb(0xe0e0f0);
pub const MUTED: Color = rgb(0x9c9cb8);
/// This is for what is switched off or not yet earned, never for words that must be read.
pub const FAINT: Color = rgb(0x45455f);
pub const ACCENT: Color = rgb(0x00d4ff);
pub const SELECTED: Color = rgb(0x0b2c3c);
/// The button for the obvious next step is made of this.
pub const BRASS: Color = rgb(0xe6b450);
pub const GOLD: Color = rgb(0xffcf4d);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_meets_a_contrast_of_four_and_a_half() {
        let contrast =
            |light: Color, dark: Color| (light.luminance() + 0.05) / (dark.luminance() + 0.05);
        for text in [TEXT, MUTED, ACCENT, GOLD] {
            assert!(
                [PANEL, DIALOG, FIELD, RAISED, SELECTED]
                    .iter()
                    .all(|&ground| contrast(text, ground) >= 4.5)
            );
        }
    }
}
