//! Every text of every screen exists, has glyphs, fits its box and can be read, and a finger can hit
//! whatever answers it.
//!
//! The variable `TOUR` narrows a test to some shapes, inputs, languages or screens, as in
//! `TOUR="9x16 finger en home" cargo test --test launcher layout::menus`.

mod rare;
mod rare_table;

use std::collections::{BTreeMap, BTreeSet};

use gridcade::settings::themes::{THEMES, palette};
use gridcade::words::NAME_LENGTH;
use gridcade_kit::paint::{Canvas, Rect};

use crate::driver::Machine;
use crate::tour::{Filter, PARTS, View};
use rare::RarePhrases;

/// Each fault, with the screens that have it.
type Faults = BTreeMap<String, Vec<String>>;

/// A new machine, and the widest name for its player.
fn machine_in(locale: &'static str) -> (Machine, String) {
    let machine = Machine { locale, ..Machine::new() };
    if locale == "en" {
        return (machine, "W".repeat(NAME_LENGTH));
    }
    machine.write("settings.json", r#"{"colour_blind": true, "reduced_motion": true}"#);
    (machine, "龙é".repeat(NAME_LENGTH / 2))
}

/// Whether `spot` has a square of `side` that `later` hotspots leave free, or is wholly covered by them.
fn can_be_hit(spot: Rect, later: &[Rect], side: i32) -> bool {
    let over: Vec<Rect> =
        later.iter().copied().filter(|it| !it.intersection(spot).is_empty()).collect();
    let left = over.iter().fold(vec![spot], |parts, &hole| {
        parts.into_iter().flat_map(|part| part.sides_around(hole)).collect()
    });
    let is_free = |square: Rect| {
        square.intersection(spot) == square
            && over.iter().all(|it| it.intersection(square).is_empty())
    };
    left.is_empty()
        || left.iter().any(|a| left.iter().any(|b| is_free(Rect::new(a.x, b.y, side, side))))
}

fn hotspot_faults(canvas: &Canvas, hotspots: &[Rect], view: View) -> Vec<String> {
    // These come to 36 points on a phone of 360x640.
    let side = if canvas.is_upright() { 30 } else { 36 };
    let fault = |(index, &spot): (usize, &Rect)| {
        let is_small = view.input == "finger" && !can_be_hit(spot, &hotspots[index + 1..], side);
        let Rect { x, y, w, h } = spot;
        if spot.is_empty() || spot.intersection(canvas.area()) != spot {
            Some(format!("a hotspot of {w}x{h} at {x},{y} lies off the canvas"))
        } else {
            is_small.then(|| format!("a hotspot of {w}x{h} at x {x} is too small for a finger"))
        }
    };
    hotspots.iter().enumerate().filter_map(fault).collect()
}

/// Walks `part` once in each language, and audits each screen in each view that `words` choose.
fn audit(part: &str, words: &str) -> Faults {
    let mut filter = Filter(words.split_whitespace().map(Into::into).collect());
    let (views, locales) = (filter.take_views(true), filter.take_languages(true));
    let (_, walk) = PARTS.into_iter().find(|&(name, _)| name == part).expect("a part");
    let (mut faults, mut inks) = (Faults::new(), BTreeMap::new());
    for locale in locales {
        let (machine, name) = machine_in(locale);
        let is_tightest = |view: &&View| matches!(view.shape, "16x9" | "9x16");
        let is_checked = |view: &&View| locale == "en" || is_tightest(view);
        let (mut pictures, mut rare) = (BTreeSet::new(), RarePhrases::of(part, locale));
        walk(&machine, &name, &mut |screen, driver| {
            if !filter.wants(screen) {
                return;
            }
            for fault in rare.try_on(screen, driver, views.iter().filter(is_tightest)) {
                faults.entry(format!("{locale} {fault}")).or_default().push(screen.into());
            }
            // Steps through a short list come round to the same picture.
            if !pictures.insert(driver.canvas.pixels().to_vec()) {
                return;
            }
            for &view in views.iter().filter(is_checked) {
                let mut canvas = view.canvas().with_audit();
                let hotspots = view.paint(driver, &mut canvas);
                let audit = canvas.audit().expect("an audit");
                assert!(!audit.lines.is_empty(), "{screen} has no text");
                let seen = format!("{locale} {} {}", view.shape, view.input);
                let found =
                    audit.faults.iter().cloned().chain(hotspot_faults(&canvas, &hotspots, view));
                for fault in BTreeSet::from_iter(found) {
                    faults.entry(format!("{seen}: {fault}")).or_default().push(screen.into());
                }
                inks.extend(audit.inks.iter().map(|&ink| (ink, format!("{screen} ({seen})"))));
            }
        });
        for (screen, shown) in rare.untried().filter(|_| filter.0.is_empty()) {
            faults.insert(format!("{locale}: {shown} does not show"), vec![screen.into()]);
        }
    }
    assert!(!inks.is_empty(), "{words:?} chooses no screen of {part}");
    for (theme, palette) in THEMES.map(|(theme, _)| (theme, palette(theme))) {
        for (&(ink, ground), screen) in &inks {
            if palette.contrast(ink, ground) < 4.5 {
                faults.insert(
                    format!("{theme}: {ink:?} is faint on {ground:?}"),
                    vec![screen.clone()],
                );
            }
        }
    }
    faults
}

fn assert_none(faults: Faults) {
    let line = |(fault, screens): (String, Vec<String>)| {
        format!(
            "{fault}, in {} ({} in all)",
            screens[..screens.len().min(3)].join(" "),
            screens.len()
        )
    };
    assert!(faults.is_empty(), "\n{}", faults.into_iter().map(line).collect::<Vec<_>>().join("\n"));
}

fn check_every_view(part: &str) {
    assert_none(audit(part, &std::env::var("TOUR").unwrap_or_default()));
}

#[test]
fn menus_in_every_shape() {
    check_every_view("menus");
}

#[test]
fn play_in_every_shape() {
    check_every_view("play");
}

#[test]
fn records_in_every_shape() {
    check_every_view("records");
}

#[test]
fn daily_in_every_shape() {
    check_every_view("daily");
}

#[test]
fn levels_in_every_shape() {
    check_every_view("levels");
}

#[test]
fn settings_in_every_shape() {
    check_every_view("settings");
}

#[test]
fn network_in_every_shape() {
    check_every_view("network");
}

#[test]
fn training_in_every_shape() {
    check_every_view("training");
}

#[test]
fn a_hotspot_counts_only_where_later_ones_leave_it_free() {
    let row = Rect::new(0, 0, 100, 30);
    assert!(can_be_hit(row, &[row.column(0, 70)], 30) && can_be_hit(row, &[row], 30));
    assert!(!can_be_hit(row, &[row.column(20, 60)], 30) && !can_be_hit(row, &[], 36));
}

#[test]
fn every_theme_names_every_colour() {
    for (theme, _) in THEMES {
        assert!(!palette(theme).table().contains(&[0xff, 0, 0xff]), "{theme}");
    }
}
