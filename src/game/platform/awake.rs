//! Keeps the screen of a desktop or a phone on for as long as the game asks.

use std::sync::mpsc;
use std::time::Duration;

use bevy::prelude::*;

use super::{Request, Waker, host};

/// A thread keeps the time, because a game at rest has no frames.
pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    let (sender, asked) = mpsc::channel::<Duration>();
    std::thread::spawn(move || {
        while let Ok(mut wait) = asked.recv() {
            let _hold = (!wait.is_zero()).then(|| host::keep_screen_on(&waker));
            while !wait.is_zero() {
                wait = asked.recv_timeout(wait).unwrap_or_default();
            }
        }
    });
    app.add_systems(PostUpdate, move |mut requests: MessageReader<Request>| {
        for request in requests.read() {
            if let &Request::StayAwake(seconds) = request {
                sender.send(Duration::from_secs_f32(seconds)).ok();
            }
        }
    });
}
