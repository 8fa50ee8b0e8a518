//! Writes a run down, a little at a time.

use super::{FORMAT_VERSION, Head, LETTERS_PER_SEAT, Label, MAGIC, chained_crc};
use crate::run::Moment;
use crate::{Millis, Run};

/// How much of a run has been written down. Keeping up costs only what is new, however long
/// the game has lasted.
#[derive(Clone, Debug)]
pub struct Journal {
    crc: u32,
    time: Millis,
    written: usize,
    revision: u32,
}

impl Journal {
    /// The text of a run up to its present moment, and a journal that can add to it.
    pub fn start(run: &Run, label: &Label) -> (Self, String) {
        let setup = run.setup();
        let head = Head {
            game: setup.cartridge().id.into(),
            mode: setup.mode().id.into(),
            rules: setup.rules_version,
            seed: run.seed(),
            options: setup.options().map(|(spec, value)| (spec.id.into(), value.clone())).collect(),
            label: label.clone(),
        };
        let mut journal = Self { crc: 0, time: 0, written: 0, revision: run.revision };
        let mut text = format!("{MAGIC}{FORMAT_VERSION}\n");
        text += &journal.line(&format!("head {}", serde_json::json!(head)));
        let past = run.keyframes.iter().skip(1).take_while(|keyframe| keyframe.time < run.time());
        for moment in past.chain([&run.now]) {
            text += &journal.play_line(run, moment);
        }
        (journal, text)
    }

    /// The text of a finished replay.
    pub fn replay(run: &Run, label: &Label) -> String {
        let (mut journal, text) = Self::start(run, label);
        text + &journal.line("end")
    }

    /// The text to append for what has happened since, which is empty if nothing has. It is `None`
    /// if the run has gone back in time, and the journal must be started again.
    pub fn catch_up(&mut self, run: &Run) -> Option<String> {
        let (written, present) = ((self.time, self.written), (run.time(), run.now.applied));
        (run.revision == self.revision && present >= written)
            .then(|| if present == written { String::new() } else { self.play_line(run, &run.now) })
    }

    fn play_line(&mut self, run: &Run, until: &Moment) -> String {
        let mut line = format!("play {} {:08x}", until.time, until.checksum());
        if self.written < until.applied {
            line.push(' ');
        }
        for record in &run.log()[self.written..until.applied] {
            if record.time > self.time {
                line += &(record.time - self.time).to_string();
            }
            let first = if record.input.pressed { b'A' } else { b'a' };
            line.push(char::from(
                first + record.input.seat * LETTERS_PER_SEAT + record.input.button,
            ));
            self.time = record.time;
        }
        (self.time, self.written) = (until.time, until.applied);
        self.line(&line)
    }

    fn line(&mut self, content: &str) -> String {
        self.crc = chained_crc(self.crc, content);
        format!("{:08x} {content}\n", self.crc)
    }
}
