//! The heads-up display, and the layout that every game shares.
//!
//! Figures go in the [`LEFT`] column, the field on the [`STAGE`] and keys in the [`RIGHT`] column.
//! In a race the launcher paints the rival over the right column. It keeps the strip below the
//! stage for a replay's timeline.

use crate::paint::{Canvas, Color, Font, Hue, Rect, Style};
use crate::{Count, KeyHint, Millis, Purpose, Ranking, Scene};

/// The column for figures.
pub const LEFT: Rect = Rect::new(8, 8, 104, 336);
/// The middle, for the field.
pub const STAGE: Rect = Rect::new(120, 8, 400, 336);
/// The column for keys.
pub const RIGHT: Rect = Rect::new(528, 8, 104, 336);

const KEY_ROW: i32 = 16;
/// The last part of a time limit is shown in red.
const HURRY: Millis = 10_000;

/// A labelled figure in the left column.
#[derive(Clone, Debug)]
pub struct Stat {
    label: String,
    value: String,
    color: Color,
    is_large: bool,
}

impl Stat {
    /// A figure on one line with its label.
    pub fn new(label: String, value: String) -> Self {
        Self { label, value, color: Color::TEXT, is_large: false }
    }

    /// The same in large digits, below its label.
    pub fn large(self) -> Self {
        Self { is_large: true, ..self }
    }

    /// The same in another colour.
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The score, which lights up once it beats the best.
    pub fn score(scene: &Scene, score: u64) -> Self {
        let by_score = scene.setup.mode().ranking == Ranking::Score;
        let is_record = by_score && scene.best.is_some_and(|best| score > best.score);
        let color = if is_record { Color::ACCENT } else { Color::TEXT };
        Self::new(scene.text.get("hud.score"), number(score)).large().color(color)
    }

    /// One of the game's counts, by its phrase `count.<id>`.
    pub fn count(scene: &Scene, count: &Count) -> Self {
        Self::new(scene.text.get(&format!("count.{}", count.id)), count.display())
    }

    /// The time played.
    pub fn time(scene: &Scene) -> Self {
        Self::new(scene.text.get("hud.time"), clock(scene.time))
    }

    /// The best score or time in this game's table.
    pub fn best(scene: &Scene) -> Self {
        let value = match scene.best {
            Some(best) if scene.setup.mode().ranking == Ranking::Time => exact_clock(best.time),
            Some(best) => number(best.score),
            None => "-".into(),
        };
        Self::new(scene.text.get("hud.best"), value)
    }

    const fn height(&self) -> i32 {
        if self.is_large { 38 } else { 16 }
    }
}

/// The score, the game's own counts, the time and the best.
pub fn standard_stats(scene: &Scene, score: u64, counts: &[Count]) -> Vec<Stat> {
    let own = counts.iter().map(|count| Stat::count(scene, count));
    let best = scene.setup.is_ranked().then(|| Stat::best(scene));
    [Stat::score(scene, score)]
        .into_iter()
        .chain(own)
        .chain([Stat::time(scene)])
        .chain(best)
        .collect()
}

/// Paints the backdrop and both columns. Returns what is left of the left column, for extras.
pub fn draw(canvas: &mut Canvas, scene: &Scene, stats: &[Stat]) -> Rect {
    canvas.backdrop();
    tick_clock(canvas, scene);
    let mut top = title(canvas, scene) + 6;
    top += figures(canvas, LEFT.row(top, 0), stats) + 6;
    key_column(canvas, RIGHT, scene.keys);
    LEFT.row(top, LEFT.h - top)
}

/// Asks for a frame when the time played reaches its next second. [`draw`] does this itself.
pub fn tick_clock(canvas: &mut Canvas, scene: &Scene) {
    canvas.changes_in(1000 - scene.time % 1000);
}

fn title(canvas: &mut Canvas, scene: &Scene) -> i32 {
    let name = scene.text.get(&format!("mode.{}", scene.setup.mode().id));
    let chosen = scene.setup.options().filter(|(option, _)| option.purpose == Purpose::Table);
    let chosen: Vec<String> =
        chosen.map(|(option, value)| scene.text.option_value(option, value)).collect();
    let area = LEFT.row(0, if chosen.is_empty() { 22 } else { 34 });
    canvas.panel(area);
    canvas.text(area.inset_by(4, 0).row(5, 12), &name, Style::BOLD.color(Color::ACCENT).centered());
    canvas.text(area.inset_by(4, 0).row(17, 12), &chosen.join(" · "), Style::MUTED.centered());
    area.h
}

/// Paints a panel of figures from the top of `column`, and returns its height.
pub fn figures(canvas: &mut Canvas, column: Rect, stats: &[Stat]) -> i32 {
    let area = column.row(0, stats.iter().map(Stat::height).sum::<i32>() + 10);
    canvas.panel(area);
    let mut top = 5;
    for stat in stats {
        let row = area.inset_by(7, 0).row(top, 16);
        if stat.is_large {
            canvas.text(row, &stat.label, Style::MUTED);
            // Large digits without their commas read better than small ones with.
            let fitting = |value: &String| Font::Large.width(value) <= row.w;
            let value = [stat.value.clone(), stat.value.replace(',', "")].into_iter().find(fitting);
            canvas.text(
                row.row(13, 24),
                value.as_ref().unwrap_or(&stat.value),
                Style::LARGE.color(stat.color).right(),
            );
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

/// Paints keys from the top of `column`: the game's in one panel, and the launcher's in another.
pub fn key_column(canvas: &mut Canvas, column: Rect, keys: &[KeyHint]) {
    let mut top = 0;
    for group in keys.chunk_by(|one, other| one.button.is_some() == other.button.is_some()) {
        let area = column.row(top, group.len() as i32 * KEY_ROW + 10);
        canvas.panel(area);
        for (index, hint) in (0..).zip(group) {
            let row = area.inset_by(6, 0).row(5 + index * KEY_ROW, KEY_ROW);
            let width = key_cap_width(&hint.key);
            key_cap(canvas, row.column(row.w - width, width), &hint.key, hint.lit);
            canvas.text(row.column(0, row.w - width - 1), &hint.label, Style::MUTED);
        }
        top += area.h + 6;
    }
}

/// Paints keys with their labels side by side, in as many centred rows as they need.
/// Returns where each one went.
pub fn key_strip<'a>(
    canvas: &mut Canvas,
    area: Rect,
    keys: impl IntoIterator<Item = &'a KeyHint>,
) -> Vec<Rect> {
    const GAP: i32 = 10;
    let width = |hint: &KeyHint| key_cap_width(&hint.key) + 3 + Font::Body.width(&hint.label) + GAP;
    let (keys, mut top): (Vec<&KeyHint>, i32) = (keys.into_iter().collect(), 0);
    let (mut rest, mut places) = (keys.as_slice(), Vec::new());
    while !rest.is_empty() {
        let (mut used, is_last) = (-GAP, top + 2 * KEY_ROW > area.h);
        let fitting = rest.iter().take_while(|hint| {
            used += width(hint);
            used <= area.w || is_last
        });
        let (row, later) = rest.split_at(fitting.count().max(1));
        let total = row.iter().map(|hint| width(hint)).sum::<i32>() - GAP;
        let mut x = area.x + (area.w - total).max(0) / 2;
        for hint in row {
            let cap = Rect::new(x, area.y + top, key_cap_width(&hint.key), KEY_ROW);
            key_cap(canvas, cap, &hint.key, hint.lit);
            canvas.text(
                cap.column(cap.w + 3, area.right() - cap.right() - 3),
                &hint.label,
                Style::MUTED,
            );
            places.push(cap.column(0, width(hint) - GAP));
            x += width(hint);
        }
        (rest, top) = (later, top + KEY_ROW);
    }
    places
}

/// The width of the cap that says `key`.
pub fn key_cap_width(key: &str) -> i32 {
    (Font::Body.width(key) + 5).max(14)
}

/// Paints a key cap as wide as `area`, centred between its top and bottom.
pub fn key_cap(canvas: &mut Canvas, area: Rect, key: &str, lit: bool) {
    let cap = area.centered(area.w, 14);
    let (face, ink) =
        if lit { (Color::ACCENT, Color::ON_ACCENT) } else { (Color::RAISED, Color::TEXT) };
    canvas.rounded(cap, 2, if lit { face } else { Color::EDGE });
    canvas.rounded(cap.row(0, 13), 2, face);
    canvas.text(cap.row(1, 12), key, Style::BODY.color(ink).centered());
}

/// Paints a pip for each of the rounds `needed` in the middle of `area`, and fills those `won`.
pub fn round_pips(canvas: &mut Canvas, area: Rect, won: u8, needed: u8) {
    const SIDE: i32 = 12;
    const GAP: i32 = 6;
    let pips = area.centered(i32::from(needed) * (SIDE + GAP) - GAP, SIDE);
    for round in 0..needed {
        let pip = pips.column(i32::from(round) * (SIDE + GAP), SIDE);
        canvas.rounded(pip, SIDE, if round < won { Color::ACCENT } else { Color::EDGE });
        if round >= won {
            canvas.rounded(pip.inset(2), SIDE, Color::PANEL);
        }
    }
}

/// Who plays `seat`: "You" against a bot, or a numbered player. It is `None` for the bot.
pub fn player_name(scene: &Scene, seat: usize) -> Option<String> {
    match scene.setup.bot_level() {
        None => Some(scene.text.fill("hud.player", &[&(seat + 1)])),
        Some(_) => (seat == 0).then(|| scene.text.get("hud.you")),
    }
}

/// The name of the bot in the second seat, from `option.opponent.<level>`, if there is one.
pub fn bot_name(scene: &Scene) -> Option<String> {
    Some(scene.text.get(&format!("option.opponent.{}", scene.setup.bot_level()?)))
}

/// A clock that runs down, which shows 0:00 only once nothing is `left`, and its colour.
pub fn time_left(left: Millis) -> (String, Color) {
    (clock(left.saturating_add(999)), if left <= HURRY { Hue::Red.ink() } else { Color::TEXT })
}

/// A whole number with its thousands set apart: `12,345`.
pub fn number(value: u64) -> String {
    match value {
        0..1000 => value.to_string(),
        _ => format!("{},{:03}", number(value / 1000), value % 1000),
    }
}

/// A time to the second: `2:05`, or `1:02:05`.
pub fn clock(time: Millis) -> String {
    match (time / 3_600_000, time / 60_000 % 60, time / 1000 % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A time to the millisecond: `2:05.250`.
pub fn exact_clock(time: Millis) -> String {
    format!("{}.{:03}", clock(time), time % 1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_as_people_write_them() {
        assert_eq!([number(999), number(1_002_030)], ["999", "1,002,030"]);
        assert_eq!(
            [clock(125_999), clock(3_725_000), exact_clock(5_007)],
            ["2:05", "1:02:05", "0:05.007"]
        );
    }

    #[test]
    fn a_clock_that_runs_down_rounds_up_and_turns_red() {
        assert_eq!(time_left(10_001), ("0:11".into(), Color::TEXT));
        assert_eq!(time_left(1), ("0:01".into(), Hue::Red.ink()));
    }
}
