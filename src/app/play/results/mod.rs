//! The results of a game, beside its final field. Its score is already saved by the time they show.
//! They lead with one figure and one sentence, and the rest is on a second page.

// Layers, from the bottom: figures, menu, pace, podium; choices; verdict.
mod choices;
mod figures;
mod menu;
mod pace;
mod podium;
mod verdict;

use gridcade_kit::paint::{Rect, Style};
use gridcade_kit::{Millis, Summary};

use choices::Choice;
use menu::Buttons;

use super::overlays;
use super::session::Session;
use crate::app::context::Context;
use crate::app::input::{Command, Prompt};
use crate::app::navigation::Transition;
use crate::app::services::ladder;
use crate::app::ui::{self, EFFECTS_OVER, GAP, POLL, Ui};
use crate::audio::Sound;
use crate::settings::Action;

/// The game's own ending plays for this long before the results come.
pub(super) const ENDING: Millis = 900;
const PANEL_WIDTH: i32 = 336;
/// The height of a page, above the buttons. An upright verdict leaves more to the field.
const PAGE_HEIGHT: i32 = 194;
const UPRIGHT_VERDICT: i32 = 168;
const HEADING: i32 = 26;
/// Notices appear above this.
const BELOW_NOTICES: i32 = 36;
const CHART_HEIGHT: i32 = 84;

pub(super) struct Results {
    /// The time since the game ended.
    age: Millis,
    focus: usize,
    shows_details: bool,
}

impl Results {
    pub(super) const PROMPTS: [Prompt; 3] = [Prompt::ARROWS, Prompt::SELECT, Prompt::BACK];

    /// The results of a game that has just ended, by itself or by choice.
    pub(super) fn new(cx: &Context, session: &Session, ended_by_itself: bool) -> Self {
        // Whoever has solved a level wants to go on, and anyone else to play again.
        let goes_on = |&(choice, _, applies): &(Choice, _, bool)| {
            session.is_solved()
                && applies
                && matches!(choice, Choice::NextLevel | Choice::LeaveLevel)
        };
        let focus = choices::first_page(cx, session).iter().position(goes_on).unwrap_or(0);
        Self { age: if ended_by_itself { 0 } else { ENDING - 1 }, focus, shows_details: false }
    }

    /// Results that the player has seen before.
    pub(super) const fn shown() -> Self {
        Self { age: EFFECTS_OVER, focus: 0, shows_details: false }
    }

    /// Whether they have replaced the game's own ending.
    pub(super) const fn is_shown(&self) -> bool {
        self.age >= ENDING
    }

    fn buttons(&self, cx: &Context, session: &Session) -> Buttons<Choice> {
        if self.shows_details {
            choices::details(cx, session)
        } else {
            choices::first_page(cx, session)
        }
    }

    pub(super) fn advance(&mut self, cx: &mut Context, session: &Session, ms: Millis) {
        let was_hidden = !self.is_shown();
        self.age = self.age.saturating_add(ms);
        if was_hidden && self.is_shown() && verdict::is_record(cx, session) {
            let has_medal = verdict::new_medal(session).is_some();
            cx.sound(if has_medal { Sound::Medal } else { Sound::Record });
        }
    }

    pub(super) fn command(
        &mut self,
        cx: &mut Context,
        session: &Session,
        command: Command,
    ) -> Transition {
        if !self.is_shown() {
            return Transition::Stay;
        }
        let buttons = self.buttons(cx, session);
        self.focus = menu::moved(&buttons, menu::settled(&buttons, self.focus), command);
        match (command, buttons[self.focus].0) {
            (Command::Confirm, Choice::TurnPage) => self.shows_details ^= true,
            (Command::Confirm, choice) => {
                return choices::choose(cx, session, choice).unwrap_or(Transition::Stay);
            }
            (Command::Back, _) if self.shows_details => self.show_first_page(),
            (Command::Back, _) if session.is_networked && cx.network.lobby().is_none() => {
                return Transition::Home;
            }
            (Command::Back, _) => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }

    pub(super) const fn show_first_page(&mut self) {
        (self.shows_details, self.focus) = (false, 0);
    }

    pub(super) fn draw(&self, ui: &mut Ui, session: &Session) {
        if !self.is_shown() {
            ui.canvas.changes_in(ENDING - self.age);
            return overlays::game(ui, session, None, self.age);
        }
        let (cx, setup, summary) = (ui.cx, session.run.setup(), session.run.summary());
        let actions = [Action::Retry, Action::Rewind];
        ui.footer(&Self::PROMPTS, if session.is_networked { &[] } else { &actions });
        let (field, panel) = self.places(ui, &summary);
        let celebrates = verdict::celebrates(cx, session, &summary) && !self.shows_details;
        overlays::scenery(ui, session);
        self.draw_field(ui, field, session);

        ui.card(panel, celebrates);
        let inside = panel.inset(GAP);
        let top = inside.row(0, inside.h - menu::height(ui) - 4);
        if self.shows_details {
            ui.phrase(top.row(0, 24), "results.details", Style::LARGE.centered());
            figures::draw(ui, top.row(HEADING, top.h - HEADING), setup, &summary);
        } else {
            verdict::draw(ui, top, session, &summary);
        }
        let (text, buttons) = (cx.text_of(setup.cartridge()), self.buttons(cx, session));
        let opponent = choices::other_rung(session).map(|rung| ladder::name(text, setup, rung));
        let (area, focus) =
            (inside.row(top.h + 4, menu::height(ui)), menu::settled(&buttons, self.focus));
        menu::draw(ui, area, &buttons, focus, &opponent.unwrap_or_default());

        if celebrates && !cx.settings.look.reduced_motion {
            ui::confetti(ui.canvas, ui.canvas.area(), self.age - ENDING);
        }
        if session.best.is_loading() {
            ui.canvas.changes_in(POLL);
        }
    }

    /// Where the field and the panel go. The buttons are in the same place on both pages.
    fn places(&self, ui: &Ui, summary: &Summary) -> (Rect, Rect) {
        let (whole, besides) = (ui.dialog(736, i32::MAX), menu::height(ui) + 4 + 2 * GAP);
        let page = match self.shows_details {
            true => (HEADING + figures::roomy_height(summary) + GAP).min(PAGE_HEIGHT),
            false if ui.is_upright() => UPRIGHT_VERDICT,
            false => PAGE_HEIGHT,
        };
        if ui.is_upright() {
            return ui.split(whole, 0, whole.h - GAP - page - besides);
        }
        let tallest = (PAGE_HEIGHT + besides).min(whole.h);
        let top = (whole.h - tallest).min(BELOW_NOTICES - 4);
        let area = whole.row(top, whole.h - top);
        let (field, side) = ui.split(area, area.w - PANEL_WIDTH - GAP, 0);
        let height = tallest.min(page + besides);
        (field, side.centered(side.w, tallest).row(tallest - height, height))
    }

    fn draw_field(&self, ui: &mut Ui, mut area: Rect, session: &Session) {
        if let Some(best) = session.best.pace.as_ref().filter(|_| self.shows_details) {
            // What the chart would leave of a low area is too little for a field.
            if area.h < 5 * CHART_HEIGHT / 2 {
                return pace::draw(ui, area, session, best);
            }
            area.h -= CHART_HEIGHT + GAP;
            pace::draw(ui, area.row(area.h + GAP, CHART_HEIGHT), session, best);
        }
        ui.still_field(area, &session.run);
    }
}
