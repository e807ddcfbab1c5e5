//! A frame's controls and words, as a screen reader meets them.

use std::collections::HashMap;

use accesskit::{Affine, Node, NodeId, Role, TreeId, TreeUpdate};
use emath::Rect;

use super::{Id, without_name_marks};

pub struct Tree {
    /// In reading order. The first is the window.
    nodes: Vec<(NodeId, Node)>,
    places: HashMap<Id, usize, foldhash::fast::FixedState>,
}

impl Tree {
    pub fn root() -> Id {
        Id::of("window")
    }

    /// `scale` is in pixels per point.
    pub fn new(title: String, language: &str, scale: f32) -> Self {
        let mut window = Node::new(Role::Window);
        window.set_label(title);
        window.set_language(language);
        window.set_transform(Affine::scale(scale.into()));
        Self { nodes: vec![(Self::root().node(), window)], places: [(Self::root(), 0)].into_iter().collect() }
    }

    /// Gives the new node, so that the caller can set its other properties.
    pub fn add(&mut self, parent: Id, mut id: Id, rect: Rect, role: Role, name: &str) -> &mut Node {
        // The same words can be on a screen twice.
        while self.places.contains_key(&id) {
            id = id.with("again");
        }
        let mut node = Node::new(role);
        node.set_bounds(accesskit::Rect::new(
            rect.min.x.into(),
            rect.min.y.into(),
            rect.max.x.into(),
            rect.max.y.into(),
        ));
        match role {
            Role::Label | Role::TextRun => node.set_value(without_name_marks(name)),
            _ => node.set_label(without_name_marks(name)),
        }
        if let Some(parent) = self.node(parent) {
            parent.push_child(id.node());
        }
        self.places.insert(id, self.nodes.len());
        &mut self.nodes.push_mut((id.node(), node)).1
    }

    pub fn node(&mut self, id: Id) -> Option<&mut Node> {
        Some(&mut self.nodes[*self.places.get(&id)?].1)
    }

    pub fn finish(self, focus: Option<Id>) -> TreeUpdate {
        let focus = focus.filter(|id| self.places.contains_key(id)).unwrap_or(Self::root()).node();
        let tree = Some(accesskit::TreeInfo::new(Self::root().node()));
        TreeUpdate { nodes: self.nodes, tree, tree_id: TreeId::ROOT, focus }
    }
}
