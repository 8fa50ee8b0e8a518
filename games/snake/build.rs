//! Has cargo notice a new language's file, which no source file names.

fn main() {
    println!("cargo::rerun-if-changed=text");
}
