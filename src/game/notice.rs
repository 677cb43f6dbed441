//! Short messages to the player, for eyes and for screen readers.

use bevy::prelude::*;

use crate::text::Phrase;

/// A notice is shown for a few seconds, and spoken.
#[derive(Message, Clone, Debug)]
pub struct Notice(pub Phrase);

/// An announcement is only spoken.
#[derive(Message, Clone, Debug)]
pub struct Announcement(pub Phrase);

pub fn plugin(app: &mut App) {
    app.add_message::<Notice>().add_message::<Announcement>();
}
