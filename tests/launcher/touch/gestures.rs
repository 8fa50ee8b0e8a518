//! Swipes, drags, flicks and taps in a game.

use gridcade::frontend::FingerPhase::{Down, Moved, Up};
use gridcade::frontend::{Finger, Frontend, Signal};
use gridcade_kit::Random;

use super::{marathon, phones};
use crate::driver::{Driver, Machine};
use crate::tour::SHAPES;

#[test]
fn a_swipe_turns_before_the_finger_leaves_and_a_stroke_turns_twice() {
    let mut driver = Machine::new().play("snake", "classic", &[]);
    assert_eq!(driver.drag(40, &[(300, 200), (303, 186)]).presses(), "up");
    driver.finger(0, Up, (303, 186)).wait(20);
    assert_eq!(driver.stroke(80, &[(300, 200), (350, 208), (356, 250)]).presses(), "up right down");
    // A thumb's arc is one turn.
    driver.stroke(60, &[(300, 200), (270, 200), (245, 212), (228, 228)]);
    assert_eq!(driver.presses(), "up right down left");
}

#[test]
fn each_gesture_of_tetris_is_its_button() {
    let mut driver = marathon(&Machine::new());
    driver.tap_at(200, 150).wait(20).tap_at(440, 150).wait(20).tap("Rotate 180");
    assert_eq!(driver.presses(), "ccw cw flip");
    driver
        .stroke(200, &[(300, 150), (245, 160), (275, 160)])
        .stroke(100, &[(300, 200), (305, 140)]);
    assert_eq!(driver.presses(), "ccw cw flip left left left right hold");
    assert!(driver.drag(300, &[(300, 100), (304, 140)]).holds("soft"));
    assert!(!driver.finger(0, Up, (304, 140)).holds("soft"));
    // A drag and a flick in one stroke.
    driver.stroke(100, &[(300, 100), (340, 100), (350, 200)]);
    assert!(driver.presses().ends_with("hold soft right right hard"), "{}", driver.presses());
}

#[test]
fn a_fast_drag_loses_no_cell_in_a_mode_that_runs_in_frames() {
    let column_after = |act: fn(&mut Driver) -> &mut Driver| {
        let mut driver = Machine::new().play("tetris", "8-bit", &[]);
        act(driver.wait(100)).wait(200).run().game().state()["cells"].clone()
    };
    let by_keys = column_after(|driver| driver.keys("Left 20 Left 20 Left"));
    assert_eq!(column_after(|driver| driver.stroke(20, &[(300, 99), (245, 99)])), by_keys);
    assert_ne!(column_after(|driver| driver), by_keys);
}

#[test]
fn a_piece_follows_a_drag_cell_for_cell_in_every_shape() {
    for (shape, window) in SHAPES {
        let mut driver = Machine { window, ..Machine::new() }.play("tetris", "zen", &[]);
        let cell = driver.tap_at(1, 1).wait(20).field().size;
        driver.stroke(200, &[(200, 150), (200 - 3 * cell - cell / 2, 150)]).wait(60);
        assert_eq!(driver.presses(), "ccw left left left", "{shape}");
    }
}

#[test]
fn a_thousand_flicks_with_a_thumbs_drift_shift_no_piece() {
    phones().iter().for_each(flick_a_thousand_times);
}

fn flick_a_thousand_times(machine: &Machine) {
    let mut random = Random::new(1, "thumbs");
    let mut within =
        |low: i32, high: i32| f64::from(low + random.below((high - low + 1) as usize) as i32);
    let mut driver = machine.play("tetris", "zen", &[]);
    let width = driver.canvas.area().w;
    for flick in 1..=1000 {
        // The thumb rolls as it lands, goes down on a curve up to 40° from upright, and hooks away.
        let (roll, hook, length) = (within(-12, 12), within(-30, 30), within(60, 200));
        let (slant, bend) = (within(-25, 25), within(-15, 15));
        let (interval, time) = (within(4, 16), within(48, 140));
        let mut path = vec![(within(width / 4, width * 3 / 4), within(20, 130))];
        path.extend([0.5, 1.0].map(|share| (path[0].0 + roll * share, path[0].1)));
        let (samples, (mut x, mut y)) = ((time / interval).round(), path[2]);
        for sample in 1..=samples as u32 {
            let angle = (slant + bend * f64::from(sample) / samples).to_radians();
            (x, y) = (x + angle.sin() * length / samples, y + angle.cos() * length / samples);
            path.push((x + within(-1, 1), y + within(-1, 1)));
        }
        path.extend([0.5, 1.0, 1.0].map(|share| (x + hook * share, y + 2.0)));
        for (index, &(x, y)) in path.iter().enumerate() {
            let phase = [Down, Moved, Up][index.min(1) + usize::from(index + 1 == path.len())];
            driver.now += interval as u64;
            let finger = Finger { id: flick, phase, x: x as i32, y: y as i32 };
            driver.app.signal(Signal::Finger(finger), driver.now);
        }
        driver.frame();
    }
    let presses = driver.presses();
    let others = presses.split(' ').filter(|&button| button != "soft");
    assert_eq!(others.collect::<Vec<_>>(), ["hard"; 1000]);
}
