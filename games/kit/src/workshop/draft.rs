//! A position in the editor.

use dyn_clone::DynClone;

use crate::basics::{Cell, State};
use crate::paint::{Canvas, Rect, Tiles};
use crate::scene::Scene;
use crate::text::Text;

/// A position that is being made, and need not be playable yet. It is cloned for undo.
pub trait Draft: DynClone {
    /// Its columns and rows.
    fn size(&self) -> (i16, i16);

    /// What can be painted, at least one. Each is painted with by its index.
    fn brushes(&self) -> &'static [Brush];

    /// Whether `cell` already shows `brush`. A stroke that starts there erases.
    fn shows(&self, brush: usize, cell: Cell) -> bool;

    /// Paints `cell`, which is inside it.
    fn paint(&mut self, brush: usize, cell: Cell);

    /// Empties `cell`, which is inside it.
    fn erase(&mut self, cell: Cell);

    /// The parts of the draft that are set rather than painted, such as its goal.
    fn properties(&self, text: &Text) -> Vec<Property>;

    /// Moves a property to its next value if `step` is 1, or its previous if that is -1.
    fn step(&mut self, property: &str, step: isize);

    /// Sets a property that is typed.
    fn write(&mut self, _property: &str, _letters: &str) {}

    /// What wins it, in a line.
    fn goal(&self, text: &Text) -> String;

    /// The first reason why it cannot be played, or cannot be won.
    fn flaw(&self) -> Option<Flaw>;

    /// The draft as the `position` of a scenario.
    fn position(&self) -> State;

    /// Where its cells are when it is [drawn](Self::draw) in `area`.
    fn tiles(&self, area: Rect) -> Tiles;

    /// Paints it as large as fits in `area`.
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene);

    /// Paints its picture for the shelf, in a small `area` that has the field's colour.
    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        self.draw(canvas, area, scene);
    }

    /// Paints the icon of a brush in a square `area`.
    fn draw_brush(&self, canvas: &mut Canvas, area: Rect, brush: usize, scene: &Scene);
}

dyn_clone::clone_trait_object!(Draft);

/// Something to paint. Its phrase is `brush.<id>`, and `brush.<id>.about` may explain it.
#[derive(Clone, Copy, Debug)]
pub struct Brush {
    /// Its name in the phrases.
    pub id: &'static str,
    /// Whether it paints one cell for each press, however the pointer is dragged.
    pub(crate) is_stamp: bool,
}

impl Brush {
    /// A brush that paints wherever it is dragged.
    pub const fn new(id: &'static str) -> Self {
        Self { id, is_stamp: false }
    }

    /// A brush that paints one cell for each press.
    pub const fn stamp(id: &'static str) -> Self {
        Self { id, is_stamp: true }
    }
}

/// A part of a draft that is set. Its phrases are `property.<id>` and `property.<id>.about`.
#[derive(Clone, Debug)]
pub struct Property {
    /// Its name in the phrases.
    pub id: &'static str,
    /// Its value, as a player reads it.
    pub value: String,
    /// If it is typed, the letters that it takes and how many.
    pub typed: Option<(&'static str, usize)>,
}

impl Property {
    /// A property whose values are stepped through.
    pub const fn stepped(id: &'static str, value: String) -> Self {
        Self { id, value, typed: None }
    }

    /// A property that is typed, as at most `longest` of `letters`.
    pub const fn typed(
        id: &'static str,
        value: String,
        letters: &'static str,
        longest: usize,
    ) -> Self {
        Self { id, value, typed: Some((letters, longest)) }
    }
}

/// Why a draft cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The key of a phrase that says it in a line.
    pub phrase: &'static str,
    /// The cell to point at, if one is at fault.
    pub cell: Option<Cell>,
}

impl Flaw {
    /// The flaw that `phrase` describes.
    pub const fn new(phrase: &'static str, cell: Option<Cell>) -> Self {
        Self { phrase, cell }
    }
}
