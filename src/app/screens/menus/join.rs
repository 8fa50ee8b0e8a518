//! Who plays a match. People join by pressing their keys or a gamepad, and in a party bots take the rest.

use gridcade_kit::launcher::keyboard::Device;
use gridcade_kit::paint::{Color, Font, Hue, Rect, Style};
use gridcade_kit::{Key, Millis, Occupant, Run, Setup, hud};

use crate::app::context::Context;
use crate::app::input::{Cap, Command, Prompt};
use crate::app::navigation::Transition;
use crate::app::screen::Screen;
use crate::app::services::launch::{self, Launch};
use crate::app::ui::{self, GAP, Ui};
use crate::audio::Sound;
use crate::settings::{KeySet, Seating};
use crate::words::describe;

const SEAT_KEYS: [Key; 4] = [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4];
const MOST_KEYS: usize = 9;
const KEY_LINE: i32 = 16;
const LIT_FOR: Millis = 250;

#[derive(Clone, PartialEq, Eq)]
enum SeatHolder {
    Player(String),
    /// A person whose games are kept under no name.
    Guest,
    Bot,
}

struct Seat {
    holder: SeatHolder,
    pad: Option<u8>,
    /// How much longer the seat is lit. A press lights it, so that everyone can find theirs.
    lit_for: Millis,
}

pub(crate) struct Join {
    setup: Setup,
    /// A run of the setup, for its scenery.
    sample: Run,
    seed: Option<u64>,
    seats: Vec<Seat>,
    /// The seat under the pointer.
    pointed: usize,
}

impl Join {
    pub(crate) fn new(cx: &Context, setup: &Setup, seed: Option<u64>) -> Self {
        let free = |_| Seat { holder: SeatHolder::Bot, pad: None, lit_for: 0 };
        let (seats, sample) = ((0..setup.seats()).map(free).collect(), Run::new(setup.clone(), 0));
        let mut join = Self { setup: setup.clone(), sample, seed, seats, pointed: 0 };
        // Someone alone has not said yet which keys are theirs.
        if setup.people().count() > 1 {
            setup.people().for_each(|seat| join.sit_down(cx, seat.into()));
        }
        join
    }

    /// Who could sit in `seat`: whoever is playing, the other players, a guest, and in a party a bot.
    fn candidates(&self, cx: &Context, seat: usize) -> Vec<SeatHolder> {
        let names = cx.settings.players().iter().map(|player| player.name.as_str());
        let others = names.filter(|&name| name != cx.player());
        let players =
            [cx.player()].into_iter().chain(others).map(|name| SeatHolder::Player(name.into()));
        let is_free = |holder: &SeatHolder| {
            self.seats
                .iter()
                .enumerate()
                .all(|(other, taken)| other == seat || taken.holder != *holder)
        };
        players
            .filter(is_free)
            .chain([SeatHolder::Guest])
            .chain(self.setup.is_party().then_some(SeatHolder::Bot))
            .collect()
    }

    fn sit_down(&mut self, cx: &Context, seat: usize) {
        if self.seats[seat].holder == SeatHolder::Bot {
            self.seats[seat].holder = self.candidates(cx, seat).swap_remove(0);
        }
    }

    fn change_holder(&mut self, cx: &Context, seat: usize, step: isize) {
        let mut candidates = self.candidates(cx, seat);
        let place = &mut self.seats[seat];
        let index = candidates.iter().position(|holder| *holder == place.holder).unwrap_or(0);
        place.holder = candidates.swap_remove(ui::stepped(index, step, candidates.len(), true));
        place.pad.take_if(|_| place.holder == SeatHolder::Bot);
    }

    /// The seat that a key or a gamepad belongs to. A new gamepad takes the first that is free, or
    /// else the last whose person has none.
    fn seat_of(&self, cx: &Context, device: Device, key: Key) -> Option<usize> {
        let game = cx.settings.index_of(self.setup.cartridge());
        match device {
            Device::Pad(pad) => (self.seats.iter().position(|seat| seat.pad == Some(pad)))
                .or_else(|| self.seats.iter().position(|seat| seat.holder == SeatHolder::Bot))
                .or_else(|| self.seats.iter().rposition(|seat| seat.pad.is_none())),
            _ => (0..self.seats.len()).find(|&seat| {
                cx.settings.button(KeySet::Game(game, Seating::Shared(seat as u8)), key).is_some()
            }),
        }
    }

    fn start(&mut self, cx: &mut Context) -> Transition {
        if self.seats.iter().all(|seat| seat.holder == SeatHolder::Bot) {
            self.sit_down(cx, 0);
        }
        let mut setup = self.setup.afresh();
        for (index, seat) in (0..).zip(&self.seats) {
            let level = self.setup.opponent_level();
            let is_bot = seat.holder == SeatHolder::Bot;
            setup.set_occupant(
                index,
                if is_bot { Occupant::Bot { level } } else { Occupant::Person },
            );
            if let SeatHolder::Player(name) = &seat.holder {
                launch::seat_player(cx, &mut setup, index, name);
            }
        }
        let pads =
            (0..).zip(&self.seats).filter_map(|(index, seat)| Some((seat.pad?, index))).collect();
        Transition::play(Launch { pads, ..Launch::new(cx, setup, self.seed) }).instead()
    }

    fn hues(&self, cx: &Context) -> [Hue; 4] {
        cx.settings.seat_hues(std::array::from_fn(|seat| match &self.seats.get(seat)?.holder {
            SeatHolder::Player(name) => Some(name.as_str()),
            _ => None,
        }))
    }

    fn draw_seat(&self, ui: &mut Ui, area: Rect, index: usize) {
        let (cx, seat, hue) = (ui.cx, &self.seats[index], self.hues(ui.cx)[index]);
        let (text, is_person) =
            (cx.text_of(self.setup.cartridge()), seat.holder != SeatHolder::Bot);
        ui.canvas.panel(area);
        if is_person {
            let (edge, ground) = if seat.lit_for > 0 {
                (Color::ACCENT, Color::RAISED)
            } else {
                (hue.base(), Color::PANEL)
            };
            ui.canvas.rounded(area, 3, edge);
            ui.canvas.rounded(area.inset(2), 2, ground);
        }
        if seat.lit_for > 0 {
            ui.canvas.changes_in(seat.lit_for);
        }
        let inside = area.inset(GAP);
        let color = if is_person { hue.ink() } else { Color::MUTED };
        let font = if ui.is_upright() && !cx.uses_touch { Font::Large } else { Font::Huge };
        let number = inside.row(0, font.line_height());
        ui.canvas.text(number, &(index + 1).to_string(), Style::new(font, color).centered());
        let name = match &seat.holder {
            SeatHolder::Player(name) => name.clone(),
            SeatHolder::Guest => text.get("join.guest"),
            SeatHolder::Bot => text.get("hud.bot"),
        };
        let row = inside.row(number.h + 4, ui.row());
        ui.canvas.rounded(row, 3, Color::RAISED);
        let styles = ui.entry(row, index, usize::MAX).may_be_cut();
        ui.stepper(row.inset_by(6, 0), Some(index), &name, styles);
        let status = match (is_person, seat.pad) {
            (_, Some(pad)) => text.fill("join.pad", &[&(u32::from(pad) + 1)]),
            (true, None) => text.get("join.ready"),
            (false, None) if cx.uses_touch => text.get("join.free"),
            (false, None) => text.get("join.press"),
        };
        let color = if is_person { Color::TEXT } else { Color::ACCENT };
        let top = row.bottom() - inside.y + 4;
        ui.canvas.text(inside.row(top, 14), &status, Style::BODY.color(color).centered());
        let seating = (index as u8, Seating::Shared(index as u8));
        let keys = cx.caps.legend_of(&cx.settings, text, &self.setup, seating, seat.pad.is_some());
        let column = inside.row(top + 18, inside.h - top - 18);
        let column = column.centered(column.w.min(124), column.h);
        let room = ((column.h - 10) / KEY_LINE).max(0) as usize;
        hud::key_column(ui.canvas, column, &keys[..keys.len().min(room)]);
    }
}

impl Screen for Join {
    fn draw(&self, ui: &mut Ui) {
        let text = ui.cx.text_of(self.setup.cartridge());
        ui.heading(&text.get("join.title"), &describe::game_and_mode(text, &self.setup));
        ui.scenery_band(ui.body(), &self.sample);
        let keys = match ui.cx.uses_touch {
            true => 0,
            false => self.setup.cartridge().buttons.len().min(MOST_KEYS) as i32 * KEY_LINE + 10,
        };
        let (body, seats) = (ui.body(), self.seats.len());
        let columns = if ui.is_upright() { seats.min(2) } else { seats };
        let rows = seats.div_ceil(columns) as i32;
        let height = (90 + ui.row() + keys + GAP).min((body.h + GAP) / rows);
        let cards = body.centered(body.w.min(columns as i32 * 200), rows * height - GAP);
        for index in 0..seats {
            let row = cards.row((index / columns) as i32 * height, height - GAP);
            self.draw_seat(ui, ui::nth_column(row, index % columns, columns), index);
        }
        let about = if self.setup.is_party() { "join.about-party" } else { "join.about" };
        ui.explain(&text.get(if ui.cx.uses_touch { "join.about-touch" } else { about }));
    }

    fn prompts(&self, _: &Context) -> Vec<Prompt> {
        let seats = ["1", "1 2", "1 2 3", "1 2 3 4"][self.seats.len() - 1];
        vec![
            Prompt { key: Cap::Picture(seats), ..Prompt::picture("←→", "join.change") }
                .without_chip(),
            Prompt::new(Command::Done, Key::Enter, Key::PadStart, "prompt.play"),
            Prompt::BACK,
        ]
    }

    fn key_down(&mut self, cx: &mut Context, device: Device, key: Key) -> Option<Transition> {
        let command = Command::of(key, &self.prompts(cx));
        if let Some(seat) = SEAT_KEYS[..self.seats.len()].iter().position(|&known| known == key) {
            self.change_holder(cx, seat, 1);
            cx.sound(Sound::Select);
            return Some(Transition::Stay);
        }
        if matches!(command, Some(Command::Done | Command::Back)) {
            return None;
        }
        let Some(index) = self.seat_of(cx, device, key) else {
            return command.map(|_| Transition::Stay);
        };
        let pad = if let Device::Pad(pad) = device { Some(pad) } else { None };
        let is_new = self.seats[index].holder == SeatHolder::Bot
            || pad.is_some() && self.seats[index].pad != pad;
        cx.sound(if is_new { Sound::Join } else { Sound::Select });
        self.sit_down(cx, index);
        self.seats[index].pad = pad.or(self.seats[index].pad);
        self.seats[index].lit_for = LIT_FOR;
        if let Some(step) = command.and_then(Command::sideways).filter(|_| pad.is_some() && !is_new)
        {
            self.change_holder(cx, index, step);
        }
        Some(Transition::Stay)
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        match command {
            Command::Done => return self.start(cx),
            Command::Back => return Transition::Back,
            Command::Focus(seat) => self.pointed = seat.min(self.seats.len() - 1),
            Command::Left | Command::Right => self.change_holder(cx, self.pointed, command.step()),
            _ => {}
        }
        Transition::Stay
    }

    fn advance(&mut self, cx: &mut Context, ms: Millis) -> Transition {
        for seat in &mut self.seats {
            seat.lit_for = seat.lit_for.saturating_sub(ms);
            seat.pad.take_if(|pad| !cx.caps.pads.contains(pad));
        }
        Transition::Stay
    }
}
