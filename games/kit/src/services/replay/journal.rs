//! Writes a run down, a little at a time.

use super::format::{
    Check, FORMAT_VERSION, Head, LATER_SEATS, LETTERS_PER_SEAT, MAGIC, chained_crc,
};
use super::label::Label;
use super::track::{Tracker, Update};
use crate::model::{Place, Record, Run, TimedChange};

/// The text of a finished replay, up to the run's present moment.
pub fn write(run: &Run, label: &Label) -> String {
    Journal::default().end(Tracker::default().news(run, label))
}

/// What to do to a journal's file.
#[derive(Debug, PartialEq, Eq)]
pub enum Edit {
    /// Add this, which is empty if nothing has happened.
    Append(String),
    /// Write this instead: the run is new, went back in time, or has another label.
    Replace(String),
}

/// A copy of all that a run's text is made from, kept up to date by a [`Tracker`]'s news.
#[derive(Debug, Default)]
pub struct Journal {
    head: Option<Head>,
    log: Vec<Record>,
    changes: Vec<TimedChange>,
    keyframes: Vec<Check>,
    pen: Pen,
}

impl Journal {
    /// Takes in `news`, and says how the file changes.
    pub fn update(&mut self, news: Update) -> Edit {
        let only_adds = news.head.is_none() && news.kept == self.pen.written;
        let now = self.learn(news);
        if !only_adds {
            Edit::Replace(self.text(now))
        } else if now.place == self.pen.written {
            Edit::Append(String::new())
        } else {
            Edit::Append(self.pen.lines_until(&self.log, &self.changes, now))
        }
    }

    /// Takes in the last `news`, and gives the text of the finished replay.
    pub fn end(mut self, news: Update) -> String {
        let now = self.learn(news);
        if let Some(head) = &mut self.head {
            head.forget_who_was_remote();
        }
        self.text(now) + &self.pen.line("end")
    }

    /// Returns the run's present moment.
    fn learn(&mut self, news: Update) -> Check {
        if let Some((setup, seed, label)) = news.head {
            self.head = Some(Head::of(&setup, seed, label));
        }
        self.log.truncate(news.kept.inputs);
        self.log.extend(news.log);
        self.changes.truncate(news.kept.changes);
        self.changes.extend(news.changes);
        let kept = self.keyframes.partition_point(|check| check.place.time < news.kept.time);
        self.keyframes.splice(kept.., news.keyframes);
        news.now
    }

    fn text(&mut self, now: Check) -> String {
        self.pen = Pen::default();
        let head = self.pen.line(&format!("head {}", serde_json::json!(self.head)));
        let mut text = format!("{MAGIC}{FORMAT_VERSION}\n{head}");
        for &check in self.keyframes.iter().chain([&now]) {
            text += &self.pen.lines_until(&self.log, &self.changes, check);
        }
        text
    }
}

/// Where the text has got to.
#[derive(Debug, Default)]
struct Pen {
    crc: u32,
    written: Place,
}

impl Pen {
    /// The changes come first, so that a journal that is cut after any line is whole up to its last `play`.
    fn lines_until(&mut self, log: &[Record], changes: &[TimedChange], until: Check) -> String {
        let mut text = String::new();
        for timed in &changes[self.written.changes..until.place.changes] {
            text += &self.line(&format!("change {}", serde_json::json!(timed)));
        }
        text + &self.play_line(log, until)
    }

    fn play_line(&mut self, log: &[Record], until: Check) -> String {
        let Place { mut time, inputs, .. } = std::mem::replace(&mut self.written, until.place);
        let mut line = format!("play {} {:08x}", until.place.time, until.checksum);
        if inputs < until.place.inputs {
            line.push(' ');
        }
        for record in &log[inputs..until.place.inputs] {
            if record.time > time {
                line += &(record.time - time).to_string();
            }
            let first = if record.input.pressed { b'A' } else { b'a' };
            if record.input.seat >= 2 {
                line.push(char::from(LATER_SEATS));
            }
            line.push(char::from(
                first + record.input.seat % 2 * LETTERS_PER_SEAT + record.input.button,
            ));
            time = record.time;
        }
        self.line(&line)
    }

    fn line(&mut self, content: &str) -> String {
        self.crc = chained_crc(self.crc, content);
        format!("{:08x} {content}\n", self.crc)
    }
}
