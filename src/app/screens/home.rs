//! The first screen: unfinished games, a card for each game, and everything else.

use gridcade_kit::paint::{Canvas, Color, Rect, Style};
use gridcade_kit::{Cartridge, Millis, Ranking, hud};

use super::demo::Demo;
use super::history::History;
use super::modes::Modes;
use super::progress::Progress;
use super::{HighScores, Preferences};
use crate::app::context::Context;
use crate::app::play::Launch;
use crate::app::screen::{Command, Go, Prompt, Screen};
use crate::app::ui::{self, GAP, TALL_BODY, Ui};
use crate::describe;
use crate::settings::Action;

type Open = fn(&mut Context, &'static Cartridge) -> Go;

const BUTTONS: [(&str, Open); 5] = [
    ("scores.title", |cx, game| {
        Go::open(HighScores::new(cx, cx.settings.last_setup(game).clone(), None))
    }),
    ("history.title", |_, _| Go::open(History::default())),
    ("progress.title", |cx, game| Go::open(Progress::new(cx, game))),
    ("settings.title", |_, _| Go::open(Preferences::default())),
    ("home.quit", |_, _| Go::Quit),
];
const BUTTON_HEIGHT: i32 = 22;

/// The entries stand in three rows, of which the first may be empty.
const CONTINUE: usize = 0;
const CARDS: usize = 1;

pub(in crate::app) struct Home {
    /// The ids of the games that can be continued.
    unfinished: Vec<String>,
    demos: Vec<Demo>,
    row: usize,
    /// The column last chosen in each row.
    columns: [usize; 3],
}

impl Home {
    pub(in crate::app) const fn new() -> Self {
        Self { unfinished: Vec::new(), demos: Vec::new(), row: CARDS, columns: [0; 3] }
    }

    const fn lengths(&self) -> [usize; 3] {
        [self.unfinished.len(), self.demos.len(), BUTTONS.len()]
    }

    /// An entry's index among all of them.
    fn index(&self, row: usize, column: usize) -> usize {
        self.lengths()[..row].iter().sum::<usize>() + column
    }

    fn focus(&self) -> usize {
        self.index(self.row, self.columns[self.row])
    }

    fn is_running(&self, cx: &Context, card: usize) -> bool {
        cx.is_in_front() && self.focus() == self.index(CARDS, card)
    }

    /// Follows the store's list. A game that has newly come first takes the highlight.
    fn offer_unfinished(&mut self, cx: &Context) {
        let ids: Vec<String> = cx.store.unfinished().iter().map(|game| game.id.clone()).collect();
        if ids != self.unfinished {
            let is_new = ids.first().is_some_and(|id| !self.unfinished.contains(id));
            self.row = if is_new { CONTINUE } else { self.row.max(usize::from(ids.is_empty())) };
            (self.unfinished, self.columns[CONTINUE]) = (ids, 0);
        }
    }

    fn confirm(&mut self, cx: &mut Context) -> Go {
        let (column, game) = (self.columns[self.row], cx.games[self.columns[CARDS]]);
        match self.row {
            CONTINUE => Launch::resume(cx, &self.unfinished[column]).map(Go::play).unwrap_or_else(
                |problem| {
                    cx.refuse(problem);
                    Go::Home
                },
            ),
            CARDS => Go::open(Modes::new(cx, game)),
            _ => BUTTONS[column].1(cx, game),
        }
    }

    fn draw_card(&self, ui: &mut Ui, area: Rect, card: usize) {
        let (cx, index) = (ui.cx, self.index(CARDS, card));
        let (game, is_focused) = (cx.games[card], index == self.focus());
        let text = cx.text_of(game);
        ui.canvas.panel(area);
        if is_focused {
            ui.canvas.rounded(area, 3, Color::ACCENT);
            ui.canvas.rounded(area.inset(2), 2, Color::PANEL);
        }
        ui.spot(area, Some(index), Some(Command::Confirm));

        let inside = area.inset(GAP + 2);
        let (field, words) = ui::split(inside, (inside.w - 116).min(inside.h));
        self.demos[card].draw(ui, field, self.is_running(cx, card));
        let color = if is_focused { Color::ACCENT } else { Color::TEXT };
        ui.canvas.text(words.row(0, 24), &text.get("game.name"), Style::LARGE.color(color));
        ui.canvas.paragraph(words.row(28, 72), &text.get("game.about"), Style::MUTED);

        let setup = cx.settings.last_setup(game);
        let best = cx
            .store
            .board()
            .table(setup)
            .first()
            .map(|entry| describe::result(setup, &entry.summary));
        let streak =
            cx.store.scores().streaks.get(game.id).map(|streak| streak.length_on(cx.date().date()));
        let best =
            (setup.mode().ranking != Ranking::Unranked).then(|| best.unwrap_or_else(|| "-".into()));
        let figures = [
            ("label.mode", Some(describe::mode(text, setup))),
            ("hud.best", best),
            ("home.streak", streak.filter(|&days| days > 0).map(|days| days.to_string())),
        ];
        let figures: Vec<_> =
            figures.into_iter().filter_map(|(phrase, value)| Some((phrase, value?))).collect();
        let top = words.h - figures.len() as i32 * 15;
        ui.rule(words, top - 5);
        for (line, (phrase, value)) in (0..).zip(figures) {
            ui.figure(words.row(top + line * 15, 15), &text.get(phrase), &value);
        }
    }
}

impl Screen for Home {
    fn draw(&self, ui: &mut Ui) {
        ui.canvas.backdrop();
        ui::logo(ui.canvas, Canvas::AREA.row(15, 45));
        let mut rest = TALL_BODY.row(32, TALL_BODY.h - 34);
        for (column, game) in ui.cx.store.unfinished().iter().enumerate() {
            let (setup, area) = (
                game.replay.setup(),
                ui::share(rest.row(0, BUTTON_HEIGHT), column, self.unfinished.len()),
            );
            let name = describe::game_and_mode(ui.cx.text_of(setup.cartridge()), setup);
            let label =
                ui.cx.text.fill("home.continue", &[&name, &hud::clock(game.replay.length())]);
            ui.button(area, column, self.focus(), &label);
        }
        if !self.unfinished.is_empty() {
            rest = rest.row(BUTTON_HEIGHT + GAP, rest.h - BUTTON_HEIGHT - GAP);
        }
        for card in 0..self.demos.len() {
            self.draw_card(
                ui,
                ui::share(rest.row(0, rest.h - BUTTON_HEIGHT - GAP), card, self.demos.len()),
                card,
            );
        }
        for (column, (phrase, _)) in BUTTONS.into_iter().enumerate() {
            let area =
                ui::share(rest.row(rest.h - BUTTON_HEIGHT, BUTTON_HEIGHT), column, BUTTONS.len());
            ui.button(area, self.index(CARDS + 1, column), self.focus(), &ui.cx.text.get(phrase));
        }
        let actions = [Action::Mute, Action::FullScreen];
        let actions = actions.map(|action| ui.cx.caps.action(&ui.cx.settings, &ui.cx.text, action));
        ui.footer(
            &self.prompts(ui.cx),
            &actions.into_iter().filter(|hint| hint.key != "-").collect::<Vec<_>>(),
        );
    }

    fn has_footer(&self) -> bool {
        false
    }

    fn prompts(&self, _: &Context) -> Vec<Prompt> {
        vec![Prompt::arrows("←→↑↓", "prompt.choose"), Prompt::confirm("prompt.select")]
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Go {
        let lengths = self.lengths();
        let (first_row, last_row) = (usize::from(lengths[CONTINUE] == 0), lengths.len() - 1);
        match command {
            Command::Up => self.row = self.row.saturating_sub(1).max(first_row),
            Command::Down => self.row = (self.row + 1).min(last_row),
            Command::Focus(index) => {
                self.row = (first_row..=last_row)
                    .rfind(|&row| self.index(row, 0) <= index)
                    .unwrap_or(CARDS);
                self.columns[self.row] =
                    (index - self.index(self.row, 0)).min(lengths[self.row] - 1);
            }
            Command::Confirm => return self.confirm(cx),
            _ => {
                self.columns[self.row] = ui::stepped(
                    self.columns[self.row],
                    command.sideways().unwrap_or(0),
                    lengths[self.row],
                    true,
                )
            }
        }
        Go::Stay
    }

    fn advance(&mut self, cx: &mut Context, ms: Millis) -> Go {
        self.offer_unfinished(cx);
        for card in 0..self.demos.len() {
            let is_running = self.is_running(cx, card);
            self.demos[card].advance(ms, is_running);
        }
        Go::Stay
    }

    fn reveal(&mut self, cx: &mut Context) {
        cx.store.refresh();
        self.offer_unfinished(cx);
        if self.demos.is_empty() {
            self.demos = cx.games.iter().map(|game| Demo::of_game(game, cx.fresh_seed())).collect();
        }
    }
}
