//! The launcher's keys in a game: pause, retry, rewind and hint. None of them can cost a good game
//! by being brushed.

use gridcade_kit::Millis;

use super::adviser::Adviser;
use super::{Phase, Play};
use crate::app::context::Context;
use crate::app::screen::Go;
use crate::settings::Action;
use crate::words::Message;

/// After this much play there is something to lose, and retry must be held.
const RETRY_GUARDED_AFTER: Millis = 10_000;
pub(super) const RETRY_HOLD: Millis = 600;

impl Play {
    /// Carries out `action`, or returns `None` if it means nothing just now.
    pub(super) fn action(&mut self, cx: &mut Context, action: Action) -> Option<Go> {
        let (is_live, is_over) = (self.phase.is_live(), matches!(self.phase, Phase::Over(_)));
        match (action, &mut self.phase) {
            (Action::Pause, Phase::Paused(_)) => self.count_down(cx),
            (Action::Pause, _) => self.pause(cx),
            (Action::Retry, Phase::Over(results)) if !results.is_shown() => {}
            (Action::Retry, _) if is_over || self.session.run.time() < RETRY_GUARDED_AFTER => {
                return Some(self.retry(cx));
            }
            (Action::Retry, _) => self.retry_held_for = Some(0),
            (Action::Rewind, Phase::Rewinding { held_for }) => *held_for = Some(0),
            (Action::Rewind, _) if is_live || is_over => self.offer_help(cx, action),
            (Action::Hint, _) if is_live => match self.session.run.game().coach() {
                Some(_) => self.offer_help(cx, action),
                None => cx.refuse(Message::new("notice.no-coach", &[])),
            },
            _ => return None,
        }
        Some(Go::Stay)
    }

    pub(super) fn retry(&mut self, cx: &mut Context) -> Go {
        self.session.finish(cx);
        Go::play(self.session.again(cx))
    }

    fn offer_help(&mut self, cx: &mut Context, action: Action) {
        if self.session.is_ranked() {
            self.halt(cx, Phase::Asking(action));
        } else {
            self.help(cx, action, true);
        }
    }

    /// Gives the help that makes a game practice.
    pub(super) fn help(&mut self, cx: &mut Context, action: Action, key_is_down: bool) {
        self.session.become_practice(cx);
        if action == Action::Rewind {
            return self.halt(cx, Phase::Rewinding { held_for: key_is_down.then_some(0) });
        }
        self.adviser = self.adviser.is_none().then(Adviser::default);
        if !key_is_down {
            self.count_down(cx);
        }
        self.keep_up(cx);
    }

    pub(super) fn stop_rewinding(&mut self, cx: &mut Context) {
        self.session.go_on_from_here(cx);
        self.adviser.iter_mut().for_each(|adviser| *adviser = Adviser::default());
        self.count_down(cx);
    }
}
