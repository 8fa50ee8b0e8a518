//! Reads the text format of music and effects, which `docs/sound.md` describes.

use std::collections::BTreeMap;

use super::voice::Voice;

/// The steps in a bar. A step is a sixteenth note.
const BAR: u32 = 16;
/// The pitch of a drum hit, `x`: middle C.
const HIT: u8 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Note {
    /// In steps, as is `length`.
    pub(super) start: u32,
    pub(super) length: u8,
    /// As in MIDI: 69 is the A of 440 Hz.
    pub(super) pitch: u8,
    /// An index into the voices.
    pub(super) voice: usize,
}

/// Something to play: a tune or an effect.
#[derive(Clone, Debug, Default)]
pub(super) struct Piece {
    /// Beats a minute.
    pub(super) tempo: u16,
    pub(super) voices: Vec<Voice>,
    /// In the order in which they start.
    pub(super) notes: Vec<Note>,
    /// In steps.
    pub(super) length: u32,
}

/// What one voice plays in one part.
#[derive(Debug, Default)]
struct Line {
    notes: Vec<Note>,
    length: u32,
}

/// A file of voices and parts.
#[derive(Debug, Default)]
pub(super) struct Score<'a> {
    tempo: u16,
    voice_names: Vec<&'a str>,
    voices: Vec<Voice>,
    /// Each part's name, and its lines by voice.
    parts: Vec<(&'a str, BTreeMap<usize, Line>)>,
    /// The sections of the tune, each made of parts joined by `+`.
    order: Vec<&'a str>,
}

impl<'a> Score<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, String> {
        let mut score = Self { tempo: 120, ..Self::default() };
        for (number, line) in (1..).zip(text.lines()) {
            let words = line.split_whitespace().take_while(|word| !word.starts_with('#'));
            score
                .read(&words.collect::<Vec<_>>())
                .map_err(|why| format!("line {number}: {why}"))?;
        }
        Ok(score)
    }

    fn read(&mut self, words: &[&'a str]) -> Result<(), String> {
        match *words {
            [] => {}
            ["tempo", tempo] => {
                let tempo = tempo.parse().ok().filter(|&tempo| tempo > 0);
                self.tempo = tempo.ok_or("the tempo is a number of beats a minute")?;
            }
            ["voice", name, ref settings @ ..] => {
                self.voices.push(Voice::parse(settings.iter().copied())?);
                self.voice_names.push(name);
            }
            ["part", name] => self.parts.push((name, BTreeMap::new())),
            ["play", ref sections @ ..] => self.order.extend(sections),
            [name, ref notes @ ..] => {
                let voice = self.voice_names.iter().position(|&known| known == name);
                let voice = voice.ok_or_else(|| format!("`{name}` is not a voice"))?;
                let (_, lines) = self.parts.last_mut().ok_or("notes belong in a part")?;
                lines.entry(voice).or_default().extend(voice, notes)?;
            }
        }
        Ok(())
    }

    /// The sections that the `play` lines name, one after another.
    pub(super) fn tune(&self) -> Result<Piece, String> {
        let mut piece = self.blank();
        for section in &self.order {
            let parts = section.split('+').map(|name| self.lines(name));
            let lines: Vec<_> =
                parts.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
            let length = lines.iter().map(|line| line.length).max().unwrap_or(0);
            for line in lines {
                if line.length == 0 || length % line.length != 0 {
                    return Err(format!("a line does not go evenly into `{section}`"));
                }
                for offset in (0..length).step_by(line.length as usize) {
                    piece.add(line, piece.length + offset);
                }
            }
            piece.length += length;
        }
        if piece.length == 0 {
            Err("there is nothing to play".into())
        } else {
            Ok(piece.finished())
        }
    }

    /// Each part by itself, with every line played once.
    pub(super) fn effects(&self) -> impl Iterator<Item = (&'a str, Piece)> {
        self.parts.iter().map(|(name, lines)| {
            let mut piece = self.blank();
            lines.values().for_each(|line| piece.add(line, 0));
            (*name, piece.finished())
        })
    }

    fn lines(&self, name: &str) -> Result<impl Iterator<Item = &Line>, String> {
        let part = self.parts.iter().find(|(known, _)| *known == name);
        part.map(|(_, lines)| lines.values()).ok_or_else(|| format!("`{name}` is not a part"))
    }

    /// The second half of a piece's voices are the echoes of the first.
    fn blank(&self) -> Piece {
        let echoes = self.voices.iter().map(|voice| voice.distant());
        let voices = self.voices.iter().copied().chain(echoes).collect();
        Piece { tempo: self.tempo, voices, ..Piece::default() }
    }
}

impl Piece {
    fn add(&mut self, line: &Line, offset: u32) {
        for note in &line.notes {
            let (start, delay) = (note.start + offset, self.voices[note.voice].echo as u32);
            self.notes.push(Note { start, ..*note });
            if delay > 0 {
                let voice = note.voice + self.voices.len() / 2;
                self.notes.push(Note { start: start + delay, voice, ..*note });
            }
        }
    }

    fn finished(mut self) -> Self {
        self.notes.sort_by_key(|note| note.start);
        self
    }
}

impl Line {
    fn extend(&mut self, voice: usize, words: &[&str]) -> Result<(), String> {
        let (mut length, mut bar_start) = (1, self.length);
        for &word in words {
            if word == "|" {
                let steps = self.length - std::mem::replace(&mut bar_start, self.length);
                if steps != BAR {
                    return Err(format!("a bar has {steps} steps, not {BAR}"));
                }
                continue;
            }
            let (chord, steps) = word.split_once(':').map_or((word, None), |(a, b)| (a, Some(b)));
            let steps = steps.map_or(Some(length), |steps| steps.parse().ok());
            length =
                steps.filter(|&steps| steps > 0).ok_or(format!("`{word}` has a bad length"))?;
            for name in chord.split('+').filter(|&name| name != "-") {
                let pitch = pitch(name).ok_or_else(|| format!("`{name}` is not a note"))?;
                self.notes.push(Note { start: self.length, length, pitch, voice });
            }
            self.length += u32::from(length);
        }
        Ok(())
    }
}

fn pitch(name: &str) -> Option<u8> {
    let (letter, shift, octave) = match *name.as_bytes() {
        [b'x'] => return Some(HIT),
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = "C D EF G A B".bytes().position(|known| known == letter)? as u8;
    let octave = char::from(octave).to_digit(9)? as u8;
    ((octave + 1) * 12 + semitone).checked_add_signed(shift)
}
