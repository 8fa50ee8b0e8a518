//! A seat's card: who plays there, their rounds, and whom they aim at.

use gridcade_kit::paint::{Canvas, Color, Font, Hue, Rect, Style};
use gridcade_kit::{Occupant, Scene, hud};

use crate::rules::versus::Match;

const BADGE: i32 = 14;

pub(super) fn hue_of(scene: &Scene, seat: usize) -> Hue {
    scene.seat_hues.unwrap_or(Hue::SEATS)[seat]
}

/// The height of a card in a match of so many. Between two there is no aim to show.
pub(super) const fn height(seats: usize) -> i32 {
    if seats > 2 { 50 } else { 34 }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, versus: &Match, seat: usize, scene: &Scene) {
    let (contender, hue) = (versus.contenders[seat], hue_of(scene, seat));
    canvas.framed(area, if contender.is_out { Color::EDGE } else { hue.base() }, Color::PANEL);
    let inside = area.inset_by(2, 3);
    let name = name_within(scene, seat as u8, inside.w);
    let font = if Font::Bold.width(&name) <= inside.w { Font::Bold } else { Font::Body };
    canvas.text(inside.row(0, 12), &name, Style::new(font, hue.ink()).centered().may_be_cut());
    hud::round_pips(
        canvas,
        inside.row(14, 12).inset_by(2, 0),
        contender.wins,
        versus.rounds_to_win,
    );
    if versus.contenders.len() > 2 {
        let row = inside.row(29, BADGE).centered(2 * BADGE + 12, BADGE);
        if contender.is_out {
            return badge(canvas, row.centered(BADGE, BADGE), seat, scene);
        }
        badge(canvas, row.column(0, BADGE), seat, scene);
        canvas.text(row.inset_by(BADGE, 0), "→", Style::BODY.centered());
        badge(canvas, row.column(row.w - BADGE, BADGE), contender.target, scene);
    }
}

/// The seat's name, or a shorter one if that is wider than `width`.
fn name_within(scene: &Scene, seat: u8, width: i32) -> String {
    let name = hud::seat_name(scene.text, scene.config, seat);
    match (scene.config.name(seat), scene.config.occupant(seat)) {
        _ if Font::Body.width(&name) <= width => name,
        (Some(_), _) => cut_before_its_number(&name, width).unwrap_or(name),
        (None, Occupant::Bot { .. }) => scene.text.get("hud.bot"),
        (None, _) => scene.text.fill("panel.player", &[&(seat + 1)]),
    }
}

/// A numbered name that is wider than `width`, shortened. Cut at its end, "Player 2" and "Player 3"
/// would look alike.
fn cut_before_its_number(name: &str, width: i32) -> Option<String> {
    let (stem, number) = name.rsplit_once(' ').filter(|_| Font::Body.width(name) > width)?;
    number.parse::<u8>().ok()?;
    let mut shorter =
        stem.char_indices().rev().map(|(end, _)| format!("{}…{number}", &stem[..end]));
    shorter.find(|name| Font::Body.width(name) <= width)
}

/// A seat's number, ringed in its colour.
fn badge(canvas: &mut Canvas, area: Rect, seat: usize, scene: &Scene) {
    let hue = hue_of(scene, seat);
    canvas.framed(area, hue.base(), Color::PANEL);
    canvas.text(area, &(seat + 1).to_string(), Style::BOLD.color(hue.ink()).centered());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_is_cut_keeps_its_number() {
        let whole = Font::Body.width("Player 3");
        let cut = cut_before_its_number("Player 3", whole - 1).unwrap();
        assert!(cut.starts_with("Pl") && cut.ends_with("…3") && Font::Body.width(&cut) < whole);
        assert_eq!(cut_before_its_number("Player 3", whole), None);
        assert_eq!(cut_before_its_number("Ada Lovelace", whole), None);
    }
}
