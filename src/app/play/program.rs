//! The program that is the rival in a match, as the window's game sees it.

use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::protocol::Pacing;
use gridcade_kit::{Occupant, Run};

use crate::app::context::Context;
use crate::program::{Program, SEAT, Verdict};
use crate::words::Message;

pub(super) struct SeatedProgram {
    program: Program,
    verdict: Verdict,
}

impl SeatedProgram {
    /// Starts the player's program, if `run` has a seat for one. A saved game or a replay only
    /// says that there is such a seat, and never what to start.
    pub(super) fn start(cx: &mut Context, run: &Run, sources: &mut InputSources) -> Option<Self> {
        let setup = run.setup();
        let protocol =
            setup.bot_protocol().filter(|_| setup.occupant(SEAT) == Occupant::Program)?;
        let Some((program, start)) =
            cx.rival_program().cloned().zip(cx.environment.start_program.as_ref())
        else {
            sources.seat(SEAT, run.game().bot(SEAT, Role::Demo)?);
            cx.notify(Message::new("program.stand-in", &[]));
            return None;
        };
        let verdict = Verdict::default();
        let pipe = start(&program, verdict.clone());
        sources.seat_source(SEAT, protocol.rival(setup, SEAT, pipe, Pacing::Live));
        Some(Self { program, verdict })
    }

    /// Why the program has lost its seat, once it has.
    pub(super) fn forfeit(&self) -> Option<Message> {
        self.verdict.get().map(|forfeit| self.program.explain(forfeit))
    }
}
