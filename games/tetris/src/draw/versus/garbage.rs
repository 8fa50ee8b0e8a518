//! Garbage on the screen: where it will go, its flight, and what waits to rise.

use gridcade_kit::Millis;
use gridcade_kit::paint::{Canvas, Color, Hue, Rect, Style};

use super::card::hue_of;
use crate::draw::panels;
use crate::draw::well::{FRAME, WellView};

const FLIGHT: Millis = 333;
const COUNT_HEIGHT: i32 = 44;

/// The garbage that waits, as high as it will rise. Rows that are still on their way are hollow.
pub(super) fn meter(canvas: &mut Canvas, view: &WellView, width: i32) {
    let (well, size) = (view.well, view.tiles.size);
    let tube = view.tiles.area.column(1 - FRAME - width, width - 1);
    canvas.fill(Rect::new(tube.x - 1, tube.y, width, tube.h + FRAME), view.walls);
    canvas.fill(tube, Color::FIELD);
    let rows = well.garbage.attacks().flat_map(|attack| (0..attack.rows).map(|_| attack.arrival));
    for (row, arrival) in (1..=i32::from(well.rules.height)).zip(rows) {
        let block = tube.row(tube.h - row * size, size - 1);
        if arrival > well.clock && well.falling().is_some() {
            canvas.changes_in(arrival - well.clock);
            canvas.outline(block, Hue::Yellow.ink());
        } else {
            canvas.fill(block, Hue::Red.ink());
        }
    }
}

/// Counts the rows in the meter at the foot of `column`, while there are any and it has room.
pub(super) fn count(canvas: &mut Canvas, view: &WellView, column: &mut Rect) {
    let rows = view.well.garbage.waiting();
    if rows > 0 && view.well.falling().is_some() && column.h >= COUNT_HEIGHT && column.w >= 50 {
        let area = panels::take_foot(column, COUNT_HEIGHT);
        canvas.framed(area, Hue::Red.base(), Color::PANEL);
        let title = view.scene.text.get("panel.incoming");
        canvas.text(area.row(4, 12), &title, Style::MUTED.centered());
        let style = Style::LARGE.color(Hue::Red.ink()).centered();
        canvas.text(area.row(17, 24), &rows.to_string(), style);
    }
}

/// Each new attack on `view` flies from its sender's well to the top of the meter, in the sender's colour. The
/// more rows it has, the larger it is. `wells` are where each seat's cells are.
pub(super) fn flights(canvas: &mut Canvas, view: &WellView, wells: &[Rect]) {
    let (well, scene) = (view.well, view.scene);
    if well.falling().is_none() || scene.look.reduced_motion {
        return;
    }
    for attack in well.garbage.attacks() {
        let sent = attack.arrival - well.rules.delivery.travel;
        let Some(sender) = attack.sender else { continue };
        let Some(progress) = canvas.effect(well.clock, sent, FLIGHT) else { continue };
        let (from, to) = (wells[sender].centered(0, 0), view.tiles.area);
        let (dx, dy) = (to.x - 6 - from.x, to.y - from.y);
        let hue = hue_of(scene, sender);
        for behind in (0..6).rev().filter(|behind| progress >= 10 * behind) {
            let (along, side) = (progress - 10 * behind, 9 + attack.rows.min(8) as i32 - behind);
            let arc = 40 * along * (256 - along) / (128 * 128);
            let ball = from.moved(dx * along / 256, dy * along / 256 - arc).centered(side, side);
            canvas.pill(ball, hue.base());
            if behind == 0 {
                canvas.pill(ball.inset(2), Color::WHITE);
            }
        }
    }
}

/// Frames the well that the viewer aims at in the corners of a sight.
pub(super) fn sight(canvas: &mut Canvas, view: &WellView, meter: i32) {
    let walls = view.tiles.area.inset(-FRAME);
    let (area, arm) = (walls.column(-meter, walls.w + meter).inset(-1), walls.w / 4);
    for (thickness, color) in [(4, Color::FIELD), (3, Color::ACCENT)] {
        canvas.brackets(area, arm + thickness, thickness, color);
    }
}
