//! The results of a game. Its score is already saved by the time they show.

use gridcade_kit::host::Origin;
use gridcade_kit::paint::{Canvas, Color, Font, Hue, Rect, Style};
use gridcade_kit::{Millis, Outcome, Ranking, Summary, Text, hud};

use super::overlays;
use super::session::{Record, Session, is_shared};
use crate::app::SETTLED;
use crate::app::context::Context;
use crate::app::screen::{Command, Go, Prompt};
use crate::app::screens::{HighScores, NameEntry, Review, Viewer};
use crate::app::ui::{self, GAP, ROW, Ui};
use crate::audio::Sound;
use crate::describe;
use crate::settings::Action;

/// The game's own ending plays for this long before the results cover it.
pub(super) const ENDING: Millis = 900;

#[derive(Clone, Copy)]
enum Choice {
    Again,
    Rename,
    Review,
    Watch,
    Scores,
    Menu,
}

pub(super) struct Results {
    record: Record,
    /// The time since the game ended.
    age: Millis,
    focus: usize,
}

impl Results {
    pub(super) const PROMPTS: [Prompt; 3] =
        [Prompt::CHOOSE, Prompt::confirm("prompt.select"), Prompt::BACK];

    /// The results of a game that has just ended, by itself or by choice.
    pub(super) const fn new(record: Record, ended_by_itself: bool) -> Self {
        Self { record, age: if ended_by_itself { 0 } else { ENDING - 1 }, focus: 0 }
    }

    /// Results that the player has seen before.
    pub(super) const fn shown(record: Record) -> Self {
        Self { record, age: SETTLED, focus: 0 }
    }

    /// Whether they have replaced the game's own ending.
    pub(super) const fn is_shown(&self) -> bool {
        self.age >= ENDING
    }

    pub(super) fn advance(&mut self, cx: &mut Context, ms: Millis) {
        let was_hidden = !self.is_shown();
        self.age = self.age.saturating_add(ms);
        cx.sounds.extend(
            (was_hidden && self.is_shown() && self.record.rank == Some(1)).then_some(Sound::Record),
        );
    }

    fn entries(&self, session: &Session) -> Vec<(Choice, &'static str)> {
        let entries = [
            (Choice::Again, "results.again", true),
            (Choice::Rename, "results.rename", self.record.rank.is_some()),
            (Choice::Review, "review.title", session.run.game().coach().is_some()),
            (Choice::Watch, "results.watch", true),
            (Choice::Scores, "scores.title", session.run.setup().is_ranked()),
            (Choice::Menu, "results.menu", true),
        ];
        entries
            .into_iter()
            .filter(|entry| entry.2)
            .map(|(choice, phrase, _)| (choice, phrase))
            .collect()
    }

    pub(super) fn command(&mut self, cx: &mut Context, session: &Session, command: Command) -> Go {
        if !self.is_shown() {
            return Go::Stay;
        }
        let entries = self.entries(session);
        self.focus = command.move_in_list(self.focus, entries.len());
        match (command, entries[self.focus].0) {
            (Command::Back, _) => Go::Back,
            (Command::Confirm, Choice::Again) => Go::play(session.again(cx)),
            (Command::Confirm, Choice::Rename) => {
                Go::open(NameEntry::new(cx, Some(session.id.clone())))
            }
            (Command::Confirm, Choice::Review) => Go::open(Review::new(session.run.clone())),
            (Command::Confirm, Choice::Watch) => {
                Go::open(Viewer::new(session.run.clone(), session.label.clone()))
            }
            (Command::Confirm, Choice::Scores) => {
                Go::open(HighScores::new(cx, session.run.setup().clone(), Some(&session.id)))
            }
            (Command::Confirm, Choice::Menu) => Go::Home,
            _ => Go::Stay,
        }
    }

    pub(super) fn draw(&self, ui: &mut Ui, session: &Session) {
        if !self.is_shown() {
            ui.canvas.changes_in(ENDING - self.age);
            return overlays::game(ui, session, None, self.age);
        }
        overlays::still_game(ui, session, None);
        ui.canvas.dim(Canvas::AREA);

        let (summary, text) =
            (session.run.summary(), ui.cx.text_of(session.run.setup().cartridge()));
        let area = Canvas::AREA.row(0, 340).centered(400, 268);
        ui.canvas.panel(area);
        let inside = area.inset_by(2 * GAP, GAP);
        let (headline, color) = headline(text, session, &summary);
        ui.canvas.text(inside.row(2, 24), &headline, Style::LARGE.color(color).centered());
        ui.canvas.text(
            inside.row(27, 12),
            &describe::table(text, session.run.setup()),
            Style::MUTED.centered(),
        );
        self.draw_result(ui, inside.row(42, 66), session, &summary);
        ui.rule(inside, 112);

        let (left, right) = ui::split(inside.row(120, 132), 190);
        let mut figures = left.column(0, left.w - 2 * GAP);
        if is_shared(&session.run) {
            ui.canvas.text(
                figures.row(0, 14),
                &text.fill("hud.player", &[&1]),
                Style::BOLD.color(Color::ACCENT),
            );
            figures = figures.row(15, figures.h - 15);
        }
        draw_figures(ui, figures, text, &summary);
        for (index, (_, phrase)) in self.entries(session).into_iter().enumerate() {
            ui.item(right.row(index as i32 * (ROW + 2), ROW), index, self.focus, &text.get(phrase));
        }
        let actions =
            [Action::Retry, Action::Rewind].map(|action| overlays::action_key(ui.cx, action));
        ui.footer(&Self::PROMPTS, &actions);
        if self.record.rank == Some(1) && !ui.cx.settings.look.reduced_motion {
            ui::confetti(ui.canvas, self.age - ENDING);
        }
    }

    /// The figure that the game is ranked by, and the place that it earned.
    fn draw_result(&self, ui: &mut Ui, area: Rect, session: &Session, summary: &Summary) {
        let (cx, setup) = (ui.cx, session.run.setup());
        let color = if self.record.rank == Some(1) { Color::ACCENT } else { Color::TEXT };
        let result = describe::result(setup, summary);
        ui.canvas.text(area.row(0, 48), &result, Style::new(Font::Huge, color).centered());
        let is_unfinished =
            setup.mode().ranking == Ranking::Time && summary.outcome != Some(Outcome::Won);
        let place = match self.record.rank {
            Some(1) => cx.text.fill("results.record", &[&cx.settings.name]),
            Some(rank) => cx.text.fill("results.rank", &[&rank, &cx.settings.name]),
            None if session.label.practice => cx.text.get("results.practice"),
            None if summary.rounds.is_some() => cx.text.get("results.rounds"),
            None if !setup.is_ranked() => cx.text.get("results.unranked"),
            None if is_unfinished => cx.text.get("results.unfinished"),
            None if summary.score == 0 => cx.text.get("results.no-score"),
            None => cx.text.get("results.no-place"),
        };
        let streak = cx
            .store
            .scores()
            .streaks
            .get(setup.cartridge().id)
            .filter(|_| session.label.origin == Origin::Daily);
        let streak = streak
            .map(|streak| cx.text.fill("daily.streak", &[&streak.length_on(cx.date().date())]));
        let race =
            session.rival.as_ref().map(|rival| cx.text.fill("results.rival", &[&rival.result]));
        let line = [place].into_iter().chain(streak).chain(race).collect::<Vec<_>>().join(" · ");
        let style = if self.record.rank.is_some() {
            Style::BOLD.color(Color::ACCENT)
        } else {
            Style::MUTED
        };
        ui.canvas.text(area.row(50, 14), &line, style.centered());
    }
}

fn headline(text: &Text, session: &Session, summary: &Summary) -> (String, Color) {
    let (mode, won) = (session.run.setup().mode(), summary.outcome == Some(Outcome::Won));
    match summary.outcome {
        None => (text.get("results.ended"), Color::TEXT),
        Some(_) if is_shared(&session.run) => {
            (text.fill("results.winner", &[&if won { 1 } else { 2 }]), Hue::Green.ink())
        }
        Some(_) if won => {
            let own = text.find(&format!("mode.{}.won", mode.id));
            (own.map_or_else(|| text.get("results.won"), str::to_owned), Hue::Green.ink())
        }
        Some(_) => (
            text.get(if mode.seats > 1 { "results.beaten" } else { "results.lost" }),
            Hue::Red.ink(),
        ),
    }
}

fn draw_figures(ui: &mut Ui, area: Rect, text: &Text, summary: &Summary) {
    let shared = [
        (text.get("hud.score"), hud::number(summary.score)),
        (text.get("hud.time"), hud::clock(summary.time)),
    ];
    let own = summary
        .counts
        .iter()
        .map(|count| (text.get(&format!("count.{}", count.id)), count.display()));
    let height = (area.h / (summary.counts.len() as i32 + 2)).min(ROW + 2);
    for (index, (label, value)) in (0..).zip(shared.into_iter().chain(own)) {
        ui.figure(area.row(index * height, height), &label, &value);
    }
}
