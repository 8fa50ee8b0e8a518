//! The pieces that screens are made of. Each paints itself and tells the pointer where it is.

mod art;
mod picker;

use gridcade_kit::paint::{Canvas, Color, Font, Rect, Style};
use gridcade_kit::{KeyHint, OptionSpec, Value, hud};

pub(super) use art::{confetti, logo, medal};
pub(super) use picker::Picker;

use super::context::Context;
use super::screen::{Command, Prompt};

/// The part of a screen between its heading and its line of explanation.
pub(super) const BODY: Rect = Rect::new(16, 42, 608, 276);
/// The same, on a screen with no line of explanation.
pub(super) const TALL_BODY: Rect = Rect::new(16, 42, 608, 292);
/// The gap between panels, and the margin inside one.
pub(super) const GAP: i32 = 8;
/// The height of an entry in a list.
pub(super) const ROW: i32 = 20;

const LEFT_ARROW: [&str; 7] = ["...#", "..##", ".###", "####", ".###", "..##", "...#"];
const RIGHT_ARROW: [&str; 7] = ["#...", "##..", "###.", "####", "###.", "##..", "#..."];

/// A place that answers the pointer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub(super) area: Rect,
    /// The entry that pointing here highlights.
    pub(super) entry: Option<usize>,
    /// What a click does.
    pub(super) command: Option<Command>,
}

impl Spot {
    pub(super) fn command_at(self, x: i32) -> Option<Command> {
        match self.command {
            Some(Command::Slide(_)) => Some(Command::Slide(
                ((x - self.area.x).clamp(0, self.area.w) * 1000 / self.area.w.max(1)) as u32,
            )),
            command => command,
        }
    }
}

/// The styles for text on an entry, which differ when it is highlighted.
#[derive(Clone, Copy)]
pub(super) struct Inks {
    pub(super) strong: Style,
    pub(super) plain: Style,
    pub(super) quiet: Style,
    color: Color,
}

impl Inks {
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

/// One frame being painted.
pub(super) struct Ui<'a> {
    pub(super) canvas: &'a mut Canvas,
    pub(super) cx: &'a Context,
    spots: Vec<Spot>,
}

impl<'a> Ui<'a> {
    pub(super) const fn new(canvas: &'a mut Canvas, cx: &'a Context) -> Self {
        Self { canvas, cx, spots: Vec::new() }
    }

    pub(super) fn into_spots(self) -> Vec<Spot> {
        self.spots
    }

    pub(super) fn spot(&mut self, area: Rect, entry: Option<usize>, command: Option<Command>) {
        self.spots.push(Spot { area, entry, command });
    }

    /// Paints one of the launcher's phrases.
    pub(super) fn say(&mut self, area: Rect, phrase: &str, style: Style) {
        self.canvas.text(area, &self.cx.text.get(phrase), style);
    }

    /// Starts a screen: the backdrop, its title, and a remark at the right.
    pub(super) fn heading(&mut self, title: &str, remark: &str) {
        self.canvas.backdrop();
        let area = BODY.row(-32, 24);
        let width = Font::Large.width(title);
        self.canvas.text(area, title, Style::LARGE);
        self.canvas.text(
            area.column(width + GAP, area.w - width - GAP).row(8, 16),
            remark,
            Style::MUTED.right(),
        );
    }

    /// The line of explanation below the body.
    pub(super) fn explain(&mut self, line: &str, color: Color) {
        self.canvas.text(BODY.row(BODY.h + 5, 14), line, Style::BODY.color(color).centered());
    }

    /// The strip of keys along the bottom: a screen's prompts, and then `more`.
    pub(super) fn footer(&mut self, prompts: &[Prompt], more: &[KeyHint]) {
        let area = Canvas::AREA.row(340, 20);
        self.canvas.fill(area, Color::PANEL);
        self.canvas.fill(area.row(0, 1), Color::EDGE);
        self.prompts(area.row(3, 16), prompts, more);
    }

    /// Paints keys side by side. Those of `prompts` can be clicked.
    pub(super) fn prompts(&mut self, area: Rect, prompts: &[Prompt], more: &[KeyHint]) {
        let printed = self.cx.caps.prompts(&self.cx.text, prompts);
        let places =
            hud::key_strip(self.canvas, area, printed.iter().map(|(hint, _)| hint).chain(more));
        places
            .into_iter()
            .zip(printed)
            .for_each(|(place, (_, command))| self.spot(place, None, command));
    }

    /// The ground of entry `index` of a list. Returns the inks for what goes on it.
    pub(super) fn entry(&mut self, area: Rect, index: usize, focus: usize) -> Inks {
        if index == focus {
            self.canvas.rounded(area, 3, Color::ACCENT);
        }
        self.spot(area, Some(index), Some(Command::Confirm));
        Inks::of(index == focus)
    }

    /// A highlight that leaves the text its colours, for a row in which something else is chosen.
    pub(super) fn ring(&mut self, area: Rect, inside: Color) {
        self.canvas.rounded(area, 3, Color::ACCENT);
        self.canvas.rounded(area.inset(1), 2, inside);
    }

    /// An entry that is a label and no more.
    pub(super) fn item(&mut self, area: Rect, index: usize, focus: usize, label: &str) -> Inks {
        let inks = self.entry(area, index, focus);
        self.canvas.text(area.inset_by(GAP, 0), label, inks.strong);
        inks
    }

    /// An entry that stands on the backdrop by itself.
    pub(super) fn button(&mut self, area: Rect, index: usize, focus: usize, label: &str) {
        self.canvas.panel(area);
        let inks = self.entry(area, index, focus);
        self.canvas.text(area.inset_by(4, 0), label, inks.strong.centered());
    }

    /// A value between two arrows, which can be clicked. They belong to `entry`, if it is given.
    pub(super) fn stepper(&mut self, area: Rect, entry: Option<usize>, value: &str, inks: Inks) {
        self.canvas.text(area.inset_by(9, 0), value, inks.plain.centered());
        self.spot(area, entry, Some(Command::Right));
        self.spot(area.column(-6, 26), entry, Some(Command::Left));
        for (left, art) in [(0, LEFT_ARROW), (area.w - 4, RIGHT_ARROW)] {
            self.canvas.sprite(
                area.x + left,
                area.y + (area.h - 7) / 2,
                1,
                &art,
                &[('#', inks.color)],
            );
        }
    }

    /// An entry with a label at the left and a value to step through at the right.
    pub(super) fn setting(
        &mut self,
        area: Rect,
        index: usize,
        focus: usize,
        label: &str,
        value: &str,
    ) {
        const VALUE_WIDTH: i32 = 104;
        let (inks, inside) = (self.entry(area, index, focus), area.inset_by(GAP, 0));
        self.spot(area, Some(index), None);
        self.canvas.text(inside.column(0, inside.w - VALUE_WIDTH), label, inks.strong);
        self.stepper(inside.column(inside.w - VALUE_WIDTH, VALUE_WIDTH), Some(index), value, inks);
    }

    /// A label at the left and a figure at the right.
    pub(super) fn figure(&mut self, area: Rect, label: &str, value: &str) {
        self.canvas.text(area.column(0, area.w - Font::Bold.width(value)), label, Style::MUTED);
        self.canvas.text(area, value, Style::BOLD.right());
    }

    pub(super) fn rule(&mut self, area: Rect, top: i32) {
        self.canvas.fill(area.row(top, 1), Color::EDGE);
    }

    /// A bar that is filled from the left by `part` of `whole`.
    pub(super) fn bar(&mut self, area: Rect, part: u32, whole: u32) {
        self.canvas.rounded(area, 1, Color::EDGE);
        let filled =
            (i64::from(area.w) * i64::from(part.min(whole)) / i64::from(whole.max(1))) as i32;
        self.canvas.fill(area.column(0, filled), Color::ACCENT);
    }
}

/// Splits `area` into a left part `width` wide and the rest, with a gap between.
pub(super) const fn split(area: Rect, width: i32) -> (Rect, Rect) {
    (area.column(0, width), area.column(width + GAP, area.w - width - GAP))
}

/// Part `index` of `count` equal parts side by side.
pub(super) const fn share(area: Rect, index: usize, count: usize) -> Rect {
    let (left, right) = (
        (area.w + GAP) * index as i32 / count as i32,
        (area.w + GAP) * (index as i32 + 1) / count as i32,
    );
    area.column(left, right - left - GAP)
}

/// The index `step` away from `index` among `count`. Numbers stop at their ends, and words wrap round.
pub(super) fn stepped(index: usize, step: isize, count: usize, wraps: bool) -> usize {
    let (next, count) = (index as isize + step, count.max(1) as isize);
    (if wraps { next.rem_euclid(count) } else { next.clamp(0, count - 1) }) as usize
}

/// The value of `option` that is `step` away from `value` in its menu.
pub(super) fn stepped_value(option: &OptionSpec, value: &Value, step: isize) -> Value {
    let mut values = option.menu_values();
    let index = values.iter().position(|known| known == value).unwrap_or(0);
    values.swap_remove(stepped(index, step, values.len(), matches!(value, Value::Word(_))))
}
