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

/// Whether to write the settings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum When {
    Always,
    MissingOrDamaged,
}

pub(super) fn write(
    places: &Places,
    settings: &Settings,
    when: When,
) -> Result<Option<Message>, Message> {
    let path = places.settings();
    let fields = [("version".to_owned(), json!(VERSION))].into_iter().chain(settings.to_json());
    let text = layout(&Json::Object(fields.collect()), "") + "\n";
    match Document::read(&path)? {
        Document::Damaged { reason, .. } => document::mend(&path, &reason, &text).map(Some),
        Document::Current(_) | Document::Newer(_) if when == When::MissingOrDamaged => Ok(None),
        Document::Newer(_) => Err(document::newer(&path)),
        _ => files::write_atomically(&path, text.as_bytes())
            .map(|()| None)
            .map_err(files::not_saved(&path)),
    }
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
