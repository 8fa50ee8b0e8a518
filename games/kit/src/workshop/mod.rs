//! What a game supplies so that players can make and share levels of it.

mod draft;
mod notation;

use std::fmt::Debug;

pub use draft::{Brush, Draft, Flaw, Property};
pub use notation::{Notation, Pages, PagesError};

use crate::basics::State;
use crate::config::Config;
use crate::game::Game;
use crate::text::Text;

/// What the shelf of levels and the editor need from a game.
pub trait Workshop: Debug + Sync {
    /// The id of the mode that its levels are played in.
    fn mode(&self) -> &'static str;

    /// The id of a mode in which a position is played with no goal, if it has one.
    fn free_mode(&self) -> Option<&'static str> {
        None
    }

    /// The ids of the mode's options that a level's author chooses.
    fn options(&self) -> &'static [&'static str] {
        &[]
    }

    /// The built-in levels, the easiest first.
    fn packs(&self) -> &'static [Pack] {
        &[]
    }

    /// The position of `config` as a draft, or a blank one if it has none. It must read whatever
    /// [`Draft::position`] writes, playable or not. It is `None` if the editor cannot hold it.
    fn draft(&self, config: &Config) -> Option<Box<dyn Draft>>;

    /// Where `game` stands, with no goal. It is `None` if its field does not fit [`mode`](Self::mode).
    fn position_of(&self, game: &dyn Game) -> Option<State>;

    /// The notation in which its players already share positions, if they have one.
    fn notation(&self) -> Option<&'static dyn Notation> {
        None
    }
}

/// Built-in levels on one idea. Its phrases are `pack.<id>` and `pack.<id>.about`, and optionally
/// `pack.<id>.<number>` for the title of each level, from 1.
#[derive(Clone, Copy, Debug)]
pub struct Pack {
    /// Its name in the phrases.
    pub id: &'static str,
    /// The text of each level's file.
    pub levels: &'static [&'static str],
}

impl Pack {
    /// A pack of `levels`.
    pub const fn new(id: &'static str, levels: &'static [&'static str]) -> Self {
        Self { id, levels }
    }

    /// The title of the level at `index`: its own, or else the pack's name and its number.
    pub fn title(&self, text: &Text, index: usize) -> String {
        let (key, number) = (format!("pack.{}", self.id), index + 1);
        let own = text.find(&format!("{key}.{number}"));
        own.map_or_else(|| format!("{} {number}", text.get(&key)), str::to_owned)
    }
}

/// The [`Pack`] whose files are `packs/<id>/<name>.gridcade` in the calling crate.
#[macro_export]
macro_rules! pack {
    ($id:literal: $($name:literal)*) => {
        $crate::workshop::Pack::new($id, &[$(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"), "/packs/", $id, "/", $name, ".gridcade"
        ))),*])
    };
}
