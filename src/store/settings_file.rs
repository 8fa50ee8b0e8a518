//! `settings.json`: finding it, and never overwriting one that matters.

use serde_json::{Value as Json, json};

use super::document::{self, Document, VERSION};
use super::{Places, files};
use crate::games::Games;
use crate::settings::Settings;
use crate::words::Message;

/// The stored settings, and what was wrong with them. The file is left as it is.
pub fn read_settings(places: &Places, games: Games) -> (Settings, Vec<Message>) {
    let path = places.settings();
    let defaults = |problem: Option<Message>| (Settings::new(games), problem.into_iter().collect());
    match Document::read(&path) {
        Ok(Document::Current(object)) => Settings::from_json(games, &object),
        Ok(Document::Newer(object)) => {
            (Settings::from_json(games, &object).0, vec![document::newer(&path)])
        }
        Ok(Document::Damaged { reason, .. }) => {
            defaults(Some(Message::new("notice.damaged", &[&files::name_of(&path), &reason])))
        }
        Ok(Document::Missing) => defaults(None),
        Err(problem) => defaults(Some(problem)),
    }
}

/// Stores what differs between `before` and `after`, over whatever an editor or another copy has
/// put in the file meanwhile. With no difference, it only replaces a file that is missing or damaged.
pub(super) fn write(
    places: &Places,
    games: Games,
    before: &Settings,
    after: &Settings,
) -> Result<Option<Message>, Message> {
    let (path, mut json) = (places.settings(), versioned(after));
    match Document::read(&path)? {
        Document::Damaged { reason, .. } => {
            return document::mend(&path, &reason, &to_text(&json)).map(Some);
        }
        Document::Current(_) | Document::Newer(_) if before == after => return Ok(None),
        Document::Newer(_) => return Err(document::newer(&path)),
        Document::Current(stored) => keep_unchanged(
            &mut json,
            &versioned(before),
            &versioned(&Settings::from_json(games, &stored).0),
        ),
        Document::Missing => {}
    }
    files::write_atomically(&path, to_text(&json).as_bytes())
        .map(|()| None)
        .map_err(files::not_saved(&path))
}

fn versioned(settings: &Settings) -> Json {
    [("version".to_owned(), json!(VERSION))].into_iter().chain(settings.to_json()).collect()
}

/// Gives each value of `after` that is still as it was `before` its `stored` value.
fn keep_unchanged(after: &mut Json, before: &Json, stored: &Json) {
    match after {
        Json::Object(fields) => fields
            .iter_mut()
            .for_each(|(name, value)| keep_unchanged(value, &before[name], &stored[name])),
        _ if after == before => after.clone_from(stored),
        _ => {}
    }
}

fn to_text(json: &Json) -> String {
    layout(json, "") + "\n"
}

/// One setting a line, with a button's keys side by side.
fn layout(json: &Json, indent: &str) -> String {
    match json {
        Json::Object(fields) if !fields.is_empty() => {
            let inner = format!("{indent}  ");
            let lines = fields
                .iter()
                .map(|(name, value)| format!("{inner}{}: {}", json!(name), layout(value, &inner)));
            format!("{{\n{}\n{indent}}}", lines.collect::<Vec<_>>().join(",\n"))
        }
        Json::Array(items) => {
            format!("[{}]", items.iter().map(Json::to_string).collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}
