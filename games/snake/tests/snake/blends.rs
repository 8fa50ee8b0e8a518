//! What holds in all 64 blends, with any number of apples.

use std::collections::BTreeSet;

use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::{Cell, Direction, Input, Outcome, Random, Run, State};
use serde_json::{Value as Json, json};

use crate::support::*;

const SIDE: i16 = 8;

/// A game on an 8x8 field for each blend and each number of apples.
fn each_game(position: &Json, mut test: impl FnMut(Run, &Watcher)) {
    for (seed, switches) in blends().enumerate() {
        for apples in [1, 3, 5] {
            let mut options = blend("8x8", &switches);
            options["apples"] = json!(apples);
            let run = play(
                json!({"mode": "remix", "seed": seed, "options": options, "position": position}),
            );
            test(run, &Watcher { switches: &switches, apples });
        }
    }
}

/// Checks each step of a game against the rules.
#[derive(Debug)]
struct Watcher<'a> {
    switches: &'a [&'a str],
    apples: usize,
}

impl Watcher<'_> {
    fn has(&self, switch: &str) -> bool {
        self.switches.contains(&switch)
    }

    /// Plays until the game ends, by `step`. Returns whether that took fewer than `limit` steps.
    fn watch(&self, run: &mut Run, limit: u32, mut step: impl FnMut(&mut Run)) -> bool {
        let mut before = run.state();
        for _ in 0..limit {
            step(run);
            let after = run.state();
            self.check(&before, &after);
            if run.is_over() {
                return true;
            }
            before = after;
        }
        false
    }

    fn check(&self, before: &State, after: &State) {
        let list = |state: &State, part: &str| state.get(part).map(cells).unwrap_or_default();
        let (body, foods, blocks) =
            (list(after, "body"), list(after, "foods"), list(after, "blocks"));
        let poison = after.get("poison").and_then(cell);
        let covered: BTreeSet<Cell> = body.iter().copied().collect();
        assert!(covered.len() == body.len() || self.has("cheese"), "{self:?} {after:?}");
        let things = foods.iter().chain(&blocks).copied().chain(poison);
        let taken: BTreeSet<Cell> = things.clone().chain(covered.iter().copied()).collect();
        assert_eq!(taken.len(), covered.len() + things.count(), "{self:?} {after:?}");
        assert!(
            taken.iter().all(|cell| (0..SIDE).contains(&cell.x) && (0..SIDE).contains(&cell.y))
        );

        if after["outcome"].is_null() {
            let helping = if self.has("portals") { 2 } else { 1 };
            let room = (SIDE * SIDE) as usize - taken.len();
            assert!(
                !foods.is_empty() && foods.len() <= self.apples * helping + 1,
                "{self:?} {after:?}"
            );
            assert!(foods.len() >= self.apples * helping || room <= helping, "{self:?} {after:?}");
        }
        let new_poison = poison.filter(|_| before.get("poison") != after.get("poison"));
        let new_blocks =
            blocks.iter().copied().filter(|block| !list(before, "blocks").contains(block));
        for harm in new_blocks.chain(new_poison) {
            let [across, up] = self.apart(harm, body[0]);
            assert!(across + up > 3, "{self:?} {after:?}");
        }
        if blocks.len() > list(before, "blocks").len() {
            self.check_blocks(&blocks);
        }
    }

    fn check_blocks(&self, blocks: &[Cell]) {
        for (index, &block) in blocks.iter().enumerate() {
            let touches = |&other: &Cell| self.apart(block, other).iter().all(|&gap| gap <= 1);
            assert!(!blocks[..index].iter().any(touches), "{self:?} {blocks:?}");
        }
        let all = (0..SIDE).flat_map(|x| (0..SIDE).map(move |y| Cell::new(x, y)));
        let floor: Vec<Cell> = all.filter(|cell| !blocks.contains(cell)).collect();
        for &cell in &floor {
            let exits =
                floor.iter().filter(|&&other| self.apart(cell, other).iter().sum::<i16>() == 1);
            assert!(exits.count() >= 2, "{self:?} {blocks:?}");
        }
    }

    fn apart(&self, one: Cell, other: Cell) -> [i16; 2] {
        let gaps = [(one.x - other.x).abs(), (one.y - other.y).abs()];
        gaps.map(|gap| if self.has("wrap") { gap.min(SIDE - gap) } else { gap })
    }
}

fn best_bot(run: &Run) -> impl FnMut(&mut Run) + use<> {
    let mut sources = InputSources::bots(run, Role::Best);
    move |run| sources.advance(run, STEP)
}

#[test]
fn the_bot_plays_well_and_to_an_end() {
    each_game(&json!({}), |mut run, watcher| {
        let bot = best_bot(&run);
        assert!(watcher.watch(&mut run, 20_000, bot), "{watcher:?}");
        assert!(run.game().score() >= 10, "{watcher:?} scored {}", run.game().score());
    });
}

#[test]
fn random_keys_break_no_rule() {
    let mut random = Random::new(0, "keys");
    each_game(&json!({}), |mut run, watcher| {
        // A fatal step is taken back, so that the game goes deep.
        watcher.watch(&mut run, 150, |run| {
            let start = run.time();
            for _ in 0..6 {
                run.seek(start);
                run.advance(1);
                run.input(Input::press(random.below(Direction::ALL.len()) as u8));
                run.advance(STEP - 1);
                if !run.is_over() {
                    break;
                }
            }
        });
    });
}

#[test]
fn the_last_free_cells_break_no_rule() {
    for spare in [2, 3, 5, 8] {
        each_game(&json!({"body": winding(spare)}), |mut run, watcher| {
            let bot = best_bot(&run);
            assert!(watcher.watch(&mut run, 20_000, bot), "{watcher:?}");
        });
    }
}

#[test]
fn the_very_last_free_cell_has_an_apple_that_wins() {
    each_game(&json!({"body": winding(1)}), |mut run, watcher| {
        run.advance(STEP);
        assert_eq!(run.game().outcome(), Some(Outcome::Won), "{watcher:?}");
    });
}
