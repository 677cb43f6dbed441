//! The board for screen readers: a grid whose cells say what they hold and what light enters.

use bevy::a11y::{AccessibilityNode, AccessibilitySystems};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::inspection::Inspection;
use super::route::describe_routes;
use super::scene::Reason;
use super::{Framing, Light, Scene, Stage};
use crate::game::notice::Announcement;
use crate::game::ui::{Action, CellAction, Focus, GridCell, Handler, Layers, Shortcut, Widget};
use crate::puzzle::{Back, Heading, Hue, Piece, Pos, Ray, Tilt, Trace};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_observer(read_beam).add_systems(
        PostUpdate,
        place_cells.after(UiSystems::PostLayout).before(AccessibilitySystems::Update),
    );
}

/// The board that is on the stage, for a screen to describe.
#[derive(SystemParam)]
pub struct BoardView<'w> {
    stage: Res<'w, Stage>,
    light: Res<'w, Light>,
}

impl BoardView<'_> {
    pub fn get(&self) -> Option<(&Scene, &Trace)> {
        self.stage.0.as_ref().zip(self.light.0.as_ref())
    }

    pub fn widget<A: Action>(&self, action: fn(CellAction) -> A) -> Widget {
        let Some((scene, trace)) = self.get() else { return default() };
        let (width, height) = (scene.board.width(), scene.board.height());
        let row = |y| {
            (0..width).map(move |x| Pos::new(x, y)).map(|at| (at, describe_cell(scene, trace, at)))
        };
        let name = say!("board-name", columns = width, rows = height);
        Widget::board(name, (0..height).map(row), Handler::from_fn(action))
    }

    /// The route of each laser's light, or only of the light that crosses a cell if any does.
    pub fn routes(&self, through: Option<Pos>) -> Vec<Phrase> {
        self.get().map_or(vec![], |(scene, trace)| describe_routes(&scene.board, trace, through))
    }
}

fn describe_cell(scene: &Scene, trace: &Trace, at: Pos) -> Phrase {
    let piece = scene.board[at];
    let is_marked =
        scene.marked.contains(&at) || scene.clues.contains(&at) || scene.pointer == Some(at);
    let setting = match piece {
        Piece::Target(_) if trace.is_lit(at) => Some(say!("cell-lit")),
        Piece::Target(_) => Some(say!("cell-dark")),
        Piece::Switch(_) if trace.hues_at(at).is_empty() => Some(say!("cell-switch.off")),
        Piece::Switch(_) => Some(say!("cell-switch.on")),
        Piece::Gate(number) if trace.is_on(number) => Some(say!("cell-gate.open")),
        Piece::Gate(_) => Some(say!("cell-gate.shut")),
        _ => describe_setting(piece),
    };
    let marks = [
        scene.placed.contains(&at).then(|| say!("cell-placed")),
        scene.pinned.contains(&at).then(|| say!("cell-pinned")),
        scene.crossed.contains(&at).then(|| say!("cell-crossed")),
        scene.tried.contains(&at).then(|| say!("cell-tried")),
        is_marked.then(|| say!("cell-marked")),
        scene.flagged.contains(&at).then(|| say!("cell-idle")),
    ];
    let rays = Hue::ALL.into_iter().flat_map(|hue| Heading::ALL.map(|heading| (heading, hue)));
    let light = rays
        .filter(|&(heading, hue)| trace.enters(at, heading, hue))
        .map(|(heading, hue)| say!("cell-light", colour = hue, way = heading));
    let supposed = scene.reason.iter().flat_map(|reason| describe_supposed(reason, at));
    let marks = marks.into_iter().flatten();
    let parts = [piece.into()].into_iter().chain(setting).chain(marks).chain(light).chain(supposed);
    say!("cell-name", column = at.x + 1, row = at.y + 1, contents = Phrase::list(parts))
}

/// Which way it stands, if it can stand in more than one.
pub fn describe_setting(piece: Piece) -> Option<Phrase> {
    match piece {
        Piece::OneSided(tilt, back) | Piece::FixedOneSided(tilt, back) => {
            Some(match (tilt, back) {
                (Tilt::Slash, Back::Right) => say!("cell-face.up-left"),
                (Tilt::Backslash, Back::Right) => say!("cell-face.down-left"),
                (Tilt::Slash, Back::Left) => say!("cell-face.down-right"),
                (Tilt::Backslash, Back::Left) => say!("cell-face.up-right"),
            })
        }
        Piece::Mirror { tilt: Tilt::Slash, .. } => Some(say!("cell-rising")),
        Piece::Mirror { .. } => Some(say!("cell-falling")),
        _ => piece.emits().map(|(heading, _)| say!("cell-facing", way = heading)),
    }
}

fn describe_supposed(reason: &Reason, at: Pos) -> Vec<Phrase> {
    let pieces = reason.pieces.iter().filter(|change| change.at == at).map(|change| {
        let parts = [change.piece.into()].into_iter().chain(describe_setting(change.piece));
        say!("cell-supposed", piece = Phrase::list(parts))
    });
    let possible =
        headings_at(&reason.possible_light, at).map(|way| say!("cell-possible", way = way));
    let failed = headings_at(&reason.failed_light, at).map(|way| say!("cell-failed", way = way));
    pieces.chain(possible).chain(failed).collect()
}

fn headings_at(rays: &[Ray], at: Pos) -> impl Iterator<Item = Heading> {
    let has = move |&way: &Heading| rays.iter().any(|ray| (ray.at, ray.heading) == (at, way));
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
