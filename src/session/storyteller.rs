//! Turns what the player does into the beats of a story.

use chrono::TimeDelta;

use super::Action;
use crate::puzzle::{Attempt, Beat, Trace};

/// Thinking for this long is a beat of its own.
const PAUSE: TimeDelta = TimeDelta::seconds(10);

#[derive(Default)]
pub struct Storyteller {
    since_last_beat: TimeDelta,
    /// This many targets were lit before the move that further taps belong to.
    lit_before: usize,
}

impl Storyteller {
    pub fn wait(&mut self, time: TimeDelta) {
        self.since_last_beat += time;
    }

    pub fn tell(&mut self, action: Action, before: &Attempt, after: &mut Attempt) {
        let (old, new) = (before.notes().effort, after.notes().effort);
        let lit = |attempt: &Attempt| Trace::of(attempt.board()).lit_targets().len();
        let changes = |it: &Attempt| it.level().board.changes_to(it.board()).count();
        let is_same_move = matches!(action, Action::Cell(_)) && new.tries == old.tries;
        if !is_same_move {
            self.lit_before = lit(before);
        }
        let beat = match action {
            _ if new.hints > old.hints => Beat::Hint,
            _ if after.board() == before.board() => return,
            Action::Undo | Action::Restart => Beat::TakeBack,
            _ if changes(after) < changes(before) => Beat::TakeBack,
            _ if lit(after) > self.lit_before => Beat::Light,
            _ => Beat::Move,
        };
        let story = after.story_mut();
        if is_same_move {
            return story.amend(beat);
        }
        if std::mem::take(&mut self.since_last_beat) >= PAUSE {
            story.push(Beat::Pause);
        }
        story.push(beat);
    }
}
