//! Rows, columns and cards. None has a fixed height, so longer or larger text only makes them
//! taller.

use bevy::prelude::*;

use super::palette;
use super::widget::Widget;

pub fn row(gap: f32) -> Node {
    Node {
        column_gap: px(gap),
        row_gap: px(gap),
        align_items: AlignItems::Center,
        min_width: px(0),
        ..default()
    }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), min_width: px(0), ..default() }
}

/// Lays out centred lines, as many as it takes.
pub fn wrapping(gap: f32) -> Node {
    Node { flex_wrap: FlexWrap::Wrap, justify_content: JustifyContent::Center, ..row(gap) }
}

/// Takes what is left of a row, or the next line of one that wraps if less than `least` is left.
pub fn stretching(least: f32, node: Node) -> Node {
    Node { flex_grow: 1.0, flex_basis: px(least), ..node }
}

/// Lays out equal columns that fill the width.
pub fn grid(columns: u16, gap: f32) -> Node {
    let track = RepeatedGridTrack::flex(columns, 1.0);
    Node {
        display: Display::Grid,
        grid_template_columns: vec![track],
        align_items: AlignItems::Stretch,
        ..row(gap)
    }
}

pub fn square(size: f32) -> Node {
    Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() }
}

/// Takes an area of its parent, whatever else is there.
pub fn placed(area: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x),
        top: px(area.min.y),
        width: px(area.width()),
        height: px(area.height()),
        ..default()
    }
}

/// Lays the node over all of its parent.
pub(super) fn covering(node: Node) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..node
    }
}

impl Widget {
    /// Adds children. In a column they keep the height that they need, unless they say otherwise.
    pub fn with(&mut self, fill: impl FnOnce(&mut Self)) -> &mut Self {
        fill(self);
        if self.node.flex_direction == FlexDirection::Column {
            let is_unset = |child: &&mut Self| {
                child.node.min_height == Val::Auto && child.node.flex_grow == 0.0
            };
            for child in self.children.iter_mut().filter(is_unset) {
                child.node.flex_shrink = 0.0;
            }
        }
        self
    }

    pub fn group(&mut self, node: Node, fill: impl FnOnce(&mut Self)) -> &mut Self {
        self.add(Self::new(node)).with(fill)
    }

    /// Adds a group on a panel.
    pub fn card(&mut self, mut node: Node, fill: impl FnOnce(&mut Self)) -> &mut Self {
        if node.padding == UiRect::DEFAULT {
            node.padding = UiRect::axes(px(14), px(10));
        }
        let node = Node { border: px(1).all(), border_radius: BorderRadius::all(px(14)), ..node };
        self.group(node, fill).fill(palette::PANEL).border(palette::LINE)
    }

    /// Adds children of equal width, so many across. Where a word would not fit, there are fewer.
    pub fn equal_row(&mut self, across: u8, gap: f32, fill: impl FnOnce(&mut Self)) -> &mut Self {
        let group = self.group(Node { align_items: AlignItems::Stretch, ..wrapping(gap) }, fill);
        for Self { node, .. } in &mut group.children {
            // The half leaves room for the gaps, but not for another child.
            node.flex_basis = percent(100.0 / (f32::from(across) + 0.5));
            (node.flex_grow, node.min_width, node.max_width) = (1.0, Val::Auto, percent(100));
        }
        group
    }

    pub fn spacer(&mut self) {
        self.add(Self::new(Node { flex_grow: 1.0, ..default() }));
    }
}
