//! Reads a fumen's pages.

use gridcade_kit::workshop::PagesError;

use super::escape::unescape;
use super::field::{HEIGHT, Placed, TILES, WIDTH, number_of};
use super::find::{Candidate, candidates};
use super::{
    COMMENT_BASE, DIGITS, HAS_COMMENT, MIRRORS, MOST_BYTES, MOST_PAGES, NO_DIFFERENCE, Page, Quiz,
    RISES, STAYS_LOOSE,
};

/// The pages of the first fumen in `text`, if there is one. Its first page is intact.
pub(crate) fn decode(text: &str) -> Option<Result<Vec<Page>, PagesError>> {
    Some(decode_with_text(text)?.map(|(pages, _)| pages))
}

/// The same, with the fumen's own part of `text` in one piece.
pub(crate) fn decode_with_text(text: &str) -> Option<Result<(Vec<Page>, String), PagesError>> {
    if text.len() > MOST_BYTES {
        return candidates(text).next().map(|_| Err(PagesError::TooLarge));
    }
    let mut first_error = None;
    for candidate in candidates(text) {
        match pages(&candidate) {
            Err(error) if candidate.is_doubtful => first_error = first_error.or(Some(error)),
            read => return Some(read),
        }
    }
    first_error.map(Err)
}

/// What follows a break in the text belongs to the fumen only if the whole then reads.
fn pages(
    Candidate { version, digits, breaks, .. }: &Candidate,
) -> Result<(Vec<Page>, String), PagesError> {
    let height = match version {
        115 => 23,
        110 => 21,
        _ => return Err(PagesError::UnknownVersion(*version)),
    };
    let mut reader = Reader { digits, height, ..Reader::default() };
    // The counts of pages and digits at the latest break that a page ended on.
    let (mut pages, mut whole, mut length) = (Vec::new(), 0, 0);
    while let Some(page) = reader.page() {
        // Words can pass for a faulty page.
        if std::mem::take(&mut reader.has_faults) && whole > 0 && whole == pages.len() {
            break;
        }
        if pages.len() == MOST_PAGES {
            return Err(PagesError::TooManyPages(MOST_PAGES));
        }
        pages.push(page);
        let read = digits.len() - reader.digits.len();
        if breaks.binary_search(&read).is_ok() {
            (whole, length) = (pages.len(), read);
        }
    }
    if pages.first().unwrap_or(&reader.coming).is_damaged {
        return Err(PagesError::Damaged(1));
    }
    if whole == 0 {
        return Err(PagesError::CutShort(pages.len() + 1));
    }
    pages.truncate(whole);
    let letters = digits[..length].iter().map(|&digit| char::from(DIGITS[usize::from(digit)]));
    Ok((pages, format!("v{version}@{}", String::from_iter(letters))))
}

/// Reads pages from digits. Each method gives `None` if the digits run out.
#[derive(Default)]
struct Reader<'a> {
    digits: &'a [u8],
    height: usize,
    /// Whether a field had too many cells, or some of no colour. Published fumens have both, and the
    /// usual editors read on.
    has_faults: bool,
    /// How many more pages leave their field out.
    unchanged_fields: usize,
    /// What the last page has left for the next.
    coming: Page,
}

impl Reader<'_> {
    const fn cells(&self) -> usize {
        (self.height + 1) * WIDTH
    }

    fn number(&mut self, length: usize) -> Option<usize> {
        let digits = self.digits.split_off(..length)?;
        Some(digits.iter().rfold(0, |number, &digit| number * 64 + usize::from(digit)))
    }

    fn page(&mut self) -> Option<Page> {
        match self.unchanged_fields.checked_sub(1) {
            Some(fewer) => self.unchanged_fields = fewer,
            None => self.read_field()?,
        }
        let action = self.number(3)?;
        let (piece, flags) = (action % (32 * self.cells()), action / (32 * self.cells()));
        if flags & HAS_COMMENT != 0 {
            self.coming.comment = self.comment()?.into();
            self.coming.quiz = Quiz::read(&self.coming.comment);
        }
        let page = Page { piece: Placed::from_number(piece, self.height), ..self.coming.clone() };
        if flags & STAYS_LOOSE == 0 {
            self.lock(page.piece, flags);
        }
        Some(page)
    }

    fn lock(&mut self, piece: Option<Placed>, flags: usize) {
        let Page { field, quiz, .. } = &mut self.coming;
        field.lock(piece);
        if flags & RISES != 0 {
            field.raise_garbage();
        }
        if flags & MIRRORS != 0 {
            field.mirror();
        }
        if let Some(piece) = piece {
            *quiz = quiz.take().and_then(|quiz| quiz.after(piece.kind));
        }
    }

    fn read_field(&mut self) -> Option<()> {
        let (cells, mut done) = (self.cells(), 0);
        while done < cells {
            let run = self.number(2)?;
            let (difference, length) = (run / cells, run % cells + 1);
            let tiles = self.coming.field.0[HEIGHT - self.height..].as_flattened_mut();
            self.has_faults |= done + length > cells;
            for tile in tiles.iter_mut().skip(done).take(length) {
                let number = (number_of(*tile) + difference).checked_sub(NO_DIFFERENCE);
                match number.and_then(|number| TILES.get(number)) {
                    Some(&changed) => *tile = changed,
                    None => (self.has_faults, self.coming.is_damaged) = (true, true),
                }
            }
            done += length;
            if (difference, length) == (NO_DIFFERENCE, cells) {
                self.unchanged_fields = self.number(1)?;
            }
        }
        Some(())
    }

    fn comment(&mut self) -> Option<String> {
        let length = self.number(2)?;
        let mut escaped = String::new();
        for start in (0..length).step_by(4) {
            let mut four = self.number(5)?;
            for _ in start..length.min(start + 4) {
                escaped.push(char::from(b' ' + (four % COMMENT_BASE) as u8));
                four /= COMMENT_BASE;
            }
        }
        Some(unescape(&escaped))
    }
}
