//! Has the linker put the code that most games never run apart from the rest.
//!
//! Linux brings in 64 kB or more of the program around any code that runs, so code that is mixed with
//! it takes memory too. The lists change only where code lies: a name that is missing or out of date
//! costs some memory and nothing else.
#![allow(clippy::disallowed_methods)]

use std::path::Path;
use std::{env, fs, io};

/// Crates, modules and types, with those that are used together side by side.
#[rustfmt::skip]
const RARE_RUST: &[&str] = &[
    // Generic code, of which only a few copies run
    "core::slice::sort::stable", "core::slice::sort::unstable", "core::slice::sort::shared::pivot",
    "core::marker::PhantomData", "std::sync::mpmc::zero", "std::sync::mpmc::array", "serde_json::value::de",
    "alloc::collections::btree::remove",
    // Panics
    "addr2line", "gimli", "rustc_demangle", "std::backtrace_rs",
    // Other screens
    "gridcade::app::screens::daily", "gridcade::app::screens::dialogs", "gridcade::app::screens::levels",
    "gridcade::app::screens::records", "gridcade::app::screens::settings",
    "gridcade::app::play::results", "gridcade::store::history::rows", "gridcade::store::worker::queries",
    "gridcade_snake::draw::help", "gridcade_tetris::draw::help", "gridcade_tetris::draw::versus",
    // Training and levels
    "gridcade_kit::level", "gridcade_snake::state::position", "gridcade_tetris::modes::position",
    "gridcade_snake::coach", "gridcade_snake::workshop", "gridcade_tetris::coach", "gridcade_tetris::fumen",
    "gridcade_tetris::opener", "gridcade_tetris::puzzle", "gridcade_tetris::workshop",
    // Rooms
    "gridcade::app::screens::network", "gridcade::net", "gridcade::platform::network::discovery",
    "gridcade::platform::network::websocket", "blake2", "curve25519_dalek", "flume", "http", "mdns_sd",
    "poly1305", "qrcodegen", "ring", "rustls", "rustls_native_certs", "rustls_pki_types", "sha1", "sha2",
    "snow", "spake2", "tungstenite", "webpki",
    // Backups, links and exports
    "gridcade::export", "gridcade::import", "gridcade::platform::exports", "gridcade::store::backup",
    "gridcade::store::records::migration", "flate2", "miniz_oxide", "rawzip",
    // Rival programs
    "gridcade::platform::process::supervisor", "gridcade_tetris::tbp::client", "gridcade_tetris::tbp::engine",
    "gridcade_tetris::tbp::message", "gridcade_tetris::tbp::seat", "std::sys::process",
    // The command line
    "gridcade::cli::args", "gridcade::cli::backup", "gridcade::cli::bot", "gridcade::cli::list", "gridcade::cli::network",
    "gridcade::cli::replay", "gridcade::cli::scores", "gridcade::cli::sim", "clap_builder",
    "clap_complete", "clap_mangen", "console", "indicatif",
];

/// Object files of C: ciphers, SDL's own painting, and what only Wayland needs.
const RARE_C: &[&str] = &[
    "*libring-*:*",
    "*SDL_blend*",
    "*SDL_blit_auto*",
    "*SDL_render_*",
    "*SDL_triangle*",
    "*SDL_wave*",
    "*SDL_wayland*",
];

/// Gives the linker a script, in a `dist` build for Linux.
pub(crate) fn set_rare_code_apart() -> io::Result<()> {
    let var = |name| env::var(name).unwrap_or_default();
    let is_dist_for_linux = var("CARGO_CFG_TARGET_OS") == "linux" && var("OPT_LEVEL") == "3";
    // Rust's own choices, LLD and GNU ld, read such a script. mold and gold do not.
    let flags = var("CARGO_ENCODED_RUSTFLAGS");
    let has_usual_linker = var("RUSTC_LINKER").is_empty() && !flags.contains("link");
    if is_dist_for_linux && has_usual_linker {
        let script = Path::new(&var("OUT_DIR")).join("rare.ld");
        fs::write(&script, set_apart(".text") + &set_apart(".rodata"))?;
        println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    }
    Ok(())
}

/// A linker script that moves the rare parts of `section` to just after it.
fn set_apart(section: &str) -> String {
    let rust = RARE_RUST.iter().map(|path| {
        let [own, implemented] = patterns(path);
        format!("*({section}.*{own}* {section}.*{implemented}*)\n")
    });
    let c = RARE_C.iter().map(|file| format!("{file}({section} {section}.*)\n"));
    let inputs: String = rust.chain(c).collect();
    format!("SECTIONS {{ {section}.rare : {{\n{inputs}}} }} INSERT AFTER {section};\n")
}

/// How `path` is spelt in the symbols of its functions, and of the traits that its types implement.
fn patterns(path: &str) -> [String; 2] {
    let counted: String = path.split("::").map(|name| format!("{}{name}", name.len())).collect();
    // A type of ours that is only mentioned, as in what drops it, may belong to something that runs.
    let start = if path.contains("::") { "_$LT$" } else { "$" };
    [format!("{counted}[0-9]"), format!("{start}{}[.$]", path.replace("::", ".."))]
}
