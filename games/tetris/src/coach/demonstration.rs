//! Shows a better line: its outlines on the board, and the presses that play it slowly enough to follow.

use gridcade_kit::bot::{Plan, Playback};
use gridcade_kit::coach::{Cursor, Hint, Lesson};
use gridcade_kit::{Millis, Random, Timeline};

use super::history::seat_in;
use super::placement_result::covered_by;
use crate::bot::choice::Choice;
use crate::bot::simulation::Simulation;
use crate::bot::tempo::Tempo;
use crate::movegen::line::outlines;
use crate::movegen::route::{entered, route_to};
use crate::movegen::{Placement, RotationSystem};
use crate::rules::piece::Piece;
use crate::state::seat::Seat;

/// The second is for a tuck that rising garbage would spoil.
const TEMPOS: [Tempo; 2] = [
    Tempo { reaction: 0, gap: 110, turn: 900, unevenness: 0 },
    Tempo { reaction: 0, gap: 0, turn: 0, unevenness: 0 },
];

/// A move that was made, and a better line.
pub(crate) struct Comparison<'a> {
    pub(crate) at: Cursor,
    pub(crate) played: Piece,
    pub(crate) line: &'a [Placement],
    /// How many pieces of the line it takes to reach the gain: at least one.
    pub(crate) to_gain: usize,
    pub(crate) reason: &'static str,
}

impl Comparison<'_> {
    /// It as a lesson for `seat`. There is none unless real presses get as far as the gain.
    pub(crate) fn lesson(&self, run: &Timeline, seat: u8) -> Option<Lesson> {
        let mut run = run.clone();
        run.jump_to(self.at);
        let (Seat { well, handling, .. }, first) = (seat_in(&run, seat)?, self.line.first()?.piece);
        let pieces = self.line[..self.to_gain].iter().map(|placement| placement.piece);
        let uses_hold = first.kind != well.piece()?.kind;
        let system = RotationSystem::without_flip(handling.kicks);
        let route = route_to(&well.stack, entered(&well.stack, first.kind), system, self.line[0]);
        let better = Hint {
            note: uses_hold.then_some("hint.hold"),
            presses: route.map(|route| route.presses_to_show(uses_hold)).unwrap_or_default(),
            later: outlines(well.stack, pieces).split_off(1),
            marks: covered_by(&well.stack, first),
            seat,
            ..Hint::advice(first.cells().into())
        };
        let cost = (!better.marks.is_empty()).then_some("cost.covers");
        let played = Hint { seat, ..Hint::mistake(self.played.cells().into()) };
        let mut lesson = Lesson { cost, ..Lesson::new(self.at, played, better, self.reason) };

        let garbage = well.totals.garbage;
        run.forget_future();
        run.release_seat(seat);
        for (index, &placement) in self.line.iter().enumerate() {
            match TEMPOS.iter().find_map(|&tempo| place(&run, seat, placement, garbage, tempo)) {
                Some((plan, after)) => {
                    lesson.line.append(plan);
                    run = after;
                }
                None => return (index >= self.to_gain).then_some(lesson),
            }
        }
        Some(lesson)
    }
}

/// The presses that make `placement`, and the run after them. The placement rises with every row of
/// garbage beyond the `garbage` that the line was planned with.
fn place(
    run: &Timeline,
    seat: u8,
    placement: Placement,
    garbage: u64,
    tempo: Tempo,
) -> Option<(Plan, Timeline)> {
    let before = seat_in(run, seat)?;
    let (well, now) = (&before.well, Simulation::of_seat(before, 0));
    let piece = placement.piece.moved(0, (well.totals.garbage - garbage) as i16);
    let uses_hold = piece.kind != well.falling()?.piece.kind;
    let start = now.piece(uses_hold).filter(|start| start.kind == piece.kind)?;
    let rotation_system = RotationSystem::without_flip(before.handling.kicks);
    let route = route_to(&well.stack, start, rotation_system, Placement { piece, ..placement })?;
    let random = &mut Random::new(0, "demonstration");
    let plan = tempo.perform(&now, &Choice { uses_hold, route }, random).by(seat);

    let mut run = run.clone();
    Playback::new(plan.clone(), run.time()).carry_out(&mut run, Millis::MAX);
    let after = &seat_in(&run, seat)?.well;
    let lock = after.last_lock.filter(|_| after.totals.pieces == well.totals.pieces + 1)?;
    let is_there = |rows| piece.moved(0, rows as i16).cells() == lock.piece.cells();
    let is_made = (0..=after.totals.garbage - well.totals.garbage).any(is_there)
        && lock.clear.spin == placement.spin;
    is_made.then_some((plan, run))
}
