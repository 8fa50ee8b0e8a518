//! A well as a bot imagines it, some pieces from now.

use super::columns::Columns;
use super::errand::Errand;
use super::judge;
use super::movegen::Placement;
use super::taste::Taste;
use super::view::View;
use crate::rules::attack::{Clear, Streak};
use crate::rules::piece::{Kind, Piece};
use crate::rules::stack::Stack;
use crate::rules::turning::Spin;

/// The worth of a lock that may end the game.
pub(crate) const DEFEAT: i32 = -100_000;

/// The well between two pieces.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub(super) stack: Stack,
    pub(crate) columns: Columns,
    pub(crate) streak: Streak,
    /// The piece that can be played in place of the next.
    pub(super) spare: Kind,
    /// Garbage that waits, and garbage that has risen. Its holes are unknown, so it is only height.
    incoming: u32,
    risen: u32,
    errand: Errand,
    /// A piece that locks wholly at or above this row ends the game.
    ceiling: i16,
    /// The worth of the locks that led here.
    earned: i32,
    /// What the next gain counts for, in hundredths. It falls, so that nothing good is put off.
    keenness: i32,
    /// Which of the first placements led here.
    pub(super) opening: usize,
}

impl Position {
    pub(crate) fn seen(view: &View) -> Self {
        Self {
            stack: view.stack,
            columns: Columns::of(&view.stack),
            streak: view.streak,
            spare: view.spare(),
            incoming: view.incoming,
            risen: 0,
            errand: Errand::of(view),
            ceiling: view.rules.height,
            earned: 0,
            keenness: 108,
            opening: 0,
        }
    }

    /// The start of the line of play numbered `opening`.
    pub(super) const fn opened(self, opening: usize, bias: i32) -> Self {
        Self { opening, earned: bias, ..self }
    }

    /// Whether the same play can follow both.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        self.columns.0.iter().eq(&other.columns.0)
            && (self.spare, self.streak, self.risen) == (other.spare, other.streak, other.risen)
    }

    /// Locks a piece, which is either `next` or the spare one.
    #[inline]
    pub(crate) fn play(&mut self, placement: Placement, next: Kind, taste: &Taste) -> Clear {
        let Placement { piece, spin } = placement;
        let rows = self.stack.lock(piece);
        self.columns.fill(piece);
        self.columns.remove(rows);
        let clear = self.streak.record(rows.count_ones() as u8, spin, self.stack.is_empty());
        if piece.kind != next {
            self.spare = next;
        }
        if rows == 0 {
            self.risen += std::mem::take(&mut self.incoming);
        } else {
            self.incoming = self.incoming.saturating_sub(clear.attack());
            let gain = taste.attack * clear.attack() as i32 + self.errand.advance(rows, taste);
            self.earned += gain * self.keenness / 100;
            self.earned += if self.streak.was_difficult { 0 } else { taste.burn };
        }
        if piece.kind == Kind::T && (rows == 0 || spin != Spin::Full) {
            self.earned += taste.wasted_t;
        }
        if piece.bottom() + self.risen as i16 >= self.ceiling || self.blocks_the_entrance() {
            self.earned += DEFEAT;
        }
        self.keenness -= 3;
        clear
    }

    /// Whether some piece could not appear. The I covers every column that any does.
    fn blocks_the_entrance(&self) -> bool {
        let entrance = Piece::modern(Kind::I).cells();
        entrance.iter().any(|cell| {
            self.columns.0[cell.x as usize] >> (cell.y as u32).saturating_sub(self.risen) != 0
        })
    }

    #[inline]
    pub(crate) fn worth(&self, taste: &Taste) -> i32 {
        let has_t = self.spare == Kind::T;
        let spins = if taste.likes_spins() { 1 + u8::from(has_t) } else { 0 };
        self.earned
            + judge::worth(self.columns, (self.incoming + self.risen) as i32, spins, taste)
            + taste.streak * i32::from(self.streak.was_difficult)
            + taste.held_t * i32::from(has_t)
    }
}
