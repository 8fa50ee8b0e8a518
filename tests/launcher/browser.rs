//! What the launcher does differently in a browser. `web/tests` has the tests in real ones.

use gridcade::app::{PageRequest, Platform};
use gridcade::frontend::Signal;
use gridcade_kit::{Language, Text};

use crate::driver::{Driver, Machine};

fn browser() -> Driver {
    Machine { platform: Platform::Browser { can_fill_screen: false }, ..Machine::new() }.launch()
}

impl Driver {
    #[track_caller]
    fn says(&mut self, words: &str) -> &mut Self {
        assert!(self.app.narration().contains(words), "it says {:?}", self.app.narration());
        self
    }

    /// All the text that shows while the highlight goes down a long list.
    fn text_of_list(&mut self) -> String {
        (0..30).map(|_| self.keys("Down").text()).collect()
    }
}

#[test]
fn what_a_browser_cannot_do_is_not_offered() {
    let offered = |mut driver: Driver| {
        let mut text = driver.text() + &driver.choose("settings.title").text_of_list();
        text += &driver.keys("Esc [Tetris]").highlight("mode.versus").keys("O").text_of_list();
        ["Quit", "Full screen", "sync", "program"].map(|words| text.contains(words))
    };
    assert_eq!(offered(Machine::new().launch()), [true; 4]);
    assert_eq!(offered(browser()), [false; 4]);
}

#[test]
fn a_screen_reader_hears_the_screen_the_highlight_notices_and_the_result() {
    let mut driver = browser();
    driver.says("Tetris").choose("settings.title").says("Settings");
    driver.highlight("setting.theme").says("Theme").keys("Esc M").says("Sound");
    driver.keys("[Tetris] [Marathon] 900").says("Marathon").top_out();
    let score = Text::new(Language::ENGLISH, &[]).number(driver.wait(3000).run().summary().score);
    driver.says(&format!("Lost, Score {score}, time")).says("Play again");
}

#[test]
fn the_result_of_a_match_between_people_says_whose_it_is() {
    let machine =
        Machine { platform: Platform::Browser { can_fill_screen: false }, ..Machine::new() };
    let mut driver = machine.play("tetris", "versus", &[("opponent", "human"), ("first_to", "1")]);
    driver
        .until(|driver| driver.keys("Enter 20").run().is_over())
        .wait(3000)
        .says("Player: Won, 1 - 0");
}

#[test]
fn a_backup_is_picked_and_the_screen_opens_only_once() {
    let mut driver = browser();
    driver.keys("[settings.title] [setting.storage] [storage.pick]");
    assert_eq!(driver.app.take_page_request(), Some(PageRequest::PickFile));
    driver.signal(Signal::DroppedBackup("picked.zip".into())).says("Restore a backup?");
    driver.keys("Esc Esc").says("Settings");
}

#[test]
fn safekeeping_is_offered_once_on_coming_back_to_the_main_menu() {
    let mut driver = browser();
    driver.keys("[Tetris] [Marathon] 900").app.offer_safekeeping(true);
    driver.top_out();
    driver.keys("3000 [results.menu]").says("Keep your games").choose("safekeeping.install");
    assert_eq!(driver.app.take_page_request(), Some(PageRequest::Install));
    driver.keys("[settings.title] Esc").says("Gridcade");
}
