//! Notices, shown over everything for as long as they take to read.

use bevy::prelude::*;

use super::layer::Layer;
use super::layers::FADE_HEIGHT;
use super::layout::{column, covering};
use super::palette;
use super::typography::{Style, shorten};
use super::viewport::Viewport;
use super::widget::Widget;
use crate::game::language::Language;
use crate::game::notice::Notice;
use crate::game::phase::Phase;
use crate::game::rest::Motion;
use crate::text::Phrase;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (expire_notice, show_notice).chain().in_set(Phase::Finish));
}

#[derive(Component)]
struct Toast(Timer);

fn show_notice(
    mut commands: Commands,
    mut notices: MessageReader<Notice>,
    (viewport, language, mut motion): (Res<Viewport>, Res<Language>, ResMut<Motion>),
    old: Query<Entity, With<Toast>>,
) {
    let Some(Notice(phrase)) = notices.read().last() else { return };
    for toast in &old {
        commands.entity(toast).try_despawn();
    }
    motion.stay_awake();
    let text = shorten(&language.text(phrase), 240);
    // By bytes, because a Chinese or Japanese character has three and takes as long as three letters.
    let seconds = (2.0 + text.len() as f32 / 18.0).min(10.0);
    let node = Node { padding: viewport.padding(), align_items: AlignItems::Center, ..column(0.0) };
    let mut root = Widget::new(covering(node));
    let card = Node {
        max_width: px(viewport.content_width().min(520.0 * viewport.text_scale)),
        ..column(0.0)
    };
    root.card(card, |ui| _ = ui.caption(Style::Body, Phrase::verbatim(text)))
        .fill(palette::SELECTED)
        .border(palette::ACCENT);
    commands.queue(move |world: &mut World| {
        let mut layer = Layer::default();
        layer.update(world, root);
        let Some(mut root) = layer.root.map(|root| world.entity_mut(root)) else { return };
        root.insert((
            Toast(Timer::from_seconds(seconds, TimerMode::Once)),
            GlobalZIndex(FADE_HEIGHT + 1),
        ));
    });
}

/// A notice waits for a player who is in another window.
fn expire_notice(
    mut commands: Commands,
    (time, window): (Res<Time>, Single<&Window>),
    mut motion: ResMut<Motion>,
    mut toast: Single<(Entity, &mut Toast)>,
) {
    if window.focused {
        motion.stay_awake();
        if toast.1.0.tick(time.delta()).is_finished() {
            commands.entity(toast.0).despawn();
        }
    }
}
