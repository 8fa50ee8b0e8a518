//! The checks that every game must pass for replays, rewind and resume to be true.
//!
//! Call [`check`] from a test of your game.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::host::Key;
use crate::paint::{Canvas, Rect};
use crate::{Cartridge, Input, Language, Millis, Random, Run, Scene, Setup, State, Text};

const SEEDS: u64 = 4;
const INPUTS: usize = 300;
/// The frame lengths of 1000, 240, 144, 60 and 30 frames a second, and of a long stall.
const FRAMES: [Millis; 6] = [1, 4, 7, 17, 33, 5000];

type Verdict = Result<(), String>;

/// Plays every mode of a game with random buttons and options, and reports the first fault: a
/// panic, a game that depends on the frame rate or differs after a rollback, an unknown key, or a
/// phrase that is missing or does not fit.
pub fn check(cartridge: &'static Cartridge) -> Verdict {
    keys_exist(cartridge)?;
    phrases_exist(cartridge)?;
    for setup in Setup::all(cartridge) {
        for seed in 0..SEEDS {
            let verdict = catch_unwind(AssertUnwindSafe(|| check_seed(&setup, seed)));
            verdict.unwrap_or_else(|_| Err("it panicked".into())).map_err(|fault| {
                format!("{} {} with seed {seed}: {fault}", cartridge.id, setup.mode().id)
            })?;
        }
    }
    Ok(())
}

fn check_seed(setup: &Setup, seed: u64) -> Verdict {
    let mut random = Random::new(seed, "suite");
    let mut setup = setup.clone();
    for option in setup.mode().options.iter().filter(|_| seed > 0) {
        let values = option.menu_values();
        setup.set(option.id, &values[random.below(values.len())].to_string())?;
    }
    let run = random_run(setup, seed);
    same_at_any_frame_rate(&run)?;
    same_after_rollback(&run, &mut random)?;
    paints_cleanly(&run, &mut random)
}

/// A run of random presses, releases and waits, which the seed decides.
pub fn random_run(setup: Setup, seed: u64) -> Run {
    let (buttons, seats) = (setup.cartridge().buttons.len(), usize::from(setup.mode().seats));
    let (mut run, mut random) = (Run::new(setup, seed), Random::new(seed, "monkey"));
    for _ in 0..INPUTS {
        let (button, seat) = (random.below(buttons) as u8, random.below(seats) as u8);
        let input =
            if random.below(2) == 0 { Input::press(button) } else { Input::release(button) };
        run.input(input.by(seat));
        let longest = [1, 40, 200, 700][random.below(4)];
        run.advance(random.below(longest) as Millis);
    }
    run
}

fn position(run: &Run) -> (u32, State) {
    (run.checksum(), run.state())
}

/// The first `until` ms of `original`, played again from nothing in frames of `frame` ms.
fn played_again(original: &Run, frame: Millis, until: Millis) -> Run {
    let mut run = Run::new(original.setup().clone(), original.seed());
    let advance_to = |run: &mut Run, time: Millis| {
        while run.time() < time && !run.is_over() {
            run.advance(frame.min(time - run.time()));
        }
    };
    for record in original.log().iter().take_while(|record| record.time <= until) {
        advance_to(&mut run, record.time);
        run.input(record.input);
    }
    advance_to(&mut run, until);
    run
}

fn same_at_any_frame_rate(run: &Run) -> Verdict {
    let differs =
        |&frame: &Millis| position(&played_again(run, frame, run.length())) != position(run);
    FRAMES
        .into_iter()
        .find(differs)
        .map_or(Ok(()), |frame| Err(format!("it is another game in frames of {frame} ms")))
}

fn same_after_rollback(original: &Run, random: &mut Random) -> Verdict {
    let mut run = original.clone();
    for _ in 0..4 {
        let time = random.below(original.length() as usize + 1) as Millis;
        run.seek(time);
        let same_then = position(&run) == position(&played_again(original, Millis::MAX, time));
        run.play(Millis::MAX);
        if !same_then || position(&run) != position(original) {
            return Err(format!("it is another game after a rollback to {time} ms"));
        }
    }
    Ok(())
}

fn paints_cleanly(original: &Run, random: &mut Random) -> Verdict {
    let (mut run, mut canvas) = (original.clone(), Canvas::audited());
    for &language in Language::ALL {
        let text = Text::new(language, &[run.setup().cartridge().phrases]);
        for time in [0, random.below(run.length() as usize + 1) as Millis, run.length()] {
            run.seek(time);
            let scene = Scene::new(&text, &run);
            run.game().draw(&mut canvas, &scene);
            run.game().draw_field(&mut canvas, Rect::new(0, 0, 96, 160), &scene);
        }
    }
    canvas.audit().and_then(|audit| audit.faults.first().cloned()).map_or(Ok(()), Err)
}

fn keys_exist(cartridge: &Cartridge) -> Verdict {
    let lists = cartridge
        .buttons
        .iter()
        .flat_map(|button| button.shared_keys.into_iter().chain([button.keys]));
    let unknown = lists.flatten().find(|name| Key::named(name).is_none());
    unknown.map_or(Ok(()), |name| Err(format!("there is no key called {name:?}")))
}

fn phrases_exist(cartridge: &Cartridge) -> Verdict {
    let explained = |kind: &str, id: &str| [format!("{kind}.{id}"), format!("{kind}.{id}.about")];
    let mut keys = vec!["game.name".to_owned(), "game.about".to_owned()];
    keys.extend(cartridge.buttons.iter().map(|button| format!("button.{}", button.id)));
    keys.extend(cartridge.help.iter().flat_map(|card| explained("help", card.id)));
    for mode in cartridge.modes {
        keys.extend(explained("mode", mode.id));
        keys.extend(mode.options.iter().flat_map(|option| explained("option", option.id)));
        keys.extend(mode.legend.iter().map(|line| line.phrase.to_owned()));
    }
    let text = Text::new(Language::English, &[cartridge.phrases]);
    keys.iter()
        .find(|key| text.find(key).is_none())
        .map_or(Ok(()), |key| Err(format!("the phrase {key} is missing")))
}
