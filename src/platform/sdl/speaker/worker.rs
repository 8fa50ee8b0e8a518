//! Keeps the audio device open while it is needed, and opens it again when it is lost. The device is
//! closed in between, because even a paused one wakes a thread a hundred times a second.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::device::{Device, Driver, Failure, SharedSynth};
use crate::audio::{Mix, Sound};
use crate::mutex::locked;

/// How long the device stays open after it was last needed.
const LINGER: Duration = Duration::from_millis(1500);
/// How often to look whether the device is lost, idle or worth another try.
const CHECK: Duration = Duration::from_millis(500);
/// The time between tries at opening the device.
const RETRY: Duration = Duration::from_secs(1);
/// A sound that has waited this long for the device would only confuse.
const STALE: Duration = Duration::from_secs(1);
const SOUND_SERVERS: &str = "pulseaudio,pipewire";
/// ALSA complains on the terminal whenever it fails, and takes the card from a sound server that is
/// just restarting. So on Linux, only one try in this many looks beyond the servers.
const TRIES_PER_FULL_SEARCH: u32 = 30;

/// What to play.
pub(super) struct PlayRequest {
    pub(super) mix: Mix,
    pub(super) sounds: Vec<Sound>,
    pub(super) sent_at: Instant,
}

pub(super) struct Worker {
    /// The device is declared first, so that it closes before its driver.
    device: Option<Device>,
    driver: Option<Driver>,
    chosen_driver: Option<String>,
    /// The synthesiser outlives each device, so that a tune keeps its place.
    synth: Option<SharedSynth>,
    mix: Mix,
    needed_until: Instant,
    next_try: Instant,
    /// The failures since the device was last opened. Losing the device counts as one.
    failures: u32,
    /// How many tries have ended in [`Failure::Leaky`].
    leaky_failures: u32,
    is_open: Arc<AtomicBool>,
}

impl Worker {
    pub(super) fn new(chosen_driver: Option<String>, is_open: Arc<AtomicBool>) -> Self {
        Self {
            device: None,
            driver: None,
            chosen_driver,
            synth: None,
            mix: Mix::default(),
            needed_until: Instant::now(),
            next_try: Instant::now(),
            failures: 0,
            leaky_failures: 0,
            is_open,
        }
    }

    /// Carries out requests until their channel closes.
    pub(super) fn serve(mut self, requests: &Receiver<PlayRequest>) {
        loop {
            let has_work = self.device.is_some() || self.mix.is_live();
            match requests.recv_timeout(if has_work { CHECK } else { Duration::MAX }) {
                Ok(request) => self.apply(&request),
                Err(RecvTimeoutError::Timeout) => self.update_device(self.mix.is_live()),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn apply(&mut self, request: &PlayRequest) {
        let was_live = std::mem::replace(&mut self.mix, request.mix).is_live();
        if was_live {
            self.needed_until = Instant::now() + LINGER;
        }
        self.update_device(self.mix.is_live() || !request.sounds.is_empty());
        let Some(synth) = &self.synth else { return };
        let mut synth = locked(synth);
        synth.set_mix(request.mix);
        if self.device.is_some() && request.sent_at.elapsed() < STALE {
            for &sound in &request.sounds {
                synth.play(sound);
            }
        }
    }

    /// Opens or closes the device, as the moment requires.
    fn update_device(&mut self, is_needed: bool) {
        let now = Instant::now();
        if self.device.take_if(|device| device.is_lost()).is_some() {
            self.failures = 1;
        }
        if is_needed {
            self.needed_until = now + LINGER;
            if self.device.is_none() && now >= self.next_try {
                self.try_to_open();
            }
        } else if now >= self.needed_until && self.may_close() {
            self.device = None;
        }
        self.is_open.store(self.device.is_some(), Ordering::Relaxed);
    }

    fn may_close(&self) -> bool {
        // Opening SDL's recorder again would erase the recording.
        let is_recording = self.driver.as_ref().is_some_and(|driver| driver.name() == "disk");
        !is_recording && self.synth.as_ref().is_none_or(|synth| locked(synth).is_silent())
    }

    fn try_to_open(&mut self) {
        match self.open() {
            Ok(device) => {
                self.device = Some(device);
                self.failures = 0;
            }
            Err(failure) => {
                self.failures += 1;
                let mut wait = RETRY;
                if failure == Failure::Leaky {
                    wait *= 2_u32.saturating_pow(self.leaky_failures);
                    self.leaky_failures += 1;
                }
                self.next_try = Instant::now() + wait;
            }
        }
    }

    fn open(&mut self) -> Result<Device, Failure> {
        let synth = Arc::clone(self.synth.get_or_insert_with(|| Arc::new(Mutex::default())));
        if let Some(device) = self.driver.as_ref().and_then(|driver| driver.open(&synth).ok()) {
            return Ok(device);
        }
        // A driver never connects to its server again, so it is started afresh.
        self.driver = None;
        let driver = Driver::start(self.drivers_to_try())?;
        let device = driver.open(&synth)?;
        self.driver = Some(driver);
        Ok(device)
    }

    /// The names of the drivers to try, or `None` for all.
    fn drivers_to_try(&self) -> Option<&str> {
        let may_try_card =
            self.failures.is_multiple_of(TRIES_PER_FULL_SEARCH) && Path::new("/dev/snd").exists();
        let servers = (cfg!(target_os = "linux") && !may_try_card).then_some(SOUND_SERVERS);
        self.chosen_driver.as_deref().or(servers)
    }
}
