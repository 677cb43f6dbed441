//! Where the cells of the house's board are drawn: rooms are wide and high, and the rest is narrow.

use bevy::prelude::*;

use crate::game::art::{DrawnBeam, Glow, LAMP_HEIGHT, Object, Room, Sign, board_size};
use crate::game::ui::{Widget, palette};
use crate::puzzle::{Board, Pos};

/// A shaft is as wide as a finger.
const SHAFT: f32 = 44.0;
/// The light returns between two storeys in a space of this height.
const BETWEEN: f32 = 16.0;
/// The dome rises this far above the row of the roof.
const SKY: f32 = 34.0;
const ROOF: f32 = 52.0;
const GROUND: f32 = 12.0;
/// Beams that share a path are spread as on a board with cells of this size.
const LANES: f32 = 40.0;
const MASONRY: Color = Color::srgb(0.085, 0.08, 0.115);
const SLATE: Color = Color::srgb(0.27, 0.27, 0.39);
const DUSK: Color = Color::srgb(0.25, 0.32, 0.7);

/// Lengths are in interface pixels, from the top left.
pub struct Plan {
    pub size: Vec2,
    room: Vec2,
}

impl Plan {
    /// The house fills the space, unless its rooms would then be too low for their words.
    pub fn new(space: Vec2, text_scale: f32) -> Self {
        let fixed = vec2(3.0 * SHAFT, SKY + ROOF + 3.0 * BETWEEN + GROUND);
        let room = ((space - fixed) / vec2(2.0, 4.0)).floor();
        let room = vec2(room.x.max(1.0), room.y.min(170.0).max(34.0 + 66.0 * text_scale));
        Self { size: fixed + room * vec2(2.0, 4.0), room }
    }

    pub fn cell(&self, at: Pos) -> Rect {
        let width = |x: u8| if x % 2 == 1 { self.room.x } else { SHAFT };
        let height = |y: u8| match y {
            0 => ROOF,
            _ if y % 2 == 1 => self.room.y,
            _ => BETWEEN,
        };
        let corner = vec2((0..at.x).map(width).sum(), SKY + (0..at.y).map(height).sum::<f32>());
        Rect::from_corners(corner, corner + vec2(width(at.x), height(at.y)))
    }

    /// Gives the point at which light crosses a cell. In a storey, it runs over the furniture.
    pub fn point(&self, at: Pos) -> Vec2 {
        let cell = self.cell(at);
        cell.min + cell.size() * vec2(0.5, if at.y % 2 == 1 { LAMP_HEIGHT } else { 0.5 })
    }

    /// Gives the two ends of a beam.
    pub fn ends(&self, beam: &DrawnBeam, board: &Board) -> [Vec2; 2] {
        let (last, along) =
            (board_size(board) - 1.0, (beam.to - beam.from).normalize_or_zero().abs());
        [beam.from, beam.to].map(|end| {
            let point = end * vec2(1.0, -1.0) + last / 2.0;
            let index = point.round().clamp(Vec2::ZERO, last);
            let at = Pos::new(index.x as u8, index.y as u8);
            self.point(at) + (point - index) * (self.cell(at).size() * along + LANES * along.yx())
        })
    }

    pub fn is_between_storeys(&self, from: Vec2, to: Vec2) -> bool {
        let is_on =
            |y: u8| (self.point(Pos::new(0, y)).y - from.y.midpoint(to.y)).abs() < BETWEEN / 2.0;
        (to.y - from.y).abs() < 1.0 && [2, 4, 6].into_iter().any(is_on)
    }

    /// Adds the night, the walls, the roof and the dome over the dark room.
    pub fn add_shell(&self, ui: &mut Widget, is_dome_lit: bool) {
        let (eaves, Vec2 { x: width, y: height }) = (SKY + ROOF, self.size);
        ui.shape(Glow::Halo, DUSK, Rect::new(-0.1 * width, 0.0, 1.1 * width, 2.0 * eaves + 40.0));
        for star in 0..(width / 26.0) as u8 {
            let scatter = vec2(0.618, 0.414) * f32::from(star) + 0.1;
            let at = scatter.fract() * vec2(width, SKY + 8.0);
            let size = Vec2::splat(5.0 + 3.0 * f32::from(star % 4));
            ui.shape(Glow::Glint, palette::MUTED, Rect::from_center_size(at, size));
        }
        let [chimney, dark_room] = [2, 3].map(|x| self.cell(Pos::new(x, 1)));
        let half = (dark_room.width() / 2.0).min(eaves);
        let dome = Rect::new(
            dark_room.center().x - half,
            eaves - half,
            dark_room.center().x + half,
            eaves,
        );
        if is_dome_lit {
            ui.shape(Glow::Rays, Color::srgba(0.8, 0.5, 1.0, 0.6), dome.inflate(half * 0.6));
        }
        for x in [2, 4] {
            let stack = self.cell(Pos::new(x, 0));
            ui.shape(
                Object::WallTop,
                SLATE,
                Rect::new(stack.min.x + 2.0, stack.min.y - 2.0, stack.max.x - 2.0, eaves + 4.0),
            );
        }
        let moon = |size| Rect::from_center_size(vec2(18.0, 18.0), Vec2::splat(size));
        ui.shape(Glow::Halo, palette::MUTED.with_alpha(0.3), moon(48.0));
        ui.shape(Object::Dome, palette::TEXT, moon(18.0));
        ui.shape(Room::Roof, SLATE, Rect::new(-4.0, SKY - 4.0, chimney.min.x + 6.0, eaves));
        ui.shape(Room::Dome, if is_dome_lit { Color::srgb(0.62, 0.56, 0.86) } else { SLATE }, dome);
        ui.shape(Sign::Fill, MASONRY, Rect::new(0.0, eaves, width, height));
        ui.shape(Sign::Fill, SLATE, Rect::new(-4.0, eaves - 4.0, width + 4.0, eaves));
        ui.shape(Sign::Fill, SLATE, Rect::new(-4.0, height - 5.0, width + 4.0, height));
        // A ladder climbs the middle of the house.
        for y in [1, 3, 5, 7] {
            let shaft = self.cell(Pos::new(2, y));
            let window = Rect::from_center_size(shaft.center(), shaft.size() - vec2(16.0, 0.0));
            for rung in
                (0..window.height() as u16).step_by(12).map(|it| window.min.y + f32::from(it))
            {
                ui.shape(
                    Sign::Fill,
                    SLATE.with_alpha(0.35),
                    Rect::new(window.min.x, rung, window.max.x, rung + 2.0),
                );
            }
        }
    }
}
