//! `gridcade replay --gif`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use gridcade_kit::{Language, Run, Text};
use indicatif::ProgressBar;

use super::args::ReplayArgs;
use super::failure::{CommandResult, Failure};
use super::output::{notify, progress_style};
use crate::export::Gif;
use crate::platform::exports::write_as;
use crate::words::PHRASES;

pub(super) fn export(run: Run, arguments: &ReplayArgs, path: &Path) -> CommandResult {
    if path.exists() && path.canonicalize().ok() == arguments.file.canonicalize().ok() {
        return Err(Failure::Usage("--gif would overwrite the replay itself".into()));
    }
    let in_ms = |second: u32| second.saturating_mul(1000).min(run.length());
    let from = arguments.from.map_or(0, in_ms);
    let until = arguments.until.map_or(run.length(), in_ms);
    if from >= until && run.length() > 0 {
        return Err(Failure::Usage(format!(
            "--from must come before --until and before the end, at {} seconds",
            run.length() / 1000
        )));
    }
    let failed = |cause: &dyn ToString| {
        Failure::Failed(format!("cannot write {}: {}", path.display(), cause.to_string()))
    };
    let taken = || failed(&"it already holds something else; remove it, or choose another name");
    if holds_other_than_a_gif(path) {
        return Err(taken());
    }
    let text = Text::new(Language::ENGLISH, &[PHRASES, run.setup().cartridge().phrases]);
    let mut gif = Gif::new(run, from, until, text, Vec::new()).map_err(|error| failed(&error))?;
    let speed = gif.speed();
    if speed > 1 {
        notify(&format!(
            "the GIF runs at {speed}x to fit in two minutes; --from and --until choose a part"
        ));
    }
    let progress = ProgressBar::new(gif.frames().into()).with_style(progress_style("frames"));
    let painted = progress.wrap_iter(0..gif.frames()).try_for_each(|_| gif.write_frame());
    progress.finish_and_clear();
    let is_written = painted.and_then(|()| write_as(path, &gif.finish()?));
    if is_written.map_err(|error| failed(&error))? { Ok(()) } else { Err(taken()) }
}

/// Lets the command fail before the slow export. Whether an old GIF is the same shows only afterwards.
fn holds_other_than_a_gif(path: &Path) -> bool {
    let mut start = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(3).read_to_end(&mut start)).is_ok()
        && !matches!(start.as_slice(), b"" | b"GIF")
}
