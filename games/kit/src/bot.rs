//! Bots: sources of button presses.
//!
//! A bot looks at the game, and its presses start a fixed reaction time later. That gap lets it
//! think on another thread in live play, and still play the very same game as without a window.

use std::collections::VecDeque;
use std::task::Poll;

use crate::host::Task;
use crate::{Button, Game, Input, Millis, Run};

/// What a bot is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// To play as well as it can.
    Best,
    /// To be pleasant to watch in the menu, at little cost.
    Demo,
    /// To be the opponent that the options chose. There is none if they chose a person.
    Opponent,
}

/// A player that is a program. Its work is bounded by counts and never by the clock.
pub trait Bot: Send {
    /// The time from its next look at the game to the start of the plan that it makes.
    fn reaction(&self) -> Millis;

    /// Looks at the game and decides. It looks again when the plan is over.
    fn plan(&mut self, game: &dyn Game) -> Plan;
}

/// Presses and waits, in order.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    inputs: VecDeque<(Millis, Input)>,
    length: Millis,
}

impl Plan {
    /// Presses `button` and keeps it down.
    pub fn press(&mut self, button: Button) {
        self.inputs.push_back((self.length, Input::press(button)));
    }

    /// Releases `button`.
    pub fn release(&mut self, button: Button) {
        self.inputs.push_back((self.length, Input::release(button)));
    }

    /// Presses and releases `button` with no time passing.
    pub fn tap(&mut self, button: Button) {
        self.press(button);
        self.release(button);
    }

    /// Lets `ms` pass.
    pub fn wait(&mut self, ms: Millis) {
        self.length = self.length.saturating_add(ms);
    }
}

enum Mind {
    Resting(Box<dyn Bot>),
    Thinking(Task<(Box<dyn Bot>, Plan)>),
    Gone,
}

/// A bot in a seat.
struct Pilot {
    seat: u8,
    mind: Mind,
    plan: Plan,
    plan_start: Millis,
    /// A plan may take no time, but the next look must not come at the same instant for ever.
    earliest_look: Millis,
}

impl Pilot {
    /// The game time at which it next has something to do.
    fn due(&self) -> Millis {
        match (&self.mind, self.plan.inputs.front()) {
            (Mind::Gone, _) => Millis::MAX,
            (Mind::Thinking(_), _) => self.plan_start,
            (_, Some((delay, _))) => self.plan_start.saturating_add(*delay),
            (_, None) => self.plan_start.saturating_add(self.plan.length).max(self.earliest_look),
        }
    }

    /// Takes the finished plan. It is false if the plan is needed now and not ready.
    fn collect(&mut self, now: Millis) -> bool {
        if let Mind::Thinking(task) = &self.mind
            && self.plan_start <= now
        {
            match task.poll() {
                Poll::Pending => return false,
                Poll::Ready(Some((bot, plan))) => {
                    (self.mind, self.plan) = (Mind::Resting(bot), plan)
                }
                Poll::Ready(None) => self.mind = Mind::Gone,
            }
        }
        true
    }

    fn press_due_buttons(&mut self, run: &mut Run) {
        while self.due() <= run.time()
            && let Some((_, input)) = self.plan.inputs.pop_front()
        {
            run.input(input.by(self.seat));
        }
    }

    fn look_if_due(&mut self, run: &Run, in_background: bool) {
        if self.due() > run.time() || run.is_over() {
            return;
        }
        self.mind = match std::mem::replace(&mut self.mind, Mind::Gone) {
            Mind::Resting(mut bot) => {
                self.plan_start = run.time().saturating_add(bot.reaction());
                self.earliest_look = run.time() + 1;
                if in_background {
                    let game = run.game().cloned();
                    Mind::Thinking(Task::spawn(move || {
                        let plan = bot.plan(&*game);
                        (bot, plan)
                    }))
                } else {
                    self.plan = bot.plan(run.game());
                    Mind::Resting(bot)
                }
            }
            other => other,
        };
    }
}

/// The bots of one run, which press their buttons as its time passes.
#[derive(Default)]
pub struct Crew {
    pilots: Vec<Pilot>,
    in_background: bool,
}

impl Crew {
    /// No bots yet. Those that join think on other threads, so `advance` never blocks.
    #[doc(hidden)]
    pub fn in_background() -> Self {
        Self { pilots: Vec::new(), in_background: true }
    }

    /// Gives `seat` to `bot`. It first looks when the run next advances.
    pub fn seat(&mut self, seat: u8, bot: Box<dyn Bot>) {
        let (mind, plan) = (Mind::Resting(bot), Plan::default());
        self.pilots.push(Pilot { seat, mind, plan, plan_start: 0, earliest_look: 0 });
    }

    /// Whether a bot has `seat`.
    #[doc(hidden)]
    pub fn has_seat(&self, seat: u8) -> bool {
        self.pilots.iter().any(|pilot| pilot.seat == seat)
    }

    /// The time until a bot next has something to do.
    #[doc(hidden)]
    pub fn quiet_for(&self, run: &Run) -> Millis {
        self.pilots.iter().map(Pilot::due).min().unwrap_or(Millis::MAX).saturating_sub(run.time())
    }

    /// Lets `ms` pass in `run`. If a bot in the background is late, game time stops short to wait
    /// for it, so that the game is the same on a slow machine.
    pub fn advance(&mut self, run: &mut Run, ms: Millis) {
        let target = run.time().saturating_add(ms);
        while !run.is_over() && self.pilots.iter_mut().all(|pilot| pilot.collect(run.time())) {
            // Every press comes before any look, so that neither seat sees more than the other.
            self.pilots.iter_mut().for_each(|pilot| pilot.press_due_buttons(run));
            self.pilots.iter_mut().for_each(|pilot| pilot.look_if_due(run, self.in_background));
            match self.quiet_for(run) {
                0 => {}
                _ if run.time() >= target => return,
                quiet => run.advance(quiet.min(target - run.time())),
            }
        }
    }
}
