//! Starting, ending a game, opening History and Progress, and backups, as the history grows.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use criterion::{BatchSize, Criterion, SamplingMode};
use gridcade::app::{App, Opening};
use gridcade::frontend::{Frontend, Signal};
use gridcade::games::GAMES;
use gridcade::platform::disk::Disk;
use gridcade::platform::threads::Threads;
use gridcade::store::{Operation, Store, names};
use gridcade_kit::launcher::keyboard::Device;
use gridcade_kit::paint::Canvas;
use gridcade_kit::replay::{Label, Origin};
use gridcade_kit::{Key, Run, Setup, suite};
use tempfile::TempDir;

/// Each screen, with the keys that open it from the menu.
const SCREENS: [(&str, &str); 2] = [("History", HISTORY_KEYS), ("Progress", PROGRESS_KEYS)];
pub(crate) const HISTORY_KEYS: &str = "Down Right Enter";
pub(crate) const PROGRESS_KEYS: &str = "Down Right Right Enter";
const ASKING_FOR_MEMORY: &str = "--peak-memory-of";

fn played(mut setup: Setup) -> Run {
    setup.set_name(0, "Player");
    suite::random_run(setup, 1)
}

fn label() -> Label {
    Label::new("2027-01-15T20:30:00+00:00".into(), Origin::Fresh)
}

fn id(number: usize) -> String {
    format!("20270115-203000-tetris-{number:08x}")
}

pub(crate) fn open(folder: &Path) -> Store {
    Store::open(Arc::new(Disk::in_folder(folder)), Arc::new(Threads), GAMES).0
}

fn finish<T: Send + 'static>(store: &mut Store, ask: impl FnOnce(&mut Store) -> Operation<T>) -> T {
    let operation = ask(store);
    store.flush();
    operation.take().expect("a result").expect("no fault")
}

/// Real games of the first five modes of Tetris, whose lines are the longest, repeated under other
/// ids. Each has its replay.
fn folder_with(games: usize, players: usize) -> TempDir {
    let folder = tempfile::tempdir().expect("a folder");
    let mut store = open(folder.path());
    for (number, setup) in Setup::all(GAMES[0]).take(5).enumerate() {
        store.record(&id(number), &played(setup), label());
    }
    store.close();

    let path = folder.path().join("history.jsonl");
    let text = std::fs::read_to_string(&path).expect("a history");
    let lines: Vec<&str> = text.lines().collect();
    let replay = |number| folder.path().join(names::replay(&id(number)));
    let mut file = BufWriter::new(File::create(&path).expect("a writable folder"));
    for number in 0..games {
        let model = number % lines.len();
        let line = lines[model].replace(&id(model), &id(number));
        let name = if players > 1 { format!("P{}", number % players) } else { "Player".into() };
        writeln!(file, "{}", line.replace("Player", &name)).expect("room");
        if number != model {
            std::fs::copy(replay(model), replay(number)).expect("room");
        }
    }
    drop(file);
    assert_eq!(finish(&mut open(folder.path()), Store::history_by_date).len(), games);
    folder
}

pub(crate) fn launched(folder: &Path, canvas: &mut Canvas) -> App {
    let mut app = App::new(
        GAMES,
        Arc::new(Disk::in_folder(folder)),
        gridcade::platform::environment(&Default::default()),
        Opening::Menu,
    );
    app.frame(canvas, 0);
    app
}

/// From the first key until the screen is painted with every game.
fn open_screen(app: &mut App, keys: &str, canvas: &mut Canvas) {
    // Far enough apart not to be taken for a bouncing key.
    let mut times = (100..).step_by(50);
    let mut now = || times.next().expect("there is always more time");
    for key in keys.split(' ').map(|name| Key::named(name).expect("a key")) {
        app.signal(Signal::KeyDown(Device::Keyboard, key), now());
        app.signal(Signal::KeyUp(Device::Keyboard, key), now());
    }
    app.flush();
    app.frame(canvas, now());
}

pub(crate) fn measure(criterion: &mut Criterion) {
    let mut canvas = Canvas::default();
    let mut group = criterion.benchmark_group("records");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    // The menu's bots are left to finish between runs, or they would compete with the next.
    let rest = || std::thread::sleep(Duration::from_millis(40));
    for games in [10, 10_000, 100_000] {
        let folder = folder_with(games, 1);
        group.bench_function(format!("start/{games} games"), |bench| {
            let start = |()| launched(folder.path(), &mut canvas);
            bench.iter_batched(rest, start, BatchSize::PerIteration);
        });
        for (screen, keys) in SCREENS {
            group.bench_function(format!("{screen}/{games} games"), |bench| {
                let launch = || launched(folder.path(), &mut Canvas::default());
                let open = |app: &mut App| open_screen(app, keys, &mut canvas);
                bench.iter_batched_ref(launch, open, BatchSize::PerIteration);
            });
            measure_alone(folder.path(), screen, games);
        }
        ["backup", "restore"]
            .into_iter()
            .for_each(|task| measure_alone(folder.path(), task, games));
        group.bench_function(format!("ending/{games} games"), |bench| {
            bench.iter_custom(|count| (0..count).map(|_| end_a_game(folder.path(), games)).sum());
        });
    }
    for players in [1, 500, 2000] {
        let folder = folder_with(10_000, players);
        group.bench_function(format!("rebuild/10000 games of {players} players"), |bench| {
            let lose_cache = || std::fs::remove_file(folder.path().join("scores.json"));
            bench.iter_batched(
                lose_cache,
                |_| open(folder.path()).flush(),
                BatchSize::PerIteration,
            );
        });
    }
}

/// Until all of it is on the disk. The game is then taken back, so that the history does not grow.
fn end_a_game(folder: &Path, games: usize) -> Duration {
    let (history, scores) = (folder.join("history.jsonl"), folder.join("scores.json"));
    let length = history.metadata().expect("a history").len();
    let scores_before = std::fs::read(&scores).expect("scores");
    let run = played(Setup::new(GAMES[0]));
    let mut store = open(folder);
    store.start(&id(games), run.setup(), Origin::Fresh);
    store.save(&run, &label());
    store.flush();

    let start = Instant::now();
    store.record(&id(games), &run, label());
    store.flush();
    let taken = start.elapsed();

    assert_eq!(store.close(), []);
    let file = File::options().write(true).open(&history).expect("a history");
    file.set_len(length).and_then(|()| std::fs::write(&scores, scores_before)).expect("room");
    taken
}

/// A process of its own does `task`, so that nothing else counts towards its peak memory.
fn measure_alone(folder: &Path, task: &str, games: usize) {
    let mut command = Command::new(std::env::current_exe().expect("this program"));
    let output = command.args([ASKING_FOR_MEMORY, task]).arg(folder).output().expect("a process");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    print!("{task} with {games} games: {}", String::from_utf8_lossy(&output.stdout));
}

/// Returns whether this is such a process.
pub(crate) fn report_memory_if_asked() -> bool {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, flag, task, folder] = &arguments[..] else { return false };
    if flag != ASKING_FOR_MEMORY {
        return false;
    }
    let (folder, start) = (Path::new(folder), Instant::now());
    let zip = folder.join("backup.zip");
    if let Some((screen, keys)) = SCREENS.iter().find(|(screen, _)| screen == task) {
        let (mut app, mut canvas) = (launched(folder, &mut Canvas::default()), Canvas::audited());
        open_screen(&mut app, keys, &mut canvas);
        let lines = &canvas.audit().expect("an audit").lines;
        assert!(
            lines.contains(task) && !lines.iter().any(|line| line == "Quit"),
            "{screen}: {lines:?}"
        );
    } else if task == "backup" {
        let file = BufWriter::new(File::create(zip).expect("a writable folder"));
        finish(&mut open(folder), |store| store.back_up(file)).flush().expect("room");
    } else {
        let file = Box::new(File::open(zip).expect("a backup"));
        assert!(finish(&mut open(&folder.join("restored")), |store| store.restore(file)).games > 0);
    }

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let peak = peak.map_or("is only known on Linux", str::trim);
    println!("{:.2?}, peak memory {peak}", start.elapsed());
    true
}
