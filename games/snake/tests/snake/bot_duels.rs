//! Matches between two duel bots, for the tests and the benchmark.

use std::ops::Range;

use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::{Occupant, Run, Setup};
use gridcade_snake::CARTRIDGE;

/// How one bot fared against another.
#[derive(Debug, Default)]
pub(crate) struct Record {
    pub(crate) rounds: u64,
    pub(crate) rounds_won: u64,
    pub(crate) rounds_lost: u64,
    pub(crate) apples: u64,
    /// Without the breaks between rounds.
    pub(crate) steps: u64,
}

/// The record of `level` against `rival`, over a match for each seed. They change seats each time.
pub(crate) fn series(level: u8, rival: u8, size: &str, seeds: Range<u64>) -> Record {
    let mut record = Record::default();
    for seed in seeds {
        let seat = (seed % 2) as usize;
        let run = duel(if seat == 0 { [level, rival] } else { [rival, level] }, size, seed);
        let state = run.state();
        let number = |value: &serde_json::Value| value.as_u64().expect("a count");
        record.rounds += number(&state["round"]);
        record.rounds_won += number(&state["wins"][seat]);
        record.rounds_lost += number(&state["wins"][1 - seat]);
        record.apples += run.game().sides()[seat].counts[0].value;
        record.steps += number(&state["steps"]);
    }
    record
}

fn duel(levels: [u8; 2], size: &str, seed: u64) -> Run {
    let mut setup = Setup::for_mode(&CARTRIDGE, "duel").expect("a mode");
    setup.set("size", size).expect("a size");
    for (seat, level) in (0..).zip(levels) {
        setup.set_occupant(seat, Occupant::Bot { level: Some(level) });
    }
    let mut run = Run::new(setup, seed);
    InputSources::bots(&run, Role::Opponent).advance(&mut run, Run::MAX_TIME);
    run
}
