//! `gridcade sim`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::path::Path;

use gridcade_kit::{State, scenario};
use serde_json::json;

use super::{Done, Failure};
use crate::games::GAMES;
use crate::store::decode;

const MAX_LINE_BYTES: u64 = 64 << 20;

pub(super) fn run(file: Option<&Path>, out: &mut dyn Write) -> Done {
    let file = file.filter(|path| *path != Path::new("-"));
    let source = file.map_or("standard input".into(), |path| path.display().to_string());
    let unreadable = |error: io::Error| Failure::Failed(format!("cannot read {source}: {error}"));
    let mut input = open(file).map_err(unreadable)?;
    let (mut line, mut refused) = (Vec::new(), 0);
    while input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).map_err(unreadable)? > 0
    {
        if line.len() as u64 == MAX_LINE_BYTES {
            return Err(unreadable(io::Error::other("a line is longer than 64 MiB")));
        }
        let text = String::from_utf8_lossy(&line);
        match Some(text.trim_start_matches('\u{feff}').trim())
            .filter(|text| !text.is_empty())
            .map(final_state)
        {
            Some(Ok(state)) => writeln!(out, "{}", json!(state))?,
            Some(Err(error)) => {
                refused += 1;
                writeln!(out, "{}", json!({ "error": error }))?;
            }
            None => {}
        }
        line.clear();
    }
    match refused {
        0 => Ok(()),
        1 => Err(Failure::Failed("1 scenario was refused".into())),
        _ => Err(Failure::Failed(format!("{refused} scenarios were refused"))),
    }
}

/// Lines are answered as they come, unless they are UTF-16, as PowerShell writes them.
fn open(file: Option<&Path>) -> io::Result<Box<dyn BufRead>> {
    let mut input: Box<dyn BufRead> = match file {
        Some(path) => Box::new(BufReader::new(File::open(path)?)),
        None => Box::new(io::stdin().lock()),
    };
    if matches!(
        input.fill_buf()?,
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [b'{', 0, ..] | [0, b'{', ..]
    ) {
        let mut bytes = Vec::new();
        input.read_to_end(&mut bytes)?;
        input = Box::new(Cursor::new(decode(&bytes)));
    }
    Ok(input)
}

fn final_state(line: &str) -> Result<State, String> {
    let json =
        serde_json::from_str(line).map_err(|error| format!("the line is not JSON: {error}"))?;
    scenario::run(GAMES, &json).map(|run| run.state())
}
