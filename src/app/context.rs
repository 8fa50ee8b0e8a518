//! What all screens share.

use gridcade_kit::host::Palette;
use gridcade_kit::{Cartridge, Language, Random, Run, Scene, Text};
use jiff::ZonedDateTime;

use super::KeyCaps;
use super::notices::Notices;
use crate::audio::Sound;
use crate::frontend::Instant;
use crate::games::Games;
use crate::settings::Settings;
use crate::store::{Places, Store};
use crate::themes;
use crate::words::{Message, PHRASES, language_of};

/// A change to the settings is stored once it has stood this long, so a held key is one save.
const SAVE_DELAY: Instant = 400;
const BUSY_POLL: Instant = 16;

/// What the launcher cannot work out for itself. Tests give it a fixed one.
pub struct World {
    /// The date and time, in the player's zone.
    pub clock: Box<dyn Fn() -> ZonedDateTime>,
    /// Where fresh seeds come from.
    pub entropy: u64,
    /// The system's locale, such as `en-GB`.
    pub locale: String,
}

impl World {
    /// This machine's. `GRIDCADE_ENTROPY` makes its fresh seeds repeatable, for tests of the real window.
    pub fn real() -> Self {
        let fixed = std::env::var("GRIDCADE_ENTROPY").ok().and_then(|number| number.parse().ok());
        Self {
            clock: Box::new(ZonedDateTime::now),
            entropy: fixed.unwrap_or_else(rand::random),
            locale: sys_locale::get_locale().unwrap_or_default(),
        }
    }
}

pub(super) struct Context {
    pub(super) games: Games,
    /// Screens change these freely. What follows from them is brought up to date afterwards.
    pub(super) settings: Settings,
    pub(super) store: Store,
    pub(super) text: Text,
    pub(super) palette: Palette,
    pub(super) caps: KeyCaps,
    pub(super) sounds: Vec<Sound>,
    pub(super) notices: Notices,
    pub(super) now: Instant,
    pub(super) is_focused: bool,
    pub(super) is_visible: bool,
    world: World,
    seeds: Random,
    game_texts: Vec<Text>,
    /// The settings that the texts and the palette were made from.
    applied: Settings,
    save_at: Option<Instant>,
}

impl Context {
    pub(super) fn new(games: Games, places: Places, world: World) -> Self {
        let (store, settings) = Store::open(places, games);
        let (text, game_texts) = texts(games, language(&settings, &world));
        Self {
            games,
            store,
            text,
            game_texts,
            palette: themes::palette(settings.theme),
            caps: KeyCaps::default(),
            sounds: Vec::new(),
            notices: Notices::default(),
            now: 0,
            is_focused: true,
            is_visible: true,
            seeds: Random::new(world.entropy, "seeds"),
            world,
            applied: settings.clone(),
            settings,
            save_at: None,
        }
    }

    pub(super) fn hear_from_store(&mut self) {
        self.store.take_problems().into_iter().for_each(|problem| self.notices.report(problem));
    }

    /// Applies changed settings, and stores them once they have settled.
    pub(super) fn catch_up(&mut self) {
        self.apply_settings();
        if self.save_at.is_some_and(|moment| moment <= self.now) {
            self.save_settings();
        }
    }

    fn apply_settings(&mut self) {
        if self.settings == self.applied {
            return;
        }
        if self.settings.language != self.applied.language {
            (self.text, self.game_texts) = texts(self.games, language(&self.settings, &self.world));
        }
        if self.settings.theme != self.applied.theme {
            self.palette = themes::palette(self.settings.theme);
        }
        (self.applied, self.save_at) = (self.settings.clone(), Some(self.now + SAVE_DELAY));
    }

    /// Stores the settings now, if they have changed.
    pub(super) fn save_settings(&mut self) {
        self.apply_settings();
        if self.save_at.take().is_some() {
            self.store.save_settings(&self.settings);
        }
    }

    /// When there are next settings to store, or news from storage to look for.
    pub(super) fn next_chore(&self) -> Option<Instant> {
        self.save_at.into_iter().chain(self.store.is_busy().then_some(self.now + BUSY_POLL)).min()
    }

    /// The phrases of `game`, over those of the launcher.
    pub(super) fn text_of(&self, game: &Cartridge) -> &Text {
        &self.game_texts[self.settings.index_of(game)]
    }

    /// The plain scene of a run, with the player's look.
    pub(super) fn scene<'a>(&'a self, run: &'a Run) -> Scene<'a> {
        let mut scene = Scene::new(self.text_of(run.setup().cartridge()), run);
        scene.look = self.settings.look;
        scene
    }

    pub(super) const fn is_in_front(&self) -> bool {
        self.is_focused && self.is_visible
    }

    pub(super) fn date(&self) -> ZonedDateTime {
        (self.world.clock)()
    }

    /// Small enough to read out, and to pass through any JSON reader unharmed.
    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.seeds.below(u32::MAX as usize) as u64
    }

    /// A name for a new game that no other has, and that sorts by date.
    pub(super) fn fresh_id(&mut self, game: &Cartridge) -> String {
        let name: String = game.id.chars().filter(char::is_ascii_alphanumeric).take(32).collect();
        format!("{}-{name}-{:08x}", self.date().strftime("%Y%m%d-%H%M%S"), self.fresh_seed())
    }

    /// Says why what the player asked for cannot be done.
    pub(super) fn refuse(&mut self, reason: Message) {
        self.sounds.push(Sound::Refuse);
        self.notices.answer(reason);
    }

    pub(super) fn toggle_mute(&mut self) {
        self.settings.muted ^= true;
        self.notices.answer(Message::new(
            if self.settings.muted { "notice.muted" } else { "notice.unmuted" },
            &[],
        ));
    }
}

fn language(settings: &Settings, world: &World) -> Language {
    settings.language.unwrap_or_else(|| language_of(&world.locale))
}

fn texts(games: Games, language: Language) -> (Text, Vec<Text>) {
    (
        Text::new(language, &[PHRASES]),
        games.iter().map(|game| Text::new(language, &[PHRASES, game.phrases])).collect(),
    )
}
