//! The rules. Nothing here draws.

pub(crate) mod attack;
pub(crate) mod piece;
pub(crate) mod shapes;
pub(crate) mod stack;
pub(crate) mod turning;
