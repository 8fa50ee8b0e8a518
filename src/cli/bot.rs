//! `gridcade bot`.

use std::io::Write;
use std::path::Path;

use gridcade_kit::bot::{Crew, Role};
use gridcade_kit::host::{Journal, Label, Origin};
use gridcade_kit::{Millis, Outcome, Run, Setup, hud};
use indicatif::{ProgressBar, ProgressStyle};

use super::args::BotArgs;
use super::{Done, Failure};
use crate::{describe, store};

/// How long a bot plays a mode that has no end.
const ENDLESS_LIMIT: Millis = 10 * 60 * 1000;
/// The game time between two updates of the progress bar.
const STRIDE: Millis = 5000;

pub(super) fn run(arguments: &BotArgs, out: &mut dyn Write) -> Done {
    let setup = arguments.choice.setup(|setup| setup)?;
    // It hides itself unless standard error is a terminal.
    let progress = ProgressBar::new(arguments.games).with_style(
        ProgressStyle::with_template("{bar:30} {pos}/{len} games  {msg}")
            .unwrap_or_else(|_| ProgressStyle::default_bar()),
    );
    let (mut won, mut total_score) = (0, 0u128);
    for index in 0..arguments.games {
        let run = play(&setup, arguments.choice.seed.unwrap_or(0).wrapping_add(index), &progress)?;
        arguments.record.iter().try_for_each(|folder| record(&run, folder))?;
        let line = if arguments.json {
            serde_json::json!(run.state()).to_string()
        } else {
            in_words(&run)
        };
        progress.suspend(|| writeln!(out, "{line}"))?;
        progress.inc(1);
        won += u64::from(run.game().outcome() == Some(Outcome::Won));
        total_score += u128::from(run.game().score());
    }
    progress.finish_and_clear();
    if !arguments.json && arguments.games > 1 {
        let mean = hud::number((total_score / u128::from(arguments.games)) as u64);
        writeln!(out, "won {won} of {}, mean score {mean}", arguments.games)?;
    }
    Ok(())
}

fn play(setup: &Setup, seed: u64, progress: &ProgressBar) -> Result<Run, Failure> {
    let (mut run, mut crew) = (Run::new(setup.clone(), seed), Crew::default());
    let name = format!("{} {}", setup.cartridge().id, setup.mode().id);
    let best = run.game().bot(0, Role::Best);
    crew.seat(0, best.ok_or_else(|| Failure::Usage(format!("{name} has no bot")))?);
    for seat in 1..setup.mode().seats {
        let opponent = run.game().bot(seat, Role::Opponent);
        crew.seat(
            seat,
            opponent.ok_or_else(|| {
                Failure::Usage(format!("in {name} the opponent must be a bot too"))
            })?,
        );
    }
    while !(run.is_over() || setup.mode().is_endless && run.time() >= ENDLESS_LIMIT) {
        crew.advance(&mut run, STRIDE);
        progress.set_message(format!("score {}", hud::number(run.game().score())));
    }
    Ok(run)
}

fn record(run: &Run, folder: &Path) -> Done {
    let (setup, label) =
        (run.setup(), Label::new(describe::date(&jiff::ZonedDateTime::now()), Origin::Bot));
    let path =
        folder.join(format!("{}-{}-{}.replay", setup.cartridge().id, setup.mode().id, run.seed()));
    store::write_atomically(&path, Journal::replay(run, &label).as_bytes())
        .map_err(|error| Failure::Failed(format!("cannot write {}: {error}", path.display())))
}

fn in_words(run: &Run) -> String {
    let summary = run.summary();
    let outcome = match summary.outcome {
        Some(Outcome::Won) => "won",
        Some(_) => "lost",
        None => "stopped",
    };
    let counts: String =
        summary.counts.iter().map(|count| format!(", {} {}", count.id, count.display())).collect();
    format!(
        "seed {}: {outcome} after {}, score {}{counts}",
        run.seed(),
        hud::clock(summary.time),
        hud::number(summary.score)
    )
}
