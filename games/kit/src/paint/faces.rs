//! Where glyphs come from: three Latin faces, and the kit's own file for other scripts.

use std::convert::Infallible;

use embedded_graphics_core::Pixel;
use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Point, Size};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use super::glyph::Glyph;
use super::glyph_file;

/// The regular face also has small Chinese characters, for the rare ones that the file lacks.
struct Regular;

impl u8g2_fonts::Font for Regular {
    const DATA: &'static [u8] = include_bytes!("../../fonts/regular.u8g2");
}

pub(super) static REGULAR: FontRenderer = FontRenderer::new::<Regular>();
pub(super) static BOLD: FontRenderer =
    FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_9x9_bold_te>();
pub(super) static TERMINAL: FontRenderer = FontRenderer::new::<fonts::u8g2_font_spleen6x12_me>();

// `fonts/README.md` describes the file's format.
const CODE_BYTES: usize = 3;
const PICTURE_BYTES: usize = 16;
const SIDE: i32 = 11;
const ROWS_ABOVE_BASELINE: i32 = 8;

/// Whose form a Chinese character takes. Japan and Taiwan draw thousands of them differently.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Region {
    #[default]
    Mainland,
    Japan,
    Taiwan,
}

impl Region {
    pub(super) fn of_language(tag: &str) -> Self {
        let region = tag.split('-').find_map(|subtag| match subtag {
            "ja" => Some(Self::Japan),
            "Hant" | "TW" | "HK" | "MO" => Some(Self::Taiwan),
            _ => None,
        });
        region.unwrap_or_default()
    }
}

/// The glyph of a Chinese, Japanese, Korean or Cyrillic character.
pub(super) fn from_file(character: char, region: Region) -> Option<Glyph> {
    // The file lacks these forms, which are common in Japanese surnames.
    let character = match character {
        '\u{fa11}' => '崎',
        '\u{20bb7}' => '吉',
        '\u{400}'..='\u{4ff}' | '\u{2e80}'..='\u{ffe6}' => character,
        _ => return None,
    };
    let ([high, low], file) = (u16::try_from(character).ok()?.to_be_bytes(), glyph_file::bytes()?);
    let (index, pictures) = file.split_at(file.len() / (CODE_BYTES + PICTURE_BYTES) * CODE_BYTES);
    let find = |region: Region| index.as_chunks().0.binary_search(&[region as u8, high, low]).ok();
    let place = find(region).or_else(|| find(Region::Mainland))?;
    let bits = u128::from_le_bytes(pictures.as_chunks::<PICTURE_BYTES>().0[place]);
    let inked = (0..SIDE * SIDE).filter(|bit| (bits >> bit) & 1 == 1);
    let dots = inked.map(|bit| (bit % SIDE, bit / SIDE - ROWS_ABOVE_BASELINE)).collect();
    Some(Glyph::new((bits >> (SIDE * SIDE)) as i32, dots))
}

pub(super) fn from_face(face: &FontRenderer, character: char) -> Option<Glyph> {
    if character.is_control() || character >= char::REPLACEMENT_CHARACTER {
        return None;
    }
    let mut dots = Dots(Vec::new());
    let ink = FontColor::Transparent(BinaryColor::On);
    let size =
        face.render(character, Point::zero(), VerticalPosition::Baseline, ink, &mut dots).ok()?;
    // These hang below the baseline, or the first would be read as an i.
    if matches!(character, '¡' | '¿') {
        let drop = 1 - dots.0.iter().map(|&(_, y)| y).max()?;
        dots.0.iter_mut().for_each(|(_, y)| *y += drop);
    }
    Some(Glyph::new(size.advance.x, dots.0))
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
