//! Paints the pictures of the README and the docs, by taking the launcher through every screen.
//!
//! `scripts/screenshots` runs it to rewrite `docs/images`. Given a folder as its argument, it puts
//! screens there instead, for looking them over. Further words choose which:
//!
//! | Words | Without one |
//! |---|---|
//! | `menus`, `play`, `records`, `daily`, `training`, `levels`, `settings`, `network` | Every part of the tour |
//! | `16x9`, `4x3`, `21x9`, `9x16`, `9x20` | `16x9` |
//! | `keys`, `finger` | `keys` |
//! | A language's tag, such as `de` or `zh-Hant` | `en` |
//! | A theme | The default |
//! | Any part of a screen's name, or all of it and a full stop | Every screen |
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

#[path = "../tests/launcher/circle.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod circle;
#[path = "../tests/launcher/driver/mod.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod driver;
#[path = "../tests/launcher/samples.rs"]
mod samples;
#[path = "../tests/launcher/tour/mod.rs"]
#[allow(unused_imports, reason = "the tests use the rest")]
mod tour;

use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};

use gridcade::settings::themes::{THEMES, palette};
use gridcade_kit::paint::Canvas;

use driver::Machine;
use tour::{Filter, PARTS, View};

/// Each picture of the docs: its screen, its theme and its locale.
const PICTURES: [(&str, &str, &str); 16] = [
    ("home", "daylight", "en"),
    ("menu-tetris-0", "daylight", "en"),
    ("play-tetris", "daylight", "en"),
    ("results", "daylight", "en"),
    ("replay-snake-party", "daylight", "en"),
    ("replay-snake-maze", "handheld", "en"),
    ("replay-tetris-console", "amber", "en"),
    ("help-tetris-0", "light", "zh"),
    ("replay", "arcade", "en"),
    ("daily-tetris", "daylight", "en"),
    ("shelf", "daylight", "en"),
    ("editor-snake", "daylight", "en"),
    ("lobby", "daylight", "en"),
    ("review", "daylight", "en"),
    ("opener", "daylight", "en"),
    ("controls", "daylight", "en"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let chosen = std::env::args_os().nth(1).map(PathBuf::from);
    let (is_for_docs, docs) =
        (chosen.is_none(), Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images"));
    let folder = chosen.unwrap_or(docs);
    std::fs::create_dir_all(&folder)?;
    let mut filter = Filter(std::env::args().skip(2).collect());
    let parts = filter.take(&PARTS, |(name, _)| name, PARTS.len());
    let locales = if is_for_docs { vec!["en", "zh"] } else { filter.take_languages(false) };
    let themes = filter.take(&THEMES, |(name, _)| name, if is_for_docs { THEMES.len() } else { 1 });
    let views = filter.take_views(false);
    let mut saved = Ok(());
    for (&locale, (_, walk)) in
        locales.iter().flat_map(|it| parts.iter().map(move |part| (it, part)))
    {
        walk(&Machine { locale, ..Machine::new() }, "Player", &mut |screen, driver| {
            for (view, &(theme, _)) in
                views.iter().flat_map(|it| themes.iter().map(move |theme| (it, theme)))
            {
                let View { shape, input, .. } = view;
                let name = match is_for_docs {
                    true if PICTURES.contains(&(screen, theme, locale)) => screen.to_owned(),
                    false if filter.wants(screen) => {
                        format!("{shape}-{input}-{locale}-{theme}-{screen}")
                    }
                    _ => continue,
                };
                if saved.is_ok() {
                    let mut canvas = view.canvas();
                    view.paint(driver, &mut canvas);
                    saved = save(&canvas, theme, &folder.join(format!("{name}.png")));
                }
            }
        });
    }
    saved
}

/// At twice the size, as the window opens.
fn save(canvas: &Canvas, theme: &str, path: &Path) -> Result<(), Box<dyn Error>> {
    let (width, height) = (canvas.area().w as u32, canvas.area().h as u32);
    let mut encoder = png::Encoder::new(File::create(path)?, 2 * width, 2 * height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette(theme).table().as_flattened().to_vec());
    let rows = canvas.pixels().chunks(width as usize).flat_map(|row| [row, row]);
    let doubled: Vec<u8> = rows.flatten().flat_map(|&pixel| [pixel, pixel]).collect();
    Ok(encoder.write_header()?.write_image_data(&doubled)?)
}
