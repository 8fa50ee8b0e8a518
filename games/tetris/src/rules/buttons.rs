//! The buttons, numbered as replays store them.

use gridcade_kit::Button;

pub(crate) const LEFT: Button = 0;
pub(crate) const RIGHT: Button = 1;
pub(crate) const SOFT: Button = 2;
pub(crate) const HARD: Button = 3;
pub(crate) const CW: Button = 4;
pub(crate) const CCW: Button = 5;
pub(crate) const FLIP: Button = 6;
pub(crate) const HOLD: Button = 7;
