//! Listens to the synthesiser: for pitch, time, clicks and clipping.

use std::collections::BTreeSet;

use gridcade_kit::Cue;

use super::library::{EFFECTS, Library, TUNES};
use super::score::Score;
use super::*;

const LOUD: Mix = Mix { tune: None, danger: 0, music_volume: 10, effects_volume: 10 };
const MENU: Mix = Mix { tune: Some("menu"), ..LOUD };

fn every_sound() -> Vec<Sound> {
    use {Cue::*, Sound::*};
    #[rustfmt::skip]
    let cues = [
        Shift, Turn, Blocked, SoftDrop, HardDrop, Lock, Hold, Clear(1), Clear(2), Clear(3), Clear(4),
        Spin, Combo(1), Combo(2), Combo(255), Perfect, Garbage, Eat, Portal, Warning, Milestone,
        LevelUp, RoundOver, Won, Lost,
    ];
    let own = [Select, Confirm, Back, Refuse, Count, Go, Pause, Rewind, Record];
    cues.map(Game).into_iter().chain(own).collect()
}

fn playing(score: &str) -> Synth {
    let mut synth = Synth::new(Library::read(&[("menu", score), ("other", score)], &[]).unwrap());
    synth.set_mix(MENU);
    synth
}

/// The left channel of the next `ms` milliseconds.
pub(crate) fn listen(synth: &mut Synth, ms: usize) -> Vec<i16> {
    let mut frames = vec![[0; 2]; ms * SAMPLE_RATE as usize / 1000];
    synth.render(&mut frames);
    frames.into_iter().map(|[left, _]| left).collect()
}

pub(crate) fn peak(samples: &[i16]) -> u16 {
    samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0)
}

/// The largest jump from one sample to the next.
pub(crate) fn steepest(samples: &[i16]) -> u16 {
    samples.windows(2).map(|pair| pair[0].abs_diff(pair[1])).max().unwrap_or(0)
}

/// How many cents a steady wave is from `hertz`.
pub(crate) fn cents_off(samples: &[i16], hertz: f64) -> f64 {
    let rises: Vec<_> =
        (1..samples.len()).filter(|&at| samples[at - 1] < 0 && samples[at] >= 0).collect();
    let period = (rises[rises.len() - 1] - rises[0]) as f64 / (rises.len() - 1) as f64;
    (1200.0 * (f64::from(SAMPLE_RATE) / period / hertz).log2()).abs()
}

/// The milliseconds at which a sound follows a silence.
fn onsets(samples: &[i16]) -> Vec<usize> {
    let loud: Vec<_> = samples.chunks(48).map(|ms| peak(ms) > 100).collect();
    (1..loud.len()).filter(|&ms| loud[ms] && !loud[ms - 1]).collect()
}

#[test]
fn every_wave_is_in_tune() {
    let notes = [("A1", 55.0), ("C4", 261.626), ("Bb4", 466.164), ("F#6", 1479.978)];
    for wave in ["pulse", "pulse duty=12", "triangle", "sine"] {
        for (note, hertz) in notes {
            let mut synth = playing(&format!("voice v {wave}\npart p\nv {note}:16\nplay p"));
            let off = cents_off(&listen(&mut synth, 1000)[4800..], hertz);
            assert!(off < 1.0, "{note} on {wave} is {off} cents off");
        }
    }
}

#[test]
fn the_tempo_rises_smoothly_with_danger_and_the_pitch_stays() {
    let mut synth = playing("tempo 120\nvoice v sine\npart p\nv A4:2 -\nplay p");
    let beats = |samples: &[i16]| -> Vec<_> {
        onsets(samples).windows(2).map(|pair| pair[1] - pair[0]).collect()
    };
    assert!(beats(&listen(&mut synth, 3000)).iter().all(|beat| beat.abs_diff(500) <= 2));
    synth.set_mix(Mix { danger: 100, ..MENU });
    let samples = listen(&mut synth, 5000);
    let rising = beats(&samples);
    assert!(rising.windows(2).all(|pair| pair[0].abs_diff(pair[1]) < 25), "{rising:?}");
    assert!(rising[rising.len() - 1].abs_diff(385) <= 2, "{rising:?}");
    assert!(cents_off(&samples[onsets(&samples)[9] * 48..][..7000], 440.0) < 2.0);
}

#[test]
fn a_paused_tune_goes_on_where_it_was_and_a_tune_that_was_left_starts_again() {
    let mut synth = playing("voice v sine\npart p\nv A3:8 A4 A5\nplay p");
    listen(&mut synth, 1200);
    synth.set_mix(LOUD);
    assert_eq!(peak(&listen(&mut synth, 4000)[4800..]), 0);
    assert!(synth.is_silent());
    synth.set_mix(MENU);
    assert!(cents_off(&listen(&mut synth, 400)[4800..], 440.0) < 2.0);
    synth.set_mix(Mix { tune: Some("other"), ..LOUD });
    listen(&mut synth, 200);
    synth.set_mix(Mix { tune: Some("a game without a tune"), ..LOUD });
    assert!(cents_off(&listen(&mut synth, 400)[4800..], 220.0) < 2.0);
}

#[test]
fn notes_loops_pauses_and_changes_of_volume_or_tune_do_not_click() {
    let score = "tempo 333\nvoice v sine volume=90 gate=100\npart p\nv A2:3 G2 -:1 C2:2\nplay p";
    let mut synth = playing(score);
    let other = Mix { tune: Some("other"), ..LOUD };
    let mixes = [MENU, LOUD, MENU, Mix { music_volume: 1, ..MENU }, other, MENU, Mix::default()];
    let mut samples = Vec::new();
    for (turn, mix) in mixes.into_iter().cycle().take(70).enumerate() {
        synth.set_mix(mix);
        samples.extend(listen(&mut synth, 5 + turn * 37 % 200));
    }
    // One such wave climbs 300 a sample at most, and two overlap. A cut would be thousands.
    assert!(peak(&samples) > 15_000 && steepest(&samples) < 700, "{}", steepest(&samples));
}

#[test]
fn every_sound_has_its_own_effect_that_begins_and_ends_softly() {
    let mut heard = BTreeSet::new();
    for sound in every_sound() {
        let mut synth = Synth::new(Library::read(&[], &EFFECTS).unwrap());
        synth.set_mix(LOUD);
        synth.play(sound);
        let samples = listen(&mut synth, 3000);
        let end = samples.iter().rposition(|&sample| sample != 0).unwrap();
        assert!(synth.is_silent(), "{sound:?} is too long");
        assert!((1500..22_000).contains(&peak(&samples)), "{sound:?}: {}", peak(&samples));
        assert!(peak(&samples[..2]) < 300 && peak(&samples[end - 48..]) < 30, "{sound:?} clicks");
        assert!(peak(&samples[..480]) > 200, "{sound:?} is late");
        assert!(heard.insert(samples), "{sound:?} sounds like another");
    }
}

#[test]
fn every_tune_is_long_never_silent_and_below_the_limiter() {
    for (name, tune) in Library::read(&TUNES, &[]).unwrap().tunes {
        let ms = tune.length as usize * 15_000 / usize::from(tune.tempo);
        let mut synth = Synth::default();
        synth.set_mix(Mix { tune: Some(name), ..LOUD });
        let samples = listen(&mut synth, ms + 1000);
        assert!(ms > 60_000, "{name} lasts {ms} ms");
        assert!(peak(&samples) < 22_000, "{name} reaches {}", peak(&samples));
        assert!(samples.chunks_exact(48_000).all(|second| peak(second) > 2000), "{name} has a gap");
    }
}

#[test]
fn everything_at_once_does_not_clip() {
    let mut synth = Synth::default();
    synth.set_mix(Mix {
        tune: Some("tetris"),
        danger: 255,
        music_volume: 255,
        effects_volume: 255,
    });
    let mut loudest = 0;
    for sound in every_sound() {
        (0..50).for_each(|_| synth.play(sound));
        every_sound().into_iter().for_each(|sound| synth.play(sound));
        loudest = loudest.max(peak(&listen(&mut synth, 40)));
    }
    assert!((23_000..31_200).contains(&loudest), "{loudest}");
}

#[test]
fn volume_zero_is_silence() {
    let mut synth = Synth::default();
    synth.set_mix(Mix { tune: Some("snake"), ..Mix::default() });
    synth.play(Sound::Record);
    assert!(peak(&listen(&mut synth, 200)) == 0 && synth.is_silent());
}

#[test]
fn parts_are_layered_and_short_lines_repeat() {
    let text = "voice a sine\nvoice b noise\npart p\na C4:2 - # rest\na C#4+Eb4:4\npart q\nb x:4\nplay p+q q";
    let tune = Score::parse(text).unwrap().tune().unwrap();
    let notes: Vec<_> =
        tune.notes.iter().map(|note| (note.start, note.voice, note.pitch)).collect();
    assert_eq!(notes, [(0, 0, 60), (0, 1, 60), (4, 0, 61), (4, 0, 63), (4, 1, 60), (8, 1, 60)]);
    assert_eq!(tune.length, 12);
}

#[test]
fn a_mistake_in_a_score_is_named() {
    for (mistake, message) in [
        ("v C4:15 |", "line 3: a bar has 15 steps, not 16"),
        ("v H4", "line 3: `H4` is not a note"),
        ("v C4:0", "line 3: `C4:0` has a bad length"),
        ("w C4", "line 3: `w` is not a voice"),
        ("voice w sine attack=0", "line 3: `attack` runs from 1 to 2000"),
        ("play q", "`q` is not a part"),
        ("v C4:3\npart q\nv C4:4\nplay p+q", "a line does not go evenly into `p+q`"),
        ("", "there is nothing to play"),
    ] {
        let text = format!("voice v sine\npart p\n{mistake}");
        assert_eq!(Score::parse(&text).and_then(|score| score.tune()).unwrap_err(), message);
    }
}
