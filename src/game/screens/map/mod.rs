//! The map of a pack, or of the short route: a beam that travels from level to level as they are
//! won.

mod gallery;
mod path;
mod stops;

use accesskit::Role;
use bevy::prelude::*;

use super::Screen;
use super::navigation::{AddScreen, Go};
use super::requests::PlayLevel;

use crate::game::art::Icon;
use crate::game::board::Surroundings;
use crate::game::library::Library;
use crate::game::phase::Phase;
use crate::game::platform::Waker;
use crate::game::saving::Progress;
use crate::game::ui::{Button, Canvas, Page, Style, Widget, column, palette, row, stretching};
use crate::progress::Tally;
use crate::puzzle::pack::{SharedPack, Theme};
use crate::session::Pack;
use crate::session::PackId;
use crate::session::PackLevel;
use crate::text::{Phrase, say};
use gallery::Gallery;
use path::Path;
use stops::Stops;

const PAGE_WIDTH: f32 = 1120.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .init_resource::<Gallery>()
        .add_screen(Screen::LevelSelect, describe_map)
        .add_observer(remember_level)
        .add_observer(show_page)
        .add_observer(open_own_pack)
        .add_systems(OnEnter(Screen::Title), leave_own_pack)
        .add_systems(Phase::Stage, prepare_map.run_if(in_state(Screen::LevelSelect)));
}

/// Until the player has chosen, the screen opens on the next unsolved level.
#[derive(Resource, Default)]
struct Selection {
    pack: Option<PackId>,
    last_played: Option<PackLevel>,
}

/// Opens the map at this page.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum MapPage {
    Pack(PackId),
    ShortRoute,
}

/// Shows the map of a player's pack.
#[derive(Event, Clone)]
pub enum OpenPack {
    /// It has this id in My levels.
    Saved(String),
    /// As `Saved`, and it goes straight on to the level with this index.
    AtLevel(String, usize),
    /// It is not in My levels.
    Unsaved(SharedPack),
}

struct Map {
    pack: Option<PackId>,
    /// Each band comes with its title and its theme.
    bands: Vec<(Phrase, Theme, Vec<PackLevel>)>,
}

impl Map {
    fn chosen(library: &Library, progress: &Progress, selection: &Selection) -> Self {
        let next = library.next_unsolved(progress, false).map(|at| at.pack);
        let is_short = progress.settings().is_on_short_route;
        let shown = selection.pack.or(next).or(library.ids().next());
        let Some(shown) = shown.filter(|&pack| !is_short || pack == PackId::Own) else {
            let band = |id: PackId| {
                let highlights =
                    library.levels_of(id).filter(|&at| library.listing(at).is_highlight);
                (library.pack(id).title.clone(), library.pack(id).theme, highlights.collect())
            };
            return Self { pack: None, bands: library.ids().map(band).collect() };
        };
        let (pack, mut levels) = (library.pack(shown), library.levels_of(shown));
        let band = |(title, length): &(Phrase, usize)| {
            (title.clone(), pack.theme, levels.by_ref().take(*length).collect())
        };
        Self { pack: Some(shown), bands: pack.bands.iter().map(band).collect() }
    }

    fn levels(&self) -> impl Iterator<Item = PackLevel> {
        self.bands.iter().flat_map(|(.., levels)| levels).copied()
    }
}

fn remember_level(play: On<PlayLevel>, mut selection: ResMut<Selection>) {
    *selection = Selection { pack: Some(play.0.pack), last_played: Some(play.0) };
}

fn show_page(
    page: On<MapPage>,
    mut commands: Commands,
    (mut selection, mut progress): (ResMut<Selection>, ResMut<Progress>),
    screen: Res<State<Screen>>,
) {
    selection.pack = if let MapPage::Pack(pack) = *page { Some(pack) } else { None };
    progress.edit_settings(|settings| settings.is_on_short_route = *page == MapPage::ShortRoute);
    if *screen != Screen::LevelSelect {
        commands.trigger(Go::To(Screen::LevelSelect));
    }
}

fn open_own_pack(
    open: On<OpenPack>,
    mut commands: Commands,
    (mut library, mut selection, progress): (ResMut<Library>, ResMut<Selection>, Res<Progress>),
) {
    let (id, pack) = match &*open {
        OpenPack::Saved(id) | OpenPack::AtLevel(id, _) => (id.clone(), progress.shared_pack(id)),
        OpenPack::Unsaved(pack) => (String::new(), Some(pack.clone())),
    };
    let Some(pack) = pack else { return };
    let count = pack.levels.len();
    library.own = Some(Pack::from_shared(id, pack));
    *selection = Selection { pack: Some(PackId::Own), last_played: None };
    match *open {
        OpenPack::AtLevel(_, index) if index < count => {
            commands.trigger(PlayLevel(PackLevel { pack: PackId::Own, index }))
        }
        _ => commands.trigger(Go::To(Screen::LevelSelect)),
    }
}

fn leave_own_pack(mut selection: ResMut<Selection>) {
    selection.pack.take_if(|&mut pack| pack == PackId::Own);
}

fn prepare_map(
    (library, progress): (Res<Library>, Res<Progress>),
    (selection, waker): (Res<Selection>, Res<Waker>),
    (mut gallery, mut surroundings): (ResMut<Gallery>, ResMut<Surroundings>),
) {
    let map = Map::chosen(&library, &progress, &selection);
    let theme = map.pack.map_or(Theme::Spectrum, |pack| library.pack(pack).theme);
    surroundings.set_if_neq(Surroundings(theme));
    for listing in map.levels().map(|at| library.listing(at)) {
        if let (Ok(level), Some(_)) = (&listing.level, progress.best(&listing.key)) {
            gallery.request(level, &waker);
        }
    }
}

fn describe_map(
    mut canvas: Canvas,
    (library, progress): (Res<Library>, Res<Progress>),
    (selection, gallery): (Res<Selection>, Res<Gallery>),
) {
    let (map, viewport) = (Map::chosen(&library, &progress, &selection), *canvas.viewport);
    let is_won = |at: PackLevel| progress.best(&library.listing(at).key).is_some();
    let next = map.levels().find(|&at| !is_won(at));
    let focused = selection.last_played.filter(|&at| map.levels().any(|it| it == at)).or(next);
    let is_own = map.pack == Some(PackId::Own);
    let tabs = |ui: &mut Widget| {
        ui.equal_row(
            if viewport.content_width() < 600.0 * viewport.text_scale { 4 } else { 8 },
            2.0,
            |ui| {
                for id in library.ids() {
                    let tab = Button::new(
                        format!("pack {id}"),
                        library.pack(id).title.clone(),
                        MapPage::Pack(id),
                    );
                    ui.button(tab.quiet().chosen(map.pack == Some(id)));
                }
            },
        );
    };
    let page = Page {
        title: if is_own { library.pack(PackId::Own).title.clone() } else { say!("levels-title") },
        width: PAGE_WIDTH,
        back: Button::back(Go::To(if is_own { Screen::MyLevels } else { Screen::Title })),
    };
    // Large tabs that did not scroll would leave a small window no room for the map.
    let tabs_scroll = viewport.is_short() && viewport.text_scale > 1.0;
    let tabs_if =
        |is_wanted: bool| move |ui: &mut Widget| _ = (is_wanted && !is_own).then(|| tabs(ui));
    canvas.page_with_bar(
        page,
        &map.pack.map_or("short route".into(), |pack| pack.to_string()),
        tabs_if(!tabs_scroll),
        |ui| {
            tabs_if(tabs_scroll)(ui);
            let blurb = map
                .pack
                .map_or(say!("levels-short.blurb"), |pack| library.pack(pack).blurb.clone());
            let tally = progress.tally(map.levels().map(|at| &library.listing(at).key));
            add_summary(ui, blurb, tally, map.pack, viewport.text_scale);
            let mut path =
                Path::new(viewport.page_width(PAGE_WIDTH), viewport.text_scale, Theme::Spectrum);
            let size = Stops::size_on(&path);
            let stops = Stops {
                library: &library,
                progress: &progress,
                gallery: &gallery,
                viewport,
                next,
                size,
            };
            ui.group(column(0.0), |ui| {
                let last = map.levels().last().filter(|_| map.pack.is_none());
                for (title, theme, levels) in
                    map.bands.iter().filter(|(.., levels)| !levels.is_empty())
                {
                    path.theme = *theme;
                    path.add_heading(ui, title.clone());
                    // Rows of about equal length.
                    for row in
                        levels.chunks(levels.len().div_ceil(levels.len().div_ceil(path.columns)))
                    {
                        let passes: Vec<bool> = row.iter().copied().map(is_won).collect();
                        path.add_row(ui, &passes, row.last() == last.as_ref(), |ui| {
                            row.iter().for_each(|&at| {
                                // The first level must not scroll the page's own top away.
                                let is_far = map.levels().next() != Some(at);
                                _ = stops
                                    .add_level(ui, at)
                                    .first_focus(Some(at) == focused)
                                    .scrolled_to_on_opening(is_far)
                            });
                        });
                    }
                }
                if let Some(pack) = map.pack {
                    path.add_row(ui, &[false], true, |ui| stops.add_lamp(ui, pack));
                }
            });
        },
    );
}

fn add_summary(
    ui: &mut Widget,
    blurb: Phrase,
    tally: Tally,
    pack: Option<PackId>,
    text_scale: f32,
) {
    let (earned, all) = (tally.stars, tally.most_stars());
    let line = Node { flex_wrap: FlexWrap::Wrap, padding: UiRect::left(px(8)), ..row(12.0) };
    ui.group(
        Node { row_gap: px(0), justify_content: JustifyContent::SpaceBetween, ..line },
        |ui| {
            ui.text(Style::Muted, blurb).node =
                stretching(300.0 * text_scale, Node { max_width: percent(100), ..default() });
            let stars = ui.group(row(6.0), |ui| {
                ui.icon(Icon::Star, 16.0, palette::GOLD);
                ui.caption(Style::Strong, Phrase::verbatim(format!("{earned} / {all}")));
            });
            stars.role(Role::Label, say!("title-stars", earned = earned, all = all));
            if pack != Some(PackId::Own) {
                let short = Button::new("short route", say!("levels-short"), MapPage::ShortRoute);
                ui.button(short.icon(Icon::Bolt).quiet().chosen(pack.is_none())).node.max_width =
                    percent(100);
            }
        },
    );
}
