//! The one camera, and its bloom.

use bevy::camera::Hdr;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::post_process::bloom::{Bloom, BloomCompositeMode, BloomPrefilter};
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use wgpu_types::DeviceType;

use super::phase::Phase;
use super::platform::Capabilities;
use super::rest::Motion;
use super::saving::Progress;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, (spawn_camera, spare_software_renderer))
        .add_systems(Phase::React, switch_bloom.run_if(resource_exists::<FirstScreenDrawn>));
}

/// Bloom begins only then, so that the first screen does not wait for its shaders.
#[derive(Resource)]
pub struct FirstScreenDrawn;

fn spawn_camera(mut commands: Commands) {
    // Textures bring their own smooth edges, and MSAA fails on some phones.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

/// Without a GPU, bloom takes half of a frame's time.
fn spare_software_renderer(
    adapter: If<Res<RenderAdapterInfo>>,
    mut platform: ResMut<Capabilities>,
) {
    platform.bloom_by_default &= adapter.device_type != DeviceType::Cpu;
}

fn switch_bloom(
    (mut commands, mut motion): (Commands, ResMut<Motion>),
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
        _ => return,
    }
    motion.stay_awake();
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
