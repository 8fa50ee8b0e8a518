//! Every source of buttons in one run.

use std::sync::Arc;

use super::bot_driver::BotDriver;
use crate::basics::{Change, Millis};
use crate::bot::{Bot, InputPoll, InputSource, Role};
use crate::config::Occupant;
use crate::level::Level;
use crate::run::Run;
use crate::task::Executor;

/// Further inputs wait for the next millisecond, so that a source that floods cannot hold up a frame.
const MOST_INPUTS_AT_ONCE: usize = 4096;
/// A bot that has not won a level after this long never will.
const SOLVING_TIME: Millis = 10 * 60_000;

/// The sources of one run, which press their buttons as its time passes.
#[derive(Default)]
pub struct InputSources {
    sources: Vec<(u8, Box<dyn InputSource>)>,
    executor: Option<Arc<dyn Executor>>,
}

impl InputSources {
    /// The game's bot for `role` in every seat of `run` that has one.
    pub fn bots(run: &Run, role: Role) -> Self {
        let mut sources = Self::default();
        for seat in 0..run.setup().seats() {
            if let Some(bot) = run.game().bot(seat, role) {
                sources.seat(seat, bot);
            }
        }
        sources
    }

    /// No sources yet. Bots think on `executor`, so `advance` never blocks. With `default`, they think
    /// inside `advance`.
    pub fn in_background(executor: Arc<dyn Executor>) -> Self {
        Self { sources: Vec::new(), executor: Some(executor) }
    }

    /// Gives `seat` to `bot`. It first looks when the run next advances.
    pub fn seat(&mut self, seat: u8, bot: Box<dyn Bot>) {
        self.seat_source(seat, Box::new(BotDriver::new(bot, self.executor.clone())));
    }

    /// Gives `seat` to any source of buttons.
    pub fn seat_source(&mut self, seat: u8, source: Box<dyn InputSource>) {
        self.sources.push((seat, source));
    }

    /// Seats the game's opponent wherever the setup of `run` has a built-in bot, and nobody sits yet.
    pub fn seat_opponents(&mut self, run: &Run) {
        for seat in 0..run.setup().seats() {
            if matches!(run.setup().occupant(seat), Occupant::Bot { .. })
                && !self.has_seat(seat)
                && let Some(bot) = run.game().bot(seat, Role::Opponent)
            {
                self.seat(seat, bot);
            }
        }
    }

    /// Whether a source has `seat`.
    pub fn has_seat(&self, seat: u8) -> bool {
        self.sources.iter().any(|(taken, _)| *taken == seat)
    }

    /// Tells every source that game time is about to stand still.
    pub fn pause(&mut self) {
        self.sources.iter_mut().for_each(|(_, source)| source.pause());
    }

    /// The time until a source next has something to do.
    pub fn quiet_for(&self, run: &Run) -> Millis {
        let due = self.sources.iter().map(|(_, source)| source.due()).min();
        due.unwrap_or(Millis::MAX).saturating_sub(run.time())
    }

    /// Lets `ms` pass in `run`. If a source is late, game time stops short to wait for it, so that
    /// the game is the same on a slow machine.
    pub fn advance(&mut self, run: &mut Run, ms: Millis) {
        let target = run.time().saturating_add(ms);
        // Every press comes before any look, so that no seat sees more than another.
        while self.press_due_buttons(run) {
            self.sources.iter_mut().for_each(|(_, source)| source.look(run));
            if !self.press_due_buttons(run) || run.time() >= target {
                return;
            }
            run.advance(self.quiet_for(run).clamp(1, target - run.time()));
        }
    }

    /// Returns whether time can go on: nobody is late, and the game is not over.
    fn press_due_buttons(&mut self, run: &mut Run) -> bool {
        let mut index = 0;
        while let Some((seat, source)) = self.sources.get_mut(index).filter(|_| !run.is_over()) {
            match drain(*seat, &mut **source, run) {
                InputPoll::Late => return false,
                InputPoll::Gone => {
                    run.change(Change::Leave { seat: *seat });
                    self.sources.remove(index);
                }
                InputPoll::Nothing | InputPoll::Input(_) => index += 1,
            }
        }
        !run.is_over()
    }
}

/// Gives `run` the present inputs of `source`, and returns what ended them.
fn drain(seat: u8, source: &mut dyn InputSource, run: &mut Run) -> InputPoll {
    for _ in 0..MOST_INPUTS_AT_ONCE {
        match source.poll(run.time()) {
            InputPoll::Input(input) => run.input(input.by(seat)),
            end => return end,
        }
    }
    InputPoll::Nothing
}

/// `level` with a solution by the game's best bot, if that finds one.
pub fn solved_by_bot(level: &Level) -> Option<Level> {
    let mut run = level.start().ok()?;
    let mut sources = InputSources::default();
    sources.seat(0, run.game().bot(0, Role::Best)?);
    sources.advance(&mut run, SOLVING_TIME);
    level.solved_by(&run)
}
