//! The board for screen readers: a grid whose cells say what they hold and what light enters.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::a11y::{AccessibilityNode, AccessibilitySystems};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::inspection::Inspection;
use super::pieces::{Spot, look_of};
use super::route::describe_routes;
use super::scene::Reason;
use super::{Framing, Light, Scene, Stage};
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::ui::{Action, Focus, Grid, GridCell, Handler, Layers, Shortcut, Widget};
use crate::puzzle::{Heading, Hue, Piece, Pos, Ray, Trace};
use crate::session::CellAction;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    let lacks_focus = |cells: Res<SpokenCells>, focus: Res<Focus>| !cells.0.has(focus.cell);
    let has_changed =
        resource_changed::<Stage>.or_else(resource_changed::<Light>).or_else(lacks_focus);
    app.init_resource::<SpokenCells>()
        .add_systems(Phase::React, name_cells.run_if(has_changed))
        .add_observer(read_beam)
        .add_systems(
            PostUpdate,
            place_cells.after(UiSystems::PostLayout).before(AccessibilitySystems::Update),
        );
}

/// Gives the board that is on the stage, for a screen to describe.
#[derive(SystemParam)]
pub struct BoardView<'w> {
    stage: Res<'w, Stage>,
    light: Res<'w, Light>,
    cells: Res<'w, SpokenCells>,
}

/// The cells are named when the board changes, because that is too slow for every frame.
#[derive(Resource, Default)]
struct SpokenCells(Arc<Grid>);

fn name_cells(
    (stage, light): (Res<Stage>, Res<Light>),
    focus: Res<Focus>,
    mut cells: ResMut<SpokenCells>,
) {
    let Some((scene, trace)) = stage.0.as_ref().zip(light.0.as_ref()) else { return };
    cells.0 = Grid::around(focus.cell, &scene.board, |at| describe_cell(scene, trace, at)).into();
}

impl BoardView<'_> {
    pub fn get(&self) -> Option<(&Scene, &Trace)> {
        self.stage.0.as_ref().zip(self.light.0.as_ref())
    }

    pub fn widget<A: Action>(&self, action: fn(CellAction) -> A) -> Widget {
        let Some((Scene { board, .. }, _)) = self.get() else { return default() };
        let name = say!("board-name", columns = board.width(), rows = board.height());
        Widget::board(name, self.cells.0.clone(), Handler::from_fn(action))
    }

    /// Gives the route of each laser's light, or only of the light that crosses a cell if any does.
    pub fn routes(&self, through: Option<Pos>) -> Vec<Phrase> {
        self.get().map_or(vec![], |(scene, trace)| describe_routes(&scene.board, trace, through))
    }
}

pub fn describe_cell(scene: &Scene, trace: &Trace, at: Pos) -> Phrase {
    let piece = scene.board[at];
    let is_marked =
        scene.marked.contains(&at) || scene.clues.contains(&at) || scene.pointer == Some(at);
    let state = Spot { board: &scene.board, at, light: Some(trace) }.look().spoken();
    let marks = [
        scene.placed.contains(&at).then(|| say!("cell-placed")),
        scene.pinned.contains(&at).then(|| say!("cell-pinned")),
        scene.crossed.contains(&at).then(|| say!("cell-crossed")),
        scene.tried.contains(&at).then(|| say!("cell-tried")),
        is_marked.then(|| say!("cell-marked")),
        (scene.is_canvas && scene.flagged.contains(&at)).then(|| say!("cell-idle")),
    ];
    let rays = Hue::ALL.into_iter().flat_map(|hue| Heading::ALL.map(|heading| (heading, hue)));
    let light = rays
        .filter(|&(heading, hue)| trace.enters(at, heading, hue))
        .map(|(heading, hue)| say!("cell-light", colour = hue, way = heading));
    let supposed = scene.reason.iter().flat_map(|reason| describe_supposed(reason, piece, at));
    let marks = marks.into_iter().flatten();
    let parts = [piece.into()].into_iter().chain(state).chain(marks).chain(light).chain(supposed);
    say!("cell-name", column = at.x + 1, row = at.y + 1, contents = Phrase::list(parts))
}

fn describe_supposed(Reason { picture, board, .. }: &Reason, real: Piece, at: Pos) -> Vec<Phrase> {
    let others =
        picture.ways.iter().flat_map(|it| &it.pieces).filter(|it| it.at == at).map(|it| it.piece);
    let pieces: BTreeSet<Piece> = others.chain([board[at]]).filter(|&it| it != real).collect();
    let pieces = pieces.into_iter().map(|piece| {
        let parts = [piece.into()].into_iter().chain(look_of(piece).spoken());
        say!("cell-supposed", piece = Phrase::list(parts))
    });
    let (light, grey) = (picture.light(), picture.grey_light());
    let possible = headings_at(&light, at).map(|way| say!("cell-possible", way = way));
    let failed = headings_at(&grey, at).map(|way| say!("cell-failed", way = way));
    pieces.chain(possible).chain(failed).collect()
}

fn headings_at<'a>(
    rays: impl IntoIterator<Item = &'a Ray> + Copy,
    at: Pos,
) -> impl Iterator<Item = Heading> {
    let has = move |&way: &Heading| rays.into_iter().any(|ray| (ray.at, ray.heading) == (at, way));
    Heading::ALL.into_iter().filter(has)
}

fn read_beam(
    shortcut: On<Shortcut>,
    view: BoardView,
    focus: Res<Focus>,
    mut announcements: MessageWriter<Announcement>,
) {
    let Some((scene, trace)) = view.get().filter(|_| *shortcut == Shortcut::ReadBeam) else {
        return;
    };
    if let Inspection::WaysIn(rays) = Inspection::of(scene, trace, focus.cell) {
        let ways: Vec<Phrase> = headings_at(&rays, focus.cell).map(Phrase::from).collect();
        let sentence = say!("route-ways-in", count = ways.len(), ways = Phrase::list(ways));
        announcements.write(Announcement(sentence));
    }
    announcements.write_batch(view.routes(Some(focus.cell)).into_iter().map(Announcement));
}

/// A cell's bounds are in physical pixels from the middle of the board's widget.
fn place_cells(
    (framing, window, layers): (Res<Framing>, Single<&Window>, Res<Layers>),
    children: Query<&Children>,
    mut cells: Query<(&GridCell, &mut AccessibilityNode)>,
) {
    let mut cells = cells.iter_many_mut(
        layers.board().into_iter().flat_map(|board| children.iter_descendants(board)),
    );
    while let Some((cell, mut node)) = cells.fetch_next() {
        let area = framing.area_from_middle(cell.0);
        let [min, max] =
            [area.min, area.max].map(|corner| (corner * window.scale_factor()).as_dvec2());
        let bounds = accesskit::Rect::new(min.x, min.y, max.x, max.y);
        if node.bounds() != Some(bounds) {
            node.set_bounds(bounds);
        }
    }
}
