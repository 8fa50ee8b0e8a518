//! One diagram of an opener: a stack, the pieces to add to it, and the orders in which they can go.

use std::collections::BTreeMap;

use gridcade_kit::Cell;

use crate::movegen::line::Move;
use crate::movegen::perfect::MOST_ROWS;
use crate::movegen::route::is_playable;
use crate::rules::piece::Piece;
use crate::rules::stack::Stack;
use crate::rules::tetromino::{Facing, Kind};
use crate::rules::well::Tile;

/// The orders of more pieces than this would take too long to work out.
const MOST_PIECES: usize = 14;
const FULL_ROW: u32 = (1 << 10) - 1;

/// Rows of ten from the bottom. Grey cells are there already, and coloured ones are to be built.
pub(crate) type Diagram = Vec<Vec<Tile>>;
/// A set of a stage's pieces, with a bit for each.
pub(super) type PieceSet = u16;

#[derive(Debug)]
pub(crate) struct Stage {
    /// The stack before any piece, and after all.
    pub(crate) start: Stack,
    pub(crate) end: Stack,
    /// The pieces, with their cells in the diagram.
    pieces: Vec<(Kind, [Cell; 4])>,
    /// The rows that its T clears with a spin, or 0.
    spin: u32,
    /// For each set of pieces that can be in place, the moves after which the rest can still be placed.
    moves: BTreeMap<PieceSet, Vec<Move<PieceSet>>>,
}

impl Stage {
    /// Its T must make the biggest T-spin that it can. An error reads on from the diagram's name.
    pub(crate) fn new(diagram: &Diagram) -> Result<Self, String> {
        let rows: Vec<_> = diagram.iter().filter(|row| **row != [Tile::Garbage; 10]).collect();
        if rows.len() > MOST_ROWS as usize {
            return Err(format!("is past the limit of {MOST_ROWS} rows"));
        }
        let bits = |row: &&Vec<Tile>| {
            row.iter().rfold(0, |bits, &tile| bits << 1 | u32::from(tile == Tile::Garbage))
        };
        let (start, pieces) = (Stack::of_rows(10, rows.iter().map(bits)), pieces_in(&rows)?);
        let mut stage = Self { start, end: start, pieces, spin: 0, moves: BTreeMap::new() };
        stage.end = stage.stack_with(stage.all());
        for spin in stage.likely_spins().into_iter().chain([0]) {
            (stage.spin, stage.moves) = (spin, BTreeMap::new());
            if stage.explore(0) {
                return Ok(stage);
            }
        }
        Err("has pieces that cannot be placed in any order".into())
    }

    /// The rows that a spin of its only T might clear, the most first. A single is an accident in a
    /// perfect clear.
    fn likely_spins(&self) -> Vec<u32> {
        let ts: Vec<_> = self.pieces.iter().filter(|(kind, _)| *kind == Kind::T).collect();
        let [(_, cells)] = ts[..] else { return Vec::new() };
        let rows = (0..).zip(self.rows_with(self.all()));
        let full = rows.filter(|&(y, row)| row == FULL_ROW && cells.iter().any(|it| it.y == y));
        (1 + u32::from(self.end.is_empty())..=full.count() as u32).rev().collect()
    }

    fn all(&self) -> PieceSet {
        (1 << self.pieces.len()) - 1
    }

    pub(super) fn kinds(&self) -> impl Iterator<Item = Kind> + '_ {
        self.pieces.iter().map(|&(kind, _)| kind)
    }

    /// The rows of the diagram, with full ones still in it.
    fn rows_with(&self, placed: PieceSet) -> [u32; MOST_ROWS as usize] {
        let mut rows = std::array::from_fn(|y| self.start.rows().get(y).copied().unwrap_or(0));
        let pieces = (0..).zip(&self.pieces).filter(|(index, _)| placed >> index & 1 == 1);
        for cell in pieces.flat_map(|(_, (_, cells))| cells) {
            rows[cell.y as usize] |= 1 << cell.x;
        }
        rows
    }

    fn stack_with(&self, placed: PieceSet) -> Stack {
        Stack::of_rows(10, self.rows_with(placed).into_iter().filter(|&row| row != FULL_ROW))
    }

    /// The pieces that are missing, each with its bit and where it is now that full rows have gone.
    /// One that waits for a row in its middle to clear is left out.
    pub(super) fn missing(&self, placed: PieceSet) -> impl Iterator<Item = (PieceSet, Piece)> + '_ {
        let rows = self.rows_with(placed);
        let fallen = move |Cell { x, y }| {
            let left = rows[..y as usize].iter().filter(|&&row| row != FULL_ROW);
            Cell::new(x, left.count() as i16)
        };
        let pieces = (0..).zip(&self.pieces).filter(move |(index, _)| placed >> index & 1 == 0);
        pieces.filter_map(move |(index, &(kind, cells))| {
            Some((1 << index, Piece::covering(kind, cells.map(fallen))?))
        })
    }

    /// Fills in the moves from `placed` on, and returns whether there are any.
    fn explore(&mut self, placed: PieceSet) -> bool {
        if let Some(moves) = self.moves.get(&placed) {
            return !moves.is_empty();
        }
        let (stack, mut moves) = (self.stack_with(placed), Vec::new());
        for (bit, piece) in Vec::from_iter(self.missing(placed)) {
            let spins = piece.kind == Kind::T && self.spin > 0;
            let after = Some(placed | bit).filter(|&after| after != self.all());
            if (!spins || { stack }.lock(piece).count_ones() == self.spin)
                && is_playable(&stack, piece, spins)
                && after.is_none_or(|after| self.explore(after))
            {
                moves.push(Move { piece, spins, after });
            }
        }
        !self.moves.entry(placed).or_insert(moves).is_empty()
    }

    pub(super) fn moves(&self, placed: PieceSet) -> &[Move<PieceSet>] {
        self.moves.get(&placed).map_or(&[], Vec::as_slice)
    }
}

/// The same diagram in a mirror.
pub(super) fn mirrored(diagram: &Diagram) -> Diagram {
    let tile =
        |&tile: &Tile| if let Tile::Of(kind) = tile { Tile::Of(kind.mirrored()) } else { tile };
    diagram.iter().map(|row| row.iter().rev().map(tile).collect()).collect()
}

fn pieces_in(rows: &[&Vec<Tile>]) -> Result<Vec<(Kind, [Cell; 4])>, String> {
    let coloured = rows.iter().copied().flatten().filter(|tile| matches!(tile, Tile::Of(_)));
    match coloured.count() {
        0 => return Err("has no pieces to place".into()),
        cells if cells > 4 * MOST_PIECES => {
            return Err(format!("is past the limit of {MOST_PIECES} pieces"));
        }
        _ => {}
    }
    let mut pieces = Vec::new();
    for kind in Kind::ALL {
        let all = (0..10).flat_map(|x| (0..rows.len() as i16).map(move |y| Cell::new(x, y)));
        let is_its = |cell: &Cell| rows[cell.y as usize][cell.x as usize] == Tile::Of(kind);
        let cells: Vec<Cell> = all.filter(is_its).collect();
        // A lone piece may be drawn in two parts, either side of a row that clears before it.
        let found = <[Cell; 4]>::try_from(&cells[..]).ok().map(|lone| vec![lone]);
        let found = found.or_else(|| tiling(kind, &cells));
        let found = found.ok_or(format!("has cells of {} that make no pieces", kind.letter()))?;
        pieces.extend(found.into_iter().map(|cells| (kind, cells)));
    }
    Ok(pieces)
}

/// Cuts `cells`, which are sorted by x and then y, into pieces of `kind`.
fn tiling(kind: Kind, cells: &[Cell]) -> Option<Vec<[Cell; 4]>> {
    let Some(&first) = cells.first() else { return Some(Vec::new()) };
    let shapes = Facing::ALL.map(|facing| Piece { facing, ..Piece::modern(kind) }.shape().cells);
    let shapes = shapes.map(|shape| shape.map(|offset| first + offset - shape[0]));
    let mut distinct = (0..4).filter(|&index| !shapes[..index].contains(&shapes[index]));
    distinct.find_map(|index| {
        let rest: Vec<Cell> =
            cells.iter().copied().filter(|it| !shapes[index].contains(it)).collect();
        let others = (rest.len() + 4 == cells.len()).then(|| tiling(kind, &rest))??;
        Some([vec![shapes[index]], others].concat())
    })
}
