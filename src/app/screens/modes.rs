//! A game's modes, with their options and their best results.

use gridcade_kit::paint::{Color, Rect, Style};
use gridcade_kit::{Cartridge, Millis, OptionSpec, Purpose, Setup, Value, hud};

use super::demo::Demo;
use super::{Help, HighScores};
use crate::app::context::Context;
use crate::app::play::Launch;
use crate::app::screen::{Command, Go, Prompt, Screen};
use crate::app::ui::{self, GAP, ROW, TALL_BODY, Ui};
use crate::{daily, describe};

/// The pointer's entries from here on are the options of the highlighted mode.
const FIRST_OPTION: usize = 100;
const PREVIEW_SEED: u64 = 1;

pub(super) struct Modes {
    game: &'static Cartridge,
    /// A mode, or after the last of them the daily challenge.
    focus: usize,
    option: usize,
    preview: Demo,
}

impl Modes {
    pub(super) fn new(cx: &Context, game: &'static Cartridge) -> Self {
        let setup = cx.settings.last_setup(game).clone();
        Self { game, focus: setup.mode_index(), option: 0, preview: Demo::new(setup, PREVIEW_SEED) }
    }

    const fn is_daily(&self) -> bool {
        self.focus == self.game.modes.len()
    }

    fn setup(&self, cx: &Context) -> Setup {
        let chosen = cx.settings.setups(self.game).get(self.focus).cloned();
        chosen.unwrap_or_else(|| daily::challenge(self.game, cx.date().date()).0)
    }

    fn options(&self, setup: &Setup) -> Vec<(&'static OptionSpec, Value)> {
        let open = setup
            .options()
            .filter(|(option, _)| option.purpose != Purpose::Handling && !self.is_daily());
        open.map(|(option, value)| (option, value.clone())).collect()
    }

    fn draw_list(&self, ui: &mut Ui, area: Rect) {
        ui.canvas.panel(area);
        let (text, inside) = (ui.cx.text_of(self.game), area.inset(6));
        let height = ((inside.h - ROW - 2 * GAP) / self.game.modes.len() as i32).min(ROW + 6);
        ui.rule(inside, inside.h - height - 6);
        let modes =
            ui.cx.settings.setups(self.game).iter().map(|setup| describe::mode(text, setup));
        let rows = (0..).map(|index| inside.row(index * height, height)).zip(modes);
        let daily = (inside.row(inside.h - height, height), text.get("daily.title"));
        for (index, (row, name)) in rows.chain([daily]).enumerate() {
            ui.item(row, index, self.focus, &name);
            // It takes a click, or the pointer would change the mode on its way to the options.
            ui.spot(
                row,
                None,
                Some(if index == self.focus { Command::Confirm } else { Command::Focus(index) }),
            );
        }
    }

    fn draw_mode(&self, ui: &mut Ui, area: Rect, setup: &Setup) {
        let (text, field) = (ui.cx.text_of(self.game), area.row(0, 54));
        let about = text.get(&format!("mode.{}.about", setup.mode().id));
        ui.canvas.text(
            field.row(0, 24),
            &describe::mode(text, setup),
            Style::LARGE.color(Color::ACCENT),
        );
        ui.canvas.paragraph(field.row(28, 36), &about, Style::BODY);
        let options = self.options(setup);
        let row = |index: usize| area.row(70 + index as i32 * (ROW + 4), ROW);
        for (index, (option, value)) in options.iter().enumerate() {
            ui.canvas.rounded(row(index), 3, Color::RAISED);
            if index == self.option {
                ui.ring(row(index), Color::RAISED);
            }
            let label = text.get(&format!("option.{}", option.id));
            ui.setting(
                row(index),
                FIRST_OPTION + index,
                self.focus,
                &label,
                &text.option_value(option, value),
            );
        }
        if let Some((option, _)) = options.get(self.option) {
            let about = text.get(&format!("option.{}.about", option.id));
            ui.canvas.paragraph(row(options.len()).row(2, 36), &about, Style::MUTED);
        }
        if self.is_daily() {
            self.draw_daily(ui, area.row(70, 100));
        }
    }

    fn draw_daily(&self, ui: &mut Ui, area: Rect) {
        let (cx, today) = (ui.cx, ui.cx.date().date());
        let streak = cx.store.scores().streaks.get(self.game.id);
        let best =
            streak.filter(|streak| streak.day == today).map(|streak| hud::number(streak.best));
        let figures = [
            ("daily.today", today.strftime("%m-%d").to_string()),
            ("daily.best", best.unwrap_or_else(|| "-".into())),
            ("daily.days", streak.map_or(0, |streak| streak.length_on(today)).to_string()),
        ];
        for (index, (phrase, value)) in figures.into_iter().enumerate() {
            let tile = ui::share(area.row(0, 48), index, 3);
            ui.canvas.rounded(tile, 3, Color::RAISED);
            ui.say(tile.row(4, 14), phrase, Style::MUTED.centered());
            ui.canvas.text(tile.inset_by(2, 0).row(20, 24), &value, Style::LARGE.centered());
        }
        ui.canvas.paragraph(area.row(54, 48), &cx.text.get("daily.about"), Style::MUTED);
    }
}

/// The top three of a table, or why there are none.
fn draw_podium(ui: &mut Ui, area: Rect, setup: &Setup) {
    ui.rule(area, 0);
    let (table, rows) = (ui.cx.store.board().table(setup), area.row(22, area.h - 22));
    ui.say(area.row(5, 14), "scores.title", Style::MUTED);
    if table.is_empty() {
        ui.say(
            rows,
            if setup.is_ranked() { "scores.empty" } else { "results.unranked" },
            Style::MUTED.centered(),
        );
    }
    for (index, entry) in table.into_iter().take(3).enumerate() {
        let row = rows.row(index as i32 * ROW, ROW);
        ui::medal(ui.canvas, row.column(0, 18), index + 1);
        ui.canvas.text(row.column(26, 130), &entry.name, Style::BOLD.may_be_cut());
        ui.canvas.text(
            row.column(160, row.w - 250),
            &describe::result(setup, &entry.summary),
            Style::BOLD.right(),
        );
        ui.canvas.text(row, &describe::day(&entry.label), Style::MUTED.right());
    }
}

impl Screen for Modes {
    fn draw(&self, ui: &mut Ui) {
        let (text, setup) = (ui.cx.text_of(self.game), self.setup(ui.cx));
        ui.heading(&text.get("game.name"), &text.get("game.about"));
        let (list, details) = ui::split(TALL_BODY, 150);
        self.draw_list(ui, list);
        ui.canvas.panel(details);
        let inside = details.inset_by(2 * GAP, GAP + 2);
        let (words, preview) = ui::split(inside.row(0, inside.h - 90), 252);
        self.draw_mode(ui, words, &setup);
        self.preview.draw(ui, preview.column(GAP, preview.w - GAP), ui.cx.is_in_front());
        draw_podium(ui, inside.row(inside.h - 82, 82), &setup);
    }

    fn advance(&mut self, cx: &mut Context, ms: Millis) -> Go {
        let setup = self.setup(cx);
        if *self.preview.setup() != setup {
            self.preview = Demo::new(setup, PREVIEW_SEED);
        }
        self.preview.advance(ms, cx.is_in_front());
        Go::Stay
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        let (setup, options) = (self.setup(cx), self.options(&self.setup(cx)).len());
        let prompts = [
            (Prompt::CHOOSE, true),
            (Prompt::CHANGE, options > 0),
            (Prompt::new(Command::NextOption, "Tab", "Pad X", "prompt.next-option"), options > 1),
            (Prompt::confirm("prompt.play"), true),
            (Prompt::new(Command::Scores, "S", "Pad RB", "scores.title"), setup.is_ranked()),
            (Prompt::new(Command::Help, "F1", "Pad Y", "help.title"), true),
            (Prompt::BACK, true),
        ];
        prompts.into_iter().filter_map(|(prompt, applies)| applies.then_some(prompt)).collect()
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Go {
        let setup = self.setup(cx);
        let options = self.options(&setup);
        match command {
            Command::Confirm if self.is_daily() => return Go::play(Launch::daily(cx, self.game)),
            Command::Confirm => {
                cx.settings.remember_mode(&setup);
                return Go::play(Launch::fresh(cx, setup));
            }
            Command::Back => return Go::Back,
            Command::Help => return Go::open(Help::new(setup)),
            Command::Scores => return Go::open(HighScores::new(cx, setup, None)),
            Command::NextOption => self.option = ui::stepped(self.option, 1, options.len(), true),
            Command::Focus(entry) if entry >= FIRST_OPTION => self.option = entry - FIRST_OPTION,
            Command::Up | Command::Down | Command::Focus(_) => {
                (self.focus, self.option) =
                    (command.move_in_list(self.focus, self.game.modes.len() + 1), 0);
            }
            _ => {
                if let (Some(step), Some((option, value))) =
                    (command.sideways(), options.get(self.option))
                {
                    cx.settings.choose(&setup, option, &ui::stepped_value(option, value, step));
                }
            }
        }
        Go::Stay
    }
}
