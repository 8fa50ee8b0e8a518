//! What all screens share. Any may read the [`View`], and only those that say so may change settings or records,
//! or use the network.

mod built_in;
mod context;
mod network;
mod notices;
mod view;
mod world;

pub(crate) use built_in::BuiltIn;
pub(crate) use context::{ChangesRecords, ChangesSettings, Context, Host, UsesNetwork};
pub(crate) use view::View;
pub use world::{MatchHook, World};
