//! Typing a name, on the keyboard or on a board of letters.

use gridcade_kit::host::{Device, Key};
use gridcade_kit::paint::{Canvas, Color, Font, Rect, Style};

use crate::app::context::Context;
use crate::app::screen::{Command, Go, Prompt, Screen};
use crate::app::ui::{self, GAP, Ui};
use crate::words::{NAME_LENGTH, as_name, printable};

const BOARD: &str =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-. áàâäçéèêëíñöü";
const COLUMNS: usize = 13;
const PANEL: Rect = Canvas::AREA.row(0, 340).centered(360, 268);
const FIELD: Rect = PANEL.inset_by(24, 0).row(44, 34);

pub(in crate::app) struct NameEntry {
    name: String,
    /// The old name is selected at first, so that typing replaces it.
    is_selected: bool,
    /// What an input method has not handed over yet.
    composing: String,
    /// The id of the score that gets the name.
    score: Option<String>,
    /// The highlighted letter, once the board has been used.
    letter: Option<usize>,
}

impl NameEntry {
    pub(in crate::app) fn new(cx: &Context, score: Option<String>) -> Self {
        let letter = cx.caps.shows_pad.then_some(0);
        Self {
            name: cx.settings.name.clone(),
            is_selected: true,
            composing: String::new(),
            score,
            letter,
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        if std::mem::take(&mut self.is_selected) {
            self.name.clear();
        }
        change(&mut self.name);
        self.name = as_name(&self.name);
    }

    fn accept(&self, cx: &mut Context) -> Go {
        let name = self.name.trim();
        if !name.is_empty() {
            cx.settings.name = name.into();
            self.score.iter().for_each(|id| cx.store.rename(id, name));
        }
        Go::Back
    }
}

impl Screen for NameEntry {
    fn draw(&self, ui: &mut Ui) {
        ui.canvas.backdrop();
        ui.canvas.panel(PANEL);
        ui.say(PANEL.row(12, 24), "name.title", Style::LARGE.centered());
        ui.canvas.framed(FIELD, Color::ACCENT, Color::FIELD);
        let shown = if self.is_selected && !self.composing.is_empty() { "" } else { &self.name }
            .to_owned()
            + &self.composing;
        let (line, width) =
            (FIELD.inset_by(GAP, 5), Font::Large.width(&shown).min(FIELD.w - 2 * GAP));
        if self.is_selected && self.composing.is_empty() {
            ui.canvas.fill(line.column(-2, width + 3), Color::RAISED);
        }
        ui.canvas.text(line, &shown, Style::LARGE.may_be_cut());
        ui.canvas.fill(line.column(width + 1, 2).inset_by(0, 2), Color::ACCENT);
        ui.canvas.text(
            FIELD.row(FIELD.h + 4, 12),
            &ui.cx.text.fill("name.about", &[&NAME_LENGTH]),
            Style::MUTED.centered(),
        );

        for (index, letter) in BOARD.chars().enumerate() {
            let key = Rect::new(
                FIELD.x + (index % COLUMNS) as i32 * 24 + 1,
                PANEL.y + 108 + (index / COLUMNS) as i32 * 24,
                22,
                22,
            );
            ui.canvas.rounded(key, 3, Color::RAISED);
            let inks = ui.entry(key, index, self.letter.unwrap_or(usize::MAX));
            ui.canvas.text(key, &letter.to_string().replace(' ', "_"), inks.strong.centered());
        }
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        let on_the_board = [
            Prompt::arrows("←→↑↓", "prompt.choose"),
            Prompt::new(Command::Confirm, "", "Pad A", "name.type"),
        ];
        let always = [
            Prompt::new(Command::Erase, "Backspace", "Pad X", "name.erase"),
            Prompt::new(Command::Done, "Enter", "Pad Start", "name.done"),
            Prompt::back("prompt.cancel"),
        ];
        on_the_board.into_iter().filter(|_| cx.caps.shows_pad).chain(always).collect()
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Go {
        let moved = |step: isize| {
            Some(
                self.letter
                    .map_or(0, |letter| ui::stepped(letter, step, BOARD.chars().count(), true)),
            )
        };
        match command {
            Command::Left => self.letter = moved(-1),
            Command::Right => self.letter = moved(1),
            Command::Up => self.letter = moved(-(COLUMNS as isize)),
            Command::Down => self.letter = moved(COLUMNS as isize),
            Command::Focus(letter) => self.letter = Some(letter),
            Command::Confirm => {
                let letter = self.letter.and_then(|letter| BOARD.chars().nth(letter));
                self.edit(|name| name.extend(letter));
            }
            Command::Erase => self.edit(|name| _ = name.pop()),
            Command::Done => return self.accept(cx),
            Command::Back => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    /// Letters arrive as text, and must not also mute. While an input method is at work, every key is its own.
    fn key_down(&mut self, _: &mut Context, _: Device, key: Key) -> Option<Go> {
        let edits = ["Enter", "Keypad Enter", "Esc", "Backspace", "F11"].contains(&key.name())
            && self.composing.is_empty();
        (!edits && !key.is_pad()).then_some(Go::Stay)
    }

    fn typed(&mut self, text: &str, is_final: bool) {
        self.composing = if is_final { String::new() } else { printable(text) };
        if is_final {
            self.edit(|name| *name += text);
        }
    }

    fn typing(&self) -> Option<Rect> {
        Some(FIELD)
    }
}
