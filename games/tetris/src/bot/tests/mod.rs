mod moves;
mod play;

use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::{Millis, Run};

use crate::trials::setup;

pub(crate) fn start_with(mode: &str, options: &[(&str, &str)], seed: u64) -> Run {
    Run::new(setup(mode, options), seed)
}

/// Lets the bot in `role` play the first seat for `ms`, against the chosen opponent if there is one.
pub(crate) fn play(run: &mut Run, role: Role, ms: Millis) {
    let mut sources = InputSources::default();
    sources.seat(0, run.game().bot(0, role).unwrap());
    sources.seat_opponents(run);
    sources.advance(run, ms);
}
