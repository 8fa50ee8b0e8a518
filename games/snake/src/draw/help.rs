//! The how-to-play cards. Each is a small real field, painted as any other.

use std::sync::Arc;

use gridcade_kit::coach::Hint;
use gridcade_kit::paint::{Canvas, Rect};
use gridcade_kit::{Cell, Direction, HelpCard, Scene, hud};

use super::{Effects, Picture};
use crate::rules::{Board, Field, Play, Rules, Snake};

pub(crate) const HELP: [HelpCard; 6] = [
    HelpCard::new("eat", eat),
    HelpCard::new("turns", turns),
    HelpCard::new("tail", tail),
    HelpCard::new("wrap", wrap),
    HelpCard::new("portal", portal),
    HelpCard::new("duel", duel),
];

const SIZE: (i16, i16) = (13, 5);

/// A cell, and steps from it written as `^`, `v`, `<` and `>`.
type Trail = ((i16, i16), &'static str);

/// What a card shows.
struct Sketch {
    board: Board,
    /// From each head to its tail.
    snakes: &'static [Trail],
    food: (i16, i16),
    /// The steps that the first snake is about to take.
    route: &'static str,
}

fn eat(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let (board, snakes) = (Board::open(SIZE, false), &[((7, 3), "<<vv<<<^")]);
    Sketch { board, snakes, food: (10, 3), route: "" }.paint(canvas, area, scene);
}

fn turns(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let (board, snakes) = (Board::open(SIZE, false), &[((7, 1), "<<<<<<")]);
    Sketch { board, snakes, food: (3, 2), route: "^<<<<" }.paint(canvas, area, scene);
    for (index, key) in (0..).zip(["↑", "←"]) {
        hud::key_cap(canvas, area.column(128 + index * 20, 16), key, true);
    }
}

fn tail(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let (board, snakes) = (Board::open(SIZE, false), &[((5, 1), "<<^^>>>>>vv<")]);
    Sketch { board, snakes, food: (11, 3), route: ">>" }.paint(canvas, area, scene);
}

fn wrap(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let (board, snakes) = (Board::open(SIZE, true), &[((2, 2), "<<<<<v<<")]);
    Sketch { board, snakes, food: (5, 2), route: "" }.paint(canvas, area, scene);
}

fn portal(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let board = Board::parse(concat!(
        "......#......\n",
        "......#.A....\n",
        "......#......\n",
        "....A.#......\n",
        "......#......\n",
    ));
    let snakes = &[((11, 3), "<<<<<^^")];
    Sketch { board, snakes, food: (11, 1), route: "" }.paint(canvas, area, scene);
}

fn duel(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let (board, snakes) = (Board::open(SIZE, false), &[((6, 1), "^^^<<<<"), ((7, 2), ">>v>>")]);
    Sketch { board, snakes, food: (2, 1), route: "" }.paint(canvas, area, scene);
}

impl Sketch {
    fn paint(self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let snakes: Vec<Snake> = (self.snakes.iter())
            .map(|&((x, y), steps)| Snake::along(self.walk(Cell::new(x, y), steps), &self.board))
            .collect();
        let hint = Hint::advice(self.walk(snakes[0].head(), self.route));
        let mut scene = *scene;
        scene.hint = (!self.route.is_empty()).then_some(&hint);
        let food = vec![Cell::new(self.food.0, self.food.1)];
        let play = Play::on(Field::new(Arc::new(self.board), snakes), food, Rules::CLASSIC, 0);
        Picture::new(&play, &Effects::default(), &scene).field(canvas, area);
    }

    fn walk(&self, start: Cell, steps: &str) -> Vec<Cell> {
        let ways = steps.chars().filter_map(|mark| Some(Direction::ALL["^v<>".find(mark)?]));
        let rest = ways.scan(start, |cell, way| {
            *cell = self.board.next(*cell, way)?;
            Some(*cell)
        });
        [start].into_iter().chain(rest).collect()
    }
}
