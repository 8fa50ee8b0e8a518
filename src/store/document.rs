//! JSON files as people and their editors really save them.

use std::path::Path;

use gridcade_kit::State;
use serde_json::Value as Json;

use super::files;
use crate::words::Message;

/// The format version of the scores, the history and the settings.
pub(super) const VERSION: u32 = 1;
const MAX_BYTES: usize = 8 << 20;

/// What was found at a path.
pub(super) enum Document {
    Missing,
    Current(State),
    /// From a later version of Gridcade. It must never be overwritten.
    Newer(State),
    Damaged {
        text: String,
        reason: String,
    },
}

impl Document {
    pub(super) fn read(path: &Path) -> Result<Self, Message> {
        Ok(files::read(path, MAX_BYTES)
            .map_err(files::not_read(path))?
            .map_or(Self::Missing, |bytes| Self::parse(&bytes)))
    }

    fn parse(bytes: &[u8]) -> Self {
        let text = decode(bytes);
        // The lenient reader allows comments and trailing commas.
        match serde_json_lenient::from_str(&text) {
            Ok(Json::Object(object)) if is_newer(&object) => Self::Newer(object),
            Ok(Json::Object(object)) => Self::Current(object),
            Ok(_) => Self::Damaged { text, reason: "expected { at line 1".into() },
            Err(error) => Self::Damaged { text, reason: error.to_string() },
        }
    }
}

pub(super) fn is_newer(object: &State) -> bool {
    let stated = object.iter().find(|(name, _)| name.eq_ignore_ascii_case("version"));
    let number =
        stated.and_then(|(_, version)| version.as_f64().or_else(|| version.as_str()?.parse().ok()));
    number.is_some_and(|version| version > f64::from(VERSION))
}

pub(super) fn newer(path: &Path) -> Message {
    Message::new("notice.newer", &[&files::name_of(path)])
}

/// Keeps a damaged file aside, puts `mended` in its place, and returns what to tell the player.
pub(super) fn mend(path: &Path, reason: &str, mended: &str) -> Result<Message, Message> {
    let aside = files::keep_aside(path).map_err(files::not_saved(path))?;
    files::write_atomically(path, mended.as_bytes()).map_err(files::not_saved(path))?;
    Ok(Message::new("notice.kept-aside", &[&files::name_of(path), &reason, &aside]))
}

/// Text in UTF-8 or UTF-16, with or without a byte-order mark. JSON starts with an ASCII
/// character, so a zero byte beside the first one gives UTF-16 away.
pub fn decode(bytes: &[u8]) -> String {
    let wide = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>(),
        )
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => wide(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => wide(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.trim_start_matches('\u{feff}').to_owned()
}
