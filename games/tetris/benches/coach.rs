//! Holds the coach and the opener trainer to their aims, by CPU time, and fails if one is missed.

use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ThreadTime;
use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::task::{Steps, step};
use gridcade_kit::{Change, Input, Random, Run, Setup};
use gridcade_tetris::CARTRIDGE;
use gridcade_tetris::bench::flawed_game;

const SEEDS: std::ops::Range<u64> = 1_000_000..1_000_006;
const TEN_MINUTES: u32 = 600_000;
const FIRST_LESSON: Duration = Duration::from_secs(1);
/// A frame at 60 a second.
const FRAME: Duration = Duration::from_millis(16);

#[allow(clippy::disallowed_methods)]
fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, without the flag.
    let is_wanted = std::env::args().any(|argument| argument == "--bench");
    if !is_wanted || reviews() & perfect_clears() & openers() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn report(what: &str, times: impl IntoIterator<Item = Duration>, aim: Duration) -> bool {
    let longest = times.into_iter().max().unwrap_or_default();
    println!("{:<7}{what}: at most {longest:.1?}", if longest < aim { "ok" } else { "MISSED" });
    longest < aim
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let start = ThreadTime::now();
    let result = work();
    times.push(start.elapsed());
    result
}

/// The time of each step of `work`.
fn steps_of<T>(mut work: Steps<T>) -> Vec<Duration> {
    let mut times = Vec::new();
    while timed(&mut times, || step(work.as_mut())).is_pending() {}
    times
}

/// The least of three runs for each time, since `work` takes the same steps in every run and a busy
/// machine slows some of them.
fn best_of_three(work: impl Fn() -> Vec<Duration>) -> Vec<Duration> {
    let least = |best: Vec<_>, times| {
        best.into_iter().zip(times).map(|(a, b)| Duration::min(a, b)).collect()
    };
    [(); 3].map(|()| work()).into_iter().reduce(least).unwrap_or_default()
}

/// Zen lasts ten minutes however it is played. The screen shows the lessons and the drill together.
fn reviews() -> bool {
    let review = |seed| {
        let run = flawed_game("zen", seed, TEN_MINUTES);
        best_of_three(|| {
            let (lessons, drill) = run.review("").zip(run.drill("")).expect("Zen is reviewed");
            [steps_of(lessons), steps_of(drill)].concat()
        })
    };
    let reviews: Vec<_> = SEEDS.map(review).collect();
    report("a review of ten minutes", reviews.iter().map(|steps| steps.iter().sum()), FIRST_LESSON)
        & report("a step of it", reviews.concat(), FRAME)
}

/// Eleven pieces and an empty well are a hard question.
fn perfect_clears() -> bool {
    let search = |seed| {
        let (mut bags, mut random) = ([*b"IOTJLSZ"; 2], Random::new(seed, "bags"));
        bags.iter_mut().for_each(|bag| random.shuffle(bag));
        let text = bags.as_flattened()[..11].iter().map(|&letter| char::from(letter)).collect();
        let mut run = Run::new(setup("practice"), seed);
        run.change(Change::Tool { tool: "queue".into(), text });
        let coach = run.game().coach_for("perfect").expect("Practice has the tool");
        best_of_three(|| steps_of(coach.hint_in_steps(run.game().cloned())))
    };
    let searches: Vec<_> = SEEDS.map(search).collect();
    report("a perfect clear", searches.iter().map(|steps| steps.iter().sum()), 3 * FIRST_LESSON)
        & report("a step of it", searches.concat(), FRAME)
}

/// Before each of the bot's presses, a copy of the game is also given a hard drop and a hold.
fn openers() -> bool {
    let (mut starts, mut presses, mut waits) = (Vec::new(), Vec::new(), Vec::new());
    let mut setup = setup("openers");
    for opener in setup.mode().options[0].menu_values() {
        setup.set("opener", &opener.to_string()).expect("the menu offers it");
        let mut run = timed(&mut starts, || Run::new(setup.clone(), SEEDS.start));
        InputSources::bots(&run, Role::Best).advance(&mut run, TEN_MINUTES);
        run.rewind();
        while timed(&mut waits, || run.play_next()) {
            let pressed = |id| {
                let input = Input::press(CARTRIDGE.button(id).expect("it exists"));
                let (mut game, mut times) = (run.game().cloned(), Vec::new());
                timed(&mut times, || game.input(input, &mut Default::default()));
                times
            };
            presses.extend(best_of_three(|| ["hard", "hold"].map(pressed).concat()));
        }
    }
    report("the first start of an opener", starts, 3 * FRAME)
        & report("a deal between two builds", waits, 3 * FRAME)
        & report("judging a press", presses, FRAME)
}

fn setup(mode: &str) -> Setup {
    Setup::for_mode(&CARTRIDGE, mode).expect("the mode exists")
}
