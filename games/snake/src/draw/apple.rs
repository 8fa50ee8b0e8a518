//! The food.

use gridcade_kit::paint::{Canvas, Color, Hue, Rect, Tiles};

use super::Picture;
use super::shapes::pill;

/// How long a new apple takes to swell to its full size.
const RIPEN: u32 = 160;

/// Paints the food, and the one that a head is just closing over.
pub(super) fn on_field(canvas: &mut Canvas, tiles: Tiles, picture: Picture) {
    let Picture { play, effects, scene } = picture;
    let bites = effects.bites.iter().flatten();
    if effects.lag(canvas, picture, tiles.size) > 0 {
        let fresh = bites.clone().filter(|bite| Some(bite.time) == effects.moved_at);
        fresh.for_each(|bite| apple(canvas, tiles.rect(bite.cell)));
    }
    if let Some(food) = play.field.food {
        let served = bites.map(|bite| bite.time).max();
        let age = served.and_then(|time| canvas.effect(scene.now, time, RIPEN)).unwrap_or(256);
        apple(canvas, tiles.rect(food).inset(tiles.size * (256 - age) / 768));
    }
}

/// Paints an apple that fills the square `area`.
pub(super) fn apple(canvas: &mut Canvas, area: Rect) {
    let (size, red) = (area.w, Hue::Red);
    if size < 8 {
        pill(canvas, area, red.base());
        canvas.dot(area.x + size / 3, area.y + size / 3, Color::WHITE);
        return canvas.fill(Rect::new(area.x + size / 2, area.y, size / 3, 1), Hue::Green.base());
    }
    let unit = (size / 12).max(1);
    let fruit = area.inset_by(size / 16, 0).row(size / 5, size - size / 5);
    // Two overlapping lobes leave a dimple at the top and at the bottom.
    let lobe = fruit.w * 3 / 4;
    let lobes = [fruit.column(0, lobe), fruit.column(fruit.w - lobe, lobe)];
    lobes.into_iter().for_each(|lobe| pill(canvas, lobe, red.dark()));
    for lobe in lobes {
        pill(
            canvas,
            Rect::new(lobe.x + 1, lobe.y + 1, lobe.w - 1 - unit, lobe.h - 1 - unit),
            red.base(),
        );
    }
    let shine = Rect::new(fruit.x + size / 6, fruit.y + size / 6, size / 5, size / 4);
    pill(canvas, shine, red.light());
    canvas.fill(
        Rect::new(shine.x + unit / 2, shine.y + unit / 2, unit, unit + size / 16),
        Color::WHITE,
    );
    let stalk = Rect::new(area.x + (size - unit) / 2, area.y + unit / 2, unit, size / 3 - unit / 2);
    canvas.fill(stalk, Hue::Orange.dark());
    pill(canvas, Rect::new(stalk.right(), area.y, size / 3, (size / 6).max(2)), Hue::Green.base());
}
