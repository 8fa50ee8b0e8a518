//! Tetris for Gridcade.
