//! The one trait that a game must implement, and the two helpers that it may hand out.

use std::any::Any;
use std::pin::Pin;

use dyn_clone::DynClone;

use crate::basics::{Change, Count, Digest, Events, Input, Learnt, Millis, Outcome, Side, State};
use crate::hud;
use crate::paint::{Canvas, Color, Rect};
use crate::plan::Plan;
use crate::scene::{Hint, Scene};
use crate::task::Steps;

/// A game in progress: a plain value that is cloned for seeking and rewinding.
///
/// The same inputs at the same times must always give the same game, so rules use no floats,
/// clocks or hash-map order. Once there is an outcome, no more input or time arrives.
pub trait Game: Any + DynClone + Send {
    /// Takes a press or release, between ticks. Its seat and button exist.
    fn input(&mut self, input: Input, events: &mut Events);

    /// Lets `ms` pass: at least 1, and never more than [`quiet_for`](Self::quiet_for).
    fn advance(&mut self, ms: Millis, events: &mut Events);

    /// Takes a timed event that is not a button, between ticks. Its seat, option and tool exist, and
    /// its value is allowed. Returns `false`, and does nothing, if the game has no use for it now.
    fn change(&mut self, _change: &Change, _events: &mut Events) -> bool {
        false
    }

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
        self.draw_backdrop(canvas, scene);
        hud::columns(canvas, scene, &hud::standard_stats(scene, self.score(), &self.counts()));
        self.draw_field(canvas, hud::Layout::of(canvas).stage, scene);
    }

    /// Paints only `area`, where all the motion of the last picture was [confined](Canvas::confined). The
    /// canvas is clipped to it, so all else may be left out. The scene has no keys.
    fn draw_part(&self, canvas: &mut Canvas, _area: Rect, scene: &Scene) {
        self.draw(canvas, scene);
    }

    /// Paints the scenery alone, over the whole canvas. The pause menu and the results stand on it.
    fn draw_backdrop(&self, canvas: &mut Canvas, scene: &Scene) {
        if scene.look.plain_backdrop {
            canvas.fill(canvas.area(), Color::BACKDROP);
        } else {
            canvas.backdrop();
        }
    }

    /// Paints the whole screen with `rival`, a recorded run of the same setup and seed, as a ghost on
    /// the same field. If it returns `false` it has painted nothing, and the rival gets a panel.
    fn draw_race(&self, _rival: &dyn Game, _canvas: &mut Canvas, _scene: &Scene) -> bool {
        false
    }

    /// Paints what a mode adds to the pause menu, in an `area` of 320x48 above it. The field must stay hidden.
    fn draw_pause(&self, _canvas: &mut Canvas, _area: Rect, _scene: &Scene) {}

    /// The game's own counts, for the results and the lifetime totals.
    fn counts(&self) -> Vec<Count> {
        Vec::new()
    }

    /// The times at which checkpoints were reached. The best run's come back in [`Scene::best`].
    fn splits(&self) -> Vec<Millis> {
        Vec::new()
    }

    /// In a match, how each seat has done.
    fn sides(&self) -> Vec<Side> {
        Vec::new()
    }

    /// What this game has changed of what its player knows. The history keeps it, and the player's
    /// later games of the mode get it back in [`Config::learnt`](crate::Config::learnt).
    fn learnt(&self) -> Learnt {
        Learnt::new()
    }

    /// The fields that `gridcade sim` prints after `outcome`, `time` and `score`.
    fn state(&self) -> State {
        State::new()
    }

    /// What a race, and the pace against the player's best, compare: whoever has more at the same time is ahead.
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

    /// The source of hints, if this mode has one.
    fn coach(&self) -> Option<&'static dyn Coach> {
        None
    }

    /// The source of the answers to `tool`, which is a [question](crate::ToolKind::Question).
    fn coach_for(&self, _tool: &str) -> Option<&'static dyn Coach> {
        None
    }

    /// Whether this mode is [reviewed](crate::Cartridge::with_review).
    fn has_review(&self) -> bool {
        self.coach().is_some()
    }
}

dyn_clone::clone_trait_object!(Game);

impl dyn Game {
    /// A copy, for thinking about in the background.
    pub fn cloned(&self) -> Box<dyn Game> {
        dyn_clone::clone_box(self)
    }

    /// The game as its own type, for its bots and its coach.
    pub fn downcast<G: Game>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref()
    }
}

/// What a bot is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// To play as well as it can.
    Best,
    /// To be pleasant to watch in the menu, at little cost.
    Demo,
    /// To be an opponent, at the [level](crate::Config::bot_level_of) of its seat. There is none for a person's seat.
    Opponent,
    /// To play as well as it can, at the very pace of a program that it is measured against.
    Even,
}

/// A player that is a program. Its work is bounded by counts and never by the clock.
pub trait Bot: Send {
    /// The time from its next look at the game to the start of the plan that it makes.
    fn reaction(&self) -> Millis;

    /// Looks at the game and decides. It looks again when the plan is over.
    fn plan(&mut self, game: &dyn Game) -> Plan;

    /// [`plan`](Self::plan) in short steps. A bot that may think for long must implement it.
    fn plan_in_steps(
        &mut self,
        game: Box<dyn Game>,
    ) -> Pin<Box<dyn Future<Output = Plan> + Send + '_>> {
        Box::pin(async move { self.plan(&*game) })
    }
}

/// The source of a game's hints. They are worked out in the background.
pub trait Coach: Sync {
    /// A number that changes whenever the last hint no longer applies.
    fn hint_key(&self, game: &dyn Game) -> u64;

    /// What to do now.
    fn hint(&self, game: &dyn Game) -> Option<Hint>;

    /// [`hint`](Self::hint) in short steps. A coach that may think for long must implement it.
    fn hint_in_steps(&'static self, game: Box<dyn Game>) -> Steps<Option<Hint>> {
        Box::pin(async move { self.hint(&*game) })
    }
}
