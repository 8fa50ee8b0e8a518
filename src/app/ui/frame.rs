//! One frame being painted, and what it collects for the pointer and for a screen reader.

use gridcade_kit::paint::{Canvas, Color, Rect, Style};

use crate::app::context::Context;
use crate::app::input::{Command, Hotspot, ListDrag, Prompt};
use crate::settings::Action;

pub(crate) const TITLE: Style = Style::LARGE.color(Color::ACCENT);
pub(crate) const STRONG: Style = Style::BOLD.color(Color::ACCENT);

/// The highlighted entry, for a screen reader.
#[derive(Clone, Copy)]
pub(crate) struct Highlight {
    pub(crate) area: Rect,
    /// The captions before this one in the canvas's transcript lie beneath it.
    pub(crate) first_caption: usize,
}

/// One frame being painted.
pub(crate) struct Ui<'a> {
    pub(crate) canvas: &'a mut Canvas,
    pub(crate) cx: &'a Context,
    hotspots: Vec<Hotspot>,
    pub(crate) highlight: Option<Highlight>,
    /// What says which screen this is. A notice keeps off it.
    pub(crate) heading_area: Rect,
    pub(super) drag: Option<ListDrag>,
    /// What the footer offers, if the screen has one.
    pub(super) footer: Option<(Vec<Prompt>, Vec<Action>)>,
    pub(super) footer_height: i32,
    /// Whether a list that was flicked has further to go.
    pub(crate) list_glides: bool,
}

impl<'a> Ui<'a> {
    pub(crate) const fn new(
        canvas: &'a mut Canvas,
        cx: &'a Context,
        drag: Option<ListDrag>,
    ) -> Self {
        Self {
            canvas,
            cx,
            hotspots: Vec::new(),
            highlight: None,
            heading_area: Rect::new(0, 0, 0, 0),
            drag,
            footer: None,
            footer_height: 0,
            list_glides: false,
        }
    }

    /// The height of an entry in a list, and the least width and height of whatever can be tapped.
    /// For a finger, it comes to 36 points on a phone that is held either way.
    pub(crate) const fn row(&self) -> i32 {
        match (self.canvas.is_upright(), self.cx.uses_touch) {
            (true, _) => 30,
            (false, true) => 36,
            (false, false) => 20,
        }
    }

    pub(crate) fn into_hotspots(self) -> Vec<Hotspot> {
        self.hotspots
    }

    pub(crate) fn hotspot(&mut self, area: Rect, entry: Option<usize>, command: Option<Command>) {
        self.hotspots.push(Hotspot { area, entry, command });
    }

    /// Paints one of the launcher's phrases.
    pub(crate) fn phrase(&mut self, area: Rect, phrase: &str, style: Style) {
        self.canvas.text(area, &self.cx.text.get(phrase), style);
    }

    /// Paints the ground of the highlighted entry. A screen reader hears the text that follows in it.
    pub(crate) fn highlight(&mut self, area: Rect) {
        self.canvas.rounded(area, 3, Color::ACCENT);
        self.highlight = Some(Highlight { area, first_caption: self.canvas.transcript().len() });
    }
}
