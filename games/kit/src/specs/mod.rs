//! What a game says about itself as data: its buttons, its modes and how they are ranked.

mod button;
mod ladder;
mod mode;
mod ranking;
mod tool;

pub use button::{ButtonSpec, Gesture, Legend};
pub use ladder::Rung;
pub use mode::{Mode, Preset};
pub(crate) use ranking::Standing;
pub use ranking::{Medal, Medals, Ranking};
pub use tool::{Tool, ToolKind};
