//! A game's scenery and its field, as still pictures in a menu.

use gridcade_kit::paint::{Color, Rect};
use gridcade_kit::{Millis, Run};

use super::frame::Ui;

/// Adding this to a scene's time makes all its flashes and labels have ended.
pub(crate) const EFFECTS_OVER: Millis = 60_000;

impl Ui<'_> {
    /// Paints the part of a game's scenery that lies in `area`.
    pub(crate) fn scenery(&mut self, area: Rect, run: &Run) {
        let mut scene = self.cx.scene(run);
        scene.now += EFFECTS_OVER;
        self.canvas.frozen(|canvas| {
            canvas.clipped(area, |canvas| run.game().draw_backdrop(canvas, &scene))
        });
    }

    /// Paints the field of `run` as it stands, with its effects played out.
    pub(crate) fn still_field(&mut self, area: Rect, run: &Run) {
        let mut scene = self.cx.scene(run);
        scene.now += EFFECTS_OVER;
        self.canvas.frozen(|canvas| run.game().draw_field(canvas, area, &scene));
    }

    /// Paints a frame of a game's scenery, and returns the room in it.
    pub(crate) fn framed_scenery(&mut self, area: Rect, run: &Run) -> Rect {
        self.scenery(area, run);
        self.canvas.outline(area, Color::EDGE);
        area.inset(5)
    }

    /// Scenery from edge to edge behind `body`, for a screen whose panels do not fill it.
    pub(crate) fn scenery_band(&mut self, body: Rect, run: &Run) {
        // An upright heading has its remark just above the body.
        let above = if self.is_upright() { 0 } else { 4 };
        let band = Rect::new(0, body.y - above, self.canvas.area().w, body.h + above + 3);
        self.canvas.fill(band.inset_by(0, -1), Color::EDGE);
        self.scenery(band, run);
    }
}
