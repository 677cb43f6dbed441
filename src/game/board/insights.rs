//! The marks of a hint's facts. A slide draws those that it needs large, and they then stay small.

use bevy::prelude::*;

use super::{BoardRoot, Scene, Stage, UpdateLooks, z};
use crate::game::art::{Icon, Shape, Sign, cell_centre, direction, sprite, stretched};
use crate::game::phase::Phase;
use crate::game::ui::palette;
use crate::puzzle::{Fact, Heading, Insight, Pos};

/// A badge sits in the corner that pins, flags and bookmarks leave free.
const CORNER: Vec2 = vec2(-0.33, -0.33);
const BAND_WIDTH: f32 = 0.64;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Phase::Board,
        spawn_insights.in_set(UpdateLooks).run_if(resource_changed::<Stage>),
    );
}

#[derive(Component)]
pub struct InsightMark;

fn spawn_insights(
    mut commands: Commands,
    stage: Res<Stage>,
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<InsightMark>>,
) {
    old.iter().for_each(|mark| commands.entity(mark).despawn());
    let Some(scene) = &stage.0 else { return };
    let mut pen = Pen { scene, is_large: scene.reason.is_some(), sprites: Vec::new() };
    scene.insights.iter().for_each(|insight| pen.draw(insight));
    pen.is_large = true;
    if let Some(reason) = &scene.reason {
        // A star already marks the piece that light must pass.
        let fact = reason.fact.iter().filter(|it| !matches!(it, Fact::Enter { heading: None, .. }));
        fact.for_each(|fact| pen.draw(&Insight::Fact(fact.clone())));
        if let Some(at) = reason.picture.focus {
            pen.badge(at, vec2(0.34, 0.34), palette::GOLD, &[Icon::Star.into()]);
        }
    }
    for &at in &scene.guesses {
        pen.badge(at, vec2(-0.34, 0.34), palette::TEXT, &[Sign::Question.into()]);
    }
    for sprite in pen.sprites {
        commands.spawn((InsightMark, sprite, ChildOf(*root)));
    }
}

struct Pen<'a> {
    scene: &'a Scene,
    is_large: bool,
    sprites: Vec<(Sprite, Transform)>,
}

impl Pen<'_> {
    fn draw(&mut self, insight: &Insight) {
        let fact = match insight {
            &Insight::Stays(at) => {
                return self.badge(at, CORNER, palette::GOLD, &[Icon::Check.into()]);
            }
            Insight::Fact(fact) => fact,
        };
        match *fact {
            Fact::Price { changes, hue, target } => {
                let digits = changes.to_string().into_bytes();
                let digits: Vec<Shape> =
                    digits.iter().map(|it| Sign::Digit(it - b'0').into()).collect();
                let color = hue.map_or(palette::GOLD, |it| self.scene.theme.light(it));
                self.badge(target, CORNER * vec2(-1.0, 1.0), color, &digits);
            }
            Fact::Somewhere { ref cells, .. } => self.band(cells),
            Fact::Enter { at, heading: Some(heading) } => {
                let forward = direction(heading);
                self.badge(at, forward * -0.55, palette::GOLD, &[Sign::Arrows(2).into()]);
                for (_, arrow) in self.sprites.iter_mut().rev().take(1) {
                    arrow.rotate_z(forward.to_angle());
                }
            }
            Fact::Enter { at, .. } => self.badge(at, CORNER, palette::GOLD, &[Icon::Bolt.into()]),
            Fact::Owner { laser, ref targets, hue } => {
                let color = hue.map_or(palette::GOLD, |it| self.scene.theme.light(it));
                for &at in targets.iter().chain([&laser]) {
                    self.badge(at, CORNER, color, &[Icon::Gem.into()]);
                }
            }
            Fact::TwoJobs { .. } => {}
        }
    }

    fn add(&mut self, look: Sprite, at: Pos, offset: Vec2, height: f32) {
        let position = (cell_centre(&self.scene.board, at) + offset).extend(height);
        self.sprites.push((look, Transform::from_translation(position)));
    }

    /// Draws a disc with signs on it, side by side.
    fn badge(&mut self, at: Pos, offset: Vec2, color: Color, signs: &[Shape]) {
        let size = if self.is_large { 0.38 } else { 0.3 };
        self.add(sprite(Sign::Disc, color, size), at, offset, z::BADGES + 0.5);
        for (index, &sign) in signs.iter().enumerate() {
            let aside = (index as f32 - (signs.len() - 1) as f32 / 2.0) * size * 0.4;
            let look = sprite(sign, palette::PANEL, size * 0.66);
            self.add(look, at, offset + vec2(aside, 0.0), z::BADGES + 0.6);
        }
    }

    /// Shades the cells as one band, wherever they touch.
    fn band(&mut self, cells: &[Pos]) {
        let color = palette::ACCENT.with_alpha(if self.is_large { 0.08 } else { 0.018 });
        let mut fill =
            |at, offset, size| self.add(stretched(Sign::Fill, color, size), at, offset, z::MARKS);
        for &at in cells {
            fill(at, Vec2::ZERO, Vec2::splat(BAND_WIDTH));
            for (next, heading) in [
                (Pos::new(at.x + 1, at.y), Heading::Right),
                (Pos::new(at.x, at.y + 1), Heading::Down),
            ] {
                let along = direction(heading).abs();
                if cells.contains(&next) {
                    fill(
                        at,
                        direction(heading) * 0.5,
                        along * (1.0 - BAND_WIDTH) + along.yx() * BAND_WIDTH,
                    );
                }
            }
        }
    }
}
