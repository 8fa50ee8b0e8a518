//! The words that appear for a moment beside a well: clears, streaks, new levels and the coach's notes.

use gridcade_kit::paint::{Canvas, Color, Font, Hue, Rect, Style};
use gridcade_kit::{Millis, Scene};

use super::well::{WellView, hue_of_big_clear};
use crate::rules::attack::Clear;
use crate::rules::spin::Spin;

pub(super) const SHOWN_FOR: Millis = 1400;
const SLIDES_FOR: Millis = 120;
const PADDING: i32 = 4;
/// No narrower line holds the longest word.
const NARROWEST: i32 = 44;

/// A word or two, and how they are set.
struct Line {
    text: String,
    font: Font,
    color: Color,
}

/// Lines in a frame.
struct Card {
    /// When it appeared, unless it stays.
    start: Option<Millis>,
    border: Color,
    lines: Vec<Line>,
}

const fn line(text: String, font: Font, color: Color) -> Line {
    Line { text, font, color }
}

/// The name of a clear of `rows`, which is at least one.
pub(super) fn rows_name(scene: &Scene, rows: u8) -> String {
    scene.text.get(&format!("feat.rows.{}", rows.min(4)))
}

/// Paints the cards from the top of `column`, as many as it has room for. In a slim one the words are
/// set smaller, and take more lines.
pub(super) fn in_column(canvas: &mut Canvas, view: &WellView, column: Rect) {
    let (mut top, width) = (0, column.w - 4);
    if width < NARROWEST {
        return;
    }
    for mut card in cards(canvas, view) {
        for Line { text, font, .. } in &mut card.lines {
            let fits = |font: &Font| text.split(' ').all(|word| font.width(word) <= width);
            *font = [*font, Font::Bold].into_iter().find(fits).unwrap_or(Font::Body);
        }
        let height_of =
            |line: &Line| line.font.line_height() * line.font.line_count(&line.text, width);
        let height = card.lines.iter().map(height_of).sum::<i32>() + 2 * PADDING;
        if top + height > column.h {
            continue;
        }
        let slide = slide(canvas, view.scene, card.start).min(column.h - top - height);
        let area = column.row(top + slide, height);
        canvas.framed(area, card.border, Color::FIELD);
        let mut y = PADDING;
        for line in &card.lines {
            let place = area.inset_by(2, 0).row(y, height_of(line));
            y += canvas.paragraph(place, &line.text, Style::new(line.font, line.color).centered());
        }
        top += height + 6;
    }
}

/// How far a card that has only just appeared still is from its place.
fn slide(canvas: &mut Canvas, scene: &Scene, start: Option<Millis>) -> i32 {
    let length = if scene.look.reduced_motion { 0 } else { SLIDES_FOR };
    let left = start
        .and_then(|start| canvas.effect(scene.now, start, length))
        .map_or(0, |progress| 256 - progress);
    left * left / 12_000
}

/// What there is to say now, the most important first.
fn cards(canvas: &mut Canvas, view: &WellView) -> Vec<Card> {
    let (scene, effects, well) = (view.scene, view.effects, view.well);
    let notice = |start, phrase: &str, figure: Option<String>| {
        let mut lines = vec![line(scene.text.get(phrase), Font::Bold, Color::ACCENT)];
        lines.extend(figure.map(|figure| line(figure, Font::Large, Color::ACCENT)));
        Card { start, border: Color::ACCENT, lines }
    };
    let mut cards = Vec::new();
    if let Some(note) = view.hint.and_then(|hint| hint.note) {
        cards.push(notice(None, note, None));
    }
    let mut is_recent = |start: &Millis| canvas.is_shown(scene.now, *start, SHOWN_FOR);
    if let Some((start, lock)) = effects.notable_lock.filter(|(start, _)| is_recent(start)) {
        // Only the modern rules know spins and back-to-backs, and count combos this way.
        let plain =
            Clear { rows: lock.clear.rows, is_perfect: lock.clear.is_perfect, ..Clear::default() };
        let clear = if well.rules.is_modern() { lock.clear } else { plain };
        let mut lines = clear_lines(scene, clear);
        if scene.config.seats() == 1 {
            lines.push(line(
                format!("+{}", scene.text.number(lock.points)),
                Font::Body,
                Color::MUTED,
            ));
        } else if let Some((_, rows)) = effects.attack.filter(|&(sent, _)| sent == start) {
            lines.push(line(scene.text.fill("feat.sent", &[&rows]), Font::Bold, Hue::Orange.ink()));
        }
        cards.push(Card {
            start: Some(start),
            border: hue_of_big_clear(clear).map_or(Color::EDGE, Hue::base),
            lines,
        });
    }
    if let Some(start) = effects.promotion.filter(&mut is_recent) {
        cards.push(notice(Some(start), "count.grade", Some(well.grading.grade.name().into())));
    }
    if let Some(start) =
        effects.level_up.filter(|start| effects.stopped.is_none() && is_recent(start))
    {
        cards.push(notice(Some(start), "count.level", Some(well.level.number.to_string())));
    }
    if let Some(start) = effects.emptied.filter(&mut is_recent) {
        cards.push(notice(Some(start), "feat.emptied", None));
    }
    cards
}

fn clear_lines(scene: &Scene, clear: Clear) -> Vec<Line> {
    let (text, mut lines) = (scene.text, Vec::new());
    if clear.is_back_to_back {
        lines.push(line(text.get("feat.back-to-back"), Font::Bold, Color::ACCENT));
    }
    match clear.spin {
        Spin::None => {}
        Spin::Mini => lines.push(line(text.get("feat.mini"), Font::Bold, Hue::Purple.ink())),
        Spin::Full => lines.push(line(text.get("feat.spin"), Font::Large, Hue::Purple.ink())),
    }
    match clear.rows {
        0 => {}
        1..4 => lines.push(line(rows_name(scene, clear.rows), Font::Bold, Color::TEXT)),
        _ => lines.push(line(rows_name(scene, clear.rows), Font::Bold, Hue::Cyan.ink())),
    }
    if clear.is_perfect {
        lines.push(line(text.get("feat.perfect"), Font::Bold, Hue::Yellow.ink()));
    }
    if clear.combo > 0 {
        lines.push(line(text.fill("feat.combo", &[&clear.combo]), Font::Bold, Hue::Green.ink()));
    }
    lines
}
