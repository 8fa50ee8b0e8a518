//! Colours by role. A theme decides what they look like.

use std::ops::Range;

/// An index into the theme's palette.
///
/// Text is readable in every theme when it is [`TEXT`](Self::TEXT), [`MUTED`](Self::MUTED),
/// [`ACCENT`](Self::ACCENT) or a hue's [`ink`](Hue::ink), on a backdrop, panel, raised or field colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Color(pub(crate) u8);

impl Color {
    /// Behind everything.
    pub const BACKDROP: Self = Self(0);
    /// The backdrop's faint pattern.
    pub(super) const BACKDROP_MARK: Self = Self(1);
    /// A box on the backdrop.
    pub const PANEL: Self = Self(2);
    /// A key cap or a chosen row on a panel.
    pub const RAISED: Self = Self(3);
    /// Borders and rules.
    pub const EDGE: Self = Self(4);
    /// What a panel casts on the backdrop.
    pub const SHADOW: Self = Self(5);
    /// The floor of a playing field.
    pub const FIELD: Self = Self(6);
    /// A field's grid lines, or its second tone.
    pub const FIELD_MARK: Self = Self(7);
    /// Text.
    pub const TEXT: Self = Self(8);
    /// Text that matters less.
    pub const MUTED: Self = Self(9);
    /// What is chosen or celebrated.
    pub const ACCENT: Self = Self(10);
    /// Text on [`ACCENT`](Self::ACCENT).
    pub const ON_ACCENT: Self = Self(11);
    /// The floor of a field that is out of doors.
    pub const LAWN: Self = Self(12);
    /// Its second tone.
    pub const LAWN_MARK: Self = Self(13);
    /// The sky overhead. The theme decides whether it is day or night.
    pub const SKY: Self = Self(14);
    /// A cloud.
    pub const CLOUD: Self = Self(15);
    /// The sun or the moon, and whatever else shines.
    pub const SUN: Self = Self(16);
    /// A star. By day it has the colour of the sky.
    pub(super) const STAR: Self = Self(17);
    /// The theme's lightest colour.
    pub const WHITE: Self = Self(18);
    /// The theme's darkest colour.
    pub const BLACK: Self = Self(19);

    /// Scenery is painted in these: white, black, and each hue's base, light and dark.
    pub(super) const PIGMENTS: Range<u8> = Self::WHITE.0..Hue::ALL[0].faint().0;
    /// How many horizons a theme has, and how many steps lead down to each from the sky.
    pub(super) const HORIZONS: u8 = 4;
    pub(super) const SKY_STEPS: u8 = 5;

    /// A pigment as it looks through the theme's haze. Any other colour stays as it is.
    pub(super) fn hazy(self) -> Self {
        const FIRST: u8 = 74;
        if Self::PIGMENTS.contains(&self.0) { Self(FIRST + self.0 - Self::WHITE.0) } else { self }
    }

    /// The sky at `step` of the way down to `horizon`, both from 0.
    pub(super) const fn sky(horizon: u8, step: u8) -> Self {
        const FIRST: u8 = 103;
        Self(FIRST + horizon * Self::SKY_STEPS + step)
    }
}

/// A family of shades for pieces, snakes and messages. In a one-colour theme hues differ only
/// in brightness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Hue {
    Cyan,
    Yellow,
    Purple,
    Blue,
    Orange,
    Green,
    Red,
    Pink,
    Grey,
}

impl Hue {
    /// Every hue.
    pub const ALL: &[Self] = {
        use Hue::*;
        &[Cyan, Yellow, Purple, Blue, Orange, Green, Red, Pink, Grey]
    };

    /// The usual colour of each seat in a match. They differ in brightness too, for the one-colour themes.
    pub const SEATS: [Self; 4] = [Self::Green, Self::Blue, Self::Orange, Self::Pink];

    /// The hue itself.
    pub const fn base(self) -> Color {
        self.shade(0)
    }

    /// Its highlight.
    pub const fn light(self) -> Color {
        self.shade(1)
    }

    /// Its shadow.
    pub const fn dark(self) -> Color {
        self.shade(2)
    }

    /// A tint of it on the field, for ghosts and trails.
    pub const fn faint(self) -> Color {
        self.shade(3)
    }

    /// The nearest colour to it that is readable as text.
    pub const fn ink(self) -> Color {
        self.shade(4)
    }

    /// A shade that stands out on its base, even in a one-colour theme.
    pub const fn marking(self) -> Color {
        self.shade(5)
    }

    const fn shade(self, shade: u8) -> Color {
        Color(Color::BLACK.0 + 1 + shade * Self::ALL.len() as u8 + self as u8)
    }
}
