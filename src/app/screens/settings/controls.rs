//! Rebinding keys and gamepad controls.

use gridcade_kit::launcher::keyboard::Device;
use gridcade_kit::paint::{Color, Hue, Rect, Style};
use gridcade_kit::{Button, Key, Millis};

use super::key_rows::{Columns, SLOT_STRIDE};
use crate::app::context::Context;
use crate::app::input::{Command, Prompt};
use crate::app::navigation::Transition;
use crate::app::screen::Screen;
use crate::app::ui::{self, GAP, Scroll, Ui};
use crate::audio::Sound;
use crate::settings::{KeySet, Seating};
use crate::words::Message;

/// Any control can be bound, so a gamepad has none left to cancel with, and waits instead.
const LISTEN_FOR: Millis = 5000;
/// As many as fit in a row, for the keyboard and again for the gamepad.
const MOST_KEYS: usize = 4;
/// Rows for the mouse may be this low, so that all of a page is in view.
const LOWEST_ROW: i32 = 16;

/// Waiting for a key for the highlighted slot.
struct Listening {
    left: Millis,
    /// A key that means something else. Pressing it again takes it.
    contested: Option<Key>,
}

#[derive(Default)]
pub(crate) struct Controls {
    set: usize,
    /// 0 chooses the set, then come its buttons, and last the reset.
    focus: usize,
    /// Which of the button's keys is highlighted.
    slot: usize,
    listening: Option<Listening>,
    scroll: Scroll,
}

impl Controls {
    fn set(&self, cx: &Context) -> KeySet {
        KeySet::all(cx.games)[self.set]
    }

    fn button(&self, cx: &Context) -> Option<Button> {
        self.focus
            .checked_sub(1)
            .filter(|&index| index < self.set(cx).buttons(cx.games).len())
            .map(|index| index as Button)
    }

    fn explanation(&self, cx: &Context) -> (String, Color) {
        let (set, text) = (self.set(cx), &cx.text);
        match (&self.listening, self.button(cx)) {
            (Some(Listening { contested: Some(key), .. }), _) => {
                let owners = cx.settings.conflicts(set, *key).into_iter().take(2);
                let owners: Vec<_> = owners
                    .map(|(set, button)| {
                        format!("{} ({})", button_name(cx, set, button), set_name(cx, set))
                    })
                    .collect();
                (
                    text.fill(
                        "controls.conflict",
                        &[&cx.caps.cap(&cx.text, *key), &owners.join(", ")],
                    ),
                    Hue::Red.ink(),
                )
            }
            (Some(_), Some(button)) => {
                (text.fill("controls.listening", &[&button_name(cx, set, button)]), Color::ACCENT)
            }
            (_, Some(_)) => (text.get("controls.button"), Color::TEXT),
            _ if self.focus == 0 => (text.get("controls.set"), Color::TEXT),
            _ => (text.get("controls.reset.about"), Color::TEXT),
        }
    }

    /// The keys of `button` as its row shows them. After the last comes the place for a new one.
    fn slots(&self, cx: &Context, button: Button) -> Vec<Key> {
        let mut keys = cx.settings.keys(self.set(cx), button).to_vec();
        keys.sort_by_key(|key| key.is_pad());
        keys
    }

    fn chosen_key(&self, cx: &Context) -> Option<Key> {
        self.slots(cx, self.button(cx)?).get(self.slot).copied()
    }

    fn draw_buttons(&self, ui: &mut Ui, mut area: Rect) {
        let (cx, set) = (ui.cx, self.set(ui.cx));
        let buttons = 0..set.buttons(cx.games).len() as Button;
        let rows: Vec<_> =
            buttons.map(|it| (button_name(cx, set, it), self.slots(cx, it))).collect();
        let columns = Columns::new(ui, area.w, &rows);
        if !ui.is_upright() {
            for (left, device) in [(columns.keyboard, "keyboard"), (columns.gamepad, "gamepad")] {
                let place = area.row(0, 14).column(left + 2, 120);
                ui.phrase(place, &format!("controls.{device}"), Style::MUTED);
            }
            area = area.row(15, area.h - 15);
        }
        let line = if cx.uses_touch || ui.is_upright() { ui.row() } else { LOWEST_ROW };
        let least = line * columns.lines(ui, &rows);
        let shown = (area.h / least).clamp(1, rows.len().max(1) as i32);
        let (height, focus) =
            ((area.h / shown).min(least + 20), self.focus + self.slot * SLOT_STRIDE);
        for (line, row) in
            self.scroll.rows(ui, area, height, rows.len(), self.focus.saturating_sub(1))
        {
            if line + 1 == self.focus {
                ui.ring(row, Color::PANEL);
            }
            columns.draw(ui, row, line + 1, focus, &rows[line]);
        }
    }

    /// Puts `key` in the highlighted slot, unless something speaks against that.
    fn hear(&mut self, cx: &mut Context, button: Button, key: Key, contested: Option<Key>) {
        let (set, mut keys) = (self.set(cx), self.slots(cx, button));
        if keys.contains(&key) || key == Key::Esc {
            return cx.sound(Sound::Back);
        }
        match keys.get_mut(self.slot) {
            Some(old) => *old = key,
            None => keys.push(key),
        }
        if keys.iter().filter(|bound| bound.is_pad() == key.is_pad()).count() > MOST_KEYS {
            cx.refuse(Message::new("controls.full", &[&MOST_KEYS]));
        } else if contested != Some(key) && !cx.settings.conflicts(set, key).is_empty() {
            cx.sound(Sound::Refuse);
            self.listening = Some(Listening { left: LISTEN_FOR, contested: Some(key) });
        } else {
            cx.sound(Sound::Confirm);
            cx.settings.rebind(set, button, &keys);
        }
    }

    fn move_highlight(&mut self, cx: &Context, command: Command) {
        let (mut page_step, mut slot_step) = (isize::from(command == Command::NextOption), 0);
        match self.button(cx) {
            Some(_) => slot_step = command.step(),
            None => page_step += command.step(),
        }
        self.set = ui::stepped(self.set, page_step, KeySet::all(cx.games).len(), true);
        let rows = self.set(cx).buttons(cx.games).len() + 2;
        (self.focus, self.slot) = match command {
            Command::Focus(entry) => (entry % SLOT_STRIDE, entry / SLOT_STRIDE),
            Command::Up | Command::Down => (command.move_in_list(self.focus, rows), 0),
            _ => (self.focus.min(rows - 1), self.slot),
        };
        let slots = self.button(cx).map_or(0, |button| self.slots(cx, button).len()) + 1;
        self.slot = ui::stepped(self.slot.min(slots - 1), slot_step, slots, true);
    }
}

fn set_name(cx: &Context, set: KeySet) -> String {
    let name = |game: usize| cx.text_of(cx.games[game]).get("game.name");
    match set {
        KeySet::Game(game, Seating::Alone) => name(game),
        KeySet::Game(game, Seating::Shared(seat)) => {
            cx.text.fill("controls.seat", &[&name(game), &(seat + 1)])
        }
        KeySet::Tools(game) => cx.text.fill("controls.tools", &[&name(game)]),
        KeySet::Anywhere => cx.text.get("controls.anywhere"),
    }
}

fn button_name(cx: &Context, set: KeySet, button: Button) -> String {
    let (text, kind) = match set {
        KeySet::Game(game, _) => (cx.text_of(cx.games[game]), "button"),
        KeySet::Tools(game) => (cx.text_of(cx.games[game]), "tool"),
        KeySet::Anywhere => (&cx.text, "button"),
    };
    let id = set.buttons(cx.games)[usize::from(button)].id;
    // A name that is shortened for the legend has room to be spelt out here.
    let full = text.find(&format!("{kind}.{id}.full"));
    full.map_or_else(|| text.get(&format!("{kind}.{id}")), str::to_owned)
}

impl Screen for Controls {
    fn draw(&self, ui: &mut Ui) {
        let (cx, set) = (ui.cx, self.set(ui.cx));
        let page = format!("{} · {} / {}", cx.player(), self.set + 1, KeySet::all(cx.games).len());
        ui.heading(&cx.text.get("setting.controls"), &page);
        ui.canvas.panel(ui.body());
        let (inside, row) = (ui.body().inset_by(GAP, 6), ui.row());
        let chooser = inside.row(0, row);
        ui.canvas.rounded(chooser, 3, Color::RAISED);
        let styles = ui.entry(chooser, 0, self.focus);
        let stepper = chooser.inset_by(6, 0);
        match &self.listening {
            Some(listening) => {
                let seconds = listening.left.div_ceil(1000).to_string();
                ui.canvas.text(chooser, &seconds, styles.strong.centered());
                ui.canvas.changes_in(listening.left.saturating_sub(1) % 1000 + 1);
            }
            None => ui.stepper(stepper, Some(0), &set_name(cx, set), styles),
        }
        self.draw_buttons(ui, inside.row(row + 3, inside.h - 2 * row - 8));
        ui.divider(inside, inside.h - row - 3);
        let (last, reset) = (set.buttons(cx.games).len() + 1, cx.text.get("controls.reset"));
        let (styles, room) = ui.explained_entry(inside.row(inside.h - row, row), last, self.focus);
        ui.canvas.text(room, &reset, styles.strong);
        let (explanation, color) = self.explanation(cx);
        ui.explain_in(&explanation, Style::BODY.color(color));
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        if self.listening.is_some() {
            return vec![Prompt::only(Command::Back, Key::Esc, "prompt.cancel")];
        }
        let own = match (self.button(cx), self.chosen_key(cx)) {
            (_, Some(_)) => vec![
                Prompt::confirm("controls.replace"),
                Prompt::new(Command::Erase, Key::Backspace, Key::PadX, "controls.remove"),
            ],
            (Some(_), None) => vec![Prompt::confirm("controls.add")],
            _ if self.focus == 0 => Vec::new(),
            _ => vec![Prompt::SELECT],
        };
        let page = Prompt::new(Command::NextOption, Key::Tab, Key::PadRB, "controls.next-page");
        [vec![Prompt::ARROWS], own, vec![page.without_chip(), Prompt::BACK]].concat()
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        if self.listening.is_some() {
            self.listening.take_if(|_| command == Command::Back);
            return Transition::Stay;
        }
        self.move_highlight(cx, command);
        let set = self.set(cx);
        match (command, self.button(cx)) {
            (Command::Back, _) => return Transition::Back,
            (Command::Confirm, Some(_)) => {
                self.listening = Some(Listening { left: LISTEN_FOR, contested: None })
            }
            (Command::Confirm, None) if self.focus > 0 => cx.settings.reset_keys(set),
            (Command::Erase, _) => {
                if let Some(key) = self.chosen_key(cx) {
                    cx.settings.unbind(set, key);
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn key_down(&mut self, cx: &mut Context, _: Device, key: Key) -> Option<Transition> {
        let contested = self.listening.take()?.contested;
        self.hear(cx, self.button(cx)?, key, contested);
        Some(Transition::Stay)
    }

    fn advance(&mut self, _: &mut Context, ms: Millis) -> Transition {
        if let Some(listening) = &mut self.listening {
            listening.left = listening.left.saturating_sub(ms);
        }
        self.listening.take_if(|listening| listening.left == 0);
        Transition::Stay
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.listening = None;
    }
}
