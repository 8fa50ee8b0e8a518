//! The editor's state, and saving its level as that changes.

use gridcade_kit::launcher::Editor;
use gridcade_kit::level::Level;
use gridcade_kit::paint::Rect;
use gridcade_kit::{Cell, Run};

use super::super::picture;
use crate::app::context::Context;
use crate::app::services::shelf::{self, ShelfLevel};
use crate::app::ui::Scroll;
use crate::frontend::Timestamp;
use crate::store::OwnLevel;

/// The pointer's entries from here on are brushes.
pub(super) const FIRST_BRUSH: usize = 1000;
/// A kill loses at most this much work.
const SAVE_DELAY: Timestamp = 250;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Focus {
    Field,
    Row(usize),
}

/// Where the field was last painted.
#[derive(Clone, Copy, Default)]
pub(super) struct FieldPlace {
    /// What is in view.
    pub(super) view: Rect,
    /// What the whole level was painted in. Zoomed in, it is larger than the view.
    pub(super) room: Rect,
    /// Whether the cells were too small for the finger that was in use.
    pub(super) needs_zoom: bool,
}

pub(crate) struct LevelEditor {
    pub(super) editor: Editor,
    pub(super) backdrop: Run,
    pub(super) focus: Focus,
    pub(super) scroll: Scroll,
    pub(super) brush: usize,
    pub(super) cursor: Cell,
    pub(super) pointer: (i32, i32),
    pub(super) field: std::cell::Cell<FieldPlace>,
    /// The cell that a finger has zoomed in on.
    pub(super) zoom: Option<Cell>,
    /// Whether a finger is choosing where to zoom in.
    pub(super) is_aiming: bool,
    pub(super) save_at: Option<Timestamp>,
    /// The level on the shelf. A built-in or a new one is not there until it is changed or played.
    own: Option<OwnLevel>,
    /// Whether it has not been saved since it was opened.
    is_as_opened: bool,
    /// The level as it was opened or last saved.
    saved: Level,
}

impl LevelEditor {
    pub(crate) fn new(cx: &mut Context, mut editor: Editor, own: Option<OwnLevel>) -> Self {
        let earlier = own.iter().flat_map(|own| cx.store.earlier_versions(own));
        editor.remember(earlier.map(|(_, level)| level));
        Self {
            backdrop: picture::backdrop_of(editor.level().cartridge()),
            focus: Focus::Field,
            scroll: Scroll::default(),
            brush: 0,
            cursor: Cell::new(0, 0),
            pointer: (0, 0),
            field: FieldPlace::default().into(),
            zoom: None,
            is_aiming: false,
            save_at: None,
            is_as_opened: own.is_some(),
            own,
            saved: editor.level().clone(),
            editor,
        }
    }

    /// Whether it has a solution. Any change to what is played drops that.
    pub(super) fn is_proven(&self) -> bool {
        self.editor.level().has_script()
    }

    /// Moves the cursor as near to `cell` as the field allows, and any stroke with it.
    pub(super) fn move_cursor(&mut self, cell: Cell) {
        let (width, height) = self.editor.draft().size();
        self.cursor = Cell::new(cell.x.clamp(0, width - 1), cell.y.clamp(0, height - 1));
        self.editor.drag(self.cursor);
    }

    /// Follows whatever was just done: the field may have shrunk, and there may be work to save.
    pub(super) fn note_change(&mut self, cx: &Context) {
        if !self.editor.contains(self.cursor) {
            self.move_cursor(self.cursor);
            self.zoom = None;
        }
        if *self.editor.level() != self.saved {
            self.save_at.get_or_insert(cx.now + SAVE_DELAY);
        }
    }

    /// Stores the level if it has changed.
    pub(super) fn save(&mut self, cx: &mut Context) {
        self.save_at = None;
        if *self.editor.level() != self.saved {
            self.store(cx);
        }
    }

    /// Puts the level on the shelf if it is not there, even unchanged.
    pub(super) fn shelve(&mut self, cx: &mut Context) {
        self.save(cx);
        if self.own.is_none() && ShelfLevel::find(cx, &self.saved.fingerprint()).is_none() {
            self.store(cx);
        }
    }

    fn store(&mut self, cx: &mut Context) {
        self.saved = self.editor.level().clone();
        let is_first = std::mem::take(&mut self.is_as_opened);
        self.own = match &self.own {
            Some(own) => Some(cx.store.save_level(own, self.saved.clone(), is_first)),
            None => shelf::add(cx, self.saved.clone()).map_err(|reason| cx.refuse(reason)).ok(),
        };
    }

    /// Takes up the solution that winning the level has stored in it.
    pub(super) fn adopt_stored_solution(&mut self, cx: &Context) {
        let Some(own) = &mut self.own else { return };
        let is_same = |it: &&OwnLevel| it.file == own.file && it.fingerprint == own.fingerprint;
        if let Some(stored) = cx.store.levels().iter().find(is_same) {
            self.editor.adopt_solution(stored.level.clone());
            (self.saved, *own) = (stored.level.clone(), stored.clone());
        }
    }
}
