//! The rows of the table against the rules.

use super::*;
use Heading::{Down, Left, Right, Up};
use Hue::{Blue, Green, Red, White};

fn leaving(token: &str, heading: Heading, hue: Hue) -> Vec<(Heading, Hue)> {
    Piece::from_token(token).unwrap().leaving(heading, hue).collect()
}

#[test]
fn mirrors_make_the_eight_reflections() {
    let slash = [(Right, Up), (Up, Right), (Left, Down), (Down, Left)];
    let backslash = [(Right, Down), (Down, Right), (Left, Up), (Up, Left)];
    for (bar, table) in [("/", slash), ("\\", backslash)] {
        for (entering, reflected) in table {
            for token in [bar.to_string(), format!("[{bar}]")] {
                assert_eq!(leaving(&token, entering, Red), [(reflected, Red)]);
            }
            for token in [format!("h{bar}"), format!("[h{bar}]")] {
                assert_eq!(leaving(&token, entering, Red), [(reflected, Red), (entering, Red)]);
            }
        }
    }
}

#[test]
fn a_one_sided_mirror_reflects_on_its_face_and_stops_light_on_its_back() {
    for (bar, reflections) in [
        ("/#", [(Right, Up), (Down, Left)]),
        (r"\#", [(Right, Down), (Up, Left)]),
        ("#/", [(Left, Down), (Up, Right)]),
        (r"#\", [(Left, Up), (Down, Right)]),
    ] {
        for heading in Heading::ALL {
            let reflected = reflections.iter().filter(|&&(entering, _)| entering == heading);
            let expected: Vec<_> = reflected.map(|&(_, way)| (way, Red)).collect();
            assert_eq!(leaving(bar, heading, Red), expected);
            assert_eq!(leaving(&format!("[{bar}]"), heading, Red), expected);
        }
    }
}

#[test]
fn prisms_split_at_right_angles() {
    for (entering, left, right) in
        [(Up, Left, Right), (Right, Up, Down), (Down, Right, Left), (Left, Down, Up)]
    {
        assert_eq!(leaving("+", entering, Blue), [(left, Blue), (right, Blue)]);
        assert_eq!(leaving("*", entering, White), [(left, Red), (entering, Green), (right, Blue)]);
        assert_eq!(leaving("*", entering, Blue), [(entering, Blue)]);
    }
}

#[test]
fn filters_tint_white_and_stop_other_colours() {
    assert_eq!(leaving("fg", Up, White), [(Up, Green)]);
    assert_eq!(leaving("fg", Up, Green), [(Up, Green)]);
    assert_eq!(leaving("fg", Up, Red), []);
}

#[test]
fn a_tinted_mirror_reflects_its_own_colour_and_splits_white() {
    for (letter, own) in ["r", "g", "b"].into_iter().zip(Hue::PRIMARIES) {
        for (bar, reflected) in [("/", Up), ("\\", Down)] {
            for token in [format!("t{letter}{bar}"), format!("[t{letter}{bar}]")] {
                let beams =
                    Hue::PRIMARIES.map(|it| (if it == own { reflected } else { Right }, it));
                let mut of_white = leaving(&token, Right, White);
                of_white.sort_by_key(|&(_, hue)| hue);
                assert_eq!(of_white, beams);
                beams.into_iter().for_each(|it| assert_eq!(leaving(&token, Right, it.1), [it]));
            }
        }
    }
}

#[test]
fn a_colour_wheel_turns_each_colour_into_the_next_and_leaves_white() {
    for (entering, changed) in [(Red, Green), (Green, Blue), (Blue, Red), (White, White)] {
        assert_eq!(leaving("c", Left, entering), [(Left, changed)]);
    }
}

#[test]
fn walls_lasers_and_sensors_stop_light() {
    for token in ["#", ">", "<r", "(^g)", "!"] {
        assert_eq!(leaving(token, Right, White), []);
    }
}

#[test]
fn clear_pieces_pass_all_light_unchanged() {
    for piece in Piece::all().filter(|piece| piece.is_clear()) {
        for hue in Hue::ALL {
            assert!(piece.leaving(Left, hue).eq([(Left, hue)]));
        }
    }
}

#[test]
fn every_piece_has_its_own_token_in_either_case() {
    assert_eq!(Piece::all().count(), 104);
    for piece in Piece::all() {
        assert_eq!(Piece::from_token(&piece.to_string()), Some(piece));
        assert_eq!(Piece::from_token(&piece.to_string().to_uppercase()), Some(piece));
    }
}

#[test]
fn wire_numbers_are_distinct_and_never_change() {
    let version_1 = r". x # + * ! / \ [/] [\] h/ h\ [h/] [h\] o or og ob oy om oc ^ > v < ^r >r vr <r
        ^g >g vg <g ^b >b vb <b fr fg fb @1 @2 @3 @4 @5 @6 @7 @8 @9";
    let version_2 = r"/# \# #/ #\ [/#] [\#] [#/] [#\] (^) (>) (v) (<) (^r) (>r) (vr) (<r)
        (^g) (>g) (vg) (<g) (^b) (>b) (vb) (<b) s1 s2 s3 s4 s5 s6 s7 s8 s9 g1 g2 g3 g4 g5 g6 g7 g8 g9";
    let version_3 = r"tr/ tr\ tg/ tg\ tb/ tb\ [tr/] [tr\] [tg/] [tg\] [tb/] [tb\] c";
    let versions = [(version_1, 1), (version_2, 2), (version_3, 3)].into_iter();
    let rows = versions.flat_map(|(text, version)| text.split_whitespace().zip([version; 256]));
    for (wire, row) in (0..).zip(rows) {
        let piece = Piece::from_wire(wire).unwrap();
        assert_eq!((piece.token(), piece.version()), row);
    }
    for piece in Piece::all() {
        assert_eq!(Piece::from_wire(piece.wire()), Some(piece));
    }
}

#[test]
fn only_these_pieces_turn_and_in_this_order() {
    let cycles = [
        r"/ \",
        r"h/ h\",
        r"/# \# #/ #\",
        "(^) (>) (v) (<)",
        "(^r) (>r) (vr) (<r)",
        "(^g) (>g) (vg) (<g)",
        "(^b) (>b) (vb) (<b)",
        r"tr/ tr\",
        r"tg/ tg\",
        r"tb/ tb\",
    ];
    let firsts = Piece::all().filter(|piece| piece.turned().is_some());
    let firsts = firsts.filter(|piece| piece.other_poses().all(|it| it.wire() > piece.wire()));
    let tokens = |piece: Piece| piece.poses().map(Piece::token).collect::<Vec<_>>().join(" ");
    assert_eq!(firsts.map(tokens).collect::<Vec<_>>(), cycles);
}

#[test]
fn a_maker_may_turn_fixed_pieces_too() {
    let rotated = |token| Piece::from_token(token).unwrap().rotated().map_or("", Piece::token);
    assert_eq!(["<r", "[h/]", r"[#\]", "/#", "+"].map(rotated), ["^r", r"[h\]", "[/#]", r"\#", ""]);
    for piece in Piece::all() {
        assert!(piece.rotated().is_none_or(|next| next.message_id() == piece.message_id()));
    }
}

#[test]
fn turning_leads_back_to_the_start_through_poses_of_one_version() {
    for piece in Piece::all() {
        let others: Vec<Piece> = piece.other_poses().take(256).collect();
        assert_eq!(others.last().and_then(|last| last.turned()), piece.turned().map(|_| piece));
        assert!(others.iter().all(|other| other.version() == piece.version()), "{piece}");
    }
}
