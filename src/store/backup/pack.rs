//! Copies the stored files into a zip, as they are.

use std::error::Error;
use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use gridcade_kit::task::yield_now;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::contents::{MANIFEST, Totals, VERSION, size_limit};
use super::progress::{Progress, reach};
use crate::store::files::names::{FOLDERS, SETTINGS};
use crate::store::files::{CHUNK_BYTES, Files, Result, transaction};
use crate::words::{Message, system_cause};

fn not_written(error: impl Error + 'static) -> Message {
    Message::new("backup.not-written", &[]).because(system_cause(&error))
}

/// Writes all of `files` into `zip`. It changes no stored file, so it works on a full disk and in a read-only folder too.
pub async fn back_up<W: Write + Send>(files: &Files, zip: W, progress: &Progress) -> Result<W> {
    let _lock = match files.lock().await {
        Err(refusal) if refusal.phrase == "notice.locked" => return Err(refusal),
        lock => lock.ok(),
    };
    let files = transaction::settled(files).await?;
    files.replace(MANIFEST, format!("{{\"version\": {VERSION}}}\n").as_bytes())?;
    let (names, totals) = list(&files).await?;

    let mut zip = ZipArchiveWriter::builder().with_capacity(names.len()).build(zip);
    let mut done = 0;
    for name in &names {
        // A game that another copy is playing may have ended since.
        let Some(stat) = files.stat(name)? else { continue };
        let file = zip.new_file(name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().map_err(not_written)?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        for offset in (0..stat.size).step_by(CHUNK_BYTES) {
            let chunk = files.read_at(name, offset, CHUNK_BYTES)?;
            writer.write_all(&chunk).map_err(not_written)?;
            done += chunk.len() as u64;
            reach(progress, 0..1000, done, totals.bytes).await?;
        }
        let (encoder, descriptor) = writer.finish().map_err(not_written)?;
        encoder.finish().map_err(not_written)?;
        entry.finish(descriptor).map_err(not_written)?;
    }
    zip.finish().map_err(not_written)
}

async fn list(files: &Files) -> Result<(Vec<String>, Totals)> {
    // The platform may keep the settings apart, where no listing finds them.
    let (mut names, mut totals) = (vec![SETTINGS.to_owned()], Totals::default());
    for folder in FOLDERS {
        names.extend(files.list(folder)?.into_iter().filter(|name| name != SETTINGS));
    }
    names.retain(|name| size_limit(name).is_some());
    for name in &names {
        totals.add(name, files.size(name)?)?;
        yield_now().await;
    }
    Ok((names, totals))
}
