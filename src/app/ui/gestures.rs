//! Which of a game's buttons a finger presses by a gesture, and the words for those.

use gridcade_kit::paint::Rect;
use gridcade_kit::{Button, Direction, Gesture, KeyHint, Setup, hud};

use super::frame::Ui;
use crate::app::context::Context;

/// The gesture of `button`, unless the player prefers buttons.
pub(crate) fn gesture_of(cx: &Context, setup: &Setup, button: Button) -> Option<Gesture> {
    setup.cartridge().buttons[usize::from(button)].gesture.filter(|_| !cx.settings.touch_buttons)
}

/// Each button that the mode uses, with its label.
pub(crate) fn labels(
    cx: &Context,
    setup: &Setup,
) -> impl Iterator<Item = (Button, String)> + use<> {
    let legend = cx.caps.legend(&cx.settings, cx.text_of(setup.cartridge()), setup);
    legend.into_iter().filter_map(|hint| Some((hint.button?.1, hint.label)))
}

/// The gestures that play `setup`, to be printed as keys are.
pub(crate) fn hints(cx: &Context, setup: &Setup) -> Vec<KeyHint> {
    let hint = |(button, label)| {
        let (phrase, arrow) = match gesture_of(cx, setup, button)? {
            Gesture::Swipe(Direction::Up) | Gesture::PullUp => ("touch.swipe", "↑"),
            Gesture::Swipe(Direction::Down) => ("touch.swipe", "↓"),
            Gesture::Swipe(Direction::Left) => ("touch.swipe", "←"),
            Gesture::Swipe(Direction::Right) => ("touch.swipe", "→"),
            Gesture::DragLeft => ("touch.drag", "←"),
            Gesture::DragRight => ("touch.drag", "→"),
            Gesture::PullDown => ("touch.drag", "↓"),
            Gesture::FlickDown => ("touch.flick", "↓"),
            Gesture::TapLeft => ("touch.tap", "←"),
            Gesture::TapRight => ("touch.tap", "→"),
        };
        let hint = KeyHint::new(cx.text.fill(phrase, &[&arrow]), label);
        Some(KeyHint { button: Some((0, button)), ..hint })
    };
    labels(cx, setup).filter_map(hint).collect()
}

/// Paints as many of `hints` as fit in `area`: in a column beside a wide field, or in rows below an upright one.
pub(crate) fn draw(ui: &mut Ui, area: Rect, hints: &[KeyHint]) {
    if !ui.is_upright() {
        let column = area.inset_by(2, 0);
        let fits = |&count: &usize| hud::key_panel_height(column.w, &hints[..count]) <= area.h;
        let count = (1..=hints.len()).rfind(fits).unwrap_or(0);
        return hud::key_column(ui.canvas, column, &hints[..count]);
    }
    let area = area.inset(2);
    let height = |count: usize| hud::key_strip_height(area.w - 8, &hints[..count]);
    if let Some(count) = (1..=hints.len()).rfind(|&count| height(count) + 4 <= area.h) {
        ui.canvas.panel(area);
        hud::key_strip(ui.canvas, area.centered(area.w - 8, height(count)), &hints[..count]);
    }
}
