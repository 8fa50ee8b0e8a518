//! When and where the picture next changes, so that the launcher sleeps, and paints no more than it must.

use super::canvas::Canvas;
use super::geometry::Rect;
use crate::basics::Millis;

impl Canvas {
    /// Says that what is being painted will look different in `ms`, though the rules do nothing.
    pub fn changes_in(&mut self, ms: Millis) {
        self.motion.anywhere = Some(self.motion.anywhere.map_or(ms, |earlier| earlier.min(ms)));
    }

    /// Says that what is being painted is moving, and needs the next frame.
    pub fn animate(&mut self) {
        self.changes_in(0);
    }

    /// How far an effect that began at `start` and lasts `length` has come, from 0 to 255, or
    /// `None` when it is not running. A running effect asks for the next frame.
    pub fn effect(&mut self, now: Millis, start: Millis, length: Millis) -> Option<i32> {
        let age = now.checked_sub(start).filter(|&age| age < length)?;
        self.animate();
        Some((u64::from(age) * 256 / u64::from(length)) as i32)
    }

    /// Whether something still that appeared at `start` and stays for `length` is shown. If so, it asks
    /// for a frame when it goes.
    pub fn is_shown(&mut self, now: Millis, start: Millis, length: Millis) -> bool {
        let age = now.checked_sub(start).filter(|&age| age < length);
        age.inspect(|age| self.changes_in(length - age)).is_some()
    }

    /// The soonest change announced since this was last called. The launcher sleeps until then.
    pub fn take_next_change(&mut self) -> Option<Millis> {
        let motion = std::mem::take(&mut self.motion);
        motion.anywhere.into_iter().chain(motion.confined.map(|(ms, _)| ms)).min()
    }

    /// Runs `paint` for something whose time stands still, so the frames that it asks for are not needed.
    pub fn frozen(&mut self, paint: impl FnOnce(&mut Self)) {
        let needed = self.motion;
        paint(self);
        self.motion = needed;
    }

    /// Runs `paint`, whose announced changes all lie within `area`. Until something else changes, the
    /// launcher may then ask only for [that part](crate::Game::draw_part).
    pub fn confined<T>(&mut self, area: Rect, paint: impl FnOnce(&mut Self) -> T) -> T {
        let outside = self.motion.anywhere.take();
        let result = paint(self);
        if let Some(ms) = std::mem::replace(&mut self.motion.anywhere, outside) {
            let (earlier, others) = self.motion.confined.unwrap_or((ms, area));
            self.motion.confined = Some((ms.min(earlier), area.union(others)));
        }
        result
    }

    /// Says that the picture does not show which buttons are held. Like one with [confined](Self::confined)
    /// motion, it is then not painted again for a release that leaves the digest as it was.
    pub const fn hold_still(&mut self) {
        self.motion.holds_still = true;
    }

    /// Whether that has been said since the last [`take_next_change`](Self::take_next_change).
    pub const fn holds_still(&self) -> bool {
        self.motion.holds_still
    }

    /// The soonest change announced so far that is [confined](Self::confined), and the area of all such.
    pub const fn confined_change(&self) -> Option<(Millis, Rect)> {
        self.motion.confined
    }

    /// The soonest change announced so far that is not confined.
    pub const fn unconfined_change(&self) -> Option<Millis> {
        self.motion.anywhere
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_running_effect_asks_for_frames() {
        let mut canvas = Canvas::default();
        assert_eq!((canvas.effect(300, 100, 200), canvas.take_next_change()), (None, None));
        assert_eq!((canvas.effect(200, 100, 200), canvas.take_next_change()), (Some(128), Some(0)));
    }

    #[test]
    fn confined_changes_are_kept_apart_and_still_ask_for_frames() {
        let mut canvas = Canvas::default();
        canvas.changes_in(500);
        canvas.confined(canvas.area(), |canvas| {
            canvas.confined(Rect::new(0, 0, 2, 2), |canvas| canvas.changes_in(9));
            canvas.confined(Rect::new(4, 1, 2, 2), |canvas| canvas.changes_in(7));
        });
        assert_eq!(canvas.confined_change(), Some((7, Rect::new(0, 0, 6, 3))));
        assert_eq!((canvas.unconfined_change(), canvas.take_next_change()), (Some(500), Some(7)));
        assert_eq!(canvas.take_next_change(), None);
    }
}
