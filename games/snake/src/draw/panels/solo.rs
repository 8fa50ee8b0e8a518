//! The figures of a one-player game. The first is what its mode is about, and most are for experts.

use gridcade_kit::Count;
use gridcade_kit::hud::{self, Stat};
use gridcade_kit::paint::{Canvas, Color, Rect};

use super::gauges::Gauge;
use crate::draw::places;
use crate::draw::view::GameView;
use crate::rules::{Goal, LEVEL_COUNT};

const GAP: i32 = 6;

/// The gauges of this mode, the most telling first.
fn gauges(GameView { state, scene, .. }: GameView) -> Vec<Gauge> {
    let has_levels = matches!(state.rules.goal, Goal::ClearLevels | Goal::Eat(_));
    let (speeds_up, all_figures) = (state.rules.speed_up > 0, scene.look.all_figures);
    let wants_medal = all_figures || !has_levels && !speeds_up;
    let all = [
        (Gauge::Level, has_levels),
        (Gauge::Speed, !has_levels && speeds_up),
        (Gauge::Fullness, !has_levels && !speeds_up && all_figures),
        (Gauge::Medal, scene.medals.is_some() && wants_medal),
        (Gauge::Splits, all_figures),
    ];
    all.into_iter().filter_map(|(gauge, applies)| applies.then_some(gauge)).collect()
}

/// The gauges of each strip. Bars share one.
fn in_strips(gauges: &[Gauge]) -> impl Iterator<Item = &[Gauge]> {
    gauges.chunk_by(|one, other| one.is_bar() && other.is_bar())
}

/// The heights of the strips of an upright screen: the figures, and then the gauges.
pub(crate) fn strip_heights(canvas: &Canvas, view: GameView) -> Vec<i32> {
    let mut heights = vec![hud::Layout::of(canvas).figures.h];
    heights.extend(in_strips(&gauges(view)).map(|row| row[0].strip_height()));
    heights
}

pub(crate) fn draw(canvas: &mut Canvas, strips: &[Rect], view: GameView) {
    let (mut rest, gauges) = (hud::columns(canvas, view.scene, &stats(view)), gauges(view));
    if canvas.is_upright() {
        for (row, strip) in in_strips(&gauges).zip(&strips[1..]) {
            let step = (strip.w + places::GAP) / row.len() as i32;
            for (index, gauge) in (0..).zip(row) {
                gauge.draw(canvas, strip.column(index * step, step - places::GAP), view);
            }
        }
        return;
    }
    for gauge in gauges {
        let height = gauge.height(view);
        if height <= rest.h {
            gauge.draw(canvas, rest.row(0, height), view);
            rest = rest.row(height + GAP, rest.h - height - GAP);
        }
    }
}

fn stats(view: GameView) -> Vec<Stat> {
    let GameView { state, scene, .. } = view;
    let score = state.score().into();
    let small_score = Stat::new(scene.text.get("hud.score"), scene.text.number(score));
    let length = Stat::count(scene, &Count::peak("length", state.field.snakes[0].len() as u64));
    let (mut stats, extra) = if state.rules.goal == Goal::ClearLevels {
        let level = format!("{}/{LEVEL_COUNT}", state.stage + 1);
        (vec![Stat::new(scene.text.get("count.level"), level).large()], small_score)
    } else if let Goal::Eat(apples) = state.rules.goal {
        let left = apples.saturating_sub(state.score());
        (vec![Stat::new(scene.text.get("hud.apples-left"), left.to_string()).large()], length)
    } else if state.rules.is_forgiving {
        (vec![length.large()], small_score)
    } else {
        (vec![Stat::score(scene, score)], length)
    };
    // The maze's best is a score, which means nothing beside a level alone.
    let has_rival = view.ghost.is_some() || scene.best.is_some();
    if scene.look.all_figures || has_rival && state.rules.goal == Goal::ClearLevels {
        stats.push(extra);
    }
    if scene.look.all_figures || matches!(state.rules.goal, Goal::Eat(_)) {
        stats.push(Stat::time(scene));
    }
    if let Some(ghost) = view.ghost {
        let score = scene.text.number(ghost.state.score().into());
        stats.push(Stat::new(scene.text.get("hud.ghost"), score).color(Color::MUTED));
    } else if scene.best.is_some() {
        stats.push(Stat::best(scene));
    }
    stats
}
