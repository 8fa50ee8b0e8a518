//! Other programs as rivals. The platform runs them, and the launcher only holds a [`BotPipe`] to one.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use gridcade_kit::protocol::{BotPipe, Forfeit, ForfeitCause};
use gridcade_kit::{Occupant, Purpose, Setup};

use crate::words::{Message, as_name};

/// The seat that a program takes.
pub const SEAT: u8 = 1;

/// A program that the player has named. It is started with no shell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    /// The program's file.
    pub path: PathBuf,
    /// The arguments that it is started with.
    pub arguments: Vec<OsString>,
}

/// Where a pipe leaves the reason for a forfeit.
pub type Verdict = Arc<OnceLock<Forfeit>>;

/// The platform's hook that starts a program. It returns at once.
pub type Starter = Box<dyn Fn(&Program, Verdict) -> Box<dyn BotPipe>>;

impl Program {
    /// The program at a path that was typed or pasted, perhaps in quotes. A blank one is none.
    pub fn at(typed: &str) -> Option<Self> {
        let path = typed.trim().trim_matches(['"', '\'']);
        (!path.is_empty()).then(|| Self { path: path.into(), arguments: Vec::new() })
    }

    /// The program's name on the screen, which is that of its file.
    pub fn name(&self) -> String {
        as_name(&self.path.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// Gives the program the rival's seat, with the handling that the protocol assumes.
    pub fn take_seat(&self, setup: &mut Setup) {
        setup.set_occupant(SEAT, Occupant::Program);
        setup.set_name(SEAT, &self.name());
        for option in setup.mode().options.iter().filter(|it| it.purpose == Purpose::Handling) {
            // An option takes its own default.
            let _ = setup.set_handling(SEAT, option.id, &option.default_value().to_string());
        }
    }

    /// Tells the player why the program has lost its seat.
    pub fn explain(&self, forfeit: &Forfeit) -> Message {
        let file = self.path.file_name().unwrap_or(self.path.as_os_str());
        let message = |phrase| Message::new(phrase, &[&file.display()]);
        match forfeit.cause.clone() {
            ForfeitCause::NotStarted(cause) => message("program.not-started").because(cause),
            ForfeitCause::Ended(cause) => message("program.ended").because(cause),
            ForfeitCause::Garbled(line) => message("program.garbled").and(&line),
            ForfeitCause::IllegalMove(first) => message("program.illegal").because(first),
            ForfeitCause::Flooded => message("program.flooded"),
            ForfeitCause::Refused => message("program.refused"),
            ForfeitCause::NoMove => message("program.no-move"),
            ForfeitCause::Silent => message("program.silent"),
        }
    }
}
