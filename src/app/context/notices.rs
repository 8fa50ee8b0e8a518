//! Messages along the edge of the screen. They block nothing, and go by themselves.

use std::collections::VecDeque;

use gridcade_kit::paint::{Canvas, Color, Font, Hue, Rect, Style};
use gridcade_kit::{Millis, Text};

use crate::frontend::Timestamp;
use crate::words::Message;

const WIDEST: i32 = 600;
const MOST_WAITING: usize = 8;

struct Notice {
    message: Message,
    is_problem: bool,
    /// When the notice goes. Its time starts when it is first painted.
    until: Option<Timestamp>,
}

#[derive(Default)]
pub(crate) struct Notices(VecDeque<Notice>);

impl Notices {
    /// Queues a problem that arose in the background.
    pub(crate) fn report(&mut self, message: Message) {
        if self.0.len() < MOST_WAITING && self.0.iter().all(|notice| notice.message != message) {
            self.0.push_back(Notice { message, is_problem: true, until: None });
        }
    }

    /// Shows the answer to a key at once, ahead of any problems.
    pub(crate) fn answer(&mut self, message: Message) {
        self.0.retain(|notice| notice.is_problem);
        self.0.iter_mut().for_each(|notice| notice.until = None);
        self.0.push_front(Notice { message, is_problem: false, until: None });
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        text: &Text,
        now: Timestamp,
        goes_low: bool,
        heading: Rect,
    ) {
        self.0.pop_front_if(|notice| notice.until.is_some_and(|until| until <= now));
        let Some(notice) = self.0.front_mut() else { return };
        let words = notice.message.in_words(text);
        let width = Font::Body.width(&words);
        let reading_time = (1000 + 12 * width as Timestamp).min(9000);
        canvas.changes_in(
            notice.until.get_or_insert(now + reading_time).saturating_sub(now) as Millis
        );

        let screen = canvas.safe_area();
        let widest = WIDEST.min(screen.w - 28);
        let lines =
            Font::Body.line_count(&words, widest).min(if canvas.is_upright() { 6 } else { 3 });
        let height = lines * 12 + if goes_low { 4 } else { 8 };
        let band = screen.row(if goes_low { screen.h - height } else { 2 }, height);
        let mut area = band.centered(width.min(widest) + 20, height);
        if !area.intersection(heading).is_empty() {
            area.y = heading.bottom() + 2;
        }
        canvas.framed(
            area,
            if notice.is_problem { Hue::Red.base() } else { Color::ACCENT },
            Color::PANEL,
        );
        let inside = area.centered(area.w - 20, lines * 12);
        canvas.paragraph(inside, &words, Style::BODY.centered().may_be_cut());
    }
}
