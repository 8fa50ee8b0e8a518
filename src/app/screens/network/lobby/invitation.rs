//! How friends get in: the room's link and its QR code, or else its code and its addresses.

use gridcade_kit::paint::{Color, Font, Hue, Rect, Style};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::app::ui::{self, Ui};
use crate::net::Connection;

/// The card's width on a wide screen, and its height on an upright one.
pub(super) const WIDTH: i32 = 168;
pub(super) const HEIGHT: i32 = 135;
/// The light border that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;
const LINE: i32 = 13;

/// The room's link, with its QR code. Making one takes longer than a frame should.
#[derive(Default)]
pub(super) struct QrCache {
    link: String,
    code: Option<QrCode>,
}

impl QrCache {
    pub(super) fn follow(&mut self, connection: &Connection) {
        let link = connection.link().map(|link| link.to_string()).unwrap_or_default();
        if link != self.link {
            *self = Self { code: QrCode::encode_text(&link, QrCodeEcc::Low).ok(), link };
        }
    }
}

/// Paints the card, whose button is the entry `index`.
pub(super) fn draw(
    ui: &mut Ui,
    area: Rect,
    connection: &Connection,
    qr: &QrCache,
    (index, focus): (usize, usize),
) {
    ui.canvas.panel(area);
    let (inside, has_link) = (area.inset(6), connection.site().is_some());
    let lead_height = if has_link { (inside.h - ui.row() - 80).clamp(123, 135) } else { 124 };
    let (lead, rest) = match ui.is_upright() {
        true => ui::split_columns(inside, inside.h),
        false => {
            (inside.row(0, lead_height), inside.row(lead_height + 4, inside.h - lead_height - 4))
        }
    };
    let (words, button) =
        (rest.row(0, rest.h - ui.row() - 4), rest.row(rest.h - ui.row(), ui.row()));
    if has_link {
        draw_qr(ui, lead, connection, qr);
        if !connection.is_loopback_only() {
            ui.phrase(words.row(2, LINE), "lobby.invite", Style::BOLD.centered());
        }
        let link = words.row(LINE + 6, words.h - LINE - 6);
        ui.canvas.paragraph(link, &qr.link, Style::MUTED.centered().may_be_cut());
    } else {
        draw_code(ui, lead, connection.room().code.as_str());
        draw_addresses(ui, words, connection.addresses());
    }
    ui.canvas.rounded(button, 3, Color::RAISED);
    let style = ui.entry(button, index, focus).strong.centered();
    ui.phrase(button, if has_link { "lobby.share" } else { "lobby.addresses" }, style);
}

fn draw_qr(ui: &mut Ui, area: Rect, connection: &Connection, qr: &QrCache) {
    let Some(code) = qr.code.as_ref().filter(|_| !connection.is_loopback_only()) else {
        let advice = ui.cx.text.get("lobby.loopback");
        ui.canvas.paragraph(
            area.centered(area.w, 96),
            &advice,
            Style::BODY.color(Hue::Orange.ink()).centered(),
        );
        return;
    };
    let modules = code.size() + 2 * QUIET_ZONE;
    let scale = (area.w.min(area.h) / modules).max(1);
    let card = area.centered(modules * scale, modules * scale);
    ui.canvas.rounded(card, 2, Color::WHITE);
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let row = card.row((y + QUIET_ZONE) * scale, scale);
            ui.canvas.fill(row.column((x + QUIET_ZONE) * scale, scale), Color::BLACK);
        }
    }
}

fn draw_code(ui: &mut Ui, area: Rect, code: &str) {
    ui.phrase(area.row(0, 14), "host-list.code", Style::MUTED.centered());
    let place = area.row(14, 48);
    match [Font::Huge, Font::Large].into_iter().find(|font| font.width(code) <= area.w) {
        Some(font) => ui.canvas.text(place, code, Style::new(font, Color::ACCENT).centered()),
        None => _ = ui.canvas.paragraph(place, code, ui::STRONG.centered()),
    }
    let steps = ui.cx.text.get("lobby.steps");
    ui.canvas.paragraph(area.row(64, area.h - 64), &steps, Style::MUTED.centered());
}

/// Those that do not fit are counted. The card's button lists them all.
fn draw_addresses(ui: &mut Ui, area: Rect, addresses: &[String]) {
    ui.phrase(area.row(0, LINE), "host-list.address", Style::MUTED.centered());
    let lines = (area.h / LINE - 1).max(1) as usize;
    let shown = if addresses.len() > lines { lines - 1 } else { addresses.len() };
    let line = |index: usize| area.row((index as i32 + 1) * LINE + 2, LINE);
    for (index, address) in addresses[..shown].iter().enumerate() {
        ui.canvas.text(line(index), address, Style::BODY.centered().may_be_cut());
    }
    if shown < addresses.len() {
        let more = ui.cx.text.fill("lobby.more", &[&(addresses.len() - shown)]);
        ui.canvas.text(line(shown), &more, Style::MUTED.centered());
    }
}
