//! Fits the board into the space that the layout leaves for it, with zoom and pan where cells are
//! small.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::room::FRAME;
use super::{BoardRoot, Stage};
use crate::game::ui::Layers;
use crate::puzzle::Pos;

/// A board with smaller cells than this may be zoomed, until they are twice this.
const COMFORTABLE_CELL: f32 = 40.0;
/// No cell is fitted larger, in interface pixels, so that a small board does not fill a screen.
const LARGEST_CELL: f32 = 120.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Framing>().add_systems(
        PostUpdate,
        (frame_board, mask_overflow)
            .chain()
            .after(UiSystems::Layout)
            .before(UiSystems::PostLayout)
            .before(TransformSystems::Propagate),
    );
}

/// Says where the board is in the window, in logical pixels with y downward.
#[derive(Resource, Default)]
pub struct Framing {
    slot: Rect,
    cells: Vec2,
    fitted_cell: f32,
    zoom: f32,
    pan: Vec2,
    scene: u32,
    /// It keeps the zoom and pan of the boards that were shown before.
    earlier: HashMap<u32, (f32, Vec2)>,
}

impl Framing {
    fn cell_size(&self) -> f32 {
        self.fitted_cell * self.zoom
    }

    fn top_left(&self) -> Vec2 {
        self.slot.center() + self.pan - self.cells * self.cell_size() / 2.0
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Pos> {
        let cell = (point - self.top_left()) / self.cell_size();
        let is_on_board = self.slot.contains(point)
            && cell.cmpge(Vec2::ZERO).all()
            && cell.cmplt(self.cells).all();
        is_on_board.then(|| Pos::new(cell.x as u8, cell.y as u8))
    }

    pub fn point_of(&self, at: Pos) -> Vec2 {
        self.top_left() + (vec2(at.x.into(), at.y.into()) + 0.5) * self.cell_size()
    }

    pub fn area_from_middle(&self, at: Pos) -> Rect {
        Rect::from_center_size(
            self.point_of(at) - self.slot.center(),
            Vec2::splat(self.cell_size()),
        )
    }

    pub fn can_zoom(&self) -> bool {
        self.fitted_cell < COMFORTABLE_CELL
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// Zooms so that what is at `point` stays there.
    pub fn zoom_by(&mut self, factor: f32, point: Vec2) {
        let before = self.zoom;
        self.zoom *= factor;
        self.hold_in_range();
        let from_centre = point - self.slot.center();
        self.pan = from_centre + (self.pan - from_centre) * self.zoom / before.max(1.0);
        self.hold_in_range();
    }

    pub fn pan_by(&mut self, distance: Vec2) {
        self.pan += distance;
        self.hold_in_range();
    }

    /// Pans just enough to show this cell.
    pub fn reveal(&mut self, at: Pos) {
        let point = self.point_of(at);
        let inner = self.slot.inflate(-self.cell_size());
        self.pan_by(point.max(inner.min).min(inner.max) - point);
    }

    /// Zooms out and pans just enough to show all these cells.
    pub fn reveal_all(&mut self, cells: &[Pos]) {
        let points = cells.iter().map(|at| vec2(at.x.into(), at.y.into()));
        let area = points.fold(Rect::EMPTY, |area, point| area.union_point(point));
        if !cells.is_empty() && self.is_zoomed() {
            let fitting = (self.slot.size() / (area.size() + 2.0)).min_element();
            self.zoom_by((fitting / self.cell_size()).min(1.0), self.slot.center());
            cells.iter().for_each(|&at| self.reveal(at));
        }
    }

    fn switch_to(&mut self, scene: u32) {
        self.earlier.insert(std::mem::replace(&mut self.scene, scene), (self.zoom, self.pan));
        (self.zoom, self.pan) = self.earlier.get(&scene).copied().unwrap_or((1.0, Vec2::ZERO));
    }

    fn hold_in_range(&mut self) {
        let most =
            if self.can_zoom() { 2.0 * COMFORTABLE_CELL / self.fitted_cell.max(1.0) } else { 1.0 };
        self.zoom = self.zoom.max(1.0).min(most);
        let slack = ((self.cells * self.cell_size() - self.slot.size()) / 2.0).max(Vec2::ZERO);
        self.pan = self.pan.max(-slack).min(slack);
    }
}

fn frame_board(
    mut framing: ResMut<Framing>,
    (window, ui_scale, stage): (Single<&Window>, Res<UiScale>, Res<Stage>),
    (layers, nodes): (Res<Layers>, Query<(&ComputedNode, &UiGlobalTransform)>),
    root: Single<(&BoardRoot, &mut Transform)>,
) {
    let Some(slot) = layers.board().and_then(|board| nodes.get(board).ok()) else { return };
    let (root, mut transform) = root.into_inner();
    let density = window.scale_factor();
    framing.slot = Rect::from_center_size(slot.1.translation / density, slot.0.size() / density);
    framing.cells = vec2(root.size.0.into(), root.size.1.into());
    let framed = framing.cells + 2.5 * FRAME;
    let fitted = (framing.slot.size() / framed).min_element().min(LARGEST_CELL * ui_scale.0);
    // Whole pixels, so that the grid's lines are all alike.
    framing.fitted_cell = (fitted * density).floor().max(1.0) / density;
    if let Some(scene) = stage.0.as_ref().filter(|scene| scene.id != framing.scene) {
        framing.switch_to(scene.id);
    }
    framing.hold_in_range();
    let corner = (framing.top_left() * density).round() / density;
    let centre = corner + framing.cells * framing.cell_size() / 2.0 - window.size() / 2.0;
    let scale = Vec2::splat(framing.cell_size()).extend(1.0);
    transform.set_if_neq(Transform::from_xyz(centre.x, -centre.y, 0.0).with_scale(scale));
}

/// A zoomed board is larger than its slot. An outline as wide as the window covers the rest.
fn mask_overflow(
    framing: Res<Framing>,
    clear: Res<ClearColor>,
    (layers, mut outlines): (Res<Layers>, Query<&mut Outline>),
) {
    let Some(mut outline) = layers.board().and_then(|board| outlines.get_mut(board).ok()) else {
        return;
    };
    outline.color = if framing.is_zoomed() { clear.0 } else { Color::NONE };
}
