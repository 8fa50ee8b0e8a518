//! The recorded run that a race is against.

use std::cmp::Ordering;

use gridcade_kit::paint::{Canvas, Color, Hue, Rect, Style};
use gridcade_kit::{KeyHint, Run, Summary, hud};

use crate::app::ui::{STRONG, Ui};

/// The height of the rival's panel, beside a wide game and above an upright one.
const TALL: i32 = 248;
const LOW: i32 = 72;

pub(super) struct Rival {
    pub(super) run: Run,
    /// How the rival's game ended.
    pub(super) result: Summary,
}

impl Rival {
    pub(super) fn new(mut run: Run) -> Self {
        run.seek(run.length());
        Self { result: run.summary(), run }
    }

    /// Goes to the moment at which the player's run stands.
    pub(super) fn keep_pace(&mut self, own: &Run) {
        match own.time().checked_sub(self.run.time()) {
            Some(behind) => self.run.play(behind),
            None => self.run.seek(own.time()),
        }
    }

    /// Takes a place for the rival's panel out of the game's room, and returns it.
    pub(super) fn make_room(canvas: &mut Canvas) -> Rect {
        let (room, keys) = (canvas.room(), hud::Layout::of(canvas).keys);
        if canvas.is_upright() {
            canvas.set_room(room.row(LOW + 4, room.h - LOW - 4));
            return room.inset(4).row(0, LOW);
        }
        let x = if keys.is_empty() { room.right() - hud::Layout::COLUMN - 4 } else { keys.x };
        canvas.set_room(room.column(0, x - 4 - room.x));
        hud::omit_key_column(canvas);
        Rect::new(x, keys.y, hud::Layout::COLUMN, TALL)
    }

    /// Paints the rival's field and who is ahead in `area`. On a wide screen, `keys` go below.
    pub(super) fn draw(&self, ui: &mut Ui, area: Rect, own: &Run, keys: &[KeyHint]) {
        let (inside, game) = (area.inset_by(7, 0), self.run.game());
        let (title, field, figures) = if ui.is_upright() {
            let third = |index: i32| inside.column(index * inside.w / 3, inside.w / 3);
            (third(0), third(1).inset(3), third(2).row(8, 56))
        } else {
            hud::key_column(ui.canvas, area.row(area.h + 6, 0), keys);
            (area.row(5, 12), area.inset_by(4, 0).row(20, 166), inside.row(188, 56))
        };
        ui.canvas.panel(area);
        ui.phrase(title, "race.rival", STRONG.centered());
        // The player's clock keeps the rival's closing effects going once that game is over.
        let mut scene = ui.cx.scene(&self.run);
        scene.now = own.time();
        game.draw_field(ui.canvas, field, &scene);

        ui.figure(
            figures.row(0, 14),
            &ui.cx.text.get("hud.score"),
            &ui.cx.text.number(game.score()),
        );
        ui.divider(figures, 16);
        let (phrase, sign, color) = match own.game().progress().cmp(&game.progress()) {
            Ordering::Greater => ("race.ahead", "+", Hue::Green.ink()),
            Ordering::Less => ("race.behind", "-", Hue::Red.ink()),
            Ordering::Equal => ("race.level", "", Color::MUTED),
        };
        let lead = ui.cx.text.number(own.game().progress().abs_diff(game.progress()));
        ui.phrase(figures.row(19, 14), phrase, Style::BODY.color(color));
        let style = Style::LARGE.color(color).right();
        ui.canvas.text(figures.row(32, 24), &format!("{sign}{lead}"), style);
    }
}
