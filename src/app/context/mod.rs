//! The state that all screens share. They paint from `&Context`, and take input with `&mut Context`.

mod built_in;
mod environment;
mod net_session;
mod notices;

use std::cell::OnceCell;

use gridcade_kit::launcher::keyboard::Keyboard;
use gridcade_kit::launcher::leaderboard::{Entry, Table};
use gridcade_kit::level::{Fingerprint, Level};
use gridcade_kit::paint::{Hue, Palette, Rect};
use gridcade_kit::{Cartridge, Language, Medal, Random, Run, Scene, Setup, Text};
use jiff::ZonedDateTime;

pub(crate) use built_in::BuiltIn;
pub use environment::{Environment, MatchHook, PageRequest, Platform};
pub(crate) use net_session::NetSession;
use notices::Notices;

use crate::audio::Sound;
use crate::frontend::Timestamp;
use crate::games::Games;
use crate::import::Site;
use crate::net::Player;
use crate::program::Program;
use crate::settings::{KeyCaps, Settings, themes};
use crate::store::Store;
use crate::words::{Message, PHRASES, describe};

pub(crate) struct Context {
    pub(crate) games: Games,
    pub(crate) environment: Environment,
    /// A change is applied before the next frame, and stored soon after.
    pub(crate) settings: Settings,
    pub(crate) store: Store,
    pub(crate) network: NetSession,

    pub(crate) now: Timestamp,
    /// The keys that are physically down.
    pub(crate) keyboard: Keyboard,
    pub(crate) caps: KeyCaps,
    /// Whether a finger was used last, so that touch controls show in place of keys.
    pub(crate) uses_touch: bool,
    /// The safe area of the canvas in the last frame.
    pub(crate) screen: Rect,
    pub(crate) is_focused: bool,
    pub(crate) is_visible: bool,

    pub(crate) notices: Notices,
    /// The sounds that the platform has not started yet.
    pub(crate) sounds: Vec<Sound>,
    /// Text for the platform to put on the clipboard.
    pub(crate) copied: Option<String>,
    /// Text or a link for the platform to share.
    pub(crate) shared: Option<String>,
    /// The level that a link last opened. It is stored only if the player keeps it.
    pub(crate) linked_level: Option<(Level, Fingerprint)>,
    /// Whether the platform is to read the clipboard, as if the player had pasted.
    pub(crate) wants_paste: bool,
    pub(crate) page_request: Option<PageRequest>,

    pub(crate) text: Text,
    pub(crate) palette: Palette,
    pub(crate) game_texts: Vec<Text>,
    /// The theme that the palette was made from.
    theme: &'static str,

    built_in_levels: OnceCell<Vec<BuiltIn>>,
    seeds: Random,
}

impl Context {
    pub(crate) fn new(
        games: Games,
        store: Store,
        settings: Settings,
        environment: Environment,
    ) -> Self {
        let preferred = [language(&settings, &environment), environment.language];
        let language = preferred.into_iter().find(|it| it.is_loaded()).unwrap_or_default();
        Self {
            games,
            store,
            network: NetSession::default(),
            now: 0,
            keyboard: Keyboard::default(),
            caps: KeyCaps::default(),
            uses_touch: false,
            screen: Rect::default(),
            is_focused: true,
            is_visible: true,
            notices: Notices::default(),
            sounds: Vec::new(),
            copied: None,
            shared: None,
            linked_level: None,
            wants_paste: false,
            page_request: None,
            text: Text::new(language, &[PHRASES]),
            palette: themes::palette(settings.theme),
            game_texts: game_texts(games, language),
            theme: settings.theme,
            built_in_levels: OnceCell::new(),
            seeds: Random::new(environment.entropy, "seeds"),
            environment,
            settings,
        }
    }

    /// Follows a change of language or theme. The old language stays until the new one is loaded.
    pub(crate) fn restyle(&mut self) {
        let language = self.wanted_language();
        if language != self.text.language() && language.is_loaded() {
            self.text = Text::new(language, &[PHRASES]);
            self.game_texts = game_texts(self.games, language);
        }
        if std::mem::replace(&mut self.theme, self.settings.theme) != self.theme {
            self.palette = themes::palette(self.theme);
        }
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    /// Answers what the player did.
    pub(crate) fn notify(&mut self, message: Message) {
        self.notices.answer(message);
    }

    /// Says why what the player asked for cannot be done.
    pub(crate) fn refuse(&mut self, reason: Message) {
        self.sound(Sound::Refuse);
        self.notify(reason);
    }

    /// A seed that is small enough to read out, and to pass through any JSON reader unharmed.
    pub(crate) fn fresh_seed(&mut self) -> u64 {
        self.seeds.below(u32::MAX as usize) as u64
    }

    /// A name for a new game that no other has, and that sorts by date.
    pub(crate) fn fresh_id(&mut self, game: &Cartridge) -> String {
        let name: String = game.id.chars().filter(char::is_ascii_alphanumeric).take(32).collect();
        format!("{}-{name}-{:08x}", self.date().strftime("%Y%m%d-%H%M%S"), self.fresh_seed())
    }

    /// The program that the player has chosen as a rival, if any.
    pub(crate) fn rival_program(&self) -> Option<&Program> {
        let rival = self.environment.rival.as_ref().or(self.settings.rival.as_ref());
        rival.filter(|_| self.environment.start_program.is_some())
    }

    /// The site that links lead to, if there is one.
    pub(crate) fn site(&self) -> Option<&Site> {
        self.settings.site.as_ref().or(self.environment.site.as_ref())
    }

    /// Shares `text`. Where that puts it on the clipboard, `phrase` says so.
    pub(crate) fn share(&mut self, text: String, phrase: &'static str) {
        self.shared = Some(text);
        if !self.environment.has_share_sheet {
            self.notify(Message::new(phrase, &[]));
        }
    }

    /// Shares the link that `make` gives for the site, or says why it gives none.
    pub(crate) fn share_link(&mut self, make: impl FnOnce(&Site) -> Result<String, Message>) {
        match self.site().map(make) {
            Some(Ok(link)) => self.share(link, "link.copied"),
            Some(Err(reason)) => self.refuse(reason),
            None => {}
        }
    }

    /// The name of whoever is playing.
    pub(crate) fn player(&self) -> &str {
        &self.settings.name
    }

    /// The best of whoever is playing, in `table`.
    pub(crate) fn own_best(&self, table: &Table) -> Option<&Entry> {
        self.store.board().best_of(table, self.player())
    }

    /// That best as it is shown, or a dash.
    pub(crate) fn own_best_in_words(&self, table: &Table) -> String {
        let (setup, text) = (table.setup(), self.text_of(table.setup().cartridge()));
        self.own_best(table).map_or("-".into(), |best| describe::result(text, setup, &best.summary))
    }

    /// The medal that whoever is playing has in `table`.
    pub(crate) fn own_medal(&self, table: &Table) -> Option<Medal> {
        table.setup().medal_for(&self.own_best(table)?.summary)
    }

    /// The levels are read when first asked for, which keeps them out of the start-up.
    pub(crate) fn built_in_levels(&self) -> &[BuiltIn] {
        self.built_in_levels.get_or_init(|| built_in::read_all(self.games))
    }

    /// The phrases of `game`, over those of the launcher.
    pub(crate) fn text_of(&self, game: &Cartridge) -> &Text {
        &self.game_texts[self.settings.index_of(game)]
    }

    /// The plain scene of a run, with the player's look.
    pub(crate) fn scene<'a>(&'a self, run: &'a Run) -> Scene<'a> {
        let game = run.setup().cartridge();
        let mut scene = run.scene(self.text_of(game));
        scene.look = self.settings.look;
        scene.looks = self.settings.looks(game);
        scene.seat_hues = (run.setup().seats() > 1).then(|| self.seat_hues(run.setup()));
        scene
    }

    /// A colour for each seat of a match. In a room they are the host's, so that everyone sees the same.
    pub(crate) fn seat_hues(&self, setup: &Setup) -> [Hue; 4] {
        let is_local = !setup.is_networked();
        if let Some(current) = self.network.current_match().filter(|_| !is_local) {
            let hue = |seat| current.players().get(seat).map(|player: &Player| player.colour.hue());
            return std::array::from_fn(|seat| hue(seat).unwrap_or(Hue::Grey));
        }
        let name = |seat| if is_local && seat < setup.seats() { setup.name(seat) } else { None };
        self.settings.seat_hues([0, 1, 2, 3].map(name))
    }

    pub(crate) const fn is_in_browser(&self) -> bool {
        self.environment.platform.is_browser()
    }

    /// The language that the player or the system has chosen.
    pub(crate) fn wanted_language(&self) -> Language {
        language(&self.settings, &self.environment)
    }

    pub(crate) const fn is_in_front(&self) -> bool {
        self.is_focused && self.is_visible
    }

    pub(crate) fn date(&self) -> ZonedDateTime {
        (self.environment.clock)()
    }
}

fn language(settings: &Settings, environment: &Environment) -> Language {
    settings.language.unwrap_or(environment.language)
}

fn game_texts(games: Games, language: Language) -> Vec<Text> {
    games.iter().map(|game| Text::new(language, &[PHRASES, game.phrases])).collect()
}
