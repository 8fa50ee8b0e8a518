//! What Progress can chart: whose games are compared, and by which figure.

use gridcade_kit::launcher::leaderboard::Table;
use gridcade_kit::{Count, CountKind, Ranking, Setup, Text, hud};

use crate::store::{Figures, Row};
use crate::words::describe;

/// Games that can be compared: those of one table against the same bots, or a challenge that differs by the day.
#[derive(Clone)]
pub(super) struct Subject {
    pub(super) table: Table,
    is_daily: bool,
}

fn differs_by_the_day(row: &Row) -> bool {
    row.day.is_some() && row.setup().cartridge().has_daily_table()
}

/// The level of each bot that plays.
fn bots(setup: &Setup) -> Vec<u8> {
    (0..setup.seats()).filter_map(|seat| setup.bot_level_of(seat)).collect()
}

impl Subject {
    pub(super) fn of(row: &Row) -> Self {
        Self { table: Table::new(row.setup().clone()), is_daily: differs_by_the_day(row) }
    }

    pub(super) fn has(&self, row: &Row) -> bool {
        let (own, other) = (self.table.setup(), row.setup());
        match (self.is_daily, differs_by_the_day(row)) {
            (true, true) => own.cartridge() == other.cartridge(),
            (false, false) => row.is_in(&self.table) && bots(own) == bots(other),
            _ => false,
        }
    }

    pub(super) fn title(&self, text: &Text) -> String {
        match self.is_daily {
            true => format!("{} · {}", text.get("game.name"), text.get("daily.title")),
            false => describe::table(text, &self.table),
        }
    }

    /// What its mode is about, and then the counts of its game `row`.
    pub(super) fn metrics(&self, row: &Row) -> Vec<Metric> {
        let setup = self.table.setup();
        let first = match setup.mode().ranking {
            _ if !row.wins().is_empty() => Some(Metric::RoundsWon),
            _ if self.is_daily && setup.medals().is_some() => Some(Metric::ShareOfGold),
            Ranking::Unranked if row.counted().next().is_some() => None,
            ranking => Some(Metric::Result(ranking)),
        };
        let counts = row.counted().map(|(id, kind)| Metric::Count(id.into(), kind));
        first.into_iter().chain(counts).collect()
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Metric {
    /// What the mode is ranked by.
    Result(Ranking),
    /// The share of a match's rounds, in percent.
    RoundsWon,
    /// A score in percent of its day's gold target, since the days' rules differ.
    ShareOfGold,
    /// One of the game's own counts, by its id.
    Count(String, CountKind),
}

impl Metric {
    /// Its value in a game. An unfinished match or race has none, since its figures are of only a part.
    pub(super) fn of(&self, row: &Row, own: &Figures) -> Option<u64> {
        let is_whole = match row.wins() {
            [] => own.measure.is_some() || !row.setup().is_ranked(),
            _ => row.outcome.is_some(),
        };
        let percent = |part: u64, whole| part.saturating_mul(100).checked_div(whole);
        match self {
            _ if !is_whole => None,
            Self::Result(_) => own.measure,
            Self::RoundsWon => {
                percent(own.rounds.into(), row.wins().iter().copied().map(u64::from).sum())
            }
            Self::ShareOfGold => percent(own.measure?, row.setup().medals()?.targets().last()?.1),
            Self::Count(id, _) => row.count(own, id),
        }
    }

    /// What tells the better of two values, where a best so far is worth showing.
    pub(super) const fn ranking(&self) -> Option<Ranking> {
        match self {
            Self::Result(ranking) => Some(*ranking),
            _ => None,
        }
    }

    pub(super) fn title(&self, text: &Text) -> String {
        match self {
            Self::Result(Ranking::Grade) => text.get("label.outcome"),
            Self::Result(ranking) if ranking.is_timed() => text.get("hud.time"),
            Self::Result(_) => text.get("hud.score"),
            Self::RoundsWon => text.get("progress.rounds"),
            Self::ShareOfGold => text.get("progress.of-gold"),
            Self::Count(id, _) => text.get(&format!("count.{id}")),
        }
    }

    pub(super) fn in_words(&self, text: &Text, value: u64) -> String {
        match self {
            Self::Result(ranking) => hud::measure(text, *ranking, value),
            Self::RoundsWon | Self::ShareOfGold => text.percent(value),
            Self::Count(id, CountKind::Rate) => text.count_value(&Count::rate(id, value)),
            Self::Count(id, _) => text.count_value(&Count::total(id, value)),
        }
    }
}
