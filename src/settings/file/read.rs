//! JSON to settings. Spelling is forgiven, and one bad value costs only itself.

use gridcade_kit::{Button, Key, OptionSpec, Purpose, Setup, State};
use serde_json::Value as Json;

use super::names::{folded, key_sections, same, word};
use super::problem::{Fault, Problem};
use crate::games::Games;
use crate::import::Site;
use crate::program::Program;
use crate::settings::game_choices::GameChoices;
use crate::settings::household::{Settings, WINDOW_SIDES};
use crate::settings::key_sets::KeySet;
use crate::settings::player::HUES;
use crate::settings::preferences::stored_preferences;
use crate::words::{as_name, composed};

/// More than this would only bury the first ones.
const MOST_PROBLEMS: usize = 10;
/// These build on the other names of their object, so they are read after them, in this order.
const READ_LAST: [&str; 5] = ["handling", "used", "rivalarguments", "players", "playing"];

/// The settings in `file`, with the default for each that is missing or bad.
pub(super) fn read(games: Games, file: &State) -> (Settings, Vec<Problem>) {
    let mut reader = Reader {
        settings: Settings::new(games),
        player: 0,
        path: Vec::new(),
        problems: Vec::new(),
    };
    reader.read_fields(in_reading_order(file), Reader::top_level);
    (reader.settings, reader.problems)
}

type Outcome = Result<(), Fault>;

struct Reader {
    settings: Settings,
    /// The index of the player whose section is being read.
    player: usize,
    path: Vec<String>,
    problems: Vec<Problem>,
}

impl Reader {
    fn each_field(
        &mut self,
        json: &Json,
        read: impl Fn(&mut Self, &str, &Json) -> Outcome,
    ) -> Outcome {
        self.read_fields(in_reading_order(json.as_object().ok_or(Fault::BadValue)?), read);
        Ok(())
    }

    /// Reads each field, and notes the place of each one that is at fault.
    fn read_fields<'a>(
        &mut self,
        fields: impl IntoIterator<Item = (&'a String, &'a Json)>,
        read: impl Fn(&mut Self, &str, &Json) -> Outcome,
    ) {
        for (name, value) in fields {
            self.path.push(name.clone());
            if let Err(fault) = read(self, name, value) {
                self.note(fault, value);
            }
            self.path.pop();
        }
    }

    fn note(&mut self, fault: Fault, value: &Json) {
        if self.problems.len() == MOST_PROBLEMS {
            return;
        }
        let problem = Problem { fault, place: self.path.join("."), value: value.to_string() };
        if self.problems.iter().all(|known| known.message() != problem.message()) {
            self.problems.push(problem);
        }
    }

    fn top_level(&mut self, name: &str, value: &Json) -> Outcome {
        if let Some(preference) = stored_preferences().find(|known| same(known.id, name)) {
            let index = (preference.values)().iter().position(|known| means(known, value));
            (preference.set)(&mut self.settings, index.ok_or(Fault::BadValue)?);
            return Ok(());
        }
        match folded(name).as_str() {
            "version" => {}
            "windowwidth" => self.settings.window_size.0 = window_side(value)?,
            "windowheight" => self.settings.window_size.1 = window_side(value)?,
            "rival" if value.is_null() => {}
            "rival" => self.settings.rival = Program::at(value.as_str().ok_or(Fault::BadValue)?),
            "rivalarguments" => {
                let exact =
                    |json: &Json| json.as_str().map_or_else(|| json.to_string(), Into::into);
                if let Some(rival) = &mut self.settings.rival {
                    rival.arguments = items(value).iter().map(|json| exact(json).into()).collect();
                }
            }
            "site" if value.is_null() || word(value).is_empty() => {}
            "site" => {
                self.settings.site =
                    Some(value.as_str().and_then(Site::parse).ok_or(Fault::BadValue)?);
            }
            "name" => self.name_first_player(value)?,
            "players" => {
                self.read_fields(value.as_object().ok_or(Fault::BadValue)?, Self::further_player);
            }
            "playing" => {
                let known = value.as_str().and_then(|typed| self.settings.find_player(typed));
                self.settings.name = known.ok_or(Fault::BadValue)?.into();
            }
            _ => self.players_own(name, value)?,
        }
        Ok(())
    }

    fn name_first_player(&mut self, value: &Json) -> Outcome {
        let name = value.as_str().map(as_name).filter(|name| is_name(name));
        self.settings.rename_player(&self.settings.name.clone(), &name.ok_or(Fault::BadValue)?);
        Ok(())
    }

    fn further_player(&mut self, name: &str, value: &Json) -> Outcome {
        if self.settings.player_called(&as_name(name)) == Some(0) || !is_name(name) {
            // Two spellings of one name were once two players.
            return if is_name(name) && !name.is_ascii() {
                Ok(())
            } else {
                Err(Fault::BadPlayerName)
            };
        }
        let player = self.settings.find_or_add(name, Settings::default_profile);
        self.player = player.ok_or(Fault::TooManyPlayers)?;
        self.each_field(value, Self::players_own)
    }

    fn players_own(&mut self, name: &str, value: &Json) -> Outcome {
        if let Some(game) = self.settings.games.iter().position(|game| same(game.id, name)) {
            return self.each_field(value, |reader, name, value| reader.game(game, name, value));
        }
        match folded(name).as_str() {
            "keys" => self.keys(KeySet::Anywhere, value),
            "game" => {
                let game = self.settings.games.iter().position(|game| same(game.id, &word(value)));
                self.settings.players[self.player].profile_mut().last_game =
                    game.ok_or(Fault::BadValue)?;
                Ok(())
            }
            "colour" => {
                let hue = HUES.iter().find(|(_, known)| same(known, &word(value)));
                self.settings.players[self.player].hue = hue.ok_or(Fault::BadValue)?.0;
                Ok(())
            }
            _ => Err(Fault::UnknownName),
        }
    }

    fn game(&mut self, index: usize, name: &str, value: &Json) -> Outcome {
        let game = self.settings.games[index];
        let mut sections = key_sections(self.settings.games, index);
        if let Some((_, set)) = sections.find(|(section, _)| same(section, name)) {
            let is_in_place = self.player == 0 || !set.is_shared();
            return if is_in_place { self.keys(set, value) } else { Err(Fault::UnknownName) };
        }
        match folded(name).as_str() {
            "mode" => {
                let setup = Setup::for_mode(game, &word(value)).or(Err(Fault::BadValue))?;
                self.choices(index).mode = setup.mode_index();
            }
            "used" => {
                let buttons = items(value).iter().map(|id| game.button(&word(id)).ok());
                self.choices(index).used = buttons.collect::<Option<_>>().ok_or(Fault::BadValue)?;
            }
            "beaten" => self.each_field(value, |reader, id, beaten| {
                let mode = game.modes.iter().position(|mode| same(mode.id, id));
                let mode = mode.ok_or(Fault::UnknownName)?;
                let rung =
                    game.modes[mode].ladder.iter().position(|rung| rung.value == word(beaten));
                reader.choices(index).beaten.insert(mode, rung.ok_or(Fault::BadValue)?);
                Ok(())
            })?,
            "handling" => self.game_options(index, Purpose::Handling, value)?,
            "looks" => self.game_options(index, Purpose::Look, value)?,
            "options" => self.each_field(value, |reader, id, chosen| {
                let mode = game.modes.iter().position(|mode| same(mode.id, id));
                let mode = mode.ok_or(Fault::UnknownName)?;
                let known: Vec<_> = game.modes[mode].options.iter().collect();
                reader.options(index, mode, &known, chosen)
            })?,
            _ => return Err(Fault::UnknownName),
        }
        Ok(())
    }

    fn game_options(&mut self, game: usize, purpose: Purpose, json: &Json) -> Outcome {
        let options = self.choices(game).game_options().into_iter().map(|(option, _)| option);
        let known: Vec<_> = options.filter(|option| option.purpose == purpose).collect();
        self.options(game, 0, &known, json)
    }

    fn options(&mut self, game: usize, mode: usize, known: &[&OptionSpec], json: &Json) -> Outcome {
        self.each_field(json, |reader, name, value| {
            let option = known.iter().find(|known| same(known.id, name));
            let option = option.ok_or(Fault::UnknownName)?;
            let text = match value {
                Json::Bool(true) => "on".into(),
                Json::Bool(false) => "off".into(),
                _ => word(value),
            };
            let value = option.parse(&text).or(Err(Fault::BadValue))?;
            reader.choices(game).choose(mode, option, &value);
            Ok(())
        })
    }

    fn keys(&mut self, set: KeySet, json: &Json) -> Outcome {
        self.each_field(json, |reader, name, value| {
            let buttons = set.buttons(reader.settings.games);
            let button = buttons.iter().position(|spec| same(spec.id, name));
            let button = button.ok_or(Fault::UnknownName)? as Button;
            let keys: Option<Vec<Key>> =
                items(value).iter().map(|name| Key::named(&word(name))).collect();
            reader.settings.rebind_for(reader.player, set, button, &keys.ok_or(Fault::BadValue)?);
            Ok(())
        })
    }

    fn choices(&mut self, game: usize) -> &mut GameChoices {
        &mut self.settings.players[self.player].profile_mut().choices[game]
    }
}

fn in_reading_order(object: &State) -> Vec<(&String, &Json)> {
    let mut fields: Vec<_> = object.iter().collect();
    fields.sort_by_cached_key(|(name, _)| {
        let name = folded(name);
        READ_LAST.iter().position(|last| *last == name)
    });
    fields
}

/// The items of a list. A single one may stand without brackets.
fn items(value: &Json) -> &[Json] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn window_side(value: &Json) -> Result<u32, Fault> {
    word(value).parse().ok().filter(|side| WINDOW_SIDES.contains(side)).ok_or(Fault::BadValue)
}

fn means(known: &Json, written: &Json) -> bool {
    let written = word(written).to_lowercase();
    match known {
        Json::Bool(true) => ["true", "yes", "on", "1"].contains(&written.as_str()),
        Json::Bool(false) => ["false", "no", "off", "0"].contains(&written.as_str()),
        _ => word(known) == written,
    }
}

/// A replacement character means that the file is in an encoding that was not understood.
fn is_name(text: &str) -> bool {
    !text.is_empty()
        && as_name(text) == composed(text)
        && !text.contains(char::REPLACEMENT_CHARACTER)
}
