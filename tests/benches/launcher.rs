//! What the launcher's costs do as games grow long and many: replays, saving and the records.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod household;
mod records;

use criterion::Criterion;
use gridcade::games::GAMES;
use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::launcher::journal::Tracker;
use gridcade_kit::replay::{self, Label, Origin, Replay};
use gridcade_kit::{Millis, Random, Run, Setup, scenario};

const HOUR: Millis = 3_600_000;

/// Zen, with 12 presses and two pieces a second.
fn zen(length: Millis) -> Run {
    let setup = Setup::for_mode(GAMES[0], "zen").expect("a mode");
    let (mut run, mut random) = (Run::new(setup, 1), Random::new(1, "bench"));
    while run.time() < length {
        let side = ["left", "right"][random.below(2)];
        let script = format!("cw 80 {side} 80 {side} 80 hold 80 +{side} 100 -{side} hard 80");
        scenario::try_perform(&mut run, &script).expect("a script");
    }
    run
}

/// The first hour of the bot's filling of the largest field in the menu.
fn long_snake() -> Run {
    let mut setup = Setup::new(GAMES[1]);
    setup.set("size", "30x30").expect("an option");
    let mut run = Run::new(setup, 1);
    InputSources::bots(&run, Role::Best).advance(&mut run, HOUR);
    run
}

fn replays(criterion: &mut Criterion) {
    for (name, mut run) in
        [("tetris 1 h", zen(HOUR)), ("tetris 10 h", zen(10 * HOUR)), ("snake 1 h", long_snake())]
    {
        let text = replay::write(&run, &Label::default());
        println!("{name}: {} inputs in {} bytes", run.log().len(), text.len());
        criterion.bench_function(&format!("load/{name}"), |bench| {
            bench.iter(|| {
                Replay::parse(GAMES, text.as_bytes())
                    .and_then(|replay| replay.run())
                    .expect("a replay")
            });
        });
        let mut random = Random::new(1, "seeks");
        criterion.bench_function(&format!("seek/{name}"), |bench| {
            bench.iter(|| run.seek(random.below(run.length() as usize) as Millis))
        });
    }
}

/// What the painting thread does to save: a second of play, a rewind, an ending (which has a new
/// label), and the first save of a game that was continued.
fn saving(criterion: &mut Criterion) {
    let (label, ended) = (Label::default(), Label::new("2026-01-01".into(), Origin::Fresh));
    for (age, length) in [("1 min", 60_000), ("1 h", HOUR), ("10 h", 10 * HOUR)] {
        let (mut run, mut tracker) = (zen(length), Tracker::default());
        let mut measure = |what: &str, tracker: &Tracker, run: &Run, label: &Label| {
            criterion.bench_function(&format!("save/{what} after {age}"), |bench| {
                bench.iter(|| tracker.clone().diff(run, label))
            });
        };
        measure("first", &tracker, &run, &label);
        run.seek(run.length() - 1000);
        tracker.diff(&run, &label);
        run.play(1000);
        measure("second", &tracker, &run, &label);
        measure("ending", &tracker, &run, &ended);
        run.seek(run.length() - 30_000);
        run.advance(1000);
        measure("rewind", &tracker, &run, &label);
    }
}

fn main() {
    if records::report_memory_if_asked() {
        return;
    }
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    replays(&mut criterion);
    saving(&mut criterion);
    household::measure(&mut criterion);
    records::measure(&mut criterion);
    criterion.final_summary();
}
