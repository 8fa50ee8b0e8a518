//! What a screen answers an input with: where the launcher goes next.

use gridcade_kit::coach::Exercise;
use gridcade_kit::launcher::Editor;
use gridcade_kit::level::Level;
use gridcade_kit::replay::{Label, Origin};
use gridcade_kit::{Cartridge, Run, Setup};

use super::dialog::{Answer, Question, TextRequest};
use super::route::Route;
use crate::app::context::{Context, PageRequest};
use crate::app::services::launch::{self, Launch, Start};
use crate::app::services::shelf::{self, OpenLevel};
use crate::import::{Import, LinkedGame};
use crate::net::{Code, Intent};
use crate::words::Message;

/// Where the launcher goes next.
pub(crate) enum Transition {
    Stay,
    Back,
    /// Goes back, and tells the screen below.
    Answer(Answer),
    Home,
    Quit,
    /// Has the browser do something.
    PageRequest(PageRequest),
    Open(Route),
    /// Goes back, and then on from there.
    BackThen(Box<Self>),
    Play(Box<Launch>),
    /// Continues the unfinished game with this id.
    Continue(String),
}

impl Transition {
    /// Closes this screen before going on.
    pub(crate) fn instead(self) -> Self {
        Self::BackThen(Box::new(self))
    }

    pub(crate) const fn ask(request: TextRequest) -> Self {
        Self::Open(Route::TextEntry(request))
    }

    /// Asks before something that cannot be undone. Going ahead answers with [`Question::YES`].
    pub(crate) fn warn(cx: &Context, stem: &str, subject: &str) -> Self {
        let [title, about, yes] =
            [format!("{stem}.title"), format!("{stem}.about"), format!("{stem}.yes")]
                .map(|phrase| cx.text.fill(&phrase, &[&subject]));
        let choices = vec![(cx.text.get("prompt.cancel"), None), (yes, None)];
        Self::Open(Route::Question(Question { title, about, choices }))
    }

    pub(crate) fn play(launch: Launch) -> Self {
        Self::Play(Box::new(launch))
    }

    /// Starts `setup` for whoever is playing, on a chosen seed or a fresh one. Several people take their seats first.
    pub(crate) fn start(cx: &mut Context, setup: &Setup, seed: Option<u64>) -> Self {
        if setup.mode().needs_a_level && setup.position().is_none() {
            return Self::Open(Route::Shelf(setup.cartridge(), None));
        }
        let mut seated = launch::seated(cx, setup);
        let is_shared = seated.people().count() > 1;
        if let Some(program) = cx.rival_program()
            && seated.bot_protocol().is_some()
            && !is_shared
        {
            program.take_seat(&mut seated);
        } else if seated.is_party() || is_shared {
            return Self::Open(Route::Join(seated, seed));
        }
        Self::play(Launch::new(cx, seated, seed))
    }

    /// Starts `setup` on a seed that was typed.
    pub(crate) fn start_on(cx: &mut Context, setup: &Setup, seed: &str) -> Self {
        match seed.parse() {
            Ok(seed) => Self::start(cx, setup, Some(seed)),
            Err(_) => Self::refused(cx, Message::new("seed.too-large", &[&u64::MAX])),
        }
    }

    /// Plays an `exercise` of `game`, with the options that the player last chose for its mode.
    pub(crate) fn exercise(cx: &mut Context, game: &'static Cartridge, exercise: Exercise) -> Self {
        let Exercise { mode, options, position } = exercise;
        let chosen = cx.settings.setups(game).iter().find(|setup| setup.mode().id == mode);
        let Some(mut setup) = chosen.cloned() else { return Self::Stay };
        let mut options = options.iter();
        let set = options.try_for_each(|(option, value)| setup.set(option, value));
        match set.and_then(|()| setup.set_position(position)) {
            Ok(()) => Self::start(cx, &setup, None),
            Err(cause) => Self::refused(cx, Message::new("shelf.unplayable", &[]).because(cause)),
        }
    }

    /// Plays the seed of `rival`, beside it.
    pub(crate) fn race(cx: &mut Context, rival: &Run, label: &Label) -> Self {
        if rival.setup().seats() > 1 {
            return Self::refused(cx, Message::new("notice.no-race", &[]));
        }
        Self::play(Launch::race(cx, rival, label))
    }

    pub(crate) fn level(cx: &mut Context, level: &Level) -> Self {
        Launch::level(cx, level).map_or_else(|reason| Self::refused(cx, reason), Self::play)
    }

    pub(crate) fn edit(cx: &mut Context, opened: Option<OpenLevel>) -> Self {
        match opened.and_then(|opened| Some((Editor::new(opened.level)?, opened.own))) {
            Some((editor, own)) => Self::Open(Route::Editor(Box::new(editor), own.map(Box::new))),
            None => Self::refused(cx, Message::new("editor.cannot", &[])),
        }
    }

    /// Watches the solution of `level`.
    pub(crate) fn solution(cx: &mut Context, level: &Level) -> Self {
        let label = launch::label(cx, Origin::Level);
        match level.solution() {
            Some(run) => Self::Open(Route::Viewer(Box::new(run), label)),
            None => Self::refused(cx, Message::new("shelf.no-solution", &[])),
        }
    }

    /// Opens what was pasted, dropped or named on the command line. A level also goes on the shelf,
    /// unless it came in a link.
    pub(crate) fn import(cx: &mut Context, import: Import) -> Self {
        match import {
            Import::Replay(run, label) => Self::Open(Route::Viewer(run, label)),
            Import::Pages(game, pages) => Self::Open(Route::Pages(game, pages)),
            Import::Level(level) => {
                shelf::keep(cx, &level);
                Self::level(cx, &level)
            }
            Import::LinkedLevel(level) => {
                cx.store.read_levels();
                cx.linked_level = Some((Level::clone(&level), level.fingerprint()));
                Self::level(cx, &level)
            }
            Import::Room(link) => match Intent::of_link(link) {
                Ok((intent, code)) => Self::Open(Route::Lobby(Box::new(intent), code)),
                Err(reason) => Self::refused(cx, reason),
            },
            Import::Game(game) => Self::linked_game(cx, &game),
            Import::Daily(game) => {
                Self::play(Launch { start: Start::AtOnce, ..Launch::daily(cx, game) })
            }
        }
    }

    /// Starts the game of a link at once. Any handling in the link is for this game alone.
    fn linked_game(cx: &mut Context, LinkedGame { setup, seed, handling }: &LinkedGame) -> Self {
        if setup.mode().needs_a_level {
            return Self::start(cx, setup, *seed);
        }
        let mut seated = launch::seated(cx, setup);
        for (option, value) in setup.options().filter(|(option, _)| handling.contains(&option.id)) {
            // The link's own setup has taken this value.
            let _ = seated.set(option.id, &value.to_string());
        }
        Self::play(Launch { start: Start::AtOnce, ..Launch::new(cx, seated, *seed) })
    }

    pub(crate) fn ask_for_code(cx: &Context) -> Self {
        let request = TextRequest::new(&cx.text, "host-list.code", *Code::LENGTH.end());
        Self::ask(request.with_letters(Code::LETTERS))
    }

    /// Joins the host at `address` with the code that was typed, or says that it is none.
    pub(crate) fn join(cx: &mut Context, address: String, typed: &str) -> Option<Self> {
        let code = Code::parse(typed);
        if code.is_none() {
            cx.refuse(Message::new("host-list.short-code", &[Code::LENGTH.start()]));
        }
        Some(Self::Open(Route::Lobby(Box::new(Intent::Join(address)), code?)))
    }

    /// Says why not, and stays.
    pub(crate) fn refused(cx: &mut Context, reason: Message) -> Self {
        cx.refuse(reason);
        Self::Stay
    }
}
