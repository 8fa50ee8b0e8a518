//! The ground: its edges, walls and portals, and where a step leads.

use std::collections::VecDeque;

use gridcade_kit::{Cell, Direction, Grid};

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Floor,
    Wall,
    /// A wall of one cell that appeared during the game.
    Block,
    /// Nothing rests on a portal: what steps in comes out just beyond its `twin`.
    Portal {
        pair: u8,
        twin: Cell,
    },
}

/// The part of a field that does not move.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    tiles: Grid<Tile>,
    wraps: bool,
    floor_count: usize,
}

impl Board {
    /// Nothing but floor.
    pub(crate) fn open((width, height): (i16, i16)) -> Self {
        let floor_count = width as usize * height as usize;
        Self { tiles: Grid::new(width, height, Tile::Floor), wraps: false, floor_count }
    }

    /// A board drawn in text, top row first: `#` is wall, and a letter that appears twice is a pair
    /// of portals. Anything else is floor.
    pub(crate) fn parse(drawing: &str) -> Self {
        let width = drawing.lines().map(str::len).max().unwrap_or(0) as i16;
        let mut marks = Grid::new(width, drawing.lines().count() as i16, b'.');
        for (y, row) in (0..).zip(drawing.lines().rev()) {
            for (x, mark) in (0..).zip(row.bytes()) {
                marks.set(Cell::new(x, y), mark);
            }
        }
        let mut board = Self::open((width, marks.height()));
        for (cell, mark) in marks.iter() {
            if mark == b'#' {
                board.build(cell, Tile::Wall);
            } else if mark.is_ascii_alphabetic()
                && let Some((twin, _)) = marks.iter().find(|&(at, same)| same == mark && at != cell)
            {
                board.build(cell, Tile::Portal { pair: mark - b'A', twin });
            }
        }
        board
    }

    /// Puts a wall, a block or a portal on `cell`, if that is floor.
    pub(crate) fn build(&mut self, cell: Cell, tile: Tile) {
        if self.is_floor(cell) {
            self.tiles.set(cell, tile);
            self.floor_count -= 1;
        }
    }

    /// Takes the outer walls away, so that each edge leads to the opposite one.
    pub(crate) const fn join_edges(&mut self) {
        self.wraps = true;
    }

    pub(crate) const fn width(&self) -> i16 {
        self.tiles.width()
    }

    pub(crate) const fn height(&self) -> i16 {
        self.tiles.height()
    }

    pub(crate) const fn wraps(&self) -> bool {
        self.wraps
    }

    pub(crate) const fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    /// How many cells a snake can lie on.
    pub(crate) const fn floor_count(&self) -> usize {
        self.floor_count
    }

    /// Whether it has nothing but floor.
    pub(crate) const fn is_open(&self) -> bool {
        self.floor_count == self.width() as usize * self.height() as usize
    }

    pub(crate) fn is_floor(&self, cell: Cell) -> bool {
        self.tiles.get(cell) == Some(Tile::Floor)
    }

    /// Every cell that is made of `wanted`, row by row from the bottom.
    pub(crate) fn cells_of(&self, wanted: Tile) -> impl Iterator<Item = Cell> {
        self.tiles.iter().filter_map(move |(cell, tile)| (tile == wanted).then_some(cell))
    }

    /// A grid of the board's size with `fill` in every cell.
    pub(crate) fn grid<T: Copy>(&self, fill: T) -> Grid<T> {
        Grid::new(self.width(), self.height(), fill)
    }

    /// The cell that a step from `cell` leads to, or `None` if a wall is in the way.
    #[inline(always)]
    pub(crate) fn next(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let ahead = cell.step(direction);
        let beyond = match self.tiles.get(ahead) {
            Some(Tile::Floor) => return Some(ahead),
            Some(Tile::Portal { twin, .. }) => twin.step(direction),
            None if self.wraps => self.wrapped(ahead),
            Some(Tile::Wall | Tile::Block) | None => return None,
        };
        self.is_floor(beyond).then_some(beyond)
    }

    /// Every step that can be taken from `cell`, with where it leads.
    #[inline]
    pub(crate) fn exits(&self, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        Direction::ALL.into_iter().filter_map(move |way| Some((way, self.next(cell, way)?)))
    }

    /// The direction of the step that leads from one cell to another, if there is one.
    pub(crate) fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        self.exits(from).find(|&(_, cell)| cell == to).map(|(direction, _)| direction)
    }

    /// The cell that `cell` stands for if it lies beyond an edge that wraps, or else itself.
    pub(crate) const fn wrapped(&self, cell: Cell) -> Cell {
        if self.wraps {
            Cell::new(cell.x.rem_euclid(self.width()), cell.y.rem_euclid(self.height()))
        } else {
            cell
        }
    }

    /// The eight cells that touch `cell`, at a side or a corner. Some may lie outside.
    pub(crate) fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let offsets = (-1..=1).flat_map(|y| (-1..=1).map(move |x| Cell::new(x, y)));
        offsets.map(move |offset| self.wrapped(cell + offset)).filter(move |&near| near != cell)
    }

    /// The Manhattan distance between two cells, across an edge if that wraps.
    pub(crate) fn gap(&self, one: Cell, other: Cell) -> i16 {
        let along =
            |apart: i16, side: i16| if self.wraps { apart.min(side - apart) } else { apart };
        along((one.x - other.x).abs(), self.width()) + along((one.y - other.y).abs(), self.height())
    }

    /// The steps from each cell to the nearest of `goals`, by ways that never enter `closed`.
    pub(crate) fn distances(&self, goals: &[Cell], closed: Option<Cell>) -> Grid<Option<u16>> {
        let mut distances = self.grid(None);
        let mut queue = VecDeque::new();
        for &goal in goals {
            distances.set(goal, Some(0));
            queue.push_back((goal, 0));
        }
        while let Some((cell, distance)) = queue.pop_front() {
            for (_, next) in self.exits(cell) {
                if distances.get(next) == Some(None) && Some(next) != closed {
                    distances.set(next, Some(distance + 1));
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }

    /// The floor that cannot be reached from `cell`.
    pub(crate) fn cut_off_from(&self, cell: Cell) -> Vec<Cell> {
        let distances = self.distances(&[cell], None);
        self.cells_of(Tile::Floor).filter(|&floor| distances.get(floor) == Some(None)).collect()
    }

    /// Whether the floor cell `cell` is the only way to some other, which then lies in a dead end.
    pub(crate) fn is_bottleneck(&self, cell: Cell) -> bool {
        let Some((_, beside)) = self.exits(cell).next() else { return true };
        let distances = self.distances(&[beside], Some(cell));
        self.exits(cell).any(|(_, other)| distances.get(other) == Some(None))
    }
}
