//! A game's modes, with their plain options, their medals and their best results.

use gridcade_kit::launcher::leaderboard::Table;
use gridcade_kit::paint::{Color, Font, Rect, Style};
use gridcade_kit::{Cartridge, Key, Millis, Setup, Text, hud};

use super::mode_list::ModeList;
use super::option_row::OptionRow;
use crate::app::context::Context;
use crate::app::input::{Command, Prompt, applicable};
use crate::app::navigation::{Route, Transition};
use crate::app::screen::Screen;
use crate::app::services::launch::Launch;
use crate::app::ui::{self, Demo, GAP, PODIUM_HEIGHT, StandingsCard, TITLE, Ui};
use crate::daily;
use crate::words::{dates, describe};

/// The pointer's entries from here on are the options of the highlighted mode.
const FIRST_OPTION: usize = 1000;
/// Options past this many are only on the screen of all options.
const OPTIONS_SHOWN: usize = 4;
const DAILY_HEIGHT: i32 = 50;
const LOWEST_PREVIEW: i32 = 84;
/// A panel that is this high has its parts in one column, whatever its width.
const TALL: i32 = 340;
const PREVIEW_SEED: u64 = 1;

pub(crate) struct Modes {
    game: &'static Cartridge,
    list: ModeList,
    option: usize,
    preview: Demo,
    standings: StandingsCard,
}

impl Modes {
    pub(crate) fn new(cx: &Context, game: &'static Cartridge) -> Self {
        let setup = cx.settings.last_setup(game).clone();
        let list = ModeList::new(game, setup.mode_index());
        let preview = Demo::new(setup, PREVIEW_SEED);
        Self { game, list, option: 0, preview, standings: StandingsCard::default() }
    }

    const fn is_daily(&self) -> bool {
        self.list.focus == self.game.modes.len()
    }

    fn table(&self, cx: &Context) -> Table {
        match cx.settings.setups(self.game).get(self.list.focus) {
            Some(setup) => Table::new(setup.clone()),
            None => {
                let today = cx.date().date();
                Table::daily(daily::challenge(self.game, today).0, today.to_string())
            }
        }
    }

    fn options(&self, setup: &Setup) -> Vec<OptionRow> {
        let plain =
            OptionRow::all(setup).into_iter().filter(|row| !row.is_expert() && !self.is_daily());
        plain.take(OPTIONS_SHOWN).collect()
    }

    /// The lines of explanation below the options. For the daily challenge there is only one.
    fn hints(&self, cx: &Context, setup: &Setup) -> Vec<String> {
        let about = |option: OptionRow| option.about(cx.text_of(self.game), &cx.settings, setup);
        match self.is_daily() {
            true => vec![cx.text.get("daily.about")],
            false => self.options(setup).into_iter().map(about).collect(),
        }
    }

    /// The height of the options, or of the day's figures, and then of their longest hint.
    fn options_height(&self, ui: &Ui, width: i32, setup: &Setup) -> (i32, i32) {
        let hints = self.hints(ui.cx, setup);
        let lines = hints.iter().map(|hint| Font::Body.line_count(hint, width)).max().unwrap_or(0);
        let rows = if self.is_daily() { DAILY_HEIGHT } else { hints.len() as i32 * (ui.row() + 2) };
        (rows, lines * 13 + 4)
    }

    /// Paints the mode's name and what it is about, and returns the height used.
    fn draw_title(&self, ui: &mut Ui, area: Rect, setup: &Setup) -> i32 {
        let text = ui.cx.text_of(self.game);
        ui.canvas.text(area.row(0, 24), &describe::mode(text, setup), TITLE);
        28 + ui.canvas.paragraph(area.row(28, area.h - 28), &self.about(text, setup), Style::BODY)
    }

    fn about(&self, text: &Text, setup: &Setup) -> String {
        match self.is_daily() && self.game.has_daily_table() {
            true => hud::table_words(text, setup).join(" · "),
            false => text.get(&format!("mode.{}.about", setup.mode().id)),
        }
    }

    /// Paints the options and the hint from the top of `area`, and returns what is left below.
    fn draw_options(&self, ui: &mut Ui, area: Rect, setup: &Setup) -> Rect {
        let (text, (rows, hint)) =
            (ui.cx.text_of(self.game), self.options_height(ui, area.w, setup));
        if self.is_daily() {
            self.draw_daily(ui, area);
        }
        for (index, option) in self.options(setup).iter().enumerate() {
            let place = area.row(index as i32 * (ui.row() + 2), ui.row());
            ui.canvas.rounded(place, 3, Color::RAISED);
            if index == self.option {
                ui.ring(place, Color::RAISED);
            }
            let (label, value) = (option.label(text), option.value(text, setup));
            ui.setting(place, FIRST_OPTION + index, usize::MAX, &label, &value);
        }
        if let Some(about) = self.hints(ui.cx, setup).get(self.option) {
            ui.canvas.paragraph(
                area.row(rows + 2, hint.min(area.h - rows - 2)),
                about,
                Style::MUTED,
            );
        }
        area.row(rows + hint, area.h - rows - hint)
    }

    /// The words beside the preview and Play. Returns the room that is left for the records.
    fn draw_low(&self, ui: &mut Ui, inside: Rect, setup: &Setup) -> Rect {
        let most = 72 + OPTIONS_SHOWN as i32 * (ui.row() + 2) + 28;
        let (top, below) = ui::split_rows(inside, inside.h - PODIUM_HEIGHT - GAP);
        let has_room_below = top.h >= most;
        let top = if has_room_below { top } else { inside };
        let (words, right) = ui::split_columns(top, 244);
        let right = right.column(GAP / 2, right.w - GAP / 2);
        let (preview, play) = ui::split_rows(right, right.h - ui.row().max(24) - GAP);
        self.preview.draw_framed(ui, preview);
        ui.primary(play, &ui.cx.text.get("prompt.play"), Some(Command::Confirm));
        let title = self.draw_title(ui, words, setup).max(52) + GAP;
        let rest = self.draw_options(ui, words.row(title, words.h - title), setup);
        if has_room_below { below } else { rest }
    }

    /// One column, with Play at its foot under the thumb. The preview takes what the rest leave.
    fn draw_tall(&self, ui: &mut Ui, inside: Rect, table: &Table) -> Rect {
        let (setup, (rest, play)) = (table.setup(), ui::split_rows(inside, inside.h - 36 - GAP));
        ui.primary(play, &ui.cx.text.get("prompt.play"), Some(Command::Confirm));
        let (rows, hint) = self.options_height(ui, rest.w, setup);
        let mut height = rest.h - rows - hint;
        if height - PODIUM_HEIGHT >= LOWEST_PREVIEW && has_records(setup) {
            height -= PODIUM_HEIGHT;
        }
        let top = rest.row(0, height - 6);
        let about = self.about(ui.cx.text_of(self.game), setup);
        let words = 28 + Font::Body.line_count(&about, top.w) * 13;
        let (words, preview) = match top.h - words >= LOWEST_PREVIEW + 2 * GAP {
            true => (top.row(0, words), top.row(words + 4, top.h - words - 4)),
            false => ui::split_columns(top, top.w - top.h.min(108) - GAP),
        };
        self.draw_title(ui, words, setup);
        self.preview.draw_framed(ui, preview);
        self.draw_options(ui, rest.row(height, rest.h - height), setup)
    }

    fn draw_daily(&self, ui: &mut Ui, area: Rect) {
        let (cx, today) = (ui.cx, ui.cx.date().date());
        let streak = cx.store.streak(cx.player(), self.game.id, today);
        let figures = [
            ("daily.today", dates::without_year(&cx.text, today)),
            (
                "daily.best",
                streak.best_today.map_or_else(|| "-".into(), |best| cx.text.number(best)),
            ),
            ("daily.days", streak.length.to_string()),
        ];
        for (index, (phrase, value)) in figures.into_iter().enumerate() {
            let tile = ui::nth_column(area.row(0, DAILY_HEIGHT - 2), index, 3);
            ui.canvas.rounded(tile, 3, Color::RAISED);
            ui.phrase(tile.row(4, 14), phrase, Style::MUTED.centered());
            ui.canvas.text(tile.inset_by(2, 0).row(20, 24), &value, Style::LARGE.centered());
        }
    }
}

fn has_records(setup: &Setup) -> bool {
    setup.is_ranked() || StandingsCard::is_for(setup)
}

/// The top three of a table beside its medals, or the keys of a mode that has no high scores.
fn draw_records(ui: &mut Ui, area: Rect, table: &Table, standings: &StandingsCard) {
    let (cx, setup) = (ui.cx, table.setup());
    let lists_keys = !cx.uses_touch && area.w >= 400;
    if area.h < PODIUM_HEIGHT || !(has_records(setup) || lists_keys) {
        return;
    }
    let area = area.row(area.h - PODIUM_HEIGHT, PODIUM_HEIGHT);
    ui.divider(area, 0);
    if setup.is_ranked() {
        return ui::podium(ui, area, table);
    }
    if StandingsCard::is_for(setup) {
        return standings.draw(ui, area, setup);
    }
    let keys = cx.caps.legend(&cx.settings, cx.text_of(setup.cartridge()), setup);
    ui.phrase(area.row(8, 14), "results.unranked", Style::MUTED.centered());
    hud::key_strip(ui.canvas, area.inset_by(64, 0).row(32, 48), &keys);
}

impl Screen for Modes {
    fn draw(&self, ui: &mut Ui) {
        let (text, table) = (ui.cx.text_of(self.game), self.table(ui.cx));
        ui.heading(&text.get("game.name"), "");
        ui.player_in_heading();
        let details = self.list.draw(ui, ui.tall_body());
        ui.canvas.panel(details);
        let inside = details.inset_by(if details.w > 420 { 2 * GAP } else { GAP }, GAP);
        let records = match ui.is_upright() || inside.h >= TALL {
            true => self.draw_tall(ui, inside, &table),
            false => self.draw_low(ui, inside, table.setup()),
        };
        draw_records(ui, records, &table, &self.standings);
    }

    fn advance(&mut self, cx: &mut Context, ms: Millis) -> Transition {
        let table = self.table(cx);
        self.standings.update(cx, table.setup());
        self.preview.show(table.setup());
        self.preview.advance(cx, ms);
        Transition::Stay
    }

    fn reveal(&mut self, _: &mut Context) {
        self.standings = StandingsCard::default();
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        let table = self.table(cx);
        let options = self.options(table.setup()).len();
        let scores =
            if StandingsCard::is_for(table.setup()) { "standings.title" } else { "prompt.scores" };
        applicable([
            (Prompt::CHOOSE, true),
            (Prompt::CHANGE, options > 0),
            (
                Prompt::new(Command::NextOption, Key::Tab, Key::PadX, "prompt.next").without_chip(),
                options > 1,
            ),
            (Prompt::confirm("prompt.play").without_chip(), true),
            (Prompt::MORE, !self.is_daily()),
            (Prompt::new(Command::Scores, Key::S, Key::PadRB, scores), has_records(table.setup())),
            (Prompt::new(Command::Help, Key::F1, Key::PadY, "prompt.help"), true),
            (Prompt::BACK, true),
        ])
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        let table = self.table(cx);
        let (setup, options) = (table.setup(), self.options(table.setup()));
        match command {
            Command::Confirm if self.is_daily() => {
                return Transition::play(Launch::daily(cx, self.game));
            }
            Command::Confirm => {
                cx.settings.remember_mode(setup);
                return Transition::start(cx, setup, None);
            }
            Command::Back => return Transition::Back,
            Command::Help => return Transition::Open(Route::Help(setup.clone())),
            Command::More => return Transition::Open(Route::ModeOptions(setup.clone())),
            Command::Scores if self.is_daily() => {
                return Transition::Open(Route::Daily(self.game, None));
            }
            Command::Scores if StandingsCard::is_for(setup) => {
                return Transition::Open(Route::Standings(setup.clone()));
            }
            Command::Scores => return Transition::Open(Route::HighScores(table, None)),
            Command::NextOption => self.option = ui::stepped(self.option, 1, options.len(), true),
            Command::Focus(entry) if entry >= FIRST_OPTION => self.option = entry - FIRST_OPTION,
            Command::Up | Command::Down | Command::Focus(_) => {
                self.list.command(command);
                self.option = 0;
            }
            _ => {
                if let Some((step, option)) = command.sideways().zip(options.get(self.option)) {
                    option.step(&mut cx.settings, setup, step);
                }
            }
        }
        Transition::Stay
    }
}
