//! A picture that is painted without the renderer: glowing figures and lines of text.

use bevy::prelude::*;
use swash::FontRef;
use swash::scale::{Render, ScaleContext, Source};

use super::fonts::{INTER, LargeFont};
use super::raster::{linear, points};

/// Places are in pixels from the top left.
pub struct Paper {
    pub size: UVec2,
    /// They are linear colours, row by row.
    pub pixels: Vec<Vec3A>,
    pub large_font: LargeFont,
}

impl Paper {
    /// Gives each pixel of an area, with the place of its middle.
    pub fn each(&mut self, area: Rect, mut paint: impl FnMut(&mut Vec3A, Vec2)) {
        let [min, max] = [area.min, area.max].map(|it| it.as_uvec2().min(self.size));
        for at in points(max - min).map(|at| min + at) {
            paint(&mut self.pixels[(at.y * self.size.x + at.x) as usize], at.as_vec2() + 0.5);
        }
    }

    /// Draws a figure from -1 to 1, with a glow round it.
    pub fn draw(
        &mut self,
        centre: Vec2,
        radius: f32,
        color: Color,
        distance: impl Fn(Vec2) -> f32,
    ) {
        // A wider one would blur small figures.
        let (glow, color) = ((radius * radius / 36.0).min(26.0), linear(color));
        self.each(Rect::from_center_half_size(centre, Vec2::splat(radius + glow)), |pixel, at| {
            let pixels = distance((at - centre) * vec2(1.0, -1.0) / radius) * radius;
            *pixel += color * 0.16 * (1.0 - pixels / glow).clamp(0.0, 1.0).powi(4);
            *pixel = pixel.lerp(color, (0.5 - pixels).clamp(0.0, 1.0));
        });
    }

    pub fn shine(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.each(Rect::from_center_half_size(centre, Vec2::splat(radius)), |pixel, at| {
            *pixel += linear(color) * (1.0 - at.distance(centre) / radius).max(0.0).powi(5);
        });
    }

    /// Writes a line in the middle of an area, as large as fits, with its foot on the area's own.
    pub fn write(&mut self, text: &str, area: Rect, color: Color) {
        let large = self.large_font.0.clone();
        let fonts = [Some(INTER), large.as_ref().map(|it| it.data())].into_iter().flatten();
        let fonts: Vec<FontRef> = fonts.filter_map(|it| FontRef::from_index(it, 0)).collect();
        let find = |letter| {
            let has =
                |&font| Some((font, FontRef::charmap(&font).map(letter))).filter(|it| it.1 > 0);
            let (font, id) = fonts.iter().find_map(has)?;
            Some((font, id, font.glyph_metrics(&[]).scale(1.0).advance_width(id)))
        };
        let glyphs: Vec<_> = text.chars().filter_map(find).collect();
        let length: f32 = glyphs.iter().map(|it| it.2).sum();
        let size = area.height().min(area.width() / length);
        let (mut x, mut context) = (area.center().x - length * size / 2.0, ScaleContext::new());
        for (font, id, advance) in glyphs {
            let mut scaler = context.builder(font).size(size).build();
            let mut render = Render::new(&[Source::Outline]);
            if let Some(mask) = render.offset((x.fract(), 0.0).into()).render(&mut scaler, id) {
                let (place, foot) = (mask.placement, vec2(x, area.max.y).floor());
                let corner = foot + ivec2(place.left, -place.top).as_vec2();
                let far = corner + uvec2(place.width, place.height).as_vec2();
                self.each(Rect::from_corners(corner, far), |pixel, at| {
                    let within = (at - corner).as_uvec2();
                    let cover = f32::from(mask.data[(within.y * place.width + within.x) as usize]);
                    *pixel = pixel.lerp(linear(color), (cover / 255.0).powf(1.6));
                });
            }
            x += advance * size;
        }
    }
}
