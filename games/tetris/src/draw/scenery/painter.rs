//! The shapes that scenery is made of.
//!
//! Heights count down from the top of the [landscape](Canvas::landscape), so a taller canvas has more
//! above 0. Landmarks keep their distance from the nearer side, and all else repeats across the width.

use gridcade_kit::Random;
use gridcade_kit::paint::{Canvas, Color, Hue, Rect};

pub(super) const GROUND: i32 = Canvas::GROUND;
/// The side of the scenery's pixels.
const GRAIN: i32 = 2;

/// A canvas, with the hues and the random numbers of one stage.
pub(super) struct Painter<'a> {
    pub(super) canvas: &'a mut Canvas,
    pub(super) width: i32,
    /// The height of the canvas's top edge, which is 0 or less.
    pub(super) ceiling: i32,
    pub(super) trim: Hue,
    pub(super) land: Hue,
    stage: u64,
    random: Random,
}

impl<'a> Painter<'a> {
    pub(super) fn new(canvas: &'a mut Canvas, stage: u64, [trim, land]: [Hue; 2]) -> Self {
        let (width, ceiling) = (canvas.area().w, -canvas.landscape().y);
        Self { canvas, width, ceiling, trim, land, stage, random: Random::new(stage, "scenery") }
    }

    /// A number from `low` to just under `high`, in steps of [`GRAIN`].
    pub(super) fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.random.below(((high - low) / GRAIN) as usize) as i32 * GRAIN
    }

    pub(super) fn one_in(&mut self, count: usize) -> bool {
        self.random.below(count) == 0
    }

    pub(super) fn rect(&mut self, x: i32, y: i32, w: i32, h: i32, color: Color) {
        self.canvas.fill(Rect::new(x, y - self.ceiling, w, h), color);
    }

    pub(super) fn sprite(
        &mut self,
        (x, y): (i32, i32),
        scale: i32,
        art: &[&str],
        colors: &[(char, Color)],
    ) {
        self.canvas.sprite(x, y - self.ceiling, scale, art, colors);
    }

    /// Scatters marks of one `size` over a band, `count` of them for every 640 of its width.
    pub(super) fn scatter(
        &mut self,
        (top, height): (i32, i32),
        count: i32,
        size: (i32, i32),
        color: Color,
    ) {
        let band = self.canvas.landscape().row(top, height);
        self.canvas.scatter(band, (count * self.width / Canvas::WIDE.0) as u64, size, color);
    }

    /// The sky, which glows at the height `horizon`.
    pub(super) fn sky(&mut self, horizon: i32) {
        self.canvas.sky(self.stage, horizon);
    }

    /// An ellipse about (`x`, `y`).
    pub(super) fn oval(&mut self, (x, y): (i32, i32), (across, down): (i32, i32), color: Color) {
        for row in (-down..down).step_by(GRAIN as usize) {
            let half = (across * across * (down * down - (row + 1).pow(2)) / (down * down)).isqrt();
            let half = (half + 1) / GRAIN * GRAIN;
            self.rect(x - half, y + row, 2 * half, GRAIN, color);
        }
    }

    pub(super) fn disc(&mut self, centre: (i32, i32), radius: i32, color: Color) {
        self.oval(centre, (radius, radius), color);
    }

    /// A ragged cone from its tip at (`x`, `tip`) to its foot, which may lie above that.
    pub(super) fn cone(
        &mut self,
        x: i32,
        (tip, foot): (i32, i32),
        half_width: i32,
        [lit, shaded]: [Color; 2],
    ) {
        const STEP: i32 = 2 * GRAIN;
        let (steps, way) = ((foot - tip).abs() / STEP + 1, (foot - tip).signum());
        let mut ridge = 0;
        for step in 0..steps {
            let half = (half_width * (step + 1) / steps / GRAIN * GRAIN).max(1);
            let y = tip + way * step * STEP;
            ridge = (ridge + self.between(-2, 6)).clamp(-half / 2, half / 2);
            self.rect(x - half, y, half + ridge, STEP, lit);
            self.rect(x + ridge, y, half - ridge, STEP, shaded);
        }
    }

    /// A fir that stands on (`x`, `foot`).
    pub(super) fn fir(&mut self, x: i32, foot: i32, height: i32, color: Color) {
        for step in 0..height / 4 {
            let half = 1 + step / 3 * 2 + step % 3 * 2;
            self.rect(x - half, foot - height + 4 * step, 2 * half, 4, color);
        }
        self.rect(x - 2, foot - 4, 4, 10, color);
    }
}
