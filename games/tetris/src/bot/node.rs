//! A node of the search: the well some pieces from now.

use super::evaluate;
use super::observation::Observation;
use super::row_goal::RowGoal;
use super::weights::Weights;
use crate::movegen::Placement;
use crate::movegen::columns::Columns;
use crate::rules::attack::{Clear, Streak};
use crate::rules::piece::Piece;
use crate::rules::spin::Spin;
use crate::rules::tetromino::Kind;

/// The worth of a lock that may end the game.
pub(crate) const DEFEAT: i32 = -100_000;

/// A piece that locks wholly at or above this row ends the game.
const CEILING: i16 = 20;

/// The well between two pieces.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub(crate) columns: Columns,
    pub(crate) streak: Streak,
    /// The piece that can be played in place of the next.
    pub(super) reserve: Kind,
    /// Garbage that waits, and garbage that has risen. Its holes are unknown, so it is only height.
    incoming: u32,
    risen: u32,
    /// The most that rises at one lock.
    most_rising: u32,
    row_goal: RowGoal,
    /// The worth of the locks that led here.
    earned: i32,
    /// What the next gain counts for, in hundredths. It falls, so that nothing good is put off.
    gain_percent: i32,
    /// Which of the first placements led here.
    pub(super) first_move: usize,
}

impl Node {
    /// A well with no goal but to go on, and no garbage on its way.
    pub(crate) const fn new(columns: Columns, streak: Streak, reserve: Kind) -> Self {
        Self {
            columns,
            streak,
            reserve,
            incoming: 0,
            risen: 0,
            most_rising: 0,
            row_goal: RowGoal::NONE,
            earned: 0,
            gain_percent: 108,
            first_move: 0,
        }
    }

    pub(crate) fn seen(observation: &Observation) -> Self {
        Self {
            incoming: observation.incoming,
            most_rising: observation.rules.delivery.most_rows,
            row_goal: RowGoal::of(observation),
            ..Self::new(Columns::of(&observation.stack), observation.streak, observation.reserve())
        }
    }

    /// The start of the line of play numbered `first_move`.
    pub(super) const fn opened(self, first_move: usize, bias: i32) -> Self {
        Self { first_move, earned: bias, ..self }
    }

    /// A number that is the same for positions which the same play can follow, and in practice
    /// for no others.
    pub(super) fn key(&self) -> u64 {
        let Streak { clears, was_difficult } = self.streak;
        let rest = [self.reserve as u32, clears, was_difficult.into(), self.risen];
        let mix = |key: u64, word: u32| {
            (key.rotate_left(23) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        self.columns.0.into_iter().chain(rest).fold(0, mix)
    }

    /// Locks a piece, which is either `next` or the reserve.
    #[inline]
    pub(crate) fn play(&mut self, placement: Placement, next: Kind, weights: &Weights) -> Clear {
        let Placement { piece, spin } = placement;
        let rows = self.columns.lock(piece);
        let clear = match rows {
            0 => self.streak.record(0, spin, false),
            _ => self.streak.record(rows.count_ones() as u8, spin, self.columns.is_empty()),
        };
        if piece.kind != next {
            self.reserve = next;
        }
        if rows == 0 {
            let rising = self.incoming.min(self.most_rising);
            self.incoming -= rising;
            self.risen += rising;
        } else {
            self.incoming = self.incoming.saturating_sub(clear.attack());
            let gain =
                weights.attack * clear.attack() as i32 + self.row_goal.advance(rows, weights);
            self.earned += gain * self.gain_percent / 100;
            self.earned += if self.streak.was_difficult { 0 } else { weights.burn };
        }
        if piece.kind == Kind::T && (rows == 0 || spin != Spin::Full) {
            self.earned += weights.wasted_t;
        }
        if piece.bottom() + self.risen as i16 >= CEILING || self.blocks_the_entrance() {
            self.earned += DEFEAT;
        }
        self.gain_percent -= 3;
        clear
    }

    /// Whether some piece could not appear. The I covers every column that any does.
    fn blocks_the_entrance(&self) -> bool {
        let entrance = Piece::modern(Kind::I).cells();
        let under = entrance.iter().fold(0, |rows, cell| rows | self.columns.0[cell.x as usize]);
        under >> (entrance[0].y as u32).saturating_sub(self.risen) != 0
    }

    #[inline]
    pub(crate) fn value(&self, weights: &Weights) -> i32 {
        let has_t = self.reserve == Kind::T;
        let spins = if weights.likes_spins() { 1 + u8::from(has_t) } else { 0 };
        self.earned
            + evaluate::value(self.columns, (self.incoming + self.risen) as i32, spins, weights)
            + weights.streak * i32::from(self.streak.was_difficult)
            + weights.held_t * i32::from(has_t)
    }
}
