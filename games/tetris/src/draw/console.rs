//! The screen of `console`, drawn in characters like a text terminal.

use gridcade_kit::paint::{Canvas, Color, Font, Hue, Rect, Style, Tiles};
use gridcade_kit::{Cell, KeyHint, Millis, Scene, hud};

use super::callouts;
use super::skin::{self, hue_of};
use super::well::WellView;
use super::well::animation::ROW_CLEAR;
use crate::rules::stack::rows_in;
use crate::rules::well::Tile;
use crate::state::tetris::Tetris;

/// A character's width, and the height of a line.
const WIDTH: i32 = 6;
const LINE: i32 = 12;
const SIDE_WIDTH: i32 = 18 * WIDTH;
const KEYS_WIDTH: i32 = 23 * WIDTH;
const NEXT_WIDTH: i32 = 14 * WIDTH;
const NEXT_HEIGHT: i32 = 6 * LINE;
const GREETING: Millis = 4000;

/// Where each box goes.
struct Places {
    well: Tiles,
    figures: Rect,
    next: Rect,
    keys: Rect,
}

impl Places {
    /// Beside the well in a wide room, and above and below it in an upright one.
    fn new(room: Rect, game: &Tetris, scene: &Scene) -> Self {
        let (columns, rows) = (game.rules.width, game.rules.height);
        // The walls take a character each way, and the message a line.
        let well_in = |area: Rect| {
            Tiles::fit(area.row(LINE, area.h - 3 * LINE).inset_by(WIDTH, 0), columns, rows)
        };
        let (keys, figures) = (scene.keys.len() as i32, if scene.look.all_figures { 7 } else { 4 });
        if room.w > room.h * 9 / 8 {
            // In a race the launcher paints the rival in the place of the keys.
            let right = if keys > 0 || room.w >= 600 { KEYS_WIDTH + LINE } else { 0 };
            let left = SIDE_WIDTH + LINE;
            let well = well_in(room.column(left, room.w - left - right).inset_by(2, 0));
            let walls = well.area.inset_by(-WIDTH, -LINE);
            let gap = (walls.x - room.x - SIDE_WIDTH - 2).min(3 * WIDTH);
            let side = walls.column(-gap - SIDE_WIDTH, SIDE_WIDTH);
            return Self {
                well,
                next: side.row(0, NEXT_HEIGHT),
                figures: side.row(NEXT_HEIGHT, room.bottom() - side.y - NEXT_HEIGHT),
                keys: walls.column(walls.w + gap, KEYS_WIDTH).row(0, (keys + 2) * LINE),
            };
        }
        let above = (figures + 2) * LINE;
        let below = if keys > 0 { ((keys + 1) / 2 + 2) * LINE } else { 0 };
        let size = well_in(room.row(0, room.h - above - below)).size;
        let height = above + i32::from(rows) * size + 3 * LINE + below;
        let width = (i32::from(columns) * size + 2 * WIDTH).max(50 * WIDTH).min(room.w);
        let all = room.centered(width / WIDTH * WIDTH, height);
        Self {
            well: well_in(all.row(above, height - above - below)),
            figures: all.row(0, above).column(0, all.w - NEXT_WIDTH),
            next: all.row(0, above).column(all.w - NEXT_WIDTH, NEXT_WIDTH),
            keys: all.row(height - below, below),
        }
    }
}

pub(super) fn draw(game: &Tetris, canvas: &mut Canvas, scene: &Scene) {
    hud::tick_clock(canvas, scene);
    let places = Places::new(canvas.room(), game, scene);
    let view = WellView::new(game, 0, places.well, scene);
    let walls = view.tiles.area.inset_by(-WIDTH, -LINE);
    let color = if view.well.is_in_danger() { Hue::Red.ink() } else { Color::MUTED };
    boxed(canvas, walls, "", color);
    blocks(canvas, &view);
    figures(canvas, places.figures, &view);
    next(canvas, places.next, &view);
    keys(canvas, places.keys, scene);
    let (message, hue) = message(canvas, &view);
    print(canvas, walls.row(walls.h, LINE), &format!("> {message}_"), hue.ink());
}

/// The question that stands over the pause menu, in a box of its own characters.
pub(super) fn question(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let question = scene.text.get("console.question");
    let inside = (Font::Terminal.width(&question) / WIDTH) as usize + 8;
    let edge = format!("+{}+", "=".repeat(inside));
    let area = area.centered(Font::Terminal.width(&edge), 3 * LINE);
    canvas.fill(area, Color::FIELD);
    let lines = [edge.clone(), format!("|    {question}    |"), edge];
    for (index, line) in (0..).zip(lines) {
        print(canvas, area.row(index * LINE, LINE), &line, Hue::Red.ink());
    }
}

fn print(canvas: &mut Canvas, line: Rect, text: &str, color: Color) {
    canvas.text(line, text, Style::new(Font::Terminal, color));
}

/// Prints a box round the edge of `area` with a title in its lid, and returns the room inside it.
fn boxed(canvas: &mut Canvas, area: Rect, title: &str, color: Color) -> Rect {
    let dashes = |count: i32| "-".repeat(count.max(0) as usize);
    let (columns, taken) = (area.w / WIDTH, Font::Terminal.width(title) / WIDTH);
    let floor = format!("+{}+", dashes(columns - 2));
    if title.is_empty() {
        print(canvas, area.row(0, LINE), &floor, color);
    } else {
        let lid = format!("+- {} {}+", " ".repeat(taken as usize), dashes(columns - 5 - taken));
        print(canvas, area.row(0, LINE), &lid, color);
        print(canvas, area.row(0, LINE).column(3 * WIDTH, taken * WIDTH), title, Color::ACCENT);
    }
    for top in (LINE..area.h - LINE).step_by(LINE as usize) {
        for left in [0, area.w - WIDTH] {
            print(canvas, area.row(top, LINE).column(left, WIDTH), "|", color);
        }
    }
    print(canvas, area.row(area.h - LINE, LINE), &floor, color);
    area.inset_by(2 * WIDTH, LINE)
}

/// Paints a block as a pair of brackets, which grow with the cell as characters could not. The piece
/// in play is in reverse video. Without colour to go by, each piece has a pattern.
fn block(canvas: &mut Canvas, cell: Rect, tile: Tile, is_reversed: bool, scene: &Scene) {
    let hue = if let Tile::Of(kind) = tile { Some(hue_of(kind)) } else { None };
    let color = hue.map_or(Color::MUTED, Hue::ink);
    let (ground, ink) = if is_reversed { (color, Color::FIELD) } else { (Color::RAISED, color) };
    canvas.fill(cell, ground);
    if let (Tile::Of(kind), true) = (tile, scene.look.patterns) {
        if cell.w < LINE {
            return canvas.block(cell, hue_of(kind), scene.look);
        }
        let letters = String::from_iter([kind.letter(); 2]);
        return print(canvas, cell.centered(2 * WIDTH, LINE).moved(0, 1), &letters, ink);
    }
    let (brackets, line) = (cell.inset(1 + cell.w / 16), 1 + cell.w / 18);
    canvas.fill(brackets, ink);
    canvas.fill(brackets.inset(line), ground);
    canvas.fill(brackets.inset_by(cell.w / 4, 0), ground);
}

fn blocks(canvas: &mut Canvas, view: &WellView) {
    let (well, scene, grey) = (view.well, view.scene, view.grey_rows(canvas));
    if let Some((start, lock)) = view.effects.notable_lock.filter(|_| !scene.look.reduced_motion)
        && canvas.effect(scene.now, start, ROW_CLEAR).is_some()
    {
        for y in rows_in(lock.cleared).filter(|&y| y < well.rules.height) {
            let row = view.rows(y, 1);
            canvas.fill(row, Color::TEXT);
            for top in [row.h / 3, row.h * 2 / 3] {
                canvas.stencil(row.row(top, 1), Color::FIELD, |x, _| (x - row.x) % WIDTH > 0);
            }
        }
    }
    for (cell, tile) in well.tiles.iter().take_while(|(cell, _)| cell.y < well.rules.height) {
        let area = view.tiles.rect(cell);
        match tile {
            // A full stop, too faint to be set as text.
            Tile::Empty => {
                canvas.dot(area.x + area.w * 2 / 3, area.y + area.h * 2 / 3, Color::EDGE)
            }
            _ if cell.y < grey => block(canvas, area, Tile::Garbage, false, scene),
            _ => block(canvas, area, tile, false, scene),
        }
    }
    if let Some(piece) = well.piece() {
        let is_inside = |cell: &Cell| cell.y < well.rules.height;
        for cell in piece.cells().into_iter().filter(is_inside) {
            block(canvas, view.tiles.rect(cell), Tile::Of(piece.kind), true, scene);
        }
    }
}

/// Prints `label` at the start of one line, and `value` at the end of that or of another.
fn entry(
    canvas: &mut Canvas,
    [first, last]: [Rect; 2],
    label: &str,
    (value, color): (&str, Color),
) {
    let taken = if first == last { Font::Terminal.width(value) + WIDTH } else { 0 };
    print(canvas, first.column(0, first.w - taken), label, Color::MUTED);
    canvas.text(last, value, Style::new(Font::Terminal, color).right());
}

/// In a narrow box each value has a line of its own.
fn figures(canvas: &mut Canvas, area: Rect, view: &WellView) {
    let (well, scene) = (view.well, view.scene);
    let best = scene.best.map(|best| best.score);
    let is_record = best.is_some_and(|best| well.totals.score > best);
    let in_level = format!("{}/{}", well.level.points, well.level.points_needed());
    let mut figures = vec![
        (
            "hud.score",
            scene.text.number(well.totals.score),
            if is_record { Hue::Pink } else { Hue::Yellow },
        ),
        ("panel.level-points", in_level, Hue::Green),
        ("count.level", well.level.number.to_string(), Hue::Cyan),
    ];
    figures.extend(best.map(|best| ("hud.best", scene.text.number(best), Hue::Cyan)));
    if scene.look.all_figures {
        figures.push(("count.lines", scene.text.number(well.totals.lines), Hue::Cyan));
        figures.push(("hud.time", hud::clock(scene.time), Hue::Cyan));
    }
    if let Some((lead, color)) =
        scene.lead.filter(|_| scene.look.all_figures).map(|lead| hud::lead(scene.text, lead))
    {
        let hue = [Hue::Red, Hue::Green].into_iter().find(|hue| hue.ink() == color);
        figures.push(("hud.lead", lead, hue.unwrap_or(Hue::Grey)));
    }
    let (is_narrow, count) = (area.w <= SIDE_WIDTH, figures.len() as i32);
    let step = if is_narrow { 2 * LINE } else { LINE };
    let area = if is_narrow { area.row(0, count * step + 2 * LINE) } else { area };
    let inside = boxed(canvas, area, &scene.text.get("mode.console"), Color::MUTED);
    for (index, (label, value, hue)) in (0..).zip(figures) {
        let lines = [0, step - LINE].map(|top| inside.row(index * step + top, LINE));
        entry(canvas, lines, &scene.text.get(label), (&value, hue.ink()));
    }
}

fn next(canvas: &mut Canvas, area: Rect, view: &WellView) {
    let inside = boxed(canvas, area, &view.scene.text.get("panel.next"), Color::MUTED);
    for kind in view.well.previews() {
        for cell in skin::centered_cells(inside, LINE, view.well.rules.new_piece(kind)) {
            block(canvas, cell, Tile::Of(kind), false, view.scene);
        }
    }
}

/// In as many columns as the height of `area` makes necessary.
fn keys(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    if scene.keys.is_empty() {
        return;
    }
    let inside = boxed(canvas, area, &scene.text.get("panel.keys"), Color::MUTED);
    let columns = scene.keys.chunks((inside.h / LINE).max(1) as usize);
    let step = (inside.w + 2 * WIDTH) / columns.len() as i32;
    for (column, hints) in (0..).zip(columns) {
        for (row, KeyHint { key, label, lit, .. }) in (0..).zip(hints) {
            let line = inside.column(column * step, step - 2 * WIDTH).row(row * LINE, LINE);
            entry(canvas, [line; 2], label, (key, if *lit { Color::ACCENT } else { Color::TEXT }));
        }
    }
}

/// The most pressing thing to say.
fn message(canvas: &mut Canvas, view: &WellView) -> (String, Hue) {
    let (well, scene, text) = (view.well, view.scene, view.scene.text);
    let mut is_recent = |start: &Millis| canvas.is_shown(scene.now, *start, callouts::SHOWN_FOR);
    if well.has_topped_out() {
        (text.get("console.over"), Hue::Red)
    } else if view.effects.level_up.filter(&mut is_recent).is_some() {
        (text.fill("console.level", &[&well.level.number]), Hue::Yellow)
    } else if let Some((_, lock)) = view.effects.notable_lock.filter(|(start, _)| is_recent(start))
    {
        let name = callouts::rows_name(scene, lock.clear.rows);
        (text.fill("console.rows", &[&name, &text.number(lock.points)]), Hue::Green)
    } else if well.is_in_danger() {
        (text.get("console.danger"), Hue::Orange)
    } else if scene.time < GREETING {
        (text.get("console.ready"), Hue::Cyan)
    } else {
        (String::new(), Hue::Cyan)
    }
}
