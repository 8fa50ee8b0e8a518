//! The piece in play: how it spawns, shifts, rotates, falls and is held.

use gridcade_kit::Button;

use super::{Falling, Phase, Well};
use crate::rules::buttons::{CCW, CW, FLIP, LEFT, RIGHT};
use crate::rules::event::WellEvent;
use crate::rules::piece::Piece;
use crate::rules::rotation::{Kicks, Movement, rotated};
use crate::rules::stack::Stack;
use crate::rules::tetromino::Rotation;

/// How often moving a resting piece may restart its lock timer.
const LOCK_RESETS: u8 = 15;

impl Falling {
    #[inline(always)]
    fn move_to(&mut self, piece: Piece, movement: Movement, stack: &Stack) {
        if piece.bottom() < self.lowest_row {
            self.lowest_row = piece.bottom();
            self.rested = 0;
            self.resets_left = LOCK_RESETS;
        } else if self.is_resting && self.resets_left > 0 {
            self.rested = 0;
            self.resets_left -= 1;
        }
        self.piece = piece;
        self.movement = movement;
        self.is_resting = !stack.fits(piece.moved(0, -1));
    }
}

impl Well {
    /// Notes a press, for the figures and the drill.
    #[inline]
    pub(crate) fn count_press(&mut self, button: Button) {
        if self.falling().is_some() {
            self.totals.keys += 1;
            self.moves_pressed += u32::from(matches!(button, LEFT | RIGHT | CW | CCW | FLIP));
        }
    }

    /// Spawns the next piece.
    pub(in crate::rules) fn spawn(&mut self) {
        match self.take_next() {
            Some(piece) => self.enter(piece),
            None => _ = self.top_out(None),
        }
    }

    /// Spawns the next piece already rotated, if there is room for that.
    pub(in crate::rules) fn spawn_rotated(&mut self, rotation: Rotation) {
        let Some(piece) = self.take_next() else { return };
        let rotated = rotated(&self.stack, piece, rotation, Kicks::None);
        if rotated.is_some() {
            self.events.push(WellEvent::Rotated);
        }
        self.enter(rotated.map_or(piece, |(rotated, _)| rotated));
    }

    /// When a puzzle's queue has run out, its held piece comes last.
    fn take_next(&mut self) -> Option<Piece> {
        let kind = self.queue.take().or_else(|| self.hold.take())?;
        self.totals.count_dealt(kind);
        self.totals.earn(self.rules.scoring.entering());
        if let Some(drill) = &mut self.drill {
            drill.pick_target(kind);
        }
        Some(self.rules.new_piece(kind))
    }

    fn enter(&mut self, piece: Piece) {
        self.moves_pressed = 0;
        if self.blocks_out(piece) && !self.top_out(Some(piece)) {
            return;
        }
        let falls_at_once = self.rules.is_modern() && self.stack.fits(piece.moved(0, -1));
        let piece = piece.moved(0, -i16::from(falls_at_once));
        self.phase = Phase::Falling(Falling {
            piece,
            movement: Movement::Slide,
            gravity: self.level.gravity(),
            is_resting: !self.stack.fits(piece.moved(0, -1)),
            rested: 0,
            resets_left: LOCK_RESETS,
            lowest_row: piece.bottom(),
            may_hold: self.rules.has_hold(),
        });
    }

    /// Whether the piece has room to shift by `dx`.
    #[inline]
    pub(crate) fn can_shift(&self, dx: i16) -> bool {
        self.falling().is_some_and(|falling| self.stack.fits(falling.piece.moved(dx, 0)))
    }

    /// Shifts the piece by `dx`, and returns whether it moved.
    #[inline]
    pub(in crate::rules) fn shift(&mut self, dx: i16) -> bool {
        let Phase::Falling(falling) = &mut self.phase else { return false };
        let shifted = falling.piece.moved(dx, 0);
        let can_shift = self.stack.fits(shifted);
        if can_shift {
            falling.move_to(shifted, Movement::Slide, &self.stack);
            self.events.push(WellEvent::Shifted);
        }
        can_shift
    }

    pub(in crate::rules) fn rotate(&mut self, rotation: Rotation, kicks: Kicks) {
        if let Phase::Falling(falling) = &mut self.phase
            && let Some((piece, movement)) = rotated(&self.stack, falling.piece, rotation, kicks)
        {
            falling.move_to(piece, movement, &self.stack);
            self.events.push(WellEvent::Rotated);
        }
    }

    /// Lets the piece fall by at most `limit` rows, and returns how far it fell.
    #[inline]
    pub(in crate::rules) fn fall(&mut self, limit: u32) -> u32 {
        let Phase::Falling(falling) = &mut self.phase else { return 0 };
        if limit == 0 || falling.is_resting {
            return 0;
        }
        let rows = limit.min(self.stack.drop_distance(falling.piece) as u32);
        falling.move_to(falling.piece.moved(0, -(rows as i16)), Movement::Slide, &self.stack);
        rows
    }

    /// Swaps the piece with the held one, or with the next if none is held. Returns whether it did.
    pub(in crate::rules) fn swap_hold(&mut self) -> bool {
        let Some(falling) = self.falling().filter(|falling| falling.may_hold) else { return false };
        let kind = falling.piece.kind;
        if self.hold.is_none() && self.previews().next().is_none() {
            return false;
        }
        self.events.push(WellEvent::Held);
        match self.hold.replace(kind) {
            Some(held) => self.enter(self.rules.new_piece(held)),
            None => self.spawn(),
        }
        if let Some(falling) = self.falling_mut() {
            falling.may_hold = false;
        }
        true
    }
}
