//! A whole board as one small image. Forty of them as interface nodes would be thousands of quads.

use bevy::asset::RenderAssetUsages;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::{Lighting, Shape, cell_centre, parts, strokes};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Board, Piece, Trace};

/// The board as it stands, about `pixels` square.
pub fn thumbnail(board: &Board, theme: Theme, pixels: u32) -> Image {
    let cells = u32::from(board.width().max(board.height()));
    let cell = (pixels.saturating_sub(4) / cells).max(1);
    let side = pixels.max(cell * cells);
    let mut canvas = vec![theme.ground().to_linear().to_vec3(); (side * side) as usize];
    let size = uvec2(board.width().into(), board.height().into()) * cell;
    let middle = ((side - size) / 2).as_vec2() + size.as_vec2() / 2.0;
    let to_pixels = |point: Vec2| middle + point * vec2(1.0, -1.0) * cell as f32;
    let index = |at: UVec2| (at.y * side + at.x) as usize;

    let trace = Trace::of(board);
    for stroke in strokes(board, &trace) {
        let path = Rect::from_corners(to_pixels(stroke.from), to_pixels(stroke.to));
        let Rect { min, max } = path.inflate((cell as f32 * 0.05).max(0.5));
        let [min, max] = [min, max].map(|at| at.round().as_uvec2().min(UVec2::splat(side)));
        for at in points(max - min) {
            canvas[index(min + at)] = theme.light(stroke.hue).to_linear().to_vec3();
        }
    }
    let mut stamps = HashMap::new();
    for (at, piece) in board.cells().filter(|&(_, piece)| piece != Piece::Floor) {
        let hues = trace.hues_at(at);
        let stamp = stamps
            .entry((piece, hues))
            .or_insert_with(|| stamp(piece, theme, Lighting { hues, placed: false }, cell));
        let corner = (to_pixels(cell_centre(board, at)) - cell as f32 / 2.0).round().as_uvec2();
        for (at, ink) in points(UVec2::splat(cell)).zip(stamp) {
            let pixel = &mut canvas[index(corner + at)];
            *pixel = ink.xyz() + *pixel * (1.0 - ink.w);
        }
    }

    let bytes = |&rgb: &Vec3| Srgba::from(LinearRgba::from_vec3(rgb)).to_u8_array();
    Image::new(
        Extent3d { width: side, height: side, depth_or_array_layers: 1 },
        TextureDimension::D2,
        canvas.iter().flat_map(bytes).collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// One piece, row by row, in linear colour multiplied by its alpha.
fn stamp(piece: Piece, theme: Theme, lighting: Lighting, cell: u32) -> Vec<Vec4> {
    // Small pieces are drawn larger and averaged, or their thin lines would all be a pixel thick.
    let samples = if cell < 24 { 2 } else { 1 };
    let fine = (cell * samples) as f32;
    let mut stamp = vec![Vec4::ZERO; (cell * cell) as usize];
    for part in parts(piece, theme, lighting).iter().filter(|part| part.shape != Shape::Halo) {
        let (color, unturn) = (part.color.to_linear(), Rot2::radians(-part.angle));
        let ink_at = |sample: UVec2| {
            let in_cell = ((sample.as_vec2() + 0.5) / fine - 0.5) * vec2(1.0, -1.0);
            let point = unturn * (in_cell - part.offset) * 2.0 / part.size;
            if point.abs().max_element() > 1.0 {
                return Vec4::ZERO;
            }
            let texel = part.shape.texel(point, part.size * fine);
            let rgb = (color.to_vec3() * Srgba::gamma_function(texel.shade)).min(Vec3::ONE);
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

fn points(size: UVec2) -> impl Iterator<Item = UVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| uvec2(x, y)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Hue;
    use crate::puzzle::testing::{board, random_board, seeded};

    #[test]
    fn the_beam_ends_at_the_wall() {
        let image = thumbnail(&board("> . # . o"), Theme::Classic, 104);
        let bytes = |color: Color| color.to_srgba().to_u8_array();
        let [before, after] = [32, 72].map(|x| bytes(image.get_color_at(x, 52).unwrap()));
        assert_eq!(before, bytes(Theme::Classic.light(Hue::White)));
        assert_eq!(after, bytes(Theme::Classic.ground()));
    }

    #[test]
    fn any_board_fits_in_any_size() {
        for mut rng in seeded(60) {
            let [width, height] = [(); 2].map(|()| rng.rand_range(2..65) as u8);
            let pixels = rng.rand_range(0..90);
            let image = thumbnail(&random_board(&mut rng, width, height), Theme::Spectrum, pixels);
            assert_eq!(image.width(), pixels.max(width.max(height).into()));
        }
    }
}
