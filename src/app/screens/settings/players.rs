//! The household: choosing who plays, and adding, renaming, colouring and removing players.

use gridcade_kit::paint::{Font, Hue, Rect, Style};
use gridcade_kit::{Key, Medal, Setup};

use crate::app::context::Context;
use crate::app::input::{Command, Prompt, applicable};
use crate::app::navigation::{Answer, Question, Route, TextRequest, Transition};
use crate::app::screen::Screen;
use crate::app::ui::{self, GAP, List, Ui};
use crate::settings::Settings;
use crate::words::{Message, describe};

const LINE: i32 = 20;
/// The entries that an upright screen shows at a time.
const MOST_ROWS: usize = 4;

pub(crate) struct Players {
    /// A player, or after the last of them the entry that adds one.
    list: List,
    /// Whether the name that is being typed is a new player's.
    is_adding: bool,
}

impl Players {
    pub(crate) fn new(cx: &Context) -> Self {
        let mut players = Self { list: List::default(), is_adding: false };
        players.highlight(cx, cx.player());
        players
    }

    fn highlight(&mut self, cx: &Context, name: &str) {
        let players = cx.settings.players();
        self.list.focus = players.iter().position(|player| player.name == name).unwrap_or(0);
    }

    fn chosen(&self, cx: &Context) -> Option<String> {
        cx.settings.players().get(self.list.focus).map(|player| player.name.clone())
    }
}

/// A player's medals, and their best in each table. With no `name`, it is a new player's page.
fn draw_player(ui: &mut Ui, area: Rect, name: &str) {
    let (cx, board) = (ui.cx, ui.cx.store.board());
    let ink = cx.settings.hue_of(name).ink();
    let title = area.row(2, 24).column(0, area.w - 130);
    let shown = if name.is_empty() { &cx.text.get("players.new") } else { name };
    ui.canvas.text(title, shown, Style::LARGE.color(ink).may_be_cut());
    let mut tables = board.tables(cx.games);
    tables.retain(|table| table.day().is_none());
    let bests: Vec<_> =
        tables.iter().filter_map(|table| Some((table, board.best_of(table, name)?))).collect();
    let medal_of = |index: usize| {
        let (table, best) = bests[index];
        table.setup().medal_for(&best.summary)
    };
    for (place, medal) in (0..).zip([Medal::Gold, Medal::Silver, Medal::Bronze]) {
        let count = (0..bests.len()).filter(|&index| medal_of(index) == Some(medal)).count();
        let spot = area.row(6, 16).column(area.w - 120 + place * 40, 40);
        ui::medal(ui.canvas, spot.column(0, 12), medal, count > 0);
        ui.canvas.text(spot.column(15, 25), &ui.cx.text.number(count as u64), Style::BOLD);
    }
    ui.divider(area, 32);
    ui.phrase(area.row(38, 14), "players.bests", Style::MUTED);
    let (list, shown) = (area.row(56, area.h - 56), ((area.h - 56) / LINE) as usize);
    // The rest of the page offers modes that they have not tried, each with its first target.
    let is_untried =
        |setup: &&Setup| bests.iter().all(|(table, _)| !table.setup().has_mode_of(setup));
    let modes = cx.games.iter().flat_map(|game| cx.settings.setups(game)).filter(is_untried);
    let targets = modes.filter_map(|setup| Some((setup, setup.medals()?.next(None)?)));
    for (line, (setup, next)) in (bests.len()..shown).zip(targets) {
        let text = cx.text_of(setup.cartridge());
        let words = [describe::game_and_mode(text, setup), ui::medal_aim(text, setup, next)];
        let row = list.row(line as i32 * LINE, LINE);
        ui::medal(ui.canvas, row.column(0, 12), next.0, false);
        draw_line(ui, row, words, [Style::MUTED; 2]);
    }
    for (index, (table, best)) in bests.iter().enumerate().take(shown) {
        let (row, text) =
            (list.row(index as i32 * LINE, LINE), cx.text_of(table.setup().cartridge()));
        if let Some(medal) = medal_of(index) {
            ui::medal(ui.canvas, row.column(0, 12), medal, true);
        }
        let words =
            [describe::table(text, table), describe::result(text, table.setup(), &best.summary)];
        draw_line(ui, row, words, [Style::BODY, Style::BOLD]);
    }
}

/// A table's name after the place for a medal, and a figure at the right.
fn draw_line(ui: &mut Ui, row: Rect, [title, figure]: [String; 2], styles: [Style; 2]) {
    let room = row.column(18, row.w - 22 - Font::Bold.width(&figure));
    ui.canvas.text(room, &title, styles[0].may_be_cut());
    ui.canvas.text(row, &figure, styles[1].right());
}

impl Screen for Players {
    fn draw(&self, ui: &mut Ui) {
        let (cx, players) = (ui.cx, ui.cx.settings.players());
        ui.heading(&cx.text.get("players.title"), "");
        let (count, height) = (players.len() + 1, ui.row().max(26));
        let (left, right) =
            ui.split(ui.body(), 220, count.min(MOST_ROWS) as i32 * height + 2 * GAP);
        let (mut list, about) = (left.inset(GAP), cx.text.get("players.add.about"));
        let (rows, words) =
            (count as i32 * height, Font::Body.line_count(&about, list.w - GAP) * 14);
        let has_room = rows + words + GAP <= list.h;
        list.h = list.h.min(rows);
        ui.canvas.panel(left.row(0, list.h + 2 * GAP + if has_room { words + GAP } else { 0 }));
        if has_room {
            ui.divider(list, rows + 3);
            ui.canvas.paragraph(
                list.inset_by(4, 0).row(rows + GAP + 2, words),
                &about,
                Style::MUTED,
            );
        }
        for (index, row) in self.list.rows(ui, list, height, count) {
            let Some(player) = players.get(index) else {
                ui.item(row, index, self.list.focus, &cx.text.get("players.add"));
                continue;
            };
            let styles = ui.entry(row, index, self.list.focus);
            ui.highlight_first(row, index, self.list.focus);
            let (row, mark) =
                (row.inset_by(GAP, 0), Font::Body.width(&cx.text.get("home.playing")));
            ui.player(row.column(0, row.w - mark - 4), &player.name, styles.strong);
            if player.name == cx.player() {
                ui.phrase(row, "home.playing", styles.quiet.right());
            }
        }
        ui.canvas.panel(right);
        let name = self.chosen(cx).unwrap_or_default();
        draw_player(ui, right.inset_by(12, GAP), &name);
        ui.explain(&cx.text.get("setting.players.about"));
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        let is_player = self.chosen(cx).is_some();
        applicable([
            (Prompt::CHOOSE, true),
            (if is_player { Prompt::confirm("players.play-as") } else { Prompt::SELECT }, true),
            (Prompt::picture("←→", "players.colour"), is_player),
            (Prompt::new(Command::More, Key::N, Key::PadY, "players.rename"), is_player),
            (
                Prompt::new(Command::Erase, Key::Delete, Key::PadX, "controls.remove"),
                is_player && cx.settings.players().len() > 1,
            ),
            (Prompt::BACK, true),
        ])
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        self.list.command(command, cx.settings.players().len() + 1);
        self.is_adding = self.chosen(cx).is_none();
        match (command, self.chosen(cx)) {
            (Command::Back, _) => Transition::Back,
            (Command::Confirm, None) => Transition::ask(TextRequest::name(&cx.text)),
            (Command::Confirm, Some(name)) => {
                cx.settings.switch_to(&name);
                Transition::Back
            }
            (Command::More, Some(name)) => Transition::Open(Route::Rename(name)),
            (Command::Erase, Some(name)) => Transition::warn(cx, "remove", &name),
            (Command::Left | Command::Right, Some(name)) => {
                let index =
                    Hue::ALL.iter().position(|&hue| hue == cx.settings.hue_of(&name)).unwrap_or(0);
                let hue = Hue::ALL[ui::stepped(index, command.step(), Hue::ALL.len(), true)];
                cx.settings.set_hue(&name, hue);
                Transition::Stay
            }
            _ => Transition::Stay,
        }
    }

    fn answered(&mut self, cx: &mut Context, answer: Answer) -> Transition {
        match (self.chosen(cx), answer) {
            (_, Answer::Text(name)) if self.is_adding => {
                let name = cx.settings.find_player(&name).unwrap_or(&name).to_owned();
                if !cx.settings.switch_to(&name) {
                    cx.refuse(Message::new("notice.too-many-players", &[&Settings::MAX_PLAYERS]));
                }
                self.highlight(cx, cx.player());
            }
            (_, Answer::Text(name)) => self.highlight(cx, &name),
            (Some(name), Answer::Choice(Question::YES)) => {
                if let Err(reason) = cx.store.remove_player(&mut cx.settings, &name) {
                    cx.refuse(reason);
                }
                self.highlight(cx, cx.player());
            }
            _ => {}
        }
        Transition::Stay
    }
}
