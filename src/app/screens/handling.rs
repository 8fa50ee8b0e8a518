//! A game's handling, beside a small field to try it in.

use gridcade_kit::host::{Device, Key, Keyboard};
use gridcade_kit::paint::{Color, Style};
use gridcade_kit::{Cartridge, Input, Millis, OptionSpec, Purpose, Run, Value, hud};

use crate::app::POLL;
use crate::app::context::Context;
use crate::app::screen::{Command, Go, Prompt, Screen};
use crate::app::ui::{self, BODY, GAP, ROW, Ui};
use crate::audio::Sound;
use crate::settings::{Action, KeySet, Seating};

const OPTION_HEIGHT: i32 = 62;

pub(super) struct Handling {
    run: Run,
    /// An option, or after the last of them the try-out and the reset.
    focus: usize,
    /// There is one while the keys go to the field.
    trying: Option<Keyboard>,
}

impl Handling {
    pub(super) fn new(cx: &mut Context, game: &Cartridge) -> Option<Self> {
        let setup = cx.settings.handling_setup(game)?.clone();
        Some(Self { run: Run::new(setup, cx.fresh_seed()), focus: 0, trying: None })
    }

    fn options(&self) -> Vec<(&'static OptionSpec, Value)> {
        let handling =
            self.run.setup().options().filter(|(option, _)| option.purpose == Purpose::Handling);
        handling.map(|(option, value)| (option, value.clone())).collect()
    }

    fn restart(&mut self, cx: &Context) {
        self.run = Run::new(cx.settings.with_handling(self.run.setup().clone()), self.run.seed());
    }

    fn stop_trying(&mut self) {
        self.trying = None;
        self.run.release_seat(0);
    }
}

impl Screen for Handling {
    fn draw(&self, ui: &mut Ui) {
        let (cx, options) = (ui.cx, self.options());
        let text = cx.text_of(self.run.setup().cartridge());
        ui.heading(&text.get("setting.handling"), &text.get("game.name"));
        let (list, right) = ui::split(BODY, 320);
        ui.canvas.panel(list);
        let (inside, focus) =
            (list.inset(GAP), if self.trying.is_some() { usize::MAX } else { self.focus });
        for (index, (option, value)) in options.iter().enumerate() {
            let row = inside.row(index as i32 * OPTION_HEIGHT, ROW);
            ui.canvas.rounded(row, 3, Color::RAISED);
            ui.setting(
                row,
                index,
                focus,
                &text.get(&format!("option.{}", option.id)),
                &text.option_value(option, value),
            );
            ui.canvas.paragraph(
                row.inset_by(GAP, 0).row(ROW + 5, 36),
                &text.get(&format!("option.{}.about", option.id)),
                Style::MUTED,
            );
        }
        ui.rule(inside, inside.h - 2 * ROW - 6);
        for (index, phrase) in ["handling.try", "controls.reset"].into_iter().enumerate() {
            ui.item(
                inside.row(inside.h - (2 - index as i32) * ROW, ROW),
                options.len() + index,
                focus,
                &text.get(phrase),
            );
        }

        let (field, keys) = ui::split(right, right.w - hud::RIGHT.w - GAP);
        ui.canvas.framed(
            field,
            if self.trying.is_some() { Color::ACCENT } else { Color::EDGE },
            Color::PANEL,
        );
        let draw_field = |canvas: &mut _| {
            self.run.game().draw_field(canvas, field.inset(GAP), &cx.scene(&self.run))
        };
        if self.trying.is_some() {
            draw_field(ui.canvas);
            ui.canvas.changes_in(self.run.game().quiet_for().max(POLL));
        } else {
            ui.canvas.frozen(draw_field);
        }
        hud::key_column(
            ui.canvas,
            keys,
            &cx.caps.legend(&cx.settings, text, self.run.setup(), Seating::Alone),
        );
        ui.explain(&text.get("handling.when"), Color::TEXT);
    }

    fn prompts(&self, _: &Context) -> Vec<Prompt> {
        match self.trying {
            Some(_) => vec![Prompt::new(Command::Back, "Esc", "Pad Start", "handling.stop")],
            None if self.focus < self.options().len() => {
                vec![Prompt::CHOOSE, Prompt::CHANGE, Prompt::confirm("handling.try"), Prompt::BACK]
            }
            None => vec![Prompt::CHOOSE, Prompt::confirm("prompt.select"), Prompt::BACK],
        }
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Go {
        if self.trying.is_some() {
            (command == Command::Back).then(|| self.stop_trying());
            return Go::Stay;
        }
        let options = self.options();
        self.focus = command.move_in_list(self.focus, options.len() + 2);
        let changes = match (command, command.sideways(), options.get(self.focus)) {
            (Command::Back, ..) => return Go::Back,
            (_, Some(step), Some((option, value))) => {
                vec![(*option, ui::stepped_value(option, value, step))]
            }
            (Command::Confirm, ..) if self.focus > options.len() => {
                options.iter().map(|(option, _)| (*option, option.default_value())).collect()
            }
            _ => {
                self.trying = (command == Command::Confirm).then(Keyboard::default);
                return Go::Stay;
            }
        };
        changes
            .iter()
            .for_each(|(option, value)| cx.settings.choose(self.run.setup(), option, value));
        self.restart(cx);
        Go::Stay
    }

    fn key_down(&mut self, cx: &mut Context, device: Device, key: Key) -> Option<Go> {
        let keyboard = self.trying.as_mut()?;
        if cx.settings.action(key) == Some(Action::Pause) {
            self.stop_trying();
            return Some(Go::Stay);
        }
        let set = KeySet::Game(cx.settings.index_of(self.run.setup().cartridge()), Seating::Alone);
        let press = keyboard.press(device, key, Input::press(cx.settings.button(set, key)?));
        press.into_iter().for_each(|press| self.run.input(press));
        Some(Go::Stay)
    }

    fn key_up(&mut self, _: &mut Context, device: Device, key: Key) {
        let release = self.trying.as_mut().and_then(|keyboard| keyboard.release(device, key));
        release.into_iter().for_each(|release| self.run.input(release));
    }

    fn advance(&mut self, cx: &mut Context, ms: Millis) -> Go {
        self.run.advance(if self.trying.is_some() { ms } else { 0 });
        cx.sounds.extend(self.run.take_events().map(|event| Sound::Game(event.cue)));
        if self.run.is_over() {
            self.restart(cx);
        }
        Go::Stay
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.stop_trying();
    }

    fn run(&self) -> Option<&Run> {
        Some(&self.run)
    }
}
