//! A position from a replay, or the pages of a fumen: play from it, edit it or copy it.

use gridcade_kit::level::Level;
use gridcade_kit::paint::{Rect, Style};
use gridcade_kit::workshop::Pages;
use gridcade_kit::{Cartridge, Key, Run, State};

use super::picture;
use crate::app::context::Context;
use crate::app::input::{Command, Prompt, applicable};
use crate::app::navigation::Transition;
use crate::app::screen::Screen;
use crate::app::services::shelf;
use crate::app::ui::{self, Actions, GAP, STRONG, Ui};
use crate::words::{Message, describe, printable};

const LEAP: isize = 10;
const LEAP_FORWARD: Prompt =
    Prompt::new(Command::PageForward, Key::RightBracket, Key::PadRB, "positions.leap");
/// No more of a comment than this could be shown.
const LONGEST_COMMENT: usize = 600;

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Drill,
    Edit,
    Link,
    Copy,
    CopyReplay,
}

pub(crate) struct Positions {
    /// The replay at its moment, or only a backdrop for the pages.
    run: Run,
    pages: Option<Box<dyn Pages>>,
    page: usize,
    actions: Actions<Choice>,
}

impl Positions {
    pub(crate) fn of_pages(cx: &Context, game: &'static Cartridge, pages: Box<dyn Pages>) -> Self {
        Self::new(cx, picture::backdrop_of(game), Some(pages))
    }

    pub(crate) fn new(cx: &Context, run: Run, pages: Option<Box<dyn Pages>>) -> Self {
        let game = run.setup().cartridge();
        let has_free_mode = game.workshop.is_some_and(|it| it.free_mode().is_some());
        let has_notation = picture::notation_of(game).is_some();
        let actions = Actions::new([
            (Choice::Play, "positions.play", has_free_mode),
            (Choice::Drill, "positions.drill", pages.is_some()),
            (Choice::Edit, "positions.edit", true),
            (Choice::Link, "positions.link", cx.site().is_some()),
            (Choice::Copy, "positions.copy", has_notation),
            (Choice::CopyReplay, "positions.copy-replay", has_notation && pages.is_none()),
        ]);
        Self { run, pages, page: 0, actions }
    }

    const fn game(&self) -> &'static Cartridge {
        self.run.setup().cartridge()
    }

    fn page_count(&self) -> usize {
        self.pages.as_ref().map_or(1, |pages| pages.count())
    }

    fn position(&self) -> Option<State> {
        match &self.pages {
            Some(pages) => Some(pages.position(self.page)),
            None => self.game().workshop?.position_of(self.run.game()),
        }
    }

    /// The position with no goal, in the mode for that if there is one.
    fn level(&self) -> Option<Level> {
        let workshop = self.game().workshop?;
        let mode = workshop.free_mode().unwrap_or(workshop.mode());
        Level::from_position("", self.game(), mode, self.position()?, 0).ok()
    }

    fn choose(&self, cx: &mut Context, choice: Choice) -> Transition {
        let Some(level) = self.level() else {
            return Transition::refused(cx, Message::new("positions.cannot", &[]));
        };
        let written = match (choice, picture::notation_of(self.game())) {
            (Choice::Play, _) => {
                return match level.setup() {
                    Ok(setup) => Transition::start(cx, &setup, None),
                    Err(cause) => Transition::refused(
                        cx,
                        Message::new("shelf.unplayable", &[]).because(cause),
                    ),
                };
            }
            (Choice::Link, notation) => {
                // A position that no notation can hold goes as a level.
                cx.share_link(|site| match notation.map(|it| it.write_position(level.config())) {
                    Some(Ok(written)) => Ok(site.link_to_pages(&written)),
                    _ => site.link_to_level(&level),
                });
                return Transition::Stay;
            }
            (Choice::Drill, _) => {
                return match self.pages.as_ref().and_then(|pages| pages.drill(self.page)) {
                    Some(exercise) => Transition::exercise(cx, self.game(), exercise),
                    None => Transition::refused(cx, Message::new("positions.no-drill", &[])),
                };
            }
            (Choice::Copy, Some(notation)) => notation.write_position(level.config()),
            (Choice::CopyReplay, Some(notation)) => notation.write_run(&self.run),
            _ => {
                cx.store.read_levels();
                let level = shelf::new_level(cx, self.game(), self.position());
                return Transition::edit(cx, level);
            }
        };
        shelf::copy_written(cx, self.game(), written);
        Transition::Stay
    }

    fn draw_page(&self, ui: &mut Ui, area: Rect, pages: &dyn Pages) {
        let (number, count) = (self.page + 1, pages.count());
        let phrase = if pages.has_lost_pages() { "positions.page-cut" } else { "positions.page" };
        let place = ui.cx.text.fill(phrase, &[&number, &count]);
        ui.canvas.text(area.row(8, 14), &place, STRONG);
        if count > 1 {
            ui.bar(area.row(27, 5), self.page as u32, count as u32 - 1);
            ui.hotspot(area.row(0, ui.row().max(36)), None, Some(Command::Slide(0)));
        }
        let comment: String = pages.comment(self.page).chars().take(LONGEST_COMMENT).collect();
        let comment = printable(&comment.replace('\n', " "));
        ui.canvas.paragraph(area.row(42, area.h - 42), &comment, Style::BODY.may_be_cut());
    }
}

impl Screen for Positions {
    fn draw(&self, ui: &mut Ui) {
        let text = ui.cx.text_of(self.game());
        let notation = text.find("notation.name").unwrap_or_default();
        let remark = match self.pages {
            Some(_) => format!("{} · {notation}", text.get("game.name")),
            None => describe::game_and_mode(text, self.run.setup()),
        };
        ui.heading(&text.get("positions.title"), &remark);
        let (count, foot) = (self.actions.len(), if self.pages.is_some() { 92 } else { 26 });
        let (inside, picture) = ui.split_list(300, ui.rows_height(count) + foot, 130);
        let (list, below) = ui::split_rows(inside, inside.h - foot);
        self.actions.draw(ui, list, ui.row_among(list.h, count), text);
        ui.divider(below, -4);
        let below = below.inset_by(GAP, 0).row(-4, below.h + 4);
        let room = ui.framed_scenery(picture, &self.run);
        if let Some(pages) = &self.pages {
            self.draw_page(ui, below, &**pages);
            let scene = ui.cx.scene(&self.run);
            ui.canvas.frozen(|canvas| pages.draw(self.page, canvas, room, &scene));
        } else {
            ui.figure(below.row(8, 14), &text.get("hud.time"), &text.stopwatch(self.run.time(), 1));
            ui.still_field(room, &self.run);
        }
    }

    fn prompts(&self, _: &Context) -> Vec<Prompt> {
        let is_long = self.page_count() > LEAP as usize;
        applicable([
            (Prompt::picture("←→", "prompt.page"), self.page_count() > 1),
            (Prompt::paired(Command::PageBack, Key::LeftBracket, Key::PadLB), is_long),
            (LEAP_FORWARD.without_chip(), is_long),
            (Prompt::CHOOSE, true),
            (Prompt::SELECT, true),
            (Prompt::BACK, true),
        ])
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        if let Some(choice) = self.actions.command(command) {
            return self.choose(cx, choice);
        }
        let count = self.page_count();
        self.page = match command {
            Command::Back => return Transition::Back,
            Command::Slide(thousandths) => ((count - 1) * thousandths as usize + 500) / 1000,
            Command::PageBack => ui::stepped(self.page, -LEAP, count, false),
            Command::PageForward => ui::stepped(self.page, LEAP, count, false),
            _ => ui::stepped(self.page, command.step(), count, false),
        };
        Transition::Stay
    }
}
