//! The pieces that screens are made of.

mod art;
mod chart;
mod chips;
mod demo;
mod entries;
mod footer;
mod frame;
pub(crate) mod gestures;
mod in_play;
mod labels;
mod layout;
mod list;
mod medals;
mod page;
mod podium;
mod scenery;
mod standings;

pub(crate) use art::{confetti, logo, rank_disc, rays};
pub(crate) use chart::Plot;
pub(crate) use demo::Demo;
pub(crate) use entries::{ARROW_REACH, EntryStyles};
pub(crate) use footer::printed_prompts;
pub(crate) use frame::{Highlight, STRONG, TITLE, Ui};
pub(crate) use in_play::{beat, strip, strip_area, tag};
pub(crate) use layout::{
    GAP, above_or_below, flow, nth_column, split_columns, split_rows, stepped, stepped_value,
};
pub(crate) use list::{Actions, List, Scroll};
pub(crate) use medals::{medal, medal_aim, medal_phrase, medal_targets};
pub(crate) use podium::{PODIUM_HEIGHT, podium};
pub(crate) use scenery::EFFECTS_OVER;
pub(crate) use standings::{StandingsCard, rivalry};

/// How often to look for the answer of another thread.
pub(crate) const POLL: gridcade_kit::Millis = 4;
