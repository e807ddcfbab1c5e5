//! The accessibility tree in ARIA's terms, for web/app/mirror.js to build in the page.

use std::collections::{BTreeMap, HashMap};

use accesskit::{Action, Live, Node, NodeId, Role, Toggled, TreeUpdate};
use serde::Serialize;

#[derive(Serialize)]
struct Element<'a> {
    /// As text, because JavaScript's numbers cannot hold it.
    id: String,
    attributes: BTreeMap<&'static str, String>,
    text: &'a str,
    /// Left, top, width and height, in CSS pixels.
    bounds: Option<[i32; 4]>,
    /// Whether a screen reader is to say its text when that changes.
    live: bool,
    field: Option<Field<'a>>,
    children: Vec<Element<'a>>,
}

/// A text field, which the page shows as well as mirrors.
#[derive(Serialize)]
struct Field<'a> {
    value: &'a str,
    /// Of its type, in CSS pixels.
    size: f32,
}

#[derive(Default)]
pub struct Mirror {
    shown: String,
}

impl Mirror {
    /// The elements as JSON, unless the page already has them.
    pub fn change(&mut self, update: &TreeUpdate) -> Option<&str> {
        let tree = Tree { nodes: update.nodes.iter().map(|(id, node)| (*id, node)).collect() };
        let root = tree.nodes.get(&update.tree.as_ref()?.root)?;
        let json = serde_json::to_string(&tree.children(root)).ok()?;
        (json != self.shown).then(|| {
            self.shown = json;
            self.shown.as_str()
        })
    }
}

struct Tree<'a> {
    nodes: HashMap<NodeId, &'a Node>,
}

impl<'a> Tree<'a> {
    fn children(&self, parent: &Node) -> Vec<Element<'a>> {
        let mut elements = Vec::new();
        for id in parent.children() {
            // Skip text runs, which only repeat their parent's label.
            let Some(node) = self.nodes.get(id).filter(|node| node.role() != Role::TextRun) else {
                continue;
            };
            let (role, children) = (aria_role(node), self.children(node));
            let name = node.label().or(node.value()).unwrap_or_default();
            if role.is_none() && name.is_empty() {
                elements.extend(children);
                continue;
            }
            elements.push(Element {
                id: id.0.to_string(),
                attributes: attributes(node, role, name),
                text: name,
                bounds: node
                    .bounds()
                    .map(|b| [b.x0, b.y0, b.width().max(0.0), b.height().max(0.0)].map(|n| n.round() as i32)),
                live: node.live() == Some(Live::Polite),
                field: (node.role() == Role::TextInput).then(|| Field {
                    value: node.value().unwrap_or_default(),
                    size: node.font_size().unwrap_or_default(),
                }),
                children,
            });
        }
        elements
    }
}

/// `None` is plain text, or a mere container.
fn aria_role(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::RadioButton => "radio",
        Role::RadioGroup => "radiogroup",
        Role::Switch => "switch",
        Role::Button => "button",
        Role::TextInput => "textbox",
        Role::Heading => "heading",
        Role::Image => "img",
        Role::Dialog => "dialog",
        Role::AlertDialog => "alertdialog",
        Role::Group => "group",
        _ => return None,
    })
}

fn attributes(node: &Node, role: Option<&str>, name: &str) -> BTreeMap<&'static str, String> {
    let toggled = node.toggled().map(|toggled| match toggled {
        Toggled::True => "true",
        Toggled::False => "false",
        Toggled::Mixed => "mixed",
    });
    let level = (node.role() == Role::Heading).then(|| node.level().unwrap_or(1).to_string());
    [
        ("role", role),
        ("aria-label", role.and(Some(name)).filter(|name| !name.is_empty())),
        ("aria-description", node.description()),
        (if role == Some("button") { "aria-pressed" } else { "aria-checked" }, toggled),
        ("aria-disabled", node.is_disabled().then_some("true")),
        ("aria-modal", node.is_modal().then_some("true")),
        ("aria-level", level.as_deref()),
        ("lang", node.language()),
        ("tabindex", node.supports_action(Action::Focus).then_some("0")),
    ]
    .into_iter()
    .filter_map(|(attribute, value)| Some((attribute, value?.to_owned())))
    .collect()
}
