//! The pixel fonts, and a cache of their glyphs.

use std::cell::RefCell;
use std::collections::HashMap;
use std::convert::Infallible;
use std::rc::Rc;

use embedded_graphics_core::Pixel;
use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Point, Size};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

static REGULAR: FontRenderer = FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_9x9_t_all>();
// Bold Chinese clots at this size, so only the Latin letters are bold.
static BOLD: FontRenderer = FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_9x9_bold_te>();
static TERMINAL: FontRenderer = FontRenderer::new::<fonts::u8g2_font_spleen6x12_me>();

/// A typeface at a size. Each one has accents, Cyrillic and Chinese.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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

/// A character's pixels, from the left end of the baseline.
pub(super) struct Glyph {
    pub(super) advance: i32,
    pub(super) dots: Vec<(i32, i32)>,
    pub(super) is_missing: bool,
}

impl Font {
    /// The distance from one line to the next.
    pub const fn line_height(self) -> i32 {
        12 * self.scale()
    }

    /// The width of `text` on one line.
    pub fn width(self, text: &str) -> i32 {
        text.chars().map(|character| self.glyph(character).advance).sum::<i32>() * self.scale()
    }

    /// Whether it has a glyph for every character of `text`.
    pub fn can_show(self, text: &str) -> bool {
        text.chars().all(|character| !self.glyph(character).is_missing)
    }

    pub(super) const fn scale(self) -> i32 {
        match self {
            Self::Large => 2,
            Self::Huge => 4,
            _ => 1,
        }
    }

    pub(super) fn glyph(self, character: char) -> Rc<Glyph> {
        type Cache = HashMap<(Font, char), Rc<Glyph>>;
        thread_local!(static CACHE: RefCell<Cache> = RefCell::default());
        CACHE.with_borrow_mut(|cache| {
            cache.entry((self, character)).or_insert_with(|| self.decode(character).into()).clone()
        })
    }

    fn decode(self, character: char) -> Glyph {
        let own = match self {
            Self::Body => None,
            Self::Terminal => decode(&TERMINAL, character),
            _ => decode(&BOLD, character),
        };
        let mut glyph = own.or_else(|| decode(&REGULAR, character)).unwrap_or_else(empty_box);
        if matches!(character, '，' | '。' | '、') {
            // The font centres these, as Traditional Chinese does. Simplified sets them low and left.
            let left = glyph.dots.iter().map(|&(x, _)| x).min().unwrap_or(0);
            let bottom = glyph.dots.iter().map(|&(_, y)| y).max().unwrap_or(0);
            glyph.dots.iter_mut().for_each(|(x, y)| (*x, *y) = (*x - left + 1, *y - bottom));
        }
        if self == Self::Terminal {
            glyph.advance = if glyph.advance > 6 { 12 } else { 6 };
        } else if character.is_ascii_digit() && character != '0' {
            // Digits of one width keep a running clock from jittering.
            let advance = self.decode('0').advance;
            glyph.dots.iter_mut().for_each(|(x, _)| *x += (advance - glyph.advance) / 2);
            glyph.advance = advance;
        }
        glyph
    }
}

fn decode(face: &FontRenderer, character: char) -> Option<Glyph> {
    if character.is_control() || character >= char::REPLACEMENT_CHARACTER {
        return None;
    }
    let (mut dots, ink) = (Dots(Vec::new()), FontColor::Transparent(BinaryColor::On));
    let size =
        face.render(character, Point::zero(), VerticalPosition::Baseline, ink, &mut dots).ok()?;
    Some(Glyph { advance: size.advance.x, dots: dots.0, is_missing: false })
}

fn empty_box() -> Glyph {
    let all = (0..5).flat_map(|x| (-7..0).map(move |y| (x, y)));
    let dots = all.filter(|&(x, y)| x == 0 || x == 4 || y == -7 || y == -1).collect();
    Glyph { advance: 6, dots, is_missing: true }
}

struct Dots(Vec<(i32, i32)>);

impl OriginDimensions for Dots {
    fn size(&self) -> Size {
        Size::new(64, 64)
    }
}

impl DrawTarget for Dots {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        self.0.extend(pixels.into_iter().map(|Pixel(point, _)| (point.x, point.y)));
        Ok(())
    }
}
