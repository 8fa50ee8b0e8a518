//! Checks what a cartridge says about itself, without playing it.

use std::collections::{BTreeMap, BTreeSet};

use crate::basics::{Key, OptionSpec};
use crate::cartridge::{Cartridge, Setup};
use crate::specs::{ButtonSpec, Mode, Ranking, Rung, Tool};
use crate::text::{Language, Text};

/// A year of daily challenges is tried, from this day on.
const FIRST_DAY: u32 = 20_000;

pub(super) fn check(cartridge: &'static Cartridge) -> Result<(), String> {
    ids("game", [cartridge.id])?;
    ids("mode", cartridge.modes.iter().map(|mode| mode.id))?;
    ids("button", cartridge.buttons.iter().map(|button| button.id))?;
    options(cartridge.looks)?;
    for setup in Setup::all(cartridge) {
        ids("tool", setup.mode().tools.iter().map(|tool| tool.id))?;
        options(setup.mode().options)?;
        choices(&setup)?;
        keys(cartridge, setup.mode())?;
        ranking(&setup)?;
    }
    for day in FIRST_DAY..FIRST_DAY + 366 {
        Setup::daily(cartridge, day)
            .map_err(|error| format!("the daily challenge cannot start: {error}"))?;
    }
    phrases(cartridge)
}

fn ids<'a>(kind: &str, ids: impl IntoIterator<Item = &'a str>) -> Result<(), String> {
    let mut seen = BTreeSet::new();
    for id in ids {
        if id.is_empty() || id.contains(|mark: char| mark.is_whitespace() || mark == '=') {
            return Err(format!("the {kind} {id:?} cannot be typed as one word"));
        }
        if !seen.insert(id.to_ascii_lowercase()) {
            return Err(format!("the {kind} {id} is there twice"));
        }
    }
    Ok(())
}

fn options(options: &[OptionSpec]) -> Result<(), String> {
    ids("option", options.iter().map(|option| option.id))?;
    for option in options {
        let (id, default) = (option.id, option.default_value());
        if !option.menu_values().contains(&default) {
            return Err(format!("the default of {id}, {default}, is not among its values"));
        }
        let unreadable =
            option.menu_values().iter().find_map(|value| option.parse(&value.to_string()).err());
        if let Some(error) = unreadable.or_else(|| option.try_suggested_value().err()) {
            return Err(error.to_string());
        }
    }
    Ok(())
}

/// Every preset and every rung of the ladder can be chosen.
fn choices(setup: &Setup) -> Result<(), String> {
    let (mode, set) = (setup.mode(), |option, value| setup.clone().set(option, value));
    for preset in mode.presets {
        for (option, value) in preset.values {
            set(option, value).map_err(|error| format!("the preset {}: {error}", preset.id))?;
        }
    }
    for Rung { value, .. } in mode.ladder {
        set(mode.seat_options.bot_level, value)
            .map_err(|error| format!("the rung {value}: {error}"))?;
    }
    Ok(())
}

/// Each key has one meaning, for someone alone and for all who share a keyboard.
fn keys(cartridge: &Cartridge, mode: &Mode) -> Result<(), String> {
    let named = |button: &ButtonSpec, keys: &'static [&'static str]| {
        let owner = format!("the button {}", button.id);
        keys.iter().map(move |&key| (key, owner.clone()))
    };
    let tools = mode.tools.iter().map(|tool| (tool.key.name(), format!("the tool {}", tool.id)));
    let undo = [Tool::UNDO_KEY, Tool::REDO_KEY].into_iter().filter(|_| mode.has_undo);
    let alone = cartridge.buttons.iter().flat_map(|button| named(button, button.keys));
    one_meaning_each(alone.chain(tools).chain(undo.map(|key| (key.name(), "undo".into()))))?;
    let of_seat = |seat| {
        cartridge.buttons.iter().flat_map(move |button| named(button, button.keys_of_seat(seat)))
    };
    one_meaning_each((0..Mode::MAX_SEATS).flat_map(of_seat))
}

fn one_meaning_each(keys: impl Iterator<Item = (&'static str, String)>) -> Result<(), String> {
    let reserved = ButtonSpec::RESERVED.iter().flat_map(|button| {
        button.keys.iter().map(|&key| (key, format!("reserved for the launcher's {}", button.id)))
    });
    let mut owners = BTreeMap::new();
    for (name, owner) in reserved.chain(keys) {
        let Some(key) = Key::named(name) else {
            return Err(format!("there is no key called {name:?}"));
        };
        if let Some(first) = owners.insert(key, owner.clone()) {
            return Err(format!("{owner} has the key {name}, which is {first}"));
        }
    }
    Ok(())
}

fn ranking(setup: &Setup) -> Result<(), String> {
    let mode = setup.mode();
    if mode.ranking != Ranking::Unranked && (mode.has_undo || !mode.tools.is_empty()) {
        return Err(format!("{} has undo or tools, and is ranked", mode.id));
    }
    for medals in setup.tables().iter().filter_map(Setup::medals) {
        let targets: Vec<u64> = medals.targets().map(|(_, target)| target).collect();
        if targets.windows(2).any(|pair| mode.ranking.reaches(pair[0], pair[1])) {
            return Err(format!("the medals of {} do not get harder: {targets:?}", mode.id));
        }
    }
    Ok(())
}

fn phrases(cartridge: &Cartridge) -> Result<(), String> {
    let explained = |kind: &str, id: &str| [format!("{kind}.{id}"), format!("{kind}.{id}.about")];
    let mut keys = vec!["game.name".to_owned(), "game.about".to_owned()];
    keys.extend(cartridge.buttons.iter().map(|button| format!("button.{}", button.id)));
    keys.extend(cartridge.help.iter().flat_map(|card| explained("help", card.id)));
    keys.extend(cartridge.looks.iter().flat_map(|option| explained("option", option.id)));
    let packs = cartridge.workshop.into_iter().flat_map(|workshop| workshop.packs());
    keys.extend(packs.flat_map(|pack| explained("pack", pack.id)));
    for mode in cartridge.modes {
        keys.extend(explained("mode", mode.id));
        keys.extend(mode.group.map(|group| format!("group.{group}")));
        keys.extend(mode.options.iter().flat_map(|option| explained("option", option.id)));
        keys.extend(mode.presets.iter().flat_map(|preset| explained("preset", preset.id)));
        keys.extend(mode.tools.iter().map(|tool| format!("tool.{}", tool.id)));
        let typed = mode.tools.iter().filter(|tool| !tool.letters.is_empty());
        keys.extend(typed.map(|tool| format!("tool.{}.about", tool.id)));
        let level = mode.seat_options.bot_level;
        keys.extend(mode.ladder.iter().map(|rung| format!("option.{level}.{}", rung.value)));
        keys.extend(mode.ladder.first().map(|_| "rung.figures".to_owned()));
        keys.extend(mode.legend.iter().map(|line| line.phrase.to_owned()));
    }
    let text = Text::new(Language::ENGLISH, &[cartridge.phrases]);
    match keys.iter().find(|key| text.find(key).is_none()) {
        Some(key) => Err(format!("the phrase {key} is missing")),
        None => Ok(()),
    }
}
