//! What a piece that changes colours asks of the reasoning.

use crate::puzzle::testing::with_tray;
use crate::puzzle::{Ending, Hue, Pos, Reasoning, Work};

#[test]
fn a_filter_is_not_ruled_out_where_a_loop_brings_its_colour() {
    let rows = r"
        #    [/]  c [\]  # #
        (^r) [h\] x [h/] . o
    ";
    let explanation = Reasoning::new(&with_tray(rows, 0, "fg"), None).finish();
    let narrowed = explanation.steps.iter().flat_map(|step| &step.conclusion).map(|it| it.at);
    assert_eq!(narrowed.collect::<Vec<_>>(), [Pos::new(0, 1)]);
    assert_eq!(explanation.ending, Ending::Complete);
}

#[test]
fn no_pose_is_ruled_out_where_a_loop_brings_white_light_back_in_a_colour() {
    for (tray, last) in [("*", "fr or"), ("fr", "x or")] {
        let rows = format!(r"# [/] fr [\] # # # {0} (^) [h\] x [h/] . {last}", '\n');
        let explanation = Reasoning::new(&with_tray(&rows, 0, tray), None).finish();
        let narrowed = explanation.steps.iter().flat_map(|step| &step.conclusion).map(|it| it.at);
        assert_eq!(narrowed.collect::<Vec<_>>(), [Pos::new(0, 1)], "{tray}");
    }
}

#[test]
fn ghost_light_changes_colour_at_a_wheel() {
    let steps = Reasoning::new(&with_tray("(^r) c o", 0, ""), None).finish().steps;
    let light = steps[0].possible_light.iter().map(|ray| (ray.at.x, ray.hue));
    assert_eq!(light.collect::<Vec<_>>(), [(1, Hue::Red), (2, Hue::Green)]);
}
