//! The coach's lessons from a finished game, each of which can be tried again, the chances that it
//! missed, which can become puzzles, and a drill of its habits.

mod comparison;
mod demonstration;

use std::task::Poll;

use gridcade_kit::coach::{Drill, Lesson};
use gridcade_kit::launcher::solved_by_bot;
use gridcade_kit::level::Level;
use gridcade_kit::paint::{Rect, Style};
use gridcade_kit::replay::{Label, Origin};
use gridcade_kit::task::Task;
use gridcade_kit::{Key, Millis, Run, Text};

use crate::app::context::Context;
use crate::app::input::{Command, Prompt, applicable};
use crate::app::navigation::Transition;
use crate::app::screen::Screen;
use crate::app::services::launch::Launch;
use crate::app::services::shelf;
use crate::app::ui::{ARROW_REACH, List, Ui};
use crate::words::describe;
use demonstration::Demonstration;

const PLAY_OUT: Prompt = Prompt::new(Command::PlayOut, Key::P, Key::PadX, "review.play");
const STOP: Prompt = Prompt::new(Command::PlayOut, Key::P, Key::PadX, "review.stop");
const SHELVE: Prompt = Prompt::new(Command::Shelve, Key::S, Key::PadY, "review.shelve");
const LIST_WIDTH: i32 = 112;
/// With the gap under it.
const ENTRY_HEIGHT: i32 = 34;

/// What the coach has found. The drill is the entry after the lessons.
#[derive(Default)]
struct Findings {
    lessons: Vec<Lesson>,
    drill: Option<Box<dyn Drill>>,
}

impl Findings {
    fn count(&self) -> usize {
        self.lessons.len() + usize::from(self.drill.is_some())
    }

    /// The title of an entry, and the line under it.
    fn heading(&self, index: usize, text: &Text) -> [String; 2] {
        let of_lesson = |lesson: &Lesson| {
            let title = lesson.title(text).unwrap_or_else(|| (index + 1).to_string());
            [title, text.stopwatch(lesson.at.time, 1)]
        };
        let of_drill = || self.drill.as_ref().map(|drill| drill.heading(text));
        self.lessons.get(index).map(of_lesson).or_else(of_drill).unwrap_or_default()
    }
}

pub(crate) struct Review {
    /// The reviewed run, at the highlighted lesson.
    run: Run,
    is_level: bool,
    has_wide_field: bool,
    thinking: Option<Task<Findings>>,
    found: Findings,
    list: List,
    demonstration: Option<Demonstration>,
}

impl Review {
    pub(crate) fn new(cx: &Context, run: Run, label: &Label) -> Self {
        let thinking = run.review(cx.player()).map(|lessons| {
            let drill = run.drill(cx.player());
            Task::from_future(&*cx.environment.executor, async {
                let lessons = lessons.await;
                let drill = if let Some(drill) = drill { drill.await } else { None };
                Findings { lessons, drill }
            })
        });
        Self {
            is_level: label.origin == Origin::Level,
            has_wide_field: comparison::is_wide(&run),
            run,
            thinking,
            found: Findings::default(),
            list: List::default(),
            demonstration: None,
        }
    }

    fn lesson(&self) -> Option<&Lesson> {
        self.found.lessons.get(self.list.focus)
    }

    /// The drill, if it is highlighted.
    fn drill(&self) -> Option<&dyn Drill> {
        self.found.drill.as_deref().filter(|_| self.lesson().is_none())
    }

    fn puzzle(&self, cx: &Context) -> Option<Level> {
        let miss = self.lesson()?.miss.as_ref()?;
        let game = self.run.setup().cartridge();
        let text = cx.text_of(game);
        let title = text.fill("review.puzzle", &[&text.get(miss.name)]);
        let (mode, position) = (game.workshop?.mode(), miss.position.clone());
        let level = Level::from_position(&title, game, mode, position, shelf::SEED).ok()?;
        Some(solved_by_bot(&level).unwrap_or(level))
    }

    /// A take-over gives the player the first person's seat, so only its lessons can be tried again.
    /// After a network match, the other machines are waiting for a rematch.
    fn can_retry(&self) -> bool {
        let seat = self.run.setup().people().next().unwrap_or(0);
        self.lesson().is_some_and(|lesson| lesson.played.seat == seat)
            && !self.run.setup().is_networked()
    }

    fn can_drill(&self) -> bool {
        self.drill().is_some() && !self.run.setup().is_networked()
    }

    fn follow_focus(&mut self) {
        if let Some(at) = self.lesson().map(|lesson| lesson.at) {
            self.run.jump_to(at);
        }
    }

    fn draw_list(&self, ui: &mut Ui, area: Rect, text: &Text) {
        let height = ENTRY_HEIGHT.max(ui.row());
        for (index, row) in self.list.rows(ui, area, height, self.found.count()) {
            let ([title, line], card) = (self.found.heading(index, text), row.row(0, height - 3));
            ui.canvas.panel(card);
            let (styles, words) =
                (ui.entry(card, index, self.list.focus), card.centered(card.w, 26));
            ui.canvas.text(words.row(0, 13), &title, styles.strong.centered());
            ui.canvas.text(words.row(13, 13), &line, styles.quiet.centered());
            // A click only shows the entry, since Enter would leave the screen.
            ui.hotspot(row, None, Some(Command::Focus(index)));
        }
    }

    /// Upright, one entry stands between two arrows.
    fn draw_stepper(&self, ui: &mut Ui, area: Rect, text: &Text) {
        let (focus, count) = (self.list.focus, self.found.count());
        let [title, line] = self.found.heading(focus, text);
        ui.canvas.panel(area);
        if count == 1 {
            return ui.canvas.text(area, &format!("{title} · {line}"), Style::BOLD.centered());
        }
        let words = format!("{}/{count} · {title} · {line}", focus + 1);
        let styles = ui.entry(area, focus, focus);
        ui.stepper(area.inset_by(ARROW_REACH, 0), None, &words, styles);
    }
}

impl Screen for Review {
    fn draw(&self, ui: &mut Ui) {
        let (text, body) = (ui.cx.text_of(self.run.setup().cartridge()), ui.body());
        ui.heading_with_options(
            &text.get("review.title"),
            &describe::game_and_variant(text, self.run.setup()),
        );
        if self.found.count() == 0 {
            ui.canvas.panel(body);
            if self.thinking.is_none() {
                return ui.remark(body, "review.nothing");
            }
            ui.canvas.animate();
            return ui.remark(body, "review.thinking");
        }
        let (list, rest) = ui.split(body, LIST_WIDTH, ui.row());
        match ui.is_upright() {
            true => self.draw_stepper(ui, list, text),
            false => self.draw_list(ui, list, text),
        }
        if let Some(lesson) = self.lesson() {
            let place = (rest, ui.is_upright() && self.has_wide_field);
            comparison::draw(ui, place, &self.run, lesson, self.demonstration.as_ref());
            ui.explain(&lesson.explanation(text));
        } else if let Some(drill) = self.drill() {
            ui.canvas.panel(rest);
            drill.draw(ui.canvas, rest.inset(4), &ui.cx.scene(&self.run));
            ui.explain(&drill.explanation(text));
        }
    }

    fn prompts(&self, _: &Context) -> Vec<Prompt> {
        let lesson = self.lesson();
        applicable([
            (Prompt::CHOOSE, self.found.count() > 1),
            (
                if self.demonstration.is_some() { STOP } else { PLAY_OUT },
                lesson.is_some_and(|lesson| !lesson.line.is_empty()),
            ),
            (Prompt::confirm("review.retry"), self.can_retry()),
            (Prompt::confirm("review.drill"), self.can_drill()),
            (SHELVE, lesson.is_some_and(|lesson| lesson.miss.is_some())),
            (Prompt::BACK, true),
        ])
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        let was_playing = self.demonstration.take().is_some();
        let along_the_list = match command {
            Command::Left => Command::Up,
            Command::Right => Command::Down,
            _ => command,
        };
        self.list.command(along_the_list, self.found.count());
        self.follow_focus();
        match (command, self.drill()) {
            (Command::Confirm, Some(drill)) if self.can_drill() => {
                Transition::exercise(cx, self.run.setup().cartridge(), drill.exercise())
            }
            (Command::Confirm, _) if self.can_retry() => {
                let mut launch = Launch::take_over(cx, &self.run);
                if self.is_level {
                    launch.label.origin = Origin::Level;
                }
                Transition::play(launch)
            }
            (Command::PlayOut, _) if !was_playing => {
                self.demonstration = self.lesson().map(|it| Demonstration::of(&self.run, it));
                Transition::Stay
            }
            (Command::Shelve, _) => {
                self.puzzle(cx).inspect(|puzzle| shelf::keep(cx, puzzle));
                Transition::Stay
            }
            (Command::Back, _) => Transition::Back,
            _ => Transition::Stay,
        }
    }

    fn advance(&mut self, _: &mut Context, ms: Millis) -> Transition {
        self.demonstration.take_if(|shown| !shown.advance(ms));
        if let Some(Poll::Ready(found)) = self.thinking.as_ref().map(Task::poll) {
            self.found = found.unwrap_or_default();
            self.thinking = None;
            self.follow_focus();
        }
        Transition::Stay
    }
}
