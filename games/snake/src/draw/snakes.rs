//! Each snake, with whatever is happening to it.

use gridcade_kit::paint::{Canvas, Hue, Rect, Tiles};
use gridcade_kit::{Cell, Direction, Millis};

use super::body::Body;
use super::coat::Coat;
use super::effects::VICTORY;
use super::face::Face;
use super::ground::portal_hue;
use super::picture::Picture;
use super::shapes::{oriented, pill, shifted};
use crate::rules::{Board, Snake};

/// How long a crashed snake takes to turn grey, or to wither away if the others play on.
const DEATH: Millis = 700;
/// How long a swallowed apple shows, and how many cells it travels meanwhile.
const SWALLOW: (Millis, i32) = (600, 7);
/// For this many steps before it is solid again, a snake that passes through bodies fills in.
const PHASING_WARNING: u8 = 8;

/// Paints the snakes that are on the field.
pub(super) fn draw(canvas: &mut Canvas, tiles: Tiles, picture: Picture) {
    let snakes = &picture.play.field.snakes;
    // Those that pass through others go on top.
    for is_phasing in [false, true] {
        for (seat, snake) in snakes.iter().enumerate() {
            if !snake.is_out && (snake.phasing > 0) == is_phasing {
                draw_snake(canvas, tiles, picture, seat);
            }
        }
    }
}

/// Paints the snakes that are in nobody's way: a race's ghost, and any that has just dropped out.
pub(super) fn shades(canvas: &mut Canvas, tiles: Tiles, picture: Picture) {
    if let Some(ghost) = picture.ghost.filter(|ghost| ghost.play.stage == picture.play.stage) {
        let theirs = Picture { play: &ghost.play, recent: &ghost.recent, ..picture };
        let body = gliding(canvas, tiles, theirs, 0);
        body.paint(canvas, Coat::shade(Hue::Grey));
        for square in body.head_squares() {
            ghostly_eyes(canvas, square, ghost.play.field.snakes[0].heading);
        }
    }
    for (seat, snake) in
        picture.play.field.snakes.iter().enumerate().filter(|(_, snake)| snake.is_out)
    {
        let fell_at = picture.recent.seats[seat].fell_at;
        if let Some(age) = fell_at.and_then(|time| picture.age(canvas, time, DEATH)) {
            let mut body = Body::new(tiles, snake, None);
            body.tail -= body.tail * age / 256;
            body.paint(canvas, Coat::shade(picture.hues[seat]));
            for square in body.head_squares() {
                Face::of(snake, &picture.play.field, picture.hues[seat]).paint(canvas, square);
            }
        }
    }
}

/// Paints a snake of `seat` that is `length` long in `area`, with its head on the left.
pub(super) fn portrait(
    canvas: &mut Canvas,
    area: Rect,
    picture: Picture,
    seat: usize,
    length: i16,
) {
    let cells: Vec<Cell> = (0..length).map(|x| Cell::new(x, 0)).collect();
    let snake = Snake::along(&cells, &Board::open((length, 1)));
    let tiles = Tiles::fit(area, length, 1);
    let hue =
        if picture.play.field.snakes[seat].is_alive() { picture.hues[seat] } else { Hue::Grey };
    Body::new(tiles, &snake, None).paint(canvas, Coat::solid(hue, seat, picture.scene.look));
    Face::calm(snake.heading, hue).paint(canvas, tiles.rect(snake.head()));
}

/// The body of `seat`, as far through its last step as the time says.
fn gliding<'a>(canvas: &mut Canvas, tiles: Tiles, picture: Picture<'a>, seat: usize) -> Body<'a> {
    let (snake, lately) = (&picture.play.field.snakes[seat], picture.recent.seats[seat]);
    let mut body = Body::new(tiles, snake, lately.vacated);
    let reach = body.reach();
    let lag = canvas.confined(reach, |canvas| picture.lag(canvas, tiles.size));
    if lately.reversed_at.is_some() && lately.reversed_at == picture.recent.moved_at {
        // The end that is gliding onto the apple has become the tail.
        body.tail -= lag;
    } else {
        body.head += lag;
        body.tail += if lately.vacated.is_some() { lag } else { 0 };
        let swallow = lately.bite.filter(|_| lately.reversed_at.is_none());
        let age = canvas.confined(reach, |canvas| picture.age(canvas, swallow?.time, SWALLOW.0));
        body.lump = age.map(|age| body.head + age * SWALLOW.1 * tiles.size / 256);
    }
    body
}

fn draw_snake(canvas: &mut Canvas, tiles: Tiles, picture: Picture, seat: usize) {
    let Picture { play, recent, scene, .. } = picture;
    let snake = &play.field.snakes[seat];
    let hue = match picture.hues[seat] {
        Hue::Purple if snake.dizzy > 0 => Hue::Pink,
        _ if snake.dizzy > 0 => Hue::Purple,
        own => own,
    };
    let coat = |hue| Coat::solid(hue, seat, scene.look);
    let body = gliding(canvas, tiles, picture, seat);
    let part = |share: i32| body.head + (body.tail - body.head) * share / 256;
    if snake.phasing == 0 {
        body.paint(canvas, coat(hue));
    } else {
        body.paint(canvas, Coat::glassy(hue, seat));
        if snake.phasing <= PHASING_WARNING {
            let still_glassy = 256 * i32::from(snake.phasing) / i32::from(PHASING_WARNING + 1);
            body.paint_span(canvas, part(still_glassy)..=body.tail, coat(hue));
        }
    }
    let mut face = Face::of(snake, &play.field, hue);
    if snake.crash.is_some() {
        let age = picture.age(canvas, recent.ended_at(), DEATH).unwrap_or(256);
        body.paint_span(canvas, body.head..=part(age), coat(Hue::Grey));
        face.hue = Hue::Grey;
    } else if play.is_victor(seat) {
        if let Some(age) = picture.age(canvas, recent.ended_at() + 1, VICTORY) {
            let front = age * 3 / 2;
            body.paint_span(
                canvas,
                part((front - 128).max(0))..=part(front.min(256)),
                coat(Hue::Yellow),
            );
        }
        face.is_glad = true;
    }
    leap_rings(canvas, tiles, snake);
    for square in body.head_squares() {
        face.paint(canvas, square);
    }
}

/// A ring in the colour of the pair at each place where the body goes into thin air or comes out.
fn leap_rings(canvas: &mut Canvas, tiles: Tiles, snake: &Snake) {
    for (ahead, behind) in snake.body.iter().zip(snake.body.iter().skip(1)) {
        let Some(hue) = ahead.leap.map(portal_hue) else { continue };
        for (cell, way) in [(behind.cell, ahead.entered), (ahead.cell, ahead.entered.opposite())] {
            let depth = (tiles.size / 3).max(2);
            let ring = oriented(tiles.rect(cell), way, depth, tiles.size);
            let ring = shifted(ring, way, (tiles.size - depth) / 2);
            pill(canvas, ring, hue.base());
            pill(canvas, ring.inset(1 + tiles.size / 24), hue.faint());
        }
    }
}

fn ghostly_eyes(canvas: &mut Canvas, head: Rect, facing: Direction) {
    let eye = shifted(head.centered(1 + head.w / 8, 1 + head.w / 8), facing, head.w / 8);
    for side in facing.sides() {
        canvas.fill(shifted(eye, side, head.w / 5), Hue::Grey.base());
    }
}
