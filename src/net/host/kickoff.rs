//! How a match begins at the host: afresh, or from what was saved before its program ended.

use gridcade_kit::bot::Role;
use gridcade_kit::replay::{Label, Origin};
use gridcade_kit::{Occupant, Purpose, Run, Setup};
use serde::{Deserialize, Serialize};

use super::clock::HostClock;
use super::remote_seat::{Progress, RemoteSeat};
use super::roster::{self, Attendee, HOST, Person, RoomHistory};
use super::state::Host;
use crate::frontend::Timestamp;
use crate::games::Games;
use crate::net::code::Code;
use crate::net::limits::MAX_PEOPLE;
use crate::net::live_match::Match;
use crate::net::lobby::{self, LocalPlayer};
use crate::net::random::{SecureRandom, random_bytes};
use crate::net::rollback::moves_of;
use crate::net::wire::Player;

/// What a host needs to open its room again. The moves of a match are in that match's journal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedHost {
    /// A replay with no moves.
    setup: String,
    edition: u32,
    people: Vec<Person>,
    #[serde(rename = "evening")]
    history: RoomHistory,
    /// The seats of the latest match.
    players: Vec<Player>,
}

impl SavedHost {
    /// Leaves the host alone in the room. The guests' wins wait for them.
    pub(crate) fn forget_guests(&mut self) {
        let guests = self.people.extract_if(.., |person| person.id != HOST);
        guests.for_each(|guest| self.history.remember(&guest));
    }
}

impl Host {
    pub(crate) fn start(&mut self, seed: u64, mut label: Label, now: Timestamp) {
        let lineup = self.lineup();
        let seated: Vec<&Attendee> = lineup.iter().map(|&it| &self.roster.attendees[it]).collect();
        if seated.iter().flat_map(|it| &it.readiness).all(|readiness| readiness.is_bot) {
            label.origin = Origin::Bot;
        }
        let setup = seat_people(&self.setup, &seated);
        let players = players(&seated, setup.seats());
        let id = u32::from_le_bytes(random_bytes(self.random));
        let seat = (lineup.first() == Some(&0)).then_some(0);
        self.kick_off(Match::new(id, (setup, seed, label), players, seat), Progress::Starting, now);
        self.roster.take_turn(&lineup);
        self.ask_everybody_again();
        (1..self.roster.attendees.len()).for_each(|index| self.send_match(index));
        self.publish_lobby();
    }

    fn kick_off(&mut self, mut current: Match, progress: Progress, now: Timestamp) {
        self.seats.clear();
        for (seat, player) in (0..).zip(current.players().to_vec()) {
            let role = match player.member {
                _ if current.has_left(seat) => None,
                None => Some(Role::Opponent),
                Some(HOST) => self.player.bot,
                Some(member) => {
                    self.seats.push(RemoteSeat::new(seat, member, progress, current.clock));
                    None
                }
            };
            if let Some(role) = role {
                current.seat_bot(seat, role, self.player.executor.clone());
            }
        }
        (self.clock, self.stopped_at) = (HostClock::new(current.clock, now), None);
        self.room.begin(current);
    }

    pub(crate) fn saved(&self) -> SavedHost {
        SavedHost {
            setup: self.packed_setup.clone(),
            edition: self.edition,
            people: self.roster.people().cloned().collect(),
            history: self.roster.history.clone(),
            players: self.room.current_match.iter().flat_map(Match::players).cloned().collect(),
        }
    }

    /// The room as it was saved, with every guest away, unless `saved` is no room.
    pub(crate) fn reopen(
        games: Games,
        saved: &SavedHost,
        code: Code,
        player: LocalPlayer,
        random: SecureRandom,
    ) -> Option<Self> {
        let (setup, ..) = lobby::unpack(games, &saved.setup)?;
        if saved.people.first()?.id != HOST || saved.people.len() > MAX_PEOPLE {
            return None;
        }
        let mut host = Self::new(setup, code, player, random);
        host.roster.attendees = saved.people.iter().cloned().map(Attendee::new).collect();
        host.roster.history = saved.history.clone();
        host.edition = saved.edition;
        host.publish_lobby();
        Some(host)
    }

    /// Takes up the match `id` where its journal ends, if that fits what was saved. Guests that
    /// had got further go back to there.
    pub(crate) fn take_up(
        &mut self,
        saved: &SavedHost,
        id: u32,
        (run, label): (Run, Label),
        now: Timestamp,
    ) {
        let (setup, players) = (run.setup().clone(), saved.players.clone());
        let fits = players.len() == usize::from(setup.seats());
        let seat = (players.first().and_then(|first| first.member) == Some(HOST)).then_some(0);
        let mut current = Match::new(id, (setup, run.seed(), label), players, seat);
        if fits && moves_of(&run).into_iter().all(|made| current.rollback.add(made)) {
            current.catch_up(run.time(), run.time());
            self.kick_off(current, Progress::Returning, now);
            self.publish_lobby();
        }
    }
}

/// `setup` with everybody's name and handling, and a bot in each seat that is left.
fn seat_people(setup: &Setup, seated: &[&Attendee]) -> Setup {
    let mut setup = setup.clone();
    setup.set_people(seated.len());
    for seat in 0..setup.seats() {
        setup.set_occupant(seat, setup.occupant(seat));
    }
    for (seat, attendee) in (0..).zip(seated) {
        setup.set_occupant(seat, Occupant::Person);
        setup.set_name(seat, &attendee.person.name);
        for option in setup.mode().options.iter().filter(|it| it.purpose == Purpose::Handling) {
            let mut handling = attendee.readiness.iter().flat_map(|it| &it.handling);
            let own = handling.find(|(id, _)| id == option.id);
            let value = own.and_then(|(_, value)| option.parse(value).ok());
            let value = value.unwrap_or_else(|| option.default_value());
            // The option has just taken this value.
            let _ = setup.set_handling(seat, option.id, &value.to_string());
        }
    }
    setup
}

fn players(seated: &[&Attendee], seats: u8) -> Vec<Player> {
    let people = seated.iter().map(|Attendee { person, .. }| Player {
        member: Some(person.id),
        name: person.shown_name.clone(),
        colour: person.colour,
        wins: person.wins,
    });
    let mut players: Vec<Player> = people.collect();
    while players.len() < seats.into() {
        let taken: Vec<_> = players.iter().map(|player| player.colour).collect();
        let colour = roster::free_colour(None, &taken);
        players.push(Player { member: None, name: String::new(), colour, wins: 0 });
    }
    players
}
