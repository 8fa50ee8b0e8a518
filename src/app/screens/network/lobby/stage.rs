//! Everybody in the room, each on a stand that grows with their wins.

use gridcade_kit::paint::{Color, Font, Hue, Rect, Style};
use gridcade_kit::{Occupant, OptionSpec, Text};

use super::figure::{self, Pose};
use crate::app::input::Command;
use crate::app::ui::Ui;
use crate::net::{self, Lobby, Member};
use crate::words::describe;

const IN_A_ROW: usize = 4;
const BANNER: i32 = 16;
const PLATE: i32 = 29;
const LOWEST_STAND: i32 = 14;
/// A win raises a stand by no more than this.
const HIGHEST_STEP: i32 = 10;
/// A round trip is worth showing from this many ms on.
const LONG_DELAY: u16 = 100;

/// Paints the members, whose entries are numbered from `first`, and the seats that nobody has.
pub(super) fn draw(ui: &mut Ui, area: Rect, lobby: &Lobby, first: usize, focus: usize) {
    let text = ui.cx.text_of(lobby.setup.cartridge());
    ui.canvas.fill(area.row(0, BANNER), Color::PANEL);
    let banner = area.row(0, BANNER).inset_by(4, 0);
    ui.canvas.text(banner, &options_in_words(text, lobby, banner.w), Style::MUTED.centered());

    let playing = lobby.members.iter().filter(|member| member.plays_next).count();
    let spare = playing..usize::from(lobby.setup.seats());
    let count = (lobby.members.len() + spare.len()).min(2 * IN_A_ROW);
    let floor = area.row(BANNER, area.h - BANNER).inset(2);
    for place in places(floor, count) {
        let lawn =
            Rect::new(area.x, place.bottom() - PLATE - 3, area.w, PLATE + 6).intersection(area);
        ui.canvas.fill(lawn, Color::LAWN);
        ui.canvas.fill(lawn.row(0, 2), Color::LAWN_MARK);
    }
    let mut places = places(floor, count);
    for ((index, member), place) in lobby.members.iter().enumerate().zip(&mut places) {
        let plate = place.row(place.h - PLATE, PLATE);
        draw_member(ui, place.row(0, place.h - PLATE), lobby, member);
        ui.card(plate, first + index == focus);
        let is_own = index == lobby.place;
        let name = Style::BOLD.color(member.colour.hue().ink()).centered().may_be_cut();
        ui.canvas.text(plate.inset_by(2, 0).row(2, 13), &member.name, name);
        let (status, color) = status(text, member, index == 0);
        let status = fitted(
            text,
            status,
            is_own,
            lobby.delays.get(index).filter(|_| !member.is_away),
            plate.w - 6,
        );
        let style = Style::BODY.color(color).centered().may_be_cut();
        ui.canvas.text(plate.inset_by(2, 0).row(14, 13), &status, style);
        ui.hotspot(place, Some(first + index), Some(Command::Confirm));
    }
    for (seat, place) in spare.zip(places) {
        draw_spare_seat(ui, place, lobby, seat as u8);
    }
}

/// As many options as fit in `width`, with those that the host has changed first.
fn options_in_words(text: &Text, lobby: &Lobby, width: i32) -> String {
    let in_words = |option: &OptionSpec| {
        let value = describe::option_value(text, option, lobby.setup.value(option.id)?);
        Some(text.fill("daily.rule", &[&text.get(&format!("option.{}", option.id)), &value]))
    };
    let mut options = net::shared_options(&lobby.setup);
    options.sort_by_key(|option| lobby.setup.value(option.id) == Some(&option.default_value()));
    let words: Vec<_> = options.into_iter().filter_map(in_words).collect();
    let mut lines = (1..=words.len()).rev().map(|count| words[..count].join(" · "));
    lines.find(|line| Font::Body.width(line) <= width).unwrap_or_default()
}

/// `count` places in one or two rows, each of them centred.
fn places(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let rows = count.div_ceil(IN_A_ROW).max(1);
    let across = count.div_ceil(rows);
    let (width, height) = (area.w / across.max(3) as i32, area.h / rows as i32);
    (0..count).map(move |index| {
        let (row, column) = (index / across, index % across);
        let in_row = across.min(count - row * across) as i32;
        let line = area.row(row as i32 * height, height).centered(in_row * width, height);
        line.column(column as i32 * width, width).inset_by(1, 1)
    })
}

/// The size of a figure's dots, in `area` above a plate.
fn scale_in(area: Rect) -> i32 {
    ((area.h - LOWEST_STAND) / 22).min(area.w / 16).clamp(2, 5)
}

fn draw_member(ui: &mut Ui, area: Rect, lobby: &Lobby, member: &Member) {
    let (scale, hue) = (scale_in(area), member.colour.hue());
    let most = lobby.members.iter().map(|member| member.wins).max().unwrap_or(0).max(1);
    let headroom = (area.h - LOWEST_STAND - (figure::SIDE + 4) * scale).max(0);
    let rise = i64::from(headroom) * i64::from(member.wins) / i64::from(most);
    let height = LOWEST_STAND + rise.min(i64::from(HIGHEST_STEP) * i64::from(member.wins)) as i32;
    let stand = area.row(area.h - height, height).centered((figure::SIDE + 4) * scale, height);
    ui.canvas.fill(stand, hue.dark());
    ui.canvas.fill(stand.inset_by(1, 0).row(1, height - 1), Color::PANEL);
    ui.canvas.fill(stand.row(0, 2), hue.base());
    let style = if member.wins > 0 { Style::BOLD } else { Style::MUTED };
    ui.canvas.text(stand.row(2, 12), &member.wins.min(999).to_string(), style.centered());
    let look = match member {
        Member { is_away: true, .. } => (Hue::Grey, Pose::Asleep),
        Member { plays_next: false, .. } => (hue, Pose::Watching),
        Member { is_ready: true, .. } => (hue, Pose::Ready),
        _ => (hue, Pose::Waiting),
    };
    figure::draw(ui.canvas, (stand.x + stand.w / 2, stand.y), scale, look, member.wins == most);
}

fn status(text: &Text, member: &Member, is_host: bool) -> (String, Color) {
    let (phrase, color) = match member {
        Member { is_away: true, .. } => ("lobby.away", Hue::Red.ink()),
        Member { plays_next: false, .. } => ("lobby.watches", Color::MUTED),
        Member { is_ready: true, .. } => ("join.ready", Hue::Green.ink()),
        _ if is_host => ("lobby.host", Color::MUTED),
        _ => ("lobby.up-next", Color::MUTED),
    };
    (text.get(phrase), color)
}

/// `status` with as much as fits in `width` of whether it is one's own, and of a long delay.
fn fitted(text: &Text, status: String, is_own: bool, delay: Option<&u16>, width: i32) -> String {
    let fits = |words: &String| Font::Body.width(words) <= width;
    let status = match is_own {
        true => {
            Some(text.fill("lobby.you", &[&status])).filter(fits).unwrap_or(text.get("hud.you"))
        }
        false => status,
    };
    // The delay is rounded up, so that it does not flicker.
    let delay = delay.filter(|&&ms| ms >= LONG_DELAY).map(|&ms| ms.min(9990).div_ceil(10) * 10);
    delay.map(|ms| text.fill("lobby.delay", &[&status, &ms])).filter(fits).unwrap_or(status)
}

fn draw_spare_seat(ui: &mut Ui, place: Rect, lobby: &Lobby, seat: u8) {
    let (above, plate) = (place.row(0, place.h - PLATE), place.row(place.h - PLATE, PLATE));
    let is_free = lobby.setup.occupant(seat) == Occupant::Person;
    let (scale, has_bot) = (scale_in(above), !is_free || seat > 1);
    ui.canvas.panel(plate);
    let feet = (above.x + above.w / 2, above.bottom());
    match has_bot {
        true => figure::draw(ui.canvas, feet, scale, (Hue::Grey, Pose::Bot), false),
        false => figure::draw_outline(ui.canvas, feet, scale),
    }
    let style = Style::MUTED.centered().may_be_cut();
    match (has_bot, is_free) {
        (true, true) => {
            ui.phrase(plate.row(2, 13), "hud.bot", style);
            ui.phrase(plate.row(14, 13), "lobby.or-a-friend", style);
        }
        (true, false) => ui.phrase(plate, "hud.bot", style),
        (false, _) => ui.phrase(plate, "lobby.free", style),
    }
}
