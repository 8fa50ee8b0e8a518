//! Every game, the latest first, filtered by player, game and mode.

use std::cell::RefCell;
use std::collections::HashMap;
use std::task::Poll;

use gridcade_kit::paint::{Color, Rect, Style};
use gridcade_kit::{Key, Millis, Setup};

use super::{game_list, history_row};
use crate::app::context::Context;
use crate::app::input::{Command, Prompt, applicable};
use crate::app::navigation::Transition;
use crate::app::screen::Screen;
use crate::app::services::loading::Loading;
use crate::app::ui::{self, GAP, List, Ui};
use crate::store::{self, Row};
use crate::words::describe;

/// The pointer's entries from here on are the filters.
const FIRST_FILTER: usize = usize::MAX - 3;
const PLAYER: usize = 0;
const GAME: usize = 1;
const MODE: usize = 2;

/// About as many games as fit.
const PAGE: isize = 12;
const FREED_PER_STEP: usize = 4096;

#[derive(Default)]
pub(crate) struct History {
    all: Loading<store::History>,
    /// For the player, the game and the mode: 0 for any, or else one more than its index.
    filters: [usize; 3],
    /// The filter that Left and Right change.
    filter: usize,
    /// The indices of the games that pass.
    shown: Vec<usize>,
    list: List,
    /// Those of the games that have been in view, by id. Finding them may read a replay.
    seat_names: RefCell<HashMap<Box<str>, Vec<String>>>,
}

impl History {
    fn rows(&self) -> &[Row] {
        self.all.value.as_deref().unwrap_or_default()
    }

    fn focused_id(&self) -> Option<&str> {
        self.shown.get(self.list.focus).map(|&index| &*self.rows()[index].id)
    }

    /// What `filter` offers, after "any".
    fn choices(&self, cx: &Context, filter: usize) -> Vec<String> {
        let game = self.filters[GAME].checked_sub(1).map(|index| cx.games[index]);
        match filter {
            PLAYER => cx.settings.players().iter().map(|player| player.name.clone()).collect(),
            GAME => cx.games.iter().map(|game| cx.text_of(game).get("game.name")).collect(),
            _ => game
                .into_iter()
                .flat_map(Setup::all)
                .map(|setup| describe::mode(cx.text_of(setup.cartridge()), &setup))
                .collect(),
        }
    }

    fn apply_filters(&mut self, cx: &Context) {
        let [player, game, mode] = self.filters.map(|chosen| chosen.checked_sub(1));
        let player = player.and_then(|index| cx.settings.players().get(index));
        let passes = |row: &Row| {
            player.is_none_or(|player| row.figures_of(&player.name).is_some())
                && game.is_none_or(|game| row.setup().cartridge() == cx.games[game])
                && mode.is_none_or(|mode| row.setup().mode_index() == mode)
        };
        let rows = self.rows();
        self.shown = (0..rows.len()).rev().filter(|&index| passes(&rows[index])).collect();
        self.list.limit(self.shown.len());
    }

    fn step_filter(&mut self, cx: &Context, step: isize) {
        let count = self.choices(cx, self.filter).len() + 1;
        self.filters[self.filter] = ui::stepped(self.filters[self.filter], step, count, true);
        if self.filter == GAME {
            self.filters[MODE] = 0;
        }
        self.list.focus = 0;
        self.apply_filters(cx);
    }

    /// Freeing a long history takes longer than a frame, so it is done in the background.
    fn forget(&mut self, cx: &Context) {
        let mut rows = self.all.value.take().unwrap_or_default();
        cx.environment.executor.spawn(Box::new(move || {
            rows.truncate(rows.len().saturating_sub(FREED_PER_STEP));
            if rows.is_empty() { Poll::Ready(()) } else { Poll::Pending }
        }));
        self.shown.clear();
        self.seat_names.get_mut().clear();
    }

    fn draw_filters(&self, ui: &mut Ui, places: [Rect; 3]) {
        for (filter, any) in
            ["history.any-player", "history.any-game", "history.any-mode"].into_iter().enumerate()
        {
            let place = places[filter];
            ui.canvas.rounded(place, 3, Color::RAISED);
            if filter == self.filter {
                ui.ring(place, Color::RAISED);
            }
            let chosen = self.filters[filter]
                .checked_sub(1)
                .and_then(|index| self.choices(ui.cx, filter).into_iter().nth(index));
            let (entry, value) =
                (FIRST_FILTER + filter, chosen.unwrap_or_else(|| ui.cx.text.get(any)));
            let styles = ui.entry(place, entry, usize::MAX).may_be_cut();
            ui.stepper(place.inset_by(6, 0), Some(entry), &value, styles);
        }
    }
}

impl Screen for History {
    fn draw(&self, ui: &mut Ui) {
        let (text, count) = (&ui.cx.text, self.shown.len());
        let games = text.plural("history.games", count as u64, &[&text.number(count as u64)]);
        ui.heading(&text.get("history.title"), &games);
        let (body, is_upright) = (ui.tall_body(), ui.is_upright());
        let inside = body.inset_by(GAP, 6);
        ui.canvas.panel(body);
        // Upright, the players' names have a row of their own.
        let (first, second) = (inside.row(0, ui.row()), inside.row(ui.row() + 4, ui.row()));
        let places = [PLAYER, GAME, MODE].map(|filter| match is_upright {
            true if filter == PLAYER => first,
            true => ui::nth_column(second, filter - 1, 2),
            false => ui::nth_column(first, filter, 3),
        });
        self.draw_filters(ui, places);
        let top = places[MODE].bottom() - inside.y + 9;
        let list = inside.row(top, inside.h - top);
        ui.divider(list, -4);
        if self.all.value.is_some() && count == 0 {
            let phrase = if self.rows().is_empty() { "history.empty" } else { "history.no-match" };
            let place = list.centered(list.w, 26);
            ui.canvas.paragraph(place, &text.get(phrase), Style::MUTED.centered());
            return;
        }
        let height = list.h / (list.h / ui.row()).max(1);
        let mut known = self.seat_names.borrow_mut();
        for (index, area) in self.list.rows(ui, list, height, count) {
            let (styles, row) =
                (ui.entry(area, index, self.list.focus), &self.rows()[self.shown[index]]);
            ui.highlight_first(area, index, self.list.focus);
            let seats =
                known.entry(row.id.clone()).or_insert_with(|| history_row::seat_names(ui.cx, row));
            history_row::draw(ui, area, row, seats, styles);
        }
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        let (has_any, [watch, race, more]) =
            (!self.shown.is_empty(), game_list::prompts(cx, self.focused_id()));
        applicable([
            (Prompt::CHOOSE, has_any),
            (Prompt::picture("←→", "history.filter").without_chip(), true),
            (
                Prompt::new(Command::NextOption, Key::Tab, Key::PadX, "prompt.next").without_chip(),
                true,
            ),
            (Prompt::paired(Command::PageBack, Key::PageUp, Key::PadLT), has_any),
            (Prompt::new(Command::PageForward, Key::PageDown, Key::PadRT, "prompt.page"), has_any),
            watch,
            race,
            more,
            (Prompt::BACK, true),
        ])
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        let (count, focus) = (self.shown.len(), self.list.focus);
        match command {
            Command::Focus(entry) if entry >= FIRST_FILTER => self.filter = entry - FIRST_FILTER,
            Command::NextOption => {
                self.filter =
                    ui::stepped(self.filter, 1, if self.filters[GAME] > 0 { 3 } else { 2 }, true)
            }
            Command::Left | Command::Right => self.step_filter(cx, command.step()),
            Command::PageBack => self.list.focus = ui::stepped(focus, -PAGE, count, false),
            Command::PageForward => self.list.focus = ui::stepped(focus, PAGE, count, false),
            _ => _ = self.list.command(command, count),
        }
        game_list::command(cx, command, self.focused_id())
    }

    fn advance(&mut self, cx: &mut Context, _: Millis) -> Transition {
        if self.all.poll(cx) {
            self.apply_filters(cx);
        }
        Transition::Stay
    }

    /// A game may have been played, moved or deleted from here, so it is read at each return.
    fn reveal(&mut self, cx: &mut Context) {
        // Two copies of a long history would double the memory.
        self.forget(cx);
        cx.store.read_levels();
        self.all.start(cx.store.history_by_date());
    }

    fn leave(&mut self, cx: &mut Context) {
        self.forget(cx);
    }
}
