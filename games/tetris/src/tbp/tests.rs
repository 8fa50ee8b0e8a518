use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::protocol::{BotPipe, BotProtocol, Engine, Forfeit, ForfeitCause, Pacing, Reply};
use gridcade_kit::{Cause, Cell, Millis, Outcome, Run};
use serde_json::{Value, json};

use super::Tbp;
use super::engine::TbpEngine;
use super::location::Move;
use crate::bot::tests::start_with;
use crate::trials::tetris;

/// What a program makes of each line that our own engine would send.
type Tamper = fn(String) -> Vec<String>;

#[derive(Default)]
struct Log {
    heard: Vec<Value>,
    forfeit: Option<Forfeit>,
}

/// Our own engine as a program. Ten milliseconds pass at each look at the clock.
struct StandIn {
    engine: TbpEngine,
    tamper: Tamper,
    lines: VecDeque<String>,
    age: Mutex<Millis>,
    log: Arc<Mutex<Log>>,
}

impl BotPipe for StandIn {
    fn send(&mut self, line: &str) {
        self.log.lock().unwrap().heard.push(serde_json::from_str(line).unwrap());
        match self.engine.answer(line) {
            Reply::Line(answer) => self.lines.extend((self.tamper)(answer)),
            Reply::Complaint(complaint) => panic!("{complaint}"),
            _ => {}
        }
    }

    fn receive(&mut self) -> Result<Option<String>, ForfeitCause> {
        Ok(self.lines.pop_front())
    }

    fn age(&self) -> Millis {
        let mut age = self.age.lock().unwrap();
        *age += 10;
        *age
    }

    fn report(&mut self, forfeit: Forfeit) {
        self.log.lock().unwrap().forfeit = Some(forfeit);
    }
}

fn played_against(tamper: Tamper, pacing: Pacing, ms: Millis) -> (Run, Log) {
    let (mut run, mut sources) =
        (start_with("versus", &[("garbage", "paced")], 1), InputSources::default());
    let log = Arc::<Mutex<Log>>::default();
    let pipe = StandIn {
        engine: TbpEngine::default(),
        tamper,
        lines: tamper(Tbp.engine().greeting()).into(),
        age: Mutex::default(),
        log: log.clone(),
    };
    sources.seat(0, run.game().bot(0, Role::Even).unwrap());
    sources.seat_source(1, Tbp.rival(run.setup(), 1, Box::new(pipe), pacing));
    while run.time() < ms && !run.is_over() {
        sources.advance(&mut run, 100);
    }
    drop(sources);
    (run, std::mem::take(&mut log.lock().unwrap()))
}

fn instead_of(kind: &str, line: String, others: &[&str]) -> Vec<String> {
    let is_it = line.contains(&format!(r#""type":"{kind}""#));
    if is_it { others.iter().map(|&other| other.into()).collect() } else { vec![line] }
}

fn start(board: &[&str], queue: &str) -> String {
    let row = |row: &str| row.chars().map(|cell| (cell != '.').then_some('G')).collect::<Vec<_>>();
    let mut rows: Vec<_> = board.iter().rev().map(|&text| row(text)).collect();
    rows.resize(40, row(".........."));
    let queue: Vec<char> = queue.chars().collect();
    json!({"type": "start", "board": rows, "queue": queue, "hold": null, "combo": 0,
        "back_to_back": false, "randomizer": {"type": "uniform"}, "unknown": 1})
    .to_string()
}

fn suggestions(engine: &mut TbpEngine) -> Vec<Value> {
    let Reply::Line(line) = engine.answer(r#"{"type":"suggest"}"#) else { panic!("no answer") };
    serde_json::from_str::<Value>(&line).unwrap()["moves"].as_array().unwrap().clone()
}

#[test]
fn every_location_names_the_cells_that_the_protocol_says() {
    let around = [
        ('I', [(-1, 0), (1, 0), (2, 0)]),
        ('O', [(1, 0), (0, 1), (1, 1)]),
        ('T', [(-1, 0), (1, 0), (0, 1)]),
        ('L', [(-1, 0), (1, 0), (1, 1)]),
        ('J', [(-1, 0), (1, 0), (-1, 1)]),
        ('S', [(-1, 0), (0, 1), (1, 1)]),
        ('Z', [(-1, 1), (0, 1), (1, 0)]),
    ];
    for (letter, mut offsets) in around {
        for orientation in ["north", "east", "south", "west"] {
            let location = json!({"type": letter, "orientation": orientation, "x": 4, "y": 7});
            let named = json!({"location": location, "spin": "none"});
            let placement = serde_json::from_value::<Move>(named.clone()).unwrap().placement();
            let mut cells: Vec<Cell> =
                offsets.iter().chain(&[(0, 0)]).map(|(x, y)| Cell::new(4 + x, 7 + y)).collect();
            cells.sort();
            assert_eq!(placement.unwrap().piece.cells().to_vec(), cells, "{named}");
            assert_eq!(json!(Move::from(placement.unwrap())), named);
            offsets = offsets.map(|(x, y)| (y, -x));
        }
    }
}

#[test]
fn the_engine_suggests_a_spin_that_is_there() {
    let mut engine = TbpEngine::default();
    engine.answer(&start(&["####......", "###...####", "####.#####"], "T"));
    let location = json!({"type": "T", "orientation": "south", "x": 4, "y": 1});
    assert_eq!(suggestions(&mut engine)[0], json!({"location": location, "spin": "full"}));
}

#[test]
fn the_engine_follows_a_move_through_an_empty_hold() {
    let mut engine = TbpEngine::default();
    engine.answer(&start(&[], "SO"));
    let location = json!({"type": "O", "orientation": "north", "x": 0, "y": 0});
    let play = json!({"type": "play", "move": {"location": location, "spin": "none"}}).to_string();
    assert_eq!(engine.answer(&play), Reply::Nothing);
    assert_eq!(suggestions(&mut engine), [] as [Value; 0]);
    engine.answer(r#"{"type":"new_piece","piece":"Z"}"#);
    let kinds = suggestions(&mut engine).into_iter().map(|it| it["location"]["type"].clone());
    assert!(kinds.into_iter().all(|kind| kind == "S" || kind == "Z"));
    assert!(matches!(engine.answer(&play), Reply::Complaint(_)));
}

#[test]
fn the_engine_outlives_nonsense() {
    let mut engine = TbpEngine::default();
    for line in ["{", "[]", r#"{"type":"suggest"}"#, &start(&["###"], "T"), &start(&[], "Q")] {
        assert!(matches!(engine.answer(line), Reply::Complaint(_)), "{line}");
    }
    for line in ["", " \r", r#"{"type":"garbage","rows":3}"#] {
        assert_eq!(engine.answer(line), Reply::Nothing);
    }
    engine.answer(&start(&["#########."; 40], "TI"));
    assert_eq!(suggestions(&mut engine), [] as [Value; 0]);
}

#[test]
fn a_program_keeps_pace_and_starts_afresh_only_when_garbage_rises() {
    let (run, log) = played_against(|line| vec![line], Pacing::Even { think: 20 }, 12_000);
    let [own, theirs] = [0, 1].map(|seat| tetris(&run).seats[seat].well.totals);
    assert_eq!((log.forfeit, own.pieces), (None, theirs.pieces));
    let count = |kind| log.heard.iter().filter(|message| message["type"] == kind).count() as u64;
    assert!(theirs.attack > 10 && (2..=theirs.garbage + 1).contains(&count("start")));
    assert_eq!(count("stop"), count("start") - 1);
    assert_eq!(log.heard.last().unwrap()["type"], "quit");
    for start in log.heard.iter().filter(|message| message["type"] == "start") {
        assert_eq!(start["board"].as_array().unwrap().len(), 40);
        assert_ne!(start["randomizer"]["bag_state"], json!([]));
    }
}

#[test]
fn a_program_may_send_blank_lines_and_unknown_messages() {
    let chatty: Tamper = |line| vec![String::new(), r#"{"type":"hello"}"#.into(), line];
    let (run, log) = played_against(chatty, Pacing::Live, 5000);
    assert!(log.forfeit.is_none() && tetris(&run).seats[1].well.totals.pieces >= 3);
}

#[test]
fn a_program_that_misbehaves_forfeits_the_match_and_is_told_why() {
    const AFLOAT: &str = r#"{"type":"suggestion","moves":[{"location":{"type":"I","orientation":"north","x":4,"y":9},"spin":"none"}]}"#;
    const FAR: &str = r#"{"type":"suggestion","moves":[{"location":{"type":"O","orientation":"west","x":-9000000000,"y":0}}]}"#;
    const NONE: &str = r#"{"type":"suggestion","moves":[]}"#;
    let faults: [(Tamper, ForfeitCause, bool); 8] = [
        (|_| vec![], ForfeitCause::Silent, false),
        (|_| vec!["usage: ls".into()], ForfeitCause::Garbled("usage: ls".into()), false),
        (|it| instead_of("ready", it, &[r#"{"type":"error"}"#]), ForfeitCause::Refused, false),
        (|it| instead_of("suggestion", it, &[]), ForfeitCause::Silent, true),
        (|it| instead_of("suggestion", it, &[""; 1000]), ForfeitCause::Flooded, true),
        (|it| instead_of("suggestion", it, &[NONE]), ForfeitCause::NoMove, true),
        (
            |it| instead_of("suggestion", it, &[AFLOAT]),
            ForfeitCause::IllegalMove(Cause::new(
                "cause.move",
                &[&"I", &0, &"4,9"],
                "I north at 4,9",
            )),
            true,
        ),
        (
            |it| instead_of("suggestion", it, &[FAR]),
            ForfeitCause::IllegalMove(Cause::new(
                "cause.move",
                &[&"O", &270, &"-9000000000,0"],
                "O west at -9000000000,0",
            )),
            true,
        ),
    ];
    for (tamper, cause, was_playing) in faults {
        for pacing in [Pacing::Live, Pacing::Even { think: 0 }] {
            let (run, log) = played_against(tamper, pacing, 10_000);
            assert_eq!(log.forfeit, Some(Forfeit { cause: cause.clone(), was_playing }));
            assert_eq!(run.game().outcome(), Some(Outcome::Won));
        }
    }
}
