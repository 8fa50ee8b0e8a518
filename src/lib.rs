//! The Gridcade launcher. It is a library only so that tests and benchmarks can drive it: nothing
//! here is a public interface. Games are built on `gridcade-kit`.
#![doc(hidden)]

pub mod audio;
pub mod frontend;
pub mod platform;
