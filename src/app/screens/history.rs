//! Recent games, the latest first.

use gridcade_kit::host::Entry;
use gridcade_kit::paint::{Color, Rect, Style};
use gridcade_kit::{Millis, Outcome, Setup, hud};

use super::viewer;
use crate::app::context::Context;
use crate::app::screen::{Command, Go, Prompt, Screen};
use crate::app::ui::{self, GAP, Inks, ROW, TALL_BODY, Ui};
use crate::describe;
use crate::games::setup_of;
use crate::store::REPLAYS_KEPT;

const VISIBLE: usize = 13;

#[derive(Default)]
pub(super) struct History {
    games: Vec<(Setup, Entry)>,
    is_read: bool,
    focus: usize,
    first_visible: usize,
}

/// Date, game, outcome, score, time and kind.
fn columns(row: Rect) -> [Rect; 6] {
    [(8, 100), (110, 232), (344, 40), (384, 64), (450, 48), (502, row.w - 510)]
        .map(|(left, width)| row.column(left, width))
}

fn draw_game(ui: &mut Ui, row: Rect, (setup, entry): &(Setup, Entry), inks: Inks) {
    let text = ui.cx.text_of(setup.cartridge());
    let outcome = match entry.summary.outcome {
        Some(Outcome::Won) => "outcome.won",
        Some(_) => "outcome.lost",
        None => "outcome.ended",
    };
    let cells = [
        (describe::day_and_time(&entry.label), inks.quiet),
        (describe::table(text, setup), inks.plain),
        (
            entry
                .summary
                .rounds
                .map_or_else(|| text.get(outcome), |_| describe::result(setup, &entry.summary)),
            inks.quiet,
        ),
        (hud::number(entry.summary.score), inks.strong.right()),
        (hud::clock(entry.summary.time), inks.plain.right()),
        (describe::kind(text, &entry.label).unwrap_or_default(), inks.quiet.right()),
    ];
    columns(row)
        .into_iter()
        .zip(cells)
        .for_each(|(area, (words, style))| ui.canvas.text(area, &words, style));
}

impl Screen for History {
    fn draw(&self, ui: &mut Ui) {
        ui.heading(
            &ui.cx.text.get("history.title"),
            &ui.cx.text.fill("history.limit", &[&REPLAYS_KEPT]),
        );
        ui.canvas.panel(TALL_BODY);
        let inside = TALL_BODY.inset(GAP).column(0, TALL_BODY.w - 3 * GAP);
        if self.is_read && self.games.is_empty() {
            return ui.say(TALL_BODY, "history.empty", Style::MUTED.centered());
        }
        let titles = ["label.date", "label.game", "label.outcome", "hud.score", "hud.time"];
        for (index, (column, phrase)) in
            columns(inside.row(0, 14)).into_iter().zip(titles).enumerate()
        {
            ui.say(column, phrase, if index < 3 { Style::MUTED } else { Style::MUTED.right() });
        }
        let list = inside.row(16, VISIBLE as i32 * ROW);
        for (line, (index, game)) in
            (0..).zip(self.games.iter().enumerate().skip(self.first_visible).take(VISIBLE))
        {
            let row = list.row(line * ROW, ROW);
            let inks = ui.entry(row, index, self.focus);
            draw_game(ui, row, game, inks);
        }
        if self.games.len() > VISIBLE {
            let (track, share) = (list.column(list.w + 4, 4), |games: usize| {
                list.h * games as i32 / self.games.len() as i32
            });
            ui.canvas.rounded(track, 1, Color::RAISED);
            ui.canvas.rounded(
                track.row(share(self.first_visible), share(VISIBLE) + 1),
                1,
                Color::MUTED,
            );
        }
    }

    fn prompts(&self, _: &Context) -> Vec<Prompt> {
        let on_a_game = [
            Prompt::CHOOSE,
            Prompt::arrows("←→", "prompt.page"),
            Prompt::confirm("prompt.watch"),
            Prompt::RACE,
        ];
        on_a_game.into_iter().filter(|_| !self.games.is_empty()).chain([Prompt::BACK]).collect()
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Go {
        let page = command.sideways().unwrap_or(0) * VISIBLE as isize;
        self.focus = ui::stepped(
            command.move_in_list(self.focus, self.games.len()),
            page,
            self.games.len(),
            false,
        );
        self.first_visible =
            self.first_visible.clamp(self.focus.saturating_sub(VISIBLE - 1), self.focus);
        viewer::command_on_list(
            cx,
            command,
            self.games.get(self.focus).map(|(_, entry)| entry.id.as_str()),
        )
    }

    fn advance(&mut self, cx: &mut Context, _: Millis) -> Go {
        if let Some(all) = cx.store.take_history() {
            let known = all
                .into_iter()
                .rev()
                .filter_map(|entry| Some((setup_of(cx.games, &entry)?, entry)));
            let mut games: Vec<_> = known.take(REPLAYS_KEPT).collect();
            // A saved game that a new one ended is listed late, under the date that it was played.
            games.sort_by(|(_, one), (_, other)| other.label.date.cmp(&one.label.date));
            if games != self.games {
                *self = Self { games, ..Self::default() };
            }
            self.is_read = true;
        }
        Go::Stay
    }

    /// A race or a take-over from here adds a game, so it is read at each return.
    fn reveal(&mut self, cx: &mut Context) {
        cx.store.ask_for_history();
    }
}
