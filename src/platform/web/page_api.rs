//! All that the page does for the launcher.

use super::protocol::Command;

/// The page's functions.
#[derive(Clone, Copy)]
pub struct PageApi {
    /// Takes a command as JSON, and its bytes.
    pub post: fn(&[u8], &[u8]),
    /// The browser's cryptographic generator.
    pub fill_random: fn(&mut [u8]),
    /// Milliseconds since the page began to load.
    pub elapsed: fn() -> f64,
    /// Milliseconds since 1970, and the seconds by which local time is ahead of UTC.
    pub date: fn() -> (i64, i32),
}

impl PageApi {
    pub(super) fn send(self, command: &Command) {
        self.send_with(command, &[]);
    }

    pub(super) fn send_with(self, command: &Command, bytes: &[u8]) {
        (self.post)(&serde_json::to_vec(command).unwrap_or_default(), bytes);
    }
}
