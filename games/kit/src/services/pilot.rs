//! A built-in bot as a source of buttons: it looks, thinks for its reaction time, and presses.

use std::task::Poll;

use super::source::{Source, Supply};
use crate::basics::{Millis, Task};
use crate::model::{Bot, Plan, Playback, Run};

enum Mind {
    Resting(Box<dyn Bot>),
    Thinking(Task<(Box<dyn Bot>, Plan)>),
    Gone,
}

/// A built-in bot as a [`Source`].
pub struct Pilot {
    mind: Mind,
    thinks_in_background: bool,
    playback: Playback,
    plan_start: Millis,
    /// A plan may take no time, but the next look must not come at the same instant for ever.
    earliest_look: Millis,
}

impl Pilot {
    /// If it thinks in the background, on another thread, none of its methods blocks.
    pub fn new(bot: Box<dyn Bot>, thinks_in_background: bool) -> Self {
        Self {
            mind: Mind::Resting(bot),
            thinks_in_background,
            playback: Playback::default(),
            plan_start: 0,
            earliest_look: 0,
        }
    }
}

impl Source for Pilot {
    fn due(&self) -> Millis {
        match self.mind {
            Mind::Thinking(_) | Mind::Gone => self.plan_start,
            Mind::Resting(_) if self.playback.is_over(self.earliest_look) => self.earliest_look,
            Mind::Resting(_) => self.playback.due(),
        }
    }

    fn supply(&mut self, now: Millis) -> Supply {
        if let Mind::Thinking(task) = &self.mind
            && self.plan_start <= now
        {
            match task.poll() {
                Poll::Pending => return Supply::Late,
                Poll::Ready(None) => return Supply::Gone,
                Poll::Ready(Some((bot, plan))) => {
                    self.mind = Mind::Resting(bot);
                    self.playback = Playback::new(plan, self.plan_start);
                }
            }
        }
        self.playback.take(now).map_or(Supply::Nothing, Supply::Input)
    }

    fn look(&mut self, run: &Run) {
        if self.due() > run.time() {
            return;
        }
        self.mind = match std::mem::replace(&mut self.mind, Mind::Gone) {
            Mind::Resting(mut bot) => {
                self.plan_start = run.time().saturating_add(bot.reaction());
                self.earliest_look = run.time() + 1;
                if self.thinks_in_background {
                    let game = run.game().cloned();
                    Mind::Thinking(Task::spawn(move || {
                        let plan = bot.plan(&*game);
                        (bot, plan)
                    }))
                } else {
                    self.playback = Playback::new(bot.plan(run.game()), self.plan_start);
                    Mind::Resting(bot)
                }
            }
            other => other,
        };
    }
}
