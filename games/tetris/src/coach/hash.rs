//! The keys of hints.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

/// A [`hint_key`](gridcade_kit::coach::Coach::hint_key) for all that a hint depends on.
pub(crate) fn hash_of(question: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(question)
}
