//! The rules: one engine, which a [`Rules`](ruleset::Rules) value turns into any of the modes.
//!
//! - [`piece`], [`stack`], [`rotation`], [`attack`] and [`finesse`] are pure, and the bots use them too.
//! - A [`Well`](well::Well) is what one player has. It moves and locks pieces when told to.
//! - [`timing`] turns buttons and time into moves, in the way of each family.
//! - A [`Match`](versus::Match) joins up to four wells in Versus.

pub(crate) mod attack;
pub(crate) mod buttons;
pub(crate) mod drill;
pub(crate) mod event;
pub(crate) mod finesse;
pub(crate) mod garbage;
pub(crate) mod grade;
pub(crate) mod gravity;
pub(crate) mod handling;
pub(crate) mod level;
pub(crate) mod piece;
pub(crate) mod puzzle_goal;
pub(crate) mod queue;
pub(crate) mod retry_queue;
pub(crate) mod rotation;
pub(crate) mod ruleset;
pub(crate) mod scoring;
pub(crate) mod shapes;
pub(crate) mod spin;
pub(crate) mod stack;
pub(crate) mod tetromino;
pub(crate) mod timing;
pub(crate) mod totals;
pub(crate) mod versus;
pub(crate) mod well;
