//! The screen of the modern modes for one player.

use gridcade_kit::paint::{Canvas, Color, Rect};
use gridcade_kit::{Scene, hud};

use super::layout::Layout;
use super::solo::{FLANKED, SLIM, Solo};
use super::well::WellView;
use super::{callouts, drill, panels, puzzle, stats};
use crate::rules::level::Levelling;
use crate::rules::ruleset::Goal;
use crate::rules::well::Well;

pub(super) const SCREEN: Solo = Solo { forms: &[FLANKED, SLIM], panels: draw };

fn draw(canvas: &mut Canvas, view: &WellView, layout: &mut Layout) {
    let (well, scene, size) = (view.well, view.scene, layout.preview);
    if let Some(puzzle_goal) = well.rules.puzzle_goal() {
        puzzle::goal(canvas, &mut layout.right, puzzle_goal, scene);
        stats::draw(canvas, layout, &puzzle::figures(well, puzzle_goal, scene), scene);
    } else if let (Some((trainer, _)), Goal::Build(builds)) = (view.trainer, well.rules.goal) {
        let left = u64::from(builds) - trainer.results.len() as u64;
        let title = scene.text.get("panel.builds-left");
        panels::countdown(canvas, &mut layout.right, &title, left, builds.into());
        stats::draw(canvas, layout, &stats::of_trainer(trainer, scene), scene);
    } else {
        goal(canvas, &mut layout.right, well, scene);
        stats::draw(canvas, layout, &stats::main_figures(well, scene), scene);
    }
    match &well.drill {
        Some(drill) => drill::draw(canvas, view, drill, layout.left()),
        None => panels::hold(canvas, view, layout.left(), size),
    }
    panels::next(canvas, view, &mut layout.right, size);
    if well.drill.is_none() {
        callouts::in_column(canvas, view, *layout.left());
    }
}

/// The way to the goal, or else to the next level, if there is either.
fn goal(canvas: &mut Canvas, column: &mut Rect, well: &Well, scene: &Scene) {
    let title = |key| scene.text.get(key);
    let goal = well.rules.goal;
    if let Some(length) = goal.length() {
        let title = title(match goal {
            Goal::Dig(_) => "panel.garbage-left",
            Goal::Drill(_) => "panel.pieces-left",
            _ => "panel.lines-left",
        });
        return panels::countdown(canvas, column, &title, length - well.progress(), length);
    }
    match (goal, well.rules.levelling) {
        (Goal::Time(limit), _) => {
            let left = limit.saturating_sub(well.clock);
            hud::tick_clock(canvas, scene);
            let (figure, color) = hud::time_left(left);
            let bar = (left.div_ceil(1000).into(), (limit / 1000).into());
            panels::gauge(canvas, column, &title("panel.time-left"), (&figure, color), bar);
        }
        (Goal::Outlast(period), _) => {
            let figure = (&*scene.text.number(well.totals.garbage), Color::TEXT);
            canvas.changes_in(period / column.w.max(1) as u32);
            let bar = ((well.clock % period).into(), period.into());
            panels::gauge(canvas, column, &title("count.garbage"), figure, bar);
        }
        (_, Levelling::Lines { last }) if well.level.number < last => {
            let left = 10 * u64::from(well.level.number) - well.totals.lines;
            panels::countdown(canvas, column, &title("panel.next-level"), left, left.max(10));
        }
        _ => {}
    }
}
