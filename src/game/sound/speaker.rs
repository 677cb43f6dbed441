//! The sound device, which is opened again after it fails, changes or is interrupted.

use std::time::Duration;

use async_channel::{Receiver, Sender};
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, DeviceId, StreamError};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};

use crate::game::phase::Phase;
use crate::game::platform::Incoming;

/// ALSA fills the terminal with complaints at each try that fails.
const RETRY_AFTER: Duration = Duration::from_secs(2);

pub fn speaker_plugin(app: &mut App) {
    let (sender, orders) = async_channel::unbounded();
    // Off the frame's thread, because opening a device can take long.
    IoTaskPool::get().spawn(serve(orders, sender.clone())).detach();
    app.insert_resource(Speaker(sender)).add_systems(Phase::Act, close_when_interrupted);
}

#[derive(Resource)]
pub struct Speaker(Sender<Order>);

enum Order {
    Play(Box<dyn Source + Send>),
    Close,
}

impl Speaker {
    pub fn play(&self, sound: impl Source + Send + 'static) {
        self.0.try_send(Order::Play(Box::new(sound))).ok();
    }
}

fn close_when_interrupted(mut incoming: MessageReader<Incoming>, speaker: Res<Speaker>) {
    for _ in incoming.read().filter(|event| matches!(event, Incoming::SoundInterrupted)) {
        speaker.0.try_send(Order::Close).ok();
    }
}

struct Output {
    device: Option<DeviceId>,
    sink: MixerDeviceSink,
}

async fn serve(orders: Receiver<Order>, sender: Sender<Order>) {
    // At once, so that the first sound is not late.
    let mut output = open(&sender);
    let mut failed_at: Option<Instant> = None;
    while let Ok(order) = orders.recv().await {
        let Order::Play(sound) = order else {
            output = None;
            continue;
        };
        let device = cpal::default_host().default_output_device();
        let device = device.and_then(|device| device.id().ok());
        output = output.filter(|output| output.device == device);
        if output.is_none() && failed_at.is_none_or(|at| at.elapsed() > RETRY_AFTER) {
            output = open(&sender);
            failed_at = output.is_none().then(Instant::now);
        }
        if let Some(output) = &output {
            output.sink.mixer().add(sound);
        }
    }
}

fn open(sender: &Sender<Order>) -> Option<Output> {
    let device = cpal::default_host().default_output_device()?;
    let id = device.id().ok();
    // A stream that has lost its device reports that in a loop.
    let mut unused = Some(sender.clone());
    let close_once = move |error: StreamError| {
        if let Some(sender) = unused.take_if(|_| !matches!(error, StreamError::BufferUnderrun)) {
            sender.try_send(Order::Close).ok();
        }
    };
    let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(close_once);
    let mut sink = builder.open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    Some(Output { device: id, sink })
}
