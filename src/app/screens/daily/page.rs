//! The layout of a day's page, over its game's scenery.

use gridcade_kit::paint::{Color, Rect, Style};

use super::view::DayView;
use super::{banner, ranking, rules};
use crate::app::ui::{self, Demo, GAP, Scroll, Ui};

/// The entry of the Play button, which lies past any day's tries.
pub(super) const PLAY: usize = usize::MAX - 1;
const BUTTON_HEIGHT: i32 = 38;
/// On a wide screen the page is no higher than this, and the scenery has the rest.
const HIGHEST: i32 = 372;
/// A field that is less high than this is left out.
const LOWEST_FIELD: i32 = 84;

pub(super) fn draw(
    ui: &mut Ui,
    view: &DayView,
    demo: &Demo,
    focus: usize,
    scroll: &Scroll,
    play_phrase: &str,
) {
    ui.scenery(ui.canvas.area(), demo.run());
    let (page, body) = (ui.page().inset_by(0, 7), ui.tall_body());
    let whole = page.centered(body.w, if ui.is_upright() { page.h } else { page.h.min(HIGHEST) });
    let (top, rest) = ui::split_rows(whole, banner::height(ui));
    banner::draw(ui, top, view);
    let [words, field, table, button] = match ui.is_upright() {
        true => upright_places(ui, rest, view),
        false => wide_places(rest),
    };
    if field.h >= LOWEST_FIELD {
        demo.draw(ui, field);
    }
    rules::draw(ui, words, view);
    ranking::draw(ui, table, view, focus, scroll);

    ui.canvas.panel(button);
    let is_focused = focus >= view.bests().len();
    ui.entry(button, PLAY, if is_focused { PLAY } else { 0 });
    let color = if is_focused { Color::ON_ACCENT } else { Color::ACCENT };
    ui.phrase(button.inset_by(4, 0), play_phrase, Style::LARGE.color(color).centered());
}

/// The places of the rules, the field, the ranking and the button.
const fn wide_places(area: Rect) -> [Rect; 4] {
    let side = area.w * 34 / 100;
    let (words, rest) = ui::split_columns(area, side);
    let (middle, table) = ui::split_columns(rest, rest.w - side - GAP);
    let (field, button) = ui::split_rows(middle, middle.h - BUTTON_HEIGHT - GAP);
    [words, field, table, button]
}

/// The field gets what the ranking leaves, and the button is where a thumb is.
fn upright_places(ui: &Ui, area: Rect, view: &DayView) -> [Rect; 4] {
    let (rest, button) = ui::split_rows(area, area.h - BUTTON_HEIGHT - GAP);
    let (words, rest) = ui::split_rows(rest, rules::height(ui, area.w, view));
    let spare = rest.h - ranking::height(ui, view) - GAP;
    if spare < LOWEST_FIELD {
        return [words, Rect::default(), rest, button];
    }
    let (field, table) = ui::split_rows(rest, spare.min(area.w * 2 / 3));
    [words, field, table, button]
}
