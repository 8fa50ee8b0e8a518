//! The window's icon, from the sprite in `assets/icon.txt`.

use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::surface::Surface;

/// Lines of `character = #rrggbb`, an empty line, and the picture.
const SPRITE: &str = include_str!("../../../../assets/icon.txt");
const SIDE: u32 = 32;
/// Desktops blur an icon that they have to enlarge. But at twice this, SDL's copies take a megabyte.
const SCALE: u32 = 4;

pub(super) fn surface() -> Result<Surface<'static>, String> {
    enlarged(SCALE)
}

fn enlarged(scale: u32) -> Result<Surface<'static>, String> {
    let mut surface = Surface::new(SIDE * scale, SIDE * scale, PixelFormatEnum::RGBA32)?;
    let colors: Vec<_> = SPRITE.lines().filter_map(legend_entry).collect();
    let rows = SPRITE.lines().skip(colors.len() + 1);
    for (y, row) in (0..).step_by(scale as usize).zip(rows) {
        for (x, mark) in (0..).step_by(scale as usize).zip(row.chars()) {
            if let Some(&(_, color)) = colors.iter().find(|&&(known, _)| known == mark) {
                surface.fill_rect(Rect::new(x, y, scale, scale), color)?;
            }
        }
    }
    Ok(surface)
}

fn legend_entry(line: &str) -> Option<(char, Color)> {
    let (mark, hex) = line.split_once(" = #")?;
    let [_, red, green, blue] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
    Some((mark.chars().next()?, Color::RGB(red, green, blue)))
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    #[test]
    fn the_desktops_icon_is_the_windows() {
        let file = Cursor::new(include_bytes!("../../../../assets/icon.png"));
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        assert!(super::enlarged(8).unwrap().with_lock(|sprite| sprite == pixels));
    }
}
