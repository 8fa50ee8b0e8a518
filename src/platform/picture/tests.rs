use gridcade_kit::paint::{Canvas, Color, Hue, Palette, Rect, Rgb};

use super::*;

const ODD_SIZES: [(u32, u32); 6] =
    [(641, 361), (700, 900), (1022, 575), (1279, 720), (1366, 709), (1920, 1017)];
const SMALL_SIZES: [(u32, u32); 4] = [(1, 1), (2, 900), (320, 180), (639, 400)];

fn palette() -> Palette {
    Palette::parse("backdrop = #102030\nwhite = #ffffff\nblack = #000000\nred = #e04030")
}

/// A window's pixels, with some slack at the end of each row.
struct Window {
    bytes: Vec<u8>,
    pitch: usize,
    scaler: Scaler,
}

impl Window {
    fn showing(canvas: &Canvas, size: (u32, u32), fit: Fit) -> Self {
        let viewport = Viewport::new(size, fit);
        let pitch = size.0 as usize * 4 + 8;
        let bytes = vec![1; pitch * size.1 as usize];
        let mut window = Self { bytes, pitch, scaler: Scaler::new(viewport) };
        window.paint(canvas, viewport.window);
        window
    }

    fn paint(&mut self, canvas: &Canvas, place: Rect) {
        let colors = Colors::new(&palette(), |[red, green, blue]| [red, green, blue, 0]);
        let covers = self.scaler.viewport().window;
        let mut target = Target { bytes: &mut self.bytes, pitch: self.pitch, covers };
        self.scaler.paint(canvas, &colors, place, &mut target);
    }

    fn pixel(&self, x: i32, y: i32) -> Rgb {
        let [red, green, blue, _] = self.bytes[y as usize * self.pitch..].as_chunks().0[x as usize];
        [red, green, blue]
    }
}

fn canvas_for(size: (u32, u32), fit: Fit) -> Canvas {
    let mut canvas = Canvas::default();
    Viewport::new(size, fit).resize(&mut canvas);
    canvas
}

/// Black, with every other row or column white.
fn stripes(size: (u32, u32), stripe: fn(Rect, i32, i32) -> Rect) -> Canvas {
    let mut canvas = canvas_for(size, Fit::Fill);
    canvas.fill(canvas.area(), Color::BLACK);
    for at in (0..1080).step_by(2) {
        canvas.fill(stripe(canvas.area(), at, 1), Color::WHITE);
    }
    canvas
}

#[test]
fn the_picture_fills_any_window_but_an_absurd_one() {
    let picture = |size| Viewport::new(size, Fit::Fill).picture;
    assert_eq!(picture((1366, 709)), Rect::new(0, 0, 1366, 709));
    assert_eq!(picture((1280, 721)), Rect::new(0, 0, 1280, 720));
    assert_eq!(picture((2000, 360)), Rect::new(460, 0, 1080, 360));
    assert_eq!(picture((0, 0)), Rect::new(0, 0, 1, 1));
    for size in (460..2100).step_by(37).flat_map(|w| [(w, 709), (1366, w), (w, w)]) {
        let Viewport { window, picture, canvas } = Viewport::new(size, Fit::Fill);
        assert!(window.w - picture.w < 3 && window.h - picture.h < 3, "{size:?} is not filled");
        let stretch = f64::from(picture.w * canvas.h) / f64::from(picture.h * canvas.w);
        assert!((stretch - 1.0).abs() < 0.003, "{size:?} is out of shape");
    }
}

#[test]
fn whole_pixels_give_the_largest_whole_scale() {
    let fitted = |size| {
        let Viewport { picture, canvas, .. } = Viewport::new(size, Fit::WholePixels);
        (picture, canvas.w)
    };
    assert_eq!(fitted((1280, 720)), (Rect::new(0, 0, 1280, 720), 640));
    assert_eq!(fitted((1279, 720)), (Rect::new(0, 0, 1279, 720), 1279));
    assert_eq!(fitted((2000, 1202)), (Rect::new(1, 1, 1998, 1200), 666));
    assert_eq!(fitted((320, 400)), (Rect::new(0, 0, 320, 400), 400));
}

#[test]
fn pixels_are_even_with_at_most_one_blended_pixel_between_them() {
    for size in ODD_SIZES {
        let (upright, level) = (stripes(size, Rect::column), stripes(size, Rect::row));
        let window = Window::showing(&upright, size, Fit::Fill);
        let Rect { x, y, w, h } = window.scaler.viewport().picture;
        let across: Vec<_> = (x..x + w).map(|x| window.pixel(x, y + h / 2)[0]).collect();
        let window = Window::showing(&level, size, Fit::Fill);
        let down: Vec<_> = (y..y + h).map(|y| window.pixel(x + w / 2, y)[0]).collect();
        for (levels, count) in [(across, level.area().w as usize), (down, level.area().h as usize)]
        {
            let blended = levels.iter().filter(|&&level| level != 0 && level != 255).count();
            assert!(blended < count, "{blended} blended pixels at {size:?}");
            let scale = levels.len() as f64 / count as f64;
            for white in (0..count).step_by(2) {
                let start = (white as f64 * scale) as usize;
                let end = ((white + 1) * levels.len()).div_ceil(count);
                let light: f64 = levels[start..end].iter().map(|&level| f64::from(level)).sum();
                assert!((light / 255.0 - scale).abs() < 0.02, "stripe {white} at {size:?}");
            }
        }
    }
}

#[test]
fn the_pointer_lands_on_the_pixel_that_is_shown_under_it() {
    let palette = palette();
    for (size, fit) in [((1366, 709), Fit::Fill), ((1301, 777), Fit::WholePixels)] {
        let mut canvas = canvas_for(size, fit);
        canvas.fill(canvas.area(), Color::BLACK);
        canvas.dither(canvas.area(), Color::WHITE, 100);
        let window = Window::showing(&canvas, size, fit);
        for (x, y) in (0..size.1 as i32).flat_map(|y| (0..size.0 as i32).map(move |x| (x, y))) {
            let shown = window.pixel(x, y);
            let is_blended = shown[0] == shown[2] && !matches!(shown[0], 0 | 255);
            let expected = match window.scaler.viewport().to_canvas(x, y) {
                (x, y) if canvas.area().contains(x, y) => palette.table()
                    [usize::from(canvas.pixels()[(y * canvas.area().w + x) as usize])],
                _ => palette.rgb(Color::BACKDROP),
            };
            assert!(shown == expected || is_blended && fit == Fit::Fill, "{x}, {y} of {size:?}");
        }
    }
}

#[test]
fn a_small_window_loses_no_line_of_the_picture() {
    for x in [0, 1, 2, 317, 638, 639] {
        let mut canvas = Canvas::default();
        canvas.fill(canvas.area().column(x, 1), Color::WHITE);
        let window = Window::showing(&canvas, (400, 225), Fit::Fill);
        assert!((0..400).any(|x| window.pixel(x, 224)[0] > 80), "column {x} is lost");
    }
}

#[test]
fn only_what_changed_is_sent() {
    let (mut canvas, mut changes) = (Canvas::default(), DirtyTracker::default());
    assert_eq!(changes.take(&canvas, Rect::default()), [canvas.area()]);
    canvas.fill(Rect::new(20, 4, 20, 16), Color::TEXT);
    canvas.dot(639, 359, Color::TEXT);
    assert_eq!(
        changes.take(&canvas, canvas.area()),
        [Rect::new(16, 0, 32, 24), Rect::new(624, 352, 16, 8)]
    );
    assert_eq!(changes.take(&canvas, canvas.area()), []);
    canvas.fill(canvas.area(), Color::PANEL);
    assert_eq!(changes.take(&canvas, canvas.area()), [canvas.area()]);
}

#[test]
fn only_the_part_that_was_repainted_is_compared() {
    let (mut canvas, mut changes) = (Canvas::new((650, 363)), DirtyTracker::default());
    changes.take(&canvas, canvas.area());
    canvas.fill(canvas.area(), Color::TEXT);
    assert_eq!(changes.take(&canvas, Rect::new(20, 7, 13, 2)), [Rect::new(16, 0, 32, 16)]);
    assert_eq!(changes.take(&canvas, Rect::new(20, 7, 13, 2)), []);
    assert_eq!(changes.take(&canvas, Rect::new(645, 361, 50, 50)), [Rect::new(640, 360, 10, 3)]);
    for outside in [Rect::new(700, 0, 9, 9), Rect::new(0, 364, 9, 9), Rect::new(0, 21, 9, 0)] {
        assert_eq!(changes.take(&canvas, outside), []);
    }
}

#[test]
fn painting_the_changes_equals_painting_everything() {
    for size in SMALL_SIZES.into_iter().chain(ODD_SIZES).chain([(640, 360), (2561, 1440)]) {
        let (mut canvas, mut changes) = (canvas_for(size, Fit::Fill), DirtyTracker::default());
        let mut window = Window::showing(&canvas, size, Fit::Fill);
        for (step, hue) in (0..).zip(Hue::ALL) {
            let area = Rect::new(step * 331 % 640, step * 97 % 360, 1 + step * 16, 48 - step * 5);
            canvas.dither(area, hue.base(), 200);
            canvas.dot(canvas.area().w - 1, canvas.area().h - 1, hue.base());
            for area in changes.take(&canvas, canvas.area()) {
                window.paint(&canvas, window.scaler.viewport().to_window(area));
            }
        }
        assert!(window.bytes == Window::showing(&canvas, size, Fit::Fill).bytes, "at {size:?}");
    }
}
