//! The `board` of a level: rows of text from the top.

use std::ops::RangeInclusive;

use gridcade_kit::{Cause, Cell, Grid};
use serde_json::Value as Json;

use crate::rules::Board;

pub(crate) const FLOOR: u8 = b'.';
pub(crate) const WALL: u8 = b'#';
pub(crate) const WIDTHS: RangeInclusive<i16> = 3..=40;
pub(crate) const HEIGHTS: RangeInclusive<i16> = 3..=30;

/// The board that `rows` draw. An error reads on from the word "board".
pub(super) fn board(rows: &Json) -> Result<Board, Cause> {
    let marks = marks(rows)?;
    match odd_portal(&marks) {
        Some((cell, letter)) => {
            let (letter, Cell { x, y }) = (char::from(letter), cell);
            let detail = format!(
                "has {letter:?} at [{x}, {y}], and a portal's letter must be there exactly twice"
            );
            Err(Cause::new("cause.unpaired", &[&letter], detail))
        }
        None => Ok(Board::parse(&rows_of(&marks).join("\n"))),
    }
}

/// The mark in each cell of `rows`, whose portals need not be in pairs.
pub(crate) fn marks(rows: &Json) -> Result<Grid<u8>, Cause> {
    let rows = rows.as_array().ok_or("must be a list of rows")?;
    let rows: Option<Vec<&str>> = rows.iter().map(Json::as_str).collect();
    let rows = rows.ok_or("must have a string for each row")?;
    let (width, height) = (rows.first().map_or(0, |row| row.chars().count()), rows.len());
    let within = |length, limits: RangeInclusive<i16>| {
        i16::try_from(length).ok().filter(|length| limits.contains(length))
    };
    let Some((columns, lines)) = within(width, WIDTHS).zip(within(height, HEIGHTS)) else {
        let detail = format!("is {width}x{height}, and must be from 3x3 to the limit of 40x30");
        return Err(Cause::new("cause.range", &[&"3x3", &"40x30"], detail));
    };
    let mut marks = Grid::new(columns, lines, FLOOR);
    for (number, row) in (1..).zip(rows) {
        let length = row.chars().count();
        if length != width {
            let detail = format!("has {length} cells in row {number}, but {width} in row 1");
            return Err(Cause::new("cause.row-width", &[&length, &width], detail));
        }
        for (x, mark) in (0..).zip(row.chars()) {
            if !matches!(mark, '.' | '#' | 'A'..='Z' | 'a'..='z') {
                let column = x + 1;
                let detail = format!(
                    "has {mark:?} in row {number}, column {column}; use . for floor, # for wall \
                     and letters for portals"
                );
                return Err(Cause::new("cause.bad-letter", &[&mark], detail));
            }
            marks.set(Cell::new(x, lines - number), mark as u8);
        }
    }
    Ok(marks)
}

/// The rows of `marks`, from the top.
pub(crate) fn rows_of(marks: &Grid<u8>) -> Vec<String> {
    let row = |y| (0..marks.width()).filter_map(move |x| marks.get(Cell::new(x, y)));
    (0..marks.height()).rev().map(|y| row(y).map(char::from).collect()).collect()
}

/// A portal whose letter is not there exactly twice.
pub(crate) fn odd_portal(marks: &Grid<u8>) -> Option<(Cell, u8)> {
    let count = |letter| marks.iter().filter(|&(_, mark)| mark == letter).count();
    marks.iter().find(|&(_, mark)| mark.is_ascii_alphabetic() && count(mark) != 2)
}
