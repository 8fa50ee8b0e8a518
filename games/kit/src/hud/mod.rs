//! The heads-up display, and the layout that every game shares.
//!
//! A [`Layout`] has a place for figures, a stage for the field, and a place for keys.

mod keys;
mod layout;
mod stats;

pub use keys::{
    find_key_caps, key_cap, key_cap_width, key_column, key_panel_height, key_strip,
    key_strip_height,
};
pub use layout::{Layout, omit_key_column, reserve_keys};
pub(crate) use stats::standard_stats;
pub use stats::{
    Stat, figure_rows, figure_strip, figures, figures_height, lead, measure, round_measure,
    running_figure,
};

use crate::basics::{Millis, Purpose, Value};
use crate::config::{Config, Occupant};
use crate::paint::{Canvas, Color, Font, Hue, Rect, Style};
use crate::scene::{KeyHint, Scene};
use crate::text::Text;
pub use crate::text::clock;

/// A countdown turns red when this much is left.
const HURRY: Millis = 10_000;

/// Paints the title, the figures and the keys over a backdrop that is already there. Returns what is
/// left of the left column, which on an upright canvas is nothing.
pub fn columns(canvas: &mut Canvas, scene: &Scene, stats: &[Stat]) -> Rect {
    tick_clock(canvas, scene);
    keys(canvas, scene.keys);
    let area = Layout::of(canvas).figures;
    if canvas.is_upright() {
        canvas.panel(area);
        let rest = figure_strip(canvas, area.inset_by(7, 3), stats);
        if stats.len() > 1 {
            title_line(canvas, rest, scene);
        } else {
            let (name, words) = title_words(scene);
            let top = if words.is_empty() { 7 } else { 0 };
            canvas.text(rest.row(top, 24), &name, Style::LARGE.color(Color::ACCENT));
            canvas.text(rest.row(24, 13), &words.join(" · "), Style::MUTED.may_be_cut());
        }
        return area.row(area.h, 0);
    }
    let mut top = title(canvas, scene) + 6;
    top += figures(canvas, area.row(top, 0), stats) + 6;
    area.row(top, area.h - top)
}

/// Paints `hints` in the layout's place for keys.
pub fn keys(canvas: &mut Canvas, hints: &[KeyHint]) {
    let area = Layout::of(canvas).keys;
    if !canvas.is_upright() {
        key_column(canvas, area, hints);
    } else if !area.is_empty() {
        canvas.panel(area);
        key_strip(canvas, area.inset(layout::STRIP_GAP), hints);
    }
}

/// Asks for a frame when the time played reaches its next second. [`columns`] does this itself.
pub fn tick_clock(canvas: &mut Canvas, scene: &Scene) {
    canvas.changes_in(1000 - scene.time % 1000);
}

/// Paints the mode and its table at the top of the place for figures, and returns the height used.
pub fn title(canvas: &mut Canvas, scene: &Scene) -> i32 {
    let (name, words) = title_words(scene);
    let column = Layout::of(canvas).figures;
    let inside = column.inset_by(4, 0);
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if Font::Body.width(&format!("{line} · {word}")) <= inside.w => {
                *line = format!("{line} · {word}");
            }
            _ => lines.push(word),
        }
    }
    let area = column.row(0, 22 + 12 * lines.len() as i32);
    canvas.panel(area);
    canvas.text(inside.row(5, 12), &name, Style::BOLD.color(Color::ACCENT).centered());
    for (index, line) in (0..).zip(lines) {
        canvas.text(inside.row(17 + 12 * index, 12), &line, Style::MUTED.centered());
    }
    area.h
}

/// Paints the mode and as much as fits of its table on one line.
pub fn title_line(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let (name, words) = title_words(scene);
    let left = Font::Bold.width(&name) + 6;
    canvas.text(area, &name, Style::BOLD.color(Color::ACCENT));
    canvas.text(area.column(left, area.w - left), &words.join(" · "), Style::MUTED.may_be_cut());
}

/// The name of the mode, and the words for its table.
fn title_words(scene: &Scene) -> (String, Vec<String>) {
    // A position is in no table, and may overrule the options.
    let has_table = scene.config.position().is_none();
    let words = if has_table { table_words(scene.text, scene.config) } else { Vec::new() };
    (scene.text.get(&format!("mode.{}", scene.config.mode().id)), words)
}

/// What tells the table of `config` from the others of its mode: its preset or else the switches that
/// are on, and then the values of its other options.
pub fn table_words(text: &Text, config: &Config) -> Vec<String> {
    let preset = config.preset();
    let mut words = Vec::from_iter(preset.map(|preset| text.get(&format!("preset.{}", preset.id))));
    for (option, value) in config.options().filter(|(option, _)| option.purpose == Purpose::Table) {
        // A default of 1, such as one apple or one life, is not worth showing.
        let is_plain = *value == Value::Number(1) && *value == option.default_value();
        if is_plain || preset.is_some() && config.is_in_presets(option.id) {
            continue;
        }
        if !option.is_switch {
            words.push(text.option_value(option, value));
        } else if config.is_on(option.id) {
            words.push(text.get(&format!("option.{}", option.id)));
        }
    }
    words
}

/// Paints a pip for each of the rounds `needed` in the middle of `area`, and fills those `won`. They
/// shrink to fit, and give way to a fraction where they would be too small to count.
pub fn round_pips(canvas: &mut Canvas, area: Rect, won: u8, needed: u8) {
    let count = i32::from(needed.max(1));
    let side = (2 * area.w / (3 * count - 1)).min(12);
    if side < 6 {
        let style = Style::BOLD.color(Color::ACCENT).centered();
        return canvas.text(area, &format!("{won}/{needed}"), style);
    }
    let step = side + side / 2;
    let pips = area.centered(count * step - side / 2, side);
    for round in 0..needed {
        let pip = pips.column(i32::from(round) * step, side);
        canvas.rounded(pip, side, if round < won { Color::ACCENT } else { Color::EDGE });
        if round >= won {
            canvas.rounded(pip.inset(side / 6), side, Color::PANEL);
        }
    }
}

/// What to call whoever sits in `seat`: their name, a bot's level, "You" or a numbered player. A name
/// may be long, so paint it with [`Style::may_be_cut`].
pub fn seat_name(text: &Text, config: &Config, seat: u8) -> String {
    if let Some(name) = config.name(seat) {
        // A replay keeps each friend's own name, and those who chose none all have the same.
        return match (0..seat).filter(|&earlier| config.name(earlier) == Some(name)).count() {
            0 => name.to_owned(),
            namesakes => format!("{name} {}", namesakes + 1),
        };
    }
    match config.occupant(seat) {
        Occupant::Bot { level } => {
            let option = config.mode().seat_options.bot_level;
            let rung = config.mode().ladder.iter().find(|rung| Some(rung.level) == level);
            let value = rung.map(|rung| rung.value.into()).or(level.map(|level| level.to_string()));
            let own = value.and_then(|value| text.find(&format!("option.{option}.{value}")));
            own.map_or_else(|| text.get("hud.bot"), str::to_owned)
        }
        Occupant::Program => text.get("hud.bot"),
        Occupant::Person if config.seats() > 1 && config.people().count() == 1 => {
            text.get("hud.you")
        }
        _ => text.fill("hud.player", &[&(u32::from(seat) + 1)]),
    }
}

/// A clock that runs down, which shows 0:00 only once nothing is `left`, and its colour.
pub fn time_left(left: Millis) -> (String, Color) {
    (clock(left.saturating_add(999)), if left <= HURRY { Hue::Red.ink() } else { Color::TEXT })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_that_runs_down_rounds_up_and_turns_red() {
        assert_eq!(time_left(10_001), ("0:11".into(), Color::TEXT));
        assert_eq!(time_left(1), ("0:01".into(), Hue::Red.ink()));
    }
}
