//! Routes for a lone snake, tried out on a copy of the field by the game's own rules.

use gridcade_kit::{Cell, Direction};

use super::escape::escape;
use crate::rules::{Field, Reach};

/// Steps that have been taken without a crash, and the field that they lead to.
#[derive(Clone)]
pub(crate) struct Route {
    pub(crate) steps: Vec<Direction>,
    /// Where the head is at first, and the cell that each step enters.
    pub(crate) cells: Vec<Cell>,
    pub(super) end: Field,
    /// Whether it has eaten an apple.
    pub(crate) eats: bool,
}

impl Route {
    /// The turns that are queued already, and cannot be taken back. `None` if they are fatal.
    pub(crate) fn committed(field: &Field) -> Option<Self> {
        let mut end = field.clone();
        let turns = std::mem::take(&mut end.snakes[0].turns);
        let cells = vec![end.snakes[0].head()];
        let mut route = Self { steps: Vec::new(), cells, end, eats: false };
        for way in turns {
            // The snake forgets its turns when head and tail change places.
            if route.eats && route.end.is_resting {
                break;
            }
            route = route.then([way])?;
        }
        Some(route)
    }

    /// A short way to an apple that leaves a way out, or failing that any way to stay alive.
    pub(crate) fn safe(field: &Field, budget: u32) -> Option<Self> {
        let start = Self::committed(field)?;
        let meal = start.meals().find(|meal| meal.is_safe(budget));
        meal.or_else(|| start.on_to_safety(budget))
    }

    /// Ways on to each apple, the nearest first: the shortest, then one that sets out each way,
    /// then one from each side.
    fn meals(&self) -> impl Iterator<Item = Self> {
        let reach = Reach::new(&self.end, 0);
        let mut apples: Vec<Cell> = self.end.apples.iter().map(|apple| apple.cell).collect();
        apples.sort_by_key(|&apple| reach.distance(apple).unwrap_or(u16::MAX));
        let already = self.eats.then(|| self.clone());
        already.into_iter().chain(apples.into_iter().flat_map(move |apple| {
            let mut openings = vec![vec![]];
            openings.extend(self.end.snakes[0].choices().map(|way| vec![way]));
            openings
                .extend(self.end.board.exits(apple).filter_map(|(_, side)| reach.path_to(side)));
            openings
                .into_iter()
                .filter_map(move |opening| self.clone().until_meal(opening)?.on_to(apple))
        }))
    }

    /// Takes one step, if the snake can stay alive after it.
    pub(super) fn safe_step(self, way: Direction, budget: u32) -> Option<Self> {
        self.then([way]).filter(|route| route.is_safe(budget))
    }

    /// Goes on by a shortest way to the nearest apple, whatever comes after, and through the grey
    /// apple if that is in the way.
    pub(super) fn on_to_any_apple(mut self) -> Option<Self> {
        self.end.poison = None;
        let reach = Reach::new(&self.end, 0);
        let paths = self.end.apples.iter().filter_map(|apple| reach.path_to(apple.cell));
        let path = paths.min_by_key(Vec::len)?;
        self.until_meal(path)
    }

    /// Goes on by a shortest way to `apple`, unless it has eaten or does so on the way.
    fn on_to(self, apple: Cell) -> Option<Self> {
        if self.eats {
            return Some(self);
        }
        let path = Reach::new(&self.end, 0).path_to(apple)?;
        self.until_meal(path)
    }

    /// Goes on until the snake is following its own trail.
    fn on_to_safety(self, budget: u32) -> Option<Self> {
        let path = escape(&self.end, budget)?;
        self.then(path)
    }

    fn is_safe(&self, budget: u32) -> bool {
        !self.steps.is_empty() && (self.end.is_full() || escape(&self.end, budget).is_some())
    }

    /// Takes `steps` as far as the first apple, after which the head may be somewhere else.
    fn until_meal(mut self, steps: Vec<Direction>) -> Option<Self> {
        for way in steps {
            if self.eats {
                break;
            }
            self.take(way)?;
        }
        Some(self)
    }

    /// Takes `steps`, unless one is fatal or turns back.
    pub(super) fn then(mut self, steps: impl IntoIterator<Item = Direction>) -> Option<Self> {
        for way in steps {
            self.take(way)?;
        }
        Some(self)
    }

    fn take(&mut self, way: Direction) -> Option<()> {
        let snake = &mut self.end.snakes[0];
        let (entered, eaten) = (self.end.board.next(snake.head(), way)?, snake.eaten);
        snake.steer(way);
        self.end.is_resting = false;
        if snake.next_direction() != way || !self.end.step(&mut |_| {}) {
            return None;
        }
        self.eats |= self.end.snakes[0].eaten > eaten;
        self.steps.push(way);
        self.cells.push(entered);
        Some(())
    }
}
