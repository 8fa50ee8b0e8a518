//! Other programs as players. A game speaks its protocol in lines of text, and the launcher has the pipes.

use std::fmt::Debug;

use crate::basics::{Cause, Millis};
use crate::bot::InputSource;
use crate::config::Config;

/// A game's bot protocol, in both directions.
pub trait BotProtocol: Debug + Sync {
    /// Whether the mode has a seat for another program.
    fn has_seat(&self, config: &Config) -> bool;

    /// The program behind `pipe`, as the player in `seat`. The seat needs the default handling.
    fn rival(
        &self,
        config: &Config,
        seat: u8,
        pipe: Box<dyn BotPipe>,
        pacing: Pacing,
    ) -> Box<dyn InputSource>;

    /// The game's own bot, for another program's front end.
    fn engine(&self) -> Box<dyn Engine>;
}

/// A bot that answers the lines of a front end.
pub trait Engine: Send {
    /// The line to send first, unasked.
    fn greeting(&self) -> String;

    /// Takes a line from the front end.
    fn answer(&mut self, line: &str) -> Reply;
}

/// What an [`Engine`] makes of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The line needs no answer.
    Nothing,
    /// The answer, without the end of its line.
    Line(String),
    /// The line made no sense, for this reason. The engine can go on.
    Complaint(String),
    /// The front end has finished.
    Quit,
}

/// Lines of text to and from a program. The launcher keeps the process, and ends it when the pipe
/// is dropped. No method may block.
pub trait BotPipe: Send {
    /// Sends a line, which is given without its end.
    fn send(&mut self, line: &str);

    /// The next line, if one has come.
    fn receive(&mut self) -> Result<Option<String>, ForfeitCause>;

    /// The real time since the program was started.
    fn age(&self) -> Millis;

    /// Says why the program's seat is about to leave.
    fn report(&mut self, forfeit: Forfeit);
}

/// How a program lost its seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forfeit {
    /// What it did.
    pub cause: ForfeitCause,
    /// Whether it had got as far as agreeing to play.
    pub was_playing: bool,
}

/// What a program can do wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ForfeitCause {
    /// It could not be started, for this reason.
    NotStarted(Cause),
    /// It has ended, with this status or these last words.
    Ended(Cause),
    /// It did not answer in time.
    Silent,
    /// It sent far more than it was asked for.
    Flooded,
    /// It sent this, which is no message of the protocol.
    Garbled(String),
    /// It will not play by the game's rules.
    Refused,
    /// It suggested no move.
    NoMove,
    /// It suggested only illegal moves, of which this was the first.
    IllegalMove(Cause),
}

/// How fast a program's seat plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    /// At the pace of the bot that the setup's options choose. Game time never waits for a move.
    Live,
    /// At the pace of [`Role::Even`](crate::bot::Role::Even). Game time waits for each move.
    Even {
        /// The real time that the program is given before it is asked.
        think: Millis,
    },
}
