//! Scripts: buttons and waits, written as words.

use super::error::ScenarioError;
use crate::basics::{Input, Millis};
use crate::cartridge::Setup;
use crate::run::Run;
use crate::timeline::TimedInput;

enum Step {
    Wait(Millis),
    Input(Input),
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
