//! What is wrong at one place in a level file, a pack file or a manifest, as a sentence.

use super::{Phrase, say};
use crate::puzzle::FileKind::{Level, Manifest, Pack};
use crate::puzzle::pack::PACK_VERSION;
use crate::puzzle::{MAX_STOCK, NEWEST_VERSION, SyntaxFault, Tray};

impl From<SyntaxFault> for Phrase {
    fn from(fault: SyntaxFault) -> Self {
        use SyntaxFault::*;
        let list = |words: &[&str]| Self::list(words.iter().copied().map(Self::verbatim));
        match fault {
            NotText => say!("syntax-not-text"),
            VersionZero => say!("syntax-version-zero"),
            // As text, because Fluent's numbers round beyond 2^53.
            NewerVersion(found) => {
                say!("syntax-newer-version", found = found.to_string(), newest = NEWEST_VERSION)
            }
            NewerPackVersion(found) => {
                say!("syntax-newer-version", found = found.to_string(), newest = PACK_VERSION)
            }
            StockTooLarge => say!("syntax-stock-too-large", most = MAX_STOCK),
            TrayTooLarge => say!("syntax-tray-too-large", most = MAX_STOCK),
            NotForTray(token) => {
                let known: Vec<&str> = Tray::KINDS.iter().map(|kind| kind.token()).collect();
                say!("syntax-not-for-tray", token = token, known = known.join(" "))
            }
            UnknownValue { found, known } => {
                say!("syntax-unknown-value", found = found, known = list(known))
            }
            UnknownField { found, known } => {
                say!("syntax-unknown-field", found = found, known = list(known))
            }
            MissingField(field) => say!("syntax-missing-field", field = field),
            RepeatedField(field) => say!("syntax-repeated-field", field = field),
            Backslash(Level) => say!("syntax-backslash.level"),
            Backslash(Manifest | Pack) => say!("syntax-backslash.manifest"),
            UnclosedString => say!("syntax-unclosed-string"),
            NumberOutOfRange => say!("syntax-number-out-of-range"),
            ExpectedString => say!("syntax-expected-string"),
            ExpectedNumber => say!("syntax-expected-number"),
            ExpectedList => say!("syntax-expected-list"),
            ExpectedBand => say!("syntax-expected-band"),
            ExpectedColon => say!("syntax-expected-colon"),
            ExpectedComma(Level) => say!("syntax-expected-comma.level"),
            ExpectedComma(Manifest | Pack) => say!("syntax-expected-comma.manifest"),
            ExpectedName(Level) => say!("syntax-expected-name.level"),
            ExpectedName(Manifest | Pack) => say!("syntax-expected-name.manifest"),
            ExpectedOpening(Level) => say!("syntax-expected-opening.level"),
            ExpectedOpening(Manifest) => say!("syntax-expected-opening.manifest"),
            ExpectedOpening(Pack) => say!("syntax-expected-opening.pack"),
            EndsEarly(Level) => say!("syntax-ends-early.level"),
            EndsEarly(Manifest) => say!("syntax-ends-early.manifest"),
            EndsEarly(Pack) => say!("syntax-ends-early.pack"),
            TrailingText(Level) => say!("syntax-trailing-text.level"),
            TrailingText(Manifest) => say!("syntax-trailing-text.manifest"),
            TrailingText(Pack) => say!("syntax-trailing-text.pack"),
            Other(text) => Self::verbatim(text),
        }
    }
}
