//! The map of a pack, or of the short route: a beam that travels from level to level as they are won.

mod gallery;
mod path;
mod stops;

use accesskit::Role;
use bevy::prelude::*;

use super::Screen;
use super::navigation::{AddScreen, Go};
use super::session::{Begin, Origin};
use crate::game::art::Icon;
use crate::game::board::Surroundings;
use crate::game::library::{Library, OWN_PACK, Pack, PackLevel};
use crate::game::phase::Phase;
use crate::game::platform::Waker;
use crate::game::saving::{Preferences, Progress};
use crate::game::ui::{Button, Canvas, Page, Style, Widget, column, palette, row, stretching};
use crate::progress::Tally;
use crate::puzzle::pack::{Bundle, Theme};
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
        .add_observer(show_route)
        .add_observer(open_own_pack)
        .add_systems(OnEnter(Screen::Title), leave_own_pack)
        .add_systems(
            Update,
            prepare_map.in_set(Phase::Stage).run_if(in_state(Screen::LevelSelect)),
        );
}

/// Until the player has chosen, the screen opens on the next unsolved level.
#[derive(Resource, Default)]
struct Selection {
    pack: Option<usize>,
    last_played: Option<PackLevel>,
}

/// A pack or, without one, the short route.
#[derive(Event, Clone)]
pub struct ShowRoute(pub Option<usize>);

/// Shows the map of a player's pack.
#[derive(Event, Clone)]
pub enum OpenPack {
    /// By its id in My levels.
    Saved(String),
    /// From the command line. Its maker is still at work on it, so it is not kept.
    Unsaved(Bundle),
}

/// What the map holds.
struct Route {
    pack: Option<usize>,
    /// Each with its title and its theme.
    bands: Vec<(Phrase, Theme, Vec<PackLevel>)>,
}

impl Route {
    fn chosen(
        library: &Library,
        progress: &Progress,
        preferences: &Preferences,
        selection: &Selection,
    ) -> Self {
        let next = library.next_unsolved(progress, false).unwrap_or_default();
        let shown = selection.pack.unwrap_or(next.pack);
        if (preferences.is_on_short_route || library.packs.is_empty()) && shown != OWN_PACK {
            let band = |(index, pack): (usize, &Pack)| {
                let highlights =
                    library.levels_of(index).filter(|&at| library.entry(at).is_highlight);
                (pack.title.clone(), pack.theme, highlights.collect())
            };
            return Self {
                pack: None,
                bands: library.packs.iter().enumerate().map(band).collect(),
            };
        }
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

fn remember_level(begin: On<Begin>, mut selection: ResMut<Selection>) {
    if let Origin::Pack(at) = begin.origin {
        *selection = Selection { pack: Some(at.pack), last_played: Some(at) };
    }
}

fn show_route(
    show: On<ShowRoute>,
    mut commands: Commands,
    (mut selection, mut preferences): (ResMut<Selection>, ResMut<Preferences>),
    screen: Res<State<Screen>>,
) {
    (selection.pack, preferences.is_on_short_route) = (show.0, show.0.is_none());
    if *screen != Screen::LevelSelect {
        commands.trigger(Go::To(Screen::LevelSelect));
    }
}

fn open_own_pack(
    open: On<OpenPack>,
    mut commands: Commands,
    (mut library, mut selection, progress): (ResMut<Library>, ResMut<Selection>, Res<Progress>),
) {
    let bundle = match &*open {
        OpenPack::Saved(id) => progress.bundle(id),
        OpenPack::Unsaved(bundle) => Some(bundle.clone()),
    };
    let Some(bundle) = bundle else { return };
    library.own = Some(Pack::from_bundle(bundle));
    *selection = Selection { pack: Some(OWN_PACK), last_played: None };
    commands.trigger(Go::To(Screen::LevelSelect));
}

fn leave_own_pack(mut selection: ResMut<Selection>) {
    selection.pack.take_if(|&mut pack| pack == OWN_PACK);
}

fn prepare_map(
    (library, progress, preferences): (Res<Library>, Res<Progress>, Res<Preferences>),
    (selection, waker): (Res<Selection>, Res<Waker>),
    (mut gallery, mut surroundings): (ResMut<Gallery>, ResMut<Surroundings>),
) {
    let route = Route::chosen(&library, &progress, &preferences, &selection);
    let theme = route.pack.map_or(Theme::Spectrum, |pack| library.pack(pack).theme);
    surroundings.set_if_neq(Surroundings(theme));
    for entry in route.levels().map(|at| library.entry(at)) {
        if let (Ok(level), Some(_)) = (&entry.level, progress.best(&entry.key)) {
            gallery.request(level, &waker);
        }
    }
}

fn describe_map(
    mut canvas: Canvas,
    (library, progress, preferences): (Res<Library>, Res<Progress>, Res<Preferences>),
    (selection, gallery): (Res<Selection>, Res<Gallery>),
) {
    let (route, viewport) =
        (Route::chosen(&library, &progress, &preferences, &selection), *canvas.viewport);
    let is_won = |at: PackLevel| progress.best(&library.entry(at).key).is_some();
    let next = route.levels().find(|&at| !is_won(at));
    let focused = selection.last_played.filter(|&at| route.levels().any(|it| it == at)).or(next);
    let is_own = route.pack == Some(OWN_PACK);
    let tabs = |ui: &mut Widget| {
        ui.equal_row(
            if viewport.content_width() < 600.0 * viewport.text_scale { 4 } else { 8 },
            2.0,
            |ui| {
                for (index, pack) in library.packs.iter().enumerate() {
                    let tab = Button::new(
                        format!("pack {index}"),
                        pack.title.clone(),
                        ShowRoute(Some(index)),
                    );
                    ui.button(tab.quiet().chosen(route.pack == Some(index)));
                }
            },
        );
    };
    let page = Page {
        title: if is_own { library.pack(OWN_PACK).title.clone() } else { say!("levels-title") },
        width: PAGE_WIDTH,
        back: Button::back(Go::To(if is_own { Screen::MyLevels } else { Screen::Title })),
    };
    // Large tabs that did not scroll would leave a small window no room for the map.
    let tabs_scroll = viewport.is_short() && viewport.text_scale > 1.0;
    let tabs_if =
        |is_wanted: bool| move |ui: &mut Widget| _ = (is_wanted && !is_own).then(|| tabs(ui));
    canvas.page_with_tabs(page, route.pack.unwrap_or(usize::MAX), tabs_if(!tabs_scroll), |ui| {
        tabs_if(tabs_scroll)(ui);
        let blurb =
            route.pack.map_or(say!("levels-short.blurb"), |pack| library.pack(pack).blurb.clone());
        let tally = progress.tally(route.levels().map(|at| &library.entry(at).key));
        add_summary(ui, blurb, tally, route.pack, viewport.text_scale);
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
            let last = route.levels().last().filter(|_| route.pack.is_none());
            for (title, theme, levels) in
                route.bands.iter().filter(|(.., levels)| !levels.is_empty())
            {
                path.theme = *theme;
                path.add_heading(ui, title.clone());
                // Rows of about equal length.
                for row in levels.chunks(levels.len().div_ceil(levels.len().div_ceil(path.columns)))
                {
                    let passes: Vec<bool> = row.iter().copied().map(is_won).collect();
                    path.add_row(ui, &passes, row.last() == last.as_ref(), |ui| {
                        row.iter().for_each(|&at| {
                            _ = stops.add_level(ui, at).first_focus(Some(at) == focused)
                        });
                    });
                }
            }
            if let Some(pack) = route.pack {
                path.add_row(ui, &[false], true, |ui| stops.add_lamp(ui, pack));
            }
        });
    });
}

fn add_summary(ui: &mut Widget, blurb: Phrase, tally: Tally, pack: Option<usize>, text_scale: f32) {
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
            if pack != Some(OWN_PACK) {
                let short = Button::new("short route", say!("levels-short"), ShowRoute(None));
                ui.button(short.icon(Icon::Bolt).quiet().chosen(pack.is_none())).node.max_width =
                    percent(100);
            }
        },
    );
}
