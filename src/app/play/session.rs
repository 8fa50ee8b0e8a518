//! One game from its launch to its record: the run, its bots, its rival and its saving.

use gridcade_kit::bot::{Crew, Role};
use gridcade_kit::host::{Label, Origin};
use gridcade_kit::{Input, Millis, Run, Setup, Summary};

use super::Launch;
use super::rival::Rival;
use crate::app::context::Context;
use crate::audio::Sound;
use crate::describe;

/// A kill loses at most this much play.
const SAVE_EVERY: Millis = 1000;

/// How a game was recorded.
#[derive(Clone, Copy)]
pub(super) struct Record {
    pub(super) rank: Option<usize>,
}

pub(super) struct Session {
    pub(super) id: String,
    pub(super) run: Run,
    pub(super) label: Label,
    pub(super) rival: Option<Rival>,
    /// The top of its table when it began.
    pub(super) best: Option<Summary>,
    /// There is one once it has ended.
    pub(super) record: Option<Record>,
    crew: Crew,
    /// Where the run stood at its launch, for as long as it stands there.
    unplayed: Option<(Millis, usize)>,
    unsaved: Millis,
    /// The player's handling when it began, to tell whether they have changed it since.
    handling: Setup,
}

/// Whether two people play `run`.
pub(in crate::app) fn is_shared(run: &Run) -> bool {
    run.setup().mode().seats > 1 && run.game().bot(1, Role::Opponent).is_none()
}

fn progress(run: &Run) -> (Millis, usize) {
    (run.time(), run.log().len())
}

impl Session {
    pub(super) fn new(cx: &mut Context, launch: Launch) -> Self {
        let Launch { mut run, label, rival, resumes, .. } = launch;
        (0..run.setup().mode().seats).for_each(|seat| run.release_seat(seat));
        let mut session = Self {
            unplayed: resumes.is_none().then(|| progress(&run)),
            id: resumes.unwrap_or_else(|| cx.fresh_id(run.setup().cartridge())),
            best: cx.store.board().table(run.setup()).first().map(|entry| entry.summary.clone()),
            handling: cx.settings.with_handling(run.setup().clone()),
            run,
            label,
            rival,
            record: None,
            crew: Crew::default(),
            unsaved: 0,
        };
        session.go_on_from_here(cx);
        session
    }

    /// Readies a run that has jumped in time to be played.
    pub(super) fn go_on_from_here(&mut self, cx: &mut Context) {
        self.run.forget_future();
        self.crew = Crew::in_background();
        // Before the bots sit down, so that whatever their seats held is released too.
        self.release_buttons();
        for seat in 1..self.run.setup().mode().seats {
            self.run
                .game()
                .bot(seat, Role::Opponent)
                .into_iter()
                .for_each(|bot| self.crew.seat(seat, bot));
        }
        self.rival.iter_mut().for_each(|rival| rival.keep_pace(&self.run));
        self.save(cx);
    }

    pub(super) fn input(&mut self, cx: &mut Context, input: Input) {
        self.run.input(input);
        self.sound_events(cx);
    }

    pub(super) fn advance(&mut self, cx: &mut Context, ms: Millis) {
        self.crew.advance(&mut self.run, ms);
        self.rival.iter_mut().for_each(|rival| rival.keep_pace(&self.run));
        self.sound_events(cx);
        self.unsaved = self.unsaved.saturating_add(ms);
        if self.unsaved >= SAVE_EVERY || self.unplayed.is_some() {
            self.save(cx);
        }
    }

    fn sound_events(&mut self, cx: &mut Context) {
        cx.sounds.extend(self.run.take_events().map(|event| Sound::Game(event.cue)));
    }

    /// The time until it next needs to advance.
    pub(super) fn quiet_for(&self) -> Millis {
        let rival =
            self.rival.iter().filter(|rival| rival.run.time() < rival.run.length()).map(|_| 16);
        let own = [
            self.run.game().quiet_for(),
            self.crew.quiet_for(&self.run),
            SAVE_EVERY.saturating_sub(self.unsaved),
        ];
        own.into_iter().chain(rival).min().unwrap_or(0)
    }

    /// Lets go of every button that a person holds.
    pub(super) fn release_buttons(&mut self) {
        for seat in (0..self.run.setup().mode().seats).filter(|&seat| !self.crew.has_seat(seat)) {
            self.run.release_seat(seat);
        }
    }

    /// Whether the store has this game. It gets it only once it has been played, since a new game
    /// ends the unfinished one: backing out of a countdown must cost nothing.
    fn is_stored(&mut self, cx: &mut Context) -> bool {
        if self.unplayed.take_if(|start| *start != progress(&self.run)).is_some() {
            cx.store.begin(&self.id, self.run.setup().cartridge(), &cx.settings.name);
            self.rival.iter().for_each(|rival| cx.store.keep_rival(rival.run.clone()));
        }
        self.unplayed.is_none()
    }

    /// Whether playing on will end a game that was saved for later.
    pub(super) fn replaces_saved_game(&self, cx: &Context) -> bool {
        self.unplayed.is_some()
            && cx.store.unfinished().iter().any(|game| game.is_of(self.run.setup().cartridge()))
    }

    /// Brings the journal up to the present.
    pub(super) fn save(&mut self, cx: &mut Context) {
        self.unsaved = 0;
        if self.record.is_none() && self.is_stored(cx) {
            cx.store.save(&self.run, &self.label);
        }
    }

    /// Records the game, once, under the name last used.
    pub(super) fn finish(&mut self, cx: &mut Context) -> Record {
        let record = self.record.unwrap_or_else(|| {
            self.label.date = describe::date(&cx.date());
            let (is_stored, label) = (self.is_stored(cx), self.label.clone());
            Record {
                rank: is_stored
                    .then(|| cx.store.finish(&self.id, &cx.settings.name, &self.run, label))
                    .flatten(),
            }
        });
        *self.record.insert(record)
    }

    /// Whether help would cost it a place in a table.
    pub(super) fn is_ranked(&self) -> bool {
        self.label.counts() && self.run.setup().is_ranked()
    }

    /// The stored game is marked before any help is given, or a kill would make it ranked again.
    /// One that has ended stays what it was.
    pub(super) fn become_practice(&mut self, cx: &mut Context) {
        if self.record.is_none() && !std::mem::replace(&mut self.label.practice, true) {
            self.save(cx);
        }
    }

    /// Goes back `ms`. If the game had ended, its record stays, and this becomes another.
    pub(super) fn rewind(&mut self, cx: &mut Context, ms: Millis) {
        if self.record.take().is_some() {
            self.id = cx.fresh_id(self.run.setup().cartridge());
            self.unplayed = Some(progress(&self.run));
        }
        self.become_practice(cx);
        self.run.seek(self.run.time().saturating_sub(ms));
        self.rival.iter_mut().for_each(|rival| rival.keep_pace(&self.run));
    }

    /// The same game again, on the same seed if that was the point of it.
    pub(super) fn again(&self, cx: &mut Context) -> Launch {
        let own = cx.settings.with_handling(self.run.setup().clone());
        let setup = if own == self.handling { self.run.setup().clone() } else { own };
        if self.label.origin == Origin::Fresh {
            return Launch::fresh(cx, setup);
        }
        let mut launch = Launch::seeded(cx, setup, self.run.seed(), self.label.origin);
        (launch.label.day, launch.rival) = (self.label.day.clone(), self.rival.clone());
        launch
    }
}
