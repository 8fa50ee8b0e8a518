//! The small panels under a one-player game's figures.

use gridcade_kit::paint::{Canvas, Color, Hue, Rect, Style};
use gridcade_kit::{Lead, Medal, Millis, Outcome, hud};

use crate::draw::celebration::name_and_hue;
use crate::draw::view::GameView;
use crate::rules::{APPLES_PER_LEVEL, Goal, SHORTEST_STEP};
use crate::state::SPLITS;

/// The height of a panel with one bar.
const HEIGHT: i32 = 32;
const ROW: i32 = 14;
/// No more splits than this are listed.
const SPLITS_SHOWN: usize = 3;

#[rustfmt::skip]
const HEART: [&str; 9] = [
    ".###.###.",
    "#+#######",
    "#+#######",
    "#########",
    "#########",
    ".#######.",
    "..#####..",
    "...###...",
    "....#....",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gauge {
    Level,
    Speed,
    Fullness,
    Medal,
    Splits,
}

impl Gauge {
    pub(super) const fn is_bar(self) -> bool {
        !matches!(self, Self::Level | Self::Splits)
    }

    /// The height of its panel in a column.
    pub(super) fn height(self, view: GameView) -> i32 {
        match self {
            Self::Level if view.state.rules.lives > 1 => 62,
            Self::Level => 44,
            Self::Splits => 10 + ROW * (view.state.splits.len().min(SPLITS_SHOWN) as i32 + 1),
            _ => HEIGHT,
        }
    }

    /// The height of its panel in a strip, where a list runs across.
    pub(super) const fn strip_height(self) -> i32 {
        if self.is_bar() { HEIGHT } else { ROW + 10 }
    }

    pub(super) fn draw(self, canvas: &mut Canvas, area: Rect, view: GameView) {
        let paint = match self {
            Self::Splits if view.state.splits.is_empty() => return,
            Self::Level => level_progress,
            Self::Speed => speed,
            Self::Fullness => fullness,
            Self::Medal => medal,
            Self::Splits => splits,
        };
        canvas.panel(area);
        paint(canvas, area.inset_by(7, 5), view);
    }
}

/// How much of the field the snake fills.
fn fullness(canvas: &mut Canvas, area: Rect, view: GameView) {
    let field = &view.state.field;
    let share = (field.total_length() as i32, field.board.floor_count() as i32);
    let value = view.scene.text.percent(100 * share.0 / share.1);
    labelled(canvas, area, &view.scene.text.get("hud.filled"), &value);
    bar(canvas, area, share, view.hues[0].base());
}

/// Cells a second, and how near that is to the most.
fn speed(canvas: &mut Canvas, area: Rect, GameView { state, scene, .. }: GameView) {
    let tenths = |step: Millis| (10_000 / step) as i32;
    let now = tenths(state.step_time());
    let value = scene.text.fill("hud.cells_a_second", &[&scene.text.decimal(now as u64, 1)]);
    labelled(canvas, area, &scene.text.get("option.speed"), &value);
    bar(canvas, area, (now, tenths(SHORTEST_STEP)), Hue::Orange.base());
}

/// The medal that this game is working towards, or gold once it has that.
fn medal(canvas: &mut Canvas, area: Rect, GameView { state, scene, .. }: GameView) {
    let score = u64::from(state.score());
    let targets: Vec<(Medal, u64)> =
        scene.medals.into_iter().flat_map(|all| all.targets()).collect();
    let next = targets.iter().find(|&&(_, target)| score < target);
    let Some(&(medal, target)) = next.or(targets.last()) else { return };
    let (key, hue) = name_and_hue(medal);
    let disc = Rect::new(area.x, area.y + 2, 10, 10);
    canvas.pill(disc, hue.dark());
    canvas.pill(disc.inset(1), hue.light());
    canvas.pill(disc.inset(3), hue.base());
    labelled(
        canvas,
        area.column(14, area.w - 14),
        &scene.text.get(key),
        &scene.text.number(target),
    );
    bar(canvas, area, (score as i32, target as i32), hue.base());
}

/// The apples of this level, with a place kept for each that is still to be eaten, and the lives.
fn level_progress(canvas: &mut Canvas, area: Rect, view: GameView) {
    let state = view.state;
    // A larger goal has several apples to each place.
    let wanted = if let Goal::Eat(apples) = state.rules.goal { apples } else { APPLES_PER_LEVEL };
    let places = wanted.min(APPLES_PER_LEVEL);
    let is_strip = canvas.is_upright();
    let (across, top) = if is_strip { (places as i32, 0) } else { (5, 1) };
    for index in 0..places as i32 {
        let place = area.column(2 + index % across * 18, 14).row(top + index / across * 17, 14);
        if index < (state.level_apples() * places / wanted) as i32 {
            view.fruit.paint(canvas, place);
        } else {
            canvas.pill(place.inset(3).moved(0, 1), Color::RAISED);
        }
    }
    if state.rules.lives > 1 {
        let row = if is_strip { area.column(area.w - 72, 72) } else { area.row(38, ROW) };
        canvas.text(row.column(0, row.w / 2), &view.scene.text.get("option.lives"), Style::MUTED);
        for life in 0..state.rules.lives {
            let x = row.right() - 12 * i32::from(state.rules.lives - life) + 3;
            let [skin, shine] = if life < state.lives {
                [Hue::Red.base(), Hue::Red.light()]
            } else {
                [Color::RAISED; 2]
            };
            canvas.sprite(x, row.y + 3, 1, &HEART, &[('#', skin), ('+', shine)]);
        }
    }
}

/// The latest splits, each as its time or, where the best or the ghost has one too, as the lead over it.
fn splits(canvas: &mut Canvas, area: Rect, view: GameView) {
    let GameView { state, scene, .. } = view;
    canvas.text(area.row(0, ROW), &scene.text.get("hud.splits"), Style::MUTED);
    let theirs =
        view.ghost.map(|ghost| &ghost.state.splits).or(scene.best.map(|best| &best.splits));
    let has_won = state.outcome() == Some(Outcome::Won);
    let is_last = |index: usize| has_won && index + 1 == state.splits.len();
    let skipped = state.splits.len().saturating_sub(SPLITS_SHOWN);
    for (row, (index, &time)) in (1..).zip(state.splits.iter().enumerate().skip(skipped)) {
        let line = match canvas.is_upright() {
            true => area.column(area.w - (SPLITS_SHOWN as i32 + 1 - row) * 80 + 8, 72),
            false => area.row(row * ROW, ROW),
        };
        let apples = if is_last(index) { state.score() } else { SPLITS[index] };
        view.fruit.paint(canvas, Rect::new(line.x, line.y + 2, 10, 10));
        canvas.text(line.column(12, 24), &apples.to_string(), Style::BODY);
        let (shown, color) = match theirs.and_then(|splits| splits.get(index)) {
            Some(&best) => hud::lead(scene.text, Lead::Time(i64::from(best) - i64::from(time))),
            None => (hud::clock(time), Color::TEXT),
        };
        canvas.text(
            line.column(36, line.w - 36),
            &shown,
            Style::BOLD.color(color).right().may_be_cut(),
        );
    }
}

fn labelled(canvas: &mut Canvas, area: Rect, label: &str, value: &str) {
    canvas.text(area.row(0, ROW), label, Style::MUTED);
    canvas.text(area.row(0, ROW), value, Style::BOLD.right());
}

/// A bar at the bottom of `area`, which is `part` of `whole` full.
fn bar(canvas: &mut Canvas, area: Rect, (part, whole): (i32, i32), color: Color) {
    let bar = area.row(area.h - 5, 4);
    canvas.fill(bar, Color::RAISED);
    canvas.fill(bar.column(0, bar.w * part.min(whole) / whole), color);
}
