use gridcade_kit::host::{Palette, Rgb};
use gridcade_kit::paint::{Canvas, Color, Hue, Rect};

use super::*;

const SIZES: [(u32, u32); 8] =
    [(1, 1), (2, 900), (320, 180), (639, 400), (640, 360), (1301, 777), (1920, 1080), (2561, 1440)];

fn palette() -> Palette {
    Palette::parse(include_str!("../../../assets/themes/arcade.txt"))
}

/// A window of RGB pixels, with some slack at the end of each row.
#[derive(PartialEq)]
struct Window {
    bytes: Vec<u8>,
    pitch: usize,
    view: View,
}

impl Window {
    fn showing(canvas: &Canvas, size: (u32, u32)) -> Self {
        let pitch = size.0 as usize * 3 + 5;
        let mut window =
            Self { bytes: vec![1; pitch * size.1 as usize], pitch, view: View::fit(size) };
        window.target().paint_borders(&palette());
        window.target().paint(canvas, &palette(), &[Canvas::AREA]);
        window
    }

    fn target(&mut self) -> Target<'_, 3> {
        Target { bytes: &mut self.bytes, pitch: self.pitch, view: self.view, encode: &|rgb| rgb }
    }

    fn pixel(&self, x: i32, y: i32) -> Rgb {
        self.bytes[y as usize * self.pitch..].as_chunks().0[x as usize]
    }
}

#[test]
fn the_picture_is_centred_at_the_largest_whole_scale() {
    let picture = |size| View::fit(size).picture;
    assert_eq!(picture((1280, 720)), Rect::new(0, 0, 1280, 720));
    assert_eq!(picture((1279, 720)), Rect::new(319, 180, 640, 360));
    assert_eq!(picture((1920, 1200)), Rect::new(0, 60, 1920, 1080));
    assert_eq!(picture((3840, 2160)), Rect::new(0, 0, 3840, 2160));
    assert_eq!(picture((320, 400)), Rect::new(0, 110, 320, 180));
    assert_eq!(picture((1000, 90)), Rect::new(420, 0, 160, 90));
    assert_eq!(picture((0, 0)), Rect::new(0, 0, 1, 1));
}

#[test]
fn the_pointer_lands_on_the_pixel_that_it_covers() {
    let view = View::fit((1300, 740));
    assert_eq!(view.to_canvas(10, 11), (0, 0));
    assert_eq!(view.to_canvas(1289, 729), (639, 359));
    assert_eq!(view.to_canvas(9, 730), (-1, 360));
    assert_eq!(View::fit((320, 180)).to_canvas(160, 90), (320, 180));
}

#[test]
fn enlarged_pixels_are_even_and_the_borders_are_backdrop() {
    let (mut canvas, palette) = (Canvas::default(), palette());
    canvas.dither(Canvas::AREA, Color::TEXT, 100);
    for size in [(700, 361), (1301, 777), (2561, 1440)] {
        let window = Window::showing(&canvas, size);
        for (x, y) in (0..size.1 as i32).flat_map(|y| (0..size.0 as i32).map(move |x| (x, y))) {
            let expected = match window.view.to_canvas(x, y) {
                (x, y) if Canvas::AREA.contains(x, y) => {
                    palette.table()[usize::from(canvas.pixels()[(y * 640 + x) as usize])]
                }
                _ => palette.rgb(Color::BACKDROP),
            };
            assert_eq!(window.pixel(x, y), expected, "at {x}, {y} of {size:?}");
        }
    }
}

#[test]
fn a_small_window_loses_no_line_of_the_picture() {
    for x in [0, 1, 2, 317, 638, 639] {
        let mut canvas = Canvas::default();
        canvas.fill(Canvas::AREA.column(x, 1), Color::WHITE);
        let window = Window::showing(&canvas, (400, 225));
        assert!((0..400).any(|x| window.pixel(x, 224)[0] > 80), "column {x} is lost");
    }
}

#[test]
fn only_what_changed_is_sent() {
    let (mut canvas, mut changes) = (Canvas::default(), Changes::default());
    canvas.fill(Rect::new(20, 4, 20, 16), Color::TEXT);
    canvas.dot(639, 359, Color::TEXT);
    assert_eq!(changes.take(&canvas), [Rect::new(16, 0, 32, 24), Rect::new(624, 352, 16, 8)]);
    assert_eq!(changes.take(&canvas), []);
    canvas.fill(Canvas::AREA, Color::PANEL);
    assert_eq!(changes.take(&canvas), [Canvas::AREA]);
}

#[test]
fn painting_the_changes_equals_painting_everything() {
    for size in SIZES {
        let (mut canvas, mut changes) = (Canvas::default(), Changes::default());
        let mut window = Window::showing(&canvas, size);
        for (step, hue) in (0..).zip(Hue::ALL) {
            let area = Rect::new(step * 331 % 640, step * 97 % 360, 1 + step * 16, 48 - step * 5);
            canvas.dither(area, hue.base(), 200);
            window.target().paint(&canvas, &palette(), &changes.take(&canvas));
        }
        assert!(window == Window::showing(&canvas, size), "at {size:?}");
    }
}
