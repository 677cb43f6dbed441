//! The packs of levels as a resource. The folders of `levels/` are embedded, and loaded as assets.

use std::io;
use std::path::{Path, PathBuf};

use bevy::asset::io::Reader;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::asset::{AssetLoader, LoadContext, LoadState};
use bevy::prelude::*;
use include_dir::{Dir, include_dir};

use crate::game::phase::Phase;
use crate::progress::LevelKey;
use crate::puzzle::Level;
use crate::puzzle::pack::{MANIFEST_FILE, Manifest, slug};
use crate::session::{Listing, Pack, Packs};
use crate::text::{self, Phrase, say};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Library {
    #[deref]
    packs: Packs,
    pub is_loaded: bool,
}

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
        .add_systems(Phase::Input, fill_library.run_if(|library: Res<Library>| !library.is_loaded));
}

/// A fault in a file is part of the asset, so that it can be told in the player's language.
#[derive(Asset, TypePath)]
struct LevelAsset(Result<Level, Phrase>);

#[derive(Asset, TypePath)]
struct PackAsset {
    manifest: Result<Manifest, Phrase>,
    levels: Vec<Handle<LevelAsset>>,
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
        Ok(LevelAsset(Level::from_file(&read_all(reader).await?).map_err(Phrase::from)))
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
        let manifest = Manifest::from_file(&read_all(reader).await?).map_err(Phrase::from);
        let mut levels = Vec::new();
        for stem in manifest.iter().flat_map(Manifest::file_stems) {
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

/// Each has the name of its folder, which is its id in saved progress.
#[derive(Resource)]
struct PackHandles(Vec<(String, Handle<PackAsset>)>);

fn load_packs(mut commands: Commands, server: Res<AssetServer>) {
    let ids = LEVELS.dirs().map(|folder| folder.path().display().to_string());
    let load =
        |id: String| (id.clone(), server.load(format!("embedded://levels/{id}/{MANIFEST_FILE}")));
    commands.insert_resource(PackHandles(ids.map(load).collect()));
}

/// Waits until every file has either loaded or failed.
fn fill_library(
    mut commands: Commands,
    (server, handles): (Res<AssetServer>, Res<PackHandles>),
    (packs, levels): (Res<Assets<PackAsset>>, Res<Assets<LevelAsset>>),
    mut library: ResMut<Library>,
) {
    let (mut found, mut faults) = (Vec::new(), Vec::new());
    for (id, handle) in &handles.0 {
        let Some(asset) = outcome(&server, &packs, handle) else { return };
        let (manifest, handles) =
            match asset.and_then(|asset| Ok((asset.manifest.clone()?, &asset.levels))) {
                Ok(parts) => parts,
                Err(cause) => {
                    faults.push(say!(
                        "broken-file",
                        file = format!("{id}/{MANIFEST_FILE}"),
                        cause = cause
                    ));
                    continue;
                }
            };
        let entries = manifest.file_stems().zip(handles).map(|(stem, handle)| {
            Some(list_level(
                id,
                &manifest,
                stem,
                outcome(&server, &levels, handle)?.and_then(|asset| asset.0.clone()),
            ))
        });
        let Some(levels) = entries.collect() else { return };
        let pack = Pack {
            id: id.clone(),
            title: text::level::pack_title(id, &manifest),
            blurb: text::level::pack_blurb(id, &manifest),
            theme: manifest.theme,
            difficulty: manifest.difficulty,
            gift: manifest.gift,
            is_secret: manifest.secret,
            bands: manifest
                .bands
                .iter()
                .map(|band| (text::level::band_title(id, band), band.levels.len()))
                .collect(),
            levels,
        };
        found.push(((manifest.order, id), pack));
    }
    commands.remove_resource::<PackHandles>();
    found.sort_by_key(|&(order, _)| order);
    let shipped = found.into_iter().map(|(_, pack)| pack).collect();
    *library = Library { packs: Packs { shipped, own: None, faults }, is_loaded: true };
}

fn list_level(
    pack: &str,
    manifest: &Manifest,
    stem: &str,
    level: Result<Level, Phrase>,
) -> Listing {
    let slug = slug(stem);
    Listing {
        key: LevelKey::in_pack(pack, slug),
        name: level
            .as_ref()
            .map_or(say!("levels-broken"), |level| text::level::name(pack, slug, level)),
        tip: level.as_ref().ok().and_then(|level| text::level::tip(pack, slug, level)),
        is_spoiler: manifest.spoilers.iter().any(|other| other == slug),
        is_highlight: manifest.highlights.iter().any(|other| other == slug),
        teaches: manifest.lessons.get(slug).copied(),
        level: level.map_err(|cause| {
            say!("broken-file", file = format!("{pack}/{stem}.ron"), cause = cause)
        }),
    }
}

/// Gives `None` while the asset is still on its way.
fn outcome<'a, A: Asset>(
    server: &AssetServer,
    assets: &'a Assets<A>,
    handle: &Handle<A>,
) -> Option<Result<&'a A, Phrase>> {
    match server.load_state(handle) {
        LoadState::Failed(error) => Some(Err(Phrase::verbatim(error.to_string()))),
        _ => assets.get(handle).map(Ok),
    }
}
