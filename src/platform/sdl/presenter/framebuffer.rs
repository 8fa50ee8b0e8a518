//! Shows a frame through the window's own pixels.

use gridcade_kit::paint::Palette;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::BlendMode;
use sdl2::surface::Surface;
use sdl2::video::WindowSurfaceRef;

use super::update::{STRIP_FORMAT, Update, sdl_rect, strip_colors};
use crate::platform::picture::{Colors, Target};

pub(super) fn show(surface: &mut WindowSurfaceRef, update: &Update) -> Result<(), String> {
    if has_byte_channels(surface) {
        paint_in_place(surface, update);
    } else {
        update.in_strips(|strip| convert(strip, surface))?;
    }
    let places: Vec<_> = update.places.iter().copied().map(sdl_rect).collect();
    surface.update_window_rects(&places)
}

/// `palette` in the format that [`show`] paints for `surface`.
pub(super) fn colors(surface: &WindowSurfaceRef, palette: &Palette) -> Colors {
    if !has_byte_channels(surface) {
        return strip_colors(palette);
    }
    let format = surface.pixel_format();
    // Each channel has a byte of its own, so SDL need only be asked where.
    let [black, red, green, blue] =
        [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)].map(|rgb| Color::from(rgb).to_u32(&format));
    Colors::new(palette, |rgb| {
        let channels = rgb.into_iter().zip([red, green, blue]);
        channels
            .fold(black, |pixel, (level, one)| pixel + u32::from(level) * (one - black))
            .to_ne_bytes()
    })
}

fn has_byte_channels(surface: &WindowSurfaceRef) -> bool {
    use PixelFormatEnum::{ABGR8888, ARGB8888, BGR888, RGB888};
    matches!(surface.pixel_format_enum(), RGB888 | BGR888 | ARGB8888 | ABGR8888)
}

fn paint_in_place(surface: &mut WindowSurfaceRef, update: &Update) {
    let pitch = surface.pitch() as usize;
    surface.with_lock_mut(|bytes| {
        let mut target = Target { bytes, pitch, covers: update.scaler.viewport().window };
        for &place in &update.places {
            update.scaler.paint(update.canvas, update.colors, place, &mut target);
        }
    });
}

/// Has SDL copy `strip` into a format whose pixels cannot be blended byte by byte.
fn convert(strip: Target, surface: &mut WindowSurfaceRef) -> Result<(), String> {
    let place = sdl_rect(strip.covers);
    let (width, height) = place.size();
    let mut source =
        Surface::from_data(strip.bytes, width, height, strip.pitch as u32, STRIP_FORMAT)?;
    source.set_blend_mode(BlendMode::NONE)?;
    source.blit(None, surface, place).map(drop)
}
