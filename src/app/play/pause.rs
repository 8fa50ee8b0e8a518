//! The pause menu. It hides the field, so that pausing buys no time to think. A network match cannot
//! pause, and goes on in sight beside it.

use std::cell::Cell;

use gridcade_kit::paint::{Rect, Style};
use gridcade_kit::{Key, Tool, hud};

use super::session::Session;
use super::{exits, overlays};
use crate::app::context::Context;
use crate::app::input::{Cap, Command, Prompt, applicable};
use crate::app::ui::{GAP, STRONG, TITLE, Ui, gestures};
use crate::words::describe;

const WIDTH: i32 = 220;
/// The width of each column of entries, where one does not hold them all.
const COLUMN: i32 = 150;
/// The height of the menu without its entries, and of what a mode may paint above it.
const FRAME: i32 = 66;
const BANNER: i32 = 52;
const KEYS_WIDTH: i32 = 118;

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Resume,
    Undo,
    Redo,
    Tool(&'static Tool),
    Retry,
    End,
    GiveUp,
    StopWaiting,
    Rewind,
    Hints { are_on: bool },
    Hint,
    Solution,
    KeepLevel,
    LeaveLevel,
    GameOptions,
    Settings,
    Help,
    Leave,
}

impl Choice {
    pub(super) fn phrase(self, session: &Session) -> String {
        let phrase = match self {
            Self::Tool(tool) => return format!("tool.{}", tool.id),
            Self::Resume => "pause.resume",
            Self::Undo => "tool.undo",
            Self::Redo => "tool.redo",
            Self::Retry => "pause.retry",
            Self::End => "pause.end",
            Self::GiveUp => "online.give-up",
            Self::StopWaiting => "online.stop-waiting",
            Self::Rewind => "button.rewind",
            Self::Hints { are_on: true } => "pause.no-hints",
            Self::Hints { .. } => "pause.hints",
            Self::Hint => "pause.hint",
            Self::Solution => "share.solution",
            Self::KeepLevel => "shelf.keep",
            Self::LeaveLevel => exits::back_phrase(session),
            Self::GameOptions => describe::game_options(session.run.setup().cartridge()),
            Self::Settings => "settings.title",
            Self::Help => "help.title",
            Self::Leave if session.is_networked => "lobby.leave",
            Self::Leave => "pause.leave",
        };
        phrase.into()
    }

    const fn throws_the_game_away(self, session: &Session) -> bool {
        match self {
            Self::Retry | Self::End | Self::GiveUp | Self::LeaveLevel => true,
            Self::Leave => session.is_networked,
            _ => false,
        }
    }
}

pub(super) struct Pause {
    focus: usize,
    /// The choice that the menu is asking about, since it throws the game away.
    confirming: Option<Choice>,
    has_hints: bool,
    /// The entries in a column, as last painted.
    rows: Cell<usize>,
}

/// A stuck player is offered a hint first, and then the solution.
fn help_with_a_level(cx: &Context, session: &Session) -> Option<Choice> {
    match session.run.game().coach() {
        Some(_) if !session.label.practice => Some(Choice::Hint),
        _ => session.solved_level(cx).map(|_| Choice::Solution),
    }
}

fn local_entries(cx: &Context, session: &Session, has_hints: bool) -> Vec<Choice> {
    let setup = session.run.setup();
    let mut entries = vec![Choice::Resume];
    if setup.mode().has_undo {
        entries.extend([Choice::Undo, Choice::Redo]);
    }
    entries.extend(setup.mode().tools.iter().map(Choice::Tool));
    entries.push(Choice::Retry);
    // A finger has no keys for these.
    entries.extend((session.run.time() > 0).then_some(Choice::Rewind));
    if session.level.is_none() && session.run.game().coach().is_some() {
        entries.push(Choice::Hints { are_on: has_hints });
    }
    if session.level.is_some() {
        entries.extend(help_with_a_level(cx, session));
        entries.extend(session.is_linked_level(cx).then_some(Choice::KeepLevel));
        entries.push(Choice::LeaveLevel);
    } else {
        entries.push(Choice::End);
    }
    if !cx.settings.game_options(setup.cartridge()).is_empty() {
        entries.push(Choice::GameOptions);
    }
    entries.extend([Choice::Settings, Choice::Help, Choice::Leave]);
    entries
}

impl Pause {
    pub(super) const fn new(has_hints: bool) -> Self {
        Self { focus: 0, confirming: None, has_hints, rows: Cell::new(0) }
    }

    /// Asks about `choice`. The highlight starts on Resume, so a double press does no harm.
    pub(super) const fn confirming(choice: Choice) -> Self {
        Self { confirming: Some(choice), ..Self::new(false) }
    }

    fn entries(&self, cx: &Context, session: &Session) -> Vec<Choice> {
        match self.confirming {
            Some(choice) => vec![Choice::Resume, choice],
            None if session.is_networked => {
                let has_seat = session.net_match(&cx.network).is_some_and(|it| it.seat().is_some());
                let way_out = has_seat.then_some(Choice::GiveUp);
                let way_out = session.may_stop_waiting.then_some(Choice::StopWaiting).or(way_out);
                [Choice::Resume].into_iter().chain(way_out).chain([Choice::Leave]).collect()
            }
            None => local_entries(cx, session, self.has_hints),
        }
    }

    /// The menu of a network match gets shorter when its player loses their seat.
    fn focus_among(&self, entries: &[Choice]) -> usize {
        self.focus.min(entries.len() - 1)
    }

    pub(super) fn prompts(&self, session: &Session) -> Vec<Prompt> {
        let has_function_keys =
            session.run.setup().mode().has_function_keys && !session.is_networked;
        let has_help = !has_function_keys && !session.is_networked && self.confirming.is_none();
        let resume = Prompt::paired(Command::Back, Key::F2, Key::PadStart);
        applicable([
            (Prompt::CHOOSE, true),
            (Prompt::SELECT, true),
            (Prompt::only(Command::Help, Key::F1, "prompt.help"), has_help),
            (Prompt::only(Command::EndGame, Key::F1, "pause.end"), has_function_keys),
            (if has_function_keys { resume } else { Prompt { key: Cap::None, ..resume } }, true),
            (Prompt::back("pause.resume"), true),
        ])
    }

    /// What the player has decided on, if anything.
    pub(super) fn command(
        &mut self,
        cx: &Context,
        session: &Session,
        command: Command,
    ) -> Option<Choice> {
        let entries = self.entries(cx, session);
        self.focus = command.move_in_list(self.focus_among(&entries), entries.len());
        let beside = self.focus.checked_add_signed(command.step() * self.rows.get() as isize);
        self.focus = beside.filter(|&index| index < entries.len()).unwrap_or(self.focus);
        let choice = match command {
            Command::Confirm => entries[self.focus],
            Command::Help => Choice::Help,
            Command::EndGame => Choice::End,
            Command::Back => Choice::Resume,
            _ => return None,
        };
        if self.confirming.is_none()
            && choice.throws_the_game_away(session)
            && (session.has_much_to_lose(cx)
                || matches!(choice, Choice::Leave) && cx.network.hosts_others())
        {
            *self = Self::confirming(choice);
            return None;
        }
        Some(choice)
    }

    /// The phrase at the top: `usual`, unless the menu is asking.
    const fn title(&self, usual: &'static str) -> &'static str {
        if self.confirming.is_some() { "pause.sure" } else { usual }
    }

    pub(super) fn draw(&self, ui: &mut Ui, session: &Session) {
        if session.is_networked {
            return self.draw_beside_match(ui, session);
        }
        let (cx, run) = (ui.cx, &session.run);
        let (text, entries) = (cx.text_of(run.setup().cartridge()), self.entries(cx, session));
        overlays::scenery(ui, session);
        let keys = match cx.uses_touch {
            _ if session.is_shared() => Vec::new(),
            true => gestures::hints(cx, run.setup()),
            false => cx.caps.legend(&cx.settings, text, run.setup()),
        };
        let page = ui.dialog(if ui.is_upright() { 340 } else { i32::MAX }, i32::MAX);
        let (beside, below) = match ui.is_upright() {
            _ if keys.is_empty() => (0, 0),
            true => (0, hud::key_strip_height(page.w - GAP, &keys) + 2 * GAP),
            false => (KEYS_WIDTH + GAP, 0),
        };
        let room = page.h - BANNER - FRAME - below;
        let columns = entries.len().div_ceil((room / ui.row()).max(1) as usize);
        let rows = entries.len().div_ceil(columns);
        let height = if cx.uses_touch { (room / rows as i32).min(40) } else { ui.row() };
        let width = if ui.is_upright() { page.w } else { WIDTH.max(columns as i32 * COLUMN + 16) };
        let mut area = page.centered(width.min(page.w - beside), FRAME + height * rows as i32);
        area.x = area.x.min(page.right() - beside - area.w);
        area.y = (area.y - below / 2).max(page.y + BANNER);

        let (scene, banner) = (cx.scene(run), area.row(-BANNER, 48).centered(page.w.min(320), 48));
        ui.canvas.frozen(|canvas| run.game().draw_pause(canvas, banner, &scene));
        ui.canvas.panel(area);
        let inside = area.inset(GAP);
        ui.phrase(inside.row(0, 24), self.title("pause.title"), TITLE.centered());
        let subtitle =
            format!("{} · {}", describe::game_and_mode(text, run.setup()), hud::clock(run.time()));
        ui.canvas.text(inside.row(27, 14), &subtitle, Style::MUTED.centered());
        ui.divider(inside, 45);
        let first = inside.row(51, height).column(0, inside.w / columns as i32);
        self.draw_entries(ui, first, rows, session);
        if below > 0 {
            let strip = area.row(area.h + GAP, below - GAP);
            ui.canvas.panel(strip);
            hud::key_strip(ui.canvas, strip.inset(GAP / 2), &keys);
        } else {
            hud::key_column(ui.canvas, area.column(area.w + GAP, KEYS_WIDTH), &keys);
        }
    }

    /// The match goes on, so its field moves aside and the menu covers none of it.
    fn draw_beside_match(&self, ui: &mut Ui, session: &Session) {
        let (run, area) = (session.shown(ui.cx), ui.page().inset(GAP));
        let (field, side) = ui.split(area, area.w - WIDTH - GAP, area.h - 3 * ui.row() - 76);
        ui.scenery(ui.canvas.area(), run);
        run.game().draw_field(ui.canvas, field, &ui.cx.scene(run));
        let panel = side.centered(side.w.min(300), 3 * ui.row() + 68);
        ui.canvas.panel(panel);
        let inside = panel.inset(GAP);
        ui.phrase(inside.row(0, 14), self.title("online.goes-on"), STRONG.centered());
        ui.divider(inside, 17);
        self.draw_entries(ui, inside.row(22, ui.row()), 3, session);
        let entries = self.entries(ui.cx, session);
        let about = match entries[self.focus_among(&entries)] {
            Choice::GiveUp => "online.give-up.about",
            Choice::StopWaiting => "online.stop-waiting.about",
            Choice::Leave if ui.cx.network.is_host() => "online.leave.about-host",
            Choice::Leave => "online.leave.about",
            _ => "online.resume.about",
        };
        let words = ui.cx.text.get(about);
        ui.canvas.paragraph(inside.row(3 * ui.row() + 27, 24), &words, Style::MUTED.centered());
    }

    /// Paints the entries in columns of `rows`, starting with `first`.
    fn draw_entries(&self, ui: &mut Ui, first: Rect, rows: usize, session: &Session) {
        let text = ui.cx.text_of(session.run.setup().cartridge());
        let entries = self.entries(ui.cx, session);
        let focus = self.focus_among(&entries);
        self.rows.set(rows);
        for (index, choice) in entries.iter().enumerate() {
            let row = first.moved((index / rows) as i32 * first.w, (index % rows) as i32 * first.h);
            let styles = match ui.cx.uses_touch {
                true => ui.tile(row, index, focus),
                false => ui.entry(row, index, focus),
            };
            ui.canvas.text(row, &text.get(&choice.phrase(session)), styles.strong.centered());
        }
    }
}
