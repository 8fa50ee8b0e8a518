//! Asks for a player's new name, and renames them with all their games. It answers with that name.

use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::navigation::{Answer, Question, TextRequest, Transition};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::words::as_name;

/// This screen only opens other dialogs, and so is never seen.
pub(crate) struct Rename {
    old: String,
    /// The other player whom the new name already belongs to.
    merges_with: Option<String>,
}

impl Rename {
    pub(crate) fn new(cx: &Context, old: String) -> (Self, Transition) {
        let about = cx.text.fill("rename.about", &[&old]);
        let request = TextRequest {
            title: cx.text.get("rename.title"),
            about,
            ..TextRequest::name(&cx.text).with_text(&old)
        };
        (Self { old, merges_with: None }, Transition::ask(request))
    }

    fn rename(&self, cx: &mut Context, new: String) -> Transition {
        match cx.store.rename_player(&mut cx.settings, &self.old, &new) {
            Ok(()) => Transition::Answer(Answer::Text(new)),
            Err(reason) => Transition::refused(cx, reason).instead(),
        }
    }
}

impl Screen for Rename {
    fn draw(&self, _: &mut Ui) {}

    fn command(&mut self, _: &mut Context, _: Command) -> Transition {
        Transition::Back
    }

    fn answered(&mut self, cx: &mut Context, answer: Answer) -> Transition {
        match (answer, self.merges_with.take()) {
            (Answer::Choice(Question::YES), Some(other)) => self.rename(cx, other),
            (Answer::Text(new), _) => {
                match cx.settings.find_player(&new).filter(|&it| it != self.old) {
                    Some(other) => {
                        self.merges_with = Some(other.into());
                        Transition::warn(cx, "merge", other)
                    }
                    None => self.rename(cx, as_name(&new)),
                }
            }
            _ => Transition::Back,
        }
    }
}
