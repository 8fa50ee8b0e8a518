//! What holds whatever the buttons.

use gridcade_kit::{Input, Run, Setup};
use gridcade_tetris::CARTRIDGE;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Played, given};

/// A button, whether it goes down, and the wait that follows.
type Step = (u8, bool, u32);

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let wait = prop_oneof![Just(0), 0..40_u32, 0..700_u32];
    prop::collection::vec((0..8_u8, any::<bool>(), wait), 0..150)
}

/// Any mode, with handling that is often at its extremes.
fn setups() -> impl Strategy<Value = Setup> {
    let handling = prop::array::uniform3(prop_oneof![0..3_u32, 0..100_u32]);
    (0..CARTRIDGE.modes.len(), handling, 1..16_u32).prop_map(|(mode, [das, arr, soft], level)| {
        let mut setup = Setup::all(&CARTRIDGE).nth(mode).expect("the mode exists");
        for (option, value) in [("das", das), ("arr", arr), ("soft", soft), ("level", level)] {
            // Not every mode has every option.
            setup.set(option, &value.to_string()).ok();
        }
        setup
    })
}

fn press(run: &mut Run, (button, is_down, _): Step) {
    run.input(if is_down { Input::press(button) } else { Input::release(button) });
}

fn filled(game: &Played) -> u64 {
    game.board().concat().matches('#').count() as u64
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_batch_of_time_is_the_same_as_its_ticks(setup in setups(), seed: u64, steps in steps()) {
        let (mut batched, mut ticked) = (Run::new(setup.clone(), seed), Run::new(setup, seed));
        for step in steps {
            press(&mut batched, step);
            press(&mut ticked, step);
            batched.advance(step.2);
            (0..step.2).for_each(|_| ticked.advance(1));
            prop_assert_eq!(batched.checksum(), ticked.checksum());
            prop_assert!(batched.take_events().eq(ticked.take_events()));
        }
    }

    #[test]
    fn no_cell_is_lost_or_shared(
        (mode, width) in prop::sample::select(&[("marathon", 10), ("classic", 15), ("console", 24)]),
        seed: u64,
        steps in steps(),
    ) {
        let row = format!("{0}....{1}", "#".repeat(width / 2 - 2), "#".repeat(width.div_ceil(2) - 2));
        let mut game = given(mode, "").seed(seed).part("board", vec![row; 8]).play("");
        let at_first = filled(&game);
        for step in steps {
            press(&mut game.0, step);
            game.0.advance(step.2);
            let count = |name| game.get(name).as_u64().unwrap();
            let cleared = count("lines") * width as u64;
            prop_assert_eq!(filled(&game) + cleared, at_first + 4 * count("pieces"));

            let board = game.board();
            for [x, y] in game.cells().into_iter().filter(|_| !game.0.is_over()) {
                prop_assert!((0..width as i64).contains(&x) && y >= 0);
                let row = board.iter().rev().nth(y as usize);
                prop_assert!(row.is_none_or(|row| row.as_bytes()[x as usize] == b'.'));
            }
        }
    }

    #[test]
    fn each_bag_holds_all_seven_pieces(seed: u64) {
        let mut game = given("zen", "").seed(seed).play("");
        for _ in 0..4 {
            let mut bag = Vec::new();
            for _ in 0..7 {
                bag.push(game.get("piece").to_string());
                game = game.then("hard");
            }
            bag.sort();
            prop_assert_eq!(bag.concat().replace('"', ""), "IJLOSTZ");
        }
    }

    #[test]
    fn four_turns_in_the_open_change_nothing(
        piece in prop::sample::select(&["I", "O", "T", "J", "L", "S", "Z"]),
        mode in prop::sample::select(&["marathon", "classic"]),
        turn in prop::sample::select(&["cw ", "ccw ", "flip "]),
    ) {
        let game = given(mode, piece).play("soft soft");
        prop_assert_eq!(game.cells(), game.then(&turn.repeat(4)).cells());
    }
}
