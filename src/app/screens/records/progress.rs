//! Charts of one player's figures in each table, and their totals.

use gridcade_kit::paint::{Color, Font, Rect, Style};
use gridcade_kit::{Millis, Ranking, Text};

use super::chart;
use super::sheet::{Sheet, Sheets};
use super::trend::Totals;
use crate::app::context::Context;
use crate::app::input::{Command, Prompt, applicable};
use crate::app::navigation::Transition;
use crate::app::screen::Screen;
use crate::app::services::loading::Loading;
use crate::app::ui::{self, GAP, List, STRONG, Ui};

const LINE: i32 = 16;
/// An upright screen leaves the chart at least this much, if that still lists two tables.
const CHART_HEIGHT: i32 = 270;

#[derive(Default)]
pub(crate) struct Progress {
    sheets: Loading<Sheets>,
    list: List,
    /// The index of the figure that is charted, or one more than the last for the totals.
    page: usize,
}

impl Progress {
    fn sheets(&self) -> &[Sheet] {
        self.sheets.value.as_ref().map_or(&[], |sheets| &sheets.all)
    }

    fn draw_sheet(&self, ui: &mut Ui, area: Rect, sheet: &Sheet) {
        let (setup, inside) = (sheet.subject.table.setup(), area.inset_by(GAP, 6));
        let text = ui.cx.text_of(setup.cartridge());
        let series = sheet.series(text).get(self.page).copied();
        let title = series.map_or_else(|| text.get("progress.totals"), |it| it.metric.title(text));
        ui.canvas.panel(area);
        let stepper = inside.row(0, ui.row()).centered(inside.w.min(260) - 12, ui.row());
        let styles = ui.entry(stepper, self.sheets().len(), usize::MAX);
        ui.stepper(stepper, None, &title, styles.in_bold());
        let rest = inside.row(ui.row() + 2, inside.h - ui.row() - 2);
        if let Some(series) = series {
            return chart::draw(ui, rest, text, series);
        }
        let has_score = setup.mode().ranking == Ranking::Score;
        let (own, all) = (ui::nth_column(rest, 0, 2), ui::nth_column(rest, 1, 2));
        draw_totals(ui, own, text, &text.get("progress.here"), &sheet.totals, has_score);
        if let Some(totals) =
            self.sheets.value.as_ref().and_then(|it| it.lifetime(setup.cartridge().id))
        {
            let title = text.fill("progress.lifetime", &[&text.get("game.name")]);
            draw_totals(ui, all, text, &title, totals, true);
        }
    }
}

fn draw_totals(
    ui: &mut Ui,
    area: Rect,
    text: &Text,
    title: &str,
    totals: &Totals,
    has_score: bool,
) {
    let (seconds, inside) = (totals.seconds, area.inset(5));
    let time = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    let shared =
        [(text.get("progress.games"), text.number(totals.games)), (text.get("hud.time"), time)];
    let score = has_score.then(|| (text.get("hud.score"), text.number(totals.score)));
    let own = totals.counts.iter().filter_map(|(id, total)| {
        Some((text.find(&format!("count.{id}"))?.to_owned(), text.number(*total)))
    });
    ui.canvas.rounded(area, 3, Color::RAISED);
    ui.canvas.text(inside.row(0, 14), title, STRONG.may_be_cut());
    let mut top = LINE + 2;
    for (label, value) in shared.into_iter().chain(score).chain(own) {
        // A figure that has no room beside its label goes below it.
        let is_tight = Font::Body.width(&label) + Font::Bold.width(&value) + 3 > inside.w;
        let below = if is_tight { Font::Body.line_height() } else { 0 };
        if top + below + LINE > inside.h + 2 {
            break;
        }
        ui.canvas.text(inside.row(top, LINE), &label, Style::MUTED);
        ui.canvas.text(inside.row(top + below, LINE), &value, Style::BOLD.right());
        top += below + LINE;
    }
}

impl Screen for Progress {
    fn draw(&self, ui: &mut Ui) {
        let (cx, body, sheets) = (ui.cx, ui.tall_body(), self.sheets());
        ui.heading(&cx.text.get("progress.title"), "");
        ui.player_in_heading();
        let Some(sheet) = sheets.get(self.list.focus) else {
            ui.canvas.panel(body);
            if self.sheets.value.is_some() {
                ui.phrase(body, "progress.empty", Style::MUTED.centered());
            }
            return;
        };
        let rows =
            ((body.h - CHART_HEIGHT - GAP - 12) / ui.row()).clamp(2, 7).min(sheets.len() as i32);
        let (left, right) = ui.split(body, 232, rows * ui.row() + 12);
        ui.canvas.panel(left);
        for (index, row) in self.list.rows(ui, left.inset(6), ui.row(), sheets.len()) {
            let (subject, styles) = (&sheets[index].subject, ui.entry(row, index, self.list.focus));
            let name = subject.title(cx.text_of(subject.table.setup().cartridge()));
            ui.canvas.text(row.inset_by(5, 0), &name, styles.plain.may_be_cut());
        }
        self.draw_sheet(ui, right, sheet);
    }

    fn reveal(&mut self, cx: &mut Context) {
        let player = cx.player().into();
        self.sheets.start(Sheets::read(&mut cx.store, player));
    }

    fn advance(&mut self, cx: &mut Context, _: Millis) -> Transition {
        if self.sheets.poll(cx) {
            (self.list.focus, self.page) = (0, 0);
        }
        Transition::Stay
    }

    fn prompts(&self, _: &Context) -> Vec<Prompt> {
        applicable([
            (Prompt::CHOOSE, self.sheets().len() > 1),
            (Prompt::picture("←→", "progress.figure").without_chip(), !self.sheets().is_empty()),
            (Prompt::BACK, true),
        ])
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        let focus = command.move_in_list(self.list.focus, self.sheets().len());
        if let Some((step, sheet)) = command.sideways().zip(self.sheets().get(focus)) {
            let charts = sheet.series(cx.text_of(sheet.subject.table.setup().cartridge())).len();
            self.page = ui::stepped(self.page, step, charts + 1, true);
        } else if std::mem::replace(&mut self.list.focus, focus) != focus {
            self.page = 0;
        }
        if command == Command::Back { Transition::Back } else { Transition::Stay }
    }
}
