//! The layouts that a screen can have: a page, a dialog, a poster, or a board with something on
//! either side.
//!
//! Each scrolls where its text needs more room than the window has.

use accesskit::Role;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::action::Action;
use super::button::Button;
use super::layers::{Description, Layers};
use super::layout::{column, covering, row};
use super::palette;
use super::viewport::{PAGE_PADDING, Viewport};
use super::widget::Widget;
use crate::text::Phrase;

const SCRIM: Color = Color::srgba(0.0, 0.0, 0.01, 0.9);

pub struct Page {
    pub title: Phrase,
    /// It is at most this wide, with text of the usual size.
    pub width: f32,
    pub back: Button,
}

pub struct BoardLayout {
    /// It tells the screens with this layout apart.
    pub key: &'static str,
    /// A screen reader says this when the screen opens.
    pub spoken: Phrase,
    pub board: Widget,
    /// An upright window keeps at least this room over and under the board. Longer text takes more.
    pub heights: [f32; 2],
}

/// A screen describes itself to the canvas.
#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    pub viewport: Res<'w, Viewport>,
    layers: ResMut<'w, Layers>,
    nodes: Query<'w, 's, &'static ComputedNode>,
    offsets: Query<'w, 's, &'static ScrollPosition>,
}

impl Canvas<'_, '_> {
    /// Gives the height of the widget with this key and how far it is scrolled, as last laid out.
    pub fn height_and_offset(&self, key: &str) -> (f32, f32) {
        let found = self
            .layers
            .entity(key)
            .and_then(|entity| self.nodes.get(entity).ok().zip(self.offsets.get(entity).ok()));
        found.map_or((0.0, 0.0), |(node, offset)| {
            (node.size.y * node.inverse_scale_factor, offset.y)
        })
    }

    /// Shows a title with a way back, over a body that scrolls.
    pub fn page(&mut self, page: Page, fill: impl FnOnce(&mut Widget)) {
        self.page_with_bar(page, "only", |_| {}, fill);
    }

    /// Shows a page with a bar that does not scroll. A body with another key opens at its top.
    pub fn page_with_bar(
        &mut self,
        page: Page,
        key: &str,
        fill_bar: impl FnOnce(&mut Widget),
        fill: impl FnOnce(&mut Widget),
    ) {
        let (gap, width) = (self.viewport.gap().min(10.0), self.viewport.outer_width(page.width));
        let mut root = self.root();
        root.group(Node { width: px(width), height: percent(100), ..column(gap) }, |ui| {
            ui.top_bar(page.back, |ui| _ = ui.title(page.title.clone()), None);
            let mut bar =
                Widget::new(Node { padding: UiRect::horizontal(px(PAGE_PADDING)), ..column(0.0) });
            if !bar.with(fill_bar).children.is_empty() {
                ui.add(bar);
            }
            let body = Node { padding: px(PAGE_PADDING).all().with_bottom(px(16)), ..column(12.0) };
            ui.scroller(
                &format!("page {key}"),
                Node { flex_grow: 1.0, flex_basis: px(0), ..column(0.0) },
                body,
                fill,
            );
        });
        self.describe(page.title, root);
    }

    /// Shows a page on a panel, with the screen dimmed behind it.
    pub fn dialog(
        &mut self,
        title: Phrase,
        width: f32,
        back: impl Action,
        fill: impl FnOnce(&mut Widget),
    ) {
        let inset = if self.viewport.content_width() < 420.0 { 2.0 } else { 12.0 };
        let panel = Node {
            width: px(self.viewport.outer_width(width)),
            max_height: percent(100),
            padding: px(inset).all(),
            border: px(1).all(),
            border_radius: BorderRadius::all(px(20)),
            ..column(2.0)
        };
        let mut root = self.root();
        let dialog = root.fill(SCRIM).group(panel, |ui| {
            ui.top_bar(Button::back(back), |ui| _ = ui.title(title.clone()), None);
            ui.scroller("dialog", column(0.0), Node { padding: px(8).all(), ..column(10.0) }, fill);
        });
        dialog.fill(palette::DIALOG).border(palette::LINE).role(Role::Dialog, title.clone());
        self.describe(title, root);
    }

    /// Puts `before` and `after` beside the board in a wide window, or else over and under it.
    pub fn around_board(
        &mut self,
        layout: BoardLayout,
        before: impl FnOnce(&mut Widget),
        after: impl FnOnce(&mut Widget),
    ) {
        let BoardLayout { key, spoken, mut board, heights } = layout;
        let viewport = *self.viewport;
        let aspect = board.aspect();
        let content = column(if viewport.is_short() { 4.0 } else { 10.0 });
        let mut root = self.root();
        if viewport.is_wide() {
            board.node =
                Node { flex_basis: px(viewport.content_height() * aspect), ..self.slot(0.0) };
            self.side(&mut root, "before", viewport.side_width(), content.clone(), before);
            root.add(board);
            self.side(&mut root, "after", viewport.side_width(), content, after);
            return self.describe(spoken, root);
        }
        let length = viewport.content_width() / aspect;
        board.node = self.slot(length);
        let room = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            width: px(viewport.outer_width(640.0)),
            align_self: AlignSelf::Center,
            ..column(0.0)
        };
        // Room that text has taken is not given back, so that the board does not jump as words come
        // and go.
        let [over, under] = [0, 1].map(|side| {
            let key =
                format!("{key} side {side} {length} {} {}", viewport.size, viewport.text_scale);
            let old = self.layers.entity(&key).and_then(|entity| self.nodes.get(entity).ok());
            let taken = old.map_or(0.0, |node| node.unrounded_size.y * node.inverse_scale_factor);
            let min_height = px(heights[side].max(taken));
            (key, Node { min_height, flex_grow: 1.0, flex_shrink: 0.0, ..content.clone() })
        });
        self.upright(&mut root, |ui| {
            ui.group(room.clone(), |ui| _ = ui.group(over.1, before)).key(over.0);
            ui.add(board);
            ui.group(room, |ui| _ = ui.group(under.1, after)).key(under.0);
        });
        self.describe(spoken, root);
    }

    /// Shows a square board. A logo and a menu are both beside it in a wide window, else round it.
    pub fn poster(
        &mut self,
        spoken: Phrase,
        mut board: Widget,
        logo: impl FnOnce(&mut Widget),
        menu: impl FnOnce(&mut Widget),
    ) {
        let viewport = *self.viewport;
        let side = viewport.content_height().min(viewport.content_width()).min(680.0) * 0.94;
        let width = viewport.outer_width(if viewport.is_short() { 310.0 } else { 400.0 });
        let mut root = self.root();
        if viewport.is_wide() {
            self.side(
                &mut root,
                "before",
                width.min(viewport.content_width() - 120.0),
                column(0.0),
                |ui| {
                    ui.spacer();
                    ui.group(column(viewport.gap() * 1.6), |ui| {
                        logo(ui);
                        menu(ui);
                    });
                    ui.spacer();
                },
            );
            let margin = UiRect::left(px(2.0 * viewport.gap()));
            root.add(board).node = Node { margin, flex_basis: px(side), ..self.slot(0.0) };
        } else {
            let margin = UiRect::vertical(px(if viewport.is_short() { 0 } else { 20 }));
            board.node = Node { margin, ..self.slot(side) };
            let centred = Node { width: px(width), align_self: AlignSelf::Center, ..column(0.0) };
            self.upright(&mut root, |ui| {
                ui.group(centred.clone(), logo).node.margin.top = Val::Auto;
                ui.add(board);
                ui.group(centred, menu).node.margin.bottom = Val::Auto;
            });
        }
        self.describe(spoken, root);
    }

    /// Asks for a board this high. Past a point, the screen scrolls and the board shrinks no more.
    fn slot(&self, height: f32) -> Node {
        let share = if self.viewport.text_scale > 1.0 { 0.7 } else { 0.5 };
        let min_height = px(height.min(share * self.viewport.size.min_element()));
        Node {
            flex_basis: px(height),
            min_width: px(0),
            min_height,
            align_self: AlignSelf::Stretch,
            ..default()
        }
    }

    /// Adds a column beside a board.
    fn side(
        &self,
        root: &mut Widget,
        key: &str,
        width: f32,
        content: Node,
        fill: impl FnOnce(&mut Widget),
    ) {
        // The padding, which the margin takes back, keeps focus rings from being cut off.
        let outer = Node {
            width: px(width.max(0.0) + 2.0 * PAGE_PADDING),
            margin: px(-PAGE_PADDING).all(),
            flex_shrink: 0.0,
            align_self: AlignSelf::Stretch,
            ..column(0.0)
        };
        root.scroller(
            key,
            outer,
            Node { flex_basis: px(0), padding: px(PAGE_PADDING).all(), ..content },
            fill,
        );
    }

    fn upright(&self, root: &mut Widget, fill: impl FnOnce(&mut Widget)) {
        let inner = Node {
            flex_basis: px(0),
            padding: self.viewport.padding(),
            ..column(self.viewport.gap())
        };
        root.node.padding = UiRect::ZERO;
        root.scroller(
            "screen",
            Node { width: percent(100), height: percent(100), ..column(0.0) },
            inner,
            fill,
        );
    }

    fn root(&self) -> Widget {
        let node = Node {
            padding: self.viewport.padding(),
            justify_content: JustifyContent::Center,
            ..row(self.viewport.side_gap())
        };
        let mut root = Widget::new(covering(node));
        // AccessKit's AT-SPI adapter crashes if a node without a role is hidden, as a covered layer
        // is.
        root.semantics.role = Role::Pane;
        root
    }

    fn describe(&mut self, spoken: Phrase, root: Widget) {
        self.layers.descriptions.push(Description { spoken, root });
    }
}
