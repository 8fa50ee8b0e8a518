//! The figures beside a well: the few that a mode is about, and the expert's.

use gridcade_kit::hud::{self, Stat};
use gridcade_kit::paint::{Canvas, Color, Hue};
use gridcade_kit::{Count, Millis, Ranking, Scene, Text};

use super::layout::Layout;
use super::panels;
use crate::opener::trainer::Trainer;
use crate::rules::level::Levelling;
use crate::rules::ruleset::{Family, Goal};
use crate::rules::well::Well;
use crate::state::figures;

/// Paints the main figures in the strip, with the mode's name, or else at the foot of the left column.
pub(super) fn draw(canvas: &mut Canvas, layout: &mut Layout, stats: &[Stat], scene: &Scene) {
    if let Some(strip) = layout.strip {
        canvas.panel(strip);
        let line = hud::figure_strip(canvas, strip.inset_by(7, 3), stats);
        hud::title_line(canvas, line, scene);
    } else {
        hud::figures(canvas, panels::take_foot(layout.left(), hud::figures_height(stats)), stats);
    }
}

/// What the mode is about, and how the player's best compares.
pub(super) fn main_figures(well: &Well, scene: &Scene) -> Vec<Stat> {
    let mut stats = vec![match scene.config.mode().ranking {
        Ranking::Time | Ranking::Endurance => time(well, scene),
        Ranking::Unranked => Stat::count(scene, &figures::lines(well)).large(),
        _ => Stat::score(scene, well.totals.score),
    }];
    if well.rules.is_drill() {
        stats.push(Stat::count(scene, &figures::accuracy(well)));
    } else if scene.config.mode().ranking == Ranking::Unranked {
        stats.push(Stat::new(scene.text.get("hud.score"), scene.text.number(well.totals.score)));
    } else if !matches!(well.rules.levelling, Levelling::Steady | Levelling::Sections) {
        stats.push(Stat::count(scene, &figures::level(well)));
    }
    stats.extend(against_the_best(well, scene).next());
    stats
}

/// The main figures of the opener trainer.
pub(super) fn of_trainer(trainer: &Trainer, scene: &Scene) -> [Stat; 2] {
    let clean = Stat::count(scene, &Count::total("clean", trainer.clean_builds()));
    [clean.large(), Stat::count(scene, &Count::total("misses", trainer.misses))]
}

fn is_against_the_clock(well: &Well, scene: &Scene) -> bool {
    scene.config.mode().ranking.is_timed() || matches!(well.rules.goal, Goal::Time(_))
}

/// The player's best and the lead on it, once they have one. Against the clock the lead comes first.
fn against_the_best(well: &Well, scene: &Scene) -> impl Iterator<Item = Stat> {
    let (best, lead) = (scene.best.map(|_| Stat::best(scene)), Stat::lead(scene));
    let both = if is_against_the_clock(well, scene) { [lead, best] } else { [best, lead] };
    both.into_iter().flatten()
}

/// All that the [`main_figures`] leave out.
pub(super) fn expert_figures(well: &Well, scene: &Scene) -> Vec<Stat> {
    let mut stats = Vec::from_iter(against_the_best(well, scene).skip(1));
    if scene.config.mode().ranking == Ranking::Unranked {
        stats.push(Stat::count(scene, &figures::attack(well)));
    } else if !well.rules.is_drill() {
        stats.push(Stat::count(scene, &figures::lines(well)));
    }
    stats.push(Stat::count(scene, &figures::pieces(well)));
    if !is_against_the_clock(well, scene) {
        stats.push(Stat::time(scene));
    }
    stats.push(rate(scene, &figures::pieces_a_second(well)));
    match well.rules.family {
        Family::Modern => stats.extend(technique(well, scene)),
        Family::Nes => stats.extend(eight_bit(well, scene)),
        Family::Arcade => stats.push(Stat::count(scene, &figures::tetris_rate(well))),
        Family::Vintage => {}
    }
    stats
}

/// The time, where that is what the mode is about.
pub(super) fn time(well: &Well, scene: &Scene) -> Stat {
    let stat = Stat::new(scene.text.get("hud.time"), stopwatch(scene.text, scene.time));
    if well.falling().is_some() { stat.running() } else { stat.large() }
}

/// A time to the hundredth, while that still fits in large digits.
fn stopwatch(text: &Text, time: Millis) -> String {
    match time {
        ..600_000 => text.stopwatch(time, 2),
        _ => hud::clock(time),
    }
}

/// A rate in three digits, so that it fits beside its label however fast the first pieces went.
pub(super) fn short_rate(text: &Text, rate: &Count) -> String {
    match rate.value {
        ..1000 => text.decimal(rate.value, 2),
        1000..10_000 => text.decimal(rate.value / 10, 1),
        _ => (rate.value / 100).min(999).to_string(),
    }
}

fn rate(scene: &Scene, rate: &Count) -> Stat {
    Stat::new(scene.text.get(&format!("count.{}", rate.id)), short_rate(scene.text, rate))
}

/// A figure that takes on `hue` while it `is_lit`.
fn lit(scene: &Scene, label: &str, value: u64, is_lit: bool, hue: Hue) -> Stat {
    let color = if is_lit { hue.ink() } else { Color::TEXT };
    Stat::new(scene.text.get(label), value.min(9999).to_string()).color(color)
}

/// Keys a piece, attack, streaks and finesse faults.
fn technique(well: &Well, scene: &Scene) -> Vec<Stat> {
    let mut stats = vec![rate(scene, &figures::keys_a_piece(well))];
    if !well.rules.is_drill() {
        let (chain, combo) = (figures::back_to_back_now(well), figures::combo_now(well));
        stats.extend([
            rate(scene, &figures::attack_a_minute(well)),
            Stat::count(scene, &figures::tetris_rate(well)),
            lit(scene, "panel.back-to-back", chain, well.streak.was_difficult, Hue::Yellow),
            lit(scene, "count.combo", combo, combo > 0, Hue::Green),
        ]);
    }
    let faults = well.totals.finesse_faults;
    stats.push(lit(scene, "panel.faults", faults, faults > 0, Hue::Orange));
    stats
}

/// What players of the 8-bit game watch. A drought of 13 pieces is their mark of a long one.
fn eight_bit(well: &Well, scene: &Scene) -> Vec<Stat> {
    let totals = &well.totals;
    vec![
        Stat::count(scene, &figures::tetris_rate(well)),
        lit(scene, "count.drought", totals.drought.into(), totals.drought >= 13, Hue::Red),
        lit(scene, "count.burn", totals.burn.into(), false, Hue::Orange),
    ]
}
