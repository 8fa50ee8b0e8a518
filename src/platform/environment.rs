//! The desktop's clock, threads, randomness and folders, as the launcher takes them.

use std::sync::Arc;
use std::task::Poll;

use gridcade_kit::Language;
use gridcade_kit::launcher::keyboard::Keyboard;
use gridcade_kit::task::Executor;
use jiff::ZonedDateTime;
use jiff::tz::TimeZone;

use super::exports::Folder;
use super::process::Processes;
use super::threads::Threads;
use crate::app::{Environment, Platform};

/// This machine's environment, whose rival programs join `processes`. `GRIDCADE_ENTROPY` makes its
/// fresh seeds repeatable, for tests of the real window.
pub fn environment(processes: &Processes) -> Environment {
    // The first look at the time zone lists all there are. That is done while the window opens.
    Threads.spawn(Box::new(|| {
        TimeZone::system();
        Poll::Ready(())
    }));
    let fixed = std::env::var("GRIDCADE_ENTROPY").ok().and_then(|number| number.parse().ok());
    let folders = directories::UserDirs::new();
    let downloads = folders.map(|user| {
        // Without `user-dirs.dirs`, browsers still save there.
        let usual = Some(user.home_dir().join("Downloads")).filter(|folder| folder.is_dir());
        user.download_dir().map(Into::into).or(usual).unwrap_or_else(|| user.home_dir().into())
    });
    Environment {
        platform: Platform::Desktop,
        clock: Box::new(ZonedDateTime::now),
        executor: Arc::new(Threads),
        entropy: fixed.unwrap_or_else(rand::random),
        secure_random: rand::fill,
        language: Language::first_of(sys_locale::get_locales()),
        key_bounce: Keyboard::BOUNCE,
        exports: Arc::new(Folder(downloads.unwrap_or_default().join("Gridcade"))),
        site: None,
        site_has_rooms: false,
        has_share_sheet: false,
        start_program: Some(processes.starter()),
        rival: None,
        after_match: None,
    }
}
