//! Parties of equal bots, for the tests and the benchmark.

use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::{Occupant, Run, Setup};
use gridcade_snake::CARTRIDGE;

/// How the seats fared.
#[derive(Debug, Default)]
pub(crate) struct Record {
    pub(crate) rounds: u64,
    /// The rounds that each seat took. The rest were drawn.
    pub(crate) wins: [u64; 4],
    pub(crate) time: u64,
}

impl Record {
    /// Each seat's share of the rounds that were decided, in percent.
    pub(crate) fn shares(&self) -> [f64; 4] {
        self.wins.map(|wins| 100.0 * wins as f64 / self.wins.iter().sum::<u64>() as f64)
    }
}

/// Four bots of `level` play whole matches, from `first_seed` on, until there have been `rounds`.
pub(crate) fn parties(level: u8, options: &[(&str, &str)], first_seed: u64, rounds: u64) -> Record {
    let mut setup = Setup::for_mode(&CARTRIDGE, "party").expect("a mode");
    for (option, value) in options {
        setup.set(option, value).expect("an option");
    }
    for seat in 0..4 {
        setup.set_occupant(seat, Occupant::Bot { level: Some(level) });
    }
    let (mut record, mut seed) = (Record::default(), first_seed);
    while record.rounds < rounds {
        let mut run = Run::new(setup.clone(), seed);
        InputSources::bots(&run, Role::Opponent).advance(&mut run, Run::MAX_TIME);
        for (total, side) in record.wins.iter_mut().zip(run.game().sides()) {
            *total += u64::from(side.rounds);
        }
        record.rounds += run.state()["round"].as_u64().expect("a count");
        record.time += u64::from(run.time());
        seed += 1;
    }
    record
}
