//! A snake's body, gliding between cells.
//!
//! It glides *into* the cell that the rules have already given it, and fills that cell just as
//! the next step is due. So a key counts until the head is seen to arrive, nothing that was drawn
//! is ever taken back, and a crash comes as the nose touches the wall.

use std::ops::RangeInclusive;

use gridcade_kit::paint::{Canvas, Color, Hue, Rect, Tiles};
use gridcade_kit::{Cell, Direction, Look};

use super::effects::{DEATH, VICTORY};
use super::face::Face;
use super::shapes::{oriented, pill};
use super::spine::Spine;
use super::{Picture, SEAT_HUES};
use crate::rules::{Board, Snake};

/// How many cells the tail tapers over.
const TAPER: i32 = 3;
/// How long a swallowed apple shows, and how many cells it travels meanwhile.
const SWALLOW: (u32, i32) = (600, 7);

/// Paints the snake of `seat`, with whatever is happening to it.
pub(super) fn snake(canvas: &mut Canvas, tiles: Tiles, picture: Picture, seat: usize) {
    let Picture { play, effects, scene } = picture;
    let snake = &play.field.snakes[seat];
    let lag = effects.lag(canvas, picture, tiles.size);
    let (board, vacated) = (&play.field.board, effects.vacated[seat]);
    let mut body = Body::new(tiles, board, snake, vacated, Coat { seat, look: scene.look });
    body.hold_back(lag, vacated.is_some());
    let swallow =
        effects.bites[seat].and_then(|bite| canvas.effect(scene.now, bite.time, SWALLOW.0));
    body.lump = swallow.map(|age| body.head + age * SWALLOW.1 * tiles.size / 256);
    body.paint(canvas, body.head..=body.tail, SEAT_HUES[seat]);

    let mut face = Face::of(snake, &play.field, SEAT_HUES[seat]);
    if snake.crash.is_some() {
        let age = canvas.effect(scene.now, effects.ended_at(), DEATH).unwrap_or(256);
        body.paint(canvas, body.head..=body.head + (body.tail - body.head) * age / 256, Hue::Grey);
        face.hue = Hue::Grey;
    } else if play.is_victor(seat) {
        if let Some(age) = canvas.effect(scene.now, effects.ended_at(), VICTORY) {
            let band = (body.tail - body.head) / 2;
            let front = body.head + 3 * band * age / 256;
            body.paint(canvas, (front - band).max(body.head)..=front.min(body.tail), Hue::Yellow);
        }
        face.is_glad = true;
    }
    body.spine.swept(body.head..=body.head).for_each(|square| face.paint(canvas, square));
}

/// Paints a short snake of `seat` in `area`, with its head on the left.
pub(super) fn portrait(canvas: &mut Canvas, area: Rect, seat: usize, look: Look) {
    let board = Board::open((6, 1), false);
    let cells = board.tiles().iter().map(|(cell, _)| cell);
    let snake = Snake::new(cells.collect(), Direction::Left);
    let tiles = Tiles::fit(area, board.width(), board.height());
    let body = Body::new(tiles, &board, &snake, None, Coat { seat, look });
    body.paint(canvas, body.head..=body.tail, SEAT_HUES[seat]);
    Face::calm(snake.heading, SEAT_HUES[seat]).paint(canvas, tiles.rect(snake.head()));
}

/// What decides a snake's markings.
struct Coat {
    seat: usize,
    look: Look,
}

/// Where a snake is on the canvas. Distances are along the spine, from the rules' head.
struct Body {
    spine: Spine,
    size: i32,
    head: i32,
    tail: i32,
    lump: Option<i32>,
    coat: Coat,
}

impl Body {
    /// The body where the rules have it, with a spine that goes on to the cell it has `vacated`.
    fn new(tiles: Tiles, board: &Board, snake: &Snake, vacated: Option<Cell>, coat: Coat) -> Self {
        let spine = Spine::new(tiles, board, snake.body.iter().copied().chain(vacated));
        let tail = (snake.len() as i32 - 1) * tiles.size;
        Self { spine, size: tiles.size, head: 0, tail, lump: None, coat }
    }

    /// Slides it `lag` pixels back towards where it was. A tail that did not move stays.
    fn hold_back(&mut self, lag: i32, has_tail_moved: bool) {
        self.head += lag;
        self.tail += if has_tail_moved { lag } else { 0 };
    }

    /// The distance at which the tail starts to narrow.
    fn waist(&self) -> i32 {
        (self.tail - TAPER * self.size).max(self.head)
    }

    /// The gap between the body and the sides of its cell, at `distance`.
    fn gap(&self, distance: i32) -> i32 {
        let into_taper = (distance - self.waist()).max(0);
        let most = self.size * 3 / 8 - self.size / 9;
        let length = (self.tail - self.waist()).max(1);
        self.size / 9 + (most * into_taper * into_taper + length * length / 3) / (length * length)
    }

    /// Paints the part within `span`: all its outline, then all its skin, so that no joint shows.
    fn paint(&self, canvas: &mut Canvas, span: RangeInclusive<i32>, hue: Hue) {
        let (start, end) = (*span.start(), *span.end());
        let trunk = self.spine.swept(start..=end.min(self.waist()));
        let tail = self.spine.beads(start.max(self.waist())..=end, 1 + self.size / 12);
        let lump = self.lump.filter(|lump| span.contains(lump) && lump + self.size < self.tail);
        let lump = lump.into_iter().flat_map(|at| self.spine.beads(at..=at, 1));
        let head = self.spine.swept(start..=end.min(self.head));
        let parts: Vec<Rect> = (trunk.map(|area| area.inset(self.size / 9)))
            .chain(head.map(|square| square.inset(-i32::from(self.size >= 8))))
            .chain(tail.map(|(square, distance, _)| square.inset(self.gap(distance))))
            .chain(lump.map(|(square, at, _)| square.inset(self.gap(at) - self.size / 8)))
            .collect();
        parts.iter().for_each(|&part| pill(canvas, part, hue.dark()));
        parts.iter().for_each(|&part| pill(canvas, skin(part, self.size), hue.base()));
        self.markings(canvas, span, hue);
    }

    /// Paints spots on the first seat's snake and bands on the second's. They slide with it.
    fn markings(&self, canvas: &mut Canvas, span: RangeInclusive<i32>, hue: Hue) {
        let Coat { seat, look } = self.coat;
        let color = match (look.patterns, seat) {
            (false, _) if self.size < 7 => return,
            (false, _) => hue.light(),
            (true, 0) => Color::BLACK,
            (true, _) => Color::WHITE,
        };
        let beads = self.spine.beads(self.head + self.size..=self.tail - self.size / 2, self.size);
        for (square, distance, direction) in beads.filter(|(_, at, _)| span.contains(at)) {
            let back = skin(square.inset(self.gap(distance)), self.size);
            let (length, breadth) = match seat {
                0 => (back.w - back.w / 3 * 2, back.w - back.w / 3 * 2),
                _ => ((self.size / 6).max(1), back.h - back.h / 6 * 2),
            };
            pill(canvas, oriented(back, direction, length, breadth), color);
        }
    }
}

/// What is left of `part` inside its outline, which is heavier below. Tiny cells have room for
/// one only at the right and the bottom.
const fn skin(part: Rect, cell_size: i32) -> Rect {
    if cell_size < 7 {
        return Rect::new(part.x, part.y, part.w - 1, part.h - 1);
    }
    let inside = part.inset(1 + cell_size / 28);
    inside.row(0, inside.h - cell_size / 14)
}
