//! A walk through every screen, in parts that each stand alone. The layout tests and the screenshots
//! both take it.

mod daily;
mod household;
mod levels;
mod menus;
mod network;
mod play;
mod records;
mod settings;
mod training;
mod views;

use std::sync::Arc;

use gridcade::frontend::Signal;
use gridcade::store::Store;
use gridcade_kit::replay::{Label, Origin};
use gridcade_kit::task::Queue;
use gridcade_kit::{Language, Run, Setup, Text};

pub(crate) use views::{Filter, SHAPES, View};

use crate::circle::SERVER;
use crate::driver::{Driver, Machine, bot_game};

/// The rest of the household.
const OTHERS: [&str; 2] = ["Mina", "지우"];

pub(crate) type Look<'a> = &'a mut dyn FnMut(&str, &mut Driver);
/// Shows each screen of one part, on a new machine whose player gets the name given.
pub(crate) type Walk = fn(&Machine, &str, Look);

pub(crate) const PARTS: [(&str, Walk); 8] = [
    ("menus", menus::walk),
    ("play", play::walk),
    ("records", records::walk),
    ("daily", daily::walk),
    ("training", training::walk),
    ("levels", levels::walk),
    ("settings", settings::walk),
    ("network", network::walk),
];

impl Driver {
    /// Waits for the bots in a menu to have had their head start.
    fn settled(&mut self) -> &mut Self {
        self.signal(Signal::Focused(false))
            .until(|driver| driver.wait(1).sleep != Some(0))
            .signal(Signal::Focused(true))
    }

    /// Opens the menu of the game with this place on the home screen.
    fn game(&mut self, place: usize) -> &mut Self {
        let language = Language::of_locale(self.machine.locale).unwrap_or_default();
        self.choose(&Text::new(language, &[self.machine.games[place].phrases]).get("game.name"))
    }

    /// Waits until no other thread is at work for this screen.
    fn rested(&mut self) -> &mut Self {
        self.until(|driver| driver.sleep.is_none_or(|sleep| sleep > 4))
    }

    /// The same in a running game, whose next frame may be due as soon as a look at another thread.
    fn rested_in_play(&mut self) -> &mut Self {
        self.until(|driver| driver.sleep != Some(4) || driver.wait(1).sleep != Some(4))
    }
}

fn name_player(machine: &Machine, name: &str) {
    machine.launch().keys("Tab N").enter(name);
}

/// With a site, games and levels can be shared as links too.
fn name_site(machine: &Machine) {
    machine.launch().keys("[settings.title] Up Enter").enter(SERVER);
}

/// A fortnight of games by bots that stop a little later each day.
fn stock_records(machine: &Machine, name: &str) {
    let (mut store, _) = Store::open(machine.disk(), Arc::new(Queue::default()), machine.games);
    for (day, seconds) in (1..).zip([9, 14, 11, 20, 16, 24, 19, 30, 27, 22, 36, 31, 42, 38]) {
        let other = OTHERS[day as usize % 2];
        for (game, mode, name, seconds) in
            [(0, 0, name, seconds), (day as usize % 2, day as usize % 3, other, 24)]
        {
            let mut setup = Setup::all(machine.games[game]).nth(mode).expect("a mode");
            setup.set_name(0, name);
            let origin = if day == 11 { Origin::Race } else { Origin::Fresh };
            let label = Label::new(format!("2027-01-{day:02}T19:{seconds:02}:00+00:00"), origin);
            store.record(
                &format!("202701{day:02}-stock-{}", u8::from(name == other)),
                &bot_game(Run::new(setup, day), seconds * 1000),
                label,
            );
        }
    }
    store.close();
}
