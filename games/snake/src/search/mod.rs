//! Looking ahead, for the bots and the coach. All of it is bounded by counts.

mod escape;
mod reach;
mod route;

pub(crate) use reach::Reach;
pub(crate) use route::Route;
