//! Plays each duel bot against the one below it, on seeds that were not used for tuning.
//!
//! `cargo bench -p gridcade-snake --bench duel_bot -- [MATCHES [FIRST_SEED [SIZE]]]`

use std::time::Instant;

#[path = "../tests/snake/arena.rs"]
mod arena;

fn main() {
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let number = |index: usize| words.get(index).and_then(|word| word.parse().ok());
    let (matches, first_seed) = (number(0).unwrap_or(100), number(1).unwrap_or(1_000_000));
    let size = words.get(2).map_or("24x18", String::as_str);
    for (stronger, weaker) in [(2, 1), (3, 2)] {
        let start = Instant::now();
        let record = arena::series(stronger, weaker, size, first_seed..first_seed + matches);
        println!(
            "level {stronger} against {weaker} on {size}: {} of {matches} matches; \
             rounds {} won, {} lost, {} drawn; {} us a step for both bots",
            record.matches_won,
            record.rounds_won,
            record.rounds_lost,
            record.rounds - record.rounds_won - record.rounds_lost,
            start.elapsed().as_micros() / u128::from(record.steps.max(1)),
        );
    }
}
