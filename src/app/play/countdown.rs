//! The beats before play starts or goes on.

use gridcade_kit::paint::{Canvas, Color, Font, Style};
use gridcade_kit::{Input, Millis};

use crate::app::shared::Context;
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
    pub(super) fn start(cx: &mut Context, hides_field: bool) -> Self {
        let beat = cx.settings.countdown.div_ceil(BEATS);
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

    /// Lets `ms` pass, and returns whether it is over.
    pub(super) fn advance(&mut self, cx: &mut Context, ms: Millis) -> bool {
        let beats = self.beats();
        self.left = self.left.saturating_sub(ms);
        if self.beats() != beats {
            cx.sound(if self.left == 0 { Sound::Go } else { Sound::Count });
        }
        self.left == 0
    }

    const fn beats(&self) -> Millis {
        self.left.div_ceil(self.beat)
    }

    pub(super) fn draw(&self, ui: &mut Ui) {
        ui.canvas.changes_in(self.left.saturating_sub(1) % self.beat + 1);
        if self.hides_field {
            let style = Style::new(Font::Huge, Color::ACCENT).centered();
            let area = Canvas::AREA.centered(260, 100);
            ui.canvas.panel(area);
            ui.canvas.text(area.row(10, 48), &self.beats().to_string(), style);
            let reason = ui.view.text.get("countdown.hidden");
            ui.canvas.paragraph(area.inset_by(12, 0).row(66, 24), &reason, Style::MUTED.centered());
        } else {
            ui::beat(ui.canvas, self.beats());
        }
    }
}
