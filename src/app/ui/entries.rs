//! The entries of lists, and buttons. Each paints itself and tells the pointer where it is.

use gridcade_kit::paint::{Color, Font, Rect, Style};

use super::frame::Ui;
use super::layout::GAP;
use crate::app::input::Command;

/// A stepper answers this far beyond its arrows.
pub(crate) const ARROW_REACH: i32 = 6;
const LEFT_ARROW: [&str; 7] = ["...#", "..##", ".###", "####", ".###", "..##", "...#"];
const RIGHT_ARROW: [&str; 7] = ["#...", "##..", "###.", "####", "###.", "##..", "#..."];

/// The styles for text on an entry, which differ when it is highlighted.
#[derive(Clone, Copy)]
pub(crate) struct EntryStyles {
    pub(crate) strong: Style,
    pub(crate) plain: Style,
    pub(crate) quiet: Style,
    color: Color,
}

impl EntryStyles {
    /// These styles for text from outside, such as a name, which may be cut short.
    pub(crate) const fn may_be_cut(self) -> Self {
        Self {
            strong: self.strong.may_be_cut(),
            plain: self.plain.may_be_cut(),
            quiet: self.quiet.may_be_cut(),
            ..self
        }
    }

    /// These styles with plain text in bold.
    pub(crate) const fn in_bold(self) -> Self {
        Self { plain: self.strong, ..self }
    }

    const fn of(is_focused: bool) -> Self {
        let (color, quiet) = if is_focused {
            (Color::ON_ACCENT, Color::ON_ACCENT)
        } else {
            (Color::TEXT, Color::MUTED)
        };
        Self {
            strong: Style::BOLD.color(color),
            plain: Style::BODY.color(color),
            quiet: Style::BODY.color(quiet),
            color,
        }
    }
}

impl Ui<'_> {
    /// Paints the background of entry `index` of a list. Returns the styles for its text.
    pub(crate) fn entry(&mut self, area: Rect, index: usize, focus: usize) -> EntryStyles {
        if index == focus {
            self.highlight(area);
        }
        self.hotspot(area, Some(index), Some(Command::Confirm));
        EntryStyles::of(index == focus)
    }

    /// An entry that looks like a button. Its face keeps a gap to its neighbours, and all of `area` answers.
    pub(crate) fn tile(&mut self, area: Rect, index: usize, focus: usize) -> EntryStyles {
        self.canvas.rounded(area.inset(2), 3, Color::RAISED);
        if index == focus {
            self.highlight(area.inset(2));
        }
        self.hotspot(area, Some(index), Some(Command::Confirm));
        EntryStyles::of(index == focus)
    }

    /// A highlight that leaves the text its colours, for a row in which something else is chosen.
    pub(crate) fn ring(&mut self, area: Rect, inside: Color) {
        self.highlight(area);
        self.canvas.rounded(area.inset(1), 2, inside);
    }

    /// A panel that has a bright border while it is highlighted.
    pub(crate) fn card(&mut self, area: Rect, is_focused: bool) {
        self.canvas.panel(area);
        if is_focused {
            self.highlight(area);
            self.canvas.rounded(area.inset(2), 2, Color::PANEL);
        }
    }

    /// An entry that is a label and no more.
    pub(crate) fn item(
        &mut self,
        area: Rect,
        index: usize,
        focus: usize,
        label: &str,
    ) -> EntryStyles {
        let styles = self.entry(area, index, focus);
        self.label(area.inset_by(GAP, 0), label, Font::Bold, styles.strong);
        styles
    }

    /// An entry that stands on the backdrop by itself.
    pub(crate) fn button(&mut self, area: Rect, index: usize, focus: usize, label: &str) {
        self.canvas.panel(area);
        let styles = self.entry(area, index, focus);
        self.label(area.inset_by(4, 0), label, Font::Bold, styles.strong.centered());
    }

    /// A value between two arrows, which can be clicked. They belong to `entry`, if it is given.
    pub(crate) fn stepper(
        &mut self,
        area: Rect,
        entry: Option<usize>,
        value: &str,
        styles: EntryStyles,
    ) {
        self.canvas.text(area.inset_by(9, 0), value, styles.plain.centered());
        self.hotspot(area.inset_by(-ARROW_REACH, 0), entry, Some(Command::Right));
        let left = self.row().max(26).max(area.w / 3);
        self.hotspot(area.column(-ARROW_REACH, left), entry, Some(Command::Left));
        let top = area.y + (area.h - 7) / 2;
        for (left, art) in [(area.x, LEFT_ARROW), (area.right() - 4, RIGHT_ARROW)] {
            self.canvas.sprite(left, top, 1, &art, &[('#', styles.color)]);
        }
    }

    /// An entry with a label at the left and a value to step through at the right. If they do not fit
    /// side by side and the entry is high enough, the value goes below the label.
    pub(crate) fn setting(
        &mut self,
        area: Rect,
        index: usize,
        focus: usize,
        label: &str,
        value: &str,
    ) {
        let (styles, inside) = (self.entry(area, index, focus), area.inset_by(GAP, 0));
        let least = (Font::Body.width(value) + 24).max(2 * self.row());
        let room = inside.w - Font::Bold.width(label) - 4;
        if least > room && area.h >= 28 {
            self.stepper(area.inset_by(ARROW_REACH, 0), Some(index), "", styles);
            self.hotspot(area.inset_by(self.row(), 0), Some(index), None);
            let lines = inside.centered(inside.w - GAP, 26);
            self.canvas.text(lines.row(0, 13), label, styles.strong.centered());
            return self.canvas.text(lines.row(13, 13), value, styles.plain.centered());
        }
        let value_width = least.max(room.min(104));
        self.hotspot(area, Some(index), None);
        self.canvas.text(inside.column(0, inside.w - value_width), label, styles.strong);
        let right = inside.column(inside.w - value_width, value_width);
        self.stepper(right, Some(index), value, styles);
    }

    /// The button that leads on from a screen. Without a `command`, it is part of a larger hotspot.
    pub(crate) fn primary(&mut self, area: Rect, label: &str, command: Option<Command>) {
        self.canvas.framed(area.row(0, area.h - 2), Color::ACCENT, Color::ACCENT);
        let font = if area.h >= 30 { Font::Large } else { Font::Bold };
        let style = Style::new(font, Color::ON_ACCENT).centered();
        self.canvas.text(area.inset_by(4, 0).row(0, area.h - 2), label, style);
        if command.is_some() {
            self.hotspot(area, None, command);
        }
    }

    /// Makes the first tap on an entry only highlight it, so that the footer's chips can act on it.
    pub(crate) fn highlight_first(&mut self, area: Rect, index: usize, focus: usize) {
        if self.cx.uses_touch {
            let tap = if index == focus { Command::Confirm } else { Command::Focus(index) };
            self.hotspot(area, None, Some(tap));
        }
    }

    /// An entry that has an explanation. A finger gets a question mark at its end, which only
    /// highlights it. Returns the styles for its text, and the room for that.
    pub(crate) fn explained_entry(
        &mut self,
        area: Rect,
        index: usize,
        focus: usize,
    ) -> (EntryStyles, Rect) {
        let styles = self.entry(area, index, focus);
        if !self.cx.uses_touch {
            return (styles, area.inset_by(GAP, 0));
        }
        let mark = area.column(area.w - self.row(), self.row());
        self.canvas.pill(mark.centered(17, 17), Color::RAISED);
        self.canvas.text(mark.moved(0, 1), "?", Style::BOLD.centered());
        self.hotspot(mark, Some(index), None);
        (styles, area.column(GAP, area.w - GAP - mark.w))
    }

    /// An entry that opens a page or a dialog, with its present `value` if it has one.
    pub(crate) fn link(&mut self, area: Rect, index: usize, focus: usize, words: [&str; 2]) {
        let ([label, value], (styles, room)) = (words, self.explained_entry(area, index, focus));
        let (left, top) = (room.right() - 4, room.y + (room.h - 7) / 2);
        self.canvas.sprite(left, top, 1, &RIGHT_ARROW, &[('#', styles.color)]);
        let (room, taken) = (room.column(0, room.w - 10), Font::Bold.width(label) + GAP);
        self.label(room, label, Font::Bold, styles.strong);
        if !value.is_empty() && room.w > taken {
            let rest = room.column(taken, room.w - taken);
            self.canvas.text(rest, value, styles.quiet.right().may_be_cut());
        }
    }
}
