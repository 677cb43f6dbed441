//! The box and the room round it: frame, table, and the floor with the light that falls on it.

use std::f32::consts::FRAC_PI_2;

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy_tweening::Lens;

use super::inspection::Inspection;
use super::light::DrawnBeams;
use super::{BoardRoot, Light, Stage, UpdateLooks, z};
use crate::game::art::{LightMap, Room, TILE_TEXELS, board_size, sprite, stretched};
use crate::game::phase::Phase;
use crate::game::rest::Motion;
use crate::puzzle::pack::Theme;

/// The frame is this many cells wide.
pub const FRAME: f32 = 0.16;
/// The light map has at most this many texels along a cell's side.
const DETAIL: u32 = 10;
/// A solved board makes the room this many times as bright.
const SOLVED_BRIGHTNESS: f32 = 1.8;
const LIGHT_MAP: Handle<Image> = uuid_handle!("6c696768-7462-4f78-8d61-700000000001");

pub fn plugin(app: &mut App) {
    app.insert_resource(Surroundings(Theme::Spectrum))
        .add_systems(Startup, spawn_table)
        .add_systems(
            Phase::Board,
            (spawn_box, light_floor.run_if(resource_changed::<Light>)).chain().in_set(UpdateLooks),
        )
        .add_systems(Phase::React, (follow_stage, light_room).chain());
}

/// The room and its music take this theme: the board's, or the choice of a screen without one.
#[derive(Resource, PartialEq)]
pub struct Surroundings(pub Theme);

#[derive(Component)]
#[require(Surface::Floor)]
struct Floor {
    brightness: f32,
    /// This is the mean of the light on it.
    spill: Vec3,
}

/// A surface takes its colour from the board's light.
#[derive(Component, Clone, Copy, PartialEq)]
enum Surface {
    Table,
    Floor,
    /// It is a part of the frame, and this much of the light falls on its side.
    Rail(f32),
}

fn spawn_table(mut commands: Commands) {
    commands.spawn((
        Surface::Table,
        sprite(Room::Table, Color::NONE, 1.0),
        Transform::from_xyz(0.0, 0.0, z::TABLE),
    ));
}

fn spawn_box(mut commands: Commands, stage: Res<Stage>, root: Single<Entity, Added<BoardRoot>>) {
    let Some(scene) = &stage.0 else { return };
    let (size, frame) = (board_size(&scene.board), scene.theme.frame());
    let at = |place: Vec2, height| Transform::from_translation(place.extend(height));
    commands.entity(*root).with_children(|board| {
        let shadow =
            stretched(Room::BoxShadow, Color::BLACK.with_alpha(0.8), size * 1.16 + 2.0 * FRAME);
        board.spawn((shadow, at(size * vec2(0.0, -0.025), z::FLOOR - 1.0)));
        let floor = Sprite { image: LIGHT_MAP, custom_size: Some(size), ..default() };
        board.spawn((
            Floor { brightness: 1.0, spill: Vec3::ZERO },
            floor,
            at(Vec2::ZERO, z::FLOOR),
        ));
        let tiles = Sprite {
            rect: Some(Rect::from_corners(Vec2::ZERO, size * TILE_TEXELS as f32)),
            ..stretched(Room::Floor(scene.theme), scene.theme.line(), size)
        };
        board.spawn((tiles, at(Vec2::ZERO, z::TILES)));
        // From the top, anticlockwise.
        for (side, shade) in [1.5, 1.1, 0.5, 0.7].into_iter().enumerate() {
            let turn = Rot2::radians(side as f32 * FRAC_PI_2);
            let (length, depth) = if side % 2 == 0 { (size.x, size.y) } else { (size.y, size.x) };
            let rail = at(turn * Vec2::Y * (depth + FRAME) / 2.0, z::MARKS)
                .with_rotation(Quat::from_rotation_z(turn.as_radians()));
            board.spawn((
                Surface::Rail(shade),
                stretched(Room::Rail, frame, vec2(length, FRAME)),
                rail,
            ));
            let corner = (turn * (vec2(length, depth) + FRAME) / 2.0).extend(z::MARKS);
            board.spawn((
                Surface::Rail(shade),
                sprite(Room::Corner, frame, FRAME),
                rail.with_translation(corner),
            ));
            let dark = Color::BLACK.with_alpha(0.55 * shade.min(1.3));
            let inside = (turn * Vec2::Y * (depth - 0.3) / 2.0).extend(z::FLOOR + 0.9);
            let shadow = stretched(Room::InnerShadow, dark, vec2(length, 0.3));
            board.spawn((shadow, rail.with_translation(inside)));
        }
    });
}

struct Brighten(f32, f32);

impl Lens<Floor> for Brighten {
    fn lerp(&mut self, mut target: Mut<Floor>, ratio: f32) {
        target.brightness = self.0.lerp(self.1, ratio);
    }
}

fn light_floor(
    mut commands: Commands,
    (stage, light, beams, motion): (Res<Stage>, Res<Light>, Res<DrawnBeams>, Res<Motion>),
    mut images: ResMut<Assets<Image>>,
    floor: Single<(Entity, &mut Floor)>,
) -> Result {
    let (Some(scene), Some(trace)) = (&stage.0, &light.0) else { return Ok(()) };
    let map = LightMap::new(&scene.board, scene.theme, trace, &beams.0, DETAIL);
    images.insert(&LIGHT_MAP, map.image())?;
    let (entity, mut floor) = floor.into_inner();
    floor.spill = map.average.into();
    let is_solved = trace.is_solved() && !trace.lit_targets().is_empty();
    let (wanted, millis) = if is_solved { (SOLVED_BRIGHTNESS, 1400) } else { (1.0, 150) };
    if floor.is_added() {
        floor.brightness = wanted;
    } else {
        let lens = Brighten(floor.brightness, wanted);
        commands.entity(entity).insert(motion.tween(EaseFunction::SmoothStep, millis, lens));
    }
    Ok(())
}

fn follow_stage(stage: Res<Stage>, mut surroundings: ResMut<Surroundings>) {
    if let Some(scene) = &stage.0 {
        surroundings.set_if_neq(Surroundings(scene.theme));
    }
}

/// The table and the frame take their light from the board.
fn light_room(
    (surroundings, mut clear, window): (Res<Surroundings>, ResMut<ClearColor>, Single<&Window>),
    (floors, stage, inspection): (Query<&Floor>, Res<Stage>, Res<Inspection>),
    mut sprites: Query<(&mut Sprite, &Surface)>,
) {
    let theme = surroundings.0;
    let (brightness, spill) =
        floors.single().map_or((1.0, Vec3::ZERO), |it| (it.brightness, it.spill));
    let lit = |color: Color, share: f32| (color.to_linear().to_vec3() + spill * share) * brightness;
    let is_dim = stage.hides_light() || *inspection != Inspection::Nothing;
    clear.0 = theme.ground();
    for (mut sprite, &surface) in &mut sprites {
        let rgb = match surface {
            Surface::Table => lit(theme.table(), 0.5) * 1.15,
            Surface::Rail(shade) => lit(theme.frame(), 2.0) * shade,
            Surface::Floor => Vec3::splat(if is_dim { 0.4 } else { brightness }),
        };
        sprite.color = LinearRgba::from_vec3(rgb).into();
        if surface == Surface::Table {
            sprite.custom_size = Some(window.size() * 1.45);
        }
    }
}
