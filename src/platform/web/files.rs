//! Files that leave as downloads, and files that are dropped on the page or picked.

use std::io::{self, Cursor, Write};
use std::sync::Mutex;

use gridcade_kit::Cause;

use super::page_api::PageApi;
use super::protocol::Command;
use crate::export::{ExportFile, Exports};
use crate::frontend::Signal;
use crate::import::InputFile;
use crate::mutex::locked;
use crate::store::Archive;
use crate::words::Message;

/// The name of the error that the page gives for a backup that it will not hold in memory.
const TOO_LARGE: &str = "RangeError";

pub(super) struct Downloads {
    api: PageApi,
    /// The zip that was last dropped, until it is restored.
    backup: Mutex<Option<Vec<u8>>>,
}

impl Downloads {
    pub(super) fn new(api: PageApi) -> Self {
        Self { api, backup: Mutex::default() }
    }

    /// What it means that the player gave the file `name`.
    pub(super) fn dropped(&self, name: String, bytes: Result<&[u8], String>) -> Signal {
        match bytes {
            Ok(bytes) if name.to_lowercase().ends_with(".zip") => {
                *locked(&self.backup) = Some(bytes.to_vec());
                Signal::DroppedBackup(name)
            }
            _ => {
                let not_read = |error: String| match error.as_str() {
                    TOO_LARGE => Message::new("backup.past-capacity", &[]),
                    "NotFoundError" => Message::new("replay.missing", &[&name]),
                    _ => Message::new("notice.not-read", &[&name]).because(Cause::new(
                        "cause.browser",
                        &[],
                        error,
                    )),
                };
                let bytes = bytes.map(Vec::from).map_err(not_read);
                Signal::Dropped(InputFile { name, bytes })
            }
        }
    }
}

impl Exports for Downloads {
    fn create(&self, name: &str) -> io::Result<Box<dyn ExportFile>> {
        Ok(Box::new(Download { api: self.api, name: name.into(), bytes: Vec::new() }))
    }

    fn find_backups(&self) -> Vec<String> {
        Vec::new()
    }

    fn open_backup(&self, _: &str) -> io::Result<Box<dyn Archive>> {
        let bytes = locked(&self.backup).take().ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(bytes)))
    }
}

/// A file for the player to keep. The browser makes its name safe and unique.
struct Download {
    api: PageApi,
    name: String,
    bytes: Vec<u8>,
}

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl ExportFile for Download {
    fn finish(self: Box<Self>) -> io::Result<String> {
        self.api.send_with(&Command::Download(&self.name), &self.bytes);
        Ok(self.name)
    }
}
