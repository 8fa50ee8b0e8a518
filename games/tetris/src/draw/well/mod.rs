//! One well on the canvas: its frame, stack, ghost, piece and hint.

pub(super) mod animation;
mod celebration;
mod hint;
mod opener;
mod particles;

use gridcade_kit::coach::Hint;
use gridcade_kit::paint::{Canvas, Color, Hue, Rect, Tiles};
use gridcade_kit::{Cell, Millis, Scene};

use super::skin::{self, Skin};
use crate::modes::options::{GHOST, GRID};
use crate::modes::table::{self, Screen};
use crate::opener::trainer::Trainer;
use crate::rules::attack::Clear;
use crate::rules::level::SECTION;
use crate::rules::rotation::Kicks;
use crate::rules::ruleset::Family;
use crate::rules::spin::Spin;
use crate::rules::timing::LOCK_DELAY;
use crate::rules::well::{Tile, Well};
use crate::state::effects::Effects;
use crate::state::tetris::Tetris;

/// The thickness of the walls and floor.
pub(super) const FRAME: i32 = 2;
/// The rows above the well that a lesson shows, since a fatal piece may stand there.
pub(super) const LESSON_HEADROOM: i16 = 4;
const WARNING_BEAT: Millis = 400;
const FRAME_FLASH: Millis = 300;
/// An effect's progress runs from 0 to just under this.
const DONE: i32 = 256;

/// Where effects may go. What is below it belongs to the launcher.
const fn sky(canvas: &Canvas) -> Rect {
    canvas.area().row(0, canvas.room().bottom())
}

/// The hue in which a clear is celebrated, if it is a big one.
pub(super) fn hue_of_big_clear(clear: Clear) -> Option<Hue> {
    match clear {
        Clear { is_perfect: true, .. } => Some(Hue::Yellow),
        Clear { spin: Spin::Mini | Spin::Full, .. } => Some(Hue::Purple),
        Clear { rows: 4.., .. } => Some(Hue::Cyan),
        _ => None,
    }
}

/// A well, and where and how it is shown.
pub(super) struct WellView<'a> {
    pub(super) well: &'a Well,
    pub(super) effects: &'a Effects,
    pub(super) tiles: Tiles,
    pub(super) skin: Skin,
    /// The colour of its walls at rest, which in a match is its seat's.
    pub(super) walls: Color,
    pub(super) scene: &'a Scene<'a>,
    pub(super) hint: Option<&'a Hint>,
    /// The opener trainer, with the kicks that its player uses.
    pub(super) trainer: Option<(&'a Trainer, Kicks)>,
    /// Whether it is the picture of a lesson, in which only the hint marks any cell.
    pub(super) is_lesson: bool,
}

impl<'a> WellView<'a> {
    pub(super) fn new(game: &'a Tetris, seat: usize, tiles: Tiles, scene: &'a Scene<'a>) -> Self {
        let (well, effects) = (&game.seats[seat].well, &game.seats[seat].effects);
        let skin = match table::screen_of(scene.config) {
            Screen::EightBit => Skin::eight_bit(scene.look, well.level.number),
            _ => Skin::of(scene),
        };
        let walls = scene.seat_hues.map_or(Color::EDGE, |hues| hues[seat].base());
        let hint = scene.hint.filter(|hint| usize::from(hint.seat) == seat);
        let trainer = game.trainer.as_deref().map(|it| (it, game.seats[seat].handling.kicks));
        Self { well, effects, tiles, skin, walls, scene, hint, trainer, is_lesson: false }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas) {
        self.frame(canvas);
        canvas.mark_field(self.tiles);
        canvas.clipped(self.inside(), |canvas| {
            self.floor(canvas);
            self.effects_behind(canvas);
            self.opener(canvas);
            self.hint_presses(canvas);
            self.word(canvas);
            self.stack(canvas);
            self.lock_flash(canvas);
            self.piece(canvas);
            self.opener_mistake(canvas);
            if let Some(hint) = self.hint {
                self.paint_hint(canvas, hint);
            }
            let target = self.well.drill.as_ref().and_then(|drill| drill.target);
            if let Some(target) = target.filter(|_| self.well.falling().is_some()) {
                self.paint_hint(canvas, &Hint::advice(target.cells().into()));
            }
        });
    }

    /// How far an effect has come, if it is running.
    fn progress_of(
        &self,
        canvas: &mut Canvas,
        start: Option<Millis>,
        length: Millis,
    ) -> Option<i32> {
        canvas.effect(self.scene.now, start?, length)
    }

    /// How far an effect has come, unless reduced motion leaves it out.
    fn motion_progress_of(
        &self,
        canvas: &mut Canvas,
        start: Option<Millis>,
        length: Millis,
    ) -> Option<i32> {
        self.progress_of(canvas, start.filter(|_| !self.scene.look.reduced_motion), length)
    }

    /// Where blocks can be seen. A modern well is open at the top.
    fn inside(&self) -> Rect {
        let rows = if self.is_lesson { LESSON_HEADROOM.into() } else { 2 };
        let headroom = if self.well.rules.is_modern() { rows * self.tiles.size } else { 0 };
        self.tiles.area.row(-headroom, self.tiles.area.h + headroom)
    }

    /// The pixels of `count` rows from row `y` up.
    pub(super) fn rows(&self, y: i16, count: i16) -> Rect {
        let top = self.tiles.rect(Cell::new(0, y + count - 1)).y;
        Rect::new(self.tiles.area.x, top, self.tiles.area.w, i32::from(count) * self.tiles.size)
    }

    fn is_warning(&self) -> bool {
        self.well.is_in_danger() && self.effects.stopped.is_none()
    }

    fn frame(&self, canvas: &mut Canvas) {
        let (area, color) = (self.tiles.area.inset(-FRAME), self.frame_color(canvas));
        let lid = if self.well.rules.is_modern() { FRAME } else { 0 };
        canvas.fill(area.row(lid, area.h - lid), color);

        // The floor lights up from the middle as a resting piece comes nearer to locking.
        let rules = &self.well.rules;
        let has_lock_delay =
            rules.has_gravity && matches!(rules.family, Family::Modern | Family::Arcade);
        if let Some(falling) =
            self.well.falling().filter(|falling| has_lock_delay && falling.is_resting)
        {
            let width = area.w * falling.rested.min(LOCK_DELAY) as i32 / LOCK_DELAY as i32;
            canvas.fill(area.row(area.h - FRAME, FRAME).centered(width, FRAME), Color::ACCENT);
            canvas.animate();
        }
    }

    fn frame_color(&self, canvas: &mut Canvas) -> Color {
        if !self.is_warning() {
            return self.frame_flash(canvas).map_or(self.walls, Hue::base);
        }
        if self.scene.look.reduced_motion {
            return Hue::Red.base();
        }
        canvas.changes_in(WARNING_BEAT - self.scene.now % WARNING_BEAT);
        let is_on_beat = (self.scene.now / WARNING_BEAT).is_multiple_of(2);
        if is_on_beat { Hue::Red.base() } else { Hue::Red.dark() }
    }

    /// The walls answer a big clear, rising garbage, a try in the drill and a top-out.
    fn frame_flash(&self, canvas: &mut Canvas) -> Option<Hue> {
        let effects = self.effects;
        let flashes = [
            effects.stopped.filter(|_| self.well.has_topped_out()).map(|start| (start, Hue::Red)),
            effects
                .notable_lock
                .and_then(|(start, lock)| Some((start, hue_of_big_clear(lock.clear)?))),
            effects
                .drilled
                .map(|(start, has_passed)| (start, if has_passed { Hue::Green } else { Hue::Red })),
            effects.garbage.map(|start| (start, Hue::Grey)),
        ];
        let is_running = |&(start, _): &(Millis, Hue)| {
            self.motion_progress_of(canvas, Some(start), FRAME_FLASH).is_some()
        };
        flashes.into_iter().flatten().find(is_running).map(|(_, hue)| hue)
    }

    fn grid(&self, canvas: &mut Canvas) {
        let Tiles { area, size, .. } = self.tiles;
        let offsets = |length| (size..length).step_by(size as usize);
        match self.scene.look_word(GRID.id).as_deref() {
            Some("lines") => {
                for y in offsets(area.h) {
                    canvas.fill(area.row(y, 1), Color::FIELD_MARK);
                }
                for x in offsets(area.w) {
                    canvas.fill(area.column(x, 1), Color::FIELD_MARK);
                }
            }
            Some("dots") => {
                for (x, y) in offsets(area.w).flat_map(|x| offsets(area.h).map(move |y| (x, y))) {
                    canvas.dot(area.x + x, area.y + y, Color::EDGE);
                }
            }
            _ => {}
        }
    }

    fn floor(&self, canvas: &mut Canvas) {
        let Tiles { area, size, .. } = self.tiles;
        canvas.fill(area, Color::FIELD);
        if size >= 6 {
            self.grid(canvas);
        }
        if self.is_warning() {
            for (row, share) in (0..).zip([255, 192, 128, 64]) {
                canvas.dither(area.row(row * size, size), Hue::Red.faint(), share);
            }
        }
    }

    fn stack(&self, canvas: &mut Canvas) {
        let (grey, open_rows) = (self.grey_rows(canvas), self.open_rows(canvas));
        let shown_rows = (0..).filter(|y| open_rows >> y & 1 == 0);
        for (y, shown) in (0..self.well.stack.height()).zip(shown_rows) {
            for x in 0..self.well.rules.width {
                let tile = match self.well.tiles.get(Cell::new(x, y)) {
                    None | Some(Tile::Empty) => continue,
                    Some(tile) if y >= grey => tile,
                    Some(_) => Tile::Garbage,
                };
                self.skin.block(canvas, self.tiles.rect(Cell::new(x, shown)), tile);
            }
        }
    }

    fn piece(&self, canvas: &mut Canvas) {
        let Some(piece) = self.well.piece() else { return };
        if self.scene.is_counting_down {
            piece.cells().into_iter().for_each(|cell| canvas.keep_clear(self.tiles.rect(cell)));
        }
        let tile = Tile::Of(piece.kind);
        // The arcade game has a ghost only in its first section.
        let family = self.well.rules.family;
        let has_ghost = family == Family::Modern
            || family == Family::Arcade && self.well.level.number < SECTION;
        if has_ghost && !self.is_lesson && self.well.falling().is_some() {
            let strength = self.scene.look_word(GHOST.id).unwrap_or_default();
            for cell in self.well.stack.dropped(piece).cells() {
                skin::ghost(canvas, self.tiles.rect(cell), self.skin.hue(tile), &strength);
            }
            self.spawn_warning(canvas);
        }
        // Above the well, a border keeps a blue piece apart from a blue sky.
        for cell in piece.cells().into_iter().filter(|cell| cell.y >= self.well.rules.height) {
            canvas.fill(
                self.tiles.rect(cell).inset_by(-1, 0).row(-1, self.tiles.size + 1),
                Color::FIELD,
            );
        }
        for cell in piece.cells() {
            self.skin.block(canvas, self.tiles.rect(cell), tile);
        }
    }

    /// Near the top, marks the cells that the next piece needs.
    fn spawn_warning(&self, canvas: &mut Canvas) {
        if let Some(next) = self.well.previews().next().filter(|_| self.is_warning()) {
            for cell in self.well.rules.new_piece(next).cells() {
                skin::cross(canvas, self.tiles.rect(cell), Hue::Red.base());
            }
        }
    }
}
