//! A theme: the real colour of every [`Color`].

use super::color::{Color, Hue};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// The contrast that text must have with what is behind it.
const READABLE: f32 = 4.5;

const ROLES: [(&str, Color); 20] = [
    ("backdrop", Color::BACKDROP),
    ("backdrop-mark", Color::BACKDROP_MARK),
    ("panel", Color::PANEL),
    ("raised", Color::RAISED),
    ("edge", Color::EDGE),
    ("shadow", Color::SHADOW),
    ("field", Color::FIELD),
    ("field-mark", Color::FIELD_MARK),
    ("text", Color::TEXT),
    ("muted", Color::MUTED),
    ("accent", Color::ACCENT),
    ("on-accent", Color::ON_ACCENT),
    ("lawn", Color::LAWN),
    ("lawn-mark", Color::LAWN_MARK),
    ("sky", Color::SKY),
    ("cloud", Color::CLOUD),
    ("sun", Color::SUN),
    ("star", Color::STAR),
    ("white", Color::WHITE),
    ("black", Color::BLACK),
];

/// The real colour of each of the canvas's 256 indices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([Rgb; 256]);

impl Palette {
    /// Reads `name = #rrggbb` lines: one for each role of [`Color`] and each [`Hue`], in lower case
    /// with hyphens. A hue's other shades are derived. A missing colour is a glaring magenta.
    ///
    /// Scenery also needs `star`, `horizon-1` to `horizon-4`, and `haze = #aarrggbb`: the colour that
    /// it fades into, after how far it fades.
    pub fn parse(theme: &str) -> Self {
        let bytes = |wanted: &str| {
            let line = theme
                .lines()
                .filter_map(|line| line.split_once("= #"))
                .find(|(name, _)| name.trim() == wanted);
            let number = line.and_then(|(_, hex)| u32::from_str_radix(hex.trim(), 16).ok());
            number.unwrap_or(0xffff_00ff).to_be_bytes()
        };
        let named = |wanted: &str| {
            let [_, red, green, blue] = bytes(wanted);
            [red, green, blue]
        };
        let mut palette = Self([[0; 3]; 256]);
        for (name, color) in ROLES {
            palette.set(color, named(name));
        }
        for &hue in Hue::ALL {
            palette.derive_shades(hue, named(&format!("{hue:?}").to_lowercase()));
        }
        let (haze, thickness) = (named("haze"), 100 * i32::from(bytes("haze")[0]) / 255);
        for color in Color::PIGMENTS.map(Color) {
            palette.set(color.hazy(), mix(palette.rgb(color), haze, thickness));
        }
        for horizon in 0..Color::HORIZONS {
            let (high, low) = (named("sky"), named(&format!("horizon-{}", horizon + 1)));
            for step in 0..Color::SKY_STEPS {
                let percent = 100 * i32::from(step + 1) / i32::from(Color::SKY_STEPS);
                palette.set(Color::sky(horizon, step), mix(high, low, percent));
            }
        }
        palette
    }

    fn derive_shades(&mut self, hue: Hue, base: Rgb) {
        self.set(hue.base(), base);
        self.set(hue.light(), mix(base, self.rgb(Color::WHITE), 45));
        self.set(hue.dark(), mix(base, self.rgb(Color::BLACK), 42));
        self.set(hue.faint(), mix(base, self.rgb(Color::FIELD), 76));
        let [white, black] = [Color::WHITE, Color::BLACK].map(|color| self.rgb(color));
        let furthest_from =
            |rgb| if contrast(rgb, white) > contrast(rgb, black) { white } else { black };
        self.set(hue.marking(), mix(base, furthest_from(base), 90));
        let grounds = [
            Color::BACKDROP,
            Color::BACKDROP_MARK,
            Color::PANEL,
            Color::RAISED,
            Color::FIELD,
            Color::FIELD_MARK,
        ];
        let text = self.rgb(Color::TEXT);
        // Dark text would grey a hue, where pure black only deepens it.
        let limit = if furthest_from(text) == white { [0; 3] } else { text };
        let is_readable =
            |&ink: &Rgb| grounds.iter().all(|&ground| contrast(ink, self.rgb(ground)) >= READABLE);
        let readable =
            (0..100).step_by(4).map(|percent| mix(base, limit, percent)).find(is_readable);
        self.set(hue.ink(), readable.unwrap_or(text));
    }

    const fn set(&mut self, color: Color, rgb: Rgb) {
        self.0[color.0 as usize] = rgb;
    }

    /// The real colour of `color`.
    pub const fn rgb(&self, color: Color) -> Rgb {
        self.0[color.0 as usize]
    }

    /// The real colours, by the indices in [`Canvas::pixels`](crate::paint::Canvas::pixels).
    pub const fn table(&self) -> &[Rgb; 256] {
        &self.0
    }

    /// The WCAG contrast ratio of two colours, from 1 to 21.
    pub fn contrast(&self, one: Color, other: Color) -> f32 {
        contrast(self.rgb(one), self.rgb(other))
    }
}

fn mix(from: Rgb, to: Rgb, percent: i32) -> Rgb {
    [0, 1, 2].map(|i| {
        (i32::from(from[i]) + (i32::from(to[i]) - i32::from(from[i])) * percent / 100) as u8
    })
}

fn contrast(one: Rgb, other: Rgb) -> f32 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    one.max(other) / one.min(other)
}

fn luminance(rgb: Rgb) -> f32 {
    let [red, green, blue] = rgb.map(|channel| match f32::from(channel) / 255.0 {
        level if level <= 0.04045 => level / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_colours_share_an_index_and_the_last_is_spare() {
        let shades = |hue: &Hue| {
            [hue.base(), hue.light(), hue.dark(), hue.faint(), hue.ink(), hue.marking()]
        };
        let sky = |horizon| (0..Color::SKY_STEPS).map(move |step| Color::sky(horizon, step));
        let mut all = Vec::from(ROLES.map(|(_, color)| color));
        all.extend(Hue::ALL.iter().flat_map(shades));
        all.extend(Color::PIGMENTS.map(|index| Color(index).hazy()));
        all.extend((0..Color::HORIZONS).flat_map(sky));
        all.sort();
        assert!(all.windows(2).all(|pair| pair[0] != pair[1] && pair[1].0 < u8::MAX));
    }

    #[test]
    fn contrast_matches_the_wcag_reference_points() {
        let palette = Palette::parse("white = #ffffff\nblack = #000000\nmuted = #767676");
        assert!((palette.contrast(Color::WHITE, Color::BLACK) - 21.0).abs() < 0.01);
        assert!((palette.contrast(Color::MUTED, Color::WHITE) - 4.54).abs() < 0.01);
    }
}
