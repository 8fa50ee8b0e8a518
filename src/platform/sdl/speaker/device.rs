//! SDL's audio driver and device, for a thread other than the window's.
//!
//! `SDL_AudioInit` starts the driver alone, and leaves SDL's count of running subsystems, which
//! belongs to the window's thread, as it is. No other thread calls SDL's audio functions.
#![allow(unsafe_code, reason = "the sdl2 crate keeps audio on the window's thread")]

use std::ffi::{CStr, CString, c_int, c_void};
use std::sync::{Arc, Mutex};
use std::{mem, ptr, slice};

use sdl2::audio::AudioFormat;
use sdl2::sys;

use crate::audio::{SAMPLE_RATE, StereoFrame, Synth};
use crate::mutex::locked;

/// About 11 ms. Most drivers queue two such buffers.
const BUFFER_FRAMES: u16 = 512;
/// SDL's error when a server takes the connection and then fails it.
const HALF_CONNECTED: &str = "Could not connect to PulseAudio";

pub(super) type SharedSynth = Arc<Mutex<Synth>>;

/// Why there is no sound.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Failure {
    /// There is no server or device. Trying again costs nothing.
    Absent,
    /// SDL has left a thread and its files open, and would again with each try.
    Leaky,
}

/// The running driver. There is at most one.
pub(super) struct Driver(());

/// A device that is playing. It must be dropped before its driver.
pub(super) struct Device {
    id: sys::SDL_AudioDeviceID,
    /// SDL's thread plays this until the device is closed.
    _synth: SharedSynth,
}

impl Driver {
    /// Starts the first that works of `names`, which commas divide, or of all that SDL has.
    pub(super) fn start(names: Option<&str>) -> Result<Self, Failure> {
        let names = names.and_then(|names| CString::new(names).ok());
        // SAFETY: the names are a C string or null.
        match unsafe { sys::SDL_AudioInit(names.as_deref().map_or(ptr::null(), CStr::as_ptr)) } {
            0 => Ok(Self(())),
            _ if sdl2::get_error() == HALF_CONNECTED => Err(Failure::Leaky),
            _ => Err(Failure::Absent),
        }
    }

    pub(super) fn name(&self) -> &str {
        // SAFETY: while a driver runs, this is its name, which is a constant.
        unsafe { CStr::from_ptr(sys::SDL_GetCurrentAudioDriver()) }.to_str().unwrap_or_default()
    }

    pub(super) fn open(&self, synth: &SharedSynth) -> Result<Device, Failure> {
        // PulseAudio takes the size for its whole queue, and a short one runs dry under load.
        let buffers = if self.name() == "pulseaudio" { 2 } else { 1 };
        // SAFETY: zero is valid for the fields that SDL works out, and `Device` keeps `synth` alive.
        unsafe {
            let format = sys::SDL_AudioSpec {
                freq: SAMPLE_RATE as c_int,
                format: AudioFormat::s16_sys() as sys::SDL_AudioFormat,
                channels: 2,
                samples: BUFFER_FRAMES * buffers,
                callback: Some(fill),
                userdata: Arc::as_ptr(synth).cast_mut().cast(),
                ..mem::zeroed()
            };
            let id = sys::SDL_OpenAudioDevice(ptr::null(), 0, &format, ptr::null_mut(), 0);
            if id == 0 {
                return Err(Failure::Absent);
            }
            sys::SDL_PauseAudioDevice(id, 0);
            Ok(Device { id, _synth: Arc::clone(synth) })
        }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // SAFETY: this thread started the driver.
        unsafe { sys::SDL_AudioQuit() }
    }
}

impl Device {
    /// Whether the device was unplugged, or its server has gone.
    pub(super) fn is_lost(&self) -> bool {
        // SAFETY: SDL checks the id.
        let status = unsafe { sys::SDL_GetAudioDeviceStatus(self.id) };
        status == sys::SDL_AudioStatus::SDL_AUDIO_STOPPED
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: SDL checks the id, and waits for its thread to end.
        unsafe { sys::SDL_CloseAudioDevice(self.id) }
    }
}

unsafe extern "C" fn fill(synth: *mut c_void, bytes: *mut u8, length: c_int) {
    // SAFETY: `synth` is the one given in `open`, and SDL lends an aligned buffer in that format.
    let (synth, frames) = unsafe {
        let count = length as usize / size_of::<StereoFrame>();
        (
            &*synth.cast::<Mutex<Synth>>(),
            slice::from_raw_parts_mut(bytes.cast::<StereoFrame>(), count),
        )
    };
    locked(synth).render(frames);
}
