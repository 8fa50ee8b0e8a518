//! Snake as the kit's [`Game`]: the rules, joined to sounds, drawing, bots and the coach.

use gridcade_kit::bot::{Bot, Role};
use gridcade_kit::coach::Coach;
use gridcade_kit::paint::{Canvas, Rect};
use gridcade_kit::{
    Count, Cue, Digest, Direction, Events, Game, Input, Millis, Outcome, Scene, State,
};
use serde_json::json;

use crate::bot;
use crate::coach::SnakeCoach;
use crate::danger::Danger;
use crate::draw::{Effects, Picture};
use crate::position::BODIES;
use crate::rules::{Goal, Happening, Phase, Play};

/// A fanfare marks every so many foods.
const MILESTONE: u32 = 10;

/// A game of Snake.
#[derive(Clone, Debug)]
pub(crate) struct SnakeGame {
    pub(crate) play: Play,
    /// The level of the bot in the second seat, if the options chose one.
    pub(crate) bot_level: Option<u8>,
    /// For the bots' own random streams.
    pub(crate) seed: u64,
    effects: Effects,
    danger: Danger,
}

impl SnakeGame {
    pub(crate) fn new(play: Play, bot_level: Option<u8>, seed: u64) -> Self {
        Self { play, bot_level, seed, effects: Effects::default(), danger: Danger::default() }
    }
}

impl Game for SnakeGame {
    fn input(&mut self, input: Input, events: &mut Events) {
        if input.pressed {
            let way = Direction::ALL[usize::from(input.button)];
            // The sound of a turn answers a person's key, so the opponent's are silent.
            let is_heard = input.seat == 0 || self.bot_level.is_none();
            if self.play.steer(input.seat.into(), way) && is_heard {
                events.emit(Cue::Turn);
            }
        }
    }

    fn advance(&mut self, ms: Millis, events: &mut Events) {
        let steps = self.play.steps;
        self.play.advance(ms, &mut |happening| {
            self.effects.note(happening, events.now());
            announce(happening, events);
        });
        if self.play.steps > steps
            && self.play.phase == Phase::Moving
            && self.danger.watch(&self.play)
        {
            events.emit(Cue::Warning);
        }
    }

    fn quiet_for(&self) -> Millis {
        self.play.timer.remaining()
    }

    fn score(&self) -> u64 {
        self.play.score().into()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.play.outcome()
    }

    fn digest(&self, digest: &mut Digest) {
        let play = &self.play;
        digest.add(play.steps);
        digest.add(play.stage as u64);
        play.tally.wins.into_iter().for_each(|wins| digest.add(wins));
        if let Some(food) = play.field.food {
            digest.add_cell(food);
        }
        for snake in &play.field.snakes {
            snake.body.iter().for_each(|&cell| digest.add_cell(cell));
            [snake.heading].iter().chain(&snake.turns).for_each(|&way| digest.add(way as u8));
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        Picture::new(&self.play, &self.effects, scene).field(canvas, area);
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        Picture::new(&self.play, &self.effects, scene).screen(canvas);
    }

    fn counts(&self) -> Vec<Count> {
        let play = &self.play;
        let level = (play.rules.goal == Goal::ClearLevels)
            .then(|| Count::peak("level", play.stage as u64 + 1));
        let length = Count::peak("length", play.field.snakes[0].len() as u64);
        [Count::total("food", play.score()), length].into_iter().chain(level).collect()
    }

    fn state(&self) -> State {
        let (play, snakes) = (&self.play, &self.play.field.snakes);
        let mut fields = vec![
            (BODIES[0], json!(snakes[0].body)),
            ("heading", json!(snakes[0].heading)),
            ("food", json!(play.field.food)),
            ("steps", json!(play.steps)),
        ];
        match play.rules.goal {
            Goal::FillField => {}
            Goal::ClearLevels => fields.push(("level", json!(play.stage + 1))),
            Goal::WinRounds => fields.extend([
                (BODIES[1], json!(snakes[1].body)),
                ("round", json!(play.stage + 1)),
                ("wins", json!(play.tally.wins)),
            ]),
        }
        fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }

    fn rounds(&self) -> Option<[u8; 2]> {
        (self.play.field.snakes.len() > 1).then_some(self.play.tally.wins)
    }

    fn danger(&self) -> u8 {
        self.danger.level(&self.play)
    }

    fn coach(&self) -> Option<&'static dyn Coach> {
        (self.play.field.snakes.len() == 1).then_some(&SnakeCoach)
    }

    fn bot(&self, seat: u8, role: Role) -> Option<Box<dyn Bot>> {
        bot::choose(self, seat.into(), role)
    }
}

fn announce(happening: Happening, events: &mut Events) {
    match happening {
        Happening::Ate { seat, total, .. } => {
            events.emit(Cue::Eat);
            if seat == 0 && total.is_multiple_of(MILESTONE) {
                events.emit(Cue::Milestone);
            }
        }
        Happening::Warped { .. } => events.emit(Cue::Portal),
        Happening::LevelCleared => events.emit(Cue::LevelUp),
        Happening::RoundOver => events.emit(Cue::RoundOver),
        Happening::Moved { .. } | Happening::Crashed | Happening::LaidOut => {}
    }
}
