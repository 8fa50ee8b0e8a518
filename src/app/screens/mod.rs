//! Every screen but the game itself, one to a file.

mod controls;
mod demo;
mod handling;
mod help;
mod high_scores;
mod history;
mod home;
mod modes;
mod name_entry;
mod preferences;
mod progress;
mod review;
mod viewer;

pub(super) use help::Help;
pub(super) use high_scores::HighScores;
pub(super) use home::Home;
pub(super) use name_entry::NameEntry;
pub(super) use preferences::Preferences;
pub(super) use review::Review;
pub(super) use viewer::Viewer;
