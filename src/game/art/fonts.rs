//! The fonts: Inter from the start, and a large one behind it once some text needs that.

use bevy::prelude::*;
use bevy::text::{EditableText, FontCx};
use parley::fontique::{Blob, FontInfoOverride, Script};

use crate::game::phase::Phase;
use crate::game::platform::{Incoming, Request};
use crate::text::language;

/// Chinese, Japanese and Korean begin here.
const FIRST_LARGE_FONT_CHARACTER: char = '\u{2e80}';
/// The large font stands in for these. Punctuation counts as the script of the letters around it.
const SCRIPTS: [&[u8; 4]; 9] =
    [b"Hani", b"Hira", b"Kana", b"Bopo", b"Hang", b"Latn", b"Grek", b"Cyrl", b"Zyyy"];

pub static INTER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf"));

/// It holds the font for Chinese, Japanese and Korean, once that has arrived.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct LargeFont(pub Option<Blob<u8>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<LargeFont>()
        .add_systems(Startup, add_small_fonts)
        .add_systems(Phase::Finish, (ask_for_large_font, add_large_font));
}

/// Inter is under the default id, so that no text has to name it.
fn add_small_fonts(mut assets: ResMut<Assets<Font>>, mut fonts: ResMut<FontCx>) -> Result {
    let names = include_bytes!(concat!(env!("OUT_DIR"), "/names.ttf"));
    add_fallback(&mut fonts, "Names of languages", names.to_vec().into());

    Ok(assets.insert(AssetId::default(), Font::from_bytes(INTER.to_vec()))?)
}

fn add_fallback(fonts: &mut FontCx, family: &str, bytes: Blob<u8>) {
    let name = FontInfoOverride { family_name: Some(family), ..default() };
    let families = fonts.collection.register_fonts(bytes, Some(name));
    for script in SCRIPTS.map(|tag| Script::from_bytes(*tag)) {
        fonts.collection.append_fallbacks(script, families.iter().map(|(id, _)| *id));
    }
}

pub fn is_in_large_font(letter: char) -> bool {
    (FIRST_LARGE_FONT_CHARACTER..='\u{ffef}').contains(&letter)
}

fn needs_large_font(letter: char) -> bool {
    is_in_large_font(letter) && !language::all().any(|(_, name)| name.contains(letter))
}

fn ask_for_large_font(
    (texts, fields): (Query<&Text, Changed<Text>>, Query<&EditableText>),
    mut has_asked: Local<bool>,
    mut requests: MessageWriter<Request>,
) {
    let mut all = texts
        .iter()
        .map(|text| text.as_str())
        .chain(fields.iter().map(|field| field.editor.raw_text()));
    if !*has_asked && all.any(|text| text.contains(needs_large_font)) {
        *has_asked = true;
        requests.write(Request::LargeFont);
    }
}

fn add_large_font(
    mut incoming: MessageReader<Incoming>,
    (mut fonts, mut large): (ResMut<FontCx>, ResMut<LargeFont>),
    mut texts: Query<&mut TextFont>,
) {
    for event in incoming.read() {
        if let Incoming::LargeFont(bytes) = event {
            add_fallback(&mut fonts, "Large", bytes.clone());
            large.0 = Some(bytes.clone());
            texts.iter_mut().for_each(|mut font| font.set_changed());
        }
    }
}
