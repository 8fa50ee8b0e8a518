//! The maze's levels, which are drawn in the text files under `levels/`.
//!
//! Food may appear on any free cell, so a level has no dead ends. The tests prove it of each.

/// This many foods clear a level.
pub(crate) const FOODS_PER_LEVEL: u32 = 10;

/// The drawings of the levels for a field of `size`, in order.
pub(crate) const fn drawings(_size: (i16, i16)) -> &'static [&'static str] {
    &[include_str!("../../levels/24x18/01.txt")]
}
