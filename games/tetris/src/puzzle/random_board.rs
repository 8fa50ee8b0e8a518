//! Random stacks that are likely to make a puzzle. Most are thrown away.

use gridcade_kit::{Cell, Direction, Grid, Random};

use super::solver::placements;
use crate::movegen::RotationSystem;
use crate::rules::piece::Piece;
use crate::rules::stack::Stack;
use crate::rules::tetromino::{Facing, Kind};
use crate::rules::well::Tile;

const WIDTH: i16 = 10;
const HEIGHT: i16 = 12;
const TRIES_TO_CARVE: usize = 200;

/// The filled cells of a stack.
pub(super) struct Board(Grid<bool>);

fn up_to(random: &mut Random, limit: i16) -> i16 {
    random.below(limit as usize) as i16
}

fn any_piece(random: &mut Random, kind: Kind, rows: i16) -> Piece {
    let at = Cell::new(up_to(random, WIDTH + 1) - 2, up_to(random, rows + 2) - 2);
    Piece { facing: Facing::ALL[random.below(4)], at, ..Piece::modern(kind) }
}

impl Board {
    /// `rows` full rows.
    pub(super) fn solid(rows: i16) -> Self {
        let mut board = Self(Grid::new(WIDTH, HEIGHT, false));
        board.set_where(true, |cell| cell.y < rows);
        board
    }

    /// Rows of garbage, each with one hole.
    pub(super) fn garbage(random: &mut Random, rows: i16) -> Self {
        let mut board = Self::solid(rows);
        for y in 0..rows {
            board.0.set(Cell::new(up_to(random, WIDTH), y), false);
        }
        board
    }

    /// A shaft `width` wide through `rows` rows, with a few cells at its foot.
    pub(super) fn shaft(random: &mut Random, rows: i16, width: i16) -> Self {
        let (mut board, left) = (Self::solid(rows), up_to(random, WIDTH - width + 1));
        board.set_where(false, |cell| (left..left + width).contains(&cell.x));
        for _ in 0..3 {
            board.0.set(Cell::new(left + up_to(random, width), up_to(random, 2)), true);
        }
        board
    }

    /// A T's slot that would clear `rows` rows, under a random roof.
    pub(super) fn slot(random: &mut Random, rows: i16) -> Option<Self> {
        let piece = any_piece(random, Kind::T, 1);
        if piece.bottom() != 0 || !Stack::new(WIDTH).fits(piece) {
            return None;
        }
        let (mut board, depth) = (Self::solid(rows), piece.shape().height);
        for x in 0..WIDTH {
            let is_near = (piece.at.x - 1..=piece.at.x + 3).contains(&x);
            let top = depth + if is_near { up_to(random, depth + 1) } else { up_to(random, 2) };
            for y in rows..top {
                board.0.set(Cell::new(x, y), !is_near || random.below(4) > 0);
            }
        }
        board.set_where(false, |cell| piece.cells().contains(&cell));
        Some(board)
    }

    /// Takes a piece out of the lowest `rows`, from where it could be put back. It may stand out of
    /// their top if `may_protrude`.
    pub(super) fn carve(
        &mut self,
        random: &mut Random,
        kind: Kind,
        rows: i16,
        may_protrude: bool,
    ) -> Option<()> {
        for _ in 0..TRIES_TO_CARVE {
            let piece = any_piece(random, kind, rows);
            let is_spare = |cell: Cell| may_protrude && cell.y >= rows && self.0.contains(cell);
            let cells = piece.cells();
            if piece.bottom() < rows && cells.iter().all(|&cell| self.has(cell) || is_spare(cell)) {
                let mut carved = Self(self.0.clone());
                carved.set_where(false, |cell| cells.contains(&cell));
                let places = placements(&carved.stack(), kind, RotationSystem::PLAIN);
                if places.iter().any(|place| place.piece.cells() == cells) {
                    *self = carved;
                    return Some(());
                }
            }
        }
        None
    }

    /// Heaps a little on the columns that reach the top of `rows`.
    pub(super) fn roughen(&mut self, random: &mut Random, rows: i16) {
        let mut heap = up_to(random, 3);
        for x in 0..WIDTH {
            heap = (heap + up_to(random, 3) - 1).clamp(0, 2);
            if self.has(Cell::new(x, rows - 1)) {
                self.set_where(true, |cell| cell.x == x && (rows..rows + heap).contains(&cell.y));
            }
        }
    }

    /// Whether it looks as if it had been played: no row is full, and nothing floats.
    pub(super) fn is_natural(&self) -> bool {
        let stack = self.stack();
        !stack.rows().contains(&stack.full_row()) && self.is_all_joined(true, 0)
    }

    pub(super) fn has_no_sealed_hole(&self) -> bool {
        self.is_all_joined(false, HEIGHT - 1)
    }

    /// Whether every cell that is `filled`, or is not, has a way through its like to row `y`.
    fn is_all_joined(&self, filled: bool, y: i16) -> bool {
        let mut rest = self.0.clone();
        let mut open: Vec<Cell> = (0..WIDTH).map(|x| Cell::new(x, y)).collect();
        while let Some(cell) = open.pop() {
            if rest.get(cell) == Some(filled) {
                rest.set(cell, !filled);
                open.extend(Direction::ALL.map(|way| cell.step(way)));
            }
        }
        rest.iter().all(|(_, is_filled)| is_filled != filled)
    }

    pub(super) fn stack(&self) -> Stack {
        let row = |y| (0..WIDTH).map(|x| u32::from(self.has(Cell::new(x, y))) << x).sum();
        Stack::of_rows(WIDTH, (0..HEIGHT).map(row))
    }

    /// Its rows from the bottom. Above the lowest `grey_rows` it has the colours of whole pieces,
    /// wherever one fits.
    pub(super) fn coloured(&self, random: &mut Random, grey_rows: i16) -> Vec<Vec<Tile>> {
        let mut tiles = Grid::new(WIDTH, HEIGHT, Tile::Empty);
        for (cell, _) in self.0.iter().filter(|&(_, is_filled)| is_filled) {
            tiles.set(cell, Tile::Garbage);
        }
        for (cell, _) in self.0.iter().filter(|(cell, _)| cell.y >= grey_rows) {
            let facings = |kind| Facing::ALL.map(|facing| Piece { facing, ..Piece::modern(kind) });
            let mut pieces = Kind::ALL.map(facings).concat();
            random.shuffle(&mut pieces);
            let laid = pieces.into_iter().find_map(|piece| {
                let lowest = piece.cells().into_iter().min_by_key(|cell| cell.y)?;
                let cells = piece.cells().map(|own| own - lowest + cell);
                let fits = cells.iter().all(|&cell| tiles.get(cell) == Some(Tile::Garbage));
                fits.then_some((piece.kind, cells))
            });
            if let Some((kind, cells)) = laid {
                for cell in cells {
                    tiles.set(cell, Tile::Of(kind));
                }
            }
        }
        let row = |y| (0..WIDTH).filter_map(|x| tiles.get(Cell::new(x, y))).collect();
        (0..HEIGHT).map(row).collect()
    }

    fn has(&self, cell: Cell) -> bool {
        self.0.get(cell) == Some(true)
    }

    fn set_where(&mut self, filled: bool, applies: impl Fn(Cell) -> bool) {
        let cells = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Cell::new(x, y)));
        for cell in cells.filter(|&cell| applies(cell)) {
            self.0.set(cell, filled);
        }
    }
}
