//! Levels, packs and progress that come in, and the platform's notices.

use bevy::prelude::*;

use super::Screen;
use super::broken::Fault;
use super::map::OpenPack;
use super::my_levels::{Browse, OfferReplacement};
use super::requests::{Begin, PlayDaily};
use crate::game::notice::Notice;
use crate::game::phase::Phase;
use crate::game::platform::Incoming;
use crate::game::saving::{ChangedElsewhere, Progress, Saving};
use crate::progress::Opened;
use crate::session::Mode;
use crate::sharing::{Import, MAX_NAME_LENGTH, MAX_TIP_LENGTH, Shared};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_systems(Phase::FollowUp, receive);
}

fn receive(
    mut commands: Commands,
    (mut incoming, mut waiting): (MessageReader<Incoming>, Local<Vec<Incoming>>),
    (mut progress, saving, screen): (ResMut<Progress>, Res<Saving>, Res<State<Screen>>),
) {
    waiting.extend(incoming.read().cloned());
    // Until then there are no levels to show a link among, and no language to say a notice in.
    if *screen == Screen::Loading {
        return;
    }
    for event in waiting.drain(..) {
        let import = match event {
            Incoming::Text(text) => Import::open(text.as_bytes()),
            Incoming::File(bytes) => Import::open(&bytes),
            other => {
                show(&mut commands, other);
                continue;
            }
        };
        let notices = match import {
            Ok(Import::Level(level)) => keep(&mut commands, &mut progress, Shared::Level(level)),
            Ok(Import::Pack(pack)) => keep(&mut commands, &mut progress, Shared::Pack(pack)),
            Ok(Import::Progress(opened)) => {
                vec![merge(&mut commands, &mut progress, &saving, &opened)]
            }
            Ok(Import::Daily(link)) => {
                commands.trigger(PlayDaily(link));
                Vec::new()
            }
            Err(error) => vec![say!("transfer-cannot-open", cause = error)],
        };
        for notice in notices {
            commands.write_message(Notice(notice));
        }
    }
}

/// What is named on the command line is its maker's work in progress, so it is not kept.
fn show(commands: &mut Commands, event: Incoming) {
    match event {
        Incoming::Watched { name, contents } => {
            let bytes = contents.map_err(Phrase::verbatim);
            match bytes.and_then(|bytes| Shared::from_file(&bytes).map_err(Phrase::from)) {
                Ok(Shared::Level(level)) => commands.trigger(Begin { mode: Mode::File, level }),
                Ok(Shared::Pack(pack)) => commands.trigger(OpenPack::Unsaved(pack)),
                Err(cause) => {
                    Fault::in_file(say!("broken-file", file = name, cause = cause)).show(commands)
                }
            }
        }
        Incoming::Folder(Ok(pack)) => commands.trigger(OpenPack::Unsaved(pack)),
        Incoming::Folder(Err(cause)) => Fault::in_folder(cause).show(commands),
        Incoming::Notice(text) => _ = commands.write_message(Notice(text)),
        _ => {}
    }
}

/// Opens it, and keeps it in My levels if there is room. Gives what the player must be told.
fn keep(commands: &mut Commands, progress: &mut Progress, mut shared: Shared) -> Vec<Phrase> {
    let is_cut = shared.cut_words();
    let id = match &shared {
        Shared::Level(level) => progress.receive_level(level),
        Shared::Pack(pack) => progress.receive_pack(pack),
    };
    let cut = is_cut.then(|| say!("transfer-cut", name = MAX_NAME_LENGTH, tip = MAX_TIP_LENGTH));
    let unkept = id.is_none().then(|| say!("transfer-no-room"));
    match shared {
        Shared::Level(level) => {
            commands.trigger(Browse::Received(
                id.and_then(|id| progress.draft(&id)).is_none_or(|it| it.is_received),
            ));
            commands.trigger(Begin { mode: Mode::Shared, level });
        }
        Shared::Pack(pack) => {
            commands.trigger(id.clone().map_or(OpenPack::Unsaved(pack), OpenPack::Saved));
            commands.trigger(Browse::Received(
                id.as_ref().is_none_or(|id| progress.is_received_pack(id)),
            ));
            if let Some((older, newer)) = id.and_then(|id| Some((progress.other_version(&id)?, id)))
            {
                commands.trigger(OfferReplacement { older, newer });
            }
        }
    }
    cut.into_iter().chain(unkept).collect()
}

fn merge(
    commands: &mut Commands,
    progress: &mut Progress,
    saving: &Saving,
    opened: &Opened,
) -> Phrase {
    let mut merged = progress.clone();
    merged.import(&opened.record);
    if !saving.has_room_for(&merged) {
        return say!("transfer-imported.no-room");
    }
    **progress = merged;
    commands.write_message(ChangedElsewhere);
    if opened.is_damaged { say!("transfer-imported.partly") } else { say!("transfer-imported") }
}
