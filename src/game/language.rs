//! The player's language, in which phrases become text.

use bevy::prelude::*;

use crate::text::Catalogue;

/// Put in by the platform, which knows what the player prefers.
#[derive(Resource, Deref)]
pub struct Language(pub Catalogue);
