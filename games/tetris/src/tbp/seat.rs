//! A program as a source of buttons: it is told the position, asked for a move, and played for.

use gridcade_kit::bot::{InputPoll, InputSource, Plan, Playback};
use gridcade_kit::protocol::{BotPipe, Forfeit, ForfeitCause, Pacing};
use gridcade_kit::{Config, Millis, Random, Timeline};

use super::client::Client;
use super::legal_move::first_legal;
use super::location::Move;
use super::position::Position;
use crate::bot::observation::Observation;
use crate::bot::simulation::Simulation;
use crate::bot::skill::Skill;
use crate::bot::tempo::{IDLE, Tempo, waiting};
use crate::rules::buttons::HARD;
use crate::state::tetris::Tetris;

/// In live play, the game time between two looks for an answer.
const POLL: Millis = 4;
/// A program that starts afresh in live play thinks this long. Otherwise it has had a whole turn.
const FIRST_THINK_TIME: Millis = 60;
/// No moves may only mean that it has not thought yet. It is asked again this often, and this long.
const RETRY_EVERY: Millis = 20;
const RETRY_FOR: Millis = 1000;

/// What the seat is waiting for. Its times are real time, not game time.
enum Stage {
    Handshake,
    /// The last move's presses are being made. The next turn starts when they are over.
    Pressing,
    Thinking {
        until: Millis,
    },
    Asked,
    Answered(Vec<Move>),
    Gone,
}

/// The piece that the program is thinking about.
#[derive(Default)]
struct Turn {
    /// The round, and the pieces locked before it.
    number: (u32, u64),
    /// The game time at which it began.
    began: Millis,
    /// The real time of its first answer without a move.
    first_blank: Option<Millis>,
}

pub(super) struct ProgramSeat {
    seat: u8,
    client: Client,
    pacing: Pacing,
    tempo: Tempo,
    stage: Stage,
    turn: Turn,
    presses: Playback,
}

impl ProgramSeat {
    pub(super) fn new(config: &Config, seat: u8, pipe: Box<dyn BotPipe>, pacing: Pacing) -> Self {
        let rung = config.opponent_level().and_then(Skill::of_level);
        Self {
            seat,
            client: Client::new(pipe),
            pacing,
            tempo: rung.filter(|_| pacing == Pacing::Live).map_or(Tempo::EVEN, |skill| skill.tempo),
            stage: Stage::Handshake,
            turn: Turn::default(),
            presses: Playback::default(),
        }
    }

    /// Goes on with whatever waits for the program or for real time.
    fn poll_client(&mut self) -> Result<(), ForfeitCause> {
        match self.stage {
            Stage::Handshake if self.client.handshake()? => self.stage = Stage::Pressing,
            Stage::Thinking { .. } if !self.client.is_thinking() => self.stage = Stage::Pressing,
            Stage::Thinking { until } if self.client.now() >= until => {
                self.client.ask_for_moves();
                self.stage = Stage::Asked;
            }
            Stage::Asked => {
                if let Some(moves) = self.client.moves()? {
                    self.stage = Stage::Answered(moves);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The presses to make next. While the program thinks, they are only a wait.
    fn next_presses(&mut self, game: &Tetris) -> Result<Plan, ForfeitCause> {
        let well = &game.seats[usize::from(self.seat)].well;
        let number = (game.round(), well.totals.pieces);
        match (&mut self.stage, Observation::of(game, self.seat).zip(Position::of(well))) {
            (Stage::Asked, _) => {}
            (_, None) => {
                self.client.stop();
                self.stage = Stage::Pressing;
                return Ok(waiting(IDLE));
            }
            (Stage::Thinking { .. }, _) if number == self.turn.number => {}
            (Stage::Answered(moves), Some((observation, _))) if number == self.turn.number => {
                let moves = std::mem::take(moves);
                return self.make_move(game, &observation, &moves);
            }
            // A new turn. If the last piece locked by itself, the answer for it is dropped.
            (_, Some((_, position))) => {
                let starts_afresh = self.client.tell(position, well);
                self.turn = Turn { number, began: game.time, first_blank: None };
                self.think_for(match self.pacing {
                    Pacing::Even { think } => think,
                    _ if starts_afresh => FIRST_THINK_TIME,
                    _ => 0,
                });
            }
        }
        Ok(self.idle_plan())
    }

    fn make_move(
        &mut self,
        game: &Tetris,
        observation: &Observation,
        moves: &[Move],
    ) -> Result<Plan, ForfeitCause> {
        let now = self.client.now();
        if moves.is_empty() && now - *self.turn.first_blank.get_or_insert(now) < RETRY_FOR {
            self.think_for(RETRY_EVERY);
            return Ok(self.idle_plan());
        }
        self.stage = Stage::Pressing;
        let choice = match first_legal(observation, moves) {
            // The program sees no way to survive, which costs a round and not the match.
            Err(ForfeitCause::NoMove) if game.seats[usize::from(self.seat)].well.is_in_danger() => {
                let mut plan = Plan::default();
                plan.tap(HARD);
                return Ok(plan);
            }
            choice => choice?,
        };
        self.client.play(choice.route.placement);
        let turn = self.tempo.turn.saturating_sub(game.time - self.turn.began);
        let mut random = Random::new(game.seed, &format!("program {}", game.time));
        let simulation = Simulation::after(observation, 0);
        Ok(Tempo { turn, ..self.tempo }.perform(&simulation, &choice, &mut random))
    }

    fn think_for(&mut self, ms: Millis) {
        self.stage = Stage::Thinking { until: self.client.now().saturating_add(ms) };
    }

    fn idle_plan(&self) -> Plan {
        waiting(if self.pacing == Pacing::Live { POLL } else { 0 })
    }

    fn forfeit(&mut self, cause: ForfeitCause) {
        let was_playing = !matches!(self.stage, Stage::Handshake);
        self.client.report(Forfeit { cause, was_playing });
        self.stage = Stage::Gone;
    }
}

impl InputSource for ProgramSeat {
    fn due(&self) -> Millis {
        self.presses.due()
    }

    fn poll(&mut self, now: Millis) -> InputPoll {
        if let Err(cause) = self.poll_client() {
            self.forfeit(cause);
        }
        match self.stage {
            Stage::Gone => InputPoll::Gone,
            Stage::Handshake => InputPoll::Late,
            Stage::Thinking { .. } | Stage::Asked if self.pacing != Pacing::Live => InputPoll::Late,
            _ => self.presses.take(now).map_or(InputPoll::Nothing, InputPoll::Input),
        }
    }

    fn look(&mut self, run: &Timeline) {
        if let Some(game) = run.game().downcast().filter(|_| self.presses.is_over(run.time())) {
            match self.next_presses(game) {
                Ok(plan) => self.presses = Playback::new(plan, run.time()),
                Err(cause) => self.forfeit(cause),
            }
        }
    }

    fn pause(&mut self) {
        self.client.stop();
    }
}
