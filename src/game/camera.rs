//! The one camera, and its bloom.

use bevy::camera::Hdr;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::post_process::bloom::{Bloom, BloomCompositeMode, BloomPrefilter};
use bevy::prelude::*;

use super::phase::Phase;
use super::platform::Capabilities;
use super::saving::Progress;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_camera).add_systems(Phase::Finish, switch_bloom);
}

fn spawn_camera(mut commands: Commands) {
    // Textures bring their own smooth edges, and MSAA fails on some phones.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn switch_bloom(
    mut commands: Commands,
    (progress, platform): (Res<Progress>, Res<Capabilities>),
    window: Single<&Window>,
    camera: Single<(Entity, Has<Bloom>), With<Camera>>,
) {
    // Bloom's texture grows with the aspect ratio, past any limit in a sliver of a window.
    let is_sliver = window.size().max_element() > window.size().min_element() * 6.0;
    let (camera, has_bloom) = *camera;
    match (progress.has_bloom(&platform) && !is_sliver, has_bloom) {
        (true, false) => _ = commands.entity(camera).insert((Hdr, bloom())),
        (false, true) => _ = commands.entity(camera).remove::<(Hdr, Bloom)>(),
        _ => {}
    }
}

/// Only what is brighter than white blooms, so the pieces stay sharp.
fn bloom() -> Bloom {
    Bloom {
        intensity: 0.22,
        low_frequency_boost: 0.45,
        prefilter: BloomPrefilter { threshold: 0.75, threshold_softness: 0.4 },
        composite_mode: BloomCompositeMode::Additive,
        max_mip_dimension: 256,
        ..Bloom::NATURAL
    }
}
