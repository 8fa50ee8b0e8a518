//! What the coach marks in a well: outlines, and the presses of a tuck or a spin.

use gridcade_kit::coach::Hint;
use gridcade_kit::paint::{Canvas, Color, Font, Hue, Rect, Style};
use gridcade_kit::{Button, Cell, Direction, hud};

use super::WellView;
use crate::draw::skin;
use crate::rules::buttons::{CCW, CW, HARD, HOLD};

/// The top rows, in which a new piece waits and turns.
const SPAWN_ROWS: i16 = 2;
const STEP: i32 = 14;
/// What each button is called in a list of presses.
const PRESSES: [&str; 8] = [
    "button.left",
    "button.right",
    "button.soft",
    "button.hard",
    "button.cw",
    "button.ccw",
    "button.flip",
    "button.hold",
];

impl WellView<'_> {
    /// Advice is a bright line round its cells, and the pieces after it are numbered. A mistake is red,
    /// and crossed out.
    pub(super) fn paint_hint(&self, canvas: &mut Canvas, hint: &Hint) {
        let color = if hint.mistake { Hue::Red.ink() } else { Color::ACCENT };
        let line = 1 + i32::from(self.tiles.size >= 10);
        for (number, cells) in (2..).zip(&hint.later) {
            cells.iter().for_each(|&cell| canvas.fill(self.tiles.rect(cell), Hue::Green.faint()));
            self.outline(canvas, cells, 1, Hue::Green.ink());
            // A row that clears first can cut a piece in two, and each part gets the number.
            let is_first = |cell: &&Cell| {
                cells.iter().all(|it| it.y != cell.y - 1 && (it.y != cell.y || it.x >= cell.x))
            };
            for &cell in cells.iter().filter(is_first) {
                let place = self.tiles.rect(cell).inset(-4);
                canvas.text(place, &number.to_string(), Style::BODY.centered());
            }
        }
        self.outline(canvas, &hint.cells, line, color);
        for area in hint.cells.iter().map(|&cell| self.tiles.rect(cell)) {
            if hint.mistake {
                skin::cross(canvas, area, color);
            } else {
                canvas.fill(area.centered(line, line), color);
            }
        }
        for &cell in &hint.marks {
            canvas.rounded(self.tiles.rect(cell).inset(2), 2, Color::TEXT);
        }
    }

    pub(super) fn outline(&self, canvas: &mut Canvas, cells: &[Cell], line: i32, color: Color) {
        let size = self.tiles.size;
        for &cell in cells {
            let area = self.tiles.rect(cell);
            for side in Direction::ALL {
                let edge = match side {
                    _ if cells.contains(&cell.step(side)) => continue,
                    Direction::Up => area.row(0, line),
                    Direction::Down => area.row(size - line, line),
                    Direction::Left => area.column(0, line),
                    Direction::Right => area.column(size - line, line),
                };
                canvas.fill(edge, color);
            }
        }
    }

    /// The rows between a new piece and the row `floor`, in which words cover nothing.
    pub(super) fn free_room(&self, floor: i16) -> Rect {
        let floor = floor.max(self.well.stack.height());
        self.rows(floor, (self.well.rules.height - SPAWN_ROWS - floor).max(0)).inset(3)
    }

    /// Lists `presses` from the top of `room`. If they do not fit, hold and the hard drop are left out.
    pub(super) fn paint_presses(&self, canvas: &mut Canvas, room: Rect, presses: &[Button]) {
        if !self.list_presses(canvas, room, presses) {
            let rest = presses.iter().copied().filter(|press| ![HOLD, HARD].contains(press));
            self.list_presses(canvas, room, &Vec::from_iter(rest));
        }
    }

    /// Returns whether they fit. Shifts that follow one another are counted.
    fn list_presses(&self, canvas: &mut Canvas, room: Rect, presses: &[Button]) -> bool {
        let (text, keys) = (self.scene.text, self.scene.buttons);
        let step = |(number, run): (u8, &[Button])| {
            let key = keys.iter().find(|key| key.button.is_some_and(|(_, it)| it == run[0]));
            let name = text.get(PRESSES[usize::from(run[0])]);
            let label = if run.len() > 1 { format!("{name} ×{}", run.len()) } else { name };
            (key.map_or_else(|| number.to_string(), |key| key.key.clone()), label)
        };
        let runs = presses.chunk_by(|one, next| one == next && ![CW, CCW].contains(one));
        let steps: Vec<_> = (1..).zip(runs).map(step).collect();
        let cap = steps.iter().map(|(key, _)| hud::key_cap_width(key)).max().unwrap_or(0);
        let width = cap + 4 + steps.iter().map(|(_, it)| Font::Body.width(it)).max().unwrap_or(0);
        let height = steps.len() as i32 * STEP;
        if width > room.w || height > room.h {
            return false;
        }
        let card = room.row(0, height).centered(width, height);
        canvas.fill(card, Color::FIELD);
        for (index, (key, label)) in (0..).zip(&steps) {
            let (row, own) = (card.row(index * STEP, STEP), hud::key_cap_width(key));
            hud::key_cap(canvas, row.column(cap - own, own), key, false);
            canvas.text(row.column(cap + 4, row.w - cap - 4), label, Style::BODY);
        }
        true
    }

    /// Paints the presses of a tuck or a spin above the stack, behind the piece.
    pub(super) fn hint_presses(&self, canvas: &mut Canvas) {
        if let Some(hint) = self.hint {
            let cells = hint.cells.iter().chain(hint.later.iter().flatten());
            let floor = cells.map(|cell| cell.y + 1).max().unwrap_or(0);
            // Halfway down they are clear of both the new piece and its ghost.
            let room = self.free_room(floor);
            let height = room.h.min(hint.presses.len() as i32 * STEP);
            self.paint_presses(canvas, room.centered(room.w, height), &hint.presses);
        }
    }
}
