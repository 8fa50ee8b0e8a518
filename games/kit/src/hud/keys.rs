//! Key caps, and lists of them.

use crate::paint::{Canvas, Color, Font, Rect, Style};
use crate::scene::KeyHint;

const KEY_ROW: i32 = 16;
const TALL_KEY_ROW: i32 = 26;
const KEY_GAP: i32 = 10;

/// Paints keys from the top of `column`: the game's in one panel, and the launcher's in another.
pub fn key_column(canvas: &mut Canvas, column: Rect, keys: &[KeyHint]) {
    let mut top = 0;
    for group in keys.chunk_by(|one, other| one.button.is_some() == other.button.is_some()) {
        let area = column.row(top, key_panel_height(column.w, group));
        canvas.panel(area);
        let mut y = 5;
        for hint in group {
            let row = area.inset_by(6, 0).row(y, row_height(column.w, hint));
            key_row(canvas, row, hint);
            y += row.h;
        }
        top += area.h + 6;
    }
}

/// The height of one panel of a [`key_column`] that is `width` wide.
pub fn key_panel_height(width: i32, keys: &[KeyHint]) -> i32 {
    keys.iter().map(|hint| row_height(width, hint)).sum::<i32>() + 10
}

fn row_height(width: i32, hint: &KeyHint) -> i32 {
    if hint_width(hint) - 2 <= width - 12 { KEY_ROW } else { TALL_KEY_ROW }
}

/// A label that is too long takes two lines beside its cap, or else one above it.
fn key_row(canvas: &mut Canvas, row: Rect, hint: &KeyHint) {
    let width = key_cap_width(&hint.key);
    let (cap, beside) = (row.column(row.w - width, width), row.column(0, row.w - width - 1));
    let fits_beside = hint.label.split(' ').all(|word| Font::Body.width(word) <= beside.w)
        && Font::Body.line_count(&hint.label, beside.w) <= 2;
    key_cap(canvas, if fits_beside { cap } else { cap.row(12, 14) }, &hint.key, hint.lit);
    match row.h {
        KEY_ROW => canvas.text(beside, &hint.label, Style::MUTED),
        _ if fits_beside => _ = canvas.paragraph(beside.row(1, 24), &hint.label, Style::MUTED),
        _ => canvas.text(row.row(0, 12), &hint.label, Style::MUTED),
    }
}

/// Paints keys with their labels side by side, in as many centred rows as they need.
/// Returns where each one went.
pub fn key_strip<'a>(
    canvas: &mut Canvas,
    area: Rect,
    keys: impl IntoIterator<Item = &'a KeyHint>,
) -> Vec<Rect> {
    let keys: Vec<&KeyHint> = keys.into_iter().collect();
    let mut places = Vec::new();
    for (line, row) in (0..).zip(wrapped(&keys, area.w, area.h / KEY_ROW)) {
        let total = row.iter().map(|hint| hint_width(hint) + KEY_GAP).sum::<i32>() - KEY_GAP;
        let mut x = area.x + (area.w - total).max(0) / 2;
        for hint in row {
            let cap = Rect::new(x, area.y + line * KEY_ROW, key_cap_width(&hint.key), KEY_ROW);
            key_cap(canvas, cap, &hint.key, hint.lit);
            canvas.text(
                cap.column(cap.w + 3, area.right() - cap.right() - 3),
                &hint.label,
                Style::MUTED,
            );
            places.push(cap.column(0, hint_width(hint)));
            x += hint_width(hint) + KEY_GAP;
        }
    }
    places
}

/// The height that a [`key_strip`] needs if it is `width` wide.
pub fn key_strip_height<'a>(width: i32, keys: impl IntoIterator<Item = &'a KeyHint>) -> i32 {
    wrapped(&Vec::from_iter(keys), width, i32::MAX).len() as i32 * KEY_ROW
}

/// `keys` in rows that fit in `width`. The last of `most_rows` takes all that are left.
fn wrapped<'a>(mut keys: &'a [&'a KeyHint], width: i32, most_rows: i32) -> Vec<&'a [&'a KeyHint]> {
    let mut rows = Vec::new();
    while !keys.is_empty() {
        let (mut used, is_last) = (-KEY_GAP, rows.len() as i32 + 1 >= most_rows);
        let fitting = keys.iter().take_while(|hint| {
            used += hint_width(hint) + KEY_GAP;
            used <= width || is_last
        });
        let (row, later) = keys.split_at(fitting.count().max(1));
        rows.push(row);
        keys = later;
    }
    rows
}

fn hint_width(hint: &KeyHint) -> i32 {
    key_cap_width(&hint.key) + 3 + Font::Body.width(&hint.label)
}

/// The width of the cap that says `key`.
pub fn key_cap_width(key: &str) -> i32 {
    (Font::Body.width(key) + 5).max(14)
}

/// Paints a key cap as wide as `area`, centred between its top and bottom.
pub fn key_cap(canvas: &mut Canvas, area: Rect, key: &str, lit: bool) {
    let cap = area.centered(area.w, 14);
    if let Some(caps) = &mut canvas.key_caps {
        caps.push((cap, key.into()));
    }
    let (face, ink) =
        if lit { (Color::ACCENT, Color::ON_ACCENT) } else { (Color::RAISED, Color::TEXT) };
    canvas.rounded(cap, 2, if lit { face } else { Color::EDGE });
    canvas.rounded(cap.row(0, 13), 2, face);
    canvas.text(cap.row(1, 12), key, Style::BODY.color(ink).centered());
}

/// Runs `paint`, and returns the place and the text of each key cap in it, so that they can be clicked.
pub fn find_key_caps(canvas: &mut Canvas, paint: impl FnOnce(&mut Canvas)) -> Vec<(Rect, String)> {
    canvas.key_caps = Some(Vec::new());
    paint(canvas);
    canvas.key_caps.take().unwrap_or_default()
}
