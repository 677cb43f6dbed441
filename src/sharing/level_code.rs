//! A whole level as a short code.
//!
//! The payload is width, height and stock, each cell's wire number, a `0xFE` and a wire number for
//! each piece of the tray, the name with its maker and, after a `0xFF`, the tip.

use super::code::{CodeError, Format};
use crate::puzzle::{
    Board, Level, MAX_FILE_BYTES, MAX_SIDE, MAX_STOCK, NEWEST_VERSION, Piece, Pos, Supply, Tray,
};

const LEVEL: Format =
    Format { prefix: "LB", version: NEWEST_VERSION as u32, limit: MAX_FILE_BYTES };
/// Neither is ever a part of UTF-8 text.
const BEFORE_TRAY_PIECE: u8 = 0xFE;
const BEFORE_TIP: u8 = 0xFF;

/// The par is left out: whoever opens the code works it out again.
pub fn encode_level(level: &Level) -> String {
    Format { version: level.version().into(), ..LEVEL }.pack(&level_payload(level))
}

/// Takes any text that holds a code or a link.
pub fn decode_level(text: &str) -> Result<Level, CodeError> {
    level_from_payload(&LEVEL.unpack(text)?)
}

pub(super) fn level_payload(level: &Level) -> Vec<u8> {
    let board = &level.board;
    let mut payload = vec![board.width(), board.height(), level.stock];
    payload.extend(board.cells().map(|(_, piece)| piece.wire()));
    payload.extend(level.tray.pieces().flat_map(|piece| [BEFORE_TRAY_PIECE, piece.wire()]));
    payload.extend(level.name_and_maker().bytes());
    if let Some(tip) = &level.tip {
        payload.push(BEFORE_TIP);
        payload.extend(tip.bytes());
    }
    payload
}

pub(super) fn level_from_payload(payload: &[u8]) -> Result<Level, CodeError> {
    let (&[width, height, stock], rest) = payload.split_first_chunk().ok_or(CodeError::Damaged)?;
    if width.max(height) > MAX_SIDE || stock > MAX_STOCK {
        return Err(CodeError::TooLarge);
    }
    let (cells, mut words) = rest
        .split_at_checked(usize::from(width) * usize::from(height))
        .ok_or(CodeError::Damaged)?;
    let mut board = Board::new(width, height);
    let places = (0..height).flat_map(|y| (0..width).map(move |x| Pos::new(x, y)));
    for (at, &byte) in places.zip(cells) {
        board.set(at, Piece::from_wire(byte).ok_or(CodeError::UnknownPiece)?);
    }
    board.check_playable()?;
    let mut tray = Tray::default();
    while let [BEFORE_TRAY_PIECE, wire, rest @ ..] = words {
        if Supply::new(stock, tray).total() == u32::from(MAX_STOCK) {
            return Err(CodeError::TooLarge);
        }
        let piece = Piece::from_wire(*wire);
        tray = piece.and_then(|piece| tray.with(piece)).ok_or(CodeError::UnknownPiece)?;
        words = rest;
    }
    let mut words = words
        .splitn(2, |&byte| byte == BEFORE_TIP)
        .map(|text| String::from_utf8_lossy(text).into_owned());
    let (name, tip) = (words.next().unwrap_or_default(), words.next());
    Ok(Level { tip, stock, tray, ..Level::new(&name, board) }.with_maker_apart())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{
        ONE_SIDED_MIRROR, level, pick, random_board, random_level_of_version_2, seeded, with_tray,
    };
    use crate::text::english;

    fn sample() -> Level {
        level("> . / #\n. + o .", 2)
    }

    #[test]
    fn every_level_survives_encoding_and_decoding() {
        for mut rng in seeded(300) {
            let (width, height) = (rng.rand_range(2..65) as u8, rng.rand_range(2..20) as u8);
            let level = Level {
                name: pick(&mut rng, &["", "Été ÿ", "<b>\"x\"</b>\n", "光"]).into(),
                maker: pick(&mut rng, &["", "Ada"]).into(),
                tip: pick(&mut rng, &[None, Some(""), Some("A tip.")]).map(Into::into),
                stock: rng.rand_range(0..100) as u8,
                tray: Tray::default(),
                par: None,
                board: random_board(&mut rng, width, height),
            };
            assert_eq!(decode_level(&encode_level(&level)), Ok(level));
            let level = random_level_of_version_2(&mut rng);
            assert_eq!(decode_level(&encode_level(&level)), Ok(level));
        }
    }

    #[test]
    fn a_light_box_level_takes_at_most_120_characters() {
        let levels = crate::puzzle::testing::shipped("lightbox").into_iter();
        let longest = levels.map(|level| encode_level(&Level { tip: None, ..level }).len()).max();
        assert!(longest.unwrap() <= 120);
    }

    #[test]
    fn what_a_chat_adds_makes_no_difference() {
        let code = encode_level(&sample());
        let (head, tail) = code.split_at(9);
        for text in [
            format!("  {code}.\r\n"),
            format!("{head}\n {tail}"),
            format!("“{head}\u{200b}{tail}”"),
            format!("<http://localhost/LB9-/#level={head} {tail}>."),
            format!("http://localhost/my%20games/#level=%20{head}%E2%80%8B%0A{tail}.%20"),
        ] {
            assert_eq!(decode_level(&text), Ok(sample()), "{text}");
        }
    }

    #[test]
    fn a_cut_or_altered_code_is_never_taken_for_a_level() {
        let code = encode_level(&sample());
        for index in 4..code.len() {
            assert_eq!(decode_level(&code[..index]), Err(CodeError::Damaged));
            let other = if &code[index..=index] == "A" { "B" } else { "A" };
            let altered = format!("{}{other}{}", &code[..index], &code[index + 1..]);
            assert_eq!(decode_level(&altered), Err(CodeError::Damaged));
        }
    }

    #[test]
    fn other_faults_name_their_cause() {
        assert_eq!(decode_level("hello"), Err(CodeError::NotACode));
        let version_0 = encode_level(&sample()).replacen('1', "0", 1);
        assert_eq!(decode_level(&version_0), Err(CodeError::Damaged));
        assert_eq!(decode_level("LB4-abcdef"), Err(CodeError::Newer));
        for payload in [
            vec![65, 1, 0],
            vec![1, 1, 100],
            vec![2, 1, 99, 22, 14, 0xFE, 3],
            vec![1; MAX_FILE_BYTES + 1],
        ] {
            assert_eq!(decode_level(&LEVEL.pack(&payload)), Err(CodeError::TooLarge));
        }
        assert!(matches!(decode_level(&LEVEL.pack(&[0, 5, 0])), Err(CodeError::Unplayable(_))));
    }

    #[test]
    fn a_code_has_the_lowest_version_that_holds_its_pieces() {
        let mut level = sample();
        assert!(encode_level(&level).starts_with("LB1-"));
        level.board.set(Pos::new(1, 0), ONE_SIDED_MIRROR);
        assert!(encode_level(&level).starts_with("LB2-"));
        assert!(encode_level(&with_tray("> . o", 0, "+")).starts_with("LB2-"));
        let tinted = with_tray("> [tb/] o", 0, "tr/");
        assert!(encode_level(&tinted).starts_with("LB3-"));
        assert_eq!(decode_level(&encode_level(&tinted)), Ok(tinted));
    }

    #[test]
    fn an_intact_code_with_an_unknown_piece_was_made_with_a_newer_version() {
        let fault = english(decode_level(&LEVEL.pack(&[3, 1, 0, 22, 199, 14])).unwrap_err());
        assert!(fault.contains("made with a newer version"), "{fault}");
    }

    #[test]
    fn a_version_2_code_with_every_new_piece_opens_whole() {
        let level = Level::from_file(include_bytes!("../../tests/fixtures/level-v2.ron")).unwrap();
        assert_eq!(decode_level(include_str!("../../tests/fixtures/level-code-v2.txt")), Ok(level));
    }

    #[test]
    fn a_version_3_code_with_every_new_piece_opens_whole() {
        let level =
            Level::from_file(include_bytes!("../../tests/fixtures/level-code-v3.ron")).unwrap();
        assert_eq!(decode_level(include_str!("../../tests/fixtures/level-code-v3.txt")), Ok(level));
    }

    #[test]
    fn a_version_1_code_with_every_piece_opens_whole() {
        let level =
            Level::from_file(include_bytes!("../../tests/fixtures/level-code-v1.ron")).unwrap();
        assert_eq!(decode_level(include_str!("../../tests/fixtures/level-code-v1.txt")), Ok(level));
    }
}
