//! Levels, and what raises them.

use gridcade_kit::Millis;

use super::gravity::{Gravity, LAST_MODERN_LEVEL};
use super::totals::Totals;

pub(crate) const LAST_ARCADE_LEVEL: u32 = 999;
/// The arcade game's levels come in sections of this many.
pub(crate) const SECTION: u32 = 100;
/// How long a level lasts under [`Levelling::Pieces`], and the last that there is.
const LEVEL_PIECES: u64 = 100;
const LAST_CLASSIC_LEVEL: u32 = 5;
/// How long a level lasts under [`Levelling::Clock`].
pub(super) const LEVEL_TIME: Millis = 30_000;

/// What raises the level, and what the level does to gravity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Levelling {
    /// The level stays where it starts.
    Steady,
    /// A level every ten lines, up to `last`.
    Lines { last: u32 },
    /// A level every half minute of the round.
    Clock,
    /// A level every hundred pieces, each taking 50 ms off the chosen fall time.
    Pieces,
    /// A level for 500 points times the level, each taking 100 ms off the fall time.
    Points,
    /// A level every ten lines, after a longer wait at the starting level.
    Nes,
    /// A level for each piece and each row. Only a row ends a section.
    Sections,
}

/// The level and the speed that a game starts at.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Start {
    pub(crate) level: u32,
    /// The time that a row takes under [`Levelling::Pieces`].
    pub(crate) fall: Millis,
    /// The most lines that the starting level lasts under [`Levelling::Nes`].
    pub(crate) most_lines: u64,
}

/// A level, and the way to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Level {
    levelling: Levelling,
    start: Start,
    pub(crate) number: u32,
    /// The points won within it.
    pub(crate) points: u64,
    /// The lines cleared in earlier rounds, which no longer count.
    earlier_lines: u64,
}

impl Level {
    /// The level of a game that starts with `totals`.
    pub(super) fn new(levelling: Levelling, start: Start, totals: &Totals) -> Self {
        let number = match levelling {
            Levelling::Sections => {
                (totals.lines + totals.pieces).min(u64::from(LAST_ARCADE_LEVEL) - 1) as u32
            }
            _ => start.level,
        };
        let mut level = Self { levelling, start, number, points: 0, earlier_lines: 0 };
        level.count_lock(totals, 0);
        level
    }

    /// The level at which the next round starts.
    pub(super) fn restarted(self, totals: &Totals) -> Self {
        let fresh = Self::new(self.levelling, self.start, &Totals::default());
        Self { earlier_lines: totals.lines, ..fresh }
    }

    /// Updates it from `totals`, after a lock that cleared `rows`.
    #[inline]
    pub(super) fn count_lock(&mut self, totals: &Totals, rows: u8) {
        let lines = totals.lines - self.earlier_lines;
        self.number = match self.levelling {
            Levelling::Steady | Levelling::Clock | Levelling::Points => return,
            Levelling::Lines { last } => self.start.level.max(1 + (lines / 10) as u32).min(last),
            Levelling::Pieces => {
                (totals.pieces / LEVEL_PIECES).min(LAST_CLASSIC_LEVEL.into()) as u32
            }
            Levelling::Nes => {
                let beyond = lines.checked_sub(self.lines_to_leave_start());
                self.start.level + beyond.map_or(0, |lines| 1 + (lines / 10) as u32)
            }
            Levelling::Sections => (self.number + u32::from(rows)).min(LAST_ARCADE_LEVEL),
        };
    }

    /// Takes in the `points` just won.
    pub(super) fn count_points(&mut self, points: u64) {
        if self.levelling == Levelling::Points {
            self.points += points;
            if self.points >= self.points_needed() {
                self.number += 1;
                self.points = 0;
            }
        }
    }

    /// Under [`Levelling::Sections`], takes in a piece that is about to appear.
    pub(super) fn count_piece(&mut self) {
        self.number = (self.number + 1).min(self.section_end() - 1);
    }

    /// Under [`Levelling::Clock`], takes in a level's time. Returns whether the level rose.
    pub(super) fn count_time(&mut self) -> bool {
        let rises = self.number < LAST_MODERN_LEVEL;
        self.number += u32::from(rises);
        rises
    }

    /// Under [`Levelling::Sections`], the level that only a row can reach.
    pub(crate) fn section_end(&self) -> u32 {
        ((self.number / SECTION + 1) * SECTION).min(LAST_ARCADE_LEVEL)
    }

    /// The level, or under [`Levelling::Sections`] its section. A player is told when this rises.
    pub(crate) fn stage(&self) -> u32 {
        if self.levelling == Levelling::Sections { self.number / SECTION } else { self.number }
    }

    /// The points that end it under [`Levelling::Points`].
    pub(crate) fn points_needed(&self) -> u64 {
        500 * u64::from(self.number)
    }

    /// Under [`Levelling::Nes`], how many lines it still lasts after `lines`, and how many in all.
    pub(crate) fn lines_to_next(&self, lines: u64) -> (u64, u64) {
        let first = self.lines_to_leave_start();
        if lines < first { (first - lines, first) } else { (10 - lines % 10, 10) }
    }

    /// Under [`Levelling::Pieces`], the pieces left in the level, unless it is the last.
    pub(crate) fn pieces_to_next(&self, pieces: u64) -> Option<u64> {
        (self.number < LAST_CLASSIC_LEVEL).then_some(LEVEL_PIECES - pieces % LEVEL_PIECES)
    }

    fn lines_to_leave_start(&self) -> u64 {
        let tens = 10 * u64::from(self.start.level);
        (tens + 10).min(tens.saturating_sub(50).max(100)).min(self.start.most_lines)
    }

    /// The gravity of a new piece.
    pub(crate) fn gravity(&self) -> Gravity {
        match self.levelling {
            Levelling::Steady | Levelling::Lines { .. } | Levelling::Clock => {
                Gravity::modern(self.number)
            }
            Levelling::Sections => Gravity::arcade(self.number),
            Levelling::Pieces => Gravity::every(self.start.fall - 50 * self.number),
            Levelling::Points => Gravity::every(1100 - 100 * self.number.min(10)),
            Levelling::Nes => Gravity::nes(self.number),
        }
    }
}
