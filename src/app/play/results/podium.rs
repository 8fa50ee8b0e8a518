//! The end of a match: every side by name, on a step of its own colour.

use gridcade_kit::paint::{Color, Hue, Rect, Style};
use gridcade_kit::{Summary, hud};

use crate::app::play::session::Session;
use crate::app::ui::Ui;

const LARGEST_BLOCK: i32 = 15;
/// The height of the crown and the name above a step, and of the tally below it.
const ABOVE: i32 = 29;
const BELOW: i32 = 14;
/// The blocks across a step, and up the winner's. Each place lower has one less.
const STEP_BLOCKS: i32 = 5;
const CROWN: [&str; 6] =
    ["l...l...l", "bb.bbb.bb", "bbbbbbbbb", "bbrbbbrbb", "bbbbbbbbb", "ddddddddd"];

pub(super) fn draw(ui: &mut Ui, area: Rect, session: &Session, summary: &Summary) {
    let (setup, rounds) = (session.run.setup(), summary.wins());
    let (text, hues) = (ui.cx.text_of(setup.cartridge()), ui.cx.seat_hues(setup));
    let standing = |seat: usize| (summary.winner() == Some(seat as u8), rounds[seat]);
    let ahead_of = |seat| (0..rounds.len()).filter(|&it| standing(it) > standing(seat)).count();
    let mut seats: Vec<usize> = (0..rounds.len().min(hues.len())).collect();
    // Two keep their sides, as in the match. Among more, the winner stands between the next two.
    if seats.len() > 2 {
        seats.sort_by_key(|&seat| ahead_of(seat));
        seats.swap(0, 1);
    }
    let is_rematch = session.tally.iter().copied().map(u64::from).sum::<u64>() > 1;
    let width = area.w / seats.len().max(3) as i32;
    let floor = area.centered(width * seats.len() as i32, area.h);
    let block = ((width - 4).min(area.h - ABOVE - BELOW) / STEP_BLOCKS).min(LARGEST_BLOCK);
    for (place, seat) in (0..).zip(seats) {
        let column = floor.column(place * width, width);
        let blocks = STEP_BLOCKS - ahead_of(seat) as i32;
        let top = column.h - BELOW - blocks * block;
        let step = column.row(top, blocks * block).centered(STEP_BLOCKS * block, blocks * block);
        draw_step(ui, step, hues[seat], rounds[seat]);
        let name = hud::seat_name(text, setup, seat as u8);
        let style = Style::BOLD.color(hues[seat].ink()).centered().may_be_cut();
        ui.canvas.text(column.row(top - 15, 14), &name, style);
        if standing(seat).0 {
            let gold = Hue::Yellow;
            let colors = [
                ('l', gold.light()),
                ('b', gold.base()),
                ('d', gold.dark()),
                ('r', Hue::Red.base()),
            ];
            ui.canvas.sprite(column.x + width / 2 - 9, step.y - ABOVE, 2, &CROWN, &colors);
        }
        if let Some(&matches) = session.tally.get(seat).filter(|&&it| it > 0 && is_rematch) {
            let tally = text.plural("results.matches", matches.into(), &[&matches]);
            ui.canvas.text(column.row(column.h - 12, 12), &tally, Style::MUTED.centered());
        }
    }
}

fn draw_step(ui: &mut Ui, step: Rect, hue: Hue, rounds: u8) {
    let side = step.w / STEP_BLOCKS;
    for index in 0..STEP_BLOCKS * step.h / side {
        let block =
            step.row(index / STEP_BLOCKS * side, side).column(index % STEP_BLOCKS * side, side);
        ui.canvas.block(block, hue, ui.cx.settings.look);
    }
    let plate = step.row(0, 2 * side).centered(2 * side + 4, 2 * side - 4);
    ui.canvas.rounded(plate, 3, Color::PANEL);
    ui.canvas.text(plate.moved(0, 1), &rounds.to_string(), Style::LARGE.centered());
}
