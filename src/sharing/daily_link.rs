//! A link to one day's Daily, which carries its sender's result.

use std::fmt;

use chrono::NaiveDate;

use super::pasted::readings;
use crate::progress::DailyResult;
use crate::puzzle::{Effort, Story};

/// It is written as `#daily=2027-01-03-3-5-0-pmlml-z`: the day, stars, tries, hints and the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyLink {
    pub date: NaiveDate,
    /// A link whose end is damaged still opens its day.
    pub result: Option<DailyResult>,
}

/// It closes the result, so that one which is cut off is not taken for another.
const END: &str = "-z";

impl DailyLink {
    /// Finds the last such link in any text.
    pub fn find(text: &str) -> Option<Self> {
        // After an equals sign, the year would be read as an escape of quoted-printable mail.
        let text = text.replace("%3D", "=").replace("daily=2", "daily 2");
        readings(&text).find_map(|reading| {
            reading.letters.rmatch_indices("daily").find_map(|(at, word)| {
                let (date, rest) = reading.letters[at + word.len()..].split_at_checked(10)?;
                let date = date.parse().ok().filter(|it: &NaiveDate| it.to_string() == date)?;
                Some(Self { date, result: read_result(rest) })
            })
        })
    }
}

fn read_result(text: &str) -> Option<DailyResult> {
    let mut fields = text.split_once(END)?.0.strip_prefix('-')?.split('-');
    let stars = fields.next()?.parse().ok().filter(|&stars| stars <= 3)?;
    let (tries, hints) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let story = Story::from_letters(fields.next().unwrap_or_default())?;
    Some(DailyResult { stars, effort: Effort { tries, hints, story, seconds: 0 } })
}

impl fmt::Display for DailyLink {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#daily={}", self.date)?;
        let Some(DailyResult { stars, effort }) = self.result else { return Ok(()) };
        write!(out, "-{stars}-{}-{}", effort.tries, effort.hints)?;
        if !effort.story.is_empty() {
            write!(out, "-{}", effort.story)?;
        }
        out.write_str(END)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_survives_a_chat_and_one_that_is_cut_opens_its_day_without_a_result() {
        let text = "#daily=2027-01-03-2-5-1-pmhlml-z";
        let link = DailyLink::find(text).unwrap();
        assert_eq!(link.to_string(), text);
        for pasted in [
            format!("My daily puzzle: <http://localhost/daily/{text}>. See you"),
            text.replace('=', "%3D").replace('#', "%23"),
            text.replace("-5-", "-5\r\n-"),
        ] {
            assert_eq!(DailyLink::find(&pasted), Some(link), "{pasted}");
        }
        for length in 17..text.len() {
            assert_eq!(DailyLink::find(&text[..length]), Some(DailyLink { result: None, ..link }));
        }
        assert_eq!(DailyLink::find("#daily=2027-13-03"), None);
    }
}
