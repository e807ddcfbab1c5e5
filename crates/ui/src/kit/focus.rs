//! Which of a screen's controls has the focus, and how Tab and the arrows move it.

use accesskit::Action;
use emath::{Rect, vec2};

use super::editor::Editor;
use super::{Frame, Gesture, Id, Input, Key, Modifiers};

#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub id: Id,
    pub rect: Rect,
    /// A group is one stop for Tab. A control on its own is its own group.
    pub group: Id,
    /// Whether Tab enters its group here. Failing any, it enters at the first.
    pub is_entry: bool,
    pub is_enabled: bool,
    pub is_field: bool,
}

#[derive(Default)]
pub struct Focus {
    current: Option<Id>,
    /// The control that had the focus as the last frame ended.
    settled: Option<Stop>,
    /// This frame's controls, in reading order.
    stops: Vec<Stop>,
    /// The control that asks for autofocus, in this frame and in the last.
    lead: Option<Stop>,
    led_with: Option<Id>,
    /// A choice made by an arrow. It takes the focus a frame later, so that it is spoken as chosen.
    pub(super) choosing: Option<Id>,
    chosen: Option<Id>,
    /// The control that was last scrolled into view.
    pub(super) revealed: Option<Id>,
    /// The text field that was last typed in, with its caret.
    pub(super) editor: Option<(Id, Editor)>,
}

impl Focus {
    pub fn current(&self) -> Option<Id> {
        self.current
    }

    pub fn has(&self, id: Id) -> bool {
        self.current == Some(id)
    }

    pub fn is_in_group(&self, group: Id) -> bool {
        self.settled.is_some_and(|stop| stop.group == group)
    }

    pub fn is_typing(&self) -> bool {
        self.settled.is_some_and(|stop| stop.is_field)
    }

    pub fn give_to(&mut self, id: Id) {
        self.current = Some(id);
    }

    /// Gives the focus back to the autofocus control.
    pub(super) fn release(&mut self) {
        self.current = None;
    }

    pub(super) fn add(&mut self, stop: Stop, autofocus: bool) {
        debug_assert!(self.stops.iter().all(|other| other.id != stop.id), "two controls have one key");
        self.stops.push(stop);
        if autofocus {
            self.lead.get_or_insert(stop);
        }
    }

    /// Call it after drawing, once everything else has had its chance at the key.
    pub fn settle(&mut self, frame: &Frame, input: &mut Input) {
        let (before, lead) = (self.current, self.lead.take());
        let lead_is_new = std::mem::replace(&mut self.led_with, lead.map(|stop| stop.group)) != self.led_with;
        self.current = std::mem::replace(&mut self.chosen, self.choosing.take()).or(self.current);
        if self.place().is_none() || lead_is_new && lead.is_some() {
            self.current = lead.or(self.stops.iter().copied().min_by_key(|stop| !stop.is_enabled)).map(|stop| stop.id);
        }
        let moved = input.take(|gesture| match *gesture {
            Gesture::Key(Key::Tab, modifiers) if !modifiers.alt => self.tab_target(modifiers.shift),
            Gesture::Key(key, Modifiers::NONE) => self.neighbour(key.step()?),
            Gesture::Focus(node) => self.stops.iter().map(|stop| stop.id).find(|id| id.node() == node),
            _ => None,
        });
        self.current = moved.or(self.current);
        self.settled = self.place();
        // A screen reader or a browser lets Tab stop where the focus can be asked for.
        frame.with_tree(|tree| {
            for id in self.tab_stops() {
                tree.node(id).into_iter().for_each(|node| node.add_action(Action::Focus));
            }
        });
        self.stops.clear();
        if self.current != before || self.chosen.is_some() {
            frame.clock.request_frame();
        }
    }

    fn place(&self) -> Option<Stop> {
        self.stops.iter().copied().find(|stop| self.has(stop.id))
    }

    /// One control of each group.
    fn tab_stops(&self) -> Vec<Id> {
        let entry = |group: &[Stop]| {
            let focused = group.iter().find(|stop| self.has(stop.id));
            focused.or(group.iter().find(|stop| stop.is_entry)).unwrap_or(&group[0]).id
        };
        self.stops.chunk_by(|a, b| a.group == b.group).map(entry).collect()
    }

    fn tab_target(&self, is_backwards: bool) -> Option<Id> {
        let stops = self.tab_stops();
        let place = stops.iter().position(|&id| self.has(id))?;
        Some(stops[(place + if is_backwards { stops.len() - 1 } else { 1 }) % stops.len()])
    }

    /// The nearest control in a direction. Another group is entered as Tab would enter it.
    fn neighbour(&self, (across, up): (i8, i8)) -> Option<Id> {
        let from = self.place()?;
        let direction = vec2(across.into(), (-up).into());
        let entries = self.tab_stops();
        let distance = |stop: &Stop| {
            let is_ahead =
                (stop.rect.clamp(from.rect.center()) - from.rect.clamp(stop.rect.center())).dot(direction) >= 0.0;
            let offset = stop.rect.center() - from.rect.center();
            let (along, aside) = (offset.dot(direction), offset.dot(direction.rot90()).abs());
            (is_ahead && along > from.rect.size().dot(direction).abs() / 2.0).then_some(along + aside / 8.0)
        };
        let reachable = self.stops.iter().filter(|stop| stop.group == from.group || entries.contains(&stop.id));
        let in_line = |stop: &&Stop| up != 0 || stop.rect.y_range().contains(from.rect.center().y);
        let found = reachable.filter(in_line).filter_map(|stop| Some((stop, distance(stop)?)));
        // A button at the foot of the page may be nearer than the rest of a list that scrolls behind it.
        let leaves = |stop: &Stop| stop.group != from.group;
        found.min_by(|a, b| leaves(a.0).cmp(&leaves(b.0)).then(a.1.total_cmp(&b.1))).map(|(stop, _)| stop.id)
    }
}
