//! Offers ways to keep what a browser may clear.

use super::question::QuestionDialog;
use crate::app::context::{Context, PageRequest};
use crate::app::input::{Command, Prompt};
use crate::app::navigation::{Answer, Question, Route, Transition};
use crate::app::screen::Screen;
use crate::app::ui::Ui;

/// The first changes nothing, so a double press does no harm. The last needs the browser's help.
const CHOICES: [&str; 3] = ["safekeeping.later", "safekeeping.back-up", "safekeeping.install"];

pub(crate) struct Safekeeping(QuestionDialog);

impl Safekeeping {
    pub(crate) fn new(cx: &mut Context, can_install: bool) -> Self {
        cx.page_request = Some(PageRequest::NoteOffer);
        let about = if can_install { "safekeeping.about" } else { "safekeeping.by-hand" };
        let choices = CHOICES.iter().take(2 + usize::from(can_install));
        Self(QuestionDialog::new(Question {
            title: cx.text.get("safekeeping.title"),
            about: cx.text.get(about),
            choices: choices.map(|phrase| (cx.text.get(phrase), None)).collect(),
        }))
    }
}

impl Screen for Safekeeping {
    fn draw(&self, ui: &mut Ui) {
        self.0.draw(ui);
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        self.0.prompts(cx)
    }

    fn command(&mut self, _: &mut Context, command: Command) -> Transition {
        match self.0.answer(command) {
            Some(Answer::Choice(1)) => Transition::Open(Route::Storage(None)).instead(),
            Some(Answer::Choice(2)) => Transition::PageRequest(PageRequest::Install).instead(),
            Some(_) => Transition::Back,
            None => Transition::Stay,
        }
    }
}
