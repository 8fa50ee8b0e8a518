//! Text on the canvas. It always has a box, and never leaves it.

use std::rc::Rc;

use super::accents::composed;
use super::audit::Line;
use super::canvas::Canvas;
use super::color::Color;
use super::faces::Region;
use super::font::Font;
use super::geometry::Rect;
use super::glyph::Glyph;
use super::wrapping::{cuts_word, line_end, shortened};

/// From the top of a line to its baseline, before scaling.
const BASELINE: i32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Align {
    Left,
    Center,
    Right,
}

/// How a text is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    font: Font,
    color: Color,
    align: Align,
    outline: Option<Color>,
    may_be_cut: bool,
    is_floating: bool,
}

impl Style {
    /// Ordinary text.
    pub const BODY: Self = Self::new(Font::Body, Color::TEXT);
    /// Text that matters less.
    pub const MUTED: Self = Self::new(Font::Body, Color::MUTED);
    /// Bold text.
    pub const BOLD: Self = Self::new(Font::Bold, Color::TEXT);
    /// Headings and large figures.
    pub const LARGE: Self = Self::new(Font::Large, Color::TEXT);

    /// Text at the left of its box.
    pub const fn new(font: Font, color: Color) -> Self {
        Self {
            font,
            color,
            align: Align::Left,
            outline: None,
            may_be_cut: false,
            is_floating: false,
        }
    }

    /// The same in another colour.
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The same in the middle of its box.
    pub const fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    /// The same at the right of its box.
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// The same with a border, to be readable over anything.
    pub const fn outlined(self, color: Color) -> Self {
        Self { outline: Some(color), ..self }
    }

    /// For text from outside, such as a name: being cut short is no fault of the layout.
    pub const fn may_be_cut(self) -> Self {
        Self { may_be_cut: true, ..self }
    }

    /// For text that moves, such as rising points or a list that scrolls: crossing other text or
    /// an edge is no fault of the layout.
    pub const fn floating(self) -> Self {
        Self { is_floating: true, ..self }
    }

    const fn left_of_line(self, area: Rect, width: i32) -> i32 {
        match self.align {
            Align::Left => area.x,
            Align::Center => area.x + (area.w - width + self.font.scale()) / 2,
            Align::Right => area.right() - width,
        }
    }
}

impl Canvas {
    /// Gives Chinese characters the forms that readers of the language with this tag expect.
    pub fn set_language(&mut self, tag: &str) {
        self.region = Region::of_language(tag);
    }

    /// Paints one line, centred between the top and bottom of `area`. Large text that is too
    /// wide is set smaller; any other is cut short with an ellipsis, after a whole word if it can be.
    pub fn text(&mut self, area: Rect, text: &str, style: Style) {
        if self.transcript.is_some() {
            let width = style.font.width(text).min(area.w);
            let x = style.left_of_line(area, width);
            self.caption(Rect::new(x, area.y, width, area.h), text, style.font, false);
        }
        self.line(area, text, style);
    }

    fn line(&mut self, area: Rect, text: &str, style: Style) {
        let text = &*composed(text);
        let width = text.chars().map(|character| style.font.advance(character)).sum();
        if width <= area.w {
            return self.set_line(area, text, width, style);
        }
        match style.font {
            Font::Huge => self.line(area, text, Style { font: Font::Large, ..style }),
            Font::Large => self.line(area, text, Style { font: Font::Bold, ..style }),
            font => {
                self.report(style, &format!("does not fit: {width} pixels in {}", area.w), text);
                let cut = format!("{}…", shortened(font, text, area.w - font.width("…")));
                self.set_line(area, &cut, font.width(&cut), style);
            }
        }
    }

    /// Paints text wrapped into lines from the top of `area`, and returns the height used.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> i32 {
        self.caption(area, text, style.font, true);
        let text = composed(text);
        let height = style.font.line_height();
        let mut rest = text.trim();
        let mut lines = Vec::new();
        while !rest.is_empty() {
            let is_last = (lines.len() as i32 + 2) * height > area.h;
            let end = if is_last { rest.len() } else { line_end(style.font, rest, area.w) };
            if cuts_word(rest, end) {
                self.report(style, &format!("has a word that is wider than {}", area.w), &text);
            }
            lines.push(rest[..end].trim_end());
            rest = rest[end..].trim_start();
        }
        // Chinese characters are as tall as their line, so they get a gap if there is room for one.
        let count = lines.len() as i32;
        let is_airy = text.chars().any(|c| c >= '\u{2e80}') && count * (height + 2) <= area.h;
        let pitch = if is_airy { height + 2 } else { height };
        for (index, line) in (0..).zip(lines) {
            self.line(area.row(index * pitch, height), line, style);
        }
        count * pitch
    }

    fn set_line(&mut self, area: Rect, text: &str, width: i32, style: Style) {
        let x = style.left_of_line(area, width);
        let y = area.y + (area.h - style.font.line_height()) / 2 + BASELINE * style.font.scale();
        if self.auditor.is_some() {
            return self.set_audited_line(x, y, text, style);
        }
        self.paint_outline(x, y, text, style);
        self.paint_letters(x, y, text, style);
    }

    fn paint_outline(&mut self, x: i32, y: i32, text: &str, style: Style) {
        let Some(outline) = style.outline else { return };
        for (x, glyph) in placed(style.font, self.region, text, x) {
            for &stroke in &glyph.strokes {
                self.fill(scaled(stroke, x, y, style.font.scale()).inset(-1), outline);
            }
        }
    }

    fn paint_letters(&mut self, x: i32, y: i32, text: &str, style: Style) {
        for (x, glyph) in placed(style.font, self.region, text, x) {
            match style.font.scale() {
                1 => self.dots(x, y, &glyph.dots, style.color),
                scale => {
                    for &stroke in &glyph.strokes {
                        self.fill(scaled(stroke, x, y, scale), style.color);
                    }
                }
            }
        }
    }

    fn set_audited_line(&mut self, x: i32, y: i32, text: &str, style: Style) {
        if !style.font.can_show(text) {
            self.report(style, "lacks a glyph or a phrase", text);
        }
        let scale = style.font.scale();
        let mut line = Line { text, origin: (x, y), scale, glyphs: Vec::new() };
        let mut dots = Vec::new();
        for (x, glyph) in
            placed(style.font, self.region, text, x).filter(|(_, glyph)| !glyph.dots.is_empty())
        {
            line.glyphs.push(scaled(glyph.bounds(), x, y, scale));
            dots.extend(scaled_dots(&glyph, x, y, scale).map(|dot| dot.intersection(self.clip)));
        }
        dots.retain(|dot| !dot.is_empty());

        // The auditor is taken out while painting, or it would count this text as covering other text.
        let Some(mut auditor) = self.auditor.take() else { return };
        self.paint_outline(x, y, text, style);
        let ground = |dot: &Rect| Color(self.pixels()[(dot.y * self.area().w + dot.x) as usize]);
        // Text that is repainted lies on its own ink, which is not its background.
        let is_ground = |dot: &&Rect| !auditor.shows_text(**dot) || ground(dot) != style.color;
        let mut grounds: Vec<_> = dots.iter().filter(is_ground).map(ground).collect();
        grounds.dedup();
        auditor.audit.inks.extend(grounds.into_iter().map(|ground| (style.color, ground)));
        self.paint_letters(x, y, text, style);
        if style.is_floating {
            auditor.add(&line, &[]);
        } else {
            auditor.check_place(&line, self.clip);
            auditor.add(&line, &dots);
        }
        self.auditor = Some(auditor);
    }

    fn report(&mut self, style: Style, fault: &str, text: &str) {
        if let Some(auditor) = self.auditor.as_mut().filter(|_| !style.may_be_cut) {
            auditor.report(text, fault);
        }
    }
}

/// Each glyph of a line that starts at `x`, with its own x.
fn placed(
    font: Font,
    region: Region,
    text: &str,
    mut x: i32,
) -> impl Iterator<Item = (i32, Rc<Glyph>)> {
    text.chars().map(move |character| {
        let glyph = font.regional_glyph(character, region);
        let left = x;
        x += glyph.advance * font.scale();
        (left, glyph)
    })
}

fn scaled_dots(glyph: &Glyph, x: i32, y: i32, scale: i32) -> impl Iterator<Item = Rect> {
    glyph.dots.iter().map(move |&(dx, dy)| scaled(Rect::new(dx, dy, 1, 1), x, y, scale))
}

/// Where `part` of a glyph falls, when the glyph stands at (`x`, `y`).
const fn scaled(part: Rect, x: i32, y: i32, scale: i32) -> Rect {
    Rect::new(x + part.x * scale, y + part.y * scale, part.w * scale, part.h * scale)
}
