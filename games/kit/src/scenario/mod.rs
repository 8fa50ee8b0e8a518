//! Scenarios: a position and a script of buttons, run through the same code as live play.
//!
//! `gridcade sim` reads these, and they make a rule's test read like the rule.

mod error;
mod script;

use serde_json::Value as Json;

pub use error::ScenarioError;
pub use script::try_perform;
pub(crate) use script::{check_script, script_of};

use crate::basics::{Cause, Purpose, SetupError, State, find_by_id};
use crate::cartridge::{Cartridge, Setup};
use crate::run::Run;

const FIELDS: [&str; 9] =
    ["game", "mode", "seed", "options", "position", "script", "rules", "version", "title"];
/// What an error calls the scenario itself, where it would name a field.
const WHOLE: &str = "a scenario";
/// The format of the levels that are written, and the newest that is read.
pub(crate) const LEVEL_VERSION: u64 = 1;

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

/// A field's value as `read` takes it, if the field is there.
fn typed<'a, T>(
    value: Option<&'a Json>,
    field: &'static str,
    expected: &'static str,
    read: impl Fn(&'a Json) -> Option<T>,
) -> Result<Option<T>, ScenarioError> {
    value.map(|value| read(value).ok_or(ScenarioError::WrongType { field, expected })).transpose()
}
