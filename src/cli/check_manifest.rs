//! The part of `lightbox-cli check` that compares a pack's manifest with its folder.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use super::{Failure, input};
use crate::puzzle::pack::{MANIFEST_FILE, slug};
use crate::text::{Phrase, say};

pub struct ManifestCheck {
    pub faults: Vec<Failure>,
    pub warnings: Vec<Phrase>,
}

pub fn judge(file: &Path) -> Result<ManifestCheck, Failure> {
    let manifest = input::read_manifest(file)?;
    let present = level_files_beside(file).map_err(|error| input::system_fault(file, error))?;
    let (mut faults, mut unlisted, mut by_slug) = (Vec::new(), present.clone(), BTreeMap::new());
    for stem in manifest.file_stems() {
        // Names are compared exactly, as the game does, even where the file system ignores case.
        let (name, slug) = (format!("{stem}.ron"), slug(stem));
        if !present.contains(&name) {
            faults.push(say!("cli-check-missing-file", stem = stem, file = &name));
        }
        if let Some(earlier) = by_slug.insert(slug, stem) {
            faults.push(say!(
                "cli-check-repeated-slug",
                slug = slug,
                first = earlier,
                second = stem
            ));
        }
        unlisted.remove(&name);
    }
    let lessons: Vec<String> = manifest.lessons.keys().cloned().collect();
    let lists = [
        ("spoilers", &manifest.spoilers),
        ("highlights", &manifest.highlights),
        ("lessons", &lessons),
    ];
    for (field, slugs) in lists {
        for slug in slugs.iter().filter(|slug| !by_slug.contains_key(slug.as_str())) {
            faults.push(say!("cli-check-unknown-slug", field = field, slug = slug.as_str()));
        }
    }
    Ok(ManifestCheck {
        faults: faults.into_iter().map(|cause| input::fault(file, cause)).collect(),
        warnings: unlisted
            .iter()
            .map(|name| say!("cli-check-unlisted-file", file = name))
            .collect(),
    })
}

fn level_files_beside(manifest: &Path) -> io::Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for entry in manifest.with_file_name(".").read_dir()? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name());
        if input::is_ron(&path) && path.is_file() && name != MANIFEST_FILE {
            names.insert(name.to_string_lossy().into_owned());
        }
    }
    Ok(names)
}
