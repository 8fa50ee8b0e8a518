//! Settings to and from JSON. Reading forgives spelling, and one bad value costs only itself.

use gridcade_kit::host::Key;
use gridcade_kit::{Button, Purpose, Setup, State};
use serde_json::{Value as Json, json};

use super::{KeySet, PREFERENCES, Seating, Settings, WINDOW_SIDES};
use crate::games::Games;
use crate::words::{Message, as_name};

const KEY_SECTIONS: [(&str, Seating); 3] = [
    ("keys", Seating::Alone),
    ("keys_player_1", Seating::Shared(0)),
    ("keys_player_2", Seating::Shared(1)),
];

impl Settings {
    /// The settings as the file has them.
    pub fn to_json(&self) -> State {
        let mut object = State::from_iter([("name".to_owned(), json!(self.name))]);
        for preference in PREFERENCES {
            object.insert(
                preference.id.into(),
                (preference.values)().swap_remove((preference.get)(self)),
            );
        }
        object.insert("window_width".into(), json!(self.window_size.0));
        object.insert("window_height".into(), json!(self.window_size.1));
        object.insert("keys".into(), self.keys_to_json(KeySet::Anywhere));
        object.extend(
            (0..self.games.len())
                .map(|index| (self.games[index].id.into(), self.game_to_json(index))),
        );
        object
    }

    fn game_to_json(&self, index: usize) -> Json {
        let game = self.games[index];
        let options = |setup: &Setup, handling: bool| {
            let wanted = setup
                .options()
                .filter(|(option, _)| (option.purpose == Purpose::Handling) == handling);
            wanted.map(|(option, value)| (option.id.to_owned(), json!(value))).collect::<State>()
        };
        let by_mode = self
            .setups(game)
            .iter()
            .map(|setup| (setup.mode().id.to_owned(), options(setup, false)));
        let mut json = json!({
            "mode": self.last_setup(game).mode().id,
            "options": by_mode.filter(|(_, chosen)| !chosen.is_empty()).map(|(mode, chosen)| (mode, json!(chosen))).collect::<State>(),
        });
        if let Some(setup) = self.handling_setup(game) {
            json["handling"] = json!(options(setup, true));
        }
        for (section, seating) in KEY_SECTIONS {
            if self.keymaps.contains_key(&KeySet::Game(index, seating)) {
                json[section] = self.keys_to_json(KeySet::Game(index, seating));
            }
        }
        json
    }

    fn keys_to_json(&self, set: KeySet) -> Json {
        let names = |button| self.keys(set, button).iter().map(|key| key.name()).collect::<Json>();
        (0..).zip(set.buttons(self.games)).map(|(button, spec)| (spec.id, names(button))).collect()
    }

    /// The settings in `object`, with the default for each that is missing or bad, and a message
    /// for each that is bad.
    pub fn from_json(games: Games, object: &State) -> (Self, Vec<Message>) {
        let mut reader =
            Reader { settings: Self::new(games), path: Vec::new(), problems: Vec::new() };
        let _ = reader.each_field(&Json::Object(object.clone()), Reader::top_level);
        (reader.settings, reader.problems)
    }
}

enum Fault {
    UnknownName,
    BadValue,
}

type Outcome = Result<(), Fault>;

struct Reader {
    settings: Settings,
    path: Vec<String>,
    problems: Vec<Message>,
}

impl Reader {
    /// Reads each field of an object, and notes the place of each one that is at fault.
    fn each_field(
        &mut self,
        json: &Json,
        read: impl Fn(&mut Self, &str, &Json) -> Outcome,
    ) -> Outcome {
        for (name, value) in json.as_object().ok_or(Fault::BadValue)? {
            self.path.push(name.clone());
            let phrase = read(self, name, value).err().map(|fault| match fault {
                Fault::UnknownName => "notice.unknown-setting",
                Fault::BadValue => "notice.bad-setting",
            });
            self.problems
                .extend(phrase.map(|phrase| Message::new(phrase, &[&self.path.join("."), value])));
            self.path.pop();
        }
        Ok(())
    }

    fn top_level(&mut self, name: &str, value: &Json) -> Outcome {
        let side = || {
            word(value)
                .parse()
                .ok()
                .filter(|side| WINDOW_SIDES.contains(side))
                .ok_or(Fault::BadValue)
        };
        if let Some(preference) = PREFERENCES.iter().find(|preference| same(preference.id, name)) {
            let index = (preference.values)()
                .iter()
                .position(|known| means(known, value))
                .ok_or(Fault::BadValue)?;
            (preference.set)(&mut self.settings, index);
            return Ok(());
        }
        if let Some(index) = self.settings.games.iter().position(|game| same(game.id, name)) {
            return self.each_field(value, |reader, name, value| reader.game(index, name, value));
        }
        match folded(name).as_str() {
            "version" => {}
            "name" => self.settings.name = player_name(value).ok_or(Fault::BadValue)?,
            "windowwidth" => self.settings.window_size.0 = side()?,
            "windowheight" => self.settings.window_size.1 = side()?,
            "keys" => self.keys(KeySet::Anywhere, value)?,
            _ => return Err(Fault::UnknownName),
        }
        Ok(())
    }

    fn game(&mut self, index: usize, name: &str, value: &Json) -> Outcome {
        let game = self.settings.games[index];
        if let Some(&(_, seating)) = KEY_SECTIONS.iter().find(|(section, _)| same(section, name)) {
            return self.keys(KeySet::Game(index, seating), value);
        }
        match folded(name).as_str() {
            "mode" => Setup::for_mode(game, &word(value))
                .map(|setup| self.settings.remember_mode(&setup))
                .or(Err(Fault::BadValue)),
            "handling" => self.options(
                &self.settings.handling_setup(game).ok_or(Fault::UnknownName)?.clone(),
                value,
            ),
            "options" => self.each_field(value, |reader, mode, options| {
                reader.options(&Setup::for_mode(game, mode).or(Err(Fault::UnknownName))?, options)
            }),
            _ => Err(Fault::UnknownName),
        }
    }

    fn options(&mut self, setup: &Setup, json: &Json) -> Outcome {
        self.each_field(json, |reader, name, value| {
            let option = setup
                .mode()
                .options
                .iter()
                .find(|option| same(option.id, name))
                .ok_or(Fault::UnknownName)?;
            reader.settings.choose(
                setup,
                option,
                &option.parse(&word(value)).or(Err(Fault::BadValue))?,
            );
            Ok(())
        })
    }

    fn keys(&mut self, set: KeySet, json: &Json) -> Outcome {
        self.each_field(json, |reader, name, value| {
            let button = set
                .buttons(reader.settings.games)
                .iter()
                .position(|spec| same(spec.id, name))
                .ok_or(Fault::UnknownName)?;
            let names = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            let keys: Option<Vec<Key>> = names.iter().map(|name| Key::named(&word(name))).collect();
            reader.settings.rebind(set, button as Button, &keys.ok_or(Fault::BadValue)?);
            Ok(())
        })
    }
}

/// A value without its quotes, since people add them and leave them out. `5.0` is `5`.
fn word(value: &Json) -> String {
    match value {
        Json::String(text) => text.trim().to_owned(),
        _ => value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string()),
    }
}

fn folded(name: &str) -> String {
    name.to_lowercase().replace(['_', '-', ' '], "").replace("color", "colour")
}

fn same(known: &str, written: &str) -> bool {
    folded(known) == folded(written)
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
fn player_name(value: &Json) -> Option<String> {
    value
        .as_str()
        .map(as_name)
        .filter(|name| !name.is_empty() && !name.contains(char::REPLACEMENT_CHARACTER))
}
