//! What shows in place of a lobby: that the room is being sought, or why there is none.

use gridcade_kit::paint::{Color, Font, Hue, Style};

use crate::app::context::Context;
use crate::app::services::room;
use crate::app::ui::{GAP, Ui};
use crate::import::Site;
use crate::net::{Code, Connection, Intent};

/// A link to an unfamiliar server, which is not contacted until the player agrees.
pub(super) struct PendingJoin {
    site: Site,
    intent: Intent,
    code: Code,
}

impl PendingJoin {
    /// Enters the room at once, unless a link has chosen a server that the player may not have seen.
    pub(super) fn begin(cx: &mut Context, intent: Intent, code: Code) -> Option<Self> {
        let is_expected = cx.network.is_from_command || room::is_recalled(cx, &intent);
        let mut familiar = cx.settings.site.iter().chain(&cx.environment.site);
        if let Intent::JoinThrough(place) = &intent
            && !is_expected
            && !familiar.any(|own| own.host() == place.site.host())
        {
            return Some(Self { site: place.site.clone(), intent, code });
        }
        room::enter(cx, intent, code);
        None
    }

    pub(super) fn agree(self, cx: &mut Context) {
        room::enter(cx, self.intent, self.code);
    }
}

pub(super) fn draw(ui: &mut Ui, pending: Option<&PendingJoin>) {
    let (text, connection) = (&ui.cx.text, ui.cx.network.connection.as_ref());
    let site = pending.map(|it| &it.site).or_else(|| connection.and_then(Connection::site));
    let closed = connection.and_then(|connection| connection.room().closed.as_ref());
    let words = match (closed, site) {
        (Some(closed), _) => closed.in_words(text),
        _ if pending.is_some() => text.get("lobby.unfamiliar.about"),
        _ if connection.is_some_and(Connection::is_host_away) => text.get("lobby.knocking.away"),
        (None, Some(_)) => text.get("lobby.knocking.server"),
        (None, None) => text.get("lobby.knocking.about"),
    };
    let (title, color) = match closed {
        Some(_) => ("lobby.closed", Hue::Red.ink()),
        None if pending.is_some() => ("lobby.unfamiliar", Color::ACCENT),
        None => ("lobby.knocking", Color::ACCENT),
    };
    let site = site.filter(|_| closed.is_none());
    let area = ui.dialog(400, if site.is_some() { 146 } else { 124 });
    let inside = area.inset_by(2 * GAP, 14);
    ui.canvas.backdrop();
    ui.canvas.panel(area);
    ui.phrase(inside.row(0, 24), title, Style::LARGE.color(color).centered());
    let style = Style::BODY.centered().may_be_cut();
    let Some(site) = site else {
        return ui.label(inside.row(30, 72), &words, Font::Body, style);
    };
    ui.canvas.paragraph(inside.row(34, 40), &words, style);
    // The end of a host's name says whose it is, so that is the part that must stay in sight.
    let shown = match site.host().char_indices().nth_back(60) {
        Some((cut, _)) => format!("...{}", &site.host()[cut..]),
        None => site.host().into(),
    };
    ui.canvas.paragraph(inside.row(78, 40), &shown, Style::BOLD.centered().may_be_cut());
}
