//! The top three of a table, beside its medals.

use gridcade_kit::launcher::leaderboard::Table;
use gridcade_kit::paint::{Color, Font, Rect, Style};

use super::art::rank_disc;
use super::frame::Ui;
use super::layout::GAP;
use super::medals::{medal_aim, medal_targets};
use crate::words::describe;

pub(crate) const PODIUM_HEIGHT: i32 = 80;
const LINE: i32 = 20;
const MEDALS_WIDTH: i32 = 158;
/// A podium that is narrower than this names only the next medal.
const ROOMY: i32 = 380;

pub(crate) fn podium(ui: &mut Ui, area: Rect, table: &Table) {
    let (setup, top) = (table.setup(), ui.cx.store.board().top(table));
    let (text, mut left) = (ui.cx.text_of(setup.cartridge()), area);
    if area.w >= ROOMY {
        left = area.column(0, area.w - MEDALS_WIDTH - 2 * GAP);
        let medals = area.column(area.w - MEDALS_WIDTH, MEDALS_WIDTH);
        if medal_targets(ui, medals.row(20, 60), table) {
            ui.phrase(medals.row(4, 14), "medal.title", Style::MUTED);
        }
    } else if let Some(next) = setup.medals().and_then(|it| it.next(ui.cx.own_medal(table))) {
        let (aim, title) = (medal_aim(text, setup, next), text.get("scores.title"));
        if Font::Body.width(&aim) + Font::Body.width(&title) + GAP <= area.w {
            ui.canvas.text(area.row(4, 14), &aim, Style::BODY.color(Color::ACCENT).right());
        }
    }
    ui.phrase(left.row(4, 14), "scores.title", Style::MUTED);
    if top.is_empty() {
        ui.label(left.row(20, 60), &text.get("scores.empty"), Font::Body, Style::MUTED.centered());
    }
    for (index, entry) in top.into_iter().take(3).enumerate() {
        let row = left.row(20 + index as i32 * LINE, LINE);
        let result = describe::result(text, setup, &entry.summary);
        rank_disc(ui.canvas, row.column(0, 18), index + 1);
        ui.player(row.column(26, row.w - 30 - Font::Bold.width(&result)), &entry.name, Style::BOLD);
        ui.canvas.text(row, &result, Style::BOLD.right());
    }
}
