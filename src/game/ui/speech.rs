//! The live region, through which screen readers hear announcements and notices.

use std::collections::VecDeque;

use accesskit::{Live, Role};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::layers::Layers;
use crate::game::language::Language;
use crate::game::notice::{Announcement, Notice};
use crate::game::phase::Phase;
use crate::game::platform::Request;
use crate::text::Phrase;

/// A screen reader may fetch a line after the next has come, so each is a node that stays a while.
const LINES_KEPT: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(Phase::Finish, speak);
}

fn speak(
    mut commands: Commands,
    (mut announcements, mut notices): (MessageReader<Announcement>, MessageReader<Notice>),
    (layers, language): (Res<Layers>, Res<Language>),
    (mut unsaid, mut lines): (Local<Vec<Phrase>>, Local<VecDeque<Entity>>),
    mut requests: MessageWriter<Request>,
) {
    unsaid.extend(announcements.read().map(|said| said.0.clone()));
    unsaid.extend(notices.read().map(|shown| shown.0.clone()));
    // What comes up while the game loads waits for the first screen.
    if unsaid.is_empty() || layers.controls().is_empty() {
        return;
    }
    let speech = language.text(&Phrase::sentences(unsaid.drain(..)));
    let mut line = accesskit::Node::new(Role::Label);
    line.set_live(Live::Polite);
    line.set_value(speech.as_str());
    lines.push_back(commands.spawn(AccessibilityNode(line)).id());
    if lines.len() > LINES_KEPT
        && let Some(oldest) = lines.pop_front()
    {
        commands.entity(oldest).despawn();
    }
    requests.write(Request::Announce(speech));
}
