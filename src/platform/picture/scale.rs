//! Writes the canvas into a window's pixels.

use std::ops::Range;

use gridcade_kit::host::{Palette, Rgb};
use gridcade_kit::paint::{Canvas, Color, Rect};

use super::{View, WIDTH};

/// A window's pixels, each of `N` bytes.
pub struct Target<'a, const N: usize> {
    /// The rows, from the top.
    pub bytes: &'a mut [u8],
    /// The bytes from one row to the next.
    pub pitch: usize,
    /// Where the picture goes.
    pub view: View,
    /// The bytes of a colour.
    pub encode: &'a dyn Fn(Rgb) -> [u8; N],
}

impl<const N: usize> Target<'_, N> {
    /// Fills what lies around the picture with the backdrop's colour.
    pub fn paint_borders(&mut self, palette: &Palette) {
        let color = (self.encode)(palette.rgb(Color::BACKDROP));
        for side in self.view.borders() {
            (side.y..side.bottom()).for_each(|y| self.row(side, y).fill(color));
        }
    }

    /// Paints `areas` of the canvas.
    pub fn paint(&mut self, canvas: &Canvas, palette: &Palette, areas: &[Rect]) {
        let colors = palette.table().map(self.encode);
        for &area in areas {
            // With the scale a constant, the common sizes compile to much tighter loops.
            match self.view.picture.w as usize / WIDTH {
                0 => self.shrink(canvas, palette, area),
                1 => self.enlarge(canvas, &colors, area, 1),
                2 => self.enlarge(canvas, &colors, area, 2),
                3 => self.enlarge(canvas, &colors, area, 3),
                scale => self.enlarge(canvas, &colors, area, scale),
            }
        }
    }

    #[inline(always)]
    fn enlarge(&mut self, canvas: &Canvas, colors: &[[u8; N]; 256], area: Rect, scale: usize) {
        let place = self.view.to_window(area);
        let rows = canvas.pixels().chunks(WIDTH).skip(area.y as usize);
        for (y, row) in (place.y..place.bottom()).step_by(scale).zip(rows) {
            let blocks = self.row(place, y).chunks_exact_mut(scale);
            for (block, &index) in blocks.zip(&row[area.x as usize..]) {
                block.fill(colors[usize::from(index)]);
            }
            let first = self.span(place, y);
            for copy in 1..scale {
                self.bytes.copy_within(first.clone(), first.start + copy * self.pitch);
            }
        }
    }

    /// Averages, because dropping rows and columns would drop the strokes of letters.
    fn shrink(&mut self, canvas: &Canvas, palette: &Palette, area: Rect) {
        let (place, picture, encode) = (self.view.to_window(area), self.view.picture, self.encode);
        for y in place.y..place.bottom() {
            for (x, pixel) in (place.x..).zip(self.row(place, y)) {
                *pixel = encode(average(canvas, palette, picture, x - picture.x, y - picture.y));
            }
        }
    }

    const fn span(&self, area: Rect, y: i32) -> Range<usize> {
        let start = y as usize * self.pitch + area.x as usize * N;
        start..start + area.w as usize * N
    }

    fn row(&mut self, area: Rect, y: i32) -> &mut [[u8; N]] {
        let span = self.span(area, y);
        self.bytes[span].as_chunks_mut().0
    }
}

/// The mean colour of the canvas under the pixel (`x`, `y`) of a shrunken `picture`.
fn average(canvas: &Canvas, palette: &Palette, picture: Rect, x: i32, y: i32) -> Rgb {
    let mut sum = [0; 3];
    for (row, height) in shares(y, picture.h, Canvas::AREA.h) {
        for (column, width) in shares(x, picture.w, Canvas::AREA.w) {
            let color = palette.table()[usize::from(canvas.pixels()[row * WIDTH + column])];
            sum = [0, 1, 2].map(|i| sum[i] + i32::from(color[i]) * width * height);
        }
    }
    sum.map(|total| (total / (Canvas::AREA.w * Canvas::AREA.h)) as u8)
}

/// Which of `many` cells lie under cell `at` of `few`, each with its share out of `many`.
fn shares(at: i32, few: i32, many: i32) -> impl Iterator<Item = (usize, i32)> {
    let (start, end) = (at * many, (at + 1) * many);
    (start / few..=(end - 1) / few)
        .map(move |cell| (cell as usize, end.min((cell + 1) * few) - start.max(cell * few)))
}
