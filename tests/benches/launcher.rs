//! What the launcher's costs do as games grow long and many: replays, saving and starting.

use criterion::{BatchSize, Criterion};
use gridcade::app::{App, Opening, World};
use gridcade::frontend::Frontend;
use gridcade::games::GAMES;
use gridcade::store::{Places, Store};
use gridcade_kit::bot::{Crew, Role};
use gridcade_kit::host::{Follower, Journal, Label, Origin, Replay};
use gridcade_kit::paint::Canvas;
use gridcade_kit::{Millis, Random, Run, Setup, scenario, suite};

const HOUR: Millis = 3_600_000;

/// Zen, with 12 presses and two pieces a second.
fn zen(length: Millis) -> Run {
    let setup = Setup::for_mode(GAMES[0], "zen").expect("a mode");
    let (mut run, mut random) = (Run::new(setup, 1), Random::new(1, "bench"));
    while run.time() < length {
        let side = ["left", "right"][random.below(2)];
        let script = format!("cw 80 {side} 80 {side} 80 hold 80 +{side} 100 -{side} hard 80");
        scenario::perform(&mut run, &script).expect("a script");
    }
    run
}

/// The first hour of the bot's filling of the largest field in the menu.
fn long_snake() -> Run {
    let mut setup = Setup::new(GAMES[1]);
    setup.set("size", "30x30").expect("an option");
    let (mut run, mut crew) = (Run::new(setup, 1), Crew::default());
    crew.seat(0, run.game().bot(0, Role::Best).expect("a bot"));
    crew.advance(&mut run, HOUR);
    run
}

fn replays(criterion: &mut Criterion) {
    for (name, mut run) in
        [("tetris 1 h", zen(HOUR)), ("tetris 10 h", zen(10 * HOUR)), ("snake 1 h", long_snake())]
    {
        let text = Journal::replay(&run, &Label::default());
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
        let (mut run, mut follower) = (zen(length), Follower::default());
        let mut measure = |what: &str, follower: &Follower, run: &Run, label: &Label| {
            criterion.bench_function(&format!("save/{what} after {age}"), |bench| {
                bench.iter(|| follower.clone().news(run, label))
            });
        };
        measure("first", &follower, &run, &label);
        run.seek(run.length() - 1000);
        follower.news(&run, &label);
        run.play(1000);
        measure("second", &follower, &run, &label);
        measure("ending", &follower, &run, &ended);
        run.seek(run.length() - 30_000);
        run.advance(1000);
        measure("rewind", &follower, &run, &label);
    }
}

fn launched(places: &Places, canvas: &mut Canvas) -> App {
    let mut app = App::new(GAMES, places.clone(), World::real(), Opening::Menu);
    app.frame(canvas, 0);
    app
}

/// From nothing to the first painted frame, without the window.
fn starting(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().expect("a folder");
    let (places, mut canvas) = (Places::in_folder(folder.path()), Canvas::default());
    let (mut store, run) =
        (Store::open(places.clone(), GAMES).0, suite::random_run(Setup::new(GAMES[0]), 1));
    let history = folder.path().join("history.jsonl");
    for (games, played) in [(10, 0..10), (10_000, 10..300)] {
        played
            .for_each(|game| _ = store.finish(&game.to_string(), "Player", &run, Label::default()));
        store.flush();
        // Once the replays are at their limit, another game only adds a line to the history.
        let lines = std::fs::read_to_string(&history).expect("a history");
        let more = lines.split_inclusive('\n').cycle().take(games).collect::<String>();
        std::fs::write(&history, more).expect("a writable folder");
        criterion.bench_function(&format!("start/{games} games played"), |bench| {
            // The menu's bots are left to finish between runs, or they would compete with the next.
            let rest = || std::thread::sleep(std::time::Duration::from_millis(40));
            bench.iter_batched(rest, |()| launched(&places, &mut canvas), BatchSize::PerIteration);
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    [replays, saving, starting].iter().for_each(|group| group(&mut criterion));
    criterion.final_summary();
}
