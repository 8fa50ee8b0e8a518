//! The parts of a frame that must be painted into the window.

use gridcade_kit::paint::{Canvas, Palette, Rect};
use sdl2::pixels::PixelFormatEnum;

use crate::platform::picture::{Colors, Scaler, Target};

/// The format of what [`Update::in_strips`] paints.
pub(super) const STRIP_FORMAT: PixelFormatEnum = PixelFormatEnum::ARGB8888;
/// A strip has about this many pixels, so that a large window needs no second copy of itself.
const STRIP_PIXELS: i32 = 1 << 17;

pub(super) struct Update<'a> {
    pub(super) canvas: &'a Canvas,
    pub(super) palette: &'a Palette,
    /// The palette in the format of the pixels that are painted.
    pub(super) colors: &'a Colors,
    pub(super) scaler: &'a Scaler,
    /// The parts of the scaler's window to paint.
    pub(super) places: Vec<Rect>,
}

impl Update<'_> {
    /// Paints the places a strip at a time, and hands each strip to `send`.
    pub(super) fn in_strips(
        &self,
        mut send: impl FnMut(Target) -> Result<(), String>,
    ) -> Result<(), String> {
        let mut buffer = Vec::new();
        for &place in &self.places {
            let height = STRIP_PIXELS / place.w;
            for top in (0..place.h).step_by(height as usize) {
                let strip = place.row(top, height).intersection(place);
                let mut target = Target::packed(&mut buffer, strip);
                self.scaler.paint(self.canvas, self.colors, strip, &mut target);
                send(target)?;
            }
        }
        Ok(())
    }
}

/// `palette` in the format of a strip.
pub(super) fn strip_colors(palette: &Palette) -> Colors {
    Colors::new(palette, |[red, green, blue]| {
        u32::from_be_bytes([255, red, green, blue]).to_ne_bytes()
    })
}

pub(in crate::platform::sdl) fn sdl_rect(area: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(area.x, area.y, area.w.unsigned_abs(), area.h.unsigned_abs())
}
