//! Buttons.

use accesskit::Role;
use bevy::prelude::*;

use super::action::{Action, Control, Handler, Shortcut};
use super::layout::{column, row};
use super::palette;
use super::typography::Style;
use super::viewport::TOUCH_SIZE;
use super::widget::Widget;
use crate::game::art::Icon;
use crate::game::phase::Phase;
use crate::text::Phrase;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointing>().add_systems(Phase::Finish, tint_buttons);
}

/// Says which control the pointer is over.
#[derive(Resource, Default, PartialEq)]
pub struct Pointing {
    pub control: Option<Entity>,
    pub is_pressed: bool,
}

/// A widget has these colours while it is not pointed at.
#[derive(Component)]
pub(super) struct RestingColors {
    pub fill: Color,
    pub border: Color,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    /// It marks the obvious next step.
    Primary,
    Plain,
    /// It has no box until it is pointed at.
    Quiet,
    Highlighted,
    /// It is the way on from a win, drawn in light.
    Glowing,
}

impl Emphasis {
    /// Gives the fill, border and ink.
    fn colors(self) -> [Color; 3] {
        match self {
            Self::Primary => [palette::BRASS, palette::BRASS, palette::PANEL],
            Self::Plain => [palette::RAISED, palette::LINE, palette::TEXT],
            Self::Quiet => [Color::NONE, Color::NONE, palette::TEXT],
            Self::Glowing => [palette::GOLD.with_alpha(0.05), palette::GOLD, palette::GOLD],
            Self::Highlighted => [palette::SELECTED, palette::ACCENT, palette::TEXT],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrangement {
    Inline,
    IconOnly,
    Stacked,
}

#[derive(Clone)]
pub struct Button {
    key: String,
    label: Phrase,
    handler: Handler,
    shortcut: Option<Shortcut>,
    icon: Option<Icon>,
    icon_color: Option<Color>,
    arrangement: Arrangement,
    emphasis: Emphasis,
    is_chosen: Option<bool>,
    is_enabled: bool,
    is_tall: bool,
    is_repeatable: bool,
}

impl Button {
    pub fn new(key: impl Into<String>, label: Phrase, action: impl Action) -> Self {
        Self {
            key: key.into(),
            label,
            handler: Handler::new(action),
            shortcut: None,
            icon: None,
            icon_color: None,
            arrangement: Arrangement::Inline,
            emphasis: Emphasis::Plain,
            is_chosen: None,
            is_enabled: true,
            is_tall: false,
            is_repeatable: false,
        }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn icon_color(self, color: Color) -> Self {
        Self { icon_color: Some(color), ..self }
    }

    /// The label is then for screen readers only.
    pub fn icon_only(self, icon: Icon) -> Self {
        Self { arrangement: Arrangement::IconOnly, ..self.icon(icon) }
    }

    /// Puts the icon over a small label.
    pub fn tool(self, icon: Icon) -> Self {
        Self { arrangement: Arrangement::Stacked, ..self.icon(icon) }
    }

    pub fn shortcut(self, shortcut: Shortcut) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }

    pub fn emphasis(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    pub fn primary(self) -> Self {
        self.emphasis(Emphasis::Primary)
    }

    pub fn quiet(self) -> Self {
        self.emphasis(Emphasis::Quiet)
    }

    pub fn highlighted(self, is_highlighted: bool) -> Self {
        if is_highlighted { self.emphasis(Emphasis::Highlighted) } else { self }
    }

    /// Makes it one of several choices.
    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen: Some(is_chosen), ..self.highlighted(is_chosen) }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Its label only reports a value, so it may be pressed again at once when that changes.
    pub fn repeatable(self) -> Self {
        Self { is_repeatable: true, ..self }
    }

    pub fn tall(self, is_tall: bool) -> Self {
        Self { is_tall, ..self }
    }
}

impl Widget {
    pub fn button(&mut self, button: Button) -> &mut Self {
        let Button { icon, icon_color, arrangement, emphasis, is_enabled, .. } = button;
        let (node, style) = match arrangement {
            Arrangement::IconOnly => (row(0.0), None),
            Arrangement::Inline => {
                let padding = UiRect::axes(px(if icon.is_some() { 12 } else { 6 }), px(8));
                (Node { padding, ..row(9.0) }, Some(Style::Strong))
            }
            Arrangement::Stacked => {
                let padding = UiRect::axes(px(1), px(6));
                (
                    Node { padding, align_items: AlignItems::Center, ..column(2.0) },
                    Some(Style::Small),
                )
            }
        };
        let ink = if is_enabled { emphasis.colors()[2] } else { palette::FAINT };
        let label = button.label.clone();
        self.button_around(button, node, |ui| {
            if let Some(icon) = icon {
                // A tool's margins keep it wide enough for a finger, however short its label.
                let margin = if arrangement == Arrangement::Stacked { 9 } else { 0 };
                ui.icon(icon, 22.0, icon_color.unwrap_or(ink)).node.margin =
                    UiRect::horizontal(px(margin));
            }
            if let Some(style) = style {
                ui.caption(style, label)
                    .heavy(is_enabled && emphasis == Emphasis::Primary)
                    .color(ink)
                    .centred(true)
                    .whole_words();
            }
        })
    }

    /// Adds a square button that holds a picture or a letter.
    pub fn tile(&mut self, button: Button, size: f32, fill: impl FnOnce(&mut Self)) -> &mut Self {
        self.button_around(button, Node { width: px(size), min_height: px(size), ..row(0.0) }, fill)
    }

    /// Adds a button with contents of the caller's own.
    pub fn button_around(
        &mut self,
        button: Button,
        node: Node,
        fill: impl FnOnce(&mut Self),
    ) -> &mut Self {
        let least_height = px(if button.is_tall { 62.0 } else { TOUCH_SIZE });
        let node = Node {
            // The layout finds the height that text needs at the least width.
            min_width: if node.width == Val::Auto { px(TOUCH_SIZE) } else { node.width },
            min_height: if node.min_height == Val::Auto { least_height } else { node.min_height },
            flex_shrink: 0.0,
            justify_content: match node.justify_content {
                JustifyContent::Default => JustifyContent::Center,
                chosen => chosen,
            },
            border: px(1).all(),
            border_radius: BorderRadius::all(px(12)),
            ..node
        };
        let [ground, border, _] = match button.emphasis {
            emphasis if button.is_enabled || emphasis == Emphasis::Quiet => emphasis.colors(),
            _ => Emphasis::Plain.colors().map(|color| color.with_alpha(0.4)),
        };
        let widget = self.group(node, fill).key(button.key).role(Role::Button, button.label);
        (widget.semantics.is_on, widget.semantics.is_disabled) =
            (button.is_chosen, !button.is_enabled);
        widget.means_its_name = !button.is_repeatable;
        // It keeps its shortcut when it is disabled: a move earlier in the same frame may have made
        // an undo possible.
        widget.shortcuts.extend(button.shortcut.map(|shortcut| (shortcut, button.handler.clone())));
        widget.control = Some(if button.is_enabled {
            Control::Button(button.handler)
        } else {
            Control::Disabled
        });
        widget.fill(ground).border(border)
    }
}

fn tint_buttons(
    pointing: Res<Pointing>,
    mut buttons: Query<(Entity, &Control, &RestingColors, &mut BackgroundColor, &mut BorderColor)>,
) {
    for (entity, control, resting, mut background, mut border) in &mut buttons {
        let (mut fill, mut edge) = (resting.fill, resting.border);
        if pointing.control == Some(entity) && matches!(control, Control::Button(_)) {
            let (base, towards, share) = match fill {
                _ if fill == palette::BRASS => (fill, Color::WHITE, 0.25),
                _ if fill.is_fully_transparent() => (palette::RAISED, palette::ACCENT, 0.08),
                _ => (fill, palette::ACCENT, 0.08),
            };
            fill = base.mix(&towards, if pointing.is_pressed { share * 2.2 } else { share });
            edge = edge.mix(&palette::ACCENT, 0.4);
        }
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor::all(edge));
    }
}
