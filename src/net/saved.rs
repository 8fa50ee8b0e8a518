//! What a machine stores of the room that it is in, so as to come back after a reload or a kill.

use jiff::{SignedDuration, Timestamp as Moment};
use serde::{Deserialize, Serialize};

use super::code::Code;
use super::guest::Consent;
use super::host::SavedHost;
use super::mailbox::{HostSecret, RelayRoom, RoomName, SocketRole};
use super::wire::Ticket;
use crate::import::Site;

const VERSION: u32 = 1;
/// By this age, everybody else has stopped waiting.
const STALE_AFTER: SignedDuration = SignedDuration::from_secs(180);
/// A link that a host has sent may be opened long after. Its room is kept for it until this age.
const LINK_KEPT: SignedDuration = SignedDuration::from_hours(2);

/// A room as `room.json` has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRoom {
    version: u32,
    /// When it was last written.
    date: Moment,
    place: Place,
    code: String,
    pub(super) role: Role,
    /// The match that was under way.
    pub unfinished: Option<SavedMatch>,
    /// What a guest had agreed to play.
    #[serde(default)]
    pub(super) consent: Consent,
    /// The number of the lock that its writer held. 0 is `room.lock`.
    #[serde(default)]
    pub lock: u8,
}

/// A match, and where this machine stores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedMatch {
    /// The id that the room knows it by.
    pub id: u32,
    /// The id of its journal and its replay.
    pub game: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Role {
    Host(SavedHost),
    Guest(Ticket),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Place {
    Listen,
    Dial(String),
    Relay { site: String, name: String, secret: Option<HostSecret> },
}

impl SavedRoom {
    /// No room's file is larger.
    pub const MAX_BYTES: usize = 64 << 10;

    pub(super) fn new(socket: &SocketRole, code: &Code, role: Role, date: Moment) -> Self {
        let place = match socket {
            SocketRole::Listen => Place::Listen,
            SocketRole::Dial(address) => Place::Dial(address.clone()),
            SocketRole::Relay(RelayRoom { site, name, secret }) => {
                Place::Relay { site: site.to_string(), name: name.to_string(), secret: *secret }
            }
        };
        Self {
            version: VERSION,
            date,
            place,
            code: code.to_string(),
            role,
            unfinished: None,
            consent: Consent::default(),
            lock: 0,
        }
    }

    /// The room in a file, unless that is damaged, of another version, or stale at `now`.
    /// A host's room on a server outlasts its guests and its match, as an empty lobby.
    pub fn read(bytes: &[u8], now: Moment) -> Option<Self> {
        let mut saved: Self =
            (bytes.len() <= Self::MAX_BYTES).then(|| serde_json::from_slice(bytes).ok())??;
        let age = now.duration_since(saved.date).abs();
        let mut is_fresh = age <= STALE_AFTER;
        if !is_fresh
            && let (Role::Host(host), Place::Relay { .. }) = (&mut saved.role, &saved.place)
        {
            host.forget_guests();
            saved.unfinished = None;
            is_fresh = age <= LINK_KEPT;
        }
        (saved.version == VERSION && is_fresh && saved.socket().is_some()).then_some(saved)
    }

    /// The text of its file.
    pub fn write(&self) -> String {
        format!("{}\n", serde_json::json!(self))
    }

    /// Whether a guest who asks for `socket` means this room. A host may open its own link.
    pub fn is_at(&self, socket: &SocketRole) -> bool {
        match (self.socket(), socket) {
            (Some(SocketRole::Relay(own)), SocketRole::Relay(other)) => own.name == other.name,
            (own, _) => own.as_ref() == Some(socket) && *socket != SocketRole::Listen,
        }
    }

    /// Whether it is a guest's.
    pub const fn is_guests(&self) -> bool {
        matches!(self.role, Role::Guest(_))
    }

    /// Gives a guest the code to try if the host no longer knows them.
    pub fn offer_code(&mut self, code: &Code) {
        if self.is_guests() {
            self.code = code.to_string();
        }
    }

    pub(super) fn code(&self) -> Option<Code> {
        Code::parse(&self.code)
    }

    /// Its socket, if that is one for its role.
    pub(super) fn socket(&self) -> Option<SocketRole> {
        let (socket, is_hosts) = match &self.place {
            Place::Listen => (SocketRole::Listen, true),
            Place::Dial(address) => (SocketRole::Dial(address.clone()), false),
            Place::Relay { site, name, secret } => {
                let (site, name) = (Site::parse(site)?, RoomName::parse(name)?);
                (SocketRole::Relay(RelayRoom { site, name, secret: *secret }), secret.is_some())
            }
        };
        (is_hosts == matches!(self.role, Role::Host(_))).then_some(socket)
    }
}
