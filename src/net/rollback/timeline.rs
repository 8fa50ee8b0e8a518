//! Every seat's moves, and the one order in which all machines apply them.

use gridcade_kit::{Button, Change, Input, Millis, Mode, Run};
use serde::{Deserialize, Serialize};

use crate::net::limits::MAX_MOVES_A_SECOND;

const SEATS: usize = Mode::MAX_SEATS as usize;

/// All that a seat can do in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Action {
    Press(Button),
    Release(Button),
    /// Its buttons were held through a countdown.
    Charge,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Move {
    pub(crate) time: Millis,
    pub(crate) seat: u8,
    pub(crate) action: Action,
}

impl Move {
    /// Moves are applied by time, then by seat, then as their seat made them.
    pub(super) const fn order(self) -> (Millis, u8) {
        (self.time, self.seat)
    }

    pub(super) fn apply(self, run: &mut Run) {
        let seat = self.seat;
        match self.action {
            Action::Press(button) => run.input(Input::press(button).by(seat)),
            Action::Release(button) => run.input(Input::release(button).by(seat)),
            Action::Charge => _ = run.change(Change::Charge { seat }),
            Action::Leave => _ = run.change(Change::Leave { seat }),
        }
    }
}

/// The moves that make `run` again.
pub(crate) fn moves_of(run: &Run) -> Vec<Move> {
    let inputs = run.log().iter().enumerate().map(|(index, timed)| {
        let Input { seat, button, pressed, .. } = timed.input;
        let action = if pressed { Action::Press(button) } else { Action::Release(button) };
        (index, Move { time: timed.time, seat, action })
    });
    let changes = run.changes().iter().filter_map(|timed| {
        let (seat, action) = match timed.change {
            Change::Charge { seat } => (seat, Action::Charge),
            Change::Leave { seat } => (seat, Action::Leave),
            _ => return None,
        };
        Some((timed.after_inputs, Move { time: timed.time, seat, action }))
    });
    let mut moves: Vec<_> = changes.chain(inputs).collect();
    moves.sort_by_key(|&(inputs_before, _)| inputs_before);
    moves.into_iter().map(|(_, made)| made).collect()
}

/// For each seat, how many of its moves have been passed.
pub(super) type Cursor = [usize; SEATS];

#[derive(Default)]
pub(super) struct Timeline {
    seats: [Vec<Move>; SEATS],
}

impl Timeline {
    /// Adds a move, unless it is out of order, too fast, or comes after its seat has left.
    pub(super) fn push(&mut self, new: Move) -> bool {
        let Some(moves) = self.seats.get_mut(usize::from(new.seat)) else { return false };
        let follows =
            moves.last().is_none_or(|last| last.time <= new.time && last.action != Action::Leave);
        let earlier = moves.len().checked_sub(MAX_MOVES_A_SECOND).map(|index| moves[index]);
        let is_too_fast = earlier.is_some_and(|earlier| new.time.abs_diff(earlier.time) < 1000);
        let has_room = moves.len() < Run::MAX_INPUTS && !is_too_fast;
        let is_accepted = follows && (has_room || new.action == Action::Leave);
        if is_accepted {
            moves.push(new);
        }
        is_accepted
    }

    pub(super) fn of(&self, seat: u8) -> &[Move] {
        self.seats.get(usize::from(seat)).map_or(&[], Vec::as_slice)
    }

    /// The first move that `cursor` has not passed.
    pub(super) fn next(&self, cursor: Cursor) -> Option<Move> {
        let heads = self.seats.iter().zip(cursor).filter_map(|(moves, index)| moves.get(index));
        heads.copied().min_by_key(|head| head.order())
    }

    /// The cursor that has passed every move before `time`.
    pub(super) fn cursor_at(&self, time: Millis) -> Cursor {
        self.seats.each_ref().map(|moves| moves.partition_point(|new_move| new_move.time < time))
    }
}
