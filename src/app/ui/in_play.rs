//! The little that the launcher paints over a game in play.

use gridcade_kit::paint::{Canvas, Color, Font, Rect, Style};
use gridcade_kit::{Millis, hud};

use super::frame::Ui;
use super::layout::GAP;

/// A tag stops short of the middle of the strip, where a waiting game prints its prompt.
const WIDEST_TAG: i32 = 180;

/// The strip below the stage, where nothing covers a cell.
pub(crate) const fn strip_area(canvas: &Canvas) -> Rect {
    canvas.safe_area().row(canvas.safe_area().h - Canvas::STRIP, Canvas::STRIP)
}

/// Says at the left of the strip what sets this game apart.
pub(crate) fn tag(canvas: &mut Canvas, words: &str) {
    let area = strip_area(canvas).column(GAP, (Font::Body.width(words) + 10).min(WIDEST_TAG));
    canvas.rounded(area, 3, Color::RAISED);
    canvas.text(area.inset_by(4, 0), words, Style::BODY.centered().may_be_cut());
}

/// Says across the strip what a game is doing, over a bar if that is `part` of the way to `whole`.
pub(crate) fn strip(ui: &mut Ui, words: &str, progress: Option<(Millis, Millis)>) {
    let area = strip_area(ui.canvas);
    ui.canvas.fill(area, Color::ACCENT);
    let style = Style::BOLD.color(Color::ON_ACCENT).centered().may_be_cut();
    ui.canvas.text(area.row(progress.is_none().into(), 12), words, style);
    if let Some((part, whole)) = progress {
        ui.bar(area.row(area.h - 2, 2), part, whole);
    }
}

/// Paints the number of a game's first countdown, a little above the middle of the field or as near to
/// there as covers nothing that the game keeps clear. Returns whether it found a place.
pub(crate) fn beat(canvas: &mut Canvas, number: Millis) -> bool {
    let marks = canvas.landmarks();
    let field = marks.field.map_or(hud::Layout::of(canvas).stage, |tiles| tiles.area);
    let ideal = field.row(0, field.h * 3 / 4).centered(44, 52);
    let is_free = |place: &Rect| {
        place.intersection(field) == *place
            && marks.clear.iter().all(|it| it.intersection(place.inset(-2)).is_empty())
    };
    let places = (-12..=12).flat_map(|x| (-12..=12).map(move |y| ideal.moved(12 * x, 12 * y)));
    // Off the middle line it would look misplaced, so it moves up or down first.
    let cost = |place: &Rect| 3 * (place.x - ideal.x).abs() + (place.y - ideal.y).abs();
    let Some(area) = places.filter(is_free).min_by_key(cost) else { return false };
    canvas.framed(area, Color::ACCENT, Color::PANEL);
    let style = Style::new(Font::Huge, Color::ACCENT).centered();
    canvas.text(area.moved(0, 2), &number.to_string(), style);
    true
}
