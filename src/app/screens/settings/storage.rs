//! The space that is in use, backups, and clearing replays.

use gridcade_kit::Millis;
use gridcade_kit::paint::{Font, Rect, Style};

use crate::app::context::{Context, PageRequest};
use crate::app::input::{Command, Prompt};
use crate::app::navigation::{Answer, Question, Route, Transition};
use crate::app::screen::{Kind, Screen, ScreenInfo};
use crate::app::ui::{self, Actions, GAP, TITLE, Ui};
use crate::audio::Sound;
use crate::export::ExportFile;
use crate::store::{Operation, Restored, Usage};
use crate::words::{Message, describe, printable, system_cause};

const STATUS_HEIGHT: i32 = 72;
/// The figures of the space in use, above the promise.
const USAGE_HEIGHT: i32 = 114;

#[derive(Clone, Copy)]
enum Choice {
    BackUp,
    Restore,
    /// Restores a backup where the launcher cannot look for any.
    Pick,
    Clear,
}

enum Work {
    BackUp(String, Operation<Box<dyn ExportFile>>),
    Restore(Operation<Restored>),
}

pub(crate) struct StorageScreen {
    actions: Actions<Choice>,
    usage: Option<Usage>,
    measuring: Option<Operation<Usage>>,
    work: Option<Work>,
    /// The backups that the player is being asked to choose from.
    offered: Vec<String>,
    /// How the last thing that was asked for went.
    status: Option<Result<Message, Message>>,
}

impl StorageScreen {
    /// With a backup that was `dropped` on the window, it first asks whether to restore that.
    pub(crate) fn new(cx: &mut Context, dropped: Option<String>) -> (Self, Transition) {
        let actions = Actions::new([
            (Choice::BackUp, "storage.back-up", true),
            (Choice::Restore, "storage.restore", !cx.is_in_browser()),
            (Choice::Pick, "storage.pick", cx.is_in_browser()),
            (Choice::Clear, "storage.clear", true),
        ]);
        let mut screen = Self {
            actions,
            usage: None,
            measuring: None,
            work: None,
            offered: Vec::new(),
            status: None,
        };
        screen.measure(cx);
        let first = dropped.map_or(Transition::Stay, |place| screen.offer(cx, vec![place]));
        (screen, first)
    }

    fn measure(&mut self, cx: &mut Context) {
        self.measuring = Some(cx.store.usage(&cx.settings.name));
    }

    fn choose(&mut self, cx: &mut Context, choice: Choice) -> Transition {
        self.status = None;
        match choice {
            Choice::BackUp => self.back_up(cx),
            Choice::Restore => return self.offer(cx, cx.environment.exports.find_backups()),
            Choice::Pick => return Transition::PageRequest(PageRequest::PickFile),
            Choice::Clear => match self.usage.map(|usage| usage.abandoned) {
                Some(0) => self.status = Some(Ok(Message::new("storage.nothing-to-clear", &[]))),
                Some(_) => return Transition::warn(cx, "clear", ""),
                None => {}
            },
        }
        Transition::Stay
    }

    fn back_up(&mut self, cx: &mut Context) {
        let name = format!("gridcade-backup-{}.zip", cx.date().date());
        match cx.environment.exports.create(&name) {
            Ok(file) => self.work = Some(Work::BackUp(name, cx.store.back_up(file))),
            Err(error) => self.report(cx, describe::export(&name, Err(error))),
        }
    }

    /// Asks which of the backups at these `places` to restore.
    fn offer(&mut self, cx: &mut Context, places: Vec<String>) -> Transition {
        if places.is_empty() {
            self.report(cx, Err(Message::new("storage.no-backup", &[])));
            return Transition::Stay;
        }
        let name = |place: &String| {
            format!("{:.50}", printable(place.rsplit(['/', '\\']).next().unwrap_or(place)))
        };
        let choices = [cx.text.get("prompt.cancel")].into_iter().chain(places.iter().map(name));
        let choices = choices.map(|choice| (choice, None)).collect();
        self.offered = places;
        let (title, about) = (cx.text.get("restore.title"), cx.text.get("restore.about"));
        Transition::Open(Route::Question(Question { title, about, choices }))
    }

    fn restore(&mut self, cx: &mut Context, place: &str) {
        match cx.environment.exports.open_backup(place) {
            Ok(archive) => {
                cx.store.save_settings(&cx.settings);
                self.work = Some(Work::Restore(cx.store.restore(archive)));
            }
            Err(error) => self.report(
                cx,
                Err(Message::new("notice.not-read", &[&place]).because(system_cause(&error))),
            ),
        }
    }

    /// How the work went, once it is over.
    fn outcome(&self, cx: &mut Context) -> Option<Result<Message, Message>> {
        Some(match self.work.as_ref()? {
            Work::BackUp(name, writing) => {
                writing.take()?.and_then(|file| describe::export(name, file.finish()))
            }
            Work::Restore(restoring) => restoring.take()?.map(|restored| {
                restored.notices.iter().for_each(|notice| cx.notices.report(notice.clone()));
                restored.message()
            }),
        })
    }

    fn report(&mut self, cx: &mut Context, status: Result<Message, Message>) {
        cx.sound(if status.is_ok() { Sound::Confirm } else { Sound::Refuse });
        self.status = Some(status);
    }

    fn draw_status(&self, ui: &mut Ui, area: Rect) {
        if self.work.is_none() && self.status.is_none() {
            return;
        }
        ui.canvas.panel(area);
        let area = area.inset(GAP);
        match (&self.work, &self.status) {
            (Some(Work::BackUp(_, job)), _) => {
                ui.progress(area, "storage.backing-up", job.thousandths())
            }
            (Some(Work::Restore(job)), _) => {
                ui.progress(area, "storage.restoring", job.thousandths())
            }
            (None, Some(status)) => ui.status(area, status),
            (None, None) => {}
        }
    }

    fn draw_usage(&self, ui: &mut Ui, area: Rect) {
        let (text, inside) = (&ui.cx.text, area.inset_by(2 * GAP, GAP));
        ui.canvas.panel(area);
        ui.phrase(inside.row(0, 14), "storage.in-use", Style::MUTED);
        let Some(usage) = self.usage else { return };
        ui.canvas.text(inside.row(18, 24), &describe::size(text, usage.bytes), TITLE);
        ui.divider(inside, 52);
        ui.figure(inside.row(60, 18), &text.get("storage.replays"), &text.number(usage.replays));
        let abandoned = format!(
            "{} · {}",
            text.number(usage.abandoned),
            describe::size(text, usage.abandoned_bytes)
        );
        ui.figure(inside.row(78, 18), &text.get("storage.abandoned"), &abandoned);
        ui.divider(inside, 104);
        let rest = inside.row(USAGE_HEIGHT, inside.h - USAGE_HEIGHT);
        ui.canvas.paragraph(rest, &promise(ui.cx), Style::MUTED);
    }
}

fn promise(cx: &Context) -> String {
    cx.text.get(if cx.is_in_browser() { "storage.in-browser" } else { "storage.promise" })
}

impl Screen for StorageScreen {
    fn draw(&self, ui: &mut Ui) {
        let text = &ui.cx.text;
        ui.heading(&text.get("setting.storage"), ui.cx.player());
        let (body, list) = (ui.body(), ui.rows_height(self.actions.len()) + 2 * GAP);
        let width = if ui.is_upright() { body.w } else { (body.w - GAP) / 2 };
        let words = Font::Body.line_count(&promise(ui.cx), width - 4 * GAP) * 13;
        let height = USAGE_HEIGHT + words + 2 * GAP;
        let body = if ui.is_upright() {
            body
        } else {
            body.centered(body.w, height.max(list + GAP + STATUS_HEIGHT).min(body.h))
        };
        let (usage, rest) = ui.split(body, width, height.min(body.h - list - GAP));
        self.draw_usage(ui, usage);
        let (panel, status) = ui::split_rows(rest, list);
        ui.canvas.panel(panel);
        let height = ui.row_among(list - 2 * GAP, self.actions.len());
        self.actions.draw(ui, panel.inset(GAP), height, text);
        self.draw_status(ui, status.row(0, STATUS_HEIGHT));
    }

    fn info<'a>(&'a self, _: &'a Context) -> ScreenInfo<'a> {
        ScreenInfo { kind: Kind::Storage, ..ScreenInfo::MENU }
    }

    fn prompts(&self, _: &Context) -> Vec<Prompt> {
        match self.work {
            Some(_) => vec![Prompt::back("prompt.cancel")],
            None => vec![Prompt::CHOOSE, Prompt::SELECT, Prompt::BACK],
        }
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        if self.work.is_some() {
            if self.work.take_if(|_| command == Command::Back).is_some() {
                self.measure(cx);
            }
            return Transition::Stay;
        }
        match self.actions.command(command) {
            Some(choice) => self.choose(cx, choice),
            None if command == Command::Back => Transition::Back,
            None => Transition::Stay,
        }
    }

    fn answered(&mut self, cx: &mut Context, answer: Answer) -> Transition {
        // The first choice of either question is to cancel.
        match (answer, std::mem::take(&mut self.offered)) {
            (Answer::Choice(choice @ 1..), offered) if choice <= offered.len() => {
                self.restore(cx, &offered[choice - 1])
            }
            (Answer::Choice(Question::YES), _) => {
                cx.store.clear_abandoned_replays(&cx.settings.name);
                self.measure(cx);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn advance(&mut self, cx: &mut Context, _: Millis) -> Transition {
        if let Some(measured) = self.measuring.as_ref().and_then(Operation::take) {
            self.usage = measured.map_err(|problem| cx.notices.report(problem)).ok();
        }
        if let Some(outcome) = self.outcome(cx) {
            self.work = None;
            self.report(cx, outcome);
            self.measure(cx);
        }
        Transition::Stay
    }
}
