//! The buttons of the results, in two columns. Each has a place of its own, which it keeps while it
//! does not apply, so that a press from habit never chooses something else.

use gridcade_kit::paint::{Color, Font, Rect, Style};

use crate::app::input::Command;
use crate::app::ui::Ui;

const COLUMNS: usize = 2;
const ROWS: usize = 3;

/// Row by row: what a button does, its phrase, and whether it applies.
pub(super) type Buttons<C> = [(C, &'static str, bool); COLUMNS * ROWS];

pub(super) fn height(ui: &Ui) -> i32 {
    ROWS as i32 * if ui.cx.uses_touch { 36 } else { 26 }
}

/// `opponent` is the argument of any phrase that has one.
pub(super) fn draw<C>(ui: &mut Ui, area: Rect, buttons: &Buttons<C>, focus: usize, opponent: &str) {
    for (index, &(_, phrase, applies)) in buttons.iter().enumerate() {
        let (width, height) = (area.w / COLUMNS as i32, area.h / ROWS as i32);
        let row = area.row((index / COLUMNS) as i32 * height, height);
        let place = row.column((index % COLUMNS) as i32 * width, width);
        let style = if applies {
            ui.tile(place, index, focus).strong
        } else {
            ui.canvas.rounded(place.inset(2), 3, Color::RAISED);
            ui.canvas.rounded(place.inset(3), 2, Color::PANEL);
            Style::MUTED
        };
        let (font, words) =
            (if applies { Font::Bold } else { Font::Body }, ui.cx.text.fill(phrase, &[&opponent]));
        ui.label(place.inset_by(2, 0), &words, font, style.centered());
    }
}

/// `focus`, or if that button does not apply the next that does.
pub(super) fn settled<C>(buttons: &Buttons<C>, focus: usize) -> usize {
    first_that_applies(buttons, (0..buttons.len()).map(|step| focus + step)).unwrap_or(focus)
}

/// Where `command` moves the highlight. It wraps round, and passes the buttons that do not apply.
pub(super) fn moved<C>(buttons: &Buttons<C>, focus: usize, command: Command) -> usize {
    let column = |rows: usize| (1..ROWS).map(move |step| focus + step * rows * COLUMNS);
    let next = match command {
        Command::Down => first_that_applies(buttons, column(1)),
        Command::Up => first_that_applies(buttons, column(ROWS - 1)),
        Command::Left | Command::Right => {
            let beside = focus ^ 1;
            first_that_applies(buttons, (0..ROWS).map(|row| beside + row * COLUMNS))
        }
        Command::Focus(index) => first_that_applies(buttons, [index].into_iter()),
        _ => None,
    };
    next.unwrap_or(focus)
}

fn first_that_applies<C>(
    buttons: &Buttons<C>,
    places: impl Iterator<Item = usize>,
) -> Option<usize> {
    places.map(|place| place % buttons.len()).find(|&place| buttons[place].2)
}
