//! Where a game's on-screen buttons lie, and how they look. All of it follows from the cartridge.
//! They stand beside a wide game and below an upright one, and the game has the room that they leave.

use gridcade_kit::launcher::Keymap;
use gridcade_kit::paint::{Canvas, Color, Font, Rect, Style};
use gridcade_kit::{Button, Key, Setup, hud};

use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::ui::{GAP, Ui, gestures};
use crate::frontend::Finger;

/// The side of a button beside a wide game.
const KEY: i32 = 56;
/// The width of a column that also lists the gestures.
const LIST_WIDTH: i32 = 122;
/// Pause is smaller than the buttons and stands apart, so that a thumb does not slip onto it.
const PAUSE: i32 = 44;
const PAUSE_GAP: i32 = 16;

/// The keys that make a button one of the cross, and its arrow: up, left, right and down.
const CROSS: [([Key; 2], &str); 4] = [
    ([Key::PadUp, Key::Up], "↑"),
    ([Key::PadLeft, Key::Left], "←"),
    ([Key::PadRight, Key::Right], "→"),
    ([Key::PadDown, Key::Down], "↓"),
];

#[derive(Clone)]
struct PadKey {
    area: Rect,
    button: Button,
    label: String,
    /// Only a button that steers has one.
    arrow: Option<&'static str>,
}

/// Buttons in rows, from the bottom.
type Rows = Vec<Vec<PadKey>>;

/// The buttons that have no gesture, before they are placed.
struct Clusters {
    cross: Rows,
    others: Rows,
}

impl Clusters {
    fn new(cx: &Context, setup: &Setup, is_upright: bool) -> Self {
        let mut rest: Vec<PadKey> = gestures::labels(cx, setup)
            .filter(|&(button, _)| gestures::gesture_of(cx, setup, button).is_none())
            .map(|(button, label)| PadKey { area: Rect::default(), button, label, arrow: None })
            .collect();
        let keymap = Keymap::defaults(setup.cartridge().buttons, None);
        let [mut up, left, right, mut down] = CROSS.map(|(keys, arrow)| {
            let button = keys.into_iter().find_map(|key| keymap.button(key));
            let found = rest.extract_if(.., |key| Some(key.button) == button);
            Vec::from_iter(found.map(|key| PadKey { arrow: Some(arrow), ..key }))
        });
        // Among other buttons, up and down do more than steer: one may drop a piece.
        if !rest.is_empty() {
            up.iter_mut().chain(&mut down).for_each(|key| key.arrow = None);
        }
        let sideways = [left, right].concat();
        // A third row would cost an upright field too much.
        let mut cross = match is_upright && !rest.is_empty() {
            true => vec![sideways, [down, up].concat()],
            false => vec![down, sideways, up],
        };
        cross.retain(|row| !row.is_empty());
        // The first button is at the right, as A is on a gamepad.
        let others = rest.chunks(2).map(|pair| pair.iter().rev().cloned().collect()).collect();
        Self { cross, others }
    }

    /// Whether the cross is all that there is.
    const fn only_steer(&self) -> bool {
        self.others.is_empty() && !self.cross.is_empty()
    }

    fn rows(&self) -> i32 {
        self.cross.len().max(self.others.len()).max(1) as i32
    }

    fn others_abreast(&self) -> i32 {
        self.others.first().map_or(0, Vec::len) as i32
    }
}

/// The cross is in one lower corner, and the other buttons and Pause in the other.
pub(super) struct Pad {
    keys: Vec<PadKey>,
    pub(super) pause: Rect,
    /// What is left for a list of gestures, or for shortcuts.
    pub(super) spare: Rect,
    /// Two places for buttons while the game's own are away. The first is nearer to the thumb.
    pub(super) pair: [Rect; 2],
    room: Rect,
}

/// The part of `area` that is `width` wide, at its left or its right.
const fn side(area: Rect, width: i32, is_left: bool) -> Rect {
    area.column(if is_left { 0 } else { area.w - width }, width)
}

impl Pad {
    /// The buttons of `setup`. A game that `is_crowded` with several fields keeps all the width that it can.
    pub(super) fn new(cx: &Context, setup: &Setup, canvas: &Canvas, is_crowded: bool) -> Self {
        let clusters = Clusters::new(cx, setup, canvas.is_upright());
        let (area, is_left_handed) = (canvas.room(), cx.settings.left_handed);
        if canvas.is_upright() {
            return Self::below(area, clusters, is_left_handed);
        }
        let has_list = !is_crowded && !gestures::hints(cx, setup).is_empty();
        Self::beside(area, clusters, is_left_handed, has_list)
    }

    fn below(area: Rect, clusters: Clusters, is_left_handed: bool) -> Self {
        // A taller phone has height that the field cannot use.
        let height = ((area.h - 326) / 4).clamp(40, 64).min(area.h / 3 / clusters.rows());
        let room = area.row(0, area.h - clusters.rows() * height);
        let band = area.row(room.h, area.h - room.h);
        let (top, foot) = (band.row(0, height), band.row(band.h - height, height));
        let pair = [is_left_handed, !is_left_handed].map(|it| side(foot, foot.w / 2, it));
        if clusters.only_steer() {
            let middle = band.centered((band.w - 2 * (PAUSE + 12)).min(240), band.h);
            let keys = stack(middle, clusters.cross, height, true);
            let pause = side(top, PAUSE + 4, is_left_handed);
            return Self { keys, pause, spare: Rect::default(), pair, room };
        }
        let key = ((band.w - PAUSE - GAP) / 4).min(80);
        let others = side(band, key * clusters.others_abreast(), is_left_handed);
        let taken = if others.is_empty() { key } else { others.w + 4 + PAUSE };
        let pause = match others.is_empty() {
            true => side(top, key, is_left_handed),
            false => side(side(top, taken, is_left_handed), PAUSE, !is_left_handed),
        };
        let spare = match clusters.cross.is_empty() {
            true => side(band, band.w - taken, !is_left_handed),
            false => Rect::default(),
        };
        let mut keys = stack(side(band, 2 * key, !is_left_handed), clusters.cross, height, false);
        keys.extend(stack(others, clusters.others, height, false));
        Self { keys, pause, spare, pair, room }
    }

    fn beside(area: Rect, clusters: Clusters, is_left_handed: bool, has_list: bool) -> Self {
        let height = ((area.h - PAUSE - PAUSE_GAP) / clusters.rows()).min(KEY);
        let only_steer = clusters.only_steer();
        let widths = match (only_steer, has_list) {
            (true, _) => (LIST_WIDTH, 0),
            (_, true) => (2 * KEY, LIST_WIDTH),
            _ => (2 * KEY, KEY * clusters.others_abreast().max(1)),
        };
        let cross_width = if clusters.cross.is_empty() { 0 } else { widths.0 };
        let cross = side(area, cross_width, !is_left_handed);
        let others = side(area, widths.1, is_left_handed);
        let left = if is_left_handed { others.w } else { cross.w };
        let room = area.column(left, area.w - cross.w - others.w);

        let (column, rows) = match only_steer {
            true => (cross, clusters.cross.len() as i32),
            false => (others, clusters.others.len() as i32),
        };
        let floor = column.h - rows * height - rows.min(1) * PAUSE_GAP;
        let pause = side(column.row(floor - PAUSE, PAUSE), KEY, column.x == area.x);
        let spare = column.row(GAP, floor - PAUSE - GAP);
        let pair = [1, 2].map(|level| column.row(column.h - level * KEY, KEY));
        let mut keys = stack(cross, clusters.cross, height, only_steer);
        keys.extend(stack(others, clusters.others, height, false));
        Self { keys, pause, spare: if has_list { spare } else { Rect::default() }, pair, room }
    }

    /// Leaves the game the room that the buttons do not take.
    pub(super) const fn make_room(&self, canvas: &mut Canvas) {
        canvas.set_room(self.room);
        hud::omit_key_column(canvas);
    }

    /// Places for up to `count` shortcuts, along the longer side of the spare room.
    pub(super) fn shortcuts(&self, count: usize) -> Vec<Rect> {
        let (spare, is_row) = (self.spare, self.spare.w > self.spare.h);
        let length = if is_row { spare.w } else { spare.h };
        let count = (count as i32).min(length / PAUSE);
        let step = (length / count.max(1)).min(if is_row { 2 * KEY } else { PAUSE });
        let place = |at| if is_row { spare.column(at, step) } else { spare.row(at, step) };
        (0..count).map(|index| place(index * step)).collect()
    }

    fn key_at(&self, finger: Finger) -> Option<&PadKey> {
        self.keys.iter().find(|key| key.area.contains(finger.x, finger.y))
    }

    pub(super) fn button_at(&self, finger: Finger) -> Option<Button> {
        self.key_at(finger).map(|key| key.button)
    }

    /// The button that a thumb has rolled onto from `held`. It rolls only between those that steer.
    pub(super) fn roll(&self, held: Button, finger: Finger) -> Option<Button> {
        self.keys.iter().find(|key| key.button == held)?.arrow?;
        self.key_at(finger).filter(|key| key.arrow.is_some()).map(|key| key.button)
    }

    pub(super) fn draw(&self, ui: &mut Ui, pause: &str, is_held: impl Fn(Button) -> bool) {
        for key in &self.keys {
            draw_key(ui.canvas, key.area, (&key.label, key.arrow), is_held(key.button));
            ui.hotspot(key.area, Some(key.button.into()), None);
        }
        button(ui, self.pause, pause, Command::Back);
    }
}

/// Lays `rows` out from the foot of `area` upward. In a `cross`, up and down are no wider than left and right.
fn stack(area: Rect, rows: Rows, height: i32, is_cross: bool) -> Vec<PadKey> {
    let mut keys = Vec::new();
    for (level, row) in (1..).zip(rows) {
        let count = row.len() as i32;
        let width = area.w / if is_cross { 2 } else { count };
        let line = area.row(area.h - level * height, height).centered(count * width, height);
        let placed = |(place, key)| PadKey { area: line.column(place * width, width), ..key };
        keys.extend((0..).zip(row).map(placed));
    }
    keys
}

/// Paints a button of the launcher's that looks like the game's.
pub(super) fn button(ui: &mut Ui, area: Rect, label: &str, command: Command) {
    draw_key(ui.canvas, area, (label, None), false);
    ui.hotspot(area, None, Some(command));
}

fn draw_key(canvas: &mut Canvas, area: Rect, (label, arrow): (&str, Option<&str>), is_held: bool) {
    let (face, ink) =
        if is_held { (Color::ACCENT, Color::ON_ACCENT) } else { (Color::PANEL, Color::TEXT) };
    canvas.rounded(area.inset(2), 8, Color::EDGE);
    canvas.rounded(area.inset(3).row(0, area.h - 8), 7, face);
    let (width, style) = (area.w - 8, Style::BODY.color(ink).centered());
    let lines = if Font::Body.width(label) <= width { 1 } else { 2 };
    // An arrow says enough where the word has no room.
    if let Some(arrow) = arrow.filter(|_| lines > 1 && !label.contains(' ')) {
        return canvas.text(area.moved(0, -1), arrow, Style::LARGE.color(ink).centered());
    }
    let mut words = area.centered(width, lines * 12).moved(0, -1);
    if let Some(arrow) = arrow.filter(|_| lines == 1) {
        canvas.text(words.row(-13, 24), arrow, Style::LARGE.color(ink).centered());
        words.y += 8;
    }
    canvas.paragraph(words, label, style);
}
