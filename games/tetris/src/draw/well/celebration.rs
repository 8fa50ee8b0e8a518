//! Big moments: rays that fill the screen behind everything, and a word in the well's empty top.

use std::f32::consts::PI;

use gridcade_kit::Millis;
use gridcade_kit::paint::{Canvas, Color, Font, Hue, Rect, Style};

use super::{DONE, WellView};
use crate::rules::attack::Clear;
use crate::rules::spin::Spin;

/// The rays on each side of the horizon.
const RAYS: u8 = 7;
/// The word stands on this row, and only over a stack that is no higher.
const WORD_ROW: i16 = 12;
/// The cells of a smaller well have no room for it.
const SMALLEST_CELL: i32 = 14;

/// How a clear is celebrated.
struct Moment {
    phrase: &'static str,
    hue: Hue,
    length: Millis,
}

impl Moment {
    fn of(clear: Clear) -> Option<Self> {
        let (phrase, length) = match clear {
            Clear { is_perfect: true, .. } => ("feat.perfect", 1300),
            Clear { rows: 4.., .. } => ("feat.rows.4", 700),
            Clear { rows: 2.., spin: Spin::Full, .. } => ("feat.spin", 700),
            _ => return None,
        };
        Some(Self { phrase, hue: super::hue_of_big_clear(clear)?, length })
    }
}

impl WellView<'_> {
    /// The latest big clear, and when it was made.
    fn moment(&self) -> Option<(Millis, Moment)> {
        let (start, lock) = self.effects.notable_lock?;
        Some((start, Moment::of(lock.clear)?))
    }

    /// Fills the sky with rays after a big clear. A screen paints them first, so that they cover nothing.
    pub(in crate::draw) fn burst(&self, canvas: &mut Canvas) {
        if let Some((start, Moment { hue, length, .. })) = self.moment() {
            self.rays(canvas, hue, start, length);
        }
    }

    /// Rays from the middle of the well, which open at once, turn a little and thin out. The
    /// longer they last, the wider they are.
    pub(in crate::draw) fn rays(
        &self,
        canvas: &mut Canvas,
        hue: Hue,
        start: Millis,
        length: Millis,
    ) {
        let Some(progress) = self.motion_progress_of(canvas, Some(start), length) else { return };
        let (age, step) = (progress as f32 / DONE as f32, PI / f32::from(RAYS));
        let half_width = step * length as f32 / 5000.0 * (8.0 * age).min(1.0 - age);
        let (centre, sky) = (self.tiles.area.centered(0, 0), super::sky(canvas));
        canvas.clipped(sky, |canvas| {
            // Over the well, a ray could hide a new piece of its own hue.
            canvas.around(self.inside(), |canvas| {
                for ray in 0..RAYS {
                    let angle = step * (f32::from(ray) + 0.3 + 0.4 * age);
                    let slopes = [-half_width, half_width].map(|by| 1.0 / (angle + by).tan());
                    let color = if ray % 2 == 0 { hue.base() } else { hue.light() };
                    for y in sky.y..sky.bottom() {
                        let [one, other] = slopes.map(|it| (it * (y - centre.y) as f32) as i32);
                        let span = Rect::new(centre.x + one.min(other), y, (one - other).abs(), 1);
                        canvas.fill(span, color);
                    }
                }
            });
        });
    }

    /// Names a big clear above the stack. The ghost and the piece go over it.
    pub(super) fn word(&self, canvas: &mut Canvas) {
        let Some((start, Moment { phrase, hue, length })) = self.moment() else { return };
        let has_room = self.tiles.size >= SMALLEST_CELL && self.well.stack.height() <= WORD_ROW;
        if has_room && canvas.is_shown(self.scene.now, start, length) {
            self.headline(canvas, WORD_ROW, &self.scene.text.get(phrase), hue.ink());
        }
    }

    /// Whether the [`word`](Self::word) of a big moment may be up.
    pub(super) fn is_showing_a_word(&self) -> bool {
        let is_on = |(start, moment): (_, Moment)| self.scene.now < start + moment.length;
        self.tiles.size >= SMALLEST_CELL && self.moment().is_some_and(is_on)
    }

    /// Paints `words` on the row `y`: as large as fits, or else on two lines.
    pub(in crate::draw) fn headline(&self, canvas: &mut Canvas, y: i16, words: &str, color: Color) {
        let floor = self.rows(y, 1).inset_by(2, 0);
        let fits = |font: Font| font.width(words) <= floor.w;
        let font = if fits(Font::Huge) { Font::Huge } else { Font::Large };
        let height = font.line_height() * if fits(font) { 1 } else { 2 };
        let style = Style::new(font, color).centered().outlined(Color::FIELD);
        canvas.paragraph(floor.row(floor.h - height, height), words, style);
    }
}
