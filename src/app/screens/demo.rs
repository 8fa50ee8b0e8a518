//! A bot's game in a menu.

use std::task::Poll;

use gridcade_kit::bot::{Crew, Role};
use gridcade_kit::host::Task;
use gridcade_kit::paint::Rect;
use gridcade_kit::{Cartridge, Millis, Run, Setup};

use crate::app::SETTLED;
use crate::app::ui::Ui;

/// A card shows a game already under way, since an empty field says little.
const HEAD_START: Millis = 14_000;
const LONGEST: Millis = 240_000;
const LINGER: Millis = 1200;

pub(super) struct Demo {
    run: Run,
    crew: Crew,
    /// The head start is played on another thread, so that the first frame does not wait for it.
    warming_up: Option<Task<Run>>,
    afterglow: Millis,
}

impl Demo {
    /// For a game's card. Its first table has the smallest field, which reads best there.
    pub(super) fn of_game(game: &'static Cartridge, seed: u64) -> Self {
        let setup = Setup::new(game);
        Self::new(setup.tables().into_iter().next().unwrap_or(setup), seed)
    }

    pub(super) fn new(setup: Setup, seed: u64) -> Self {
        let run = Run::new(setup, seed);
        let mut ahead = run.clone();
        let warming_up = Task::spawn(move || {
            if let Some(mut crew) = seated(Crew::default(), &ahead) {
                crew.advance(&mut ahead, HEAD_START);
            }
            ahead
        });
        Self { run, crew: Crew::default(), warming_up: Some(warming_up), afterglow: 0 }
    }

    pub(super) fn setup(&self) -> &Setup {
        self.run.setup()
    }

    /// Lets `ms` pass, which is 0 while it is stopped.
    pub(super) fn advance(&mut self, ms: Millis) {
        match self.warming_up.as_ref().map(Task::poll) {
            Some(Poll::Pending) => {}
            Some(Poll::Ready(run)) => {
                run.into_iter().for_each(|run| self.run = run);
                (0..self.run.setup().mode().seats).for_each(|seat| self.run.release_seat(seat));
                (self.crew, self.warming_up) =
                    (seated(Crew::in_background(), &self.run).unwrap_or_default(), None);
            }
            None if self.afterglow > LINGER || self.run.time() > LONGEST => {
                *self = Self::new(self.run.setup().clone(), self.run.seed().wrapping_add(1));
            }
            None if self.run.is_over() => self.afterglow = self.afterglow.saturating_add(ms),
            None if ms > 0 && self.crew.has_seat(0) => self.crew.advance(&mut self.run, ms),
            None => {}
        }
    }

    pub(super) fn draw(&self, ui: &mut Ui, area: Rect, is_running: bool) {
        let mut scene = ui.cx.scene(&self.run);
        scene.now += self.afterglow;
        if is_running && self.crew.has_seat(0) {
            self.run.game().draw_field(ui.canvas, area, &scene);
            ui.canvas.changes_in(
                self.run.game().quiet_for().min(self.crew.quiet_for(&self.run)).clamp(16, 200),
            );
        } else {
            // A stopped game must not be caught in the middle of a flash.
            scene.now += SETTLED;
            ui.canvas.frozen(|canvas| self.run.game().draw_field(canvas, area, &scene));
        }
        if self.warming_up.is_some() {
            ui.canvas.animate();
        }
    }
}

fn seated(mut crew: Crew, run: &Run) -> Option<Crew> {
    for seat in 0..run.setup().mode().seats {
        crew.seat(seat, run.game().bot(seat, Role::Demo)?);
    }
    Some(crew)
}
