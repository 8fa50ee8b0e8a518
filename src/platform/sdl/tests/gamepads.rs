use std::time::Duration;

use super::*;
use crate::platform::sdl::gamepads::BUTTONS;

#[test]
fn every_control_of_a_pad_is_its_key() {
    let mut rig = Rig::probe();
    let pad = rig.plug_in().unwrap();
    assert_eq!(rig.heard(), [Signal::PadAdded(0)]);
    for name in BUTTONS.map(|(_, name)| name).into_iter().chain(["Pad LT", "Pad RT"]) {
        rig.tap(&pad, name).unwrap();
        assert_eq!(rig.heard(), tap(Device::Pad(0), name));
    }
    for (x, y, name) in [(-30_000, 0, "Pad Left"), (0, -30_000, "Pad Up")] {
        rig.tilt(&pad, x, y).unwrap();
        rig.tilt(&pad, 0, 0).unwrap();
        assert_eq!(rig.heard(), tap(Device::Pad(0), name));
    }
}

#[test]
fn an_unplugged_pad_lets_go_and_works_when_it_is_back() {
    let mut rig = Rig::probe();
    let pad = rig.plug_in().unwrap();
    rig.hold(&pad, "Pad Left", true).unwrap();
    rig.unplug(pad).unwrap();
    let pad = rig.plug_in().unwrap();
    rig.tap(&pad, "Pad Left").unwrap();
    let [down, up] = tap(Device::Pad(0), "Pad Left");
    let stay = [Signal::PadAdded(0), down, up];
    assert_eq!(rig.heard(), [&stay[..], &[Signal::PadRemoved(0)], &stay].concat());
}

#[test]
fn a_pad_keeps_its_number_and_a_new_one_takes_the_lowest_free() {
    let mut rig = Rig::probe();
    let (first, second) = (rig.plug_in().unwrap(), rig.plug_in().unwrap());
    rig.unplug(first).unwrap();
    rig.heard();
    rig.tap(&second, "Pad A").unwrap();
    assert_eq!(rig.heard(), tap(Device::Pad(1), "Pad A"));
    rig.plug_in().unwrap();
    assert_eq!(rig.heard(), [Signal::PadAdded(0)]);
}

#[test]
fn a_pad_is_polled_quickly_only_while_it_is_played_with() {
    let mut rig = Rig::probe();
    let nap = |rig: &mut Rig<Probe>, sleep, seconds_later| {
        rig.change(|probe| probe.sleep = sleep);
        let then = rig.machine.clock.now() + Duration::from_secs(seconds_later);
        rig.machine.nap(then).as_millis()
    };
    let (moving, still) = (Some(600_000), None);
    assert_eq!(nap(&mut rig, still, 0), 1000);
    let pad = rig.plug_in().unwrap();
    assert_eq!(nap(&mut rig, moving, 0), 50);
    rig.tap(&pad, "Pad A").unwrap();
    assert_eq!(
        [nap(&mut rig, moving, 5), nap(&mut rig, still, 5), nap(&mut rig, moving, 99)],
        [4, 50, 50]
    );
}
