//! The chart of a finished game's pace against the best.

use gridcade_kit::hud;
use gridcade_kit::launcher::ProgressCurve;
use gridcade_kit::paint::{Color, Font, Rect, Style};

use crate::app::play::session::Session;
use crate::app::ui::{GAP, Plot, Ui};

/// This run and the player's best, as progress over time.
pub(super) fn draw(ui: &mut Ui, area: Rect, session: &Session, best: &ProgressCurve) {
    let text = &ui.cx.text;
    let best_time = session.best.summary.as_ref().map_or(0, |best| best.time);
    let runs = [
        (best, best_time, "pace.best", Color::MUTED),
        (&session.best.own_pace, session.run.time(), "pace.own", Color::ACCENT),
    ];
    let highest = runs.iter().map(|(pace, time, ..)| pace.progress_at(*time)).max().unwrap_or(0);
    ui.canvas.panel(area);
    let key = area.inset_by(GAP, 0).row(4, 14);
    let ground = area.inset_by(GAP + 3, 0).row(23, area.h - 33);
    let plot = Plot::new(ui.canvas, ground, (best_time.max(session.run.time()).into(), highest));
    let mut left = 0;
    for (pace, end, phrase, color) in runs {
        let points = pace.points().iter().map(|&(time, progress)| (time.into(), progress));
        let last = (end.into(), pace.progress_at(end));
        plot.steps(ui.canvas, [(0, 0)].into_iter().chain(points).chain([last]), color);
        let name = text.get(phrase);
        ui.canvas.fill(key.column(left, 8).row(6, 2), color);
        ui.canvas.text(key.column(left + 11, 100), &name, Style::BODY.color(color));
        left += Font::Body.width(&name) + 22;
    }
    if let Some((margin, color)) =
        session.best.margin(&session.run.summary()).map(|lead| hud::lead(&ui.cx.text, lead))
    {
        ui.canvas.text(key.column(left, key.w - left), &margin, Style::BOLD.color(color).right());
    }
}
