//! The pictures of the how-to-play page.

use gridcade_kit::paint::{Canvas, Color, Hue, Rect, Style, Tiles};
use gridcade_kit::{Cell, HelpCard, Scene};

use super::skin::{self, Skin, hue_of};
use crate::rules::tetromino::Kind;
use crate::rules::well::Tile;

/// These have no hard drop and no 180.
const RETRO: &[&str] = &["classic", "console", "8-bit", "master"];
const WITHOUT_HOLD_AND_SPINS: &[&str] = &["classic", "console", "8-bit", "master", "finesse"];

pub(crate) const HELP: [HelpCard; 11] = [
    HelpCard::new("move", moving).except_in(RETRO),
    HelpCard::new("move-retro", moving).only_in(RETRO),
    HelpCard::new("clear", clearing).except_in(&["finesse", "versus"]),
    HelpCard::new("target", attacking).only_in(&["versus"]),
    HelpCard::new("hold", holding).except_in(WITHOUT_HOLD_AND_SPINS),
    HelpCard::new("drop", dropping).except_in(RETRO),
    HelpCard::new("spin", spinning).except_in(WITHOUT_HOLD_AND_SPINS),
    HelpCard::new("streak", streaks).except_in(WITHOUT_HOLD_AND_SPINS),
    HelpCard::new("finesse", finesse).only_in(&["finesse"]),
    HelpCard::new("initial", initial_rotation).only_in(&["master"]),
    HelpCard::new("slope", sliding).only_in(&["master"]),
];

const CELL: i32 = 10;

#[rustfmt::skip]
const ARROW: [&str; 7] = [
    "...#...",
    "...##..",
    "######.",
    "#######",
    "######.",
    "...##..",
    "...#...",
];

/// Paints a board, drawn in text, in the middle of `area`. A capital is a block of that piece and
/// a small letter its ghost; `#` is garbage, `*` garbage that is pointed out, `=` a vanishing row,
/// `<`, `>` and `v` are arrows, and a digit is itself.
fn board(canvas: &mut Canvas, area: Rect, scene: &Scene, rows: &[&str]) {
    let (width, height) = (rows[0].len() as i16, rows.len() as i16);
    let area = area.centered(i32::from(width) * CELL, i32::from(height) * CELL);
    let (tiles, skin) = (Tiles::fit(area, width, height), Skin::of(scene));
    for (y, row) in (0..).zip(rows.iter().rev()) {
        for (x, mark) in (0..).zip(row.chars()) {
            let cell = tiles.rect(Cell::new(x, y));
            match (mark, Kind::named(mark)) {
                ('A'..='Z', Some(kind)) => skin.block(canvas, cell, Tile::Of(kind)),
                (_, Some(kind)) => skin::ghost(canvas, cell, hue_of(kind), "normal"),
                ('#', _) => skin.block(canvas, cell, Tile::Garbage),
                ('*', _) => {
                    skin.block(canvas, cell, Tile::Garbage);
                    canvas.fill(cell.inset(2), Color::FIELD);
                    canvas.fill(cell.inset(3), Color::ACCENT);
                }
                ('1'..='9', _) => {
                    let style = Style::BOLD.color(Hue::Green.ink()).right();
                    canvas.text(cell, &mark.to_string(), style);
                }
                ('=', _) => canvas.fill(cell.inset_by(0, 3), Color::TEXT),
                ('<' | '>' | 'v', _) => arrow(canvas, cell, mark),
                _ => {}
            }
        }
    }
}

fn arrow(canvas: &mut Canvas, area: Rect, way: char) {
    let area = area.centered(7, 7);
    canvas.stencil(area, Color::ACCENT, |x, y| {
        let (x, y) = ((x - area.x) as usize, (y - area.y) as usize);
        let (along, across) = match way {
            '<' => (6 - x, y),
            'v' => (y, x),
            _ => (x, y),
        };
        ARROW[across].as_bytes()[along] == b'#'
    });
}

/// Paints phrases side by side along the bottom of a card, and returns the space above them.
fn captions(canvas: &mut Canvas, area: Rect, phrases: &[(String, Color)]) -> Rect {
    let width = area.w / phrases.len() as i32;
    for (index, (phrase, color)) in (0..).zip(phrases) {
        let place = area.row(area.h - 15, 12).column(index * width, width);
        canvas.text(place, phrase, Style::BODY.color(*color).centered());
    }
    area.row(0, area.h - 14)
}

fn muted<const N: usize>(scene: &Scene, keys: [&str; N]) -> [(String, Color); N] {
    keys.map(|key| (scene.text.get(key), Color::MUTED))
}

/// The left and right halves of a card.
fn halves(area: Rect) -> [Rect; 2] {
    [0, 1].map(|index| area.column(index * area.w / 2, area.w / 2))
}

/// Paints two boards with an arrow from the first to the second.
fn before_and_after(canvas: &mut Canvas, area: Rect, scene: &Scene, boards: [&[&str]; 2]) {
    for (half, rows) in halves(area).into_iter().zip(boards) {
        board(canvas, half, scene, rows);
    }
    arrow(canvas, area, '>');
}

#[rustfmt::skip]
fn moving(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let [left, right] = halves(captions(canvas, area, &muted(scene, ["legend.move", "legend.turn"])));
    board(canvas, left, scene, &[
        "  T  ",
        "<TTT>",
        "     ",
    ]);
    board(canvas, right, scene, &[
        "  l  L ",
        "lll> L ",
        "     LL",
    ]);
}

#[rustfmt::skip]
fn clearing(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    before_and_after(canvas, area, scene, [&[
        "   OO  ",
        "   OO  ",
        "   vv  ",
        "J    LL",
        "JJJoo#L",
        "###oo#L",
    ], &[
        "       ",
        "       ",
        "       ",
        "J    LL",
        "=======",
        "=======",
    ]]);
}

fn holding(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let area = captions(canvas, area, &muted(scene, ["panel.hold", "panel.current"]));
    let [left, right] = halves(area);
    canvas.outline(left.centered(56, 42), Color::EDGE);
    board(canvas, left, scene, &["IIII"]);
    board(canvas, area, scene, &["<", ">"]);
    board(canvas, right, scene, &[" SS", "SS "]);
}

#[rustfmt::skip]
fn dropping(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let [left, right] = halves(captions(canvas, area, &muted(scene, ["button.soft", "button.hard"])));
    board(canvas, left, scene, &[
        "  ZZ   ",
        "   ZZ  ",
        "   v   ",
        "  zz   ",
        "###zz##",
    ]);
    board(canvas, right, scene, &[
        "   v   ",
        "   v   ",
        "   v   ",
        "  ZZ   ",
        "###ZZ##",
    ]);
}

#[rustfmt::skip]
fn spinning(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let spin = (scene.text.get("feat.spin"), Hue::Purple.ink());
    let area = captions(canvas, area, &[(scene.text.get("legend.turn"), Color::MUTED), spin]);
    before_and_after(canvas, area, scene, [&[
        "##     ",
        "###T   ",
        "## TT##",
        "###T###",
    ], &[
        "##     ",
        "##*    ",
        "##TTT##",
        "##*T*##",
    ]]);
}

#[rustfmt::skip]
fn streaks(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let [left, right] = halves(captions(canvas, area, &[
        (scene.text.get("count.combo"), Hue::Green.ink()),
        (scene.text.get("feat.back-to-back"), Color::ACCENT),
    ]));
    board(canvas, left, scene, &[
        "4 #IIII#",
        "3 IIII##",
        "2 ##IIII",
        "1 #IIII#",
    ]);
    board(canvas, right, scene, &[
        "##I ##I",
        "##I ##I",
        "##I>##I",
        "##I ##I",
    ]);
}

#[rustfmt::skip]
fn finesse(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let [left, right] = halves(captions(canvas, area, &[
        (scene.text.get("help.finesse.taps"), Hue::Red.ink()),
        (scene.text.get("drill.slide-left"), Hue::Green.ink()),
    ]));
    board(canvas, left, scene, &[
        "#<<<<OO",
        "#    OO",
        "#oo    ",
        "#oo    ",
    ]);
    board(canvas, right, scene, &[
        "#   <OO",
        "#    OO",
        "#oo    ",
        "#oo    ",
    ]);
}

#[rustfmt::skip]
fn initial_rotation(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let area = captions(canvas, area, &muted(scene, ["panel.next", "panel.current"]));
    before_and_after(canvas, area, scene, [&[
        "LLL",
        "L  ",
    ], &[
        "LL",
        " L",
        " L",
    ]]);
}

#[rustfmt::skip]
fn sliding(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    board(canvas, area, scene, &[
        "   <OO>   ",
        "    OO    ",
        "oo ####   ",
        "oo###### #",
        "######## #",
    ]);
}

fn attacking(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let rows = [
        "        2    3   ",
        "====             ",
        "====   SS    T   ",
        "JJJ  > LSS > TT  ",
        "OOJ    ## #  T ZZ",
        "OO     ## #  IIII",
    ];
    board(canvas, area, scene, &rows);
}
