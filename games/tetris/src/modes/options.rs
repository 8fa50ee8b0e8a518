//! The options of the modes, and what their values mean for the rules and the handling.

use gridcade_kit::{OptionSpec, Purpose, Rung, Setup, Value};

use super::ladder::LADDER;
use crate::rules::garbage::Delivery;
use crate::rules::gravity::LAST_MODERN_LEVEL;
use crate::rules::handling::Handling;
use crate::rules::level::Levelling;
use crate::rules::rotation::Kicks;
use crate::rules::ruleset::{Goal, Rules};

pub(super) const DAS: OptionSpec =
    OptionSpec::number("das", Purpose::Handling, 0, 1000, Handling::DEFAULT.das).in_millis();
pub(super) const ARR: OptionSpec =
    OptionSpec::number("arr", Purpose::Handling, 0, 500, Handling::DEFAULT.arr).in_millis();
pub(super) const SOFT: OptionSpec =
    OptionSpec::number("soft", Purpose::Handling, 0, 100, Handling::DEFAULT.soft).with_zero_last();
pub(super) const KICKS: OptionSpec =
    OptionSpec::word("kicks", Purpose::Handling, &["srs", "srs+"], "srs").expert();
pub(super) const CUT: OptionSpec =
    OptionSpec::number("cut", Purpose::Handling, 0, 200, Handling::DEFAULT.cut)
        .in_millis()
        .expert();
pub(super) const CARRY: OptionSpec =
    OptionSpec::word("carry", Purpose::Handling, &["on", "off"], "on").expert();

pub(super) const LEVEL: OptionSpec = OptionSpec::number("level", Purpose::Shown, 1, 15, 1);
pub(super) const NES_LEVEL: OptionSpec =
    OptionSpec::number("level", Purpose::Shown, 0, 19, 0).also(&[29]);
pub(super) const MARATHON_GOAL: OptionSpec = goal(&["150", "endless"], "150");
pub(super) const SPRINT_GOAL: OptionSpec = goal(&["20", "40", "100", "1000"], "40");
pub(super) const DIG_GOAL: OptionSpec = goal(&["10", "18", "100"], "10");
pub(super) const DIFFICULTY: OptionSpec = OptionSpec::word(
    "difficulty",
    Purpose::Table,
    &["beginner", "intermediate", "advanced"],
    "beginner",
);
pub(super) const OPPONENT: OptionSpec =
    OptionSpec::word("opponent", Purpose::Shown, &OPPONENTS, "2");
const OPPONENTS: [&str; LADDER.len() + 1] = Rung::words(&LADDER, &["human"]);
pub(super) const WELLS: OptionSpec = OptionSpec::number("wells", Purpose::Shown, 2, 4, 2);
/// The menu seldom needs it, since people also join by pressing their keys.
pub(super) const PEOPLE: OptionSpec =
    OptionSpec::number("people", Purpose::Shown, 1, 4, 1).expert();
pub(super) const GARBAGE: OptionSpec =
    OptionSpec::word("garbage", Purpose::Shown, &["instant", "paced"], "instant")
        .suggesting("paced");
pub(super) const GRAVITY: OptionSpec = OptionSpec::word(
    "gravity",
    Purpose::Shown,
    &[
        "off", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15",
        "16", "17", "18", "19", "20",
    ],
    "off",
);

/// How strongly the ghost is drawn.
pub(crate) const GHOST: OptionSpec =
    OptionSpec::word("ghost", Purpose::Look, &["off", "faint", "normal", "strong"], "normal");
pub(crate) const GRID: OptionSpec =
    OptionSpec::word("grid", Purpose::Look, &["off", "dots", "lines"], "lines");

/// What blocks look like, but in Console and 8-bit, which have their own.
pub(crate) const BLOCKS: OptionSpec =
    OptionSpec::word("blocks", Purpose::Look, &["bevel", "flat", "candy", "tile"], "bevel");

const fn goal(words: &'static [&'static str], default: &'static str) -> OptionSpec {
    OptionSpec::word("goal", Purpose::Table, words, default)
}

/// Changes a mode's `rules` by one of its options.
pub(super) fn apply_to_rules(rules: &mut Rules, option: &str, value: &Value) {
    let word = value.to_string();
    match (option, word.as_str(), word.parse::<u16>().ok()) {
        ("level" | "gravity", _, Some(level)) => rules.start.level = level.into(),
        ("gravity", "off", _) => rules.has_gravity = false,
        ("goal", "endless", _) => {
            rules.goal = Goal::Survive;
            rules.levelling = Levelling::Lines { last: LAST_MODERN_LEVEL };
        }
        ("goal", _, Some(length)) => {
            rules.goal = match rules.goal {
                Goal::Race(_) => Goal::Race(length.into()),
                Goal::Dig(_) => Goal::Dig(length as u8),
                _ => Goal::Lines(length.into()),
            };
        }
        ("first_to", _, Some(rounds)) => rules.goal = Goal::Rounds(rounds as u8),
        ("difficulty", "intermediate", _) => rules.start.fall = 1000,
        ("difficulty", "advanced", _) => rules.start.fall = 500,
        ("garbage", "paced", _) => {
            rules.delivery = Delivery::PACED;
            rules.levelling = Levelling::Clock;
        }
        _ => {}
    }
}

/// Changes `handling` by one option.
pub(crate) fn apply_to_handling(handling: &mut Handling, option: &str, value: &Value) {
    match (option, value) {
        ("das", &Value::Number(ms)) => handling.das = ms,
        ("arr", &Value::Number(ms)) => handling.arr = ms,
        ("soft", &Value::Number(factor)) => handling.soft = factor,
        ("cut", &Value::Number(ms)) => handling.cut = ms,
        ("kicks", Value::Word(word)) => {
            handling.kicks = if word == "srs+" { Kicks::SrsPlus } else { Kicks::Srs };
        }
        ("carry", Value::Word(word)) => handling.carries_soft_drop = word == "on",
        _ => {}
    }
}

/// The handling that `seat` starts with.
pub(crate) fn handling_of(setup: &Setup, seat: u8) -> Handling {
    let mut handling = Handling::DEFAULT;
    for option in setup.mode().options {
        if let Some(value) = setup.value_for(seat, option.id) {
            apply_to_handling(&mut handling, option.id, value);
        }
    }
    handling
}
