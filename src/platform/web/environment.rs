//! The browser's clock, randomness and downloads, as the launcher takes them.

use std::sync::Arc;

use gridcade_kit::Language;
use gridcade_kit::launcher::keyboard::Keyboard;
use gridcade_kit::task::Queue;
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};

use super::files::Downloads;
use super::page_api::PageApi;
use super::protocol::Browser;
use crate::app::{Environment, Platform};
use crate::import::Site;

pub(super) fn environment(
    api: PageApi,
    browser: &Browser,
    jobs: Arc<Queue>,
    downloads: Arc<Downloads>,
) -> Environment {
    let mut entropy = [0; 8];
    (api.fill_random)(&mut entropy);
    Environment {
        platform: Platform::Browser { can_fill_screen: browser.can_fill_screen },
        clock: Box::new(move || {
            let (time, offset) = (api.date)();
            let zone = Offset::from_seconds(offset).map_or(TimeZone::UTC, TimeZone::fixed);
            Timestamp::from_millisecond(time).unwrap_or_default().to_zoned_datetime(zone)
        }),
        executor: jobs,
        entropy: u64::from_le_bytes(entropy),
        secure_random: api.fill_random,
        language: Language::first_of(&browser.locales),
        key_bounce: Keyboard::BOUNCE,
        exports: downloads,
        site: Site::parse(&browser.address),
        site_has_rooms: browser.site_has_rooms,
        has_share_sheet: browser.has_share_sheet,
        start_program: None,
        rival: None,
        after_match: None,
    }
}
