//! The live region, through which screen readers hear announcements and notices.

use accesskit::{Live, Role};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::layers::Layers;
use crate::game::language::Language;
use crate::game::notice::{Announcement, Notice};
use crate::game::phase::Phase;
use crate::game::platform::Request;
use crate::text::Phrase;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_live_region).add_systems(Update, speak.in_set(Phase::Finish));
}

#[derive(Component)]
struct LiveRegion;

fn spawn_live_region(mut commands: Commands) {
    let mut node = accesskit::Node::new(Role::Label);
    node.set_live(Live::Polite);
    commands.spawn((LiveRegion, AccessibilityNode(node)));
}

fn speak(
    (mut announcements, mut notices): (MessageReader<Announcement>, MessageReader<Notice>),
    (layers, language): (Res<Layers>, Res<Language>),
    mut unsaid: Local<Vec<Phrase>>,
    mut region: Single<&mut AccessibilityNode, With<LiveRegion>>,
    mut requests: MessageWriter<Request>,
) {
    unsaid.extend(announcements.read().map(|said| said.0.clone()));
    unsaid.extend(notices.read().map(|shown| shown.0.clone()));
    // What comes up while the game loads waits for the first screen.
    if unsaid.is_empty() || layers.controls().is_empty() {
        return;
    }
    let speech = language.text(&Phrase::sentences(unsaid.drain(..)));
    // AccessKit speaks only what has changed.
    let is_repeat = region.value() == Some(&speech);
    region.set_value(if is_repeat { format!("{speech}\u{a0}") } else { speech.clone() });
    requests.write(Request::Announce(speech));
}
