//! The screens of `classic`, `8-bit` and `master`.

use gridcade_kit::hud::Stat;
use gridcade_kit::paint::{Canvas, Color, Font, Hue, Rect, Style};

use super::layout::{Form, Layout};
use super::solo::{FLANKED, SLIM, Solo};
use super::well::WellView;
use super::{callouts, panels, stats};
use crate::rules::tetromino::Kind;

/// Classic's well is too wide for two columns. On a phone it is widest under its trays.
pub(super) const CLASSIC: Solo = Solo {
    forms: &[Form { left: 0, right: 108, ..FLANKED }, SLIM, Form { right: 0, shelf: 64, ..SLIM }],
    panels: classic,
};
pub(super) const EIGHT_BIT: Solo = Solo { forms: &[FLANKED, SLIM], panels: eight_bit };
pub(super) const MASTER: Solo = Solo { forms: &[FLANKED, SLIM], panels: master };

fn classic(canvas: &mut Canvas, view: &WellView, layout: &mut Layout) {
    let (well, scene, size) = (view.well, view.scene, layout.preview);
    let mut main = stats::main_figures(well, scene);
    if let Some(left) = well.level.pieces_to_next(well.totals.pieces) {
        main.insert(2, Stat::new(scene.text.get("panel.next-level"), left.to_string()));
    }
    stats::draw(canvas, layout, &main, scene);
    // Tall enough for an upright I, as the piece is shown the way it is turned.
    let room = panels::tray(canvas, layout.left(), &scene.text.get("panel.current"), 4 * size + 2);
    if let Some(piece) = well.piece() {
        view.skin.piece(canvas, room, size, piece);
    }
    let tray = panels::tray(canvas, &mut layout.right, &scene.text.get("panel.next"), room.h);
    for kind in well.previews() {
        view.skin.piece(canvas, tray, size, well.rules.new_piece(kind));
    }
    callouts::in_column(canvas, view, layout.callouts(layout.right));
}

fn eight_bit(canvas: &mut Canvas, view: &WellView, layout: &mut Layout) {
    let (well, scene) = (view.well, view.scene);
    let (left, whole) = well.level.lines_to_next(well.totals.lines);
    panels::countdown(canvas, &mut layout.right, &scene.text.get("panel.next-level"), left, whole);
    stats::draw(canvas, layout, &stats::main_figures(well, scene), scene);
    panels::next(canvas, view, &mut layout.right, layout.preview);
    if scene.look.all_figures {
        statistics(canvas, view, layout.left());
    }
    callouts::in_column(canvas, view, layout.right);
}

fn master(canvas: &mut Canvas, view: &WellView, layout: &mut Layout) {
    let (well, scene) = (view.well, view.scene);
    // The level turns red where only a row can raise it.
    let (level, end) = (well.level.number, well.level.section_end());
    let color = if level + 1 == end { Hue::Red.ink() } else { Color::TEXT };
    let (title, bar) = (scene.text.get("count.level"), ((level % 100).into(), 99));
    panels::gauge(canvas, &mut layout.right, &title, (&level.to_string(), color), bar);
    stats::draw(canvas, layout, &stats::main_figures(well, scene), scene);
    panels::next(canvas, view, &mut layout.right, layout.preview);
    grade(canvas, view, layout.left());
    callouts::in_column(canvas, view, layout.right);
}

/// The grade in words, as a bare 9 reads like a score, and the points that the next one takes.
fn grade(canvas: &mut Canvas, view: &WellView, column: &mut Rect) {
    let (text, grade, score) = (view.scene.text, view.well.grading.grade, view.well.totals.score);
    let next = grade.next();
    let lines = next.map(|next| {
        let points = text.fill("panel.next-grade.points", &[&text.number(next.points())]);
        [text.fill("panel.next-grade", &[&next.name()]), points]
    });
    let height = |line: &String| 12 * Font::Body.line_count(line, column.w - 4);
    let words: i32 = lines.iter().flatten().map(height).sum();
    let has_words = next.is_some() && 46 + words <= column.h;
    let area = panels::take_top(column, if has_words { 46 + words } else { 42 });
    canvas.panel(area);
    let (room, style) = (area.inset_by(2, 4), Style::LARGE.color(Color::ACCENT).centered());
    canvas.text(room.row(0, 24), &text.fill("panel.grade", &[&grade.name()]), style);
    let way = next.map(|it| (score.saturating_sub(grade.points()), it.points() - grade.points()));
    panels::bar(canvas, room.row(27, 6).inset_by(5, 0), way.unwrap_or((1, 1)));
    let mut top = 37;
    for line in lines.iter().flatten().filter(|_| has_words) {
        top += canvas.paragraph(room.row(top, words), line, Style::MUTED.centered());
    }
}

/// How many of each piece have come, if `column` has room for that.
fn statistics(canvas: &mut Canvas, view: &WellView, column: &mut Rect) {
    let size = ((column.w - 34) / 4).min(8);
    let height = ((column.h - panels::TRIM) / 7).min(3 * size + 2);
    if height < 12 {
        return;
    }
    let title = view.scene.text.get("panel.statistics");
    let room =
        panels::titled_at_foot(canvas, column, panels::optional(*column, &title), 7 * height);
    canvas.rounded(room, 2, Color::FIELD);
    let size = size.min((height - 2) / 2);
    for (index, kind) in (0..).zip(Kind::ALL) {
        let row = room.inset_by((room.w - 40) / 6, 0).row(index * height, height);
        view.skin.piece(canvas, row.column(0, 4 * size), size, view.well.rules.new_piece(kind));
        let count = format!("{:03}", view.well.totals.dealt[kind as usize]);
        canvas.text(row, &count, Style::BOLD.right());
    }
}
