//! Enlarges the canvas. Each screen pixel is the mean of what lies under it, so it is a plain copy
//! unless an edge between two of the canvas's pixels crosses it.

use gridcade_kit::paint::{Canvas, Rect};

use super::target::{Colors, Pixel, Target};
use super::weights::{WEIGHT_BITS, WHOLE, Weight, weights};

/// The two rows or columns of the canvas under one of the screen. Often they are the same one.
#[derive(Clone, Copy, Debug)]
struct Pair {
    first: u16,
    second: u16,
    second_weight: u16,
}

/// One row of the canvas at the screen's width, kept for all the screen's rows that show it.
#[derive(Debug, Default)]
struct Line {
    source: Option<u16>,
    pixels: Vec<Pixel>,
}

#[derive(Debug)]
pub(super) struct Enlarger {
    picture: Rect,
    columns: Vec<Pair>,
    rows: Vec<Pair>,
}

impl Enlarger {
    /// `picture` is at least as large as `canvas`.
    pub(super) fn new(canvas: Rect, picture: Rect) -> Self {
        let columns = pairs(canvas.w, picture.w);
        let rows = pairs(canvas.h, picture.h);
        Self { picture, columns, rows }
    }

    pub(super) fn paint(&self, canvas: &Canvas, colors: &Colors, place: Rect, target: &mut Target) {
        let columns = &self.columns[(place.x - self.picture.x) as usize..][..place.w as usize];
        let rows = &self.rows[(place.y - self.picture.y) as usize..][..place.h as usize];
        let [mut upper, mut lower] = [Line::default(), Line::default()];
        for (y, pair) in (place.y..).zip(rows) {
            if lower.source == Some(pair.first) {
                std::mem::swap(&mut upper, &mut lower);
            }
            upper.widen(canvas, pair.first, colors, columns);
            let row = target.row(place, y);
            if pair.first == pair.second {
                row.copy_from_slice(&upper.pixels);
            } else {
                lower.widen(canvas, pair.second, colors, columns);
                blend_lines(&upper, &lower, pair.second_weight, row);
            }
        }
    }
}

impl Line {
    /// Loads the canvas's row `source`, unless this line already holds it.
    fn widen(&mut self, canvas: &Canvas, source: u16, colors: &Colors, columns: &[Pair]) {
        if self.source.replace(source) == Some(source) {
            return;
        }
        let width = canvas.area().w as usize;
        let indices = &canvas.pixels()[usize::from(source) * width..][..width];
        let pixel = |pair: &Pair| {
            let left = colors.table[usize::from(indices[usize::from(pair.first)])];
            if pair.first == pair.second {
                return left;
            }
            let right = colors.table[usize::from(indices[usize::from(pair.second)])];
            if left == right {
                return left;
            }
            std::array::from_fn(|i| blend(left[i], right[i], pair.second_weight))
        };
        self.pixels.clear();
        self.pixels.extend(columns.iter().map(pixel));
    }
}

fn pairs(canvas: i32, screen: i32) -> Vec<Pair> {
    let pair = |weights: Vec<Weight>| {
        let [first, second] = [weights[0], weights[weights.len() - 1]];
        Pair { first: first.source, second: second.source, second_weight: second.weight }
    };
    weights(canvas, screen).map(pair).collect()
}

/// The loop goes byte by byte, which the compiler turns into vector instructions.
fn blend_lines(upper: &Line, lower: &Line, lower_weight: u16, row: &mut [Pixel]) {
    let sources = upper.pixels.as_flattened().iter().zip(lower.pixels.as_flattened());
    for (channel, (&upper, &lower)) in row.as_flattened_mut().iter_mut().zip(sources) {
        *channel = blend(upper, lower, lower_weight);
    }
}

const fn blend(first: u8, second: u8, second_weight: u16) -> u8 {
    let sum = first as u16 * (WHOLE - second_weight) + second as u16 * second_weight;
    ((sum + WHOLE / 2) >> WEIGHT_BITS) as u8
}
