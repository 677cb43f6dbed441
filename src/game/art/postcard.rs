//! The picture of a Daily's result. A beam tells how the solve went, and nothing shows the board.

use bevy::prelude::*;

use super::Icon;
use super::distance::{disc, outline, path, rounded_box};
use super::fonts::LargeFont;
use super::paper::Paper;
use super::raster::{linear, opaque_image, points, srgb_bytes};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Beat, Story};

const SIZE: UVec2 = uvec2(720, 480);
const MIDDLE: f32 = SIZE.x as f32 / 2.0;
/// The beam runs along this line, and swings this far from it at each move.
const BEAM: f32 = 256.0;
const SWING: f32 = 26.0;
const GOLD: Color = Color::srgb(1.0, 0.81, 0.3);
const PALE: Color = Color::srgb(0.72, 0.72, 0.84);
const GREY: Color = Color::srgb(0.3, 0.3, 0.4);

#[derive(Clone, PartialEq)]
pub struct Postcard {
    pub caption: String,
    pub stars: u8,
    pub story: Story,
    /// Says what each beat of the story means.
    pub legend: Vec<(Beat, String)>,
    /// Each is a figure and its label.
    pub figures: Vec<[String; 2]>,
    pub large_font: LargeFont,
}

pub fn beat_sign(beat: Beat) -> (Icon, Color) {
    match beat {
        Beat::Move => (Icon::Mirror, Color::WHITE),
        Beat::Light => (Icon::Bolt, GOLD),
        Beat::TakeBack => (Icon::Undo, Color::srgb(1.0, 0.45, 0.55)),
        Beat::Hint => (Icon::Hint, Color::srgb(0.0, 0.83, 1.0)),
        Beat::Pause => (Icon::Clock, PALE),
        Beat::Gap => (Icon::Menu, PALE),
    }
}

/// Gives the area of a line of text.
fn line(x: f32, foot: f32, width: f32, height: f32) -> Rect {
    Rect::new(x - width / 2.0, foot - height, x + width / 2.0, foot)
}

/// Gives the middles of so many columns.
fn columns(count: usize, pitch: f32) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| MIDDLE + pitch * (index as f32 - (count - 1) as f32 / 2.0))
}

impl Postcard {
    pub const ASPECT: f32 = SIZE.x as f32 / SIZE.y as f32;

    pub fn image(&self) -> Image {
        opaque_image(SIZE, &self.paint().pixels)
    }

    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, SIZE.x, SIZE.y);
        encoder.set_color(png::ColorType::Rgba);
        let pixels = srgb_bytes(&self.paint().pixels);
        let written = encoder.write_header().and_then(|mut it| it.write_image_data(&pixels));
        written.expect("a postcard's size and pixels agree");
        file
    }

    fn paint(&self) -> Paper {
        let middle = SIZE.as_vec2() / 2.0;
        let room = |at: UVec2| {
            let near = (1.0 - ((at.as_vec2() - middle) / middle / 1.3).length()).max(0.0);
            linear(Theme::Spectrum.ground()) + linear(Theme::Spectrum.table()) * near
        };
        let pixels = points(SIZE).map(room).collect();
        let mut paper = Paper { size: SIZE, pixels, large_font: self.large_font.clone() };
        self.paint_story(&mut paper);
        paper.write("L I G H T   B O X", line(MIDDLE, 62.0, 600.0, 32.0), Color::WHITE);
        paper.write(&self.caption, line(MIDDLE, 98.0, 660.0, 21.0), PALE);
        for (star, x) in (0..).zip(columns(3, 74.0)) {
            let color = if star < self.stars { GOLD } else { GREY };
            paper.draw(vec2(x, 152.0), 34.0, color, |p| Icon::Star.distance(p));
        }
        for ((beat, name), x) in self.legend.iter().zip(columns(self.legend.len(), 132.0)) {
            let (icon, color) = beat_sign(*beat);
            paper.draw(vec2(x, 334.0), 10.0, color, |p| icon.distance(p));
            paper.write(name, line(x, 364.0, 124.0, 16.0), PALE);
        }
        for ([figure, label], x) in self.figures.iter().zip(columns(self.figures.len(), 164.0)) {
            paper.write(figure, line(x, 424.0, 150.0, 34.0), Color::WHITE);
            paper.write(label, line(x, 450.0, 154.0, 17.0), GOLD);
        }
        paper
    }

    /// The beam goes from a laser to a lamp, and bends at a mirror for each move.
    fn paint_story(&self, paper: &mut Paper) {
        let (laser, lamp) = (vec2(44.0, BEAM), vec2(SIZE.x as f32 - 48.0, BEAM));
        let count = self.story.beats().count();
        let beats: Vec<_> =
            self.story.beats().zip(columns(count, 600.0 / (count + 1) as f32)).collect();
        let moves = beats.iter().filter(|(beat, _)| matches!(beat, Beat::Move | Beat::Light));
        let bends =
            moves.zip([-SWING, SWING].iter().cycle()).map(|(it, swing)| (it.1, BEAM + swing));
        let route: Vec<_> = [laser.into()].into_iter().chain(bends).chain([lamp.into()]).collect();
        let stretch = |x: f32| {
            let next = route.partition_point(|it| it.0 < x).clamp(1, route.len() - 1);
            (Vec2::from(route[next - 1]), Vec2::from(route[next]), next)
        };
        let hue = |x: f32| linear(Color::hsl((200.0 + 0.3 * x) % 360.0, 1.0, 0.62));
        let hues: Vec<Vec3A> = (0..SIZE.x).map(|x| hue(x as f32)).collect();
        paper.each(Rect::new(0.0, BEAM - 170.0, SIZE.x as f32, BEAM + 170.0), |pixel, at| {
            let next = stretch(at.x).2;
            let far = path(at, &route[next.saturating_sub(2)..route.len().min(next + 2)]);
            let spill = 0.16 * (1.0 - far / 140.0).max(0.0).powi(5) + 1.4 / (1.0 + far * far / 5.0);
            *pixel += hues[at.x as usize] * spill + (1.6 - far).clamp(0.0, 1.0);
        });
        for &(beat, x) in &beats {
            let ((icon, color), (from, to, _)) = (beat_sign(beat), stretch(x));
            let at = from.lerp(to, (x - from.x) / (to.x - from.x));
            if matches!(beat, Beat::Move | Beat::Light) {
                let outward = Vec2::Y * (at.y - BEAM).signum();
                paper.shine(at, 44.0, color);
                paper.draw(at + outward * 4.0, 13.0, Color::WHITE, |p| {
                    rounded_box(p, vec2(0.95, 0.17), 0.1)
                });
                paper.draw(at + outward * 21.0, 10.0, color, |p| icon.distance(p));
            } else {
                paper.draw(at, 15.0, Theme::Spectrum.ground(), |p| disc(p, 0.95));
                paper.draw(at, 11.0, color, |p| icon.distance(p));
            }
        }
        paper.draw(laser, 17.0, PALE, |p| rounded_box(p, vec2(0.95, 0.65), 0.3));
        paper.draw(laser, 7.0, Color::WHITE, |p| disc(p, 0.9));
        paper.shine(lamp, 130.0, GOLD);
        paper.draw(lamp, 22.0, GOLD, |p| outline(disc(p, 0.85), 0.16));
        paper.draw(lamp, 14.0, Color::WHITE, |p| disc(p, 0.9));
    }
}
