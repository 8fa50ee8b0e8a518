//! Does the work of storage a short step at a time, so that the disk never delays a frame.

// Layers, from the bottom.
mod change;

mod report;

mod backlog;

mod saved_games;

mod saver;

mod queries;
mod steps;

pub(super) use backlog::Backlog;
pub(super) use change::Change;
pub(super) use report::{Report, Snapshot};
pub(super) use saver::Saver;
pub(super) use steps::{Job, Worker};
