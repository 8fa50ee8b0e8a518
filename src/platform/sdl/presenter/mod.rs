//! Sends what changed in the canvas to the window.
//!
//! The quickest and lightest way is the window's own framebuffer. The graphics card is used only
//! where there is none that SDL can use (Wayland, macOS, X11 at 30 bits), or to wait for the
//! display's refresh.

mod card;
mod framebuffer;
mod update;

use gridcade_kit::paint::{Canvas, Palette, Rect};
use sdl2::video::Window;
use sdl2::{EventPump, hint};

use self::card::Card;
use self::update::Update;
pub(super) use self::update::sdl_rect;
use crate::platform::picture::{Changes, Fit, Scaler, View};

pub(super) struct Presenter {
    card: Option<Card>,
    changes: Changes,
    view: View,
    scaler: Scaler,
    /// The colours of what the window shows, or `None` if what it shows cannot be relied on.
    palette: Option<Palette>,
}

impl Presenter {
    /// SDL may make `window` anew for the graphics card, so it is best still hidden.
    pub(super) fn new(window: &mut Window, vsync: bool, events: &EventPump) -> Self {
        if has_framebuffer(window) {
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        let needs_card = vsync || !has_framebuffer(window) || window.surface(events).is_err();
        let card = if needs_card { Card::open(window, vsync) } else { None };
        let view = View::new(window.size(), Fit::Fill);
        Self { card, changes: Changes::default(), view, scaler: Scaler::new(view), palette: None }
    }

    /// Changes to or from waiting for the display, in a window that has no framebuffer.
    pub(super) fn set_vsync(&mut self, window: &mut Window, vsync: bool) {
        // A window can have only one renderer at a time.
        self.card = None;
        self.card = Card::open(window, vsync);
        self.invalidate();
    }

    pub(super) const fn view(&self) -> View {
        self.view
    }

    /// Makes the next frame repaint the whole window.
    pub(super) const fn invalidate(&mut self) {
        self.palette = None;
    }

    pub(super) const fn is_stale(&self) -> bool {
        self.palette.is_none()
    }

    pub(super) fn present(
        &mut self,
        window: &Window,
        (canvas, repainted): (&Canvas, Rect),
        palette: &Palette,
        fit: Fit,
        events: &EventPump,
    ) -> Result<(), String> {
        let size = match &self.card {
            Some(card) => card.size()?,
            None => window.surface(events)?.size(),
        };
        let view = View::new(size, fit);
        let is_intact = self.palette.as_ref() == Some(palette) && view == self.view;
        let changed = self.changes.take(canvas, if is_intact { repainted } else { Canvas::AREA });
        if is_intact && changed.is_empty() {
            return Ok(());
        }
        self.view = view;
        self.palette = Some(palette.clone());
        let painted = if self.card.is_some() { view.for_texture() } else { view };
        if self.scaler.view() != painted {
            self.scaler = Scaler::new(painted);
        }
        let places = match is_intact {
            true => changed.into_iter().map(|area| painted.to_window(area)).collect(),
            false => vec![painted.window],
        };
        let update = Update { canvas, palette, scaler: &self.scaler, places };
        match &mut self.card {
            Some(card) => card.show(&update, view),
            None => framebuffer::show(&mut window.surface(events)?, &update),
        }
    }
}

/// Whether the system lets a program write to the window's pixels.
pub(super) fn has_framebuffer(window: &Window) -> bool {
    matches!(window.subsystem().current_video_driver(), "x11" | "windows" | "dummy" | "offscreen")
}
