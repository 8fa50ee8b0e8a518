//! Checks a mode by playing it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::basics::{Cell, Change, Input, Millis, Purpose, Random, State};
use crate::bot::Role;
use crate::cartridge::Setup;
use crate::config::Occupant;
use crate::launcher::InputSources;
use crate::paint::{Canvas, Rect};
use crate::replay::{self, Label, Replay};
use crate::run::Run;
use crate::task::block_on;
use crate::text::{Language, Text};
use crate::timeline::Cursor;

const INPUTS: usize = 300;
/// The frame lengths of 1000, 240, 144, 60 and 30 frames a second, and of a long stall.
const FRAMES: [Millis; 6] = [1, 4, 7, 17, 33, 5000];
const BOTS_PLAY: Millis = 4000;

pub(super) fn check(setup: &Setup, seed: u64) -> Result<(), String> {
    let mut random = Random::new(seed, "suite");
    let mut setup = setup.clone();
    for option in setup.mode().options.iter().filter(|_| seed > 0) {
        let values = option.menu_values();
        // `description::check` has shown that every menu value parses.
        let _ = setup.set(option.id, &values[random.below(values.len())].to_string());
    }
    let run = run_at_random(setup.clone(), seed, seed % 2 == 1);
    same_at_any_frame_rate(&run)?;
    same_after_rollback(&run, &mut random)?;
    same_from_its_replay(&run)?;
    paints_cleanly(&run, &mut random)?;
    bots_play(&Run::new(setup, seed))?;
    if seed == 0 { coach_teaches(&run) } else { Ok(()) }
}

/// A run of random presses, releases and waits, which the seed decides.
pub fn random_run(setup: Setup, seed: u64) -> Run {
    run_at_random(setup, seed, false)
}

fn run_at_random(setup: Setup, seed: u64, makes_changes: bool) -> Run {
    let buttons = setup.cartridge().buttons.len();
    let seats = usize::from(setup.seats());
    let mut run = Run::new(setup, seed);
    let mut random = Random::new(seed, "monkey");
    for _ in 0..INPUTS {
        let button = random.below(buttons) as u8;
        let seat = random.below(seats) as u8;
        let input =
            if random.below(2) == 0 { Input::press(button) } else { Input::release(button) };
        run.input(input.by(seat));
        if makes_changes
            && random.below(12) == 0
            && let Some(change) = random_change(run.setup(), seat, &mut random)
        {
            run.change(change);
        }
        let longest = [1, 40, 200, 700][random.below(4)];
        run.advance(random.below(longest) as Millis);
    }
    run
}

fn random_change(setup: &Setup, seat: u8, random: &mut Random) -> Option<Change> {
    match random.below(12) {
        0 if setup.seats() > 1 => Some(Change::Leave { seat }),
        1 | 2 => Some(Change::Charge { seat }),
        3..6 if setup.mode().has_brush() => {
            let [x, y] = [(); 2].map(|()| random.below(26) as i16 - 2);
            Some(Change::Brush { cell: (random.below(4) > 0).then_some(Cell::new(x, y)) })
        }
        0..6 => {
            let options = setup.mode().options.iter();
            let option = random.pick(
                &options.filter(|option| option.purpose == Purpose::Handling).collect::<Vec<_>>(),
            )?;
            let mut values = option.menu_values();
            let value = values.swap_remove(random.below(values.len()));
            Some(Change::Handling { seat, option: option.id.into(), value })
        }
        _ => {
            let tool = random.pick(setup.mode().tools)?;
            let letters: Vec<char> = tool.letters.chars().collect();
            let text = (0..=random.below(8)).filter_map(|_| random.pick(&letters)).collect();
            Some(Change::Tool { tool: tool.id.into(), text })
        }
    }
}

fn observed(run: &Run) -> (u32, State) {
    (run.checksum(), run.state())
}

/// The first `until` ms of `original`, played again from nothing in frames of `frame` ms.
fn played_again(original: &Run, frame: Millis, until: Millis) -> Run {
    let mut run = Run::new(original.setup().clone(), original.seed());
    let end = Cursor { time: until, inputs: usize::MAX, changes: usize::MAX };
    block_on(run.rebuild(original.log(), original.changes(), end, frame));
    run
}

fn same_at_any_frame_rate(run: &Run) -> Result<(), String> {
    let differs =
        |&frame: &Millis| observed(&played_again(run, frame, run.length())) != observed(run);
    match FRAMES.into_iter().find(differs) {
        Some(frame) => Err(format!("it is another game in frames of {frame} ms")),
        None => Ok(()),
    }
}

fn same_after_rollback(original: &Run, random: &mut Random) -> Result<(), String> {
    let mut run = original.clone();
    for _ in 0..4 {
        let time = random.below(original.length() as usize + 1) as Millis;
        run.seek(time);
        let same_then = observed(&run) == observed(&played_again(original, Millis::MAX, time));
        run.play(Millis::MAX);
        if !same_then || observed(&run) != observed(original) {
            return Err(format!("it is another game after a rollback to {time} ms"));
        }
    }
    Ok(())
}

fn same_from_its_replay(run: &Run) -> Result<(), String> {
    let text = replay::write(run, &Label::default());
    let replay = Replay::parse(&[run.setup().cartridge()], text.as_bytes());
    let copy = replay.and_then(|replay| replay.run());
    copy.map(drop).map_err(|error| format!("its replay is refused: {error}"))
}

fn paints_cleanly(original: &Run, random: &mut Random) -> Result<(), String> {
    let mut run = original.clone();
    let cartridge = run.setup().cartridge();
    for language in Language::all() {
        let text = Text::new(language, &[cartridge.phrases]);
        for time in [0, random.below(run.length() as usize + 1) as Millis, run.length()] {
            run.seek(time);
            let (game, scene) = (run.game(), run.scene(&text));
            audit(|canvas| game.draw(canvas, &scene))?;
            audit(|canvas| game.draw_field(canvas, Rect::new(0, 0, 96, 160), &scene))?;
            audit(|canvas| game.draw_pause(canvas, Rect::new(160, 8, 320, 48), &scene))?;
            audit(|canvas| _ = game.draw_race(original.game(), canvas, &scene))?;
        }
        for card in cartridge.help.iter().filter(|_| run.seed() == 0) {
            audit(|canvas| (card.draw)(canvas, Rect::new(100, 100, 184, 76), &run.scene(&text)))?;
        }
    }
    Ok(())
}

fn audit(paint: impl FnOnce(&mut Canvas)) -> Result<(), String> {
    let mut canvas = Canvas::audited();
    paint(&mut canvas);
    match canvas.audit().and_then(|audit| audit.faults.first()) {
        Some(fault) => Err(fault.into()),
        None => Ok(()),
    }
}

fn bots_play(start: &Run) -> Result<(), String> {
    let is_empty = |&seat: &u8| {
        matches!(start.setup().occupant(seat), Occupant::Bot { .. })
            && start.game().bot(seat, Role::Opponent).is_none()
    };
    if let Some(seat) = (0..start.setup().seats()).find(is_empty) {
        return Err(format!("its options put a bot in seat {}, and it has none", seat + 1));
    }
    // The best bot may think hard, so it plays on one seed only.
    let roles =
        [Role::Demo, Role::Opponent].into_iter().chain((start.seed() == 0).then_some(Role::Best));
    for role in roles {
        without_panic(&format!("its bot for the role {role:?}"), || {
            InputSources::bots(start, role).advance(&mut start.clone(), BOTS_PLAY);
        })?;
    }
    Ok(())
}

fn coach_teaches(original: &Run) -> Result<(), String> {
    without_panic("its coach", || {
        let mut run = original.clone();
        run.review("").map(block_on);
        run.drill("").map(block_on);
        let Some(coach) = original.game().coach() else { return };
        for time in [0, run.length() / 2] {
            run.seek(time);
            coach.hint_key(run.game());
            coach.hint(run.game());
        }
    })
}

fn without_panic(who: &str, work: impl FnOnce()) -> Result<(), String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| format!("{who} panicked"))
}
