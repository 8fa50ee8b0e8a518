//! A Versus match between two, three or four wells.
//!
//! Presses made in the same millisecond reach the game one after the other. So that their order
//! favours nobody, garbage crosses and rounds are judged only as time passes. The seats form a ring,
//! and every rule counts along it from the seat that it concerns, so no seat differs from another.

use gridcade_kit::{Millis, Outcome};

use super::ruleset::Version;
use super::well::Well;

/// The pause between two rounds.
pub(crate) const BREAK: Millis = 2500;
/// In sudden death every well is sent garbage this often, and a row more each time.
const WAVE: Millis = 1000;

/// Where a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MatchPhase {
    Playing,
    /// A round is over. It has no winner if the last wells topped out at once.
    Break {
        winner: Option<usize>,
        left: Millis,
    },
}

/// One seat's place in a match.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Contender {
    pub(crate) wins: u8,
    /// The seat that its next attack goes to.
    pub(crate) target: usize,
    /// Whether it takes no more part in this round.
    pub(crate) is_out: bool,
    pub(crate) has_left: bool,
    is_bot: bool,
}

/// The score of a match, and the garbage on its way across.
#[derive(Clone, Debug)]
pub(crate) struct Match {
    pub(crate) rounds_to_win: u8,
    pub(crate) contenders: Vec<Contender>,
    /// Counted from 0.
    pub(crate) round: u32,
    pub(crate) phase: MatchPhase,
    /// How long only bots have been left in the round. Garbage then rises, so that people need not wait long.
    pub(crate) sudden_death: Option<Millis>,
    seed: u64,
    /// Each attack's seat and rows.
    in_flight: Vec<(usize, u32)>,
}

impl Match {
    /// `bots` says of each seat whether a built-in bot sits there.
    pub(crate) fn new(rounds_to_win: u8, bots: impl Iterator<Item = bool>, seed: u64) -> Self {
        let mut versus = Self {
            rounds_to_win,
            contenders: bots.map(|is_bot| Contender { is_bot, ..Contender::default() }).collect(),
            round: 0,
            phase: MatchPhase::Playing,
            sudden_death: None,
            seed,
            in_flight: Vec::new(),
        };
        versus.line_up();
        versus
    }

    /// Sends `rows` of garbage from `seat` to its target.
    pub(crate) fn send(&mut self, seat: usize, rows: u32) {
        self.in_flight.push((seat, rows));
    }

    /// Notes who is out, delivers the garbage and judges the round. Returns whether that ended it.
    pub(crate) fn settle(&mut self, wells: &mut [impl AsMut<Well>]) -> bool {
        if self.phase != MatchPhase::Playing {
            return false;
        }
        for (contender, well) in self.contenders.iter_mut().zip(&mut *wells) {
            contender.is_out = contender.has_left || well.as_mut().has_topped_out();
        }
        self.aim_past_the_fallen();
        if !self.in_flight.is_empty() {
            self.deliver(wells);
        }
        if self.standing().count() > 1 {
            let has_people = self.contenders.iter().any(|contender| !contender.is_bot);
            if has_people && self.standing().all(|seat| self.contenders[seat].is_bot) {
                self.sudden_death.get_or_insert(0);
            }
            return false;
        }
        let winner = self.standing().next();
        if let Some(seat) = winner {
            self.contenders[seat].wins += 1;
        }
        self.end_round(winner, wells);
        true
    }

    fn end_round(&mut self, winner: Option<usize>, wells: &mut [impl AsMut<Well>]) {
        wells.iter_mut().for_each(|well| well.as_mut().finish());
        self.phase = MatchPhase::Break { winner, left: BREAK };
        self.sudden_death = None;
    }

    /// The seats that are still in the round.
    pub(crate) fn standing(&self) -> impl Iterator<Item = usize> {
        (0..self.contenders.len()).filter(|&seat| !self.contenders[seat].is_out)
    }

    /// Every seat once, round the ring from `first`.
    fn ring_from(&self, first: usize) -> impl Iterator<Item = usize> + use<> {
        let seats = self.contenders.len();
        (first..first + seats).map(move |seat| seat % seats)
    }

    /// Aims `seat` at the first rival still standing, round the ring from `first`, if there is one.
    fn aim(&mut self, seat: usize, first: usize) {
        let is_rival = |&other: &usize| other != seat && !self.contenders[other].is_out;
        if let Some(target) = self.ring_from(first).find(is_rival) {
            self.contenders[seat].target = target;
        }
    }

    fn aim_past_the_fallen(&mut self) {
        (0..self.contenders.len()).for_each(|seat| self.aim(seat, self.contenders[seat].target));
    }

    /// Each round starts with the aims a seat further on, so that nobody always has the same neighbour.
    fn line_up(&mut self) {
        let seats = self.contenders.len();
        for (seat, contender) in self.contenders.iter_mut().enumerate() {
            contender.is_out = contender.has_left;
            contender.target = (seat + 1 + self.round as usize % (seats - 1)) % seats;
        }
        self.aim_past_the_fallen();
    }

    /// Attacks that cross cancel each other, the oldest rows first. Whoever has attacked then aims at
    /// the next rival.
    fn deliver(&mut self, wells: &mut [impl AsMut<Well>]) {
        let attacks = std::mem::take(&mut self.in_flight);
        let from = |seat| attacks.iter().filter(move |it| it.0 == seat).map(|&(_, rows)| rows);
        for (seat, well) in wells.iter_mut().map(AsMut::as_mut).enumerate() {
            for sender in self.ring_from(seat).filter(|&it| self.contenders[it].target == seat) {
                let crosses = self.contenders[seat].target == sender;
                let cancels = crosses && well.rules.version >= Version::V3;
                let mut to_cancel: u32 = if cancels { from(seat).sum() } else { 0 };
                for rows in from(sender) {
                    let cancelled = rows.min(to_cancel);
                    to_cancel -= cancelled;
                    if rows > cancelled {
                        well.receive(rows - cancelled, Some(sender));
                    }
                }
            }
        }
        for seat in (0..wells.len()).filter(|&seat| from(seat).next().is_some()) {
            self.aim(seat, self.contenders[seat].target + 1);
        }
    }

    /// Takes `seat` out of the match for good. If only one is left, the match is theirs.
    pub(crate) fn forfeit(&mut self, seat: usize, wells: &mut [impl AsMut<Well>]) {
        self.contenders[seat].has_left = true;
        let seated = (0..wells.len()).filter(|&seat| !self.contenders[seat].has_left);
        if let [last] = Vec::from_iter(seated)[..] {
            self.contenders[last].wins = self.rounds_to_win;
            self.end_round(Some(last), wells);
        } else {
            wells[seat].as_mut().finish();
        }
    }

    /// Lets `ms` of sudden death pass, if the round has come to that.
    pub(crate) fn advance_round(&mut self, ms: Millis, wells: &mut [impl AsMut<Well>]) {
        let Some(time) = self.sudden_death.map(|time| time + ms) else { return };
        self.sudden_death = Some(time);
        if time.is_multiple_of(WAVE) {
            self.standing().for_each(|seat| wells[seat].as_mut().receive(time / WAVE, None));
        }
    }

    /// Lets `ms` of a break pass, and starts the next round when it is over.
    pub(crate) fn advance_break(&mut self, ms: Millis, wells: &mut [impl AsMut<Well>]) {
        let MatchPhase::Break { left, .. } = &mut self.phase else { return };
        *left = left.saturating_sub(ms);
        if *left == 0 {
            self.phase = MatchPhase::Playing;
            self.round += 1;
            self.line_up();
            for (contender, well) in self.contenders.iter().zip(wells) {
                if !contender.has_left {
                    *well.as_mut() = well.as_mut().next_round(self.seed, self.round);
                }
            }
        }
    }

    /// The time until the match does something by itself. `has_topped_out` says that of a seat's well.
    pub(crate) fn quiet_for(&self, has_topped_out: impl Fn(usize) -> bool) -> Millis {
        let has_fallen = |seat| has_topped_out(seat) || self.contenders[seat].has_left;
        let is_unsettled = || self.standing().any(has_fallen) || self.standing().count() < 2;
        match self.phase {
            MatchPhase::Break { left, .. } => left,
            MatchPhase::Playing if !self.in_flight.is_empty() || is_unsettled() => 1,
            MatchPhase::Playing => self.sudden_death.map_or(Millis::MAX, |time| WAVE - time % WAVE),
        }
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let champion = self.contenders.iter().position(|it| it.wins >= self.rounds_to_win)?;
        Some(if champion == 0 { Outcome::Won } else { Outcome::Lost })
    }
}
