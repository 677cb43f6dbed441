//! The interface. A screen is a function of the game's state, built again whenever that changes.

mod button;
mod focus;
mod miniature;
mod overlays;
pub mod palette;
mod scroll;
mod viewport;
mod widgets;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use button::{Button, Disabled, Pointing, Tone};
pub use focus::{FirstFocus, Focus, Spot};
pub use miniature::{miniature, piece_picture};
pub use scroll::Scroll;
pub use viewport::Viewport;
pub use widgets::{Style, Ui, Widgets, column, row, shorten};

use super::action::Action;
use super::platform::Incoming;
use super::rest::Motion;
use super::saving::Progress;
use super::state::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.add_message::<Refresh>()
        .configure_sets(Update, (Phase::Stage.run_if(anything_changed), Phase::Draw.run_if(anything_changed)))
        .add_plugins((viewport::plugin, button::plugin, focus::plugin, scroll::plugin, overlays::plugin));
}

/// Asks for the screen to be built again, after a change that no action caused.
#[derive(Message, Default)]
pub struct Refresh;

fn anything_changed(
    (screen, viewport, progress): (Res<State<Screen>>, Res<Viewport>, Res<Progress>),
    (mut actions, mut incoming, mut refresh): (MessageReader<Action>, MessageReader<Incoming>, MessageReader<Refresh>),
) -> bool {
    let messages = actions.read().count() + incoming.read().count() + refresh.read().count();
    messages > 0 || screen.is_changed() || viewport.is_changed() || progress.is_changed()
}

#[derive(Component)]
struct ScreenRoot;

/// What a screen draws on.
#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    commands: Commands<'w, 's>,
    pub viewport: Res<'w, Viewport>,
    motion: ResMut<'w, Motion>,
    old: Query<'w, 's, Entity, With<ScreenRoot>>,
}

impl Canvas<'_, '_> {
    /// Replaces the screen: a row in a wide window, a column in an upright one.
    pub fn draw(&mut self, fill: impl FnOnce(&mut Ui)) {
        let mut root = self.fresh_root();
        root.with_children(fill);
    }

    fn fresh_root(&mut self) -> EntityCommands<'_> {
        for root in &self.old {
            self.commands.entity(root).despawn();
        }
        self.motion.stay_awake();
        let node = Node {
            width: percent(100),
            height: percent(100),
            padding: self.viewport.padding(),
            flex_direction: if self.viewport.is_wide() { FlexDirection::Row } else { FlexDirection::Column },
            justify_content: JustifyContent::Center,
            column_gap: px(self.viewport.gap()),
            row_gap: px(self.viewport.gap()),
            ..default()
        };
        self.commands.spawn((ScreenRoot, node))
    }

    /// A page: a heading with a way back, over a body at most `width` wide that scrolls.
    pub fn page(&mut self, title: &str, width: f32, fill: impl FnOnce(&mut Ui)) {
        let width = self.viewport.content_width().min(width);
        self.draw(|ui| {
            let page = Node { width: px(width), height: percent(100), align_self: AlignSelf::Center, ..column(10.0) };
            ui.group(page, |ui| {
                ui.heading(title);
                scroll::scroller(ui).with_children(|ui| {
                    // The padding leaves room for the focus ring.
                    ui.group(Node { flex_shrink: 0.0, padding: px(4).all().with_bottom(px(16)), ..column(12.0) }, fill);
                });
            });
        });
    }
}
