//! Enlarged text gives up some of its size where a word would otherwise be broken in the middle.

use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, TextLayoutInfo};
use bevy::ui::UiSystems;
use parley::BreakReason;

use super::viewport::Viewport;
use crate::game::phase::Phase;
use crate::game::rest::Motion;

/// A text keeps this share of its size in each frame until its words fit.
const STEP: f32 = 0.88;

pub fn plugin(app: &mut App) {
    app.add_systems(Phase::Reconcile, restore_sizes.run_if(resource_changed::<Viewport>))
        .add_systems(PostUpdate, shrink_broken_words.after(UiSystems::PostLayout));
}

/// A text has this size where its words fit.
#[derive(Component)]
pub(super) struct FullSize(pub FontSize);

pub fn has_broken_word(text: &ComputedTextBlock) -> bool {
    text.buffer().lines().any(|line| line.break_reason() == BreakReason::Emergency)
}

fn restore_sizes(mut texts: Query<(&FullSize, &mut TextFont)>) {
    for (full, font) in &mut texts {
        font.map_unchanged(|font| &mut font.font_size).set_if_neq(full.0);
    }
}

fn shrink_broken_words(
    mut texts: Query<(&ComputedTextBlock, &FullSize, &mut TextFont), Changed<TextLayoutInfo>>,
    (viewport, mut motion): (Res<Viewport>, ResMut<Motion>),
) {
    for (text, full, mut font) in &mut texts {
        let (FontSize::Rem(size), FontSize::Rem(full)) = (font.font_size, full.0) else { continue };
        // No text gets smaller than it is at the usual setting.
        let smaller = (size * STEP).max(full / viewport.text_scale);
        if smaller < size && has_broken_word(text) {
            font.font_size = FontSize::Rem(smaller);
            motion.stay_awake();
        }
    }
}
