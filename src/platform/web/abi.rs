//! The functions that the WebAssembly module imports and exports. `web/page/launcher.js` is the other side.
// Rust can name a foreign function, or export one of its own, only as `unsafe`.
#![allow(unsafe_code)]

use std::cell::RefCell;

use super::page::Page;
use super::page_api::PageApi;
use super::protocol::Command;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    fn post(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
    fn fill_random(bytes: *mut u8, length: usize);
    safe fn elapsed() -> f64;
    safe fn unix_time() -> f64;
    safe fn utc_offset() -> i32;
}

const API: PageApi = PageApi {
    // SAFETY: the page reads only these two slices, and only during the call.
    post: |json, bytes| unsafe { post(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) },
    // SAFETY: the page writes only this slice, and only during the call.
    fill_random: |bytes| unsafe { fill_random(bytes.as_mut_ptr(), bytes.len()) },
    elapsed: || elapsed(),
    date: || (unix_time() as i64, utc_offset()),
};

thread_local! {
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
    static PAGE: RefCell<Page> = {
        std::panic::set_hook(Box::new(|panic| API.send(&Command::Log(panic.to_string()))));
        RefCell::new(Page::new(API))
    };
}

/// Makes room for an event and its bytes, and returns where the page is to write them.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    INBOX.set(vec![0; length]);
    INBOX.with_borrow_mut(Vec::as_mut_ptr)
}

/// Handles what was written there, which happened at `time`.
#[unsafe(no_mangle)]
extern "C" fn deliver(json_length: usize, time: f64) {
    let inbox = INBOX.take();
    let (json, bytes) = inbox.split_at(json_length);
    PAGE.with_borrow_mut(|page| page.receive(json, bytes, time as u64));
}
