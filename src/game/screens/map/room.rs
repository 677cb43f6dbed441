//! One room: its levels in reading order, on a beam that each win carries on.

use accesskit::Role;
use bevy::prelude::*;

use super::gallery::Gallery;
use super::stops::{PICTURE_TOP, Stops};
use super::way::Way;
use super::{Visit, add_interior, route_tally, share_won};
use crate::game::board::Surroundings;
use crate::game::library::Library;
use crate::game::phase::Phase;
use crate::game::platform::Waker;
use crate::game::saving::Progress;
use crate::game::screens::Screen;
use crate::game::screens::navigation::{AddScreen, Go};
use crate::game::ui::{Button, Canvas, Page, Style, column, palette, row};
use crate::session::{PackId, PackLevel};
use crate::text::{Phrase, say};

const PAGE_WIDTH: f32 = 1120.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Gallery>()
        .add_screen(Screen::Room, describe_room)
        .add_systems(Phase::Stage, prepare_room.run_if(in_state(Screen::Room)));
}

fn prepare_room(
    (library, progress): (Res<Library>, Res<Progress>),
    (visit, waker): (Res<Visit>, Res<Waker>),
    (mut gallery, mut surroundings): (ResMut<Gallery>, ResMut<Surroundings>),
) {
    let pack = library.pack(visit.pack);
    surroundings.set_if_neq(Surroundings(pack.theme));
    for listing in &pack.levels {
        if let (Ok(level), Some(_)) = (&listing.level, progress.best(&listing.key)) {
            gallery.request(level, &waker);
        }
    }
}

/// Gives each band's title and levels. The short route makes one band of a room.
fn bands(library: &Library, id: PackId, is_short: bool) -> Vec<(Phrase, Vec<PackLevel>)> {
    let (pack, route) = (library.pack(id), library.route_through(id, is_short).collect::<Vec<_>>());
    if route.len() < pack.levels.len() {
        return vec![(say!("levels-short"), route)];
    }
    let mut levels = route.into_iter();
    let band = |(title, length): &(Phrase, usize)| {
        (title.clone(), levels.by_ref().take(*length).collect())
    };
    pack.bands.iter().map(band).collect()
}

fn describe_room(
    mut canvas: Canvas,
    (library, progress): (Res<Library>, Res<Progress>),
    (visit, gallery): (Res<Visit>, Res<Gallery>),
) {
    let (pack, viewport) = (library.pack(visit.pack), *canvas.viewport);
    let bands = bands(&library, visit.pack, progress.settings().is_on_short_route);
    let levels = || bands.iter().flat_map(|(_, levels)| levels).copied();
    let is_won = |at: PackLevel| progress.best(&library.listing(at).key).is_some();
    let next = levels().find(|&at| !is_won(at));
    let focused = visit.last_played.filter(|&at| levels().any(|it| it == at)).or(next);

    let width = viewport.page_width(PAGE_WIDTH).max(1.0);
    let columns = (width / (150.0 * viewport.text_scale.powf(0.7))).clamp(1.0, 5.0) as usize;
    let pitch = (width / columns as f32).floor();
    let picture = (pitch * 0.84).min(176.0).floor();
    let stops = Stops {
        library: &library,
        progress: &progress,
        gallery: &gallery,
        viewport,
        next,
        pitch,
        picture,
    };
    let home = if visit.pack == PackId::Own { Screen::MyLevels } else { Screen::LevelSelect };
    let page =
        Page { title: pack.title.clone(), width: PAGE_WIDTH, back: Button::back(Go::To(home)) };
    canvas.page(page, |ui| {
        let tally = route_tally(&library, &progress, visit.pack);
        let size = vec2(width, if viewport.is_short() { 96.0 } else { 150.0 });
        ui.group(Node { height: px(size.y), ..default() }, |ui| {
            add_interior(ui, pack.theme, 0.5 + 0.5 * share_won(tally), size, viewport);
        });
        let line = Node {
            justify_content: JustifyContent::SpaceBetween,
            flex_wrap: FlexWrap::Wrap,
            ..row(4.0)
        };
        ui.group(line, |ui| {
            ui.text(Style::Muted, pack.blurb.clone()).node.max_width = percent(100);
            let stars = say!("title-stars", earned = tally.stars, all = tally.most_stars());
            ui.text(Style::Small, stars).color(palette::GOLD);
        });
        let mut is_lit = true;
        for (title, band) in &bands {
            ui.section(title.clone()).color(palette::MUTED);
            let wall = Node {
                flex_wrap: FlexWrap::Wrap,
                align_items: AlignItems::Stretch,
                padding: UiRect::top(px(12)),

                ..row(0.0)
            };
            let list = ui.group(wall, |ui| {
                let height = band.len().div_ceil(columns) as f32 * (picture + 64.0);
                add_interior(ui, pack.theme, 0.22, vec2(width, height), viewport);
                for (index, &at) in band.iter().enumerate() {
                    let item =
                        ui.group(Node { padding: UiRect::bottom(px(10)), ..row(0.0) }, |ui| {
                            let turns_at =
                                |index| index % columns == 0 && (1..band.len()).contains(&index);
                            let way =
                                Way { theme: pack.theme, pitch, y: PICTURE_TOP + picture / 2.0 };
                            way.add_half(ui, 0.0, is_lit);
                            way.add_half(ui, pitch / 2.0, is_won(at));
                            if turns_at(index) {
                                way.add_arrival(ui, is_lit);
                            }
                            if turns_at(index + 1) {
                                way.add_return(ui, columns, is_won(at));
                            }
                            // The first level must not scroll the page's own top away.
                            stops
                                .add_level(ui, at)
                                .first_focus(Some(at) == focused)
                                .scrolled_to_on_opening(levels().next() != Some(at));
                        });
                    item.list_item().node.align_items = AlignItems::Stretch;
                    is_lit = is_won(at);
                }
            });
            list.role(Role::List, title.clone());
        }
        ui.group(Node { align_items: AlignItems::Center, ..column(0.0) }, |ui| {
            stops.add_lamp(ui, visit.pack)
        });
    });
}
