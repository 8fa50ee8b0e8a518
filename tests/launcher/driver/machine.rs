//! A player's computer: its disk, its clock and its window.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use gridcade::app::{App, Environment, Opening, Platform};
use gridcade::games::{GAMES, Games};
use gridcade::platform::disk::Disk;
use gridcade::platform::exports::Folder;
use gridcade::platform::threads::Threads;
use gridcade::store::Storage;
use gridcade_kit::{Cartridge, Language, Setup};
use jiff::civil::date;
use tempfile::TempDir;

use super::{Driver, stand_in};

/// What a launcher starts from. It outlives the launcher, as a player's disk does.
#[derive(Clone)]
pub(crate) struct Machine {
    pub(crate) home: Rc<TempDir>,
    pub(crate) games: Games,
    pub(crate) platform: Platform,
    /// Several locales are set apart by colons.
    pub(crate) locale: &'static str,
    /// This is 0 unless a test is about bouncing keys, since scripts press faster than fingers.
    pub(crate) key_bounce: u64,
    /// The day in January 2027.
    pub(crate) day: i8,
    /// The size of the window that launchers open in.
    pub(crate) window: (u32, u32),
    pub(crate) launches: Rc<std::cell::Cell<u64>>,
}

impl Machine {
    pub(crate) fn new() -> Self {
        let home = Rc::new(tempfile::tempdir().expect("a temporary folder"));
        Self {
            home,
            games: GAMES,
            platform: Platform::Desktop,
            locale: "en-GB",
            key_bounce: 0,
            day: 15,
            window: (1280, 720),
            launches: Rc::default(),
        }
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.home.path().join(name)
    }

    pub(crate) fn disk(&self) -> Arc<dyn Storage> {
        Arc::new(Disk::in_folder(self.home.path()))
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().expect("a folder")).expect("a writable folder");
        std::fs::write(path, bytes).expect("a writable folder");
    }

    /// Another machine, with the files that a kill would leave on this one.
    pub(crate) fn as_if_killed(&self) -> Self {
        let home = Self::new().home;
        let copy = Self { home, ..self.clone() };
        for folder in ["", "unfinished/", "replays/"] {
            for file in std::fs::read_dir(self.path(folder)).into_iter().flatten().flatten() {
                let name = format!("{folder}{}", file.file_name().display());
                if let Some(bytes) =
                    std::fs::read(file.path()).ok().filter(|_| !name.ends_with(".lock"))
                {
                    copy.write(&name, bytes);
                }
            }
        }
        copy
    }

    pub(crate) fn launch(&self) -> Driver {
        self.open(Opening::Menu)
    }

    pub(crate) fn open(&self, opening: Opening) -> Driver {
        self.open_in(self.environment(), opening)
    }

    pub(crate) fn open_in(&self, environment: Environment, opening: Opening) -> Driver {
        let app = App::new(self.games, self.disk(), environment, opening);
        Driver::new(app, self.clone(), None)
    }

    /// A game of `mode`, with `options`, as `gridcade play` opens it on seed 1.
    pub(crate) fn play(&self, game: &str, mode: &str, options: &[(&str, &str)]) -> Driver {
        let mut setup =
            Setup::for_mode(Cartridge::find(self.games, game).expect("a valid setup"), mode)
                .expect("a valid setup");
        options.iter().for_each(|(option, value)| setup.set(option, value).expect("a valid setup"));
        self.open(Opening::Game(setup, Some(1)))
    }

    /// The environment of one more launch.
    pub(crate) fn environment(&self) -> Environment {
        let moment =
            date(2027, 1, self.day).at(20, 30, 0, 0).to_zoned_datetime(jiff::tz::TimeZone::UTC);
        let moment = moment.expect("a real date");
        let entropy = self.launches.replace(self.launches.get() + 1);
        Environment {
            platform: self.platform,
            clock: Box::new(move || moment.clone()),
            executor: Arc::new(Threads),
            entropy,
            secure_random: rand::fill,
            language: Language::first_of(self.locale.split(':')),
            key_bounce: self.key_bounce,
            exports: Arc::new(Folder(self.path("exports"))),
            site: None,
            site_has_rooms: false,
            has_share_sheet: false,
            start_program: Some(Box::new(stand_in::start)),
            rival: None,
            after_match: None,
        }
    }
}
