//! Text on the canvas. It always has a box, and never leaves it.

use super::{Canvas, Color, Font, Rect};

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
        Self { font, color, align: Align::Left, outline: None, may_be_cut: false }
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
}

impl Canvas {
    /// Paints one line, centred between the top and bottom of `area`. Large text that is too
    /// wide is set smaller; any other is cut short with an ellipsis.
    pub fn text(&mut self, area: Rect, text: &str, style: Style) {
        let width = style.font.width(text);
        if width <= area.w {
            return self.set_line(area, text, width, style);
        }
        match style.font {
            Font::Huge => self.text(area, text, Style { font: Font::Large, ..style }),
            Font::Large => self.text(area, text, Style { font: Font::Bold, ..style }),
            font => {
                self.report(style, "does not fit", text);
                let cut =
                    format!("{}…", &text[..fitting_prefix(font, text, area.w - font.width("…"))]);
                self.set_line(area, &cut, font.width(&cut), style);
            }
        }
    }

    /// Paints text wrapped into lines from the top of `area`, and returns the height used.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> i32 {
        let (height, mut rest, mut top) = (style.font.line_height(), text.trim(), 0);
        while !rest.is_empty() {
            let is_last = top + 2 * height > area.h;
            let end = if is_last { rest.len() } else { line_end(style.font, rest, area.w) };
            self.text(area.row(top, height), rest[..end].trim_end(), style);
            (rest, top) = (rest[end..].trim_start(), top + height);
        }
        top
    }

    fn set_line(&mut self, area: Rect, text: &str, width: i32, style: Style) {
        let x = match style.align {
            Align::Left => area.x,
            Align::Center => area.x + (area.w - width + style.font.scale()) / 2,
            Align::Right => area.right() - width,
        };
        let y = area.y + (area.h - style.font.line_height()) / 2 + BASELINE * style.font.scale();
        if let Some(outline) = style.outline {
            self.each_dot(x, y, text, style.font, |canvas, dot| {
                canvas.fill(dot.inset(-1), outline)
            });
        }
        if self.audit.is_some() {
            self.audit_line(x, y, text, style);
        }
        self.each_dot(x, y, text, style.font, |canvas, dot| canvas.fill(dot, style.color));
    }

    fn each_dot(
        &mut self,
        mut x: i32,
        y: i32,
        text: &str,
        font: Font,
        mut paint: impl FnMut(&mut Self, Rect),
    ) {
        let scale = font.scale();
        for glyph in text.chars().map(|character| font.glyph(character)) {
            for &(dx, dy) in &glyph.dots {
                paint(self, Rect::new(x + dx * scale, y + dy * scale, scale, scale));
            }
            x += glyph.advance * scale;
        }
    }

    fn audit_line(&mut self, x: i32, y: i32, text: &str, style: Style) {
        if !style.font.can_show(text) {
            self.report(style, "lacks a glyph or a phrase", text);
        }
        let mut inks = Vec::new();
        self.each_dot(x, y, text, style.font, |canvas, dot| {
            canvas.rows(dot, |_, _, row| inks.push((style.color, Color(row[0]))));
        });
        inks.dedup();
        if let Some(audit) = &mut self.audit {
            audit.inks.extend(inks);
            audit.lines.push(text.into());
        }
    }

    fn report(&mut self, style: Style, fault: &str, text: &str) {
        if let Some(audit) = self.audit.as_mut().filter(|_| !style.may_be_cut) {
            audit.faults.insert(format!("{text:?} {fault}"));
        }
    }
}

/// The length in bytes of the longest start of `text` that fits in `width`.
fn fitting_prefix(font: Font, text: &str, width: i32) -> usize {
    let mut used = 0;
    let first_too_far = text.char_indices().find(|&(_, character)| {
        used += font.glyph(character).advance * font.scale();
        used > width
    });
    first_too_far.map_or(text.len(), |(index, _)| index)
}

/// Where to break `text`: at a space, or before a Chinese character, but not before punctuation.
fn line_end(font: Font, text: &str, width: i32) -> usize {
    let limit = fitting_prefix(font, text, width);
    if limit == text.len() {
        return limit;
    }
    let may_start_a_line = |character| matches!(character, ' ' | '\u{4e00}'..='\u{9fff}');
    let breaks = text.char_indices().skip(1).take_while(|&(index, _)| index <= limit);
    let last_break = breaks.filter(|&(_, character)| may_start_a_line(character)).last();
    last_break.map_or_else(|| text.ceil_char_boundary(limit.max(1)), |(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults(paint: impl FnOnce(&mut Canvas)) -> usize {
        let mut canvas = Canvas::audited();
        paint(&mut canvas);
        canvas.audit().unwrap().faults.len()
    }

    #[test]
    fn the_audit_finds_long_text_and_missing_glyphs() {
        let area = Rect::new(0, 0, 60, 12);
        assert_eq!(faults(|canvas| canvas.text(area, "Zoë 方块", Style::BOLD)), 0);
        assert_eq!(faults(|canvas| canvas.text(area, "far too long for this box", Style::BODY)), 1);
        assert_eq!(faults(|canvas| canvas.text(area, "\u{fffd}", Style::BODY)), 1);
        assert_eq!(faults(|canvas| canvas.text(area, "🐍", Style::BODY)), 1);
    }

    #[test]
    fn lines_break_at_spaces_and_never_before_chinese_punctuation() {
        assert_eq!(line_end(Font::Body, "one two three", Font::Body.width("one two th")), 7);
        assert_eq!(line_end(Font::Body, "一二三，四", Font::Body.width("一二三")), "一二".len());
    }
}
