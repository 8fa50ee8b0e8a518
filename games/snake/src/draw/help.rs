//! The how-to-play cards. Each is a small real field, painted as any other.

use std::sync::Arc;

use gridcade_kit::coach::Hint;
use gridcade_kit::paint::{Canvas, Rect, Tiles};
use gridcade_kit::{Cell, Direction, HelpCard, Scene, hud};

use super::view::GameView;
use super::{field, items};
use crate::rules::{Blend, Board, BonusKind, Field, Rules, Snake, Switch, Tile};
use crate::state::{GameState, SnakeGame};

/// A page holds six.
pub(crate) const HELP: [HelpCard; 15] = [
    HelpCard::new("eat", eat).except_in(&["zen", "remix"]),
    HelpCard::new("zen", zen).only_in(&["zen"]),
    HelpCard::new("turns", turns).except_in(&["remix"]),
    HelpCard::new("tail", tail).except_in(&["remix"]),
    HelpCard::new("wrap", wrap).only_in(&["wrap", "remix"]),
    HelpCard::new("portal", portal).only_in(&["maze", "party"]),
    HelpCard::new("levels", levels).only_in(&["maze"]),
    HelpCard::new("duel", duel).only_in(&["duel"]),
    HelpCard::new("party", party).only_in(&["party"]),
    HelpCard::new("bonuses", bonuses).only_in(&["party"]),
    HelpCard::new("walls", walls).only_in(&["remix"]),
    HelpCard::new("portals", portals).only_in(&["remix"]),
    HelpCard::new("poison", poison).only_in(&["remix"]),
    HelpCard::new("twin", twin).only_in(&["remix"]),
    HelpCard::new("cheese", cheese).only_in(&["remix"]),
];

const SIZE: (i16, i16) = (13, 5);

type Place = (i16, i16);

/// What a card shows. Steps are written as `^`, `v`, `<` and `>`.
#[derive(Default)]
struct Diagram {
    /// A drawing of the board, if it is not open.
    board: Option<&'static str>,
    blocks: &'static [Place],
    switch: Option<Switch>,
    /// Each head, and the steps from it to its tail.
    snakes: &'static [(Place, &'static str)],
    apples: &'static [Place],
    poison: Option<Place>,
    /// The steps that the first snake takes before the picture is made.
    played: &'static str,
    /// The steps that it is about to take.
    route: &'static str,
}

fn eat(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    Diagram::of(&[((7, 3), "<<vv<<<^")], &[(10, 3)]).paint(canvas, area, scene);
}

fn zen(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let diagram = Diagram::of(&[((12, 1), "<<<<^^<<<<<")], &[(12, 4)]);
    Diagram { route: "^^^", ..diagram }.paint(canvas, area, scene);
}

fn turns(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    Diagram { route: "^<<<<", ..Diagram::of(&[((7, 1), "<<<<<<")], &[(3, 2)]) }
        .paint(canvas, area, scene);
    for (index, key) in (0..).zip(["↑", "←"]) {
        hud::key_cap(canvas, area.column(128 + index * 20, 16), key, true);
    }
}

fn tail(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let diagram = Diagram::of(&[((5, 1), "<<^^>>>>>vv<")], &[(11, 3)]);
    Diagram { route: ">>", ..diagram }.paint(canvas, area, scene);
}

fn wrap(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let diagram = Diagram::of(&[((2, 2), "<<<<<v<<")], &[(5, 2)]);
    Diagram { switch: Some(Switch::Wrap), ..diagram }.paint(canvas, area, scene);
}

fn portal(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let board = Some(concat!(
        "......#......\n",
        "......#.A....\n",
        "......#......\n",
        "....A.#......\n",
        "......#......\n",
    ));
    Diagram { board, ..Diagram::of(&[((11, 3), "<<<<<^^")], &[(11, 1)]) }
        .paint(canvas, area, scene);
}

fn levels(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let board = Some(concat!(
        ".............\n",
        "..####...#...\n",
        ".........#...\n",
        "....######...\n",
        ".............\n",
    ));
    let diagram = Diagram::of(&[((6, 2), "<<<vv<<")], &[(11, 2)]);
    Diagram { board, route: ">^^>>>>vv", ..diagram }.paint(canvas, area, scene);
}

fn duel(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    Diagram::of(&[((6, 1), "^^^<<<<"), ((7, 2), ">>v>>")], &[(2, 1)]).paint(canvas, area, scene);
}

fn party(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let snakes = &[((4, 3), "<<^<<"), ((8, 3), ">^>>>"), ((4, 1), "<v<<<"), ((8, 1), ">>v>>")];
    Diagram::of(snakes, &[(6, 2)]).paint(canvas, area, scene);
}

fn bonuses(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let tiles = Diagram::of(&[((3, 2), "<<v<")], &[(12, 4)]).paint(canvas, area, scene);
    for (x, kind) in (5..).step_by(2).zip(BonusKind::ALL) {
        items::bonus(canvas, tiles.rect(Cell::new(x, 2)), kind);
    }
}

fn walls(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let diagram = Diagram::of(&[((7, 2), "<<<v<<")], &[(11, 3)]);
    Diagram { blocks: &[(2, 3), (6, 4), (9, 1), (6, 0)], ..diagram }.paint(canvas, area, scene);
}

fn portals(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let diagram = Diagram::of(&[((4, 1), "<<<<")], &[(6, 1), (10, 3)]);
    Diagram { switch: Some(Switch::Portals), route: ">>", ..diagram }.paint(canvas, area, scene);
}

fn poison(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let diagram = Diagram::of(&[((5, 2), "<<<v<")], &[(11, 2)]);
    Diagram { poison: Some((8, 2)), route: ">^>>>>v>", ..diagram }.paint(canvas, area, scene);
}

fn twin(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let diagram = Diagram::of(&[((10, 1), "<<<^^<<")], &[(11, 1), (1, 3)]);
    Diagram { switch: Some(Switch::Twin), played: ">", route: "<<<<", ..diagram }
        .paint(canvas, area, scene);
}

fn cheese(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let diagram = Diagram::of(&[((2, 1), "<<^^^>>>>>>>>>>")], &[(5, 0)]);
    let (played, route) = (">>>>>>>>^^<<<<<v", "vv");
    Diagram { switch: Some(Switch::Cheese), played, route, ..diagram }.paint(canvas, area, scene);
}

impl Diagram {
    fn of(snakes: &'static [(Place, &'static str)], apples: &'static [Place]) -> Self {
        Self { snakes, apples, ..Self::default() }
    }

    fn paint(self, canvas: &mut Canvas, area: Rect, scene: &Scene) -> Tiles {
        let game = SnakeGame::new(self.state());
        let field = &game.state.field;
        let hint = Hint::advice(walk(&field.board, field.snakes[0].head(), self.route));
        let mut scene = *scene;
        scene.hint = (!self.route.is_empty()).then_some(&hint);
        field::draw(canvas, area, GameView::new(&game, &scene))
    }

    fn state(&self) -> GameState {
        let blend = Blend::PLAIN.with_each(|switch| Some(switch) == self.switch);
        let mut board = self.board.map_or_else(|| Board::open(SIZE), Board::parse);
        if blend.has(Switch::Wrap) {
            board.join_edges();
        }
        for &block in self.blocks {
            board.build(cell(block), Tile::Block);
        }
        let snake = |&(head, steps)| Snake::along(&walk(&board, cell(head), steps), &board);
        let snakes = self.snakes.iter().map(snake).collect();
        let mut field = Field::new(Arc::new(board), blend, snakes);
        field.poison = self.poison.map(cell);
        let apples = self.apples.iter().copied().map(cell).collect();
        let mut state = GameState::on(field, apples, Rules { blend, ..Rules::CLASSIC }, 0);
        for way in ways(self.played) {
            state.steer(0, way);
            state.advance(state.timer.remaining(), &mut |_| {});
        }
        state
    }
}

const fn cell((x, y): Place) -> Cell {
    Cell::new(x, y)
}

fn ways(steps: &str) -> impl Iterator<Item = Direction> {
    steps.chars().filter_map(|mark| Some(Direction::ALL["^v<>".find(mark)?]))
}

fn walk(board: &Board, start: Cell, steps: &str) -> Vec<Cell> {
    let rest = ways(steps).scan(start, |cell, way| {
        *cell = board.next(*cell, way)?;
        Some(*cell)
    });
    [start].into_iter().chain(rest).collect()
}
