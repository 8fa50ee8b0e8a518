//! The operating system's errors as causes. Its own words are English, or not the player's language.

use std::error::Error;
use std::io::{self, ErrorKind};

use gridcade_kit::Cause;

/// Windows's codes for a file that another process has open or has locked.
const IN_USE_ON_WINDOWS: [i32; 2] = [32, 33];

/// The cause of `error`, which is an [`io::Error`] or has one among its sources. One that was made
/// from a [`Cause`] gives that back.
pub fn system_cause(error: &(dyn Error + 'static)) -> Cause {
    let known = innermost(error).unwrap_or_else(|| Cause::new("cause.unknown", &[], ""));
    known.with_detail(error)
}

fn innermost(error: &(dyn Error + 'static)) -> Option<Cause> {
    match error.downcast_ref::<io::Error>() {
        // `source` would skip the error that this one wraps.
        Some(error) => error.get_ref().and_then(|it| innermost(it)).or_else(|| of_kind(error)),
        None => error.downcast_ref().cloned().or_else(|| innermost(error.source()?)),
    }
}

fn of_kind(error: &io::Error) -> Option<Cause> {
    let code = error.raw_os_error();
    let phrase = match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => "cause.not-found",
        ErrorKind::PermissionDenied => "cause.denied",
        ErrorKind::ReadOnlyFilesystem => "cause.read-only",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "cause.no-space"
        }
        ErrorKind::AlreadyExists => "cause.name-taken",
        ErrorKind::IsADirectory => "cause.not-a-file",
        ErrorKind::UnexpectedEof => "cause.cut-short",
        ErrorKind::OutOfMemory => "cause.no-memory",
        ErrorKind::ResourceBusy | ErrorKind::AddrInUse => "cause.in-use",
        _ if cfg!(windows) && code.is_some_and(|it| IN_USE_ON_WINDOWS.contains(&it)) => {
            "cause.in-use"
        }
        ErrorKind::AddrNotAvailable => "cause.no-address",
        ErrorKind::ConnectionRefused => "cause.refused",
        ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted | ErrorKind::BrokenPipe => {
            "cause.disconnected"
        }
        // A read that times out gives the second on Unix.
        ErrorKind::TimedOut | ErrorKind::WouldBlock => "cause.timed-out",
        ErrorKind::HostUnreachable | ErrorKind::NetworkUnreachable | ErrorKind::NetworkDown => {
            "cause.no-route"
        }
        _ => return Some(Cause::new("cause.system", &[&code?], error)),
    };
    Some(Cause::new(phrase, &[], error))
}

#[cfg(test)]
mod tests {
    use gridcade_kit::{Language, Text};

    use super::*;
    use crate::words::PHRASES;

    fn told(error: &io::Error) -> String {
        let cause = system_cause(error);
        assert_eq!(cause.to_string(), error.to_string());
        cause.in_words(&Text::new(Language::ENGLISH, &[PHRASES]))
    }

    #[test]
    fn an_error_is_known_by_its_kind_however_it_is_wrapped() {
        let full = || io::Error::from(ErrorKind::StorageFull);
        assert_eq!(told(&full()), "the disk is full");
        assert_eq!(told(&io::Error::other(gif::EncodingError::Io(full()))), "the disk is full");
        assert_eq!(told(&io::Error::other(Cause::new("cause.line", &[&3], "l. 3"))), "line 3");
    }

    #[test]
    fn any_other_error_gives_its_number_if_it_has_one() {
        assert_eq!(told(&io::Error::from_raw_os_error(9999)), "system error 9999");
        assert_eq!(told(&io::Error::other("oh")), "an unexpected error");
    }
}
