//! Every game ever played, in about 250 bytes each, for the screens that list and chart them.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use gridcade_kit::launcher::leaderboard::{Entry, Table};
use gridcade_kit::level::Fingerprint;
use gridcade_kit::replay::Origin;
use gridcade_kit::{CountKind, Millis, Mode, Outcome, Setup, Value};
use jiff::civil::Date;

use crate::games::Games;
use crate::store::amendment::seats_of_entry;
use crate::words::describe;

/// Stands for a count that a later seat lacks, or that no real game reaches.
const NOT_COUNTED: u32 = u32::MAX;

/// Every recorded game of a mode that the launcher has, in the order of the history.
pub type History = Vec<Row>;

/// Makes rows. Most games are of a few kinds, which their rows share.
#[derive(Default)]
pub(crate) struct RowMaker(HashMap<Kind, Option<Arc<(Kind, Setup)>>>);

impl RowMaker {
    /// There is no row for a game of a mode that `games` lack.
    pub(crate) fn row(&mut self, games: Games, entry: &Entry) -> Option<Row> {
        let shared = (self.0.entry(Kind::of(entry)))
            .or_insert_with_key(|kind| Some(Arc::new((kind.clone(), entry.setup(games)?))));
        Some(Row::new(entry, shared.clone()?))
    }
}

/// What many games have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Kind {
    game: String,
    mode: String,
    options: BTreeMap<String, String>,
    from_position: bool,
    level: Option<Fingerprint>,
    seats: Vec<String>,
    remote: Vec<String>,
    counts: Vec<(String, CountKind)>,
}

impl Kind {
    fn of(entry: &Entry) -> Self {
        let option = |(id, value): (&String, &Value)| (id.clone(), value.to_string());
        Self {
            game: entry.game.clone(),
            mode: entry.mode.clone(),
            options: entry.options.iter().map(option).collect(),
            from_position: entry.from_position,
            level: entry.level.clone(),
            seats: seats_of_entry(entry),
            remote: entry.remote.clone(),
            counts: entry
                .summary
                .counts
                .iter()
                .map(|count| (count.id.clone(), count.kind))
                .collect(),
        }
    }
}

/// How one seat did in a game.
#[derive(Clone, Debug)]
pub struct Figures {
    /// Its score.
    pub score: u64,
    /// What the mode's ranking judges it by, if it is a result.
    pub measure: Option<u64>,
    /// In a match, the rounds that it won.
    pub rounds: u8,
    /// One for each of the kind's counts, or [`NOT_COUNTED`].
    counts: Box<[u32]>,
}

/// One game of the [`History`].
#[derive(Clone, Debug)]
pub struct Row {
    /// The game's id, which names its replay.
    pub id: Box<str>,
    /// When it was played, in RFC 3339 with the player's offset.
    pub date: Box<str>,
    /// Its game time.
    pub time: Millis,
    /// Where its seed came from.
    pub origin: Origin,
    /// Whether it was rewound, hinted or taken over.
    pub is_practice: bool,
    /// How it ended for the first seat, unless it was ended by choice.
    pub outcome: Option<Outcome>,
    /// The seat that won it, if it is a match that was finished and not drawn.
    pub winner: Option<u8>,
    /// The day whose challenge it is, even if it was played [late](Origin::Late).
    pub day: Option<Date>,
    shared: Arc<(Kind, Setup)>,
    /// One for each of the kind's seats.
    figures: Box<[Figures]>,
    wins: [u8; Mode::MAX_SEATS as usize],
    sides: u8,
}

impl Row {
    fn new(entry: &Entry, shared: Arc<(Kind, Setup)>) -> Self {
        let (kind, setup) = &*shared;
        let wins = entry.summary.wins();
        let figures_of = |seat| {
            let own = entry.summary.of_seat(seat);
            let value = |id| own.count(id).and_then(|value| u32::try_from(value).ok());
            Figures {
                score: own.score,
                measure: setup.mode().ranking.measure(&own),
                rounds: wins.get(seat).copied().unwrap_or(0),
                counts: kind
                    .counts
                    .iter()
                    .map(|(id, _)| value(id).unwrap_or(NOT_COUNTED))
                    .collect(),
            }
        };
        Self {
            id: entry.id.as_str().into(),
            date: entry.label.date.as_str().into(),
            time: entry.summary.time,
            origin: entry.label.origin,
            is_practice: entry.label.practice,
            outcome: entry.summary.outcome,
            winner: entry.summary.winner().filter(|_| !wins.is_empty()),
            day: describe::challenge_day(setup, &entry.label).and_then(|day| day.parse().ok()),
            figures: (0..kind.seats.len()).map(figures_of).collect(),
            wins: std::array::from_fn(|seat| wins.get(seat).copied().unwrap_or(0)),
            sides: wins.len().min(Mode::MAX_SEATS.into()) as u8,
            shared,
        }
    }

    /// Every person who played it, in the order of their seats.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.shared.0.seats.iter().map(String::as_str).filter(|name| !name.is_empty())
    }

    /// The player in `seat`, if one of this machine's sat there.
    pub fn name_in(&self, seat: u8) -> Option<&str> {
        self.shared.0.seats.get(usize::from(seat)).map(String::as_str).filter(|it| !it.is_empty())
    }

    /// Whoever played `seat` at another machine. An older line does not say, and its replay does.
    pub fn remote_name_in(&self, seat: u8) -> Option<&str> {
        self.shared.0.remote.get(usize::from(seat)).map(String::as_str).filter(|it| !it.is_empty())
    }

    /// The level that it is a game of, if it is one or started from a position.
    pub fn level(&self) -> Option<&Fingerprint> {
        self.shared.0.level.as_ref()
    }

    /// The figures of the player `name`, if they played it.
    pub fn figures_of(&self, name: &str) -> Option<&Figures> {
        self.figures.get(self.shared.0.seats.iter().position(|own| own == name)?)
    }

    /// The figures of the first of its [`names`](Self::names).
    pub fn figures(&self) -> &Figures {
        self.names().next().and_then(|name| self.figures_of(name)).unwrap_or(&self.figures[0])
    }

    /// The id and the value of each count among `figures` that adds up over a lifetime.
    pub fn totals<'a>(&'a self, figures: &'a Figures) -> impl Iterator<Item = (&'a str, u64)> {
        let totals = self.counted().filter(|&(_, kind)| kind == CountKind::Total);
        totals.map(|(id, _)| (id, self.count(figures, id).unwrap_or(0)))
    }

    /// The id and the kind of each of the game's own counts.
    pub fn counted(&self) -> impl Iterator<Item = (&str, CountKind)> {
        self.shared.0.counts.iter().map(|(id, kind)| (id.as_str(), *kind))
    }

    /// The value of the count `id` among `figures`.
    pub fn count(&self, figures: &Figures, id: &str) -> Option<u64> {
        let value = *figures.counts.get(self.counted().position(|(own, _)| own == id)?)?;
        (value != NOT_COUNTED).then_some(value.into())
    }

    /// Its game, mode and options, as [`Entry::setup`] gives them.
    pub fn setup(&self) -> &Setup {
        &self.shared.1
    }

    /// Whether it started from a position, which its [`setup`](Self::setup) lacks.
    pub fn is_from_position(&self) -> bool {
        self.shared.0.from_position
    }

    /// Whether it has the mode and the options of `table`, however it went.
    pub fn is_in(&self, table: &Table) -> bool {
        !self.is_from_position() && table.is_for(self.setup())
    }

    /// Whether it was a person's own unaided work.
    pub fn counts(&self) -> bool {
        !self.is_practice && self.origin != Origin::Bot
    }

    /// In a match, the rounds that each seat won.
    pub fn wins(&self) -> &[u8] {
        &self.wins[..self.sides.into()]
    }

    /// The same, beginning with the first of its [`names`](Self::names), so that a guest's rounds come
    /// before the host's.
    pub fn own_wins_first(&self) -> Vec<u8> {
        let mut wins = self.wins().to_vec();
        let first_named = self.shared.0.seats.iter().position(|name| !name.is_empty());
        if let Some(up_to_own) = first_named.and_then(|seat| wins.get_mut(..=seat)) {
            up_to_own.rotate_right(1);
        }
        wins
    }
}
