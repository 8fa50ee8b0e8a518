//! The program's build script.

mod link;

fn main() -> std::io::Result<()> {
    // No source file names a new language's file, so cargo would not notice it.
    println!("cargo::rerun-if-changed=assets/text");
    link::set_rare_code_apart()
}
