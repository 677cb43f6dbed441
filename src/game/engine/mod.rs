//! The parts of Bevy that the game runs on.

mod flat_pipeline;

use std::time::Duration;

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{WgpuFeatures, WgpuSettings};
use bevy::winit::{UpdateMode, WinitSettings};

use super::platform;

/// The plugins are named one by one: what `DefaultPlugins` disables is still downloaded on the web.
pub struct EnginePlugins;

impl PluginGroup for EnginePlugins {
    fn build(self) -> PluginGroupBuilder {
        let window = Window { title: "Light Box".into(), ..platform::primary_window() };
        PluginGroupBuilder::start::<Self>()
            .add(TaskPoolPlugin::default())
            .add(bevy::diagnostic::FrameCountPlugin)
            .add(bevy::time::TimePlugin)
            .add(TransformPlugin)
            .add(bevy::input::InputPlugin)
            .add(bevy::input_focus::InputFocusPlugin)
            .add(WindowPlugin { primary_window: Some(window), ..default() })
            .add(bevy::a11y::AccessibilityPlugin)
            .add(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .add(bevy::winit::WinitPlugin::default())
            .add(renderer())
            .add(ImagePlugin::default())
            .add(bevy::mesh::MeshPlugin)
            .add(bevy::camera::CameraPlugin)
            .add(flat_pipeline::plugin)
            .add(bevy::post_process::bloom::BloomPlugin)
            .add(bevy::sprite::SpritePlugin)
            .add(bevy::sprite_render::SpriteRenderPlugin)
            .add(bevy::clipboard::ClipboardPlugin)
            .add(bevy::text::TextPlugin)
            .add(bevy::ui::UiPlugin)
            .add(platform::text_input_plugin)
            .add(bevy::ui_render::UiRenderPlugin)
            .add(bevy::gilrs::GilrsPlugin)
            .add(bevy::state::app::StatesPlugin)
            .add(bevy_tweening::TweeningPlugin)
    }
}

fn renderer() -> RenderPlugin {
    // With this feature Bevy builds 3D culling shaders, on which the Pixel 11's driver aborts.
    let disabled_features = Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE);
    RenderPlugin {
        render_creation: WgpuSettings { disabled_features, ..default() }.into(),
        // A resting game would never show what a late pipeline draws.
        synchronous_pipeline_compilation: true,
        ..default()
    }
}

/// A frame is drawn only for an event of the window, or when the game asks for one.
pub fn frames_on_demand() -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(Duration::MAX);
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}
