//! The one trait that a game implements.

use std::any::Any;

use dyn_clone::DynClone;
use serde::{Deserialize, Serialize};

use crate::bot::{Bot, Role};
use crate::coach::Coach;
use crate::paint::{Canvas, Rect};
use crate::{Count, Digest, Events, Millis, Scene};

/// A JSON object that describes a position or a final state.
pub type State = serde_json::Map<String, serde_json::Value>;

/// A button, as its index in [`Cartridge::buttons`](crate::Cartridge::buttons).
pub type Button = u8;

/// A press or a release. People, bots and replays all speak to a game in these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Input {
    /// Whose button it is: 0, or 1 for the second player.
    pub seat: u8,
    /// Which button.
    pub button: Button,
    /// Whether it went down.
    pub pressed: bool,
}

impl Input {
    /// The first seat presses `button`.
    pub const fn press(button: Button) -> Self {
        Self { seat: 0, button, pressed: true }
    }

    /// The first seat releases `button`.
    pub const fn release(button: Button) -> Self {
        Self { seat: 0, button, pressed: false }
    }

    /// The same, from `seat`.
    pub const fn by(self, seat: u8) -> Self {
        Self { seat, ..self }
    }
}

/// How a game ended, for the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The goal was reached, or the time is up.
    Won,
    /// The game was lost.
    Lost,
}

/// A game in progress: a plain value that is cloned for seeking and rewinding.
///
/// The same inputs at the same times must always give the same game, so rules use no floats,
/// clocks or hash-map order. Once there is an outcome, no more input or time arrives.
pub trait Game: Any + DynClone + Send {
    /// Takes a press or release, between ticks. Its seat and button exist.
    fn input(&mut self, input: Input, events: &mut Events);

    /// Lets `ms` pass: at least 1, and never more than [`quiet_for`](Self::quiet_for).
    fn advance(&mut self, ms: Millis, events: &mut Events);

    /// The time until the rules next do something by themselves. It lets ticks run in batches
    /// and the launcher sleep. Too little is only slower.
    fn quiet_for(&self) -> Millis {
        1
    }

    /// The score.
    fn score(&self) -> u64;

    /// How it ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// Mixes in what identifies the position. Replays store the result to detect drift, so what
    /// is mixed in must never change.
    fn digest(&self, digest: &mut Digest);

    /// Paints the field alone, as large as fits in `area` and centred there. Menu cards, races
    /// and reviews show this.
    fn draw_field(&self, canvas: &mut Canvas, area: Rect, scene: &Scene);

    /// Paints the whole screen. See [`hud`](crate::hud) for the layout.
    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        crate::hud::draw(
            canvas,
            scene,
            &crate::hud::standard_stats(scene, self.score(), &self.counts()),
        );
        self.draw_field(canvas, crate::hud::STAGE, scene);
    }

    /// The game's own counts, for the results and the lifetime totals.
    fn counts(&self) -> Vec<Count> {
        Vec::new()
    }

    /// The times at which checkpoints were reached. The best run's come back in [`Scene::best`].
    fn splits(&self) -> Vec<Millis> {
        Vec::new()
    }

    /// In a match, the rounds that each seat has won.
    fn rounds(&self) -> Option<[u8; 2]> {
        None
    }

    /// The fields that `gridcade sim` prints after `outcome`, `time` and `score`.
    fn state(&self) -> State {
        State::new()
    }

    /// What a race compares: whoever has more at the same time is ahead.
    fn progress(&self) -> u64 {
        self.score()
    }

    /// How near to losing the player is, from 0 to 100. The music's tempo follows it.
    fn danger(&self) -> u8 {
        0
    }

    /// A bot for `seat`, or `None` if this mode and its options have none in that role.
    fn bot(&self, _seat: u8, _role: Role) -> Option<Box<dyn Bot>> {
        None
    }

    /// The source of hints and reviews, if this mode has one.
    fn coach(&self) -> Option<&'static dyn Coach> {
        None
    }
}

dyn_clone::clone_trait_object!(Game);

impl dyn Game {
    /// A copy, for thinking about on another thread.
    pub fn cloned(&self) -> Box<dyn Game> {
        dyn_clone::clone_box(self)
    }

    /// The game as its own type, for its bots and its coach.
    pub fn downcast<G: Game>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref()
    }
}
