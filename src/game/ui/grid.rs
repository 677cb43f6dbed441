//! The cells of a board as entities for screen readers. They take no part in layout.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::semantics::Semantics;
use crate::puzzle::{Board, Pos};
use crate::text::Phrase;

/// Naming every cell of a large board would hold up a frame, so only this many a side are named.
const MOST_NAMED: u8 = 16;

/// Screen readers know a cell of the board by this entity.
#[derive(Component)]
pub struct GridCell(pub Pos);

#[derive(Default, PartialEq)]
pub struct Grid {
    /// It is the whole board's width, divided by its height.
    pub(super) aspect: f32,
    /// It holds the part of the board that has the focus, row by row.
    rows: Vec<Vec<(Pos, Phrase)>>,
}

impl Grid {
    pub fn around(focus: Pos, board: &Board, name: impl Fn(Pos) -> Phrase) -> Self {
        let span = |at: u8, side: u8| {
            let first = (at - at % MOST_NAMED).min(side.saturating_sub(MOST_NAMED));
            first..side.min(first + MOST_NAMED)
        };
        let row = |y| span(focus.x, board.width()).map(move |x| Pos::new(x, y));
        let named = |y| row(y).map(|at| (at, name(at))).collect();
        Self {
            aspect: f32::from(board.width()) / f32::from(board.height()),
            rows: span(focus.y, board.height()).map(named).collect(),
        }
    }

    pub fn has(&self, at: Pos) -> bool {
        self.places().any(|it| it == at)
    }

    fn places(&self) -> impl Iterator<Item = Pos> {
        self.rows.iter().flatten().map(|&(at, _)| at)
    }
}

/// `old` is what the entity was last given, if that was in the same language.
pub(super) fn show_grid(board: &mut EntityWorldMut, grid: &Grid, old: Option<&Grid>) {
    let shown = cells_of(board).into_iter().filter_map(|it| board.world().get::<GridCell>(it));
    let has_cells = shown.map(|cell| cell.0).eq(grid.places());
    if !has_cells {
        let node = |role| AccessibilityNode(accesskit::Node::new(role));
        // The outline hides what a zoomed board spills.
        board.insert((Outline::new(Val::VMax(100.0), Val::ZERO, Color::NONE), ZIndex(-1)));
        board.despawn_children().with_children(|board| {
            for row in &grid.rows {
                board.spawn(node(Role::Row)).with_children(|cells| {
                    row.iter()
                        .for_each(|it| _ = cells.spawn((node(Role::GridCell), GridCell(it.0))));
                });
            }
        });
    }
    let mut before = old.filter(|_| has_cells).into_iter().flat_map(|it| it.rows.iter().flatten());
    for (entity, cell) in cells_of(board).into_iter().zip(grid.rows.iter().flatten()) {
        if before.next() != Some(cell) {
            let semantics =
                Semantics { role: Role::GridCell, name: Some(cell.1.clone()), ..default() };
            board.world_scope(|world| semantics.show(&mut world.entity_mut(entity)));
        }
    }
}

fn cells_of(board: &EntityWorldMut) -> Vec<Entity> {
    let children = |parent| board.world().get::<Children>(parent).into_iter().flatten().copied();
    children(board.id()).flat_map(children).collect()
}
