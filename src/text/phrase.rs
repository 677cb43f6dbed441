//! Something to say, before it is put into a language.

/// Names a message of the catalogue, such as `say!("cli-par", par = 3)`.
/// An id of the form `message.attribute` reads an attribute.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Phrase::message(
            $id,
            vec![$((stringify!($name), $crate::text::Argument::from($value))),*],
        )
    };
}
pub(crate) use say;

/// A phrase is cheap to build and compare. A [`Catalogue`](super::Catalogue) makes text of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase(pub(super) Form);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Message { id: &'static str, arguments: Vec<(&'static str, Argument)> },
    Optional { id: String, otherwise: String },
    Verbatim(String),
    List(Vec<Phrase>),
    Sentences(Vec<Phrase>),
}

impl Phrase {
    /// Use [`say!`], whose ids and arguments the tests check.
    pub fn message(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self(Form::Message { id, arguments })
    }

    /// Gives the message `id`, or the text `otherwise` if no language has that message.
    pub(super) fn optional(id: String, otherwise: &str) -> Self {
        Self(Form::Optional { id, otherwise: otherwise.into() })
    }

    /// Takes a user's text or a bare number, which is never translated.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self(Form::Verbatim(text.into()))
    }

    /// In English, the items are joined by commas.
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self(Form::List(items.into_iter().collect()))
    }

    /// In English, the sentences are joined by spaces.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self(Form::Sentences(sentences.into_iter().collect()))
    }
}

impl From<&Self> for Phrase {
    fn from(phrase: &Self) -> Self {
        phrase.clone()
    }
}

/// Holds the value of a message's variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Number(i64),
    Text(Phrase),
}

impl<T: Into<Phrase>> From<T> for Argument {
    fn from(phrase: T) -> Self {
        Self::Text(phrase.into())
    }
}

macro_rules! arguments {
    ($($type:ty),+ => $convert:expr) => {
        $(impl From<$type> for Argument {
            fn from(value: $type) -> Self {
                $convert(value)
            }
        })+
    };
}

arguments!(u8, u16, u32, usize, i32 => number);
arguments!(&str, &String, String => text);

fn number(number: impl TryInto<i64>) -> Argument {
    Argument::Number(number.try_into().unwrap_or(i64::MAX))
}

fn text(text: impl Into<String>) -> Argument {
    Argument::Text(Phrase::verbatim(text))
}
