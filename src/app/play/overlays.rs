//! The game itself, and what the launcher paints over it.

use gridcade_kit::paint::{Color, Font, Style};
use gridcade_kit::{KeyHint, Millis, hud};

use super::hints::Hints;
use super::pad::{self, Pad};
use super::rival::Rival;
use super::session::Session;
use crate::app::context::Context;
use crate::app::input::{Command, Prompt, applicable};
use crate::app::services::buttons;
use crate::app::ui::{self, EFFECTS_OVER, GAP, POLL, TITLE, Ui, gestures};
use crate::net::limits::{ROOM_KEPT, SEAT_KEPT};
use crate::settings::{Action, REDO, UNDO};
use crate::words::describe;

pub(super) const RESUME: Prompt = Prompt::confirm("pause.resume");

/// The game's keys that its screen prints. Those that a player has used are left out, unless the mode's
/// rules choose them or several people need to tell theirs apart.
fn game_keys(cx: &Context, session: &Session) -> Vec<KeyHint> {
    let setup = session.run.setup();
    let mut keys =
        cx.caps.legends(&cx.settings, cx.text_of(setup.cartridge()), setup, &session.pads);
    if setup.mode().legend.is_empty() && !session.is_shared() {
        keys.retain(|hint| hint.button.is_none_or(|(_, button)| !session.known.contains(&button)));
    }
    keys
}

/// The launcher's keys in this game.
fn launcher_keys(cx: &Context, session: &Session) -> Vec<KeyHint> {
    let (mode, text) = (session.run.setup().mode(), cx.text_of(session.run.setup().cartridge()));
    let pause = KeyHint::new(action_key(cx, Action::Pause).key, text.get(session.pause_phrase()));
    if session.is_networked {
        return vec![pause];
    }
    let has_coach = session.run.game().coach().is_some() && !session.has_crowded_keys();
    // Undo does the work of Rewind, and the list has no room for both.
    let actions =
        [(Action::Retry, true), (Action::Rewind, !mode.has_undo), (Action::Hint, has_coach)];
    let actions = applicable(actions).into_iter();
    let undo = [UNDO, REDO].into_iter().filter(|_| mode.has_undo);
    let tools = undo.chain(mode.tools.iter().map(|tool| tool.id)).filter_map(|tool| {
        let keys = cx.settings.tool_keys(session.run.setup().cartridge(), tool);
        let key = keys.iter().find(|key| key.is_pad() == cx.caps.shows_pad)?;
        Some(KeyHint::new(cx.caps.cap(text, *key), text.get(&format!("tool.{tool}"))))
    });
    tools.chain([pause]).chain(actions.map(|action| action_key(cx, action))).collect()
}

/// Paints the game as it is `afterglow` ms after its present moment.
pub(super) fn game(ui: &mut Ui, session: &Session, hints: Option<&Hints>, afterglow: Millis) {
    paint(ui, session, hints, afterglow, false);
}

fn paint(
    ui: &mut Ui,
    session: &Session,
    hints: Option<&Hints>,
    afterglow: Millis,
    is_counting_down: bool,
) {
    let (cx, run) = (ui.cx, session.shown(ui.cx));
    let (own, actions) = match cx.uses_touch {
        true => (Vec::new(), Vec::new()),
        false => (game_keys(cx, session), launcher_keys(cx, session)),
    };
    let keys = [own.as_slice(), &actions].concat();
    let buttons = buttons::keys_of(cx, run.setup());
    hud::reserve_keys(ui.canvas, &keys);
    let mut scene = cx.scene(run);
    scene.keys = &keys;
    scene.buttons = &buttons;
    scene.best = session.best.summary.as_ref();
    scene.lead = session.best.lead(run);
    scene.now += afterglow;
    scene.is_counting_down = is_counting_down;
    scene.hint = hints.and_then(|hints| hints.hint.as_ref());

    match &session.rival {
        Some(rival) if run.game().draw_race(rival.run.game(), ui.canvas, &scene) => {}
        Some(rival) => {
            let area = Rival::make_room(ui.canvas);
            if !ui.is_upright() {
                scene.keys = &[];
            }
            run.game().draw(ui.canvas, &scene);
            rival.draw(ui, area, run, &actions[actions.len().saturating_sub(4)..]);
        }
        None => run.game().draw(ui.canvas, &scene),
    }
    let title = session.shelf_level(cx).map(|shelved| shelved.title(cx));
    let kind = describe::kind(&cx.text, session.label.origin, session.label.practice);
    // A match prints its own names.
    let player = run.setup().name(0).filter(|_| run.setup().seats() == 1).map(str::to_owned);
    let words: Vec<String> =
        player.into_iter().chain(status_tag(cx, session).or(title).or(kind)).collect();
    if !words.is_empty() {
        ui::tag(ui.canvas, &words.join(" · "));
    }
    if hints.is_some_and(Hints::is_thinking) || session.best.is_loading() {
        ui.canvas.changes_in(POLL);
    }
}

/// In a network match, the player's delay, or for a host the longest. One who only watches is told that instead.
fn status_tag(cx: &Context, session: &Session) -> Option<String> {
    let net_match = session.net_match(&cx.network).filter(|_| !session.has_ended)?;
    if net_match.seat_in_play().is_none() {
        let has_given_up = net_match.seat().is_some();
        return Some(cx.text.get(if has_given_up { "online.out" } else { "online.watching" }));
    }
    let lobby = cx.network.lobby()?;
    let delay = match lobby.place {
        0 => lobby.delays.iter().max(),
        guest => lobby.delays.get(guest),
    };
    // The delay is rounded up, so that it does not flicker at the edge of sight.
    Some(cx.text.fill("online.delay", &[&delay?.div_ceil(10).saturating_mul(10)]))
}

/// Says whose machine a network match waits for, and for how much longer.
pub(super) fn frozen(ui: &mut Ui, session: &Session, seat: Option<u8>, silent_for: Millis) {
    let setup = session.run.setup();
    let text = ui.cx.text_of(setup.cartridge());
    // If the host waits for this machine's seat, then from here it is the host that is silent.
    let awaited = seat.filter(|&seat| setup.people().all(|own| own != seat));
    let network = &ui.cx.network;
    let host = network.lobby().map(|lobby| lobby.members[0].name.clone());
    let (name, patience) = match awaited {
        _ if network.connection.as_ref().is_some_and(|it| it.is_offline()) => (None, ROOM_KEPT),
        Some(seat) => (Some(hud::seat_name(text, setup, seat)), SEAT_KEPT),
        None => (host, ROOM_KEPT),
    };
    let words = name.map_or(text.get("lobby.offline"), |it| text.fill("online.silent", &[&it]));
    let patience = patience as Millis;
    ui::strip(ui, &words, Some((patience.saturating_sub(silent_for), patience)));
}

/// Paints a game whose time stands still, with its effects played out.
pub(super) fn still_game(
    ui: &mut Ui,
    session: &Session,
    hints: Option<&Hints>,
    is_counting_down: bool,
) {
    let settles = session.run.is_over() || session.run.setup().mode().has_undo;
    paint(ui, session, hints, if settles { EFFECTS_OVER } else { 0 }, is_counting_down);
    ui.canvas.take_next_change();
    if hints.is_some_and(Hints::is_thinking) || session.best.is_loading() {
        ui.canvas.changes_in(POLL);
    }
}

/// Paints the game's backdrop, without its field.
pub(super) fn scenery(ui: &mut Ui, session: &Session) {
    ui.scenery(ui.canvas.area(), &session.run);
}

fn action_key(cx: &Context, action: Action) -> KeyHint {
    cx.caps.action(&cx.settings, &cx.text, action)
}

/// Says what a game that stands still is waiting for.
pub(super) fn waiting(ui: &mut Ui, session: &Session) {
    let setup = session.run.setup();
    let keys = ui.cx.caps.legend(&ui.cx.settings, ui.cx.text_of(setup.cartridge()), setup);
    let words = match setup.mode().waits_for_a_press {
        true if ui.cx.uses_touch => match gestures::hints(ui.cx, setup).is_empty() {
            true => ui.cx.text.get("waiting.move"),
            false => ui.cx.text.get("waiting.swipe"),
        },
        true => ui.cx.text.fill(
            "waiting.start",
            &[&keys.iter().map(|hint| hint.key.as_str()).collect::<Vec<_>>().join(" ")],
        ),
        false => ui.cx.text.get("waiting.move"),
    };
    // A notice has the strip while it lasts.
    if ui.is_upright() && ui.cx.notices.is_empty() {
        return ui::strip(ui, &words, None);
    }
    let (strip, figures) = (ui::strip_area(ui.canvas), hud::Layout::of(ui.canvas).figures);
    let tag = match ui.cx.notices.is_empty() {
        true => strip.centered(Font::Bold.width(&words) + 20, strip.h),
        false => figures.row((figures.h - 56).max(0), 40),
    };
    ui.canvas.rounded(tag, 3, Color::ACCENT);
    let lines = Font::Bold.line_count(&words, tag.w - 4);
    let style = Style::BOLD.color(Color::ON_ACCENT).centered();
    ui.canvas.paragraph(tag.centered(tag.w - 4, lines * 12), &words, style);
}

/// How many times faster than life the game runs backward. A tap is precise, and a long hold goes far.
pub(super) fn rewind_speed(held_for: Millis) -> Millis {
    2 << (held_for / 1500).min(4)
}

pub(super) fn rewinding(ui: &mut Ui, pad: Option<&Pad>, held_for: Option<Millis>) {
    let (text, strip) = (&ui.cx.text, ui::strip_area(ui.canvas));
    let Some(held_for) = held_for else {
        if let Some(&Pad { pair: [near, far], .. }) = pad {
            pad::button(ui, near, &text.get("button.rewind"), Command::Act(Action::Rewind));
            pad::button(ui, far, &text.get("pause.resume"), Command::Confirm);
            return ui::strip(ui, &text.get("rewind.tap"), None);
        }
        ui.canvas.fill(strip, Color::PANEL);
        let hold = KeyHint::new(action_key(ui.cx, Action::Rewind).key, text.get("rewind.hold"));
        let mut keys = ui::printed_prompts(ui.cx, &[RESUME]);
        keys.push((hold, Some(Command::Act(Action::Rewind))));
        return ui.keys(strip.row(-1, 16), keys);
    };
    ui::strip(ui, &text.fill("rewind.running", &[&rewind_speed(held_for)]), None);
    ui.canvas.animate();
}

pub(super) fn retrying(ui: &mut Ui, held_for: Millis, needed: Millis) {
    ui::strip(ui, &ui.cx.text.get("retry.hold"), Some((held_for, needed)));
    ui.canvas.animate();
}

pub(super) fn answers(session: &Session) -> [Prompt; 2] {
    let yes = if session.is_shared() { "prompt.rewind-all" } else { "prompt.practise" };
    [Prompt::confirm(yes), Prompt::back("prompt.stay-ranked")]
}

/// Asks before a ranked game becomes practice, or a match is rewound. It hides the field, as pausing does.
pub(super) fn question(ui: &mut Ui, session: &Session, action: Action) {
    scenery(ui, session);
    let (width, answers) = (ui.dialog(340, 0).w, answers(session));
    let height = ui.prompts_height(width - 2 * GAP, &answers, &[]);
    let area = ui.dialog(width, 100 + height);
    ui.canvas.panel(area);
    let title = if action == Action::Rewind { "ask.rewind" } else { "ask.hint" };
    ui.phrase(area.row(12, 24), title, TITLE.centered());
    ui.divider(area.inset_by(GAP, 0), 84);
    ui.prompts(area.inset_by(GAP, 0).row(92, height), &answers, &[]);
    let consequence = match (session.is_shared(), session.has_ended) {
        (true, _) => "ask.in-a-match",
        (_, true) => "ask.after-the-end",
        _ => "ask.in-play",
    };
    ui.canvas.paragraph(
        area.inset_by(12, 0).row(42, 40),
        &ui.cx.text.get(consequence),
        Style::BODY.centered(),
    );
}
