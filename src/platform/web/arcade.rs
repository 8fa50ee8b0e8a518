//! Runs the launcher in a page, as the window's loop does on the desktop.

use std::sync::Arc;

use gridcade_kit::paint::glyph_file;
use gridcade_kit::task::Queue;

use super::environment::environment;
use super::files::Downloads;
use super::input::Input;
use super::network::Network;
use super::page_api::PageApi;
use super::picture::Picture;
use super::protocol::{Browser, Command, Event, InputEvent, State};
use super::speaker::Speaker;
use super::storage::Mirror;
use crate::app::{App, Opening, PageRequest};
use crate::frontend::{Frontend, Signal, Timestamp};
use crate::games::GAMES;
use crate::net::Networked;
use crate::words::Message;

/// Background work gives way to keys and frames after this many milliseconds.
const WORK_SLICE: f64 = 3.0;

pub(super) struct Arcade {
    api: PageApi,
    app: App,
    storage: Arc<Mirror>,
    jobs: Arc<Queue>,
    downloads: Arc<Downloads>,
    input: Input,
    network: Network,
    picture: Picture,
    speaker: Speaker,
    /// What the page was last told.
    state: State,
}

impl Arcade {
    pub(super) fn new(api: PageApi, storage: Arc<Mirror>, browser: Browser) -> Self {
        let (jobs, downloads) = (Arc::new(Queue::default()), Arc::new(Downloads::new(api)));
        let environment = environment(api, &browser, jobs.clone(), downloads.clone());
        let mut app = App::new(GAMES, storage.clone(), environment, Opening::Menu);
        // A link starts its game at once, and must not mistake another tab's running game for a saved one.
        app.flush();
        app.set_uses_touch(browser.is_touch);
        // A page always opens outside full screen, whatever the settings remember.
        app.signal(Signal::FullScreen(false), 0);
        Self {
            api,
            app,
            storage,
            jobs,
            downloads,
            input: Input::default(),
            network: Network::new(api),
            picture: Picture::new(api, browser.window),
            speaker: Speaker::new(api),
            state: State::default(),
        }
    }

    pub(super) fn handle(&mut self, event: Event, bytes: &[u8], now: Timestamp) {
        self.act_on(event, bytes, now);
        self.network.serve(self.app.mailbox(), now);
    }

    fn act_on(&mut self, event: Event, bytes: &[u8], now: Timestamp) {
        match event {
            Event::Socket(news) => return self.network.hear(news, bytes),
            Event::Frame => return self.frame(now),
            Event::Work => return self.work(),
            Event::Music => return self.speaker.send_music(),
            Event::Start(_) | Event::Storage(_) => return,
            Event::Input(event) => {
                let is_key = matches!(event, InputEvent::KeyDown(_));
                for signal in self.input.translate(event, &self.picture) {
                    self.app.signal(signal, now);
                }
                // A key waits for the frame, by when the browser's own paste may have answered it.
                if !is_key {
                    self.paste();
                }
            }
            Event::Resize(window) => self.picture.resize(window),
            Event::File(name, error) => {
                self.app.signal(self.downloads.dropped(name, error.map_or(Ok(bytes), Err)), now);
            }
            Event::Glyphs => {
                glyph_file::supply(bytes.to_vec());
                self.picture.clear();
            }
            Event::Phrases(_) => {
                self.app.follow_language();
                self.picture.clear();
            }
            Event::NoPhrases => self.app.report(Message::new("browser.no-language", &[])),
            Event::MayBeCleared(can_install) => self.app.offer_safekeeping(can_install),
            Event::Copied => self.app.notify(Message::new("browser.copied", &[])),
            Event::NotCopied => self.app.report(Message::new("browser.not-copied", &[])),
        }
        self.api.send(&Command::Sleep(Some(0)));
    }

    fn frame(&mut self, now: Timestamp) {
        let canvas = self.picture.canvas(self.app.requests().whole_pixels);
        let sleep = self.app.frame(canvas, now);
        self.picture.present(self.app.repainted(), self.app.palette());
        self.api.send(&Command::Sleep(sleep));
        self.paste();
    }

    fn paste(&mut self) {
        if self.app.take_paste_request() {
            self.api.send(&Command::Paste(&self.app.phrase("browser.paste")));
        }
    }

    fn work(&self) {
        let until = (self.api.elapsed)() + WORK_SLICE;
        while self.jobs.run_step() && (self.api.elapsed)() < until {}
    }

    /// Passes on what an event has led to. It is done at once, because a browser opens its keyboard,
    /// clipboard and file picker only in answer to a key or a tap.
    pub(super) fn tell_page(&mut self) {
        self.follow_storage();
        let (api, requests) = (self.api, self.app.requests());
        self.speaker.set_mix(requests.mix);
        let target = |(area, words): &(_, String)| (self.picture.to_page(*area), words.clone());
        let state = State {
            is_in_play: self.app.is_in_play(),
            takes_pastes: requests.takes_pastes,
            typing: requests.typing.map(|area| self.picture.to_page(area)),
            hides_pointer: requests.hide_pointer,
            is_full_screen: requests.full_screen,
            has_music: self.speaker.has_music(),
            needs_speaker: requests.mix.is_live(),
            needs_glyphs: glyph_file::is_missed(),
            is_storage_busy: self.storage.is_busy(),
            has_unsaved_changes: self.storage.has_unsaved_changes(),
            narration: self.app.narration().into(),
            targets: self.app.targets().iter().map(target).collect(),
            language: self.app.language().tag(),
            wanted_language: self.app.wanted_language().tag(),
        };
        if state != self.state {
            api.send(&Command::State(&state));
            self.state = state;
        }
        self.app.take_sounds().into_iter().for_each(|sound| self.speaker.play(sound));
        if let Some(text) = self.app.take_copied() {
            api.send(&Command::Copy(&text));
        }
        if let Some(text) = self.app.take_shared() {
            api.send(&Command::Share(&text));
        }
        match self.app.take_page_request() {
            Some(PageRequest::PickFile) => api.send(&Command::PickFile),
            Some(PageRequest::Install) => api.send(&Command::Install),
            Some(PageRequest::NoteOffer) => api.send(&Command::NoteOffer),
            None => {}
        }
        if self.speaker.make_effects() || !self.jobs.is_empty() {
            api.send(&Command::Work);
        }
    }

    fn follow_storage(&mut self) {
        let news = self.storage.take_news();
        if news.has_changed_elsewhere || news.problem.is_some() {
            self.api.send(&Command::Sleep(Some(0)));
        }
        if news.has_changed_elsewhere {
            self.app.refresh_store();
        }
        if let Some(problem) = news.problem {
            self.app.report(problem);
        }
    }
}
