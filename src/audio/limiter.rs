//! Keeps the mix from clipping, by turning it down just before a peak.

use super::block::{BLOCK, Block, INDICES, SILENCE};

/// 1 dB under full scale, which leaves a resampler room between samples.
const CEILING: f32 = 0.89;
/// The share of the way back to full level that the gain goes in a block: two thirds in 130 ms.
const RECOVERY: f32 = 0.01;

/// The limiter looks one block ahead, so the shape of a wave is never bent.
#[derive(Debug)]
pub(super) struct Limiter {
    held: Block,
    /// The most gain that the held block can take.
    held_headroom: f32,
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { held: SILENCE, held_headroom: 1.0, gain: 1.0 }
    }
}

impl Limiter {
    /// Takes a block, and gives back the one before it.
    pub(super) fn pass(&mut self, next: Block) -> Block {
        // Magnitudes are ordered as their bits are, and integers can be compared several at once.
        let bits = next.as_flattened().iter().map(|sample| sample.abs().to_bits().cast_signed());
        let peak = bits.fold(CEILING.to_bits().cast_signed(), i32::max);
        let room = CEILING / f32::from_bits(peak.cast_unsigned());
        let recovered = self.gain + (1.0 - self.gain) * RECOVERY;
        let goal = recovered.min(self.held_headroom).min(room);
        let slope = (goal - self.gain) / BLOCK as f32;
        let mut block = std::mem::replace(&mut self.held, next);
        for (frame, index) in block.iter_mut().zip(INDICES) {
            let gain = self.gain + slope * (index + 1.0);
            *frame = [frame[0] * gain, frame[1] * gain];
        }
        self.gain = goal;
        self.held_headroom = room;
        block
    }

    pub(super) fn is_empty(&self) -> bool {
        self.held == SILENCE
    }
}
