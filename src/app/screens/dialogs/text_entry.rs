//! Typing a short text, on the keyboard or on a board of letters.

use std::cell::Cell;

use gridcade_kit::Key;
use gridcade_kit::launcher::keyboard::Device;
use gridcade_kit::paint::{Color, Font, Rect, Style};

use crate::app::context::Context;
use crate::app::input::{Command, Prompt, applicable};
use crate::app::navigation::{Answer, TextRequest, Transition};
use crate::app::screen::{Keys, Screen, ScreenInfo};
use crate::app::ui::{self, GAP, Ui};
use crate::words::{Message, printable, shows_something};

const BOARD: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-. :/[]";
/// The board for a mouse or a gamepad. A finger gets larger keys, in as many columns as fit.
const COLUMNS: usize = 13;
const KEY: i32 = 24;

pub(crate) struct TextEntry {
    request: TextRequest,
    is_selected: bool,
    /// What an input method has not handed over yet.
    composing: String,
    /// Which of the boards is shown.
    page: usize,
    /// The highlighted letter, once the board has been used.
    letter: Option<usize>,
    /// The box for the text and the number of columns of the board, as they were last painted.
    painted: Cell<(Rect, usize)>,
}

impl TextEntry {
    pub(crate) fn new(cx: &Context, request: TextRequest) -> Self {
        let letter = cx.caps.shows_pad.then_some(0);
        let painted = Cell::new((Rect::default(), COLUMNS));
        Self { request, is_selected: true, composing: String::new(), page: 0, letter, painted }
    }

    fn boards(&self) -> impl Iterator<Item = &'static str> {
        self.request.letters.or(self.request.keys).unwrap_or(BOARD).split('|')
    }

    fn board(&self) -> &'static str {
        self.boards().nth(self.page).unwrap_or(BOARD)
    }

    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        let TextRequest { text, letters, longest, .. } = &mut self.request;
        if std::mem::take(&mut self.is_selected) {
            text.clear();
        }
        change(text);
        let clean = match letters {
            Some(letters) => text
                .to_uppercase()
                .chars()
                .map(narrow)
                .filter(|&letter| letters.contains(letter))
                .collect(),
            None => printable(text),
        };
        *text = clean.trim_start().chars().take(*longest).collect();
    }
}

/// The plain character that is meant by one of a Chinese input method's wide ones.
fn narrow(character: char) -> char {
    match character {
        '。' => '.',
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}

impl Screen for TextEntry {
    fn draw(&self, ui: &mut Ui) {
        let (request, count, side) =
            (&self.request, self.board().chars().count(), ui.row().max(KEY));
        let most = if side == KEY { COLUMNS as i32 } else { (ui.dialog(640, 0).w - GAP) / side };
        // The rows are made as equal as they can be.
        let columns = count.div_ceil(count.div_ceil(most as usize));
        let (board_width, rows) = (columns as i32 * side, count.div_ceil(columns) as i32);
        let width = ui.dialog((board_width + GAP).max(360), 0).w;
        let margin = if ui.is_upright() { GAP } else { 24 };
        let top = 92 + 12 * Font::Body.line_count(&request.about, width - 2 * margin).max(2);
        let panel = ui.dialog(width, top + rows * side + 12);
        let field = panel.inset_by(margin, 0).row(44, 34);
        self.painted.set((field, columns));
        ui.canvas.backdrop();
        ui.canvas.panel(panel);
        ui.canvas.text(panel.row(12, 24), &request.title, Style::LARGE.centered());
        ui.canvas.framed(field, Color::ACCENT, Color::FIELD);
        let is_replaced = self.is_selected && !self.composing.is_empty();
        let shown = format!("{}{}", if is_replaced { "" } else { &request.text }, self.composing);
        let line = field.inset_by(GAP, 5);
        let font = if Font::Large.width(&shown) <= line.w { Font::Large } else { Font::Bold };
        let width = font.width(&shown).min(line.w);
        if self.is_selected && !is_replaced && width > 0 {
            ui.canvas.fill(line.column(-2, width + 3), Color::RAISED);
        }
        ui.canvas.text(line, &shown, Style::new(font, Color::TEXT).may_be_cut());
        ui.canvas.fill(line.column(width + 1, 2).inset_by(0, 2), Color::ACCENT);
        ui.canvas.paragraph(
            field.row(field.h + 6, top - 92),
            &request.about,
            Style::MUTED.centered(),
        );

        let board = panel.row(top, side).centered(board_width, side);
        for (index, letter) in self.board().chars().enumerate() {
            let (column, row) = ((index % columns) as i32, (index / columns) as i32);
            let key = board.column(column * side, side).moved(0, row * side).inset(1);
            ui.canvas.rounded(key, 3, Color::RAISED);
            let styles = ui.entry(key, index, self.letter.unwrap_or(usize::MAX));
            ui.hotspot(key.inset(-1), Some(index), Some(Command::Confirm));
            ui.canvas.text(key, &letter.to_string().replace(' ', "_"), styles.strong.centered());
        }
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        applicable([
            (Prompt::ARROWS, cx.caps.shows_pad),
            (Prompt::only(Command::Confirm, Key::PadA, "name.type"), true),
            (
                Prompt::new(Command::More, Key::Tab, Key::PadY, "name.more"),
                self.boards().count() > 1,
            ),
            (Prompt::new(Command::Erase, Key::Backspace, Key::PadX, "name.erase"), true),
            (Prompt::new(Command::Done, Key::Enter, Key::PadStart, "name.done"), true),
            (Prompt::back("prompt.cancel"), true),
        ])
    }

    fn command(&mut self, _: &mut Context, command: Command) -> Transition {
        let board = self.board();
        let (count, columns) = (board.chars().count(), self.painted.get().1 as isize);
        let moved = |step| Some(self.letter.map_or(0, |it| ui::stepped(it, step, count, true)));
        match command {
            Command::Left => self.letter = moved(-1),
            Command::Right => self.letter = moved(1),
            Command::Up => self.letter = moved(-columns),
            Command::Down => self.letter = moved(columns),
            Command::Focus(letter) => self.letter = Some(letter),
            Command::Confirm => {
                let letter = self.letter.and_then(|letter| board.chars().nth(letter));
                self.edit(|text| text.extend(letter));
            }
            Command::More => {
                self.page = (self.page + 1) % self.boards().count();
                self.letter = self.letter.filter(|&it| it < self.board().chars().count());
            }
            Command::Erase => self.edit(|text| _ = text.pop()),
            Command::Done if self.request.may_be_empty || shows_something(&self.request.text) => {
                return Transition::Answer(Answer::Text(self.request.text.trim_end().into()));
            }
            Command::Done | Command::Back => return Transition::Answer(Answer::Nothing),
            _ => {}
        }
        Transition::Stay
    }

    /// Letters arrive as text, and must not also mute. While an input method is at work, every key is its own.
    fn key_down(&mut self, _: &mut Context, _: Device, key: Key) -> Option<Transition> {
        const EDITING: [Key; 6] =
            [Key::Enter, Key::KeypadEnter, Key::Esc, Key::Backspace, Key::Tab, Key::F11];
        let edits = EDITING.contains(&key) && self.composing.is_empty();
        (!edits && !key.is_pad()).then_some(Transition::Stay)
    }

    fn typed(&mut self, cx: &mut Context, text: &str, is_final: bool) {
        self.composing = if is_final { String::new() } else { printable(text) };
        if is_final {
            let before = if self.is_selected { 0 } else { self.request.text.len() };
            self.edit(|typed| *typed += text);
            // One wrong key needs no notice, but a paste that vanishes does.
            if text.chars().count() > 1 && self.request.text.len() == before {
                cx.refuse(Message::new("notice.does-not-fit", &[]));
            }
        }
    }

    fn info<'a>(&'a self, _: &'a Context) -> ScreenInfo<'a> {
        ScreenInfo { keys: Keys::Text(self.painted.get().0), ..ScreenInfo::MENU }
    }
}
