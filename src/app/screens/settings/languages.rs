//! The list of languages. Each is named in itself, for a player who cannot read the present one.

use gridcade_kit::Language;

use crate::app::context::Context;
use crate::app::input::{Command, Prompt};
use crate::app::navigation::Transition;
use crate::app::screen::Screen;
use crate::app::ui::{GAP, List, Ui};

pub(crate) struct Languages {
    /// `None` follows the system.
    choices: Vec<Option<Language>>,
    list: List,
}

impl Languages {
    pub(crate) fn new(cx: &Context) -> Self {
        let choices =
            Vec::from_iter([None].into_iter().chain(Language::all().into_iter().map(Some)));
        let mut list = List::default();
        list.focus = choices.iter().position(|&it| it == cx.settings.language).unwrap_or(0);
        Self { choices, list }
    }
}

/// What the list calls `choice`.
pub(super) fn name(cx: &Context, choice: Option<Language>) -> String {
    choice.map_or_else(
        || format!("{} · {}", cx.text.get("value.auto"), cx.environment.language.native_name()),
        |language| language.native_name().into(),
    )
}

impl Screen for Languages {
    fn draw(&self, ui: &mut Ui) {
        let (cx, body, count) = (ui.cx, ui.body(), self.choices.len());
        ui.heading(&cx.text.get("setting.language"), "");
        let panel = body.centered(body.w.min(300), body.h.min(ui.rows_height(count) + 2 * GAP));
        ui.canvas.panel(panel);
        let list = panel.inset(GAP);
        let height = ui.row_among(list.h, count);
        for (index, row) in self.list.rows(ui, list, height, count) {
            ui.item(row, index, self.list.focus, &name(cx, self.choices[index]));
        }
        ui.explain(&cx.text.get("setting.language.about"));
    }

    fn prompts(&self, _: &Context) -> Vec<Prompt> {
        vec![Prompt::CHOOSE, Prompt::SELECT, Prompt::BACK]
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        let focus = self.list.command(command, self.choices.len());
        if command == Command::Confirm {
            cx.settings.language = self.choices[focus];
        }
        match command {
            Command::Confirm | Command::Back => Transition::Back,
            _ => Transition::Stay,
        }
    }
}
