//! What the page and the calendar both show.

use gridcade_kit::{Cartridge, Setup, Text, hud};
use jiff::civil::Date;

use crate::app::context::Context;
use crate::app::services::challenge::{BestTry, DayResults};
use crate::daily::{self, Days, Span};

pub(super) struct DayView<'a> {
    pub(super) day: Date,
    pub(super) today: Date,
    /// What is played on `day`.
    pub(super) setup: Setup,
    /// There are none until they have been read.
    pub(super) results: Option<&'a DayResults>,
    /// The days that count for the player's streak.
    pub(super) played: Days,
}

impl<'a> DayView<'a> {
    pub(super) fn new(
        cx: &Context,
        game: &'static Cartridge,
        day: Option<Date>,
        results: Option<&'a DayResults>,
    ) -> Self {
        let today = cx.date().date();
        let day = day.map_or(today, |day| day.min(today));
        let played = cx.store.days_played(cx.player(), game.id);
        Self { day, today, setup: daily::challenge(game, day).0, results, played }
    }

    pub(super) fn text<'c>(&self, cx: &'c Context) -> &'c Text {
        cx.text_of(self.setup.cartridge())
    }

    pub(super) fn is_today(&self) -> bool {
        self.day == self.today
    }

    pub(super) fn bests(&self) -> &'a [BestTry] {
        self.results.map_or(&[], |results| results.of(self.day))
    }

    pub(super) fn own_best(&self, cx: &Context) -> Option<&'a BestTry> {
        self.bests().iter().find(|best| best.name == cx.player())
    }

    pub(super) fn winner(&self, day: Date) -> Option<&'a str> {
        Some(&self.results?.winner(day)?.name)
    }

    pub(super) fn has_played(&self, day: Date) -> bool {
        self.played.cover(Span::of(day))
    }

    pub(super) fn figure(&self, cx: &Context, measure: u64) -> String {
        hud::measure(self.text(cx), self.setup.mode().ranking, measure)
    }
}
