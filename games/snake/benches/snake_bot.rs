//! The best bot fills each menu size a hundred times, through real button presses.
//!
//! `cargo bench -p gridcade-snake --bench snake_bot` fails if a target is missed.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use std::process::ExitCode;

use cpu_time::ProcessTime;
use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::{Outcome, Run, Setup};
use gridcade_snake::CARTRIDGE;

/// The bot is never tuned on the seeds from here up.
const FIRST_SEED: u64 = 1_000_000;
const GAMES: u64 = 100;
const MOST_SECONDS: f64 = 2.0;
/// Each size, with the mean number of steps to beat if one is published.
const SIZES: [(&str, Option<f64>); 3] =
    [("12x10", None), ("24x18", None), ("30x30", Some(47_359.0))];

fn main() -> Result<ExitCode, String> {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    println!("size    filled  mean steps  deviation  CPU a game  targets");
    let mut all_met = true;
    for (size, most_steps) in SIZES {
        all_met &= measure(size, most_steps)?;
    }
    Ok(if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints the row for `size`, and returns whether it meets its targets.
fn measure(size: &str, most_steps: Option<f64>) -> Result<bool, String> {
    let mut setup = Setup::new(&CARTRIDGE);
    setup.set("size", size).map_err(|error| error.to_string())?;
    let start = ProcessTime::now();
    let seeds = FIRST_SEED..FIRST_SEED + GAMES;
    let steps: Vec<f64> = seeds.filter_map(|seed| steps_to_fill(&setup, seed)).collect();
    let seconds = start.elapsed().as_secs_f64() / GAMES as f64;

    let filled = steps.len() as f64;
    let mean = steps.iter().sum::<f64>() / filled;
    let squares: f64 = steps.iter().map(|steps| (steps - mean).powi(2)).sum();
    let deviation = (squares / (filled - 1.0)).sqrt();
    let is_met = steps.len() as u64 == GAMES
        && seconds < MOST_SECONDS
        && most_steps.is_none_or(|most| mean < most);
    let verdict = if is_met { "met" } else { "MISSED" };
    println!(
        "{size}  {filled:3}/{GAMES}  {mean:10.0}  {deviation:9.0}  {seconds:8.3} s  {verdict}"
    );
    Ok(is_met)
}

fn steps_to_fill(setup: &Setup, seed: u64) -> Option<f64> {
    let mut run = Run::new(setup.clone(), seed);
    InputSources::bots(&run, Role::Best).advance(&mut run, Run::MAX_TIME);
    run.state()["steps"].as_f64().filter(|_| run.game().outcome() == Some(Outcome::Won))
}
