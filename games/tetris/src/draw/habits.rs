//! The placements that cost a game finesse, each on a card with the presses that it needs.

use gridcade_kit::paint::{Canvas, Color, Hue, Rect, Style, Tiles};
use gridcade_kit::{Cell, Scene};

use super::drill::phrase;
use super::skin::Skin;
use crate::rules::finesse::fewest_presses;
use crate::rules::piece::Piece;
use crate::rules::well::Tile;

/// The least room that a card needs, with the gap around it.
const CARD: (i32, i32) = (150, 52);
const CELL: i32 = 6;
const LINE: i32 = 12;

/// A placement, and all the presses that were wasted on it.
pub(crate) struct Habit {
    pub(crate) target: Piece,
    pub(crate) wasted: u64,
}

/// Paints as many of `habits` as fit.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, habits: &[Habit], scene: &Scene) {
    let columns = (area.w / CARD.0).max(1);
    let rows = (area.h / CARD.1).min((habits.len() as i32 + columns - 1) / columns).max(1);
    let (width, height) = (area.w / columns, (area.h / rows).min(CARD.1 + LINE));
    for (index, habit) in (0..columns * rows).zip(habits) {
        let place =
            area.column(index % columns * width, width).row(index / columns * height, height);
        card(canvas, place.inset(1), habit, scene);
    }
}

fn card(canvas: &mut Canvas, area: Rect, habit: &Habit, scene: &Scene) {
    canvas.rounded(area, 3, Color::RAISED);
    let inside = area.inset_by(5, 0);
    let left = inside.column(0, 10 * CELL).centered(10 * CELL, 4 * CELL + LINE + 4);
    let tiles = Tiles::fit(left.row(0, 4 * CELL), 10, 4);
    canvas.fill(tiles.area.inset(-1), Color::EDGE);
    canvas.fill(tiles.area, Color::FIELD);
    for x in (1..10).step_by(2) {
        canvas.fill(tiles.rect(Cell::new(x, 3)).row(0, tiles.area.h), Color::FIELD_MARK);
    }
    for cell in habit.target.cells() {
        Skin::of(scene).block(canvas, tiles.rect(cell), Tile::Of(habit.target.kind));
    }
    let wasted = scene.text.fill("habits.wasted", &[&habit.wasted.min(999)]);
    canvas.text(
        left.row(left.h - LINE, LINE),
        &wasted,
        Style::BODY.color(Hue::Red.ink()).centered(),
    );

    let mut steps: Vec<_> = fewest_presses(habit.target).iter().map(|&it| phrase(it)).collect();
    if steps.is_empty() {
        steps.push("habits.just-drop");
    }
    let right = inside.column(left.w + 4, inside.w - left.w - 1);
    let words = right.centered(right.w, steps.len() as i32 * LINE);
    for (index, step) in (0..).zip(steps) {
        canvas.text(words.row(index * LINE, LINE), &scene.text.get(step), Style::BODY);
    }
}
