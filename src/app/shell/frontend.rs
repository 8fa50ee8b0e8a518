//! The launcher as the platform sees it: signals go in, and frames, sounds and requests come out.

use std::mem;

use gridcade_kit::Millis;
use gridcade_kit::paint::{Canvas, Palette, Rect};

use super::app::App;
use super::narration::{Painted, narrate};
use crate::app::screen::Keys;
use crate::app::services::buttons;
use crate::app::ui::{POLL, Ui};
use crate::audio::{Mix, Sound};
use crate::frontend::{Finger, FingerPhase, Frontend, Requests, Signal, Timestamp};
use crate::net::{Mailbox, Networked, SocketRequests};

/// A datagram does not wake the loop, so it looks this often while a socket is open.
const NETWORK_POLL: Timestamp = 12;

impl App {
    /// Paints the present screen with `words` in place of the phrases for `keys`. A test tries a rare
    /// phrase in this way, where a common one stands in the same box.
    pub fn paint_reworded(&mut self, canvas: &mut Canvas, keys: &[&str], words: &'static str) {
        let usual = (self.cx.text.clone(), self.cx.game_texts.clone());
        for text in self.cx.game_texts.iter_mut().chain([&mut self.cx.text]) {
            keys.iter().for_each(|key| text.reword(key, words));
        }
        self.steady_until = 0;
        self.frame(canvas, self.cx.now);
        (self.cx.text, self.cx.game_texts) = usual;
        self.steady_until = 0;
    }

    /// Notices that the window has been resized or the device turned.
    fn follow_size(&mut self, canvas: &Canvas) {
        if mem::replace(&mut self.cx.screen, canvas.safe_area()) != canvas.safe_area() {
            self.steady_until = 0;
            self.menu.release_pointer();
            self.stack.top_mut().resized(&mut self.cx);
        }
    }

    fn paint_whole(&mut self, canvas: &mut Canvas) {
        self.repainted = canvas.area();
        canvas.reset_room();
        self.steady_until = Timestamp::MAX;
        if self.cx.is_visible && !self.stack.has_quit {
            let (screen, info) = (self.stack.top(), self.info());
            let (is_live, is_narrated) = (info.is_live(), self.cx.is_in_browser());
            if is_narrated && !is_live {
                canvas.transcribe();
            }
            let mut ui = Ui::new(canvas, &self.cx, self.menu.list_drag(self.cx.now));
            if info.has_footer {
                ui.footer(&screen.prompts(&self.cx), &[]);
            }
            screen.draw(&mut ui);
            let (footer_start, highlight) = (ui.canvas.transcript().len(), ui.highlight);
            ui.draw_footer();
            if !ui.list_glides {
                self.menu.stop_glide();
            }
            let captions = ui.canvas.take_transcript();
            let heading = ui.heading_area;
            self.menu.hotspots = ui.into_hotspots();
            if is_narrated {
                canvas.transcribe();
            }
            self.cx.notices.draw(canvas, &self.cx.text, self.cx.now, is_live, heading);
            if is_narrated {
                let (notices, hotspots) = (&canvas.take_transcript(), &self.menu.hotspots);
                let (screen, footer) = captions.split_at(footer_start);
                let painted = Painted { screen, footer, highlight, hotspots, notices };
                let words = narrate(&self.cx, self.info(), &painted);
                self.narrator.follow(words, &painted);
            }
        }
    }

    /// Paints only what moves, if nothing else can have changed. Returns whether that was enough.
    fn paint_part(&mut self, canvas: &mut Canvas, now: Timestamp) -> bool {
        let (moving, holds_still) = (canvas.confined_change(), canvas.holds_still());
        canvas.take_next_change();
        let (cx, info) = (&self.cx, self.info());
        let is_steady = now < self.steady_until
            && self.tick_due.is_some_and(|due| now < due)
            && cx.notices.is_empty();
        let run = info.run.filter(|_| is_steady && info.shows_only_the_game);
        match (run, moving) {
            (Some(run), Some((_, area))) => {
                canvas.clipped(area, |canvas| run.game().draw_part(canvas, area, &cx.scene(run)));
            }
            (Some(_), None) if holds_still => canvas.hold_still(),
            _ => return false,
        }
        self.repainted = moving.map(|(_, area)| area).unwrap_or_default();
        true
    }

    /// All that a finger can change in a game by moving.
    fn finger_effects(&self) -> impl PartialEq + use<> {
        let info = self.info();
        let recorded = info.run.map(|run| (run.log().len(), run.changes().len()));
        (recorded, info.gesture_due, self.cx.uses_touch)
    }

    /// When there is next something to do besides painting.
    fn next_update(&self) -> Option<Timestamp> {
        let cx = &self.cx;
        let store = cx.store.next_update(cx.now);
        let is_online = cx.network.mailbox.wanted != SocketRequests::default();
        let network = is_online.then_some(cx.now + NETWORK_POLL);
        let keys = [cx.keyboard.due(), self.menu.next_repeat()];
        [self.autosave.due, store, network].into_iter().chain(keys).flatten().min()
    }
}

impl Frontend for App {
    fn signal(&mut self, signal: Signal, now: Timestamp) {
        self.update(now);
        // Releases are half of all signals, and most change nothing. Those that do say so themselves.
        let is_release = matches!(signal, Signal::KeyUp(..));
        // A finger that is down moves in nearly every frame.
        let is_move = matches!(signal, Signal::Finger(Finger { phase: FingerPhase::Moved, .. }));
        let before = is_move.then(|| self.finger_effects());
        self.narrator.is_asked |= !matches!(signal, Signal::KeyUp(..) | Signal::Pointer(..));
        self.take_signal(signal);
        if !is_release && before.is_none_or(|before| before != self.finger_effects()) {
            self.steady_until = 0;
        }
    }

    fn frame(&mut self, canvas: &mut Canvas, now: Timestamp) -> Option<Millis> {
        self.update(now);
        self.follow_size(canvas);
        canvas.set_language(self.cx.text.language().tag());
        if !self.paint_part(canvas, now) {
            self.paint_whole(canvas);
        }
        self.tick_due = self.next_tick();
        let announced = canvas.unconfined_change().map(|ms| now + Timestamp::from(ms));
        self.steady_until = self.steady_until.min(announced.unwrap_or(Timestamp::MAX));

        let after = |moment: Timestamp| moment.saturating_sub(now) as Millis;
        let waits = [
            canvas.confined_change().map(|(ms, _)| ms),
            Some(self.steady_until).filter(|&until| until < Timestamp::MAX).map(after),
            self.tick_due.map(|due| after(due).max(POLL)),
            self.next_update().map(after),
        ];
        let sleep = waits.into_iter().flatten().min();
        self.due = sleep.map(|sleep| now + Timestamp::from(sleep));
        sleep
    }

    fn repainted(&self) -> Rect {
        self.repainted
    }

    fn palette(&self) -> &Palette {
        &self.cx.palette
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        mem::take(&mut self.cx.sounds)
    }

    fn take_copied(&mut self) -> Option<String> {
        self.cx.copied.take()
    }

    fn take_shared(&mut self) -> Option<String> {
        self.cx.shared.take()
    }

    fn take_paste_request(&mut self) -> bool {
        mem::take(&mut self.cx.wants_paste)
    }

    fn requests(&self) -> Requests {
        let (settings, info) = (&self.cx.settings, self.info());
        let volume = |volume| if settings.muted { 0 } else { volume };
        Requests {
            window_size: settings.window_size,
            maximized: settings.maximized,
            whole_pixels: settings.whole_pixels,
            full_screen: settings.full_screen,
            vsync: settings.vsync,
            typing: if let Keys::Text(area) = info.keys { Some(area) } else { None },
            takes_pastes: !info
                .run
                .is_some_and(|run| info.is_live() && buttons::paste_is_play(&self.cx, run.setup())),
            hide_pointer: !self.menu.uses_pointer,
            mix: Mix {
                tune: info.tune.filter(|_| self.cx.is_in_front()),
                danger: info.run.map_or(0, |run| run.game().danger()),
                music_volume: volume(settings.music_volume),
                effects_volume: volume(settings.effects_volume),
            },
            quit: self.stack.has_quit,
        }
    }
}

impl Networked for App {
    fn mailbox(&mut self) -> &mut Mailbox {
        &mut self.cx.network.mailbox
    }
}
