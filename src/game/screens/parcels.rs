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
use crate::sharing::{
    Parcel, export_level_code, export_level_file, export_progress_code, export_progress_file,
    level_file_name,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (send_parcels, receive_parcels).in_set(Phase::Act));
}

/// What to say once the platform has confirmed the last copy.
#[derive(Resource)]
struct CopiedNotice(&'static str);

pub fn copy(commands: &mut Commands, text: String, notice: &'static str) {
    commands.write_message(Request::Copy(text));
    commands.insert_resource(CopiedNotice(notice));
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
        let save = |commands: &mut Commands, name: String, text: String| {
            commands.write_message(Request::SaveFile { name, text });
        };
        let outcome = match (action, level) {
            (Action::Share, Some(level)) => export_level_code(level).map(|code| {
                let (text, notice) = match &traits.page_url {
                    Some(page) => {
                        (format!("{page}#level={code}"), "Link copied. It opens this level.")
                    }
                    None => (code, "Code copied. It opens under My levels, Paste."),
                };
                copy(&mut commands, text, notice)
            }),
            (Action::CopyProgress, _) => export_progress_code(&progress).map(|code| {
                copy(&mut commands, code, "Progress copied. Import it on your other device.")
            }),
            (Action::SaveLevelFile, Some(level)) => export_level_file(level)
                .map(|text| save(&mut commands, level_file_name(level), text)),
            (Action::SaveProgressFile, _) => export_progress_file(&progress)
                .map(|text| save(&mut commands, "lightbox-progress.json".into(), text)),
            (Action::Paste, _) => Ok(_ = commands.write_message(Request::Paste)),
            (Action::OpenFile, _) => Ok(_ = commands.write_message(Request::OpenFile)),
            _ => continue,
        };
        if let Err(error) = outcome {
            commands.write_message(Notice(format!("That cannot be exported: {error}.")));
        }
    }
}

fn receive_parcels(
    mut commands: Commands,
    mut incoming: MessageReader<Incoming>,
    (screen, mut progress): (Res<State<Screen>>, ResMut<Progress>),
    copied: Option<Res<CopiedNotice>>,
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
            Incoming::Copied(is_copied) => {
                let done = copied.as_ref().filter(|_| *is_copied).map(|notice| notice.0);
                let refused = "The clipboard cannot be reached, so nothing was copied.";
                commands.write_message(Notice(done.unwrap_or(refused).into()));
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
