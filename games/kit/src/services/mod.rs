//! What any game gets for nothing: seated bots, replays, scenarios, keys, tables and the shared suite.

pub(crate) mod crew;
mod fingerprint;
pub mod keyboard;
pub mod leaderboard;
pub mod level;
pub(crate) mod link;
pub(crate) mod pace;
pub(crate) mod pilot;
pub mod replay;
pub mod scenario;
pub(crate) mod source;
pub mod suite;
