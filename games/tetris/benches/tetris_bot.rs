//! Holds the bots to their targets, and fails if one is missed.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use gridcade_tetris::bench::{PERFT, beats_the_level_below, marathon, perft};

/// No bot was tuned on these.
const SEEDS: std::ops::Range<u64> = 1_000_000..1_000_100;

const LEAST_ATTACK: f64 = 0.55;
const MOST_THOUGHT: Duration = Duration::from_millis(10);
const LEAST_WINS: usize = 75;

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    if counts_moves() & plays_marathon() & climbs_the_ladder() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn report(is_met: bool, figure: &str) -> bool {
    println!("{:<7}{figure}", if is_met { "ok" } else { "MISSED" });
    is_met
}

fn counts_moves() -> bool {
    let met = PERFT.map(|(queue, [.., expected])| {
        let start = Instant::now();
        let count = perft(queue);
        let figure = format!("perft {queue}: {count} in {:.1?}", start.elapsed());
        report(count == expected, &figure)
    });
    !met.contains(&false)
}

/// The time includes the rules and the pressing of buttons, so thought alone takes less.
fn plays_marathon() -> bool {
    let start = Instant::now();
    let games: Vec<_> = SEEDS.map(marathon).collect();
    let finished = games.iter().filter(|game| game.finished).count();
    let pieces = games.iter().map(|game| game.pieces).sum::<u64>() as f64;
    let attack = games.iter().map(|game| game.attack).sum::<u64>() as f64 / pieces;
    let thought = start.elapsed().div_f64(pieces);
    report(finished == games.len(), &format!("marathon: {finished} of {} finished", games.len()))
        & report(attack >= LEAST_ATTACK, &format!("marathon: {attack:.3} attack a piece"))
        & report(thought < MOST_THOUGHT, &format!("marathon: {thought:.2?} a piece"))
}

fn climbs_the_ladder() -> bool {
    let met = [2, 3, 4, 5].map(|level| {
        let wins = SEEDS.filter(|&seed| beats_the_level_below(level, seed)).count();
        let (below, rounds) = (level - 1, SEEDS.count());
        report(
            wins >= LEAST_WINS,
            &format!("level {level} beats {below}: {wins} of {rounds} rounds"),
        )
    });
    !met.contains(&false)
}
