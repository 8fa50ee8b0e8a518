//! Rebinding keys and gamepad controls.

use gridcade_kit::host::{Device, Key};
use gridcade_kit::paint::{Color, Hue, Rect, Style};
use gridcade_kit::{Button, Millis, hud};

use crate::app::context::Context;
use crate::app::screen::{Command, Go, Prompt, Screen};
use crate::app::ui::{self, BODY, GAP, ROW, Ui};
use crate::audio::Sound;
use crate::settings::{KeySet, Seating};
use crate::words::Message;

/// Any control can be bound, so a gamepad has none left to cancel with, and waits instead.
const LISTEN_FOR: Millis = 5000;
/// As many as fit in a row, for the keyboard and again for the gamepad.
const MOST_KEYS: usize = 4;
const KEYBOARD_COLUMN: i32 = 150;
const PAD_COLUMN: i32 = 410;

/// Waiting for a key to add to the highlighted button.
struct Listening {
    left: Millis,
    /// A key that means something else. Pressing it again takes it.
    contested: Option<Key>,
}

#[derive(Default)]
pub(super) struct Controls {
    set: usize,
    /// 0 chooses the set, then come its buttons, and last the reset.
    focus: usize,
    listening: Option<Listening>,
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
                    text.fill("controls.conflict", &[&cx.caps.cap(*key), &owners.join(", ")]),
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

    fn draw_button(&self, ui: &mut Ui, row: Rect, button: Button) {
        let (cx, set, index) = (ui.cx, self.set(ui.cx), usize::from(button) + 1);
        let inks = ui.item(row, index, self.focus, &button_name(cx, set, button));
        for (left, on_pad) in [(KEYBOARD_COLUMN, false), (PAD_COLUMN, true)] {
            let mut x = left;
            for key in cx
                .settings
                .keys(set, button)
                .iter()
                .filter(|key| key.is_pad() == on_pad)
                .take(MOST_KEYS)
            {
                let cap = cx.caps.cap(*key);
                hud::key_cap(ui.canvas, row.column(x, hud::key_cap_width(&cap)), &cap, false);
                x += hud::key_cap_width(&cap) + 4;
            }
            if x == left {
                ui.say(row.column(x, 80), "controls.none", inks.quiet);
            }
        }
        if let Some(listening) = self.listening.as_ref().filter(|_| index == self.focus) {
            ui.canvas.text(
                row.inset_by(GAP, 0),
                &listening.left.div_ceil(1000).to_string(),
                inks.strong.right(),
            );
            ui.canvas.changes_in(listening.left.saturating_sub(1) % 1000 + 1);
        }
    }

    fn hear(&mut self, cx: &mut Context, button: Button, key: Key, contested: Option<Key>) {
        let set = self.set(cx);
        let own = cx.settings.keys(set, button);
        if own.contains(&key) || key.name() == "Esc" {
            cx.sounds.push(Sound::Back);
        } else if own.iter().filter(|bound| bound.is_pad() == key.is_pad()).count() >= MOST_KEYS {
            cx.refuse(Message::new("controls.full", &[&MOST_KEYS]));
        } else if contested != Some(key) && !cx.settings.conflicts(set, key).is_empty() {
            cx.sounds.push(Sound::Refuse);
            self.listening = Some(Listening { left: LISTEN_FOR, contested: Some(key) });
        } else {
            cx.sounds.push(Sound::Confirm);
            cx.settings.bind(set, button, key);
        }
    }
}

fn set_name(cx: &Context, set: KeySet) -> String {
    let KeySet::Game(index, seating) = set else { return cx.text.get("controls.anywhere") };
    let name = cx.text_of(cx.games[index]).get("game.name");
    match seating {
        Seating::Alone => name,
        Seating::Shared(seat) => cx.text.fill("controls.seat", &[&name, &(seat + 1)]),
    }
}

fn button_name(cx: &Context, set: KeySet, button: Button) -> String {
    let text =
        if let KeySet::Game(index, _) = set { cx.text_of(cx.games[index]) } else { &cx.text };
    text.get(&format!("button.{}", set.buttons(cx.games)[usize::from(button)].id))
}

impl Screen for Controls {
    fn draw(&self, ui: &mut Ui) {
        let (cx, set) = (ui.cx, self.set(ui.cx));
        ui.heading(
            &cx.text.get("setting.controls"),
            &format!("{} / {}", self.set + 1, KeySet::all(cx.games).len()),
        );
        ui.canvas.panel(BODY);
        let (inside, buttons) = (BODY.inset(GAP), set.buttons(cx.games).len());
        let chooser = inside.row(0, ROW);
        ui.canvas.rounded(chooser, 3, Color::RAISED);
        let inks = ui.entry(chooser, 0, self.focus);
        ui.stepper(chooser.centered(220, ROW), Some(0), &set_name(cx, set), inks);
        ui.say(inside.row(24, 14).column(KEYBOARD_COLUMN, 100), "controls.keyboard", Style::MUTED);
        ui.say(inside.row(24, 14).column(PAD_COLUMN, 100), "controls.gamepad", Style::MUTED);
        let height = ((inside.h - 68) / buttons as i32).min(ROW + 4);
        (0..buttons as Button).for_each(|button| {
            self.draw_button(ui, inside.row(39 + i32::from(button) * height, height), button)
        });
        ui.rule(inside, inside.h - ROW - 5);
        ui.item(
            inside.row(inside.h - ROW, ROW),
            buttons + 1,
            self.focus,
            &cx.text.get("controls.reset"),
        );
        let (explanation, color) = self.explanation(cx);
        ui.explain(&explanation, color);
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        let turn = Prompt::arrows("←→", "prompt.page");
        let erase = Prompt::new(Command::Erase, "Backspace", "Pad X", "controls.remove");
        match self.button(cx) {
            _ if self.listening.is_some() => {
                vec![Prompt::new(Command::Back, "Esc", "", "prompt.cancel")]
            }
            Some(_) => {
                vec![Prompt::CHOOSE, turn, Prompt::confirm("controls.add"), erase, Prompt::BACK]
            }
            None if self.focus == 0 => vec![Prompt::CHOOSE, turn, Prompt::BACK],
            None => vec![Prompt::CHOOSE, turn, Prompt::confirm("prompt.select"), Prompt::BACK],
        }
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Go {
        if self.listening.is_some() {
            self.listening.take_if(|_| command == Command::Back);
            return Go::Stay;
        }
        self.set = ui::stepped(
            self.set,
            command.sideways().unwrap_or(0),
            KeySet::all(cx.games).len(),
            true,
        );
        let (set, rows) = (self.set(cx), self.set(cx).buttons(cx.games).len() + 2);
        self.focus = command.move_in_list(self.focus.min(rows - 1), rows);
        match (command, self.button(cx)) {
            (Command::Back, _) => return Go::Back,
            (Command::Confirm, Some(_)) => {
                self.listening = Some(Listening { left: LISTEN_FOR, contested: None })
            }
            (Command::Confirm, None) if self.focus > 0 => cx.settings.reset_keys(set),
            (Command::Erase, Some(button)) => {
                // Those of the device in hand go first.
                let keys = cx.settings.keys(set, button);
                let last = keys
                    .iter()
                    .rfind(|key| key.is_pad() == cx.caps.shows_pad)
                    .or(keys.last())
                    .copied();
                last.into_iter().for_each(|key| cx.settings.unbind(set, key));
            }
            _ => {}
        }
        Go::Stay
    }

    fn key_down(&mut self, cx: &mut Context, _: Device, key: Key) -> Option<Go> {
        let contested = self.listening.take()?.contested;
        self.hear(cx, self.button(cx)?, key, contested);
        Some(Go::Stay)
    }

    fn advance(&mut self, _: &mut Context, ms: Millis) -> Go {
        self.listening
            .iter_mut()
            .for_each(|listening| listening.left = listening.left.saturating_sub(ms));
        self.listening.take_if(|listening| listening.left == 0);
        Go::Stay
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.listening = None;
    }
}
