//! Controls that are made of buttons and text: the bar at the top, switches and steppers.

use accesskit::Role;
use bevy::prelude::*;

use super::action::{Action, Shortcut};
use super::button::{Button, Emphasis};
use super::layout::{column, row, stretching, wrapping};
use super::palette;
use super::typography::Style;
use super::widget::Widget;
use crate::game::art::Icon;
use crate::text::{Phrase, say};

impl Button {
    pub fn back(action: impl Action) -> Self {
        Self::new("back", say!("ui-back"), action).icon_only(Icon::Back).shortcut(Shortcut::Back)
    }
}

impl Widget {
    /// Adds a button on the left, what `middle` adds, and perhaps a button on the right.
    pub fn top_bar(&mut self, left: Button, middle: impl FnOnce(&mut Self), right: Option<Button>) {
        self.group(row(8.0), |ui| {
            ui.button(left.emphasis(Emphasis::Quiet));
            ui.group(stretching(0.0, column(0.0)), middle);
            if let Some(right) = right {
                ui.button(right.emphasis(Emphasis::Quiet));
            }
        });
    }

    /// Adds figures side by side, each over its name. Screen readers hear the name first.
    pub fn figures(&mut self, figures: impl IntoIterator<Item = (Phrase, String)>) {
        let line = Node { justify_content: JustifyContent::SpaceEvenly, ..wrapping(12.0) };
        self.group(Node { align_items: AlignItems::Start, ..line }, |ui| {
            for (name, value) in figures {
                let figure =
                    ui.group(Node { align_items: AlignItems::Center, ..column(0.0) }, |ui| {
                        ui.caption(Style::Heading, Phrase::verbatim(&value)).color(palette::GOLD);
                        ui.caption(Style::Overline, name.clone()).centred(true);
                    });
                figure.role(Role::Label, say!("ui-figure", name = name, value = value));
            }
        });
    }

    pub fn switch(
        &mut self,
        key: &str,
        name: Phrase,
        is_on: bool,
        action: impl Action,
    ) -> &mut Self {
        let round = |width, height| Node {
            width: px(width),
            height: px(height),
            flex_shrink: 0.0,
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let (justify_content, track, knob) = if is_on {
            (JustifyContent::End, palette::ACCENT, palette::PANEL)
        } else {
            (JustifyContent::Start, palette::FAINT, palette::TEXT)
        };
        let button = Button::new(key, name.clone(), action);
        let switch = self.button_around(button, Node { padding: px(14).all(), ..row(8.0) }, |ui| {
            ui.caption(Style::Body, name).node = stretching(0.0, default());
            let node = Node { padding: px(3).all(), justify_content, ..round(46, 26) };
            ui.group(node, |ui| _ = ui.add(Self::new(round(20, 20))).fill(knob)).fill(track);
        });
        (switch.semantics.role, switch.semantics.is_on) = (Role::Switch, Some(is_on));
        switch
    }

    /// Adds a name, and a value between minus and plus. The action is given -1 or 1.
    pub fn stepper<A: Action>(
        &mut self,
        key: &str,
        name: Phrase,
        value: Phrase,
        action: impl Fn(i8) -> A,
    ) {
        let padding = px(5).all().with_left(px(14));
        self.card(Node { padding, justify_content: JustifyContent::End, ..wrapping(8.0) }, |ui| {
            ui.text(Style::Body, name.clone()).node.flex_grow = 1.0;
            ui.group(row(8.0), |ui| {
                let less = say!("ui-less", name = name.clone(), value = value.clone());
                let more = say!("ui-more", name = name, value = value.clone());
                ui.button(
                    Button::new(format!("{key} less"), less, action(-1))
                        .icon_only(Icon::Minus)
                        .repeatable(),
                );
                ui.group(Node { min_width: px(48), ..column(0.0) }, |ui| {
                    _ = ui.text(Style::Strong, value).centred(true).whole_words()
                });
                ui.button(
                    Button::new(format!("{key} more"), more, action(1))
                        .icon_only(Icon::Plus)
                        .repeatable(),
                );
            });
        });
    }
}
