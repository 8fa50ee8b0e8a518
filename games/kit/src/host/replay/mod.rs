//! A run as text: a replay when it is finished, and a journal while it is not.
//!
//! ```text
//! gridcade replay 1
//! 3c1f07aa head {"game":"snake","mode":"classic","rules":1,"seed":7,...}
//! 91d2be04 play 10000 5be0c1d7 412A80a655Dd
//! 0e77a913 end
//! ```
//!
//! Each line starts with the CRC-32 of all that has been written so far, which finds damage and
//! edits. Each `play` line has a checksum of the game itself, which finds rules that have drifted.

mod follow;
mod read;
mod write;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use follow::{Follower, News};
pub use read::{Replay, ReplayError};
pub use write::{Edit, Journal};

use crate::run::{Moment, Place};
use crate::{Run, Value};

const MAGIC: &str = "gridcade replay ";
const FORMAT_VERSION: u32 = 1;
/// An input is one letter: A to M for the first seat's buttons and N to Z for the second's.
const LETTERS_PER_SEAT: u8 = 13;

/// Where a run's seed, or its player, came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Origin {
    /// A person played a seed that they could not know.
    #[default]
    Fresh,
    /// A person chose the seed.
    Chosen,
    /// A person raced a recorded run.
    Race,
    /// A person played the daily challenge.
    Daily,
    /// A bot played.
    Bot,
}

/// What is known about a run apart from how it was played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Label {
    /// When it was played, in RFC 3339 with the player's offset.
    pub date: String,
    /// Where its seed came from.
    #[serde(default)]
    pub origin: Origin,
    /// Whether it was rewound, hinted or taken over.
    #[serde(default)]
    pub practice: bool,
    /// The day whose challenge it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<String>,
}

impl Label {
    /// The label of a game that is not practice.
    pub const fn new(date: String, origin: Origin) -> Self {
        Self { date, origin, practice: false, day: None }
    }

    /// Whether the game was a person's own unaided work.
    pub fn counts(&self) -> bool {
        !self.practice && self.origin != Origin::Bot
    }
}

#[derive(Debug, Serialize, Deserialize)]
struct Head {
    game: String,
    mode: String,
    rules: u32,
    seed: u64,
    options: BTreeMap<String, Value>,
    #[serde(flatten)]
    label: Label,
}

impl Head {
    fn of(run: &Run, label: &Label) -> Self {
        let setup = run.setup();
        Self {
            game: setup.cartridge().id.into(),
            mode: setup.mode().id.into(),
            rules: setup.rules_version,
            seed: run.seed(),
            options: setup.options().map(|(spec, value)| (spec.id.into(), value.clone())).collect(),
            label: label.clone(),
        }
    }
}

/// What a `play` line says of the game at its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Check {
    place: Place,
    checksum: u32,
}

impl Check {
    fn of(moment: &Moment) -> Self {
        Self { place: moment.place(), checksum: moment.checksum() }
    }
}

fn chained_crc(so_far: u32, line: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(so_far);
    hasher.update(line.as_bytes());
    hasher.finalize()
}
