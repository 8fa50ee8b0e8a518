//! The shared suite passes a sound game, and catches each way of breaking one.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use gridcade_kit::paint::{Canvas, Rect};
use gridcade_kit::*;

const FRAME_RATE: usize = 0;
const SHARED_STATE: usize = 1;
const PANIC: usize = 2;

#[derive(Clone, Default)]
struct Broken<const FAULT: usize> {
    points: u64,
    shared_between_clones: Arc<AtomicU64>,
}

impl<const FAULT: usize> Game for Broken<FAULT> {
    fn input(&mut self, _: Input, _: &mut Events) {
        let presses = self.shared_between_clones.fetch_add(1, Ordering::Relaxed);
        match FAULT {
            SHARED_STATE => self.points = presses,
            PANIC => assert!(presses < 50),
            _ => {}
        }
    }

    fn advance(&mut self, _: Millis, _: &mut Events) {
        self.points += u64::from(FAULT == FRAME_RATE);
    }

    fn quiet_for(&self) -> Millis {
        1000
    }

    fn score(&self) -> u64 {
        self.points
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn digest(&self, _: &mut Digest) {}

    fn draw_field(&self, _: &mut Canvas, _: Rect, _: &Scene) {}
}

fn fault_found<const FAULT: usize>() -> String {
    let sound = &crate::catch::CARTRIDGE;
    let broken = Cartridge::new("broken", sound.modes, sound.buttons, sound.phrases, |_, _| {
        Box::new(Broken::<FAULT>::default())
    });
    suite::check(Box::leak(Box::new(broken))).err().unwrap_or_default()
}

#[test]
fn the_example_game_passes() {
    assert_eq!(crate::catch::main(), Ok(()));
}

#[test]
fn a_game_that_counts_frames_is_caught() {
    assert!(fault_found::<FRAME_RATE>().contains("in frames of"));
}

#[test]
fn a_game_whose_clones_share_state_is_caught() {
    assert!(fault_found::<SHARED_STATE>().contains("after a rollback"));
}

#[test]
fn a_game_that_panics_is_caught() {
    assert!(fault_found::<PANIC>().contains("panicked"));
}
