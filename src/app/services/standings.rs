//! How a match mode stands: the record between each two people, and each player's place among its bots.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use gridcade_kit::{Occupant, Setup};

use super::ladder;
use crate::store::{Operation, Row, Store};
use crate::words::as_name;

/// The record between two people. An empty name is that of any guest.
#[derive(Clone, Copy)]
pub(crate) struct Rivalry<'a> {
    pub(crate) names: [&'a str; 2],
    /// The matches in which each finished ahead of the other.
    pub(crate) wins: [u32; 2],
}

#[derive(Clone, Default)]
pub(crate) struct Standings {
    /// By two names, of which the lesser is the first.
    wins: BTreeMap<[String; 2], [u32; 2]>,
    /// The highest rung that each player has beaten.
    beaten: BTreeMap<String, usize>,
}

impl Standings {
    /// Starts reading those of the mode of `setup`, whatever the options of its matches.
    pub(crate) fn read(store: &mut Store, setup: &Setup) -> Operation<Self> {
        let (setup, read_setup) = (setup.clone(), store.setup_reader());
        store.fold_history(Self::default(), move |standings, row| {
            if row.setup().has_mode_of(&setup) && row.counts() && row.outcome.is_some() {
                standings.add_people(&row, &read_setup);
                standings.add_ladder(&row, &read_setup);
            }
        })
    }

    fn add_people(&mut self, row: &Row, read_setup: impl Fn(&str) -> Option<Setup>) {
        let named = |seat| row.name_in(seat).or(row.remote_name_in(seat));
        let is_person =
            |&seat: &u8| named(seat).is_some() || row.setup().occupant(seat) == Occupant::Person;
        let people: Vec<u8> = (0..row.wins().len() as u8).filter(is_person).collect();
        // An older line names only this machine's players.
        let lacks_names = people.iter().any(|&seat| named(seat).is_none());
        let seated = lacks_names.then(|| read_setup(&row.id)).flatten();
        let name = |seat| match (named(seat), &seated) {
            (Some(name), _) => Some(name.to_owned()),
            (None, Some(setup)) if setup.occupant(seat) != Occupant::Person => None,
            (None, setup) => {
                Some(as_name(setup.as_ref().and_then(|it| it.name(seat)).unwrap_or("")))
            }
        };
        // Where two have one name, the one at this machine comes first.
        let mut people: Vec<_> = (people.iter())
            .filter_map(|&seat| Some((name(seat)?, row.name_in(seat).is_none(), seat)))
            .collect();
        people.sort();
        let finish = |seat: u8| (row.winner == Some(seat), row.wins()[usize::from(seat)]);
        for (index, (one, is_one_away, seat)) in people.iter().enumerate() {
            for (other, _, other_seat) in
                people[index + 1..].iter().filter(|it| !(*is_one_away && it.1))
            {
                let wins = self.wins.entry([one.clone(), other.clone()]).or_default();
                match finish(*seat).cmp(&finish(*other_seat)) {
                    Ordering::Greater => wins[0] += 1,
                    Ordering::Less => wins[1] += 1,
                    Ordering::Equal => {}
                }
            }
        }
    }

    fn add_ladder(&mut self, row: &Row, read_setup: impl Fn(&str) -> Option<Setup>) {
        let won = ladder::rung_at_stake(row.setup()).filter(|_| row.winner == Some(0));
        if let Some((name, rung)) = row.name_in(0).zip(won)
            && self.beaten.get(name) < Some(&rung)
            // Only the replay shows that a program took the bot's seat.
            && read_setup(&row.id).is_none_or(|seated| ladder::rung_at_stake(&seated).is_some())
        {
            self.beaten.insert(name.into(), rung);
        }
    }

    /// Every record. Those of `player` come first, with their name at the left, and then the longest.
    pub(crate) fn rivalries(&self, player: &str) -> Vec<Rivalry<'_>> {
        let mut rivalries: Vec<Rivalry> = Vec::new();
        for ([one, other], &[won, lost]) in &self.wins {
            let is_turned = one != player && one != other && (other == player || lost > won);
            rivalries.push(match is_turned {
                true => Rivalry { names: [other, one], wins: [lost, won] },
                false => Rivalry { names: [one, other], wins: [won, lost] },
            });
        }
        rivalries.sort_by_key(|it| (it.names[0] != player, Reverse(it.wins[0] + it.wins[1])));
        rivalries
    }

    /// Each player who has beaten a bot, with the highest such rung. The highest comes first.
    pub(crate) fn places(&self) -> Vec<(&str, usize)> {
        let mut places: Vec<_> = self.beaten.iter().map(|(name, &rung)| (&**name, rung)).collect();
        places.sort_by_key(|&(_, rung)| Reverse(rung));
        places
    }
}
