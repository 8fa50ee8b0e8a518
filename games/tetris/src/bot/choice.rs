//! What can be done with the piece in play, with and without hold.

use gridcade_kit::coach::Hint;

use super::observation::Observation;
use super::search::FirstMove;
use super::simulation::Simulation;
use crate::movegen::route::{Route, Step, route_to, routes};
use crate::movegen::{Placement, RotationSystem};
use crate::rules::spin::Spin;

/// What each step costs, so that the simpler of two equal placements is taken.
const STEP: i32 = -1;
const TUCK: i32 = -15;

/// One way to play a turn.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub(crate) uses_hold: bool,
    pub(crate) route: Route,
}

impl Choice {
    /// Every way to go on from `now`, which is a simulation of `observation`.
    pub(crate) fn all(
        observation: &Observation,
        now: &Simulation,
        rotation_system: RotationSystem,
    ) -> Vec<Self> {
        let mut choices = Vec::new();
        for uses_hold in [false, true] {
            if let Some(piece) =
                now.piece(uses_hold).filter(|_| !uses_hold || observation.swap().is_some())
            {
                let routes = routes(&observation.stack, piece, rotation_system).into_iter();
                choices.extend(routes.map(|route| Self { uses_hold, route }));
            }
        }
        choices
    }

    /// The way from `now` to `target`, through hold if that is another piece.
    pub(crate) fn leading_to(
        observation: &Observation,
        now: &Simulation,
        target: Placement,
    ) -> Option<Self> {
        let uses_hold = target.piece.kind != observation.falling.piece.kind;
        let start = now.piece(uses_hold).filter(|piece| piece.kind == target.piece.kind)?;
        let route = route_to(&observation.stack, start, observation.rotation_system(true), target)?;
        Some(Self { uses_hold, route })
    }

    /// Whether a finger that slips could turn `meant` into this: the piece lands a column off, or
    /// rotated once too often.
    pub(super) fn is_slip_from(&self, meant: &Self) -> bool {
        let [own, wanted] = [self, meant].map(|choice| choice.route.placement.piece);
        let slips = (own.at.x - wanted.at.x).abs() + i16::from(own.facing != wanted.facing);
        self.uses_hold == meant.uses_hold && !self.soft_drops() && slips == 1
    }

    /// Whether it is a tuck or a spin.
    pub(crate) fn soft_drops(&self) -> bool {
        self.route.steps.contains(&Step::SonicDrop)
    }

    /// It as a coach's advice.
    pub(crate) fn hint(&self) -> Hint {
        let presses = self.route.presses_to_show(self.uses_hold);
        let hint = Hint { presses, ..Hint::advice(self.route.placement.piece.cells().into()) };
        if self.uses_hold { hint.with_note("hint.hold") } else { hint }
    }

    pub(crate) fn first_move(&self) -> FirstMove {
        let tucks = self.soft_drops() && self.route.placement.spin == Spin::None;
        let bias = STEP * self.route.steps.len() as i32 + TUCK * i32::from(tucks);
        FirstMove { placement: self.route.placement, bias }
    }
}
