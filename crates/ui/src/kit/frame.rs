//! What the screens of one frame share, and what they make of it.

use std::cell::{Cell, RefCell};

use emath::{Pos2, Rect};

use super::{FrameClock, Id, Item, Tree, Typesetter};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PointerIcon {
    #[default]
    Arrow,
    Hand,
    Text,
}

pub struct Frame<'a> {
    pub window: Rect,
    /// Pixels per point.
    pub scale: f32,
    pub clock: &'a FrameClock,
    pub typesetter: &'a Typesetter,
    /// None while no screen reader or browser follows the controls.
    pub tree: Option<RefCell<Tree>>,
    pub drawn: Drawn,
}

#[derive(Default)]
pub struct Drawn {
    pub scene: RefCell<Vec<Item>>,
    /// What lies over the rest of the scene.
    pub foreground: RefCell<Vec<Item>>,
    pub pointer_icon: Cell<PointerIcon>,
    /// The field that is being typed in, and the place of its caret.
    pub caret: Cell<Option<(Id, Rect)>>,
    /// What a text field has for the clipboard.
    pub copied: Cell<Option<String>>,
    /// Where a menu hangs from: the bottom right of the screen's bar.
    pub menu_corner: Cell<Pos2>,
}

impl Frame<'_> {
    /// Changes the tree, if anyone reads it.
    pub fn with_tree(&self, change: impl FnOnce(&mut Tree)) {
        if let Some(tree) = &self.tree {
            change(&mut tree.borrow_mut());
        }
    }
}
