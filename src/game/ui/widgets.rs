//! The small parts that screens are built from.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::text::{FontWeight, LetterSpacing, LineHeight};

use super::{Button, Tone, palette};
use crate::game::action::{Action, Quantity, Switch};
use crate::game::art::{Icon, Shape};

pub type Ui<'a> = ChildSpawnerCommands<'a>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Logo,
    Title,
    Heading,
    Strong,
    Body,
    Muted,
    Small,
    /// Small capitals, over a heading or a figure.
    Overline,
}

pub fn row(gap: f32) -> Node {
    Node {
        column_gap: px(gap),
        row_gap: px(gap),
        align_items: AlignItems::Center,
        min_width: px(0),
        ..default()
    }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), min_width: px(0), ..default() }
}

/// Centred lines, as many as it takes.
pub fn wrapping(gap: f32) -> Node {
    Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        flex_shrink: 0.0,
        ..row(gap)
    }
}

/// Equal columns that fill the width.
pub fn grid(columns: u16, gap: f32) -> Node {
    let tracks = vec![RepeatedGridTrack::flex(columns, 1.0)];
    Node {
        display: Display::Grid,
        grid_template_columns: tracks,
        align_items: AlignItems::Stretch,
        flex_shrink: 0.0,
        ..row(gap)
    }
}

/// "1 move", "2 moves".
pub fn count(number: impl TryInto<u32>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u32::MAX);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A user's text on one line of at most `limit` characters, so that it cannot break a layout.
pub fn shorten(text: &str, limit: usize) -> String {
    let mut letters =
        text.trim().chars().map(|c| if c.is_control() || c.is_whitespace() { ' ' } else { c });
    let short: String = letters.by_ref().take(limit).collect();
    if letters.next().is_some() { short + "…" } else { short }
}

pub trait Widgets {
    fn group(&mut self, node: Node, fill: impl FnOnce(&mut Ui)) -> EntityCommands<'_>;
    /// A group on a panel.
    fn card(&mut self, node: Node, fill: impl FnOnce(&mut Ui)) -> EntityCommands<'_>;
    /// Text that a screen reader finds by itself.
    fn text(&mut self, style: Style, text: &str) -> EntityCommands<'_>;
    fn centred(&mut self, style: Style, text: &str) -> EntityCommands<'_>;
    /// Text in a button, which has a label of its own.
    fn caption(&mut self, style: Style, text: &str) -> EntityCommands<'_>;
    fn icon(&mut self, icon: Icon, size: f32, color: Color) -> EntityCommands<'_>;
    fn spacer(&mut self);
    /// A way back, a title under an optional overline, and an optional button.
    fn heading(&mut self, overline: Option<&str>, title: &str, button: Option<Button>);
    /// The name of a part of a page.
    fn section(&mut self, title: &str);
    fn stars(&mut self, earned: u8, size: f32);
    fn switch(&mut self, name: &str, is_on: bool, switch: Switch) -> EntityCommands<'_>;
    /// A row of equal buttons, of which one is chosen.
    fn choices(&mut self, choices: &mut dyn Iterator<Item = (String, Action, bool)>);
    /// A name, and a value between minus and plus.
    fn stepper(&mut self, name: &str, value: &str, quantity: Quantity);
}

impl Widgets for Ui<'_> {
    fn group(&mut self, node: Node, fill: impl FnOnce(&mut Ui)) -> EntityCommands<'_> {
        let mut group = self.spawn(node);
        group.with_children(fill);
        group
    }

    fn card(&mut self, node: Node, fill: impl FnOnce(&mut Ui)) -> EntityCommands<'_> {
        let padding = if node.padding == UiRect::DEFAULT {
            UiRect::axes(px(14), px(10))
        } else {
            node.padding
        };
        let mut card = self.group(
            Node { padding, border: px(1).all(), border_radius: BorderRadius::all(px(14)), ..node },
            fill,
        );
        card.insert((BackgroundColor(palette::PANEL), BorderColor::all(palette::LINE)));
        card
    }

    fn text(&mut self, style: Style, text: &str) -> EntityCommands<'_> {
        let mut entity = self.caption(style, text);
        entity.insert(Label);
        entity
    }

    fn centred(&mut self, style: Style, text: &str) -> EntityCommands<'_> {
        let mut entity = self.text(style, text);
        entity.insert(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter));
        entity
    }

    fn caption(&mut self, style: Style, text: &str) -> EntityCommands<'_> {
        let (size, weight, color, spacing) = match style {
            Style::Logo => (46.0, 300, palette::TEXT, 7.0),
            Style::Title => (28.0, 650, palette::TEXT, 0.0),
            Style::Heading => (20.0, 650, palette::TEXT, 0.0),
            Style::Strong => (16.0, 600, palette::TEXT, 0.0),
            Style::Body => (16.0, 400, palette::TEXT, 0.0),
            Style::Muted => (16.0, 400, palette::MUTED, 0.0),
            Style::Small => (13.0, 450, palette::MUTED, 0.0),
            Style::Overline => (11.0, 600, palette::MUTED, 1.3),
        };
        self.spawn((
            Text(if style == Style::Overline { text.to_uppercase() } else { text.into() }),
            TextFont { font_size: FontSize::Px(size), weight: FontWeight(weight), ..default() },
            TextColor(color),
            LetterSpacing::Px(spacing),
            LineHeight::RelativeToFont(if size > 16.0 { 1.2 } else { 1.35 }),
            TextLayout::linebreak(LineBreak::WordOrCharacter),
        ))
    }

    fn icon(&mut self, icon: Icon, size: f32, color: Color) -> EntityCommands<'_> {
        self.spawn((
            picture(Shape::Icon(icon), color),
            Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() },
        ))
    }

    fn spacer(&mut self) {
        self.spawn(Node { flex_grow: 1.0, ..default() });
    }

    fn heading(&mut self, overline: Option<&str>, title: &str, button: Option<Button>) {
        self.group(Node { flex_shrink: 0.0, ..row(4.0) }, |ui| {
            Button::back().show(ui);
            ui.group(
                Node {
                    flex_grow: 1.0,
                    flex_basis: px(0),
                    overflow: Overflow::clip_x(),
                    ..column(0.0)
                },
                |ui| {
                    if let Some(overline) = overline {
                        ui.text(Style::Overline, overline).insert(TextLayout::no_wrap());
                    }
                    ui.text(Style::Heading, title).insert(TextLayout::no_wrap());
                },
            );
            if let Some(button) = button {
                button.tone(Tone::Quiet).show(ui);
            }
        });
    }

    fn section(&mut self, title: &str) {
        self.text(Style::Overline, title)
            .insert((TextColor(palette::ACCENT), Node { margin: UiRect::top(px(8)), ..default() }));
    }

    fn switch(&mut self, name: &str, is_on: bool, switch: Switch) -> EntityCommands<'_> {
        let button = Button::new(
            &format!("{name}: {}", if is_on { "on" } else { "off" }),
            Action::Toggle(switch),
        );
        let mut button = button.show_empty(self, Node { padding: px(14).all(), ..row(8.0) });
        button.with_children(|ui| {
            ui.caption(Style::Body, name);
            ui.spacer();
            let round = |width, height| Node {
                width: px(width),
                height: px(height),
                border_radius: BorderRadius::MAX,
                ..default()
            };
            let justify_content = if is_on { JustifyContent::End } else { JustifyContent::Start };
            let (track, knob) = if is_on {
                (palette::ACCENT, palette::PANEL)
            } else {
                (palette::FAINT, palette::TEXT)
            };
            ui.spawn((
                Node { padding: px(3).all(), justify_content, ..round(46, 26) },
                BackgroundColor(track),
                children![(round(20, 20), BackgroundColor(knob))],
            ));
        });
        button
    }

    fn stars(&mut self, earned: u8, size: f32) {
        self.group(Node { flex_shrink: 0.0, ..row(size / 8.0) }, |ui| {
            for star in 1..=3 {
                ui.icon(
                    Icon::Star,
                    size,
                    if star <= earned { palette::GOLD } else { palette::FAINT },
                );
            }
        });
    }

    fn choices(&mut self, choices: &mut dyn Iterator<Item = (String, Action, bool)>) {
        self.group(Node { flex_shrink: 0.0, ..row(6.0) }, |ui| {
            for (label, action, is_chosen) in choices {
                Button::new(&label, action).tone(Tone::chosen(is_chosen)).grow().show(ui);
            }
        });
    }

    fn stepper(&mut self, name: &str, value: &str, quantity: Quantity) {
        self.card(Node { padding: px(5).all().with_left(px(14)), ..row(8.0) }, |ui| {
            ui.text(Style::Body, name);
            ui.spacer();
            Button::icon(
                Icon::Minus,
                &format!("{name}: less than {value}"),
                Action::Step(quantity, -1),
            )
            .show(ui);
            ui.centred(Style::Strong, value).insert(Node {
                width: px(48),
                flex_shrink: 0.0,
                ..default()
            });
            Button::icon(
                Icon::Plus,
                &format!("{name}: more than {value}"),
                Action::Step(quantity, 1),
            )
            .show(ui);
        });
    }
}

/// An image that screen readers pass over.
pub(super) fn picture(shape: Shape, color: Color) -> (ImageNode, AccessibilityNode) {
    let mut node = accesskit::Node::new(Role::Image);
    node.set_hidden();
    (
        ImageNode { image: shape.image(), color, image_mode: NodeImageMode::Stretch, ..default() },
        node.into(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_or_odd_text_becomes_one_short_line() {
        assert_eq!(shorten(" a\nb\u{1b}c ", 9), "a b c");
        assert_eq!(shorten(&"é".repeat(10_000), 3), "ééé…");
    }
}
