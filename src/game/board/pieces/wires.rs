//! The wires from switches to their gates. They run between the cells, where no beam does.

use bevy::prelude::*;
use itertools::Itertools;

use super::colours::{DEAD_WIRE, LIVE_WIRE};
use crate::game::art::{Sign, cell_centre, glow, stretched};
use crate::game::board::{BoardRoot, Light, LightPieces, Stage, z};
use crate::game::phase::Phase;
use crate::puzzle::{Board, Pos, Role};

/// More wires would hide the board that they explain.
const MOST_ENDS: usize = 40;
const WIDTH: f32 = 0.045;

pub fn plugin(app: &mut App) {
    app.add_systems(Phase::Board, lay_wires.in_set(LightPieces));
}

/// It is one straight stretch of a wire.
#[derive(Component)]
pub struct Wire;

/// Joins each switch to the nearest gate of its number, and each gate to the nearest switch.
fn pairs(board: &Board) -> Vec<(u8, Pos, Pos)> {
    let ends =
        board.switches_and_gates().take(MOST_ENDS).map(|(at, it)| (at, it.role())).collect_vec();
    let pair = |&(at, role): &(Pos, Role)| {
        let nearest = |wanted| {
            let others = ends.iter().filter(|it| it.1 == wanted).map(|it| it.0);
            others.min_by_key(|other| other.x.abs_diff(at.x) + other.y.abs_diff(at.y))
        };
        match role {
            Role::Switch(number) => Some((number, at, nearest(Role::Gate(number))?)),
            Role::Gate(number) => Some((number, nearest(Role::Switch(number))?, at)),
            _ => None,
        }
    };
    ends.iter().filter_map(pair).sorted().dedup().collect()
}

fn lay_wires(
    mut commands: Commands,
    (stage, light): (Res<Stage>, Res<Light>),
    (root, old): (Single<Entity, With<BoardRoot>>, Query<Entity, With<Wire>>),
) {
    old.iter().for_each(|wire| commands.entity(wire).despawn());
    let (Some(scene), Some(light)) = (&stage.0, &light.0) else { return };
    for (number, switch, gate) in pairs(&scene.board) {
        let [from, to] = [switch, gate].map(|at| cell_centre(&scene.board, at));
        // Each number keeps a lane of its own, on the side towards the middle of the board.
        let half = 0.5 + 0.07 * [0.0, -1.0, 1.0][usize::from(number - 1) % 3];
        let side = |a: f32, b: f32| half * if a == b { -a.signum() } else { (b - a).signum() };
        let (y, x) = (from.y + side(from.y, to.y), to.x + side(to.x, from.x));
        let (start, end) = (from.x + side(from.x, to.x) * 0.3, to.y + side(to.y, from.y) * 0.5);
        let route = [
            from.with_x(start),
            vec2(start, y),
            vec2(x, y),
            vec2(x, end),
            vec2(to.x + (x - to.x) * 0.85, end),
        ];
        let color = if light.is_on(number) { glow(LIVE_WIRE, 1.8) } else { DEAD_WIRE };
        for (a, b) in route.into_iter().tuple_windows() {
            let place = Transform::from_translation(a.midpoint(b).extend(z::MARKS + 0.6));
            commands.spawn((
                Wire,
                stretched(Sign::Fill, color, (a - b).abs() + WIDTH),
                place,
                ChildOf(*root),
            ));
        }
    }
}
