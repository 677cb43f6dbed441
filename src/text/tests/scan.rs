//! Finds the messages in the Fluent files, and the uses of them in the source.

use std::collections::{BTreeMap, BTreeSet};

use walkdir::WalkDir;

use crate::text::language;

/// The source text of each message and attribute of a language, by its id.
pub fn messages(tag: &str) -> BTreeMap<String, String> {
    let mut entries: Vec<(String, String)> = Vec::new();
    let mut message = "";
    let source = language::source(tag);
    for line in source.lines() {
        match line.split_once('=').map(|(id, text)| (id.trim(), text)) {
            _ if line.starts_with('#') || line.trim().is_empty() => {}
            Some((id, text)) if !line.starts_with(' ') => {
                message = id;
                entries.push((id.into(), text.into()));
            }
            Some((id, text)) if id.starts_with('.') => {
                entries.push((format!("{message}{id}"), text.into()))
            }
            _ => entries.last_mut().unwrap().1 += line,
        }
    }
    let mut messages = BTreeMap::new();
    for (id, text) in entries {
        assert!(messages.insert(id.clone(), text).is_none(), "{tag} has {id} twice");
    }
    // A term belongs to its language, and a message may have attributes only.
    messages.retain(|id, text| !id.starts_with('-') && !text.trim().is_empty());
    messages
}

/// The ids that a message's source text refers to.
pub fn references(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.trim()))
}

/// The variables of a message, with those of the messages that it refers to.
pub fn variables<'a>(messages: &'a BTreeMap<String, String>, id: &str) -> BTreeSet<&'a str> {
    let Some(text) = messages.get(id) else { return BTreeSet::new() };
    let is_after_name = |letter: char| !letter.is_alphanumeric() && !"-_".contains(letter);
    let own = text.split('$').skip(1).filter_map(|rest| rest.split(is_after_name).next());
    own.chain(references(text).flat_map(|other| variables(messages, other))).collect()
}

/// One use of the macro.
pub struct Call {
    pub file: String,
    pub id: String,
    pub arguments: BTreeSet<String>,
}

pub fn calls() -> Vec<Call> {
    let mut calls = Vec::new();
    for entry in WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")) {
        let path = entry.unwrap().into_path();
        if path.extension().is_none_or(|end| end != "rs") {
            continue;
        }
        let source = std::fs::read_to_string(&path).unwrap();
        let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
        // In two parts, so that this line is not found.
        for (at, opening) in code.match_indices(concat!("say", "!(")) {
            let rest = code[at + opening.len()..].trim_start();
            let (id, rest) = rest.strip_prefix('"').unwrap().split_once('"').unwrap();
            let outer = outside_brackets(rest);
            let names = outer.split(',').filter_map(|argument| argument.split_once('='));
            let arguments = names.map(|(name, _)| name.trim().into()).collect();
            calls.push(Call { file: path.display().to_string(), id: id.into(), arguments });
        }
    }
    calls
}

/// The ids that the web page names, each in double quotes.
pub fn page_ids() -> Vec<String> {
    let files = WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/platforms/web")).into_iter();
    let text: String =
        files.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok()).collect();
    text.split('"').filter(|quoted| quoted.starts_with("page-")).map(Into::into).collect()
}

/// The code up to the bracket that ends a call, without its strings and inner brackets.
fn outside_brackets(code: &str) -> String {
    let (mut outer, mut depth, mut is_in_string) = (String::new(), 0, false);
    let mut letters = code.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => _ = letters.next(),
            '"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => outer.push(letter),
            _ => {}
        }
    }
    outer
}
