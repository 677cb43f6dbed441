//! Gamepads and screen readers, which Bevy reads only within a frame, wake a resting game.

use std::sync::Arc;
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use crate::game::platform::Waker;

pub fn plugin(app: &mut App) {
    let has_window = |handlers: Res<WinitActionRequestHandlers>| !handlers.is_empty();
    app.add_systems(Startup, wake_on_gamepad)
        .add_systems(PreUpdate, wake_on_screen_reader.run_if(has_window.and_then(run_once)));
}

fn wake_on_gamepad(waker: Res<Waker>) {
    let waker = waker.clone();
    std::thread::spawn(move || {
        let Ok(mut gamepads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else {
            return;
        };
        loop {
            if gamepads.next_event_blocking(None).is_some() {
                waker.wake();
            }
        }
    });
}

/// Bevy's AccessKit handlers only set a flag and fill a queue, so a thread looks at both.
fn wake_on_screen_reader(
    (waker, requested): (Res<Waker>, Res<AccessibilityRequested>),
    handlers: Res<WinitActionRequestHandlers>,
) {
    let (waker, requested) = (waker.clone(), requested.clone());
    let queues: Vec<_> = handlers.values().map(Arc::clone).collect();
    std::thread::spawn(move || {
        while !requested.get() {
            std::thread::sleep(Duration::from_millis(250));
        }
        waker.wake();
        loop {
            std::thread::sleep(Duration::from_millis(50));
            if queues.iter().any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty())) {
                waker.wake();
            }
        }
    });
}
