//! A game's row in the history: what was played, with whom, and how it went.

use gridcade_kit::paint::{Font, Rect};
use gridcade_kit::replay::Origin;
use gridcade_kit::{Outcome, Text, hud};

use super::game_list;
use crate::app::context::Context;
use crate::app::services::shelf::ShelfLevel;
use crate::app::ui::{EntryStyles, Ui};
use crate::store::Row;
use crate::words::{dates, describe, printable};

/// The name of each seat of a match. The replay has those that the history lacks.
pub(super) fn seat_names(cx: &Context, row: &Row) -> Vec<String> {
    let (seats, named) =
        (0..row.wins().len() as u8, |it| row.name_in(it).or(row.remote_name_in(it)));
    let lacks_names = seats.clone().any(|seat| named(seat).is_none());
    let seated = lacks_names.then(|| cx.store.setup_reader()(&row.id)).flatten();
    let setup = seated.as_ref().unwrap_or(row.setup());
    let other = |seat| printable(&hud::seat_name(cx.text_of(setup.cartridge()), setup, seat));
    seats.map(|seat| named(seat).map_or_else(|| other(seat), Into::into)).collect()
}

/// What was played, and against whom besides this machine's players.
fn title(cx: &Context, row: &Row, seats: &[String]) -> String {
    let (setup, text) = (row.setup(), cx.text_of(row.setup().cartridge()));
    let others = (0..).zip(seats).filter(|&(seat, _)| row.name_in(seat).is_none());
    let mut others: Vec<&str> = others.map(|(_, name)| name.as_str()).collect();
    others.dedup();
    match (row.level().and_then(|level| ShelfLevel::find(cx, level)), row.day) {
        (Some(level), _) => format!("{} · {}", text.get("game.name"), level.title(cx)),
        (_, Some(day)) => describe::challenge(text, &dates::numeric(text, day)),
        // A position brings its own field, of which the options say nothing.
        _ if row.is_from_position() => describe::game_and_mode(text, setup),
        _ if others.is_empty() => describe::game_and_variant(text, setup),
        _ => text
            .fill("history.against", &[&describe::game_and_mode(text, setup), &others.join(", ")]),
    }
}

/// How it ended, and the figure that says how well.
fn ending(text: &Text, row: &Row, seats: &[String]) -> (String, String) {
    let outcome = match (row.outcome, row.winner.and_then(|seat| seats.get(usize::from(seat)))) {
        (None, _) => text.get("outcome.ended"),
        (_, Some(winner)) => text.fill("outcome.winner", &[winner]),
        _ if !seats.is_empty() => text.get("outcome.drawn"),
        (Some(Outcome::Won), _) => text.get("outcome.won"),
        _ => text.get("outcome.lost"),
    };
    let figure = match (row.origin, row.outcome) {
        (Origin::Level, Some(Outcome::Won)) => text.stopwatch(row.time, 1),
        (Origin::Level, _) => "-:--".into(),
        _ => describe::figure(
            text,
            row.setup().mode().ranking,
            &row.own_wins_first(),
            row.figures().measure,
        ),
    };
    (outcome, figure)
}

pub(super) fn draw(ui: &mut Ui, area: Rect, row: &Row, seats: &[String], styles: EntryStyles) {
    let (cx, styles) = (ui.cx, styles.may_be_cut());
    let text = cx.text_of(row.setup().cartridge());
    let names: Vec<&str> = row.names().collect();
    let day = dates::of_stored(text, row.date.get(..10).unwrap_or_default());
    let hue = cx.settings.hue_of(names.first().unwrap_or(&""));
    let (title, (outcome, figure)) = (title(cx, row, seats), ending(text, row, seats));
    // The title already says that it is a day's challenge.
    let origin =
        if row.day.is_some() && row.origin == Origin::Daily { Origin::Fresh } else { row.origin };
    let kind = describe::kind(text, origin, row.is_practice);
    if ui.is_upright() {
        let [first, second] = game_list::two_lines(area);
        let room = game_list::before(ui, first, &figure, styles.strong, Font::Bold);
        ui.canvas.text(room, &title, styles.strong);
        let remark = format!("{} · {day}", kind.unwrap_or(outcome));
        let room = game_list::before(
            ui,
            second.column(76, second.w - 76),
            &remark,
            styles.quiet,
            Font::Body,
        );
        return ui.dotted(second.column(0, 76 + room.w), hue, &names.join(", "), styles.plain);
    }
    let [date, player, game, result, last] = game_list::columns(area, [96, 90, 0, 116, 66]);
    let minute = format!("{day} {}", row.date.get(11..16).unwrap_or_default());
    ui.canvas.text(date, &minute, styles.quiet);
    ui.dotted(player, hue, &names.join(", "), styles.plain);
    ui.canvas.text(game, &title, styles.plain);
    ui.canvas.text(
        result.column(0, result.w - Font::Bold.width(&figure) - 4),
        &outcome,
        styles.quiet,
    );
    ui.canvas.text(result, &figure, styles.strong.right());
    ui.canvas.text(last, &kind.unwrap_or_else(|| hud::clock(row.time)), styles.quiet.right());
}
