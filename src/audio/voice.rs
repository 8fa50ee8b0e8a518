//! An instrument: its wave, envelope and ornaments.

/// A voice that waits for danger goes from silent to full over this much more of it.
const DANGER_FADE: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wave {
    Pulse,
    Triangle,
    Sine,
    Noise,
    Hiss,
}

/// The settings of an instrument. Times are in milliseconds, and shares in percent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Voice {
    pub(super) wave: Wave,
    /// The width of a pulse. Narrow is reedy.
    pub(super) duty: f32,
    /// The share of full scale.
    pub(super) volume: f32,
    /// From left to right.
    pub(super) pan: f32,
    /// The hertz above which the sound is softened.
    pub(super) cutoff: f32,
    /// The time to reach full level.
    pub(super) attack: f32,
    /// The time in which a held note falls two thirds of the way to `sustain`.
    pub(super) decay: f32,
    /// The share of full level to which a held note falls.
    pub(super) sustain: f32,
    /// The time in which a note that is let go falls by two thirds.
    pub(super) release: f32,
    /// The share of its length for which a note is held.
    pub(super) gate: f32,
    /// How many semitones off its pitch a note starts.
    pub(super) bend: f32,
    /// The time in which a bent note moves two thirds of the way to its pitch.
    pub(super) glide: f32,
    /// The depth in cents. It swells in on long notes.
    pub(super) vibrato: f32,
    /// Each note repeats softly on the other side, this many steps later.
    pub(super) echo: f32,
    /// The MIDI note at or above which a chord's root, and all of `*`, is played. 60 is `C4`.
    pub(super) lowest: f32,
    /// Above 0, the voice is silent up to this danger.
    pub(super) danger: f32,
}

impl Voice {
    /// The defaults.
    const PLAIN: Self = Self {
        wave: Wave::Pulse,
        duty: 50.0,
        volume: 20.0,
        pan: 0.0,
        cutoff: 6000.0,
        attack: 2.0,
        decay: 100.0,
        sustain: 100.0,
        release: 10.0,
        gate: 90.0,
        bend: 0.0,
        glide: 30.0,
        vibrato: 0.0,
        echo: 0.0,
        lowest: 55.0,
        danger: 0.0,
    };

    /// Reads a wave's name and any number of `setting=value` words.
    pub(super) fn parse<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Self, String> {
        let wave = match words.next().unwrap_or_default() {
            "pulse" => Wave::Pulse,
            "triangle" => Wave::Triangle,
            "sine" => Wave::Sine,
            "noise" => Wave::Noise,
            "hiss" => Wave::Hiss,
            other => return Err(format!("`{other}` is not a wave")),
        };
        let mut voice = Self { wave, ..Self::PLAIN };
        words.try_for_each(|word| voice.set(word))?;
        Ok(voice)
    }

    fn set(&mut self, word: &str) -> Result<(), String> {
        let (name, value) = word.split_once('=').unwrap_or((word, ""));
        // An attack or a release of no length would click.
        let (setting, least, most) = match name {
            "duty" => (&mut self.duty, 5, 50),
            "volume" => (&mut self.volume, 0, 100),
            "pan" => (&mut self.pan, -100, 100),
            "cutoff" => (&mut self.cutoff, 50, 20_000),
            "attack" => (&mut self.attack, 1, 2000),
            "decay" => (&mut self.decay, 2, 5000),
            "sustain" => (&mut self.sustain, 0, 100),
            "release" => (&mut self.release, 2, 1000),
            "gate" => (&mut self.gate, 1, 100),
            "bend" => (&mut self.bend, -48, 48),
            "glide" => (&mut self.glide, 1, 2000),
            "vibrato" => (&mut self.vibrato, 0, 200),
            "echo" => (&mut self.echo, 0, 16),
            "lowest" => (&mut self.lowest, 24, 96),
            "danger" => (&mut self.danger, 0, 70),
            _ => return Err(format!("`{name}` is not a setting")),
        };
        let number = value.parse::<i16>().ok().filter(|number| (least..=most).contains(number));
        *setting = number.ok_or_else(|| format!("`{name}` runs from {least} to {most}"))?.into();
        Ok(())
    }

    pub(super) fn scaled(self, gain: f32) -> Self {
        Self { volume: self.volume * gain, ..self }
    }

    /// How much of the voice is heard, from 0 to 1, at a `danger` from 0 to 100.
    pub(super) fn presence(&self, danger: f32) -> f32 {
        if self.danger == 0.0 {
            1.0
        } else {
            ((danger - self.danger) / DANGER_FADE).clamp(0.0, 1.0)
        }
    }

    /// The same instrument from further off, on the other side.
    pub(super) fn as_echo(self) -> Self {
        let pan = if self.pan < 0.0 { 60.0 } else { -60.0 };
        Self { volume: self.volume * 0.28, cutoff: self.cutoff * 0.6, pan, echo: 0.0, ..self }
    }
}
