//! A level that is being made, which may still have a lone portal or a snake off its field.

use std::sync::Arc;

use gridcade_kit::paint::{Canvas, Rect, Tiles};
use gridcade_kit::workshop::{Brush, Draft, Flaw, Property};
use gridcade_kit::{Cell, Direction, Grid, Scene, State, Text, scenario};
use serde_json::{Value as Json, json};

use crate::draw::diagram;
use crate::rules::{APPLES_PER_LEVEL, Apple, Blend, Board, Field, Snake, Tile};
use crate::state::board_text::{self, FLOOR, HEIGHTS, WALL, WIDTHS};
use crate::state::position::{self, MOST_APPLES};

const BLANK_SIZE: (i16, i16) = (18, 14);
/// The editor makes no field narrower or lower than this.
const SHORTEST_SIDE: i16 = 6;

const BRUSHES: [Brush; 4] =
    [Brush::new("wall"), Brush::stamp("portal"), Brush::stamp("start"), Brush::new("apple")];
const WALLS: usize = 0;
const PORTALS: usize = 1;
const START: usize = 2;

#[derive(Clone)]
pub(super) struct LevelDraft {
    /// As large as a field can be, so that what a smaller size hides comes back with a larger.
    marks: Grid<u8>,
    size: (i16, i16),
    /// The head first. It is never empty.
    body: Vec<Cell>,
    /// The first apples, in order.
    food: Vec<Cell>,
    goal: u32,
}

impl LevelDraft {
    pub(super) fn blank() -> Self {
        Self::open(BLANK_SIZE)
    }

    fn open(size: (i16, i16)) -> Self {
        Self {
            marks: Grid::new(*WIDTHS.end(), *HEIGHTS.end(), FLOOR),
            size,
            body: Snake::in_the_middle(size).cells().collect(),
            food: Vec::new(),
            goal: APPLES_PER_LEVEL,
        }
    }

    /// The draft of a position that has a `board`.
    pub(super) fn read(parts: &State) -> Option<Self> {
        let (_, board) = parts.iter().find(|(part, _)| part.eq_ignore_ascii_case("board"))?;
        let marks = board_text::marks(board).ok()?;
        let mut draft = Self::open((marks.width(), marks.height()));
        for (cell, mark) in marks.iter() {
            draft.marks.set(cell, mark);
        }
        let cells = |value: &Json| {
            let pairs: Vec<(u8, u8)> =
                serde_json::from_value(value.clone()).map_err(|error| error.to_string())?;
            Ok::<_, String>(pairs.into_iter().map(|(x, y)| Cell::new(x.into(), y.into())).collect())
        };
        let read =
            scenario::read_parts(parts, &["board", "body", "food", "goal"], |part, value| {
                match part {
                    "body" => draft.body = cells(value)?,
                    "food" => draft.food = cells(value)?,
                    "goal" => draft.goal = position::apples_wanted(value)?,
                    _ => {}
                }
                Ok(())
            });
        (read.is_ok() && !draft.body.is_empty()).then_some(draft)
    }

    /// The draft of a game in progress. A level has outer walls and no holes, so the first snake is
    /// cut where it wraps round or crosses itself.
    pub(super) fn of(field: &Field) -> Self {
        let mut draft = Self::open((field.board.width(), field.board.height()));
        for (cell, tile) in field.board.tiles().iter() {
            let mark = match tile {
                Tile::Floor => FLOOR,
                Tile::Wall | Tile::Block => WALL,
                Tile::Portal { pair, .. } => b'A' + pair,
            };
            draft.marks.set(cell, mark);
        }
        draft.body = field.snakes[0].cells().collect();
        draft.body.truncate(draft.valid_length(&draft.board()).max(1));
        draft.food = field.apples.iter().map(|apple| apple.cell).collect();
        draft
    }

    fn mark(&self, cell: Cell) -> u8 {
        self.marks.get(cell).filter(|_| self.contains(cell)).unwrap_or(WALL)
    }

    /// Puts `mark` on `cell` in place of any apple, unless the snake lies there.
    fn set_mark(&mut self, cell: Cell, mark: u8) {
        if mark == FLOOR || !self.body.contains(&cell) {
            self.marks.set(cell, mark);
            self.food.retain(|&apple| apple != cell);
        }
    }

    /// The letter of the portal that lacks its twin, or else one that is not in use.
    fn next_portal(&self) -> Option<u8> {
        let lone = board_text::odd_portal(&self.shown_marks()).map(|(_, letter)| letter);
        let is_unused = |&letter: &u8| self.marks.iter().all(|(_, mark)| mark != letter);
        lone.or_else(|| (b'A'..=b'Z').find(is_unused))
    }

    /// Lays a new snake with its head on `cell`. If the head is there already, it turns to the next
    /// way in which it fits.
    fn place_snake(&mut self, head: Cell) {
        use Direction::*;
        let mut ways = [Left, Up, Right, Down];
        let heading = Snake::along(&self.body, &self.board()).heading;
        let first = ways.iter().position(|&way| way == heading).unwrap_or(0);
        ways.rotate_left(first + usize::from(self.body[0] == head));
        let mut bodies =
            ways.into_iter().map(|way| Vec::from_iter(Snake::straight(head, way).cells()));
        if let Some(body) = bodies.find(|body| body.iter().all(|&cell| self.mark(cell) == FLOOR)) {
            self.food.retain(|apple| !body.contains(apple));
            self.body = body;
        }
    }

    /// The field as it starts, but with every listed apple at once.
    fn field(&self) -> Field {
        let board = self.board();
        let snake = Snake::along(&self.body[..self.valid_length(&board).max(1)], &board);
        let mut field = Field::new(Arc::new(board), Blend::PLAIN, vec![snake]);
        field.apples = self.apples().map(Apple::at).collect();
        field
    }

    const fn contains(&self, cell: Cell) -> bool {
        cell.x >= 0 && cell.y >= 0 && cell.x < self.size.0 && cell.y < self.size.1
    }

    fn apples(&self) -> impl Iterator<Item = Cell> {
        self.food.iter().copied().filter(|&cell| self.mark(cell) == FLOOR)
    }

    fn shown_marks(&self) -> Grid<u8> {
        let mut shown = Grid::new(self.size.0, self.size.1, FLOOR);
        for (cell, mark) in self.marks.iter() {
            shown.set(cell, mark);
        }
        shown
    }

    /// A portal with no twin leads to itself, so that it can be seen.
    fn board(&self) -> Board {
        let marks = self.shown_marks();
        let mut board = Board::parse(&board_text::rows_of(&marks).join("\n"));
        for (cell, mark) in marks.iter().filter(|(_, mark)| mark.is_ascii_alphabetic()) {
            board.build(cell, Tile::Portal { pair: mark - b'A', twin: cell });
        }
        board
    }

    /// How many cells of the body, from its head, lie on the floor in one unbroken line.
    fn valid_length(&self, board: &Board) -> usize {
        let is_valid = |&(index, &cell): &(usize, &Cell)| {
            let ahead = &self.body[..index];
            let follows = ahead.last().is_none_or(|&next| board.direction(cell, next).is_some());
            board.is_floor(cell) && follows && !ahead.contains(&cell)
        };
        self.body.iter().enumerate().take_while(is_valid).count()
    }
}

impl Draft for LevelDraft {
    fn size(&self) -> (i16, i16) {
        self.size
    }

    fn brushes(&self) -> &'static [Brush] {
        &BRUSHES
    }

    fn shows(&self, brush: usize, cell: Cell) -> bool {
        match brush {
            WALLS => self.mark(cell) == WALL,
            PORTALS => self.mark(cell).is_ascii_alphabetic(),
            // There is always one snake, which is moved and never erased.
            START => false,
            _ => self.food.contains(&cell),
        }
    }

    fn paint(&mut self, brush: usize, cell: Cell) {
        match brush {
            WALLS => self.set_mark(cell, WALL),
            PORTALS => {
                if let Some(letter) = self.next_portal() {
                    self.set_mark(cell, letter);
                }
            }
            START => self.place_snake(cell),
            _ if self.food.contains(&cell) || self.body.contains(&cell) => {}
            _ => {
                self.set_mark(cell, FLOOR);
                self.food.push(cell);
            }
        }
    }

    fn erase(&mut self, cell: Cell) {
        self.set_mark(cell, FLOOR);
    }

    fn properties(&self, _: &Text) -> Vec<Property> {
        vec![
            Property::stepped("width", self.size.0.to_string()),
            Property::stepped("height", self.size.1.to_string()),
            Property::stepped("apples", self.goal.to_string()),
        ]
    }

    fn step(&mut self, property: &str, step: isize) {
        let moved = |side: i16, longest: &i16| (side + step as i16).clamp(SHORTEST_SIDE, *longest);
        match property {
            "width" => self.size.0 = moved(self.size.0, WIDTHS.end()),
            "height" => self.size.1 = moved(self.size.1, HEIGHTS.end()),
            _ => self.goal = self.goal.saturating_add_signed(step as i32).clamp(1, MOST_APPLES),
        }
    }

    fn goal(&self, text: &Text) -> String {
        text.plural("aim.food", self.goal.into(), &[&self.goal])
    }

    fn flaw(&self) -> Option<Flaw> {
        let flaw = |phrase, cell| Some(Flaw::new(phrase, cell));
        if let Some((cell, _)) = board_text::odd_portal(&self.shown_marks()) {
            return flaw("flaw.lone-portal", Some(cell));
        }
        let (board, head) = (self.board(), self.body[0]);
        if let Some(&cell) = self.body.get(self.valid_length(&board)) {
            return flaw("flaw.snake", Some(cell).filter(|&cell| self.contains(cell)));
        }
        if board.exits(head).all(|(_, cell)| Some(&cell) == self.body.get(1)) {
            return flaw("flaw.shut-in", Some(head));
        }
        let cut_off = board.cut_off_from(head);
        if let Some(apple) = self.apples().find(|apple| cut_off.contains(apple)) {
            return flaw("flaw.far-apple", Some(apple));
        }
        let room = (board.floor_count() - cut_off.len()).saturating_sub(self.body.len());
        (self.goal as usize > room).then_some(Flaw::new("flaw.no-room", None))
    }

    fn position(&self) -> State {
        let food: Vec<Cell> = self.apples().collect();
        let parts = [
            ("board", json!(board_text::rows_of(&self.shown_marks()))),
            ("body", json!(self.body)),
            ("food", json!(food)),
            ("goal", json!({"food": self.goal})),
        ];
        parts.into_iter().map(|(part, value)| (part.to_owned(), value)).collect()
    }

    fn tiles(&self, area: Rect) -> Tiles {
        diagram::tiles(area, self.size)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        diagram::whole(canvas, area, self.field(), scene);
    }

    fn draw_brush(&self, canvas: &mut Canvas, area: Rect, brush: usize, scene: &Scene) {
        match brush {
            WALLS => diagram::wall(canvas, area),
            PORTALS => diagram::portal(canvas, area),
            START => diagram::head(canvas, area, scene),
            _ => diagram::apple(canvas, area, scene),
        }
    }
}
