//! Reads the `position` of a scenario.

use gridcade_kit::State;
use serde_json::Value;

use crate::rules::Rules;
use crate::rules::piece::Kind;
use crate::rules::well::{Position, Tile};

/// An error names the part at fault.
pub(crate) fn read(rules: &Rules, parts: &State) -> Result<Position, String> {
    let mut position = Position::default();
    for (name, value) in parts {
        let read = match name.to_ascii_lowercase().as_str() {
            "board" | "queue" | "hold" | "lines" | "pieces" if value.is_null() => Ok(()),
            "board" => board(rules, value).map(|rows| position.board = Some(rows)),
            "queue" => kinds(rules, value).map(|kinds| position.queue = kinds),
            "hold" => hold(rules, value).map(|kind| position.hold = Some(kind)),
            "lines" => count(value).map(|count| position.tally.lines = count),
            "pieces" => count(value).map(|count| position.tally.pieces = count),
            _ => Err("is unknown; choose from board, queue, hold, lines, pieces".into()),
        };
        read.map_err(|fault| format!("position part {name:?} {fault}"))?;
    }
    Ok(position)
}

fn board(rules: &Rules, value: &Value) -> Result<Vec<Vec<Tile>>, String> {
    let rows = value.as_array().ok_or("must be a list of rows")?;
    if rows.len() > rules.height as usize {
        return Err(format!("has {} rows, but the well is {} high", rows.len(), rules.height));
    }
    rows.iter().rev().map(|value| row(rules, value)).collect()
}

/// A piece's letter gives a cell its colour.
fn row(rules: &Rules, value: &Value) -> Result<Vec<Tile>, String> {
    let marks = value.as_str().ok_or("must have a string for each row")?.chars();
    let tile = |mark| match mark {
        '.' => Tile::Empty,
        _ => Kind::named(mark).map_or(Tile::Garbage, Tile::Of),
    };
    match marks.clone().count() {
        width if width == rules.width as usize => Ok(marks.map(tile).collect()),
        width => Err(format!("has a row of {width} cells, but the well is {} wide", rules.width)),
    }
}

fn kinds(rules: &Rules, value: &Value) -> Result<Vec<Kind>, String> {
    let known = rules.dealing.kinds();
    let kind = |letter| {
        Kind::named(letter).filter(|kind| known.contains(kind)).ok_or_else(|| {
            let letters: String = known.iter().map(|kind| kind.letter()).collect();
            format!("has the unknown piece {letter:?}; choose from {letters}")
        })
    };
    value.as_str().ok_or("must be a string of letters")?.chars().map(kind).collect()
}

fn hold(rules: &Rules, value: &Value) -> Result<Kind, String> {
    if !rules.is_modern() {
        return Err("does not exist in this mode".into());
    }
    match kinds(rules, value)?[..] {
        [kind] => Ok(kind),
        _ => Err("must be one letter".into()),
    }
}

fn count(value: &Value) -> Result<u64, String> {
    (value.as_u64().filter(|&count| count <= u32::MAX.into()))
        .ok_or_else(|| format!("must be a whole number from 0 to {}", u32::MAX))
}
