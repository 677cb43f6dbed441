//! The beam that winds down the map from level to level, with a mirror at each bend.

use bevy::prelude::*;

use crate::game::art::Icon;
use crate::game::ui::{Style, Widget, column, row};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Heading, Hue, Piece, Tilt};
use crate::text::Phrase;

/// A picture's top is this far below its row's.
pub const PICTURE_TOP: f32 = 7.0;

/// Says where the beam has got to. Lengths are in interface pixels.
pub struct Path {
    width: f32,
    /// The beam goes down in a lane of this width at each side.
    lane: f32,
    pub picture: f32,
    pub columns: usize,
    pub theme: Theme,
    /// Says whether the next row runs from right to left.
    is_reversed: bool,
    has_begun: bool,
    /// Says whether light leaves the last level.
    is_lit: bool,
}

impl Path {
    pub fn new(width: f32, text_scale: f32, theme: Theme) -> Self {
        let lane = if width < 600.0 { 28.0 } else { 56.0 };
        let least = if width < 600.0 { 100.0 } else { 160.0 } * text_scale.powf(0.7);
        let columns = ((width - 2.0 * lane) / least).clamp(1.0, 5.0) as usize;
        let picture = (((width - 2.0 * lane) / columns as f32) * 0.8).clamp(1.0, 156.0).floor();
        Self {
            width,
            lane,
            picture,
            columns,
            theme,
            is_reversed: false,
            has_begun: false,
            is_lit: true,
        }
    }

    /// Gives the most that a level's button may be wide.
    pub fn pitch(&self) -> f32 {
        ((self.width - 2.0 * self.lane) / self.columns as f32).floor().max(1.0)
    }

    /// Adds a heading between two rows, with the beam going down past it.
    pub fn add_heading(&self, ui: &mut Widget, title: Phrase) {
        let padding = UiRect::axes(px(self.lane), px(0)).with_bottom(px(6));
        ui.group(Node { padding, ..column(0.0) }, |ui| {
            if self.has_begun {
                self.add_drop(ui, self.entry(), 0.0, None);
            }
            ui.caption(Style::Overline, title.clone())
                .centred(true)
                .heading(2, title)
                .node
                .margin
                .top = px(8);
        });
    }

    /// `passes` says for each stop whether light goes on from it. After the last row, the beam
    /// ends.
    pub fn add_row(
        &mut self,
        ui: &mut Widget,
        passes: &[bool],
        is_last: bool,
        add_stops: impl FnOnce(&mut Widget),
    ) {
        let flex_direction =
            if self.is_reversed { FlexDirection::RowReverse } else { FlexDirection::Row };
        let node = Node {
            flex_direction,
            justify_content: JustifyContent::SpaceAround,
            align_items: AlignItems::Stretch,
            padding: UiRect::horizontal(px(self.lane)).with_bottom(px(8)),
            ..row(0.0)
        };
        ui.group(node, |ui| {
            self.add_beams(ui, passes, is_last);
            add_stops(ui);
        });
        (self.is_reversed, self.has_begun) = (!self.is_reversed, true);
    }

    fn add_beams(&mut self, ui: &mut Widget, passes: &[bool], is_last: bool) {
        let (y, entry) = (PICTURE_TOP + self.picture / 2.0, self.entry());
        if self.has_begun {
            self.add_drop(ui, entry, 0.0, Some(y));
        }
        let (exit, pitch) =
            (self.width - entry, (self.width - 2.0 * self.lane) / passes.len() as f32);
        let mut x = entry;
        for (index, &passes) in passes.iter().enumerate() {
            let along = self.lane + (index as f32 + 0.5) * pitch;
            let stop = if self.is_reversed { self.width - along } else { along };
            self.add_run(ui, x, stop, y);
            (x, self.is_lit) = (stop, passes);
        }
        let tilt = if self.is_reversed { Tilt::Slash } else { Tilt::Backslash };
        if !is_last {
            self.add_run(ui, x, exit, y);
            self.add_drop(ui, exit, y, None);
            self.add_piece(ui, Piece::mirror(tilt), exit, y);
        }
        let laser = Piece::Laser(Heading::Right, Hue::White);
        self.add_piece(ui, if self.has_begun { Piece::mirror(tilt) } else { laser }, entry, y);
    }

    /// Gives where the beam comes into the next row.
    fn entry(&self) -> f32 {
        if self.is_reversed { self.width - self.lane / 2.0 } else { self.lane / 2.0 }
    }

    /// Gives halo, body and core, or just a faint line where there is no light yet.
    fn layers(&self) -> Vec<(f32, Color)> {
        let light = self.theme.light(Hue::White);
        if !self.is_lit {
            return vec![(2.0, self.theme.wall().with_alpha(0.45))];
        }
        let halo =
            |width: f32, alpha: f32| (width, light.with_alpha(alpha / (0.5 + light.luminance())));
        let halos = [26.0, 22.0, 18.0, 15.0, 12.0, 9.0, 7.0, 5.0].map(|it| halo(it, 1.2 / it / it));
        halos.into_iter().chain([(3.0, light), (1.0, light.mix(&Color::WHITE, 0.5))]).collect()
    }

    fn add_run(&self, ui: &mut Widget, from: f32, to: f32, y: f32) {
        for (width, color) in self.layers() {
            let node = Node {
                width: px((to - from).abs()),
                height: px(width),
                ..placed(from.min(to), y - width / 2.0)
            };
            ui.group(node, |_| {}).fill(color);
        }
        let is_from_side = from.min(self.width - from) < self.lane;
        if self.is_lit && !is_from_side && to.min(self.width - to) > self.lane {
            let arrow = if self.is_reversed { Icon::Back } else { Icon::Forward };
            let place = placed(from.midpoint(to) - 8.0, y - 8.0);
            ui.group(place, |ui| _ = ui.icon(arrow, 16.0, self.theme.light(Hue::White)));
        }
    }

    /// Without an end, it goes to the bottom of its parent.
    fn add_drop(&self, ui: &mut Widget, x: f32, from: f32, to: Option<f32>) {
        for (width, color) in self.layers() {
            let (height, bottom) = to.map_or((Val::Auto, px(0)), |to| (px(to - from), Val::Auto));
            ui.group(
                Node { width: px(width), height, bottom, ..placed(x - width / 2.0, from) },
                |_| {},
            )
            .fill(color);
        }
    }

    fn add_piece(&self, ui: &mut Widget, piece: Piece, x: f32, y: f32) {
        let size = self.lane.min(48.0);
        ui.group(placed(x - size / 2.0, y - size / 2.0), |ui| ui.piece(piece, self.theme, size));
    }
}

fn placed(left: f32, top: f32) -> Node {
    Node { position_type: PositionType::Absolute, left: px(left), top: px(top), ..default() }
}
