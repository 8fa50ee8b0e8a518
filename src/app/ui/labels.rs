//! Words, figures and bars, which take no input.

use gridcade_kit::paint::{Color, Font, Hue, Rect, Style};

use super::frame::Ui;
use super::layout::GAP;
use crate::words::Message;

impl Ui<'_> {
    /// Paints `words` on one line or, if they are too wide and there is room, on more.
    pub(crate) fn label(&mut self, area: Rect, words: &str, font: Font, style: Style) {
        let height = font.line_count(words, area.w) * font.line_height();
        if height > font.line_height() && height <= area.h {
            self.canvas.paragraph(area.centered(area.w, height), words, style);
        } else {
            self.canvas.text(area, words, style);
        }
    }

    /// Says in the middle of `area` why there is nothing else in it.
    pub(crate) fn remark(&mut self, area: Rect, phrase: &str) {
        let words = self.cx.text.get(phrase);
        self.label(area.inset_by(GAP, 0), &words, Font::Body, Style::MUTED.centered());
    }

    /// A label at the left and a figure at the right.
    pub(crate) fn figure(&mut self, area: Rect, label: &str, value: &str) {
        self.canvas.text(area.column(0, area.w - Font::Bold.width(value)), label, Style::MUTED);
        self.canvas.text(area, value, Style::BOLD.right());
    }

    /// A player's name after a dot of their colour.
    pub(crate) fn player(&mut self, area: Rect, name: &str, style: Style) {
        self.dotted(area, self.cx.settings.hue_of(name), name, style);
    }

    pub(crate) fn dotted(&mut self, area: Rect, hue: Hue, name: &str, style: Style) {
        let dot = area.column(0, 9).centered(9, 9);
        self.canvas.rounded(dot, 3, Color::SHADOW);
        self.canvas.rounded(dot.inset(1), 2, hue.base());
        self.canvas.text(area.column(13, area.w - 13), name, style.may_be_cut());
    }

    /// How far a long job has come. The argument of `phrase` is a percentage.
    pub(crate) fn progress(&mut self, area: Rect, phrase: &str, thousandths: u32) {
        let words = self.cx.text.fill(phrase, &[&(thousandths / 10)]);
        self.canvas.text(area.row(0, 14), &words, Style::BODY);
        self.bar(area.row(20, 6), thousandths, 1000);
    }

    /// How a job went.
    pub(crate) fn status(&mut self, area: Rect, status: &Result<Message, Message>) {
        let (Ok(message) | Err(message)) = status;
        let hue = if status.is_ok() { Hue::Green } else { Hue::Red };
        let style = Style::BODY.color(hue.ink()).may_be_cut();
        self.canvas.paragraph(area, &message.in_words(&self.cx.text), style);
    }

    pub(crate) fn divider(&mut self, area: Rect, top: i32) {
        self.canvas.fill(area.row(top, 1), Color::EDGE);
    }

    /// A bar that is filled from the left by `part` of `whole`.
    pub(crate) fn bar(&mut self, area: Rect, part: u32, whole: u32) {
        self.canvas.rounded(area, 1, Color::EDGE);
        let filled =
            (i64::from(area.w) * i64::from(part.min(whole)) / i64::from(whole.max(1))) as i32;
        self.canvas.fill(area.column(0, filled), Color::ACCENT);
    }
}
