//! The three beats before play starts or goes on, and the buttons that wait for their end.

use gridcade_kit::paint::{Canvas, Color, Font, Style};
use gridcade_kit::{Cartridge, Input, Millis};

use crate::app::context::Context;
use crate::app::ui::Ui;
use crate::audio::Sound;

const BEAT: Millis = 300;

pub(super) struct Countdown {
    left: Millis,
    held: Vec<Input>,
    /// Each seat's latest tap of a buffered button.
    tapped: Vec<Input>,
}

impl Countdown {
    pub(super) fn start(cx: &mut Context) -> Self {
        cx.sounds.push(Sound::Count);
        Self { left: 3 * BEAT, held: Vec::new(), tapped: Vec::new() }
    }

    pub(super) fn note(&mut self, input: Input, game: &Cartridge) {
        let press = Input::press(input.button).by(input.seat);
        self.held.retain(|&held| held != press);
        if input.pressed {
            self.held.push(press);
            self.tapped.retain(|tap| tap.seat != input.seat);
        } else if game.buttons[usize::from(input.button)].is_buffered {
            self.tapped.extend([press, input]);
        }
    }

    /// Lets `ms` pass. Once it is over, returns the inputs that have waited.
    pub(super) fn advance(&mut self, cx: &mut Context, ms: Millis) -> Option<Vec<Input>> {
        let beats = self.beats();
        self.left = self.left.saturating_sub(ms);
        if self.beats() != beats {
            cx.sounds.push(if self.left == 0 { Sound::Go } else { Sound::Count });
        }
        (self.left == 0).then(|| [&self.tapped[..], &self.held].concat())
    }

    const fn beats(&self) -> Millis {
        self.left.div_ceil(BEAT)
    }

    pub(super) fn draw(&self, ui: &mut Ui, replaces_saved_game: bool) {
        // With no box, and above the middle where a snake starts, so that it hides little.
        let area = Canvas::AREA.row(76, 56).centered(56, 56);
        ui.canvas.text(
            area.moved(0, 2),
            &self.beats().to_string(),
            Style::new(Font::Huge, Color::ACCENT).outlined(Color::FIELD).centered(),
        );
        ui.canvas.changes_in(self.left.saturating_sub(1) % BEAT + 1);
        if replaces_saved_game {
            let strip = Canvas::AREA.row(346, 14);
            ui.canvas.fill(strip, Color::PANEL);
            ui.say(strip, "countdown.replaces", Style::BODY.color(Color::ACCENT).centered());
        }
    }
}
