//! Writes the `position` of a scenario.

use gridcade_kit::State;
use serde_json::{Value, json};

use crate::fumen::{self, Field, Page};
use crate::opener::stage::Diagram;
use crate::rules::finesse::left_column;
use crate::rules::piece::Piece;
use crate::rules::puzzle_goal::PuzzleGoal;
use crate::rules::well::{Position, Tile};

/// The states of a piece, as `targets` writes them.
pub(super) const STATES: [char; 4] = ['0', 'R', '2', 'L'];

/// A `board` is no higher than the modern well. Only a fumen can be.
const HIGHEST_BOARD: usize = 20;

/// The stack of `position` as a fumen's field.
pub(crate) fn field_of(position: &Position) -> Field {
    let rows = position.board.as_deref().unwrap_or_default();
    Field::from_fn(|cell| rows.get(cell.y as usize).map_or(Tile::Empty, |row| row[cell.x as usize]))
}

/// The parts that give `position` in a modern well.
pub(crate) fn write(position: &Position) -> State {
    let mut rows = position.board.as_deref().unwrap_or_default();
    while let Some((top, lower)) = rows.split_last()
        && top.iter().all(|&tile| tile == Tile::Empty)
    {
        rows = lower;
    }
    let stack = if rows.len() > HIGHEST_BOARD {
        ("fumen", fumen::encode(&[Page { field: field_of(position), ..Page::default() }]).into())
    } else {
        ("board", rows.iter().rev().map(|row| marks(row)).collect())
    };
    let goal = |goal: PuzzleGoal| json!({goal.id(): goal.count().map_or(json!(true), Value::from)});
    let parts = [
        stack,
        ("queue", json!(position.queue.iter().map(|kind| kind.letter()).collect::<String>())),
        ("hold", json!(position.hold)),
        ("lines", json!(Some(position.totals.lines).filter(|&lines| lines > 0))),
        ("goal", json!(position.puzzle_goal.map(goal))),
    ];
    let given = parts.into_iter().filter(|(_, value)| !value.is_null());
    given.map(|(part, value)| (part.to_owned(), value)).collect()
}

/// The position of a finesse drill of `targets`.
pub(crate) fn of_targets(targets: impl Iterator<Item = Piece>) -> State {
    let name = |piece: Piece| {
        format!("{}{}{}", piece.kind.letter(), STATES[piece.facing as usize], left_column(piece))
    };
    State::from_iter([("targets".into(), targets.map(name).collect())])
}

/// The position in which the opener trainer teaches `diagrams`.
pub(crate) fn of_diagrams(diagrams: &[Diagram]) -> State {
    let rows = |diagram: &Diagram| diagram.iter().rev().map(|row| marks(row)).collect::<Value>();
    State::from_iter([("diagrams".into(), diagrams.iter().map(rows).collect())])
}

fn marks(row: &[Tile]) -> String {
    row.iter().map(|tile| tile.mark()).collect()
}
