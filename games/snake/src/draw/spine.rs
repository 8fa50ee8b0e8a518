//! The line through a chain of cells, measured in pixels, so that things can slide along it.

use std::ops::RangeInclusive;

use gridcade_kit::paint::{Rect, Tiles};
use gridcade_kit::{Cell, Direction};

use super::shapes::shifted;
use crate::rules::Board;

/// A straight part of a spine.
struct Stroke {
    /// The cell-sized square at its start.
    origin: Rect,
    direction: Direction,
    /// How far along the spine it starts and ends.
    start: i32,
    end: i32,
}

impl Stroke {
    const fn at(&self, distance: i32) -> Rect {
        shifted(self.origin, self.direction, distance - self.start)
    }
}

/// A line from the middle of each cell to the middle of the next. Over an edge or through a
/// portal it is in two places at once: going out here, and coming in there.
pub(super) struct Spine {
    strokes: Vec<Stroke>,
}

impl Spine {
    /// The line through `cells`, which is `tiles.size` long for each step.
    pub(super) fn new(tiles: Tiles, board: &Board, cells: impl IntoIterator<Item = Cell>) -> Self {
        let (mut spine, mut cells) = (Self { strokes: Vec::new() }, cells.into_iter());
        let Some(mut from) = cells.next() else { return spine };
        // A lone cell is a line of no length.
        spine.extend(tiles.rect(from), Direction::Right, 0, 0);
        for (start, to) in (0..).map(|link| link * tiles.size).zip(cells) {
            let beside = Direction::ALL.into_iter().find(|&way| from.step(way) == to);
            if let Some(direction) = beside.or_else(|| board.direction(from, to)) {
                spine.extend(tiles.rect(from), direction, start, tiles.size);
                if beside.is_none() {
                    let entrance = tiles.rect(to.step(direction.opposite()));
                    spine.extend(entrance, direction, start, tiles.size);
                }
            }
            from = to;
        }
        spine
    }

    fn extend(&mut self, origin: Rect, direction: Direction, start: i32, length: i32) {
        let end = start + length;
        match self.strokes.last_mut() {
            Some(last) if last.direction == direction && last.at(start) == origin => last.end = end,
            _ => self.strokes.push(Stroke { origin, direction, start, end }),
        }
    }

    /// What a cell-sized square sweeps over as it slides through `span`: a rectangle a stroke.
    pub(super) fn swept(&self, span: RangeInclusive<i32>) -> impl Iterator<Item = Rect> {
        self.clipped(span).map(|(stroke, start, end)| {
            let (one, other) = (stroke.at(start), stroke.at(end));
            let (width, height) = ((one.x - other.x).abs(), (one.y - other.y).abs());
            Rect::new(one.x.min(other.x), one.y.min(other.y), one.w + width, one.h + height)
        })
    }

    /// The squares at every `spacing` pixels of `span`, each with its distance and direction.
    pub(super) fn beads(
        &self,
        span: RangeInclusive<i32>,
        spacing: i32,
    ) -> impl Iterator<Item = (Rect, i32, Direction)> {
        let (origin, mut latest) = (*span.start(), None);
        // Two strokes share the square at a corner.
        let is_new =
            move |&(square, ..): &(Rect, i32, Direction)| latest.replace(square) != Some(square);
        self.clipped(span)
            .flat_map(move |(stroke, start, end)| {
                let first = start + (origin - start).rem_euclid(spacing);
                let distances = (first..=end).step_by(spacing as usize);
                distances.map(|distance| (stroke.at(distance), distance, stroke.direction))
            })
            .filter(is_new)
    }

    /// The strokes that `span` touches, each with the ends of the part that it covers.
    fn clipped(&self, span: RangeInclusive<i32>) -> impl Iterator<Item = (&Stroke, i32, i32)> {
        let (start, end) = span.into_inner();
        let first = self.strokes.partition_point(|stroke| stroke.end < start);
        (self.strokes[first..].iter())
            .take_while(move |stroke| start <= end && stroke.start <= end)
            .map(move |stroke| (stroke, start.max(stroke.start), end.min(stroke.end)))
    }
}
