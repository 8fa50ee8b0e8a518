//! What holds whatever the keys are.

use std::collections::BTreeSet;

use gridcade_kit::{Cell, Input, Outcome, Run};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::support::*;

fn config() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Seats, buttons, and the waits after them.
fn presses() -> impl Strategy<Value = Vec<(u8, u8, u32)>> {
    prop::collection::vec((0..2_u8, 0..4_u8, 0..300_u32), 0..80)
}

fn press(run: &mut Run, (seat, button, wait): (u8, u8, u32)) {
    run.input(Input::press(button).by(seat));
    run.advance(wait);
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_body_stays_one_line_that_is_as_long_as_the_score_says(
        mode in prop::sample::select(&["classic", "wrap", "rush"][..]),
        seed: u64,
        presses in presses(),
    ) {
        let mut run = play(json!({"mode": mode, "seed": seed, "options": {"size": "8x8"}}));
        for next in presses {
            press(&mut run, next);
            let body = body(&run);
            let taken: BTreeSet<Cell> = body.iter().copied().chain(food(&run)).collect();
            prop_assert_eq!(body.len() as u64, 4 + run.game().score());
            prop_assert_eq!(taken.len(), body.len() + 1);
            prop_assert!(taken.iter().all(|cell| (0..8).contains(&cell.x) && (0..8).contains(&cell.y)));
            for gap in body.windows(2).map(|pair| pair[0] - pair[1]) {
                let apart = gap.x.abs() + gap.y.abs();
                prop_assert!(apart == 1 || mode == "wrap" && apart == 7 && gap.x * gap.y == 0);
            }
        }
    }

    #[test]
    fn nothing_moves_before_the_quiet_is_over(seed: u64, presses in presses()) {
        let mut run = play(json!({"mode": "duel", "seed": seed}));
        for next in presses {
            press(&mut run, next);
            let before = run.state();
            run.advance(run.game().quiet_for() - 1);
            prop_assert!(run.state().iter().all(|(name, value)| name == "time" || before[name] == *value));
        }
    }

    /// Turning a match half round and swapping its seats swaps the result and nothing else.
    #[test]
    fn a_duel_favours_neither_seat(
        foods in prop::collection::vec((0..9_i16, 0..9_i16), 200),
        presses in presses(),
    ) {
        let turned = |cell: Cell| Cell::new(8, 8) - cell;
        let start = |food: Vec<Cell>| {
            play(json!({"mode": "duel", "options": {"size": "9x9"}, "position": {"food": food}}))
        };
        let foods = foods.into_iter().map(|(x, y)| Cell::new(x, y));
        let (mut run, mut mirror) = (start(foods.clone().collect()), start(foods.map(turned).collect()));
        for (seat, button, wait) in presses {
            press(&mut run, (seat, button, wait));
            press(&mut mirror, (1 - seat, button ^ 1, wait));
            let (state, image) = (run.state(), mirror.state());
            let rival: Vec<Cell> = cells(&image["rival"]).into_iter().map(turned).collect();
            prop_assert_eq!(body(&run), rival);
            prop_assert_eq!(&state["wins"], &json!([image["wins"][1], image["wins"][0]]));
            let has_won = |run: &Run| run.game().outcome().map(|outcome| outcome == Outcome::Won);
            prop_assert_eq!(has_won(&run), has_won(&mirror).map(|won| !won));
        }
    }
}
