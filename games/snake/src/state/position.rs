//! The `position` of a scenario: `body` and `food`, the grey apple, a match's other snakes, and the
//! `board` and `goal` of a level.

use std::collections::BTreeSet;
use std::sync::Arc;

use gridcade_kit::{Cause, Cell, State, scenario};
use serde_json::{Value as Json, json};

use super::board_text;
use super::game_state::GameState;
use crate::rules::{APPLES_PER_LEVEL, Board, Field, Goal, Rules, Snake, Switch};

/// A list may name this many cells: enough to fill the largest field many times over.
const MOST_CELLS: usize = 20_000;
/// As many as the largest field has cells.
pub(crate) const MOST_APPLES: u32 = 1200;

/// A game that starts from `parts`. An error names the part at fault.
pub(crate) fn arrange(rules: Rules, seed: u64, parts: &State) -> Result<GameState, Cause> {
    // A given body may lie in the lane that the seed draws for another snake. The lanes are then given
    // out another way, so that a position is good on every seed or on none.
    let on = |layout| arrange_on(layout, rules, seed, parts);
    on(rules.lay_out(rules.first_stage, seed))
        .or_else(|refusal| rules.first_layouts().find_map(|layout| on(layout).ok()).ok_or(refusal))
}

fn arrange_on(
    layout: Field,
    mut rules: Rules,
    seed: u64,
    parts: &State,
) -> Result<GameState, Cause> {
    let Field { mut board, mut snakes, .. } = layout;
    let mut names = vec!["body", "food"];
    if snakes.len() > 1 {
        names.extend(["rival", "snakes"]);
    }
    if rules.blend.has(Switch::Poison) {
        names.push("poison");
    }
    if rules.goal == Goal::ClearLevels {
        names.extend(["board", "goal"]);
    }
    // The board comes first, since every cell is checked against it.
    let mut goal = None;
    scenario::read_parts(parts, &names, |part, value| {
        if part == "board" {
            board = Arc::new(board_text::board(value)?);
            rules.size = (board.width(), board.height());
            snakes[0] = Snake::in_the_middle(rules.size);
            goal.get_or_insert(APPLES_PER_LEVEL);
        } else if part == "goal" {
            goal = Some(apples_wanted(value)?);
        }
        Ok(())
    })?;
    rules.goal = goal.map_or(rules.goal, Goal::Eat);
    let (mut food, mut poison) = (Vec::new(), None);
    scenario::read_parts(parts, &names, |part, value| {
        match part {
            "body" => snakes[0] = snake(&board, value)?,
            "rival" => snakes[1] = snake(&board, value)?,
            "snakes" => replace_snakes(&mut snakes, &board, value)?,
            "poison" => poison = Some(one_cell(&board, value)?),
            "food" => food = cells(&board, value)?,
            _ => {}
        }
        Ok(())
    })?;
    if let Some(cell) = snakes[0].cells().find(|&cell| !board.is_floor(cell)) {
        let cell = show(cell);
        let detail = format!("body must be given, since the board has no floor for it at {cell}");
        return Err(Cause::new("cause.missing", &[&"body"], detail));
    }
    if let Some(cell) = repeated(snakes.iter().flat_map(Snake::cells)) {
        let detail = format!("a body and a rival both lie on {}", show(cell));
        return Err(Cause::new("cause.not-free", &[&"body", &show(cell)], detail));
    }
    let mut field = Field::new(board, rules.blend, snakes);
    if let Some(cell) = poison.filter(|&cell| !field.is_free(cell)) {
        return Err(not_free("lies on the body", cell).in_part("poison"));
    }
    field.poison = poison;
    Ok(GameState::on(field, food, rules, seed))
}

pub(crate) fn apples_wanted(goal: &Json) -> Result<u32, Cause> {
    let only = goal.as_object().filter(|goal| goal.len() == 1).and_then(|goal| goal.iter().next());
    let count = only.filter(|(name, _)| name.eq_ignore_ascii_case("food"));
    let detail = format!(r#"must be {{"food": N}}, with N from 1 to {MOST_APPLES}"#);
    let (_, count) = count.ok_or(detail.as_str())?;
    (count.as_u64().and_then(|count| u32::try_from(count).ok()))
        .filter(|count| (1..=MOST_APPLES).contains(count))
        .ok_or_else(|| Cause::new("cause.range", &[&1, &MOST_APPLES], detail))
}

/// Reads a list of bodies, each bare or as the final state gives it, into the first seats.
fn replace_snakes(snakes: &mut [Snake], board: &Board, value: &Json) -> Result<(), Cause> {
    let bodies = (value.as_array().filter(|bodies| bodies.len() <= snakes.len()))
        .ok_or_else(|| format!("must be a list of at most {} bodies", snakes.len()))?;
    for (seat, body) in bodies.iter().enumerate() {
        snakes[seat] = snake(board, body.get("body").unwrap_or(body)).map_err(|fault| {
            let detail = format!("has a body, number {}, that {fault}", seat + 1);
            fault.with_detail(detail)
        })?;
    }
    Ok(())
}

fn snake(board: &Board, value: &Json) -> Result<Snake, Cause> {
    let body = cells(board, value)?;
    if let Some(&cell) = body.iter().find(|&&cell| !board.is_floor(cell)) {
        return Err(not_free("lies on a wall or a portal", cell));
    }
    if let Some(cell) = repeated(body.iter().copied()) {
        return Err(not_free("crosses itself", cell));
    }
    if let Some(gap) = body.windows(2).find(|pair| board.direction(pair[1], pair[0]).is_none()) {
        let detail = format!("is broken between {} and {}", show(gap[0]), show(gap[1]));
        return Err(Cause::new("cause.gap", &[&show(gap[0])], detail));
    }
    if body.is_empty() {
        return Err(Cause::new("cause.missing", &[], "needs at least one cell"));
    }
    Ok(Snake::along(&body, board))
}

fn one_cell(board: &Board, value: &Json) -> Result<Cell, Cause> {
    let pair: [i64; 2] = serde_json::from_value(value.clone())
        .map_err(|_| "must be one cell, [x, y] in whole numbers")?;
    Ok(cells(board, &json!([pair]))?[0])
}

fn cells(board: &Board, value: &Json) -> Result<Vec<Cell>, Cause> {
    if value.as_array().is_some_and(|list| list.len() > MOST_CELLS) {
        let detail = format!("may list at most {MOST_CELLS} cells");
        return Err(Cause::new("cause.limit", &[&MOST_CELLS], detail));
    }
    let pairs: Vec<[i64; 2]> = serde_json::from_value(value.clone())
        .map_err(|_| "must be a list of cells, each [x, y] in whole numbers")?;
    let (width, height) = (board.width(), board.height());
    let inside = |[x, y]: [i64; 2]| {
        ((0..width.into()).contains(&x) && (0..height.into()).contains(&y))
            .then(|| Cell::new(x as i16, y as i16))
            .ok_or_else(|| {
                let cell = format!("[{x}, {y}]");
                let detail = format!("has {cell}, which is outside the {width}x{height} field");
                Cause::new("cause.outside", &[&cell], detail)
            })
    };
    pairs.into_iter().map(inside).collect()
}

fn repeated(mut cells: impl Iterator<Item = Cell>) -> Option<Cell> {
    let mut seen = BTreeSet::new();
    cells.find(|&cell| !seen.insert(cell))
}

fn not_free(how: &str, cell: Cell) -> Cause {
    Cause::new("cause.not-free", &[&show(cell)], format!("{how} at {}", show(cell)))
}

fn show(cell: Cell) -> String {
    format!("[{}, {}]", cell.x, cell.y)
}
