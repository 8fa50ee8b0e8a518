//! `history.jsonl`: one line for every game ever finished. Saving only appends to it, and only
//! the screens that show it read it, so its length slows nothing else.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use gridcade_kit::host::Entry;
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::document::{self, VERSION};
use super::scores::read_entry;
use super::{Places, files};
use crate::words::Message;

/// Room for some millions of games.
const MAX_BYTES: usize = 1 << 30;

#[derive(Serialize)]
struct Line<'a> {
    version: u32,
    #[serde(flatten)]
    entry: &'a Entry,
}

/// Adds a game. The caller holds the lock.
pub(super) fn append(places: &Places, entry: &Entry) -> Result<(), Message> {
    let path = places.history();
    append_line(&path, &json!(Line { version: VERSION, entry }).to_string())
        .map_err(files::not_saved(&path))
}

fn append_line(path: &Path, line: &str) -> io::Result<()> {
    let mut file = File::options().create(true).read(true).append(true).open(path)?;
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    // A line torn by a kill must not swallow this one.
    let gap = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{gap}{line}\n").as_bytes())?;
    file.sync_data()
}

/// What the file holds.
#[derive(Default)]
pub(super) struct History {
    /// Oldest first.
    pub(super) games: Vec<Entry>,
    pub(super) first_bad_line: Option<usize>,
    good_lines: String,
}

impl History {
    pub(super) fn read(places: &Places) -> Result<Self, Message> {
        let path = places.history();
        let text = document::decode(
            &files::read(&path, MAX_BYTES).map_err(files::not_read(&path))?.unwrap_or_default(),
        );
        let (mut history, mut seen) = (Self::default(), HashSet::new());
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            let json: Json = serde_json::from_str(line).unwrap_or_default();
            if !json.as_object().is_some_and(document::is_newer) {
                let Some(entry) = read_entry(&json) else {
                    history.first_bad_line.get_or_insert(number);
                    continue;
                };
                // A save that was interrupted is done again, which may repeat its line.
                history.games.extend(seen.insert(entry.id.clone()).then_some(entry));
            }
            history.good_lines.extend([line, "\n"]);
        }
        Ok(history)
    }

    /// Drops the lines that cannot be read, after keeping a copy. The caller holds the lock.
    pub(super) fn mend(places: &Places) -> Result<Option<Message>, Message> {
        let history = Self::read(places)?;
        let mend =
            |line| document::mend(&places.history(), &format!("line {line}"), &history.good_lines);
        history.first_bad_line.map(mend).transpose()
    }
}
