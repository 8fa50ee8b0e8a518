//! A game's daily challenge: the page of a day, and the calendar of all days.

// Layers, from the bottom: art; view; banner, rules, ranking; page, calendar.
mod art;
mod banner;
mod calendar;
mod page;
mod ranking;
mod rules;
mod view;

use gridcade_kit::replay::Origin;
use gridcade_kit::{Cartridge, Key, Millis};
use jiff::ToSpan;
use jiff::civil::Date;

use super::records::game_list;
use crate::app::context::Context;
use crate::app::input::{Command, Prompt, applicable};
use crate::app::navigation::Transition;
use crate::app::screen::Screen;
use crate::app::services::challenge::{self, BestTry, DayResults};
use crate::app::services::launch::Launch;
use crate::app::services::loading::Loading;
use crate::app::ui::{Demo, Scroll, Ui};
use crate::daily::{self, FIRST_DAY};
use view::DayView;

/// The bot on the page must not give the day's own seed away.
const DEMO_SEED: u64 = 1;
/// The page says how long the day still lasts, and turns at midnight.
const CLOCK_EVERY: Millis = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Day,
    Calendar,
    /// Going back from it leads to the calendar.
    DayOfCalendar,
}

pub(crate) struct Daily {
    game: &'static Cartridge,
    page: Page,
    /// `None` stands for today, whichever day that becomes.
    day: Option<Date>,
    results: Loading<DayResults>,
    demo: Demo,
    /// The index of one of the day's best tries. Past those, the highlight is on Play.
    focus: usize,
    scroll: Scroll,
}

impl Daily {
    /// The page of `day`, or of today.
    pub(crate) fn new(cx: &Context, game: &'static Cartridge, day: Option<Date>) -> Self {
        let today = cx.date().date();
        let demo = Demo::new(daily::challenge(game, today).0, DEMO_SEED);
        let (results, scroll) = (Loading::default(), Scroll::default());
        let mut screen =
            Self { game, page: Page::Day, day: None, results, demo, focus: page::PLAY, scroll };
        screen.turn_to(cx, day.unwrap_or(today));
        screen
    }

    fn view<'a>(&'a self, cx: &Context) -> DayView<'a> {
        DayView::new(cx, self.game, self.day, self.results.value.as_ref())
    }

    fn turn_to(&mut self, cx: &Context, day: Date) {
        self.day = Some(day.max(FIRST_DAY)).filter(|&day| day < cx.date().date());
        self.demo.show(&self.view(cx).setup);
        self.focus = page::PLAY;
    }

    /// The id of the try that Race is for: the highlighted one, or else the best.
    fn raced(&self, cx: &Context) -> Option<String> {
        let bests = self.view(cx).bests();
        let best = bests.get(self.focus).or(bests.first())?;
        cx.store.has_replay(&best.id).then(|| best.id.clone())
    }

    /// The try that More and Share are for: the highlighted one, or else the player's own.
    fn chosen(&self, cx: &Context) -> Option<&BestTry> {
        let view = self.view(cx);
        view.bests().get(self.focus).or(view.own_best(cx))
    }

    /// The id of the player's saved try at the day.
    fn saved(&self, cx: &Context) -> Option<String> {
        let day = Some(self.view(cx).day.to_string());
        let mut saved = cx.store.unfinished().iter().filter(|game| {
            matches!(game.label.origin, Origin::Daily | Origin::Late) && game.label.day == day
        });
        let own =
            saved.find(|it| it.setup.cartridge() == self.game && it.is_played_by(cx.player()));
        own.map(|game| game.id.clone())
    }

    fn play_phrase(&self, cx: &Context) -> &'static str {
        match self.view(cx).own_best(cx) {
            _ if self.saved(cx).is_some() => "daily.continue",
            Some(_) => "daily.again",
            None => "prompt.play",
        }
    }

    fn page_command(&mut self, cx: &mut Context, command: Command) -> Transition {
        let (day, count) = (self.view(cx).day, self.view(cx).bests().len());
        let chosen = self.chosen(cx).cloned();
        match command {
            Command::Confirm if self.focus >= count => {
                return match self.saved(cx) {
                    Some(id) => Transition::Continue(id),
                    None => Transition::play(Launch::of_day(cx, self.game, day)),
                };
            }
            Command::Confirm | Command::More => {
                let id = chosen.map(|best| best.id).filter(|id| cx.store.has_replay(id));
                return game_list::command(cx, command, id.as_deref());
            }
            Command::Race => return game_list::command(cx, command, self.raced(cx).as_deref()),
            Command::Share => challenge::share(cx, self.game, day, chosen.as_ref()),
            Command::Back if self.page == Page::Day => return Transition::Back,
            Command::Back | Command::Calendar => self.page = Page::Calendar,
            Command::Left | Command::Right => {
                self.turn_to(cx, day.saturating_add((command.step() as i64).days()));
            }
            Command::Focus(entry) => self.focus = entry,
            _ => {
                let moved = command.move_in_list(self.focus.min(count), count + 1);
                self.focus = if moved < count { moved } else { page::PLAY };
            }
        }
        Transition::Stay
    }

    fn calendar_command(&mut self, cx: &Context, command: Command) {
        match command {
            Command::Confirm => self.page = Page::DayOfCalendar,
            Command::Back => {
                self.page = Page::Day;
                self.turn_to(cx, cx.date().date());
            }
            _ => self.turn_to(cx, calendar::moved(self.view(cx).day, command)),
        }
    }
}

impl Screen for Daily {
    fn draw(&self, ui: &mut Ui) {
        let view = self.view(ui.cx);
        match self.page {
            Page::Calendar => calendar::draw(ui, &view),
            _ => {
                page::draw(ui, &view, &self.demo, self.focus, &self.scroll, self.play_phrase(ui.cx))
            }
        }
        ui.canvas.changes_in(CLOCK_EVERY);
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        if self.page == Page::Calendar {
            return vec![
                Prompt::ARROWS,
                Prompt::paired(Command::PageBack, Key::PageUp, Key::PadLB),
                Prompt::new(Command::PageForward, Key::PageDown, Key::PadRB, "daily.month"),
                Prompt::SELECT,
                Prompt::BACK,
            ];
        }
        let (count, chosen) = (self.view(cx).bests().len(), self.chosen(cx));
        let has_replay = chosen.is_some_and(|best| cx.store.has_replay(&best.id));
        let is_on_play = self.focus >= count;
        applicable([
            (Prompt::CHOOSE, count > 0),
            (Prompt::picture("←→", "daily.day"), true),
            (Prompt::confirm(self.play_phrase(cx)).without_chip(), is_on_play),
            (Prompt::confirm("prompt.watch").without_chip(), !is_on_play && has_replay),
            (Prompt::RACE, self.raced(cx).is_some()),
            (Prompt::MORE, has_replay),
            (
                Prompt::new(Command::Share, Key::S, Key::PadX, "share.title"),
                chosen.is_some() || cx.site().is_some(),
            ),
            (Prompt::new(Command::Calendar, Key::C, Key::PadRB, "daily.calendar"), true),
            (Prompt::BACK, true),
        ])
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        if self.page != Page::Calendar {
            return self.page_command(cx, command);
        }
        self.calendar_command(cx, command);
        Transition::Stay
    }

    fn advance(&mut self, cx: &mut Context, ms: Millis) -> Transition {
        if self.results.poll(cx)
            && let Some(results) = &mut self.results.value
        {
            results.add_saved(&cx.store, self.game);
        }
        if self.page != Page::Calendar {
            self.demo.show(&self.view(cx).setup);
            self.demo.advance(cx, ms);
        }
        Transition::Stay
    }

    fn reveal(&mut self, cx: &mut Context) {
        cx.store.refresh();
        self.results.start(DayResults::read(&mut cx.store, self.game));
    }
}
