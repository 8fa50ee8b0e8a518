//! The ways in which a game begins.

use gridcade_kit::host::{Label, Origin};
use gridcade_kit::{Cartridge, Run, Setup};

use super::rival::Rival;
use crate::app::context::Context;
use crate::app::screen::Go;
use crate::store::Resumed;
use crate::words::Message;
use crate::{daily, describe};

/// A game that is about to be played.
pub(in crate::app) struct Launch {
    pub(super) run: Run,
    pub(super) label: Label,
    pub(super) rival: Option<Rival>,
    /// The id of the unfinished game that it continues.
    pub(super) resumes: Option<String>,
    pub(super) counts_down: bool,
}

impl Launch {
    const fn of(run: Run, label: Label) -> Self {
        Self { run, label, rival: None, resumes: None, counts_down: true }
    }

    pub(in crate::app) fn fresh(cx: &mut Context, setup: Setup) -> Self {
        let seed = cx.fresh_seed();
        Self::seeded(cx, setup, seed, Origin::Fresh)
    }

    pub(in crate::app) fn seeded(cx: &Context, setup: Setup, seed: u64, origin: Origin) -> Self {
        Self::of(Run::new(setup, seed), Label::new(describe::date(&cx.date()), origin))
    }

    pub(in crate::app) fn daily(cx: &Context, game: &'static Cartridge) -> Self {
        let today = cx.date().date();
        let (setup, seed) = daily::challenge(game, today);
        let mut launch = Self::seeded(cx, cx.settings.with_handling(setup), seed, Origin::Daily);
        launch.label.day = Some(today.to_string());
        launch
    }

    pub(in crate::app) fn resume(cx: &mut Context, id: &str) -> Result<Self, Message> {
        let Resumed { run, label, rival } = cx.store.resume(id)?;
        Ok(Self { resumes: Some(id.into()), rival: rival.map(Rival::new), ..Self::of(run, label) })
    }

    /// Plays on, as practice, from where `run` stands.
    pub(in crate::app) fn take_over(cx: &Context, run: &Run) -> Self {
        let (mut run, mut label) =
            (run.clone(), Label::new(describe::date(&cx.date()), Origin::Fresh));
        run.forget_future();
        label.practice = true;
        Self::of(run, label)
    }

    /// Plays the seed of `rival`, beside it.
    pub(in crate::app) fn race(cx: &mut Context, rival: &Run) -> Go {
        if rival.setup().mode().seats > 1 {
            cx.refuse(Message::new("notice.no-race", &[]));
            return Go::Stay;
        }
        let launch = Self::seeded(
            cx,
            cx.settings.with_handling(rival.setup().clone()),
            rival.seed(),
            Origin::Race,
        );
        Go::play(Self { rival: Some(Rival::new(rival.clone())), ..launch })
    }

    pub(in crate::app) fn at_once(self) -> Self {
        Self { counts_down: false, ..self }
    }
}
