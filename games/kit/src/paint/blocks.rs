//! The shapes that give every game the same look: blocks, patterns and panels.

use super::canvas::Canvas;
use super::color::{Color, Hue};
use super::geometry::Rect;
use super::look::Look;

impl Canvas {
    /// Paints a bevelled block, with its hue's pattern if the player asked for patterns.
    pub fn block(&mut self, area: Rect, hue: Hue, look: Look) {
        let bevel = if area.w >= 12 { 2 } else { i32::from(area.w >= 4) };
        self.fill(area, hue.dark());
        self.fill(Rect::new(area.x, area.y, area.w - 1, area.h - 1), hue.light());
        if bevel == 2 {
            self.fill(Rect::new(area.x + 2, area.y + 2, area.w - 2, area.h - 2), hue.dark());
        }
        self.fill(area.inset(bevel), hue.base());
        if look.patterns {
            self.pattern(area.inset(bevel), hue);
        } else if bevel == 2 {
            self.fill(Rect::new(area.x + 3, area.y + 3, 3, 1), hue.light());
            self.fill(Rect::new(area.x + 3, area.y + 4, 1, 2), hue.light());
        }
    }

    /// Paints the mark that tells `hue` from every other without colour, in the middle of `area`.
    pub fn pattern(&mut self, area: Rect, hue: Hue) {
        let art: [&str; 5] = match hue {
            Hue::Cyan => [".....", "#####", ".....", "#####", "....."],
            Hue::Yellow => ["#####", "#...#", "#...#", "#...#", "#####"],
            Hue::Purple => ["..#..", "..#..", "#####", "..#..", "..#.."],
            Hue::Blue => [".#.#.", ".#.#.", ".#.#.", ".#.#.", ".#.#."],
            Hue::Orange => [".....", ".###.", ".###.", ".###.", "....."],
            Hue::Green => ["...##", "..###", ".###.", "###..", "##..."],
            Hue::Red => ["#...#", ".#.#.", "..#..", ".#.#.", "#...#"],
            Hue::Pink => ["..#..", ".#.#.", "#...#", ".#.#.", "..#.."],
            Hue::Grey => ["#...#", ".....", "..#..", ".....", "#...#"],
        };
        let scale = (area.w.min(area.h) / 5).clamp(1, 3);
        let mark = area.centered(5 * scale, 5 * scale);
        self.clipped(area, |canvas| {
            canvas.sprite(mark.x, mark.y, scale, &art, &[('#', Color::BLACK)])
        });
    }

    /// Paints a diagonal cross in the square `area`.
    pub fn cross(&mut self, area: Rect, thickness: i32, color: Color) {
        let last = area.w - thickness;
        for along in 0..=last {
            for down in [along, last - along] {
                self.fill(Rect::new(area.x + along, area.y + down, thickness, thickness), color);
            }
        }
    }

    /// Paints the four corners of a frame round `area`, with arms `arm` long.
    pub fn brackets(&mut self, area: Rect, arm: i32, thickness: i32, color: Color) {
        for (w, h) in [(arm, thickness), (thickness, arm)] {
            for x in [area.x, area.right() - w] {
                for y in [area.y, area.bottom() - h] {
                    self.fill(Rect::new(x, y, w, h), color);
                }
            }
        }
    }

    /// Paints a box with a border and a shadow.
    pub fn panel(&mut self, area: Rect) {
        self.framed(area, Color::EDGE, Color::PANEL);
    }

    /// Paints a panel in chosen colours.
    pub fn framed(&mut self, area: Rect, border: Color, inside: Color) {
        self.rounded(area.row(area.h - 4, 6), 3, Color::SHADOW);
        self.rounded(area, 3, border);
        self.rounded(area.inset(1), 2, inside);
    }
}
