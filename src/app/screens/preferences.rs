//! The settings screen. Every change applies at once.

use gridcade_kit::paint::{Color, Hue, Rect, Tiles};
use gridcade_kit::{Cartridge, Cell, Text};
use serde_json::Value as Json;

use super::NameEntry;
use super::controls::Controls;
use super::handling::Handling;
use crate::app::context::Context;
use crate::app::screen::{Command, Go, Prompt, Screen};
use crate::app::ui::{self, BODY, GAP, Ui};
use crate::settings::{PREFERENCES, Preference};

/// Every hue, by its place in [`Hue::ALL`], to judge a theme and the patterns by.
const SAMPLE: [&str; 11] = [
    "..........",
    "....222...",
    ".....2....",
    "..........",
    "..........",
    "7.........",
    "7......44.",
    "77.66...40",
    "113.66.540",
    "11333..550",
    "88888.8850",
];

#[derive(Clone, Copy)]
enum Row {
    Choice(&'static Preference),
    Name,
    Controls,
    Handling(&'static Cartridge),
}

#[derive(Default)]
pub(in crate::app) struct Preferences {
    focus: usize,
}

fn rows(cx: &Context) -> Vec<Row> {
    let handling = cx
        .games
        .iter()
        .filter(|game| cx.settings.handling_setup(game).is_some())
        .map(|game| Row::Handling(game));
    [Row::Controls]
        .into_iter()
        .chain(handling)
        .chain([Row::Name])
        .chain(PREFERENCES.iter().map(Row::Choice))
        .collect()
}

impl Row {
    const fn id(self) -> &'static str {
        match self {
            Self::Choice(preference) => preference.id,
            Self::Name => "name",
            Self::Controls => "controls",
            Self::Handling(_) => "handling",
        }
    }
}

fn value_in_words(text: &Text, value: &Json) -> String {
    match value {
        Json::Number(number) => number.to_string(),
        _ => text.get(&format!(
            "value.{}",
            value.as_str().map_or_else(|| value.to_string(), str::to_owned)
        )),
    }
}

fn draw_sample(ui: &mut Ui, area: Rect) {
    ui.canvas.panel(area);
    let tiles = Tiles::fit(area.inset(2 * GAP), SAMPLE[0].len() as i16, SAMPLE.len() as i16);
    ui.canvas.framed(tiles.area.inset(-3), Color::EDGE, Color::FIELD);
    for (y, line) in (0..).zip(SAMPLE.into_iter().rev()) {
        for (x, mark) in (0..).zip(line.chars()) {
            let tile = tiles.rect(Cell::new(x, y));
            match mark.to_digit(10) {
                Some(hue) => ui.canvas.block(tile, Hue::ALL[hue as usize], ui.cx.settings.look),
                None => ui
                    .canvas
                    .outline(Rect::new(tile.x, tile.y, tile.w + 1, tile.h + 1), Color::FIELD_MARK),
            }
        }
    }
}

impl Screen for Preferences {
    fn draw(&self, ui: &mut Ui) {
        let (cx, rows) = (ui.cx, rows(ui.cx));
        ui.heading(&cx.text.get("settings.title"), concat!("Gridcade ", env!("CARGO_PKG_VERSION")));
        let (list, sample) = ui::split(BODY, 348);
        ui.canvas.panel(list);
        draw_sample(ui, sample);
        let height = (list.h - 12) / rows.len() as i32;
        for (index, &row) in rows.iter().enumerate() {
            let area = list.inset(GAP).row(index as i32 * height, height);
            let label = cx.text.get(&format!("setting.{}", row.id()));
            let value = match row {
                Row::Choice(preference) => {
                    let value = &(preference.values)()[(preference.get)(&cx.settings)];
                    ui.setting(area, index, self.focus, &label, &value_in_words(&cx.text, value));
                    continue;
                }
                Row::Name => cx.settings.name.clone(),
                Row::Controls => cx.text.get("value.change"),
                Row::Handling(game) => cx.text_of(game).get("game.name") + "...",
            };
            let inks = ui.item(area, index, self.focus, &label);
            ui.canvas.text(
                area.column(area.w - 120, 120),
                &value,
                inks.plain.centered().may_be_cut(),
            );
        }
        ui.explain(&cx.text.get(&format!("setting.{}.about", rows[self.focus].id())), Color::TEXT);
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        match rows(cx)[self.focus] {
            Row::Choice(_) => {
                vec![Prompt::CHOOSE, Prompt::CHANGE, Prompt::confirm("prompt.next"), Prompt::BACK]
            }
            _ => vec![Prompt::CHOOSE, Prompt::confirm("prompt.select"), Prompt::BACK],
        }
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Go {
        let rows = rows(cx);
        self.focus = command.move_in_list(self.focus, rows.len());
        match (command, rows[self.focus]) {
            (Command::Back, _) => return Go::Back,
            (Command::Left | Command::Right | Command::Confirm, Row::Choice(preference)) => {
                let values = (preference.values)();
                let wraps = command == Command::Confirm || !values[0].is_number();
                let index = ui::stepped(
                    (preference.get)(&cx.settings),
                    command.sideways().unwrap_or(1),
                    values.len(),
                    wraps,
                );
                (preference.set)(&mut cx.settings, index);
            }
            (Command::Confirm, Row::Name) => return Go::open(NameEntry::new(cx, None)),
            (Command::Confirm, Row::Controls) => return Go::open(Controls::default()),
            (Command::Confirm, Row::Handling(game)) => {
                return Handling::new(cx, game).map_or(Go::Stay, Go::open);
            }
            _ => {}
        }
        Go::Stay
    }
}
