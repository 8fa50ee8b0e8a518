//! The settings that are one of a few choices. The settings screen and the file both follow this table.

use gridcade_kit::{Language, Millis};
use serde_json::{Value as Json, json};

use super::household::Settings;
use super::themes::THEMES;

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
    ($id:literal, $field:ident) => {
        Preference {
            id: $id,
            values: || (0..=10).map(Json::from).collect(),
            get: |settings| settings.$field.into(),
            set: |settings, index| settings.$field = index as u8,
        }
    };
}

macro_rules! duration {
    ($id:literal, $field:ident, up_to: $max:literal, step: $step:literal) => {
        Preference {
            id: $id,
            values: || (0..=$max).step_by($step).map(Json::from).collect(),
            get: |settings| (settings.$field.min($max) / $step) as usize,
            set: |settings, index| settings.$field = index as Millis * $step,
        }
    };
}

/// Every preference on the screen, in its order.
pub const PREFERENCES: &[Preference] = &[
    Preference {
        id: "language",
        values: || {
            let languages = Language::all().into_iter().map(|language| json!(language));
            [json!("auto")].into_iter().chain(languages).collect()
        },
        get: |settings| {
            let index = Language::all().iter().position(|&known| Some(known) == settings.language);
            index.map_or(0, |index| index + 1)
        },
        set: |settings, index| {
            settings.language = index.checked_sub(1).map(|index| Language::all()[index]);
        },
    },
    Preference {
        id: "theme",
        values: || THEMES.iter().map(|(name, _)| json!(name)).collect(),
        get: |settings| THEMES.iter().position(|(name, _)| *name == settings.theme).unwrap_or(0),
        set: |settings, index| settings.theme = THEMES[index].0,
    },
    switch!("plain_backdrop", look.plain_backdrop),
    switch!("all_figures", look.all_figures),
    volume!("music_volume", music_volume),
    volume!("effects_volume", effects_volume),
    switch!("muted", muted),
    switch!("colour_blind", look.patterns),
    switch!("reduced_motion", look.reduced_motion),
    switch!("full_screen", full_screen),
    switch!("whole_pixels", whole_pixels),
    switch!("vsync", vsync),
    switch!("touch_buttons", touch_buttons),
    switch!("left_handed", left_handed),
    duration!("countdown", countdown, up_to: 3000, step: 300),
    duration!("retry_hold", retry_hold, up_to: 2000, step: 100),
];

/// Those that only the window changes.
const OFF_SCREEN: &[Preference] = &[switch!("maximized", maximized)];

/// Every preference in the file, in its order.
pub(super) fn stored_preferences() -> impl Iterator<Item = &'static Preference> {
    PREFERENCES.iter().chain(OFF_SCREEN)
}
