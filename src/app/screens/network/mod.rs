//! Playing with other machines: meeting, the lobby, the match and its results.

// Floors, from the bottom.
mod controls;
mod finding;
mod meeting;

mod lobby;
mod playing;
mod results;

mod together;

pub(super) use finding::Finding;
pub(super) use meeting::Meeting;
pub(super) use together::Together;
