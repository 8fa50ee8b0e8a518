//! Watching a replay.

use gridcade_kit::launcher::leaderboard::Table;
use gridcade_kit::paint::{Color, Rect};
use gridcade_kit::replay::Label;
use gridcade_kit::{Key, KeyHint, Millis, Run, hud};

use super::timeline;
use crate::app::context::Context;
use crate::app::input::{Command, Prompt};
use crate::app::navigation::{Route, Transition};
use crate::app::screen::{Screen, ScreenInfo, tune_of};
use crate::app::services::launch::Launch;
use crate::app::ui::{self, Ui};
use crate::audio::Sound;
use crate::words::{Message, dates, describe};

/// In quarters of real time.
const SPEEDS: [Millis; 6] = [1, 2, 4, 8, 16, 32];
const REAL_TIME: usize = 2;
const JUMP: Millis = 5000;
const LONGEST_STEP: Millis = 1000;
/// A jump to a mark lands this long before it, to show how it came about.
const LEAD_IN: Millis = 1500;
/// The width of the buttons beside a wide replay.
const COLUMN: i32 = 144;

const PROMPTS: [Prompt; 12] = [
    Prompt::new(Command::Confirm, Key::Space, Key::PadA, "viewer.pause"),
    Prompt::picture("←→", "viewer.seek"),
    Prompt::picture("↑↓", "viewer.speed"),
    Prompt::paired(Command::StepBack, Key::Comma, Key::PadLB),
    Prompt::new(Command::StepForward, Key::Period, Key::PadRB, "viewer.step"),
    Prompt::paired(Command::PageBack, Key::LeftBracket, Key::PadLT),
    Prompt::new(Command::PageForward, Key::RightBracket, Key::PadRT, "viewer.marks"),
    Prompt::new(Command::TakeOver, Key::T, Key::PadX, "viewer.take-over"),
    Prompt::RACE,
    Prompt::new(Command::Review, Key::V, Key::PadStart, "review.title"),
    Prompt::new(Command::More, Key::O, Key::PadBack, "positions.title"),
    Prompt::BACK,
];

pub(crate) struct Viewer {
    run: Run,
    label: Label,
    speed: usize,
    is_paused: bool,
    /// Quarters of a millisecond that slow play has not used yet.
    carry: Millis,
    afterglow: Millis,
}

impl Viewer {
    pub(crate) fn new(mut run: Run, label: Label) -> Self {
        run.seek(0);
        Self { run, label, speed: REAL_TIME, is_paused: false, carry: 0, afterglow: 0 }
    }

    fn is_at_end(&self) -> bool {
        self.run.time() == self.run.length()
    }

    fn seek(&mut self, time: Millis) {
        self.run.seek(time);
        self.afterglow = 0;
    }

    /// Goes to the next thing that happens: a button, or a move of the rules.
    fn step_forward(&mut self) {
        let (now, log) = (self.run.time(), self.run.log());
        let next_press = log[log.partition_point(|record| record.time <= now)..]
            .iter()
            .find(|record| record.input.pressed);
        let wait = next_press.map_or(LONGEST_STEP, |record| record.time - now);
        self.run.play(wait.min(self.run.game().quiet_for()).clamp(1, LONGEST_STEP));
    }

    /// The rules only run forward, so the step before this one is found by coming from earlier.
    fn step_back(&mut self) {
        let now = self.run.time();
        let mut previous = now.saturating_sub(LONGEST_STEP);
        self.seek(previous);
        while self.run.time() < now {
            previous = self.run.time();
            self.step_forward();
        }
        self.seek(previous);
    }

    fn jump_to_mark(&mut self, is_forward: bool) {
        let now = self.run.time();
        let mut stops = self.run.marks().iter().map(|mark| mark.time.saturating_sub(LEAD_IN));
        // Going back skips a mark that was only just reached, or a second press could never pass it.
        let stop = if is_forward {
            stops.find(|&stop| stop > now)
        } else {
            stops.rfind(|&stop| stop + 500 < now)
        };
        self.seek(stop.unwrap_or(if is_forward { Millis::MAX } else { 0 }));
    }

    /// Paints the game, with `keys` in its own place for them.
    fn draw_game(&self, ui: &mut Ui, keys: &[KeyHint]) {
        let (cx, mut scene) = (ui.cx, ui.cx.scene(&self.run));
        scene.keys = keys;
        scene.best =
            cx.own_best(&Table::of(self.run.setup(), &self.label)).map(|entry| &entry.summary);
        scene.now += self.afterglow;
        ui.canvas.frozen(|canvas| self.run.game().draw(canvas, &scene));
        if !self.is_paused {
            ui.canvas.animate();
        }
    }

    /// On a wide screen the game prints the viewer's keys under its own, and the mouse can click them.
    fn draw_with_keys(&self, ui: &mut Ui) {
        let (cx, text) = (ui.cx, ui.cx.text_of(self.run.setup().cartridge()));
        // Among several seats, the keys that light up would be taken for the viewer's own.
        let mut keys = match self.run.setup().seats() {
            1 => cx.caps.pressed_buttons(&cx.settings, text, &self.run),
            _ => Vec::new(),
        };
        let prompts = ui::printed_prompts(cx, &self.prompts(cx));
        keys.extend(prompts.iter().map(|(hint, _)| hint.clone()));
        let caps = hud::find_key_caps(ui.canvas, |canvas| {
            self.draw_game(&mut Ui::new(canvas, cx, None), &keys);
        });
        let layout = hud::Layout::of(ui.canvas);
        ui.hotspot(layout.stage, None, Some(Command::Confirm));
        for (hint, command) in prompts {
            // The viewer's keys come after any of the game's that have the same cap.
            if let Some(&(cap, _)) = caps.iter().rfind(|(_, key)| *key == hint.key) {
                let with_label = layout.keys.row(cap.y - layout.keys.y, cap.h);
                let area = if layout.keys.contains(cap.x, cap.y) { with_label } else { cap };
                ui.hotspot(area, None, command);
            }
        }
    }

    /// Paints the game in `room`, less a panel of prompts: below an upright game, or beside a wide one.
    fn draw_with_panel(&self, ui: &mut Ui, room: Rect) {
        let prompts = self.prompts(ui.cx);
        let width = if ui.is_upright() { room.w } else { COLUMN };
        let height = ui.prompts_height(width - 4, &prompts, &[]) + 4;
        let (left, rest) = match (ui.is_upright(), ui.cx.settings.left_handed) {
            (true, _) => (0, room.row(0, room.h - height)),
            (_, true) => (0, room.column(width, room.w - width)),
            _ => (room.w - width, room.column(0, room.w - width)),
        };
        ui.canvas.set_room(rest);
        hud::omit_key_column(ui.canvas);
        self.draw_game(ui, &[]);
        ui.hotspot(rest, None, Some(Command::Confirm));
        let panel = room.row(room.h - height, height).column(left, width);
        ui.canvas.panel(panel);
        ui.prompts(panel.inset(2), &prompts, &[]);
    }

    fn draw_timeline(&self, ui: &mut Ui, band: Rect) {
        let (text, whole) = (&ui.cx.text, ui.canvas.area());
        ui.canvas.fill(whole.row(band.y, whole.h - band.y), Color::PANEL);
        let title = describe::kind(text, self.label.origin, self.label.practice)
            .unwrap_or_else(|| text.get("viewer.title"));
        let title = format!("{title} · {}", dates::of_stored(text, &describe::day(&self.label)));
        let speed = match u64::from(SPEEDS[self.speed]) {
            1 => text.decimal(25, 2),
            2 => text.decimal(5, 1),
            quarters => text.number(quarters / 4),
        } + "x";
        let speed = if self.is_paused { text.get("pause.title") } else { speed };
        timeline::draw(ui, band, &self.run, &title, &speed);
    }
}

impl Screen for Viewer {
    fn draw(&self, ui: &mut Ui) {
        let (screen, height) = (ui.canvas.safe_area(), timeline::height(ui));
        if ui.is_upright() || ui.cx.uses_touch {
            self.draw_with_panel(ui, screen.row(0, screen.h - height));
        } else {
            self.draw_with_keys(ui);
        }
        self.draw_timeline(ui, screen.row(screen.h - height, height));
    }

    fn prompts(&self, _: &Context) -> Vec<Prompt> {
        let (is_solo, workshop) =
            (self.run.setup().seats() == 1, self.run.setup().cartridge().workshop);
        let applies = |prompt: &Prompt| match prompt.command {
            Some(Command::Race) => is_solo,
            Some(Command::Review) => self.run.can_be_reviewed(),
            Some(Command::More) => is_solo && workshop.is_some(),
            Some(Command::PageBack | Command::PageForward) => !self.run.marks().is_empty(),
            _ => true,
        };
        let mut prompts = PROMPTS;
        if self.is_paused {
            prompts[0].phrase = Some("viewer.play");
        }
        prompts.into_iter().filter(applies).collect()
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        self.is_paused |= matches!(command, Command::StepBack | Command::StepForward);
        match command {
            Command::Confirm if self.is_at_end() => {
                self.seek(0);
                self.is_paused = false;
            }
            Command::Confirm => self.is_paused ^= true,
            Command::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::Down => self.speed = self.speed.saturating_sub(1),
            Command::Left => self.seek(self.run.time().saturating_sub(JUMP)),
            Command::Right => self.seek(self.run.time() + JUMP),
            Command::Slide(thousandths) => {
                self.seek((u64::from(self.run.length()) * u64::from(thousandths) / 1000) as Millis)
            }
            Command::StepBack => self.step_back(),
            Command::StepForward => self.step_forward(),
            Command::PageBack | Command::PageForward => {
                self.jump_to_mark(command == Command::PageForward)
            }
            Command::TakeOver if self.run.is_over() => {
                cx.refuse(Message::new("notice.already-over", &[]))
            }
            Command::TakeOver => return Transition::play(Launch::take_over(cx, &self.run)),
            Command::Race => return Transition::race(cx, &self.run, &self.label),
            Command::Review => {
                return Transition::Open(Route::Review(
                    Box::new(self.run.clone()),
                    self.label.clone(),
                ));
            }
            Command::More => return Transition::Open(Route::Moment(Box::new(self.run.clone()))),
            Command::Back => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }

    fn advance(&mut self, cx: &mut Context, ms: Millis) -> Transition {
        if !self.is_paused && self.is_at_end() {
            self.afterglow = self.afterglow.saturating_add(ms).min(2 * LEAD_IN);
            self.is_paused = self.afterglow == 2 * LEAD_IN;
        } else if !self.is_paused {
            let quarters = self.carry.saturating_add(ms.saturating_mul(SPEEDS[self.speed]));
            self.run.play(quarters / 4);
            self.carry = quarters % 4;
        }
        // Faster than twice real time, sounds are only noise.
        let is_audible = self.speed <= REAL_TIME + 1 && !self.is_paused;
        self.run
            .take_events()
            .filter(|_| is_audible)
            .for_each(|event| cx.sound(Sound::Game(event.cue)));
        Transition::Stay
    }

    fn interrupt(&mut self, cx: &mut Context) {
        self.is_paused |= !cx.is_visible;
    }

    fn reveal(&mut self, _: &mut Context) {
        self.is_paused |= self.run.time() > 0;
    }

    fn sound_of(&self, command: Command) -> Option<Sound> {
        (command == Command::Back).then_some(Sound::Back)
    }

    fn info<'a>(&'a self, _: &'a Context) -> ScreenInfo<'a> {
        let tune = (!self.is_paused && !self.is_at_end()).then(|| tune_of(&self.run));
        ScreenInfo { run: Some(&self.run), tune, has_footer: false, ..ScreenInfo::MENU }
    }
}
