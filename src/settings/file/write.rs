//! Settings to JSON, with every value spelled out.

use gridcade_kit::launcher::Keymap;
use gridcade_kit::{Cartridge, OptionSpec, Purpose, State, Value};
use serde_json::{Value as Json, json};

use super::names::key_sections;
use crate::games::Games;
use crate::program::Program;
use crate::settings::game_choices::GameChoices;
use crate::settings::household::Settings;
use crate::settings::key_sets::{KeySet, Keymaps};
use crate::settings::player::{HUES, Profile};
use crate::settings::preferences::stored_preferences;

/// All but the further players: the household's settings, and the first player's.
pub(super) fn top_level(settings: &Settings) -> State {
    let first = &settings.players[0];
    let mut object = State::new();
    object.insert("name".into(), json!(first.name));
    object.insert("colour".into(), colour(settings, 0));
    if settings.playing() != 0 {
        object.insert("playing".into(), json!(settings.name));
    }
    for preference in stored_preferences() {
        let value = (preference.values)().swap_remove((preference.get)(settings));
        object.insert(preference.id.into(), value);
    }
    object.insert("window_width".into(), json!(settings.window_size.0));
    object.insert("window_height".into(), json!(settings.window_size.1));
    if let Some(site) = &settings.site {
        object.insert("site".into(), json!(site.as_str()));
    }
    if let Some(Program { path, arguments }) = &settings.rival {
        object.insert("rival".into(), json!(path.to_string_lossy()));
        if !arguments.is_empty() {
            let arguments = arguments.iter().map(|argument| argument.to_string_lossy());
            object.insert("rival_arguments".into(), arguments.collect());
        }
    }
    object.extend(profile(settings.games, &first.profile, &settings.shared_keymaps));
    object
}

/// The section under `players` of the player with the index `player`.
pub(super) fn further_player(settings: &Settings, player: usize) -> State {
    let mut object = State::from_iter([("colour".into(), colour(settings, player))]);
    object.extend(profile(settings.games, &settings.players[player].profile, &Keymaps::new()));
    object
}

/// What an empty section under `players` stands for.
pub(super) fn new_player(settings: &Settings) -> State {
    profile(settings.games, &settings.default_profile(), &Keymaps::new())
}

fn colour(settings: &Settings, player: usize) -> Json {
    json!(HUES.iter().find(|(hue, _)| *hue == settings.players[player].hue).map(|(_, name)| name))
}

fn profile(games: Games, profile: &Profile, shared_keymaps: &Keymaps) -> State {
    let mut object = State::new();
    object
        .insert("keys".into(), keys(games, KeySet::Anywhere, &profile.keymaps[&KeySet::Anywhere]));
    if profile.last_game != 0 {
        object.insert("game".into(), json!(games[profile.last_game].id));
    }
    for (index, (game, own)) in games.iter().zip(&profile.choices).enumerate() {
        let mut section = choices(game, own);
        for (name, set) in key_sections(games, index) {
            if let Some(keymap) = profile.keymaps.get(&set).or_else(|| shared_keymaps.get(&set)) {
                section.insert(name, keys(games, set, keymap));
            }
        }
        if !own.used.is_empty() {
            let ids = own.used.iter().map(|&button| game.buttons[usize::from(button)].id);
            section.insert("used".into(), ids.collect());
        }
        if !own.beaten.is_empty() {
            let modes = own.beaten.iter().map(|(&mode, &rung)| (&game.modes[mode], rung));
            let wins = modes.map(|(mode, rung)| (mode.id, mode.ladder[rung].value));
            section.insert("beaten".into(), wins.collect());
        }
        object.insert(game.id.into(), section.into());
    }
    object
}

fn choices(game: &Cartridge, choices: &GameChoices) -> State {
    let mut by_mode = State::new();
    for setup in &choices.setups {
        let own = setup.options().filter(|(option, _)| option.purpose != Purpose::Handling);
        insert_options(&mut by_mode, setup.mode().id, own);
    }
    let mut section = State::new();
    section.insert("mode".into(), json!(game.modes[choices.mode].id));
    section.insert("options".into(), by_mode.into());
    let game_options = choices.game_options();
    for (name, purpose) in [("handling", Purpose::Handling), ("looks", Purpose::Look)] {
        let own = game_options.iter().filter(|(option, _)| option.purpose == purpose);
        insert_options(&mut section, name, own.map(|(option, value)| (*option, value)));
    }
    section
}

/// Adds `options` under `name`, if there are any.
fn insert_options<'a>(
    object: &mut State,
    name: &str,
    options: impl Iterator<Item = (&'static OptionSpec, &'a Value)>,
) {
    let values: State = options.map(|(option, value)| (option.id.into(), json!(value))).collect();
    if !values.is_empty() {
        object.insert(name.into(), values.into());
    }
}

fn keys(games: Games, set: KeySet, keymap: &Keymap) -> Json {
    let names = |button| keymap.keys(button).iter().map(|key| key.name()).collect::<Json>();
    (0..).zip(set.buttons(games).iter()).map(|(button, spec)| (spec.id, names(button))).collect()
}
