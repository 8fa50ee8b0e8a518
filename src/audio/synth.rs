//! Mixes the music and the effects into frames for a loudspeaker.

use super::block::{BLOCK, Block, INDICES, ROUNDER, SAMPLE_RATE, SILENCE};
use super::library::Library;
use super::limiter::Limiter;
use super::mix::{MENU_TUNE, Mix};
use super::score::{Score, Sequence};
use super::sequencer::Sequencer;
use super::sound::Sound;

/// A left and a right sample.
pub type StereoFrame = [i16; 2];

const BLOCK_SECONDS: f32 = BLOCK as f32 / SAMPLE_RATE as f32;
/// The gain of each volume. The steps narrow towards the top, where little room is left.
const GAINS: [f32; 11] = [0.0, 0.06, 0.15, 0.28, 0.47, 0.71, 1.0, 1.19, 1.37, 1.54, 1.7];
/// How much a gain may change in a frame. From silence to full takes 60 ms.
const FADE: f32 = GAINS[10] / (0.06 * SAMPLE_RATE as f32);
/// How much the danger that is heard may change in a block. From none to all takes three seconds.
const DANGER_SLEW: f32 = 100.0 * BLOCK_SECONDS / 3.0;
/// The share by which the music is ducked under a long effect.
const DUCK: f32 = 0.45;
/// The steps of the shortest such effect. Ducked under every move, the music would flutter.
const MIN_LENGTH_TO_DUCK: u32 = 9;
/// How much of that share is given back in a block. All of it takes 300 ms.
const UNDUCK: f32 = DUCK * BLOCK_SECONDS / 0.3;
/// An effect that is asked for again within this many frames (30 ms) plays only once.
const MIN_GAP: usize = SAMPLE_RATE as usize * 3 / 100;
const MAX_EFFECTS: usize = 16;

/// A sequence that is playing, and how loudly.
#[derive(Debug, Default)]
struct Channel {
    sequencer: Sequencer,
    gain: f32,
}

#[derive(Debug)]
struct Tune {
    score: &'static str,
    sequence: Sequence,
    channel: Channel,
}

#[derive(Debug)]
struct Effect {
    index: usize,
    /// The frames since the effect began.
    age: usize,
    channel: Channel,
}

/// The synthesiser.
#[derive(Debug)]
pub struct Synth {
    library: Library,
    mix: Mix,
    /// The tune that was last asked for. It keeps its place while it is silent.
    tune: Option<Tune>,
    /// Earlier tunes, until they have faded out.
    fading_out: Vec<Tune>,
    /// The danger that is heard. It follows the mix's slowly.
    danger: f32,
    /// The share by which the music is ducked.
    ducked: f32,
    effects: Vec<Effect>,
    limiter: Limiter,
    /// The latest block, and how much of it has been handed out.
    ready: Block,
    taken: usize,
}

impl Default for Synth {
    /// A silent synthesiser with the program's own effects, which a test shows to be readable.
    fn default() -> Self {
        Self {
            library: Library::read().unwrap_or_default(),
            mix: Mix::default(),
            tune: None,
            fading_out: Vec::new(),
            danger: 0.0,
            ducked: 0.0,
            effects: Vec::new(),
            limiter: Limiter::default(),
            ready: SILENCE,
            taken: BLOCK,
        }
    }
}

impl Synth {
    /// Moves smoothly to `mix`. A new score is read here, so call it outside the audio callback.
    pub fn set_mix(&mut self, mix: Mix) {
        self.mix = mix;
        self.fading_out.retain(|tune| tune.channel.gain > 0.0);
        if let Some(score) = mix.tune
            && self.tune.as_ref().is_none_or(|tune| tune.score != score)
        {
            let fading = self.fading_out.iter().position(|tune| tune.score == score);
            let next =
                fading.map(|index| self.fading_out.remove(index)).or_else(|| Tune::read(score));
            self.fading_out.extend(std::mem::replace(&mut self.tune, next));
            self.danger = mix.danger.min(100).into();
        }
    }

    /// Starts the effect for `sound`.
    pub fn play(&mut self, sound: Sound) {
        let Some((index, semitones)) = self.library.effect(sound) else { return };
        let is_double = |effect: &Effect| effect.index == index && effect.age < MIN_GAP;
        let gain = gain(self.mix.effects_volume);
        if gain > 0.0 && self.effects.len() < MAX_EFFECTS && !self.effects.iter().any(is_double) {
            let channel = Channel { sequencer: Sequencer::raised(semitones), gain };
            self.effects.push(Effect { index, age: 0, channel });
        }
    }

    /// Whether everything has died away.
    pub fn is_silent(&self) -> bool {
        let mut tunes = self.tune.iter().chain(&self.fading_out);
        self.effects.is_empty()
            && tunes.all(|tune| tune.channel.gain == 0.0)
            && self.limiter.is_empty()
    }

    /// Writes the next frames.
    pub fn render(&mut self, mut frames: &mut [StereoFrame]) {
        while !frames.is_empty() {
            if self.taken == BLOCK {
                let mut block = SILENCE;
                self.duck();
                self.add_music(&mut block);
                self.add_effects(&mut block);
                self.ready = self.limiter.pass(block);
                self.taken = 0;
            }
            let (next, rest) = frames.split_at_mut(frames.len().min(BLOCK - self.taken));
            let ready = self.ready[self.taken..].as_flattened();
            for (sample, &level) in next.as_flattened_mut().iter_mut().zip(ready) {
                *sample = quantised(level);
            }
            self.taken += next.len();
            frames = rest;
        }
    }

    fn duck(&mut self) {
        let wants_room = |effect: &Effect| {
            let sequence = self.library.sequence(effect.index);
            sequence.length >= MIN_LENGTH_TO_DUCK && !effect.channel.sequencer.is_past_end(sequence)
        };
        // Faint effects get little room.
        let depth = DUCK * gain(self.mix.effects_volume).min(1.0);
        let goal = if self.effects.iter().any(wants_room) { depth } else { 0.0 };
        self.ducked = goal.max(self.ducked - UNDUCK);
    }

    fn add_music(&mut self, block: &mut Block) {
        self.danger = towards(self.danger, self.mix.danger.min(100).into(), DANGER_SLEW);
        if let Some(tune) = &mut self.tune {
            let volume = self.mix.tune.map_or(0.0, |_| gain(self.mix.music_volume));
            tune.add_to(block, volume * (1.0 - self.ducked), self.danger);
        }
        for tune in &mut self.fading_out {
            tune.add_to(block, 0.0, self.danger);
        }
    }

    fn add_effects(&mut self, block: &mut Block) {
        let goal = gain(self.mix.effects_volume);
        self.effects.retain_mut(|Effect { index, age, channel }| {
            let sequence = self.library.sequence(*index);
            channel.add_to(block, sequence, goal, 0.0);
            *age += BLOCK;
            channel.gain > 0.0 && !channel.sequencer.has_finished(sequence)
        });
    }
}

impl Tune {
    fn read(score: &'static str) -> Option<Self> {
        let read = |text| Score::parse(text)?.tune();
        let sequence = read(score).or_else(|_| read(MENU_TUNE)).ok()?;
        Some(Self { score, sequence, channel: Channel::default() })
    }

    fn add_to(&mut self, block: &mut Block, goal: f32, danger: f32) {
        self.channel.add_to(block, &self.sequence, goal, danger);
        self.channel.sequencer.repeat(&self.sequence);
    }
}

impl Channel {
    /// Adds more of `sequence`, fading towards the gain `goal`. In silence, time stands still.
    fn add_to(&mut self, block: &mut Block, sequence: &Sequence, goal: f32, danger: f32) {
        if self.gain == 0.0 && goal == 0.0 {
            return;
        }
        let mut own = SILENCE;
        self.sequencer.add_to(&mut own, sequence, danger);
        // Each frame's gain is worked out by itself, so that several can be at once.
        let start = self.gain;
        self.gain = towards(start, goal, FADE * BLOCK as f32);
        let slope = (self.gain - start) / BLOCK as f32;
        for ((sum, frame), index) in block.iter_mut().zip(own).zip(INDICES) {
            let gain = start + slope * index;
            *sum = [sum[0] + frame[0] * gain, sum[1] + frame[1] * gain];
        }
    }
}

fn gain(volume: u8) -> f32 {
    GAINS[usize::from(volume.min(10))]
}

fn towards(from: f32, to: f32, most: f32) -> f32 {
    to.clamp(from - most, from + most)
}

/// A limited `sample` in 16 bits. A cast would check its range, one sample at a time.
fn quantised(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX) + ROUNDER).to_bits() as i16
}
