//! Catch: a whole Gridcade game in one file. Move a basket under falling stars; three misses end it.
//!
//! `docs/adding-a-game.md` walks through it. Run it to put it through the shared suite.

use gridcade_kit::paint::{Canvas, Color, Hue, Rect, Tiles};
use gridcade_kit::{
    Button, ButtonSpec, Cartridge, Cell, Count, Cue, Digest, Direction, Events, Game, Input,
    Millis, Mode, OptionSpec, Outcome, Phrases, Purpose, Random, Ranking, Scene, Setup, Timer,
};

const WIDTH: i16 = 9;
const HEIGHT: i16 = 12;
const LIVES: u32 = 3;
const LEFT: Button = 0;

const PACE: OptionSpec = OptionSpec::word("pace", Purpose::Table, &["calm", "brisk"], "calm");
const MODES: &[Mode] = &[Mode::new("shower", Ranking::Score).with_options(&[PACE])];
const BUTTONS: &[ButtonSpec] = &[
    ButtonSpec::new("left", &["Left", "Pad Left"]),
    ButtonSpec::new("right", &["Right", "Pad Right"]),
];
const PHRASES: Phrases = Phrases::new(
    "game.name = Catch
     game.about = Catch the falling stars.
     mode.shower = Shower
     mode.shower.about = Each star falls faster than the last. Three misses end the game.
     option.pace = Pace
     option.pace.about = How fast the first star falls.
     option.pace.calm = Calm
     option.pace.brisk = Brisk
     button.left = Left
     button.right = Right
     count.missed = Missed",
);

/// All that a launcher needs.
pub(crate) static CARTRIDGE: Cartridge =
    Cartridge::new("catch", MODES, BUTTONS, PHRASES, |setup, seed| {
        Box::new(Catch::new(setup, seed))
    });

#[derive(Clone)]
struct Catch {
    basket: Cell,
    star: Cell,
    caught: u32,
    missed: u32,
    first_period: Millis,
    fall: Timer,
    columns: Random,
}

impl Catch {
    fn new(setup: &Setup, seed: u64) -> Self {
        let first_period = if setup.word("pace") == Some("brisk") { 120 } else { 200 };
        let mut columns = Random::new(seed, "stars");
        let (basket, star) = (Cell::new(WIDTH / 2, 0), new_star(&mut columns));
        Self {
            basket,
            star,
            caught: 0,
            missed: 0,
            first_period,
            fall: Timer::every(first_period),
            columns,
        }
    }

    fn land(&mut self, events: &mut Events) {
        if self.star == self.basket {
            self.caught += 1;
            self.fall.set_period(self.first_period.saturating_sub(4 * self.caught).max(40));
            events.emit(Cue::Eat);
        } else {
            self.missed += 1;
            events.emit(Cue::RoundOver);
        }
        self.star = new_star(&mut self.columns);
    }
}

fn new_star(columns: &mut Random) -> Cell {
    Cell::new(columns.below(WIDTH as usize) as i16, HEIGHT - 1)
}

impl Game for Catch {
    fn input(&mut self, input: Input, events: &mut Events) {
        let next =
            self.basket.step(if input.button == LEFT { Direction::Left } else { Direction::Right });
        if input.pressed && (0..WIDTH).contains(&next.x) {
            self.basket = next;
            events.emit(Cue::Shift);
        }
    }

    fn advance(&mut self, ms: Millis, events: &mut Events) {
        if self.fall.advance(ms) > 0 {
            self.star = self.star.step(Direction::Down);
            if self.star.y == 0 {
                self.land(events);
            }
        }
    }

    fn quiet_for(&self) -> Millis {
        self.fall.remaining()
    }

    fn score(&self) -> u64 {
        self.caught.into()
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.missed == LIVES).then_some(Outcome::Lost)
    }

    fn counts(&self) -> Vec<Count> {
        vec![Count::total("missed", self.missed)]
    }

    fn digest(&self, digest: &mut Digest) {
        digest.add_cell(self.basket);
        digest.add_cell(self.star);
    }

    fn draw_field(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let tiles = Tiles::fit(area.inset(3), WIDTH, HEIGHT);
        canvas.framed(tiles.area.inset(-3), Color::EDGE, Color::FIELD);
        canvas.block(tiles.rect(self.star), Hue::Yellow, scene.look);
        canvas.block(tiles.rect(self.basket), Hue::Cyan, scene.look);
    }
}

/// Puts the game through the shared suite.
pub(crate) fn main() -> Result<(), String> {
    gridcade_kit::suite::check(&CARTRIDGE).map(|()| println!("Catch passes the shared suite"))
}
