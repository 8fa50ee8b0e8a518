//! Reads a run back, and refuses one that is not what was written.

use std::fmt;

use super::{Check, FORMAT_VERSION, Head, LETTERS_PER_SEAT, Label, MAGIC, chained_crc};
use crate::run::Place;
use crate::{Cartridge, Input, Millis, Record, Run, Setup, hud};

/// Why a replay cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// It is some other kind of file.
    NotAReplay,
    /// Its format or its rules are from a later version.
    Newer,
    /// It is past [`Replay::MAX_BYTES`], [`Run::MAX_TIME`] or [`Run::MAX_INPUTS`].
    TooLarge,
    /// Its end is missing.
    CutShort,
    /// The line with this number was changed.
    Damaged(usize),
    /// It names a game, mode or option that does not exist here.
    UnknownSetup(String),
    /// By this time, playing it gives another game than the one recorded.
    Drift(Millis),
}

impl fmt::Display for ReplayError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::NotAReplay => "it is not a Gridcade replay".into(),
            Self::Newer => "it was recorded by a newer version of Gridcade".into(),
            Self::TooLarge => "it is past the limit of 16 MiB, 24 hours or 4,000,000 inputs".into(),
            Self::CutShort => "it is cut short".into(),
            Self::Damaged(line) => format!("line {line} is damaged or was edited"),
            Self::UnknownSetup(problem) => problem.clone(),
            Self::Drift(time) => {
                format!("by {} it no longer matches the recorded game", hud::clock(*time))
            }
        })
    }
}

impl std::error::Error for ReplayError {}

/// A run that has been read and found whole, but not yet played.
#[derive(Clone, Debug)]
pub struct Replay {
    setup: Setup,
    seed: u64,
    label: Label,
    log: Vec<Record>,
    checks: Vec<Check>,
}

impl Replay {
    /// No replay is larger than this.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Reads a finished replay of one of `games`.
    pub fn parse(games: &[&'static Cartridge], bytes: &[u8]) -> Result<Self, ReplayError> {
        let (replay, fault) = Self::parse_journal(games, bytes)?;
        fault.map_or(Ok(replay), Err)
    }

    /// Reads as much as is whole, and says what stopped it. A journal has no end, so at best that
    /// is [`ReplayError::CutShort`].
    pub fn parse_journal(
        games: &[&'static Cartridge],
        bytes: &[u8],
    ) -> Result<(Self, Option<ReplayError>), ReplayError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let text = String::from_utf8_lossy(bytes);
        let mut lines = Lines::open(&text)?;
        let head =
            lines.next()?.strip_prefix("head ").and_then(|json| serde_json::from_str(json).ok());
        let mut replay = Self::from_head(games, head.ok_or(ReplayError::Damaged(lines.number))?)?;
        let fault = replay.read_body(&mut lines).err();
        Ok((replay, fault))
    }

    fn from_head(games: &[&'static Cartridge], head: Head) -> Result<Self, ReplayError> {
        let cartridge = Cartridge::find(games, &head.game).map_err(ReplayError::UnknownSetup)?;
        if head.rules > cartridge.rules_version {
            return Err(ReplayError::Newer);
        }
        let mut setup = Setup::with_options(cartridge, &head.mode, &head.options)
            .map_err(ReplayError::UnknownSetup)?;
        setup.rules_version = head.rules;
        Ok(Self { setup, seed: head.seed, label: head.label, log: Vec::new(), checks: Vec::new() })
    }

    fn read_body(&mut self, lines: &mut Lines) -> Result<(), ReplayError> {
        loop {
            let line = lines.next()?;
            if line == "end" {
                let is_last = lines.rest.all(|line| line.trim().is_empty());
                return if is_last { Ok(()) } else { Err(ReplayError::Damaged(lines.number + 1)) };
            }
            let check = self.read_play(line).ok_or(ReplayError::Damaged(lines.number))?;
            if check.place.time > Run::MAX_TIME || check.place.inputs > Run::MAX_INPUTS {
                return Err(ReplayError::TooLarge);
            }
            self.checks.push(check);
        }
    }

    fn read_play(&mut self, line: &str) -> Option<Check> {
        let mut words = line.strip_prefix("play ")?.splitn(3, ' ');
        let (until, checksum) =
            (words.next()?.parse().ok()?, u32::from_str_radix(words.next()?, 16).ok()?);
        let (mut time, mut wait) = (self.length(), 0 as Millis);
        for byte in words.next().unwrap_or("").bytes() {
            if byte.is_ascii_digit() {
                wait = wait.checked_mul(10)?.checked_add(Millis::from(byte - b'0'))?;
                continue;
            }
            let letter = byte.is_ascii_alphabetic().then(|| byte.to_ascii_lowercase() - b'a')?;
            let (seat, button) = (letter / LETTERS_PER_SEAT, letter % LETTERS_PER_SEAT);
            time = time.checked_add(std::mem::take(&mut wait))?;
            self.log.push(Record {
                time,
                input: Input { seat, button, pressed: byte.is_ascii_uppercase() },
            });
        }
        let place = Place { time: until, inputs: self.log.len() };
        (time <= until).then_some(Check { place, checksum })
    }

    /// What was played.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// When and how it was played.
    pub const fn label(&self) -> &Label {
        &self.label
    }

    /// The game time at its end.
    pub fn length(&self) -> Millis {
        self.checks.last().map_or(0, |check| check.place.time)
    }

    /// Plays it to its end, comparing every checksum on the way.
    pub fn run(&self) -> Result<Run, ReplayError> {
        let mut run = Run::new(self.setup.clone(), self.seed);
        for check in &self.checks {
            for record in &self.log[run.log().len()..check.place.inputs] {
                run.advance(record.time - run.time());
                run.input(record.input);
            }
            run.advance(check.place.time - run.time());
            if Check::of(&run.now) != *check {
                return Err(ReplayError::Drift(check.place.time));
            }
        }
        run.take_events().for_each(drop);
        Ok(run)
    }
}

/// The lines of a replay, each checked against its CRC.
struct Lines<'a> {
    rest: std::str::SplitInclusive<'a, char>,
    number: usize,
    crc: u32,
}

impl<'a> Lines<'a> {
    fn open(text: &'a str) -> Result<Self, ReplayError> {
        // Mail programs and editors add a byte-order mark and change line ends, and nothing is lost by it.
        let mut rest = text.trim_start_matches('\u{feff}').split_inclusive('\n');
        let version =
            rest.next().and_then(|line| line.strip_prefix(MAGIC)?.trim_end().parse().ok());
        match version {
            Some(FORMAT_VERSION) => Ok(Self { rest, number: 1, crc: 0 }),
            Some(1..) => Err(ReplayError::Newer),
            _ => Err(ReplayError::NotAReplay),
        }
    }

    fn next(&mut self) -> Result<&'a str, ReplayError> {
        let line = self.rest.next().ok_or(ReplayError::CutShort)?;
        let (stated, content) = line.trim_end().split_once(' ').unwrap_or_default();
        (self.number, self.crc) = (self.number + 1, chained_crc(self.crc, content));
        if stated == format!("{:08x}", self.crc) {
            Ok(content)
        } else if line.ends_with('\n') {
            Err(ReplayError::Damaged(self.number))
        } else {
            Err(ReplayError::CutShort)
        }
    }
}
