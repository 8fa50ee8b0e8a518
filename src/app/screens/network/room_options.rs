//! What a room plays next. The host changes it, and the guests can look.

use gridcade_kit::paint::{Color, Rect};
use gridcade_kit::{Millis, OptionSpec, Setup};

use crate::app::context::Context;
use crate::app::input::{Command, Prompt, applicable};
use crate::app::navigation::Transition;
use crate::app::screen::Screen;
use crate::app::services::room;
use crate::app::ui::{self, Demo, GAP, List, Ui};
use crate::net;
use crate::words::{Message, describe};

/// An upright screen has a preview only if there is this much room for it.
const SMALLEST_PREVIEW: i32 = 80;

#[derive(Default)]
pub(crate) struct RoomOptions {
    list: List,
    preview: Option<Demo>,
}

enum Row {
    Mode(Box<Setup>),
    Option(&'static OptionSpec),
}

/// The modes to choose from, of which a guest sees only the host's choice, and then its options.
fn rows(cx: &Context, setup: &Setup) -> Vec<Row> {
    let modes = if cx.network.is_host() { room::modes(cx) } else { vec![setup.clone()] };
    let modes = modes.into_iter().map(|mode| Row::Mode(Box::new(mode)));
    modes.chain(net::shared_options(setup).into_iter().map(Row::Option)).collect()
}

fn change_option(cx: &mut Context, before: &Setup, option: &OptionSpec, step: isize) {
    let Some(value) = before.value(option.id) else { return };
    let (mut setup, value) = (before.clone(), ui::stepped_value(option, value, step));
    // The value comes from the option's own list, so it is never refused.
    let _ = setup.set(option.id, &value.to_string());
    if setup.seats() != before.seats() {
        setup.set_people(setup.seats().into());
    }
    if setup != *before {
        cx.settings.choose(&setup, option, &value);
        cx.network.with(|connection| connection.set_options(setup));
    }
}

impl RoomOptions {
    /// A change can add or remove rows above its own, as a third well adds the bots' level.
    fn keep_focus_on(&mut self, cx: &Context, option: &OptionSpec) {
        let Some(lobby) = cx.network.lobby() else { return };
        let is_it = |row: &Row| matches!(row, Row::Option(it) if it.id == option.id);
        self.list.focus = rows(cx, &lobby.setup).iter().position(is_it).unwrap_or(self.list.focus);
    }

    fn draw_row(&self, ui: &mut Ui, area: Rect, (index, row): (usize, &Row), setup: &Setup) {
        let (cx, focus) = (ui.cx, self.list.focus);
        let (label, value) = match row {
            Row::Mode(mode) => {
                let mark = mode.has_mode_of(setup).then(|| cx.text.get("room-options.chosen"));
                (describe::game_and_mode(cx.text_of(mode.cartridge()), mode), mark)
            }
            Row::Option(option) => {
                let text = cx.text_of(setup.cartridge());
                let value =
                    setup.value(option.id).map(|it| describe::option_value(text, option, it));
                (text.get(&format!("option.{}", option.id)), value)
            }
        };
        let value = value.unwrap_or_default();
        if matches!(row, Row::Option(_)) && cx.network.is_host() {
            return ui.setting(area, index, focus, &label, &value);
        }
        if matches!(row, Row::Mode(mode) if mode.has_mode_of(setup)) {
            ui.canvas.rounded(area, 3, Color::RAISED);
        }
        let styles = ui.item(area, index, focus, &label);
        ui.canvas.text(area.inset_by(GAP, 0), &value, styles.plain.right());
    }
}

impl Screen for RoomOptions {
    fn draw(&self, ui: &mut Ui) {
        let cx = ui.cx;
        let remark = if cx.network.is_host() { "room-options.host" } else { "room-options.guest" };
        ui.heading(&cx.text.get("room-options.title"), &cx.text.get(remark));
        let Some(setup) = cx.network.lobby().map(|lobby| &lobby.setup) else { return };
        let (body, rows, height) = (ui.body(), rows(cx, setup), ui.row().max(24));
        let needed = rows.len() as i32 * height + 2 * GAP;
        let has_preview = !ui.is_upright() || body.h - needed - GAP >= SMALLEST_PREVIEW;
        let (panel, picture) = ui.split(body, 264, if has_preview { needed } else { body.h });
        ui.canvas.panel(panel);
        for (index, area) in self.list.rows(ui, panel.inset(GAP), height, rows.len()) {
            self.draw_row(ui, area, (index, &rows[index]), setup);
        }
        if let Some(preview) = self.preview.as_ref().filter(|_| has_preview) {
            preview.draw_framed(ui, picture);
        }
        let (game, about) = match rows.get(self.list.focus) {
            Some(Row::Mode(mode)) => (mode.cartridge(), format!("mode.{}.about", mode.mode().id)),
            Some(Row::Option(option)) => (setup.cartridge(), format!("option.{}.about", option.id)),
            None => return,
        };
        ui.explain(&cx.text_of(game).get(&about));
    }

    fn prompts(&self, cx: &Context) -> Vec<Prompt> {
        let is_host = cx.network.is_host();
        applicable([
            (Prompt::CHOOSE, true),
            (Prompt::CHANGE, is_host),
            (Prompt::SELECT, is_host),
            (Prompt::back("room-options.done"), true),
        ])
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        let setup = cx.network.lobby().map(|lobby| lobby.setup.clone());
        let Some(setup) = setup.filter(|_| command != Command::Back) else {
            return Transition::Back;
        };
        let rows = rows(cx, &setup);
        let step = command.sideways().or((command == Command::Confirm).then_some(1));
        match (step, &rows[self.list.command(command, rows.len())]) {
            (None, _) => {}
            _ if !cx.network.is_host() => cx.refuse(Message::new("room-options.guest", &[])),
            (Some(step), Row::Option(option)) => {
                change_option(cx, &setup, option, step);
                self.keep_focus_on(cx, option);
            }
            (_, Row::Mode(mode)) if command == Command::Confirm && !mode.has_mode_of(&setup) => {
                cx.network.with(|connection| connection.set_options(Setup::clone(mode)));
            }
            (_, Row::Mode(_)) => {}
        }
        Transition::Stay
    }

    fn advance(&mut self, cx: &mut Context, ms: Millis) -> Transition {
        let Some(lobby) = cx.network.lobby() else { return Transition::Back };
        let preview = self.preview.get_or_insert_with(|| Demo::new(lobby.setup.clone(), 1));
        preview.show(&lobby.setup);
        preview.advance(cx, ms);
        Transition::Stay
    }
}
