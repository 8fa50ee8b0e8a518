//! Fumens: the text in which players share Tetris diagrams. Versions 110 and 115 are read, and 115
//! is written.
//!
//! After `v115@` comes a row of base-64 digits, the least first in each number. Each page has its
//! field, as runs of differences from what the page before left, then its piece with some flags,
//! and then its comment if that has changed.

mod decode;
mod encode;
mod escape;
mod field;
mod find;
mod quiz;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use decode::{decode, decode_with_text};
pub(crate) use encode::encode;
pub(crate) use field::{Field, Placed};
pub(crate) use quiz::{Quiz, quiz_comment};

/// The longest that people share are whole games, of a few thousand pages.
pub(crate) const MOST_PAGES: usize = 20_000;
const MOST_BYTES: usize = 1 << 20;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// A comment is printable ASCII, four characters to a number in this base.
const COMMENT_BASE: usize = 96;
const LONGEST_COMMENT: usize = 4095;
/// What is added to the difference between two cells.
const NO_DIFFERENCE: usize = 8;

/// The flags of a page, above its piece.
const RISES: usize = 1;
const MIRRORS: usize = 2;
const HAS_COLOURS: usize = 4;
const HAS_COMMENT: usize = 8;
const STAYS_LOOSE: usize = 16;

/// One diagram.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Page {
    /// Without the piece.
    pub(crate) field: Field,
    pub(crate) piece: Option<Placed>,
    /// A comment stays until another replaces it.
    pub(crate) comment: Arc<str>,
    /// What is left of the quiz that the comment set. It is never written: the comment says it all.
    pub(crate) quiz: Option<Quiz>,
    /// Whether its field, or one before it, had cells of no colour. Only its piece can be trusted then.
    pub(crate) is_damaged: bool,
}

/// How many of `pages` come before the first that is damaged.
pub(crate) fn intact_count(pages: &[Page]) -> usize {
    pages.partition_point(|page| !page.is_damaged)
}
