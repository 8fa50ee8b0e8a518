//! Exports a replay or a GIF in the background.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::task::Poll;

use gridcade_kit::replay::{self, Label};
use gridcade_kit::task::{Task, yield_now};
use gridcade_kit::{Millis, Run, Text};

use crate::app::context::Context;
use crate::export::{ExportFile, Gif};
use crate::words::{Message, describe};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Replay,
    Gif,
}

/// Dropping an export stops the work, and then no file appears.
pub(super) struct Export {
    name: String,
    task: Task<io::Result<String>>,
    thousandths: Arc<AtomicU32>,
}

impl Export {
    pub(super) fn start(cx: &Context, format: Format, run: Run, label: Label) -> Self {
        let (environment, text) = (&cx.environment, cx.text_of(run.setup().cartridge()).clone());
        let (game, mode, day) =
            (run.setup().cartridge().id, run.setup().mode().id, describe::day(&label));
        let extension = if format == Format::Gif { "gif" } else { "replay" };
        let name = format!("{game}-{mode}-{day}.{extension}");
        let thousandths = Arc::new(AtomicU32::new(0));
        let (exports, wish, progress) =
            (environment.exports.clone(), name.clone(), thousandths.clone());
        let task = Task::from_future(&*environment.executor, async move {
            match format {
                Format::Replay => exports.save(&wish, replay::write(&run, &label).as_bytes()),
                Format::Gif => save_gif(run, text, exports.create(&wish)?, &progress).await,
            }
        });
        Self { name, task, thousandths }
    }

    /// How much is done.
    pub(super) fn thousandths(&self) -> u32 {
        self.thousandths.load(Ordering::Relaxed)
    }

    /// Where the file went, or why there is none.
    pub(super) fn poll(&self) -> Poll<Result<Message, Message>> {
        self.task.poll().map(|saved| {
            describe::export(
                &self.name,
                saved.unwrap_or_else(|| Err(io::ErrorKind::Interrupted.into())),
            )
        })
    }
}

/// Each frame is one step.
async fn save_gif(
    run: Run,
    text: Text,
    file: Box<dyn ExportFile>,
    thousandths: &AtomicU32,
) -> io::Result<String> {
    let mut gif = Gif::new(run, 0, Millis::MAX, text, file)?;
    for frame in 1..=gif.frames() {
        gif.write_frame()?;
        thousandths.store(frame * 1000 / gif.frames(), Ordering::Relaxed);
        yield_now().await;
    }
    gif.finish()?.finish()
}
