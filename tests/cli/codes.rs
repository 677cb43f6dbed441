//! Encoding and decoding.

use super::*;

#[test]
fn decode_takes_a_code_or_a_link_as_a_chat_leaves_it() {
    let expected = "(\n    version: 1,\n    name: \"Test\",\n    tip: \"a\\u{1b}b\",\n    mirrors: 1,\n    \
        board: r\"\n        .  .  o\n        >  .  .\n    \",\n)\n";
    let code = code_of(&level("mirrors: 1, par: 7, tip: \"a\u{1b}b\",", BEND));
    let (head, tail) = code.split_at(3);
    let link = format!(" http://localhost/play/?a=1#level={head}\r\n{tail}.\n");
    let forms: [&[&str]; 4] = [&[&code], &[head, tail], &[&link], &["-"]];
    for form in forms {
        let Run { status, out, err } = run(&[&["decode"], form].concat(), &link);
        assert_eq!((status, &*out, &*err), (0, expected, ""), "{form:?}");
    }
}

#[test]
fn decode_says_what_is_wrong_with_a_code() {
    let code = code_of(&level("", BEND));
    let cases = [
        (code[..code.len() - 1].into(), "cut off or altered"),
        (code.replacen('-', "-AAAA", 1), "cut off or altered"),
        (code.replacen('1', "4", 1), "from a newer version"),
        ("http://localhost/".into(), "not a Light Box level, code or link"),
    ];
    for (text, expected) in cases {
        let Run { status, out, err } = run(&["decode", &text], "");
        assert!(status == 2 && out.is_empty() && err.contains(expected), "{text}: {err}");
    }
}

#[test]
fn decode_finds_a_link_among_words_without_its_last_dash() {
    let code = code_of(&fs::read_to_string(lumen_10()).unwrap());
    let link = format!("http://localhost/%23level={}", code.trim_end_matches(['-', '_']));
    let Run { status, out, .. } = run(&["decode", "Try", &link, "today"], "");
    assert_eq!((status, code_of(&out)), (0, code));
}

#[test]
fn a_name_of_a_million_characters_comes_back_from_its_code() {
    let mut rng = oorandom::Rand32::new(1);
    let letters = (0..).map(|_| char::from(rng.rand_range(32..127) as u8));
    let name: String = letters.filter(|letter| !"\"\\".contains(*letter)).take(1_000_000).collect();
    let code = code_of(&named(&name));
    assert!(code.len() > 1 << 20);
    let Run { status, out, .. } = run(&["decode", "-"], &code);
    assert!(status == 0 && out.contains(&name) && code_of(&out) == code);
}

#[test]
fn encode_refuses_a_level_whose_escapes_would_outgrow_a_file() {
    let Run { status, out, err } = run(&["encode", "-"], &named(&"\u{1}".repeat(300_000)));
    assert!(
        status == 2 && out.is_empty() && err.contains("the name and tip are too long"),
        "{err}"
    );
}

#[test]
fn a_pack_file_or_folder_comes_back_from_its_code() {
    let link = format!("Try http://localhost/#level={}!", code_of(PACK));
    let without_par = PACK.lines().filter(|line| !line.contains("par:"));
    assert!(link.contains("=LBK1-") && run(&["decode", &link], "").out.lines().eq(without_par));
    for path in ["levels/lumen", "levels/lumen/pack.ron"] {
        let code = run(&["encode", path], "").out;
        let file = run(&["decode", &code], "").out;
        assert!(file.contains("title: \"Lumen\"") && code_of(&file) == code.trim_end(), "{path}");
    }
}

#[test]
fn a_command_for_one_level_says_that_it_was_given_a_pack() {
    for command in ["trace", "solve", "explain"] {
        for path in ["tests/fixtures/pack-v1.ron", "levels/lumen", "levels/lumen/pack.ron"] {
            let Run { status, err, .. } = run(&[command, path], "");
            let expected = format!("error: {path}: this is a pack of levels, not one level\n");
            assert_eq!((status, err), (2, expected));
        }
    }
}

#[test]
fn decode_prints_whatever_level_the_game_opens_and_names_a_code_of_progress() {
    let code = code_of(&named(&"\t".repeat(300_000)));
    let Run { status, out, err } = run(&["decode", "-"], &(" ".repeat(3 << 20) + &code));
    assert!(status == 0 && err.is_empty() && code_of(&out) == code, "{err}");
    let Run { status, out, err } =
        run(&["decode", "-"], include_str!("../fixtures/long-tip-code.txt"));
    assert!(status == 0 && out.len() > 1 << 20 && err.contains("opens only as a code"), "{err}");
    let Run { status, err, .. } =
        run(&["decode", "-"], include_str!("../fixtures/release-2/export.txt"));
    assert!(status == 2 && err.contains("a code of saved progress"), "{err}");
}
