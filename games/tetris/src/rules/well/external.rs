//! What changes a well from outside: garbage, the clock, and Practice's tools.

use gridcade_kit::{Cell, Millis};

use super::{Dig, Phase, Tile, Well};
use crate::rules::attack::Streak;
use crate::rules::event::WellEvent;
use crate::rules::rotation::Movement;
use crate::rules::ruleset::Goal;
use crate::rules::stack::Stack;
use crate::rules::tetromino::Kind;

/// A dig keeps this many rows of garbage in the well.
const DIG_DEPTH: u8 = 10;

impl Well {
    /// A given board takes the place of the garbage that a dig starts with.
    pub(super) fn lay_board(&mut self, board: Option<&[Vec<Tile>]>) {
        let goal = if let Goal::Dig(rows) = self.rules.goal { rows } else { 0 };
        let Some(rows) = board else {
            self.dig.to_come = goal;
            return self.top_up_dig();
        };
        for row in rows.iter().rev() {
            self.raise(|x| row[x as usize]);
        }
        let in_well = goal.min(self.stack.height() as u8);
        self.dig = Dig { in_well, to_come: goal.saturating_sub(in_well.max(DIG_DEPTH)) };
    }

    /// Pushes a row in from below.
    fn raise(&mut self, tile_at: impl Fn(i16) -> Tile) {
        self.tiles.insert_row(0, Tile::Empty);
        let mut bits = 0;
        for x in 0..self.rules.width {
            self.tiles.set(Cell::new(x, 0), tile_at(x));
            bits |= u32::from(tile_at(x) != Tile::Empty) << x;
        }
        self.stack.raise(bits);
    }

    fn raise_garbage_row(&mut self, hole: i16) {
        self.raise(|x| if x == hole { Tile::Empty } else { Tile::Garbage });
        self.totals.garbage += 1;
    }

    fn raise_fresh_row(&mut self) {
        let hole = self.garbage.fresh_hole(self.rules.width);
        self.raise_garbage_row(hole);
    }

    /// Takes in an attack that a rival has just sent.
    pub(in crate::rules) fn receive(&mut self, rows: u32, sender: Option<usize>) {
        self.garbage.receive(rows, self.clock + self.rules.delivery.travel, sender);
    }

    /// After a lock that cleared nothing, raises the garbage that is due.
    #[inline]
    pub(super) fn raise_garbage(&mut self) {
        let mut risen = 0;
        while risen < self.rules.delivery.most_rows
            && let Some(hole) = self.garbage.take_row(self.clock, self.rules.width)
        {
            self.raise_garbage_row(hole);
            risen += 1;
        }
        if risen > 0 {
            self.events.push(WellEvent::GarbageRose);
        }
        if self.dig.to_come > 0 {
            self.top_up_dig();
        }
    }

    fn top_up_dig(&mut self) {
        let rows = DIG_DEPTH.saturating_sub(self.dig.in_well).min(self.dig.to_come);
        for _ in 0..rows {
            self.raise_fresh_row();
        }
        self.dig.in_well += rows;
        self.dig.to_come -= rows;
        if rows > 0 {
            self.events.push(WellEvent::GarbageRose);
        }
    }

    /// Raises a row of garbage under the piece in play, and lifts that if it must.
    pub(crate) fn add_garbage_row(&mut self) {
        let Phase::Falling(mut falling) = self.phase else { return };
        let was_in_danger = self.is_in_danger();
        self.raise_fresh_row();
        self.events.push(WellEvent::GarbageRose);
        if self.stack.fits(falling.piece) {
            // Against the stack it has come down a row, which ends any spin.
            falling.movement = Movement::Slide;
        } else {
            falling.piece = falling.piece.moved(0, 1);
            falling.lowest_row += 1;
        }
        if !self.stack.fits(falling.piece) {
            self.top_out(None);
            return;
        }
        falling.is_resting = !self.stack.fits(falling.piece.moved(0, -1));
        self.phase = Phase::Falling(falling);
        self.warn_of_danger(was_in_danger);
    }

    /// Takes the whole stack away.
    pub(crate) fn empty(&mut self) {
        self.stack = Stack::new(self.rules.width);
        self.streak = Streak::default();
        self.tiles.fill(Tile::Empty);
        if let Phase::Falling(falling) = &mut self.phase {
            falling.is_resting = !self.stack.fits(falling.piece.moved(0, -1));
        }
        self.events.push(WellEvent::Emptied);
    }

    /// Makes `kinds` the piece in play and those that follow it. Fresh bags come after them.
    pub(crate) fn set_queue(&mut self, kinds: &[Kind]) {
        if self.falling().is_some() && !kinds.is_empty() {
            self.queue.replace(kinds);
            self.spawn();
        }
    }

    /// Makes `kinds` the pieces that follow the one in play.
    pub(crate) fn set_coming(&mut self, kinds: &[Kind]) {
        self.queue.replace(kinds);
    }

    /// Makes `cell` hold `tile`, and returns whether that is a change. Cells outside the well or under
    /// the piece in play stay as they are.
    pub(crate) fn paint(&mut self, cell: Cell, tile: Tile) -> bool {
        let is_inside = self.tiles.contains(cell) && cell.y < self.rules.height;
        let Phase::Falling(falling) = &mut self.phase else { return false };
        if !is_inside || falling.piece.cells().contains(&cell) || self.tiles.get(cell) == Some(tile)
        {
            return false;
        }
        self.tiles.set(cell, tile);
        self.stack.set(cell, tile != Tile::Empty);
        falling.is_resting = !self.stack.fits(falling.piece.moved(0, -1));
        true
    }

    /// The time until the clock next changes the well by itself.
    #[inline]
    pub(crate) const fn until_clock_event(&self) -> Millis {
        self.next_clock_event - self.clock
    }

    /// Does what the clock has made due, if anything.
    #[inline]
    pub(crate) fn check_clock(&mut self) {
        if self.clock >= self.next_clock_event {
            self.run_clock_event();
        }
    }

    #[cold]
    fn run_clock_event(&mut self) {
        self.next_clock_event =
            self.next_clock_event.saturating_add(self.rules.clock_period().unwrap_or(Millis::MAX));
        match self.rules.goal {
            Goal::Time(_) => self.finish(),
            Goal::Outlast(_) => self.add_garbage_row(),
            _ if self.level.count_time() => self.events.push(WellEvent::LevelledUp),
            _ => {}
        }
    }
}
