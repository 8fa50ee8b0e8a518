//! `gridcade replay --gif`.

use std::path::Path;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use gridcade_kit::paint::Canvas;
use gridcade_kit::{Millis, Run, Scene};

use super::{Done, Failure, english, remark};
use crate::app::KeyCaps;
use crate::games::GAMES;
use crate::settings::Settings;
use crate::store::write_atomically;
use crate::themes::{THEMES, palette};

/// GIF counts in hundredths of a second.
const FRAME: Millis = 40;
const LONGEST: Millis = 120_000;
/// The last picture stays up this long, which lets the closing effects play.
const LINGER: Millis = 1600;
/// No colour has this index.
const UNCHANGED: u8 = 255;
const WIDTH: usize = Canvas::AREA.w as usize;

pub(super) fn export(
    mut run: Run,
    from_second: Option<u32>,
    until_second: Option<u32>,
    path: &Path,
) -> Done {
    let in_ms = |second: u32| second.saturating_mul(1000).min(run.length());
    let (from, until) = (from_second.map_or(0, in_ms), until_second.map_or(run.length(), in_ms));
    if from >= until && run.length() > 0 {
        return Err(Failure::Usage(format!(
            "--from must come before --until and before the end, at {} seconds",
            run.length() / 1000
        )));
    }
    let speed = (until - from).div_ceil(LONGEST).max(1);
    if speed > 1 {
        remark(&format!(
            "the GIF runs at {speed}x to fit in two minutes; --from and --until choose a part"
        ));
    }
    run.seek(from);
    let failed = |error: &dyn std::error::Error| {
        Failure::Failed(format!("cannot write {}: {error}", path.display()))
    };
    write_atomically(path, &encode(run, until, speed).map_err(|error| failed(&error))?)
        .map_err(|error| failed(&error))
}

fn encode(mut run: Run, until: Millis, speed: Millis) -> Result<Vec<u8>, EncodingError> {
    let colors = palette(THEMES[0].0);
    let mut encoder = Encoder::new(
        Vec::new(),
        WIDTH as u16,
        Canvas::AREA.h as u16,
        colors.table().as_flattened(),
    )?;
    encoder.set_repeat(Repeat::Infinite)?;
    let (text, mut canvas) = (english(run.setup().cartridge()), Canvas::default());
    let settings = Settings::new(GAMES);
    let mut shown = vec![UNCHANGED; canvas.pixels().len()];
    let (mut lingered, linger) = (0, if until == run.length() { LINGER } else { FRAME });
    while lingered < linger {
        let keys = KeyCaps::default().pressed_buttons(&settings, &text, &run);
        let mut scene = Scene::new(&text, &run);
        (scene.keys, scene.now) = (&keys, run.time() + lingered);
        run.game().draw(&mut canvas, &scene);
        encoder.write_frame(&changes(&shown, canvas.pixels()))?;
        shown.copy_from_slice(canvas.pixels());
        match until - run.time() {
            0 => lingered += FRAME,
            left => run.play(left.min(FRAME * speed)),
        }
    }
    encoder.into_inner()
}

/// A frame of only the rows that changed, see-through where they did not.
fn changes(before: &[u8], after: &[u8]) -> Frame<'static> {
    let changed = || before.chunks(WIDTH).zip(after.chunks(WIDTH)).map(|(old, new)| old != new);
    let (top, last) =
        (changed().position(|is| is).unwrap_or(0), changed().rposition(|is| is).unwrap_or(0));
    let rows = top * WIDTH..(last + 1) * WIDTH;
    let pixels = before[rows.clone()]
        .iter()
        .zip(&after[rows])
        .map(|(old, &new)| if *old == new { UNCHANGED } else { new });
    Frame {
        top: top as u16,
        width: WIDTH as u16,
        height: (last + 1 - top) as u16,
        delay: (FRAME / 10) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: pixels.collect(),
        ..Frame::default()
    }
}
