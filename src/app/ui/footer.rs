//! A screen's prompts: keys to press or click, or chips to tap. They wrap onto as many rows as they need.

use gridcade_kit::paint::{Color, Font, Rect, Style};
use gridcade_kit::{KeyHint, hud};

use super::chips::{Chip, chips};
use super::frame::Ui;
use super::layout::flow;
use crate::app::context::Context;
use crate::app::input::{Cap, Command, Prompt};
use crate::settings::Action;

/// A chip grows by at most this much where there is room to spare.
const GROWTH: i32 = 20;

impl Ui<'_> {
    /// Gives the screen a footer of its prompts, and then the launcher's `actions`. The page is what the
    /// footer leaves, so this comes before any painting.
    pub(crate) fn footer(&mut self, prompts: &[Prompt], actions: &[Action]) {
        let can_fill_screen = self.cx.environment.platform.has_preference("full_screen");
        let mut actions = actions.to_vec();
        actions.retain(|&action| can_fill_screen || action != Action::FullScreen);
        let height = self.prompts_height(self.footer_width(), prompts, &actions);
        self.footer_height = height.max(16) + 4;
        self.footer = Some((prompts.to_vec(), actions));
    }

    const fn footer_width(&self) -> i32 {
        self.canvas.safe_area().w - if self.is_upright() { 4 } else { 0 }
    }

    /// Paints the footer, if the screen has one.
    pub(crate) fn draw_footer(&mut self) {
        let Some((prompts, actions)) = self.footer.take() else { return };
        let (whole, page) = (self.canvas.area(), self.page());
        let band = whole.row(page.bottom(), whole.h - page.bottom());
        self.canvas.fill(band, Color::PANEL);
        self.canvas.fill(band.row(0, 1), Color::EDGE);
        let area = page.row(page.h + 3, self.footer_height - 4);
        self.prompts(area.centered(self.footer_width(), area.h), &prompts, &actions);
    }

    /// The height that [`prompts`](Self::prompts) needs in an area `width` wide.
    pub(crate) fn prompts_height(&self, width: i32, prompts: &[Prompt], actions: &[Action]) -> i32 {
        if !self.cx.uses_touch {
            let keys = printed_keys(self.cx, prompts, actions);
            return hud::key_strip_height(width, keys.iter().map(|(hint, _)| hint));
        }
        let places = self.chip_places(Rect::new(0, 0, width, 0), &chips(self.cx, prompts, actions));
        places.last().map_or(0, |place| place.bottom())
    }

    /// Paints keys in rows from the top of `area`, to be pressed, clicked or tapped.
    pub(crate) fn prompts(&mut self, area: Rect, prompts: &[Prompt], actions: &[Action]) {
        if !self.cx.uses_touch {
            return self.keys(area, printed_keys(self.cx, prompts, actions));
        }
        let groups = chips(self.cx, prompts, actions);
        for (place, group) in self.chip_places(area, &groups).into_iter().zip(&groups) {
            self.chips(place, group);
        }
    }

    /// Paints keys side by side, each with the command that a click on it gives.
    pub(crate) fn keys(&mut self, area: Rect, keys: Vec<(KeyHint, Option<Command>)>) {
        let places = hud::key_strip(self.canvas, area, keys.iter().map(|(hint, _)| hint));
        for (place, (_, command)) in places.into_iter().zip(keys) {
            self.hotspot(place.intersection(self.canvas.area()), None, command);
        }
    }

    /// A place for each group of chips, which stays together on one row.
    fn chip_places(&self, area: Rect, groups: &[Vec<Chip>]) -> Vec<Rect> {
        let widths: Vec<i32> = groups.iter().map(|group| self.least_width(group)).collect();
        flow(area, &widths, self.row(), GROWTH)
    }

    fn least_width(&self, chips: &[Chip]) -> i32 {
        let width = |(words, command): &Chip| match command {
            Some(_) => (Font::Body.width(words) + 12).max(self.row()),
            None => Font::Body.width(words) + 6,
        };
        chips.iter().map(width).sum()
    }

    /// Paints `chips` side by side in the middle of `area`. The buttons share the room that is left.
    pub(crate) fn chips(&mut self, area: Rect, chips: &[Chip]) {
        let buttons = chips.iter().filter(|(_, command)| command.is_some()).count() as i32;
        let spare = area.w - self.least_width(chips);
        let extra = spare.div_euclid(buttons.max(1)).min(GROWTH);
        let mut left = (spare - buttons * extra) / 2;
        for (index, (words, command)) in chips.iter().enumerate() {
            let width = self.least_width(&chips[index..=index]) + command.map_or(0, |_| extra);
            let place = area.column(left, width);
            left += width;
            if command.is_none() {
                self.canvas.text(place.column(2, place.w - 2), words, Style::MUTED);
                continue;
            }
            let (edge, face, ink) = match command {
                Some(Command::Confirm | Command::Done) => {
                    (Color::ACCENT, Color::ACCENT, Color::ON_ACCENT)
                }
                _ => (Color::EDGE, Color::RAISED, Color::TEXT),
            };
            self.canvas.framed(place.inset(2), edge, face);
            self.canvas.text(place, words, Style::BODY.color(ink).centered());
            self.hotspot(place, None, *command);
        }
    }
}

/// The printed prompts, and then those of `actions` that have a key.
fn printed_keys(
    cx: &Context,
    prompts: &[Prompt],
    actions: &[Action],
) -> Vec<(KeyHint, Option<Command>)> {
    let hint = |&it: &Action| (cx.caps.action(&cx.settings, &cx.text, it), Some(Command::Act(it)));
    let mut printed = printed_prompts(cx, prompts);
    printed.extend(actions.iter().map(hint).filter(|(hint, _)| hint.key != "-"));
    printed
}

/// A screen's prompts as they are printed, each with the command that a click on it gives.
pub(crate) fn printed_prompts(cx: &Context, prompts: &[Prompt]) -> Vec<(KeyHint, Option<Command>)> {
    let cap = |prompt: &Prompt| match if cx.caps.shows_pad { prompt.pad } else { prompt.key } {
        Cap::Key(key) => Some(cx.caps.cap(&cx.text, key)),
        Cap::Picture(keys) => Some(keys.to_owned()),
        Cap::None => None,
    };
    let printed = |group: &[Prompt]| {
        let caps: Vec<String> = group.iter().filter_map(cap).collect();
        let last = group.last().filter(|_| !caps.is_empty())?;
        Some((KeyHint::new(caps.join(" "), cx.text.get(last.phrase?)), last.command))
    };
    prompts.split_inclusive(|prompt| prompt.phrase.is_some()).filter_map(printed).collect()
}
