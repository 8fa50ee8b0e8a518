//! The list of languages. Each is named in itself, for a player who cannot read the present one.

use gridcade_kit::Language;
use gridcade_kit::paint::Font;

use crate::app::context::Context;
use crate::app::input::{Command, Prompt};
use crate::app::navigation::Transition;
use crate::app::screen::Screen;
use crate::app::ui::{GAP, List, Ui};
use crate::words::Message;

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
        || format!("{} · {}", cx.text.get("value.auto"), own_name(cx.environment.language)),
        |language| own_name(language).into(),
    )
}

/// A browser may not have the glyphs of other scripts yet.
fn own_name(language: Language) -> &'static str {
    Some(language.native_name()).filter(|name| Font::Body.can_show(name)).unwrap_or(language.tag())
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
            let before = cx.wanted_language();
            cx.settings.language = self.choices[focus];
            // The page reports a failed download only when the choice changes.
            if cx.wanted_language() == before && !before.is_loaded() {
                cx.refuse(Message::new("browser.no-language", &[]));
            }
        }
        match command {
            Command::Confirm | Command::Back => Transition::Back,
            _ => Transition::Stay,
        }
    }
}
