//! Asks before a new game ends the saved game of the same mode.

use super::question::QuestionDialog;
use crate::app::context::Context;
use crate::app::input::{Command, Prompt};
use crate::app::navigation::{Answer, Question, Transition};
use crate::app::screen::Screen;
use crate::app::services::launch::Launch;
use crate::app::ui::Ui;
use crate::words::{dates, describe};

pub(crate) struct Displace {
    dialog: QuestionDialog,
    launch: Box<Launch>,
    /// The saved game's id, or `None` if that game is still open lower in the stack.
    saved: Option<String>,
    /// Which of the two choices starts the new game.
    new_game: usize,
}

impl Displace {
    pub(crate) fn new(cx: &Context, launch: Box<Launch>) -> Self {
        let setup = launch.run.setup();
        let text = cx.text_of(setup.cartridge());
        let saved = cx.store.displaced_by(setup, launch.label.origin);
        let keep = match saved {
            Some(game) => text.fill("displace.continue", &[&gridcade_kit::hud::clock(game.length)]),
            None => text.get("displace.keep"),
        };
        let mut choices = vec![(keep, None), (text.get("displace.new"), None)];
        let mut about =
            text.fill("displace.about", &[&describe::saved_game(text, setup, &launch.label)]);
        // Whoever asks for today's challenge must not get another day's by pressing Enter.
        let earlier = saved.filter(|game| game.label.day != launch.label.day);
        if let Some(game) = earlier {
            choices.reverse();
            about = text.fill(
                "displace.other-day",
                &[&dates::of_stored(text, game.label.day.as_deref().unwrap_or_default())],
            );
        }
        let question = Question { title: text.get("displace.title"), about, choices };
        let (saved, new_game) = (saved.map(|game| game.id.clone()), usize::from(earlier.is_none()));
        Self { dialog: QuestionDialog::new(question), saved, launch, new_game }
    }
}

impl Screen for Displace {
    fn draw(&self, ui: &mut Ui) {
        self.dialog.draw(ui);
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        self.dialog.prompts(cx)
    }

    fn command(&mut self, _: &mut Context, command: Command) -> Transition {
        match (self.dialog.answer(command), &self.saved) {
            (None, _) => Transition::Stay,
            (Some(Answer::Choice(choice)), _) if choice == self.new_game => {
                Transition::play(Launch {
                    skips_question: true,
                    ends_saved_game: true,
                    ..*self.launch.clone()
                })
                .instead()
            }
            (Some(Answer::Choice(_)), Some(id)) => Transition::Continue(id.clone()).instead(),
            (Some(_), _) => Transition::Back,
        }
    }
}
