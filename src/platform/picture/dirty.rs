//! Finds what differs from the frame before.

use gridcade_kit::paint::{Canvas, Rect};

/// Changes are found in tiles of this size.
const TILE_WIDTH: usize = 16;
const TILE_HEIGHT: i32 = 8;

/// Remembers the last frame, to find the dirty rectangles of the next.
#[derive(Debug, Default)]
pub struct DirtyTracker {
    shown: Vec<u8>,
    /// The area of the canvas that was shown.
    area: Rect,
}

impl DirtyTracker {
    /// Rectangles that do not overlap, and cover every pixel that differs from the last call's. Only
    /// `repainted` is compared. A canvas of another size differs everywhere.
    pub fn take(&mut self, canvas: &Canvas, repainted: Rect) -> Vec<Rect> {
        if self.area != canvas.area() {
            *self = Self { shown: canvas.pixels().to_vec(), area: canvas.area() };
            return vec![self.area];
        }
        let Rect { x, y, w, h } = repainted.intersection(self.area);
        if w <= 0 || h <= 0 {
            return Vec::new();
        }
        let width = self.area.w as usize;
        let left = x as usize / TILE_WIDTH * TILE_WIDTH;
        let right = ((x + w) as usize).next_multiple_of(TILE_WIDTH).min(width);
        let mut tiles = vec![false; (right - left).div_ceil(TILE_WIDTH)];
        let mut areas = Vec::new();
        for top in (y - y % TILE_HEIGHT..y + h).step_by(TILE_HEIGHT as usize) {
            let rows = top.max(y) as usize..(top + TILE_HEIGHT).min(y + h) as usize;
            // Most of a whole frame is as it was, and one long comparison shows that soonest.
            let band = rows.start * width..rows.end * width;
            if right - left == width && self.shown[band.clone()] == canvas.pixels()[band] {
                continue;
            }
            tiles.fill(false);
            for row in rows {
                let span = row * width + left..row * width + right;
                let (old, new) = (&mut self.shown[span.clone()], &canvas.pixels()[span]);
                if old != new {
                    mark_changed(&mut tiles, old, new);
                    old.copy_from_slice(new);
                }
            }
            add_runs(&mut areas, &tiles, left as i32, top);
        }
        areas.into_iter().map(|area| area.intersection(self.area)).collect()
    }
}

/// Marks each tile in which a row differs. The last may be narrower than the others.
fn mark_changed(tiles: &mut [bool], old: &[u8], new: &[u8]) {
    let ((old, old_rest), (new, new_rest)) = (old.as_chunks::<TILE_WIDTH>(), new.as_chunks());
    for (tile, (old, new)) in tiles.iter_mut().zip(old.iter().zip(new)) {
        *tile |= old != new;
    }
    if let Some(tile) = tiles.get_mut(old.len()) {
        *tile |= old_rest != new_rest;
    }
}

/// Adds each run of changed `tiles` in the band from (`x`, `y`), joined to a like run just above it.
fn add_runs(areas: &mut Vec<Rect>, tiles: &[bool], mut x: i32, y: i32) {
    for run in tiles.chunk_by(bool::eq) {
        let w = (run.len() * TILE_WIDTH) as i32;
        if run[0] {
            match areas.iter_mut().rfind(|above| (above.x, above.w, above.bottom()) == (x, w, y)) {
                Some(above) => above.h += TILE_HEIGHT,
                None => areas.push(Rect::new(x, y, w, TILE_HEIGHT)),
            }
        }
        x += w;
    }
}
