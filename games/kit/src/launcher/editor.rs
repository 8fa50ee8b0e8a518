//! The editor of every game, without its screen: strokes, properties and undo.

use crate::basics::{Cell, SetupError, Value};
use crate::level::Level;
use crate::workshop::Draft;

/// How many changes can be undone.
const UNDO_DEPTH: usize = 500;

#[derive(Clone)]
struct Revision {
    level: Level,
    draft: Box<dyn Draft>,
}

/// A press of a brush, for as long as it is held.
#[derive(Clone, Copy)]
struct Stroke {
    /// The index of the brush, or `None` for a stroke that erases.
    brush: Option<usize>,
    is_stamp: bool,
    last: Cell,
    /// Whether the stroke has made its undo step yet. A whole stroke is one step.
    has_changed: bool,
}

/// A level that is being edited. A change to what is played drops its solution.
pub struct Editor {
    now: Revision,
    undo_stack: Vec<Revision>,
    redo_stack: Vec<Revision>,
    stroke: Option<Stroke>,
}

impl Editor {
    /// An editor of `level`, if that has a [draft](Level::draft).
    pub fn new(mut level: Level) -> Option<Self> {
        let draft = level.draft()?;
        if level.setup().is_err() || level.config.position().is_none() {
            // The draft has filled in what was missing, such as a goal.
            level.set_position(draft.position()).ok()?;
        }
        let now = Revision { level, draft };
        Some(Self { now, undo_stack: Vec::new(), redo_stack: Vec::new(), stroke: None })
    }

    /// Lets undo go back past the present to `levels`, the last of them first.
    pub fn remember(&mut self, levels: impl IntoIterator<Item = Level>) {
        self.undo_stack
            .splice(0..0, levels.into_iter().filter_map(Self::new).map(|editor| editor.now));
    }

    /// The level as it stands.
    pub const fn level(&self) -> &Level {
        &self.now.level
    }

    /// Its position as it stands.
    pub fn draft(&self) -> &dyn Draft {
        &*self.now.draft
    }

    /// Whether `cell` is on the field.
    pub fn contains(&self, cell: Cell) -> bool {
        let (width, height) = self.draft().size();
        (0..width).contains(&cell.x) && (0..height).contains(&cell.y)
    }

    /// Starts a stroke. It erases if there is no such brush, or if `cell` already shows that one.
    pub fn press(&mut self, brush: Option<usize>, cell: Cell) {
        let known = brush.and_then(|brush| self.draft().brushes().get(brush));
        let is_stamp = known.is_some_and(|brush| brush.is_stamp);
        let paints = |&brush: &usize| {
            known.is_some() && !(self.contains(cell) && self.draft().shows(brush, cell))
        };
        let brush = brush.filter(paints);
        self.stroke = Some(Stroke { brush, is_stamp, last: cell, has_changed: false });
        self.apply_stroke(cell);
    }

    /// Goes on with the stroke, if there is one, in a straight line to `cell`.
    pub fn drag(&mut self, cell: Cell) {
        let Some(Stroke { last, is_stamp: false, .. }) = self.stroke else { return };
        let across = i32::from(cell.x) - i32::from(last.x);
        let up = i32::from(cell.y) - i32::from(last.y);
        let steps = across.abs().max(up.abs());
        for step in 1..=steps {
            let along = |from: i16, whole: i32| (i32::from(from) + whole * step / steps) as i16;
            self.apply_stroke(Cell::new(along(last.x, across), along(last.y, up)));
        }
    }

    /// Whether a stroke is being made.
    pub const fn is_painting(&self) -> bool {
        self.stroke.is_some()
    }

    /// Ends the stroke.
    pub const fn release(&mut self) {
        self.stroke = None;
    }

    fn apply_stroke(&mut self, cell: Cell) {
        let Some(mut stroke) = self.stroke else { return };
        stroke.last = cell;
        if self.contains(cell) {
            let next = self.edited(|draft| match stroke.brush {
                Some(brush) => draft.paint(brush, cell),
                None => draft.erase(cell),
            });
            match next {
                Some(next) if stroke.has_changed => self.now = next,
                Some(next) => {
                    self.commit(next);
                    stroke.has_changed = true;
                }
                None => {}
            }
        }
        self.stroke = Some(stroke);
    }

    /// Changes the draft, as one step to undo.
    pub fn edit(&mut self, change: impl FnOnce(&mut dyn Draft)) {
        if let Some(next) = self.edited(change) {
            self.commit(next);
        }
    }

    /// Erases every cell.
    pub fn clear(&mut self) {
        self.edit(|draft| {
            let (width, height) = draft.size();
            for cell in (0..height).flat_map(|y| (0..width).map(move |x| Cell::new(x, y))) {
                draft.erase(cell);
            }
        });
    }

    /// Gives the level another title.
    pub fn set_title(&mut self, title: &str) {
        let level = self.now.level.clone().with_title(title);
        if level != self.now.level {
            self.commit(Revision { level, draft: self.now.draft.clone() });
        }
    }

    /// Sets an option of the level's mode.
    pub fn set_option(&mut self, option: &str, value: &Value) -> Result<(), SetupError> {
        let mut next = self.now.clone();
        next.level.config.set(option, &value.to_string())?;
        if next.level != self.now.level {
            next.level.script.clear();
            self.commit(next);
        }
        Ok(())
    }

    /// Takes over the solution of `solved`, if that is the same level.
    pub fn adopt_solution(&mut self, solved: Level) {
        if solved.has_script() && solved.fingerprint() == self.now.level.fingerprint() {
            self.now.level = solved.with_title(self.now.level.title());
        }
    }

    /// Takes the last change back, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(revision) = self.undo_stack.pop() else { return false };
        self.redo_stack.push(std::mem::replace(&mut self.now, revision));
        self.release();
        true
    }

    /// Makes the last undone change again, and returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(revision) = self.redo_stack.pop() else { return false };
        self.undo_stack.push(std::mem::replace(&mut self.now, revision));
        self.release();
        true
    }

    /// What `change` makes of the present revision, unless that is no different.
    fn edited(&self, change: impl FnOnce(&mut dyn Draft)) -> Option<Revision> {
        let mut next = self.now.clone();
        change(&mut *next.draft);
        let position = next.draft.position();
        if position == self.now.draft.position() {
            return None;
        }
        next.level.set_position(position).ok()?;
        next.level.script.clear();
        Some(next)
    }

    fn commit(&mut self, next: Revision) {
        if self.undo_stack.len() >= UNDO_DEPTH {
            self.undo_stack.remove(0);
        }
        self.undo_stack.push(std::mem::replace(&mut self.now, next));
        self.redo_stack.clear();
    }
}
