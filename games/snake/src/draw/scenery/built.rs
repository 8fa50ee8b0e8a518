//! The landscapes with buildings in them.

use gridcade_kit::paint::{Canvas, Color, Hue, Rect};

use super::plot::{Plot, sun_and_clouds};
use crate::draw::shapes::peak;

#[rustfmt::skip]
const BOAT: [&str; 12] = [
    "......|**.....", "......|.......", ".....o|o......", "....oo|oo.....", "....oo|ooo....", "...ooo|oooo...",
    "..oooo|ooooo..", ".ooooo|oooooo.", "......|.......", "##############", ".############.", "..##########..",
];
const TORCH: [&str; 9] =
    ["..#..", ".##..", ".#o#.", "#ooo#", ".#o#.", "|||||", ".|||.", "..|..", "..|.."];

pub(super) fn lighthouse(canvas: &mut Canvas, stage: u64) {
    let plot = Plot::of(canvas);
    canvas.sky(stage, 284);
    sun_and_clouds(canvas);
    canvas.fill(canvas.landscape().row(282, 78), Hue::Blue.base());
    canvas.scatter(canvas.landscape().row(284, 30), 60, (12, 2), Hue::Cyan.light());
    canvas.pill(plot.rect(560, 294, 100, 50), Hue::Grey.dark());
    canvas.pill(plot.rect(542, 308, 40, 30), Hue::Grey.base());
    for (index, y) in (212..300).step_by(15).enumerate() {
        let color = if index % 2 == 0 { Color::WHITE } else { Hue::Red.base() };
        canvas.fill(plot.rect(592, y, 18, 15).inset_by(-(index as i32), 0), color);
    }
    canvas.fill(plot.rect(587, 208, 28, 4), Hue::Grey.dark());
    peak(canvas, plot.rect(599, 186, 4, 10), (2, 2), Hue::Red.base());
    canvas.fill(plot.rect(597, 288, 8, 14), Color::BLACK);
    for (top, shift, color) in [(316, 0, Hue::Cyan.base()), (332, 20, Hue::Blue.base())] {
        canvas.hills(top, (6, 40), shift, Color::WHITE);
        canvas.hills(top + 2, (8, 40), shift, color);
    }
    canvas.fill(plot.rect(594, 196, 14, 12), Hue::Orange.base());
    canvas.fill(plot.rect(598, 199, 6, 6), Color::SUN);
    let colors = [
        ('#', Hue::Orange.dark()),
        ('o', Color::WHITE),
        ('|', Hue::Grey.dark()),
        ('*', Hue::Red.base()),
    ];
    plot.sprite(canvas, (62, 284), &BOAT, &colors);
}

pub(super) fn ruins(canvas: &mut Canvas, stage: u64) {
    let plot = Plot::of(canvas);
    canvas.sky(stage, 300);
    sun_and_clouds(canvas);
    canvas.hills(268, (12, 46), 0, Hue::Green.base());
    let temple = plot.rect(568, 232, 40, 84);
    peak(canvas, temple, (7, 12), Hue::Orange.base());
    for step in 0..7 {
        canvas.fill(temple.row(step * 12, 2).inset_by(-step * 7, 0), Hue::Yellow.light());
    }
    canvas.fill(temple.inset_by(12, 0), Hue::Yellow.base());
    for step in 0..21 {
        canvas.fill(temple.inset_by(12, 0).row(step * 4, 1), Hue::Orange.dark());
    }
    canvas.fill(plot.rect(574, 212, 28, 20), Hue::Orange.base());
    canvas.fill(plot.rect(570, 208, 36, 4), Hue::Yellow.light());
    canvas.fill(plot.rect(583, 218, 10, 14), Color::BLACK);
    for (x, top) in [(12, 256), (48, 284), (88, 268)] {
        canvas.fill(plot.rect(x, top, 16, 320 - top), Hue::Grey.light());
        for flute in [3, 7, 11] {
            canvas.fill(plot.rect(x + flute, top, 2, 320 - top), Hue::Grey.base());
        }
        canvas.fill(plot.rect(x - 3, top, 22, 4), Color::WHITE);
        canvas.scatter(plot.rect(x - 2, top + 2, 18, 30), 9, (4, 4), Hue::Green.base());
    }
    canvas.fill(canvas.landscape().row(316, 44), Hue::Orange.light());
    for (course, y) in (0..).zip((318..360).step_by(11)) {
        for x in (course % 2 * -14..canvas.landscape().w).step_by(28) {
            canvas.fill(canvas.landscape().row(y, 9).column(x, 26), Hue::Yellow.light());
        }
    }
    canvas.scatter(canvas.landscape().row(314, 46), 60, (6, 2), Hue::Green.base());
    let colors = [('#', Hue::Red.base()), ('o', Color::SUN), ('|', Hue::Grey.dark())];
    for x in [550, 616] {
        plot.sprite(canvas, (x, 300), &TORCH, &colors);
    }
}

pub(super) fn fair(canvas: &mut Canvas, stage: u64) {
    let plot = Plot::of(canvas);
    canvas.sky(stage, 300);
    sun_and_clouds(canvas);
    canvas.hills(282, (16, 240), 60, Hue::Green.light());
    canvas.hills(314, (6, 300), 0, Hue::Green.base());
    canvas.scatter(canvas.landscape().row(326, 34), 80, (2, 4), Hue::Green.light());
    tent(canvas, plot.rect(540, 246, 88, 84), Hue::Red);
    tent(canvas, plot.rect(24, 272, 64, 60), Hue::Blue);
    bunting(canvas);
    for (x, y, hue) in [(612, 204, Hue::Pink), (622, 216, Hue::Yellow), (100, 262, Hue::Orange)] {
        canvas.fill(plot.rect(x + 5, y + 12, 1, 22), Color::WHITE);
        canvas.pill(plot.rect(x, y, 11, 13), hue.base());
        canvas.fill(plot.rect(x + 3, y + 3, 2, 3), hue.light());
    }
}

/// A striped tent that fills `area`, with a pennant on top.
fn tent(canvas: &mut Canvas, area: Rect, hue: Hue) {
    let (middle, eaves) = (area.x + area.w / 2, area.h / 2);
    for (stripe, color) in [(0, hue.base()), (1, Color::WHITE)] {
        canvas.stencil(area, color, |x, y| {
            let (out, down) = ((x - middle) / 2 * 2, (y - area.y) / 2 * 2 + 2);
            let half = if down <= eaves { area.w / 2 * down / eaves } else { area.w / 2 - 4 };
            out.abs() <= half && (out.abs() * 7 / (half + 1) + 1) / 2 % 2 == stripe
        });
    }
    canvas.fill(area.row(eaves, 4), Hue::Yellow.base());
    let door = area.h / 3 / 4 * 4;
    peak(canvas, Rect::new(middle - 1, area.bottom() - door, 2, door), (2, 4), Color::BLACK);
    canvas.fill(Rect::new(middle - 1, area.y - 12, 2, 14), Color::WHITE);
    canvas.fill(Rect::new(middle + 1, area.y - 12, 10, 6), Hue::Yellow.base());
}

/// Swags of little flags: along the top, or upright just above the tents.
fn bunting(canvas: &mut Canvas) {
    const SWAG: i32 = 80;
    let top = if canvas.is_upright() { canvas.landscape().y + 196 } else { 0 };
    let sag = |x: i32| top + x % SWAG * (SWAG - x % SWAG) / 260;
    for x in 0..canvas.landscape().w {
        canvas.dot(x, sag(x), Color::WHITE);
    }
    for (x, hue) in (4..canvas.landscape().w).step_by(16).zip(Hue::SEATS.iter().cycle()) {
        for row in 0..4 {
            canvas.fill(Rect::new(x + row, sag(x + 4) + 1 + row * 2, 8 - 2 * row, 2), hue.base());
        }
    }
}
