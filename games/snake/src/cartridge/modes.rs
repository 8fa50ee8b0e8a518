//! The modes, and the rules that a mode and its options make.

use gridcade_kit::{Mode, OptionSpec, Ranking, Setup};

use super::blends::NAMED;
use super::options::{
    APPLES, BONUSES, BOTS, FIELD, LEVEL, LIVES, MENU_SIZE, OPPONENT, PEOPLE, SIZE, SNAKES, SPEED,
    parse_size, switch,
};
use crate::bot::LADDER;
use crate::rules::{Blend, BoardKind, Goal, Rules, Switch};

const FIRST_TO: OptionSpec = OptionSpec::FIRST_TO;
const PLAIN_OPTIONS: &[OptionSpec] = &[SIZE, SPEED, APPLES];
const REMIX_OPTIONS: &[OptionSpec] = &[
    SIZE,
    SPEED,
    APPLES,
    switch(Switch::Wrap),
    switch(Switch::Walls),
    switch(Switch::Portals),
    switch(Switch::Poison),
    switch(Switch::Twin),
    switch(Switch::Cheese),
];

/// Each mode, with its rules before options. New ones go last.
const CATALOGUE: [(Mode, Rules); 8] = [
    (solo("classic", Ranking::Score, "plain").with_options(PLAIN_OPTIONS), Rules::CLASSIC),
    (
        solo("wrap", Ranking::Score, "plain").with_options(PLAIN_OPTIONS),
        Rules { blend: Blend::PLAIN.with(Switch::Wrap), ..Rules::CLASSIC },
    ),
    (
        solo("rush", Ranking::Score, "twists").with_options(PLAIN_OPTIONS),
        Rules { speed_up: 2, ..Rules::CLASSIC },
    ),
    (
        solo("maze", Ranking::Score, "twists").with_options(&[MENU_SIZE, SPEED, LIVES, LEVEL]),
        Rules { goal: Goal::ClearLevels, board_kind: BoardKind::Levels, ..Rules::CLASSIC },
    ),
    (
        match_mode("duel").with_options(&[OPPONENT, SIZE, SPEED, FIRST_TO]).for_two(),
        Rules { goal: Goal::WinRounds, ..Rules::CLASSIC },
    ),
    (
        solo("zen", Ranking::Unranked, "plain").with_options(PLAIN_OPTIONS).endless(),
        Rules { is_forgiving: true, ..Rules::CLASSIC },
    ),
    (
        solo("remix", Ranking::Score, "twists").with_options(REMIX_OPTIONS).with_presets(&NAMED),
        Rules::CLASSIC,
    ),
    (
        match_mode("party")
            .with_options(&[SNAKES, PEOPLE, BOTS, FIELD, BONUSES, SIZE, SPEED, FIRST_TO])
            .for_party(&SNAKES, &PEOPLE, &BOTS),
        Rules { goal: Goal::WinRounds, ..Rules::CLASSIC },
    ),
];

pub(super) const MODES: [Mode; CATALOGUE.len()] = {
    let mut modes = [CATALOGUE[0].0; CATALOGUE.len()];
    let mut index = 0;
    while index < modes.len() {
        modes[index] = CATALOGUE[index].0;
        index += 1;
    }
    modes
};

const fn solo(id: &'static str, ranking: Ranking, group: &'static str) -> Mode {
    Mode::new(id, ranking).in_group(group).waiting_for_a_press()
}

const fn match_mode(id: &'static str) -> Mode {
    Mode::new(id, Ranking::Unranked).in_group("matches").with_ladder(&LADDER)
}

/// The mode's rules, changed by each option that it has.
pub(super) fn rules(setup: &Setup) -> Rules {
    let mode = CATALOGUE[setup.mode_index()].1;
    let snakes = usize::from(setup.seats());
    // A match has one apple fewer than it has snakes.
    let usual_apples = (snakes - 1).max(1);
    Rules {
        size: setup.word(SIZE.id).and_then(parse_size).unwrap_or(mode.size),
        step: match setup.word(SPEED.id) {
            Some("slow") => 180,
            Some("fast") => 90,
            _ => mode.step,
        },
        board_kind: if setup.word(FIELD.id) == Some("maze") {
            BoardKind::Arenas
        } else {
            mode.board_kind
        },
        blend: mode.blend.with_each(|switch| setup.is_on(switch.id())),
        snakes,
        bot_levels: std::array::from_fn(|seat| setup.bot_level_of(seat as u8)),
        apples: setup.number(APPLES.id).map_or(usual_apples, |apples| apples as usize),
        lives: setup.number(LIVES.id).map_or(mode.lives, |lives| lives as u8),
        first_to: setup.number(FIRST_TO.id).map_or(mode.first_to, |rounds| rounds as u8),
        first_stage: setup.number(LEVEL.id).map_or(0, |level| level as usize - 1),
        ..mode
    }
}
