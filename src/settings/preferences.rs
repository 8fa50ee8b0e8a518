//! The settings that are one of a few choices. The settings screen and the file both follow this table.

use gridcade_kit::Language;
use serde_json::{Value as Json, json};

use super::Settings;
use crate::themes::THEMES;

/// A setting with a short list of values. Its phrases are `setting.<id>` and `setting.<id>.about`.
pub struct Preference {
    /// Its name in the file.
    pub id: &'static str,
    /// Its values, as the file has them.
    pub values: fn() -> Vec<Json>,
    /// The index of its present value.
    pub get: fn(&Settings) -> usize,
    /// Gives it the value with an index.
    pub set: fn(&mut Settings, usize),
}

macro_rules! switch {
    ($id:literal, $($field:ident).+) => {
        Preference {
            id: $id,
            values: || vec![json!(false), json!(true)],
            get: |settings| settings.$($field).+.into(),
            set: |settings, index| settings.$($field).+ = index == 1,
        }
    };
}

macro_rules! volume {
    ($field:ident) => {
        Preference {
            id: stringify!($field),
            values: || (0..=10).map(Json::from).collect(),
            get: |settings| settings.$field.into(),
            set: |settings, index| settings.$field = index as u8,
        }
    };
}

/// Every preference, in the order of the screen.
pub const PREFERENCES: &[Preference] = &[
    Preference {
        id: "language",
        values: || {
            [json!("auto")]
                .into_iter()
                .chain(Language::ALL.iter().map(|language| json!(language)))
                .collect()
        },
        get: |settings| {
            Language::ALL
                .iter()
                .position(|&known| Some(known) == settings.language)
                .map_or(0, |index| index + 1)
        },
        set: |settings, index| {
            settings.language = index.checked_sub(1).map(|index| Language::ALL[index])
        },
    },
    Preference {
        id: "theme",
        values: || THEMES.iter().map(|(name, _)| json!(name)).collect(),
        get: |settings| THEMES.iter().position(|(name, _)| *name == settings.theme).unwrap_or(0),
        set: |settings, index| settings.theme = THEMES[index].0,
    },
    volume!(music_volume),
    volume!(effects_volume),
    switch!("muted", muted),
    switch!("colour_blind", look.patterns),
    switch!("reduced_motion", look.reduced_motion),
    switch!("full_screen", full_screen),
    switch!("vsync", vsync),
];
