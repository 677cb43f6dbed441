//! A whole board as one small image. Forty of them as interface nodes would be thousands of quads.

use std::any::Any;

use bevy::prelude::*;

use super::pieces::Spot;
use crate::game::art::{
    LightMap, Part, board_size, cell_centre, drawn_beams, linear, opaque_image, points,
};
use crate::game::ui::Painting;
use crate::puzzle::pack::Theme;
use crate::puzzle::{Board, Piece, Trace};

#[derive(PartialEq)]
pub struct Miniature {
    pub board: Board,
    pub theme: Theme,

    /// Its side is in physical pixels, so that it is painted again on a denser screen.
    pub pixels: u32,
}

impl Painting for Miniature {
    fn image(&self) -> Image {
        paint(&self.board, self.theme, self.pixels)
    }

    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

fn paint(board: &Board, theme: Theme, pixels: u32) -> Image {
    let cells = u32::from(board.width().max(board.height()));
    let cell = (pixels.saturating_sub(4) / cells).max(1);
    let side = pixels.max(cell * cells);
    let size = board_size(board).as_uvec2() * cell;
    let corner = (side - size) / 2;
    let middle = corner.as_vec2() + size.as_vec2() / 2.0;
    let to_pixels = |point: Vec2| middle + point * vec2(1.0, -1.0) * cell as f32;
    let index = |at: UVec2| (at.y * side + at.x) as usize;

    let trace = Trace::of(board);
    let beams = drawn_beams(board, &trace);
    let floor = LightMap::new(board, theme, &trace, &beams, 4);
    let mut canvas = vec![linear(theme.ground()); (side * side) as usize];
    for at in points(size) {
        let is_line = cell > 7 && (at % cell).min_element() == 0;
        let color = floor.sample((at.as_vec2() + 0.5) / size.as_vec2());
        canvas[index(corner + at)] = color * if is_line { 0.6 } else { 1.0 };
    }
    for beam in &beams {
        let path = Rect::from_corners(to_pixels(beam.from), to_pixels(beam.to));
        let Rect { min, max } = path.inflate((cell as f32 * 0.055).max(0.5));
        let [min, max] = [min, max].map(|at| at.round().as_uvec2().min(UVec2::splat(side)));
        let color = linear(theme.light(beam.start.hue));
        points(max - min).for_each(|at| canvas[index(min + at)] = color);
    }
    let mut stamps = Vec::<(Vec<Part>, Vec<Vec4>)>::new();
    for (at, _) in board.cells().filter(|&(_, piece)| piece != Piece::Floor) {
        let parts = Spot { board, at, light: Some(&trace) }.look().parts(theme);
        let known = stamps.iter().position(|(other, _)| *other == parts);
        let place = known.unwrap_or(stamps.len());
        stamps.extend(known.is_none().then(|| (parts.clone(), stamp(&parts, cell))));
        let stamp = &stamps[place].1;
        let corner = (to_pixels(cell_centre(board, at)) - cell as f32 / 2.0).round().as_uvec2();
        for (at, ink) in points(UVec2::splat(cell)).zip(stamp) {
            let pixel = &mut canvas[index(corner + at)];
            *pixel = Vec3A::from_vec4(*ink) + *pixel * (1.0 - ink.w);
        }
    }
    opaque_image(UVec2::splat(side), &canvas)
}

/// Paints one piece, row by row, in linear colour multiplied by its alpha.
fn stamp(parts: &[Part], cell: u32) -> Vec<Vec4> {
    // Small pieces are drawn larger and averaged, or their thin lines would all be a pixel thick.
    let samples = if cell < 16 { 2 } else { 1 };
    let fine = (cell * samples) as f32;
    let mut stamp = vec![Vec4::ZERO; (cell * cell) as usize];
    for part in parts.iter().filter(|part| part.is_solid()) {
        let (color, unturn) = (part.color.to_linear(), Rot2::radians(-part.angle));
        let ink_at = |sample: UVec2| {
            let in_cell = ((sample.as_vec2() + 0.5) / fine - 0.5) * vec2(1.0, -1.0);
            let point = unturn * (in_cell - part.offset) * 2.0 / part.size;
            if point.abs().max_element() > 1.0 {
                return Vec4::ZERO;
            }
            let texel = part.shape.texel(point, part.size * fine);
            // Near enough to sRGB's curve, and far quicker.
            let rgb = (color.to_vec3() * texel.shade * texel.shade).min(Vec3::ONE);
            rgb.extend(1.0) * texel.alpha * color.alpha
        };
        for (at, pixel) in points(UVec2::splat(cell)).zip(&mut stamp) {
            let inks = points(UVec2::splat(samples)).map(|sample| ink_at(at * samples + sample));
            let ink = inks.sum::<Vec4>() / (samples * samples) as f32;
            *pixel = ink + *pixel * (1.0 - ink.w);
        }
    }
    stamp
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Hue;
    use crate::puzzle::testing::{board, random_board, seeded};

    #[test]
    fn the_beam_ends_at_the_wall() {
        let bytes = |color: Color| color.to_srgba().to_u8_array();
        let pixel = |x| {
            let image = paint(&board("> . # . o"), Theme::Classic, 104);
            bytes(image.get_color_at(x, 52).unwrap())
        };
        assert_eq!(pixel(32), bytes(Theme::Classic.light(Hue::White)));
        assert_eq!(pixel(72), bytes(Theme::Classic.cell()));
    }

    #[test]
    fn any_board_fits_in_any_size() {
        for mut rng in seeded(60) {
            let [width, height] = [(); 2].map(|()| rng.rand_range(2..65) as u8);
            let pixels = rng.rand_range(0..90);
            let board = random_board(&mut rng, width, height);
            let image = paint(&board, Theme::Spectrum, pixels);
            assert_eq!(image.width(), pixels.max(width.max(height).into()));
        }
    }
}
