//! All that the launcher needs of the machine, handed in by the platform.

use std::sync::Arc;

use gridcade_kit::replay::Label;
use gridcade_kit::task::Executor;
use gridcade_kit::{Language, Run};
use jiff::ZonedDateTime;

use crate::export::Exports;
use crate::frontend::Timestamp;
use crate::import::Site;
use crate::net::SecureRandom;
use crate::program::{Program, Starter};

/// Takes a network match that has stopped.
pub type MatchHook = Box<dyn Fn(&Run, &Label)>;

/// Where the launcher runs. What that cannot do is not offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Desktop,
    /// A page cannot quit, choose vsync, start programs, open sockets or look into folders.
    Browser {
        /// Whether it has a full screen, which an iPhone has not.
        can_fill_screen: bool,
    },
}

impl Platform {
    pub(crate) const fn is_browser(self) -> bool {
        matches!(self, Self::Browser { .. })
    }

    /// Whether the preference of this id can have any effect.
    pub(crate) fn has_preference(self, id: &str) -> bool {
        match (self, id) {
            (Self::Browser { .. }, "vsync") => false,
            (Self::Browser { can_fill_screen }, "full_screen") => can_fill_screen,
            _ => true,
        }
    }
}

/// What the player has asked of a browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageRequest {
    /// Lets them pick a file, which comes as if it were dropped.
    PickFile,
    /// Puts the page on the home screen.
    Install,
    /// Notes that they have seen the offer of that, so that it does not come again soon.
    NoteOffer,
}

/// The platform makes the real one. Tests make a fixed one.
pub struct Environment {
    pub platform: Platform,
    /// The date and time, in the player's zone.
    pub clock: Box<dyn Fn() -> ZonedDateTime>,
    /// Runs background work.
    pub executor: Arc<dyn Executor>,
    /// Where fresh seeds come from.
    pub entropy: u64,
    /// Where network codes and keys come from.
    pub secure_random: SecureRandom,
    /// The language that the system or the browser asks for.
    pub language: Language,
    /// How long a key can bounce.
    pub key_bounce: Timestamp,
    /// Takes exported replays, GIFs and levels.
    pub exports: Arc<dyn Exports>,
    /// The site for links, unless the settings name one.
    pub site: Option<Site>,
    /// Whether that site is a `gridcade-server`.
    pub site_has_rooms: bool,
    /// Whether what is shared goes to the system's share sheet, and not on the clipboard.
    pub has_share_sheet: bool,
    /// Starts a rival program, whose process stays outside the launcher. A browser has no such thing.
    pub start_program: Option<Starter>,
    /// The rival program that the command line names. It goes before the one in the settings.
    pub rival: Option<Program>,
    /// What the command line wants done with each network match, besides recording it.
    pub after_match: Option<MatchHook>,
}
