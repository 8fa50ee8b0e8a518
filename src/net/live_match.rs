//! One match as one machine plays it: its clock, its own seats and their moves.

use std::sync::Arc;

use gridcade_kit::bot::{InputPoll, InputSource, Role};
use gridcade_kit::launcher::BotDriver;
use gridcade_kit::replay::Label;
use gridcade_kit::task::Executor;
use gridcade_kit::{Button, Cue, Millis, Occupant, Run, Setup};

use super::limits::{COUNTDOWN, MAX_PREDICTION};
use super::rollback::{Action, Move, Rollback};
use super::wire::{Checkpoint, MatchEnd, Player};
use crate::words::Message;

/// The stage that a match is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchPhase {
    /// Play starts or goes on after this long.
    Countdown(Millis),
    /// Buttons count.
    Playing,
    /// Play waits for this seat's machine, or else for the host.
    Frozen(Option<u8>),
    /// The match has stopped for good.
    Over(MatchEnd),
}

/// A match across the network.
pub struct Match {
    pub(super) rollback: Rollback,
    pub(super) phase: MatchPhase,
    /// The present game time. This machine has made all its moves before it.
    pub(super) clock: Millis,
    /// The moves made here that have not been sent.
    pub(super) unsent: Vec<Move>,
    id: u32,
    players: Vec<Player>,
    seat: Option<u8>,
    label: Label,
    /// How often this machine has had the match afresh from the host.
    pub(super) returns: u32,
    pub(super) is_kept: bool,
    bots: Vec<(u8, BotDriver)>,
    /// A bit for each button that the local player holds.
    held: u16,
}

impl Match {
    /// A match of `setup`, with a player for each seat. This machine's player has `seat`, or watches.
    pub(super) fn new(
        id: u32,
        (mut setup, seed, label): (Setup, u64, Label),
        players: Vec<Player>,
        seat: Option<u8>,
    ) -> Self {
        for other in (0..setup.seats()).filter(|&other| Some(other) != seat) {
            if setup.occupant(other) == Occupant::Person {
                setup.set_occupant(other, Occupant::Remote);
            }
        }
        // The local player is shown with no name, so that games call them "You".
        let mut shown = setup.clone();
        for (index, player) in (0..).zip(&players) {
            shown.set_name(index, if Some(index) == seat { "" } else { &player.name });
        }
        let predicted = Run::new(shown, seed);
        Self {
            id,
            players,
            returns: 0,
            is_kept: true,
            rollback: Rollback::new(Run::new(setup, seed), predicted),
            phase: MatchPhase::Countdown(COUNTDOWN),
            clock: 0,
            unsent: Vec::new(),
            seat,
            label,
            bots: Vec::new(),
            held: 0,
        }
    }

    /// Takes up a match whose moves so far have been added, at `clock`, and in silence.
    pub(super) fn catch_up(&mut self, horizon: Millis, clock: Millis) {
        self.rollback.confirm(horizon);
        self.clock = clock;
        self.rollback.update(clock);
        self.rollback.take_cues();
        self.held = self.seat.map_or(0, |seat| self.held_by(seat));
        if clock > 0 {
            self.phase = MatchPhase::Frozen(None);
        }
    }

    fn held_by(&self, seat: u8) -> u16 {
        self.rollback.moves(seat).iter().fold(0, |held, made| match made.action {
            Action::Press(button) => held | 1 << button,
            Action::Release(button) => held & !(1 << button),
            Action::Charge | Action::Leave => held,
        })
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { horizon: self.rollback.horizon(), checksum: self.confirmed().checksum() }
    }

    /// Tells the matches of a room apart. It is the same on every machine.
    pub const fn id(&self) -> u32 {
        self.id
    }

    /// Whoever has each seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Rises whenever both runs are replaced by the host's, which need not follow from them.
    pub const fn returns(&self) -> u32 {
        self.returns
    }

    /// Whether to store the match. One that is past [`MAX_WATCHED`](super::limits::MAX_WATCHED) is only shown.
    pub const fn is_kept(&self) -> bool {
        self.is_kept
    }

    /// The match as it probably stands now, for showing.
    pub const fn predicted(&self) -> &Run {
        self.rollback.predicted()
    }

    /// The match as far as every machine agrees on it, for recording.
    pub const fn confirmed(&self) -> &Run {
        self.rollback.confirmed()
    }

    /// The label of the match's replay.
    pub const fn label(&self) -> &Label {
        &self.label
    }

    /// The seat of this machine's player, unless they have only watched.
    pub const fn seat(&self) -> Option<u8> {
        self.seat
    }

    /// That seat, until its player gives it up.
    pub fn seat_in_play(&self) -> Option<u8> {
        self.seat.filter(|&seat| !self.has_left(seat))
    }

    pub(super) fn seat_of(&self, member: u32) -> Option<u8> {
        self.players.iter().position(|player| player.member == Some(member)).map(|seat| seat as u8)
    }

    /// The match's present stage.
    pub const fn phase(&self) -> MatchPhase {
        self.phase
    }

    /// Why the match stopped, once it has.
    pub const fn ending(&self) -> Option<MatchEnd> {
        if let MatchPhase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    /// What went wrong, if that is why the match stopped.
    pub fn trouble(&self) -> Option<Message> {
        match self.ending()? {
            MatchEnd::Lost(seat) => {
                Some(match seat.and_then(|it| self.players.get(usize::from(it))) {
                    Some(player) => Message::new("net.match-lost", &[&player.name]),
                    None => Message::new("net.match-cut", &[]),
                })
            }
            MatchEnd::Mismatch => Some(Message::new("net.mismatch", &[])),
            MatchEnd::Finished | MatchEnd::Left(_) => None,
        }
    }

    /// Whether the player of `seat` has given up or gone.
    pub fn has_left(&self, seat: u8) -> bool {
        self.rollback.moves(seat).last().is_some_and(|last| last.action == Action::Leave)
    }

    /// Presses or releases one of the local player's buttons, and shows it at once.
    pub fn set_button(&mut self, button: Button, is_down: bool) {
        let bit = 1_u16.checked_shl(button.into()).unwrap_or(0);
        let action = if is_down { Action::Press(button) } else { Action::Release(button) };
        let is_change = (self.held & bit != 0) != is_down;
        if self.phase == MatchPhase::Playing && is_change && self.add_own_move(action) {
            self.held ^= bit;
            self.rollback.update(self.clock);
        }
    }

    /// Says that the local player's buttons were held through the countdown.
    pub fn charge(&mut self) {
        if self.phase == MatchPhase::Playing && self.held != 0 {
            self.add_own_move(Action::Charge);
        }
    }

    /// Takes the local player out of the match. They stay connected, and can play the next.
    pub fn give_up(&mut self) {
        if self.ending().is_none() {
            self.add_own_move(Action::Leave);
        }
    }

    /// The sounds to play. Winning and losing are the local player's, and a watcher hears the win.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        let mut cues = self.rollback.take_cues();
        for cue in cues.iter_mut().filter(|cue| matches!(cue, Cue::Won | Cue::Lost)) {
            let has_won = self.seat.is_none() || self.confirmed().summary().winner() == self.seat;
            *cue = if has_won { Cue::Won } else { Cue::Lost };
        }
        cues
    }

    /// Gives `seat` to the game's bot for `role`, if it has one.
    pub(super) fn seat_bot(&mut self, seat: u8, role: Role, executor: Option<Arc<dyn Executor>>) {
        if let Some(bot) = self.predicted().game().bot(seat, role) {
            // The bot of a match that is taken up knows nothing of the buttons that were held.
            let held = self.held_by(seat);
            for button in (0..16).filter(|button| held & 1 << button != 0) {
                self.add_move(seat, Action::Release(button));
            }
            self.bots.push((seat, BotDriver::new(bot, executor)));
        }
    }

    /// Advances the clock to `due`. A clock that is ahead of `due` after a freeze counts down instead.
    pub(super) fn run_until(&mut self, due: i64) {
        let wait = Millis::try_from(i64::from(self.clock) - due).unwrap_or(0);
        self.phase = match self.phase {
            MatchPhase::Over(_) => return,
            MatchPhase::Countdown(_) | MatchPhase::Frozen(_) if wait > 0 => {
                MatchPhase::Countdown(wait)
            }
            _ => MatchPhase::Playing,
        };
        let limit = self.rollback.horizon() + MAX_PREDICTION;
        let target = due.clamp(0, limit.into()) as Millis;
        while self.phase == MatchPhase::Playing && self.update_bots() && self.clock < target {
            let next_bot = self.bots.iter().map(|(_, bot)| bot.due()).min();
            self.clock = next_bot.unwrap_or(target).clamp(self.clock + 1, target);
        }
        self.rollback.update(self.clock);
    }

    pub(super) fn freeze(&mut self, waiting_for: Option<u8>) {
        if self.ending().is_none() {
            self.phase = MatchPhase::Frozen(waiting_for);
            self.rollback.update(self.clock);
        }
    }

    /// Stops the match at the horizon.
    pub(super) fn stop(&mut self, ending: MatchEnd) {
        if self.ending().is_none() {
            self.rollback.stop(if let MatchEnd::Left(seat) = ending { seat } else { None });
            self.phase = MatchPhase::Over(ending);
            self.bots.clear();
        }
    }

    /// Returns whether time can go on, which it cannot while a bot is still thinking.
    fn update_bots(&mut self) -> bool {
        let mut bots = std::mem::take(&mut self.bots);
        let clock = self.clock;
        let mut due = bots.iter_mut().filter(|(_, bot)| bot.due() <= clock);
        let are_on_time = due.all(|(seat, bot)| {
            if !self.poll_bot(*seat, bot) {
                return false;
            }
            self.rollback.update(clock);
            bot.look(self.rollback.predicted());
            self.poll_bot(*seat, bot)
        });
        bots.retain(|(seat, _)| !self.has_left(*seat));
        self.bots = bots;
        are_on_time
    }

    fn poll_bot(&mut self, seat: u8, bot: &mut BotDriver) -> bool {
        loop {
            match bot.poll(self.clock) {
                InputPoll::Input(input) if input.pressed => {
                    self.add_move(seat, Action::Press(input.button))
                }
                InputPoll::Input(input) => self.add_move(seat, Action::Release(input.button)),
                InputPoll::Gone => return self.add_move(seat, Action::Leave),
                InputPoll::Late => return false,
                _ => return true,
            };
        }
    }

    fn add_own_move(&mut self, action: Action) -> bool {
        self.seat.is_some_and(|seat| self.add_move(seat, action))
    }

    fn add_move(&mut self, seat: u8, action: Action) -> bool {
        let new_move = Move { time: self.clock, seat, action };
        let is_accepted = self.rollback.add(new_move);
        if is_accepted {
            self.unsent.push(new_move);
        }
        is_accepted
    }
}
