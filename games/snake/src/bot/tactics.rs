//! Judging a move in a duel.

use std::cmp::Reverse;

use gridcade_kit::{Cell, Direction};

use crate::rules::Field;
use crate::search::Reach;

/// How many steps of both snakes a cunning bot looks ahead.
const DEPTH: u32 = 2;

const WIN: i32 = 1_000_000;
/// Better than losing, but worse than any game that goes on in the open.
const DRAW: i32 = -WIN / 4;
/// Having less room than body.
const SHUT_IN: i32 = WIN / 2;
/// A cell of length. The rest is in cells of territory.
const LENGTH: i32 = 2000;
/// Being nearer to the food than the rival, and each step still to go.
const FIRST_TO_FOOD: i32 = 900;
const STEP_TO_FOOD: i32 = 20;

/// How much a bot understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wits {
    /// It heads for the food, and avoids only what is right in front of it.
    Greedy,
    /// It also keeps out of tight corners and away from the other head.
    Careful,
    /// It expects the rival's best reply, and takes its ground when it cannot take the food.
    Cunning,
}

/// The best of `moves` for `seat`, or the first of those that are as good.
pub(super) fn best_move(
    field: &Field,
    seat: usize,
    wits: Wits,
    moves: [Direction; 3],
) -> Direction {
    let worth = |&way: &Direction| match wits {
        Wits::Greedy => greedy(field, seat, way),
        Wits::Careful => careful(field, seat, way),
        Wits::Cunning => worst_reply(field, seat, way, DEPTH, -i32::MAX, i32::MAX),
    };
    moves.into_iter().min_by_key(|way| Reverse(worth(way))).unwrap_or(moves[0])
}

/// The cell that `way` leads to, if nothing is there now.
fn free_target(field: &Field, seat: usize, way: Direction) -> Option<Cell> {
    field.board.next(field.snakes[seat].head(), way).filter(|&cell| field.is_free(cell))
}

fn greedy(field: &Field, seat: usize, way: Direction) -> i32 {
    let Some(target) = free_target(field, seat, way) else { return -WIN };
    let gap = field.food.map_or(Cell::default(), |food| food - target);
    -i32::from(gap.x.abs() + gap.y.abs())
}

fn careful(field: &Field, seat: usize, way: Direction) -> i32 {
    let replies = field.snakes[1 - seat].choices().map(|reply| after(field, seat, way, reply));
    let survivable = replies.iter().filter(|next| next.snakes[seat].crash.is_none());
    let risk = if survivable.count() < replies.len() { DRAW } else { 0 };
    let room = |next: &Field| Reach::new(next, seat).territory(&Reach::new(next, 1 - seat));
    let moved = replies.iter().filter(|next| next.snakes.iter().all(|snake| snake.crash.is_none()));
    let length = field.snakes[seat].len();
    let tightness = match moved.map(room).min() {
        Some(room) if room < length => SHUT_IN / length as i32 * room as i32 - SHUT_IN,
        _ => 0,
    };
    greedy(field, seat, way) + risk + tightness
}

/// The field after `seat` goes one way and its rival another.
fn after(field: &Field, seat: usize, way: Direction, reply: Direction) -> Field {
    let mut next = field.clone();
    next.snakes[seat].steer(way);
    next.snakes[1 - seat].steer(reply);
    next.step(&mut |_| {});
    next
}

/// What `way` is worth against the best reply. Values outside `floor..ceiling` need not be exact.
fn worst_reply(
    field: &Field,
    seat: usize,
    way: Direction,
    depth: u32,
    floor: i32,
    ceiling: i32,
) -> i32 {
    let mut worst = ceiling;
    for reply in field.snakes[1 - seat].choices() {
        worst = worst.min(outlook(&after(field, seat, way, reply), seat, depth - 1, floor, worst));
        if worst <= floor {
            break;
        }
    }
    worst
}

/// What `field` is worth to `seat`, looking `depth` steps further.
fn outlook(field: &Field, seat: usize, depth: u32, floor: i32, ceiling: i32) -> i32 {
    // Sooner is better for a win, and later for a loss.
    let urgency = depth as i32;
    match [seat, 1 - seat].map(|seat| field.snakes[seat].crash.is_some()) {
        [true, true] => DRAW,
        [true, false] => -WIN - urgency,
        [false, true] => WIN + urgency,
        [false, false] if depth == 0 => judge(field, seat),
        [false, false] => field.snakes[seat].choices().into_iter().fold(floor, |best, way| {
            if best >= ceiling {
                best
            } else {
                best.max(worst_reply(field, seat, way, depth, best, ceiling))
            }
        }),
    }
}

/// What a field is worth to `seat` at a glance: its own standing less the rival's.
fn judge(field: &Field, seat: usize) -> i32 {
    let reaches = [0, 1].map(|seat| Reach::new(field, seat));
    let standing = |seat: usize| {
        let (own, rival, length) = (&reaches[seat], &reaches[1 - seat], field.snakes[seat].len());
        let territory = own.territory(rival);
        let lead = field.food.and_then(|food| {
            own.distance(food)
                .filter(|&steps| rival.distance(food).is_none_or(|theirs| steps < theirs))
        });
        let appetite =
            lead.map_or(0, |steps| (FIRST_TO_FOOD - STEP_TO_FOOD * i32::from(steps)).max(0));
        let tightness = if territory < length {
            SHUT_IN * (length - territory) as i32 / length as i32
        } else {
            0
        };
        territory as i32 + LENGTH * length as i32 + appetite - tightness
    };
    standing(seat) - standing(1 - seat)
}
