//! The window: opening it, following its state, and doing what the launcher wishes with it.

use std::env;
use std::time::Duration;

use gridcade_kit::host::Palette;
use gridcade_kit::paint::{Canvas, Rect};
use sdl2::event::WindowEvent;
use sdl2::video::{self, FullscreenType};
use sdl2::{EventPump, Sdl, VideoSubsystem, hint};

use super::icon;
use super::presenter::{Presenter, sdl_rect};
use crate::frontend::{Signal, Wishes};

const SMALLEST: (u32, u32) = (160, 90);
const USUAL_REFRESH_RATE: u32 = 60;
/// The time between the frames of an animation that nobody can see.
const HIDDEN_PERIOD: Duration = Duration::from_millis(100);

const HINTS: [(&str, &str); 5] = [
    ("SDL_APP_NAME", "Gridcade"),
    ("SDL_IME_SHOW_UI", "1"),
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    // Otherwise some desktops turn off their own effects while the window is open.
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    ("SDL_WINDOWS_DPI_SCALING", "1"),
];

pub(super) struct Window {
    presenter: Presenter,
    pub(super) inner: video::Window,
    /// The wishes that were last carried out.
    obeyed: Wishes,
    refresh_period: Duration,
    is_visible: bool,
    is_focused: bool,
}

impl Window {
    pub(super) fn open(sdl: &Sdl, wishes: &Wishes) -> Result<Self, String> {
        let video = connect(sdl)?;
        // SDL starts with it on, which lets an input method swallow the game's keys.
        video.text_input().stop();
        let room = video.display_usable_bounds(0).map_or(wishes.window_size, |room| room.size());
        let width = wishes.window_size.0.min(room.0).max(SMALLEST.0);
        let height = wishes.window_size.1.min(room.1).max(SMALLEST.1);
        let mut builder = video.window("Gridcade", width, height);
        builder.position_centered().resizable().allow_highdpi().hidden();
        let mut inner = builder.build().map_err(|why| format!("cannot open a window: {why}"))?;
        _ = inner.set_minimum_size(SMALLEST.0, SMALLEST.1);
        let mut window = Self {
            presenter: Presenter::new(&mut inner, wishes.vsync),
            obeyed: Wishes { full_screen: false, typing: None, hide_pointer: false, ..*wishes },
            refresh_period: refresh_period(&inner),
            inner,
            is_visible: true,
            // Without a window manager nobody says otherwise, and keys arrive all the same.
            is_focused: true,
        };
        window.obey(wishes);
        window.inner.show();
        Ok(window)
    }

    pub(super) fn set_icon(&mut self) {
        if let Ok(icon) = icon::surface() {
            self.inner.set_icon(icon);
        }
    }

    /// Carries out the wishes that have changed. One that the system refuses is not retried.
    pub(super) fn obey(&mut self, wishes: &Wishes) {
        let before = std::mem::replace(&mut self.obeyed, wishes.clone());
        if wishes.vsync != before.vsync {
            self.presenter.set_vsync(&mut self.inner, wishes.vsync);
        }
        if wishes.full_screen != before.full_screen {
            let kind =
                if wishes.full_screen { FullscreenType::Desktop } else { FullscreenType::Off };
            _ = self.inner.set_fullscreen(kind);
        }
        if wishes.hide_pointer != before.hide_pointer {
            self.inner.subsystem().sdl().mouse().show_cursor(!wishes.hide_pointer);
        }
        if wishes.typing != before.typing {
            self.aim_text_input();
        }
    }

    /// Turns text input on or off, and tells an input method where to put its candidates.
    fn aim_text_input(&self) {
        let input = self.inner.subsystem().text_input();
        let Some(area) = self.obeyed.typing else { return input.stop() };
        let view = self.presenter.view();
        let Rect { x, y, w, h } = view.to_window(area.intersection(Canvas::AREA));
        let [x, y, w, h] = [x, y, w, h].map(|pixels| (pixels as f32 / self.density()) as i32);
        input.set_rect(sdl_rect(Rect::new(x, y, w, h)));
        if !input.is_active() {
            input.start();
        }
    }

    /// The screen saver does not notice a gamepad by itself.
    pub(super) fn keep_awake(&self, is_wanted: bool) {
        match is_wanted {
            true => self.inner.subsystem().disable_screen_saver(),
            false => self.inner.subsystem().enable_screen_saver(),
        }
    }

    /// Follows `event`, and returns what the launcher should know of it.
    pub(super) fn notice(&mut self, event: WindowEvent) -> Option<Signal> {
        use WindowEvent::*;
        let changed = |state: &mut bool, to| (std::mem::replace(state, to) != to).then_some(to);
        if matches!(event, Exposed | SizeChanged(..) | Shown | Restored | Maximized) {
            self.presenter.invalidate();
        }
        if matches!(event, DisplayChanged(_) | SizeChanged(..) | FocusGained) {
            self.refresh_period = refresh_period(&self.inner);
        }
        match event {
            Shown | Restored | Maximized => {
                changed(&mut self.is_visible, true).map(Signal::Visible)
            }
            Hidden | Minimized => changed(&mut self.is_visible, false).map(Signal::Visible),
            FocusGained => changed(&mut self.is_focused, true).map(Signal::Focused),
            FocusLost => changed(&mut self.is_focused, false).map(Signal::Focused),
            Resized(w, h) if self.inner.fullscreen_state() == FullscreenType::Off => {
                Some(Signal::Resized(w.unsigned_abs(), h.unsigned_abs()))
            }
            _ => Option::None,
        }
    }

    pub(super) fn present(
        &mut self,
        canvas: &Canvas,
        palette: &Palette,
        events: &EventPump,
    ) -> Result<(), String> {
        if !self.is_visible {
            return Ok(());
        }
        let shown = self.presenter.present(&self.inner, canvas, palette, events);
        shown.map_err(|why| format!("cannot draw in the window: {why}"))
    }

    /// Whether it needs painting though the picture is the same.
    pub(super) const fn is_stale(&self) -> bool {
        self.is_visible && self.presenter.is_stale()
    }

    pub(super) const fn is_visible(&self) -> bool {
        self.is_visible
    }

    pub(super) const fn is_in_front(&self) -> bool {
        self.is_visible && self.is_focused
    }

    pub(super) const fn is_typing(&self) -> bool {
        self.obeyed.typing.is_some()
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
        self.presenter.view().window.w as f32 / self.inner.size().0.max(1) as f32
    }
}

/// Connects to a display that someone can see, unless `SDL_VIDEODRIVER` asks for another kind.
fn connect(sdl: &Sdl) -> Result<VideoSubsystem, String> {
    HINTS.iter().for_each(|(name, value)| _ = hint::set(name, value));
    let is_chosen = hint::get("SDL_VIDEODRIVER").is_some_and(|name| !name.is_empty());
    if is_chosen {
        return sdl.video().map_err(|why| format!("no display: {why} (see SDL_VIDEODRIVER)"));
    }
    if cfg!(target_os = "linux") && !video::drivers().any(|name| matches!(name, "x11" | "wayland"))
    {
        return Err("no display: this copy was built without X11's or Wayland's headers".into());
    }
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !(is_set("WAYLAND_DISPLAY") && is_set("XDG_RUNTIME_DIR")) {
        // Trying Wayland would only make its library complain.
        hint::set_with_priority("SDL_VIDEODRIVER", "x11", &hint::Hint::Override);
    }
    let is_real = |video: &VideoSubsystem| {
        !matches!(video.current_video_driver(), "offscreen" | "dummy" | "evdev")
    };
    sdl.video().ok().filter(is_real).ok_or_else(|| {
        let has_variables = cfg!(all(unix, not(target_os = "macos")));
        let advice = if has_variables { " (check DISPLAY or WAYLAND_DISPLAY)" } else { "" };
        format!("no display to open a window on{advice}")
    })
}

fn refresh_period(window: &video::Window) -> Duration {
    let mode = window.display_index().and_then(|at| window.subsystem().current_display_mode(at));
    let rate = mode.ok().map(|mode| mode.refresh_rate.unsigned_abs());
    let plausible = rate.filter(|rate| (20..=1000).contains(rate));
    Duration::from_secs(1) / plausible.unwrap_or(USUAL_REFRESH_RATE)
}
