//! A rival program with no process: our own engine, or one that crashes when asked for a move.

use std::collections::VecDeque;
use std::time::Instant;

use gridcade::program::{Program, Verdict};
use gridcade_kit::protocol::{BotPipe, Engine, Forfeit, ForfeitCause, Reply};
use gridcade_kit::{Cause, Millis};

struct StandIn {
    engine: Box<dyn Engine>,
    crashes: bool,
    lines: VecDeque<Result<String, ForfeitCause>>,
    started: Instant,
    verdict: Verdict,
}

/// The one at a path that ends in `crashing` crashes.
pub(super) fn start(program: &Program, verdict: Verdict) -> Box<dyn BotPipe> {
    let engine = gridcade_tetris::CARTRIDGE.protocol.expect("Tetris has TBP").engine();
    Box::new(StandIn {
        crashes: program.path.ends_with("crashing"),
        lines: [Ok(engine.greeting())].into(),
        engine,
        started: Instant::now(),
        verdict,
    })
}

impl BotPipe for StandIn {
    fn send(&mut self, line: &str) {
        if self.crashes && line.contains("suggest") {
            self.lines.push_back(Err(ForfeitCause::Ended(Cause::new(
                "cause.exit",
                &[&"101; out of memory"],
                "exit status: 101",
            ))));
        } else if let Reply::Line(answer) = self.engine.answer(line) {
            self.lines.push_back(Ok(answer));
        }
    }

    fn receive(&mut self) -> Result<Option<String>, ForfeitCause> {
        self.lines.pop_front().transpose()
    }

    fn age(&self) -> Millis {
        self.started.elapsed().as_millis() as Millis
    }

    fn report(&mut self, forfeit: Forfeit) {
        let _ = self.verdict.set(forfeit);
    }
}
