//! What a game tells the launcher about the places in its picture.

use super::canvas::{Canvas, Landmarks};
use super::geometry::{Rect, Tiles};

impl Canvas {
    /// Says where a field's cells are. The countdown stands there, a finger drags by their size, and a
    /// [brush](crate::Change::Brush) paints them.
    pub fn mark_field(&mut self, tiles: Tiles) {
        self.landmarks.field = Some(match self.landmarks.field {
            Some(known) if known.size > tiles.size => known,
            Some(known) if known.size == tiles.size => {
                Tiles { area: known.area.union(tiles.area), ..tiles }
            }
            _ => tiles,
        });
    }

    /// Keeps the countdown off `area`. Call it only [during a countdown](crate::Scene::is_counting_down).
    pub fn keep_clear(&mut self, area: Rect) {
        self.landmarks.clear.push(area);
    }

    /// What has been marked since the room was [reset](Self::reset_room).
    pub const fn landmarks(&self) -> &Landmarks {
        &self.landmarks
    }
}
