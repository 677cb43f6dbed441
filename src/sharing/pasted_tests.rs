//! Codes as chats, mail and web pages hand them over.

use super::*;
use crate::puzzle::testing::{level, shipped};
use crate::text::english;

fn open(text: &str) -> Result<Import, String> {
    Import::open(text.as_bytes()).map_err(english)
}

/// The first level whose code is as `wanted`, and that code.
fn level_with(wanted: impl Fn(&str) -> bool) -> (Import, String) {
    let levels = (0..).map(|n| Level { name: format!("Number {n}"), ..level("> . o", 1) });
    let mut coded = levels.map(|level| (encode_level(&level), level));
    let (code, level) = coded.find(|(code, _)| wanted(code)).unwrap();
    (Import::Level(level), code)
}

fn wrapped(text: &str, width: usize, line_end: &str) -> String {
    let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
    lines.collect::<Vec<_>>().join(line_end)
}

fn percent_encoded(text: &str) -> String {
    let escape = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    text.bytes().map(escape).collect()
}

fn forms(code: &str) -> Vec<String> {
    let link = format!("https://example.org/play/#level={code}");
    let redirect = |link: &str| format!("https://example.org/?u={}&h=AT0", percent_encoded(link));
    let (cut, bare) = (&code[..code.len() / 2], link.trim_end_matches(['-', '_']));
    vec![
        format!("Try this: {code} and tell me (100% fair)"),
        format!("Try{code}please"),
        format!("(tip: start on the left) {link}"),
        format!("{{\"text\": \"{link}\"}}"),
        format!("{link}&fbclid=IwAR0-x_y"),
        link.replace('#', "%23"),
        link.replace('_', "\\_").replace('-', "\\-"),
        bare.into(),
        format!("{bare} is the one"),
        format!("{bare}&fbclid=IwAR0"),
        format!("_{code}_"),
        format!("[{cut}…]({link})"),
        format!("<{link}|{cut}…>"),
        format!("{cut}\nSorry, again:\n{code}"),
        format!("{cut}{code}"),
        format!("LBP1-abcd LB1-abcd LB4-abcd {code} #level=LB1-abcd"),
        format!("On Monday, Al wrote:\r\n> > {}\r\n", wrapped(&link, 20, "\r\n> > ")),
        wrapped(&link.replace('=', "=3D"), 11, "=\r\n"),
        wrapped(&link, 20, "=20\n"),
        wrapped(&link, 7, "="),
        redirect(bare),
        redirect(&redirect(&link)),
        wrapped(&redirect(&link), 7, "\n"),
        redirect(&link.replace("--", "—")),
        format!("?u=https-3A__example.org_-23level-3D{}&d=Dw", {
            code.replace('-', "-2D").replace('_', "-5F")
        }),
        format!("<a href=\"{}&amp;a=1\">", link.replace('-', "&#45;").replace('_', "&#x5F;")),
        link.replace('_', "&amp;lowbar;").replace("--", "&ndash;"),
        wrapped(&link, 20, "<br />&gt;&nbsp;"),
        wrapped(&link, 20, "<wbr>&shy;"),
        wrapped(&link, 20, "\u{2010}\n"),
        link.replace("--", "—"),
        link.replace("--", "–"),
        link.replace("---", "—").replace("--", "–"),
        link.replace('-', "\u{2011}"),
    ]
}

#[test]
fn a_code_is_found_in_whatever_is_pasted() {
    let lumen_10 = Level { par: None, ..shipped("lumen").swap_remove(9) };
    let record =
        Record::from_json(include_bytes!("../../tests/fixtures/progress-v1.json")).unwrap().record;
    let record = Record::from_json(record.to_json().as_bytes()).unwrap().record;
    let pack = SharedPack {
        id: None,
        title: "Two".into(),
        levels: vec![lumen_10.clone(), level("> o", 0)],
    };
    for (import, code) in [
        (Import::Pack(pack.clone()), export_pack_code(&pack).unwrap()),
        (Import::Level(lumen_10.clone()), encode_level(&lumen_10)),
        (progress(&record), encode_progress(&record)),
        level_with(|code| code.contains("--") && code.contains('_')),
        level_with(|code| code.contains("---")),
        level_with(|code| code.ends_with("-_")),
    ] {
        for text in forms(&code) {
            assert_eq!(open(&text).as_ref(), Ok(&import), "{text}");
        }
    }
}

#[test]
fn only_a_last_dash_or_underscore_may_be_missing() {
    let (_, code) = level_with(|code| code.ends_with('_'));
    let damaged = Err(english(CodeError::Damaged));
    for end in 4..code.trim_end_matches(['-', '_']).len() {
        for after in ["", " ✓ thanks a lot", "&fbclid=IwAR0"] {
            assert_eq!(open(&format!("Try #level={}{after}", &code[..end])), damaged, "{end}");
        }
    }
    for (at, right) in code.char_indices().skip(4) {
        for wrong in ['A', 'z', '7', '-', '_'].into_iter().filter(|&wrong| wrong != right) {
            assert_eq!(open(&format!("{}{wrong}{}", &code[..at], &code[at + 1..])), damaged);
        }
    }
}

#[test]
fn of_two_links_the_last_opens_and_of_two_codes_the_first() {
    let (first, a) = level_with(|_| true);
    let (last, b) = level_with(|code| code != a);
    assert_eq!(open(&format!("page/#level={a} page/#level={b}")), Ok(last));
    assert_eq!(open(&format!("{a} {b}")), Ok(first));
}

#[test]
fn of_a_level_link_and_a_pack_link_the_last_opens() {
    let (one, a) = level_with(|_| true);
    let pack = SharedPack { id: None, title: "One".into(), levels: vec![level("> o", 0)] };
    let b = export_pack_code(&pack).unwrap();
    assert_eq!(open(&format!("page/#level={a} page/#level={b}")), Ok(Import::Pack(pack)));
    assert_eq!(open(&format!("page/#level={b} page/#level={a}")), Ok(one));
}

#[test]
fn a_faulty_file_is_not_taken_for_the_code_in_it() {
    let (import, code) = level_with(|_| true);
    let faulty = "(name: \"\", board: r\"> q\")";
    for (text, expected) in [
        (format!("Pack(title: \"{code}\", levels: [])"), "the pack has no levels"),
        (format!("// After {code}\n{faulty}"), "unknown token `q`"),
        (format!("{faulty}\n// page/#level={code}"), "unknown token `q`"),
        (format!("(\u{a0}tip:\u{a0}\"{code}\", bord: r\"> o\")"), "unknown field `bord`"),
        (format!("(name: \"\",\ntip: \"page/#level={code}"), "no closing quote"),
        (format!("{{\"version\":1,\"progress\":{{\"lessons\":[\"{code}\""), "progress is damaged"),
    ] {
        let message = open(&text).unwrap_err();
        assert!(message.contains(expected), "{text}: {message}");
    }
    assert_eq!(open(&format!("{faulty}\nOr play it: page/#level={code}")), Ok(import));
}

/// A search that was quadratic would not end.
#[test]
fn the_largest_junk_is_refused() {
    let bomb = PROGRESS.pack(&vec![0; MAX_SAVE_BYTES]);
    for unit in ["LB1-", "LB1-%25&<=—LBP1-", "LB9-", "LBK1-", &bomb[..bomb.len() - 8]] {
        let junk = unit.repeat(MAX_SAVE_BYTES / unit.len());
        assert!(matches!(Import::open(junk.as_bytes()), Err(ImportError::Code(_))));
    }
}
