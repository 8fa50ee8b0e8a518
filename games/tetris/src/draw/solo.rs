//! What the screens for one player share: the well, the margins, and the rival of a race.

use std::cmp::Ordering;

use gridcade_kit::paint::{Canvas, Color, Hue, Rect, Style, Tiles};
use gridcade_kit::{Scene, hud};

use super::layout::{Form, Layout};
use super::well::{FRAME, WellView};
use super::{panels, splits, stats};
use crate::state::report;
use crate::state::tetris::Tetris;

/// A column on each side, as on a desktop.
pub(super) const FLANKED: Form = Form { left: 104, right: 64, gap: 8, ..Form::BARE };
/// Figures on top and one slim column, as on a phone.
pub(super) const SLIM: Form = Form { right: 56, most_cells: 5, strip: 44, ..Form::BARE };

/// A narrower stage would shrink the well, so the margins give way to it.
const NARROWEST_STAGE: i32 = 352;
/// The height of the expert's figures, where they go under the well.
const EXPERT_HEIGHT: i32 = 58;

/// A screen for one player.
#[derive(Clone, Copy)]
pub(super) struct Solo {
    /// The one for a wide room is first.
    pub(super) forms: &'static [Form],
    /// Paints all that stands round the well.
    pub(super) panels: fn(&mut Canvas, &WellView, &mut Layout),
}

/// Whether there is room for a column on each side of the stage.
pub(super) fn has_margins(canvas: &Canvas) -> bool {
    !canvas.is_upright() && hud::Layout::of(canvas).stage.w >= NARROWEST_STAGE
}

impl Solo {
    pub(super) fn draw(
        self,
        game: &Tetris,
        rival: Option<&Tetris>,
        canvas: &mut Canvas,
        scene: &Scene,
    ) {
        let (mut area, has_margins) = (stage(canvas, scene), has_margins(canvas));
        if scene.look.all_figures && !has_margins {
            area.h -= EXPERT_HEIGHT + 4;
        }
        let forms = if has_margins { &self.forms[..1] } else { self.forms };
        let form = Form::best(forms, area, &game.rules);
        let mut layout = Layout::new(form, area, &game.rules, form.cell_in(area, &game.rules));
        let view = WellView::new(game, 0, layout.well, scene);
        view.burst(canvas);
        view.particles(canvas);
        margins(game, canvas, area.row(area.h + 4, EXPERT_HEIGHT), scene);
        canvas.clipped(layout.bounds, |canvas| view.paint(canvas));
        if let Some(rival) = rival {
            race(game, rival, canvas, &mut layout, scene);
        }
        (self.panels)(canvas, &view, &mut layout);
    }
}

/// The room for the well and its panels.
fn stage(canvas: &Canvas, scene: &Scene) -> Rect {
    let (room, places) = (canvas.room(), hud::Layout::of(canvas));
    if canvas.is_upright() {
        places.figures.union(places.stage)
    } else if has_margins(canvas) {
        Rect { y: room.y, h: room.h, ..places.stage }
    } else if scene.keys.is_empty() {
        room.inset_by(4, 0)
    } else {
        room.column(0, places.keys.x - room.x).inset_by(4, 0)
    }
}

/// Paints the keys, the mode's name and, if the player wants them, the expert's figures. Without
/// margins those go `under_the_well`.
fn margins(game: &Tetris, canvas: &mut Canvas, under_the_well: Rect, scene: &Scene) {
    let experts = || stats::expert_figures(game.well(), scene);
    match (has_margins(canvas), scene.look.all_figures) {
        (true, true) => {
            let rest = hud::columns(canvas, scene, &experts());
            return splits::draw(game, canvas, rest, scene);
        }
        (true, false) => _ = hud::title(canvas, scene),
        (false, true) => {
            let mut figures = experts();
            figures.extend(splits::latest(game, scene));
            hud::figure_rows(canvas, under_the_well, &figures);
        }
        (false, false) => {}
    }
    hud::keys(canvas, scene.keys);
    if scene.lead.is_some() || scene.look.all_figures {
        hud::tick_clock(canvas, scene);
    }
}

/// Paints the rival's well at the foot of a column, under how far the player is ahead of it.
fn race(game: &Tetris, rival: &Tetris, canvas: &mut Canvas, layout: &mut Layout, scene: &Scene) {
    let [own, theirs] = [game, rival].map(|game| report::progress(game.well()));
    let (sign, color) = match own.cmp(&theirs) {
        Ordering::Greater => ("+", Hue::Green.ink()),
        Ordering::Less => ("-", Hue::Red.ink()),
        Ordering::Equal => ("", Color::MUTED),
    };
    let (rules, column) = (&game.rules, layout.left());
    let size = ((column.w - 12) / i32::from(rules.width)).min(column.h / 100).max(2);
    let height = (i32::from(rules.height) + 2) * size + 2 * FRAME;
    let room = panels::titled_at_foot(canvas, column, &scene.text.get("panel.rival"), height + 12);
    let lead = format!("{sign}{}", scene.text.number(own.abs_diff(theirs)));
    canvas.text(room.row(height, 12), &lead, Style::BOLD.color(color).centered().may_be_cut());
    let cells = room.row(2 * size, i32::from(rules.height) * size);
    let tiles = Tiles::fit(cells, rules.width, rules.height);
    WellView { hint: None, ..WellView::new(rival, 0, tiles, scene) }.paint(canvas);
    layout.size_previews(rules);
}
