//! Where the field goes. Upright it takes the full width, under the strips that it leaves room for.

use gridcade_kit::hud;
use gridcade_kit::paint::{Canvas, Rect, Tiles};

use super::field::BORDER;
use crate::rules::Board;

/// The gap between strips.
pub(super) const GAP: i32 = 4;
/// The words above the field: a note always has room, and a banner where the field can spare it.
pub(super) const NOTE_HEIGHT: i32 = 16;
pub(super) const BANNER_HEIGHT: i32 = 28;

pub(super) struct Places {
    /// The strips of an upright screen, from the top.
    pub(super) strips: Vec<Rect>,
    /// The field, and the space above and below it.
    pub(super) stage: Rect,
    pub(super) field: Rect,
}

impl Places {
    /// `heights` are those of an upright screen's strips. The first is always shown, and the others only
    /// if the field need not shrink for them.
    pub(super) fn new(canvas: &Canvas, board: &Board, heights: &[i32]) -> Self {
        let (room, layout) = (canvas.room(), hud::Layout::of(canvas));
        if !canvas.is_upright() {
            let stage = Rect { y: room.y, h: room.h, ..layout.stage };
            return Self { strips: Vec::new(), stage, field: layout.stage };
        }
        let mut rest = layout.figures.union(layout.stage);
        let widest = Rect::new(0, 0, room.w - 2 * BORDER, i32::from(i16::MAX));
        let wanted = Tiles::fit(widest, board.width(), board.height()).area.h + 2 * BORDER;
        let mut strips = Vec::new();
        for &height in heights {
            if !strips.is_empty() && rest.h - height - GAP < wanted + NOTE_HEIGHT {
                break;
            }
            strips.push(rest.row(0, height));
            rest = rest.row(height + GAP, rest.h - height - GAP);
        }
        let stage = Rect { x: room.x, w: room.w, ..rest };
        let height = wanted.min(stage.h - NOTE_HEIGHT);
        // Most of what is left goes below, where the landscape shows and a thumb hides nothing.
        let spare = stage.h - height;
        let top = spare.min(BANNER_HEIGHT) + (spare - BANNER_HEIGHT).max(0) / 5;
        Self { strips, stage, field: stage.row(top, height) }
    }
}
