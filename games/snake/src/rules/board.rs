//! The ground: its edges, walls and portals, and where a step leads.

use gridcade_kit::{Cell, Direction, Grid};

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Floor,
    Wall,
    /// Nothing rests on a portal: what steps in comes out just beyond its `twin`.
    Portal {
        pair: u8,
        twin: Cell,
    },
}

/// The part of a field that never moves.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    tiles: Grid<Tile>,
    wraps: bool,
    floor_count: usize,
}

impl Board {
    /// Nothing but floor.
    pub(crate) fn open((width, height): (i16, i16), wraps: bool) -> Self {
        Self::of(Grid::new(width, height, Tile::Floor), wraps)
    }

    /// A board drawn in text, top row first: `#` is wall, and a capital letter that appears twice
    /// is a pair of portals. Anything else is floor.
    pub(crate) fn parse(drawing: &str) -> Self {
        let width = drawing.lines().map(str::len).max().unwrap_or(0) as i16;
        let mut marks = Grid::new(width, drawing.lines().count() as i16, b'.');
        for (y, row) in (0..).zip(drawing.lines().rev()) {
            (0..).zip(row.bytes()).for_each(|(x, mark)| marks.set(Cell::new(x, y), mark));
        }
        let mut tiles = Grid::new(width, marks.height(), Tile::Floor);
        for (cell, mark) in marks.iter() {
            if mark == b'#' {
                tiles.set(cell, Tile::Wall);
            } else if mark.is_ascii_uppercase()
                && let Some((twin, _)) = marks.iter().find(|&(at, same)| same == mark && at != cell)
            {
                tiles.set(cell, Tile::Portal { pair: mark - b'A', twin });
            }
        }
        Self::of(tiles, false)
    }

    fn of(tiles: Grid<Tile>, wraps: bool) -> Self {
        let floor_count = tiles.iter().filter(|&(_, tile)| tile == Tile::Floor).count();
        Self { tiles, wraps, floor_count }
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

    /// Whether it has neither walls nor portals.
    pub(crate) const fn is_open(&self) -> bool {
        self.floor_count == self.width() as usize * self.height() as usize
    }

    pub(crate) fn is_floor(&self, cell: Cell) -> bool {
        self.tiles.get(cell) == Some(Tile::Floor)
    }

    /// A grid of the board's size with `fill` in every cell.
    pub(crate) fn grid<T: Copy>(&self, fill: T) -> Grid<T> {
        Grid::new(self.width(), self.height(), fill)
    }

    /// The cell that a step from `cell` leads to, or `None` if a wall is in the way.
    #[inline]
    pub(crate) fn next(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let ahead = cell.step(direction);
        let beyond = match self.tiles.get(ahead) {
            Some(Tile::Floor) => return Some(ahead),
            Some(Tile::Portal { twin, .. }) => twin.step(direction),
            None if self.wraps => {
                Cell::new(ahead.x.rem_euclid(self.width()), ahead.y.rem_euclid(self.height()))
            }
            Some(Tile::Wall) | None => return None,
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
}
