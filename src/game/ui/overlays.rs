//! What lies over every screen: notices, the fade between screens, and the voice of screen readers.

use accesskit::{Live, Role};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy_tweening::lens::UiBackgroundColorLens;

use super::{Style, Viewport, Widgets, palette, row, shorten};
use crate::game::notice::{Announcement, Notice};
use crate::game::platform::Request;
use crate::game::rest::{Fleeting, Motion};
use crate::game::state::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_voice).add_systems(
        Update,
        (expire_notice, show_notice, speak, fade_in.run_if(state_changed::<Screen>))
            .chain()
            .in_set(Phase::Finish),
    );
}

#[derive(Component)]
struct Toast(Timer);

fn show_notice(
    mut commands: Commands,
    mut notices: MessageReader<Notice>,
    (viewport, mut motion): (Res<Viewport>, ResMut<Motion>),
    old: Query<Entity, With<Toast>>,
) {
    let Some(Notice(text)) = notices.read().last() else { return };
    for toast in &old {
        commands.entity(toast).despawn();
    }
    motion.stay_awake();
    let reading_time =
        Timer::from_seconds((2.0 + text.len() as f32 / 18.0).min(8.0), TimerMode::Once);
    let strip = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        padding: viewport.padding(),
        justify_content: JustifyContent::Center,
        ..default()
    };
    commands.spawn((Toast(reading_time), strip, GlobalZIndex(2))).with_children(|ui| {
        ui.card(Node { max_width: px(520), ..row(0.0) }, |ui| {
            _ = ui.caption(Style::Body, &shorten(text, 240))
        })
        .insert((BackgroundColor(palette::SELECTED), BorderColor::all(palette::ACCENT)));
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

#[derive(Component)]
pub(super) struct Voice;

fn spawn_voice(mut commands: Commands) {
    let mut node = accesskit::Node::new(Role::Label);
    node.set_live(Live::Polite);
    commands.spawn((Voice, AccessibilityNode(node)));
}

pub(super) fn speak(
    (mut announcements, mut notices): (MessageReader<Announcement>, MessageReader<Notice>),
    screen: Res<State<Screen>>,
    mut unsaid: Local<Vec<String>>,
    mut voice: Single<&mut AccessibilityNode, With<Voice>>,
    mut requests: MessageWriter<Request>,
) {
    unsaid.extend(announcements.read().map(|said| said.0.clone()));
    unsaid.extend(notices.read().map(|shown| shown.0.clone()));
    // What a new screen has in focus is known a frame later, and would cut its name short.
    if unsaid.is_empty() || screen.is_changed() || *screen == Screen::Loading {
        return;
    }
    let speech = std::mem::take(&mut *unsaid).join(" ");
    voice.set_value(speech.as_str());
    requests.write(Request::Announce(speech));
}

fn fade_in(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    motion: Res<Motion>,
    clear: Res<ClearColor>,
) {
    // A win is no change of scene.
    if *screen != Screen::Solved && !motion.is_reduced {
        let lens = UiBackgroundColorLens { start: clear.0, end: clear.0.with_alpha(0.0) };
        let sheet = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            ..default()
        };
        commands.spawn((
            sheet,
            BackgroundColor(clear.0),
            GlobalZIndex(1),
            Fleeting,
            motion.tween(EaseFunction::QuadraticIn, 200, lens),
        ));
    }
}
