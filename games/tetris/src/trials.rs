//! The trials that the bots must pass, shared by the tests and the benchmarks.

use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::{Millis, Occupant, Outcome, Run, Setup};

use crate::CARTRIDGE;
use crate::bot::modern::ModernBot;
use crate::bot::skill::Skill;
use crate::modes::ladder::LADDER;
use crate::movegen;
use crate::movegen::columns::Columns;
use crate::rules::tetromino::Kind;
use crate::state::tetris::Tetris;

/// Queues, each with the number of ways to place its first one to six pieces in an empty well.
/// The counts are those of cobra-movegen.
pub const PERFT: [(&str, [u64; 6]); 3] = [
    ("IOLJSZ", [17, 153, 5_266, 188_374, 3_497_187, 67_002_200]),
    ("TIOLJS", [34, 600, 5_578, 201_082, 7_451_934, 142_203_595]),
    ("LJSZTI", [34, 1_176, 21_200, 391_681, 14_907_945, 283_406_612]),
];

/// The number of ways to place the pieces that `queue` names in an empty well.
pub fn perft(queue: &str) -> u64 {
    let queue: Vec<Kind> = queue.chars().filter_map(Kind::named).collect();
    movegen::perft(&Columns::default(), &queue)
}

/// What the best bot made of a game.
#[derive(Clone, Copy, Debug)]
pub struct MarathonResult {
    /// Whether it reached the goal.
    pub finished: bool,
    /// The pieces that it placed.
    pub pieces: u64,
    /// The rows of garbage that it earned.
    pub attack: u64,
}

/// The best bot plays Marathon.
pub fn marathon(seed: u64) -> MarathonResult {
    let mut run = start("marathon", seed);
    InputSources::bots(&run, Role::Best).advance(&mut run, Run::MAX_TIME);
    let (game, totals) = (run.game(), tetris(&run).well().totals);
    let finished = game.outcome() == Some(Outcome::Won);
    MarathonResult { finished, pieces: totals.pieces, attack: totals.attack }
}

/// How one side played a round.
#[derive(Clone, Copy, Debug, Default)]
pub struct RoundResult {
    /// Whether it won.
    pub has_won: bool,
    /// How long the round took.
    pub time: Millis,
    /// The pieces that it placed.
    pub pieces: u64,
    /// The rows of garbage that it earned.
    pub attack: u64,
}

/// How the rung with the index `rung` plays a round against `rival`, with paced garbage. The seed
/// decides who has which seat.
pub fn round(rung: usize, rival: usize, seed: u64) -> RoundResult {
    let (skill, rival) = (Skill::RUNGS[rung], Skill::RUNGS[rival]);
    let setup = setup("versus", &[("garbage", "paced")]);
    let (mut run, mut sources) = (Run::new(setup, seed), InputSources::default());
    let seat = (seed % 2) as u8;
    sources.seat(seat, Box::new(ModernBot::new(skill, seat, seed)));
    sources.seat(1 - seat, Box::new(ModernBot::new(rival, 1 - seat, seed)));
    let wins = |run: &Run| run.summary().rounds.unwrap_or_default();
    while wins(&run) == [0, 0] && !run.is_over() {
        sources.advance(&mut run, 1000);
    }
    let well = &tetris(&run).seats[usize::from(seat)].well;
    RoundResult {
        has_won: wins(&run)[usize::from(seat)] > 0,
        time: well.time_played(),
        pieces: well.totals.pieces,
        attack: well.totals.attack,
    }
}

/// The seat that takes a round among four bots of the rung with the index `rung`, with paced garbage.
pub fn four_way_winner(rung: usize, seed: u64) -> Option<u8> {
    let mut setup = setup("versus", &[("wells", "4"), ("first_to", "1"), ("garbage", "paced")]);
    let bot = Occupant::Bot { level: Some(LADDER[rung].level) };
    (0..4).for_each(|seat| setup.set_occupant(seat, bot));
    let mut run = Run::new(setup, seed);
    InputSources::bots(&run, Role::Opponent).advance(&mut run, Run::MAX_TIME);
    run.summary().winner()
}

/// `ms` of a game by bots that misjudge and misdrop. In a match the last seat is Mina's.
pub fn flawed_game(mode: &str, seed: u64, ms: Millis) -> Run {
    let mut setup = setup(mode, &[]);
    let (last, mut sources) = (setup.seats() - 1, InputSources::default());
    setup.set_occupant(last, Occupant::Person);
    setup.set_name(last, "Mina");
    for seat in 0..=last {
        let skill = Skill { misdrops: 120, ..Skill::RUNGS[seed as usize % 3 * 3] };
        sources.seat(seat, Box::new(ModernBot::new(skill, seat, seed)));
    }
    let mut run = Run::new(setup, seed);
    sources.advance(&mut run, ms);
    run
}

pub(crate) fn setup(mode: &str, options: &[(&str, &str)]) -> Setup {
    let mut setup = Setup::for_mode(&CARTRIDGE, mode).expect("the mode exists");
    for (option, value) in options {
        setup.set(option, value).expect("the option exists");
    }
    setup
}

pub(crate) fn start(mode: &str, seed: u64) -> Run {
    Run::new(setup(mode, &[]), seed)
}

pub(crate) fn tetris(run: &Run) -> &Tetris {
    run.game().downcast().expect("the run is of Tetris")
}
