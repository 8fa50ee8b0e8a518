//! Makes the samples that the page plays.
//!
//! A page may have no thread for sound. So music is made well ahead, and a slow frame leaves no gap
//! in it. An effect cannot wait that long, and is made once, for the page to keep. A long one is made
//! in pieces, between frames.

use std::collections::{HashSet, VecDeque};
use std::mem;

use super::page_api::PageApi;
use super::protocol::Command;
use crate::audio::{Mix, SAMPLE_RATE, Sound, StereoFrame, Synth};

/// A tenth of a second.
const MUSIC_FRAMES: usize = SAMPLE_RATE as usize / 10;
/// The end of an effect is found to within this many frames.
const EFFECT_FRAMES: usize = 256;

pub(super) struct Speaker {
    api: PageApi,
    mix: Mix,
    music: Synth,
    effects: Synth,
    /// The effects that the page has, or soon will.
    known: HashSet<String>,
    /// The effects that are still to be made, with their names and volumes.
    unmade: VecDeque<(String, Sound, Mix)>,
    /// What has been made of the first of those.
    samples: Vec<u8>,
}

impl Speaker {
    pub(super) fn new(api: PageApi) -> Self {
        let (music, effects) = (Synth::default(), Synth::default());
        let (known, unmade, samples) = Default::default();
        Self { api, mix: Mix::default(), music, effects, known, unmade, samples }
    }

    pub(super) const fn set_mix(&mut self, mix: Mix) {
        self.mix = mix;
    }

    /// Whether a tune is playing, or still fading out.
    pub(super) fn has_music(&self) -> bool {
        self.mix.tune.is_some() && self.mix.music_volume > 0 || !self.music.is_silent()
    }

    pub(super) fn send_music(&mut self) {
        self.music.set_mix(self.mix);
        self.api.send_with(&Command::Music, &render(&mut self.music, MUSIC_FRAMES));
    }

    pub(super) fn play(&mut self, sound: Sound) {
        let effects_volume = self.mix.effects_volume;
        if effects_volume == 0 {
            return;
        }
        let name = format!("{sound:?} {effects_volume}");
        if self.known.insert(name.clone()) {
            self.unmade.push_back((name, sound, Mix { effects_volume, ..Mix::default() }));
        } else {
            self.api.send(&Command::Effect(&name));
        }
    }

    /// Makes a tenth of a second of new effects, and plays each that is whole. Returns whether any is left.
    pub(super) fn make_effects(&mut self) -> bool {
        for _ in 0..MUSIC_FRAMES / EFFECT_FRAMES {
            let Some((name, sound, mix)) = self.unmade.front() else { break };
            if self.samples.is_empty() {
                self.effects.set_mix(*mix);
                self.effects.play(*sound);
            }
            self.samples.extend(render(&mut self.effects, EFFECT_FRAMES));
            if self.effects.is_silent() {
                self.api.send_with(&Command::Effect(name), &mem::take(&mut self.samples));
                self.unmade.pop_front();
            }
        }
        !self.unmade.is_empty()
    }
}

fn render(synth: &mut Synth, count: usize) -> Vec<u8> {
    let mut frames: Vec<StereoFrame> = vec![[0; 2]; count];
    synth.render(&mut frames);
    frames.as_flattened().iter().flat_map(|sample| sample.to_le_bytes()).collect()
}
