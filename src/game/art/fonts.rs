//! The fonts: Inter from the start, and a large one behind it once some text needs that.

use bevy::prelude::*;
use bevy::text::{EditableText, FontCx};
use parley::fontique::Script;

use crate::game::phase::Phase;
use crate::game::platform::{Incoming, Request};

/// Chinese, Japanese and Korean begin here.
const FIRST_LARGE_FONT_CHARACTER: char = '\u{2e80}';
/// Where the large font stands in. Punctuation counts as the script of the letters around it.
const SCRIPTS: [&[u8; 4]; 9] =
    [b"Hani", b"Hira", b"Kana", b"Bopo", b"Hang", b"Latn", b"Grek", b"Cyrl", b"Zyyy"];

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, add_inter)
        .add_systems(Update, (ask_for_large_font, add_large_font).in_set(Phase::Finish));
}

/// Under the default id, so that no text has to name it.
fn add_inter(mut fonts: ResMut<Assets<Font>>) -> Result {
    let inter = include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf"));
    Ok(fonts.insert(AssetId::default(), Font::from_bytes(inter.to_vec()))?)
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
    if !*has_asked
        && all.any(|text| text.contains(|c| (FIRST_LARGE_FONT_CHARACTER..='\u{ffef}').contains(&c)))
    {
        *has_asked = true;
        requests.write(Request::LargeFont);
    }
}

fn add_large_font(
    mut incoming: MessageReader<Incoming>,
    mut fonts: ResMut<FontCx>,
    mut texts: Query<&mut TextFont>,
) {
    for event in incoming.read() {
        if let Incoming::LargeFont(bytes) = event {
            let families = fonts.collection.register_fonts(bytes.clone().into(), None);
            for script in SCRIPTS.map(|tag| Script::from_bytes(*tag)) {
                fonts.collection.append_fallbacks(script, families.iter().map(|(id, _)| *id));
            }
            texts.iter_mut().for_each(|mut font| font.set_changed());
        }
    }
}
