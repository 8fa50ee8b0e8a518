//! Between fumens and games: pages to play from, and a page for each piece of a run.

use gridcade_kit::coach::Exercise;
use gridcade_kit::paint::{Canvas, Rect};
use gridcade_kit::workshop::{Notation, Pages, PagesError};
use gridcade_kit::{Cause, Config, Scene, State, Timeline};

use super::drill;
use crate::draw::diagram;
use crate::fumen::{self, Field, MOST_PAGES, Page, Placed};
use crate::modes::position;
use crate::state::tetris::Tetris;

/// The most pieces that fit in a fumen's comment.
const LONGEST_QUIZ: usize = 4000;

pub(super) struct Fumens;

impl Notation for Fumens {
    fn read(&self, text: &str) -> Option<Result<Box<dyn Pages>, PagesError>> {
        Some(
            fumen::decode_with_text(text)?
                .map(|(pages, text)| Box::new(Fumen(pages, text)) as Box<dyn Pages>),
        )
    }

    fn write_position(&self, config: &Config) -> Result<String, Cause> {
        let position = position::given(config)?;
        if position.board.iter().flatten().any(|row| row.len() != 10) {
            return Err(too_wide());
        }
        let queue = &position.queue[..position.queue.len().min(LONGEST_QUIZ)];
        let mut page = Page { field: position::field_of(&position), ..Page::default() };
        if position.hold.is_some() || !queue.is_empty() {
            page.comment = fumen::quiz_comment(position.hold, queue).into();
        }
        Ok(fumen::encode(&[page]))
    }

    fn write_run(&self, run: &Timeline) -> Result<String, Cause> {
        let mut end = run.clone();
        end.seek(run.length());
        let game = end
            .game()
            .downcast::<Tetris>()
            .ok_or_else(|| too_wide().with_detail("only Tetris has fumens"))?;
        game.well().position().ok_or_else(too_wide)?;
        let pages = pages_of(run);
        if pages.len() > MOST_PAGES {
            let detail = format!("the game is past the limit of {MOST_PAGES} pages for a fumen");
            return Err(Cause::new("cause.fumen-pages", &[&MOST_PAGES], detail));
        }
        Ok(fumen::encode(&pages))
    }
}

fn too_wide() -> Cause {
    Cause::new("cause.fumen-width", &[], "a fumen holds only a well that is ten wide")
}

/// Each piece of the first seat, on the stack that it locked on. A run without one has only its start.
fn pages_of(run: &Timeline) -> Vec<Page> {
    let mut pages = Vec::new();
    // The stack and the count of locks, as they were before the latest thing happened.
    let mut before: Option<(Field, u64)> = None;
    let mut run = run.clone();
    run.rewind();
    while let Some(well) = run.game().downcast::<Tetris>().map(Tetris::well) {
        let field = Field::from_fn(|cell| well.tile(cell));
        if let Some((field, locks)) = before.replace((field, well.totals.pieces))
            && well.totals.pieces > locks
        {
            let piece = well.last_lock.and_then(|lock| Placed::covering(lock.piece));
            pages.push(Page { field, piece, ..Page::default() });
        }
        if pages.len() > MOST_PAGES || !run.play_next() {
            break;
        }
    }
    if pages.is_empty() {
        let field = before.map(|(field, _)| field).unwrap_or_default();
        pages.push(Page { field, ..Page::default() });
    }
    pages
}

/// A fumen's pages, and its own text.
struct Fumen(Vec<Page>, String);

impl Pages for Fumen {
    fn count(&self) -> usize {
        fumen::intact_count(&self.0)
    }

    fn has_lost_pages(&self) -> bool {
        self.count() < self.0.len()
    }

    fn text(&self) -> &str {
        &self.1
    }

    fn position(&self, index: usize) -> State {
        position::write(&position::of_page(&self.0[index..]))
    }

    fn drill(&self, index: usize) -> Option<Exercise> {
        drill::of_pages(&self.0[index..self.count()])
    }

    /// A quiz is shown as pieces, and not as words.
    fn comment(&self, index: usize) -> String {
        let comment = &self.0[index].comment;
        let after_quizzes = comment.split(';').skip_while(|part| part.starts_with("#Q="));
        after_quizzes.collect::<Vec<_>>().join(";")
    }

    fn draw(&self, index: usize, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let played = self.0[index].piece.map(|piece| (piece.kind, piece.cells()));
        diagram::whole(canvas, area, &position::of_page(&self.0[index..]), played, scene);
    }
}
