//! The rows of the controls screen: a button's name, and then its keys, on as many lines as they need.

use gridcade_kit::paint::{Font, Hue, Rect, Style};
use gridcade_kit::{Key, hud};

use crate::app::input::Command;
use crate::app::ui::{GAP, Ui};

/// The pointer's entry for a key is its row, plus this many for each key before it.
pub(super) const SLOT_STRIDE: usize = 100;

/// A button's name and its keys, the keyboard's first.
pub(super) type KeyRow = (String, Vec<Key>);

/// Where the keyboard's keys, the gamepad's controls and the place for a new one begin.
pub(super) struct Columns {
    pub(super) keyboard: i32,
    pub(super) gamepad: i32,
    new: i32,
    width: i32,
}

fn new_key(ui: &Ui) -> String {
    if ui.is_upright() { "+".into() } else { ui.cx.text.get("controls.new") }
}

fn slot_width(ui: &Ui, cap: &str) -> i32 {
    (hud::key_cap_width(cap) + 4).max(if ui.cx.uses_touch { ui.row() } else { 0 })
}

impl Columns {
    /// An upright screen has no room to set the two devices apart.
    pub(super) fn new(ui: &Ui, width: i32, rows: &[KeyRow]) -> Self {
        let names = rows.iter().map(|(name, _)| Font::Bold.width(name)).max().unwrap_or(0);
        let keyboard = (names + GAP + 4).clamp(width * 2 / 9, width / 3);
        let (gamepad, spare) = if ui.is_upright() { (keyboard, 0) } else { (width * 5 / 9, 24) };
        Self { keyboard, gamepad, new: width - slot_width(ui, &new_key(ui)) - spare, width }
    }

    /// Each slot's cap, and its place in a row whose lines are one high. The last is for a new key.
    fn slots(&self, ui: &Ui, keys: &[Key]) -> Vec<(String, Rect)> {
        let column = |key: Key| if key.is_pad() { self.gamepad } else { self.keyboard };
        let caps = keys.iter().map(|&key| (ui.cx.caps.cap(&ui.cx.text, key), column(key)));
        let (mut x, mut line) = (self.keyboard, 0);
        if keys.iter().all(|key| key.is_pad()) {
            x += Font::Body.width(&ui.cx.text.get("controls.none")) + 4;
        }
        let place = |(cap, column): (String, i32)| {
            let width = slot_width(ui, &cap);
            if x + width > self.width {
                (x, line) = (0, line + 1);
            }
            x = x.max(column.min(self.width - width)) + width;
            (cap, Rect::new(x - width, line, width, 1))
        };
        caps.chain([(new_key(ui), self.new)]).map(place).collect()
    }

    /// How many lines the longest of `rows` takes.
    pub(super) fn lines(&self, ui: &Ui, rows: &[KeyRow]) -> i32 {
        let slots = rows.iter().flat_map(|(_, keys)| self.slots(ui, keys));
        slots.map(|(_, place)| place.bottom()).max().unwrap_or(1)
    }

    /// Paints the row that is entry `index`. `focus` is the pointer's entry that is highlighted.
    pub(super) fn draw(&self, ui: &mut Ui, area: Rect, index: usize, focus: usize, row: &KeyRow) {
        let ((name, keys), slots) = (row, self.slots(ui, &row.1));
        let height = area.h / slots.last().map_or(1, |(_, place)| place.bottom());
        ui.hotspot(area.column(0, self.keyboard), Some(index), None);
        ui.label(area.column(GAP, self.keyboard - GAP - 2), name, Font::Bold, Style::BOLD);
        if keys.iter().all(|key| key.is_pad()) {
            let place = area.row(0, height).column(self.keyboard, self.width - self.keyboard);
            ui.phrase(place, "controls.none", Style::BODY.color(Hue::Red.ink()));
        }
        for (slot, (cap, place)) in slots.into_iter().enumerate() {
            let place = area.row(place.y * height, height).column(place.x, place.w);
            let entry = index + slot * SLOT_STRIDE;
            hud::key_cap(ui.canvas, place.inset_by(2, 0), &cap, entry == focus);
            ui.hotspot(place, Some(entry), Some(Command::Confirm));
            if slot < keys.len() {
                ui.highlight_first(place, entry, focus);
            }
        }
    }
}
