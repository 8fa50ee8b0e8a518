//! Writes a run down, a little at a time.

use super::{Check, FORMAT_VERSION, Follower, LETTERS_PER_SEAT, Label, MAGIC, News, chained_crc};
use crate::run::Place;
use crate::{Record, Run};

/// What to do to a journal's file.
#[derive(Debug, PartialEq, Eq)]
pub enum Edit {
    /// Add this, which is empty if nothing has happened.
    Append(String),
    /// Write this instead: the run is new, went back in time, or has another label.
    Replace(String),
}

/// A copy of all that a run's text is made from, kept up to date by a [`Follower`]'s news.
#[derive(Debug, Default)]
pub struct Journal {
    head: String,
    log: Vec<Record>,
    keyframes: Vec<Check>,
    pen: Pen,
}

impl Journal {
    /// The text of a finished replay, up to the run's present moment.
    pub fn replay(run: &Run, label: &Label) -> String {
        Self::default().end(Follower::default().news(run, label))
    }

    /// Takes in `news`, and says how the file changes.
    pub fn update(&mut self, news: News) -> Edit {
        let only_adds = news.head.is_none() && news.kept == self.pen.written;
        let now = self.learn(news);
        if !only_adds {
            Edit::Replace(self.text(now))
        } else if now.place == self.pen.written {
            Edit::Append(String::new())
        } else {
            Edit::Append(self.pen.play_line(&self.log, now))
        }
    }

    /// Takes in the last `news`, and gives the text of the finished replay.
    pub fn end(mut self, news: News) -> String {
        let now = self.learn(news);
        self.text(now) + &self.pen.line("end")
    }

    /// Returns the run's present moment.
    fn learn(&mut self, news: News) -> Check {
        if let Some(head) = news.head {
            self.head = format!("head {}", serde_json::json!(head));
        }
        self.log.truncate(news.kept.inputs);
        self.log.extend(news.log);
        let kept = self.keyframes.partition_point(|check| check.place.time < news.kept.time);
        self.keyframes.splice(kept.., news.keyframes);
        news.now
    }

    fn text(&mut self, now: Check) -> String {
        self.pen = Pen::default();
        let mut text = format!("{MAGIC}{FORMAT_VERSION}\n") + &self.pen.line(&self.head);
        for &check in self.keyframes.iter().chain([&now]) {
            text += &self.pen.play_line(&self.log, check);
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
    fn play_line(&mut self, log: &[Record], until: Check) -> String {
        let Place { mut time, inputs } = std::mem::replace(&mut self.written, until.place);
        let mut line = format!("play {} {:08x}", until.place.time, until.checksum);
        if inputs < until.place.inputs {
            line.push(' ');
        }
        for record in &log[inputs..until.place.inputs] {
            if record.time > time {
                line += &(record.time - time).to_string();
            }
            let first = if record.input.pressed { b'A' } else { b'a' };
            line.push(char::from(
                first + record.input.seat * LETTERS_PER_SEAT + record.input.button,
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
