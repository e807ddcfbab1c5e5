//! Copies the painted pixels to the window.

use std::num::NonZeroU32;
use std::rc::Rc;

use softbuffer::{SoftBufferError, Surface};
use winit::window::Window;

use crate::platform::painter::{DamageRegion, Painter, Size};

pub struct Framebuffer {
    surface: Surface<Rc<Window>, Rc<Window>>,
    size: Size,
    staleness: Staleness,
    /// macOS gives a blank buffer for every frame, so there the picture is kept here and copied over.
    copy: Option<Vec<u32>>,
}

/// The damage that each buffer has missed, by its age. Wayland alternates two buffers.
#[derive(Default)]
struct Staleness {
    unshown: DamageRegion,
    last_shown: DamageRegion,
}

impl Staleness {
    /// `age` is how many frames ago the buffer was shown, or 0 if it never was.
    fn take(&mut self, age: u8) -> DamageRegion {
        let mut stale = std::mem::replace(&mut self.last_shown, std::mem::take(&mut self.unshown));
        match age {
            1 => stale = self.last_shown.clone(),
            2 => stale.add_all(&self.last_shown),
            _ => stale = DamageRegion::everything(),
        }
        stale
    }
}

impl Framebuffer {
    pub fn of(window: &Rc<Window>) -> Result<Self, SoftBufferError> {
        let surface = Surface::new(&softbuffer::Context::new(Rc::clone(window))?, Rc::clone(window))?;
        Ok(Self {
            surface,
            size: [0, 0],
            staleness: Staleness::default(),
            copy: cfg!(target_os = "macos").then(Vec::new),
        })
    }

    pub fn invalidate(&mut self, damage: &DamageRegion) {
        self.staleness.unshown.add_all(damage);
    }

    pub fn show(&mut self, painter: &mut Painter, size: Size) -> Result<(), SoftBufferError> {
        let was = std::mem::replace(&mut self.size, size);
        // Windows gives a minimised window no size.
        let [Some(width), Some(height)] = size.map(|side| NonZeroU32::new(side.into())) else { return Ok(()) };
        if was != size {
            self.surface.resize(width, height)?;
            self.invalidate(&DamageRegion::everything());
        }
        let window = Rc::clone(self.surface.window());
        let mut buffer = self.surface.buffer_mut()?;
        match &mut self.copy {
            Some(copy) => {
                copy.resize(buffer.len(), 0);
                painter.paint(copy, size, &self.staleness.take(1));
                buffer.copy_from_slice(copy);
            }
            None => {
                let stale = self.staleness.take(buffer.age());
                painter.paint(&mut buffer, size, &stale);
            }
        }
        window.pre_present_notify();
        // winit merges the system's request to redraw with our own, so the whole buffer is always presented.
        buffer.present()
    }
}

#[cfg(test)]
mod tests {
    use emath::{Rect, pos2, vec2};

    use super::*;

    #[test]
    fn a_buffer_gets_all_that_changed_since_it_was_shown() {
        let at = |places: &[f32]| {
            places.iter().map(|&x| Rect::from_min_size(pos2(x, 0.0), vec2(1.0, 1.0))).collect::<DamageRegion>()
        };
        let mut staleness = Staleness::default();
        let mut stale = |changed: &[f32], age| {
            staleness.unshown.add_all(&at(changed));
            staleness.take(age)
        };
        assert_eq!(stale(&[10.0], 0), DamageRegion::everything());
        assert_eq!(stale(&[20.0], 2), at(&[10.0, 20.0]));
        assert_eq!(stale(&[30.0], 2), at(&[20.0, 30.0]));
        assert_eq!(stale(&[40.0], 1), at(&[40.0]));
        assert_eq!(stale(&[], 1), at(&[]));
        assert_eq!(stale(&[], 3), DamageRegion::everything());
    }
}
