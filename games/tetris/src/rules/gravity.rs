//! How fast pieces fall.

use gridcade_kit::{Millis, Timer};

use super::attack::lookup;

/// Fall times are counted in these parts of a millisecond, or of a frame.
const UNIT: u32 = 10_000;

/// The modern fall time at each level, from 1.
const MODERN_FALL: [u32; 20] = [
    10_000_000, 7_930_000, 6_178_000, 4_727_000, 3_552_000, 2_620_000, 1_897_000, 1_347_000,
    938_800, 641_500, 429_800, 282_200, 181_500, 114_400, 70_590, 42_640, 25_200, 14_570, 8_239,
    4_554,
];

/// The frames that a row takes on the NES at each level, from 0.
const FRAMES_PER_ROW: [u32; 30] = [
    48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
    1,
];

/// From each of these levels on, the arcade game's gravity in 256ths of a row a frame.
#[rustfmt::skip]
const ARCADE_GRAVITY: [(u32, u32); 30] = [
    (0, 4), (30, 6), (35, 8), (40, 10), (50, 12), (60, 16), (70, 32), (80, 48), (90, 64), (100, 80),
    (120, 96), (140, 112), (160, 128), (170, 144), (200, 4), (220, 32), (230, 64), (233, 96),
    (236, 128), (239, 160), (243, 192), (247, 224), (251, 256), (300, 512), (330, 768), (360, 1024),
    (400, 1280), (420, 1024), (450, 768), (500, 5120),
];

/// Modern gravity grows no stronger after this level.
pub(crate) const LAST_MODERN_LEVEL: u32 = MODERN_FALL.len() as u32;

/// What pulls one piece down. In the modes that run in frames, its timer counts those.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gravity {
    fall_time: u32,
    pub(crate) timer: Timer,
}

impl Gravity {
    const fn new(fall_time: u32) -> Self {
        Self { fall_time, timer: Timer::fractional(fall_time, UNIT) }
    }

    /// A row every `ms`.
    pub(super) const fn every(ms: Millis) -> Self {
        Self::new(ms * UNIT)
    }

    pub(super) fn modern(level: u32) -> Self {
        Self::new(lookup(&MODERN_FALL, level - 1))
    }

    pub(super) fn nes(level: u32) -> Self {
        Self::new(lookup(&FRAMES_PER_ROW, level) * UNIT)
    }

    pub(super) fn arcade(level: u32) -> Self {
        let (_, pull) =
            ARCADE_GRAVITY[ARCADE_GRAVITY.partition_point(|&(from, _)| from <= level) - 1];
        Self { fall_time: 256 * UNIT / pull, timer: Timer::fractional(256, pull) }
    }

    /// The rows that every tick or frame brings at least, when it is multiplied by `factor`.
    pub(crate) const fn whole_rows_a_tick(&self, factor: u32) -> u32 {
        factor * UNIT / self.fall_time
    }

    /// Halves the fall time, down to 50 ms.
    pub(super) fn speed_up(&mut self) {
        *self = Self::new((self.fall_time / 2).max(50 * UNIT));
    }
}
