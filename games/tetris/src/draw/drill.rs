//! What the finesse drill shows in place of the held piece: the presses made, and the right ones.

use gridcade_kit::paint::{Canvas, Color, Hue, Rect, Style};

use super::panels;
use super::well::WellView;
use crate::rules::buttons::{CW, LEFT, RIGHT};
use crate::rules::drill::Drill;
use crate::rules::finesse::{Press, fewest_presses};

const STEP: i32 = 15;
const CARD_WIDTH: i32 = 104;

/// Paints from the top of `column`.
pub(super) fn draw(canvas: &mut Canvas, view: &WellView, drill: &Drill, column: &mut Rect) {
    let text = view.scene.text;
    let way = drill.target.map(fewest_presses).unwrap_or_default();
    let pressed = view.well.moves_pressed.min(99) as usize;
    let color = if pressed > way.len() { Hue::Red.ink() } else { Color::TEXT };
    let room = panels::titled(canvas, column, &text.get("panel.presses"), 30);
    canvas.rounded(room, 2, Color::FIELD);
    canvas.text(room, &format!("{pressed} / {}", way.len()), Style::LARGE.color(color).centered());
    if !drill.is_retry {
        return;
    }
    let steps: Vec<&str> = way.iter().map(|&press| phrase(press)).chain(["button.hard"]).collect();
    let height = 24 + steps.len() as i32 * STEP;
    // The piece waits at the top and its outline is on the floor, so the middle of the well is free.
    let fits = column.w >= CARD_WIDTH && column.h >= height;
    let card =
        if fits { column.row(0, height) } else { view.tiles.area.centered(CARD_WIDTH, height) };
    canvas.framed(card, Color::ACCENT, Color::FIELD);
    canvas.text(
        card.row(4, 12),
        &text.get("drill.retry"),
        Style::BOLD.color(Color::ACCENT).centered(),
    );
    for (index, step) in steps.into_iter().enumerate() {
        let row = card.inset_by(4, 0).row(20 + index as i32 * STEP, STEP);
        let style = if index == pressed { Style::BODY } else { Style::MUTED };
        canvas.text(row, &(index + 1).to_string(), style);
        canvas.text(row.column(9, row.w - 9), &text.get(step), style);
    }
}

pub(super) const fn phrase(press: Press) -> &'static str {
    match press {
        Press::Slide(LEFT) => "drill.slide-left",
        Press::Slide(_) => "drill.slide-right",
        Press::Tap(LEFT) => "drill.tap-left",
        Press::Tap(RIGHT) => "drill.tap-right",
        Press::Tap(CW) => "button.cw",
        Press::Tap(_) => "button.ccw",
    }
}
