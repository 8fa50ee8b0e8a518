//! The registry: the only place where the launcher names a game.

use gridcade_kit::host::Entry;
use gridcade_kit::{Cartridge, Setup};

/// A list of games, in the order of the menu.
pub type Games = &'static [&'static Cartridge];

/// Every game of the arcade.
pub static GAMES: Games = &[&gridcade_tetris::CARTRIDGE, &gridcade_snake::CARTRIDGE];

/// What a stored entry was played with, if that is still among `games`.
pub(crate) fn setup_of(games: Games, entry: &Entry) -> Option<Setup> {
    Setup::with_options(Cartridge::find(games, &entry.game).ok()?, &entry.mode, &entry.options).ok()
}
