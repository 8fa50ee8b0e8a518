//! The daily challenge: one seed a day for each game, worked out from the date alone.

use gridcade_kit::{Cartridge, Random, Setup};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// What everyone plays in `game` on `day`.
pub(crate) fn challenge(game: &'static Cartridge, day: Date) -> (Setup, u64) {
    let setup = Setup::for_mode(game, game.daily_mode).unwrap_or_else(|_| Setup::new(game));
    (setup, Random::new(0, &format!("daily {} {day}", game.id)).below(1_000_000_000) as u64)
}

/// How many days in a row a game's challenge has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    /// The latest day played.
    pub day: Date,
    /// The days in a row up to that one.
    pub length: u32,
    /// The best score on that day.
    pub best: u64,
}

impl Streak {
    /// The streak after a game on `day`. Counting the same game twice changes nothing.
    pub fn after(before: Option<Self>, day: Date, score: u64) -> Self {
        match before {
            // One day back is a change of time zone. Any more, and the clock had been wrong.
            Some(streak) if day.tomorrow().is_ok_and(|next| streak.day == next) => streak,
            Some(streak) if streak.day == day => Self { best: streak.best.max(score), ..streak },
            _ => Self {
                day,
                length: before.map_or(0, |streak| streak.length_on(day)).saturating_add(1),
                best: score,
            },
        }
    }

    /// Its length as it stands on `today`: it lives until a whole day is missed.
    pub fn length_on(self, today: Date) -> u32 {
        if today.yesterday().is_ok_and(|yesterday| {
            (yesterday..=today.tomorrow().unwrap_or(today)).contains(&self.day)
        }) {
            self.length
        } else {
            0
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::games::GAMES;

    #[test]
    fn a_streak_grows_by_the_day_and_ends_with_a_missed_one() {
        let first = Streak::after(None, date(2026, 12, 31), 5);
        let second = Streak::after(Some(first), date(2027, 1, 1), 3);
        assert_eq!((second.length, second.best), (2, 3));
        assert_eq!(Streak::after(Some(second), date(2027, 1, 1), 2), second);
        assert_eq!([2, 3].map(|day| second.length_on(date(2027, 1, day))), [2, 0]);
        assert_eq!(Streak::after(Some(second), date(2027, 1, 3), 1).length, 1);
        assert_eq!(Streak::after(Some(second), date(2026, 6, 1), 1).day, date(2026, 6, 1));
    }

    #[test]
    fn the_seed_of_a_day_never_changes() {
        let seed = |game: usize, day| challenge(GAMES[game], date(2027, 1, day)).1;
        assert_eq!([seed(0, 1), seed(0, 2), seed(1, 1)], [724_067_567, 57_254_540, 566_297_970]);
    }
}
