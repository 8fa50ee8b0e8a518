//! What a host knows of one guest.

use gridcade_kit::Millis;

use crate::net::wire::{Handling, Link};

pub(super) struct Visitor {
    pub(super) link: Link,
    pub(super) name: String,
    /// What it brings to the next match, once it is ready for that.
    pub(super) entry: Option<Entry>,
    /// Its part in the latest match.
    pub(super) part: Option<Part>,
}

pub(super) struct Entry {
    pub(super) handling: Handling,
    pub(super) is_bot: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) seat: u8,
    /// It has sent every move before this game time.
    pub(super) clock: Millis,
    /// If it has frozen, the number of the last countdown that it knows of.
    pub(super) frozen_since: Option<u32>,
    /// How often play has frozen for it since its clock last moved.
    pub(super) idle_countdowns: u32,
}

impl Part {
    pub(super) const fn new(seat: u8) -> Self {
        Self { seat, clock: 0, frozen_since: None, idle_countdowns: 0 }
    }
}
