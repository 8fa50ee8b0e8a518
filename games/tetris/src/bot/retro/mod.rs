//! The bot of the modes without hold or hard drop, in a well of any width.
//!
//! It tries out its taps under the real rules, so gravity, frames and kicks are all allowed for.
//! Of the places that they reach, it takes the one after which the preview has the best place.

mod evaluator;

use std::cmp::Reverse;

use gridcade_kit::bot::{Bot, Plan};
use gridcade_kit::{Button, Game, Millis};

use super::simulation::Simulation;
use crate::rules::buttons::{CCW, CW, LEFT, RIGHT, SOFT};
use crate::rules::piece::Piece;
use crate::rules::ruleset::Family;
use crate::rules::well::Phase;
use crate::state::tetris::Tetris;
use evaluator::Evaluator;

const REACTION: Millis = 20;
/// Two frames. The other hand rotates, so a rotation need not wait for the shifts.
const ROTATION_GAP: Millis = 34;
/// The time between taps of soft drop, where holding it would depend on the player's handling.
const DROP_GAP: Millis = 22;
/// How many places are looked at again with the preview.
const SHORTLIST: usize = 8;

pub(super) struct RetroBot {
    /// The time after each shift: at least a frame.
    pub(super) gap: Millis,
}

/// Where some taps leave the piece, and what that is worth.
struct Candidate {
    simulation: Simulation,
    landing: Piece,
    value: i32,
}

impl RetroBot {
    /// Every place that taps can reach from `start`, by the fewest of them.
    fn candidates(&self, start: Simulation, evaluator: &Evaluator) -> Vec<Candidate> {
        let (mut seen, mut candidates) = (Vec::new(), Vec::<Candidate>::new());
        let mut waiting = std::collections::VecDeque::from([start]);
        while let Some(simulation) = waiting.pop_front() {
            let Some(falling) = simulation.falling() else { continue };
            let stack = &simulation.well().stack;
            let landing = stack.dropped(falling.piece);
            if seen.contains(&landing) {
                continue;
            }
            seen.push(landing);
            for button in [CW, CCW, LEFT, RIGHT] {
                let mut next = simulation.clone();
                next.tap(button);
                next.wait(if matches!(button, CW | CCW) { ROTATION_GAP } else { self.gap });
                waiting.push_back(next);
            }
            if candidates.iter().all(|candidate| candidate.landing.cells() != landing.cells()) {
                let value = evaluator.value(stack, landing);
                candidates.push(Candidate { simulation, landing, value });
            }
        }
        candidates
    }

    /// Steers the piece in play to its best place, and pushes it down.
    fn place(&self, now: Simulation) -> Option<Plan> {
        let (stack, next) = (now.well().stack, now.well().previews().next()?);
        let evaluator = Evaluator::of(now.well());
        let mut candidates = self.candidates(now, &evaluator);
        candidates.sort_by_key(|candidate| Reverse(candidate.value));
        candidates.truncate(SHORTLIST);
        let best = candidates.into_iter().min_by_key(|candidate| {
            Reverse(evaluator.value_with_next(&stack, candidate.landing, next))
        });
        let mut simulation = best?.simulation;
        let is_falling = |simulation: &Simulation| simulation.falling().is_some();
        if simulation.well().rules.family != Family::Vintage {
            simulation.hold_while(SOFT, is_falling);
        }
        while is_falling(&simulation) {
            simulation.tap(SOFT);
            simulation.wait(DROP_GAP);
        }
        Some(simulation.plan)
    }

    /// Waits for the next piece. Where it would land at once, it holds the rotation that leaves most places.
    fn receive(&self, now: &Simulation) -> Option<Plan> {
        let evaluator = Evaluator::of(now.well());
        let is_waiting =
            |simulation: &Simulation| matches!(simulation.well().phase, Phase::Waiting { .. });
        let entered = |rotation: &Option<Button>| {
            let mut simulation = now.clone();
            match *rotation {
                Some(button) => simulation.hold_while(button, is_waiting),
                None => simulation.wait_while(is_waiting),
            }
            simulation
        };
        if !evaluator.lands_at_once {
            return Some(entered(&None).plan);
        }
        let best = [None, Some(CW), Some(CCW)].iter().map(entered).min_by_key(|simulation| {
            let candidates = self.candidates(simulation.clone(), &evaluator);
            let mut values: Vec<i32> = candidates.iter().map(|candidate| candidate.value).collect();
            values.sort_by_key(|&value| Reverse(value));
            Reverse(values)
        });
        Some(best?.plan)
    }
}

impl Bot for RetroBot {
    fn reaction(&self) -> Millis {
        REACTION
    }

    fn plan(&mut self, game: &dyn Game) -> Plan {
        let plan = game.downcast::<Tetris>().and_then(|game| {
            let now = Simulation::of_seat(&game.seats[0], REACTION);
            // Of a piece that has not appeared yet, the preview is not known.
            if game.well().falling().is_some() { self.place(now) } else { self.receive(&now) }
        });
        plan.unwrap_or_default()
    }
}
