//! The whole house: its rooms in order, and the beam that won levels carry through them.

use accesskit::Role;
use bevy::prelude::*;

use super::plan::Plan;
use super::secret::{ChosenGift, Knock, add_gifts, add_sockets};
use super::{EnterRoom, ShortRoute, add_interior, route_tally, share_won};
use crate::game::art::{Icon, Sign, drawn_beams};
use crate::game::board::Surroundings;
use crate::game::library::Library;
use crate::game::saving::Progress;
use crate::game::screens::Screen;
use crate::game::screens::navigation::{AddScreen, Go};
use crate::game::screens::requests::{Finished, PlayLevel, ShowEnding};
use crate::game::ui::{
    Button, Canvas, Emphasis, Page, Style, Viewport, Widget, column, palette, placed, row, square,
};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Heading, Hue, Piece, Pos, Trace};
use crate::session::{House, PackId, PackLevel};
use crate::text::{Phrase, say};

const PAGE_WIDTH: f32 = 1180.0;
const SIDE_WIDTH: f32 = 250.0;
const SIDE_GAP: f32 = 32.0;
const THEME: Theme = Theme::Night;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::LevelSelect, describe_house)
        .add_systems(OnEnter(Screen::LevelSelect), |mut surroundings: ResMut<Surroundings>| {
            surroundings.0 = THEME
        });
}

struct View<'a> {
    library: &'a Library,
    progress: &'a Progress,
    house: House,
    light: Trace,
    next: Option<PackLevel>,
    viewport: Viewport,
}

fn describe_house(
    mut canvas: Canvas,
    (library, progress, chosen): (Res<Library>, Res<Progress>, Res<ChosenGift>),
) {
    let (viewport, mut house) = (*canvas.viewport, House::of(&library, &progress));
    chosen.0.into_iter().for_each(|kind| house.attempt.choose(kind));
    let next = library.next_unsolved(&progress, progress.settings().is_on_short_route);
    let view = View {
        light: Trace::of(&house.board),
        house,
        library: &library,
        progress: &progress,
        next,
        viewport,
    };
    let (width, side) = (viewport.page_width(PAGE_WIDTH), SIDE_WIDTH * viewport.text_scale);
    let is_beside = viewport.is_wide() && width > 2.6 * side;
    let under = if view.house.attempt.level().supply().total() > 0 { 196.0 } else { 116.0 };
    let taken = if is_beside { vec2(side + SIDE_GAP, 76.0) } else { vec2(0.0, 76.0 + under) };
    let plan = Plan::new(vec2(width, viewport.content_height()) - taken, viewport.text_scale);
    let back = Button::back(Go::To(Screen::Title));
    canvas.page(Page { title: say!("levels-title"), width: PAGE_WIDTH, back }, |ui| {
        let (both, words) = match is_beside {
            true => (row(SIDE_GAP), Node { width: px(side), ..column(14.0) }),
            false => (column(8.0), column(6.0)),
        };
        ui.group(both, |ui| {
            ui.group(Node { height: px(plan.size.y), ..square(plan.size.x) }, |ui| {
                view.add_house(ui, &plan)
            });
            ui.group(words, |ui| view.add_words(ui, is_beside));
        });
    });
}

impl View<'_> {
    fn add_house(&self, ui: &mut Widget, plan: &Plan) {
        let House { attempt, rooms, board } = &self.house;
        plan.add_shell(ui, rooms.iter().all(|it| self.library.is_open(it.0, self.progress)));
        let list = ui.group(placed(Rect::from_corners(Vec2::ZERO, plan.size)), |ui| {
            for (number, &(pack, at)) in (1..).zip(rooms) {
                let area = plan.cell(at);
                ui.group(placed(area), |ui| self.add_room(ui, number, pack, area.size()))
                    .list_item();
            }
        });
        list.role(Role::List, say!("house-rooms"));
        for beam in drawn_beams(board, &self.light) {
            let [from, to] = plan.ends(&beam, board);
            // The way back between two storeys must not outshine the rooms.
            let strength = if plan.is_between_storeys(from, to) { 0.06 } else { 1.0 };
            ui.beam(from, to, THEME.light(beam.start.hue).with_alpha(strength));
        }
        for &(pack, at) in rooms {
            self.add_lamp(
                ui,
                pack,
                at,
                Rect::from_center_size(plan.point(at), plan.cell(at).size()),
            );
        }
        let is_fixture = |&(_, piece): &(Pos, Piece)| !piece.is_clear();
        for (at, piece) in attempt.level().board.cells().filter(is_fixture) {
            let size = if piece.emits().is_some() { 42.0 } else { 30.0 };
            let area = Rect::from_center_size(plan.point(at), Vec2::splat(size));
            ui.group(placed(area), |ui| ui.piece(piece, THEME, size));
        }
        add_sockets(ui, attempt, &self.light, plan);
    }

    /// In the room where the beam ends, it has come as far as the levels that are won.
    fn add_lamp(&self, ui: &mut Widget, pack: PackId, at: Pos, area: Rect) {
        let (theme, lamp) = (self.library.pack(pack).theme, self.house.attempt.board()[at]);
        let is_reached = Hue::ALL.into_iter().any(|hue| self.light.enters(at, Heading::Right, hue));
        if self.house.board[at] == Piece::Wall && is_reached {
            let share = share_won(route_tally(self.library, self.progress, pack));
            let [start, tip] = [0.07, 0.1 + 0.8 * share]
                .map(|it| area.center() + Vec2::X * area.width() * (it - 0.5));
            ui.beam(start, tip, Color::WHITE);
            ui.glint(tip, 44.0, palette::GOLD);
        } else if self.light.is_lit(at) {
            ui.glint(
                area.center(),
                56.0,
                theme.target(if let Piece::Target(needs) = lamp { needs } else { default() }),
            );
        } else if self.library.pack(pack).is_secret {
            let place = Rect::from_center_size(area.center(), Vec2::splat(40.0));
            ui.group(placed(place), |ui| ui.piece(lamp, theme, 40.0));
        }
    }

    fn add_room(&self, ui: &mut Widget, number: usize, id: PackId, size: Vec2) {
        let (pack, tally) = (self.library.pack(id), route_tally(self.library, self.progress, id));
        let node = Node {
            width: px(size.x),
            min_height: px(size.y),
            padding: UiRect::axes(px(if size.x < 160.0 { 4 } else { 10 }), px(4)),
            justify_content: JustifyContent::SpaceBetween,
            ..column(0.0)
        };
        let (key, inner) = (format!("pack {id}"), size - 2.0);
        if !self.library.is_open(id, self.progress) {
            let button = Button::new(key, say!("house-dark-room"), Knock);
            ui.button_around(button.quiet(), node, |ui| {
                add_interior(ui, pack.theme, 0.01, inner, self.viewport)
            });
            return;
        }
        let is_next = self.next.is_some_and(|at| at.pack == id);
        let name = say!("levels-name", number = number, name = &pack.title);
        let label = [
            Some(name.clone()),
            pack.difficulty.map(|it| say!("house-difficulty", difficulty = it)),
            Some(say!("house-won", won = tally.won, levels = tally.levels)),
            is_next.then(|| say!("house-next")),
        ];
        let button = Button::new(key, Phrase::list(label.into_iter().flatten()), EnterRoom(id));
        let light = if is_next || tally.won > 0 { 0.3 + 0.7 * share_won(tally) } else { 0.14 };
        let emphasis = if is_next { Emphasis::Glowing } else { Emphasis::Quiet };
        let room = ui.button_around(button.emphasis(emphasis), node, |ui| {
            add_interior(ui, pack.theme, light, inner, self.viewport);
            let style = if size.x < 160.0 { Style::Small } else { Style::Strong };
            ui.caption(style, name)
                .color(if is_next { palette::GOLD } else { palette::TEXT })
                .centred(true);
            let line = Node {
                justify_content: JustifyContent::SpaceBetween,
                flex_wrap: FlexWrap::Wrap,
                padding: UiRect::horizontal(px(5)),
                border_radius: BorderRadius::all(px(4)),
                ..row(0.0)
            };
            ui.group(line, |ui| {
                add_difficulty(ui, pack.difficulty.unwrap_or(0));
                let count = Phrase::verbatim(format!("{}/{}", tally.won, tally.levels));
                ui.caption(Style::Small, count).color(if tally.is_complete() {
                    palette::GOLD
                } else {
                    palette::TEXT
                });
            })
            .fill(palette::PANEL.with_alpha(0.9));
        });
        room.node.border_radius = BorderRadius::all(px(6));
        room.first_focus(is_next).scrolled_to_on_opening(true);
    }

    fn add_words(&self, ui: &mut Widget, is_beside: bool) {
        let Self { library, progress, .. } = self;
        let (tally, is_short) =
            (library.tally(progress, None), progress.settings().is_on_short_route);
        if let Some(at) = self.next {
            if is_beside && let Ok(level) = &library.listing(at).level {
                let theme = library.pack(at.pack).theme;
                ui.miniature(&level.board, theme, 190.0, self.viewport).node.align_self =
                    AlignSelf::Center;
            }
            let play = Button::new(
                "continue",
                say!("title-continue", level = library.place_of(at)),
                PlayLevel(at),
            );
            ui.button(play.icon(Icon::Play).primary());
        }
        if library.has_ended(progress) {
            ui.button(
                Button::new("ending", say!("ending-last"), ShowEnding(Finished::Game))
                    .icon(Icon::Star),
            );
        }
        // A pack that has been added to the game has no room.
        for id in library.ids().skip(self.house.rooms.len()) {
            ui.button(Button::new(
                format!("pack {id}"),
                library.pack(id).title.clone(),
                EnterRoom(id),
            ));
        }
        ui.equal_row(if is_beside { 1 } else { 2 }, 4.0, |ui| {
            let stars = say!("title-stars", earned = tally.stars, all = tally.most_stars());
            ui.group(Node { justify_content: JustifyContent::Center, ..row(6.0) }, |ui| {
                ui.icon(Icon::Star, 16.0, palette::GOLD);
                ui.text(Style::Small, stars);
            });
            let short = Button::new("short route", say!("levels-short"), ShortRoute(!is_short));
            ui.button(short.icon(Icon::Bolt).quiet().chosen(is_short));
        });
        if is_short || is_beside {
            ui.text(Style::Small, say!("levels-short.blurb")).centred(true);
        }
        add_gifts(ui, &self.house.attempt, self.viewport);
    }
}

/// Adds five dots, of which so many are filled.
fn add_difficulty(ui: &mut Widget, difficulty: u8) {
    ui.group(Node { height: px(7), ..square(43.0) }, |ui| {
        for dot in 0..5_u8 {
            let (x, sign) =
                (9.0 * f32::from(dot), if dot < difficulty { Sign::Disc } else { Sign::Ring });
            ui.shape(sign, palette::TEXT, Rect::new(x, 0.0, x + 7.0, 7.0));
        }
    });
}
