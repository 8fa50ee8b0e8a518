//! Labelled figures, and the panel that holds them.

use crate::basics::{Count, Lead, Millis};
use crate::paint::{Canvas, Color, Font, Hue, Rect, Style};
use crate::scene::Scene;
use crate::specs::Ranking;
use crate::text::{Text, clock};

/// Nobody can read a running stopwatch faster. It is no round number, so that every digit moves.
const STOPWATCH_PERIOD: Millis = 47;
const LARGE_HEIGHT: i32 = 24;
/// A large figure's line overlaps its label by this much, above the digits.
const LABEL_OVERLAP: i32 = 2;

/// A labelled figure.
#[derive(Clone, Debug)]
pub struct Stat {
    label: String,
    value: String,
    color: Color,
    is_large: bool,
    is_running: bool,
}

impl Stat {
    /// A figure on one line with its label.
    pub fn new(label: String, value: String) -> Self {
        Self { label, value, color: Color::TEXT, is_large: false, is_running: false }
    }

    /// The same in large digits, below its label.
    pub fn large(self) -> Self {
        Self { is_large: true, ..self }
    }

    /// The same in large digits that change in every frame. See [`running_figure`].
    pub fn running(self) -> Self {
        Self { is_running: true, ..self.large() }
    }

    /// The same in another colour.
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The score, which lights up once it beats the best.
    pub fn score(scene: &Scene, score: u64) -> Self {
        let by_score = scene.config.mode().ranking == Ranking::Score;
        let is_record = by_score && scene.best.is_some_and(|best| score > best.score);
        let color = if is_record { Color::ACCENT } else { Color::TEXT };
        Self::new(scene.text.get("hud.score"), scene.text.number(score)).large().color(color)
    }

    /// One of the game's counts, by its phrase `count.<id>`.
    pub fn count(scene: &Scene, count: &Count) -> Self {
        Self::new(scene.text.get(&format!("count.{}", count.id)), scene.text.count_value(count))
    }

    /// The time played.
    pub fn time(scene: &Scene) -> Self {
        Self::new(scene.text.get("hud.time"), clock(scene.time))
    }

    /// The player's best in this game's table.
    pub fn best(scene: &Scene) -> Self {
        let ranking = scene.config.mode().ranking;
        let best = scene.best.and_then(|best| ranking.measure(best));
        let value = best.map_or_else(|| "-".into(), |best| measure(scene.text, ranking, best));
        Self::new(scene.text.get("hud.best"), value)
    }

    /// How far ahead of the player's best this run is, if they have one.
    pub fn lead(scene: &Scene) -> Option<Self> {
        let (value, color) = lead(scene.text, scene.lead?);
        Some(Self::new(scene.text.get("hud.lead"), value).color(color))
    }

    const fn height(&self) -> i32 {
        if self.is_large { 38 } else { 16 }
    }
}

/// The score, the game's own counts, the time and the best.
pub(crate) fn standard_stats(scene: &Scene, score: u64, counts: &[Count]) -> Vec<Stat> {
    let own = counts.iter().map(|count| Stat::count(scene, count));
    let best = scene.config.is_ranked().then(|| Stat::best(scene));
    [Stat::score(scene, score)]
        .into_iter()
        .chain(own)
        .chain([Stat::time(scene)])
        .chain(best)
        .collect()
}

/// The height of the panel that [`figures`] paints.
pub fn figures_height(stats: &[Stat]) -> i32 {
    stats.iter().map(Stat::height).sum::<i32>() + 10
}

/// Paints a panel of figures from the top of `column`, and returns its height.
pub fn figures(canvas: &mut Canvas, column: Rect, stats: &[Stat]) -> i32 {
    let area = column.row(0, figures_height(stats));
    canvas.panel(area);
    let mut top = 5;
    for stat in stats {
        let row = area.inset_by(7, 0).row(top, 16);
        if stat.is_large {
            canvas.text(row, &stat.label, Style::MUTED);
            large_figure(canvas, row.row(13, LARGE_HEIGHT), stat);
        } else {
            canvas.text(
                row.column(0, row.w - Font::Bold.width(&stat.value)),
                &stat.label,
                Style::MUTED,
            );
            canvas.text(row, &stat.value, Style::BOLD.color(stat.color).right());
        }
        top += stat.height();
    }
    area.h
}

/// Paints figures side by side in `area`, which is 38 high: the first in large digits at the right, and
/// as many others as fit from the left. Returns the line above those, which is free for a title.
pub fn figure_strip(canvas: &mut Canvas, area: Rect, stats: &[Stat]) -> Rect {
    const LARGE_WIDTH: i32 = 90;
    /// A figure has this much room at least, so that its neighbours stay in place as it grows.
    const NARROWEST: i32 = 40;
    let Some((first, others)) = stats.split_first() else { return area.row(0, 13) };
    let large = area.column(area.w - LARGE_WIDTH, LARGE_WIDTH);
    canvas.text(large.row(0, 13), &first.label, Style::MUTED.right());
    large_figure(canvas, large.row(13, LARGE_HEIGHT), first);
    let (rest, mut left) = (area.column(0, area.w - LARGE_WIDTH), 0);
    for stat in others {
        let width = Font::Body.width(&stat.label).max(Font::Bold.width(&stat.value)).max(NARROWEST);
        if left + width > rest.w {
            break;
        }
        let cell = rest.column(left, width);
        canvas.text(cell.row(14, 12), &stat.label, Style::MUTED);
        canvas.text(cell.row(26, 12), &stat.value, Style::BOLD.color(stat.color));
        if stat.is_running {
            canvas.changes_in(STOPWATCH_PERIOD);
        }
        left += width + 8;
    }
    rest.row(0, 13)
}

/// Paints a panel of small figures over `area`, in two rows of labels above their values. It is 58 high.
pub fn figure_rows(canvas: &mut Canvas, area: Rect, stats: &[Stat]) {
    canvas.panel(area);
    // A figure's room grows in steps, so that it seldom moves the others.
    let room = |stat: &Stat| (Font::Bold.width(&stat.value) / 14 + 1).max(2) * 14;
    let width = |stat: &Stat| Font::Body.width(&stat.label).max(room(stat));
    let total = |row: &[Stat]| row.iter().map(width).sum::<i32>();
    let longer = |&at: &usize| total(&stats[..at]).max(total(&stats[at..]));
    let (first, second) = stats.split_at((1..=stats.len()).min_by_key(longer).unwrap_or(0));
    for (index, row) in (0..).zip([first, second]).filter(|(_, row)| !row.is_empty()) {
        let line = area.inset_by(3, 0).row(4 + 26 * index, 12);
        let spare = (line.w - total(row)) / row.len() as i32;
        let mut left = 0;
        for stat in row {
            let cell = line.column(left, width(stat) + spare);
            canvas.text(cell, &stat.label, Style::MUTED.centered());
            canvas.text(cell.moved(0, 12), &stat.value, Style::BOLD.color(stat.color).centered());
            left += cell.w;
        }
    }
}

/// Paints a [running](Stat::running) figure again, in the area of its motion.
pub fn running_figure(canvas: &mut Canvas, area: Rect, stat: &Stat) {
    canvas.fill(area, Color::PANEL);
    large_figure(canvas, area.row(-LABEL_OVERLAP, LARGE_HEIGHT), stat);
}

fn large_figure(canvas: &mut Canvas, area: Rect, stat: &Stat) {
    // Large digits that are not grouped read better than small ones that are.
    let fitting = |value: &String| Font::Large.width(value) <= area.w;
    let value = [stat.value.clone(), ungrouped(&stat.value)].into_iter().find(fitting);
    canvas.text(
        area,
        value.as_ref().unwrap_or(&stat.value),
        Style::LARGE.color(stat.color).right(),
    );
    if stat.is_running {
        let digits = area.row(LABEL_OVERLAP, area.h - LABEL_OVERLAP);
        canvas.confined(digits, |canvas| canvas.changes_in(STOPWATCH_PERIOD));
    }
}

/// A whole number without the marks between its thousands. Any other figure stays as it is.
fn ungrouped(figure: &str) -> String {
    let groups = figure.split(|character: char| !character.is_ascii_digit());
    let is_grouped = figure.starts_with(|first: char| first.is_ascii_digit())
        && groups.clone().skip(1).all(|group| group.len() == 3);
    if is_grouped { groups.collect() } else { figure.into() }
}

/// A [measure](Ranking::measure) as a player reads it: a score, a time or a grade.
pub fn measure(text: &Text, ranking: Ranking, value: u64) -> String {
    match ranking {
        Ranking::Grade => {
            format!(
                "{} {}",
                text.get("count.grade"),
                text.count_value(&Count::peak("grade", value))
            )
        }
        _ if ranking.is_timed() => {
            text.stopwatch(Millis::try_from(value).unwrap_or(Millis::MAX), 3)
        }
        _ => text.number(value),
    }
}

/// A [`measure`] that is likely to be round, such as a medal's. A whole second loses its fraction.
pub fn round_measure(text: &Text, ranking: Ranking, value: u64) -> String {
    match Millis::try_from(value) {
        Ok(time) if ranking.is_timed() && time % 1000 == 0 => clock(time),
        _ => measure(text, ranking, value),
    }
}

/// A lead as a player reads it, and its colour. A time that is ahead is less, as on a stopwatch.
pub fn lead(text: &Text, lead: Lead) -> (String, Color) {
    let (ahead, shown) = match lead {
        Lead::Time(-99..=99) => return (text.decimal(0, 1), Color::MUTED),
        Lead::Progress(0) => return ("0".into(), Color::MUTED),
        Lead::Time(ms) => {
            let (sign, tenths) = (if ms > 0 { '-' } else { '+' }, ms.unsigned_abs() / 100);
            (ms, format!("{sign}{}", text.decimal(tenths, 1)))
        }
        Lead::Progress(more) => (
            more,
            format!("{}{}", if more < 0 { '-' } else { '+' }, text.number(more.unsigned_abs())),
        ),
    };
    (shown, if ahead < 0 { Hue::Red.ink() } else { Hue::Green.ink() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn a_round_time_loses_its_zeros_and_a_round_score_keeps_them() {
        let text = Text::new(Language::first_of(["de"]), &[]);
        let shown = [(Ranking::Time, 90_000), (Ranking::Time, 90_500), (Ranking::Score, 90_000)];
        assert_eq!(
            shown.map(|(ranking, value)| round_measure(&text, ranking, value)),
            ["1:30", "1:30,500", "90.000"]
        );
    }

    #[test]
    fn only_thousands_lose_their_marks() {
        assert_eq!(
            ["1,234,567", "1.234", "1\u{a0}234"].map(ungrouped),
            ["1234567", "1234", "1234"]
        );
        for figure in ["1,25", "1:02,345", "+1,234", "S9"] {
            assert_eq!(ungrouped(figure), figure);
        }
    }
}
