//! Short messages to the player, for eyes and for screen readers.

use bevy::prelude::*;

use crate::text::Phrase;

/// Shown for a few seconds, and spoken.
#[derive(Message, Clone, Debug)]
pub struct Notice(pub Phrase);

/// Spoken only.
#[derive(Message, Clone, Debug)]
pub struct Announcement(pub Phrase);

pub fn plugin(app: &mut App) {
    app.add_message::<Notice>().add_message::<Announcement>();
}
