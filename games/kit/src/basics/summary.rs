//! The result of a run, as it is shown and stored.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::timer::Millis;

/// A JSON object that describes a position or a final state.
pub type State = serde_json::Map<String, serde_json::Value>;

/// How well a player knows each thing that a mode teaches. The names and the scale are the game's own.
pub type Learnt = BTreeMap<String, u8>;

/// How a game ended, for the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The goal was reached, or the time is up.
    Won,
    /// The game was lost.
    Lost,
}

/// What a [`Count`] measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CountKind {
    /// It adds up over a lifetime, like lines cleared.
    Total,
    /// It was reached, like a level.
    Peak,
    /// A rate in hundredths, like pieces a second.
    Rate,
}

/// One of a game's own figures. Its label is the phrase `count.<id>`. Its value is shown as
/// `count.<id>.<value>` or through `count.<id>.value`, where there is such a phrase.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Count {
    /// Its stored name.
    pub id: String,
    /// Its size.
    pub value: u64,
    /// What it measures.
    pub kind: CountKind,
}

impl Count {
    /// A figure that adds up over a lifetime.
    pub fn total(id: &str, value: impl Into<u64>) -> Self {
        Self { id: id.into(), value: value.into(), kind: CountKind::Total }
    }

    /// A figure that was reached.
    pub fn peak(id: &str, value: impl Into<u64>) -> Self {
        Self { kind: CountKind::Peak, ..Self::total(id, value) }
    }

    /// A rate, in hundredths.
    pub fn rate(id: &str, hundredths: impl Into<u64>) -> Self {
        Self { kind: CountKind::Rate, ..Self::total(id, hundredths) }
    }
}

/// How one seat has done in a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    /// The rounds that it has won.
    pub rounds: u8,
    /// Its figures, the most telling first. Every side has the same ones.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub counts: Vec<Count>,
    /// Whether it has won the match, where the rounds alone may not say.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_winner: bool,
    /// Its score, if the game gives one for each seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<u64>,
    /// What it adds to its player's lifetime totals, besides `counts`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) totals: Vec<Count>,
}

impl Side {
    /// A side that has won `rounds`.
    pub const fn new(rounds: u8, counts: Vec<Count>) -> Self {
        Self { rounds, counts, is_winner: false, score: None, totals: Vec::new() }
    }

    /// Gives it the score and the counts that it would have as the first seat.
    pub fn with_figures(self, score: u64, mut counts: Vec<Count>) -> Self {
        counts.retain(|count| count.kind == CountKind::Total && !self.counts.contains(count));
        Self { score: Some(score), totals: counts, ..self }
    }

    /// Says whether it has won the match.
    pub fn winning(self, is_winner: bool) -> Self {
        Self { is_winner, ..self }
    }
}

/// How far a run is ahead of another. Behind is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// It got as far this many ms sooner.
    Time(i64),
    /// It has this much more progress at the same time.
    Progress(i64),
}

/// How a run stands, or how it ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// `None` if it goes on, or was ended by choice.
    #[serde(default)]
    pub outcome: Option<Outcome>,
    /// The game time.
    pub time: Millis,
    /// The score.
    pub score: u64,
    /// The game's own figures.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub counts: Vec<Count>,
    /// The times at which checkpoints were reached.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub splits: Vec<Millis>,
    /// In a match of two, the rounds that each seat has won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<[u8; 2]>,
    /// In a match, how each seat has done.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sides: Vec<Side>,
    /// What the game changed of what its player had learnt.
    #[serde(default, skip_serializing_if = "Learnt::is_empty")]
    pub learnt: Learnt,
}

impl Summary {
    /// The summary with the score and the counts of `seat`, in place of the first seat's.
    pub fn of_seat(&self, seat: usize) -> Cow<'_, Self> {
        let Some(side) = self.sides.get(seat).filter(|_| seat > 0) else {
            return Cow::Borrowed(self);
        };
        let counts = [side.counts.as_slice(), &side.totals].concat();
        Cow::Owned(Self { score: side.score.unwrap_or(0), counts, ..self.clone() })
    }

    /// The value of the count called `id`.
    pub fn count(&self, id: &str) -> Option<u64> {
        self.counts.iter().find(|count| count.id == id).map(|count| count.value)
    }

    /// The rounds that each seat has won. It is empty unless this is a match.
    pub fn wins(&self) -> Vec<u8> {
        match self.rounds {
            Some(rounds) if self.sides.is_empty() => rounds.to_vec(),
            _ => self.sides.iter().map(|side| side.rounds).collect(),
        }
    }

    /// The seat that won a finished match, unless it was drawn.
    pub fn winner(&self) -> Option<u8> {
        if self.outcome? == Outcome::Won {
            return Some(0);
        }
        if let Some(seat) = self.sides.iter().position(|side| side.is_winner) {
            return u8::try_from(seat).ok();
        }
        let wins = self.wins();
        let most = wins.iter().max()?;
        let mut leaders = (0..).zip(&wins).filter(|(_, won)| *won == most);
        let (seat, _) = leaders.next()?;
        leaders.next().is_none().then_some(seat)
    }
}
