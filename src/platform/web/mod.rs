//! The browser. The scripts in `web/page` send events, and get commands back. Each is JSON, with
//! perhaps some bytes beside it.
//!
//! Only `abi` is particular to WebAssembly, so the desktop's tests build all the rest.

#[cfg(target_family = "wasm")]
mod abi;
mod arcade;
mod environment;
mod files;
mod input;
mod network;
mod page;
mod page_api;
mod picture;
mod protocol;
mod speaker;
mod storage;

pub use page::Page;
pub use page_api::PageApi;
