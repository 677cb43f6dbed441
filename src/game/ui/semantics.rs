//! What a widget means, as an AccessKit node. The web page's elements are made from these nodes
//! too.

use accesskit::{Action, Node, Role};

use bevy::a11y::AccessibilityNode;
use bevy::ecs::world::EntityWorldMut;

use crate::game::language::Language;
use crate::text::{Catalogue, Phrase};

#[derive(Clone, PartialEq)]
pub(super) struct Semantics {
    pub role: Role,
    pub name: Option<Phrase>,
    /// A switch has this, and so has one of several choices.
    pub is_on: Option<bool>,
    pub is_disabled: bool,
    pub heading_level: Option<usize>,
    /// It is given where the name is not in the player's language.
    pub language: Option<&'static str>,
}

/// Screen readers pass over such a widget, but not over its children.
impl Default for Semantics {
    fn default() -> Self {
        Self {
            role: Role::GenericContainer,
            name: None,
            is_on: None,
            is_disabled: false,
            heading_level: None,
            language: None,
        }
    }
}

impl Semantics {
    /// Leaves what the layout has written there.
    pub fn show(&self, entity: &mut EntityWorldMut) {
        let mut node = entity.get::<AccessibilityNode>().cloned().unwrap_or_default();
        self.write_to(&mut node, entity.resource::<Language>());
        entity.insert(node);
    }

    fn write_to(&self, node: &mut Node, catalogue: &Catalogue) {
        node.set_role(self.role);
        match (self.name.as_ref().map(|name| catalogue.text(name)), self.role) {
            (Some(text), Role::Label) => node.set_value(text),
            (Some(name), _) => node.set_label(name),
            (None, _) => node.clear_label(),
        }
        if self.name.is_some() {
            node.set_language(self.language.unwrap_or(catalogue.language()));
        }
        match self.is_on {
            Some(is_on) => node.set_toggled(is_on.into()),
            None => node.clear_toggled(),
        }
        if self.is_disabled {
            node.set_disabled()
        } else {
            node.clear_disabled()
        }
        if let Some(level) = self.heading_level {
            node.set_level(level);
        }
        let actions: &[Action] = match self.role {
            Role::Button | Role::Switch | Role::GridCell => &[Action::Focus, Action::Click],
            Role::TextInput | Role::MultilineTextInput => &[Action::Focus, Action::SetValue],
            _ => &[],
        };
        actions.iter().for_each(|&action| node.add_action(action));
        if self.role == Role::Dialog {
            node.set_modal();
        }
        // A picture without a name is decoration.
        if self.role == Role::Image && self.name.is_none() {
            node.set_hidden();
        }
    }
}
