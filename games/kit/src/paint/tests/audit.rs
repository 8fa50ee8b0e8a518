//! What the audit finds, and what it lets pass.

use crate::paint::{Canvas, Color, Font, Rect, Style};

const AREA: Rect = Rect::new(20, 20, 60, 12);

fn faults(paint: impl FnOnce(&mut Canvas)) -> Vec<String> {
    let mut canvas = Canvas::audited();
    paint(&mut canvas);
    canvas.audit().unwrap().faults.iter().cloned().collect()
}

/// The faults of painting one word, then `between`, and then another word in the same place.
fn faults_around(between: impl FnOnce(&mut Canvas)) -> Vec<String> {
    faults(|canvas| {
        canvas.text(AREA, "Score", Style::BODY);
        between(canvas);
        canvas.text(AREA, "Lines", Style::BODY);
    })
}

#[test]
fn long_text_and_missing_glyphs_are_found() {
    for (text, count) in [("Zoë 方块", 0), ("far too long for this", 1), ("\u{fffd}", 1), ("🐍", 1)]
    {
        assert_eq!(faults(|canvas| canvas.text(AREA, text, Style::BOLD)).len(), count, "{text}");
    }
}

#[test]
fn a_cut_text_ends_with_a_whole_word_unless_little_would_be_left() {
    for (text, room, shown) in [
        ("24x18 · Walls · Portals", "24x18 · Walls · Port…", "24x18 · Walls…"),
        ("24x18 · Walls · Portals", "24x18 · Walls…", "24x18 · Walls…"),
        ("A Supercalifragilistic", "A Supercal…", "A Supercal…"),
    ] {
        let mut canvas = Canvas::audited();
        canvas.text(Rect { w: Font::Body.width(room), ..AREA }, text, Style::BODY);
        assert_eq!(canvas.audit().unwrap().lines, [shown]);
    }
}

#[test]
fn text_off_any_edge_is_found_even_if_it_may_be_cut() {
    for (x, y) in [(-3, 100), (630, 100), (100, -6), (100, 354), (900, 900)] {
        let area = Rect { x, y, ..AREA };
        let found = faults(|canvas| canvas.text(area, "Score", Style::BODY.may_be_cut()));
        assert_eq!(found, [r#""Score" lies off the canvas"#]);
    }
    let only_the_box_is_off = Rect::new(600, 348, 100, 12);
    assert!(faults(|canvas| canvas.text(only_the_box_is_off, "分数", Style::BODY)).is_empty());
}

#[test]
fn clipped_text_is_found() {
    for (clip, count) in [(AREA, 0), (AREA.row(0, 6), 1), (AREA.moved(200, 0), 1)] {
        let paint = |canvas: &mut Canvas| canvas.text(AREA, "Score", Style::BODY);
        assert_eq!(faults(|canvas| canvas.clipped(clip, paint)).len(), count);
    }
}

#[test]
fn text_over_text_that_shows_is_found() {
    assert_eq!(faults_around(|_| {}), [r#""Lines" is painted over "Score""#]);
    assert_eq!(faults_around(|canvas| canvas.fill(AREA.column(0, 8), Color::PANEL)).len(), 1);
    for (text, style, dx) in
        [("Lines", Style::LARGE.outlined(Color::BLACK), 0), ("Score", Style::BODY, 9)]
    {
        let found = faults(|canvas| {
            canvas.text(AREA, "Score", Style::BODY);
            canvas.text(AREA.moved(dx, 0), text, style);
        });
        assert_eq!(found.len(), 1, "{text}");
    }
}

#[test]
fn covered_text_may_be_painted_over() {
    assert!(faults_around(Canvas::backdrop).is_empty());
    assert!(faults_around(|canvas| canvas.paste(&Canvas::default())).is_empty());
    assert!(faults_around(|canvas| canvas.panel(AREA.inset(-4))).is_empty());
    assert!(faults_around(|canvas| canvas.fill(AREA, Color::TEXT)).is_empty());
}

#[test]
fn neighbours_outlines_shadows_repaints_and_floating_text_pass() {
    let found = faults(|canvas| {
        canvas.text(AREA.moved(1, 1), "分数", Style::MUTED);
        canvas.text(AREA, "分数", Style::BODY);
        canvas.text(AREA, "分数", Style::BODY);
        canvas.text(AREA.moved(0, 13), "消行", Style::BODY.outlined(Color::BLACK));
        canvas.text(AREA.moved(0, 25), "等级", Style::BODY.outlined(Color::BLACK));
        canvas.text(AREA, "+100", Style::MUTED.floating());
        canvas.text(AREA.moved(-30, 0), "+200", Style::MUTED.floating());
    });
    assert!(found.is_empty(), "{found:?}");
}
