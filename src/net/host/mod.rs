//! A host: it lets guests in, keeps the lobby, relays moves and says what is certain.

// Floors, from the bottom.
mod visitor;

mod clock;

mod state;

mod refereeing;

mod serving;

pub(super) use state::Host;
