//! The screens on which players and their choices are changed.

mod controls;
mod game_options;
mod key_rows;
mod languages;
mod players;
mod preferences;
mod storage;

pub(super) use controls::Controls;
pub(super) use game_options::GameOptions;
pub(super) use languages::Languages;
pub(super) use players::Players;
pub(super) use preferences::Preferences;
pub(super) use storage::StorageScreen;
