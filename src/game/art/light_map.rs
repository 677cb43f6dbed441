//! The light that beams and lamps spill on the floor.
//!
//! Light is carried across a coarse grid in sixteen directions. It fades with distance and stops at
//! what is solid, which gives shadows, and colours add up where they meet.

use bevy::prelude::*;

use super::raster::{linear, opaque_image, points};
use super::{DrawnBeam, board_size, cell_centre, slant};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Board, Opacity, Role, Trace};

/// Each stands for its opposite too.
const DIRECTIONS: [(isize, isize); 8] =
    [(1, 0), (0, 1), (1, 1), (-1, 1), (2, 1), (-2, 1), (1, 2), (-1, 2)];
/// The grid has this many dark texels round it, so that no step leaves it.
const MARGIN: u32 = 2;
/// Light falls to about a third over this many cells.
const REACH: f32 = 0.62;
/// A beam gives the floor beside it this brightness, in linear light.
const SPILL: f32 = 0.1;
/// The floor only nears this, so that pieces always stand out from it.
const BRIGHTEST: f32 = 0.24;
/// The side of a wall is this many times as bright as the floor before it.
const WALL_SHINE: f32 = 12.0;

pub struct LightMap {
    size: UVec2,
    /// They hold the floor's colour in linear light, row by row from the top.
    texels: Vec<Vec3A>,
    /// It is the mean of the light alone, without the floor's own colour.
    pub average: Vec3A,
}

/// The grid includes its margin.
struct Grid {
    size: UVec2,
    per_cell: f32,
    emitted: Vec<Vec3A>,
    /// Each texel lets this share of light through.
    open: Vec<f32>,
}

impl LightMap {
    /// Uses at most `detail` texels a cell, and fewer on a large board, so that no tap is held up.
    pub fn new(
        board: &Board,
        theme: Theme,
        trace: &Trace,
        beams: &[DrawnBeam],
        detail: u32,
    ) -> Self {
        let side = u32::from(board.width().max(board.height()));
        let per_cell = (64 / side * 2).clamp(2, detail);
        let size = board_size(board).as_uvec2() * per_cell;
        let mut grid = Grid::new(size, per_cell);
        grid.add_obstacles(board, trace);
        grid.add_sources(board, theme, trace, beams);
        let (received, ambient) = (grid.blurred(&grid.spread()), linear(theme.cell()));
        let mut sum = Vec3A::ZERO;
        let texel = |at: UVec2| {
            let index = grid.index(at + MARGIN);
            let light = received[index] / (1.0 + received[index].max_element() / BRIGHTEST);
            sum += light;
            ambient + light * if grid.open[index] == 0.0 { WALL_SHINE } else { 1.0 }
        };
        let texels: Vec<Vec3A> = points(size).map(texel).collect();
        Self { size, average: sum / texels.len() as f32, texels }
    }

    pub fn image(&self) -> Image {
        opaque_image(self.size, &self.texels)
    }

    /// `place` runs from 0 to 1, from the top left.
    pub fn sample(&self, place: Vec2) -> Vec3A {
        let point = (place * self.size.as_vec2() - 0.5).max(Vec2::ZERO);
        let texel = |x, y| {
            let at = (point.as_uvec2() + uvec2(x, y)).min(self.size - 1);
            self.texels[(at.y * self.size.x + at.x) as usize]
        };
        let row = |y| texel(0, y).lerp(texel(1, y), point.x.fract());
        row(0).lerp(row(1), point.y.fract())
    }
}

impl Grid {
    fn new(inner: UVec2, per_cell: u32) -> Self {
        let size = inner + 2 * MARGIN;
        let count = size.element_product() as usize;
        let (emitted, open) = (vec![Vec3A::ZERO; count], vec![0.0; count]);
        let mut grid = Self { size, per_cell: per_cell as f32, emitted, open };
        for at in points(inner) {
            let index = grid.index(at + MARGIN);
            grid.open[index] = 1.0;
        }
        grid
    }

    fn index(&self, at: UVec2) -> usize {
        (at.y * self.size.x + at.x) as usize
    }

    /// Gives the texels centred in an area of the board, each with its offset from its middle.
    fn within(&self, area: Rect) -> impl Iterator<Item = (usize, Vec2)> + use<> {
        let (size, scale) = (self.size, vec2(1.0, -1.0) * self.per_cell);
        let to_grid = move |point: Vec2| point * scale + size.as_vec2() / 2.0;
        let Rect { min, max } = Rect::from_corners(to_grid(area.min), to_grid(area.max));
        let [min, max] = [min, max].map(|corner| corner.round().as_uvec2().min(size));
        points(max - min).map(move |at| min + at).map(move |at| {
            ((at.y * size.x + at.x) as usize, (at.as_vec2() + 0.5 - to_grid(area.center())) / scale)
        })
    }

    fn add_obstacles(&mut self, board: &Board, trace: &Trace) {
        for (at, piece) in board.cells().filter(|&(_, piece)| !piece.is_clear()) {
            let cell = Rect::from_center_size(cell_centre(board, at), Vec2::splat(0.84));
            for (index, offset) in self.within(cell) {
                self.open[index] = match (piece.opacity(), piece.role()) {
                    (_, Role::Gate(number)) if trace.is_on(number) => 1.0,
                    (Opacity::Block, _) => 0.0,
                    (Opacity::Bar, Role::Mirror(tilt))
                        if offset.perp_dot(Vec2::from_angle(slant(tilt))).abs() < 0.12 =>
                    {
                        0.02
                    }
                    (Opacity::Disc, _) if offset.length() < 0.34 => 0.02,
                    _ => 1.0,
                };
            }
        }
    }

    fn add_sources(&mut self, board: &Board, theme: Theme, trace: &Trace, beams: &[DrawnBeam]) {
        for beam in beams {
            // Two texels wide, so that no step of two passes over it.
            let across = (beam.to - beam.from).normalize_or_zero().abs().yx() / self.per_cell;
            let path = Rect::from_corners(beam.from, beam.to);
            let color = spill(theme.light(beam.start.hue));
            for (index, _) in self.within(Rect { min: path.min - across, max: path.max + across }) {
                self.emitted[index] += color;
            }
        }
        for &at in trace.lit_targets() {
            let Role::Target(needs) = board[at].role() else { continue };
            let color = spill(theme.target(needs)) * 7.0 / self.per_cell;
            let lamp = Rect::from_center_size(cell_centre(board, at), Vec2::splat(0.8));
            self.within(lamp).for_each(|(index, _)| self.emitted[index] += color);
        }
    }

    /// Gives the light that reaches each texel.
    fn spread(&self) -> Vec<Vec3A> {
        let count = self.open.len();
        let (mut received, mut leaving) = (vec![Vec3A::ZERO; count], vec![Vec3A::ZERO; count]);
        let first = self.index(UVec2::splat(MARGIN));
        for (x, y) in DIRECTIONS {
            let step = (y * self.size.x as isize + x).unsigned_abs();
            let kept = (-vec2(x as f32, y as f32).length() / (REACH * self.per_cell)).exp();
            let mut carry = |to: usize, from: usize| {
                let arriving = leaving[from] * kept;
                received[to] += arriving;
                leaving[to] = (arriving + self.emitted[to]) * self.open[to];
            };
            (first..count - first).for_each(|to| carry(to, to - step));
            (first..count - first).rev().for_each(|to| carry(to, to + step));
        }
        received
    }

    /// Hides the sixteen spokes round a lamp.
    fn blurred(&self, light: &[Vec3A]) -> Vec<Vec3A> {
        let pass = |light: &[Vec3A], step: usize| -> Vec<Vec3A> {
            // The margin has no light of its own, and would darken the edge.
            let beside = |at: usize, other: usize| match self.open.get(other) {
                Some(&open) if open > 0.0 => light[other],
                _ => light[at],
            };
            let mean = |at| {
                light[at] * 0.4 + (beside(at, at.wrapping_sub(step)) + beside(at, at + step)) * 0.3
            };
            (0..light.len()).map(mean).collect()
        };
        pass(&pass(light, 1), self.size.x as usize)
    }
}

/// Gives a colour purer than the beam's, so that red and green make yellow, and dimmer for white,
/// which would look like fog.
fn spill(color: Color) -> Vec3A {
    let pure = linear(color).powf(2.0);
    // Eleven or so of the sixteen steps at a texel beside a beam come from the beam's two texels.
    pure * SPILL / 11.0 / (0.5 + pure.dot(Vec3A::new(0.21, 0.72, 0.07)) + 1.2 * pure.min_element())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::art::drawn_beams;
    use crate::puzzle::testing::board;

    /// The light alone at the middle of a cell.
    fn light_at(text: &str, x: f32, y: f32) -> Vec3A {
        let (board, theme) = (board(text), Theme::Spectrum);
        let trace = Trace::of(&board);
        let map = LightMap::new(&board, theme, &trace, &drawn_beams(&board, &trace), 10);
        map.sample((vec2(x, y) + 0.5) / board_size(&board)) - linear(theme.cell())
    }

    #[test]
    fn light_fades_with_distance_and_a_wall_casts_a_shadow() {
        let open = ">r . . . . \n . . . . . \n . . . . .";
        let walled = ">r . . . . \n . # # # . \n . . . . .";
        let [near, far] = [1.0, 2.0].map(|y| light_at(open, 2.0, y).x);
        assert!(near > 2.0 * far && far > 0.001, "{near} {far}");
        assert!(light_at(walled, 2.0, 2.0).x < far / 4.0);
    }

    #[test]
    fn the_floor_between_red_and_green_is_yellow() {
        let light = light_at(">r . . . . \n . . . . . \n >g . . . .", 2.0, 1.0);
        assert!(light.x.min(light.y) > 3.0 * light.z && light.x < 2.5 * light.y, "{light}");
    }
}
