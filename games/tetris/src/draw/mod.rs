//! Drawing. A picture follows from the game and the scene alone.
//!
//! A [`WellView`] paints one well at any size. Each [`Screen`] places it among its own panels by a
//! [`layout`], in front of its [`scenery`]. Nothing is ever painted over a cell: effects pass behind the stack or
//! outside the walls, and words go in [`callouts`] or above the stack.

mod callouts;
mod console;
pub(crate) mod diagram;
mod drill;
pub(crate) mod habits;
mod help;
mod layout;
mod modern;
mod panels;
mod puzzle;
mod retro;
mod scenery;
mod skin;
mod solo;
mod splits;
mod stats;
mod versus;
mod well;

use gridcade_kit::paint::{Canvas, Color, Rect, Style, Tiles};
use gridcade_kit::{Scene, hud};

use crate::modes::table::{self, Screen};
use crate::state::tetris::Tetris;
pub(crate) use help::HELP;
pub(crate) use scenery::backdrop;
use solo::Solo;
use versus::seating;
use well::WellView;

/// The width that a hint's note needs beside a well.
const NOTE_WIDTH: i32 = 44;

/// Paints the whole screen.
pub(crate) fn screen(game: &Tetris, canvas: &mut Canvas, scene: &Scene) {
    canvas.hold_still();
    backdrop(game, canvas, scene);
    match solo_screen(scene) {
        Some(solo) => solo.draw(game, None, canvas, scene),
        None if game.versus.is_some() => versus::draw(game, canvas, scene),
        None => console::draw(game, canvas, scene),
    }
}

/// Paints the whole screen of a race, if it has no column of keys over which the launcher could paint the rival.
pub(crate) fn race(game: &Tetris, rival: &Tetris, canvas: &mut Canvas, scene: &Scene) -> bool {
    let has_key_column = solo::has_margins(canvas) && !hud::Layout::of(canvas).keys.is_empty();
    let Some(solo) = solo_screen(scene).filter(|_| !has_key_column) else { return false };
    backdrop(game, canvas, scene);
    solo.draw(game, Some(rival), canvas, scene);
    true
}

fn solo_screen(scene: &Scene) -> Option<Solo> {
    match table::screen_of(scene.config) {
        Screen::Modern => Some(modern::SCREEN),
        Screen::Classic => Some(retro::CLASSIC),
        Screen::EightBit => Some(retro::EIGHT_BIT),
        Screen::Master => Some(retro::MASTER),
        Screen::Versus | Screen::Console => None,
    }
}

/// Paints the stopwatch, which is all that moves while nothing happens in the well.
pub(crate) fn part(game: &Tetris, canvas: &mut Canvas, area: Rect, scene: &Scene) {
    hud::running_figure(canvas, area, &stats::time(game.well(), scene));
}

/// Paints what the mode adds to the pause menu.
pub(crate) fn pause(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    if table::screen_of(scene.config) == Screen::Console {
        console::question(canvas, area, scene);
    }
}

/// Paints the viewer's well as large as fits in `area`. What that leaves of the width gets the rivals'
/// wells, or the held and coming pieces.
pub(crate) fn field(game: &Tetris, canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let seats = game.seats.len();
    let own = scene.hint.map(|hint| hint.seat).or(scene.viewer).map_or(0, usize::from) % seats;
    let size_in = |space| fitted(game, space, 1).size;
    let own_width = fitted(game, area, 1).area.w + 4 * well::FRAME;
    let own_width = own_width.max(area.w / seats as i32).min(area.w);
    let rest = area.column(own_width, area.w - own_width);
    let mut places = seating::grid(rest, seats - 1, size_in);
    if scene.hint.is_some() || places.first().is_none_or(|&place| size_in(place) < 3) {
        places = vec![area];
    } else {
        places.insert(0, area.column(0, own_width));
    }
    for (seat, space) in (own..).zip(places) {
        canvas.clipped(space, |canvas| seat_in(game, seat % seats, canvas, space, scene));
    }
}

/// A hint's note goes under the held piece, or above the well if there is no room beside it.
fn seat_in(game: &Tetris, seat: usize, canvas: &mut Canvas, space: Rect, scene: &Scene) {
    let is_lesson = scene.hint.is_some();
    let headroom = if is_lesson { well::LESSON_HEADROOM } else { game.rules.is_modern().into() };
    let tiles = fitted(game, space, headroom);
    let view = WellView { is_lesson, ..WellView::new(game, seat, tiles, scene) };
    if let Some(note) = view.hint.and_then(|hint| hint.note) {
        let Tiles { area, size, .. } = view.tiles;
        let mut place = Rect::new(area.x - NOTE_WIDTH - 4, area.y + 3 * size, NOTE_WIDTH, 24);
        if place.x < space.x {
            place = Rect { y: area.y - i32::from(headroom) * size, h: 12, ..space };
        }
        canvas.paragraph(place, &scene.text.get(note), Style::BOLD.color(Color::ACCENT).centered());
    }
    view.paint(canvas);
    panels::small_queue(canvas, &view, space);
}

/// The largest well that fits in `space` with its frame, and with `headroom` rows above it.
fn fitted(game: &Tetris, space: Rect, headroom: i16) -> Tiles {
    let (width, height) = (game.rules.width, game.rules.height);
    let Tiles { area, size, .. } = Tiles::fit(space.inset(well::FRAME), width, height + headroom);
    let top = i32::from(headroom) * size;
    Tiles::fit(area.row(top, area.h - top), width, height)
}
