//! Routes for a lone snake, tried out on a copy of the field by the game's own rules.

use gridcade_kit::{Cell, Direction};

use super::Reach;
use super::escape::escape;
use crate::rules::Field;

/// Steps that have been taken without a crash, and the field that they lead to.
#[derive(Clone)]
pub(crate) struct Route {
    pub(crate) steps: Vec<Direction>,
    /// Where the head is at first, and after each step.
    pub(crate) cells: Vec<Cell>,
    end: Field,
    /// Whether it has eaten the food.
    pub(crate) eats: bool,
}

impl Route {
    /// The turns that are queued already, and so cannot be helped. `None` if they are fatal.
    pub(crate) fn committed(field: &Field) -> Option<Self> {
        let mut end = field.clone();
        let turns = std::mem::take(&mut end.snakes[0].turns);
        let cells = vec![end.snakes[0].head()];
        Self { steps: Vec::new(), cells, end, eats: false }.then(turns)
    }

    /// A short way to the food that leaves a way out, or failing that any way to stay alive.
    pub(crate) fn safe(field: &Field, effort: u32) -> Option<Self> {
        let start = Self::committed(field)?;
        let meal = start.meals().find(|meal| meal.is_safe(effort));
        meal.or_else(|| start.on_to_safety(effort))
    }

    /// Ways on to the food: the shortest, then one that sets out each way, then one from each side.
    fn meals(&self) -> impl Iterator<Item = Self> {
        let reach = Reach::new(&self.end, 0);
        let sides = self.end.food.into_iter().flat_map(|food| self.end.board.exits(food));
        let openings =
            [vec![]].into_iter().chain(self.end.snakes[0].choices().map(|way| vec![way]));
        (openings.chain(sides.filter_map(move |(_, side)| reach.path_to(side))))
            .filter_map(|opening| self.clone().then(opening)?.on_to_food())
    }

    /// Takes one step, if the snake can stay alive after it.
    pub(crate) fn safe_step(self, way: Direction, effort: u32) -> Option<Self> {
        self.then([way]).filter(|route| route.is_safe(effort))
    }

    /// Goes on by a shortest way to the food, whatever comes after.
    pub(crate) fn on_to_food(self) -> Option<Self> {
        let Some(food) = self.end.food else { return Some(self) };
        let path = Reach::new(&self.end, 0).path_to(food)?;
        self.then(path)
    }

    /// Goes on until the snake is following its own trail.
    fn on_to_safety(self, effort: u32) -> Option<Self> {
        let path = escape(&self.end, effort)?;
        self.then(path)
    }

    fn is_safe(&self, effort: u32) -> bool {
        !self.steps.is_empty()
            && (self.end.free_count() == 0 || escape(&self.end, effort).is_some())
    }

    /// Takes `steps`, unless one is fatal or turns back.
    pub(crate) fn then(mut self, steps: impl IntoIterator<Item = Direction>) -> Option<Self> {
        for way in steps {
            let length = self.end.snakes[0].len();
            self.end.snakes[0].steer(way);
            if self.end.snakes[0].course() != way || !self.end.step(&mut |_| {}) {
                return None;
            }
            self.eats |= self.end.snakes[0].len() > length;
            self.steps.push(way);
            self.cells.push(self.end.snakes[0].head());
        }
        Some(self)
    }
}
