//! The settings screen. Every change applies at once.

use gridcade_kit::paint::{Color, Hue, Rect, Tiles};
use gridcade_kit::{Cartridge, Cell, Text};
use serde_json::Value as Json;

use super::languages;
use crate::app::context::Context;
use crate::app::input::{Command, Prompt};
use crate::app::navigation::{Answer, Route, TextRequest, Transition};
use crate::app::screen::Screen;
use crate::app::ui::{self, GAP, List, Ui};
use crate::import::Site;
use crate::settings::{PREFERENCES, Preference};
use crate::words::{Message, describe};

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
const LOW_SAMPLE: [&str; 1] = ["012345678"];

#[derive(Clone, Copy)]
enum Row {
    Choice(&'static Preference),
    Controls,
    Game(&'static Cartridge),
    Storage,
    Language,
    Site,
}

#[derive(Default)]
pub(crate) struct Preferences {
    list: List,
}

impl Row {
    fn all(cx: &Context) -> Vec<Self> {
        let games = cx.games.iter().filter(|game| !cx.settings.game_options(game).is_empty());
        let pages = [Self::Controls].into_iter().chain(games.map(|game| Self::Game(game)));
        let choices = PREFERENCES.iter().filter(|it| cx.environment.platform.has_preference(it.id));
        let choices =
            choices.map(|it| if it.id == "language" { Self::Language } else { Self::Choice(it) });
        pages.chain([Self::Storage]).chain(choices).chain([Self::Site]).collect()
    }
    const fn id(self) -> &'static str {
        match self {
            Self::Choice(preference) => preference.id,
            Self::Controls => "controls",
            Self::Game(_) => "game",
            Self::Storage => "storage",
            Self::Language => "language",
            Self::Site => "site",
        }
    }
}

fn value_in_words(text: &Text, preference: &Preference, value: &Json) -> String {
    let general = format!("setting.{}.value", preference.id);
    match value {
        Json::Number(number) if text.find(&general).is_some() => text.fill(&general, &[number]),
        Json::Number(number) => number.to_string(),
        Json::String(word) => text.get(&format!("value.{word}")),
        _ => text.get(&format!("value.{value}")),
    }
}

fn draw_sample(ui: &mut Ui, area: Rect) {
    let (art, margin) = if area.h < 100 { (&LOW_SAMPLE[..], GAP) } else { (&SAMPLE[..], 2 * GAP) };
    let tiles = Tiles::fit(area.inset(margin), art[0].len() as i16, art.len() as i16);
    ui.canvas.panel(area);
    ui.canvas.framed(tiles.area.inset(-3), Color::EDGE, Color::FIELD);
    for (y, line) in (0..).zip(art.iter().rev()) {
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
        let (cx, rows) = (ui.cx, Row::all(ui.cx));
        ui.heading(&cx.text.get("settings.title"), concat!("Gridcade ", env!("CARGO_PKG_VERSION")));
        let (list, sample) = ui.split_list(ui.body().w * 4 / 7, ui.rows_height(rows.len()), 42);
        let height = ui.row_among(list.h, rows.len());
        draw_sample(ui, sample);
        for (index, area) in self.list.rows(ui, list, height, rows.len()) {
            let label = cx.text.get(&format!("setting.{}", rows[index].id()));
            let (label, value) = match rows[index] {
                Row::Choice(preference) => {
                    let value = &(preference.values)()[(preference.get)(&cx.settings)];
                    let value = value_in_words(&cx.text, preference, value);
                    ui.setting(area, index, self.list.focus, &label, &value);
                    continue;
                }
                Row::Game(game) => {
                    (cx.text_of(game).get("game.name"), cx.text.get(describe::game_options(game)))
                }
                Row::Language => (label, languages::name(cx, cx.settings.language)),
                Row::Site => {
                    (label, cx.site().map_or(cx.text.get("value.no-site"), |it| it.host().into()))
                }
                Row::Controls | Row::Storage => (label, String::new()),
            };
            ui.link(area, index, self.list.focus, [&label, &value]);
        }
        ui.explain(&cx.text.get(&format!("setting.{}.about", rows[self.list.focus].id())));
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        match Row::all(cx)[self.list.focus] {
            Row::Choice(_) => {
                vec![
                    Prompt::CHOOSE,
                    Prompt::CHANGE,
                    Prompt::confirm("prompt.next").without_chip(),
                    Prompt::BACK,
                ]
            }
            _ => vec![Prompt::CHOOSE, Prompt::SELECT, Prompt::BACK],
        }
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        let rows = Row::all(cx);
        match (command, rows[self.list.command(command, rows.len())]) {
            (Command::Back, _) => Transition::Back,
            (Command::Left | Command::Right | Command::Confirm, Row::Choice(preference)) => {
                let values = (preference.values)();
                let wraps = command == Command::Confirm || !values[0].is_number();
                let (index, step) =
                    ((preference.get)(&cx.settings), command.sideways().unwrap_or(1));
                (preference.set)(&mut cx.settings, ui::stepped(index, step, values.len(), wraps));
                Transition::Stay
            }
            (Command::Confirm, Row::Controls) => Transition::Open(Route::Controls),
            (Command::Confirm, Row::Game(game)) => Transition::Open(Route::GameOptions(game)),
            (Command::Confirm, Row::Storage) => Transition::Open(Route::Storage(None)),
            (Command::Confirm, Row::Language) => Transition::Open(Route::Languages),
            (Command::Confirm, Row::Site) => {
                let request = TextRequest::new(&cx.text, "site", Site::MAX_LENGTH)
                    .with_text(cx.settings.site.as_ref().map_or("", Site::as_str));
                Transition::ask(TextRequest { may_be_empty: true, ..request })
            }
            _ => Transition::Stay,
        }
    }

    fn answered(&mut self, cx: &mut Context, answer: Answer) -> Transition {
        if let Answer::Text(typed) = answer {
            match Site::parse(&typed) {
                None if !typed.is_empty() => cx.refuse(Message::new("site.refused", &[&typed])),
                site => cx.settings.site = site,
            }
        }
        Transition::Stay
    }
}
