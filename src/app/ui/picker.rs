//! A column that picks a game, a mode and the options of one table.

use gridcade_kit::paint::{Rect, Style};
use gridcade_kit::{OptionSpec, Purpose, Ranking, Setup, Value};

use super::{GAP, Ui, stepped, stepped_value};
use crate::app::context::Context;
use crate::describe;

const ROW: i32 = 32;

pub(in crate::app) struct Picker {
    pub(in crate::app) setup: Setup,
    only_ranked: bool,
}

impl Picker {
    /// Picks among all modes.
    pub(in crate::app) const fn new(setup: Setup) -> Self {
        Self { setup, only_ranked: false }
    }

    /// Picks among the modes that have a table.
    pub(in crate::app) fn ranked(cx: &Context, setup: Setup) -> Self {
        let mut picker = Self { setup, only_ranked: true };
        if picker.setup.mode().ranking == Ranking::Unranked {
            picker.step(cx, 1, 0);
        }
        picker
    }

    fn options(&self) -> impl Iterator<Item = (&'static OptionSpec, &Value)> {
        self.setup.options().filter(|(option, _)| option.purpose == Purpose::Table)
    }

    /// The game, the mode, and each option. They are the first entries of their screen.
    pub(in crate::app) fn rows(&self) -> usize {
        2 + self.options().count()
    }

    /// Moves the value in `row` by `step`.
    pub(in crate::app) fn step(&mut self, cx: &Context, row: usize, step: isize) {
        if let Some((option, value)) =
            row.checked_sub(2).and_then(|index| self.options().nth(index))
        {
            let value = stepped_value(option, value, step);
            let _ = self.setup.set(option.id, &value.to_string());
            return;
        }
        let (game_step, mode_step) = if row == 0 { (step, 0) } else { (0, step) };
        let game = cx.games[stepped(
            cx.settings.index_of(self.setup.cartridge()),
            game_step,
            cx.games.len(),
            true,
        )];
        let is_offered =
            |setup: &&Setup| !self.only_ranked || setup.mode().ranking != Ranking::Unranked;
        let modes: Vec<&Setup> = cx.settings.setups(game).iter().filter(is_offered).collect();
        let index = modes
            .iter()
            .position(|setup| row > 0 && setup.mode_index() == self.setup.mode_index())
            .unwrap_or(0);
        let chosen = modes.get(stepped(index, mode_step, modes.len(), true));
        self.setup = chosen.map_or_else(|| Setup::new(game), |&setup| setup.clone());
    }

    /// Paints it as a panel that fills `area`, and returns the room that is left on that.
    pub(in crate::app) fn draw(&self, ui: &mut Ui, area: Rect, focus: usize) -> Rect {
        let text = ui.cx.text_of(self.setup.cartridge());
        let fixed = [
            (text.get("label.game"), text.get("game.name")),
            (text.get("label.mode"), describe::mode(text, &self.setup)),
        ];
        let options = self.options().map(|(option, value)| {
            (text.get(&format!("option.{}", option.id)), text.option_value(option, value))
        });
        ui.canvas.panel(area);
        for (index, (label, value)) in fixed.into_iter().chain(options).enumerate() {
            let row = area.inset_by(GAP, 0).row(4 + index as i32 * ROW, ROW);
            ui.canvas.text(row.row(0, 13), &label, Style::MUTED);
            let inks = ui.entry(row.row(13, 17), index, focus);
            ui.stepper(row.row(13, 17).inset_by(6, 0), Some(index), &value, inks);
        }
        let used = self.rows() as i32 * ROW + GAP;
        area.inset(GAP).row(used, area.h - used - 2 * GAP)
    }
}
