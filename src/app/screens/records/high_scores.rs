//! The top ten of one table, beside its medals.

use gridcade_kit::launcher::leaderboard::{Entry, Leaderboard, Table};
use gridcade_kit::paint::{Color, Font, Rect, Style};
use gridcade_kit::{Count, CountKind, hud};

use super::game_list;
use crate::app::context::Context;
use crate::app::input::{Command, Prompt, applicable};
use crate::app::navigation::Transition;
use crate::app::screen::Screen;
use crate::app::ui::{self, EntryStyles, GAP, List, TITLE, Ui};
use crate::words::{dates, describe};

const PODIUM: usize = 3;
const HIGHEST_ROW: i32 = 40;
/// The heights of the player's best beside the medals, and of the columns' titles.
const GOALS_HEIGHT: i32 = 72;
const TITLES_HEIGHT: i32 = 18;

pub(crate) struct HighScores {
    table: Table,
    list: List,
}

/// Rank, name, result, a second figure, date and remarks.
fn columns(row: Rect) -> [Rect; 6] {
    game_list::columns(row, [18, 104, 68, 52, 66, 0])
}

impl HighScores {
    /// With the game `id` highlighted if it has a place.
    pub(crate) fn new(cx: &Context, table: Table, id: Option<&str>) -> Self {
        let place =
            cx.store.board().top(&table).iter().position(|entry| Some(entry.id.as_str()) == id);
        let mut list = List::default();
        list.focus = place.unwrap_or(0);
        Self { table, list }
    }

    fn is_timed(&self) -> bool {
        self.table.setup().mode().ranking.is_timed()
    }

    fn draw_entry(
        &self,
        ui: &mut Ui,
        row: Rect,
        entry: &Entry,
        pace: Option<&Count>,
        styles: EntryStyles,
    ) {
        let (setup, summary) = (self.table.setup(), &entry.summary);
        let text = ui.cx.text_of(setup.cartridge());
        let second = match pace {
            Some(pace) => summary
                .count(&pace.id)
                .map_or("-".into(), |it| text.count_value(&Count::rate(&pace.id, it))),
            None if self.is_timed() => text.number(summary.score),
            None => hud::clock(summary.time),
        };
        let (figure, day) = (
            describe::result(text, setup, summary),
            dates::of_stored(text, &describe::day(&entry.label)),
        );
        let words = describe::remarks(text, setup, entry);
        // What kind of game it was matters more than its options.
        let kind = describe::kind(text, entry.label.origin, entry.label.practice);
        if ui.is_upright() {
            let [first, last] = game_list::two_lines(row.column(22, row.w - 22));
            let room = game_list::before(ui, first, &figure, styles.strong, Font::Bold);
            ui.player(room, &entry.name, styles.strong);
            let second = pace.map_or(second.clone(), |it| {
                format!("{} {second}", text.get(&format!("count.{}", it.id)))
            });
            let room = game_list::before(ui, last, &second, styles.quiet, Font::Body);
            let remark = Some(kind.unwrap_or(words)).filter(|remark| !remark.is_empty());
            let line = Vec::from_iter([day].into_iter().chain(remark)).join(" · ");
            return ui.canvas.text(room, &line, styles.quiet.may_be_cut());
        }
        let [_, name, result, other, date, remarks] = columns(row);
        ui.player(name, &entry.name, styles.strong);
        ui.canvas.text(result, &figure, styles.strong.right());
        ui.canvas.text(other, &second, styles.plain.right());
        ui.canvas.text(date, &day, styles.quiet.right());
        let shorter = kind.filter(|_| Font::Body.width(&words) > remarks.w);
        ui.canvas.text(remarks, &shorter.unwrap_or(words), styles.quiet.right().may_be_cut());
    }

    fn draw_goals(&self, ui: &mut Ui, area: Rect) {
        let (cx, setup) = (ui.cx, self.table.setup());
        let (text, inside) = (cx.text_of(setup.cartridge()), area.inset(GAP));
        ui.canvas.panel(area);
        let best = inside.column(0, inside.w.min(126));
        ui.phrase(best.row(0, 14), "label.your-best", Style::MUTED);
        ui.canvas.text(best.row(16, 24), &cx.own_best_in_words(&self.table), TITLE);
        ui.player(best.row(42, 14), cx.player(), Style::BODY);
        if ui.is_upright() {
            let medals = inside.column(inside.w - 134, 137).row(-2, 60);
            ui::medal_targets(ui, medals, &self.table);
            return;
        }
        ui.divider(inside, 62);
        let has_medals = ui::medal_targets(ui, inside.inset_by(-3, 0).row(68, 60), &self.table);
        let top = if has_medals { 132 } else { 62 };
        ui.divider(inside, top);
        let mode = format!("mode.{}.about", setup.mode().id);
        let about = text.get(if self.table.day().is_some() { "daily.about" } else { &mode });
        ui.canvas.paragraph(
            inside.row(top + 7, inside.h - top - 7),
            &about,
            Style::MUTED.may_be_cut(),
        );
    }
}

impl Screen for HighScores {
    fn draw(&self, ui: &mut Ui) {
        let text = ui.cx.text_of(self.table.setup().cartridge());
        ui.heading_with_options(&text.get("scores.title"), &describe::table(text, &self.table));
        let (left, area) = ui.split(ui.tall_body(), 142, GOALS_HEIGHT);
        self.draw_goals(ui, left);
        ui.canvas.panel(area);
        let (inside, top_ten) = (area.inset(6), ui.cx.store.board().top(&self.table));
        if top_ten.is_empty() {
            return ui.phrase(inside, "scores.empty", Style::MUTED.centered());
        }
        // Where time is the result, the game's first rate says more than its score.
        let mut counts = top_ten.iter().flat_map(|entry| &entry.summary.counts);
        let pace = counts.find(|count| count.kind == CountKind::Rate && self.is_timed());
        let other = match pace {
            Some(pace) => format!("count.{}", pace.id),
            None if self.is_timed() => "hud.score".into(),
            None => "hud.time".into(),
        };
        let mut rows = inside;
        if !ui.is_upright() {
            let titles = ["label.name", "label.outcome", &other, "label.date"];
            for (index, phrase) in titles.into_iter().enumerate() {
                let style = if index == 0 { Style::MUTED } else { Style::MUTED.right() };
                ui.canvas.text(columns(inside.row(0, 14))[index + 1], &text.get(phrase), style);
            }
            rows = inside.row(TITLES_HEIGHT, inside.h - TITLES_HEIGHT);
        }
        // The free places are shown too, if all ten fit.
        let fitting = (rows.h / ui.row()).min(Leaderboard::PLACES as i32);
        let count = top_ten.len().max(fitting as usize);
        let height = (rows.h / fitting.max(1)).min(HIGHEST_ROW);
        for (place, row) in self.list.rows(ui, rows, height, count) {
            if place < PODIUM {
                ui.canvas.rounded(row.inset_by(0, 1), 3, Color::RAISED);
            }
            let mut rank_style = Style::MUTED;
            if let Some(entry) = top_ten.get(place) {
                let styles = ui.entry(row, place, self.list.focus);
                ui.highlight_first(row, place, self.list.focus);
                self.draw_entry(ui, row, entry, pace, styles);
                rank_style = styles.quiet;
            }
            let rank = row.column(3, 20);
            match place {
                0..PODIUM => ui::rank_disc(ui.canvas, rank, place + 1),
                _ => ui.canvas.text(rank, &(place + 1).to_string(), rank_style.centered()),
            }
        }
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        let top_ten = cx.store.board().top(&self.table);
        let id = top_ten.get(self.list.focus).map(|entry| entry.id.as_str());
        let ([watch, race, more], tables) =
            (game_list::prompts(cx, id), Prompt::picture("←→", "scores.next-table"));
        applicable([
            (Prompt::CHOOSE, id.is_some()),
            (tables, true),
            watch,
            race,
            more,
            (Prompt::BACK, true),
        ])
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        if let Some(step) = command.sideways() {
            let tables = cx.store.board().tables(cx.games);
            let index = tables.iter().position(|table| *table == self.table);
            if let Some(table) =
                tables.get(index.map_or(0, |index| ui::stepped(index, step, tables.len(), true)))
            {
                *self = Self { table: table.clone(), list: List::default() };
            }
        }
        let top_ten = cx.store.board().top(&self.table);
        let id =
            top_ten.get(self.list.command(command, top_ten.len())).map(|entry| entry.id.clone());
        game_list::command(cx, command, id.as_deref())
    }

    fn reveal(&mut self, cx: &mut Context) {
        cx.store.refresh();
        self.list.limit(cx.store.board().top(&self.table).len());
    }
}
