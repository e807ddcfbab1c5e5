//! Damage tracking: which parts of the window must be painted again.

use ecolor::Color32;
use emath::{GuiRounding, Rect};
use tictactoe_ui::Item;

/// Each rectangle costs a pass over the shapes, so past this many they are joined.
const MOST_RECTS: usize = 8;
/// How many old shapes are searched for a match to a new one.
const LOOKAHEAD: usize = 32;

/// The latest scene, kept to tell where the next one differs.
#[derive(Default)]
pub struct Picture {
    pub items: Vec<Item>,
    pub background: Color32,
    /// Pixels per point.
    pub scale: f32,
}

impl Picture {
    /// Takes the next, and gives the pixels in which the two differ.
    pub fn update(&mut self, next: Self) -> DamageRegion {
        let earlier = std::mem::replace(self, next);
        if (earlier.background, earlier.scale) != (self.background, self.scale) {
            return DamageRegion::everything();
        }
        changed(&earlier.items, &self.items).into_iter().map(|item| self.pixels_of(item)).collect()
    }

    /// The items that reach into an area, in runs that share a clip. The area and the clips are in pixels.
    pub fn within(&self, area: Rect) -> impl Iterator<Item = (Rect, impl Iterator<Item = &Item>)> {
        self.items.chunk_by(|a, b| a.clip == b.clip).filter_map(move |run| {
            let clip = (run[0].clip * self.scale).round_to_pixels(1.0).intersect(area);
            clip.is_positive().then(|| (clip, run.iter().filter(move |item| self.pixels_of(item).intersects(clip))))
        })
    }

    fn pixels_of(&self, item: &Item) -> Rect {
        // Anti-aliasing reaches up to a pixel beyond the shape.
        let rect = (item.shape.bounds().intersect(item.clip) * self.scale).expand(1.0);
        Rect::from_min_max(rect.min.floor(), rect.max.ceil())
    }
}

/// Rectangles of whole pixels that do not overlap.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DamageRegion(Vec<Rect>);

impl DamageRegion {
    pub fn everything() -> Self {
        Self(vec![Rect::EVERYTHING])
    }

    pub fn rects(&self) -> &[Rect] {
        &self.0
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn add_all(&mut self, other: &Self) {
        other.0.iter().for_each(|&rect| self.add(rect));
    }

    fn add(&mut self, mut rect: Rect) {
        if !rect.is_positive() {
            return;
        }
        loop {
            let added_area = |other: &Rect| other.union(rect).area() - other.area();
            let cheapest =
                || (0..self.0.len()).min_by(|&a, &b| added_area(&self.0[a]).total_cmp(&added_area(&self.0[b])));
            let touching = self.0.iter().position(|other| other.intersects(rect));
            match touching.or_else(|| cheapest().filter(|_| self.0.len() == MOST_RECTS)) {
                Some(index) => rect = rect.union(self.0.swap_remove(index)),
                None => return self.0.push(rect),
            }
        }
    }
}

impl FromIterator<Rect> for DamageRegion {
    fn from_iter<I: IntoIterator<Item = Rect>>(rects: I) -> Self {
        let mut damage = Self::default();
        rects.into_iter().for_each(|rect| damage.add(rect));
        damage
    }
}

/// A greedy diff: the items that were added, removed or reordered.
fn changed<'a, T: PartialEq>(mut old: &'a [T], new: &'a [T]) -> Vec<&'a T> {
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

#[cfg(test)]
mod tests {
    use emath::{pos2, vec2};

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
    fn rectangles_stay_few_and_apart_and_cover_all_that_was_added() {
        let added: Vec<Rect> = (0..60_u16)
            .map(|n| Rect::from_min_size(pos2((n * 37 % 500).into(), (n * 91 % 700).into()), vec2(20.0, 9.0)))
            .collect();
        let damage: DamageRegion = added.iter().copied().chain([Rect::NOTHING]).collect();
        let rects = damage.rects();
        assert!((2..=MOST_RECTS).contains(&rects.len()));
        assert!(added.iter().all(|&added| rects.iter().any(|rect| rect.contains_rect(added))));
        assert!(rects.iter().all(|rect| rects.iter().filter(|other| other.intersects(*rect)).count() == 1));
    }
}
