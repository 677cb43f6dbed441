//! The messages of one language, with English for those that it lacks.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use super::phrase::Form;
use super::{Argument, Phrase, language, pseudo, say};

/// One folder for each language, named by its BCP 47 tag.
pub(super) static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");
pub(super) const ENGLISH: &str = "en";

type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

pub struct Catalogue {
    language: String,
    /// `None` in English.
    translation: Option<Bundle>,
    english: Bundle,
}

/// For what is always in English: the command line, and the errors of the library.
pub fn english(phrase: impl Into<Phrase>) -> String {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);
    CATALOGUE.text(&phrase.into())
}

impl Catalogue {
    /// `preferred` holds language tags, the most wanted first. `en-XA` is the pseudo-locale.
    pub fn new(preferred: &[String]) -> Self {
        Self::from_folders(&LOCALES, preferred)
    }

    pub fn english() -> Self {
        Self::new(&[])
    }

    pub(super) fn from_folders(locales: &Dir, preferred: &[String]) -> Self {
        let folders = locales.dirs().filter_map(|folder| folder.path().to_str());
        let available: Vec<&str> = folders.chain([pseudo::TAG]).collect();
        let language = language::best(preferred, &available).unwrap_or(ENGLISH);
        let translation = match language {
            ENGLISH => None,
            pseudo::TAG => {
                let mut bundle = load(locales, ENGLISH);
                bundle.set_transform(Some(pseudo::stretched));
                Some(bundle)
            }
            _ => Some(load(locales, language)),
        };
        Self { language: language.into(), translation, english: load(locales, ENGLISH) }
    }

    /// The BCP 47 tag of the language that was chosen.
    #[cfg_attr(
        not(any(test, target_family = "wasm")),
        expect(dead_code, reason = "only a page has to be told")
    )]
    pub fn language(&self) -> String {
        self.language.clone()
    }

    /// A message that is missing or cannot be formatted shows as its id.
    pub fn text(&self, phrase: &Phrase) -> String {
        match &phrase.0 {
            Form::Message { id, arguments } => {
                self.message(id, arguments).unwrap_or_else(|| (*id).into())
            }
            Form::Optional { id, otherwise } => {
                self.message(id, &[]).unwrap_or_else(|| otherwise.clone())
            }
            Form::Verbatim(text) => text.clone(),
            Form::List(items) => self.join(items, &say!("separator-list")),
            Form::Sentences(sentences) => self.join(sentences, &say!("separator-sentences")),
        }
    }

    fn join(&self, parts: &[Phrase], separator: &Phrase) -> String {
        parts.iter().map(|part| self.text(part)).collect::<Vec<_>>().join(&self.text(separator))
    }

    fn message(&self, id: &str, arguments: &[(&'static str, Argument)]) -> Option<String> {
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => FluentValue::from(*number),
            Argument::Text(phrase) => FluentValue::from(self.text(phrase)),
        };
        let arguments: FluentArgs = arguments.iter().map(|(name, it)| (*name, value(it))).collect();
        let in_english = || format(&self.english, id, &arguments);
        match self.translation.as_ref().and_then(|bundle| format(bundle, id, &arguments)) {
            Some(text) if self.language == pseudo::TAG => {
                Some(pseudo::padded(text, &in_english()?, &arguments))
            }
            text => text.or_else(in_english),
        }
    }
}

/// The Fluent sources in a language's folder.
pub(super) fn sources<'a>(locales: &Dir<'a>, language: &str) -> impl Iterator<Item = &'a str> {
    let files = locales.get_dir(language).into_iter().flat_map(Dir::files);
    files
        .filter(|file| file.path().extension().is_some_and(|end| end == "ftl"))
        .filter_map(|file| file.contents_utf8())
        .map(|source| source.trim_start_matches('\u{feff}'))
}

/// Leaves out the entries that do not parse. The tests find those.
fn load(locales: &Dir, language: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
    // Fonts and terminals draw the isolation marks as boxes.
    bundle.set_use_isolating(false);
    _ = bundle.add_builtins();
    for source in sources(locales, language) {
        let resource = FluentResource::try_new(source.into());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}

fn format(bundle: &Bundle, id: &str, arguments: &FluentArgs) -> Option<String> {
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(id)?.value()?,
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}
