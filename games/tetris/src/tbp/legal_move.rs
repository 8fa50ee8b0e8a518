//! From a program's moves to the one that is made.

use gridcade_kit::protocol::ForfeitCause;

use super::location::Move;
use crate::bot::choice::Choice;
use crate::bot::observation::Observation;
use crate::bot::simulation::Simulation;
use crate::movegen::columns::Columns;
use crate::movegen::{Placement, placements};
use crate::rules::piece::Piece;
use crate::rules::spin::Spin;

/// How to make the first of `moves` that the piece could reach from where it appeared.
pub(super) fn first_legal(
    observation: &Observation,
    moves: &[Move],
) -> Result<Choice, ForfeitCause> {
    let (columns, system) = (Columns::of(&observation.stack), observation.rotation_system(true));
    let kinds = [observation.falling.piece.kind].into_iter().chain(observation.swap());
    let reachable = kinds.flat_map(|kind| placements(&columns, Piece::modern(kind), system));
    let legal: Vec<_> = reachable.map(|it| (it.piece.kind, it.piece.cells())).collect();
    let mut suggested = moves.iter().filter_map(|it| it.placement());
    let chosen = suggested.find(|it| legal.contains(&(it.piece.kind, it.piece.cells())));
    chosen.and_then(|placement| steer(observation, placement)).ok_or_else(|| match moves.first() {
        Some(first) => ForfeitCause::IllegalMove(first.as_cause()),
        None => ForfeitCause::NoMove,
    })
}

/// The way to `target`. The rules judge the spin, so it may come out as another than was named.
/// If gravity has since cut the way off, the piece goes as near as it can.
fn steer(observation: &Observation, target: Placement) -> Option<Choice> {
    let now = Simulation::after(observation, 0);
    let distance = |piece: Piece| -> i16 {
        let pairs = piece.cells().into_iter().zip(target.piece.cells());
        pairs.map(|(cell, wanted)| (cell.x - wanted.x).abs() + (cell.y - wanted.y).abs()).sum()
    };
    let mut spins = [target.spin, Spin::Full, Spin::Mini, Spin::None].into_iter();
    spins
        .find_map(|spin| Choice::leading_to(observation, &now, Placement { spin, ..target }))
        .or_else(|| {
            let choices =
                Choice::all(observation, &now, observation.rotation_system(true)).into_iter();
            let pieces = choices.filter(|it| it.route.placement.piece.kind == target.piece.kind);
            pieces.min_by_key(|choice| distance(choice.route.placement.piece))
        })
}
