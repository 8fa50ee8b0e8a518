//! Where the canvas lies in a window.

use gridcade_kit::paint::{Canvas, Rect};

const CANVAS: Rect = Canvas::AREA;

/// The place of the picture in a window, in the window's real pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The whole window.
    pub window: Rect,
    /// The part that shows the canvas.
    pub picture: Rect,
}

impl View {
    /// The largest whole-number scale that fits, centred. A small window shrinks the picture.
    pub fn fit((width, height): (u32, u32)) -> Self {
        let [w, h] = [width, height].map(|side| side.clamp(1, u16::MAX.into()) as i32);
        let (picture_w, picture_h) = match (w / CANVAS.w).min(h / CANVAS.h) {
            0 => (w.min(h * CANVAS.w / CANVAS.h), h.min(w * CANVAS.h / CANVAS.w).max(1)),
            scale => (CANVAS.w * scale, CANVAS.h * scale),
        };
        let window = Rect::new(0, 0, w, h);
        Self { window, picture: window.centered(picture_w, picture_h) }
    }

    /// The same picture with no borders and no enlargement, for a graphics card to enlarge.
    pub fn unscaled(self) -> Self {
        let picture = Rect::new(0, 0, self.picture.w, self.picture.h).intersection(CANVAS);
        Self { window: picture, picture }
    }

    /// The window's pixels that `area` of the canvas touches.
    pub const fn to_window(self, area: Rect) -> Rect {
        let Rect { x, y, w, h } = self.picture;
        let (left, top) = (area.x * w / CANVAS.w, area.y * h / CANVAS.h);
        let right = (area.right() * w + CANVAS.w - 1) / CANVAS.w;
        let bottom = (area.bottom() * h + CANVAS.h - 1) / CANVAS.h;
        Rect::new(x + left, y + top, right - left, bottom - top)
    }

    /// The canvas's pixel at a pixel of the window. In a border, it lies outside the canvas.
    pub fn to_canvas(self, x: i32, y: i32) -> (i32, i32) {
        let along =
            |offset: i32, canvas, picture| offset.saturating_mul(canvas).div_euclid(picture);
        let Rect { x: left, y: top, w, h } = self.picture;
        (along(x.saturating_sub(left), CANVAS.w, w), along(y.saturating_sub(top), CANVAS.h, h))
    }

    /// What the picture leaves of the window.
    pub fn borders(self) -> impl Iterator<Item = Rect> {
        let Self { window, picture } = self;
        let middle = window.row(picture.y, picture.h);
        let sides = [
            window.row(0, picture.y),
            window.row(picture.bottom(), window.h - picture.bottom()),
            middle.column(0, picture.x),
            middle.column(picture.right(), window.w - picture.right()),
        ];
        sides.into_iter().filter(|side| !side.is_empty())
    }
}
