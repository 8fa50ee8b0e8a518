//! The `position` of a scenario: `body`, `food`, and in a duel the second snake, `rival`.

use std::collections::BTreeSet;

use gridcade_kit::{Cell, State, scenario};
use serde_json::Value as Json;

use crate::rules::{Board, Field, Play, Rules, Snake};

/// The part that holds each seat's snake.
pub(crate) const BODIES: [&str; 2] = ["body", "rival"];

/// A game that starts from `parts`. An error names the part at fault.
pub(crate) fn arrange(rules: Rules, seed: u64, parts: &State) -> Result<Play, String> {
    let Field { board, mut snakes, .. } = rules.lay_out(0);
    let (bodies, mut food) = (&BODIES[..snakes.len()], Vec::new());
    scenario::read_parts(parts, &[bodies, &["food"]].concat(), |part, value| {
        match bodies.iter().position(|&body| body == part) {
            Some(seat) => snakes[seat] = snake(&board, value)?,
            None => food = cells(&board, value)?,
        }
        Ok(())
    })?;
    if let Some(cell) = repeated(snakes.iter().flat_map(|snake| &snake.body)) {
        return Err(format!("body and rival both lie on {}", show(cell)));
    }
    Ok(Play::on(Field::new(board, snakes), food, rules, seed))
}

fn snake(board: &Board, value: &Json) -> Result<Snake, String> {
    let body = cells(board, value)?;
    if let Some(&cell) = body.iter().find(|&&cell| !board.is_floor(cell)) {
        return Err(format!("lies on a wall or a portal at {}", show(cell)));
    }
    if let Some(cell) = repeated(&body) {
        return Err(format!("crosses itself at {}", show(cell)));
    }
    if let Some(gap) = body.windows(2).find(|pair| board.direction(pair[1], pair[0]).is_none()) {
        return Err(format!("is broken between {} and {}", show(gap[0]), show(gap[1])));
    }
    if body.is_empty() {
        return Err("needs at least one cell".into());
    }
    Ok(Snake::along(body, board))
}

fn cells(board: &Board, value: &Json) -> Result<Vec<Cell>, String> {
    let pairs: Vec<[i64; 2]> = serde_json::from_value(value.clone())
        .map_err(|_| "must be a list of cells, each [x, y] in whole numbers")?;
    let (width, height) = (board.width(), board.height());
    let inside = |[x, y]: [i64; 2]| {
        ((0..width.into()).contains(&x) && (0..height.into()).contains(&y))
            .then(|| Cell::new(x as i16, y as i16))
            .ok_or_else(|| format!("has [{x}, {y}], which is outside the {width}x{height} field"))
    };
    pairs.into_iter().map(inside).collect()
}

fn repeated<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Option<Cell> {
    let mut seen = BTreeSet::new();
    cells.into_iter().copied().find(|&cell| !seen.insert(cell))
}

fn show(cell: Cell) -> String {
    format!("[{}, {}]", cell.x, cell.y)
}
