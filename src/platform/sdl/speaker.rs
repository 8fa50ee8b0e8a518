//! The audio device. It is open only while it is needed, because even a paused one wakes a thread
//! a hundred times a second.

use std::path::Path;
use std::time::Duration;

use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};
use sdl2::{AudioSubsystem, Sdl, hint};

use crate::audio::{Mix, SAMPLE_RATE, Sound, Synth};

/// About 11 ms. Most drivers queue two such buffers.
const BUFFER_FRAMES: u16 = 512;
/// How long the device stays open after it was last needed.
const LINGER: Duration = Duration::from_millis(1500);

impl AudioCallback for Synth {
    type Channel = i16;

    fn callback(&mut self, samples: &mut [i16]) {
        self.render(samples.as_chunks_mut().0);
    }
}

/// Plays if it can. Without a device, it is silent and says nothing.
#[derive(Default)]
pub(super) struct Speaker {
    device: Option<AudioDevice<Synth>>,
    /// The synthesiser while the device is closed, so that a tune keeps its place.
    parked: Option<Synth>,
    system: Option<AudioSubsystem>,
    /// Opening failed. Trying takes a while, so it waits for a new device.
    has_given_up: bool,
    mix: Mix,
    needed_until: Duration,
}

impl Speaker {
    /// Follows `mix` and starts `sounds`.
    pub(super) fn play(&mut self, sdl: &Sdl, mix: Mix, sounds: &[Sound], now: Duration) {
        let sounds = if mix.effects_volume > 0 { sounds } else { &[] };
        let is_needed = mix.is_live() || !sounds.is_empty();
        if is_needed || self.mix.is_live() {
            self.needed_until = now + LINGER;
        }
        let must_open = is_needed && self.device.is_none() && !self.has_given_up;
        if must_open {
            self.device = self.open(sdl);
            self.has_given_up = self.device.is_none();
        }
        let has_news = std::mem::replace(&mut self.mix, mix) != mix || !sounds.is_empty();
        if let Some(device) = self.device.as_mut().filter(|_| has_news || must_open) {
            let mut synth = device.lock();
            synth.set_mix(mix);
            sounds.iter().for_each(|&sound| synth.play(sound));
        }
    }

    /// Closes the device if it has been silent for a while.
    pub(super) fn rest(&mut self, now: Duration) {
        let is_idle = now >= self.needed_until && !self.mix.is_live();
        // Opening SDL's recorder again would erase the recording.
        let is_done = |device: &mut AudioDevice<Synth>| {
            device.subsystem().current_audio_driver() != "disk" && device.lock().is_silent()
        };
        if is_idle && self.device.as_mut().is_some_and(is_done) {
            self.close();
        }
    }

    /// A device was plugged in or pulled out. The next sound finds what there is now.
    pub(super) fn reconsider(&mut self) {
        self.has_given_up = false;
        let is_gone = |device: &AudioDevice<Synth>| device.status() == AudioStatus::Stopped;
        if self.device.as_ref().is_some_and(is_gone) {
            self.close();
        }
    }

    #[cfg(test)]
    pub(super) const fn is_open(&self) -> bool {
        self.device.is_some()
    }

    fn close(&mut self) {
        self.parked = self.device.take().map(AudioDevice::close_and_get_callback);
    }

    fn open(&mut self, sdl: &Sdl) -> Option<AudioDevice<Synth>> {
        if self.system.is_none() {
            // Without a sound card, ALSA fills the terminal with complaints before it fails.
            if cfg!(target_os = "linux") && !Path::new("/dev/snd").exists() {
                let chosen = hint::get("SDL_AUDIODRIVER");
                hint::set("SDL_AUDIODRIVER", chosen.as_deref().unwrap_or("pulseaudio,pipewire"));
            }
            self.system = sdl.audio().ok();
        }
        let system = self.system.as_ref()?;
        // PulseAudio takes the size for its whole queue, and a short one runs dry under load.
        let buffers = if system.current_audio_driver() == "pulseaudio" { 2 } else { 1 };
        let format = AudioSpecDesired {
            freq: Some(SAMPLE_RATE as i32),
            channels: Some(2),
            samples: Some(BUFFER_FRAMES * buffers),
        };
        let synth = |_| self.parked.take().unwrap_or_default();
        let device = system.open_playback(None, &format, synth).ok()?;
        device.resume();
        Some(device)
    }
}
