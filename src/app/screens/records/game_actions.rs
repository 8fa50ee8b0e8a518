//! What can be done with a finished game: share it, play its seed, review it, give it away or delete it.

use std::task::Poll;

use gridcade_kit::paint::Rect;
use gridcade_kit::replay::{Label, Origin};
use gridcade_kit::{Millis, Run, replay};
use jiff::civil::Date;

use super::export::{Export, Format};
use crate::app::context::Context;
use crate::app::input::{Command, Prompt};
use crate::app::navigation::{Answer, FinishedGame, Question, Route, TextRequest, Transition};
use crate::app::screen::Screen;
use crate::app::services::challenge::{self, BestTry};
use crate::app::ui::{self, Actions, GAP, Ui};
use crate::audio::Sound;
use crate::words::{Message, dates, describe};

/// The least height of the game's card on an upright screen.
const CARD_HEIGHT: i32 = 104;
const PROGRESS_EVERY: Millis = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    LinkReplay,
    LinkSeed,
    ShareDaily,
    Save(Format),
    CopyReplay,
    CopySeed,
    PlaySeed,
    Review,
    Move,
    Delete,
}

pub(crate) struct GameActions {
    game: FinishedGame,
    actions: Actions<Choice>,
    export: Option<Export>,
    /// How the last thing that was asked for went.
    status: Option<Result<Message, Message>>,
}

/// The day and the result, if the game is a try at a day's challenge that counts.
fn result(run: &Run, label: &Label) -> Option<(Date, BestTry)> {
    let day = describe::challenge_day(run.setup(), label)?.parse().ok()?;
    let measure =
        run.setup().mode().ranking.measure(&run.summary()).filter(|_| label.is_unaided())?;
    let (name, is_late) =
        (run.setup().name(0).unwrap_or_default().into(), label.origin == Origin::Late);
    Some((day, BestTry { name, measure, time: run.time(), id: String::new(), is_late }))
}

impl GameActions {
    pub(crate) fn new(cx: &Context, game: FinishedGame) -> Self {
        let (is_recorded, has_replay) = (game.id.is_some(), game.replay.is_some());
        let has_review = game.replay.as_ref().is_some_and(|(run, _)| run.can_be_reviewed());
        let linked = game.replay.as_ref().filter(|_| cx.site().is_some());
        let is_daily =
            game.replay.as_ref().is_some_and(|(run, label)| result(run, label).is_some());
        let has_seed = linked.is_some_and(|(run, _)| run.setup().position().is_none());
        let actions = Actions::new([
            (Choice::ShareDaily, "game-actions.daily", is_daily),
            (Choice::LinkReplay, "game-actions.link", linked.is_some()),
            (Choice::LinkSeed, "game-actions.link-seed", has_seed && !is_daily),
            (Choice::Save(Format::Replay), "game-actions.save", has_replay),
            (Choice::Save(Format::Gif), "game-actions.gif", has_replay),
            (Choice::CopyReplay, "game-actions.copy", has_replay),
            (Choice::CopySeed, "game-actions.copy-seed", has_replay),
            (Choice::PlaySeed, "game-actions.seed", has_replay),
            (Choice::Review, "review.title", has_review),
            (Choice::Move, "game-actions.move", is_recorded),
            (Choice::Delete, "game-actions.delete", is_recorded),
        ]);
        Self { game, actions, export: None, status: None }
    }

    fn choose(&mut self, cx: &mut Context, choice: Choice) -> Transition {
        self.status = None;
        match (choice, &self.game.id, &self.game.replay) {
            (Choice::Move, Some(id), _) => {
                return Transition::Open(Route::Owner { id: id.clone(), takes_over: false });
            }
            (Choice::Review, _, Some((run, label))) => {
                return Transition::Open(Route::Review(Box::new(run.clone()), label.clone()));
            }
            (Choice::Delete, ..) => return Transition::warn(cx, "delete", ""),
            (Choice::Save(format), _, Some((run, label))) => {
                self.export = Some(Export::start(cx, format, run.clone(), label.clone()));
            }
            (Choice::LinkReplay, _, Some((run, label))) => {
                cx.share_link(|site| site.link_to_replay(run, label));
            }
            (Choice::LinkSeed, _, Some((run, _))) => {
                cx.share_link(|site| Ok(site.link_to_game(run.setup(), Some(run.seed()))));
            }
            (Choice::ShareDaily, id, Some((run, label))) => {
                if let Some((day, mut result)) = result(run, label) {
                    // A replay keeps the name that it was played under.
                    let entry = id.as_ref().and_then(|id| cx.store.entry(id));
                    result.name = entry.map_or(result.name, |entry| entry.name.clone());
                    challenge::share(cx, run.setup().cartridge(), day, Some(&result));
                }
            }
            (Choice::CopyReplay, _, Some((run, label))) => {
                cx.copied = Some(replay::write(run, label));
                self.status = Some(Ok(Message::new("game-actions.copied", &[])));
            }
            (Choice::CopySeed, _, Some((run, _))) => {
                cx.copied = Some(run.seed().to_string());
                self.status = Some(Ok(Message::new("game-actions.copied-seed", &[&run.seed()])));
            }
            (Choice::PlaySeed, _, Some((run, _))) => {
                return Transition::ask(
                    TextRequest::seed(&cx.text).with_text(run.seed().to_string()),
                );
            }
            _ => {}
        }
        Transition::Stay
    }

    /// The game's field beside its figures. News of an export takes the figures' place.
    fn draw_game(&self, ui: &mut Ui, area: Rect) {
        ui.canvas.panel(area);
        let inside = area.inset(GAP);
        let (field, words) = match ui.is_upright() {
            true => ui::split_columns(inside, inside.h.min(inside.w - 170)),
            false => ui::split_rows(inside, inside.h - 60),
        };
        if !ui.is_upright() {
            ui.divider(words, -4);
        }
        match &self.game.replay {
            Some((run, _)) => ui.still_field(field, run),
            None if ui.is_upright() && self.status.is_some() => {}
            None => {
                let place = if ui.is_upright() { inside } else { field };
                ui.remark(place, "game-actions.gone");
            }
        }
        if let Some(export) = &self.export {
            ui.progress(words.centered(words.w, 26), "game-actions.working", export.thousandths());
            ui.canvas.changes_in(PROGRESS_EVERY);
        } else if let Some(status) = &self.status {
            ui.status(words, status);
        } else if let Some((run, label)) = &self.game.replay {
            let text = ui.cx.text_of(run.setup().cartridge());
            let figures = [
                ("label.outcome", describe::result(text, run.setup(), &run.summary())),
                ("label.date", dates::of_stored(text, &describe::day(label))),
                ("label.seed", run.seed().to_string()),
            ];
            for (line, (phrase, value)) in (0..).zip(figures) {
                ui.figure(
                    words.centered(words.w, 48).row(line * 16, 16),
                    &text.get(phrase),
                    &value,
                );
            }
        }
    }
}

impl Screen for GameActions {
    fn draw(&self, ui: &mut Ui) {
        let cx = ui.cx;
        let setup = self.game.replay.as_ref().map(|(run, _)| run.setup());
        let remark =
            setup.map(|setup| describe::game_and_variant(cx.text_of(setup.cartridge()), setup));
        ui.heading_with_options(&cx.text.get("game-actions.title"), &remark.unwrap_or_default());
        let body = ui.body();
        let (list, card) = if ui.is_upright() {
            let rows =
                ((body.h - CARD_HEIGHT - GAP - 12) / ui.row()).min(self.actions.len() as i32);
            let (card, list) = ui::split_rows(body, body.h - GAP - 12 - rows * ui.row());
            (list, card)
        } else {
            ui::split_columns(body, 280)
        };
        ui.canvas.panel(list);
        let inside = list.inset(6);
        let height = (inside.h / self.actions.len().max(1) as i32).clamp(ui.row(), 36);
        self.actions.draw(ui, inside, height, &cx.text);
        self.draw_game(ui, card);
    }

    fn prompts(&self, _: &Context) -> Vec<Prompt> {
        match self.export {
            Some(_) => vec![Prompt::back("prompt.cancel")],
            None => vec![Prompt::CHOOSE, Prompt::SELECT, Prompt::BACK],
        }
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        if self.export.is_some() {
            self.export.take_if(|_| command == Command::Back);
            return Transition::Stay;
        }
        match self.actions.command(command) {
            Some(choice) => self.choose(cx, choice),
            None if command == Command::Back => Transition::Back,
            None => Transition::Stay,
        }
    }

    fn answered(&mut self, cx: &mut Context, answer: Answer) -> Transition {
        match (self.actions.focused(), answer, &self.game.id, &self.game.replay) {
            (Some(Choice::PlaySeed), Answer::Text(seed), _, Some((run, _))) => {
                return Transition::start_on(cx, run.setup(), &seed);
            }
            (Some(Choice::Move), Answer::Text(name), ..) => {
                self.status = Some(Ok(Message::new("game-actions.moved", &[&name])))
            }
            (Some(Choice::Delete), Answer::Choice(Question::YES), Some(id), _) => {
                cx.store.delete_game(id);
                cx.notify(Message::new("game-actions.deleted", &[]));
                return Transition::Back;
            }
            _ => {}
        }
        Transition::Stay
    }

    fn advance(&mut self, cx: &mut Context, _: Millis) -> Transition {
        if let Some(Poll::Ready(written)) = self.export.as_ref().map(Export::poll) {
            cx.sound(if written.is_ok() { Sound::Confirm } else { Sound::Refuse });
            self.export = None;
            self.status = Some(written);
        }
        Transition::Stay
    }
}
