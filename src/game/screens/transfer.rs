//! Levels and progress coming in and going out.

use bevy::prelude::*;

use super::broken::Fault;
use super::map::OpenPack;
use super::session::{Begin, Origin};
use crate::game::art::Postcard;
use crate::game::language::Language;
use crate::game::notice::Notice;
use crate::game::phase::Phase;
use crate::game::platform::{Capabilities, Incoming, Request};
use crate::game::saving::Progress;
use crate::game::ui::Shortcut;
use crate::puzzle::Level;
use crate::puzzle::pack::Bundle;
use crate::sharing::{
    Import, Shared, export_level_code, export_level_file, export_pack_code, export_pack_file,
    export_progress_code, export_progress_file, level_file_name, pack_file_name,
};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_observer(transfer)
        .add_observer(paste_by_key)
        .add_systems(Update, receive.in_set(Phase::FollowUp));
}

#[derive(Event, Clone)]
pub enum Transfer {
    ShareLevel(Level),
    SaveLevel(Level),
    SharePack(Bundle),
    SavePack(Bundle),
    CopyProgress,
    SaveProgress,
    /// With what to say once the platform has confirmed it.
    CopyText {
        text: Phrase,
        notice: Phrase,
    },
    SavePostcard(Postcard),
    Paste,
    OpenFile,
}

#[derive(Resource)]
struct CopiedNotice(Phrase);

fn transfer(
    transfer: On<Transfer>,
    mut commands: Commands,
    (progress, platform, language): (Res<Progress>, Res<Capabilities>, Res<Language>),
) {
    let mut copy = |text, notice| {
        commands.insert_resource(CopiedNotice(notice));
        Request::Copy(text)
    };
    let mut share = |code| match &platform.page_url {
        Some(page) => copy(format!("{page}#level={code}"), say!("transfer-link-copied")),
        None => copy(code, say!("transfer-code-copied")),
    };
    let request = match &*transfer {
        Transfer::ShareLevel(level) => export_level_code(level).map(&mut share),
        Transfer::SharePack(bundle) => export_pack_code(bundle).map(&mut share),
        Transfer::SavePack(bundle) => export_pack_file(bundle)
            .map(|text| Request::SaveFile { name: pack_file_name(bundle), contents: text.into() }),
        Transfer::CopyProgress => {
            export_progress_code(&progress).map(|code| copy(code, say!("transfer-progress-copied")))
        }
        Transfer::CopyText { text, notice } => Ok(copy(language.text(text), notice.clone())),
        Transfer::SaveLevel(level) => export_level_file(level)
            .map(|text| Request::SaveFile { name: level_file_name(level), contents: text.into() }),
        Transfer::SaveProgress => export_progress_file(&progress).map(|text| Request::SaveFile {
            name: "lightbox-progress.json".into(),
            contents: text.into(),
        }),
        Transfer::SavePostcard(postcard) => Ok(Request::SaveFile {
            name: format!("lightbox-daily-{}.png", postcard.date),
            contents: postcard.png().expect("a postcard's size and pixels agree"),
        }),
        Transfer::Paste => Ok(Request::Paste),
        Transfer::OpenFile => Ok(Request::OpenFile),
    };
    match request {
        Ok(request) => commands.write_message(request),
        Err(error) => commands.write_message(Notice(say!("transfer-cannot-export", cause = error))),
    };
}

fn paste_by_key(shortcut: On<Shortcut>, mut commands: Commands) {
    if *shortcut == Shortcut::Paste {
        commands.trigger(Transfer::Paste);
    }
}

fn receive(
    mut commands: Commands,
    mut incoming: MessageReader<Incoming>,
    (mut progress, copied): (ResMut<Progress>, Option<Res<CopiedNotice>>),
) {
    for event in incoming.read() {
        match event {
            Incoming::Text(text) => import(&mut commands, &mut progress, text.as_bytes()),
            Incoming::File(bytes) => import(&mut commands, &mut progress, bytes),
            Incoming::Watched { name, contents } => {
                let bytes = contents.as_ref().map_err(Phrase::verbatim);
                match bytes.and_then(|bytes| Shared::from_file(bytes).map_err(Phrase::from)) {
                    Ok(Shared::Level(level)) => {
                        commands.trigger(Begin { origin: Origin::File, level })
                    }
                    Ok(Shared::Pack(bundle)) => commands.trigger(OpenPack::Unsaved(bundle)),
                    Err(cause) => Fault::in_file(say!("broken-file", file = name, cause = cause))
                        .show(&mut commands),
                }
            }
            Incoming::Folder(Ok(bundle)) => commands.trigger(OpenPack::Unsaved(bundle.clone())),
            Incoming::Folder(Err(cause)) => Fault::in_folder(cause.clone()).show(&mut commands),
            Incoming::Copied(is_copied) => {
                let done = copied.as_ref().filter(|_| *is_copied).map(|notice| notice.0.clone());
                commands.write_message(Notice(done.unwrap_or(say!("transfer-not-copied"))));
            }
            Incoming::Notice(text) => _ = commands.write_message(Notice(text.clone())),
            _ => {}
        }
    }
}

fn import(commands: &mut Commands, progress: &mut Progress, bytes: &[u8]) {
    let notice = match Import::open(bytes) {
        Ok(Import::Level(level)) => {
            progress.keep_level(&level);
            return commands.trigger(Begin { origin: Origin::Shared, level });
        }
        Ok(Import::Pack(bundle)) => {
            return commands.trigger(OpenPack::Saved(progress.keep_bundle(&bundle)));
        }
        Ok(Import::Progress(record)) => {
            progress.import(*record);
            say!("transfer-imported")
        }
        Err(error) => say!("transfer-cannot-open", cause = error),
    };
    commands.write_message(Notice(notice));
}
