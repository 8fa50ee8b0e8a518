//! The first screen: who is playing, their unfinished games, a card for each game, and everything else.

use std::cell::RefCell;

use gridcade_kit::paint::{Font, Rect, Style};
use gridcade_kit::{Key, Millis, hud};

use super::{card, title};
use crate::app::context::{Context, PageRequest};
use crate::app::input::{Command, Prompt};
use crate::app::navigation::{Route, Transition};
use crate::app::screen::{Screen, ScreenInfo};
use crate::app::services::room;
use crate::app::ui::{self, Demo, GAP, Scroll, Ui};
use crate::settings::Action;
use crate::words::describe;

/// A phrase, and where it leads.
type Button = (&'static str, fn(&Context) -> Transition);

const BUTTONS: [Button; 9] = [
    ("scores.title", |_| Transition::Open(Route::Overview)),
    ("history.title", |_| Transition::Open(Route::History)),
    ("progress.title", |_| Transition::Open(Route::Progress)),
    ("shelf.title", |cx| Transition::Open(Route::Shelf(cx.games[0], None))),
    ("host-or-join.button", |_| Transition::Open(Route::HostOrJoin)),
    ("players.title", |_| Transition::Open(Route::Players)),
    ("settings.title", |_| Transition::Open(Route::Settings)),
    ("home.open", |_| Transition::PageRequest(PageRequest::PickFile)),
    ("home.quit", |_| Transition::Quit),
];
const SAVED_GAMES_SHOWN: usize = 2;
const CARD_ROWS_SHOWN: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Saved(usize),
    Card(usize),
    Button(usize),
}

impl Default for Entry {
    fn default() -> Self {
        Self::Card(0)
    }
}

#[derive(Default)]
pub(crate) struct Home {
    /// The ids of the games that whoever is playing can continue.
    saved: Vec<String>,
    demos: Vec<Demo>,
    buttons: Vec<Button>,
    focus: Entry,
    /// The entries that were last highlighted, for coming back to.
    last_saved: usize,
    last_card: usize,
    last_button: usize,
    saved_scroll: Scroll,
    card_scroll: Scroll,
    /// Where the buttons were last painted, which may be on several rows.
    button_places: RefCell<Vec<Rect>>,
}

impl Home {
    /// On a wide screen, two or four cards stand two abreast, and any other number three.
    const fn columns(&self, cx: &Context) -> usize {
        match self.demos.len() {
            _ if cx.screen.h > cx.screen.w => 1,
            0 | 1 => 1,
            2 | 4 => 2,
            _ => 3,
        }
    }

    /// Every entry, at the index by which the pointer names it.
    fn entries(&self) -> Vec<Entry> {
        let (saved, cards) =
            ((0..self.saved.len()).map(Entry::Saved), (0..self.demos.len()).map(Entry::Card));
        saved.chain(cards).chain((0..self.buttons.len()).map(Entry::Button)).collect()
    }

    fn index(&self, entry: Entry) -> usize {
        self.entries().iter().position(|&known| known == entry).unwrap_or(0)
    }

    fn highlight(&mut self, entry: Entry) {
        self.focus = entry;
        match entry {
            Entry::Saved(index) => self.last_saved = index,
            Entry::Button(index) => self.last_button = index,
            Entry::Card(index) => self.last_card = index,
        }
    }

    fn moved(&self, cx: &Context, command: Command) -> Entry {
        let (columns, cards) = (self.columns(cx), self.demos.len());
        if let Entry::Button(index) = self.focus
            && let Some(next) = ui::above_or_below(&self.button_places.borrow(), index, command)
        {
            return Entry::Button(next);
        }
        let along = |index, count| ui::stepped(index, command.step(), count, true);
        match (command, self.focus) {
            (Command::Focus(index), _) => self.entries().get(index).copied().unwrap_or(self.focus),
            (Command::Up, Entry::Card(card)) if card >= columns => Entry::Card(card - columns),
            (Command::Up, Entry::Card(_)) if !self.saved.is_empty() => {
                Entry::Saved(self.last_saved)
            }
            (Command::Down, Entry::Card(card)) if card / columns < (cards - 1) / columns => {
                Entry::Card((card + columns).min(cards - 1))
            }
            (Command::Down, Entry::Card(_)) => Entry::Button(self.last_button),
            (Command::Up, Entry::Button(_)) | (Command::Down, Entry::Saved(_)) => {
                Entry::Card(self.last_card)
            }
            (_, Entry::Saved(index)) => Entry::Saved(along(index, self.saved.len())),
            (_, Entry::Card(card)) => Entry::Card(along(card, cards)),
            (_, Entry::Button(index)) => Entry::Button(along(index, self.buttons.len())),
        }
    }

    fn offer_last_game(&mut self, cx: &Context) {
        self.last_card = cx.settings.last_game();
        if let Entry::Card(card) = &mut self.focus {
            *card = self.last_card;
        }
    }

    /// Follows the store's list. A game that has newly come first takes the highlight.
    fn offer_saved_games(&mut self, cx: &Context) {
        let own = cx.store.unfinished().iter().filter(|game| game.is_played_by(cx.player()));
        let ids: Vec<String> = own.map(|game| game.id.clone()).collect();
        if ids != self.saved {
            let is_new = ids.first().is_some_and(|id| !self.saved.contains(id));
            self.saved = ids;
            self.last_saved = 0;
            if is_new || matches!(self.focus, Entry::Saved(_)) {
                let card = Entry::Card(self.last_card);
                self.highlight(if self.saved.is_empty() { card } else { Entry::Saved(0) });
            }
        }
    }

    fn next_player(&mut self, cx: &mut Context) -> Transition {
        let players = cx.settings.players();
        if players.len() < 2 {
            return Transition::Open(Route::Players);
        }
        let index = players.iter().position(|player| player.name == cx.player()).unwrap_or(0);
        let name = players[(index + 1) % players.len()].name.clone();
        cx.settings.switch_to(&name);
        self.offer_last_game(cx);
        self.offer_saved_games(cx);
        Transition::Stay
    }

    fn draw_saved_games(&self, ui: &mut Ui, row: Rect) {
        let cx = ui.cx;
        let most = if ui.is_upright() { 1 } else { SAVED_GAMES_SHOWN };
        let shown = self.saved_scroll.follow(self.last_saved, most, self.saved.len());
        let has_more = self.saved.len() > most;
        let (buttons, more) =
            if has_more { ui::split_columns(row, row.w - 48) } else { (row, row) };
        for (place, index) in shown.clone().enumerate() {
            let Some(game) = cx.store.unfinished().iter().find(|game| game.id == self.saved[index])
            else {
                continue;
            };
            let name =
                describe::saved_game(cx.text_of(game.setup.cartridge()), &game.setup, &game.label);
            let label = cx.text.fill("home.continue", &[&name, &hud::clock(game.length)]);
            let area = ui::nth_column(buttons, place, shown.len());
            ui.button(area, index, self.index(self.focus), &label);
        }
        if has_more {
            ui.canvas.panel(more);
            let others = format!("+{} →", self.saved.len() - most);
            ui.canvas.text(more, &others, Style::MUTED.centered());
            ui.hotspot(more, None, Some(Command::Focus(shown.end % self.saved.len())));
        }
    }

    /// Paints the buttons in as many rows as they need at the foot of `area`, and returns their height.
    fn draw_buttons(&self, ui: &mut Ui, area: Rect) -> i32 {
        let labels: Vec<_> =
            self.buttons.iter().map(|(phrase, _)| ui.cx.text.get(phrase)).collect();
        let width = |label: &String| (Font::Bold.width(label) + 14).max(ui.row() + 4);
        let widths: Vec<i32> = labels.iter().map(width).collect();
        let places = ui::flow(area.inset_by(-2, 0), &widths, button_height(ui) + 4, area.w);
        let height = places.last().map_or(0, |place| place.bottom() - area.y - 4);
        for (index, (place, label)) in places.iter().zip(&labels).enumerate() {
            let face = place.inset_by(2, 0).row(area.h - height, place.h - 4);
            ui.button(face, self.index(Entry::Button(index)), self.index(self.focus), label);
        }
        self.button_places.replace(places);
        height
    }

    fn draw_cards(&self, ui: &mut Ui, area: Rect) {
        let (columns, cards) = (self.columns(ui.cx), self.demos.len());
        let rows = cards.div_ceil(columns);
        let height = (area.h + GAP) / rows.clamp(1, CARD_ROWS_SHOWN) as i32;
        let area = area.row(0, area.h + GAP);
        for (row, place) in self.card_scroll.rows(ui, area, height, rows, self.last_card / columns)
        {
            for card in (row * columns..cards).take(columns) {
                let place = ui::nth_column(place.row(0, height - GAP), card % columns, columns);
                let is_focused = self.focus == Entry::Card(card);
                let index = self.index(Entry::Card(card));
                card::draw(ui, place, index, ui.cx.games[card], &self.demos[card], is_focused);
            }
        }
    }
}

fn button_height(ui: &Ui) -> i32 {
    ui.row().max(22)
}

impl Screen for Home {
    fn draw(&self, ui: &mut Ui) {
        let cx = ui.cx;
        ui.footer(&self.prompts(cx), &[Action::Mute, Action::FullScreen]);
        match self.demos.get(self.last_card) {
            Some(demo) => ui.scenery(ui.canvas.area(), demo.run()),
            None => ui.canvas.backdrop(),
        }
        let mut rest = title::draw(ui);
        if !self.saved.is_empty() {
            let saved;
            (saved, rest) = ui::split_rows(rest, button_height(ui));
            self.draw_saved_games(ui, saved);
        }
        let buttons = self.draw_buttons(ui, rest);
        self.draw_cards(ui, rest.row(0, rest.h - buttons - GAP));
    }

    fn info<'a>(&'a self, _: &'a Context) -> ScreenInfo<'a> {
        ScreenInfo { has_footer: false, ..ScreenInfo::MENU }
    }

    fn prompts(&self, _: &Context) -> Vec<Prompt> {
        vec![
            Prompt::ARROWS,
            Prompt::SELECT,
            Prompt::new(Command::Daily, Key::D, Key::PadX, "kind.daily"),
            Prompt::new(Command::NextPlayer, Key::Tab, Key::PadY, "home.change-player")
                .without_chip(),
        ]
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        self.highlight(self.moved(cx, command));
        match (command, self.focus) {
            (Command::NextPlayer, _) => self.next_player(cx),
            (Command::Daily, _) => Transition::Open(Route::Daily(cx.games[self.last_card], None)),
            (Command::Confirm, Entry::Saved(index)) => {
                Transition::Continue(self.saved[index].clone())
            }
            (Command::Confirm, Entry::Card(card)) => Transition::Open(Route::Modes(cx.games[card])),
            (Command::Confirm, Entry::Button(index)) => self.buttons[index].1(cx),
            _ => Transition::Stay,
        }
    }

    fn advance(&mut self, cx: &mut Context, ms: Millis) -> Transition {
        self.offer_saved_games(cx);
        for (card, demo) in self.demos.iter_mut().enumerate() {
            demo.is_paused = self.focus != Entry::Card(card);
            demo.advance(cx, ms);
        }
        Transition::Stay
    }

    fn reveal(&mut self, cx: &mut Context) {
        cx.store.refresh();
        let is_offered = |&(phrase, _): &Button| match phrase {
            "home.quit" => !cx.is_in_browser(),
            "home.open" => cx.is_in_browser(),
            "host-or-join.button" => room::is_offered(cx),
            _ => true,
        };
        self.buttons = BUTTONS.into_iter().filter(is_offered).collect();
        if self.demos.is_empty() {
            self.demos = cx.games.iter().map(|game| Demo::of_game(game, cx.fresh_seed())).collect();
            self.offer_last_game(cx);
        }
        self.offer_saved_games(cx);
    }
}
