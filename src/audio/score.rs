//! Reads the text format of music and effects, which `docs/sound.md` describes.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::harmony::{Chord, Pitch};
use super::line::Line;
use super::voice::Voice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Note {
    /// The start in steps, which `length` is in too.
    pub(super) start: u32,
    pub(super) length: u8,
    /// The pitch as in MIDI: 69 is the A of 440 Hz.
    pub(super) pitch: u8,
    /// An index into the voices.
    pub(super) voice: usize,
}

/// Something to play: a tune or an effect.
#[derive(Clone, Debug, Default)]
pub(super) struct Sequence {
    /// Beats a minute.
    pub(super) tempo: u16,
    pub(super) voices: Arc<[Voice]>,
    /// The notes, in the order in which they start.
    pub(super) notes: Vec<Note>,
    /// The length in steps.
    pub(super) length: u32,
}

#[derive(Debug, Default)]
struct Part<'a> {
    name: &'a str,
    chords: Line<Chord>,
    /// The notes of each voice, by its index.
    lines: BTreeMap<usize, Line<Pitch>>,
}

/// A file of voices and parts.
#[derive(Debug, Default)]
pub(super) struct Score<'a> {
    tempo: u16,
    /// The steps in a bar.
    bar: u8,
    /// The volume of every voice, in percent.
    level: u16,
    voice_names: Vec<&'a str>,
    voices: Vec<Voice>,
    /// The voices at the score's level, and then their echoes. All its sequences share them.
    mixed_voices: Arc<[Voice]>,
    parts: Vec<Part<'a>>,
    /// The sections of the tune, each made of parts joined by `+`.
    order: Vec<&'a str>,
}

impl<'a> Score<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, String> {
        let mut score = Self { tempo: 120, bar: 16, level: 100, ..Self::default() };
        for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let words = line.split_whitespace().take_while(|word| !word.starts_with('#'));
            score
                .read(&words.collect::<Vec<_>>())
                .map_err(|why| format!("line {number}: {why}"))?;
        }
        let near = score.voices.iter().map(|voice| voice.scaled(f32::from(score.level) / 100.0));
        score.mixed_voices = near.clone().chain(near.map(Voice::as_echo)).collect();
        Ok(score)
    }

    fn read(&mut self, words: &[&'a str]) -> Result<(), String> {
        let bar = self.bar;
        match *words {
            [] => {}
            ["tempo", beats] => self.tempo = number("tempo", beats, 1..=1000)?,
            ["bar", steps] => self.bar = number("bar", steps, 1..=64)? as u8,
            ["level", percent] => self.level = number("level", percent, 0..=400)?,
            ["voice", name, ref settings @ ..] => {
                self.voices.push(Voice::parse(settings.iter().copied())?);
                self.voice_names.push(name);
            }
            ["part", name] => self.parts.push(Part { name, ..Part::default() }),
            ["play", ref sections @ ..] => self.order.extend(sections),
            ["chords", ref chords @ ..] => {
                let part = self.parts.last_mut().ok_or("chords belong in a part")?;
                part.chords.extend(chords, bar, bar, |name| {
                    Chord::parse(name).ok_or_else(|| format!("`{name}` is not a chord"))
                })?;
            }
            [name, ref notes @ ..] => {
                let voice = self.voice_names.iter().position(|&known| known == name);
                let voice = voice.ok_or_else(|| format!("`{name}` is not a voice"))?;
                let part = self.parts.last_mut().ok_or("notes belong in a part")?;
                part.lines.entry(voice).or_default().extend(notes, bar, 1, |name| {
                    Pitch::parse(name).ok_or_else(|| format!("`{name}` is not a note"))
                })?;
            }
        }
        Ok(())
    }

    /// The sections that the `play` lines name, one after another.
    pub(super) fn tune(&self) -> Result<Sequence, String> {
        let mut sequence = self.blank();
        let no_chords = Line::default();
        for section in &self.order {
            let parts: Vec<_> =
                section.split('+').map(|name| self.part(name)).collect::<Result<_, _>>()?;
            let lengths = || parts.iter().flat_map(|part| part.lengths());
            let length = lengths().max().unwrap_or(0);
            if lengths().any(|line| line == 0 || length % line != 0) {
                return Err(format!("a line does not go evenly into `{section}`"));
            }
            let chords = parts.iter().map(|part| &part.chords).find(|chords| chords.length > 0);
            for (&voice, line) in parts.iter().flat_map(|part| &part.lines) {
                for offset in (0..length).step_by(line.length as usize) {
                    let added = sequence.add(voice, line, offset, chords.unwrap_or(&no_chords));
                    added.ok_or_else(|| lacks_chords(section))?;
                }
            }
            sequence.length += length;
        }
        sequence.finished()
    }

    /// The part called `name` by itself, with every line played once.
    pub(super) fn effect(&self, name: &str) -> Result<Sequence, String> {
        let part = self.part(name)?;
        let mut sequence = self.blank();
        for (&voice, line) in &part.lines {
            sequence.add(voice, line, 0, &part.chords).ok_or_else(|| lacks_chords(name))?;
        }
        sequence.length = part.lengths().max().unwrap_or(0);
        sequence.finished()
    }

    pub(super) fn part_names(&self) -> impl Iterator<Item = &'a str> {
        self.parts.iter().map(|part| part.name)
    }

    fn part(&self, name: &str) -> Result<&Part<'a>, String> {
        let part = self.parts.iter().find(|part| part.name == name);
        part.ok_or_else(|| format!("`{name}` is not a part"))
    }

    fn blank(&self) -> Sequence {
        Sequence {
            tempo: self.tempo,
            voices: Arc::clone(&self.mixed_voices),
            ..Sequence::default()
        }
    }
}

impl Part<'_> {
    fn lengths(&self) -> impl Iterator<Item = u32> {
        let chords = Some(self.chords.length).filter(|&length| length > 0);
        self.lines.values().map(|line| line.length).chain(chords)
    }
}

impl Sequence {
    /// Adds `line`, `offset` steps into the section that begins at the present end. It fails if a
    /// note needs a chord and there is none.
    fn add(
        &mut self,
        voice: usize,
        line: &Line<Pitch>,
        offset: u32,
        chords: &Line<Chord>,
    ) -> Option<()> {
        let Voice { echo, lowest, .. } = self.voices[voice];
        for span in &line.spans {
            let step = offset + span.start;
            for pitch in span.what.over(chords.at(step), lowest as u8)? {
                let note = Note { start: self.length + step, length: span.length, pitch, voice };
                self.notes.push(note);
                if echo > 0.0 {
                    let voice = voice + self.voices.len() / 2;
                    self.notes.push(Note { start: note.start + echo as u32, voice, ..note });
                }
            }
        }
        Some(())
    }

    fn finished(mut self) -> Result<Self, String> {
        if self.length == 0 {
            return Err("there is nothing to play".into());
        }
        self.notes.sort_by_key(|note| note.start);
        Ok(self)
    }
}

fn number(name: &str, word: &str, range: RangeInclusive<u16>) -> Result<u16, String> {
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("`{name}` runs from {} to {}", range.start(), range.end()))
}

fn lacks_chords(section: &str) -> String {
    format!("`{section}` has notes that follow chords, but no chords")
}
