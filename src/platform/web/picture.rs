//! Sends the page what has changed on the canvas.

use gridcade_kit::paint::{Canvas, Color, Palette, Rect};

use super::page_api::PageApi;
use super::protocol::{Area, Command, Window};
use crate::platform::picture::{Colors, DirtyTracker, Fit, Scaler, Target, Viewport};

/// On a screen this dense, nobody sees that the browser makes some columns a pixel wider than others.
const FINE_DENSITY: f32 = 2.0;

pub(super) struct Picture {
    api: PageApi,
    window: Window,
    viewport: Viewport,
    canvas: Canvas,
    /// Made afresh for each viewport and palette.
    texture: Option<Texture>,
}

/// The pixels of the canvas element.
struct Texture {
    scaler: Scaler,
    palette: Palette,
    colors: Colors,
    dirty: DirtyTracker,
    buffer: Vec<u8>,
}

impl Picture {
    pub(super) fn new(api: PageApi, window: Window) -> Self {
        let viewport = Viewport::new(window.size, Fit::Fill);
        let mut picture = Self { api, window, viewport, canvas: Canvas::default(), texture: None };
        picture.clear();
        picture
    }

    pub(super) fn resize(&mut self, window: Window) {
        self.window = window;
        self.clear();
    }

    /// Starts a blank canvas, which the launcher paints whole.
    pub(super) fn clear(&mut self) {
        let [left, top, width, height] = self.window.safe_area;
        let (x, y) = self.to_canvas(left, top);
        let (right, bottom) = self.to_canvas(left + width, top + height);
        let Rect { w, h, .. } = self.viewport.canvas;
        self.canvas = Canvas::new((w, h)).with_safe_area(Rect::new(x, y, right - x, bottom - y));
        self.texture = None;
    }

    /// The canvas that suits the window.
    pub(super) fn canvas(&mut self, whole_pixels: bool) -> &mut Canvas {
        let fit = if whole_pixels { Fit::WholePixels } else { Fit::Fill };
        let viewport = Viewport::new(self.window.size, fit);
        if std::mem::replace(&mut self.viewport, viewport) != viewport {
            self.clear();
        }
        &mut self.canvas
    }

    pub(super) fn present(&mut self, repainted: Rect, palette: &Palette) {
        let kept = self.texture.take().filter(|texture| texture.palette == *palette);
        let mut texture = kept.unwrap_or_else(|| self.lay_out(palette));
        for changed in texture.dirty.take(&self.canvas, repainted) {
            let place = texture.scaler.viewport().to_window(changed);
            let target = &mut Target::packed(&mut texture.buffer, place);
            texture.scaler.paint(&self.canvas, &texture.colors, place, target);
            self.api.send_with(&Command::Paint(area(place)), &texture.buffer);
        }
        self.texture = Some(texture);
    }

    fn lay_out(&self, palette: &Palette) -> Texture {
        let Viewport { canvas, picture, .. } = self.viewport;
        let viewport = if self.window.density >= FINE_DENSITY && picture.w >= 2 * canvas.w {
            Viewport { window: canvas, picture: canvas, canvas }
        } else {
            self.viewport.for_texture()
        };
        self.api.send(&Command::Layout {
            size: (viewport.picture.w, viewport.picture.h),
            place: area(picture),
            backdrop: palette.rgb(Color::BACKDROP),
        });
        Texture {
            scaler: Scaler::new(viewport),
            palette: palette.clone(),
            colors: Colors::new(palette, |[red, green, blue]| [red, green, blue, u8::MAX]),
            dirty: DirtyTracker::default(),
            buffer: Vec::new(),
        }
    }

    pub(super) fn to_canvas(&self, x: i32, y: i32) -> (i32, i32) {
        self.viewport.to_canvas(x, y)
    }

    pub(super) const fn to_page(&self, part: Rect) -> Area {
        area(self.viewport.to_window(part))
    }
}

const fn area(Rect { x, y, w, h }: Rect) -> Area {
    [x, y, w, h]
}
