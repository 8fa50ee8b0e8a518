//! Reads a zip that anyone may have made.

use std::fmt::Display;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Mutex;

use flate2::read::DeflateDecoder;
use gridcade_kit::Cause;
use gridcade_kit::task::yield_now;
use rawzip::{
    CompressionMethod, RECOMMENDED_BUFFER_SIZE, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder,
    ZipFileHeaderRecord, ZipLocator,
};

use super::contents::{MANIFEST, Totals, VERSION, level_of, size_limit};
use super::progress::{Progress, reach};
use crate::mutex::locked;
use crate::store::files::names::{LEVELS, is_id};
use crate::store::files::{CHUNK_BYTES, Files, Result};
use crate::store::history::version_of;
use crate::store::levels;
use crate::words::text_file::decode_lossy;
use crate::words::{Message, system_cause};

/// A real backup unpacks to about ten times its size. Past a floor, far more is a zip bomb.
const MAX_RATIO: u64 = 100;
const RATIO_FLOOR_BYTES: u64 = 256 << 20;
/// In WebAssembly, all that is stored is in memory.
const CAPACITY: Option<u64> = if cfg!(target_family = "wasm") { Some(256 << 20) } else { None };

/// A file that may be a backup.
pub trait Archive: Read + Seek + Send {}

impl<T: Read + Seek + Send> Archive for T {}

/// Lets the zip's directory and one of its files be read by turns.
struct SeekingReader(Mutex<Box<dyn Archive>>);

impl ReaderAt for SeekingReader {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let mut archive = locked(&self.0);
        archive.seek(SeekFrom::Start(offset))?;
        archive.read(buffer)
    }
}

/// A backup whose directory has been checked.
pub(super) struct Backup {
    zip: ZipArchive<SeekingReader>,
    /// The folder of the manifest. A backup that was unzipped and zipped again has one.
    root: String,
    bytes: u64,
}

/// Where a file is in the zip, and how it is packed.
type Location = (ZipArchiveEntryWayfinder, CompressionMethod);

fn damaged(cause: Cause) -> Message {
    Message::new("backup.damaged", &[]).because(cause)
}

fn bad_list(detail: impl Display) -> Message {
    damaged(Cause::new("cause.zip-list", &[], detail))
}

/// A player is told which file it is, and the command line also what is wrong with it.
fn bad_file(name: &str, detail: impl Display) -> Message {
    damaged(Cause::new("cause.zip-file", &[&format!("{name:.60}")], detail))
}

fn name_of(record: &ZipFileHeaderRecord) -> String {
    String::from_utf8_lossy(record.file_path().as_bytes()).replace('\\', "/")
}

impl Backup {
    pub(super) async fn open(mut archive: Box<dyn Archive>) -> Result<Self> {
        let size = archive.seek(SeekFrom::End(0)).map_err(|error| damaged(system_cause(&error)))?;
        let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
        let zip =
            ZipLocator::new().locate_in_reader(SeekingReader(archive.into()), &mut buffer, size);
        let zip = zip.map_err(|_| Message::new("backup.not-a-zip", &[]))?;

        let (mut totals, mut manifest) = (Totals::default(), None);
        let mut entries = zip.entries(&mut buffer);
        while let Some(record) = entries.next_entry().map_err(bad_list)? {
            let name = name_of(&record);
            if name.starts_with('/') || name.split('/').any(|part| part == "..") {
                return Err(Message::new("backup.unsafe-name", &[&format!("{name:.60}")]));
            }
            if record.flags().is_encrypted() {
                return Err(Message::new("backup.password", &[]));
            }
            totals.add("", record.uncompressed_size_hint())?;
            if let Some(root) =
                name.strip_suffix(MANIFEST).filter(|it| it.is_empty() || it.ends_with('/'))
            {
                manifest.get_or_insert((
                    root.to_owned(),
                    (record.wayfinder(), record.compression_method()),
                ));
            }
            yield_now().await;
        }
        if totals.files != zip.entries_hint() {
            return Err(bad_list(format!("{} of {} files", totals.files, zip.entries_hint())));
        }
        if totals.bytes > RATIO_FLOOR_BYTES.max(size.saturating_mul(MAX_RATIO)) {
            return Err(Message::new("backup.bomb", &[]));
        }
        if CAPACITY.is_some_and(|capacity| totals.bytes > capacity) {
            return Err(Message::new("backup.past-capacity", &[]));
        }
        let (root, location) = manifest.ok_or_else(|| Message::new("backup.not-a-backup", &[]))?;
        let backup = Self { zip, root, bytes: totals.bytes };
        backup.check_version(location)?;
        Ok(backup)
    }

    fn check_version(&self, manifest: Location) -> Result<()> {
        let mut bytes = Vec::new();
        self.reader(manifest)?
            .take(1 << 16)
            .read_to_end(&mut bytes)
            .map_err(|error| bad_file(MANIFEST, error))?;
        let json: serde_json::Value =
            decode_lossy(&bytes).parse().map_err(|_| damaged(Cause::verbatim(MANIFEST)))?;
        match json.get("version").map(|_| version_of(&json)) {
            None => Err(damaged(Cause::verbatim(MANIFEST))),
            Some(version) if version > f64::from(VERSION) => Err(Message::new("backup.newer", &[])),
            Some(_) => Ok(()),
        }
    }

    /// The reader fails at the end of a file whose size or checksum is not the stated one.
    fn reader(&self, (wayfinder, method): Location) -> Result<impl Read + Send + '_> {
        let entry = self.zip.get_entry(wayfinder).map_err(bad_list)?;
        let unpacked: Box<dyn Read + Send> = match method {
            CompressionMethod::STORE => Box::new(entry.reader()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.reader())),
            _ => {
                return Err(damaged(Cause::new(
                    "cause.zip-method",
                    &[&method.as_u16()],
                    format!("compression method {method}"),
                )));
            }
        };
        Ok(entry.verifying_reader(unpacked.take(wayfinder.uncompressed_size_hint() + 1)))
    }

    /// Reads every file that Gridcade knows, and writes it to `target` if there is one.
    pub(super) async fn unpack(
        &self,
        target: Option<&Files>,
        progress: &Progress,
        stage: std::ops::Range<u32>,
    ) -> Result<()> {
        let (mut buffer, mut chunk) = (vec![0; RECOMMENDED_BUFFER_SIZE], Vec::new());
        let (mut entries, mut totals) = (self.zip.entries(&mut buffer), Totals::default());
        target.map_or(Ok(()), |target| target.write(MANIFEST, 0, b""))?;
        while let Some(record) = entries.next_entry().map_err(bad_list)? {
            let name = name_of(&record);
            let Some(name) = name.strip_prefix(&self.root).filter(|it| size_limit(it).is_some())
            else {
                continue;
            };
            let done = totals.bytes;
            totals.add(name, record.uncompressed_size_hint())?;
            let mut reader = self.reader((record.wayfinder(), record.compression_method()))?;
            for offset in (0..).step_by(CHUNK_BYTES) {
                chunk.clear();
                let read = reader.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut chunk);
                read.map_err(|error| bad_file(name, format!("{name:.60}: {error}")))?;
                target.map_or(Ok(()), |target| target.write(&safe_name(name), offset, &chunk))?;
                reach(progress, stage.clone(), done + offset, self.bytes).await?;
                if chunk.len() < CHUNK_BYTES {
                    break;
                }
            }
        }
        Ok(())
    }
}

/// A person may have called a level's file anything, which another system may not allow.
fn safe_name(name: &str) -> String {
    let Some(file) = level_of(name) else { return name.into() };
    let stem = file[LEVELS.len()..].rsplit_once('.').map_or("", |(stem, _)| stem);
    // The names that Windows reserves, such as `CON` and `LPT1`, are no longer than four letters.
    let id = if is_id(stem) && stem.len() > 4 {
        stem.into()
    } else {
        format!("{:08x}", crc32fast::hash(stem.as_bytes()))
    };
    levels::file_of(&id) + &name[file.len()..]
}
