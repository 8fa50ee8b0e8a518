//! A room between its matches: who is there, their wins, and how to get in. Closing it
//! leaves the room.

// Layers, from the bottom: joining, figure, invitation; stage.
mod figure;
mod invitation;
mod joining;
mod stage;

use gridcade_kit::paint::{Color, Font, Hue, Rect, Style};
use gridcade_kit::{Millis, Run};

use invitation::QrCache;
use joining::PendingJoin;

use crate::app::context::Context;
use crate::app::input::{Command, Prompt, applicable};
use crate::app::navigation::{Answer, Question, Route, Transition};
use crate::app::screen::{Kind, Screen, ScreenInfo};
use crate::app::services::room;
use crate::app::ui::{self, GAP, Ui};
use crate::net::{Code, Connection, Intent, Lobby, Member};
use crate::words::{Message, describe};

/// The entries, in the order in which Right goes through them. Each member's follows these.
const INVITATION: usize = 0;
const OPTIONS: usize = 1;
const START: usize = 2;
const FIRST_MEMBER: usize = 3;

/// What the dialog above the lobby is about.
#[derive(Default)]
enum Asking {
    /// The default, since the results screen asks this question too and then closes.
    #[default]
    WhetherToClose,
    /// The members as they were when the question opened, and the place of the one who is meant.
    WhetherToRemove(Vec<Member>, usize),
    WhichAddress(Vec<String>),
    Name,
    /// The code of the host at this address, once more.
    Code(String),
}

pub(crate) struct LobbyScreen {
    focus: usize,
    asking: Asking,
    pending: Option<PendingJoin>,
    /// The address that the player chose to join.
    dialled: Option<String>,
    /// A game for its scenery.
    sample: Option<Run>,
    qr: QrCache,
}

/// The connection and its lobby, while that is open.
fn open_lobby(cx: &Context) -> Option<(&Connection, &Lobby)> {
    cx.network.connection.as_ref().zip(cx.network.lobby())
}

/// What the last button says, and whether pressing it does anything.
fn start_button(cx: &Context, connection: &Connection, lobby: &Lobby) -> (String, bool) {
    let (text, own) = (&cx.text, lobby.own());
    let awaited: Vec<&str> = lobby.awaited().map(|member| member.name.as_str()).collect();
    match cx.network.awaited() {
        _ if !connection.is_connected() && connection.is_offline() => {
            (text.get("lobby.offline"), false)
        }
        _ if !connection.is_connected() && !connection.is_host() => {
            (text.fill("lobby.host-away", &[&lobby.members[0].name]), false)
        }
        _ if lobby.members.len() == 1 => (text.get("lobby.waiting"), false),
        _ if lobby.can_start_without() => {
            (text.fill("lobby.start-without", &[&awaited.join(", ")]), true)
        }
        Some(name) => (text.fill("lobby.waiting-for", &[&name]), false),
        None if connection.is_host() => (text.get("lobby.start"), true),
        None => (text.get("lobby.ready"), !own.is_ready),
    }
}

impl LobbyScreen {
    /// Hosts or joins as whoever is playing. With no `way_in`, it goes back to the last launch's room.
    pub(crate) fn new(cx: &mut Context, way_in: Option<(Intent, Code)>) -> Self {
        let dialled = match &way_in {
            Some((Intent::Join(address), _)) => Some(address.clone()),
            _ => None,
        };
        let pending = match way_in {
            Some((intent, code)) => PendingJoin::begin(cx, intent, code),
            None => {
                room::resume(cx);
                None
            }
        };
        let (asking, qr) = Default::default();
        let mut lobby = Self { focus: START, asking, pending, dialled, sample: None, qr };
        lobby.follow(cx);
        lobby
    }

    fn follow(&mut self, cx: &Context) {
        let Some((connection, lobby)) = open_lobby(cx) else { return };
        if self.sample.as_ref().is_none_or(|run| *run.setup() != lobby.setup) {
            self.sample = Some(Run::new(lobby.setup.clone(), 1));
        }
        self.qr.follow(connection);
        if self.focus >= FIRST_MEMBER + lobby.members.len() {
            self.focus = START;
        }
    }

    /// The address to try again, after a code that was wrong.
    fn retry_address(&self, cx: &Context) -> Option<&String> {
        let closed = cx.network.room()?.closed.as_ref()?;
        self.dialled.as_ref().filter(|_| closed.phrase == "net.wrong-code")
    }

    const fn moved(&self, command: Command, members: usize) -> usize {
        let count = FIRST_MEMBER + members;
        match (command, self.focus) {
            (Command::Up, OPTIONS | START) | (Command::Down, INVITATION) => FIRST_MEMBER,
            (Command::Up, FIRST_MEMBER..) | (Command::Down, OPTIONS | START) => INVITATION,
            (Command::Up, INVITATION) | (Command::Down, FIRST_MEMBER..) => START,
            (Command::Left, FIRST_MEMBER) => INVITATION,
            (Command::Left, focus) => (focus + count - 1) % count,
            (Command::Right, focus) => (focus + 1) % count,
            (_, focus) => command.move_in_list(focus, count),
        }
    }

    fn ask(&mut self, asking: Asking, dialog: Transition) -> Transition {
        self.asking = asking;
        dialog
    }

    fn confirm(&mut self, cx: &mut Context) -> Transition {
        let Some((connection, lobby)) = open_lobby(cx) else { return Transition::Stay };
        let member = self.focus.checked_sub(FIRST_MEMBER).and_then(|it| lobby.members.get(it));
        match (self.focus, member) {
            (INVITATION, _) => match connection.link() {
                Some(link) => cx.share(link.to_string(), "link.copied"),
                None => {
                    let addresses = connection.addresses().to_vec();
                    let choices =
                        addresses.iter().map(|it| (it.clone(), Some(Hue::Grey))).collect();
                    let [title, about] =
                        ["lobby.addresses", "lobby.addresses.about"].map(|it| cx.text.get(it));
                    let question = Route::Question(Question { title, about, choices });
                    return self.ask(Asking::WhichAddress(addresses), Transition::Open(question));
                }
            },
            (OPTIONS, _) => return Transition::Open(Route::RoomOptions),
            (_, Some(member)) if member == lobby.own() => {
                return self.ask(Asking::Name, Transition::Open(Route::Rename(cx.player().into())));
            }
            (_, Some(member)) if connection.is_host() => {
                let warning = Transition::warn(cx, "lobby.remove", &member.name);
                let asking =
                    Asking::WhetherToRemove(lobby.members.clone(), self.focus - FIRST_MEMBER);
                return self.ask(asking, warning);
            }
            (_, Some(_)) => {}
            _ if lobby.members.len() < 2 => cx.refuse(Message::new("lobby.alone", &[])),
            _ if lobby.can_start_without() => cx.network.with(Connection::stop_waiting),
            _ => cx.network.with(Connection::set_ready),
        }
        Transition::Stay
    }

    fn draw_buttons(&self, ui: &mut Ui, area: Rect, connection: &Connection, lobby: &Lobby) {
        let (options, start) = ui.split(area, 150, (area.h - GAP) / 2);
        let phrase = if connection.is_host() { "lobby.change" } else { "room-options.title" };
        ui.button(options, OPTIONS, self.focus, &ui.cx.text.get(phrase));
        let (label, is_active) = start_button(ui.cx, connection, lobby);
        ui.canvas.panel(start);
        let style = if is_active {
            ui.entry(start, START, self.focus).strong
        } else {
            if self.focus == START {
                ui.ring(start, Color::PANEL);
            }
            ui.hotspot(start, Some(START), Some(Command::Confirm));
            Style::MUTED
        };
        let font = if is_active { Font::Bold } else { Font::Body };
        ui.label(start.inset_by(4, 0), &label, font, style.centered().may_be_cut());
    }
}

impl Screen for LobbyScreen {
    fn draw(&self, ui: &mut Ui) {
        let Some((connection, lobby)) = open_lobby(ui.cx) else {
            return joining::draw(ui, self.pending.as_ref());
        };
        let text = ui.cx.text_of(lobby.setup.cartridge());
        let remark = text.fill("lobby.whose", &[&lobby.members[0].name]);
        ui.heading(&describe::game_and_mode(text, &lobby.setup), &remark);
        let (card, rest) = ui.split(ui.tall_body(), invitation::WIDTH, invitation::HEIGHT);
        invitation::draw(ui, card, connection, &self.qr, (INVITATION, self.focus));
        let button = ui.row().max(26);
        let buttons = if ui.is_upright() { 2 * button + GAP } else { button };
        let (scene, buttons) = ui::split_rows(rest, rest.h - buttons - GAP);
        if let Some(sample) = &self.sample {
            ui.framed_scenery(scene, sample);
        }
        stage::draw(ui, scene.inset(1), lobby, FIRST_MEMBER, self.focus);
        self.draw_buttons(ui, buttons, connection, lobby);
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        let Some((connection, lobby)) = open_lobby(cx) else {
            let may_retry = self.retry_address(cx).is_some();
            return applicable([
                (Prompt::confirm("lobby.agree"), self.pending.is_some()),
                (Prompt::confirm("lobby.retry"), may_retry),
                (Prompt::BACK, true),
            ]);
        };
        let verb = match self.focus {
            INVITATION if connection.site().is_some() => "lobby.share",
            START if connection.is_host() => "lobby.start",
            START => "lobby.ready",
            focus if focus == FIRST_MEMBER + lobby.place => "lobby.rename",
            FIRST_MEMBER.. if connection.is_host() => "lobby.remove",
            _ => "prompt.select",
        };
        let leave = if connection.is_host() { "lobby.close" } else { "lobby.leave" };
        let is_idle = self.focus == START && !start_button(cx, connection, lobby).1;
        // A finger taps the thing itself.
        applicable([
            (Prompt::ARROWS, true),
            (Prompt::confirm(if is_idle { "prompt.select" } else { verb }), !cx.uses_touch),
            (Prompt::back(leave), true),
        ])
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        match (command, cx.network.lobby()) {
            (Command::Back, _) if cx.network.hosts_others() => {
                return self.ask(Asking::WhetherToClose, Transition::warn(cx, "lobby.close", ""));
            }
            (Command::Back, _) => return Transition::Back,
            (Command::Confirm, Some(_)) => return self.confirm(cx),
            (Command::Confirm, None) => {
                if let Some(pending) = self.pending.take() {
                    pending.agree(cx);
                } else if let Some(address) = self.retry_address(cx).cloned() {
                    return self.ask(Asking::Code(address), Transition::ask_for_code(cx));
                }
            }
            (_, Some(lobby)) => self.focus = self.moved(command, lobby.members.len()),
            (_, None) => {}
        }
        Transition::Stay
    }

    fn answered(&mut self, cx: &mut Context, answer: Answer) -> Transition {
        match (std::mem::take(&mut self.asking), answer) {
            (Asking::WhetherToClose, Answer::Choice(Question::YES)) => return Transition::Back,
            (Asking::WhetherToRemove(members, place), Answer::Choice(Question::YES)) => {
                cx.network.with(|connection| connection.remove(&members, place, cx.now));
                self.focus = START;
            }
            (Asking::WhichAddress(mut addresses), Answer::Choice(index))
                if index < addresses.len() =>
            {
                cx.copied = Some(addresses.swap_remove(index));
                cx.notify(Message::new("lobby.address-copied", &[]));
            }
            (Asking::Name, Answer::Text(name)) => cx.network.with(|it| it.rename(&name)),
            (Asking::Code(address), Answer::Text(typed)) => {
                return Transition::join(cx, address, &typed).unwrap_or(Transition::Stay);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn advance(&mut self, cx: &mut Context, _: Millis) -> Transition {
        self.follow(cx);
        Transition::Stay
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.follow(cx);
    }

    fn info<'a>(&'a self, _: &'a Context) -> ScreenInfo<'a> {
        ScreenInfo { kind: Kind::Lobby, ..ScreenInfo::MENU }
    }

    fn leave(&mut self, cx: &mut Context) {
        room::leave(cx);
    }
}
