//! A board with snakes and food on it, and what one step does to them.

use std::sync::Arc;

use gridcade_kit::{Cell, Grid};

use super::{Board, Happening, Snake, Tile};

/// All that a player can see.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    /// Shared, because fields are cloned for every keyframe and every search.
    pub(crate) board: Arc<Board>,
    /// One for each seat.
    pub(crate) snakes: Vec<Snake>,
    pub(crate) food: Option<Cell>,
    /// Where a snake could go: floor that no body covers.
    free: Grid<bool>,
}

impl Field {
    /// A field with no food yet. The snakes must lie apart, on the floor.
    pub(crate) fn new(board: Arc<Board>, snakes: Vec<Snake>) -> Self {
        let mut free = board.grid(false);
        board.tiles().iter().for_each(|(cell, tile)| free.set(cell, tile == Tile::Floor));
        snakes.iter().flat_map(|snake| &snake.body).for_each(|&cell| free.set(cell, false));
        Self { board, snakes, food: None, free }
    }

    /// Whether `cell` is floor that no snake covers.
    #[inline]
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.free.get(cell) == Some(true)
    }

    /// Every free cell, row by row from the bottom.
    pub(crate) fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.free.iter().filter_map(|(cell, is_free)| is_free.then_some(cell))
    }

    pub(crate) fn free_count(&self) -> usize {
        self.board.floor_count() - self.snakes.iter().map(Snake::len).sum::<usize>()
    }

    /// Moves every snake at once and returns true. If any would crash, it is marked and none moves.
    pub(crate) fn step(&mut self, report: &mut impl FnMut(Happening)) -> bool {
        let seats = 0..self.snakes.len();
        let mut targets = [None; 2];
        for seat in seats.clone() {
            targets[seat] = self.target(seat).filter(|&cell| self.is_safe(seat, cell));
        }
        if targets[seats.clone()].contains(&None) {
            seats.filter(|&seat| targets[seat].is_none()).for_each(|seat| self.crash(seat, report));
            return false;
        }
        for (seat, &target) in targets.iter().flatten().enumerate() {
            self.advance(seat, target, report);
        }
        // Only now, since one snake's head may take the cell that the other's tail has left.
        targets.into_iter().flatten().for_each(|head| self.free.set(head, false));
        true
    }

    /// The cell that a snake's next step leads to, or `None` at a wall.
    fn target(&self, seat: usize) -> Option<Cell> {
        let snake = &self.snakes[seat];
        self.board.next(snake.head(), snake.course())
    }

    fn is_safe(&self, seat: usize, target: Cell) -> bool {
        let mut seats = 0..self.snakes.len();
        let meets = |other: usize| {
            let swaps = target == self.snakes[other].head()
                && self.target(other) == Some(self.snakes[seat].head());
            other != seat && (swaps || self.target(other) == Some(target))
        };
        let leaves = |owner: usize| self.snakes[owner].tail() == target && !self.will_eat(owner);
        !seats.clone().any(meets) && (self.is_free(target) || seats.any(leaves))
    }

    fn will_eat(&self, seat: usize) -> bool {
        self.food.is_some() && self.target(seat) == self.food
    }

    fn crash(&mut self, seat: usize, report: &mut impl FnMut(Happening)) {
        self.snakes[seat].crash = Some(self.snakes[seat].course());
        report(Happening::Crashed);
    }

    fn advance(&mut self, seat: usize, target: Cell, report: &mut impl FnMut(Happening)) {
        let snake = &mut self.snakes[seat];
        snake.heading = snake.turns.pop_front().unwrap_or(snake.heading);
        let ahead = self.board.tiles().get(snake.head().step(snake.heading));
        if let Some(Tile::Portal { pair, .. }) = ahead {
            report(Happening::Warped { pair });
        }
        snake.body.push_front(target);
        let eats = self.food.take_if(|food| *food == target).is_some();
        let vacated = if eats { None } else { snake.body.pop_back() };
        report(Happening::Moved { seat, vacated });
        if let Some(cell) = vacated {
            self.free.set(cell, true);
        } else {
            snake.eaten += 1;
            report(Happening::Ate { seat, cell: target, total: snake.eaten });
        }
    }
}
