//! The size of the canvas for a window. It takes the window's shape, and keeps text legible.

use super::canvas::Canvas;

/// No canvas is more than this many times as long one way as the other. Past that, a window has borders.
const LONGEST: i64 = 3;
/// The smallest upright canvas. On a phone that is 360 points across, its text is 12 points high.
const UPRIGHT: (i32, i32) = (300, 500);

impl Canvas {
    /// The smallest wide canvas, which is the default.
    pub const WIDE: (i32, i32) = (640, 360);

    /// The smallest size of the shape of `window` that contains 300 × 500 if the
    /// window is taller than it is wide, and [`WIDE`](Self::WIDE) otherwise.
    pub fn size_for(window: (u32, u32)) -> (i32, i32) {
        let ((w, h), (least_w, least_h)) = sides(window);
        capped((w * least_h / h).max(least_w), (h * least_w / w).max(least_h))
    }

    /// The size that fills `window` at the largest whole scale, if the window holds any canvas.
    pub fn whole_size_for(window: (u32, u32)) -> Option<(i32, i32)> {
        let ((w, h), (least_w, least_h)) = sides(window);
        let scale = (w / least_w).min(h / least_h);
        (scale > 0).then(|| capped(w / scale, h / scale))
    }

    /// Whether parts of a screen go one above the other, as on a phone, and not side by side.
    pub const fn is_upright(&self) -> bool {
        self.area().h > self.area().w || self.area().w < Self::WIDE.0
    }
}

/// The sides of `window`, and those of the smallest canvas for it.
fn sides((w, h): (u32, u32)) -> ((i64, i64), (i64, i64)) {
    let (least_w, least_h) = if h > w { UPRIGHT } else { Canvas::WIDE };
    ((w.max(1).into(), h.max(1).into()), (least_w.into(), least_h.into()))
}

fn capped(w: i64, h: i64) -> (i32, i32) {
    (w.min(LONGEST * h) as i32, h.min(LONGEST * w) as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_canvas_takes_the_shape_of_the_window() {
        for (window, size, is_upright) in [
            ((1280, 720), (640, 360), false),
            ((1024, 768), (640, 480), false),
            ((2520, 1080), (840, 360), false),
            ((900, 900), (640, 640), false),
            ((4000, 4001), (499, 500), true),
            ((768, 1024), (375, 500), true),
            ((360, 640), (300, 533), true),
            ((u32::MAX, 0), (1080, 360), false),
            ((0, u32::MAX), (300, 900), true),
        ] {
            assert_eq!(Canvas::size_for(window), size);
            assert_eq!(Canvas::new(size).is_upright(), is_upright, "{window:?}");
        }
    }

    #[test]
    fn at_a_whole_scale_the_canvas_grows_to_fill_the_window() {
        assert_eq!(Canvas::whole_size_for((1920, 1200)), Some((640, 400)));
        assert_eq!(Canvas::whole_size_for((1366, 709)), Some((1366, 709)));
        assert_eq!(Canvas::whole_size_for((1080, 1920)), Some((360, 640)));
        assert_eq!(Canvas::whole_size_for((639, 360)), None);
    }
}
