//! Where a line of text ends.

use unicode_linebreak::linebreaks;

use super::accents::composed;
use super::font::Font;

impl Font {
    /// The number of lines that `text` takes in a [paragraph](super::Canvas::paragraph) `width` wide.
    pub fn line_count(self, text: &str, width: i32) -> i32 {
        let text = composed(text);
        let (mut rest, mut count) = (text.trim(), 0);
        while !rest.is_empty() {
            rest = rest[line_end(self, rest, width)..].trim_start();
            count += 1;
        }
        count
    }
}

/// The length in bytes of the longest start of `text` that fits in `width`.
fn fitting_prefix(font: Font, text: &str, width: i32) -> usize {
    let mut used = 0;
    let first_too_far = text.char_indices().find(|&(_, character)| {
        used += font.advance(character);
        used > width
    });
    first_too_far.map_or(text.len(), |(index, _)| index)
}

/// The start of `text` that fits in `width`. It ends with a whole word, unless that loses half of it.
pub(super) fn shortened(font: Font, text: &str, width: i32) -> &str {
    let limit = fitting_prefix(font, text, width);
    let space = text[..text.ceil_char_boundary(limit + 1)].rfind(' ');
    let end = space.filter(|&index| 2 * font.width(&text[..index]) >= width).unwrap_or(limit);
    text[..end].trim_end_matches([' ', '·', ',', ':'])
}

/// Where to break `text`: at a space, or wherever Unicode allows it beside Chinese or Japanese.
/// A word that is wider than the line breaks after a hyphen, or else is cut.
pub(super) fn line_end(font: Font, text: &str, width: i32) -> usize {
    let limit = fitting_prefix(font, text, width);
    if limit == text.len() {
        return limit;
    }
    let space = text[..text.ceil_char_boundary(limit + 1)].rfind(' ').filter(|&index| index > 0);
    let is_beside_unspaced = |&index: &usize| {
        let (before, after) = text.split_at(index);
        before.ends_with(is_unspaced) || after.starts_with(is_unspaced)
    };
    let unspaced = text.contains(is_unspaced).then(|| {
        let allowed = linebreaks(text).map(|(index, _)| index).take_while(|&index| index <= limit);
        allowed.filter(is_beside_unspaced).last()
    });
    let hyphen = || text[..limit].rfind('-').map(|index| index + 1);
    let end = space.max(unspaced.flatten()).or_else(hyphen);
    end.unwrap_or_else(|| text.ceil_char_boundary(limit.max(1)))
}

/// Whether a line that ends at `end` ends inside a word.
pub(super) fn cuts_word(text: &str, end: usize) -> bool {
    let (before, after) = text.split_at(end);
    let is_in_word = |character: char| ![' ', '-'].contains(&character) && !is_unspaced(character);
    before.ends_with(is_in_word) && after.starts_with(is_in_word)
}

/// Whether it belongs to a script that has no spaces between words. Korean has them.
fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ff9f}')
}
