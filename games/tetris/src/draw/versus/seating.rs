//! Shares the room out among the wells of a match.

use gridcade_kit::paint::Rect;
use gridcade_kit::{KeyHint, Scene, hud};

use super::card;
use crate::draw::layout::{Form, Layout};
use crate::rules::ruleset::Rules;

const GAP: i32 = 4;
const SLIM: Form = Form { right: 56, most_cells: 5, meter: 8, ..Form::BARE };
const FLANKED: Form = Form { left: 80, ..SLIM };
/// The least height of the rivals' band above an upright well.
const BAND: i32 = 92;
/// The two rows of keys under a person's well, when several play.
const SEAT_KEYS: i32 = 34;

/// One seat's part of the screen.
pub(super) struct Station {
    pub(super) seat: usize,
    pub(super) layout: Layout,
    /// Whether it is shown in full, as the viewer's is, and all are when nobody is the viewer.
    pub(super) is_main: bool,
    /// For the seat's keys, if they are printed apart from the others.
    pub(super) keys: Option<Rect>,
}

/// Every seat's station, and the keys that all share.
pub(super) struct Seating<'a> {
    pub(super) stations: Vec<Station>,
    pub(super) keys: Vec<&'a KeyHint>,
    pub(super) keys_area: Rect,
}

impl<'a> Seating<'a> {
    pub(super) fn new(room: Rect, rules: &Rules, scene: &'a Scene) -> Self {
        let (room, seats) = (room.inset_by(GAP, 0), usize::from(scene.config.seats()));
        match scene.viewer.map(usize::from).filter(|&viewer| viewer < seats) {
            Some(viewer) => Self::for_viewer(viewer, room, rules, scene),
            None => Self::alike(room, rules, scene),
        }
    }

    /// All wells at one size.
    fn alike(mut room: Rect, rules: &Rules, scene: &'a Scene) -> Self {
        let keys = Vec::from_iter(scene.keys.iter().filter(|hint| hint.button.is_none()));
        let keys_area = take_keys(&mut room, &keys);
        let seats = usize::from(scene.config.seats());
        let forms = [
            Form { left: 56, ..SLIM },
            SLIM,
            Form { right: 36, gap: 2, meter: 5, foot: card::height(seats), ..SLIM },
        ];
        let below = if keys.len() < scene.keys.len() { SEAT_KEYS + GAP } else { 0 };
        let above_keys = |place: Rect| place.row(0, place.h - below);
        let form_in = |place| Form::best(&forms, above_keys(place), rules);
        let places = grid(room, seats, |place| form_in(place).cell_in(above_keys(place), rules));
        let station = |(seat, place): (usize, Rect)| {
            let (form, area) = (form_in(place), above_keys(place));
            let layout = Layout::new(form, area, rules, form.cell_in(area, rules));
            let top = layout.foot.bottom() + if form.foot > 0 { GAP } else { 0 };
            Station {
                seat,
                layout,
                is_main: true,
                keys: Some(Rect { y: top, h: SEAT_KEYS, ..place.inset(-1) }),
            }
        };
        Self { stations: places.into_iter().enumerate().map(station).collect(), keys, keys_area }
    }

    /// The viewer's well as large as it can be, with the rivals' beside it or above it, in the order
    /// in which they are attacked.
    fn for_viewer(viewer: usize, mut room: Rect, rules: &Rules, scene: &'a Scene) -> Self {
        let (seats, keys) = (usize::from(scene.config.seats()), Vec::from_iter(scene.keys));
        let (own, rest, keys_area);
        if room.w > room.h {
            let tallest = FLANKED.cell_in(Rect { w: room.h, ..room }, rules);
            let wanted = FLANKED.trim() + 11 * tallest;
            let least = room.w * if seats > 2 { 42 } else { 30 } / 100;
            let rivals = (room.w - wanted).min(220 + 60 * (seats as i32 - 1)).max(least);
            let both = room.centered(room.w.min(wanted + rivals), room.h);
            own = both.column(0, both.w - rivals);
            let mut beside = both.column(own.w + GAP, rivals - GAP).inset_by(0, 2);
            keys_area = take_keys(&mut beside, &keys);
            rest = beside;
        } else {
            keys_area = take_keys(&mut room, &keys);
            let widest = SLIM.cell_in(Rect { h: i32::MAX, ..room }, rules);
            let band = (room.h - SLIM.height(rules, widest) - 2 * GAP).clamp(BAND, 2 * BAND);
            rest = room.row(GAP, band);
            own = room.row(GAP + band + 2, room.h - band - GAP - 4);
        }
        let form = Form::best(&[FLANKED, SLIM], own, rules);
        let size = form.cell_in(own, rules);
        let layout = Layout::new(form, own, rules, size);
        let mut stations = vec![Station { seat: viewer, layout, is_main: true, keys: None }];

        let small = Form { gap: 1, meter: 4, right: 0, ..SLIM };
        let forms = [Form { right: 44, ..small }, Form { foot: card::height(seats), ..small }];
        let form_in = |place| Form::best(&forms, place, rules);
        let size_in = |place| form_in(place).cell_in(place, rules).min((size * 3 / 4).max(1));
        stations.extend((1..).zip(grid(rest, seats - 1, size_in)).map(|(step, place)| Station {
            seat: (viewer + step) % seats,
            layout: Layout::new(form_in(place), place, rules, size_in(place)),
            is_main: false,
            keys: None,
        }));
        Self { stations, keys, keys_area }
    }
}

/// Takes the room for a strip of `keys` from the foot of `area`.
fn take_keys(area: &mut Rect, keys: &[&KeyHint]) -> Rect {
    if keys.is_empty() {
        return Rect::default();
    }
    let height = hud::key_strip_height(area.w - 4, keys.iter().copied()) + 4;
    area.h -= height + 2;
    area.row(area.h + 2, height)
}

/// `count` equal places in `area`, in as many rows as make `size_in` of a place largest. A last row
/// that is not full is centred.
pub(in crate::draw) fn grid(area: Rect, count: usize, size_in: impl Fn(Rect) -> i32) -> Vec<Rect> {
    let count = count as i32;
    let first = |across: i32| {
        let down = (count.max(1) - 1) / across + 1;
        Rect { w: (area.w + GAP) / across - GAP, h: (area.h + GAP) / down - GAP, ..area }
    };
    let across = (1..=count).max_by_key(|&across| size_in(first(across))).unwrap_or(1);
    let first = first(across);
    let place = |index: i32| {
        let (row, step) = (index / across, first.w + GAP);
        let missing = (across * (row + 1) - count).max(0);
        first.moved(index % across * step + missing * step / 2, row * (first.h + GAP))
    };
    (0..count).map(place).collect()
}
