//! What a game supplies so that players can make and share levels of it.

use std::fmt::Debug;

use dyn_clone::DynClone;

use crate::basics::{Cause, Cell, State};
use crate::coach::Exercise;
use crate::config::Config;
use crate::game::Game;
use crate::paint::{Canvas, Rect, Tiles};
use crate::scene::Scene;
use crate::text::Text;
use crate::timeline::Timeline;

/// What the shelf of levels and the editor need from a game.
pub trait Workshop: Debug + Sync {
    /// The id of the mode that its levels are played in.
    fn mode(&self) -> &'static str;

    /// The id of a mode in which a position is played with no goal, if it has one.
    fn free_mode(&self) -> Option<&'static str> {
        None
    }

    /// The ids of the mode's options that a level's author chooses.
    fn options(&self) -> &'static [&'static str] {
        &[]
    }

    /// The built-in levels, the easiest first.
    fn packs(&self) -> &'static [Pack] {
        &[]
    }

    /// The position of `config` as a draft, or a blank one if it has none. It must read whatever
    /// [`Draft::position`] writes, playable or not. It is `None` if the editor cannot hold it.
    fn draft(&self, config: &Config) -> Option<Box<dyn Draft>>;

    /// Where `game` stands, with no goal. It is `None` if its field does not fit [`mode`](Self::mode).
    fn position_of(&self, game: &dyn Game) -> Option<State>;

    /// The notation in which its players already share positions, if they have one.
    fn notation(&self) -> Option<&'static dyn Notation> {
        None
    }
}

/// Built-in levels on one idea. Its phrases are `pack.<id>` and `pack.<id>.about`, and optionally
/// `pack.<id>.<number>` for the title of each level, from 1.
#[derive(Clone, Copy, Debug)]
pub struct Pack {
    /// Its name in the phrases.
    pub id: &'static str,
    /// The text of each level's file.
    pub levels: &'static [&'static str],
}

impl Pack {
    /// A pack of `levels`.
    pub const fn new(id: &'static str, levels: &'static [&'static str]) -> Self {
        Self { id, levels }
    }

    /// The title of the level at `index`: its own, or else the pack's name and its number.
    pub fn title(&self, text: &Text, index: usize) -> String {
        let (key, number) = (format!("pack.{}", self.id), index + 1);
        let own = text.find(&format!("{key}.{number}"));
        own.map_or_else(|| format!("{} {number}", text.get(&key)), str::to_owned)
    }
}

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

/// A way of writing positions as text, which other programs read too. The game's phrase
/// `notation.name` is what players call it.
pub trait Notation: Sync {
    /// The pages that `text` holds, or why they are refused. It is `None` if the text is something else.
    fn read(&self, text: &str) -> Option<Result<Box<dyn Pages>, PagesError>>;

    /// The position that `config` starts from, as one page.
    fn write_position(&self, config: &Config) -> Result<String, Cause>;

    /// A whole run, with a page for each move.
    fn write_run(&self, run: &Timeline) -> Result<String, Cause>;
}

/// Why a text in a [`Notation`] is refused. As text, it reads on from the notation's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PagesError {
    /// It is longer than 1 MiB.
    #[error("is past the limit of 1 MiB")]
    TooLarge,
    /// It has more pages than this.
    #[error("is past the limit of {0} pages")]
    TooManyPages(usize),
    /// It is in this version of the notation, which is not read.
    #[error("is of version {0}, which is not read")]
    UnknownVersion(u32),
    /// It ends in the middle of the page with this number.
    #[error("is cut short on page {0}")]
    CutShort(usize),
    /// The page with this number makes no sense.
    #[error("has a damaged field on page {0}")]
    Damaged(usize),
}

/// The cause of a refused [part](Cause::in_part) that is written in a notation.
impl From<PagesError> for Cause {
    fn from(error: PagesError) -> Self {
        match error {
            PagesError::TooLarge => Self::new("cause.limit-kib", &[&1024], error),
            PagesError::TooManyPages(most) => Self::new("cause.limit", &[&most], error),
            PagesError::UnknownVersion(version) => {
                Self::new("cause.bad-value", &[&format!("v{version}")], error)
            }
            PagesError::CutShort(page) | PagesError::Damaged(page) => {
                Self::new("cause.bad-page", &[&page], error)
            }
        }
    }
}

/// A sequence of positions. An index is below [`count`](Self::count).
pub trait Pages {
    /// How many there are: at least one.
    fn count(&self) -> usize;

    /// Whether damaged pages came after those, and are left out.
    fn has_lost_pages(&self) -> bool {
        false
    }

    /// All of them in their notation, without the message that they came in.
    fn text(&self) -> &str;

    /// A page as the `position` of a scenario, with no goal.
    fn position(&self, index: usize) -> State;

    /// A drill of the pages from `index` on, if they have anything to drill.
    fn drill(&self, _index: usize) -> Option<Exercise> {
        None
    }

    /// What its author wrote on a page. It is untrusted, and only ever text to show.
    fn comment(&self, index: usize) -> String;

    /// Paints a page, with the move that it shows, as large as fits in `area`.
    fn draw(&self, index: usize, canvas: &mut Canvas, area: Rect, scene: &Scene);
}

/// The [`Pack`] whose files are `packs/<id>/<name>.gridcade` in the calling crate.
#[macro_export]
macro_rules! pack {
    ($id:literal: $($name:literal)*) => {
        $crate::workshop::Pack::new($id, &[$(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"), "/packs/", $id, "/", $name, ".gridcade"
        ))),*])
    };
}
