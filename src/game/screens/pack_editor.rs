//! Making a pack of some of "My levels": its title, its levels and their order.

use bevy::prelude::*;

use super::Overlay;
use super::exchange::Exchange;
use super::keyboard::add_field;
use super::navigation::{AddScreen, Go, Overlays};
use crate::game::art::Icon;
use crate::game::language::Language;
use crate::game::notice::{Announcement, Notice};
use crate::game::phase::Phase;
use crate::game::saving::Progress;
use crate::game::ui::{
    Button, Canvas, Field, Handler, Shortcut, Style, Widget, column, row, stretching,
};
use crate::progress::OwnPack;
use crate::puzzle::Level;
use crate::puzzle::pack::MAX_PACK_LEVELS;
use crate::text::level::players_name;
use crate::text::{Phrase, say};

const TITLE_LIMIT: usize = 40;
const OFFERS_A_PAGE: usize = 20;

pub fn plugin(app: &mut App) {
    app.add_overlay(Overlay::PackEditor, describe_pack)
        .add_observer(open_pack)
        .add_observer(edit_pack)
        .add_systems(
            Phase::FollowUp,
            tidy_up.run_if(|overlays: Res<Overlays>| !overlays.contains(&Overlay::PackEditor)),
        );
}

/// Opens the pack with this id, or a new one.
#[derive(Event, Clone)]
pub struct EditPack(pub Option<String>);

#[derive(Resource)]
struct PackEditor {
    id: String,
    /// This many of the levels that could be added are listed.
    offers: usize,
    /// Undo goes back to these, the latest last.
    earlier: Vec<OwnPack>,
    is_typing: bool,
}

/// A level in the pack goes by its place in `OwnPack::drafts`, because a pack may hold it twice.
#[derive(Event, Clone)]
enum PackAction {
    SetTitle(String),
    /// It adds the draft with this id.
    Add(String),
    Remove(usize),
    Swap(usize, usize),
    OfferMore,
    Undo,
}

fn open_pack(
    edit: On<EditPack>,
    mut commands: Commands,
    (mut progress, language): (ResMut<Progress>, Res<Language>),
) {
    let new = OwnPack { title: language.text(&say!("pack-own-new")), drafts: Vec::new() };
    let id = edit.0.clone().unwrap_or_else(|| progress.add_pack(new));
    commands.insert_resource(PackEditor {
        id,
        offers: OFFERS_A_PAGE,
        earlier: Vec::new(),
        is_typing: false,
    });
    commands.trigger(Go::Open(Overlay::PackEditor));
}

/// A new pack that is left as it began goes again, and one that is left without a title gets one.
fn tidy_up(
    mut commands: Commands,
    editor: If<Res<PackEditor>>,
    (mut progress, language): (ResMut<Progress>, Res<Language>),
) {
    commands.remove_resource::<PackEditor>();
    let Some(mut pack) = progress.pack(&editor.id) else { return };
    if pack.title.trim().is_empty() {
        pack.title = language.text(&say!("pack-own-new"));
    }
    let is_untouched = pack.drafts.is_empty() && pack.title == language.text(&say!("pack-own-new"));
    progress.set_pack(&editor.id, (!is_untouched).then_some(pack));
}

/// The limit is in characters. A longer title from a file stays whole, and can only get shorter.
fn title_limit(pack: &OwnPack) -> usize {
    pack.title.chars().count().max(TITLE_LIMIT)
}

/// Gives the levels that have not been deleted, each with its place among the pack's drafts.
fn members<'a>(pack: &OwnPack, progress: &'a Progress) -> Vec<(usize, &'a Level)> {
    let drafts = pack.drafts.iter().enumerate();
    drafts.filter_map(|(place, id)| Some((place, &progress.draft(id)?.level))).collect()
}

fn edit_pack(
    action: On<PackAction>,
    mut commands: Commands,
    (mut editor, mut progress): (ResMut<PackEditor>, ResMut<Progress>),
) {
    let Some(mut pack) = progress.pack(&editor.id) else { return };
    let (before, mut moved_to) = (pack.clone(), None);
    let was_typing =
        std::mem::replace(&mut editor.is_typing, matches!(*action, PackAction::SetTitle(_)));
    match &*action {
        PackAction::SetTitle(title) if title.chars().count() > title_limit(&pack) => {
            commands.write_message(Notice(say!("details-too-long", limit = title_limit(&pack))));
        }
        PackAction::SetTitle(title) => pack.title = title.replace(char::is_control, " "),
        PackAction::Add(_) if members(&pack, &progress).len() >= MAX_PACK_LEVELS => {
            commands.write_message(Notice(say!("pack-own-full", limit = MAX_PACK_LEVELS)));
        }
        PackAction::Add(id) if !pack.drafts.contains(id) => {
            moved_to = Some(pack.drafts.len());
            pack.drafts.push(progress.settle_draft(id));
        }
        &PackAction::Remove(place) if place < pack.drafts.len() => _ = pack.drafts.remove(place),
        &PackAction::Swap(from, to) if from.max(to) < pack.drafts.len() => {
            pack.drafts.swap(from, to);
            moved_to = Some(to);
        }
        // Another window has changed the pack since it was drawn.
        PackAction::Add(_) | PackAction::Remove(_) | PackAction::Swap(..) => {}
        PackAction::OfferMore => editor.offers += OFFERS_A_PAGE,
        PackAction::Undo => {
            return progress.set_pack(&editor.id.clone(), editor.earlier.pop().or(Some(pack)));
        }
    }
    editor.is_typing &= was_typing || pack != before;
    if pack != before && !(was_typing && editor.is_typing) {
        editor.earlier.push(before);
    }
    if let Some(index) =
        members(&pack, &progress).iter().position(|&(place, _)| Some(place) == moved_to)
    {
        commands.write_message(Announcement(say!("pack-own-place", number = index + 1)));
    }
    progress.set_pack(&editor.id, Some(pack));
}

fn describe_pack(mut canvas: Canvas, (editor, progress): (Res<PackEditor>, Res<Progress>)) {
    let viewport = *canvas.viewport;
    canvas.dialog(say!("pack-own-edit"), 580.0, Go::Back, |ui| {
        // Another window may have deleted it.
        let Some(pack) = &progress.pack(&editor.id) else { return };
        let (name, handler) = (say!("pack-own-title"), Handler::from_fn(PackAction::SetTitle));
        let field = Field {
            key: "title",
            name,
            text: &pack.title,
            lines: 1,
            limit: title_limit(pack),
            handler,
        };
        add_field(ui, field, viewport);
        ui.equal_row(2, 8.0, |ui| {
            let undo = Button::new("undo", say!("ui-undo"), PackAction::Undo).icon(Icon::Undo);
            ui.button(undo.shortcut(Shortcut::Undo).enabled(!editor.earlier.is_empty()));
            if let Some(pack) = progress.shared_pack(&editor.id) {
                ui.button(
                    Button::new("share", say!("editor-share"), Exchange::SharePack(pack))
                        .icon(Icon::Share)
                        .primary(),
                );
            }
        });
        let members = members(pack, &progress);
        ui.section(say!("pack-own-size", count = members.len()));
        (0..members.len()).for_each(|index| add_member(ui, pack, &members, index));
        ui.section(say!("pack-own-add"));
        let mut offers: Vec<_> =
            progress.loose_drafts().into_iter().map(|(id, it)| (id, &it.level)).collect();
        offers.retain(|(id, level)| {
            level.board.check_playable().is_ok() && !pack.drafts.iter().any(|it| it == id)
        });
        if offers.is_empty() {
            ui.text(Style::Muted, say!("pack-own-add.none"));
        }
        for (id, level) in offers.iter().take(editor.offers) {
            let label = say!("pack-own-add.level", name = players_name(&level.name));
            ui.button(
                Button::new(format!("add {id}"), label, PackAction::Add(id.into()))
                    .icon(Icon::Plus),
            );
        }
        if offers.len() > editor.offers {
            ui.button(
                Button::new("more", say!("pack-own-add.more"), PackAction::OfferMore).quiet(),
            );
        }
    });
}

fn add_member(ui: &mut Widget, pack: &OwnPack, members: &[(usize, &Level)], index: usize) {
    let (place, level) = members[index];
    let id = &pack.drafts[place];
    // Each row needs keys of its own, even if its level is in the pack twice.
    let repeats = pack.drafts[..place].iter().filter(|other| *other == id).count();
    let row_key = format!("{id}{}", "+".repeat(repeats));
    let name = players_name(&level.name);
    let swap = |key: &str, label: Phrase, other: Option<usize>| {
        let other = other.and_then(|other| members.get(other)).map(|&(other, _)| other);
        let action = PackAction::Swap(place, other.unwrap_or(place));
        Button::new(format!("{key} {row_key}"), label, action).enabled(other.is_some())
    };
    let line = Node { flex_wrap: FlexWrap::Wrap, justify_content: JustifyContent::End, ..row(4.0) };
    let member = ui.group(line, |ui| {
        ui.group(stretching(120.0, column(0.0)), |ui| {
            ui.text(Style::Body, say!("levels-name", number = index + 1, name = &name));
            if level.board.check_playable().is_err() {
                ui.text(Style::Small, say!("pack-own-left-out"));
            }
        });
        ui.group(row(4.0), |ui| {
            ui.button(
                swap("earlier", say!("pack-own-earlier", name = &name), index.checked_sub(1))
                    .icon_only(Icon::Up),
            );
            ui.button(
                swap("later", say!("pack-own-later", name = &name), Some(index + 1))
                    .icon_only(Icon::Down),
            );
            let remove = Button::new(
                format!("remove {row_key}"),
                say!("pack-own-remove", name = &name),
                PackAction::Remove(place),
            );
            ui.button(remove.icon_only(Icon::Minus));
        });
    });
    member.key(format!("member {row_key}"));
}
