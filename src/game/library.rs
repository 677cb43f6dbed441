//! The level packs: embedded in the binary, and loaded as Bevy assets.

use std::io;
use std::path::{Path, PathBuf};

use bevy::asset::io::Reader;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::asset::{AssetLoadError, AssetLoader, LoadContext, LoadState};
use bevy::prelude::*;
use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::art::Theme;
use super::state::{Phase, Screen};
use crate::progress::LevelKey;
use crate::puzzle::Level;

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
const PACKS: [&str; 3] = ["lightbox", "lumen", "afterglow"];

pub fn plugin(app: &mut App) {
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    for file in LEVELS.dirs().flat_map(Dir::files) {
        registry.insert_asset(
            PathBuf::new(),
            &Path::new("levels").join(file.path()),
            file.contents(),
        );
    }
    app.init_asset::<LevelAsset>()
        .init_asset::<PackAsset>()
        .register_asset_loader(LevelLoader)
        .register_asset_loader(PackLoader)
        .init_resource::<Library>()
        .add_systems(Startup, load_packs)
        .add_systems(Update, fill_library.in_set(Phase::Input).run_if(in_state(Screen::Loading)));
}

/// Every shipped level, or the reason why it did not load.
#[derive(Resource, Default)]
pub struct Library {
    pub packs: Vec<Pack>,
    /// Why a whole pack is missing.
    pub faults: Vec<String>,
    pub is_loaded: bool,
}

pub struct Pack {
    pub title: String,
    pub blurb: String,
    pub theme: Theme,
    /// The title of each band, and its number of levels.
    pub bands: Vec<(String, usize)>,
    pub levels: Vec<Entry>,
}

pub struct Entry {
    pub key: LevelKey,
    pub level: Result<Level, String>,
}

/// A level's place in the library.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackLevel {
    pub pack: usize,
    pub index: usize,
}

impl Library {
    pub fn entry(&self, at: PackLevel) -> &Entry {
        &self.packs[at.pack].levels[at.index]
    }

    /// Every level, in playing order.
    pub fn entries(&self) -> impl Iterator<Item = (PackLevel, &Entry)> {
        self.packs.iter().enumerate().flat_map(|(pack, Pack { levels, .. })| {
            levels.iter().enumerate().map(move |(index, entry)| (PackLevel { pack, index }, entry))
        })
    }
}

#[derive(Asset, TypePath)]
struct LevelAsset(Level);

#[derive(Asset, TypePath)]
struct PackAsset {
    manifest: Manifest,
    levels: Vec<Handle<LevelAsset>>,
}

#[derive(Deserialize)]
struct Manifest {
    title: String,
    blurb: String,
    theme: Theme,
    bands: Vec<Band>,
}

#[derive(Deserialize)]
struct Band {
    title: String,
    levels: Vec<String>,
}

impl Manifest {
    fn file_stems(&self) -> impl Iterator<Item = &String> {
        self.bands.iter().flat_map(|band| &band.levels)
    }
}

#[derive(TypePath)]
struct LevelLoader;

impl AssetLoader for LevelLoader {
    type Asset = LevelAsset;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        _: &mut LoadContext<'_>,
    ) -> io::Result<LevelAsset> {
        Level::from_file(&read_all(reader).await?).map(LevelAsset).map_err(io::Error::other)
    }
}

#[derive(TypePath)]
struct PackLoader;

impl AssetLoader for PackLoader {
    type Asset = PackAsset;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> io::Result<PackAsset> {
        let manifest: Manifest =
            ron::de::from_bytes(&read_all(reader).await?).map_err(io::Error::other)?;
        let mut levels = Vec::new();
        for stem in manifest.file_stems() {
            let path = context
                .path()
                .resolve_embed_str(&format!("{stem}.ron"))
                .map_err(io::Error::other)?;
            levels.push(context.load(path));
        }
        Ok(PackAsset { manifest, levels })
    }
}

async fn read_all(reader: &mut dyn Reader) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).await?;
    Ok(bytes)
}

#[derive(Resource)]
struct PackHandles([Handle<PackAsset>; PACKS.len()]);

fn load_packs(mut commands: Commands, server: Res<AssetServer>) {
    commands.insert_resource(PackHandles(
        PACKS.map(|id| server.load(format!("embedded://levels/{id}/pack.ron"))),
    ));
}

/// Waits until every file has either loaded or failed.
fn fill_library(
    server: Res<AssetServer>,
    handles: Res<PackHandles>,
    packs: Res<Assets<PackAsset>>,
    levels: Res<Assets<LevelAsset>>,
    mut library: ResMut<Library>,
) {
    let mut loaded = Library { is_loaded: true, ..default() };
    for (id, handle) in PACKS.iter().zip(&handles.0) {
        let PackAsset { manifest, levels: handles } = match outcome(&server, &packs, handle) {
            None => return,
            Some(Ok(pack)) => pack,
            Some(Err(fault)) => {
                loaded.faults.push(format!("{id}/pack.ron: {fault}"));
                continue;
            }
        };
        let entries = manifest.file_stems().zip(handles).map(|(stem, handle)| {
            let level = outcome(&server, &levels, handle)?.map(|asset| asset.0.clone());
            // Without its number, so that levels can be reordered.
            let slug = stem.split_once('-').map_or(stem.as_str(), |(_, slug)| slug);
            let level = level.map_err(|fault| format!("{id}/{stem}.ron: {fault}"));
            Some(Entry { key: LevelKey::in_pack(id, slug), level })
        });
        let Some(levels) = entries.collect() else { return };
        loaded.packs.push(Pack {
            title: manifest.title.clone(),
            blurb: manifest.blurb.clone(),
            theme: manifest.theme,
            bands: manifest
                .bands
                .iter()
                .map(|band| (band.title.clone(), band.levels.len()))
                .collect(),
            levels,
        });
    }
    *library = loaded;
}

/// `None` while the asset is still on its way.
fn outcome<'a, A: Asset>(
    server: &AssetServer,
    assets: &'a Assets<A>,
    handle: &Handle<A>,
) -> Option<Result<&'a A, String>> {
    match server.load_state(handle) {
        LoadState::Failed(error) => Some(Err(match &*error {
            AssetLoadError::AssetLoaderError(inner) => inner.error().to_string().trim().into(),
            other => other.to_string(),
        })),
        _ => assets.get(handle).map(Ok),
    }
}
