//! Lists with a highlight. They scroll when the area that they are given is too small.

use std::cell::Cell;
use std::ops::Range;

use gridcade_kit::Text;
use gridcade_kit::paint::{Color, Font, Rect};

use super::frame::Ui;
use crate::app::input::Command;
use crate::frontend::Timestamp;

/// The first line in view. Only painting knows how many lines fit, so painting moves it.
#[derive(Default)]
pub(crate) struct Scroll {
    first: Cell<usize>,
    /// When the finger that is dragging landed, and the first line in view then.
    grabbed: Cell<Option<(Timestamp, usize)>>,
    /// The highlight and the number of lines at the last drag. The view stays until either changes.
    dragged_with: Cell<Option<(usize, usize)>>,
}

impl Scroll {
    /// The lines in view, after moving as little as shows `focus` and leaves no room empty.
    pub(crate) fn follow(&self, focus: usize, visible: usize, count: usize) -> Range<usize> {
        let mut first = self.first.get();
        if self.dragged_with.get().is_none() {
            first = first.max((focus + 1).saturating_sub(visible)).min(focus);
        }
        let first = first.min(count.saturating_sub(visible));
        self.first.set(first);
        first..(first + visible).min(count)
    }

    /// The first line in view. A page with no highlight gives this as its focus.
    pub(crate) const fn first(&self) -> usize {
        self.first.get()
    }

    /// Moves the view of a page with no highlight.
    pub(crate) fn step(&self, lines: isize) {
        self.first.set(self.first.get().saturating_add_signed(lines));
    }

    /// Lets a finger move the view, and leave the highlight behind. It is given by when it landed, and
    /// the lines that it has dragged down since.
    fn drag(&self, drag: Option<(Timestamp, i32)>, focus: usize, count: usize) {
        let grabbed = drag.map(|(began, lines)| {
            let same = self.grabbed.get().filter(|grabbed| grabbed.0 == began);
            let first = same.map_or(self.first.get(), |(_, first)| first);
            self.first.set(first.saturating_add_signed(-lines as isize));
            (began, first)
        });
        self.grabbed.set(grabbed);
        let stays = grabbed.is_some() || self.dragged_with.get() == Some((focus, count));
        self.dragged_with.set(stays.then_some((focus, count)));
    }

    /// Each line in view, with its row of `area`. A bar at the right shows if there are more.
    pub(crate) fn rows(
        &self,
        ui: &mut Ui,
        area: Rect,
        height: i32,
        count: usize,
        focus: usize,
    ) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let drag = ui.drag.filter(|drag| area.contains(drag.start.0, drag.start.1));
        let drag = drag.filter(|it| !(it.is_gliding() && ui.cx.settings.look.reduced_motion));
        let dragged = drag.map(|it| (it.began, (it.distance + height / 2).div_euclid(height)));
        self.drag(dragged, focus, count);
        let lines = self.follow(focus, (area.h / height) as usize, count);
        if drag.is_some_and(|it| it.is_gliding()) && lines.start > 0 && lines.end < count {
            ui.list_glides = true;
            ui.canvas.animate();
        }
        if lines.len() < count {
            let track = area.column(area.w + 2, 3);
            let share = |lines: usize| (area.h as usize * lines / count) as i32;
            let length = share(lines.len()).max(6);
            let top = share(lines.start).min(area.h - length);
            ui.canvas.rounded(track, 1, Color::RAISED);
            ui.canvas.rounded(track.row(top, length), 1, Color::MUTED);
        }
        lines.zip((0..).map(move |line| area.row(line * height, height)))
    }
}

/// A column of entries, of which one is highlighted.
#[derive(Default)]
pub(crate) struct List {
    /// It may lie past the rows, on a button that the screen paints below them.
    pub(crate) focus: usize,
    scroll: Scroll,
}

impl List {
    /// Moves the highlight among `count` entries, and returns where it is then.
    pub(crate) fn command(&mut self, command: Command, count: usize) -> usize {
        self.limit(count);
        self.focus = command.move_in_list(self.focus, count);
        self.focus
    }

    /// Keeps the highlight within a list that may have become shorter.
    pub(crate) fn limit(&mut self, count: usize) {
        self.focus = self.focus.min(count.saturating_sub(1));
    }

    pub(crate) fn rows(
        &self,
        ui: &mut Ui,
        area: Rect,
        height: i32,
        count: usize,
    ) -> impl Iterator<Item = (usize, Rect)> + use<> {
        self.scroll.rows(ui, area, height, count, self.focus)
    }
}

/// A list of things to do, each with its phrase. With `.about`, that is the phrase of its explanation.
pub(crate) struct Actions<C> {
    entries: Vec<(C, &'static str)>,
    list: List,
}

impl<C: Copy> Actions<C> {
    /// Those of `entries` that apply.
    pub(crate) fn new<const N: usize>(entries: [(C, &'static str, bool); N]) -> Self {
        let entries = entries.into_iter().filter(|&(.., applies)| applies);
        Self {
            entries: entries.map(|(choice, phrase, _)| (choice, phrase)).collect(),
            list: List::default(),
        }
    }

    pub(crate) const fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn focused(&self) -> Option<C> {
        self.entries.get(self.list.focus).map(|&(choice, _)| choice)
    }

    /// What `command` chooses, if anything.
    pub(crate) fn command(&mut self, command: Command) -> Option<C> {
        self.list.command(command, self.entries.len());
        self.focused().filter(|_| command == Command::Confirm)
    }

    /// Paints the entries and the explanation, and returns the part of `area` below the entries.
    /// A phrase's argument is the name of the game's notation.
    pub(crate) fn draw(&self, ui: &mut Ui, area: Rect, height: i32, text: &Text) -> Rect {
        let notation = text.find("notation.name").unwrap_or_default();
        for (index, row) in self.list.rows(ui, area, height, self.entries.len()) {
            let phrase = self.entries[index].1;
            let (styles, room) = ui.explained_entry(row, index, self.list.focus);
            ui.label(room, &text.fill(phrase, &[&notation]), Font::Bold, styles.strong);
            if index == self.list.focus {
                ui.explain(&text.get(&format!("{phrase}.about")));
            }
        }
        let taken = (self.entries.len() as i32 * height).min(area.h);
        area.row(taken, area.h - taken)
    }
}
