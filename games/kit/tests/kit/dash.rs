//! Dash: a small game that uses all that the kit offers, through the documented API alone.
//! Up to four runners tap their way to a finishing line.

use gridcade_kit::bot::{Bot, Plan, Role};
use gridcade_kit::paint::{Canvas, Color, Hue, Rect};
use gridcade_kit::*;

const STRIDE: OptionSpec = OptionSpec::number("stride", Purpose::Handling, 1, 5, 1);
const RUNNERS: OptionSpec = OptionSpec::number("runners", Purpose::Shown, 2, 4, 4);
const PEOPLE: OptionSpec = OptionSpec::number("people", Purpose::Shown, 1, 4, 1);
const LEVEL: OptionSpec = OptionSpec::number("level", Purpose::Shown, 1, 3, 1);
const TOOLS: &[Tool] = &[Tool::new("back", Key::B), Tool::new("jump", Key::J).typing("123")];
pub(crate) const MODES: &[Mode] = &[
    Mode::new("solo", Ranking::Time).with_options(&[STRIDE]),
    Mode::new("heat", Ranking::Unranked)
        .with_options(&[RUNNERS, PEOPLE, LEVEL, STRIDE])
        .for_party(&RUNNERS, &PEOPLE, &LEVEL),
    Mode::new("drill", Ranking::Unranked).with_options(&[STRIDE]).with_tools(TOOLS).with_undo(),
];
pub(crate) const BUTTONS: &[ButtonSpec] = &[ButtonSpec::new("run", &["Space", "Pad A"])
    .shared(&["A"], &["S"])
    .shared_by_four(&["D"], &["F"])];
pub(crate) const PHRASES: Phrases = Phrases::new(
    "game.name = Dash
    game.about = Tap to the line.
    mode.solo = Solo
    mode.solo.about = Against the clock.
    mode.heat = Heat
    mode.heat.about = Against each other.
    mode.drill = Drill
    mode.drill.about = At your leisure.
    option.stride = Stride
    option.stride.about = How far a tap goes.
    option.runners = Runners
    option.runners.about = How many run.
    option.people = People
    option.people.about = How many are people.
    option.level = Bots
    option.level.about = How fast bots tap.
    tool.back = To the start
    tool.jump = Jump
    tool.jump.about = Goes ahead by each digit.
    button.run = Run
    count.metres = Metres",
);

pub(crate) static CARTRIDGE: Cartridge = cartridge("dash");

pub(crate) const fn cartridge(id: &'static str) -> Cartridge {
    Cartridge::new(id, MODES, BUTTONS, PHRASES, start)
        .with_positions(|setup, _, position| {
            let mut dash = Dash::new(setup);
            scenario::read_parts(position, &["goal"], |_, goal| {
                dash.goal = goal.as_u64().filter(|&goal| goal > 0).ok_or("must be a distance")?;
                Ok(())
            })?;
            Ok(Box::new(dash))
        })
        .with_medals(|_| Some(Medals::new(9000, 5000, 2000)))
}

pub(crate) fn start(setup: &Setup, _seed: u64) -> Box<dyn Game> {
    Box::new(Dash::new(setup))
}

#[derive(Clone)]
struct Runner {
    metres: u64,
    stride: u64,
    bot_level: Option<u8>,
    has_left: bool,
}

#[derive(Clone)]
struct Dash {
    runners: Vec<Runner>,
    goal: u64,
}

impl Dash {
    fn new(setup: &Setup) -> Self {
        let runner = |seat| Runner {
            metres: 0,
            stride: setup.number_for(seat, "stride").unwrap_or(1).into(),
            bot_level: setup.bot_level_of(seat),
            has_left: false,
        };
        Self { runners: (0..setup.seats()).map(runner).collect(), goal: 20 }
    }
}

impl Game for Dash {
    fn input(&mut self, input: Input, events: &mut Events) {
        let runner = &mut self.runners[usize::from(input.seat)];
        if input.pressed && !runner.has_left {
            runner.metres += runner.stride;
            events.end_step();
        }
    }

    fn change(&mut self, change: &Change, events: &mut Events) -> bool {
        match change {
            Change::Handling { seat, value: Value::Number(stride), .. } => {
                self.runners[usize::from(*seat)].stride = (*stride).into();
            }
            Change::Leave { seat } => self.runners[usize::from(*seat)].has_left = true,
            Change::Tool { text, .. } => {
                let ahead: u32 = text.chars().filter_map(|digit| digit.to_digit(10)).sum();
                self.runners[0].metres =
                    if ahead == 0 { 0 } else { self.runners[0].metres + u64::from(ahead) };
                events.end_step();
            }
            _ => return false,
        }
        true
    }

    fn advance(&mut self, _: Millis, _: &mut Events) {}

    fn quiet_for(&self) -> Millis {
        1000
    }

    fn score(&self) -> u64 {
        self.runners[0].metres
    }

    fn outcome(&self) -> Option<Outcome> {
        let first = self.runners.iter().position(|runner| runner.metres >= self.goal)?;
        Some(if first == 0 { Outcome::Won } else { Outcome::Lost })
    }

    fn digest(&self, digest: &mut Digest) {
        self.runners.iter().for_each(|runner| digest.add(runner.metres));
    }

    fn sides(&self) -> Vec<Side> {
        let side = |runner: &Runner| {
            Side::new(
                (runner.metres >= self.goal).into(),
                vec![Count::peak("metres", runner.metres)],
            )
        };
        self.runners.iter().filter(|_| self.runners.len() > 1).map(side).collect()
    }

    fn state(&self) -> State {
        State::from_iter([(
            "metres".into(),
            self.runners.iter().map(|runner| runner.metres).collect(),
        )])
    }

    fn draw_field(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let track = area.centered(area.w, 56);
        canvas.framed(track, Color::EDGE, Color::FIELD);
        for ((lane, runner), &hue) in (0..).zip(&self.runners).zip(Hue::ALL) {
            let x =
                (runner.metres.min(self.goal) * (track.w - 18).max(0) as u64 / self.goal) as i32;
            canvas.block(track.column(4 + x, 10).row(4 + 12 * lane, 10), hue, scene.look);
        }
    }

    fn bot(&self, seat: u8, role: Role) -> Option<Box<dyn Bot>> {
        let level =
            if role == Role::Opponent { self.runners[usize::from(seat)].bot_level? } else { 1 };
        Some(Box::new(Tapper(900 / Millis::from(level))))
    }
}

struct Tapper(Millis);

impl Bot for Tapper {
    fn reaction(&self) -> Millis {
        self.0
    }

    fn plan(&mut self, _: &dyn Game) -> Plan {
        let mut plan = Plan::default();
        plan.tap(0);
        plan
    }
}
