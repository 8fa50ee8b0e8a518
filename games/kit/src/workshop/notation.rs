//! Positions as the text in which a game's players already share them.

use crate::basics::{Cause, State};
use crate::coach::Exercise;
use crate::config::Config;
use crate::paint::{Canvas, Rect};
use crate::scene::Scene;
use crate::timeline::Timeline;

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
