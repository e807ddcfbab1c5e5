//! Where the focus goes when a screen comes up or goes away.

use egui::{Context, Id, IdMap, Key};

#[derive(Default)]
pub struct Focus {
    /// The set of controls that was showing last frame.
    scope: Option<Id>,
    /// The control that last had the focus in each set.
    left_at: IdMap<Id>,
    is_returning: bool,
}

impl Focus {
    /// The next screen is one that the player is coming back to, and they keep their place in it.
    pub fn go_back(&mut self) {
        self.is_returning = true;
    }

    /// Call it after drawing. `default` is the control that the screen leads with.
    pub fn place(&mut self, ctx: &Context, scope: Id, default: Option<Id>) {
        let is_new = self.scope.replace(scope) != Some(scope);
        let is_tabbing = ctx.input(|input| input.key_pressed(Key::Tab));
        let earlier = self.left_at.get(&scope).copied().filter(|_| self.is_returning);
        self.is_returning = false;
        let target = match ctx.memory(|memory| memory.focused()) {
            _ if is_new => earlier.or(default),
            None => default.filter(|_| !is_tabbing),
            Some(focused) => {
                self.left_at.insert(scope, focused);
                None
            }
        };
        if let Some(id) = target {
            ctx.memory_mut(|memory| memory.request_focus(id));
        }
        if is_tabbing || target.is_some() {
            ctx.request_repaint();
        }
    }
}
