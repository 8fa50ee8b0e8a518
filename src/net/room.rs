//! What a host and a guest both have: a lobby, a match, and things to tell the player.

use super::contest::Contest;
use super::lobby::Lobby;
use super::mailbox::Socket;
use super::wire::{Datagram, Fate, version};
use crate::words::{Message, as_name};

/// A stranger can cause notices, and a caller may never take them.
const NOTICES_KEPT: usize = 8;

/// Something that the player should be told in passing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// This guest has come in.
    Joined(String),
    /// This guest has gone by choice.
    Left(String),
    /// This guest has not been heard for too long.
    Lost(String),
    /// This guest broke a limit.
    Dropped(String),
    /// Somebody tried a wrong code.
    WrongCode,
    /// Somebody with the right code has this other version.
    OtherVersion(String),
}

impl Notice {
    pub(super) fn gone(name: &str, fate: Fate) -> Self {
        let name = as_name(name);
        match fate {
            Fate::Left => Self::Left(name),
            Fate::Lost => Self::Lost(name),
            Fate::Dropped => Self::Dropped(name),
        }
    }

    /// In words.
    pub fn message(&self) -> Message {
        match self {
            Self::Joined(name) => Message::new("net.joined", &[name]),
            Self::Left(name) => Message::new("net.left", &[name]),
            Self::Lost(name) => Message::new("net.lost", &[name]),
            Self::Dropped(name) => Message::new("net.dropped", &[name]),
            Self::WrongCode => Message::new("net.wrong-guess", &[]),
            Self::OtherVersion(theirs) => other_version("net.guest-version", theirs),
        }
    }
}

/// Why there is no connection, and will be none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Closed {
    /// This machine's player left.
    ByChoice,
    /// This socket could not be opened, for this reason.
    NoSocket(Socket, String),
    /// No host answered.
    Unanswered,
    /// The host has another code.
    WrongCode,
    /// The host has had too many wrong codes to look at this one.
    TooManyGuesses,
    /// The host has no free seat, or is playing.
    Full,
    /// The host has this other version.
    OtherVersion(String),
    /// The host offers a game, mode or option that this program lacks.
    UnknownGame,
    /// The host left.
    HostLeft,
    /// The host has not been heard for too long.
    HostLost,
    /// One side sent what the other could not accept.
    Broken,
}

impl Closed {
    /// In words.
    pub fn message(&self) -> Message {
        let phrase = match self {
            Self::OtherVersion(theirs) => return other_version("net.host-version", theirs),
            Self::NoSocket(Socket::Listen(address), cause) => {
                return Message::new("net.cannot-listen", &[address, cause]);
            }
            Self::NoSocket(Socket::Dial(address), cause) => {
                return Message::new("net.cannot-dial", &[&format!("{address:.60}"), cause]);
            }
            Self::ByChoice => "net.closed",
            Self::Unanswered => "net.unanswered",
            Self::WrongCode => "net.wrong-code",
            Self::TooManyGuesses => "net.too-many-guesses",
            Self::Full => "net.full",
            Self::UnknownGame => "net.unknown-game",
            Self::HostLeft => "net.host-left",
            Self::HostLost => "net.host-lost",
            Self::Broken => "net.broken",
        };
        Message::new(phrase, &[])
    }
}

fn other_version(phrase: &'static str, theirs: &str) -> Message {
    Message::new(phrase, &[&format!("{theirs:.24}"), &version()])
}

/// How things stand, for whoever shows them.
#[derive(Default)]
pub struct Room {
    /// A guest has none until it is let in.
    pub lobby: Option<Lobby>,
    /// The match that is being played, or else the last one.
    pub contest: Option<Contest>,
    /// How many matches have begun.
    pub matches: u32,
    /// Why it is all over, once it is.
    pub closed: Option<Closed>,
    /// How many have been handed out by [`take_finished`](Self::take_finished).
    finished: u32,
    notices: Vec<Notice>,
    pub(super) outbox: Vec<Datagram>,
}

impl Room {
    /// The match, unless it has stopped.
    pub fn playing(&mut self) -> Option<&mut Contest> {
        self.contest.as_mut().filter(|contest| contest.ending().is_none())
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// A match that has stopped. Each is given once, to be kept.
    pub fn take_finished(&mut self) -> Option<&Contest> {
        let contest = self.contest.as_ref().filter(|contest| contest.ending().is_some())?;
        (std::mem::replace(&mut self.finished, self.matches) < self.matches).then_some(contest)
    }

    /// Whether a match is under way.
    pub fn is_playing(&self) -> bool {
        self.contest.as_ref().is_some_and(|contest| contest.ending().is_none())
    }

    pub(super) fn has_a_free_seat(&self) -> bool {
        let is_open = self.closed.is_none() && !self.is_playing();
        is_open && self.lobby.as_ref().is_some_and(|lobby| !lobby.is_full())
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        if self.notices.len() < NOTICES_KEPT {
            self.notices.push(notice);
        }
    }

    pub(super) fn begin(&mut self, contest: Contest) {
        self.contest = Some(contest);
        self.matches += 1;
    }
}
