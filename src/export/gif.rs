//! A run as an animated GIF.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use gridcade_kit::paint::Canvas;
use gridcade_kit::{Millis, Run, Text};

use crate::games::GAMES;
use crate::settings::themes::{THEMES, palette};
use crate::settings::{KeyCaps, Settings};

/// GIF counts in hundredths of a second.
const FRAME: Millis = 40;
const LONGEST: Millis = 120_000;
/// The last picture stays up this long, which lets the closing effects play.
const LINGER: Millis = 1600;
/// No colour has this index.
const UNCHANGED: u8 = 255;
const WIDTH: usize = Canvas::WIDE.0 as usize;

/// Writes a GIF a frame at a time. The same run and language always give the same bytes, whoever exports it.
pub struct Gif<W: Write> {
    encoder: Encoder<W>,
    run: Run,
    until: Millis,
    /// The game time from one frame to the next.
    step: Millis,
    /// The frames after these only let the closing effects play.
    moving_frames: u32,
    frames: u32,
    written: u32,
    text: Text,
    settings: Settings,
    canvas: Canvas,
    /// The picture so far.
    shown: Vec<u8>,
}

impl<W: Write> Gif<W> {
    /// Begins a GIF of the part of `run` between two game times. `text` has the launcher's phrases and the game's.
    pub fn new(mut run: Run, from: Millis, until: Millis, text: Text, out: W) -> io::Result<Self> {
        let until = until.min(run.length());
        let from = from.min(until);
        let step = FRAME * (until - from).div_ceil(LONGEST).max(1);
        let moving_frames = (until - from).div_ceil(step);
        let colors = palette(THEMES[0].0).table().as_flattened().to_vec();
        let mut encoder = Encoder::new(out, WIDTH as u16, Canvas::WIDE.1 as u16, &colors)
            .map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        run.seek(from);
        let mut canvas = Canvas::default();
        canvas.set_language(text.language().tag());
        Ok(Self {
            encoder,
            until,
            step,
            moving_frames,
            frames: moving_frames + if until == run.length() { LINGER / FRAME } else { 1 },
            written: 0,
            text,
            settings: Settings::new(GAMES),
            canvas,
            shown: vec![UNCHANGED; WIDTH * Canvas::WIDE.1 as usize],
            run,
        })
    }

    /// How many times faster than play the GIF runs, so as to fit in two minutes.
    pub const fn speed(&self) -> u32 {
        self.step / FRAME
    }

    /// How many frames the GIF will have.
    pub const fn frames(&self) -> u32 {
        self.frames
    }

    /// Paints and writes the next frame.
    pub fn write_frame(&mut self) -> io::Result<()> {
        let run = &mut self.run;
        let keys = KeyCaps::default().pressed_buttons(&self.settings, &self.text, run);
        let mut scene = run.scene(&self.text);
        scene.keys = &keys;
        scene.now = run.time() + self.written.saturating_sub(self.moving_frames) * FRAME;
        run.game().draw(&mut self.canvas, &scene);
        self.encoder
            .write_frame(&changes(&self.shown, self.canvas.pixels()))
            .map_err(io::Error::other)?;
        self.shown.copy_from_slice(self.canvas.pixels());
        run.play(self.step.min(self.until.saturating_sub(run.time())));
        self.written += 1;
        Ok(())
    }

    /// Ends the GIF, and gives back what it was written to.
    pub fn finish(self) -> io::Result<W> {
        self.encoder.into_inner().map_err(io::Error::other)
    }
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
