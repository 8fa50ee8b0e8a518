//! The game's side of the protocol. Nothing that the program sends is trusted.

use gridcade_kit::Millis;
use gridcade_kit::protocol::{BotPipe, Forfeit, ForfeitCause};

use super::location::Move;
use super::message::{self, ToBot, ToGame};
use super::position::Position;
use crate::movegen::Placement;
use crate::rules::well::Well;

/// The real time that a program has to get ready, and for each answer.
pub(super) const TIMEOUT: Millis = 5000;
/// Reading more lines than this at once could hold up a frame.
const LINES_AT_ONCE: usize = 16;
/// More lines than this between two answers are a flood.
const MOST_STRAY_LINES: usize = 500;
/// How much of a line that makes no sense is quoted.
const QUOTED: usize = 60;

pub(super) struct Client {
    pipe: Box<dyn BotPipe>,
    has_greeted: bool,
    /// What the program is thinking about, if anything.
    known: Option<Position>,
    /// When it was last asked something.
    asked_at: Millis,
    stray_lines: usize,
}

impl Client {
    pub(super) fn new(pipe: Box<dyn BotPipe>) -> Self {
        Self { pipe, has_greeted: false, known: None, asked_at: 0, stray_lines: 0 }
    }

    /// The real time.
    pub(super) fn now(&self) -> Millis {
        self.pipe.age()
    }

    /// Goes on with the handshake, and returns whether it is over.
    pub(super) fn handshake(&mut self) -> Result<bool, ForfeitCause> {
        let has_greeted = self.has_greeted;
        let heard = self.listen(|message| match message {
            ToGame::Info => !has_greeted,
            ToGame::Ready | ToGame::Error => has_greeted,
            _ => false,
        })?;
        match heard {
            Some(ToGame::Ready) => return Ok(true),
            Some(ToGame::Error) => return Err(ForfeitCause::Refused),
            Some(_) => {
                self.has_greeted = true;
                self.ask(&ToBot::Rules { randomizer: "seven_bag" });
            }
            None => {}
        }
        Ok(false)
    }

    /// Brings the program up to `position`, that of `well`. Returns whether it had to start afresh,
    /// as it does whenever garbage has risen.
    pub(super) fn tell(&mut self, position: Position, well: &Well) -> bool {
        let revealed = self.known.as_ref().and_then(|known| known.revealed_in(&position));
        let starts_afresh = revealed.is_none();
        for &piece in revealed.unwrap_or_default() {
            self.send(&ToBot::NewPiece { piece });
        }
        if starts_afresh {
            self.stop();
            self.send(&ToBot::Start(position.start(well)));
        }
        self.known = Some(position);
        starts_afresh
    }

    /// Whether the program has a position to think about.
    pub(super) const fn is_thinking(&self) -> bool {
        self.known.is_some()
    }

    pub(super) fn ask_for_moves(&mut self) {
        self.ask(&ToBot::Suggest);
    }

    /// The moves that were asked for, once they have come.
    pub(super) fn moves(&mut self) -> Result<Option<Vec<Move>>, ForfeitCause> {
        Ok(match self.listen(|message| matches!(message, ToGame::Suggestion { .. }))? {
            Some(ToGame::Suggestion { moves }) => Some(moves),
            _ => None,
        })
    }

    pub(super) fn play(&mut self, placement: Placement) {
        if self.known.as_mut().is_some_and(|known| known.play(placement)) {
            self.send(&ToBot::Play { played: placement.into() });
        } else {
            self.stop();
        }
    }

    /// Some bots think flat out, and take ever more memory, until they are told to stop.
    pub(super) fn stop(&mut self) {
        if self.known.take().is_some() {
            self.send(&ToBot::Stop);
        }
    }

    pub(super) fn report(&mut self, forfeit: Forfeit) {
        self.pipe.report(forfeit);
    }

    fn send(&mut self, message: &ToBot) {
        self.pipe.send(&message::to_line(message));
    }

    fn ask(&mut self, message: &ToBot) {
        self.asked_at = self.now();
        self.send(message);
    }

    /// The first message that `is_awaited`, if it has come.
    fn listen(
        &mut self,
        is_awaited: impl Fn(&ToGame) -> bool,
    ) -> Result<Option<ToGame>, ForfeitCause> {
        for _ in 0..LINES_AT_ONCE {
            let Some(line) = self.pipe.receive()? else {
                let is_overdue = self.now().saturating_sub(self.asked_at) > TIMEOUT;
                return if is_overdue { Err(ForfeitCause::Silent) } else { Ok(None) };
            };
            let garbled = |_| ForfeitCause::Garbled(line.chars().take(QUOTED).collect());
            if let Some(message) = message::read(&line).map_err(garbled)?.filter(&is_awaited) {
                self.stray_lines = 0;
                return Ok(Some(message));
            }
            self.stray_lines += 1;
            if self.stray_lines > MOST_STRAY_LINES {
                return Err(ForfeitCause::Flooded);
            }
        }
        Ok(None)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.send(&ToBot::Quit);
    }
}
