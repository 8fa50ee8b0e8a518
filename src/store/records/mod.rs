//! The history, its replays, and the scores that it adds up to.

// Layers, from the bottom.
mod tables;

mod scores;

mod cache;

mod rewrite;

mod migration;

mod amend;
mod rebuild;
mod rejoined;
mod usage;

mod loaded;

pub(super) use amend::stage_amendment;
pub(super) use cache::MAX_BYTES as MAX_CACHE_BYTES;
pub(super) use loaded::{Records, cached_scores};
pub(super) use rebuild::Damage;
pub(super) use rejoined::{earlier_record, stage_merger};
pub(super) use rewrite::Rewrite;
pub use scores::{Scores, Solved};
pub use tables::Tables;
pub use usage::Usage;
pub(super) use usage::abandoned_replays;
