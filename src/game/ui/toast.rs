//! Notices, shown over everything for as long as they take to read.

use bevy::prelude::*;

use super::layers::FADE_HEIGHT;
use super::layout::{column, covering};
use super::palette;
use super::reconciler::Tree;
use super::typography::Style;
use super::viewport::Viewport;
use super::widget::Widget;
use crate::game::language::Language;
use crate::game::notice::Notice;
use crate::game::phase::Phase;
use crate::game::rest::Motion;
use crate::text::{Phrase, shorten};

/// A notice that is younger than this has not been read, so the next one is added to it.
const UNREAD_SECONDS: f32 = 1.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Phase::Finish, (expire_notice, show_notice).chain());
}

#[derive(Component)]
struct Toast {
    notices: Vec<Phrase>,
    timer: Timer,
}

fn show_notice(
    mut commands: Commands,
    mut notices: MessageReader<Notice>,
    (viewport, language, mut motion): (Res<Viewport>, Res<Language>, ResMut<Motion>),
    old: Query<(Entity, &Toast)>,
) {
    if notices.is_empty() {
        return;
    }
    let mut all = Vec::new();
    for (entity, toast) in &old {
        commands.entity(entity).try_despawn();
        all.extend(
            toast.notices.iter().filter(|_| toast.timer.elapsed_secs() < UNREAD_SECONDS).cloned(),
        );
    }
    for Notice(phrase) in notices.read() {
        all.retain(|other| other != phrase);
        all.push(phrase.clone());
    }
    all.drain(..all.len().saturating_sub(2));
    motion.stay_awake();
    let text = shorten(&language.text(&Phrase::sentences(all.clone())), 400);
    // It goes by bytes, because a Chinese or Japanese character has three and takes as long as
    // three letters.
    let seconds = (2.0 + text.len() as f32 / 18.0).min(14.0);
    let node = Node { padding: viewport.padding(), align_items: AlignItems::Center, ..column(0.0) };
    let mut root = Widget::new(covering(node));
    let card = Node {
        max_width: px(viewport.content_width().min(520.0 * viewport.text_scale)),
        ..column(0.0)
    };
    let style = if all.len() > 1 { Style::Small } else { Style::Body };
    root.card(card, |ui| _ = ui.caption(style, Phrase::verbatim(text)).color(palette::TEXT))
        .fill(palette::SELECTED)
        .border(palette::ACCENT);
    commands.queue(move |world: &mut World| {
        let mut tree = Tree::default();
        tree.update(world, root, FADE_HEIGHT + 1);
        let toast = Toast { notices: all, timer: Timer::from_seconds(seconds, TimerMode::Once) };
        if let Some(root) = tree.root {
            world.entity_mut(root).insert(toast);
        }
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
        if toast.1.timer.tick(time.delta()).is_finished() {
            commands.entity(toast.0).despawn();
        }
    }
}
