//! A game's card on the home screen.

use gridcade_kit::launcher::leaderboard::Table;
use gridcade_kit::paint::{Color, Font, Rect, Style};
use gridcade_kit::{Cartridge, Ranking};

use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::ui::{self, Demo, GAP, Ui};
use crate::words::describe;

/// The width of the words where they stand beside the picture.
const WORDS: i32 = 126;
const NAME: i32 = 26;
const LINE: i32 = 15;

/// What there is to say of the player and the game, the most telling first.
fn figures(cx: &Context, game: &Cartridge) -> Vec<(&'static str, String)> {
    let (text, setup) = (cx.text_of(game), cx.settings.last_setup(game));
    let mut figures = vec![("label.mode", describe::mode(text, setup))];
    if setup.mode().ranking != Ranking::Unranked {
        figures.push(("hud.best", cx.own_best_in_words(&Table::new(setup.clone()))));
    }
    let streak = cx.store.streak(cx.player(), game.id, cx.date().date());
    if streak.length > 0 {
        figures.push(("home.streak", streak.length.to_string()));
    }
    let state = if streak.best_today.is_some() { "home.daily-done" } else { "home.daily-open" };
    figures.push(("home.daily", text.get(state)));
    figures
}

/// Paints the card that is entry `index`.
pub(super) fn draw(
    ui: &mut Ui,
    area: Rect,
    index: usize,
    game: &Cartridge,
    demo: &Demo,
    is_focused: bool,
) {
    let (cx, inside) = (ui.cx, area.inset(6));
    let (text, figures) = (cx.text_of(game), figures(cx, game));
    let about = text.get("game.about");
    let about_height = |width| Font::Body.line_count(&about, width) * 13 + 4;
    ui.card(area, is_focused);
    ui.hotspot(area, Some(index), Some(Command::Confirm));
    let is_tall = inside.h > inside.w;
    let (picture, words) = if is_tall {
        let words = NAME + about_height(inside.w - 4) + figures.len() as i32 * LINE + 40;
        ui::split_rows(inside, (inside.h - words - GAP).max(inside.h / 3))
    } else {
        ui::split_columns(inside, inside.w - WORDS.max(inside.w * 2 / 5) - GAP)
    };
    let words = words.column(if is_tall { 2 } else { 0 }, words.w - if is_tall { 4 } else { 2 });
    demo.draw_framed(ui, picture);
    let color = if is_focused { Color::ACCENT } else { Color::TEXT };
    ui.canvas.text(words.row(0, 24), &text.get("game.name"), Style::LARGE.color(color));

    // A low card leaves out what the game is about, and then its last figures.
    let button = if is_tall { 34 } else { (words.h / 5).clamp(20, 34) };
    ui.primary(words.row(words.h - button, button), &text.get("prompt.play"), None);
    let mut rest = words.row(NAME, words.h - NAME - button - 4);
    let height = about_height(words.w);
    if rest.h >= height + figures.len().min(2) as i32 * LINE {
        ui.canvas.paragraph(rest.row(0, height), &about, Style::MUTED);
        rest = rest.row(height, rest.h - height);
    }
    let count = (figures.len() as i32).min(rest.h / LINE);
    let pitch = (rest.h / count.max(1)).min(2 * LINE);
    for (line, (phrase, value)) in (0..count).zip(figures) {
        let row = rest.row(rest.h - (count - line) * pitch, pitch);
        if pitch >= 20 {
            ui.canvas.fill(row.row(0, 1), Color::RAISED);
        }
        ui.figure(row, &text.get(phrase), &value);
        if phrase == "home.daily" && (!cx.uses_touch || pitch >= ui.row()) {
            ui.hotspot(row, Some(index), Some(Command::Daily));
        }
    }
}
