//! The parts of a screen, from the top: heading, body, explanation and footer. They follow the canvas.

use gridcade_kit::paint::{Font, Rect, Style};

use super::frame::Ui;
use super::layout::{GAP, split_columns, split_rows};

/// Rows that are wider than this are hard to follow with the eye.
const WIDEST_BODY: i32 = 720;

impl Ui<'_> {
    pub(crate) const fn is_upright(&self) -> bool {
        self.canvas.is_upright()
    }

    /// All that is in full view above the footer.
    pub(crate) const fn page(&self) -> Rect {
        let safe = self.canvas.safe_area();
        safe.row(0, safe.h - self.footer_height)
    }

    /// The page without its margins at the sides.
    fn column(&self) -> Rect {
        let (page, margin) = (self.page(), if self.is_upright() { GAP } else { 2 * GAP });
        page.centered((page.w - 2 * margin).min(WIDEST_BODY), page.h)
    }

    /// The body of a screen that has no explanation.
    pub(crate) fn tall_body(&self) -> Rect {
        let (column, top) = (self.column(), if self.is_upright() { 48 } else { 42 });
        column.row(top, column.h - top - 6)
    }

    /// The part of a screen between its heading and its explanation.
    pub(crate) fn body(&self) -> Rect {
        let tall = self.tall_body();
        tall.row(0, self.explanation().y - 5 - tall.y)
    }

    /// One line above the footer, or three on an upright screen.
    fn explanation(&self) -> Rect {
        let (column, height) = (self.column(), if self.is_upright() { 38 } else { 14 });
        column
            .row(column.h - height - 3, height)
            .inset_by(4 - if self.is_upright() { GAP } else { 2 * GAP }, 0)
    }

    /// Two parts of `area`. On a wide screen they lie side by side, and the first is `width` wide. On an
    /// upright one they lie one above the other, and the first is `height` high.
    pub(crate) const fn split(&self, area: Rect, width: i32, height: i32) -> (Rect, Rect) {
        if self.is_upright() { split_rows(area, height) } else { split_columns(area, width) }
    }

    /// The height of each of `count` rows that share `height`. It is never less than a [`row`](Self::row).
    pub(crate) fn row_among(&self, height: i32, count: usize) -> i32 {
        let shown = (count as i32).min(height / self.row()).max(1);
        (height / shown).clamp(self.row(), self.row() + GAP)
    }

    /// Paints a panel for a list that would like to be `height` high, and returns the room in it and the
    /// room for a picture. On a wide screen the panel is at the left, and `width` wide. On an upright one
    /// it is below, near the thumb and the explanation, and leaves the picture at least `least`.
    pub(crate) fn split_list(&mut self, width: i32, height: i32, least: i32) -> (Rect, Rect) {
        let (body, height) = (self.body(), height + 2 * GAP);
        let (picture, panel) = if self.is_upright() {
            split_rows(body, (body.h - height - GAP).max(least))
        } else {
            let (left, picture) = split_columns(body, width);
            (picture, left.row(0, height.min(left.h)))
        };
        self.canvas.panel(panel);
        (panel.inset(GAP), picture)
    }

    /// The height that `count` rows take where there is room for them.
    pub(crate) const fn rows_height(&self, count: usize) -> i32 {
        count as i32 * (self.row() + if self.is_upright() { 2 } else { GAP })
    }

    /// A place in the middle of the page, of the size given or as near to it as fits.
    pub(crate) fn dialog(&self, width: i32, height: i32) -> Rect {
        let room = self.page().inset_by(GAP, 4);
        room.centered(width.min(room.w), height.min(room.h))
    }

    /// Starts a screen: the backdrop, its title, and a remark at the right or, upright, below.
    pub(crate) fn heading(&mut self, title: &str, remark: &str) {
        self.styled_heading(title, remark, Style::MUTED);
    }

    /// The same with a list of `options` as the remark, which can be too long to show whole.
    pub(crate) fn heading_with_options(&mut self, title: &str, options: &str) {
        self.styled_heading(title, options, Style::MUTED.may_be_cut());
    }

    fn styled_heading(&mut self, title: &str, remark: &str, style: Style) {
        self.canvas.backdrop();
        let (area, left) = (self.column().row(10, 24), Font::Large.width(title) + GAP);
        self.canvas.text(area.moved(0, -i32::from(self.is_upright())), title, Style::LARGE);
        if self.is_upright() {
            self.heading_area = area.row(0, 36);
            self.canvas.text(area.row(24, 12), remark, style);
        } else {
            self.heading_area = area.column(0, left);
            let rest = area.column(left, area.w - left);
            self.canvas.text(rest.row(8, 16), remark, style.right());
        }
    }

    /// Says who is playing, in place of the heading's remark.
    pub(crate) fn player_in_heading(&mut self) {
        let (name, label) = (self.cx.player(), self.cx.text.get("home.playing"));
        let (column, label_width) = (self.column(), Font::Body.width(&label) + GAP);
        let width = (label_width + 13 + Font::Bold.width(name)).min(column.w);
        let area = match self.is_upright() {
            true => column.row(34, 12),
            false => column.row(18, 16).column(column.w - width, width),
        };
        self.canvas.text(area, &label, Style::MUTED);
        self.player(area.column(label_width, area.w - label_width), name, Style::BOLD);
    }

    /// The explanation below the body.
    pub(crate) fn explain(&mut self, words: &str) {
        self.explain_in(words, Style::BODY);
    }

    pub(crate) fn explain_in(&mut self, words: &str, style: Style) {
        let area = self.explanation();
        let height = (Font::Body.line_count(words, area.w) * 14 - 2).min(area.h);
        self.canvas.paragraph(area.centered(area.w, height), words, style.centered());
    }
}
