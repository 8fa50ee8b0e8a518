//! The columns on either side of the field.

use gridcade_kit::hud::{self, Stat};
use gridcade_kit::paint::{Canvas, Color, Rect, Style};
use gridcade_kit::{Count, KeyHint, Scene};

use super::apple::apple;
use super::shapes::pill;
use super::{Picture, SEAT_HUES, body};
use crate::rules::{FOODS_PER_LEVEL, Goal, LEVEL_COUNT, Phase, ROUNDS_TO_WIN};

const CARD_HEIGHT: i32 = 62;

/// The figures of a one-player game, and how near it is to its goal.
pub(super) fn solo(canvas: &mut Canvas, picture: Picture) {
    let Picture { play, scene, .. } = picture;
    let (text, is_maze) = (scene.text, play.rules.goal == Goal::ClearLevels);
    let mut stats = vec![Stat::score(scene, play.score().into()), length(picture, 0)];
    if is_maze {
        stats.push(Stat::new(text.get("count.level"), format!("{}/{LEVEL_COUNT}", play.stage + 1)));
    }
    if play.rules.speed_up > 0 {
        stats.push(Stat::new(text.get("hud.step"), text.fill("hud.ms", &[&play.step_time()])));
    }
    stats.push(Stat::time(scene));
    stats.extend(scene.setup.is_ranked().then(|| Stat::best(scene)));
    let rest = hud::draw(canvas, scene, &stats);
    if is_maze {
        basket(canvas, rest.row(0, 44), play.level_foods());
    } else {
        fullness(canvas, rest.row(0, 34), picture);
    }
}

fn length(Picture { play, scene, .. }: Picture, seat: usize) -> Stat {
    Stat::count(scene, &Count::peak("length", play.field.snakes[seat].len() as u64))
}

/// The apples of this level, with a place kept for each that is still to be eaten.
fn basket(canvas: &mut Canvas, area: Rect, eaten: u32) {
    canvas.panel(area);
    for index in 0..FOODS_PER_LEVEL as i32 {
        let place = Rect::new(area.x + 9 + index % 5 * 18, area.y + 6 + index / 5 * 17, 14, 14);
        if index < eaten as i32 {
            apple(canvas, place);
        } else {
            pill(canvas, place.inset(3).moved(0, 1), Color::RAISED);
        }
    }
}

/// How much of the field the snake fills.
fn fullness(canvas: &mut Canvas, area: Rect, Picture { play, scene, .. }: Picture) {
    let share = |whole: usize| whole * play.field.snakes[0].len() / play.field.board.floor_count();
    canvas.panel(area);
    let (line, bar) = (area.inset_by(7, 0).row(4, 16), area.inset_by(7, 0).row(22, 5));
    canvas.text(line, &scene.text.get("hud.filled"), Style::MUTED);
    canvas.text(line, &format!("{}%", share(100)), Style::BOLD.right());
    canvas.fill(bar, Color::RAISED);
    canvas.fill(bar.column(0, share(bar.w as usize) as i32), SEAT_HUES[0].base());
}

/// Each seat's card, figures and keys on its own side. The round and the launcher's keys follow.
pub(super) fn duel(canvas: &mut Canvas, picture: Picture) {
    let scene = picture.scene;
    canvas.backdrop();
    hud::tick_clock(canvas, scene);
    for (seat, column) in [hud::LEFT, hud::RIGHT].into_iter().enumerate() {
        card(canvas, column.row(0, CARD_HEIGHT), picture, seat);
        let eaten = picture.play.field.snakes[seat].eaten;
        let food = Stat::count(scene, &Count::total("food", eaten));
        let mut top = CARD_HEIGHT + 6;
        top += hud::figures(canvas, column.row(top, 0), &[length(picture, seat), food]) + 6;
        // The launcher's keys go with the second seat's.
        let is_here = |key: &&KeyHint| key.button.map_or(1, |(owner, _)| owner.into()) == seat;
        let keys: Vec<KeyHint> = scene.keys.iter().filter(is_here).cloned().collect();
        if seat == 0 {
            top += round_figures(canvas, column.row(top, 0), picture) + 6;
        }
        hud::key_column(canvas, column.row(top, 0), &keys);
    }
}

fn round_figures(canvas: &mut Canvas, column: Rect, Picture { play, scene, .. }: Picture) -> i32 {
    let left = play.round_time_left();
    if play.phase == Phase::Moving && left > 0 {
        canvas.changes_in((left - 1) % 1000 + 1);
    }
    let (figure, color) = hud::time_left(left);
    let round = scene.text.fill("duel.round", &[&(play.stage + 1)]);
    let clock = Stat::new(round, figure).large().color(color);
    hud::figures(canvas, column, &[clock, Stat::time(scene)])
}

/// Who plays `seat`, their snake, and a pip for each round that they need.
fn card(canvas: &mut Canvas, area: Rect, picture: Picture, seat: usize) {
    let hue = SEAT_HUES[seat];
    canvas.framed(area, hue.dark(), Color::PANEL);
    let name = seat_name(picture.scene, seat);
    canvas.text(area.inset_by(4, 0).row(6, 12), &name, Style::BOLD.color(hue.ink()).centered());
    body::portrait(canvas, area.row(22, 14), seat, picture.scene.look);
    hud::round_pips(canvas, area.row(42, 12), picture.play.tally.wins[seat], ROUNDS_TO_WIN);
}

/// "You" and the bot by its name, or two numbered players.
pub(super) fn seat_name(scene: &Scene, seat: usize) -> String {
    hud::player_name(scene, seat).unwrap_or_else(|| {
        scene.text.fill("duel.bot", &[&hud::bot_name(scene).unwrap_or_default()])
    })
}
