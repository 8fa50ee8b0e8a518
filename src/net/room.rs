//! What a host and a guest both have: a lobby, a match, and things to tell the player.

use super::code::Code;
use super::limits::MAX_WATCHED;
use super::live_match::Match;
use super::lobby::Lobby;
use super::mailbox::Datagram;
use super::wire::{Departure, MatchEnd, version};
use crate::words::{Message, as_name};

/// Bounds the notices that wait: a stranger can cause them, and nothing need ever take them.
const MAX_NOTICES: usize = 8;

/// The phrase of the notice that a guest has come in.
pub const JOINED: &str = "net.joined";

/// The phrase with which a connection closes when another window has taken its place.
pub const REPLACED: &str = "net.replaced";

/// The notice that the guest called `name` has gone.
pub(super) fn gone(name: &str, departure: Departure) -> Message {
    let phrase = match departure {
        Departure::Left => "net.left",
        Departure::Lost => "net.lost",
        Departure::Dropped => "net.dropped",
        Departure::Removed => "net.removed",
    };
    Message::new(phrase, &[&as_name(name)])
}

/// `phrase`, filled with the other side's version and ours.
pub(super) fn other_version(phrase: &'static str, theirs: &str) -> Message {
    Message::new(phrase, &[&format!("{theirs:.24}"), &version()])
}

/// The state of a connection that screens show.
pub struct Room {
    /// What lets a newcomer in. It changes when the host removes somebody.
    pub code: Code,
    /// The lobby. A guest has none until it is let in.
    pub lobby: Option<Lobby>,
    /// The match that is being played, or else the last one.
    pub current_match: Option<Match>,
    /// The match before that, which a screen may not have recorded yet.
    previous_match: Option<Match>,
    /// The id of a match that was cut short on this machine, until the host sends it or no longer has it.
    pub(super) expected_match: Option<u32>,
    /// Rises with every change that is worth saving.
    pub revision: u32,
    /// How many matches have begun.
    pub matches: u32,
    /// How many have been watched since the player last said that they were ready.
    pub(super) watched: u32,
    /// Why the connection has closed, once it has.
    pub closed: Option<Message>,
    notices: Vec<Message>,
    pub(super) outbox: Vec<Datagram>,
}

impl Room {
    pub(super) const fn new(code: Code) -> Self {
        Self {
            code,
            lobby: None,
            current_match: None,
            previous_match: None,
            expected_match: None,
            revision: 0,
            matches: 0,
            watched: 0,
            closed: None,
            notices: Vec::new(),
            outbox: Vec::new(),
        }
    }

    /// The match `id`, if it is one of the last two.
    pub fn match_with(&self, id: u32) -> Option<&Match> {
        self.current_match.iter().chain(&self.previous_match).find(|it| it.id() == id)
    }

    /// The id of the match that this machine has begun, and not seen the end of.
    pub fn unfinished_match(&self) -> Option<u32> {
        let current = self.current_match.as_ref().filter(|_| self.is_playing());
        current.map(Match::id).or(self.expected_match)
    }

    /// The match, unless it has stopped.
    pub fn playing(&mut self) -> Option<&mut Match> {
        self.current_match.as_mut().filter(|current| current.ending().is_none())
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.notices)
    }

    /// Whether a match is under way.
    pub fn is_playing(&self) -> bool {
        self.current_match.as_ref().is_some_and(|current| current.ending().is_none())
    }

    pub(super) fn notify(&mut self, notice: Message) {
        if self.notices.len() < MAX_NOTICES {
            self.notices.push(notice);
        }
    }

    pub(super) fn show(&mut self, lobby: Lobby) {
        self.lobby = Some(lobby);
        self.revision = self.revision.wrapping_add(1);
    }

    /// Takes a new match, or the present one afresh.
    pub(super) fn begin(&mut self, mut current: Match) {
        self.expected_match = None;
        self.revision = self.revision.wrapping_add(1);
        match self.current_match.as_mut().filter(|old| old.id() == current.id()) {
            Some(old) => {
                current.returns = old.returns + 1;
                current.is_kept = old.is_kept || current.seat().is_some();
                // The player may have given up while the host could not hear it.
                if old.seat_in_play() != old.seat() {
                    current.give_up();
                }
                *old = current;
            }
            None => {
                self.cut_short();
                self.watched = self.watched.saturating_add(current.seat().is_none().into());
                current.is_kept = current.seat().is_some() || self.watched <= MAX_WATCHED;
                self.previous_match = self.current_match.replace(current);
                self.matches += 1;
            }
        }
    }

    /// Stops any match where it was last confirmed.
    pub(super) fn cut_short(&mut self) {
        self.expected_match = None;
        if let Some(current) = self.playing() {
            current.stop(MatchEnd::Lost(None));
        }
    }

    pub(super) fn close(&mut self, reason: Message) {
        self.cut_short();
        self.closed = Some(reason);
    }
}
