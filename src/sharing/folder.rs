//! Reads a pack's folder: its manifest, and the level files that it lists.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::puzzle::pack::{MANIFEST_FILE, Manifest, PackError, SharedPack};
use crate::puzzle::{FileError, Level, LevelError, MAX_FILE_BYTES, beginning};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FolderError {
    pub file: PathBuf,
    pub cause: FolderFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FolderFault {
    Missing,
    NotAFile,
    /// These are the system's own words.
    Unreadable(String),
    Manifest(FileError),
    /// The manifest lists this path, where it should give a name.
    Outside(String),
    Pack(PackError),
    Level(LevelError),
    /// With this file, the level files together pass the limit of one.
    TooLarge,
}

impl From<io::Error> for FolderFault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

/// The levels come in the manifest's order, and within the limits of a pack file.
pub fn read_pack_folder(folder: &Path) -> Result<SharedPack, FolderError> {
    let in_manifest = |cause| FolderError { file: folder.join(MANIFEST_FILE), cause };
    let manifest = read_manifest(folder).map_err(in_manifest)?;
    let (mut levels, mut room) = (Vec::new(), MAX_FILE_BYTES);
    for stem in manifest.file_stems() {
        let file = folder.join(format!("{stem}.ron"));
        levels.push(read_level(&file, &mut room).map_err(|cause| FolderError { file, cause })?);
    }
    Ok(SharedPack { id: None, title: manifest.title, levels })
}

fn read_manifest(folder: &Path) -> Result<Manifest, FolderFault> {
    let bytes = read(&folder.join(MANIFEST_FILE))?;
    let manifest = Manifest::from_file(&bytes).map_err(FolderFault::Manifest)?;
    SharedPack::check_count(manifest.file_stems().count()).map_err(FolderFault::Pack)?;
    // A colon starts a path on another drive in Windows.
    if let Some(path) = manifest.file_stems().find(|stem| stem.contains(['/', '\\', ':'])) {
        return Err(FolderFault::Outside(beginning(path, 64).into()));
    }
    Ok(manifest)
}

fn read_level(file: &Path, room: &mut usize) -> Result<Level, FolderFault> {
    let bytes = read(file)?;
    *room = room.checked_sub(bytes.len()).ok_or(FolderFault::TooLarge)?;
    Level::from_file(&bytes).map_err(FolderFault::Level)
}

/// Reads just past the limit, and opens no pipe or device, which may never answer.
fn read(file: &Path) -> Result<Vec<u8>, FolderFault> {
    if !file.metadata()?.is_file() {
        return Err(FolderFault::NotAFile);
    }
    let mut bytes = Vec::new();
    File::open(file)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::puzzle::testing::{level, shipped};
    use crate::text::english;

    #[test]
    fn a_shipped_pack_is_read_in_playing_order() {
        let pack = read_pack_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/lumen").as_ref());
        assert_eq!(
            pack,
            Ok(SharedPack { id: None, title: "Lumen".into(), levels: shipped("lumen") })
        );
    }

    #[test]
    fn each_fault_names_its_file() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
        let fault = || english(read_pack_folder(folder.path()).unwrap_err());
        assert!(fault().ends_with("pack.ron: there is no such file"), "{}", fault());
        let good = level("> o", 0).to_file();
        write("good.ron", &good);
        write("long.ron", &(good + &" ".repeat(MAX_FILE_BYTES / 2)));
        write("dark.ron", &level("> .", 0).to_file());
        fs::create_dir(folder.path().join("inner.ron")).unwrap();
        let cases: [(&[&str], &str); 7] = [
            (&[], "pack.ron: the pack has no levels"),
            (&["gone"; 101], "pack.ron: the pack has more than 100 levels"),
            (&["good", "../good"], "pack.ron: it lists `../good`, which is a path"),
            (&["good", "gone"], "gone.ron: there is no such file"),
            (&["good", "dark"], "dark.ron: the board has no target"),
            (&["inner"], "inner.ron: this is a folder, pipe or device"),
            (&["long", "long"], "long.ron: with this file, the pack's levels take more than 1 MiB"),
        ];
        for (stems, expected) in cases {
            let bands = format!("[(title: \"\", levels: {stems:?})]");
            write(
                "pack.ron",
                &format!("(title: \"\", blurb: \"\", theme: Classic, bands: {bands})"),
            );
            assert!(fault().contains(expected), "{}", fault());
        }
    }
}
