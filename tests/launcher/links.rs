//! Opening and sharing links.

mod reading;

use gridcade::app::{Environment, Opening};
use gridcade::frontend::{Frontend, Signal};
use gridcade::games::GAMES;
use gridcade::import::{Import, Site};
use gridcade::platform::files::read_input;
use gridcade::store::peek_settings;

use crate::driver::{Driver, Machine};
use crate::released_files::stored;
use crate::samples::QUIZ;

pub(crate) const SITE: &str = "https://example.org/gridcade/";

fn site() -> Site {
    Site::parse(SITE).expect("an address")
}

/// A link that holds a stored file.
fn link_to(name: &str) -> String {
    let import = Import::open(GAMES, read_input(&stored(name))).expect("a stored file");
    import.link(&site()).expect("a short file")
}

impl Machine {
    pub(crate) fn with_site() -> Self {
        let machine = Self::new();
        machine.write("settings.json", format!(r#"{{"site": "{SITE}"}}"#));
        machine
    }
}

impl Driver {
    fn follow(&mut self, link: &str) -> &mut Self {
        self.signal(Signal::Link(link.into()))
    }

    #[track_caller]
    fn share(&mut self, entry: &str) -> String {
        self.choose(entry).app.take_shared().expect("something shared")
    }
}

#[test]
fn a_link_starts_its_game_and_changes_no_choice() {
    let machine = Machine::new();
    machine.write("settings.json", r#"{"tetris": {"handling": {"das": 90, "arr": 10}}}"#);
    let settings = || peek_settings(machine.disk(), GAMES).0;
    let before = settings();
    let mut driver = machine.launch();
    driver.follow(SITE).follow(&format!("{SITE}#")).does_not_see("The address");
    let run = driver.follow(&format!("{SITE}#play/tetris/marathon?seed=7&level=3&arr=0")).run();
    let numbers = ["das", "arr"].map(|option| run.setup().number(option));
    assert_eq!((run.seed(), run.setup().mode().id, numbers), (7, "marathon", [Some(90), Some(0)]));
    assert_eq!(driver.keys("500").run().time(), 500);
    drop(driver);
    assert!(!settings().differs_by_choice_from(&before));
}

#[test]
fn a_link_in_mid_game_keeps_the_game() {
    let machine = Machine::new();
    let mut driver = machine.play("tetris", "marathon", &[]);
    driver.keys("Space 2000").follow("#play/tetris/marathon").sees("You have a saved game");
    driver.keys("Enter").follow("#play/tetris/maze").sees("there is no mode called");
    driver.follow(&link_to("modes/tetris-sprint.replay")).keys("Esc").sees("Paused");
    assert_eq!(driver.follow("#daily/snake").run().setup().cartridge().id, "snake");
    drop(driver);
    machine.launch().sees("Marathon · 0:02");
    assert_eq!(peek_settings(machine.disk(), GAMES).0.players().len(), 1);
}

#[test]
fn a_linked_level_is_stored_only_when_it_is_kept() {
    let machine = Machine::new();
    let stored_levels = || std::fs::read_dir(machine.path("levels")).map_or(0, Iterator::count);
    let mut driver = machine.launch();
    let level = br####"{"version": 1, "title": "A gap", "game": "tetris", "mode": "puzzle",
        "position": {"board": ["###....###"], "queue": "I", "goal": {"lines": 1}}}"####;
    let link = Import::read(GAMES, "", level).unwrap().link(&site()).unwrap();
    driver.paste(&link).keys("1000 Space 2000").sees("A gap").app.flush();
    assert_eq!(stored_levels(), 0);
    driver.choose("Keep this level").sees("among your own levels").does_not_see("Keep this level");
    assert_ne!(stored_levels(), 0);
}

#[test]
fn what_is_shared_opens_on_another_machine() {
    let mut driver = Machine::with_site().play("snake", "classic", &[("speed", "fast")]);
    driver.keys("Up 500 Esc [End the game] 1000 [Details] [Share or delete]");
    let seed = driver.share("Share a link to this seed");
    assert_eq!(seed, format!("{SITE}#play/snake/classic?seed=1&speed=fast"));
    let replay = driver.share("Share a link");
    driver.sees("The link is on the clipboard");
    let mut friend = Machine::new().launch();
    assert_eq!(friend.paste(&replay).run().length(), driver.run().length());
    friend.keys("O").does_not_see("Share a link");

    let position = driver.paste(&replay).keys("O").share("Share a link");
    assert!(friend.paste(&position).run().setup().position().is_some());
    assert!(driver.paste(QUIZ).share("Share a link").starts_with(&format!("{SITE}#v115@")));
    let level = Machine::with_site().launch().keys("[Levels] O").share("Share a link");
    assert_eq!(Machine::new().launch().paste(&level).run().setup().mode().id, "puzzle");
}

#[test]
fn the_site_is_typed_in_the_settings_and_goes_before_the_platforms() {
    let machine = Machine::new();
    let environment = Environment { site: Some(site()), ..machine.environment() };
    let mut driver = machine.open_in(environment, Opening::Menu);
    driver.keys("[Settings] Up").sees("Site for links|example.org");
    driver.keys("Enter").enter("my site").sees("my site is not a web address");
    driver.keys("Enter").enter("games.example").sees("Site for links|games.example").keys("2000");
    assert!(machine.read("settings.json").contains("https://games.example"));
    driver.keys("Enter Backspace Enter 2000").sees("Site for links|example.org");
    assert!(!machine.read("settings.json").contains("games.example"));
}
