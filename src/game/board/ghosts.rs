//! Light and pieces that are only supposed, and the dimming of the real light behind them.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

use super::beams::BeamSegment;
use super::inspection::{Inspection, inspect};
use super::pieces::look_of;
use super::scene::Reason;
use super::{BoardRoot, Scene, Stage, UpdateLooks, z};
use crate::game::art::{
    Glow, Icon, Object, PATTERN_TEXELS, PATTERN_WIDTH, Part, Shape, Sign, cell_centre, direction,
    glow, slant, sprite, stretched,
};
use crate::game::phase::Phase;
use crate::game::ui::palette;
use crate::puzzle::{Board, Case, Change, Heading, Hue, Opacity, Piece, Pos, Ray, Role};

const DIM_ALPHA: f32 = 0.06;
const FAILED: Color = Color::srgb(0.6, 0.6, 0.66);
/// Colours on one line run this far apart.
const LANE: f32 = 0.11;
/// Several ways run this far apart, and their pieces are this small.
const WAY_LANE: f32 = 0.17;
const SMALL: f32 = 0.6;

type Drawn = (Sprite, Transform);

pub fn plugin(app: &mut App) {
    let changed = resource_changed::<Stage>.or_eager(resource_changed::<Inspection>);
    app.add_systems(
        Phase::Board,
        (dim_beams, spawn_ghosts).after(inspect).in_set(UpdateLooks).run_if(changed),
    );
}

#[derive(Component)]
pub struct Ghost;

/// A dim beam is its bare core. Beside the light of a reason, even that would mislead.
fn dim_beams(
    (stage, inspection): (Res<Stage>, Res<Inspection>),
    mut beams: Query<(&BeamSegment, &mut Sprite, &Children)>,
    mut parts: Query<&mut Visibility>,
) {
    for (BeamSegment(beam), mut core, children) in &mut beams {
        let is_bright = match &*inspection {
            Inspection::Nothing => !stage.hides_light(),
            Inspection::Route(route) => route.contains(&beam.start),
            Inspection::WaysIn(_) => false,
        };
        let dim = if stage.hides_light() { 0.0 } else { DIM_ALPHA };
        core.color.set_alpha(if is_bright { 1.0 } else { dim });
        let mut parts = parts.iter_many_mut(children);
        while let Some(mut part) = parts.fetch_next() {
            part.set_if_neq(if is_bright { Visibility::Inherited } else { Visibility::Hidden });
        }
    }
}

fn spawn_ghosts(
    mut commands: Commands,
    (stage, inspection): (Res<Stage>, Res<Inspection>),
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<Ghost>>,
) {
    old.iter().for_each(|ghost| commands.entity(ghost).despawn());
    let Some(scene) = &stage.0 else { return };
    let sprites = match (&scene.reason, &*inspection) {
        (Some(reason), _) => draw_reason(scene, reason),
        (None, Inspection::WaysIn(rays)) => {
            let lines: BTreeSet<_> = rays.iter().map(|ray| (ray.at, ray.heading)).collect();
            lines.into_iter().map(|it| dashes(&scene.board, it, palette::GOLD)).collect()
        }
        (None, _) => Vec::new(),
    };
    for sprite in sprites {
        commands.spawn((Ghost, sprite, ChildOf(*root)));
    }
}

/// Each of several cases runs in a lane of its own, with its own pieces, so that all can be told
/// apart.
fn draw_reason(scene: &Scene, reason: &Reason) -> Vec<Drawn> {
    let Reason { picture, board, .. } = reason;
    let mut sprites = draw_failures(reason);
    sprites.extend(draw_light(scene, board, &picture.line.light, true));
    sprites.extend(draw_board(scene, reason));
    let is_alone = picture.ways.len() == 1;
    // The light that all the ways have is drawn once.
    let lights = picture.ways.iter().map(|it| it.light.clone());
    let common = lights.reduce(|all, light| &all & &light).unwrap_or_default();
    sprites.extend(draw_light(scene, board, &common, false));
    let cases =
        picture.ways.iter().map(|it| (it, false)).chain(picture.rivals.iter().map(|it| (it, true)));
    for ((Case { light, pieces }, fails), lane) in cases.zip([0.0, 1.0, -1.0, 2.0]) {
        let mut case = match fails {
            true => light.iter().map(|it| dashes(board, (it.at, it.heading), FAILED)).collect(),
            false => draw_light(scene, board, &(light - &common), false),
        };
        let own = pieces.iter().filter(|it| fails || !is_alone && !scene.marked.contains(&it.at));
        for &change in own {
            case.extend(draw_piece(scene, change, fails.then_some(FAILED), SMALL));
        }
        let aside = Vec3::new(lane * WAY_LANE, -lane * WAY_LANE, 0.0);
        sprites.extend(
            case.into_iter()
                .map(|(look, place)| (look, place.with_translation(place.translation + aside))),
        );
    }
    sprites
}

/// Draws light in its own colours, with an arrow where each straight run begins. If it `leaves`, it
/// goes on over bare floor to the edge.
fn draw_light(scene: &Scene, board: &Board, light: &BTreeSet<Ray>, leaves: bool) -> Vec<Drawn> {
    let mut lanes: BTreeMap<_, BTreeSet<Hue>> = BTreeMap::new();
    for ray in light {
        lanes.entry(edge(board, ray)).or_default().insert(ray.hue);
    }
    let mut sprites = Vec::new();
    for ray @ &Ray { at, heading, hue } in light {
        let hues = &lanes[&edge(board, ray)];
        let lane = hues.range(..hue).count() as f32 - (hues.len() - 1) as f32 / 2.0;
        let (length, mut place) = line(board, (at, heading), leaves);
        place.translation += (direction(heading).abs().yx() * lane * LANE).extend(0.1);
        let color = glow(scene.theme.light(hue), 1.3);
        sprites.push((stretched(Glow::Core, color, vec2(length, 0.1)), place));
        let before = board.step(at, heading.reversed());
        if before.is_none_or(|at| !light.contains(&Ray { at, ..*ray })) {
            sprites.push((sprite(Sign::Arrows(1), color, 0.34), place));
        }
    }
    sprites
}

/// Draws the light that fails as grey dashes, with a cross at each end that comes to nothing.
fn draw_failures(Reason { picture, board, .. }: &Reason) -> Vec<Drawn> {
    let mut drawn: BTreeSet<_> = picture.line.light.iter().map(|ray| edge(board, ray)).collect();
    let lines = picture.failed_light.iter().filter(|ray| drawn.insert(edge(board, ray)));
    let mut sprites: Vec<Drawn> =
        lines.map(|it| dashes(board, (it.at, it.heading), FAILED)).collect();
    for &(at, side) in &picture.dead_ends {
        let (centre, outward) = (cell_centre(board, at), direction(side));
        let is_on_a_line = picture.ruled_out.iter().any(|it| it.at == at)
            || !picture.clues.contains(&at) && picture.failed_light.iter().any(|it| it.at == at);
        if is_on_a_line && board.step(at, side).is_none() {
            sprites.push(dashes_along(centre + outward * 0.25, outward.to_angle(), 0.5, FAILED));
        }
        let place = |z| Transform::from_translation((centre + outward * 0.5).extend(z));
        sprites.push((sprite(Sign::Disc, palette::PANEL, 0.3), place(z::BADGES + 0.3)));
        sprites.push((sprite(Icon::Cross, palette::TEXT, 0.24), place(z::BADGES + 0.4)));
    }
    sprites
}

/// Draws each piece that the reason has otherwise than the board. A mirror that it settles is gold,
/// and the pose that it rules out is grey dashes.
fn draw_board(scene: &Scene, Reason { picture, board, .. }: &Reason) -> Vec<Drawn> {
    let place = |at, above: f32| cell_centre(board, at).extend(z::GHOSTS + above);
    let mut sprites = Vec::new();
    for change @ Change { at, piece } in scene.board.changes_to(board) {
        if scene.board[at] != Piece::Floor {
            let cover = sprite(Sign::Tile, scene.theme.cell().darker(0.003), 1.0);
            sprites.push((cover, Transform::from_translation(place(at, -0.2))));
        }
        let is_gold = scene.marked.contains(&at) && !piece.uses_colour();
        sprites.extend(draw_piece(scene, change, is_gold.then_some(palette::GOLD), 1.0));
    }
    for &Change { at, piece } in picture.ruled_out.iter().filter(|it| board[it.at] != it.piece) {
        if let (Role::Mirror(tilt), 2) = (piece.role(), piece.poses().count()) {
            let (bar, mut transform) =
                dashes_along(cell_centre(board, at), slant(tilt), 1.0, FAILED);
            transform.translation = place(at, 0.35);
            sprites.push((bar, transform));
        }
    }
    sprites
}

/// Draws the body of a piece.
fn draw_piece(
    scene: &Scene,
    Change { at, piece }: Change,
    slab: Option<Color>,
    scale: f32,
) -> Vec<Drawn> {
    let parts = look_of(piece).parts(scene.theme).into_iter();
    let body = parts.filter(|it| it.is_solid() && !it.under_light);
    let draw = |(index, part): (usize, Part)| {
        let is_slab = matches!(
            part.shape,
            Shape::Object(Object::Slab | Object::HalfSlab | Object::BackedSlab)
        );
        let color = slab.filter(|_| is_slab).unwrap_or(part.color);
        let middle = cell_centre(&scene.board, at) + part.offset * scale;
        let place =
            Transform::from_translation(middle.extend(z::GHOSTS + 0.4 + 0.01 * index as f32));
        (
            sprite(part.shape, color, part.size * scale),
            place.with_rotation(Quat::from_rotation_z(part.angle)),
        )
    };
    body.enumerate().map(draw).collect()
}

/// Names the side of a cell that a ray crosses, the same from both directions.
fn edge(board: &Board, ray: &Ray) -> (Pos, Heading) {
    let before = board.step(ray.at, ray.heading.reversed());
    before.map(|at| (at, ray.heading.reversed())).into_iter().fold((ray.at, ray.heading), Ord::min)
}

/// Gives the length and the place of the line into a cell. It stops short of what is solid, and if
/// it `leaves`, goes on over bare floor to the edge.
fn line(board: &Board, (at, heading): (Pos, Heading), leaves: bool) -> (f32, Transform) {
    let is_solid = |piece: Piece| {
        matches!(piece.opacity(), Opacity::Disc | Opacity::Block)
            && !matches!(piece.role(), Role::Gate(_))
    };
    // Both are in cells along the line, from the middle of the cell.
    let from = match board.step(at, heading.reversed()).map(|before| board[before]) {
        Some(piece) if !is_solid(piece) => -1.0,
        Some(piece) if piece.emits().is_some() => -0.6,
        _ => -0.5,
    };
    let to = match board[at] {
        Piece::Floor | Piece::NoPlace if board.step(at, heading).is_none() && leaves => 0.5,
        piece if is_solid(piece) => -0.45,
        _ => 0.0,
    };
    let middle = cell_centre(board, at) + direction(heading) * (from + to) / 2.0;
    let turn = Quat::from_rotation_z(direction(heading).to_angle());
    (to - from, Transform::from_translation(middle.extend(z::GHOSTS)).with_rotation(turn))
}

fn dashes(board: &Board, into: (Pos, Heading), color: Color) -> Drawn {
    let (length, place) = line(board, into, false);
    dashes_along(place.translation.xy(), direction(into.1).to_angle(), length, color)
}

fn dashes_along(middle: Vec2, angle: f32, length: f32, color: Color) -> Drawn {
    let place = Transform::from_translation(middle.extend(z::GHOSTS));
    let rect = Some(Rect::from_corners(Vec2::ZERO, PATTERN_TEXELS.as_vec2() * vec2(length, 1.0)));
    let line = Sprite { rect, ..stretched(Glow::Trail, color, vec2(length, PATTERN_WIDTH)) };
    (line, place.with_rotation(Quat::from_rotation_z(angle)))
}
