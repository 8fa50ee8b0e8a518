//! The game itself, and what the launcher paints over it.

use gridcade_kit::paint::{Canvas, Color, Font, Rect, Style};
use gridcade_kit::{KeyHint, Millis, hud};

use super::adviser::Adviser;
use super::session::Session;
use crate::app::context::Context;
use crate::app::screen::Prompt;
use crate::app::ui::{GAP, Ui};
use crate::app::{POLL, SETTLED};
use crate::describe;
use crate::settings::Action;

/// Paints the game as it is `afterglow` ms after its present moment.
pub(super) fn game(ui: &mut Ui, session: &Session, adviser: Option<&Adviser>, afterglow: Millis) {
    let (cx, run) = (ui.cx, &session.run);
    let has_coach = run.game().coach().is_some();
    let actions = [Action::Pause, Action::Retry, Action::Rewind]
        .into_iter()
        .chain(has_coach.then_some(Action::Hint));
    let actions: Vec<KeyHint> = actions.map(|action| action_key(cx, action)).collect();
    let keys =
        [cx.caps.legends(&cx.settings, cx.text_of(run.setup().cartridge()), run), actions.clone()]
            .concat();

    let mut scene = cx.scene(run);
    (scene.keys, scene.best, scene.now) = (&keys, session.best.as_ref(), run.time() + afterglow);
    scene.hint = adviser.and_then(|adviser| adviser.hint.as_ref());
    run.game().draw(ui.canvas, &scene);

    if let Some(rival) = &session.rival {
        rival.draw(ui, run, &actions);
        hud::key_strip(
            ui.canvas,
            Canvas::AREA.row(345, 16).column(84, 552),
            &keys[..keys.len() - actions.len()],
        );
    }
    if let Some(kind) = describe::kind(&cx.text, &session.label) {
        let tag = hud::LEFT.row(hud::LEFT.h + 2, 13).column(0, Font::Body.width(&kind) + 10);
        ui.canvas.rounded(tag, 3, Color::RAISED);
        ui.canvas.text(tag.moved(0, 1), &kind, Style::BODY.centered());
    }
    if adviser.is_some_and(Adviser::is_thinking) {
        ui.canvas.changes_in(POLL);
    }
}

/// Paints a game whose time stands still. One that is over shows how it came to rest.
pub(super) fn still_game(ui: &mut Ui, session: &Session, adviser: Option<&Adviser>) {
    game(ui, session, adviser, if session.run.is_over() { SETTLED } else { 0 });
    ui.canvas.take_next_change();
}

pub(super) fn action_key(cx: &Context, action: Action) -> KeyHint {
    cx.caps.action(&cx.settings, &cx.text, action)
}

/// How many times faster than life the game runs backward. A tap is precise, and a long hold goes far.
pub(super) fn rewind_speed(held_for: Millis) -> Millis {
    2 << (held_for / 1500).min(4)
}

pub(super) fn rewinding(ui: &mut Ui, held_for: Option<Millis>) {
    let area = banner(ui, if held_for.is_some() { 24 } else { 44 });
    let words = match held_for {
        Some(held_for) => {
            ui.canvas.animate();
            ui.cx.text.fill("rewind.running", &[&rewind_speed(held_for)])
        }
        None => {
            ui.prompts(area.row(22, 16), &[Prompt::confirm("prompt.go-on")], &[]);
            ui.cx.text.fill("rewind.hold", &[&action_key(ui.cx, Action::Rewind).key])
        }
    };
    ui.canvas.text(area.row(6, 12), &words, Style::BOLD.color(Color::ACCENT).centered());
}

pub(super) fn retrying(ui: &mut Ui, held_for: Millis, needed: Millis) {
    let area = banner(ui, 34);
    ui.say(area.row(6, 12), "retry.hold", Style::BOLD.centered());
    ui.bar(area.inset_by(GAP, 0).row(22, 5), held_for, needed);
    ui.canvas.animate();
}

fn banner(ui: &mut Ui, height: i32) -> Rect {
    let area = Canvas::AREA.row(60, height).centered(148, height);
    ui.canvas.framed(area, Color::ACCENT, Color::PANEL);
    area
}

pub(super) const ANSWERS: [Prompt; 2] =
    [Prompt::confirm("prompt.practise"), Prompt::back("prompt.stay-ranked")];

/// Asks before a ranked game becomes practice. Like the pause screen, it hides the field.
pub(super) fn question(ui: &mut Ui, session: &Session, action: Action) {
    ui.canvas.backdrop();
    let area = Canvas::AREA.centered(340, 116);
    ui.canvas.panel(area);
    let title = if action == Action::Rewind { "ask.rewind" } else { "ask.hint" };
    ui.say(area.row(12, 24), title, Style::LARGE.color(Color::ACCENT).centered());
    ui.rule(area.inset_by(GAP, 0), 84);
    ui.prompts(area.row(92, 16), &ANSWERS, &[]);
    let consequence =
        ui.cx.text.get(if session.record.is_some() { "ask.after-the-end" } else { "ask.in-play" });
    ui.canvas.paragraph(area.inset_by(20, 0).row(46, 36), &consequence, Style::BODY.centered());
}
