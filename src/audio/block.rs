//! Sound is made a short block at a time.

/// Frames a second.
pub const SAMPLE_RATE: u32 = 48_000;
/// Notes start, and pitches and the tempo change, only between blocks of this many frames.
pub(super) const BLOCK: usize = 64;

/// Left and right samples, with full scale at 1.
pub(super) type Block = [[f32; 2]; BLOCK];
pub(super) const SILENCE: Block = [[0.0; 2]; BLOCK];
/// Adding this leaves a number no bits for a fraction, and so rounds it.
pub(super) const ROUNDER: f32 = (3 << 22) as f32;
/// The number of each frame of a block.
pub(super) const INDICES: [f32; BLOCK] = {
    let mut indices = [0.0; BLOCK];
    let mut index = 0;
    while index < BLOCK {
        indices[index] = index as f32;
        index += 1;
    }
    indices
};
