//! The high-score tables.

use gridcade_kit::host::{Entry, Leaderboard};
use gridcade_kit::paint::{Color, Rect, Style};
use gridcade_kit::{Ranking, Setup, hud};

use super::viewer;
use crate::app::context::Context;
use crate::app::screen::{Command, Go, Prompt, Screen};
use crate::app::ui::{self, GAP, Inks, Picker, TALL_BODY, Ui};
use crate::describe;

const PODIUM: usize = 3;
const PODIUM_ROW: i32 = 32;
const OTHER_ROW: i32 = 22;

pub(in crate::app) struct HighScores {
    picker: Picker,
    /// A row of the picker, or after those a place in the table.
    focus: usize,
}

impl HighScores {
    /// The table of `setup`, with the game `id` highlighted if it has a place.
    pub(in crate::app) fn new(cx: &mut Context, setup: Setup, id: Option<&str>) -> Self {
        cx.store.refresh();
        let picker = Picker::ranked(cx, setup);
        let place = cx
            .store
            .board()
            .table(&picker.setup)
            .iter()
            .position(|entry| Some(entry.id.as_str()) == id);
        Self { focus: place.map_or(0, |place| picker.rows() + place), picker }
    }

    fn chosen<'a>(&self, cx: &'a Context) -> Option<&'a Entry> {
        cx.store
            .board()
            .table(&self.picker.setup)
            .get(self.focus.checked_sub(self.picker.rows())?)
            .copied()
    }

    fn draw_entry(&self, ui: &mut Ui, row: Rect, entry: &Entry, inks: Inks) {
        let (setup, summary) = (&self.picker.setup, &entry.summary);
        let (score, time) = match setup.mode().ranking {
            Ranking::Time => (inks.plain, inks.strong),
            _ => (inks.strong, inks.plain),
        };
        let clock =
            if setup.mode().ranking == Ranking::Time { hud::exact_clock } else { hud::clock };
        let cells = [
            (entry.name.clone(), inks.strong.may_be_cut()),
            (hud::number(summary.score), score.right()),
            (clock(summary.time), time.right()),
            (describe::day(&entry.label), inks.quiet.right()),
            (describe::remarks(ui.cx.text_of(setup.cartridge()), setup, entry), inks.quiet.right()),
        ];
        columns(row)
            .into_iter()
            .zip(cells)
            .for_each(|(area, (words, style))| ui.canvas.text(area, &words, style));
    }
}

/// Name, score, time, date and remarks.
fn columns(row: Rect) -> [Rect; 5] {
    [(30, 104), (134, 56), (192, 56), (254, 68), (324, row.w - 330)]
        .map(|(left, width)| row.column(left, width))
}

impl Screen for HighScores {
    fn draw(&self, ui: &mut Ui) {
        let (cx, setup) = (ui.cx, &self.picker.setup);
        ui.heading(
            &cx.text.get("scores.title"),
            &describe::table(cx.text_of(setup.cartridge()), setup),
        );
        let (left, area) = ui::split(TALL_BODY, 120);
        let spare = self.picker.draw(ui, left, self.focus);
        let about = cx.text_of(setup.cartridge()).get(&format!("mode.{}.about", setup.mode().id));
        ui.canvas.paragraph(spare, &about, Style::MUTED);
        ui.canvas.panel(area);
        let (inside, table) = (area.inset(GAP), cx.store.board().table(setup));
        if table.is_empty() {
            return ui.say(inside, "scores.empty", Style::MUTED.centered());
        }
        let titles = ["label.name", "hud.score", "hud.time", "label.date"];
        for (index, (column, phrase)) in
            columns(inside.row(0, 14)).into_iter().zip(titles).enumerate()
        {
            ui.say(column, phrase, if index == 0 { Style::MUTED } else { Style::MUTED.right() });
        }
        let mut top = 18;
        for place in 0..Leaderboard::PLACES {
            let height = if place < PODIUM { PODIUM_ROW } else { OTHER_ROW };
            let (row, rank) =
                (inside.row(top, height - 2), inside.row(top, height - 2).column(4, 22));
            top += height + if place + 1 == PODIUM { 6 } else { 0 };
            if place < PODIUM {
                ui.canvas.rounded(row, 3, Color::RAISED);
            }
            let inks =
                table.get(place).map(|_| ui.entry(row, self.picker.rows() + place, self.focus));
            match place {
                0..PODIUM => ui::medal(ui.canvas, rank, place + 1),
                _ => ui.canvas.text(
                    rank,
                    &(place + 1).to_string(),
                    inks.map_or(Style::MUTED, |inks| inks.quiet).centered(),
                ),
            }
            table
                .get(place)
                .zip(inks)
                .into_iter()
                .for_each(|(entry, inks)| self.draw_entry(ui, row, entry, inks));
        }
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        match self.chosen(cx) {
            Some(_) => vec![
                Prompt::CHOOSE,
                Prompt::arrows("←→", "label.mode"),
                Prompt::confirm("prompt.watch"),
                Prompt::RACE,
                Prompt::BACK,
            ],
            None => vec![Prompt::CHOOSE, Prompt::CHANGE, Prompt::BACK],
        }
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Go {
        if let Some(step) = command.sideways() {
            self.focus = if self.focus < self.picker.rows() { self.focus } else { 1 };
            self.picker.step(cx, self.focus, step);
        }
        self.focus = command.move_in_list(
            self.focus,
            self.picker.rows() + cx.store.board().table(&self.picker.setup).len(),
        );
        let id = self.chosen(cx).map(|entry| entry.id.clone());
        viewer::command_on_list(cx, command, id.as_deref())
    }
}
