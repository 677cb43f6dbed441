//! The picture of a Daily's result. It has figures and signs but no words, so it reads the same in
//! every language, and nothing of the board.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::Icon;
use super::distance::{arc, disc, outline, path};
use super::raster::{linear, opaque_image, points, srgb_bytes};
use super::shapes::digit;
use crate::puzzle::Hue;
use crate::puzzle::pack::Theme;

const SIZE: UVec2 = uvec2(720, 480);
const THEME: Theme = Theme::Spectrum;
const GOLD: Color = Color::srgb(1.0, 0.81, 0.3);
const CYAN: Color = Color::srgb(0.0, 0.83, 1.0);
const GREY: Color = Color::srgb(0.3, 0.3, 0.4);

#[derive(Clone, Debug, PartialEq)]
pub struct Postcard {
    pub date: NaiveDate,
    pub stars: u8,
    pub is_flawless: bool,
    /// It says whether each of the seven days up to this one was won on its day, as a streak asks.
    pub week: [bool; 7],
    /// Each figure comes with the icon that says what it counts.
    pub figures: Vec<(Icon, String)>,
}

/// It holds linear colours, row by row. Places are in pixels from the top left.
struct Paper(Vec<Vec3A>);

impl Postcard {
    pub const ASPECT: f32 = SIZE.x as f32 / SIZE.y as f32;

    pub fn image(&self) -> Image {
        opaque_image(SIZE, &self.paint().0)
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, SIZE.x, SIZE.y);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&srgb_bytes(&self.paint().0))?;
        writer.finish()?;
        Ok(file)
    }

    fn paint(&self) -> Paper {
        let middle = SIZE.as_vec2() / 2.0;
        let room = |at: UVec2| {
            let near = (1.0 - ((at.as_vec2() - middle) / middle / 1.3).length()).max(0.0);
            linear(THEME.ground()) + linear(THEME.table()) * near * 1.6
        };
        let mut paper = Paper(points(SIZE).map(room).collect());
        paper.write_name(70.0);
        paper.write(
            &self.date.to_string(),
            vec2(middle.x, 128.0),
            12.0,
            Color::srgb(0.7, 0.7, 0.82),
        );
        for star in 0..3 {
            let color = if star < self.stars { GOLD } else { GREY };
            let at = vec2(middle.x + 112.0 * (f32::from(star) - 1.0), 222.0);
            paper.draw(at, 54.0, color, |p| Icon::Star.distance(p));
        }
        if self.is_flawless {
            paper.draw(vec2(middle.x + 208.0, 222.0), 28.0, CYAN, |p| Icon::Gem.distance(p));
        }
        self.paint_week(&mut paper, 322.0);
        for (index, (icon, figure)) in self.figures.iter().enumerate() {
            let x = middle.x + 160.0 * (index as f32 - (self.figures.len() - 1) as f32 / 2.0);
            paper.draw(vec2(x, 388.0), 17.0, GOLD, |p| icon.distance(p));
            paper.write(figure, vec2(x, 434.0), 16.0, Color::WHITE);
        }
        paper
    }

    /// Paints a lamp for each day, on a beam that runs between those that were won.
    fn paint_week(&self, paper: &mut Paper, y: f32) {
        let green = THEME.light(Hue::Green);
        let place = |day: usize| vec2(SIZE.x as f32 / 2.0 + 80.0 * (day as f32 - 3.0), y);
        for day in 0..6 {
            let is_lit = self.week[day] && self.week[day + 1];
            let (color, width) = if is_lit { (green, 0.07) } else { (GREY, 0.02) };
            let beam = |p| path(p, &[(-0.85, 0.0), (0.85, 0.0)]) - width;
            paper.draw(place(day).midpoint(place(day + 1)), 28.0, color, beam);
        }
        for (day, is_won) in self.week.into_iter().enumerate() {
            let lamp = |p| if is_won { disc(p, 0.9) } else { outline(disc(p, 0.8), 0.2) };
            paper.draw(place(day), 18.0, if is_won { green } else { GREY }, lamp);
        }
    }
}

impl Paper {
    /// Draws a figure from -1 to 1, with a glow round it.
    fn draw(&mut self, centre: Vec2, radius: f32, color: Color, distance: impl Fn(Vec2) -> f32) {
        // A wider one would blur small figures.
        let glow = (radius * radius / 36.0).min(26.0);
        let (color, reach) = (linear(color), radius + glow);
        let [min, max] = [centre - reach, centre + reach].map(|it| it.as_uvec2().min(SIZE));
        for at in points(max - min).map(|at| min + at) {
            let pixels =
                distance((at.as_vec2() + 0.5 - centre) * vec2(1.0, -1.0) / radius) * radius;
            let pixel = &mut self.0[(at.y * SIZE.x + at.x) as usize];
            *pixel += color * 0.16 * (1.0 - pixels / glow).clamp(0.0, 1.0).powi(4);
            *pixel = pixel.lerp(color, (0.5 - pixels).clamp(0.0, 1.0));
        }
    }

    /// Writes the game's name, as on the title.
    fn write_name(&mut self, y: f32) {
        let places = [178.0, 219.0, 266.0, 323.0, 377.0, 452.0, 504.0, 558.0];
        for (index, (letter, x)) in "LIGHTBOX".chars().zip(places).enumerate() {
            let color = if index < 5 { Color::WHITE } else { CYAN };
            self.draw(vec2(x - 8.0, y), 30.0, color, |p| glyph(letter, p) - 0.05);
        }
    }

    fn write(&mut self, text: &str, centre: Vec2, radius: f32, color: Color) {
        for (index, letter) in text.chars().enumerate() {
            let along =
                (index as f32 - (text.len() - 1) as f32 / 2.0) * radius * 1.5 + index as f32;
            self.draw(centre + Vec2::X * along, radius, color, |p| glyph(letter, p) - 0.1);
        }
    }
}

/// Gives the distance to the lines of a digit, a separator or a letter of the game's name.
fn glyph(letter: char, p: Vec2) -> f32 {
    const TOP: f32 = 0.75;
    const SIDE: f32 = 0.45;
    let corner = p.abs();
    match letter {
        '0'..='9' => path(p, digit(letter as u8 - b'0')),
        ':' => disc(vec2(p.x, corner.y - 0.35), 0.03),
        'L' => path(p, &[(-SIDE, TOP), (-SIDE, -TOP), (SIDE, -TOP)]),
        'I' => path(corner, &[(0.0, 0.0), (0.0, TOP)]),
        'G' => arc(p, TOP, 45.0, 360.0).min(path(p, &[(0.1, 0.0), (TOP, 0.0)])),
        'H' => path(corner, &[(0.0, 0.0), (0.55, 0.0), (0.55, TOP)]),
        'T' => path(vec2(corner.x, p.y), &[(0.0, -TOP), (0.0, TOP), (0.58, TOP)]),
        'B' => {
            let half = vec2(p.x, corner.y);
            let back = path(half, &[(0.1, TOP), (-SIDE, TOP), (-SIDE, 0.0), (0.1, 0.0)]);
            back.min(arc(half - vec2(0.1, TOP / 2.0), TOP / 2.0, -90.0, 90.0))
        }
        'O' => disc(p, TOP).abs(),
        'X' => path(corner, &[(0.0, 0.0), (0.58, TOP)]),
        _ => path(p, &[(-0.25, 0.0), (0.25, 0.0)]),
    }
}
