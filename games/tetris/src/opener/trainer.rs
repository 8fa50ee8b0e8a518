//! A session of builds: how much help each gets, and what the player learns.

use std::sync::Arc;

use gridcade_kit::{Cell, Learnt, Millis, Random};

use super::book::Book;
use super::build::{Build, Fault};
use super::course::Progress;
use super::syllabus::{BY_HEART, Deal, Help, Syllabus};
use crate::movegen::route::{Route, plain_route};
use crate::rules::event::WellEvent;
use crate::rules::piece::Piece;
use crate::rules::retry_queue::RetryQueue;
use crate::rules::rotation::Kicks;
use crate::rules::tetromino::Kind;
use crate::rules::well::{Phase, Position, Tile, Well};

/// How long a finished build stays in view.
const REST: Millis = 900;

/// A move that was taken back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mistake {
    pub(crate) fault: Fault,
    pub(crate) kind: Kind,
    /// Where the piece went, unless it was held.
    pub(crate) piece: Option<Piece>,
}

#[derive(Clone, Debug)]
pub(crate) struct Trainer {
    pub(crate) syllabus: Syllabus,
    deals: RetryQueue<Deal>,
    build: Build,
    /// The well as this piece began, to go back to.
    saved: Well,
    /// What the player knew at the start, and what has changed since.
    known: Arc<Learnt>,
    pub(crate) learnt: Learnt,
    /// Whether each finished build had no mistake.
    pub(crate) results: Vec<bool>,
    pub(crate) misses: u64,
    /// The latest mistake, until the piece is placed.
    pub(crate) mistake: Option<Mistake>,
    has_missed_in_stage: bool,
    has_missed_in_build: bool,
    /// The time until the next build, once one is finished.
    pub(crate) rest: Option<Millis>,
}

impl Trainer {
    /// A session of `builds`, at least one, whose first it sets up in `well`.
    pub(crate) fn new(
        syllabus: Syllabus,
        builds: u8,
        known: &Learnt,
        seed: u64,
        well: &mut Well,
    ) -> Self {
        let deals = syllabus.deals(builds, known, &mut Random::new(seed, "openers"));
        let build = syllabus.build(deals[0]);
        set_up(&build, well);
        Self {
            deals: RetryQueue::new(deals),
            build,
            saved: well.clone(),
            known: Arc::new(known.clone()),
            learnt: Learnt::new(),
            results: Vec::new(),
            misses: 0,
            mistake: None,
            has_missed_in_stage: false,
            has_missed_in_build: false,
            rest: None,
            syllabus,
        }
    }

    /// Judges what a press has done to `well`, before its events are passed on.
    pub(crate) fn judge(&mut self, well: &mut Well) {
        let lock = well.last_lock.filter(|_| well.totals.pieces > self.saved.totals.pieces);
        let verdict = match lock {
            _ if self.rest.is_some() || well.events.is_empty() => return,
            Some(lock) => self.build.place(lock.into()).map(Some),
            None if well.events.contains(&WellEvent::Held) => self.build.hold().map(|()| None),
            None => return,
        };
        match verdict {
            Err(fault) => return self.take_back(fault, lock.map(|lock| lock.piece), well),
            Ok(Some((from, is_last))) => {
                self.mistake = None;
                if is_last || from.part() != self.build.line.start.part() {
                    self.finish_stage(from);
                }
                if is_last {
                    return self.finish_build(well);
                }
            }
            Ok(None) => {}
        }
        well.set_coming(&self.build.queue()[self.build.drawn()..]);
        self.saved = well.clone();
    }

    fn take_back(&mut self, fault: Fault, piece: Option<Piece>, well: &mut Well) {
        let (clock, keys) = (well.clock, well.totals.keys);
        *well = self.saved.clone();
        (well.clock, well.totals.keys) = (clock, keys);
        well.events = vec![WellEvent::Drilled { has_passed: false }];
        let kind = well.piece().map_or(Kind::T, |piece| piece.kind);
        self.mistake = Some(Mistake { fault, kind, piece });
        self.misses += 1;
        self.has_missed_in_build = true;
        if !std::mem::replace(&mut self.has_missed_in_stage, true) {
            self.learn(self.build.line.start, -1);
        }
    }

    fn finish_stage(&mut self, stage: Progress) {
        if !std::mem::take(&mut self.has_missed_in_stage) {
            self.learn(stage, 1);
        }
    }

    fn finish_build(&mut self, well: &mut Well) {
        let was_missed = std::mem::take(&mut self.has_missed_in_build);
        self.results.push(!was_missed);
        self.deals.advance(was_missed);
        self.rest = Some(REST);
        well.events.push(WellEvent::Drilled { has_passed: true });
        match self.deals.items().next() {
            Some(_) => well.phase = Phase::Waiting { frames: 0 },
            None => well.finish(),
        }
    }

    /// Lets `ms` pass, and returns whether a new build has begun.
    pub(crate) fn advance(&mut self, ms: Millis, well: &mut Well) -> bool {
        self.rest = self.rest.map(|rest| rest.saturating_sub(ms));
        let Some(deal) = self.deals.items().next().filter(|_| self.rest == Some(0)) else {
            return false;
        };
        (self.build, self.rest) = (self.syllabus.build(deal), None);
        set_up(&self.build, well);
        self.saved = well.clone();
        true
    }

    fn key(&self, state: Progress) -> String {
        let (stage, is_finish) = state.part();
        self.book().key(stage) + if is_finish { "+" } else { "" }
    }

    fn level_of(&self, state: Progress) -> u8 {
        let key = self.key(state);
        self.learnt.get(&key).or(self.known.get(&key)).map_or(0, |&level| level.min(BY_HEART))
    }

    fn learn(&mut self, state: Progress, step: i8) {
        let level = self.level_of(state).saturating_add_signed(step).min(BY_HEART);
        self.learnt.insert(self.key(state), level);
    }

    pub(crate) fn book(&self) -> &Book {
        &self.build.course.book
    }

    pub(crate) fn is_mirrored(&self) -> bool {
        self.book().is_mirrored(self.build.line.start.part().0)
    }

    /// The book's [`first_bags`](Book::first_bags), while the first bag is being built.
    pub(crate) fn first_bags(&self) -> Option<[u32; 2]> {
        let (stage, is_finish) = self.build.line.start.part();
        self.book().first_bags.filter(|_| !is_finish && self.book().stages[stage].start.is_empty())
    }

    /// If only the perfect clear is left, the rows that a T-spin must still clear in it.
    pub(crate) fn spin_left_in_finish(&self) -> Option<u8> {
        let Progress::Finishing { clear, .. } = self.build.line.start else { return None };
        Some(clear.spin)
    }

    /// How well the present stage is known, from 0 to [`BY_HEART`].
    pub(crate) fn level(&self) -> u8 {
        self.level_of(self.build.line.start)
    }

    /// After a mistake the player is guided, until the piece is placed.
    pub(crate) fn help(&self) -> Help {
        match (self.mistake, self.syllabus.help, self.level()) {
            (Some(_), ..) | (_, None, 0) => Help::Guide,
            (_, Some(help), _) => help,
            (_, None, 1 | 2) => Help::Colours,
            (_, None, 3) => Help::Silhouette,
            _ => Help::Nothing,
        }
    }

    pub(crate) fn clean_builds(&self) -> u64 {
        self.results.iter().filter(|&&is_clean| is_clean).count() as u64
    }

    /// The pieces that are left of the present stage, the next first, each with its cells.
    pub(crate) fn outline(&self) -> Vec<(Kind, Vec<Cell>)> {
        if self.rest.is_some() { Vec::new() } else { self.build.outline() }
    }

    /// Whether hold must be pressed now, and the way that the next piece then takes.
    pub(crate) fn next_move(&self, kicks: Kicks) -> Option<(bool, Route)> {
        let (_, next) = self.build.line.moves.first().filter(|_| self.rest.is_none())?;
        let route = plain_route(self.build.stack(), next.piece, next.spins, kicks)?;
        Some((self.build.needs_hold(), route))
    }
}

fn set_up(build: &Build, well: &mut Well) {
    let tile = |row: u32, x: u32| if row >> x & 1 == 1 { Tile::Garbage } else { Tile::Empty };
    let row = |&row: &u32| (0..10).map(|x| tile(row, x)).collect();
    let board = Some(build.stack().rows().iter().map(row).collect());
    well.start_over(&Position { board, queue: build.queue().into(), ..Position::default() });
}
