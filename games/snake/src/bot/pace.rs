//! Turning steps into timed presses.

use gridcade_kit::bot::Plan;
use gridcade_kit::{Direction, Millis};

use crate::cartridge::button;
use crate::rules::{Phase, Play};

/// The time that a bot has to think. It is less than the shortest step, so that a bot that looks
/// as one step ends can steer the next.
pub(super) const REACTION: Millis = 30;

/// A plan that takes the steps that `decide` gives, and ends as the last is taken. Only that one
/// may eat, since food can change the timer. If it is no time to steer, the plan is to wait.
pub(super) fn take_steps(
    play: &Play,
    seat: usize,
    decide: impl FnOnce() -> Vec<Direction>,
) -> Plan {
    let (mut plan, mut remaining) =
        (Plan::default(), play.timer.remaining().saturating_sub(REACTION));
    let snake = &play.field.snakes[seat];
    if play.phase != Phase::Moving || remaining == 0 || !snake.turns.is_empty() {
        plan.wait(remaining);
        return plan;
    }
    let mut heading = snake.heading;
    for way in decide() {
        if way != heading {
            plan.tap(button(way));
        }
        plan.wait(remaining);
        (heading, remaining) = (way, play.step_time());
    }
    plan
}
