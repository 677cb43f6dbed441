//! Levels and progress going out, and asking the platform for what is to come in.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::art::Postcard;
use crate::game::job::Job;
use crate::game::notice::Notice;
use crate::game::phase::Phase;
use crate::game::platform::{Capabilities, Incoming, Request, Waker};
use crate::game::saving::Progress;
use crate::game::ui::Shortcut;
use crate::puzzle::Level;
use crate::puzzle::pack::SharedPack;
use crate::questions::FindFlaw;
use crate::sharing::{
    Flaw, export_level_code, export_level_file, export_pack_code, export_pack_file,
    export_progress_code, export_progress_file, level_file_name, pack_file_name,
};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_observer(transfer)
        .add_observer(look_for_flaws)
        .add_observer(paste_by_key)
        .add_systems(Phase::FollowUp, (confirm_copy, warn_of_flaw).chain());
}

#[derive(Event, Clone)]
pub enum Transfer {
    ShareLevel(Level),
    SaveLevel(Level),
    SharePack(SharedPack),
    SavePack(SharedPack),
    CopyProgress,
    SaveProgress,
    CopyResult(Arc<ResultCard>),
    ShareResult(Arc<ResultCard>),
    SavePicture(Arc<ResultCard>),
    Paste,
    OpenFile,
}

/// Holds a Daily's result in the forms in which it is passed on.
pub struct ResultCard {
    pub text: String,
    pub picture: Postcard,
    pub file_name: String,
}

#[derive(Resource)]
struct CopiedNotice(Phrase);

fn transfer(
    transfer: On<Transfer>,
    mut commands: Commands,
    (progress, platform): (Res<Progress>, Res<Capabilities>),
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
        Transfer::SharePack(pack) => export_pack_code(pack).map(&mut share),
        Transfer::SavePack(pack) => export_pack_file(pack)
            .map(|text| Request::SaveFile { name: pack_file_name(pack), contents: text.into() }),
        Transfer::CopyProgress => {
            export_progress_code(&progress).map(|code| copy(code, say!("transfer-progress-copied")))
        }
        Transfer::CopyResult(card) => Ok(copy(card.text.clone(), say!("daily-result-copied"))),
        Transfer::ShareResult(card) => {
            // The platform copies the text if its sheet fails to open.
            commands.insert_resource(CopiedNotice(say!("daily-result-copied")));
            let (text, name) = (card.text.clone(), card.file_name.clone());
            Ok(Request::Share { text, name, picture: card.picture.png() })
        }
        Transfer::SaveLevel(level) => export_level_file(level)
            .map(|text| Request::SaveFile { name: level_file_name(level), contents: text.into() }),
        Transfer::SaveProgress => export_progress_file(&progress).map(|text| Request::SaveFile {
            name: "lightbox-progress.json".into(),
            contents: text.into(),
        }),
        Transfer::SavePicture(card) => {
            Ok(Request::SaveFile { name: card.file_name.clone(), contents: card.picture.png() })
        }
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

fn confirm_copy(
    mut incoming: MessageReader<Incoming>,
    copied: If<Res<CopiedNotice>>,
    mut notices: MessageWriter<Notice>,
) {
    notices.write_batch(incoming.read().filter_map(|event| match event {
        Incoming::Copied(true) => Some(Notice(copied.0.0.clone())),
        Incoming::Copied(false) => Some(Notice(say!("transfer-not-copied"))),
        _ => None,
    }));
}

/// Holds the solver's look at what was last shared or saved.
#[derive(Resource)]
struct Vetting {
    is_pack: bool,
    search: Job<Option<(usize, Flaw)>>,
}

fn look_for_flaws(transfer: On<Transfer>, mut commands: Commands, waker: Res<Waker>) {
    let (levels, is_pack) = match &*transfer {
        Transfer::ShareLevel(level) | Transfer::SaveLevel(level) => (vec![level.clone()], false),
        Transfer::SharePack(pack) | Transfer::SavePack(pack) => (pack.levels.clone(), true),
        _ => return,
    };
    commands.insert_resource(Vetting { is_pack, search: Job::start(FindFlaw(levels), &waker) });
}

fn warn_of_flaw(mut commands: Commands, vetting: If<Res<Vetting>>) {
    let Some(&found) = vetting.search.result() else { return };
    commands.remove_resource::<Vetting>();
    let Some((number, flaw)) = found else { return };
    commands.write_message(Notice(match (flaw, vetting.is_pack) {
        (Flaw::Unsolvable, false) => say!("transfer-unsolvable"),
        (Flaw::Unsolvable, true) => say!("transfer-unsolvable.in-pack", number = number),
        (Flaw::SolvedFromTheStart, false) => say!("transfer-solved"),
        (Flaw::SolvedFromTheStart, true) => say!("transfer-solved.in-pack", number = number),
    }));
}
