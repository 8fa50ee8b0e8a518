//! Judging a move in a match. Of several rivals, only the nearest is studied.

use std::cell::LazyCell;
use std::cmp::Reverse;

use gridcade_kit::{Cell, Direction};

use crate::rules::{Field, Reach};

/// How many steps of both snakes a cunning bot looks ahead.
const DEPTH: u32 = 2;

const WIN: i32 = 1_000_000;
/// Better than losing, but worse than any game that goes on in the open.
const DRAW: i32 = -WIN / 4;
/// Having less room than body.
const SHUT_IN: i32 = WIN / 2;
/// A cell of length. The rest is in cells of territory.
const LENGTH: i32 = 2000;
/// Being nearer to an apple than the rival, and each step still to go.
const FIRST_TO_APPLE: i32 = 900;
const STEP_TO_APPLE: i32 = 20;

/// How much a bot understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Skill {
    /// It heads for its goal, and avoids only what is right in front of it.
    Greedy,
    /// It also keeps out of tight corners and away from other heads.
    Careful,
    /// It expects the rival's best reply, and takes its ground when it cannot take an apple.
    Cunning,
}

impl Skill {
    pub(super) const fn below(self) -> Self {
        match self {
            Self::Cunning => Self::Careful,
            Self::Careful | Self::Greedy => Self::Greedy,
        }
    }
}

/// The best of `moves` for `seat`, which would like to reach one of `goals`. In a tie it is the first.
pub(super) fn best_move(
    field: &Field,
    seat: usize,
    skill: Skill,
    goals: &[Cell],
    moves: [Direction; 3],
) -> Direction {
    let head = field.snakes[seat].head();
    let others = field.living().filter(|&(other, _)| other != seat);
    let nearest =
        others.min_by_key(|(_, snake)| (field.board.gap(head, snake.head()), snake.head()));
    let Some((rival, _)) = nearest else { return moves[0] };
    let minimax = Minimax { seat, rival, goals };
    let distances = LazyCell::new(|| field.board.distances(goals, None));
    let nearness = |way| match clear_target(field, seat, way) {
        Some(target) => -i32::from(distances.get(target).flatten().unwrap_or(0)),
        None => -WIN,
    };
    let value = |&way: &Direction| match skill {
        Skill::Greedy => nearness(way),
        Skill::Careful => nearness(way) + minimax.risk(field, way) + minimax.crowding(field, way),
        Skill::Cunning => {
            minimax.worst_reply(field, way, DEPTH, -i32::MAX, i32::MAX)
                + minimax.crowding(field, way)
        }
    };
    moves.into_iter().min_by_key(|way| Reverse(value(way))).unwrap_or(moves[0])
}

/// The cell that `way` leads to, if nothing there now would stop the snake.
fn clear_target(field: &Field, seat: usize, way: Direction) -> Option<Cell> {
    let snake = &field.snakes[seat];
    field.board.next(snake.head(), way).filter(|&cell| field.is_free(cell) || snake.phasing > 1)
}

/// A minimax search with alpha-beta pruning, of one snake against one rival.
#[derive(Clone, Copy)]
struct Minimax<'a> {
    seat: usize,
    rival: usize,
    goals: &'a [Cell],
}

impl Minimax<'_> {
    fn bystanders(self, field: &Field) -> impl Iterator<Item = usize> {
        let seats = field.living().map(|(seat, _)| seat);
        seats.filter(move |&seat| seat != self.seat && seat != self.rival)
    }

    /// The cost of stepping where a snake other than the rival could step too.
    fn crowding(self, field: &Field, way: Direction) -> i32 {
        let target = field.board.next(field.snakes[self.seat].head(), way);
        let is_contested = self.bystanders(field).any(|other| {
            field.board.exits(field.snakes[other].head()).any(|(_, cell)| Some(cell) == target)
        });
        if is_contested { DRAW } else { 0 }
    }

    /// The cost of what the rival's next step could do: meet the head, or leave it little room.
    fn risk(self, field: &Field, way: Direction) -> i32 {
        let Self { seat, rival, .. } = self;
        let replies = field.snakes[rival].choices().map(|reply| self.after(field, way, reply));
        let is_fatal = replies.iter().any(|next| !next.snakes[seat].is_alive());
        let room = |next: &Field| Reach::new(next, seat).territory(&Reach::new(next, rival));
        let goes_on = |next: &&Field| next.snakes[seat].is_alive() && next.snakes[rival].is_alive();
        let length = field.snakes[seat].len();
        let tightness = match replies.iter().filter(goes_on).map(room).min() {
            Some(room) if room < length => SHUT_IN / length as i32 * room as i32 - SHUT_IN,
            _ => 0,
        };
        tightness + if is_fatal { DRAW } else { 0 }
    }

    /// The field after the snake goes one way, its rival another, and the rest wherever is clear.
    fn after(self, field: &Field, way: Direction, reply: Direction) -> Field {
        let mut next = field.clone();
        next.snakes[self.seat].steer(way);
        next.snakes[self.rival].steer(reply);
        for other in self.bystanders(field) {
            let mut ways = field.snakes[other].choices().into_iter();
            if let Some(way) = ways.find(|&way| clear_target(field, other, way).is_some()) {
                next.snakes[other].steer(way);
            }
        }
        next.step(&mut |_| {});
        next
    }

    /// What `way` is worth against the best reply. Values outside `alpha..beta` need not be exact.
    fn worst_reply(self, field: &Field, way: Direction, depth: u32, alpha: i32, beta: i32) -> i32 {
        let mut worst = beta;
        for reply in field.snakes[self.rival].choices() {
            worst = worst.min(self.search(&self.after(field, way, reply), depth - 1, alpha, worst));
            if worst <= alpha {
                break;
            }
        }
        worst
    }

    /// What `field` is worth, looking `depth` steps further.
    fn search(self, field: &Field, depth: u32, alpha: i32, beta: i32) -> i32 {
        // Sooner is better for a win, and later for a loss.
        let urgency = depth as i32;
        match [self.seat, self.rival].map(|seat| field.snakes[seat].is_alive()) {
            [false, false] if field.living().count() == 0 => DRAW,
            [false, _] => -WIN - urgency,
            [true, false] => WIN + urgency,
            [true, true] if depth == 0 => self.evaluate(field),
            [true, true] => {
                let mut best = alpha;
                for way in field.snakes[self.seat].choices() {
                    if best < beta {
                        best = best.max(self.worst_reply(field, way, depth, best, beta));
                    }
                }
                best
            }
        }
    }

    /// The static evaluation: the snake's own value less the rival's.
    fn evaluate(self, field: &Field) -> i32 {
        let [ours, theirs] = [self.seat, self.rival].map(|seat| Reach::new(field, seat));
        self.evaluate_seat(field, self.seat, &ours, &theirs)
            - self.evaluate_seat(field, self.rival, &theirs, &ours)
    }

    fn evaluate_seat(self, field: &Field, seat: usize, own: &Reach, rival: &Reach) -> i32 {
        let snake = &field.snakes[seat];
        let (territory, length) = (own.territory(rival), snake.len());
        let lead = |&goal: &Cell| {
            let steps = own.distance(goal).filter(|_| field.is_free(goal))?;
            rival.distance(goal).is_none_or(|theirs| steps < theirs).then_some(steps)
        };
        let apple_lead = (self.goals.iter().filter_map(lead).min())
            .map_or(0, |steps| (FIRST_TO_APPLE - STEP_TO_APPLE * i32::from(steps)).max(0));
        let tightness = SHUT_IN / length as i32 * length.saturating_sub(territory) as i32;
        let gains = i32::from(snake.growth) + i32::from(snake.phasing > 0);
        territory as i32 + LENGTH * (length as i32 + gains) + apple_lead - tightness
    }
}
