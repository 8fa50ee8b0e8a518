//! How the household did in each day's challenge, and a result as text for a chat.

use std::collections::BTreeMap;

use gridcade_kit::replay::Origin;
use gridcade_kit::{Cartridge, Medal, Millis, Ranking, Setup, hud};
use jiff::civil::Date;

use crate::app::context::Context;
use crate::daily;
use crate::store::{Operation, Row, Store};
use crate::words::{dates, describe};

/// A player's best try at one day's challenge.
#[derive(Clone, Debug)]
pub(crate) struct BestTry {
    pub(crate) name: String,
    /// What the mode's ranking judges it by.
    pub(crate) measure: u64,
    pub(crate) time: Millis,
    /// The id of the game. A saved one has no replay yet.
    pub(crate) id: String,
    /// Whether it was played after its day, and so has no place.
    pub(crate) is_late: bool,
}

impl BestTry {
    /// Of equal results the quicker is better, as in the high scores.
    fn beats(&self, other: &Self, ranking: Ranking) -> bool {
        match (self.is_late, other.is_late) {
            (own, others) if own != others => others,
            _ if self.measure == other.measure => self.time < other.time,
            _ => ranking.reaches(self.measure, other.measure),
        }
    }
}

/// Each player's best try on each day of one game's challenge. The best comes first, and late ones last.
#[derive(Clone, Default)]
pub(crate) struct DayResults(BTreeMap<Date, Vec<BestTry>>);

impl DayResults {
    pub(crate) fn read(store: &mut Store, game: &'static Cartridge) -> Operation<Self> {
        store.fold_history(Self::default(), move |results, row| results.add_game(game, &row))
    }

    fn add_game(&mut self, game: &Cartridge, row: &Row) {
        let Some(day) = row.day.filter(|_| row.counts() && row.setup().cartridge() == game) else {
            return;
        };
        if let Some((name, measure)) = row.names().next().zip(row.figures().measure) {
            let (id, is_late) = (row.id.to_string(), row.origin == Origin::Late);
            let best = BestTry { name: name.into(), measure, time: row.time, id, is_late };
            enter(self.0.entry(day).or_default(), best, row.setup().mode().ranking);
        }
    }

    /// Adds the saved tries that have scored, which the history lacks.
    pub(crate) fn add_saved(&mut self, store: &Store, game: &Cartridge) {
        for saved in store.unfinished().iter().filter(|saved| saved.setup.cartridge() == game) {
            if let Some(((day, measure), name)) = saved.daily_score.zip(saved.names().next())
                && saved.setup.mode().ranking == Ranking::Score
            {
                let (id, time) = (saved.id.clone(), saved.length);
                let best = BestTry { name, measure, time, id, is_late: false };
                enter(self.0.entry(day).or_default(), best, Ranking::Score);
            }
        }
    }

    pub(crate) fn of(&self, day: Date) -> &[BestTry] {
        self.0.get(&day).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn winner(&self, day: Date) -> Option<&BestTry> {
        self.of(day).first().filter(|best| !best.is_late)
    }

    /// Everyone who won one of `days`, with how many. Whoever won most comes first.
    pub(crate) fn wins(&self, days: impl Iterator<Item = Date>) -> Vec<(&str, usize)> {
        let mut wins = BTreeMap::<&str, usize>::new();
        for winner in days.filter_map(|day| self.winner(day)) {
            *wins.entry(&winner.name).or_default() += 1;
        }
        let mut wins = Vec::from_iter(wins);
        wins.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        wins
    }
}

/// A player's late try is kept beside the one of the day itself.
fn enter(bests: &mut Vec<BestTry>, new: BestTry, ranking: Ranking) {
    let is_own = |best: &BestTry| best.name == new.name && best.is_late == new.is_late;
    if bests.iter().all(|best| !is_own(best) || new.beats(best, ranking)) {
        bests.retain(|best| !is_own(best));
        bests.insert(bests.partition_point(|best| !new.beats(best, ranking)), new);
    }
}

/// The best medal that `measure` earns in `setup`.
pub(crate) fn medal(setup: &Setup, measure: u64) -> Option<Medal> {
    let is_reached = |&(_, target): &(Medal, u64)| setup.mode().ranking.reaches(measure, target);
    setup.medals()?.targets().filter(is_reached).last().map(|(medal, _)| medal)
}

/// Shares a few lines for a chat: the challenge of `day`, any `result`, and a link if there is a site.
pub(crate) fn share(
    cx: &mut Context,
    game: &'static Cartridge,
    day: Date,
    result: Option<&BestTry>,
) {
    let ((setup, seed), text, today) =
        (daily::challenge(game, day), cx.text_of(game), cx.date().date());
    let rules = describe::challenge_rules(text, &setup);
    let mut lines = vec![
        text.fill("daily.chat", &[&text.get("game.name"), &dates::numeric(text, day), &rules]),
    ];
    if let Some(result) = result {
        let sign = match medal(&setup, result.measure) {
            Some(Medal::Gold) => "🥇 ",
            Some(Medal::Silver) => "🥈 ",
            Some(Medal::Bronze) => "🥉 ",
            None => "",
        };
        let figure = hud::measure(text, setup.mode().ranking, result.measure);
        let days = cx.store.streak(&result.name, game.id, today).length;
        let remark = match days {
            _ if result.is_late => format!(" · {}", text.get("kind.late")),
            2.. if day == today => {
                format!(" · 🔥 {}", text.plural("daily.streak", days.into(), &[&days]))
            }
            _ => String::new(),
        };
        lines.push(format!("{sign}{}: {figure}{remark}", result.name));
    }
    // A link to the daily would open another day's.
    lines.extend(cx.site().map(|site| match day == today {
        true => site.link_to_daily(game),
        false => site.link_to_game(&setup, Some(seed)),
    }));
    cx.share(lines.join("\n"), "daily.copied");
}
