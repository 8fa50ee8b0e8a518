//! The words at the field: headlines between levels and rounds, and notes on its top edge.

use gridcade_kit::paint::{Canvas, Color, Font, Hue, Rect, Style, Tiles};

use super::places::{BANNER_HEIGHT, NOTE_HEIGHT};
use super::view::GameView;
use super::{celebration, snakes, tags};
use crate::rules::{DIZZY_STEPS, Goal};
use crate::state::{Phase, RoundResult};

/// The field, and the area round it that words may take.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub(super) area: Rect,
    pub(super) tiles: Tiles,
}

pub(super) fn draw(canvas: &mut Canvas, stage: Stage, view: GameView) {
    let GameView { state, scene, .. } = view;
    let (text, snake) = (scene.text, &state.field.snakes[0]);
    match (state.phase, state.rounds.last) {
        (Phase::Break, Some(result)) => round_over(canvas, stage, view, result),
        (Phase::Over(_), _) if state.is_match() => {
            let Some(seat) = state.rounds.champion else { return };
            let title = text.fill("match.won", &[&view.name(seat)]);
            let title = if is_only_person(view, seat) { text.get("match.you-won") } else { title };
            winner(canvas, stage, view, seat, &title, None);
        }
        (Phase::Break, None) if snake.is_alive() => {
            headline(canvas, stage, view, (&text.get("maze.cleared"), Color::ACCENT), None);
        }
        (Phase::Break, None) => {
            let left = text.plural("maze.lives", state.lives.into(), &[&state.lives]);
            headline(canvas, stage, view, (&text.get("maze.ouch"), Hue::Red.ink()), Some(left));
        }
        (Phase::Ready, _) => {
            let key = if state.is_match() { "match.round" } else { "maze.level" };
            let name = match state.rules.goal {
                Goal::Eat(_) => text.get("count.level"),
                _ => text.fill(key, &[&(state.stage + 1)]),
            };
            let words = text.fill("stage.countdown", &[&name, &tags::beats(canvas, view)]);
            banner(canvas, stage, &words);
        }
        (Phase::Moving, _) if state.is_hurried() => {
            note(canvas, stage, &text.get("note.hurry"), Color::MUTED, 0);
        }
        (Phase::Moving, _) if snake.dizzy > 0 => {
            let left = 256 * i32::from(snake.dizzy) / i32::from(DIZZY_STEPS);
            note(canvas, stage, &text.get("note.dizzy"), Hue::Purple.ink(), left);
        }
        _ => {
            let waiting = snake.is_waiting.then_some("note.waiting");
            if let Some(words) = celebration::cheer(canvas, view) {
                banner(canvas, stage, &words);
            } else if let Some(key) = scene.hint.and_then(|hint| hint.note).or(waiting) {
                note(canvas, stage, &text.get(key), Color::ACCENT, 0);
            }
        }
    }
}

fn is_only_person(view: GameView, seat: usize) -> bool {
    view.scene.config.people().eq([seat as u8])
}

fn round_over(canvas: &mut Canvas, stage: Stage, view: GameView, result: RoundResult) {
    let text = view.scene.text;
    let why = match (result.winner, result.by_length) {
        (Some(_), true) => Some("match.longest"),
        (None, true) => Some("match.level"),
        (None, false) => Some("match.all"),
        (Some(_), false) => None,
    };
    let why = why.map(|key| text.get(key));
    let Some(seat) = result.winner else {
        headline(canvas, stage, view, (&text.get("match.draw"), Color::TEXT), why);
        return;
    };
    let title = text.fill("match.taken", &[&view.name(seat)]);
    let title = if is_only_person(view, seat) { text.get("match.yours") } else { title };
    winner(canvas, stage, view, seat, &title, why);
}

/// A headline in the colour of `seat`. Its snake stands under the title, unless a `detail` does.
fn winner(
    canvas: &mut Canvas,
    stage: Stage,
    view: GameView,
    seat: usize,
    title: &str,
    detail: Option<String>,
) {
    let has_portrait = detail.is_none();
    let area = headline(
        canvas,
        stage,
        view,
        (title, view.hues[seat].ink()),
        detail.or(Some(String::new())),
    );
    for ring in 1..=3 {
        canvas.outline(area.inset(ring), view.hues[seat].base());
    }
    if has_portrait {
        snakes::portrait(canvas, area.row(34, 14), view, seat, 6);
    }
}

/// A large notice: below the field if it fits there, or else at the height where it is furthest from
/// the heads, so that the crash or the last bite stays in view. Returns where it is.
fn headline(
    canvas: &mut Canvas,
    stage: Stage,
    view: GameView,
    (title, color): (&str, Color),
    detail: Option<String>,
) -> Rect {
    let detail_width = detail.as_ref().map_or(0, |line| Font::Body.width(line));
    let tiles = stage.tiles;
    let width = (Font::Large.width(title).max(detail_width) + 32).min(stage.area.w - 16);
    let middle = tiles.area.centered(width, if detail.is_some() { 54 } else { 40 });
    let clearance = |place: &Rect| {
        let snakes = view.state.field.snakes.iter().filter(|snake| !snake.is_out);
        let heads = snakes.map(|snake| tiles.rect(snake.head()));
        let gaps = heads.map(|head| (head.y - place.bottom()).max(place.y - head.bottom()));
        gaps.min().unwrap_or(0).min(2 * tiles.size)
    };
    let travel = (tiles.area.h - middle.h) / 2 - 4;
    let places = [travel, -travel, 0, travel / 2, -travel / 2].map(|down| middle.moved(0, down));
    let below = Rect { y: tiles.area.bottom() + 10, ..middle };
    let area = match below.bottom() <= stage.area.bottom() {
        true => below,
        false => places.into_iter().max_by_key(clearance).unwrap_or(middle),
    };
    canvas.framed(area, color, Color::PANEL);
    canvas.text(
        area.inset_by(8, 0).row(8, 24),
        title,
        Style::LARGE.color(color).centered().may_be_cut(),
    );
    canvas.text(area.row(34, 12), &detail.unwrap_or_default(), Style::MUTED.centered());
    area
}

/// Large words above the field, or a note where a tall field leaves no room for them.
fn banner(canvas: &mut Canvas, stage: Stage, words: &str) {
    let (field, width) = (stage.tiles.area, (Font::Large.width(words) + 24).min(stage.area.w - 8));
    let area = field.row(-BANNER_HEIGHT, BANNER_HEIGHT).centered(width, BANNER_HEIGHT);
    if area.y < stage.area.y {
        return note(canvas, stage, words, Color::ACCENT, 0);
    }
    canvas.rounded(area, 6, Color::ACCENT);
    canvas.text(area.moved(0, -1), words, Style::LARGE.color(Color::ON_ACCENT).centered());
}

/// A few words on the top edge of the field, over a bar that shows `left` 256ths of something.
fn note(canvas: &mut Canvas, stage: Stage, words: &str, color: Color, left: i32) {
    // Above the tallest fields there is room only without the frame's top.
    let top = (stage.tiles.area.y - NOTE_HEIGHT).max(stage.area.y - 2);
    let area =
        Rect { y: top, ..stage.tiles.area.centered(Font::Bold.width(words) + 20, NOTE_HEIGHT) };
    canvas.rounded(area, 3, Color::EDGE);
    canvas.rounded(area.inset(1), 2, Color::PANEL);
    canvas.text(area.row(2, 12), words, Style::BOLD.color(color).centered());
    let bar = area.inset_by(2, 0).row(NOTE_HEIGHT - 1, 1);
    canvas.fill(bar.centered(bar.w * left / 256, bar.h), color);
}
