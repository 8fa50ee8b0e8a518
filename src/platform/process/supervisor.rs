//! One program's process. Threads do all that can block, and the pipe only polls their channels.

use std::io;
use std::process::{Child, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, Sender, SyncSender, TryRecvError, channel, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use gridcade_kit::protocol::{BotPipe, Forfeit, ForfeitCause};
use gridcade_kit::{Cause, Millis};

use super::pipes::{self, TooLong};
use super::spawn;
use crate::program::{Program, Verdict};
use crate::words::system_cause;

/// The lines that may wait in each direction. A program that floods is then held up by the system.
const BACKLOG: usize = 64;
/// How long a program has to end by itself.
const GRACE: Duration = Duration::from_millis(200);

type Received = Result<String, ForfeitCause>;

pub(super) struct ProcessPipe {
    outgoing: SyncSender<String>,
    incoming: Receiver<Received>,
    /// Tells the supervisor to end the program.
    end: Sender<()>,
    started: Instant,
    verdict: Verdict,
}

impl BotPipe for ProcessPipe {
    fn send(&mut self, line: &str) {
        // A program that has stopped reading cannot answer, and forfeits for that.
        let _ = self.outgoing.try_send(line.into());
    }

    fn receive(&mut self) -> Result<Option<String>, ForfeitCause> {
        match self.incoming.try_recv() {
            Ok(received) => received.map(Some),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(ForfeitCause::NotStarted(Cause::new(
                "cause.no-memory",
                &[],
                "no thread could start",
            ))),
        }
    }

    fn age(&self) -> Millis {
        self.started.elapsed().as_millis().try_into().unwrap_or(Millis::MAX)
    }

    fn report(&mut self, forfeit: Forfeit) {
        let _ = self.verdict.set(forfeit);
    }
}

impl Drop for ProcessPipe {
    fn drop(&mut self) {
        let _ = self.end.send(());
    }
}

/// Starts `program`. Returns its pipe, and the thread that lives as long as it does.
pub(super) fn start(program: Program, verdict: Verdict) -> (ProcessPipe, Option<JoinHandle<()>>) {
    let (outgoing, to_write) = sync_channel(BACKLOG);
    let (received, incoming) = sync_channel(BACKLOG);
    let (end, ending) = channel();
    let pipe =
        ProcessPipe { outgoing, incoming, end: end.clone(), started: Instant::now(), verdict };
    let supervisor = thread::Builder::new().spawn(move || {
        let ended = supervise(&program, to_write, received.clone(), end, &ending);
        let cause = ended.unwrap_or_else(|error| ForfeitCause::NotStarted(system_cause(&error)));
        let _ = received.send(Err(cause));
    });
    (pipe, supervisor.ok())
}

/// A process that does not outlive this value.
struct KillOnDrop(Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        spawn::kill(&mut self.0);
        let _ = self.0.wait();
    }
}

/// Runs `program` until its output ends or its pipe is dropped, and says how it ended.
fn supervise(
    program: &Program,
    to_write: Receiver<String>,
    received: SyncSender<Received>,
    end: Sender<()>,
    ending: &Receiver<()>,
) -> io::Result<ForfeitCause> {
    let mut command = spawn::command(program);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = KillOnDrop(command.spawn()?);
    let Child { stdin, stdout, stderr, .. } = &mut child.0;
    let (Some(input), Some(output), Some(errors)) = (stdin.take(), stdout.take(), stderr.take())
    else {
        return Err(io::ErrorKind::BrokenPipe.into());
    };
    let (error_sender, last_error) = channel();
    thread::Builder::new().spawn(move || pipes::write_lines(to_write, input))?;
    thread::Builder::new().spawn(move || error_sender.send(pipes::last_error(errors)))?;
    thread::Builder::new().spawn(move || {
        let _ = pipes::lines(output)
            .try_for_each(|line| received.send(line.map_err(|TooLong| ForfeitCause::Flooded)));
        end.send(())
    })?;

    let _ = ending.recv();
    let status = exit_status(&mut child.0);
    drop(child);
    Ok(forfeit_cause(status, last_error.recv_timeout(GRACE).ok().flatten()))
}

/// How `child` ended, if it does so within the grace.
fn exit_status(child: &mut Child) -> Option<ExitStatus> {
    let deadline = Instant::now() + GRACE;
    loop {
        match child.try_wait() {
            Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(2)),
            status => return status.ok().flatten(),
        }
    }
}

fn forfeit_cause(status: Option<ExitStatus>, last_error: Option<String>) -> ForfeitCause {
    match (status, last_error) {
        (Some(status), Some(words)) if status.code() == Some(spawn::NOT_STARTED) => {
            ForfeitCause::NotStarted(
                printed_error(&words).unwrap_or_else(|| Cause::verbatim(words)),
            )
        }
        (Some(status), words) => ForfeitCause::Ended(exit_cause(status, words)),
        (None, Some(words)) => ForfeitCause::Ended(Cause::verbatim(words)),
        (None, None) => ForfeitCause::Ended(Cause::new("cause.no-output", &[], "end of output")),
    }
}

/// The system's error that `exec-rival` has printed, which ends in its number.
fn printed_error(words: &str) -> Option<Cause> {
    let code = words.strip_suffix(')')?.rsplit_once("(os error ")?.1.parse().ok()?;
    Some(system_cause(&io::Error::from_raw_os_error(code)).with_detail(words))
}

fn exit_cause(status: ExitStatus, last_words: Option<String>) -> Cause {
    #[cfg(unix)]
    let signal = std::os::unix::process::ExitStatusExt::signal(&status);
    #[cfg(not(unix))]
    let signal = None;
    let phrase = if signal.is_some() { "cause.signal" } else { "cause.exit" };
    let number = signal.or(status.code()).unwrap_or_default();
    let words = last_words.map(|words| format!("; {words}")).unwrap_or_default();
    Cause::new(phrase, &[&format!("{number}{words}")], format!("{status}{words}"))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::process::ExitStatusExt;

    use gridcade_kit::{Language, Text};

    use super::*;
    use crate::words::PHRASES;

    #[test]
    fn how_a_program_ended_is_told_by_a_phrase() {
        let told = |status, words: Option<&str>| {
            let cause = forfeit_cause(Some(ExitStatus::from_raw(status)), words.map(Into::into));
            let (ForfeitCause::NotStarted(cause) | ForfeitCause::Ended(cause)) = cause else {
                panic!("{cause:?}");
            };
            cause.in_words(&Text::new(Language::ENGLISH, &[PHRASES]))
        };
        let denied = io::Error::from_raw_os_error(13).to_string();
        assert_eq!(told(spawn::NOT_STARTED << 8, Some(&denied)), "permission is denied");
        assert_eq!(told(3 << 8, Some("its own words")), "exit code 3; its own words");
        assert_eq!(told(9, None), "signal 9");
    }
}
