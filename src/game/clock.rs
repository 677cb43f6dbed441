//! The date and time of day where the player is.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::platform;
use crate::progress::Moment;

pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>();
}

/// It is the system's clock, unless a test has stopped it at some moment.
#[derive(Resource, Default)]
pub struct Clock(pub Option<Moment>);

impl Clock {
    pub fn now(&self) -> Moment {
        self.0.unwrap_or_else(platform::now)
    }

    pub fn today(&self) -> NaiveDate {
        self.now().date_naive()
    }
}
