//! Makes the built-in puzzles. A recipe gives the technique, the goal and the pieces. Random stacks are
//! tried until the solver shows that one takes every piece, and cannot be done without the technique.

use gridcade_kit::task::block_on;
use gridcade_kit::{Random, State};

use super::random_board::Board;
use super::solver::{Allows, Puzzle, Unsolved};
use crate::bot::choice::Choice;
use crate::modes::position;
use crate::movegen::route::Step;
use crate::rules::finesse::is_tucked;
use crate::rules::puzzle_goal::PuzzleGoal::{self, Combo, Lines, Perfect, Spin};
use crate::rules::stack::Stack;
use crate::rules::tetromino::Kind;
use crate::rules::well::Position;

const TRIES: usize = 300_000;

/// What a pack teaches.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Technique {
    Drop,
    Hold,
    Dig,
    Tuck,
    Twist,
    /// The goal needs the technique by itself.
    Goal,
}

/// A goal, the queue, and the rows of the stack. For a combo the last is the width of its shaft.
type Recipe = (PuzzleGoal, &'static str, i16);

#[rustfmt::skip]
const RECIPES: [(&str, Technique, [Recipe; 8]); 9] = [
    ("clears", Technique::Drop, [(Lines(2), "O", 2), (Lines(3), "L", 3), (Lines(4), "I", 4), (Lines(2), "TS", 2),
        (Lines(3), "JZ", 3), (Lines(4), "LOI", 4), (Lines(4), "SJT", 4), (Lines(4), "ZTLJ", 4)]),
    ("hold", Technique::Hold, [(Lines(3), "OJ", 3), (Lines(4), "IS", 4), (Lines(3), "ZL", 3), (Lines(4), "TOJ", 4),
        (Lines(4), "LSI", 4), (Lines(4), "JZT", 4), (Lines(5), "OSLI", 5), (Lines(5), "IZJT", 5)]),
    ("dig", Technique::Dig, [(Lines(2), "TL", 2), (Lines(3), "JT", 3), (Lines(3), "SLT", 3), (Lines(4), "ZJI", 4),
        (Lines(4), "LTZJ", 4), (Lines(5), "TSJL", 5), (Lines(5), "JZTIL", 5), (Lines(6), "SLJTI", 6)]),
    ("tucks", Technique::Tuck, [(Lines(2), "LO", 2), (Lines(2), "JO", 2), (Lines(2), "SJ", 2), (Lines(2), "OL", 2),
        (Lines(3), "TI", 3), (Lines(3), "ZOL", 3), (Lines(3), "JSO", 3), (Lines(4), "LTZI", 4)]),
    ("twists", Technique::Twist, [(Lines(2), "S", 2), (Lines(2), "Z", 2), (Lines(2), "L", 2), (Lines(2), "J", 2),
        (Lines(3), "SO", 3), (Lines(3), "JI", 3), (Lines(3), "LZ", 3), (Lines(4), "ZJS", 4)]),
    ("spins", Technique::Goal, [(Spin(2), "T", 2), (Spin(1), "T", 1), (Spin(2), "OT", 2), (Spin(2), "LT", 2),
        (Spin(2), "ZT", 2), (Spin(1), "JT", 1), (Spin(3), "T", 3), (Spin(3), "ST", 3)]),
    ("slots", Technique::Goal, [(Spin(2), "TS", 2), (Spin(2), "OJT", 2), (Spin(2), "LZT", 2), (Spin(2), "STI", 2),
        (Spin(3), "JOT", 3), (Spin(3), "ZLT", 3), (Spin(2), "ISLT", 2), (Spin(3), "OJZT", 3)]),
    ("combos", Technique::Goal, [(Combo(1), "LJ", 2), (Combo(2), "TSZ", 3), (Combo(2), "JLI", 4), (Combo(3), "ZTOL", 3),
        (Combo(3), "SJTI", 4), (Combo(4), "LZSTJ", 4), (Combo(5), "TIJOSL", 4), (Combo(6), "JSLZTIO", 4)]),
    ("perfect", Technique::Goal, [(Perfect, "LJ", 2), (Perfect, "TZ", 3), (Perfect, "OJS", 3), (Perfect, "ILT", 4),
        (Perfect, "ZJTO", 4), (Perfect, "SLIT", 4), (Perfect, "JOZTL", 4), (Perfect, "TISLOJ", 4)]),
];

/// The position of a pack's puzzle, counted from 0. It is the same every time.
pub fn compose(pack: &str, index: usize) -> Option<State> {
    let (_, technique, recipes) = RECIPES.iter().find(|(id, ..)| *id == pack)?;
    let &(puzzle_goal, letters, size) = recipes.get(index)?;
    let queue: Vec<Kind> = letters.chars().filter_map(Kind::named).collect();
    let random = &mut Random::new(index as u64, pack);
    let board = (0..TRIES).find_map(|_| {
        let board =
            candidate(random, *technique, puzzle_goal, &queue, size).filter(Board::is_natural)?;
        let puzzle = Puzzle::new(board.stack(), queue.clone(), puzzle_goal);
        teaches(&puzzle, *technique, queue.len()).then_some(board)
    })?;
    let board = Some(board.coloured(random, if *technique == Technique::Dig { size } else { 0 }));
    let position = Position { board, queue, puzzle_goal: Some(puzzle_goal), ..Position::default() };
    Some(position::write(&position))
}

fn candidate(
    random: &mut Random,
    technique: Technique,
    puzzle_goal: PuzzleGoal,
    queue: &[Kind],
    size: i16,
) -> Option<Board> {
    let mut pieces = queue.to_vec();
    let mut board = match puzzle_goal {
        Combo(count) => return Some(Board::shaft(random, count as i16 + 2, size)),
        Spin(_) => {
            pieces.retain(|&kind| kind != Kind::T);
            Board::slot(random, size)?
        }
        _ if technique == Technique::Dig => return Some(Board::garbage(random, size)),
        _ => Board::solid(size),
    };
    if technique == Technique::Hold {
        random.shuffle(&mut pieces);
    }
    // An overhang needs something above the rows that clear.
    if technique == Technique::Tuck {
        board.roughen(random, size);
    }
    let rows = board.stack().height();
    for &kind in pieces.iter().rev() {
        board.carve(random, kind, rows, puzzle_goal != Perfect)?;
    }
    if matches!(technique, Technique::Drop | Technique::Hold | Technique::Twist) {
        board.roughen(random, size);
    }
    board.has_no_sealed_hole().then_some(board)
}

/// Whether `puzzle` takes all its `pieces`, needs `technique`, and needs nothing that comes in a later pack.
fn teaches(puzzle: &Puzzle, technique: Technique, pieces: usize) -> bool {
    let length = |allows: Allows| block_on(puzzle.solve(allows)).map(|moves| moves.len());
    let can = |allows: Allows| length(allows) == Ok(pieces);
    let cannot = |allows: Allows| length(allows) == Err(Unsolved::NoWay);
    can(&|_, _| true)
        && match technique {
            Technique::Drop => can(&|stack, next| is_dropped(stack, next) && !next.uses_hold),
            Technique::Hold => can(&is_dropped) && cannot(&|_, next| !next.uses_hold),
            Technique::Dig => can(&is_dropped),
            Technique::Tuck => can(&|_, next| !rotates_on_the_stack(next)) && cannot(&is_dropped),
            Technique::Twist => cannot(&|stack, next| !is_wedged(stack, next)),
            Technique::Goal => true,
        }
}

fn is_dropped(stack: &Stack, next: &Choice) -> bool {
    !is_tucked(stack, next.route.placement.piece)
}

fn rotates_on_the_stack(next: &Choice) -> bool {
    let mut landed = next.route.steps.iter().skip_while(|&&step| step != Step::SonicDrop);
    landed.any(|step| matches!(step, Step::Rotate(_)))
}

/// Whether only a rotation can have brought the piece there.
fn is_wedged(stack: &Stack, next: &Choice) -> bool {
    let piece = next.route.placement.piece;
    [(-1, 0), (1, 0), (0, 1)].into_iter().all(|(dx, dy)| !stack.fits(piece.moved(dx, dy)))
}
