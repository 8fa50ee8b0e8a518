//! From the canvas to a window's pixels: what changed, where it goes, and scaling it.

mod changes;
mod scale;
mod view;

pub use changes::Changes;
pub use scale::Target;
pub use view::View;

use gridcade_kit::paint::Canvas;

const WIDTH: usize = Canvas::AREA.w as usize;

#[cfg(test)]
mod tests;
