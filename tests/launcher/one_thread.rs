//! The whole launcher as a browser would run it: on one thread, with storage and exports in memory.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use gridcade::app::{App, Environment, Opening};
use gridcade::export::{ExportFile, Exports};
use gridcade::games::GAMES;
use gridcade::store::{Archive, MemoryStorage};
use gridcade_kit::Setup;
use gridcade_kit::task::Queue;

use crate::driver::{Driver, Machine};

/// The contents of each finished export.
#[derive(Clone, Default)]
struct Downloads(Arc<Mutex<Vec<Vec<u8>>>>);

struct Download(Vec<u8>, Downloads);

impl Exports for Downloads {
    fn create(&self, _: &str) -> io::Result<Box<dyn ExportFile>> {
        Ok(Box::new(Download(Vec::new(), self.clone())))
    }

    fn find_backups(&self) -> Vec<String> {
        Vec::new()
    }

    fn open_backup(&self, _: &str) -> io::Result<Box<dyn Archive>> {
        Err(io::ErrorKind::NotFound.into())
    }
}

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl ExportFile for Download {
    fn finish(self: Box<Self>) -> io::Result<String> {
        self.1.0.lock().expect("no earlier panic").push(self.0);
        Ok("a download".into())
    }
}

struct Browser {
    machine: Machine,
    storage: Arc<MemoryStorage>,
    downloads: Downloads,
}

impl Browser {
    fn new() -> Self {
        Self { machine: Machine::new(), storage: Arc::default(), downloads: Downloads::default() }
    }

    fn launch(&self) -> Driver {
        let queue = Arc::new(Queue::default());
        let exports = Arc::new(self.downloads.clone());
        let environment =
            Environment { executor: queue.clone(), exports, ..self.machine.environment() };
        let app = App::new(GAMES, self.storage.clone(), environment, Opening::Menu);
        Driver::new(app, self.machine.clone(), Some(queue))
    }
}

impl Driver {
    fn waits_for(&mut self, words: &str) -> &mut Self {
        self.until(|driver| driver.text().contains(words))
    }
}

#[test]
fn every_mode_is_played_saved_resumed_and_recorded_and_a_gif_is_exported() {
    let browser = Browser::new();
    let setups: Vec<_> = GAMES.iter().flat_map(|game| Setup::all(game)).collect();
    for setup in &setups {
        let (game, mode) = (setup.cartridge().id, setup.mode());
        let mut driver = browser.launch();
        driver
            .choose(if game == "tetris" { "Tetris" } else { "Snake" })
            .choose(&format!("mode.{}", mode.id));
        // The shelf and the seats of a party come first.
        driver.keys(if mode.needs_a_level || mode.is_party() { "Enter" } else { "" });
        driver.keys("900 Up 100");
        if setup.seats() > 1 {
            driver.until(|driver| driver.wait(50).run().log().iter().any(|it| it.input.seat > 0));
        }
        let left = driver.keys("Esc").run().clone();
        assert!(left.time() > 0 && left.has_moves(), "{game} {}", mode.id);
        assert_eq!(driver.app.close(), []);

        let mut driver = browser.launch();
        let resumed = driver.waits_for("Continue").choose("Continue").run();
        assert_eq!((resumed.setup().cartridge().id, resumed.setup().mode().id), (game, mode.id));
        assert_eq!(resumed.state(), left.state(), "{game} {}", mode.id);
        driver.keys("Esc").choose(if mode.needs_a_level { "Levels" } else { "End the game" });
        assert_eq!(driver.app.close(), []);
    }

    let mut driver = browser.launch();
    driver.choose("History").waits_for(&format!("{} games", setups.len()));
    driver.keys("O [Export a GIF]").sees("Exporting").waits_for("Saved as a download");
    let downloads = browser.downloads.0.lock().unwrap();
    let [gif] = &downloads[..] else { panic!("one file is exported") };
    let frames = gif::DecodeOptions::new().read_info(&gif[..]).unwrap().into_iter();
    assert!(frames.map(Result::unwrap).count() > 40);
    assert_eq!(std::fs::read_dir(browser.machine.home.path()).unwrap().count(), 0);
}

#[test]
fn the_menus_bots_the_hints_and_the_review_need_no_other_thread() {
    let mut driver = Browser::new().launch();
    let warmed_up = driver.until(|driver| driver.wait(1).sleep != Some(0)).canvas.pixels().to_vec();
    driver.until(|driver| driver.wait(500).canvas.pixels() != warmed_up);

    driver.keys("[Tetris] [Practice] 900 Space U");
    let hinted = driver.keys("H").until(|driver| driver.sleep != Some(4)).canvas.pixels().to_vec();
    assert!(driver.keys("H").canvas.pixels() != hinted);

    driver.keys("Esc [End the game] 100 [Main menu] [Tetris] [Marathon] 900").top_out();
    driver.keys("2000 [Review]").waits_for("What you played");
}
