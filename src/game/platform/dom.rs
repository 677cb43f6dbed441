//! The accessibility tree as plain data, from which the web page makes its elements.

use accesskit::{Affine, Role, Toggled};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Element {
    /// It is text, because a JavaScript number cannot hold it.
    pub id: String,
    pub role: ElementRole,
    pub name: String,
    pub language: Option<String>,
    /// Left, top, width and height on the canvas, in its pixels.
    pub area: Option<[i32; 4]>,
    pub is_on: Option<bool>,
    pub is_disabled: bool,
    /// The text of a field, its greatest length and the size of its letters.
    pub field: Option<(String, u32, u32)>,
    /// How far it is scrolled, and how far it can be.
    pub scroll: Option<[i32; 2]>,
    pub children: Vec<Element>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum ElementRole {
    Button,
    Switch,
    Text,
    Title,
    Heading,
    Image,
    Dialog,
    Grid,
    Row,
    Cell,
    Field,
    LongField,
    Scroller,
    Group,
    List,
    Item,
}

pub fn id_of(entity: Entity) -> String {
    entity.to_bits().to_string()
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
        Role::Button => ElementRole::Button,
        Role::Switch => ElementRole::Switch,
        Role::Label => ElementRole::Text,
        Role::Heading if node.level() == Some(1) => ElementRole::Title,
        Role::Heading => ElementRole::Heading,
        Role::Image => ElementRole::Image,
        Role::Dialog => ElementRole::Dialog,
        Role::Group => ElementRole::Group,
        Role::List => ElementRole::List,
        Role::ListItem => ElementRole::Item,
        Role::Grid => ElementRole::Grid,
        Role::Row => ElementRole::Row,
        Role::GridCell => ElementRole::Cell,
        Role::TextInput => ElementRole::Field,
        Role::MultilineTextInput => ElementRole::LongField,
        _ if node.scroll_y().is_some() => ElementRole::Scroller,
        _ => return children.for_each(|&child| collect(nodes, child, transform, siblings)),
    };
    let area = node.bounds().map(|bounds| transform.transform_rect_bbox(bounds));
    let field = node.max_numeric_value().zip(node.font_size());
    let element = siblings.push_mut(Element {
        id: id_of(entity),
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
