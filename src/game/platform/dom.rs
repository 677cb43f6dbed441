//! The accessibility tree as plain data, from which the web page makes its elements, and their requests back.

use accesskit::{Action, ActionData, Affine, Point, Role, Toggled, TreeId};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::prelude::*;
use serde::Serialize;

#[derive(Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Element {
    /// As text, because a JavaScript number cannot hold it.
    pub id: String,
    pub role: &'static str,
    pub name: String,
    pub language: Option<String>,
    /// Left, top, width and height on the canvas, in its pixels.
    pub area: Option<[i32; 4]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_on: Option<bool>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_disabled: bool,
    /// The text of a field, its greatest length and the size of its letters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<(String, u32, u32)>,
    /// How far it is scrolled, and how far it can be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scroll: Option<[i32; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub children: Vec<Element>,
}

type Nodes<'w, 's> = Query<'w, 's, (&'static AccessibilityNode, Option<&'static Children>)>;

pub fn elements(
    nodes: Nodes,
    roots: Query<Entity, (With<Node>, Without<ChildOf>)>,
) -> Vec<Element> {
    let mut elements = Vec::new();
    roots.iter().for_each(|root| collect(&nodes, root, Affine::IDENTITY, &mut elements));
    elements
}

fn collect(nodes: &Nodes, entity: Entity, outer: Affine, siblings: &mut Vec<Element>) {
    let Some((node, children)) = nodes.get(entity).ok().filter(|(node, _)| !node.is_hidden())
    else {
        return;
    };
    let transform = outer * node.transform().copied().unwrap_or(Affine::IDENTITY);
    let children = children.into_iter().flatten();
    let role = match node.role() {
        Role::Button => "button",
        Role::Switch => "switch",
        Role::Label => "text",
        Role::Heading if node.level() == Some(1) => "title",
        Role::Heading => "heading",
        Role::Image => "image",
        Role::Dialog => "dialog",
        Role::Grid => "grid",
        Role::Row => "row",
        Role::GridCell => "cell",
        Role::TextInput => "field",
        Role::MultilineTextInput => "longField",
        _ if node.scroll_y().is_some() => "scroller",
        _ => return children.for_each(|&child| collect(nodes, child, transform, siblings)),
    };
    let area = node.bounds().map(|bounds| transform.transform_rect_bbox(bounds));
    let field = node.max_numeric_value().zip(node.font_size());
    let element = siblings.push_mut(Element {
        id: entity.to_bits().to_string(),
        role,
        name: node.label().or(node.value()).unwrap_or_default().into(),
        language: node.language().map(Into::into),
        area: area.map(|area| {
            [area.x0, area.y0, area.width(), area.height()].map(|pixels| pixels.round() as i32)
        }),
        is_on: node.toggled().map(|toggled| toggled == Toggled::True),
        is_disabled: node.is_disabled(),
        field: field.map(|(limit, size)| {
            (node.value().unwrap_or_default().into(), limit as u32, size as u32)
        }),
        scroll: node
            .scroll_y()
            .zip(node.scroll_y_max())
            .map(|(now, most)| [now as i32, most as i32]),
        children: Vec::new(),
    });
    children.for_each(|&child| collect(nodes, child, transform, &mut element.children));
}

/// `message` is the element's id and, after a space, the field's text or the scroller's offset.
pub fn request(kind: &str, message: &str) -> Option<ActionRequest> {
    let (id, value) = message.split_once(' ').unwrap_or((message, ""));
    let (action, data) = match kind {
        "click" => (Action::Click, None),
        "focus" => (Action::Focus, None),
        "edit" => (Action::SetValue, Some(ActionData::Value(value.into()))),
        "scroll" => (
            Action::SetScrollOffset,
            Some(ActionData::SetScrollOffset(Point::new(0.0, value.parse().ok()?))),
        ),
        _ => return None,
    };
    let target_node = id.parse::<u64>().ok()?.into();
    Some(ActionRequest(accesskit::ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node,
        data,
    }))
}
