//! The times at which a run passed its checkpoints, beside the player's best.

use gridcade_kit::hud::Stat;
use gridcade_kit::paint::{Canvas, Color, Rect, Style};
use gridcade_kit::{Lead, Millis, Scene, Text, hud};

use super::panels;
use crate::state::tetris::Tetris;

const ROW: i32 = 13;

/// Paints the splits from the top of `column`. If there are too many, it follows the latest.
pub(super) fn draw(game: &Tetris, canvas: &mut Canvas, mut column: Rect, scene: &Scene) {
    let goal = game.rules.goal;
    let (Some(step), Some(length)) = (goal.split_step(), goal.length()) else { return };
    let count = length.div_ceil(step) as usize;
    let shown = count.min(((column.h - panels::TRIM) / ROW).max(0) as usize);
    if shown == 0 {
        return;
    }
    let first = (game.splits.len() + 1).min(count).saturating_sub(shown);
    let room =
        panels::titled(canvas, &mut column, &scene.text.get("panel.splits"), shown as i32 * ROW);
    for (line, index) in (0..).zip(first..first + shown) {
        let row = room.inset_by(2, 0).row(line * ROW, ROW);
        let mark = ((index as u64 + 1) * step).min(length);
        let color = if index == game.splits.len() { Color::ACCENT } else { Color::MUTED };
        canvas.text(row, &mark.to_string(), Style::BODY.color(color));
        let best = scene.best.and_then(|best| best.splits.get(index));
        let (shown, color) = figure(scene.text, game.splits.get(index).copied(), best.copied());
        canvas.text(row, &shown, Style::BODY.color(color).right());
    }
}

/// The split that was passed last, or before any the first to come, for a screen with no room for all.
pub(super) fn latest(game: &Tetris, scene: &Scene) -> Option<Stat> {
    game.rules.goal.split_step()?;
    let best = scene.best.and_then(|best| best.splits.get(game.splits.len().saturating_sub(1)));
    let (shown, color) = figure(scene.text, game.splits.last().copied(), best.copied());
    Some(Stat::new(scene.text.get("panel.split"), shown).color(color))
}

/// A split that is passed shows its lead on the best, and one still to come shows the time to beat.
fn figure(text: &Text, own: Option<Millis>, best: Option<Millis>) -> (String, Color) {
    match (own, best) {
        (Some(own), Some(best)) => hud::lead(text, Lead::Time(i64::from(best) - i64::from(own))),
        (Some(own), None) => (text.stopwatch(own, 1), Color::TEXT),
        (None, Some(best)) => (text.stopwatch(best, 1), Color::MUTED),
        (None, None) => ("-".into(), Color::MUTED),
    }
}
