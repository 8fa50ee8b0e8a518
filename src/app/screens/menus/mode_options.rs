//! Every option of one mode, one step in from the menu, and playing from a seed.

use gridcade_kit::{Key, Millis, Setup};

use super::option_row::OptionRow;
use crate::app::context::Context;
use crate::app::input::{Command, Prompt, applicable};
use crate::app::navigation::{Answer, TextRequest, Transition};
use crate::app::screen::Screen;
use crate::app::ui::{Demo, GAP, List, Ui, split_rows};
use crate::program::Program;
use crate::words::describe;

const REMOVE: Prompt = Prompt::new(Command::Erase, Key::Delete, Key::PadX, "program.remove");
const LONGEST_PATH: usize = 1000;

#[derive(Clone, Copy)]
enum Row {
    Option(OptionRow),
    Program,
    Seed,
    Play,
}

pub(crate) struct ModeOptions {
    /// The mode's setup, as the settings have it.
    setup: Setup,
    list: List,
    preview: Demo,
}

impl ModeOptions {
    pub(crate) fn new(setup: Setup) -> Self {
        Self { preview: Demo::new(setup.clone(), 1), setup, list: List::default() }
    }

    fn rows(&self, cx: &Context) -> Vec<Row> {
        let options = OptionRow::all(&self.setup).into_iter().map(Row::Option);
        let program =
            self.setup.bot_protocol().filter(|_| !cx.is_in_browser()).map(|_| Row::Program);
        options.chain(program).chain([Row::Seed, Row::Play]).collect()
    }

    fn is_on_program(&self, cx: &Context) -> bool {
        matches!(self.rows(cx)[self.list.focus], Row::Program)
    }
}

impl Screen for ModeOptions {
    fn draw(&self, ui: &mut Ui) {
        let (text, rows) = (ui.cx.text_of(self.setup.cartridge()), self.rows(ui.cx));
        ui.heading(&describe::mode(text, &self.setup), &text.get("game.name"));
        ui.scenery_band(ui.body(), self.preview.run());
        let (count, play) = (rows.len() - 1, ui.row().max(24));
        let (inside, picture) = ui.split_list(320, ui.rows_height(count) + play + GAP, 96);
        self.preview.draw(ui, picture.inset_by(0, 2));
        let (list, play) = split_rows(inside, inside.h - play - GAP);
        let height = ui.row_among(list.h, count);
        for (index, area) in self.list.rows(ui, list, height, count) {
            match rows[index] {
                Row::Option(option) => {
                    let value = option.value(text, &self.setup);
                    ui.setting(area, index, self.list.focus, &option.label(text), &value);
                }
                Row::Program => {
                    let name =
                        ui.cx.rival_program().map_or(text.get("program.none"), Program::name);
                    ui.link(area, index, self.list.focus, [&text.get("program"), &name]);
                }
                Row::Seed | Row::Play => {
                    ui.link(area, index, self.list.focus, [&text.get("seed"), ""])
                }
            }
        }
        // A finger has no Enter key, so Play is always highlighted for it.
        let focus = if ui.cx.uses_touch { count } else { self.list.focus };
        ui.button(play, count, focus, &text.get("prompt.play"));
        let about = match rows[self.list.focus] {
            Row::Option(option) => option.about(text, &ui.cx.settings, &self.setup),
            Row::Program => text.get("program.about"),
            Row::Seed => text.get("seed.about"),
            Row::Play => text.get(&format!("mode.{}.about", self.setup.mode().id)),
        };
        ui.explain(&about);
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        let is_option = matches!(self.rows(cx)[self.list.focus], Row::Option(_));
        let confirm = if is_option { Prompt::confirm("prompt.play") } else { Prompt::SELECT };
        applicable([
            (Prompt::CHOOSE, true),
            (Prompt::CHANGE, is_option),
            (confirm.without_chip(), true),
            (REMOVE, self.is_on_program(cx) && cx.settings.rival.is_some()),
            (Prompt::BACK, true),
        ])
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        let (rows, game) = (self.rows(cx), self.setup.cartridge());
        match (command, rows[self.list.command(command, rows.len())]) {
            (Command::Back, _) => Transition::Back,
            (Command::Confirm, Row::Program) => {
                let path = cx.settings.rival.as_ref().map(|rival| rival.path.display().to_string());
                let request = TextRequest::new(&cx.text, "program", LONGEST_PATH)
                    .with_text(path.unwrap_or_default());
                Transition::ask(TextRequest { about: cx.text.get("program.typing"), ..request })
            }
            (Command::Erase, Row::Program) => {
                cx.settings.rival = None;
                Transition::Stay
            }
            (Command::Confirm, Row::Seed) => Transition::ask(TextRequest::seed(&cx.text)),
            (Command::Confirm, _) => {
                cx.settings.remember_mode(&self.setup);
                Transition::start(cx, &self.setup, None).instead()
            }
            (Command::Left | Command::Right, Row::Option(option)) => {
                option.step(&mut cx.settings, &self.setup, command.step());
                self.setup = cx.settings.setups(game)[self.setup.mode_index()].clone();
                Transition::Stay
            }
            _ => Transition::Stay,
        }
    }

    fn answered(&mut self, cx: &mut Context, answer: Answer) -> Transition {
        let Answer::Text(typed) = answer else { return Transition::Stay };
        if !self.is_on_program(cx) {
            return Transition::start_on(cx, &self.setup, &typed);
        }
        let program = Program::at(&typed);
        // The same path keeps the arguments that the file gives it.
        if program.as_ref().map(|it| &it.path) != cx.settings.rival.as_ref().map(|it| &it.path) {
            cx.settings.rival = program;
        }
        Transition::Stay
    }

    fn advance(&mut self, cx: &mut Context, ms: Millis) -> Transition {
        self.preview.show(&self.setup);
        self.preview.advance(cx, ms);
        Transition::Stay
    }
}
