//! Deleting from "My levels", and undoing that.

use bevy::prelude::*;

use crate::game::art::Icon;
use crate::game::notice::{Announcement, Notice};
use crate::game::saving::Progress;
use crate::game::ui::{Button, Shortcut, Style, Viewport, Widget, palette, row, stretching};
use crate::progress::{DeletedPack, Draft};
use crate::text::level::players_name;
use crate::text::{Phrase, say, shorten};

pub fn plugin(app: &mut App) {
    app.init_resource::<Bin>().add_observer(use_bin);
}

/// Holds what was deleted since the game started, latest last.
#[derive(Resource, Default)]
pub struct Bin(Vec<(String, Deleted)>);

enum Deleted {
    Level(Draft),
    Pack(DeletedPack),
}

#[derive(Event, Clone)]
pub enum ShelfAction {
    Delete(String),
    DeletePack(String),
    UndoDelete,
}

fn use_bin(
    action: On<ShelfAction>,
    mut commands: Commands,
    (mut progress, mut bin, viewport): (ResMut<Progress>, ResMut<Bin>, Res<Viewport>),
) {
    let deleted = match &*action {
        ShelfAction::Delete(id) => {
            progress.delete_draft(id).map(|it| (id.clone(), Deleted::Level(it)))
        }
        ShelfAction::DeletePack(id) => {
            progress.delete_pack(id).map(|it| (id.clone(), Deleted::Pack(it)))
        }
        ShelfAction::UndoDelete => {
            return match bin.0.pop() {
                Some((id, Deleted::Level(draft))) => progress.restore_draft(&id, draft),
                Some((id, Deleted::Pack(pack))) => progress.restore_pack(&id, pack),
                None => {}
            };
        }
    };
    let Some(deleted) = deleted else { return };
    commands.write_message(Announcement(say!("shelf-deleted.spoken")));
    if !has_room_for_words(&viewport) {
        commands.write_message(Notice(describe_deletion(&progress, &deleted)));
    }
    bin.0.push(deleted);
}

fn describe_deletion(progress: &Progress, (id, deleted): &(String, Deleted)) -> Phrase {
    let name = match deleted {
        Deleted::Level(draft) => &draft.level.name,
        Deleted::Pack(deleted) => &deleted.pack.title,
    };
    let packs = progress.packs().iter().filter(|(_, pack)| pack.drafts.contains(id)).count();
    let out_of_packs = (packs > 0).then(|| say!("shelf-deleted.from-packs", count = packs));
    Phrase::sentences(
        [say!("shelf-deleted", name = players_name(&shorten(name, 24)))]
            .into_iter()
            .chain(out_of_packs),
    )
}

/// Large words that did not scroll would leave a small window no room for the list.
fn has_room_for_words(viewport: &Viewport) -> bool {
    !viewport.is_short() || viewport.text_scale == 1.0
}

/// It stands over the list and does not scroll, so it is in sight wherever the deletion was made.
pub fn add_undo(ui: &mut Widget, bin: &Bin, progress: &Progress, viewport: Viewport) {
    let Some(words) = bin.0.last().map(|it| describe_deletion(progress, it)) else { return };
    let undo = Button::new("undo", say!("ui-undo"), ShelfAction::UndoDelete);
    let undo = undo.icon(Icon::Undo).shortcut(Shortcut::Undo);
    if !has_room_for_words(&viewport) {
        ui.button(undo.highlighted(true));
        return;
    }
    let card = ui.card(Node { flex_wrap: FlexWrap::Wrap, ..row(8.0) }, |ui| {
        ui.text(Style::Body, words).node = stretching(140.0 * viewport.text_scale, default());
        ui.button(undo);
    });
    card.border(palette::ACCENT);
}
