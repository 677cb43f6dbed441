//! The sound device, which is opened again after it fails, changes or is interrupted.

use std::time::{Duration, Instant};

use async_channel::{Receiver, Sender};
use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, DeviceId, StreamError};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::{Incoming, Request};
use crate::synth::{self, Conductor, Effect, Mood, Music};

/// ALSA fills the terminal with complaints at each try that fails.
const RETRY_AFTER: Duration = Duration::from_secs(2);
const SAMPLE_RATE: SampleRate = SampleRate::new(synth::SAMPLE_RATE).unwrap();
const STEREO: ChannelCount = ChannelCount::new(2).unwrap();

pub fn plugin(app: &mut App) {
    let (sender, orders) = async_channel::unbounded();
    // Off the frame's thread, because opening a device can take long.
    IoTaskPool::get().spawn(serve(orders, sender.clone())).detach();
    app.insert_resource(Speaker(sender)).add_systems(PostUpdate, give_orders);
}

#[derive(Resource)]
struct Speaker(Sender<Order>);

enum Order {
    Effect(Effect),
    Music(Option<Mood>),
    Close,
}

fn give_orders(
    (mut requests, mut incoming): (MessageReader<Request>, MessageReader<Incoming>),
    speaker: Res<Speaker>,
) {
    let sounds = requests.read().filter_map(|request| match *request {
        Request::Effect(effect) => Some(Order::Effect(effect)),
        Request::Music(mood) => Some(Order::Music(mood)),
        _ => None,
    });
    // A phone may take the device from a game that is out of sight, as it does for a call.
    let closings =
        incoming.read().filter(|it| matches!(it, Incoming::Hidden)).map(|_| Order::Close);
    sounds.chain(closings).for_each(|order| _ = speaker.0.try_send(order));
}

struct Output {
    device: Option<DeviceId>,
    sink: MixerDeviceSink,
    conductor: Option<Conductor>,
}

async fn serve(orders: Receiver<Order>, sender: Sender<Order>) {
    // At once, so that the first sound is not late.
    let mut output = open(&sender);
    let mut failed_at: Option<Instant> = None;
    while let Ok(order) = orders.recv().await {
        if matches!(order, Order::Effect(_) | Order::Music(Some(_))) {
            let device = cpal::default_host().default_output_device();
            let device = device.and_then(|device| device.id().ok());
            output = output.filter(|output| output.device == device);
            if output.is_none() && failed_at.is_none_or(|at| at.elapsed() > RETRY_AFTER) {
                output = open(&sender);
                failed_at = output.is_none().then(Instant::now);
            }
        }
        let Some(Output { sink, conductor, .. }) = &mut output else { continue };
        match order {
            Order::Effect(effect) => {
                sink.mixer().add(SamplesBuffer::new(
                    ChannelCount::MIN,
                    SAMPLE_RATE,
                    effect.samples(),
                ));
            }
            Order::Music(mood) => {
                let seed = chrono::Utc::now().timestamp_micros().unsigned_abs();
                if let Some(music) = Conductor::direct(conductor, mood, seed) {
                    sink.mixer().add(music);
                }
            }
            Order::Close => output = None,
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
    Some(Output { device: id, sink, conductor: None })
}

impl Source for Music {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
