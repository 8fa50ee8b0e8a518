//! Streams the history, so that a long one takes no more memory than a short one.

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use gridcade_kit::launcher::leaderboard::Entry;
use gridcade_kit::task::yield_now;
use serde::de::IgnoredAny;

use super::line::Line;
use crate::store::files::names::HISTORY;
use crate::store::files::{CHUNK_BYTES, Files, Result};
use crate::words::text_file::decode_lossy;
use crate::words::{Message, system_cause};

/// A longer line is damaged.
const MAX_LINE_BYTES: u64 = 64 << 10;
/// A history that an editor saved as UTF-16 is decoded whole, up to this size.
const MAX_UTF16_BYTES: u64 = 512 << 20;
const LINES_PER_STEP: usize = 256;

/// The lines of a history, in order. Of two games with one id, only the first comes.
pub(crate) struct Lines {
    source: Box<dyn BufRead + Send>,
    bytes: Vec<u8>,
    /// The text of the last line.
    pub(crate) text: String,
    /// The number of the last line, from 1.
    pub(crate) number: usize,
    /// The ids of the games so far.
    pub(crate) ids: HashSet<Box<str>>,
    /// The offset after the last line.
    pub(crate) end: u64,
    /// Whether a line can be appended at `end`.
    pub(crate) takes_appends: bool,
    /// Whether the file ends in the start of a line, as a kill or a full disk leaves it.
    pub(crate) is_torn: bool,
}

impl Lines {
    /// The lines after `offset`. A missing history is an empty one.
    pub(crate) fn open(files: &Files, offset: u64) -> Result<Self> {
        let size = files.size(HISTORY)?;
        let is_utf16 = offset == 0
            && size > 0
            && matches!(files.read_at(HISTORY, 0, 2)?[..], [0xff, 0xfe] | [0xfe, 0xff]);
        let source: Box<dyn BufRead + Send> = if size <= offset {
            Box::new(io::empty())
        } else if !is_utf16 {
            Box::new(BufReader::with_capacity(CHUNK_BYTES, files.reader(HISTORY, offset)))
        } else if size <= MAX_UTF16_BYTES {
            Box::new(Cursor::new(decode_utf16(&files.read_at(HISTORY, 0, size as usize)?)))
        } else {
            return Err(Message::new("notice.history-utf-16", &[&HISTORY]));
        };
        Ok(Self {
            source,
            bytes: Vec::new(),
            text: String::new(),
            number: 0,
            ids: HashSet::new(),
            end: offset,
            takes_appends: !is_utf16,
            is_torn: false,
        })
    }

    pub(crate) async fn next(&mut self) -> Result<Option<Line>> {
        loop {
            self.bytes.clear();
            let read = self.source.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut self.bytes);
            if read.map_err(|error| {
                Message::new("notice.not-read", &[&HISTORY]).because(system_cause(&error))
            })? == 0
            {
                return Ok(None);
            }
            self.text = decode_lossy(&self.bytes).trim().into();
            if !self.bytes.ends_with(b"\n") {
                self.is_torn = self.bytes.len() < MAX_LINE_BYTES as usize && is_torn(&self.text);
                if self.is_torn {
                    return Ok(None);
                }
                self.takes_appends = false;
            }
            self.end += self.bytes.len() as u64;
            self.number += 1;
            if self.number.is_multiple_of(LINES_PER_STEP) {
                yield_now().await;
            }
            match Line::parse(&self.text) {
                _ if self.text.is_empty() => {}
                Line::Game(entry) if !self.ids.insert(entry.id.as_str().into()) => {}
                line => return Ok(Some(line)),
            }
        }
    }

    /// The next line that is a game.
    pub(crate) async fn next_game(&mut self) -> Result<Option<Entry>> {
        while let Some(line) = self.next().await? {
            if let Line::Game(entry) = line {
                return Ok(Some(*entry));
            }
        }
        Ok(None)
    }

    /// The ids of all games in the history of `files`.
    pub(crate) async fn all_ids(files: &Files) -> Result<HashSet<Box<str>>> {
        let mut lines = Self::open(files, 0)?;
        while lines.next().await?.is_some() {}
        Ok(lines.ids)
    }
}

/// Version 1 went on appending UTF-8 to a history that an editor had saved as UTF-16.
fn decode_utf16(bytes: &[u8]) -> String {
    let start = b"{\"version\"";
    let appended = bytes.windows(start.len()).position(|it| it == start).unwrap_or(bytes.len());
    decode_lossy(&bytes[..appended / 2 * 2]) + "\n" + &decode_lossy(&bytes[appended..])
}

fn is_torn(text: &str) -> bool {
    text.starts_with('{')
        && serde_json::from_str::<IgnoredAny>(text).is_err_and(|error| error.is_eof())
}

/// The game that ended last, read from the end of the file.
pub(crate) fn last_game(files: &Files) -> Option<Entry> {
    let offset = files.size(HISTORY).ok()?.saturating_sub(MAX_LINE_BYTES);
    let tail = decode_lossy(&files.read_at(HISTORY, offset, MAX_LINE_BYTES as usize).ok()?);
    tail.lines().rev().find_map(|text| match Line::parse(text) {
        Line::Game(entry) => Some(*entry),
        _ => None,
    })
}
