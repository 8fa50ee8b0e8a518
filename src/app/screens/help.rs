//! How to play a game, in its own pictures.

use gridcade_kit::paint::{Color, Style};
use gridcade_kit::{Run, Setup, hud};

use crate::app::context::Context;
use crate::app::screen::{Command, Go, Prompt, Screen};
use crate::app::ui::{self, BODY, GAP, Ui};
use crate::settings::Seating;

const COLUMNS: usize = 3;
const CARD_HEIGHT: i32 = 134;

pub(in crate::app) struct Help {
    /// Pictures are painted with a scene, and a scene is of a run.
    run: Run,
}

impl Help {
    pub(in crate::app) fn new(setup: Setup) -> Self {
        Self { run: Run::new(setup, 0) }
    }
}

impl Screen for Help {
    fn draw(&self, ui: &mut Ui) {
        let (cx, setup) = (ui.cx, self.run.setup());
        let (text, mut scene) = (cx.text_of(setup.cartridge()), cx.scene(&self.run));
        let keys = cx.caps.legend(&cx.settings, text, setup, Seating::Alone);
        scene.keys = &keys;
        ui.heading(&text.get("help.title"), &crate::describe::game_and_mode(text, setup));
        for (index, card) in setup.cartridge().help.iter().take(2 * COLUMNS).enumerate() {
            let row = BODY.row((index / COLUMNS) as i32 * (CARD_HEIGHT + GAP), CARD_HEIGHT);
            let area = ui::share(row, index % COLUMNS, COLUMNS);
            ui.canvas.panel(area);
            let picture = area.row(6, 76).centered(184, 76);
            ui.canvas.rounded(picture, 2, Color::FIELD);
            ui.canvas.clipped(picture, |canvas| (card.draw)(canvas, picture, &scene));
            ui.canvas.text(
                picture.row(80, 14),
                &text.get(&format!("help.{}", card.id)),
                Style::BOLD.color(Color::ACCENT),
            );
            ui.canvas.paragraph(
                picture.row(96, 24),
                &text.get(&format!("help.{}.about", card.id)),
                Style::BODY,
            );
        }
        if setup.cartridge().help.is_empty() {
            ui.canvas.text(
                BODY,
                &text.get(&format!("mode.{}.about", setup.mode().id)),
                Style::BODY.centered(),
            );
        }
        hud::key_strip(ui.canvas, BODY.row(BODY.h + 4, 16), &keys);
    }

    fn prompts(&self, _: &Context) -> Vec<Prompt> {
        vec![Prompt::BACK]
    }

    fn command(&mut self, _: &mut Context, command: Command) -> Go {
        if command == Command::Back { Go::Back } else { Go::Stay }
    }
}
