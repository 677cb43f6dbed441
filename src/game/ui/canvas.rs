//! The layouts that a screen can have: a page, a poster, or a board with something before and after it.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::viewport::PAGE_PADDING;
use super::{FirstFocus, Spot, Ui, Viewport, Widgets, column, scroll};
use crate::game::notice::Announcement;
use crate::game::rest::Motion;
use crate::game::state::Screen;
use crate::puzzle::Board;

#[derive(Component)]
pub(super) struct ScreenRoot;

/// The room over or under an upright board of this height.
#[derive(Component, PartialEq)]
struct BoardSide {
    is_under: bool,
    board_height: f32,
}

/// The node in which the board is shown. Its outline hides what a zoomed board spills.
#[derive(Component)]
#[require(Outline::new(Val::VMax(100.0), Val::ZERO, Color::NONE), ZIndex(-1))]
pub struct BoardSlot;

pub struct BoardLayout<'a> {
    /// What a screen reader says when the screen opens.
    pub spoken: &'a str,
    pub board: &'a Board,
    /// The least room over and under the board in an upright window. Longer text takes more.
    pub heights: [f32; 2],
    pub focuses_board: bool,
}

/// What a screen draws on. Drawing replaces what was there.
#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    commands: Commands<'w, 's>,
    pub viewport: Res<'w, Viewport>,
    pub motion: ResMut<'w, Motion>,
    screen: Res<'w, State<Screen>>,
    old: Query<'w, 's, Entity, With<ScreenRoot>>,
    old_sides: Query<'w, 's, (&'static BoardSide, &'static ComputedNode)>,
}

impl Canvas<'_, '_> {
    /// Whether the screen has opened in this frame.
    pub fn is_new(&self) -> bool {
        self.screen.is_changed()
    }

    /// A heading with a way back, over a body at most `width` wide that scrolls.
    pub fn page(&mut self, title: &str, width: f32, fill: impl FnOnce(&mut Ui)) {
        self.page_with_tabs(title, width, None::<fn(&mut Ui)>, fill);
    }

    /// As `page`, with something under the heading that does not scroll.
    pub fn page_with_tabs(
        &mut self,
        title: &str,
        width: f32,
        tabs: Option<impl FnOnce(&mut Ui)>,
        fill: impl FnOnce(&mut Ui),
    ) {
        let gap = self.viewport.gap().min(10.0);
        let width = self.viewport.content_width().min(width);
        self.draw(title, |ui| {
            let page = Node {
                width: px(width),
                height: percent(100),
                align_self: AlignSelf::Center,
                ..column(gap)
            };
            ui.group(page, |ui| {
                ui.heading(None, title, None);
                if let Some(tabs) = tabs {
                    let padding = UiRect::horizontal(px(PAGE_PADDING));
                    ui.group(Node { flex_shrink: 0.0, padding, ..column(0.0) }, tabs);
                }
                scroll::scroller(ui).with_children(|ui| {
                    let padding = px(PAGE_PADDING).all().with_bottom(px(16));
                    ui.group(Node { flex_shrink: 0.0, padding, ..column(12.0) }, fill);
                });
            });
        });
    }

    /// `before` and `after` are left and right of the board in a wide window, over and under it in an upright one.
    pub fn around_board(
        &mut self,
        layout: BoardLayout,
        before: impl FnOnce(&mut Ui),
        after: impl FnOnce(&mut Ui),
    ) {
        let viewport = *self.viewport;
        let aspect = f32::from(layout.board.width()) / f32::from(layout.board.height());
        let length = if viewport.is_wide() {
            viewport.content_height() * aspect
        } else {
            viewport.content_width() / aspect
        };
        let slot =
            Node { flex_basis: px(length), min_width: px(0), min_height: px(0), ..default() };
        let sides = [false, true].map(|is_under| {
            let side = BoardSide { is_under, board_height: length };
            let height = layout.heights[usize::from(is_under)].max(self.room_taken(&side));
            let content = column(if viewport.is_short() { 4.0 } else { 10.0 });
            if viewport.is_wide() {
                let room =
                    Node { width: px(viewport.side_width()), flex_shrink: 0.0, ..column(0.0) };
                return ((side, room), Node { height: percent(100), ..content });
            }
            let room = Node {
                flex_grow: 1.0,
                flex_basis: px(0),
                width: px(viewport.content_width().min(640.0)),
                align_self: AlignSelf::Center,
                ..column(0.0)
            };
            (
                (side, room),
                Node { min_height: px(height), flex_grow: 1.0, flex_shrink: 0.0, ..content },
            )
        });
        self.draw(layout.spoken, |ui| {
            let [first, second] = sides;
            ui.spawn(first.0).with_children(|ui| _ = ui.group(first.1, before));
            ui.spawn((board_slot(), slot)).insert_if(FirstFocus, || layout.focuses_board);
            ui.spawn(second.0).with_children(|ui| _ = ui.group(second.1, after));
        });
    }

    /// Room that text has taken is not given back, so that the board does not jump as words come and go.
    fn room_taken(&self, side: &BoardSide) -> f32 {
        let is_same_scene =
            !self.viewport.is_changed() && (!self.is_new() || *self.screen == Screen::Solved);
        let old = self.old_sides.iter().find(|&(old, _)| is_same_scene && old == side);
        old.map_or(0.0, |(_, node)| node.unrounded_size.y * node.inverse_scale_factor)
    }

    /// A square board with a logo and a menu: both beside it in a wide window, round it in an upright one.
    pub fn poster(&mut self, spoken: &str, logo: impl FnOnce(&mut Ui), menu: impl FnOnce(&mut Ui)) {
        let viewport = *self.viewport;
        let side = viewport.content_height().min(viewport.content_width()).min(560.0) * 0.92;
        let slot = Node { flex_basis: px(side), min_width: px(0), min_height: px(0), ..default() };
        let width =
            px(viewport.content_width().min(if viewport.is_short() { 310.0 } else { 400.0 }));
        let centred = Node {
            width,
            flex_shrink: 0.0,
            align_self: AlignSelf::Center,
            ..column(viewport.gap() * 1.6)
        };
        self.draw(spoken, |ui| {
            if viewport.is_wide() {
                ui.group(
                    Node { margin: UiRect::right(px(2.0 * viewport.gap())), ..centred },
                    |ui| {
                        logo(ui);
                        menu(ui);
                    },
                );
                ui.spawn((board_slot(), slot));
            } else {
                let margin = UiRect::vertical(px(if viewport.is_short() { 0 } else { 20 }));
                ui.group(centred.clone(), logo);
                ui.spawn((board_slot(), Node { margin, ..slot }));
                ui.group(centred, menu);
            }
        });
    }

    fn draw(&mut self, spoken: &str, fill: impl FnOnce(&mut Ui)) {
        for root in &self.old {
            self.commands.entity(root).despawn();
        }
        if self.is_new() {
            self.commands.write_message(Announcement(spoken.into()));
        }
        self.motion.stay_awake();
        let node = Node {
            width: percent(100),
            height: percent(100),
            padding: self.viewport.padding(),
            flex_direction: if self.viewport.is_wide() {
                FlexDirection::Row
            } else {
                FlexDirection::Column
            },
            justify_content: JustifyContent::Center,
            column_gap: px(self.viewport.side_gap()),
            row_gap: px(self.viewport.gap()),
            ..default()
        };
        self.commands.spawn((ScreenRoot, node)).with_children(fill);
    }
}

fn board_slot() -> impl Bundle {
    let mut spoken = accesskit::Node::new(Role::Button);
    spoken.add_action(accesskit::Action::Click);
    (BoardSlot, Spot::Board, AccessibilityNode(spoken))
}
