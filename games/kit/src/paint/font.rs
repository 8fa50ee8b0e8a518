//! The pixel fonts, and a cache of their glyphs.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::accents::{self, composed};
use super::faces::{BOLD, REGULAR, Region, TERMINAL, from_face, from_file};
use super::glyph::Glyph;
use super::glyph_file;

const TERMINAL_CELL: i32 = 6;

/// A typeface at a size. Each one has accents, Cyrillic, Chinese, Japanese and Korean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    /// Ordinary text, on lines of 12 pixels.
    Body,
    /// Bold text, on lines of 12 pixels.
    Bold,
    /// Bold at twice the size, on lines of 24 pixels.
    Large,
    /// Bold at four times the size, on lines of 48 pixels.
    Huge,
    /// A terminal's cells of 6 by 12 pixels. A Chinese character takes two.
    Terminal,
}

/// The glyphs that have been used.
#[derive(Default)]
struct Cache {
    /// ASCII glyphs by font and then by code, since hashing takes longer than painting a letter.
    ascii: Vec<Option<Rc<Glyph>>>,
    /// The rest, with whether the file of other scripts had been supplied.
    others: HashMap<(Font, char, Region, bool), Rc<Glyph>>,
}

impl Font {
    /// The distance from one line to the next.
    pub const fn line_height(self) -> i32 {
        12 * self.scale()
    }

    /// The width of `text` on one line.
    pub fn width(self, text: &str) -> i32 {
        composed(text).chars().map(|character| self.advance(character)).sum()
    }

    /// Whether it has a glyph for every character of `text`.
    pub fn can_show(self, text: &str) -> bool {
        composed(text).chars().all(|character| !self.glyph(character).is_missing)
    }

    pub(super) const fn scale(self) -> i32 {
        match self {
            Self::Large => 2,
            Self::Huge => 4,
            _ => 1,
        }
    }

    pub(super) fn advance(self, character: char) -> i32 {
        self.glyph(character).advance * self.scale()
    }

    /// The glyph to measure by. Every region's is as wide.
    pub(super) fn glyph(self, character: char) -> Rc<Glyph> {
        self.regional_glyph(character, Region::default())
    }

    pub(super) fn regional_glyph(self, character: char, region: Region) -> Rc<Glyph> {
        thread_local!(static CACHE: RefCell<Cache> = RefCell::default());
        let make = || Rc::new(self.spaced(character, region).finish());
        CACHE.with_borrow_mut(|cache| {
            if !character.is_ascii() {
                let key = (self, character, region, glyph_file::is_supplied());
                return cache.others.entry(key).or_insert_with(make).clone();
            }
            let place = self as usize * 128 + character as usize;
            if cache.ascii.len() <= place {
                cache.ascii.resize(place + 1, None);
            }
            cache.ascii[place].get_or_insert_with(make).clone()
        })
    }

    fn spaced(self, character: char, region: Region) -> Glyph {
        let mut glyph = self.shape(character, region).unwrap_or_else(Glyph::missing);
        if self == Self::Terminal {
            // A letter that only loses the gap after it reads better than one in two cells.
            let width = glyph.advance - i32::from(character.is_alphabetic());
            glyph.advance = match width {
                0 if accents::is_variation_selector(character) => 0,
                ..=TERMINAL_CELL => TERMINAL_CELL,
                _ => 2 * TERMINAL_CELL,
            };
        } else if character.is_ascii_digit() && character != '0' {
            // Digits of one width keep a running clock from jittering.
            let advance = self.spaced('0', region).advance;
            glyph.shift((advance - glyph.advance) / 2, 0);
            glyph.advance = advance;
        }
        glyph
    }

    fn shape(self, character: char, region: Region) -> Option<Glyph> {
        if accents::is_variation_selector(character) {
            return Some(Glyph::new(0, Vec::new()));
        }
        // The faces' own no-break space is too narrow to see.
        let character = if character == '\u{a0}' { ' ' } else { character };
        let own = match self {
            Self::Body => None,
            Self::Terminal => from_face(&TERMINAL, character),
            _ => from_face(&BOLD, character),
        };
        // The regular face's Cyrillic is as wide as Chinese.
        let regular = || from_face(&REGULAR, character).filter(|_| !is_cyrillic(character));
        own.or_else(|| self.other_script(character, region))
            .or_else(regular)
            .or_else(|| accents::build(character, |letter| self.shape(letter, region)))
    }

    fn other_script(self, character: char, region: Region) -> Option<Glyph> {
        let mut glyph = from_file(character, region)?;
        match self {
            Self::Body => {}
            // The terminal's letters stand a pixel higher.
            Self::Terminal => glyph.shift(0, -1),
            _ if is_cyrillic(character) => glyph.embolden(),
            // Bold strokes would run together in Chinese at this size.
            _ => {}
        }
        Some(glyph)
    }
}

const fn is_cyrillic(character: char) -> bool {
    matches!(character, '\u{400}'..='\u{4ff}')
}
