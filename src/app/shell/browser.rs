//! What only a browser asks of the launcher, or tells it.

use gridcade_kit::Language;
use gridcade_kit::paint::Rect;

use super::app::App;
use crate::app::context::PageRequest;
use crate::words::Message;

impl App {
    /// Whether keys are the buttons of a game.
    pub fn is_in_play(&self) -> bool {
        self.info().is_live()
    }

    /// What a screen reader is to say of the last frame.
    pub fn narration(&self) -> &str {
        &self.narrator.words
    }

    /// What can be tapped in that frame, and the words on it. A phone's screen reader has no keys.
    pub fn targets(&self) -> &[(Rect, String)] {
        &self.narrator.targets
    }

    /// The language on the screen.
    pub const fn language(&self) -> Language {
        self.cx.text.language()
    }

    /// The language that the player has chosen. The page fetches its phrases.
    pub fn wanted_language(&self) -> Language {
        self.cx.wanted_language()
    }

    /// Changes to that language, if its phrases have now arrived.
    pub fn follow_language(&mut self) {
        self.cx.restyle();
    }

    /// What the player has asked of the browser, since this was last called.
    pub const fn take_page_request(&mut self) -> Option<PageRequest> {
        self.cx.page_request.take()
    }

    /// Tells the player of a problem that arose outside the launcher.
    pub fn report(&mut self, problem: Message) {
        self.cx.notices.report(problem);
    }

    /// Answers what the player did.
    pub fn notify(&mut self, message: Message) {
        self.cx.notify(message);
    }

    /// A phrase in the language of the screens.
    pub fn phrase(&self, key: &str) -> String {
        self.cx.text.get(key)
    }

    /// Reads the records again, which another tab has changed.
    pub fn refresh_store(&mut self) {
        self.cx.store.refresh();
    }

    /// Offers a backup, and the home screen if the page `can_install` itself, when the player next
    /// comes to the main menu.
    pub const fn offer_safekeeping(&mut self, can_install: bool) {
        self.safekeeping = Some(can_install);
    }
}
