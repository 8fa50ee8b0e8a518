//! What an audited canvas notes about its text.

use std::collections::BTreeSet;

use super::color::Color;
use super::geometry::Rect;

/// The text that was painted and its faults, for tests.
#[derive(Clone, Debug, Default)]
pub struct Audit {
    /// Each line of text, in the order painted.
    pub lines: Vec<String>,
    /// Each text that lacked a glyph, did not fit its box, lay off the canvas or was clipped, or
    /// was painted over text that could still be seen.
    pub faults: BTreeSet<String>,
    /// Each colour of text, with each colour that it was painted on.
    pub inks: BTreeSet<(Color, Color)>,
    /// The first glyph of each line.
    places: Vec<Rect>,
}

impl Audit {
    /// Where the first line that says exactly `text` begins, for a test to click on.
    pub fn place_of(&self, text: &str) -> Option<Rect> {
        Some(self.places[self.lines.iter().position(|line| line == text)?])
    }
}

/// A line of text as it falls on the canvas.
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    /// The left end of its baseline.
    pub(super) origin: (i32, i32),
    /// The side of a dot.
    pub(super) scale: i32,
    /// The rectangle around each glyph that has any ink.
    pub(super) glyphs: Vec<Rect>,
}

/// Keeps an [`Audit`], and knows which text can still be seen.
#[derive(Clone, Debug)]
pub(super) struct Auditor {
    pub(super) audit: Audit,
    canvas: Rect,
    /// The origin of each of the audit's lines.
    origins: Vec<(i32, i32)>,
    /// For each pixel, the number from 1 of the line that shows there, or 0.
    showing: Vec<u32>,
}

impl Auditor {
    pub(super) fn new(canvas: Rect) -> Self {
        let showing = vec![0; (canvas.w * canvas.h) as usize];
        Self { audit: Audit::default(), canvas, origins: Vec::new(), showing }
    }

    pub(super) fn report(&mut self, text: &str, fault: &str) {
        self.audit.faults.insert(format!("{text:?} {fault}"));
    }

    /// Reports `line` if it leaves `clip` or runs into text that shows.
    pub(super) fn check_place(&mut self, line: &Line, clip: Rect) {
        let leaves =
            |area: Rect| line.glyphs.iter().any(|&glyph| glyph.intersection(area) != glyph);
        if leaves(self.canvas) {
            self.report(line.text, "lies off the canvas");
        } else if leaves(clip) {
            self.report(line.text, "is clipped");
        }
        let pixels = line.glyphs.iter().flat_map(|glyph| self.pixels(glyph.intersection(clip)));
        let beneath: BTreeSet<_> =
            pixels.filter_map(|at| self.showing[at].checked_sub(1)).collect();
        for earlier in beneath.into_iter().map(|index| index as usize) {
            if !self.is_repeat(line, earlier) {
                let fault = format!("is painted over {:?}", self.audit.lines[earlier]);
                self.report(line.text, &fault);
            }
        }
    }

    /// Whether `line` repeats an earlier one: in the same place as a repaint, or a dot or two away as a shadow.
    fn is_repeat(&self, line: &Line, earlier: usize) -> bool {
        let (x, y) = self.origins[earlier];
        let distance = (x - line.origin.0).abs().max((y - line.origin.1).abs());
        self.audit.lines[earlier] == line.text && distance <= 2 * line.scale
    }

    pub(super) fn shows_text(&self, area: Rect) -> bool {
        self.pixels(area).any(|at| self.showing[at] != 0)
    }

    /// Notes that `line` was painted, and that it shows at `dots`.
    pub(super) fn add(&mut self, line: &Line, dots: &[Rect]) {
        self.audit.lines.push(line.text.into());
        self.audit.places.push(line.glyphs.first().copied().unwrap_or_default());
        self.origins.push(line.origin);
        for &dot in dots {
            for at in self.pixels(dot) {
                self.showing[at] = self.origins.len() as u32;
            }
        }
    }

    /// Forgets the text in `area`, which is on the canvas and has been painted over.
    #[cold]
    pub(super) fn cover(&mut self, area: Rect) {
        for y in area.y..area.bottom() {
            let start = (y * self.canvas.w + area.x) as usize;
            self.showing[start..start + area.w as usize].fill(0);
        }
    }

    fn pixels(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let width = self.canvas.w;
        (area.y..area.bottom())
            .flat_map(move |y| (area.x..area.right()).map(move |x| (y * width + x) as usize))
    }
}
