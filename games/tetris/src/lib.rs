//! Tetris for Gridcade.

mod rules;
