//! Buttons. Each carries the action that it stands for.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::viewport::TOUCH_SIZE;
use super::{Spot, Style, Ui, Widgets, column, palette, row};
use crate::game::action::Action;
use crate::game::art::Icon;
use crate::game::state::Phase;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointing>().add_systems(Update, tint_buttons.in_set(Phase::Finish));
}

/// What the pointer is over.
#[derive(Resource, Default, PartialEq)]
pub struct Pointing {
    pub spot: Option<Spot>,
    pub is_pressed: bool,
}

#[derive(Component)]
pub struct Disabled;

#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// The obvious next step.
    Primary,
    Plain,
    /// Only an icon, until it is pointed at.
    Quiet,
    Chosen,
}

impl Tone {
    pub fn chosen(is_chosen: bool) -> Self {
        if is_chosen { Self::Chosen } else { Self::Plain }
    }

    /// Fill, border and ink.
    fn colors(self) -> [Color; 3] {
        match self {
            Self::Primary => [palette::ACCENT, palette::ACCENT, palette::PANEL],
            Self::Plain => [palette::RAISED, palette::LINE, palette::TEXT],
            Self::Quiet => [Color::NONE, Color::NONE, palette::TEXT],
            Self::Chosen => [palette::SELECTED, palette::ACCENT, palette::TEXT],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Inline,
    IconOnly,
    Stacked,
}

pub struct Button {
    label: String,
    action: Action,
    icon: Option<Icon>,
    layout: Layout,
    tone: Tone,
    enabled: bool,
    grows: bool,
    is_tall: bool,
}

impl Button {
    pub fn new(label: &str, action: Action) -> Self {
        Self {
            label: label.into(),
            action,
            icon: None,
            layout: Layout::Inline,
            tone: Tone::Plain,
            enabled: true,
            grows: false,
            is_tall: false,
        }
    }

    pub fn labelled(icon: Icon, label: &str, action: Action) -> Self {
        Self { icon: Some(icon), ..Self::new(label, action) }
    }

    /// The label is for screen readers only.
    pub fn icon(icon: Icon, label: &str, action: Action) -> Self {
        Self { layout: Layout::IconOnly, ..Self::labelled(icon, label, action) }
    }

    /// An icon over a small label, sharing a row equally with others.
    pub fn tool(icon: Icon, label: &str, action: Action) -> Self {
        Self { layout: Layout::Stacked, grows: true, ..Self::labelled(icon, label, action) }
    }

    pub fn back() -> Self {
        Self::icon(Icon::Back, "Back", Action::Back).tone(Tone::Quiet)
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn grow(self) -> Self {
        Self { grows: true, ..self }
    }

    pub fn tall(self, is_tall: bool) -> Self {
        Self { is_tall, ..self }
    }

    /// An empty square, for a picture or a letter.
    pub fn show_tile<'a>(&self, ui: &'a mut Ui, size: f32) -> EntityCommands<'a> {
        self.show_empty(ui, Node { width: px(size), height: px(size), ..row(0.0) })
    }

    pub fn show<'a>(self, ui: &'a mut Ui) -> EntityCommands<'a> {
        let node = match self.layout {
            Layout::Inline => Node {
                padding: UiRect::axes(px(if self.grows { 4 } else { 16 }), px(8)),
                ..row(9.0)
            },
            Layout::IconOnly => row(0.0),
            Layout::Stacked => Node {
                padding: UiRect::vertical(px(6)),
                align_items: AlignItems::Center,
                ..column(2.0)
            },
        };
        let ink = if self.enabled { self.tone.colors()[2] } else { palette::FAINT };
        let mut button = self.show_empty(ui, node);
        button.with_children(|ui| {
            if let Some(icon) = self.icon {
                ui.icon(icon, 22.0, ink);
            }
            let style = match self.layout {
                Layout::IconOnly => return,
                Layout::Inline => Style::Strong,
                Layout::Stacked => Style::Small,
            };
            let mut caption = ui.caption(style, &self.label);
            caption.insert((TextColor(ink), TextLayout::no_wrap()));
            if self.enabled && self.tone == Tone::Primary {
                // Dark letters on a bright ground look thinner than they are.
                caption.entry::<TextFont>().and_modify(|mut font| font.weight = FontWeight(800));
            }
        });
        button
    }

    /// The button without its contents, for those that hold a picture or several lines.
    pub fn show_empty<'a>(&self, ui: &'a mut Ui, node: Node) -> EntityCommands<'a> {
        let mut node = Node {
            min_width: px(TOUCH_SIZE),
            min_height: px(if self.is_tall { 62.0 } else { TOUCH_SIZE }),
            flex_shrink: 0.0,
            justify_content: JustifyContent::Center,
            border: px(1).all(),
            border_radius: BorderRadius::all(px(12)),
            ..node
        };
        if self.grows {
            (node.flex_grow, node.flex_basis) = (1.0, px(0));
        }
        let mut spoken = accesskit::Node::new(Role::Button);
        spoken.set_label(self.label.as_str());
        spoken.add_action(accesskit::Action::Click);
        if self.tone == Tone::Chosen {
            spoken.set_toggled(accesskit::Toggled::True);
        }
        if !self.enabled {
            spoken.set_disabled();
        }
        let tone = if self.enabled || self.tone == Tone::Quiet { self.tone } else { Tone::Plain };
        let mut button =
            ui.spawn((node, tone, Spot::Button(self.action.clone()), AccessibilityNode(spoken)));
        button.insert_if(Disabled, || !self.enabled);
        button
    }
}

fn tint_buttons(
    pointing: Res<Pointing>,
    mut buttons: Query<(&Spot, &Tone, Has<Disabled>, &mut BackgroundColor, &mut BorderColor)>,
) {
    for (spot, &tone, is_disabled, mut background, mut border) in &mut buttons {
        let [mut fill, mut edge, _] = tone.colors();
        if is_disabled {
            (fill, edge) =
                (fill.with_alpha(fill.alpha() * 0.4), edge.with_alpha(edge.alpha() * 0.4));
        } else if pointing.spot.as_ref() == Some(spot) {
            let (base, towards, share) = match tone {
                Tone::Primary => (fill, Color::WHITE, 0.25),
                Tone::Quiet => (palette::RAISED, palette::ACCENT, 0.08),
                Tone::Plain | Tone::Chosen => (fill, palette::ACCENT, 0.08),
            };
            fill = base.mix(&towards, if pointing.is_pressed { share * 2.2 } else { share });
            edge = edge.mix(&palette::ACCENT, 0.4);
        }
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor::all(edge));
    }
}
