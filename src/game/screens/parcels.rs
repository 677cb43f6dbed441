//! Levels and progress coming in and going out.

use bevy::prelude::*;

use super::broken::Fault;
use super::editor::Editor;
use super::play::{Begin, Origin, Play};
use crate::game::action::Action;
use crate::game::notice::Notice;
use crate::game::platform::{Incoming, Request, Traits};
use crate::game::saving::Progress;
use crate::game::state::{Phase, Screen};
use crate::puzzle::Level;
use crate::sharing::{Parcel, encode_level, encode_progress, level_file_name};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (send_parcels, receive_parcels).in_set(Phase::Act));
}

/// Puts text on the clipboard, and says so.
pub fn copy(commands: &mut Commands, text: String, notice: &str) {
    commands.write_message(Request::Copy(text));
    commands.write_message(Notice(notice.into()));
}

fn send_parcels(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    (progress, traits): (Res<Progress>, Res<Traits>),
    (play, editor): (Option<Res<Play>>, Option<Res<Editor>>),
) {
    let level = play
        .as_ref()
        .map(|play| play.attempt.level())
        .or(editor.as_ref().map(|editor| editor.draft.level()));
    for action in actions.read() {
        let request = match (action, level) {
            (Action::Share, Some(level)) => {
                let code = encode_level(level);
                match &traits.page_url {
                    Some(page) => copy(
                        &mut commands,
                        format!("{page}#level={code}"),
                        "Link copied. It opens this level.",
                    ),
                    None => {
                        copy(&mut commands, code, "Code copied. It opens under My levels, Paste.")
                    }
                }
                continue;
            }
            (Action::CopyProgress, _) => {
                copy(
                    &mut commands,
                    encode_progress(&progress),
                    "Progress copied. Import it on your other device.",
                );
                continue;
            }
            (Action::SaveLevelFile, Some(level)) => {
                Request::SaveFile { name: level_file_name(level), text: level.to_file() }
            }
            (Action::SaveProgressFile, _) => Request::SaveFile {
                name: "lightbox-progress.json".into(),
                text: progress.to_json(),
            },
            (Action::Paste, _) => Request::Paste,
            (Action::OpenFile, _) => Request::OpenFile,
            _ => continue,
        };
        commands.write_message(request);
    }
}

fn receive_parcels(
    mut commands: Commands,
    mut incoming: MessageReader<Incoming>,
    (screen, mut progress): (Res<State<Screen>>, ResMut<Progress>),
) {
    for event in incoming.read() {
        match event {
            // There, pasted text is typed.
            Incoming::Text(_) if *screen == Screen::TextEntry => {}
            Incoming::Text(text) => unpack(&mut commands, &mut progress, text.as_bytes()),
            Incoming::File(bytes) => unpack(&mut commands, &mut progress, bytes),
            Incoming::Watched { name, contents } => {
                match contents
                    .clone()
                    .and_then(|bytes| Level::from_file(&bytes).map_err(|error| error.to_string()))
                {
                    Ok(level) => commands.trigger(Begin { origin: Origin::File, level }),
                    Err(cause) => Fault::in_file(format!("{name}: {cause}")).show(&mut commands),
                }
            }
            Incoming::Notice(text) => _ = commands.write_message(Notice(text.clone())),
            _ => {}
        }
    }
}

fn unpack(commands: &mut Commands, progress: &mut Progress, bytes: &[u8]) {
    let notice = match Parcel::open(bytes) {
        Ok(Parcel::Level(level)) => {
            progress.keep_level(&level);
            return commands.trigger(Begin { origin: Origin::MyLevels, level });
        }
        Ok(Parcel::Progress(record)) => {
            progress.import(*record);
            "Progress imported.".into()
        }
        Err(error) => format!("That cannot be opened: {error}."),
    };
    commands.write_message(Notice(notice));
}
