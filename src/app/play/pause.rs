//! The pause menu. It hides the field, so that pausing buys no time to think.

use gridcade_kit::hud;
use gridcade_kit::paint::{Canvas, Hue, Style};

use super::Play;
use super::session::Session;
use crate::app::context::Context;
use crate::app::screen::{Command, Go, Prompt};
use crate::app::screens::{Help, Preferences};
use crate::app::ui::{GAP, ROW, Ui};
use crate::describe;

#[derive(Clone, Copy)]
pub(super) enum Choice {
    GoOn,
    Retry,
    End,
    Settings,
    Help,
    Leave,
}

const ENTRIES: [(Choice, &str); 6] = [
    (Choice::GoOn, "pause.go-on"),
    (Choice::Retry, "pause.retry"),
    (Choice::End, "pause.end"),
    (Choice::Settings, "settings.title"),
    (Choice::Help, "help.title"),
    (Choice::Leave, "pause.leave"),
];

#[derive(Default)]
pub(super) struct Pause {
    focus: usize,
}

impl Pause {
    pub(super) const PROMPTS: [Prompt; 5] = [
        Prompt::CHOOSE,
        Prompt::confirm("prompt.select"),
        Prompt::new(Command::EndGame, "F1", "", "pause.end"),
        Prompt::paired(Command::Back, "F2", "Pad Start"),
        Prompt::back("prompt.go-on"),
    ];

    pub(super) fn command(&mut self, command: Command) -> Option<Choice> {
        self.focus = command.move_in_list(self.focus, ENTRIES.len());
        match command {
            Command::Confirm => Some(ENTRIES[self.focus].0),
            Command::EndGame => Some(Choice::End),
            Command::Back => Some(Choice::GoOn),
            _ => None,
        }
    }

    pub(super) fn draw(&self, ui: &mut Ui, session: &Session) {
        let (run, text) = (&session.run, ui.cx.text_of(session.run.setup().cartridge()));
        ui.canvas.backdrop();
        let area = Canvas::AREA.row(0, 340).centered(240, 226);
        ui.canvas.panel(area);
        let inside = area.inset(GAP);
        ui.say(inside.row(2, 24), "pause.title", Style::LARGE.centered());
        let standing = [
            describe::game_and_mode(text, run.setup()),
            hud::number(run.game().score()),
            hud::clock(run.time()),
        ];
        ui.canvas.text(inside.row(30, 14), &standing.join(" · "), Style::MUTED.centered());
        ui.rule(inside, 52);
        ui.say(inside.row(58, 24), "pause.question", Style::LARGE.color(Hue::Red.ink()).centered());
        for (index, (_, phrase)) in ENTRIES.into_iter().enumerate() {
            let row = inside.row(90 + index as i32 * ROW, ROW);
            let inks = ui.entry(row, index, self.focus);
            ui.say(row, phrase, inks.strong.centered());
        }
    }
}

impl Play {
    pub(super) fn choose_in_pause(&mut self, cx: &mut Context, choice: Choice) -> Go {
        match choice {
            Choice::GoOn => self.count_down(cx),
            Choice::End => self.end(cx),
            Choice::Retry => return self.retry(cx),
            Choice::Settings => return Go::open(Preferences::default()),
            Choice::Help => return Go::open(Help::new(self.session.run.setup().clone())),
            Choice::Leave => return Go::Home,
        }
        Go::Stay
    }
}
