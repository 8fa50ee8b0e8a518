//! The words over the field between levels and rounds, and the coach's notes.

use gridcade_kit::hud;
use gridcade_kit::paint::{Canvas, Color, Font, Rect, Style, Tiles};

use super::panels::seat_name;
use super::{Picture, SEAT_HUES};
use crate::rules::{Goal, Phase, Verdict};

/// The snakes wear their names for this many steps of a match's first round.
const NAMED_STEPS: u32 = 8;

pub(super) fn draw(canvas: &mut Canvas, tiles: Tiles, picture: Picture) {
    let (play, text) = (picture.play, picture.scene.text);
    match (play.phase, play.tally.last) {
        (Phase::Break, Some(verdict)) => round_over(canvas, tiles, picture, verdict),
        (Phase::Break, None) => {
            headline(canvas, tiles, picture, &text.get("maze.cleared"), Color::ACCENT, None);
        }
        (Phase::Ready, _) => get_ready(canvas, tiles, picture),
        _ => {}
    }
    if let Some(note) = picture.scene.hint.and_then(|hint| hint.note) {
        let bottom = (tiles.area.bottom() + 20).min(hud::STAGE.bottom());
        tag(canvas, Rect { y: bottom - 16, h: 16, ..tiles.area }, &text.get(note), Color::ACCENT);
    }
    let is_starting = play.phase == Phase::Ready || play.stage == 0 && play.steps < NAMED_STEPS;
    if play.rules.goal == Goal::WinRounds && is_starting && play.outcome().is_none() {
        (0..2).for_each(|seat| name_tag(canvas, tiles, picture, seat));
    }
}

fn round_over(canvas: &mut Canvas, tiles: Tiles, picture: Picture, verdict: Verdict) {
    let text = picture.scene.text;
    let title = match verdict.winner {
        None => text.get("duel.draw"),
        Some(0) if picture.scene.setup.bot_level().is_some() => text.get("duel.yours"),
        Some(seat) => text.fill("duel.taken", &[&seat_name(picture.scene, seat)]),
    };
    let why = match (verdict.winner, verdict.by_length) {
        (Some(_), true) => Some("duel.longer"),
        (None, true) => Some("duel.level"),
        (None, false) => Some("duel.both"),
        (Some(_), false) => None,
    };
    let color = verdict.winner.map_or(Color::TEXT, |seat| SEAT_HUES[seat].ink());
    headline(canvas, tiles, picture, &title, color, why.map(|key| text.get(key)));
}

/// A large notice, above or below the middle, away from the crash or the last bite.
fn headline(
    canvas: &mut Canvas,
    tiles: Tiles,
    picture: Picture,
    title: &str,
    color: Color,
    detail: Option<String>,
) {
    let field = &picture.play.field;
    let crashed = field.snakes.iter().find(|snake| snake.crash.is_some());
    let is_high = crashed.unwrap_or(&field.snakes[0]).head().y >= field.board.height() / 2;
    let third = tiles.area.row(i32::from(is_high) * tiles.area.h * 2 / 3, tiles.area.h / 3);
    let width =
        Font::Large.width(title).max(detail.as_ref().map_or(0, |line| Font::Body.width(line)));
    let area = third.centered(width + 32, if detail.is_some() { 54 } else { 40 });
    canvas.framed(area, color, Color::PANEL);
    canvas.text(area.row(8, 24), title, Style::LARGE.color(color).centered());
    canvas.text(area.row(34, 12), &detail.unwrap_or_default(), Style::MUTED.centered());
}

/// A small notice that leaves the new field in view, with a bar that runs out at the start.
fn get_ready(canvas: &mut Canvas, tiles: Tiles, Picture { play, scene, .. }: Picture) {
    let key = if play.rules.goal == Goal::WinRounds { "duel.round" } else { "maze.level" };
    let (stage, ready) =
        (scene.text.fill(key, &[&(play.stage + 1)]), scene.text.get("stage.ready"));
    let line = format!("{stage} · {ready}");
    let top = (tiles.area.y - 20).max(2);
    let area = Rect { y: top, ..tiles.area.centered(Font::Bold.width(&line) + 20, 24) };
    canvas.framed(area, Color::ACCENT, Color::PANEL);
    canvas.text(area.row(4, 12), &line, Style::BOLD.color(Color::ACCENT).centered());
    let bar = area.inset_by(10, 0).row(18, 2);
    canvas.fill(bar.centered(bar.w - play.timer.progress(bar.w as u32) as i32, 2), Color::ACCENT);
    canvas.animate();
}

fn name_tag(canvas: &mut Canvas, tiles: Tiles, picture: Picture, seat: usize) {
    let (name, color) = (seat_name(picture.scene, seat), SEAT_HUES[seat].ink());
    // It stays where the snake started, since a label that moved a cell at a time would jerk.
    let start = tiles.rect(picture.play.rules.lay_out(0).snakes[seat].body[1]);
    tag(canvas, start.moved(0, -tiles.size / 2 - 12), &name, color);
}

/// A few words in a small box, centred on `place`.
fn tag(canvas: &mut Canvas, place: Rect, words: &str, color: Color) {
    let area = place.centered(Font::Bold.width(words) + 10, 16);
    canvas.framed(area, color, Color::PANEL);
    canvas.text(area, words, Style::BOLD.color(color).centered());
}
