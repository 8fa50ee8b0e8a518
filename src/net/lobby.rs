//! The lobby: its members, its setup, and how that setup is sent.

use std::sync::Arc;

use gridcade_kit::bot::Role;
use gridcade_kit::paint::Hue;
use gridcade_kit::replay::{self, Label, Origin, Replay};
use gridcade_kit::task::Executor;
use gridcade_kit::{Cartridge, OptionSpec, Purpose, Run, Setup};

use super::wire::{Greeting, Handling, Member, Readiness, version};
use crate::games::Games;
use crate::words::as_name;

/// Whoever plays at this machine.
#[derive(Clone)]
pub struct LocalPlayer {
    /// The name that the other players see.
    pub name: String,
    /// The colour that they have, unless somebody in the room has it already.
    pub hue: Hue,
    /// A setup with their handling for each mode. In any other they have the defaults.
    pub setups: Vec<Setup>,
    /// The game's bot that takes their seat, if one does.
    pub bot: Option<Role>,
    /// Where this machine's bots think. Without one they think at once, which suits only simulated time.
    pub executor: Option<Arc<dyn Executor>>,
    /// This program's version.
    pub version: String,
}

impl LocalPlayer {
    /// A player who is no bot.
    pub fn new(name: &str, setups: Vec<Setup>) -> Self {
        Self {
            name: as_name(name),
            hue: Hue::Green,
            setups,
            bot: None,
            executor: None,
            version: version(),
        }
    }

    pub(super) fn greeting(&self) -> Greeting {
        Greeting { version: self.version.clone(), name: self.name.clone() }
    }

    pub(super) fn readiness(&self, setup: &Setup) -> Readiness {
        let own = self.setups.iter().find(|own| own.has_mode_of(setup));
        let handling = own.map(handling_in).unwrap_or_default();
        Readiness { handling, is_bot: self.bot.is_some() }
    }
}

pub(super) fn handling_in(setup: &Setup) -> Handling {
    let handling = setup.options().filter(|(option, _)| option.purpose == Purpose::Handling);
    handling.map(|(option, value)| (option.id.into(), value.to_string())).collect()
}

/// What everybody sees before a match.
#[derive(Clone, Debug)]
pub struct Lobby {
    /// What will be played.
    pub setup: Setup,
    /// The people, the host first.
    pub members: Vec<Member>,
    /// Where this machine's player is among them.
    pub place: usize,
    /// The round trip from the host to each member, in ms.
    pub delays: Vec<u16>,
}

impl Lobby {
    /// How many people the next match has seats for. Bots take the other seats.
    pub fn seats_for_people(&self) -> usize {
        self.setup.people().count()
    }

    /// This machine's player.
    pub fn own(&self) -> &Member {
        &self.members[self.place]
    }

    /// Whether the next match is `played` once more, with nobody waiting for a turn.
    pub fn is_rematch_of(&self, played: &Setup) -> bool {
        self.setup.has_mode_of(played) && self.members.iter().all(|member| member.plays_next)
    }

    /// The guests whose turn it is, and who are not ready.
    pub fn awaited(&self) -> impl Iterator<Item = &Member> {
        self.members[1..].iter().filter(|member| member.plays_next && !member.is_ready)
    }

    /// Whether the host, having asked to start, could do so without those who are awaited.
    pub fn can_start_without(&self) -> bool {
        let ready = self.members.iter().filter(|member| member.is_ready).count();
        self.place == 0 && self.own().is_ready && ready > 1 && self.awaited().next().is_some()
    }
}

/// `setup` with nobody seated and room for at least two people, if its mode has several seats.
pub fn for_network(setup: &Setup) -> Option<Setup> {
    let mut setup = setup.afresh();
    setup.set_people(setup.people().count().max(2));
    (setup.people().count() >= 2).then_some(setup)
}

/// The modes of `game` that can be played across a network, with their default options.
pub fn playable_modes(game: &'static Cartridge) -> impl Iterator<Item = Setup> {
    Setup::all(game).filter_map(|setup| for_network(&setup))
}

/// The options that everybody shares. Who plays is decided by who comes, and bots need a seat.
pub fn shared_options(setup: &Setup) -> Vec<&'static OptionSpec> {
    let level = setup.mode().level_option().filter(|_| setup.seats() == 2);
    let is_left_out = |id| setup.people_option().iter().chain(&level).any(|option| option.id == id);
    let options = setup.mode().options.iter();
    options.filter(|it| it.purpose != Purpose::Handling && !is_left_out(it.id)).collect()
}

/// A setup, a seed and a label as text.
pub(super) fn pack(setup: &Setup, seed: u64, label: &Label) -> String {
    replay::write(&Run::new(setup.clone(), seed), label)
}

/// What a host has packed, if this program can play it. Only what a host may choose is kept.
pub(super) fn unpack(games: Games, text: &str) -> Option<(Setup, u64, Label)> {
    let replay = Replay::parse(games, text.as_bytes()).ok()?;
    let mut setup = replay.setup().clone();
    for seat in 0..setup.seats() {
        setup.set_name(seat, &as_name(setup.name(seat).unwrap_or_default()));
    }
    let Label { date, origin, .. } = replay.label().clone();
    let is_date = date.is_empty() || date.len() <= 32 && date.parse::<jiff::Timestamp>().is_ok();
    let origin =
        if matches!(origin, Origin::Chosen | Origin::Bot) { origin } else { Origin::Fresh };
    (is_date && setup.seats() >= 2).then(|| (setup, replay.seed(), Label::new(date, origin)))
}
