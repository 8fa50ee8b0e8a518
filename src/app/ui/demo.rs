//! A bot's game in a menu.

use std::task::Poll;

use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::paint::Rect;
use gridcade_kit::task::{Task, yield_now};
use gridcade_kit::{Cartridge, Millis, Run, Setup};

use super::frame::Ui;
use crate::app::context::Context;

/// A card shows a game already under way, since an empty field says little.
const HEAD_START: Millis = 14_000;
const WARM_UP_STEP: Millis = 250;
const LONGEST: Millis = 240_000;
const LINGER: Millis = 1200;

enum Stage {
    /// The warm-up starts a frame later, so that it does not delay the first frame.
    New,
    WarmingUp(Task<Run>),
    Playing(InputSources),
}

pub(crate) struct Demo {
    run: Run,
    stage: Stage,
    afterglow: Millis,
    /// A demo also stands still while the window is not in front.
    pub(crate) is_paused: bool,
}

impl Demo {
    /// For a game's card. Its first table has the smallest field, which reads best there.
    pub(crate) fn of_game(game: &'static Cartridge, seed: u64) -> Self {
        let setup = Setup::new(game);
        Self::new(setup.tables().into_iter().next().unwrap_or(setup), seed)
    }

    pub(crate) fn new(setup: Setup, seed: u64) -> Self {
        Self { run: Run::new(setup, seed), stage: Stage::New, afterglow: 0, is_paused: false }
    }

    pub(crate) const fn run(&self) -> &Run {
        &self.run
    }

    /// Restarts the demo unless it is already a game of `setup`.
    pub(crate) fn show(&mut self, setup: &Setup) {
        if self.run.setup() != setup {
            *self = Self::new(setup.clone(), self.run.seed());
        }
    }

    const fn is_running(&self, cx: &Context) -> bool {
        !self.is_paused && cx.is_in_front()
    }

    /// Lets `ms` pass. A game that is not running still gets its head start.
    pub(crate) fn advance(&mut self, cx: &Context, ms: Millis) {
        let is_running = self.is_running(cx);
        match &mut self.stage {
            _ if ms == 0 => {}
            Stage::New => {
                let run = self.run.clone();
                self.stage = Stage::WarmingUp(Task::from_future(
                    &*cx.environment.executor,
                    with_head_start(run),
                ));
            }
            Stage::WarmingUp(task) => {
                if let Poll::Ready(run) = task.poll() {
                    if let Some(run) = run {
                        self.run = run;
                    }
                    let sources = InputSources::in_background(cx.environment.executor.clone());
                    self.stage = Stage::Playing(seated(sources, &self.run).unwrap_or_default());
                }
            }
            Stage::Playing(sources) if !is_running || !sources.has_seat(0) => {}
            Stage::Playing(_) if self.afterglow > LINGER || self.run.time() > LONGEST => {
                *self = Self::new(self.run.setup().clone(), self.run.seed().wrapping_add(1));
            }
            Stage::Playing(_) if self.run.is_over() => {
                self.afterglow = self.afterglow.saturating_add(ms)
            }
            Stage::Playing(sources) => sources.advance(&mut self.run, ms),
        }
    }

    /// Paints the demo in a frame, over its game's scenery.
    pub(crate) fn draw_framed(&self, ui: &mut Ui, area: Rect) {
        let room = ui.framed_scenery(area, &self.run);
        self.draw(ui, room);
    }

    pub(crate) fn draw(&self, ui: &mut Ui, area: Rect) {
        match &self.stage {
            Stage::Playing(sources) if self.is_running(ui.cx) && sources.has_seat(0) => {
                let (game, mut scene) = (self.run.game(), ui.cx.scene(&self.run));
                scene.now += self.afterglow;
                game.draw_field(ui.canvas, area, &scene);
                ui.canvas
                    .changes_in(game.quiet_for().min(sources.quiet_for(&self.run)).clamp(16, 200));
            }
            stage => {
                ui.still_field(area, &self.run);
                if !matches!(stage, Stage::Playing(_)) {
                    ui.canvas.animate();
                }
            }
        }
    }
}

async fn with_head_start(mut run: Run) -> Run {
    if let Some(mut sources) = seated(InputSources::default(), &run) {
        for _ in 0..HEAD_START / WARM_UP_STEP {
            sources.advance(&mut run, WARM_UP_STEP);
            yield_now().await;
        }
    }
    (0..run.setup().seats()).for_each(|seat| run.release_seat(seat));
    run
}

fn seated(mut sources: InputSources, run: &Run) -> Option<InputSources> {
    for seat in 0..run.setup().seats() {
        sources.seat(seat, run.game().bot(seat, Role::Demo)?);
    }
    Some(sources)
}
