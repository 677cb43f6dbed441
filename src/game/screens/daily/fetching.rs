//! Gets a day's puzzle: from the save, from its month's file or, past the files, from the generator.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use chrono::{Days, NaiveDate};

use crate::daily::{self, Day, SHIPPED};
use crate::game::clock::Clock;
use crate::game::job::Job;
use crate::game::notice::Notice;
use crate::game::phase::Phase;
use crate::game::platform::{Incoming, Request, Waker};
use crate::game::saving::Progress;
use crate::game::screens::Screen;
use crate::game::screens::navigation::Go;
use crate::game::screens::requests::{Begin, PlayDaily, ShareResult};
use crate::puzzle::{Generated, Level};
use crate::questions::Generate;
use crate::session::Mode;
use crate::sharing::DailyLink;
use crate::text::{date, say};

/// The web page keeps what it has fetched, so the game can then be offline for this long.
const FETCHED_AHEAD: Days = Days::new(14);

pub fn plugin(app: &mut App) {
    app.init_resource::<Dailies>().add_observer(await_day).add_systems(
        Phase::FollowUp,
        (take_files, fetch, begin_awaited).chain().run_if(not(in_state(Screen::Loading))),
    );
}

#[derive(Resource, Default)]
pub struct Dailies {
    /// Every file that has been asked for is here by its name, with its text once that has come.
    files: HashMap<String, Option<String>>,
    generated: HashMap<NaiveDate, Job<Generated>>,
    read: HashMap<NaiveDate, Level>,
    /// The player waits for this day, unless they leave this screen.
    awaited: Option<(DailyLink, Screen)>,
}

impl Dailies {
    pub fn level<'a>(&'a self, date: NaiveDate, progress: &'a Progress) -> Option<&'a Level> {
        let generated = || Some(&self.generated.get(&date)?.result()?.level);
        progress.daily_level(date).or(self.read.get(&date)).or_else(generated)
    }

    pub fn is_awaited(&self) -> bool {
        self.awaited.is_some()
    }
}

fn await_day(
    play: On<PlayDaily>,
    mut commands: Commands,
    (mut dailies, progress): (ResMut<Dailies>, Res<Progress>),
    (screen, clock): (Res<State<Screen>>, Res<Clock>),
) {
    let (link, day) = (play.0, play.0.date);
    // A sender in another time zone may be a day ahead.
    if day.pred_opt() > Some(clock.today()) && progress.daily_level(day).is_none() {
        commands.write_message(Notice(say!("daily-too-early", date = date::day_month(day))));
        return;
    }
    // A file that has failed to come is asked for again.
    dailies.files.retain(|name, file| file.is_some() || *name != daily::file_name(day));
    dailies.awaited = Some((link, **screen));
}

fn take_files(
    mut commands: Commands,
    mut incoming: MessageReader<Incoming>,
    (mut dailies, progress): (ResMut<Dailies>, Res<Progress>),
) {
    for event in incoming.read() {
        let Incoming::Dailies(name, file) = event else { continue };
        let lacks = |(link, _): &mut (DailyLink, _)| {
            daily::file_name(link.date) == *name
                && progress.daily_level(link.date).is_none()
                && file.as_ref().and_then(|it| Day::find(it, link.date)).is_none()
        };
        if dailies.awaited.take_if(lacks).is_some() {
            commands.write_message(Notice(say!("daily-not-fetched")));
        } else if file.is_some() {
            dailies.files.insert(name.clone(), file.clone());
        }
    }
}

fn fetch(
    (mut dailies, progress, screen): (ResMut<Dailies>, Res<Progress>, Res<State<Screen>>),
    (clock, waker): (Res<Clock>, Res<Waker>),
    mut requests: MessageWriter<Request>,
) {
    let Dailies { files, generated, read, awaited } = &mut *dailies;
    awaited.take_if(|(_, asked_on)| *screen != *asked_on);
    let today = clock.today();
    let shown = (*screen == Screen::Daily).then_some(today);
    let wanted = awaited.map(|(link, _)| link.date).into_iter().chain(shown);
    let wanted: Vec<NaiveDate> = wanted.filter(|&it| progress.daily_level(it).is_none()).collect();
    let soon = [Some(today), today.checked_add_days(FETCHED_AHEAD)].into_iter().flatten();
    for date in soon.chain(wanted.clone()).filter(|date| SHIPPED.contains(date)) {
        files.entry(daily::file_name(date)).or_insert_with_key(|name| {
            requests.write(Request::FetchDailies(name.clone()));
            None
        });
    }
    for date in wanted {
        if !SHIPPED.contains(&date) {
            let start = || Job::start(Generate(daily::recipe(date)), &waker);
            generated.entry(date).or_insert_with(start);
        } else if let Some(Some(file)) = files.get(&daily::file_name(date))
            && !read.contains_key(&date)
        {
            read.extend(Day::find(file, date).map(|day| (date, day.level)));
        }
    }
}

/// A link to a day that is won already goes straight to the two results.
fn begin_awaited(
    mut commands: Commands,
    (mut dailies, mut progress, clock): (ResMut<Dailies>, ResMut<Progress>, Res<Clock>),
) {
    let Some((DailyLink { date, result }, _)) = dailies.awaited else { return };
    let Some(level) = dailies.level(date, &progress).cloned() else { return };
    dailies.awaited = None;
    if let Some(result) = result {
        progress.open_daily(date, level.clone(), clock.now());
        progress.keep_senders_result(date, result);
    }
    if result.is_some() && progress.daily_result(date).is_some() {
        commands.trigger(Go::To(Screen::Daily));
        commands.trigger(ShareResult(date));
    } else {
        commands.trigger(Begin { mode: Mode::Daily(date), level });
    }
}
