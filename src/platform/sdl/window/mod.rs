//! The window: following its state, and doing what the launcher asks of it.

mod icon;
mod placing;

use std::time::Duration;

use gridcade_kit::paint::{Canvas, Palette, Rect};
use sdl2::event::WindowEvent;
use sdl2::video::{self, FullscreenType};
use sdl2::{EventPump, VideoSubsystem};

use super::display::refresh_period;
use super::presenter::{Presenter, has_framebuffer, sdl_rect};
use super::x11;
use crate::frontend::{Requests, Signal};
use crate::platform::picture::Fit;
use crate::platform::shape::{Shape, ShapeWatch};

/// The time between the frames of an animation that nobody can see.
const HIDDEN_PERIOD: Duration = Duration::from_millis(100);

pub(super) struct Window {
    presenter: Presenter,
    pub(super) inner: video::Window,
    /// The requests that were last carried out.
    obeyed: Requests,
    shape: ShapeWatch,
    refresh_period: Duration,
    is_visible: bool,
}

impl Window {
    pub(super) fn open(
        video: &VideoSubsystem,
        requests: &Requests,
        events: &EventPump,
    ) -> Result<Self, String> {
        // SDL starts with it on, which lets an input method swallow the game's keys.
        video.text_input().stop();
        let shape = Shape {
            size: requests.window_size,
            is_maximized: requests.maximized,
            is_full_screen: requests.full_screen,
        };
        let mut inner = placing::create(video, shape, 0)?;
        let presenter = Presenter::new(&mut inner, requests.vsync, events);
        let size = placing::show(&mut inner, shape, None);
        Ok(Self {
            presenter,
            // Hiding the pointer reads a theme of cursors, so it waits for the first frame.
            obeyed: Requests { typing: None, hide_pointer: false, ..requests.clone() },
            shape: ShapeWatch::new(Shape { size, ..shape }),
            refresh_period: refresh_period(&inner),
            inner,
            is_visible: true,
        })
    }

    pub(super) fn set_icon(&mut self) {
        if let Ok(icon) = icon::surface() {
            self.inner.set_icon(icon);
        }
    }

    /// Carries out the requests that have changed. One that the system refuses is not retried.
    pub(super) fn obey(&mut self, requests: &Requests, events: &EventPump) {
        let before = std::mem::replace(&mut self.obeyed, requests.clone());
        if requests.vsync != before.vsync {
            match has_framebuffer(&self.inner) {
                true => _ = self.replace(events),
                false => self.presenter.set_vsync(&mut self.inner, requests.vsync),
            }
        }
        if requests.whole_pixels != before.whole_pixels {
            self.presenter.invalidate();
        }
        if requests.full_screen != before.full_screen {
            self.set_full_screen(requests.full_screen);
        }
        if requests.hide_pointer != before.hide_pointer {
            self.inner.subsystem().sdl().mouse().show_cursor(!requests.hide_pointer);
        }
        if requests.typing != before.typing {
            self.aim_text_input();
        }
    }

    /// Puts a new window in this one's place, to change between the framebuffer and the graphics
    /// card. SDL would do so by itself, but would lose the normal size and the state.
    fn replace(&mut self, events: &EventPump) -> Result<(), String> {
        let shape = Shape { is_full_screen: self.obeyed.full_screen, ..self.shape.known() };
        let corner = self.inner.position();
        let display = self.inner.display_index().unwrap_or(0);
        let mut inner = placing::create(self.inner.subsystem(), shape, display)?;
        self.presenter = Presenter::new(&mut inner, self.obeyed.vsync, events);
        self.inner = inner;
        self.set_icon();
        placing::show(&mut self.inner, shape, Some(corner));
        Ok(())
    }

    fn set_full_screen(&mut self, is_wanted: bool) {
        let is_by_sdl = self.inner.fullscreen_state() != FullscreenType::Off;
        let is_by_manager = !is_by_sdl && self.seen_shape().is_full_screen;
        match (is_wanted, is_by_manager) {
            (true, true) => {}
            (true, false) => _ = self.inner.set_fullscreen(FullscreenType::Desktop),
            (false, true) => x11::leave_full_screen(&self.inner),
            (false, false) => _ = self.inner.set_fullscreen(FullscreenType::Off),
        }
    }

    /// Turns text input on or off, and tells an input method where to put its candidates.
    fn aim_text_input(&self) {
        let input = self.inner.subsystem().text_input();
        let Some(area) = self.obeyed.typing else { return input.stop() };
        // On macOS, starting makes a new text field, so a box that was set before is lost.
        if !input.is_active() {
            input.start();
        }
        let view = self.presenter.view();
        let Rect { x, y, w, h } = view.to_window(area.intersection(Canvas::AREA));
        let [x, y, w, h] = [x, y, w, h].map(|pixels| (pixels as f32 / self.density()) as i32);
        input.set_rect(sdl_rect(Rect::new(x, y, w, h)));
    }

    /// The screen saver does not notice a gamepad by itself.
    pub(super) fn keep_awake(&self, is_wanted: bool) {
        match is_wanted {
            true => self.inner.subsystem().disable_screen_saver(),
            false => self.inner.subsystem().enable_screen_saver(),
        }
    }

    /// Follows `event`, and returns what the launcher should know of it.
    pub(super) fn notice(&mut self, id: u32, event: WindowEvent, now: Duration) -> Option<Signal> {
        use WindowEvent::*;
        // Of a window that has been replaced, it matters only that it took the focus with it.
        if id != self.inner.id() && event != FocusLost {
            return Option::None;
        }
        if matches!(event, Exposed | SizeChanged(..) | Shown | Restored | Maximized) {
            self.invalidate();
        }
        if matches!(event, SizeChanged(..) | Restored | Maximized) {
            self.shape.stir(now);
        }
        if matches!(event, DisplayChanged(_) | SizeChanged(..) | FocusGained) {
            self.refresh_period = refresh_period(&self.inner);
        }
        match event {
            Shown | Restored | Maximized => self.set_visible(true),
            Hidden | Minimized => self.set_visible(false),
            FocusGained => {
                // On Windows, SDL can turn an input method off only in a window that has the focus.
                self.aim_text_input();
                Some(Signal::Focused(true))
            }
            FocusLost => Some(Signal::Focused(false)),
            _ => Option::None,
        }
    }

    fn set_visible(&mut self, is_visible: bool) -> Option<Signal> {
        let was_visible = std::mem::replace(&mut self.is_visible, is_visible);
        (was_visible != is_visible).then_some(Signal::Visible(is_visible))
    }

    /// When [`Self::shape_news`] should next be asked for.
    pub(super) const fn shape_due(&self) -> Option<Duration> {
        self.shape.due()
    }

    /// What has changed in the window's size and state, other than by the launcher's own wish.
    pub(super) fn shape_news(&mut self) -> Vec<Signal> {
        let seen = self.is_visible.then(|| self.seen_shape());
        let mut news = self.shape.look(seen);
        news.retain(|signal| *signal != Signal::FullScreen(self.obeyed.full_screen));
        news
    }

    fn seen_shape(&self) -> Shape {
        x11::shape(&self.inner).unwrap_or_else(|| Shape {
            size: self.inner.size(),
            is_maximized: self.inner.is_maximized(),
            is_full_screen: self.inner.fullscreen_state() != FullscreenType::Off,
        })
    }

    /// Shows a canvas, of which only the given part has been painted since the last.
    pub(super) fn present(
        &mut self,
        frame: (&Canvas, Rect),
        palette: &Palette,
        events: &EventPump,
    ) -> Result<(), String> {
        if !self.is_visible {
            return Ok(());
        }
        let before = self.presenter.view();
        let fit = if self.obeyed.whole_pixels { Fit::WholePixels } else { Fit::Fill };
        let shown = self.presenter.present(&self.inner, frame, palette, fit, events);
        if self.is_typing() && self.presenter.view() != before {
            self.aim_text_input();
        }
        shown.map_err(|why| format!("cannot draw in the window: {why}"))
    }

    /// Makes the next frame repaint the whole window.
    pub(super) const fn invalidate(&mut self) {
        self.presenter.invalidate();
    }

    /// Whether it needs painting though the picture is the same.
    pub(super) const fn is_stale(&self) -> bool {
        self.is_visible && self.presenter.is_stale()
    }

    pub(super) const fn is_visible(&self) -> bool {
        self.is_visible
    }

    pub(super) const fn is_typing(&self) -> bool {
        self.obeyed.typing.is_some()
    }

    pub(super) const fn takes_pastes(&self) -> bool {
        self.obeyed.takes_pastes
    }

    /// The time between the frames of an animation.
    pub(super) fn frame_period(&self) -> Duration {
        match (self.is_visible, self.obeyed.vsync) {
            (false, _) => HIDDEN_PERIOD,
            // Come early, and let the wait for the display set the pace.
            (true, true) => self.refresh_period * 3 / 4,
            (true, false) => self.refresh_period,
        }
    }

    /// The canvas's pixel under the mouse.
    pub(super) fn to_canvas(&self, x: i32, y: i32) -> (i32, i32) {
        let [x, y] = [x, y].map(|points| (points as f32 * self.density()) as i32);
        self.presenter.view().to_canvas(x, y)
    }

    /// Real pixels for each of the points in which a high-DPI system measures windows.
    fn density(&self) -> f32 {
        self.inner.drawable_size().0.max(1) as f32 / self.inner.size().0.max(1) as f32
    }
}
