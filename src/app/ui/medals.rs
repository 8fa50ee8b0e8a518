//! Medals, and the targets that earn them.

use gridcade_kit::launcher::leaderboard::Table;
use gridcade_kit::paint::{Canvas, Color, Hue, Rect, Style};
use gridcade_kit::{Medal, Setup, Text, hud};

use super::frame::Ui;

const SHAPE: [&str; 14] = [
    "rrr.....RRR",
    ".rrr...RRR.",
    "..rrr.RRR..",
    "...ddddd...",
    "..dllllld..",
    ".dllbbbbld.",
    ".dlbbbbbbd.",
    ".dlbbbbbbd.",
    ".dlbbbbbbd.",
    ".dlbbbbbbd.",
    ".dbbbbbbdd.",
    "..dbbbbdd..",
    "...ddddd...",
    "...........",
];

pub(crate) const fn medal_phrase(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => "medal.bronze",
        Medal::Silver => "medal.silver",
        _ => "medal.gold",
    }
}

/// A medal with its target, in words.
pub(crate) fn medal_aim(text: &Text, setup: &Setup, (medal, target): (Medal, u64)) -> String {
    let (name, target) =
        (text.get(medal_phrase(medal)), hud::round_measure(text, setup.mode().ranking, target));
    text.fill("results.next-medal", &[&name, &target])
}

/// Paints a medal in the middle of `area`, or only its shadow if it is not earned yet. It has one, two
/// or three marks, since some themes have a single colour.
pub(crate) fn medal(canvas: &mut Canvas, area: Rect, medal: Medal, is_earned: bool) {
    let (hue, marks): (Hue, &[i32]) = match medal {
        Medal::Bronze => (Hue::Orange, &[5]),
        Medal::Silver => (Hue::Grey, &[4, 6]),
        _ => (Hue::Yellow, &[3, 5, 7]),
    };
    let colors = if is_earned {
        [Hue::Red.base(), Hue::Blue.base(), hue.dark(), hue.light(), hue.base()]
    } else {
        [Color::MUTED, Color::MUTED, Color::MUTED, Color::PANEL, Color::PANEL]
    };
    let legend: Vec<(char, Color)> = "rRdlb".chars().zip(colors).collect();
    let place = area.centered(11, 14);
    canvas.sprite(place.x, place.y, 1, &SHAPE, &legend);
    for &x in marks {
        canvas.fill(
            place.column(x, 1).row(6, 4),
            if is_earned { Color::BLACK } else { Color::MUTED },
        );
    }
}

/// The three targets of `table` in rows from the top of `area`, with the next one to reach picked out.
/// Returns whether the table has medals.
pub(crate) fn medal_targets(ui: &mut Ui, area: Rect, table: &Table) -> bool {
    const HEIGHT: i32 = 20;
    let setup = table.setup();
    let Some(medals) = setup.medals() else { return false };
    let (earned, text) = (ui.cx.own_medal(table), ui.cx.text_of(setup.cartridge()));
    let next = medals.next(earned).map(|(medal, _)| medal);
    for (line, (kind, target)) in (0..).zip(medals.targets()) {
        let row = area.row(line * HEIGHT, HEIGHT - 1);
        let is_next = Some(kind) == next;
        if is_next {
            ui.canvas.rounded(row, 3, Color::RAISED);
        }
        medal(ui.canvas, row.column(3, 12), kind, Some(kind) <= earned);
        let (name, figure) = if is_next {
            (Style::BODY.color(Color::ACCENT), Style::BOLD.color(Color::ACCENT))
        } else {
            (Style::MUTED, Style::BODY)
        };
        ui.phrase(row.column(19, 48), medal_phrase(kind), name);
        let target = hud::round_measure(text, setup.mode().ranking, target);
        ui.canvas.text(row.column(64, row.w - 68), &target, figure.right());
    }
    true
}
