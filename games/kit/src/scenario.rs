//! Scenarios: a position and a script of buttons, run through the same code as live play.
//!
//! `gridcade sim` reads these, and they make a rule's test read like the rule.

use serde_json::Value as Json;

use crate::basics::{Cause, Input, Millis, Purpose, SetupError, State, find_by_id};
use crate::cartridge::{Cartridge, Setup};
use crate::run::Run;
use crate::timeline::TimedInput;

const FIELDS: [&str; 9] =
    ["game", "mode", "seed", "options", "position", "script", "rules", "version", "title"];
/// What an error calls the scenario itself, where it would name a field.
const WHOLE: &str = "a scenario";
/// The format of the levels that are written, and the newest that is read.
pub(crate) const LEVEL_VERSION: u64 = 1;

/// Why a scenario or a script is refused. As text, it names the part at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScenarioError {
    /// It names no game.
    #[error("game is missing")]
    NoGame,
    /// This field is not the kind of value that it must be.
    #[error("{field} must be {expected}")]
    WrongType {
        /// The field.
        field: &'static str,
        /// What it must be.
        expected: &'static str,
    },
    /// A field, game, mode, option or position is refused.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// This word of the script names no button.
    #[error("script word {0:?}: {1}")]
    BadWord(String, SetupError),
    /// The script waits longer than [`Run::MAX_TIME`].
    #[error("the waits of a script may add up to at most 24 hours")]
    TooLong,
    /// The script has more than [`Run::MAX_INPUTS`] presses and releases.
    #[error("the script is past the limit of 4,000,000 inputs")]
    TooManyInputs,
    /// It is a level in this version of the format, which is too new.
    #[error("version {0} is from a newer Gridcade than this one")]
    Newer(u64),
}

impl From<ScenarioError> for Cause {
    fn from(error: ScenarioError) -> Self {
        match &error {
            ScenarioError::NoGame | ScenarioError::WrongType { field: WHOLE, .. } => {
                Self::new("cause.missing", &[&"game"], &error)
            }
            ScenarioError::WrongType { field, .. } => {
                Self::new("cause.malformed", &[field], &error)
            }
            ScenarioError::Setup(inner) | ScenarioError::BadWord(_, inner) => {
                Self::from(inner.clone()).with_detail(&error)
            }
            ScenarioError::TooLong | ScenarioError::TooManyInputs => {
                Self::new("cause.too-long", &[], &error)
            }
            ScenarioError::Newer(_) => Self::new("cause.newer", &[], &error),
        }
    }
}

enum Step {
    Wait(Millis),
    Input(Input),
}

/// A scenario that has been read, and not yet run.
pub(crate) struct Scenario<'a> {
    pub(crate) title: &'a str,
    /// It has no position yet, since that of an unfinished level may be refused.
    pub(crate) setup: Setup,
    pub(crate) position: State,
    pub(crate) seed: u64,
    pub(crate) script: &'a str,
}

impl<'a> Scenario<'a> {
    pub(crate) fn read(
        games: &[&'static Cartridge],
        scenario: &'a Json,
    ) -> Result<Self, ScenarioError> {
        let fields = typed(Some(scenario), WHOLE, "a JSON object", Json::as_object)?;
        // A newer level may have fields that are unknown here, and should be refused for what it is.
        let mut entries = fields.into_iter().flatten();
        check_version(
            entries.find(|(name, _)| name.eq_ignore_ascii_case("version")).map(|part| part.1),
        )?;
        let mut found = [None; FIELDS.len()];
        for (name, value) in fields.into_iter().flatten() {
            found[find_by_id("field", &FIELDS, |field| field, name)?] =
                Some(value).filter(|value| !value.is_null());
        }
        let [game, mode, seed, options, position, script, rules, _, title] = found;
        let text = |value, field| typed(value, field, "a string", Json::as_str);
        let object = |value, field| typed(value, field, "an object", Json::as_object);

        let cartridge = Cartridge::find(games, text(game, "game")?.ok_or(ScenarioError::NoGame)?)?;
        let mut setup =
            Setup::for_mode(cartridge, text(mode, "mode")?.unwrap_or(cartridge.modes[0].id))?;
        for (name, value) in object(options, "options")?.into_iter().flatten() {
            set_option(
                &mut setup,
                name,
                &value.as_str().map_or_else(|| value.to_string(), str::to_owned),
            )?;
        }
        let as_version = |json: &Json| u32::try_from(json.as_u64()?).ok();
        if let Some(version) = typed(rules, "rules", "a version, such as 1", as_version)? {
            setup.set_rules_version(version)?;
        }
        let seed =
            typed(seed, "seed", "a whole number from 0 to 18446744073709551615", Json::as_u64)?;
        let position = object(position, "position")?.cloned().unwrap_or_default();
        Ok(Self {
            title: text(title, "title")?.unwrap_or(""),
            setup,
            position,
            seed: seed.unwrap_or(0),
            script: text(script, "script")?.unwrap_or(""),
        })
    }
}

fn check_version(version: Option<&Json>) -> Result<(), ScenarioError> {
    let as_version = |json: &Json| json.as_u64().filter(|&version| version > 0);
    let version = version.filter(|version| !version.is_null());
    match typed(version, "version", "a whole number, such as 1", as_version)? {
        Some(version) if version > LEVEL_VERSION => Err(ScenarioError::Newer(version)),
        _ => Ok(()),
    }
}

/// Runs a scenario, or a level, on one of `games`.
pub fn run(games: &[&'static Cartridge], scenario: &Json) -> Result<Run, ScenarioError> {
    let Scenario { mut setup, position, seed, script, .. } = Scenario::read(games, scenario)?;
    setup.set_position(position)?;
    let mut run = Run::new(setup, seed);
    try_perform(&mut run, script)?;
    Ok(run)
}

/// Handling belongs to the player, so a mode that has no use for some of it only checks the value.
fn set_option(setup: &mut Setup, name: &str, value: &str) -> Result<(), SetupError> {
    let mut options = setup.cartridge().modes.iter().flat_map(|mode| mode.options);
    setup.set(name, value).or_else(|refusal| {
        let handling = options
            .find(|spec| spec.purpose == Purpose::Handling && spec.id.eq_ignore_ascii_case(name));
        handling.ok_or(refusal)?.parse(value).map(drop)
    })
}

/// Hands each part of a `position` to `read`, by its spelling in `names`. Any letter case matches,
/// and a part that is null is left out. What `read` finds wrong is said [of that part](Cause::in_part).
pub fn read_parts(
    position: &State,
    names: &[&str],
    mut read: impl FnMut(&str, &Json) -> Result<(), Cause>,
) -> Result<(), Cause> {
    for (name, value) in position {
        let index = find_by_id("position part", names, |name| name, name);
        let name = names[index?];
        if !value.is_null() {
            read(name, value).map_err(|fault| fault.in_part(name))?;
        }
    }
    Ok(())
}

/// Goes on with `run` by a script: `+left` presses, `-left` releases, `left` does both, and a
/// number waits that many ms. `2:left` is the second seat's button, and so on up to `4:`. Nothing
/// happens unless the whole script is good.
pub fn try_perform(run: &mut Run, script: &str) -> Result<(), ScenarioError> {
    for step in parse(run.setup(), script, Run::MAX_INPUTS - run.log().len())? {
        match step {
            Step::Wait(ms) => run.advance(ms),
            Step::Input(input) => run.input(input),
        }
    }
    Ok(())
}

/// The script of the buttons and the waits in `run`. Timed changes have no words, and are left out.
pub(crate) fn script_of(run: &Run) -> String {
    let (mut words, mut now) = (Vec::new(), 0);
    let mut records = run.log().iter().peekable();
    while let Some(&TimedInput { time, input }) = records.next() {
        if time > now {
            words.push((time - now).to_string());
            now = time;
        }
        let release = TimedInput { time, input: Input::release(input.button).by(input.seat) };
        let sign = match input.pressed {
            true if records.next_if_eq(&&release).is_some() => "",
            true => "+",
            false => "-",
        };
        let seat = if input.seat > 0 { format!("{}:", input.seat + 1) } else { String::new() };
        let button = run.setup().cartridge().buttons[usize::from(input.button)].id;
        words.push(format!("{sign}{seat}{button}"));
    }
    if run.length() > now {
        words.push((run.length() - now).to_string());
    }
    words.join(" ")
}

pub(crate) fn check_script(setup: &Setup, script: &str) -> Result<(), ScenarioError> {
    parse(setup, script, Run::MAX_INPUTS).map(drop)
}

fn parse(setup: &Setup, script: &str, mut room: usize) -> Result<Vec<Step>, ScenarioError> {
    let seats = setup.seats();
    let mut steps = Vec::new();
    let mut waited: Millis = 0;
    for word in script.split_whitespace() {
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            let ms = word.parse().unwrap_or(Millis::MAX);
            waited = waited.saturating_add(ms);
            if waited > Run::MAX_TIME {
                return Err(ScenarioError::TooLong);
            }
            match steps.last_mut() {
                Some(Step::Wait(earlier)) => *earlier += ms,
                _ => steps.push(Step::Wait(ms)),
            }
            continue;
        }
        let name = word.strip_prefix(['+', '-']).unwrap_or(word);
        let (seat, name) = match name.as_bytes() {
            [digit @ b'2'..=b'4', b':', ..] if digit - b'0' <= seats => (digit - b'1', &name[2..]),
            _ => (0, name),
        };
        let button = setup
            .cartridge()
            .button(name)
            .map_err(|error| ScenarioError::BadWord(word.into(), error))?;
        for (input, left_out_by) in [(Input::press(button), '-'), (Input::release(button), '+')] {
            if !word.starts_with(left_out_by) {
                room = room.checked_sub(1).ok_or(ScenarioError::TooManyInputs)?;
                steps.push(Step::Input(input.by(seat)));
            }
        }
    }
    Ok(steps)
}

/// A field's value as `read` takes it, if the field is there.
fn typed<'a, T>(
    value: Option<&'a Json>,
    field: &'static str,
    expected: &'static str,
    read: impl Fn(&'a Json) -> Option<T>,
) -> Result<Option<T>, ScenarioError> {
    value.map(|value| read(value).ok_or(ScenarioError::WrongType { field, expected })).transpose()
}
