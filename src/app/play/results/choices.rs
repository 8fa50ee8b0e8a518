//! What the buttons of the results offer, and where each leads.

use super::menu::Buttons;
use crate::app::context::Context;
use crate::app::navigation::{FinishedGame, Route, Transition};
use crate::app::play::exits;
use crate::app::play::session::Session;
use crate::app::services::ladder;
use crate::app::services::launch::{self, Launch};
use crate::net::Connection;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    Again,
    NextLevel,
    KeepLevel,
    Solution,
    Suggested,
    Lobby,
    Scores,
    Daily,
    Watch,
    Review,
    TurnPage,
    LeaveLevel,
    Menu,
    Rename,
    Owner,
    Actions,
}

/// The first page. It starts with playing again and the likeliest next step, and ends with leaving.
pub(super) fn first_page(cx: &Context, session: &Session) -> Buttons<Choice> {
    let (setup, is_local) = (session.run.setup(), !session.is_networked);
    let has_next = session.shelf_level(cx).is_some_and(|shelved| shelved.next(cx).is_some());
    let has_rivals = is_local || cx.network.lobby().is_some_and(|lobby| lobby.members.len() > 1);
    let again = match cx.network.lobby().filter(|_| !is_local) {
        Some(lobby) if !lobby.is_rematch_of(setup) => "online.next-match",
        _ if setup.seats() > 1 => "results.rematch",
        _ => "results.again",
    };
    let onward = match session.level {
        _ if session.is_networked => (Choice::Lobby, "lobby.title", cx.network.lobby().is_some()),
        Some(_) if session.is_linked_level(cx) => (Choice::KeepLevel, "shelf.keep", true),
        Some(_) if session.is_solved() => {
            (Choice::NextLevel, "results.next-level", has_next && !session.is_trial)
        }
        Some(_) => solution(cx, session),
        None if session.label.day.is_some() => (Choice::Daily, "daily.ranking", true),
        None if other_rung(session).is_some() => (Choice::Suggested, "ladder.play", true),
        None => scores(session),
    };
    let out = match session.level {
        Some(_) => (Choice::LeaveLevel, exits::back_phrase(session), true),
        None => (Choice::Menu, if is_local { "results.menu" } else { "lobby.leave" }, true),
    };
    let has_review = !session.is_solved() && session.run.can_be_reviewed();
    [
        (Choice::Again, again, has_rivals),
        onward,
        (Choice::Watch, "results.watch", true),
        (Choice::Review, "review.title", has_review),
        (Choice::TurnPage, "results.details", true),
        out,
    ]
}

/// The page of details. Its Back button is in the place of the Details button.
pub(super) fn details(cx: &Context, session: &Session) -> Buttons<Choice> {
    let is_ranked = cx.store.entry(&session.id).is_some() && !session.is_networked;
    [
        (Choice::Rename, "results.rename", is_ranked),
        (Choice::Owner, "results.owner", is_ranked),
        (Choice::Actions, "game-actions.title", true),
        if session.level.is_some() { solution(cx, session) } else { scores(session) },
        (Choice::TurnPage, "prompt.back", true),
        (Choice::Menu, if session.is_networked { "lobby.leave" } else { "results.menu" }, true),
    ]
}

fn scores(session: &Session) -> (Choice, &'static str, bool) {
    (Choice::Scores, "scores.title", session.run.setup().is_ranked())
}

fn solution(cx: &Context, session: &Session) -> (Choice, &'static str, bool) {
    (Choice::Solution, "share.solution", session.solved_level(cx).is_some())
}

/// The rung that would be an even match, unless it is the one just played.
pub(super) fn other_rung(session: &Session) -> Option<usize> {
    let setup = session.run.setup();
    ladder::suggestion(setup, &session.run.summary()).filter(|&rung| Some(rung) != setup.rung())
}

/// Starts a match against [`other_rung`], which the menu then offers too.
fn play_other_rung(cx: &mut Context, session: &Session) -> Option<Transition> {
    let mut setup = session.run.setup().afresh();
    let (option, rung) = (setup.mode().level_option()?, setup.mode().ladder[other_rung(session)?]);
    setup.set(option.id, rung.value).ok()?;
    cx.settings.choose(&setup, option, setup.value(option.id)?);
    let launch = Launch::new(cx, launch::seated(cx, &setup), None);
    Some(Transition::play(Launch { pads: session.pads.clone(), skips_question: true, ..launch }))
}

/// Carries out `choice`, and returns the screen that it leads to, if any.
pub(super) fn choose(cx: &mut Context, session: &Session, choice: Choice) -> Option<Transition> {
    let id = session.id.clone();
    Some(match choice {
        Choice::TurnPage => return None,
        // The match begins once everybody has asked for it.
        Choice::Again if session.is_networked => {
            cx.network.with(Connection::set_ready);
            return None;
        }
        Choice::Again => Transition::play(session.again(cx)),
        Choice::NextLevel => exits::next_level(cx, session),
        Choice::KeepLevel => exits::keep_level(cx, session),
        Choice::Solution => exits::solution(cx, session),
        Choice::LeaveLevel => exits::back(session),
        Choice::Suggested => play_other_rung(cx, session)?,
        Choice::Lobby => Transition::Back,
        Choice::Rename => Transition::Open(Route::Rename(session.best.owner.clone())),
        Choice::Owner => Transition::Open(Route::Owner { id, takes_over: true }),
        Choice::Review => {
            Transition::Open(Route::Review(Box::new(session.run.clone()), session.label.clone()))
        }
        Choice::Watch => {
            let (run, label) = session.replay(cx)?;
            Transition::Open(Route::Viewer(Box::new(run), label))
        }
        Choice::Daily => {
            let day = session.label.day.as_ref().and_then(|day| day.parse().ok());
            Transition::Open(Route::Daily(session.run.setup().cartridge(), day))
        }
        Choice::Scores => Transition::Open(Route::HighScores(session.best.table.clone(), Some(id))),
        Choice::Actions => {
            let is_recorded = session.is_kept && (session.run.has_moves() || session.is_networked);
            let id = is_recorded.then_some(id);
            let game = FinishedGame { id, replay: session.replay(cx) };
            Transition::Open(Route::GameActions(Box::new(game)))
        }
        Choice::Menu if cx.network.hosts_others() => {
            Transition::warn(cx, "lobby.close", "").instead()
        }
        Choice::Menu => Transition::Home,
    })
}
