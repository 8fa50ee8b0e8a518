//! Every level, a pack at a time, with a picture of each and how the player has fared.

use std::cell::Cell;

use gridcade_kit::level::Fingerprint;
use gridcade_kit::paint::{Color, Hue, Rect, Style};
use gridcade_kit::{Cartridge, Key, Millis, Run};

use super::pack_list::{FIRST_GROUP, LevelGroup, PackList};
use super::picture;
use crate::app::context::Context;
use crate::app::input::{Command, Prompt, applicable};
use crate::app::navigation::{Answer, Route, Transition};
use crate::app::screen::{Kind, Screen, ScreenInfo};
use crate::app::services::shelf::{self, ShelfLevel};
use crate::app::ui::{self, GAP, Scroll, TITLE, Ui};
use crate::store::Solved;
use crate::words::describe;

/// The least width and height of a card, with the gap after it.
const CARD: (i32, i32) = (112, 112);
const TICK: [&str; 7] =
    ["......##", ".....##.", "....##..", "##.##...", ".###....", "..#.....", ""];

pub(crate) struct Shelf {
    packs: PackList,
    card: usize,
    scroll: Scroll,
    /// How many cards stood abreast when it was last painted.
    columns: Cell<usize>,
    /// A run of each game, in the order of the menu, for its scenery.
    backdrops: Vec<Run>,
    /// The levels that the player had when it was last on top, to tell a new one.
    own_levels: usize,
}

impl Shelf {
    pub(crate) fn new(cx: &mut Context, game: &Cartridge, level: Option<&Fingerprint>) -> Self {
        cx.store.read_levels();
        let mut shelf = Self {
            packs: PackList::new(cx, 0),
            card: 0,
            scroll: Scroll::default(),
            columns: Cell::new(1),
            backdrops: cx.games.iter().map(|game| picture::backdrop_of(game)).collect(),
            own_levels: cx.store.levels().len(),
        };
        shelf.packs.focus =
            shelf.packs.groups.iter().position(|group| group.game == game).unwrap_or(0);
        shelf.find(cx, |card| match level {
            Some(level) => card.fingerprint() == level,
            None => card.level().cartridge() == game && card.solved(cx).is_none(),
        });
        shelf
    }

    fn cards<'a>(&self, cx: &'a Context) -> Vec<Option<ShelfLevel<'a>>> {
        self.packs.open().map(|group| group.cards(cx)).unwrap_or_default()
    }

    fn level<'a>(&self, cx: &'a Context) -> Option<ShelfLevel<'a>> {
        *self.cards(cx).get(self.card)?
    }

    /// Highlights the first level that `is_wanted`, if there is one.
    fn find(&mut self, cx: &Context, is_wanted: impl Fn(ShelfLevel) -> bool) {
        let in_group = |(index, group): (usize, &LevelGroup)| {
            Some((index, group.cards(cx).iter().position(|card| card.is_some_and(&is_wanted))?))
        };
        if let Some((group, card)) = self.packs.groups.iter().enumerate().find_map(in_group) {
            self.highlight(cx, group, card);
        }
    }

    fn highlight(&mut self, cx: &Context, group: usize, card: usize) {
        self.packs.focus = group.min(self.packs.groups.len().saturating_sub(1));
        self.card = card.min(self.cards(cx).len().saturating_sub(1));
    }

    /// The arrows go on from one pack into the next, as if all were one long page.
    fn move_highlight(&mut self, cx: &Context, command: Command) {
        let columns = self.columns.get();
        let (count, column) = (self.cards(cx).len(), self.card % columns);
        let beside = |step| ui::stepped(self.packs.focus, step, self.packs.groups.len(), true);
        let last_row = |group: usize| {
            let count = self.packs.groups.get(group).map_or(0, |group| group.cards(cx).len());
            count.saturating_sub(1) / columns
        };
        let (group, card) = match command {
            Command::Left if self.card == 0 => (beside(-1), usize::MAX),
            Command::Left => (self.packs.focus, self.card - 1),
            Command::Right if self.card + 1 >= count => (beside(1), 0),
            Command::Right => (self.packs.focus, self.card + 1),
            Command::Up if self.card < columns => {
                (beside(-1), last_row(beside(-1)) * columns + column)
            }
            Command::Up => (self.packs.focus, self.card - columns),
            Command::Down if self.card / columns == last_row(self.packs.focus) => {
                (beside(1), column)
            }
            Command::Down => (self.packs.focus, self.card + columns),
            Command::NextOption => (beside(1), 0),
            Command::PageBack => (beside(-1), 0),
            Command::Focus(entry) if entry >= FIRST_GROUP => (entry - FIRST_GROUP, 0),
            Command::Focus(card) => (self.packs.focus, card),
            _ => return,
        };
        self.highlight(cx, group, card);
    }

    fn draw_card(&self, ui: &mut Ui, area: Rect, index: usize, card: Option<ShelfLevel>) {
        let (cx, is_focused) = (ui.cx, index == self.card);
        ui.card(area, is_focused);
        ui.hotspot(area, Some(index), Some(Command::Confirm));
        let inside = area.inset(5);
        let strong = Style::BOLD.color(if is_focused { Color::ACCENT } else { Color::TEXT });
        let Some(card) = card else {
            ui.canvas.text(inside.row(inside.h / 2 - 24, 24), "+", TITLE.centered());
            return ui.phrase(inside.row(inside.h / 2 + 4, 14), "shelf.new", strong.centered());
        };
        ui.highlight_first(area, index, self.card);
        let (level, words) = (card.level(), inside.row(inside.h - 39, 13));
        let game = level.cartridge();
        let (text, backdrop) = (cx.text_of(game), &self.backdrops[cx.settings.index_of(game)]);
        picture::level(ui, inside.row(0, inside.h - 42), level, backdrop);
        ui.canvas.text(words, &card.title(cx), strong.may_be_cut());
        let draft = level.draft();
        let goal = draft.as_ref().map(|draft| draft.goal(text));
        let goal = goal.unwrap_or_else(|| describe::mode(text, level.config()));
        ui.canvas.text(words.moved(0, 13), &goal, Style::MUTED.may_be_cut());

        let last = words.moved(0, 26);
        if let Some(solved) = card.solved(cx) {
            let (words, color) = match solved {
                Solved::In(time) => (text.stopwatch(time, 1), Hue::Green.ink()),
                Solved::Helped => (text.get("shelf.helped"), Color::MUTED),
            };
            ui.canvas.sprite(last.x, last.y + 3, 1, &TICK, &[('#', color)]);
            ui.canvas.text(last.column(12, last.w - 12), &words, Style::BODY.color(color));
        } else if !level.has_script() && draft.is_some_and(|draft| draft.flaw().is_some()) {
            ui.phrase(last, "shelf.unfinished", Style::BODY.color(Hue::Red.ink()));
        }
    }
}

impl Screen for Shelf {
    fn draw(&self, ui: &mut Ui) {
        let (cx, cards) = (ui.cx, self.cards(ui.cx));
        let progress = self.packs.groups.iter().map(|group| group.progress(cx));
        let (solved, count) = progress.fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1));
        let progress = cx.text.fill("shelf.progress", &[&solved, &count]);
        ui.heading(&cx.text.get("shelf.title"), &progress);
        let (list, grid) = ui.split(ui.body(), 144, ui.row());
        match ui.is_upright() {
            true => self.packs.draw_open(ui, list),
            false => self.packs.draw(ui, list),
        }
        let grid = grid.row(0, grid.h + GAP);
        // About nine cards are in view, and larger ones where there is more room.
        let shown = (grid.h / CARD.1).max(1);
        let columns = ((grid.w + GAP) / CARD.0).min((9 / shown).max(2)).max(1) as usize;
        self.columns.set(columns);
        let rows = cards.len().div_ceil(columns);
        let height = grid.h / shown;
        for (row, line) in self.scroll.rows(ui, grid, height, rows, self.card / columns) {
            for (index, &card) in cards.iter().enumerate().skip(row * columns).take(columns) {
                let area = ui::nth_column(line.row(0, height - GAP), index % columns, columns);
                self.draw_card(ui, area, index, card);
            }
        }
        if let Some(group) = self.packs.open() {
            let about = cx.text_of(group.game).get(&format!("{}.about", group.phrase()));
            ui.explain(&about);
        }
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        let is_level = self.level(cx).is_some();
        applicable([
            (Prompt::ARROWS, true),
            (
                Prompt::new(Command::NextOption, Key::Tab, Key::PadRB, "shelf.next-pack")
                    .without_chip(),
                true,
            ),
            (if is_level { Prompt::confirm("prompt.play") } else { Prompt::SELECT }, true),
            (Prompt::new(Command::Edit, Key::E, Key::PadX, "editor.edit"), is_level),
            (Prompt::MORE, is_level),
            (Prompt::new(Command::Paste, Key::V, Key::PadY, "shelf.paste"), true),
            (Prompt::BACK, true),
        ])
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        self.move_highlight(cx, command);
        match (command, self.level(cx).map(|level| level.opened(cx))) {
            (Command::Confirm, Some(opened)) => Transition::level(cx, &opened.level),
            (Command::Confirm, None) => {
                let blank = self.packs.open().and_then(|it| shelf::new_level(cx, it.game, None));
                Transition::edit(cx, blank)
            }
            (Command::Edit, opened) => Transition::edit(cx, opened),
            (Command::More, Some(opened)) => Transition::Open(Route::Share(Box::new(opened))),
            (Command::Paste, _) => {
                cx.wants_paste = true;
                Transition::Stay
            }
            (Command::Done, _) => Transition::Open(Route::Question(self.packs.question(cx))),
            (Command::Back, _) => Transition::Back,
            _ => Transition::Stay,
        }
    }

    fn answered(&mut self, cx: &mut Context, answer: Answer) -> Transition {
        if let Answer::Choice(group) = answer {
            self.highlight(cx, group, 0);
        }
        Transition::Stay
    }

    /// Saving a level that another window has changed too leaves two of it.
    fn advance(&mut self, cx: &mut Context, _: Millis) -> Transition {
        if cx.store.has_saved_levels() {
            let chosen = self.level(cx).and_then(ShelfLevel::own).map(|own| own.level.clone());
            cx.store.read_saved_levels();
            self.own_levels = cx.store.levels().len();
            self.highlight(cx, self.packs.focus, self.card);
            if let Some(level) =
                chosen.filter(|it| self.level(cx).is_none_or(|now| now.level() != it))
            {
                self.find(cx, |card| card.own().is_some_and(|own| own.level == level));
            }
        }
        Transition::Stay
    }

    /// A level that was made or pasted meanwhile takes the highlight.
    fn reveal(&mut self, cx: &mut Context) {
        self.packs = PackList::new(cx, self.packs.focus);
        self.highlight(cx, self.packs.focus, self.card);
        let own = cx.store.levels();
        if std::mem::replace(&mut self.own_levels, own.len()) < own.len() {
            self.find(cx, |card| card.own().is_some_and(|it| it.file == own[0].file));
        }
    }

    fn info<'a>(&'a self, _: &'a Context) -> ScreenInfo<'a> {
        ScreenInfo { kind: Kind::Levels, ..ScreenInfo::MENU }
    }
}
