//! The chart of one figure, under its best and its averages.

use gridcade_kit::paint::{Color, Font, Hue, Rect, Style};
use gridcade_kit::{Text, hud};

use super::sheet::Series;
use super::trend;
use crate::app::ui::{self, Plot, Ui};
use crate::words::dates;

/// The line of a figure that has no best is the average of so many games.
const AVERAGED: usize = 12;

pub(super) fn draw(ui: &mut Ui, area: Rect, text: &Text, series: &Series) {
    let results: Vec<u64> = series.dots.iter().map(|&(value, _)| value).collect();
    let line: Vec<u64> = match series.metric.ranking() {
        Some(ranking) => trend::bests(series.earlier_best, &results, ranking).collect(),
        None => trend::averages(&results, AVERAGED).collect(),
    };
    let (tiles, chart) = ui::split_rows(area, 28);
    draw_averages(ui, tiles, text, series, &results, &line);
    match results.is_empty() {
        true => ui.phrase(chart, "progress.empty", Style::MUTED.centered()),
        false => draw_plot(ui, chart, text, series, &results, &line),
    }
}

/// The best or else the latest, and the averages of the last five and twelve.
fn draw_averages(
    ui: &mut Ui,
    area: Rect,
    text: &Text,
    series: &Series,
    results: &[u64],
    line: &[u64],
) {
    let figures = [
        match series.metric.ranking() {
            Some(_) => ("hud.best", line.last().copied()),
            None => ("progress.latest", results.last().copied()),
        },
        ("progress.last-5", trend::average_of_last(results, 5)),
        ("progress.last-12", trend::average_of_last(results, 12)),
    ];
    for (index, (phrase, value)) in figures.into_iter().enumerate() {
        let tile = ui::nth_column(area, index, 3);
        ui.canvas.rounded(tile, 3, Color::RAISED);
        ui.phrase(tile.row(2, 12), phrase, Style::MUTED.centered());
        let value = value.map_or_else(|| "-".into(), |value| series.metric.in_words(text, value));
        ui.canvas.text(tile.row(14, 12), &value, Style::BOLD.centered());
    }
}

/// A dot for each game in the order played, and a line for the best so far or else the average.
fn draw_plot(ui: &mut Ui, area: Rect, text: &Text, series: &Series, results: &[u64], line: &[u64]) {
    let (metric, marks) = (&series.metric, trend::axis(results.iter().chain(line).copied()));
    let label = |&mark: &u64| match metric.ranking() {
        Some(ranking) => hud::round_measure(text, ranking, mark),
        None => metric.in_words(text, mark),
    };
    let labels: Vec<String> = marks.iter().map(label).collect();
    let margin = labels.iter().map(|it| Font::Body.width(it)).max().unwrap_or(0).min(60) + 7;
    let below = if ui.is_upright() { 31 } else { 18 };
    let ground = Rect::new(area.x + margin, area.y + 4, area.w - margin - 3, area.h - 4 - below);
    let (bottom, top, width) = (marks[0], marks[marks.len() - 1], 2 * results.len() as u64);
    let plot = Plot::new(ui.canvas, ground, (width, top - bottom));
    for (value, label) in marks.into_iter().zip(labels) {
        let y = plot.at((0, value - bottom)).1;
        ui.canvas.fill(Rect::new(ground.x, y, ground.w, 1), Color::RAISED);
        let place = Rect::new(area.x, y - 5, margin - 6, 12);
        ui.canvas.text(place, &label, Style::MUTED.right().may_be_cut());
    }
    let dot = if results.len() as i32 > ground.w / 3 { 2 } else { 4 };
    for ((across, &result), &best) in (1..).step_by(2).zip(results).zip(line) {
        let (x, y) = plot.at((across, result - bottom));
        let is_best = metric.ranking().is_some() && result == best;
        let color = if is_best { Color::ACCENT } else { Hue::Cyan.ink() };
        ui.canvas.fill(Rect::new(x - dot / 2, y - dot / 2, dot, dot), color);
    }
    let points = (1..).step_by(2).zip(line).chain(line.last().map(|last| (width, last)));
    plot.steps(ui.canvas, points.map(|(across, value)| (across, value - bottom)), Color::ACCENT);

    let axis = ground.row(ground.h + 6, 12);
    let [first, last] = [series.dots.front(), series.dots.back()].map(|dot| {
        dot.and_then(|&(_, day)| day).map(|day| dates::numeric(text, day)).unwrap_or_default()
    });
    let key = if metric.ranking().is_some() { "progress.key" } else { "progress.key-average" };
    ui.canvas.text(axis, &first, Style::MUTED);
    ui.phrase(axis.moved(0, below - 18), key, Style::MUTED.centered());
    ui.canvas.text(axis, &last, Style::MUTED.right());
}
