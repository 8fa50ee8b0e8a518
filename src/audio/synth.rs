//! Mixes the music and the effects into frames for a loudspeaker.

use super::library::{EFFECTS, Library, TUNES};
use super::player::Player;
use super::{Frame, Mix, SAMPLE_RATE, Sound};

/// Notes start, and pitches and the tempo change, only between blocks of this many frames.
const BLOCK: usize = 64;
/// How much a gain may change in a frame. From silence to full takes 60 ms.
const FADE: f32 = 1.0 / (0.06 * SAMPLE_RATE as f32);
/// The tempo at the greatest danger, against the written one.
const FASTEST: f32 = 1.3;
/// How much the speed may change in a frame. From calm to the fastest takes three seconds.
const HASTE: f32 = (FASTEST - 1.0) / (3.0 * SAMPLE_RATE as f32);
/// Leaves the effects room to be heard over the music.
const MUSIC_LEVEL: f32 = 0.7;
/// An effect that is asked for again within this many frames (30 ms) plays only once.
const SHORTEST_GAP: usize = SAMPLE_RATE as usize * 3 / 100;
const MOST_EFFECTS: usize = 16;
/// Samples pass unchanged up to the knee, and beyond it bend towards the ceiling.
const KNEE: f32 = 0.7;
const CEILING: f32 = 0.95;

type Block = [[f32; 2]];

/// A piece that is playing, and how loudly.
#[derive(Debug, Default)]
struct Channel {
    player: Player,
    gain: f32,
}

#[derive(Debug)]
struct Effect {
    index: usize,
    /// In frames.
    age: usize,
    channel: Channel,
}

/// The synthesiser.
#[derive(Debug)]
pub struct Synth {
    library: Library,
    mix: Mix,
    /// One for each tune of the library.
    tunes: Vec<Channel>,
    /// The tune that was last asked for. It alone keeps its place while it is silent.
    latest: usize,
    speed: f32,
    effects: Vec<Effect>,
}

impl Default for Synth {
    /// A silent synthesiser with the program's own scores, which a test shows to be readable.
    fn default() -> Self {
        Self::new(Library::read(&TUNES, &EFFECTS).unwrap_or_default())
    }
}

impl Synth {
    pub(super) fn new(library: Library) -> Self {
        let tunes = library.tunes.iter().map(|_| Channel::default()).collect();
        Self { library, mix: Mix::default(), tunes, latest: 0, speed: 1.0, effects: Vec::new() }
    }

    /// Moves smoothly to `mix`.
    pub fn set_mix(&mut self, mix: Mix) {
        self.mix = mix;
        if let Some(index) = mix.tune.map(|name| self.library.tune(name))
            && index != std::mem::replace(&mut self.latest, index)
            && self.tunes[index].gain == 0.0
        {
            self.tunes[index] = Channel::default();
        }
    }

    /// Starts the effect for `sound`.
    pub fn play(&mut self, sound: Sound) {
        let Some((index, semitones)) = self.library.effect(sound) else { return };
        let is_double = |effect: &Effect| effect.index == index && effect.age < SHORTEST_GAP;
        let gain = gain(self.mix.effects_volume);
        if gain > 0.0 && self.effects.len() < MOST_EFFECTS && !self.effects.iter().any(is_double) {
            let channel = Channel { player: Player::raised(semitones), gain };
            self.effects.push(Effect { index, age: 0, channel });
        }
    }

    /// Whether everything has died away.
    pub fn is_silent(&self) -> bool {
        self.effects.is_empty() && self.tunes.iter().all(|tune| tune.gain == 0.0)
    }

    /// Writes the next frames.
    pub fn render(&mut self, frames: &mut [Frame]) {
        for frames in frames.chunks_mut(BLOCK) {
            let block = &mut [[0.0; 2]; BLOCK][..frames.len()];
            self.add_music(block);
            self.add_effects(block);
            for (frame, sum) in frames.iter_mut().zip(block) {
                *frame = sum.map(|sample| (limited(sample) * f32::from(i16::MAX)) as i16);
            }
        }
    }

    fn add_music(&mut self, block: &mut Block) {
        let speed = 1.0 + (FASTEST - 1.0) * f32::from(self.mix.danger.min(100)) / 100.0;
        self.speed = towards(self.speed, speed, HASTE * block.len() as f32);
        let volume = self.mix.tune.map_or(0.0, |_| MUSIC_LEVEL * gain(self.mix.music_volume));
        for (index, (tune, (_, piece))) in
            self.tunes.iter_mut().zip(&self.library.tunes).enumerate()
        {
            let goal = if index == self.latest { volume } else { 0.0 };
            tune.add_to(block, goal, |player, own| {
                player.add_to(own, piece, self.speed);
                player.repeat(piece);
            });
        }
    }

    fn add_effects(&mut self, block: &mut Block) {
        let goal = gain(self.mix.effects_volume);
        self.effects.retain_mut(|Effect { index, age, channel }| {
            let (_, piece) = &self.library.effects[*index];
            channel.add_to(block, goal, |player, own| player.add_to(own, piece, 1.0));
            *age += block.len();
            channel.gain > 0.0 && !channel.player.has_finished(piece)
        });
    }
}

impl Channel {
    /// Adds what `play` plays, fading towards the gain `goal`. In silence, time stands still.
    fn add_to(&mut self, block: &mut Block, goal: f32, play: impl FnOnce(&mut Player, &mut Block)) {
        if self.gain == 0.0 && goal == 0.0 {
            return;
        }
        let own = &mut [[0.0; 2]; BLOCK][..block.len()];
        play(&mut self.player, own);
        for (sum, frame) in block.iter_mut().zip(own) {
            self.gain = towards(self.gain, goal, FADE);
            *sum = [sum[0] + frame[0] * self.gain, sum[1] + frame[1] * self.gain];
        }
    }
}

/// The curve makes the ten steps of a volume sound about even.
fn gain(volume: u8) -> f32 {
    let share = f32::from(volume.min(10)) / 10.0;
    share * share.sqrt()
}

fn towards(from: f32, to: f32, most: f32) -> f32 {
    to.clamp(from - most, from + most)
}

fn limited(sample: f32) -> f32 {
    let excess = (sample.abs() - KNEE) / (CEILING - KNEE);
    if excess <= 0.0 {
        return sample;
    }
    (KNEE + (CEILING - KNEE) * excess / (1.0 + excess)).copysign(sample)
}
