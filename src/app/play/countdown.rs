//! The beats before play starts or goes on.

use gridcade_kit::paint::{Color, Font, Style};
use gridcade_kit::{Input, Millis};

use crate::app::context::Context;
use crate::app::ui::{self, Ui};
use crate::audio::Sound;

const BEATS: Millis = 3;

pub(super) struct Countdown {
    beat: Millis,
    left: Millis,
    /// A ranked game that goes on hides its field, or stopping would buy time to think.
    pub(super) hides_field: bool,
    /// Each seat's latest tap of a buffered button.
    pub(super) tapped: Vec<Input>,
}

impl Countdown {
    pub(super) fn start(cx: &mut Context, length: Millis, hides_field: bool) -> Self {
        let beat = length.div_ceil(BEATS);
        if beat > 0 {
            cx.sound(Sound::Count);
        }
        Self { beat: beat.max(1), left: BEATS * beat, hides_field, tapped: Vec::new() }
    }

    /// Notes a press of a buffered button, in place of that seat's last.
    pub(super) fn tap(&mut self, press: Input) {
        self.tapped.retain(|tap| tap.seat != press.seat);
        self.tapped.push(press);
    }

    /// Lets `ms` pass, and returns whether the countdown is over.
    pub(super) fn advance(&mut self, cx: &mut Context, ms: Millis) -> bool {
        self.set_left(cx, self.left.saturating_sub(ms));
        self.left == 0
    }

    /// A wait that is longer than the whole countdown shows its first beat.
    pub(super) fn set_left(&mut self, cx: &mut Context, left: Millis) {
        let beats = self.beats();
        self.left = left.min(BEATS * self.beat);
        if self.beats() != beats {
            cx.sound(if left == 0 { Sound::Go } else { Sound::Count });
        }
    }

    const fn beats(&self) -> Millis {
        self.left.div_ceil(self.beat)
    }

    /// Once a game is under way, any cell may matter, so the count goes in the strip below the field.
    pub(super) fn draw(&self, ui: &mut Ui, is_at_start: bool) {
        ui.canvas.changes_in(self.left.saturating_sub(1) % self.beat + 1);
        if self.hides_field {
            let style = Style::new(Font::Huge, Color::ACCENT).centered();
            let area = ui.dialog(260, 100);
            ui.canvas.panel(area);
            ui.canvas.text(area.row(10, 48), &self.beats().to_string(), style);
            let reason = ui.cx.text.get("countdown.hidden");
            ui.canvas.paragraph(area.inset_by(12, 0).row(66, 24), &reason, Style::MUTED.centered());
        } else if !(is_at_start && ui::beat(ui.canvas, self.beats())) {
            ui::strip(ui, &ui.cx.text.fill("countdown.resume", &[&self.beats()]), None);
        }
    }
}
