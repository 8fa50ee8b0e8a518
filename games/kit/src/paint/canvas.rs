//! The pixels, and the plain shapes.

use super::audit::{Audit, Auditor};
use super::caption::Caption;
use super::color::Color;
use super::faces::Region;
use super::geometry::{Rect, Tiles};
use crate::basics::Millis;

/// When the picture next changes, as its painters have announced.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Motion {
    /// The soonest change that may be anywhere on the canvas.
    pub(super) anywhere: Option<Millis>,
    /// The soonest confined change, and the area that holds all confined changes.
    pub(super) confined: Option<(Millis, Rect)>,
    /// Whether the picture can be kept until an announced change.
    pub(super) holds_still: bool,
}

/// The places that a game has marked in the last picture.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Landmarks {
    /// The field with the largest cells. Where several have those, its area holds them all.
    pub field: Option<Tiles>,
    /// What a countdown must not cover.
    pub clear: Vec<Rect>,
}

/// The picture. Painting outside it is harmless.
#[derive(Clone, Debug)]
pub struct Canvas {
    pixels: Vec<u8>,
    area: Rect,
    safe_area: Rect,
    room: Rect,
    /// What [`hud::reserve_keys`](crate::hud::reserve_keys) has set aside of the room.
    pub(crate) keys_height: i32,
    pub(crate) has_key_column: bool,
    pub(super) landmarks: Landmarks,
    pub(super) clip: Rect,
    pub(super) motion: Motion,
    pub(super) region: Region,
    /// The key caps painted during [`hud::find_key_caps`](crate::hud::find_key_caps).
    pub(crate) key_caps: Option<Vec<(Rect, String)>>,
    pub(super) auditor: Option<Box<Auditor>>,
    pub(super) transcript: Option<Vec<Caption>>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self::new(Self::WIDE)
    }
}

impl Canvas {
    /// The height of the strip along the bottom, in which the launcher writes during a game.
    pub const STRIP: i32 = 14;

    /// A blank canvas. [`size_for`](Self::size_for) gives the size for a window.
    pub fn new((width, height): (i32, i32)) -> Self {
        let area = Rect::new(0, 0, width.max(0), height.max(0));
        Self {
            pixels: vec![0; (area.w * area.h) as usize],
            area,
            safe_area: area,
            room: area.row(0, area.h - Self::STRIP),
            keys_height: 0,
            has_key_column: true,
            landmarks: Landmarks::default(),
            clip: area,
            motion: Motion::default(),
            region: Region::default(),
            key_caps: None,
            auditor: None,
            transcript: None,
        }
    }

    /// A canvas of the default size that keeps an [`Audit`] of all its text.
    pub fn audited() -> Self {
        Self::default().with_audit()
    }

    /// The same, keeping an [`Audit`] of all its text.
    pub fn with_audit(self) -> Self {
        Self { auditor: Some(Box::new(Auditor::new(self.area))), ..self }
    }

    /// The same on a screen whose notch or rounded corners leave only `safe_area` in full view.
    pub fn with_safe_area(mut self, safe_area: Rect) -> Self {
        self.safe_area = safe_area.intersection(self.area);
        self.reset_room();
        self
    }

    /// The whole canvas, which scenery fills.
    pub const fn area(&self) -> Rect {
        self.area
    }

    /// Its width and height.
    pub const fn size(&self) -> (i32, i32) {
        (self.area.w, self.area.h)
    }

    /// The part that no notch hides. Text and controls keep within it.
    pub const fn safe_area(&self) -> Rect {
        self.safe_area
    }

    /// The part that a game may use for its field and panels. The launcher has the rest.
    pub const fn room(&self) -> Rect {
        self.room
    }

    /// Leaves a game only `room`, as the launcher does to make way for its own controls.
    pub const fn set_room(&mut self, room: Rect) {
        self.room = room;
    }

    /// Gives a game all of the safe area above the [strip](Self::STRIP), for a new picture.
    pub fn reset_room(&mut self) {
        self.room = self.safe_area.row(0, self.safe_area.h - Self::STRIP);
        (self.keys_height, self.has_key_column) = (0, true);
        self.landmarks = Landmarks::default();
    }

    /// The audit so far, if it keeps one.
    pub fn audit(&self) -> Option<&Audit> {
        self.auditor.as_ref().map(|auditor| &auditor.audit)
    }

    /// Every pixel's palette index, row by row from the top.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// The part that painting can change. There is no need to paint what lies outside it.
    pub const fn clip(&self) -> Rect {
        self.clip
    }

    /// Runs `paint` with everything outside `area` protected.
    pub fn clipped(&mut self, area: Rect, paint: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        paint(self);
        self.clip = outer;
    }

    /// As [`clipped`](Self::clipped), for a view of something larger. Its edge may cut text.
    pub fn viewport(&mut self, area: Rect, paint: impl FnOnce(&mut Self)) {
        let auditor = self.auditor.take();
        self.clipped(area, paint);
        self.auditor = auditor;
    }

    /// Runs `paint` for each side of `area` that is in view, with `area` itself protected. That saves
    /// painting what is about to be covered.
    pub fn around(&mut self, area: Rect, paint: impl Fn(&mut Self)) {
        for side in self.clip.sides_around(area) {
            self.clipped(side, &paint);
        }
    }

    /// Hands `paint` each visible row of `area`, with the x and y of its first pixel.
    pub(super) fn rows(&mut self, area: Rect, mut paint: impl FnMut(i32, i32, &mut [u8])) {
        let area = area.intersection(self.clip);
        if !area.is_empty() {
            if let Some(auditor) = &mut self.auditor {
                auditor.cover(area);
            }
            for y in area.y..area.bottom() {
                let start = (y * self.area.w + area.x) as usize;
                paint(area.x, y, &mut self.pixels[start..start + area.w as usize]);
            }
        }
    }

    /// Paints one pixel.
    #[inline]
    pub fn dot(&mut self, x: i32, y: i32, color: Color) {
        if self.clip.contains(x, y) {
            self.pixels[(y * self.area.w + x) as usize] = color.0;
            if let Some(auditor) = &mut self.auditor {
                auditor.cover(Rect::new(x, y, 1, 1));
            }
        }
    }

    /// Paints pixels that are given from (`x`, `y`). The audit does not take them to cover text.
    pub(super) fn dots(&mut self, x: i32, y: i32, dots: &[(i32, i32)], color: Color) {
        let (clip, width) = (self.clip, self.area.w);
        let pixels = self.pixels.as_mut_slice();
        for &(dx, dy) in dots {
            if clip.contains(x + dx, y + dy) {
                pixels[((y + dy) * width + x + dx) as usize] = color.0;
            }
        }
    }

    /// Fills a rectangle.
    pub fn fill(&mut self, area: Rect, color: Color) {
        let area = area.intersection(self.clip);
        if area.w == 1 {
            for y in area.y..area.bottom() {
                self.dot(area.x, y, color);
            }
        } else {
            self.rows(area, |_, _, row| row.fill(color.0));
        }
    }

    /// Copies the pixels of `picture`, within the clip.
    pub(super) fn paste(&mut self, picture: &Self) {
        self.rows(picture.area, |x, y, row| {
            let start = (y * picture.area.w + x) as usize;
            row.copy_from_slice(&picture.pixels[start..start + row.len()]);
        });
    }

    /// Paints the outermost pixels of a rectangle.
    pub fn outline(&mut self, area: Rect, color: Color) {
        for side in
            [area.row(0, 1), area.row(area.h - 1, 1), area.column(0, 1), area.column(area.w - 1, 1)]
        {
            self.fill(side, color);
        }
    }

    /// Fills a rectangle with rounded corners. A radius of half the side makes a disc.
    pub fn rounded(&mut self, area: Rect, radius: i32, color: Color) {
        if area.intersection(self.clip).is_empty() {
            return;
        }
        let radius = radius.min(area.w / 2).min(area.h / 2).max(0);
        for row in 0..radius {
            // Doubled, to measure from the middle of each pixel.
            let rise = 2 * (radius - row) - 1;
            let cut = radius - (4 * radius * radius - rise * rise).isqrt().midpoint(1);
            for top in [row, area.h - 1 - row] {
                self.fill(area.row(top, 1).inset_by(cut.max(i32::from(row == 0)), 0), color);
            }
        }
        self.fill(area.inset_by(0, radius), color);
    }

    /// Fills `area` with fully rounded ends: a disc if it is square.
    pub fn pill(&mut self, area: Rect, color: Color) {
        match area.w.min(area.h) {
            ..=3 => self.fill(area, color),
            side => self.rounded(area, side / 2, color),
        }
    }

    /// Paints a share of a rectangle's pixels, from 0 (none) to 255 (all), in an even pattern.
    /// It is how things fade.
    pub fn dither(&mut self, area: Rect, color: Color, share: i32) {
        const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
        self.stencil(area, color, |x, y| BAYER[y as usize % 4][x as usize % 4] * 16 + 8 < share);
    }

    /// Paints those pixels of `area` whose canvas x and y `covers` accepts.
    pub fn stencil(&mut self, area: Rect, color: Color, covers: impl Fn(i32, i32) -> bool) {
        self.rows(area, |left, y, row| {
            (left..)
                .zip(row)
                .filter(|&(x, _)| covers(x, y))
                .for_each(|(_, pixel)| *pixel = color.0);
        });
    }

    /// Paints pixel art that is drawn in text, with its top-left corner at (`x`, `y`). Each
    /// character is a square of side `scale`, and one that `colors` lacks is left clear.
    pub fn sprite(&mut self, x: i32, y: i32, scale: i32, art: &[&str], colors: &[(char, Color)]) {
        for (row, line) in (0..).zip(art) {
            for (column, mark) in (0..).zip(line.chars()) {
                if let Some(&(_, color)) = colors.iter().find(|(known, _)| *known == mark) {
                    self.fill(Rect::new(x + column * scale, y + row * scale, scale, scale), color);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn painted(canvas: &Canvas) -> usize {
        canvas.pixels().iter().filter(|&&pixel| pixel != 0).count()
    }

    #[test]
    fn painting_stops_at_the_edge_and_at_the_clip() {
        let mut canvas = Canvas::default();
        canvas.fill(Rect::new(-5, -5, 7, 8), Color::TEXT);
        assert_eq!(painted(&canvas), 6);
        canvas.clipped(Rect::new(10, 10, 2, 2), |canvas| canvas.fill(canvas.area(), Color::TEXT));
        assert_eq!(painted(&canvas), 10);
    }

    #[test]
    fn a_picture_is_pasted_in_place_within_the_clip() {
        let mut picture = Canvas::default();
        picture.fill(Rect::new(8, 8, 4, 4), Color::TEXT);
        let mut canvas = Canvas::default();
        canvas.clipped(Rect::new(10, 9, 50, 50), |canvas| canvas.paste(&picture));
        assert_eq!(painted(&canvas), 6);
        canvas.paste(&picture);
        assert!(canvas.pixels() == picture.pixels());
    }

    #[test]
    fn dither_paints_the_share_asked_for() {
        for (share, expected) in [(0, 0), (128, 32), (255, 64)] {
            let mut canvas = Canvas::default();
            canvas.dither(Rect::new(3, 3, 8, 8), Color::TEXT, share);
            assert_eq!(painted(&canvas), expected);
        }
    }
}
