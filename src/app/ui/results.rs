//! The layout that all results share: the final field, and a panel of figures above a menu.

use gridcade_kit::paint::Rect;
use gridcade_kit::{Millis, Run, Setup, Summary};

use super::figures::figures;
use super::layout::share;
use super::widgets::{SETTLED, Ui};
use crate::app::input::Command;

/// The game's own ending plays for this long before the results come.
pub(crate) const ENDING: Millis = 900;
pub(crate) const FIELD: Rect = Rect::new(8, 8, 280, 324);
pub(crate) const PANEL: Rect = Rect::new(296, 8, 336, 324);
const ENTRY_HEIGHT: i32 = 19;

pub(crate) fn draw_field(ui: &mut Ui, area: Rect, run: &Run) {
    let mut scene = ui.view.scene(run);
    scene.now += SETTLED;
    ui.canvas.frozen(|canvas| run.game().draw_field(canvas, area, &scene));
}

/// Paints all of the panel that lies below the verdict, with the menu in two columns.
pub(crate) fn draw_rest(
    ui: &mut Ui,
    inside: Rect,
    (setup, summary): (&Setup, &Summary),
    labels: &[String],
    focus: usize,
) {
    let rows = labels.len().div_ceil(2);
    let menu = inside.row(inside.h - rows as i32 * ENTRY_HEIGHT, rows as i32 * ENTRY_HEIGHT);
    ui.rule(inside, 122);
    figures(ui, inside.row(127, menu.y - inside.y - 136), setup, summary);
    ui.rule(menu, -5);
    for (index, label) in labels.iter().enumerate() {
        let column = share(menu, index / rows, 2);
        ui.item(
            column.row((index % rows) as i32 * ENTRY_HEIGHT, ENTRY_HEIGHT),
            index,
            focus,
            label,
        );
    }
}

/// Where `command` moves the highlight in that menu.
pub(crate) fn moved(focus: usize, count: usize, command: Command) -> usize {
    let rows = count.div_ceil(2);
    let next = match command.sideways() {
        Some(_) if focus >= rows => focus - rows,
        Some(_) => focus + rows,
        None => command.move_in_list(focus, count),
    };
    next.min(count - 1)
}
