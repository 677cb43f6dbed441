//! The messages of one language, with English for those that it lacks.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource};

use super::language::{self, ENGLISH};
use super::phrase::Form;
use super::{Argument, Phrase, pseudo, say};

type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

pub struct Catalogue {
    language: &'static str,
    /// It is `None` in English.
    translation: Option<Bundle>,
    english: Bundle,
}

/// Words what is always in English: the command line, and the errors of the library.
pub fn english(phrase: impl Into<Phrase>) -> String {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);
    CATALOGUE.text(&phrase.into())
}

impl Catalogue {
    /// `source` holds the messages of the language. English and the pseudo-locale need none.
    pub fn new(language: &'static str, source: &str) -> Self {
        let english = || load(ENGLISH, &language::english_source());
        let translation = match language {
            ENGLISH => None,
            pseudo::TAG => {
                let mut bundle = english();
                bundle.set_transform(Some(pseudo::stretched));
                Some(bundle)
            }
            _ => Some(load(language, source)),
        };
        Self { language, translation, english: english() }
    }

    pub fn english() -> Self {
        Self::new(ENGLISH, "")
    }

    /// Says whether `new` needs a source for this language.
    pub fn is_translated(language: &str) -> bool {
        ![ENGLISH, pseudo::TAG].contains(&language)
    }

    /// Leaves out the English behind the language, so that a message that fails shows as its id.
    #[cfg(test)]
    pub fn alone(language: &'static str) -> Self {
        let translation = Some(load(language, &language::source(language)));
        Self { language, translation, english: load(ENGLISH, "") }
    }

    /// Gives the language's BCP 47 tag.
    pub fn language(&self) -> &'static str {
        self.language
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
        let arguments = self.variables(arguments);
        let in_english = || format(&self.english, id, &arguments);
        match self.translation.as_ref().and_then(|bundle| format(bundle, id, &arguments)) {
            Some(text) if self.language == pseudo::TAG => {
                Some(pseudo::padded(text, &in_english()?, &arguments))
            }
            text => text.or_else(in_english),
        }
    }

    /// A message that is an argument brings its attributes along, such as `$piece-gender`, so that
    /// a translation can make its words agree.
    fn variables(&self, arguments: &[(&'static str, Argument)]) -> FluentArgs<'static> {
        let mut variables = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Argument::Number(number) => variables.set(*name, *number),
                Argument::Text(phrase) => {
                    variables.set(*name, self.text(phrase));
                    for (attribute, text) in self.attributes(phrase).unwrap_or_default() {
                        variables.set(format!("{name}-{attribute}"), text);
                    }
                }
            }
        }
        variables
    }

    fn attributes(&self, phrase: &Phrase) -> Option<Vec<(&str, String)>> {
        let (id, arguments) = match &phrase.0 {
            Form::Message { id, arguments } => (*id, &arguments[..]),
            Form::Optional { id, .. } => (id.as_str(), &[][..]),
            _ => return None,
        };
        let names = self.translation.as_ref()?.get_message(id)?.attributes().map(|it| it.id());
        let text = |name| Some((name, self.message(&format!("{id}.{name}"), arguments)?));
        Some(names.filter_map(text).collect())
    }
}

/// Leaves out the entries that do not parse. The tests find those.
fn load(language: &str, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
    // Fonts and terminals draw the isolation marks as boxes.
    bundle.set_use_isolating(false);
    _ = bundle.add_builtins();
    // Each of the files that make up the source may begin with a byte order mark.
    let resource = FluentResource::try_new(source.replace('\u{feff}', ""));
    bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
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
