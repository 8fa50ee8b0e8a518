//! Reads the `position` of a scenario.

mod write;

use gridcade_kit::workshop::PagesError;
use gridcade_kit::{Cause, Config, State, scenario};
use serde_json::Value;

use write::STATES;
pub(crate) use write::{field_of, of_diagrams, of_targets, write};

use super::table;
use crate::fumen::{self, Page};
use crate::opener::book::{Book, MOST_DIAGRAMS};
use crate::opener::stage::Diagram;
use crate::rules::drill::MOST_TARGETS;
use crate::rules::finesse::{left_column, on_the_floor};
use crate::rules::piece::Piece;
use crate::rules::puzzle_goal::PuzzleGoal;
use crate::rules::ruleset::{Goal, Rules, Version};
use crate::rules::tetromino::{Facing, Kind};
use crate::rules::well::{Position, Tile};

const PARTS: [&str; 10] =
    ["board", "queue", "hold", "lines", "pieces", "goal", "fumen", "page", "targets", "diagrams"];
/// In a `board` these are empty cells, as `.` is. Before version 3 of the rules they were filled.
const BLANKS: [char; 3] = [' ', '\u{a0}', '_'];

/// No `queue` has more pieces than this.
const LONGEST_QUEUE: usize = 100_000;
/// No goal asks for more rows, or a longer combo.
const LARGEST_GOAL: u32 = 10_000;

/// An error names the part at fault.
pub(crate) fn read(rules: &Rules, parts: &State) -> Result<Position, Cause> {
    let position = read_unfinished(rules, parts)?;
    match rules.puzzle_goal() {
        Some(_) if position.puzzle_goal.is_none() => {
            Err(missing("goal", "goal is missing, and a puzzle needs one"))
        }
        Some(_) if position.queue.is_empty() && position.hold.is_none() => {
            Err(missing("queue", "queue is empty, and a puzzle needs a piece"))
        }
        _ => Ok(position),
    }
}

/// The first version of the rules that reads `parts` as the latest does.
pub(crate) fn first_version_for(parts: &State) -> u32 {
    let boards = parts.iter().filter(|(name, _)| name.eq_ignore_ascii_case("board"));
    let mut rows = boards.filter_map(|(_, board)| board.as_array()).flatten();
    let has_blanks = rows.any(|row| row.as_str().is_some_and(|row| row.contains(BLANKS)));
    if has_blanks { Version::V3 as u32 } else { Version::V1 as u32 }
}

/// What `config` gives, though as a puzzle it may still lack its goal or its pieces.
pub(crate) fn given(config: &Config) -> Result<Position, Cause> {
    read_unfinished(&table::rules_of(config), config.position().unwrap_or(&State::new()))
}

/// The other parts overrule a fumen.
fn read_unfinished(rules: &Rules, parts: &State) -> Result<Position, Cause> {
    let mut position = read_fumen(rules, parts)?;
    scenario::read_parts(parts, &PARTS, |part, value| {
        match part {
            "diagrams" => position.diagrams = diagrams(rules, value)?,
            // The trainer lays the board and deals the pieces.
            _ if matches!(rules.goal, Goal::Build(_)) => return Err(not_in_this_mode()),
            "targets" => position.targets = targets(rules, value)?,
            "board" => position.board = Some(board(rules, value)?),
            "queue" => position.queue = kinds(rules, value)?,
            "hold" => position.hold = Some(hold(rules, value)?),
            "lines" => position.totals.lines = count(value)?,
            "pieces" => position.totals.pieces = count(value)?,
            "goal" => position.puzzle_goal = Some(puzzle_goal(rules, value)?),
            _ => {}
        }
        Ok(())
    })?;
    Ok(position)
}

fn read_fumen(rules: &Rules, parts: &State) -> Result<Position, Cause> {
    let (mut pages, mut number) = (Vec::new(), None);
    scenario::read_parts(parts, &PARTS, |part, value| {
        match part {
            "fumen" if rules.width != 10 || rules.is_drill() => return Err(not_in_this_mode()),
            "fumen" => {
                let read = fumen::decode(value.as_str().ok_or("must be a string")?);
                pages = read.ok_or("must start with v115@ or v110@")??;
            }
            "page" => number = Some(value.as_u64().ok_or("must be a whole number, from 1")?),
            _ => {}
        }
        Ok(())
    })?;
    match (number, pages.len()) {
        (None, 0) => Ok(Position::default()),
        (Some(_), 0) => Err(missing("fumen", "page needs a fumen")),
        (Some(number), count) if !(1..=count as u64).contains(&number) => {
            let detail = format!("must be from 1 to {count} in this fumen, not {number}");
            Err(Cause::new("cause.range", &[&1, &count], detail).in_part("page"))
        }
        (Some(number), _) if pages[number as usize - 1].is_damaged => {
            Err(Cause::from(PagesError::Damaged(fumen::intact_count(&pages) + 1)).in_part("fumen"))
        }
        _ => {
            let position = of_page(&pages[number.map_or(0, |number| number as usize - 1)..]);
            Ok(Position { hold: position.hold.filter(|_| rules.has_hold()), ..position })
        }
    }
}

/// The position on the first of `pages`.
pub(crate) fn of_page(pages: &[Page]) -> Position {
    let Page { field, quiz, .. } = &pages[0];
    let pieces = pages.iter().filter_map(|page| Some(page.piece?.kind));
    Position {
        board: Some(field.rows()),
        queue: quiz.as_ref().map_or_else(|| pieces.collect(), |quiz| quiz.queue()),
        hold: quiz.as_ref().and_then(|quiz| quiz.hold),
        ..Position::default()
    }
}

fn missing(part: &str, detail: &str) -> Cause {
    Cause::new("cause.missing", &[&part], detail)
}

fn not_in_this_mode() -> Cause {
    Cause::new("cause.not-taken", &[], "does not exist in this mode")
}

fn only_in(mode: &str) -> Cause {
    not_in_this_mode().with_detail(format!("{}, only in {mode}", not_in_this_mode()))
}

/// The items of a list that has from one to `most`.
fn list(value: &Value, most: usize) -> Result<&Vec<Value>, Cause> {
    let items = value.as_array().filter(|items| (1..=most).contains(&items.len()));
    items.ok_or_else(|| {
        let detail = format!("must be a list of 1 to {most}");
        match value.as_array().map(Vec::len) {
            None => detail.into(),
            Some(0) => Cause::new("cause.missing", &[], detail),
            Some(_) => Cause::new("cause.limit", &[&most], detail),
        }
    })
}

fn targets(rules: &Rules, value: &Value) -> Result<Vec<Piece>, Cause> {
    if !rules.is_drill() {
        return Err(only_in("finesse"));
    }
    let target = |value: &Value| {
        let name = value.as_str()?.to_ascii_uppercase();
        let [letter, state, column] = Vec::from_iter(name.chars())[..] else { return None };
        let facing = Facing::ALL[STATES.iter().position(|&known| known == state)?];
        let piece = Piece { facing, ..Piece::modern(Kind::named(letter)?) };
        on_the_floor(piece.moved(column.to_digit(10)? as i16 - left_column(piece) as i16, 0))
    };
    let targets: Option<_> = list(value, MOST_TARGETS)?.iter().map(target).collect();
    targets.ok_or("must each be a piece, a state and a column at which it fits, as in TR0".into())
}

fn diagrams(rules: &Rules, value: &Value) -> Result<Vec<Diagram>, Cause> {
    if !matches!(rules.goal, Goal::Build(_)) {
        return Err(only_in("openers"));
    }
    let diagrams = list(value, MOST_DIAGRAMS)?.iter().map(|rows| board(rules, rows));
    let diagrams = diagrams.collect::<Result<Vec<_>, _>>()?;
    Book::of(&diagrams).map_err(|cause| {
        let detail = format!("cannot be built: {cause}");
        cause.with_detail(detail)
    })?;
    Ok(diagrams)
}

fn puzzle_goal(rules: &Rules, value: &Value) -> Result<PuzzleGoal, Cause> {
    const FORMS: &str =
        r#"must be one of {"lines": N}, {"spin": N}, {"combo": N} and {"perfect": true}"#;
    if rules.puzzle_goal().is_none() {
        return Err(only_in("puzzle"));
    }
    let only = value.as_object().filter(|goal| goal.len() == 1).and_then(|goal| goal.iter().next());
    let (name, value) = only.ok_or(FORMS)?;
    let count = |least: u32, most: u32| {
        let count = value.as_u64().and_then(|count| u32::try_from(count).ok());
        (count.filter(|count| (least..=most).contains(count))).ok_or_else(|| {
            let detail = format!("must have {name} from {least} to {most}");
            Cause::new("cause.range", &[&least, &most], detail)
        })
    };
    match name.to_ascii_lowercase().as_str() {
        "lines" => count(1, LARGEST_GOAL).map(PuzzleGoal::Lines),
        "spin" => count(0, 3).map(PuzzleGoal::Spin),
        "combo" => count(1, LARGEST_GOAL).map(PuzzleGoal::Combo),
        "perfect" if value == true => Ok(PuzzleGoal::Perfect),
        _ => Err(FORMS.into()),
    }
}

fn board(rules: &Rules, value: &Value) -> Result<Vec<Vec<Tile>>, Cause> {
    if rules.is_drill() {
        return Err(not_in_this_mode());
    }
    let rows = value.as_array().ok_or("must be a list of rows")?;
    if rows.len() > rules.height as usize {
        let detail = format!("has {} rows, but the well is {} high", rows.len(), rules.height);
        let size = format!("{}x{}", rules.width, rules.height);
        return Err(Cause::new("cause.limit", &[&size], detail));
    }
    rows.iter().rev().map(|value| row(rules, value)).collect()
}

/// A piece's letter gives a cell its colour.
fn row(rules: &Rules, value: &Value) -> Result<Vec<Tile>, Cause> {
    let marks = value.as_str().ok_or("must have a string for each row")?.chars();
    let tile = |mark| match mark {
        '.' => Tile::Empty,
        _ if BLANKS.contains(&mark) && rules.version >= Version::V3 => Tile::Empty,
        _ => Kind::named(mark).map_or(Tile::Garbage, Tile::Of),
    };
    match marks.clone().count() {
        width if width == rules.width as usize => Ok(marks.map(tile).collect()),
        width => {
            let detail =
                format!("has a row of {width} cells, but the well is {} wide", rules.width);
            Err(Cause::new("cause.row-width", &[&width, &rules.width], detail))
        }
    }
}

fn kinds(rules: &Rules, value: &Value) -> Result<Vec<Kind>, Cause> {
    let known = rules.randomizer.kinds();
    let kind = |letter| {
        Kind::named(letter).filter(|kind| known.contains(kind)).ok_or_else(|| {
            let letters: String = known.iter().map(|kind| kind.letter()).collect();
            let detail = format!("has the unknown piece {letter:?}; choose from {letters}");
            Cause::new("cause.bad-letter", &[&letter], detail)
        })
    };
    let letters = value.as_str().ok_or("must be a string of letters")?;
    if letters.chars().count() > LONGEST_QUEUE {
        let detail = format!("has more than the limit of {LONGEST_QUEUE} pieces");
        return Err(Cause::new("cause.limit", &[&LONGEST_QUEUE], detail));
    }
    letters.chars().map(kind).collect()
}

fn hold(rules: &Rules, value: &Value) -> Result<Kind, Cause> {
    if !rules.has_hold() {
        return Err(not_in_this_mode());
    }
    match kinds(rules, value)?[..] {
        [kind] => Ok(kind),
        _ => Err("must be one letter".into()),
    }
}

fn count(value: &Value) -> Result<u64, Cause> {
    (value.as_u64().filter(|&count| count <= u32::MAX.into())).ok_or_else(|| {
        let detail = format!("must be a whole number from 0 to {}", u32::MAX);
        Cause::new("cause.range", &[&0, &u32::MAX], detail)
    })
}
