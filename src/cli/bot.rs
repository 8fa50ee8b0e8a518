//! `gridcade bot`.

use std::time::Duration;

use gridcade_kit::bot::{InputPoll, Role};
use gridcade_kit::launcher::InputSources;
use gridcade_kit::protocol::Pacing;
use gridcade_kit::replay::{Label, Origin};
use gridcade_kit::{Count, Millis, Outcome, Run, Setup, hud};
use indicatif::ProgressBar;

use super::args::BotArgs;
use super::failure::{CommandResult, Failure};
use super::output::{english, notify, print_json, print_line, progress_style};
use super::recording::record;
use crate::platform::process::Processes;
use crate::program::{Program, SEAT, Starter, Verdict};
use crate::words::describe;

/// How long a bot plays a mode that has no end.
const ENDLESS_LIMIT: Millis = 10 * 60 * 1000;
/// The game time between two updates of the progress bar.
const PROGRESS_STEP: Millis = 5000;
/// How long to sleep while game time waits for a program.
const POLL_INTERVAL: Duration = Duration::from_micros(500);

/// The program that the bot plays against.
struct Rival {
    program: Program,
    start: Starter,
    pacing: Pacing,
}

pub(super) fn run(arguments: &BotArgs) -> CommandResult {
    let mut setup = arguments.game_args.setup(|setup| setup)?;
    let processes = Processes::default();
    let rival = (arguments.rival.seat(&mut setup)?).map(|program| Rival {
        program,
        start: processes.starter(),
        pacing: Pacing::Even { think: arguments.think },
    });
    let progress = ProgressBar::new(arguments.games).with_style(progress_style("games"));
    let (mut won, mut total_score) = (0, 0u128);
    for index in 0..arguments.games {
        let seed = arguments.game_args.seed.unwrap_or(0).wrapping_add(index);
        let run = play(&setup, seed, rival.as_ref(), &progress)?;
        progress.suspend(|| report(&run, arguments))?;
        progress.inc(1);
        won += u64::from(run.game().outcome() == Some(Outcome::Won));
        total_score += u128::from(run.game().score());
    }
    progress.finish_and_clear();
    if !arguments.json && arguments.games > 1 {
        let mean =
            english(setup.cartridge()).number((total_score / u128::from(arguments.games)) as u64);
        print_line(&format!("won {won} of {}, mean score {mean}", arguments.games))?;
    }
    Ok(())
}

fn play(
    setup: &Setup,
    seed: u64,
    rival: Option<&Rival>,
    progress: &ProgressBar,
) -> Result<Run, Failure> {
    let (mut run, mut sources) = (Run::new(setup.clone(), seed), InputSources::default());
    let name = format!("{} {}", setup.cartridge().id, setup.mode().id);
    let best = run.game().bot(0, if rival.is_some() { Role::Even } else { Role::Best });
    sources.seat(0, best.ok_or_else(|| Failure::Usage(format!("{name} has no bot")))?);
    let verdict = Verdict::default();
    if let Some(Rival { program, start, pacing }) = rival
        && let Some(protocol) = setup.bot_protocol()
    {
        let pipe = start(program, verdict.clone());
        sources.seat_source(SEAT, protocol.rival(setup, SEAT, pipe, *pacing));
    }
    sources.seat_opponents(&run);
    if !(0..setup.seats()).all(|seat| sources.has_seat(seat)) {
        return Err(Failure::Usage(format!("in {name} the opponent must be a bot too")));
    }
    let usual_limit = if setup.mode().is_endless { ENDLESS_LIMIT } else { Run::MAX_TIME };
    let limit = setup.mode().bot_time_limit.unwrap_or(usual_limit);
    while !run.is_over() && run.time() < limit {
        let step = PROGRESS_STEP.min(limit - run.time());
        let before = run.time();
        sources.advance(&mut run, step);
        if run.time() == before {
            std::thread::sleep(POLL_INTERVAL);
        }
        progress.set_message(format!("score {}", run.game().score()));
    }
    if let Some((rival, forfeit)) = rival.zip(verdict.get()) {
        let message = rival.program.explain(forfeit);
        if !forfeit.was_playing {
            return Err(message.into());
        }
        progress.suspend(|| notify(&message.to_string()));
    }
    Ok(run)
}

/// Fails unless `program` starts and agrees to play `setup`.
/// A command checks that before it opens a window.
pub(super) fn check_rival(program: &Program, setup: &Setup) -> CommandResult {
    let Some(protocol) = setup.bot_protocol() else { return Ok(()) };
    let (processes, verdict) = (Processes::default(), Verdict::default());
    let pipe = processes.starter()(program, verdict.clone());
    let mut source = protocol.rival(setup, SEAT, pipe, Pacing::Live);
    while source.poll(0) == InputPoll::Late {
        std::thread::sleep(POLL_INTERVAL);
    }
    verdict.get().map_or(Ok(()), |forfeit| Err(program.explain(forfeit).into()))
}

fn report(run: &Run, arguments: &BotArgs) -> CommandResult {
    if let Some(folder) = &arguments.record {
        record(run, &Label::new(describe::date(&jiff::ZonedDateTime::now()), Origin::Bot), folder)?;
    }
    if arguments.json {
        Ok(print_json(&run.state().into())?)
    } else {
        Ok(print_line(&summary_line(run))?)
    }
}

fn summary_line(run: &Run) -> String {
    let summary = run.summary();
    let outcome = match summary.outcome {
        Some(Outcome::Won) => "won",
        Some(_) => "lost",
        None => "stopped",
    };
    let text = english(run.setup().cartridge());
    let figure = |count: &Count| format!(", {} {}", count.id, text.count_value(count));
    let counts: String = summary.counts.iter().map(figure).collect();
    format!(
        "seed {}: {outcome} after {}, score {}{counts}",
        run.seed(),
        hud::clock(summary.time),
        text.number(summary.score)
    )
}
