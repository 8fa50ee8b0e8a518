//! Players, settings, controls and storage.

use gridcade::app::Platform;
use gridcade::frontend::Signal;
use gridcade::platform::files::read_input;
use gridcade::settings::KeySet;

use super::{Look, OTHERS, stock_records};
use crate::driver::Machine;

pub(super) fn walk(machine: &Machine, name: &str, look: Look) {
    first_player(machine, name, look);
    stock_records(machine, name);
    players(machine, look);
    settings(machine, look);
    storage(machine, look);
    browser(machine, look);
}

fn first_player(machine: &Machine, name: &str, look: Look) {
    let mut driver = machine.launch();
    look("players-first", driver.keys("Tab"));
    look("name", driver.keys("N").signal(Signal::Typed(name.into())));
    look("name-pad", driver.keys("Pad_Right"));
    look("name-more", driver.keys("Pad_Y"));
    look("players-add", driver.keys("Enter Down"));
    look("name-new", driver.keys("Enter"));
}

fn players(machine: &Machine, look: Look) {
    let mut driver = machine.launch();
    look("players", driver.choose("players.title"));
    look("players-remove", driver.keys("Delete"));
    look("players-merge", driver.keys("Esc N").enter(OTHERS[0]));
}

fn settings(machine: &Machine, look: Look) {
    let mut driver = machine.launch();
    look("settings", driver.choose("settings.title"));
    look("controls", driver.keys("[setting.controls] Down"));
    look("controls-listening", driver.keys("Enter"));
    look("controls-conflict", driver.keys("Z"));
    driver.keys("Esc");
    for page in 2..=KeySet::all(machine.games).len() {
        look(&format!("controls-{page}"), driver.keys("Tab"));
    }
    look("controls-no-key", driver.keys("Tab Backspace Backspace Backspace Backspace"));
    look("controls-reset", driver.choose("controls.reset"));
    driver.keys("Esc");
    for game in machine.games {
        driver.keys("Down Enter").settled();
        for row in 0..9 {
            look(&format!("game-options-{}-{row}", game.id), &mut driver);
            driver.keys("Down");
        }
        driver.keys("Esc");
    }
    look("handling-typed", driver.keys("[game.name] T"));
    look("handling-try", driver.keys("Esc Enter Left Left Space Right Space 600"));
    driver.keys("Esc Esc Down");
    for row in 3..20 {
        look(&format!("settings-{row}"), driver.keys("Down"));
    }
    look("languages", driver.keys("Esc [settings.title] [setting.language]"));
    look("site", driver.keys("Esc Esc [settings.title] Up Enter"));
    look("notice-short", driver.keys("Esc M M"));
    look("notice", driver.signal(Signal::Dropped(read_input(&machine.path("scores.json")))));
}

fn storage(machine: &Machine, look: Look) {
    let mut driver = machine.launch();
    driver.keys("[settings.title] [setting.storage] 50");
    for entry in ["storage.restore", "storage.clear", "storage.back-up"] {
        look(entry, driver.highlight(entry));
    }
    look("storage-saved", driver.keys("Enter 50 50"));
    look("storage-restore", driver.choose("storage.restore"));
    look("storage-restored", driver.keys("Down Enter 50 50"));
    look("storage-clear", driver.choose("storage.clear"));
}

fn browser(machine: &Machine, look: Look) {
    let platform = Platform::Browser { can_fill_screen: false };
    let mut driver = Machine { platform, ..machine.clone() }.launch();
    look("browser-home", &mut driver);
    look("browser-storage", driver.keys("[settings.title] [setting.storage] 50 Down"));
    driver.keys("Esc Esc");
    for can_install in [true, false] {
        driver.choose("settings.title").app.offer_safekeeping(can_install);
        look(&format!("browser-safekeeping-{can_install}"), driver.keys("Esc"));
        driver.keys("Esc");
    }
}
