//! A game's handling and look, beside a small field to try them in.

use gridcade_kit::launcher::keyboard::Device;
use gridcade_kit::paint::{Color, Rect};
use gridcade_kit::{Cartridge, Choices, Key, Millis, OptionSpec, Run, Setup, Value, hud};

use crate::app::context::Context;
use crate::app::input::{Command, Prompt, applicable};
use crate::app::navigation::{Answer, TextRequest, Transition};
use crate::app::screen::{Keys, Screen, ScreenInfo};
use crate::app::services::buttons;
use crate::app::ui::{self, Demo, GAP, List, POLL, Ui};
use crate::audio::Sound;
use crate::settings::Action;
use crate::words::{Message, describe};

const TYPE: Prompt = Prompt::new(Command::Edit, Key::T, Key::PadY, "handling.type");
const MOST_DIGITS: usize = 6;

/// A game with handling can be tried with keys. Otherwise a bot plays, since gestures have no handling.
enum Field {
    Trial { run: Box<Run>, has_the_keys: bool },
    Shown(Box<Demo>),
}

impl Field {
    fn run(&self) -> &Run {
        match self {
            Self::Trial { run, .. } => run,
            Self::Shown(demo) => demo.run(),
        }
    }
}

pub(crate) struct GameOptions {
    game: &'static Cartridge,
    field: Field,
    /// An option, or after the last of them the reset.
    list: List,
}

fn trial(cx: &Context, setup: &Setup, seed: u64) -> Box<Run> {
    Box::new(Run::new(cx.settings.with_handling(setup.clone()), seed))
}

impl GameOptions {
    pub(crate) fn new(cx: &mut Context, game: &'static Cartridge) -> Self {
        let seed = cx.fresh_seed();
        let field = match cx.settings.handling_setup(game).filter(|_| !cx.uses_touch) {
            Some(setup) => Field::Trial { run: trial(cx, setup, seed), has_the_keys: false },
            None => Field::Shown(Box::new(Demo::of_game(game, seed))),
        };
        Self { game, field, list: List::default() }
    }

    /// The highlighted option with its value and its range, if that is a number.
    fn focused_number(&self, cx: &Context) -> Option<(&'static OptionSpec, Value, Message)> {
        let (option, value) =
            cx.settings.game_options(self.game).into_iter().nth(self.list.focus)?;
        let Choices::Numbers { min, max, .. } = option.choices else { return None };
        Some((option, value, Message::new("handling.range", &[&min, &max])))
    }

    fn ask_for_number(&self, cx: &Context) -> Option<Transition> {
        let ((option, value, range), text) = (self.focused_number(cx)?, cx.text_of(self.game));
        let request = TextRequest::new(text, &format!("option.{}", option.id), MOST_DIGITS);
        let request = request.with_letters("0123456789").with_text(value.to_string());
        Some(Transition::ask(TextRequest { about: range.in_words(text), ..request }))
    }

    /// Whether keys go to the field.
    const fn is_live(&self) -> bool {
        matches!(self.field, Field::Trial { has_the_keys: true, .. })
    }

    fn give_keys(&mut self, to_the_field: bool) {
        if let Field::Trial { run, has_the_keys } = &mut self.field {
            *has_the_keys = to_the_field;
            run.release_seat(0);
        }
    }

    fn restart(&mut self, cx: &Context) {
        if let Field::Trial { run, .. } = &mut self.field {
            *run = trial(cx, run.setup(), run.seed());
        }
    }

    fn game_key(
        &mut self,
        cx: &Context,
        device: Device,
        key: Key,
        is_down: bool,
    ) -> Option<Transition> {
        let Field::Trial { run, has_the_keys: true } = &mut self.field else { return None };
        buttons::press_of(cx, run.setup(), &[], device, key)?;
        let input = buttons::input_of(cx, run.setup(), &[], (device, key), is_down);
        if let Some(input) = input.filter(|it| run.is_held(it.seat, it.button) != it.pressed) {
            run.input(input);
        }
        Some(Transition::Stay)
    }

    fn draw_field(&self, ui: &mut Ui, area: Rect) {
        let cx = ui.cx;
        let (run, has_the_keys) = match &self.field {
            Field::Trial { run, has_the_keys } => (run, *has_the_keys),
            Field::Shown(demo) => return demo.draw(ui, area),
        };
        let lists_keys = !cx.uses_touch && (has_the_keys || !ui.is_upright());
        let (field, keys) = ui::split_columns(area, area.w - hud::Layout::COLUMN - GAP);
        let field = if lists_keys { field } else { area };
        let edge = if has_the_keys { Color::ACCENT } else { Color::EDGE };
        ui.canvas.framed(field, edge, Color::PANEL);
        ui.hotspot(field, None, (!has_the_keys && !cx.uses_touch).then_some(Command::Done));
        let draw = |canvas: &mut _| run.game().draw_field(canvas, field.inset(GAP), &cx.scene(run));
        if has_the_keys {
            draw(ui.canvas);
            ui.canvas.changes_in(run.game().quiet_for().max(POLL));
        } else {
            ui.canvas.frozen(draw);
        }
        if lists_keys {
            let legend = cx.caps.legend(&cx.settings, cx.text_of(self.game), run.setup());
            hud::key_column(ui.canvas, keys, &legend);
        }
    }
}

impl Screen for GameOptions {
    fn draw(&self, ui: &mut Ui) {
        let (cx, options) = (ui.cx, ui.cx.settings.game_options(self.game));
        let text = cx.text_of(self.game);
        let owner = format!("{} · {}", cx.player(), text.get("game.name"));
        ui.heading(&text.get(describe::game_options(self.game)), &owner);
        ui.scenery_band(ui.body(), self.field.run());
        if self.is_live() && ui.is_upright() {
            self.draw_field(ui, ui.body());
            return ui.explain(&text.get("game-options.when"));
        }
        let count = options.len() + 1;
        let (list, picture) = ui.split_list(320, ui.rows_height(count), 130);
        let focus = if self.is_live() { usize::MAX } else { self.list.focus };
        let height = ui.row_among(list.h, count);
        for (index, row) in self.list.rows(ui, list, height, count) {
            if let Some((option, value)) = options.get(index) {
                let label = text.get(&format!("option.{}", option.id));
                ui.setting(row, index, focus, &label, &describe::option_value(text, option, value));
            } else {
                let (styles, room) = ui.explained_entry(row, index, focus);
                ui.canvas.text(room, &text.get("controls.reset"), styles.strong);
            }
        }
        self.draw_field(ui, picture);
        ui.explain(&match options.get(self.list.focus) {
            _ if self.is_live() => text.get("game-options.when"),
            Some((option, _)) => text.get(&format!("option.{}.about", option.id)),
            None => text.get("game-options.reset"),
        });
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        if self.is_live() {
            return vec![Prompt::new(Command::Back, Key::Esc, Key::PadStart, "handling.stop")];
        }
        let is_option = self.list.focus < cx.settings.game_options(self.game).len();
        applicable([
            (Prompt::CHOOSE, true),
            (Prompt::CHANGE, is_option),
            (TYPE, self.focused_number(cx).is_some()),
            (
                Prompt::confirm("handling.try").without_chip(),
                is_option && matches!(self.field, Field::Trial { .. }),
            ),
            (Prompt::SELECT, !is_option),
            (Prompt::BACK, true),
        ])
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        if self.is_live() {
            if command == Command::Back {
                self.give_keys(false);
            }
            return Transition::Stay;
        }
        let options = cx.settings.game_options(self.game);
        self.list.command(command, options.len() + 1);
        let changes = match (command, command.sideways(), options.get(self.list.focus)) {
            (Command::Back, ..) => return Transition::Back,
            (Command::Edit, ..) => return self.ask_for_number(cx).unwrap_or(Transition::Stay),
            (_, Some(step), Some((option, value))) => {
                vec![(*option, ui::stepped_value(option, value, step))]
            }
            (Command::Confirm, _, None) => {
                options.iter().map(|(option, _)| (*option, option.suggested_value())).collect()
            }
            _ => {
                self.give_keys(matches!(command, Command::Confirm | Command::Done));
                return Transition::Stay;
            }
        };
        for (option, value) in changes {
            cx.settings.choose_for_game(self.game, option, &value);
        }
        self.restart(cx);
        Transition::Stay
    }

    fn answered(&mut self, cx: &mut Context, answer: Answer) -> Transition {
        if let (Answer::Text(typed), Some((option, _, range))) = (answer, self.focused_number(cx)) {
            match option.parse(&typed) {
                Ok(value) => cx.settings.choose_for_game(self.game, option, &value),
                Err(_) => cx.refuse(range),
            }
            self.restart(cx);
        }
        Transition::Stay
    }

    fn key_down(&mut self, cx: &mut Context, device: Device, key: Key) -> Option<Transition> {
        if self.is_live() && cx.settings.action(key) == Some(Action::Pause) {
            self.give_keys(false);
            return Some(Transition::Stay);
        }
        self.game_key(cx, device, key, true)
    }

    fn key_up(&mut self, cx: &mut Context, device: Device, key: Key) {
        self.game_key(cx, device, key, false);
    }

    fn advance(&mut self, cx: &mut Context, ms: Millis) -> Transition {
        match &mut self.field {
            Field::Shown(demo) => demo.advance(cx, ms),
            Field::Trial { run, .. } if run.is_over() => self.restart(cx),
            Field::Trial { run, has_the_keys } => {
                run.advance(if *has_the_keys { ms } else { 0 });
                run.take_events().for_each(|event| cx.sound(Sound::Game(event.cue)));
            }
        }
        Transition::Stay
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.give_keys(false);
    }

    fn info<'a>(&'a self, _: &'a Context) -> ScreenInfo<'a> {
        let run = if let Field::Trial { run, .. } = &self.field { Some(&**run) } else { None };
        let keys = if self.is_live() { Keys::Buttons } else { Keys::Commands };
        ScreenInfo { run, keys, ..ScreenInfo::MENU }
    }
}
