//! The people in a room: their names, colours and standings, and whose turn it is.

use gridcade_kit::Random;
use gridcade_kit::paint::Hue;
use serde::{Deserialize, Serialize};

use crate::frontend::Timestamp;
use crate::net::wire::{Colour, Link, Readiness, Ticket};
use crate::words::{NAME_LENGTH, as_name};

/// The id of the host, who is first in the roster.
pub(super) const HOST: u32 = 0;
/// The order in which colours go to those whose own is taken. There is one for everybody.
const HUES: [Hue; 8] =
    [Hue::Green, Hue::Blue, Hue::Orange, Hue::Pink, Hue::Cyan, Hue::Yellow, Hue::Purple, Hue::Red];
/// The wins of this many who have left are remembered.
const MAX_FORMER: usize = 32;

/// All of a member that outlasts the host's program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Person {
    pub(super) id: u32,
    pub(super) ticket: Ticket,
    /// The name that they gave, which goes into replays.
    pub(super) name: String,
    /// That name, with a number if another had it first.
    pub(super) shown_name: String,
    pub(super) colour: Colour,
    pub(super) wins: u32,
    /// Whoever has had the fewest turns plays next.
    turns: u32,
}

pub(super) struct Attendee {
    pub(super) person: Person,
    pub(super) link: Option<Box<Link>>,
    /// Whether the present link has been sent the present lobby.
    pub(super) has_lobby: bool,
    /// Set once they are ready for the next match.
    pub(super) readiness: Option<Readiness>,
    /// How long they have been away, while they are.
    pub(super) away_for: Option<Timestamp>,
}

impl Attendee {
    pub(super) fn new(person: Person) -> Self {
        let away_for = (person.id != HOST).then_some(0);
        Self { person, link: None, has_lobby: false, readiness: None, away_for }
    }

    pub(super) const fn is_ready(&self) -> bool {
        self.readiness.is_some() && self.away_for.is_none()
    }
}

/// What a roster remembers of earlier matches and members.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RoomHistory {
    next_id: u32,
    matches: u32,
    /// The names and wins of those who have left, in case they come again.
    former: Vec<(String, u32)>,
}

impl RoomHistory {
    pub(super) fn remember(&mut self, gone: &Person) {
        self.former.insert(0, (gone.shown_name.clone(), gone.wins));
        self.former.truncate(MAX_FORMER);
    }
}

#[derive(Default)]
pub(super) struct Roster {
    pub(super) attendees: Vec<Attendee>,
    pub(super) history: RoomHistory,
}

impl Roster {
    pub(super) fn index_of(&self, id: u32) -> Option<usize> {
        self.attendees.iter().position(|attendee| attendee.person.id == id)
    }

    pub(super) fn people(&self) -> impl Iterator<Item = &Person> {
        self.attendees.iter().map(|attendee| &attendee.person)
    }

    /// Adds a newcomer at the end.
    pub(super) fn add(&mut self, ticket: Ticket, name: &str, wish: Colour) {
        let (name, id) = (as_name(name), self.history.next_id);
        self.history.next_id = id.wrapping_add(1);
        let shown_name = self.free_name(&name);
        let former = self.history.former.extract_if(.., |(former, _)| *former == shown_name).next();
        let taken: Vec<Colour> = self.people().map(|person| person.colour).collect();
        self.attendees.push(Attendee::new(Person {
            id,
            ticket,
            name,
            shown_name,
            colour: free_colour(Some(wish), &taken),
            wins: former.map_or(0, |(_, wins)| wins),
            turns: self.fewest_turns(),
        }));
    }

    pub(super) fn remove(&mut self, index: usize) -> Attendee {
        let gone = self.attendees.remove(index);
        self.history.remember(&gone.person);
        gone
    }

    pub(super) fn rename(&mut self, index: usize, name: &str) {
        let name = as_name(name);
        if name != self.attendees[index].person.name {
            self.attendees[index].person.shown_name.clear();
            self.attendees[index].person.shown_name = self.free_name(&name);
            self.attendees[index].person.name = name;
        }
    }

    fn free_name(&self, name: &str) -> String {
        let stem: String = name.chars().take(NAME_LENGTH - 2).collect();
        let numbered = (2..10).map(|number| format!("{} {number}", stem.trim_end()));
        let mut names = std::iter::once(name.to_owned()).chain(numbered);
        names.find(|free| self.people().all(|it| it.shown_name != *free)).unwrap_or_default()
    }

    /// The indices of those who play next, in the order in which they came. That keeps them in
    /// their seats from match to match. Among equals the lot decides, so that pairings change.
    pub(super) fn lineup(&self, seats: usize, only_the_ready: bool) -> Vec<usize> {
        let may_play = |index: &usize| !only_the_ready || self.attendees[*index].is_ready();
        let mut queue: Vec<usize> = (0..self.attendees.len()).filter(may_play).collect();
        queue.sort_by_cached_key(|&index| {
            let (person, matches) = (&self.attendees[index].person, self.history.matches);
            let seed = u64::from(matches) << 32 | u64::from(person.id);
            (person.turns, if matches == 0 { 0 } else { Random::new(seed, "turn").below(1 << 30) })
        });
        queue.truncate(seats);
        queue.sort_unstable();
        queue
    }

    /// Notes that `lineup` has had a turn. Nobody saves up turns by sitting out.
    pub(super) fn take_turn(&mut self, lineup: &[usize]) {
        self.history.matches = self.history.matches.wrapping_add(1);
        for &index in lineup {
            let turns = &mut self.attendees[index].person.turns;
            *turns = turns.saturating_add(1);
        }
        let fewest = self.fewest_turns();
        for attendee in &mut self.attendees {
            attendee.person.turns = attendee.person.turns.max(fewest);
        }
    }

    fn fewest_turns(&self) -> u32 {
        self.people().map(|person| person.turns).max().unwrap_or(0).saturating_sub(1)
    }
}

/// `wish`, or if that is `taken` a colour that is not.
pub(super) fn free_colour(wish: Option<Colour>, taken: &[Colour]) -> Colour {
    let colours = HUES.map(Colour::of);
    let mut offered = wish.filter(|wish| colours.contains(wish)).into_iter().chain(colours);
    offered.find(|colour| !taken.contains(colour)).unwrap_or(Colour::of(Hue::Grey))
}
