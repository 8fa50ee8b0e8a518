//! The screen of a match: the viewer's well first and largest, or else all alike.

mod card;
mod garbage;
pub(super) mod seating;

use gridcade_kit::paint::{Canvas, Color, Font, Hue, Rect, Style};
use gridcade_kit::{KeyHint, Millis, Scene, hud};

use super::layout::Layout;
use super::well::{FRAME, WellView};
use super::{callouts, panels, stats};
use crate::rules::versus::{BREAK, Match, MatchPhase};
use crate::state::figures;
use crate::state::tetris::Tetris;
use seating::{Seating, Station};

/// A break shows how the round ended, and then counts down to the next in so many beats.
const BEATS: Millis = 3;
const BEAT: Millis = 500;
/// A well with smaller cells has no room for sentences, and a rival's has no trays.
const READABLE: i32 = 9;

pub(super) fn draw(game: &Tetris, canvas: &mut Canvas, scene: &Scene) {
    let count = game.versus.as_ref().and_then(|versus| countdown(canvas, versus));
    let coming = count.map(|_| {
        let mut coming = game.clone();
        coming.rest_between_rounds(BREAK);
        coming
    });
    let game = coming.as_ref().unwrap_or(game);
    let Some(versus) = &game.versus else { return };
    let Seating { stations, keys, keys_area } = Seating::new(canvas.room(), &game.rules, scene);
    let view_of = |it: &Station| WellView::new(game, it.seat, it.layout.well, scene);
    let stations = Vec::from_iter(stations.iter().map(|station| (station, view_of(station))));

    for (station, view) in &stations {
        celebration(canvas, view, station, versus);
    }
    strip_of_keys(canvas, keys_area, &keys);
    round_number(canvas, stations[0].0.layout, versus, scene);
    let mut wells = vec![Rect::default(); stations.len()];
    for (station, view) in &stations {
        wells[station.seat] = view.tiles.area;
        trays(canvas, view, station, versus);
        seat_keys(canvas, station, scene);
    }
    let target = scene.viewer.and_then(|seat| versus.contenders.get(usize::from(seat)));
    let is_aiming = stations.len() > 2 && versus.phase == MatchPhase::Playing;
    let target = target.filter(|it| is_aiming && !it.is_out).map(|it| it.target);
    let paint_wells = |canvas: &mut Canvas, are_main: bool| {
        for (station, view) in stations.iter().filter(|(it, _)| it.is_main == are_main) {
            canvas.clipped(station.layout.bounds, |canvas| view.paint(canvas));
            garbage::meter(canvas, view, station.layout.form.meter);
            if target == Some(station.seat) {
                garbage::sight(canvas, view, station.layout.form.meter);
            }
            match count.filter(|_| !versus.contenders[station.seat].has_left) {
                Some(count) => next_round(canvas, view, versus, count),
                None => verdict(canvas, view, game, station),
            }
        }
    };
    // Garbage flies over the small wells, and behind those that are played in.
    paint_wells(canvas, false);
    stations.iter().for_each(|(_, view)| garbage::flights(canvas, view, &wells));
    paint_wells(canvas, true);
}

/// The beats until the next round, once they are being counted.
fn countdown(canvas: &mut Canvas, versus: &Match) -> Option<Millis> {
    let MatchPhase::Break { left, .. } = versus.phase else { return None };
    if versus.outcome().is_some() {
        return None;
    }
    let beats = left.div_ceil(BEAT);
    canvas.changes_in(left - BEAT * beats.saturating_sub(1).min(BEATS));
    (beats <= BEATS).then_some(beats)
}

fn celebration(canvas: &mut Canvas, view: &WellView, station: &Station, versus: &Match) {
    if versus.contenders[station.seat].has_left {
        return;
    }
    if station.is_main {
        view.burst(canvas);
    }
    if let Some(start) = view.effects.stopped.filter(|_| view.well.has_topped_out()) {
        view.rays(canvas, Hue::Orange, start, BREAK - BEATS * BEAT);
    }
    view.particles(canvas);
}

/// Above the first well's held piece, if that has a column of its own.
fn round_number(canvas: &mut Canvas, mut layout: Layout, versus: &Match, scene: &Scene) {
    let area = layout.left().row(-17, 15);
    if layout.form.left > 0 && area.y >= layout.bounds.y {
        canvas.rounded(area, 3, Color::PANEL);
        canvas.text(area, &round_name(versus, scene), Style::MUTED.centered());
    }
}

fn round_name(versus: &Match, scene: &Scene) -> String {
    scene.text.fill("round.number", &[&(versus.round + 1)])
}

/// Paints keys on a panel that fills `area`, or is as wide as they are if they fit on one line.
fn strip_of_keys(canvas: &mut Canvas, area: Rect, keys: &[&KeyHint]) {
    if keys.is_empty() {
        return;
    }
    let width =
        |hint: &&KeyHint| hud::key_cap_width(&hint.key) + Font::Body.width(&hint.label) + 13;
    let width = keys.iter().map(width).sum::<i32>().min(area.w);
    let height = hud::key_strip_height(width - 4, keys.iter().copied());
    canvas.rounded(area.centered(width, area.h.min(height + 4)), 3, Color::PANEL);
    hud::key_strip(canvas, area.centered(width - 4, height), keys.iter().copied());
}

/// The keys of one person among several. Where their labels do not fit, the caps stand alone.
fn seat_keys(canvas: &mut Canvas, station: &Station, scene: &Scene) {
    let Some(mut area) = station.keys else { return };
    let is_own =
        |hint: &&KeyHint| hint.button.is_some_and(|(by, _)| usize::from(by) == station.seat);
    let mut keys: Vec<KeyHint> = scene.keys.iter().filter(is_own).cloned().collect();
    if hud::key_strip_height(area.w - 4, &keys) > area.h {
        keys.iter_mut().for_each(|hint| hint.label.clear());
        area = area.inset_by(6, 0);
    }
    strip_of_keys(canvas, area, &Vec::from_iter(&keys));
}

/// All that stands round a well: its card, its pieces, the garbage that waits, and words and figures.
fn trays(canvas: &mut Canvas, view: &WellView, station: &Station, versus: &Match) {
    let (mut layout, height) = (station.layout, card::height(versus.contenders.len()));
    let place = match layout.form.foot {
        0 => panels::take_foot(layout.left(), height),
        _ => layout.foot.centered(layout.foot.w.max(46), height),
    };
    card::draw(canvas, place, versus, station.seat, view.scene);
    if layout.form.right == 0 || !station.is_main && view.tiles.size < READABLE {
        return;
    }
    // The expert's figures need room in a lone column.
    let is_crowded = view.scene.look.all_figures && layout.form.left == 0;
    let size = if is_crowded { layout.preview.min(7) } else { layout.preview };
    panels::hold(canvas, view, layout.left(), size);
    panels::next(canvas, view, &mut layout.right, size);
    garbage::count(canvas, view, layout.left());
    if view.scene.look.all_figures && layout.right.w >= 44 {
        let (well, whole) = (view.well, |value: u64| value.min(9999).to_string());
        hud::tick_clock(canvas, view.scene);
        let mut figures = [
            (
                "panel.attack-rate",
                stats::short_rate(view.scene.text, &figures::attack_a_minute(well)),
            ),
            ("panel.speed", stats::short_rate(view.scene.text, &figures::pieces_a_second(well))),
            ("count.attack", whole(well.totals.attack)),
            (
                "panel.keys-a-piece",
                stats::short_rate(view.scene.text, &figures::keys_a_piece(well)),
            ),
            ("hud.time", hud::clock(view.scene.time)),
            ("panel.back-to-back", whole(figures::back_to_back_now(well))),
            ("count.combo", whole(figures::combo_now(well))),
            ("panel.faults", whole(well.totals.finesse_faults)),
            ("count.level", whole(well.level.number.into())),
        ]
        .into_iter();
        stacked_figures(canvas, layout.right, &mut figures, view.scene);
        if layout.form.left > 0 {
            stacked_figures(canvas, *layout.left(), &mut figures, view.scene);
        }
    }
    callouts::in_column(canvas, view, *layout.left());
}

/// Paints labels above their values from the top of `column`, as many as it has room for.
fn stacked_figures<'a>(
    canvas: &mut Canvas,
    column: Rect,
    figures: impl Iterator<Item = (&'a str, String)>,
    scene: &Scene,
) {
    const ROW: i32 = 25;
    let figures = Vec::from_iter(figures.take(((column.h - 6) / ROW).max(0) as usize));
    let area = column.row(0, figures.len() as i32 * ROW + 6);
    if !figures.is_empty() {
        canvas.panel(area);
    }
    for (index, (label, value)) in (0..).zip(figures) {
        let row = area.inset_by(1, 0).row(3 + index * ROW, 12);
        canvas.text(row, &scene.text.get(label), Style::MUTED.centered());
        canvas.text(row.moved(0, 12), &value, Style::BOLD.centered());
    }
}

fn next_round(canvas: &mut Canvas, view: &WellView, versus: &Match, count: Millis) {
    if view.tiles.size >= READABLE {
        let round = round_name(versus, view.scene);
        canvas.text(view.rows(9, 1).row(-60, 24), &round, Style::LARGE.centered());
        view.headline(canvas, 8, &count.to_string(), Color::ACCENT);
    }
}

/// Once no cell of a well matters, says across it how the round went for its seat.
fn verdict(canvas: &mut Canvas, view: &WellView, game: &Tetris, station: &Station) {
    let Some(versus) = &game.versus else { return };
    let contender = versus.contenders[station.seat];
    let fallen = game.seats.iter().filter(|seat| seat.well.has_topped_out());
    let fell_last = view.effects.stopped == fallen.filter_map(|seat| seat.effects.stopped).max();
    let (phrase, color) = match versus.phase {
        _ if contender.has_left => ("round.forfeited", Color::MUTED),
        MatchPhase::Break { winner: Some(seat), .. } if seat == station.seat => {
            ("round.won", Color::ACCENT)
        }
        MatchPhase::Break { winner: None, .. } if fell_last => ("round.drawn", Color::TEXT),
        _ if contender.is_out => ("round.lost", Hue::Red.ink()),
        _ => return,
    };
    let font = match view.tiles.size {
        12.. => Font::Huge,
        7.. => Font::Large,
        _ => Font::Body,
    };
    let middle = view.rows(9, 2).inset_by(-FRAME, 0);
    let words = view.scene.text.get(phrase);
    let band = middle.centered(middle.w.max(Font::Body.width(&words) + 2), font.line_height() + 8);
    canvas.framed(band, color, Color::FIELD);
    let font = if Font::Bold.width(&words) <= band.w - 2 { font } else { Font::Body };
    canvas.text(band.inset(1), &words, Style::new(font, color).centered());
    if versus.sudden_death.is_some() && station.is_main && view.tiles.size >= READABLE {
        let line = band.row(band.h + 2, 18);
        canvas.framed(line, Color::ACCENT, Color::FIELD);
        let style = Style::BOLD.color(Color::ACCENT).centered();
        canvas.text(line, &view.scene.text.get("round.sudden-death"), style);
    }
}
