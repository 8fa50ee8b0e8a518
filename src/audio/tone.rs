//! One note while it sounds: oscillator, filter and envelope.

use std::f32::consts::TAU;

use super::block::{BLOCK, Block, INDICES, ROUNDER, SAMPLE_RATE};
use super::voice::{Voice, Wave};

const RATE: f32 = SAMPLE_RATE as f32;
/// A level too low to make a difference to a 16-bit sample.
const INAUDIBLE: f32 = 0.0002;
const VIBRATO_HZ: f32 = 5.5;
/// Vibrato swells in over this many seconds, so short notes stay plain.
const VIBRATO_ONSET: f32 = 0.4;
/// Noise takes this many new values in a period of its note.
const NOISE_GRAIN: f32 = 32.0;

#[derive(Clone, Debug)]
pub(super) struct Tone {
    voice: Voice,
    pitch: f32,
    /// Frames since the note began, and the age at which it is let go.
    age: u32,
    held_for: u32,
    /// The envelope, without the attack.
    level: f32,
    phase: f32,
    noise: u32,
    filtered: f32,
    /// The share of the way that the filter goes in a frame.
    smoothing: f32,
    /// The share of the way that the level goes in a block, while held and afterwards.
    decay: f32,
    release: f32,
}

impl Tone {
    pub(super) fn new(voice: Voice, pitch: u8, frames: f32) -> Self {
        let share = |frames: usize, seconds: f32| 1.0 - (-(frames as f32) / (seconds * RATE)).exp();
        Self {
            voice,
            pitch: pitch.into(),
            age: 0,
            held_for: (frames * voice.gate / 100.0) as u32,
            level: 1.0,
            phase: 0.0,
            noise: 0x9e37_79b9,
            filtered: 0.0,
            smoothing: share(1, 1.0 / (TAU * voice.cutoff)),
            decay: share(BLOCK, voice.decay / 1e3),
            release: share(BLOCK, voice.release / 1e3),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.level * self.voice.volume / 100.0 < INAUDIBLE
    }

    /// Adds the next frames to `block`, which is short enough for the pitch to stay the same.
    /// Each stage is a loop of its own, so that most of them work on several samples at once.
    pub(super) fn add_to(&mut self, block: &mut Block) {
        let mut samples = self.oscillate();
        self.filter(&mut samples);

        let Voice { volume, pan, attack, sustain, .. } = self.voice;
        let [left, right] = [-pan, pan].map(|side| volume * (100.0 + side.min(0.0)) / 1e4);
        let is_held = self.age < self.held_for;
        let (goal, fall) =
            if is_held { (sustain / 100.0, self.decay) } else { (0.0, self.release) };
        let level = self.level;
        let slope = (goal - level) * fall / BLOCK as f32;
        let age = self.age as f32;
        let rise = 1e3 / (attack * RATE);
        for ((frame, sample), index) in block.iter_mut().zip(samples).zip(INDICES) {
            let sample = sample * (level + slope * index) * ((age + index) * rise).min(1.0);
            *frame = [frame[0] + sample * left, frame[1] + sample * right];
        }
        self.level += slope * BLOCK as f32;
        self.age = self.age.saturating_add(BLOCK as u32);
    }

    /// A low pass. Each sample waits for the last, so they go in pairs, of which both wait only for the last pair.
    fn filter(&mut self, samples: &mut [f32; BLOCK]) {
        let (share, kept) = (self.smoothing, 1.0 - self.smoothing);
        for [first, second] in samples.as_chunks_mut().0 {
            let (own_first, own_second) = (*first * share, (*first * kept + *second) * share);
            *first = self.filtered * kept + own_first;
            *second = self.filtered * (kept * kept) + own_second;
            self.filtered = *second;
        }
    }

    fn oscillate(&mut self) -> [f32; BLOCK] {
        let mut step = (self.frequency() / RATE).min(0.45);
        if self.voice.wave == Wave::Noise {
            step = (step * NOISE_GRAIN).min(1.0);
        }
        let phases = INDICES.map(|index| wrapped(self.phase + index * step));
        self.phase = wrapped(self.phase + BLOCK as f32 * step);
        let duty = self.voice.duty / 100.0;
        match self.voice.wave {
            Wave::Pulse => phases.map(|phase| pulse(phase, step, duty)),
            Wave::Triangle => phases.map(triangle),
            Wave::Sine => phases.map(sine),
            Wave::Hiss => phases.map(|_| (self.noise_value() - self.next_noise()) / 2.0),
            Wave::Noise => phases
                .map(|phase| if phase < step { self.next_noise() } else { self.noise_value() }),
        }
    }

    fn frequency(&self) -> f32 {
        let Voice { bend, glide, vibrato, .. } = self.voice;
        let seconds = self.age as f32 / RATE;
        let bend = if bend == 0.0 { 0.0 } else { bend * (-seconds * 1e3 / glide).exp() };
        let depth = vibrato / 100.0 * (seconds / VIBRATO_ONSET).min(1.0);
        let pitch = self.pitch + bend + depth * sine(wrapped(seconds * VIBRATO_HZ));
        440.0 * ((pitch - 69.0) / 12.0).exp2()
    }

    /// The noise's present value.
    fn noise_value(&self) -> f32 {
        self.noise.cast_signed() as f32 / i32::MAX as f32
    }

    /// The noise's next value.
    fn next_noise(&mut self) -> f32 {
        self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.noise_value()
    }
}

/// The fraction of a phase. This is far quicker than `fract`, which calls the C library on most PCs.
fn wrapped(phase: f32) -> f32 {
    let offset = phase - ((phase + ROUNDER) - ROUNDER);
    if offset < 0.0 { offset + 1.0 } else { offset }
}

fn triangle(phase: f32) -> f32 {
    1.0 - 4.0 * (wrapped(phase + 0.25) - 0.5).abs()
}

/// A triangle with its corners rounded by the first terms of the sine's series.
fn sine(phase: f32) -> f32 {
    let angle = triangle(phase) * (TAU / 4.0);
    let square = angle * angle;
    angle * (1.0 - square * (1.0 / 6.0 - square * (1.0 / 120.0 - square * (1.0 / 5040.0))))
}

/// The difference of two sawtooth waves, which has no offset to thump when it starts.
fn pulse(phase: f32, step: f32, duty: f32) -> f32 {
    sawtooth(wrapped(phase + duty), step) - sawtooth(phase, step)
}

/// A sawtooth whose jump is rounded over two samples (a polyBLEP), or high notes would ring with false ones.
fn sawtooth(phase: f32, step: f32) -> f32 {
    let after = (1.0 - phase * step.recip()).max(0.0);
    let before = (1.0 - (1.0 - phase) * step.recip()).max(0.0);
    2.0 * phase - 1.0 + after * after - before * before
}
