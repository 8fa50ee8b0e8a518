//! Scenarios: a position and a script of buttons, run through the same code as live play.
//!
//! `gridcade sim` reads these, and they make a rule's test read like the rule.

use serde_json::Value as Json;

use crate::cartridge::find_by_id;
use crate::{Cartridge, Input, Millis, Purpose, Run, Setup, State};

const FIELDS: [&str; 6] = ["game", "mode", "seed", "options", "position", "script"];

enum Step {
    Wait(Millis),
    Input(Input),
}

/// Runs a scenario on one of `games`. An error names the part at fault.
pub fn run(games: &[&'static Cartridge], scenario: &Json) -> Result<Run, String> {
    let fields = scenario.as_object().ok_or("a scenario must be a JSON object")?;
    let mut found = [None; FIELDS.len()];
    for (name, value) in fields {
        found[find_by_id("field", &FIELDS, |field| field, name)?] =
            Some(value).filter(|value| !value.is_null());
    }
    let [game, mode, seed, options, position, script] = found;

    let cartridge = Cartridge::find(games, text(game, "game")?.ok_or("game is missing")?)?;
    let mut setup =
        Setup::for_mode(cartridge, text(mode, "mode")?.unwrap_or(cartridge.modes[0].id))?;
    for (name, value) in object(options, "options")?.into_iter().flatten() {
        set_option(
            &mut setup,
            name,
            &value.as_str().map_or_else(|| value.to_string(), str::to_owned),
        )?;
    }
    let seed = (seed.map_or(Some(0), Json::as_u64))
        .ok_or_else(|| format!("seed must be a whole number from 0 to {}", u64::MAX))?;
    let mut run = match (
        object(position, "position")?.filter(|parts| !parts.is_empty()),
        cartridge.arrange,
    ) {
        (None, _) => Run::new(setup, seed),
        (Some(position), Some(arrange)) => Run::of(arrange(&setup, seed, position)?, setup, seed),
        (Some(_), None) => return Err(format!("{} takes no position", cartridge.id)),
    };
    perform(&mut run, text(script, "script")?.unwrap_or(""))?;
    Ok(run)
}

/// Handling belongs to the player, so a mode that has no use for some of it only checks the value.
fn set_option(setup: &mut Setup, name: &str, value: &str) -> Result<(), String> {
    let mut options = setup.cartridge().modes.iter().flat_map(|mode| mode.options);
    setup.set(name, value).or_else(|refusal| {
        let handling = options
            .find(|spec| spec.purpose == Purpose::Handling && spec.id.eq_ignore_ascii_case(name));
        handling.ok_or(refusal)?.parse(value).map(drop)
    })
}

/// Hands each part of a `position` to `read`, by its spelling in `names`. Any letter case matches,
/// and a part that is null is left out. What `read` finds wrong is said after the part's name.
pub fn read_parts(
    position: &State,
    names: &[&str],
    mut read: impl FnMut(&str, &Json) -> Result<(), String>,
) -> Result<(), String> {
    for (name, value) in position {
        let name = names[find_by_id("position part", names, |name| name, name)?];
        if !value.is_null() {
            read(name, value).map_err(|fault| format!("{name} {fault}"))?;
        }
    }
    Ok(())
}

/// Goes on with `run` by a script: `+left` presses, `-left` releases, `left` does both, and a
/// number waits that many ms. `2:left` is the second seat's button. Nothing happens unless the
/// whole script is good.
pub fn perform(run: &mut Run, script: &str) -> Result<(), String> {
    for step in parse(run.setup(), script)? {
        match step {
            Step::Wait(ms) => run.advance(ms),
            Step::Input(input) => run.input(input),
        }
    }
    Ok(())
}

fn parse(setup: &Setup, script: &str) -> Result<Vec<Step>, String> {
    let (mut steps, mut waited) = (Vec::new(), 0 as Millis);
    for word in script.split_whitespace() {
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            let ms = word.parse().unwrap_or(Millis::MAX);
            waited = waited.saturating_add(ms);
            if waited > Run::MAX_TIME {
                return Err("the waits of a script may add up to at most 24 hours".into());
            }
            steps.push(Step::Wait(ms));
            continue;
        }
        let name = word.strip_prefix(['+', '-']).unwrap_or(word);
        let (seat, name) = match name.strip_prefix("2:") {
            Some(name) if setup.mode().seats > 1 => (1, name),
            _ => (0, name),
        };
        let button = (setup.cartridge().button(name))
            .map_err(|error| format!("script word {word:?}: {error}"))?;
        if !word.starts_with('-') {
            steps.push(Step::Input(Input::press(button).by(seat)));
        }
        if !word.starts_with('+') {
            steps.push(Step::Input(Input::release(button).by(seat)));
        }
    }
    Ok(steps)
}

fn text<'a>(value: Option<&'a Json>, name: &str) -> Result<Option<&'a str>, String> {
    value.map(|value| value.as_str().ok_or_else(|| format!("{name} must be a string"))).transpose()
}

fn object<'a>(value: Option<&'a Json>, name: &str) -> Result<Option<&'a State>, String> {
    value
        .map(|value| value.as_object().ok_or_else(|| format!("{name} must be an object")))
        .transpose()
}
