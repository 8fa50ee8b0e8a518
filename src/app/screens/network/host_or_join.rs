//! Opening a room or joining one. Nothing is contacted until the player chooses.

use gridcade_kit::Millis;
use gridcade_kit::paint::{Color, Rect};

use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::navigation::{Answer, Route, TextRequest, Transition};
use crate::app::screen::Screen;
use crate::app::services::room;
use crate::app::ui::{Demo, GAP, List, Ui};
use crate::import::Site;
use crate::net::{Code, Intent};
use crate::words::Message;

const PREVIEW_SEED: u64 = 1;

#[derive(Clone, Copy)]
enum Choice {
    HostNearby,
    Find,
    HostByLink,
    NameServer,
    Paste,
}

impl Choice {
    /// Those that this launcher has. Where there is a server, a link is the easier way and comes first.
    fn all(cx: &Context) -> Vec<Self> {
        let nearby = [Self::HostNearby, Self::Find].into_iter().filter(|_| !cx.is_in_browser());
        match room::server(cx) {
            Some(_) => [Self::HostByLink, Self::Paste].into_iter().chain(nearby).collect(),
            None => nearby.chain([Self::NameServer, Self::Paste]).collect(),
        }
    }

    const fn phrase(self) -> &'static str {
        match self {
            Self::HostNearby => "host-or-join.nearby",
            Self::Find => "host-or-join.find",
            Self::HostByLink => "host-or-join.link",
            Self::NameServer => "host-or-join.server",
            Self::Paste => "host-or-join.paste",
        }
    }
}

pub(crate) struct HostOrJoin {
    list: List,
    preview: Option<Demo>,
}

impl HostOrJoin {
    pub(crate) fn new(cx: &Context) -> Self {
        let preview = room::modes(cx).pop().map(|setup| Demo::new(setup, PREVIEW_SEED));
        Self { list: List::default(), preview }
    }

    fn draw_list(&self, ui: &mut Ui, area: Rect) {
        let (text, choices) = (&ui.cx.text, Choice::all(ui.cx));
        let server = room::server(ui.cx).map(|site| site.host().to_owned()).unwrap_or_default();
        ui.canvas.panel(area);
        let inside = area.inset(GAP / 2);
        let height = (inside.h / choices.len() as i32).min(68);
        let list = inside.centered(inside.w, height * choices.len() as i32);
        for (index, row) in self.list.rows(ui, list, height, choices.len()) {
            let (phrase, card) = (choices[index].phrase(), row.inset(2));
            ui.canvas.rounded(card, 3, Color::RAISED);
            let styles = ui.entry(card, index, self.list.focus);
            let words = card.centered(card.w - 2 * GAP, 42);
            ui.phrase(words.row(0, 14), phrase, styles.strong);
            let about = text.fill(&format!("{phrase}.about"), &[&server]);
            let style = styles.quiet.may_be_cut();
            ui.canvas.paragraph(words.row(16, 26), &about, style);
        }
    }
}

/// Opens a room on the first mode. The host chooses another there.
fn host(cx: &mut Context, through: Option<Site>) -> Transition {
    let Some(setup) = room::modes(cx).into_iter().next() else {
        return Transition::refused(cx, Message::new("host-or-join.no-modes", &[]));
    };
    let random = cx.environment.secure_random;
    let (intent, code) = match through {
        Some(site) => (Intent::host_through(site, setup, random), Code::generate_long(random)),
        None => (Intent::Host(setup), Code::generate(random)),
    };
    Transition::Open(Route::Lobby(Box::new(intent), code))
}

impl Screen for HostOrJoin {
    fn draw(&self, ui: &mut Ui) {
        let text = &ui.cx.text;
        ui.heading(&text.get("host-or-join.title"), &text.get("host-or-join.about"));
        let list_height = Choice::all(ui.cx).len() as i32 * 56 + GAP;
        let (list, picture) = ui.split(ui.tall_body(), 284, list_height);
        self.draw_list(ui, list);
        if let Some(preview) = &self.preview {
            preview.draw_framed(ui, picture);
        }
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        let choices = Choice::all(cx);
        match (command, choices[self.list.command(command, choices.len())]) {
            (Command::Back, _) => return Transition::Back,
            (Command::Confirm, Choice::HostNearby) => return host(cx, None),
            (Command::Confirm, Choice::HostByLink) => return host(cx, room::server(cx)),
            (Command::Confirm, Choice::Find) => return Transition::Open(Route::HostList),
            (Command::Confirm, Choice::NameServer) => {
                return Transition::ask(TextRequest::new(&cx.text, "server", Site::MAX_LENGTH));
            }
            (Command::Confirm, Choice::Paste) => cx.wants_paste = true,
            _ => {}
        }
        Transition::Stay
    }

    fn answered(&mut self, cx: &mut Context, answer: Answer) -> Transition {
        let Answer::Text(typed) = answer else { return Transition::Stay };
        let Some(server) = Site::parse(&typed) else {
            return Transition::refused(cx, Message::new("site.refused", &[&typed]));
        };
        (cx.settings.site, self.list.focus) = (Some(server.clone()), 0);
        host(cx, Some(server))
    }

    fn advance(&mut self, cx: &mut Context, ms: Millis) -> Transition {
        if let Some(preview) = &mut self.preview {
            preview.advance(cx, ms);
        }
        Transition::Stay
    }
}
