//! Four seats, whoever sits in them, and runs that start from a position.

use std::collections::VecDeque;

use gridcade_kit::bot::{InputPoll, InputSource};
use gridcade_kit::launcher::InputSources;
use gridcade_kit::level::Level;
use gridcade_kit::replay::{self, Label, Replay};
use gridcade_kit::{Change, Input, Millis, Occupant, Run, Setup, SetupError, scenario, suite};
use serde_json::json;

use crate::dash::CARTRIDGE;

fn heat() -> Setup {
    Setup::for_mode(&CARTRIDGE, "heat").expect("a mode")
}

fn read_back(run: &Run) -> Run {
    let text = replay::write(run, &Label::default());
    Replay::parse(&[&CARTRIDGE], text.as_bytes()).expect("a replay").run().expect("a replay")
}

/// Stands for a program or a remote player: it gives what it has been told, at those times.
struct Wire(VecDeque<(Millis, InputPoll)>);

impl InputSource for Wire {
    fn due(&self) -> Millis {
        self.0.front().map_or(Millis::MAX, |&(time, _)| time)
    }

    fn poll(&mut self, now: Millis) -> InputPoll {
        self.0.pop_front_if(|(time, _)| *time <= now).map_or(InputPoll::Nothing, |(_, poll)| poll)
    }
}

#[test]
fn the_four_seat_game_passes_the_shared_suite() {
    assert_eq!(suite::check(&CARTRIDGE), Ok(()));
}

#[test]
fn the_options_say_who_sits_where_until_the_launcher_does() {
    let mut setup = heat();
    setup.set("runners", "3").unwrap();
    setup.set("people", "2").unwrap();
    assert_eq!((setup.seats(), setup.people().collect()), (3, vec![0, 1]));
    assert_eq!(setup.occupant(2), Occupant::Bot { level: Some(1) });
    setup.set_occupant(0, Occupant::Program);
    setup.set_occupant(2, Occupant::Person);
    assert_eq!(setup.people().collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn a_replay_carries_every_seat_with_its_name_and_handling() {
    let mut setup = heat();
    for (seat, name) in (0..).zip(["Zoë", "龙", "../x", "\"4\" \u{1b}"]) {
        setup.set_occupant(seat, Occupant::Person);
        setup.set_name(seat, name);
        setup.set_handling(seat, "stride", &(seat + 1).to_string()).unwrap();
    }
    let mut run = Run::new(setup, 1);
    scenario::try_perform(&mut run, "run 5 2:run 3:run 12000 4:run +4:run").unwrap();
    let copy = read_back(&run);
    assert_eq!(copy.state()["metres"], json!([1, 2, 3, 8]));
    assert_eq!((copy.setup(), copy.log()), (run.setup(), run.log()));
    assert_eq!(copy.setup().name(3), Some("\"4\" "));
}

#[test]
fn a_seat_that_the_options_leave_out_takes_no_buttons() {
    let scenario =
        json!({"game": "dash", "mode": "heat", "options": {"runners": 2}, "script": "3:run"});
    assert!(scenario::run(&[&CARTRIDGE], &scenario).err().unwrap().to_string().contains("3:run"));
}

#[test]
fn bots_programs_and_remote_players_play_through_one_border() {
    let mut setup = heat();
    setup.set_occupant(2, Occupant::Program);
    setup.set_occupant(3, Occupant::Remote);
    let mut run = Run::new(setup, 1);
    let mut sources = InputSources::default();
    let press = InputPoll::Input(Input::press(0));
    sources.seat_opponents(&run);
    sources.seat_source(2, Box::new(Wire([(100, press), (300, InputPoll::Gone)].into())));
    sources.seat_source(3, Box::new(Wire([(200, InputPoll::Late), (200, press)].into())));

    sources.advance(&mut run, 1000);
    assert_eq!(run.time(), 200, "game time waits for whoever is late");
    sources.advance(&mut run, 800);
    assert_eq!(run.state()["metres"], json!([0, 1, 1, 1]));
    assert_eq!(run.changes()[0].change, Change::Leave { seat: 2 });
    assert!(!sources.has_seat(2) && !run.is_held(2, 0));
    let copy = read_back(&run);
    assert_eq!((copy.changes(), copy.setup().occupant(3)), (run.changes(), Occupant::Person));
}

#[test]
fn a_run_from_a_position_is_replayed_from_it_and_is_not_ranked() {
    let scenario = json!({"game": "dash", "position": {"goal": 2}, "script": "run 50 run"});
    let copy = read_back(&scenario::run(&[&CARTRIDGE], &scenario).unwrap());
    assert!(copy.is_over() && !copy.setup().is_ranked());
    assert_eq!(copy.setup().position(), json!({"goal": 2}).as_object());
}

#[test]
fn a_position_that_is_bad_or_past_the_limit_is_refused() {
    let mut setup = Setup::new(&CARTRIDGE);
    let position = |goal| json!({"goal": goal}).as_object().unwrap().clone();
    let huge = setup.set_position(position(json!("9".repeat(256 << 10))));
    assert!(huge.unwrap_err().to_string().contains("256 KiB"));
    let refusal = setup.set_position(position(json!(0))).err();
    assert_eq!(setup.position(), None);
    let cause = gridcade_kit::Cause::verbatim("goal must be a distance");
    assert_eq!(refusal, Some(SetupError::BadPosition(cause)));
}

#[test]
fn a_level_whose_position_is_refused_is_stored_whole_and_has_no_setup() {
    let level = |goal| {
        let position = json!({"goal": goal}).as_object().unwrap().clone();
        Level::from_position("Draft", &CARTRIDGE, "solo", position, 1).unwrap()
    };
    let (unfinished, finished) = (level(0), level(2));
    assert!(unfinished.setup().is_err() && finished.setup().is_ok());
    assert_ne!(unfinished.fingerprint(), finished.fingerprint());
    assert!(Level::parse(&[&CARTRIDGE], &unfinished.to_text()).is_err());
    assert_eq!(Level::parse_unfinished(&[&CARTRIDGE], &unfinished.to_text()), Ok(unfinished));
}
