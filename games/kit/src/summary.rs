//! The result of a run, as it is shown and stored.

use serde::{Deserialize, Serialize};

use crate::{Millis, Outcome};

/// What a [`Count`] measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CountKind {
    /// It adds up over a lifetime, like lines cleared.
    Total,
    /// It was reached, like a level.
    Peak,
    /// A rate in hundredths, like pieces a second.
    Rate,
}

/// One of a game's own figures. Its label is the phrase `count.<id>`.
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

    /// The value as a player reads it.
    pub fn display(&self) -> String {
        match self.kind {
            CountKind::Rate => format!("{}.{:02}", self.value / 100, self.value % 100),
            _ => crate::hud::number(self.value),
        }
    }
}

/// How a run stands, or how it ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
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
    /// In a match, the rounds that each seat has won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<[u8; 2]>,
}
