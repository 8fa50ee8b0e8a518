//! Takes the page's events. Storage is filled before there is a launcher.

use std::sync::Arc;

use gridcade_kit::Language;

use super::arcade::Arcade;
use super::page_api::PageApi;
use super::protocol::{Command, Event, StorageEvent};
use super::storage::{Mirror, Write};
use crate::frontend::Timestamp;

/// All that lives in one tab.
pub struct Page {
    api: PageApi,
    storage: Arc<Mirror>,
    arcade: Option<Arcade>,
}

impl Page {
    pub fn new(api: PageApi) -> Self {
        Self { api, storage: Arc::default(), arcade: None }
    }

    /// Handles an event, which is `json` and `bytes`, and happened at `now`.
    pub fn receive(&mut self, json: &[u8], bytes: &[u8], now: Timestamp) {
        let event = serde_json::from_slice(json);
        if let Ok(Event::Phrases(tag)) = &event {
            Language::first_of([tag]).supply(String::from_utf8_lossy(bytes).into());
        }
        match (event, &mut self.arcade) {
            (Ok(Event::Start(browser)), _) => {
                self.storage.name_tab(&browser.tab);
                self.arcade = Some(Arcade::new(self.api, self.storage.clone(), browser));
            }
            (Ok(Event::Storage(event)), _) => self.storage_event(event, bytes),
            (Ok(event), Some(arcade)) => arcade.handle(event, bytes, now),
            (Ok(_), None) => {}
            (Err(error), _) => self.api.send(&Command::Log(error.to_string())),
        }
        if let Some(arcade) = &mut self.arcade {
            arcade.tell_page();
        }
    }

    fn storage_event(&self, event: StorageEvent, bytes: &[u8]) {
        match event {
            StorageEvent::Found(name) => self.storage.receive(&name, Some(bytes)),
            StorageEvent::Gone(name) => self.storage.receive(&name, None),
            StorageEvent::TabClosed(tab) => self.storage.forget_tab(&tab),
            StorageEvent::Save => self.storage.save(|write| match write {
                Write::Cut(name, index) => self.api.send(&Command::Cut(name, index)),
                Write::Put(name, index, bytes) => {
                    self.api.send_with(&Command::Put(name, index), bytes);
                }
            }),
            StorageEvent::Saved => {
                if let Some(lines) = self.storage.saved() {
                    self.api.send(&Command::Recorded(lines));
                }
            }
            StorageEvent::Failed(is_full) => self.storage.failed(is_full),
        }
    }
}
