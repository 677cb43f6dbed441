//! A warning along the top of the window. Every screen makes room for it, so it hides nothing.

use bevy::prelude::*;

use super::layers::FADE_HEIGHT;
use super::layout::{column, row};
use super::palette;
use super::reconciler::Tree;
use super::typography::Style;
use super::viewport::BannerHeight;
use super::widget::Widget;
use crate::game::art::Icon;
use crate::game::phase::Phase;
use crate::game::platform::SafeArea;
use crate::game::rest::Motion;
use crate::text::Phrase;

pub fn plugin(app: &mut App) {
    app.init_resource::<Banner>().add_systems(Phase::Reconcile, show_banner);
}

#[derive(Resource, Default)]
pub struct Banner {
    pub words: Option<Phrase>,
}

fn show_banner(world: &mut World, mut tree: Local<Tree>) {
    let laid_out = tree.root.and_then(|root| world.get::<ComputedNode>(root));
    let scale = world.resource::<UiScale>().0;
    let height = laid_out.map_or(0.0, |node| node.size.y * node.inverse_scale_factor * scale);
    if std::mem::replace(&mut world.resource_mut::<BannerHeight>().0, height) != height {
        world.resource_mut::<Motion>().stay_awake();
    }
    let Some(words) = world.resource::<Banner>().words.clone() else { return tree.clear(world) };
    let top = px(world.resource::<SafeArea>().top_left.y / scale);
    let position_type = PositionType::Absolute;
    let mut root = Widget::new(Node { position_type, top, width: percent(100), ..column(0.0) });
    let line = Node { justify_content: JustifyContent::Center, padding: px(4).all(), ..row(6.0) };
    root.fill(palette::GOLD).group(line, |ui| {
        ui.icon(Icon::Alert, 16.0, palette::PANEL);
        ui.text(Style::Small, words).color(palette::PANEL).heavy(true);
    });
    tree.update(world, root, FADE_HEIGHT);
}
