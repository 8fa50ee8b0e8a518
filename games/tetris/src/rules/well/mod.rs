//! One player's well. `moves` moves its piece, `locking` locks it, and `external` has what comes from
//! outside: garbage, the clock and Practice's tools.

mod external;
mod locking;
mod moves;

use gridcade_kit::{Cell, Grid, Millis, Random};

use super::attack::Streak;
use super::drill::Drill;
use super::event::{Lock, WellEvent};
use super::garbage::Garbage;
use super::grade::Grading;
use super::gravity::Gravity;
use super::level::Level;
use super::piece::Piece;
use super::puzzle_goal::PuzzleGoal;
use super::queue::Queue;
use super::rotation::Movement;
use super::ruleset::{Goal, Rules};
use super::stack::Stack;
use super::tetromino::Kind;
use super::totals::Totals;

/// What a cell of the well holds, for drawing. The rules ask the [`Stack`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Empty,
    Garbage,
    Of(Kind),
}

impl Tile {
    /// Its character in a `board`.
    pub(crate) const fn mark(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Garbage => '#',
            Self::Of(kind) => kind.letter(),
        }
    }
}

/// What a well is doing.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Phase {
    Falling(Falling),
    /// The next piece appears after this many more frames.
    Waiting {
        frames: u8,
    },
    /// The game is lost, and this piece, if any, found no room.
    ToppedOut(Option<Piece>),
    /// The goal is reached, the round is over, or its player has left.
    Finished,
}

/// The piece in play, with its timers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Falling {
    pub(crate) piece: Piece,
    pub(crate) movement: Movement,
    pub(crate) gravity: Gravity,
    pub(crate) is_resting: bool,
    /// The lock timer.
    pub(crate) rested: Millis,
    resets_left: u8,
    lowest_row: i16,
    pub(crate) may_hold: bool,
}

/// What a game starts from, where that is not an empty well.
#[derive(Clone, Debug, Default)]
pub(crate) struct Position {
    /// The stack's rows from the bottom.
    pub(crate) board: Option<Vec<Vec<Tile>>>,
    pub(crate) queue: Vec<Kind>,
    pub(crate) hold: Option<Kind>,
    pub(crate) totals: Totals,
    /// What wins, in a puzzle.
    pub(crate) puzzle_goal: Option<PuzzleGoal>,
    /// The placements that a finesse drill asks for, in place of random ones.
    pub(crate) targets: Vec<Piece>,
    /// What the opener trainer teaches, in place of a built-in opener. Each is rows from the bottom.
    pub(crate) diagrams: Vec<Vec<Vec<Tile>>>,
}

/// The garbage that a dig has left.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Dig {
    /// The bottom rows of the well.
    pub(crate) in_well: u8,
    pub(crate) to_come: u8,
}

/// Everything that one player has.
#[derive(Clone, Debug)]
pub(crate) struct Well {
    pub(crate) rules: Rules,
    pub(crate) stack: Stack,
    pub(crate) tiles: Grid<Tile>,
    pub(crate) phase: Phase,
    pub(crate) hold: Option<Kind>,
    pub(crate) totals: Totals,
    pub(crate) level: Level,
    pub(crate) streak: Streak,
    pub(crate) last_lock: Option<Lock>,
    pub(crate) garbage: Garbage,
    pub(crate) dig: Dig,
    pub(crate) grading: Grading,
    pub(crate) drill: Option<Drill>,
    /// The time played in this round.
    pub(crate) clock: Millis,
    /// The shifts and rotations pressed for the piece in play.
    pub(crate) moves_pressed: u32,
    /// What has happened since the game last emptied this.
    pub(crate) events: Vec<WellEvent>,
    queue: Queue,
    /// When the clock next changes the well by itself.
    next_clock_event: Millis,
    earlier_rounds: Millis,
    splits_passed: u64,
}

impl Well {
    /// A well with its first piece in play.
    pub(crate) fn new(rules: Rules, seed: u64, position: &Position) -> Self {
        let level = Level::new(rules.levelling, rules.start, &position.totals);
        Self::for_round(rules, level, seed, 0, position)
    }

    /// An empty well for a later round of a match. Only the totals carry over.
    pub(super) fn next_round(&self, seed: u64, round: u32) -> Self {
        let position = Position { totals: self.totals, ..Position::default() };
        let level = self.level.restarted(&self.totals);
        let well = Self::for_round(self.rules, level, seed, round, &position);
        Self { earlier_rounds: self.time_played(), ..well }
    }

    /// Starts again from `position`. The clock and the totals go on.
    pub(crate) fn start_over(&mut self, position: &Position) {
        let position = Position { totals: self.totals, ..position.clone() };
        *self = Self { clock: self.clock, ..Self::new(self.rules, 0, &position) };
    }

    fn for_round(rules: Rules, level: Level, seed: u64, round: u32, position: &Position) -> Self {
        let stream = |name| Random::new(seed, &format!("{name} {round}"));
        let mut well = Self {
            rules,
            stack: Stack::new(rules.width),
            tiles: Grid::new(rules.width, Stack::ROWS, Tile::Empty),
            phase: Phase::Waiting { frames: 0 },
            hold: position.hold,
            totals: position.totals,
            level,
            streak: Streak::default(),
            last_lock: None,
            garbage: Garbage::new(stream("garbage")),
            dig: Dig::default(),
            grading: Grading::default(),
            drill: rules.is_drill().then(|| Drill::new(stream("targets"), &position.targets)),
            clock: 0,
            moves_pressed: 0,
            events: Vec::new(),
            queue: Queue::new(rules.randomizer, stream("pieces"), &position.queue),
            next_clock_event: rules.clock_period().unwrap_or(Millis::MAX),
            earlier_rounds: 0,
            splits_passed: 0,
        };
        well.lay_board(position.board.as_deref());
        well.events.clear();
        well.report_splits();
        well.queue_targets();
        well.spawn();
        well
    }

    pub(crate) const fn falling(&self) -> Option<&Falling> {
        if let Phase::Falling(falling) = &self.phase { Some(falling) } else { None }
    }

    pub(super) const fn falling_mut(&mut self) -> Option<&mut Falling> {
        if let Phase::Falling(falling) = &mut self.phase { Some(falling) } else { None }
    }

    /// The piece in play, or the one that found no room.
    pub(crate) const fn piece(&self) -> Option<Piece> {
        match self.phase {
            Phase::Falling(Falling { piece, .. }) => Some(piece),
            Phase::ToppedOut(piece) => piece,
            Phase::Waiting { .. } | Phase::Finished => None,
        }
    }

    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(cell).unwrap_or(Tile::Empty)
    }

    /// The stack, and the pieces that its player knows of. It is `None` unless the well is ten wide.
    pub(crate) fn position(&self) -> Option<Position> {
        let row = |y| (0..10).map(|x| self.tile(Cell::new(x, y))).collect();
        let known = if self.rules.is_modern() { usize::MAX } else { self.rules.previews() };
        let in_play = self.piece().map(|piece| piece.kind);
        (self.rules.width == 10).then(|| Position {
            board: Some((0..self.stack.height()).map(row).collect()),
            queue: in_play.into_iter().chain(self.known_pieces().take(known)).collect(),
            hold: self.hold,
            ..Position::default()
        })
    }

    /// The coming pieces that the player can see.
    pub(crate) fn previews(&self) -> impl Iterator<Item = Kind> + '_ {
        self.queue.coming().take(self.rules.previews())
    }

    /// The pieces that are left in the bag after the previews, if they come from one.
    pub(crate) fn rest_of_bag(&self) -> Option<Vec<Kind>> {
        self.queue.rest_of_bag()
    }

    /// The coming pieces that the player can see, or has asked for.
    pub(crate) fn known_pieces(&self) -> impl Iterator<Item = Kind> + '_ {
        self.queue.known()
    }

    /// Every piece that a puzzle has still to deal from its queue.
    pub(crate) fn pieces_to_come(&self) -> impl Iterator<Item = Kind> + '_ {
        self.queue.settled()
    }

    pub(crate) const fn has_topped_out(&self) -> bool {
        matches!(self.phase, Phase::ToppedOut(_))
    }

    /// Whether the stack is within four rows of the top.
    pub(crate) const fn is_in_danger(&self) -> bool {
        self.stack.height() >= self.rules.height - 4
    }

    /// The time played in all rounds, without the breaks.
    pub(crate) const fn time_played(&self) -> Millis {
        self.earlier_rounds + self.clock
    }

    /// How far it is towards the goal, in what the goal counts. Without one, that is points.
    pub(crate) fn progress(&self) -> u64 {
        match self.rules.goal {
            Goal::Lines(lines) | Goal::Race(lines) => self.totals.lines.min(lines),
            Goal::Dig(rows) => (rows - self.dig.in_well - self.dig.to_come).into(),
            Goal::Grade => self.level.number.into(),
            Goal::Drill(_) => self.drill.as_ref().map_or(0, |drill| drill.passed.into()),
            _ => self.totals.score,
        }
    }

    /// Ends play in this well, as a win unless it has topped out.
    pub(crate) fn finish(&mut self) {
        if !self.has_topped_out() {
            self.phase = Phase::Finished;
            self.events.push(WellEvent::Stopped);
        }
    }
}
