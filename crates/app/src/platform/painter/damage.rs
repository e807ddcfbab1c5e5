//! Which parts of a picture must be painted again.

use egui::Rect;

/// Each area costs a pass over the shapes, so past this many they are joined.
const MOST_AREAS: usize = 8;
/// How far apart two frames' lists may drift and still be matched up, in shapes.
const LOOKAHEAD: usize = 32;

/// Rectangles of whole pixels that do not overlap.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DirtyRegion(Vec<Rect>);

impl DirtyRegion {
    pub fn everything() -> Self {
        Self(vec![Rect::EVERYTHING])
    }

    pub fn areas(&self) -> &[Rect] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add_all(&mut self, other: &Self) {
        other.0.iter().for_each(|&area| self.add(area));
    }

    fn add(&mut self, mut area: Rect) {
        if !area.is_positive() {
            return;
        }
        loop {
            let waste = |other: &Rect| other.union(area).area() - other.area();
            let cheapest = || (0..self.0.len()).min_by(|&a, &b| waste(&self.0[a]).total_cmp(&waste(&self.0[b])));
            let touching = self.0.iter().position(|other| other.intersects(area));
            match touching.or_else(|| cheapest().filter(|_| self.0.len() == MOST_AREAS)) {
                Some(index) => area = area.union(self.0.swap_remove(index)),
                None => return self.0.push(area),
            }
        }
    }
}

impl FromIterator<Rect> for DirtyRegion {
    fn from_iter<I: IntoIterator<Item = Rect>>(areas: I) -> Self {
        let mut damage = Self::default();
        areas.into_iter().for_each(|area| damage.add(area));
        damage
    }
}

/// The items of either list that are not in a sequence common to both. The rest are painted alike, in the same order.
pub fn changed<'a, T: PartialEq>(mut old: &'a [T], new: &'a [T]) -> Vec<&'a T> {
    // The common end is set aside first, since a long change in the middle is beyond the lookahead.
    let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    old = &old[..old.len() - tail];
    let mut changed = Vec::new();
    for item in &new[..new.len() - tail] {
        match old.iter().take(LOOKAHEAD).position(|earlier| earlier == item) {
            Some(skipped) => {
                changed.extend(&old[..skipped]);
                old = &old[skipped + 1..];
            }
            None => changed.push(item),
        }
    }
    changed.extend(old);
    changed
}

/// Whether a new image has all that was drawn in an old one, in the same places.
pub fn only_adds(old: &[u8], new: &[u8]) -> bool {
    let keeps = |old: &[u8], new: &[u8]| old.iter().zip(new).all(|(&was, &is)| was == 0 || was == is);
    // Most runs are just equal, which is far quicker to see.
    old.len() <= new.len() && old.chunks(256).zip(new.chunks(256)).all(|(old, new)| old == new || keeps(old, new))
}

#[cfg(test)]
mod tests {
    use egui::{pos2, vec2};

    use super::*;

    #[test]
    fn only_what_came_went_or_changed_places_has_changed() {
        let between = |old: &str, new: &str| {
            let mut letters: Vec<u8> = changed(old.as_bytes(), new.as_bytes()).into_iter().copied().collect();
            letters.sort();
            String::from_utf8(letters).unwrap()
        };
        assert_eq!(between("abcdef", "abcdef"), "");
        assert_eq!(between("abcdef", "Abcdxef"), "Aax");
        assert_eq!(between("abcd", "acbd"), "bb");
        assert_eq!(between("ab", ""), "ab");
    }

    #[test]
    fn areas_stay_few_and_apart_and_cover_all_that_was_added() {
        let added: Vec<Rect> = (0..60_u16)
            .map(|n| Rect::from_min_size(pos2((n * 37 % 500).into(), (n * 91 % 700).into()), vec2(20.0, 9.0)))
            .collect();
        let damage: DirtyRegion = added.iter().copied().chain([Rect::NOTHING]).collect();
        let areas = damage.areas();
        assert!((2..=MOST_AREAS).contains(&areas.len()));
        assert!(added.iter().all(|&rect| areas.iter().any(|area| area.contains_rect(rect))));
        assert!(areas.iter().all(|area| areas.iter().filter(|other| other.intersects(*area)).count() == 1));
    }
}
