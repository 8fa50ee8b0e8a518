//! Sends what changed in the canvas to the window.
//!
//! The quickest and lightest way is the window's own framebuffer. The graphics card is used only
//! where there is none that SDL can use (Wayland, macOS, X11 at 30 bits), or to wait for the
//! display's refresh.

mod framebuffer;
mod gpu;
mod update;

use gridcade_kit::paint::{Canvas, Palette, Rect};
use sdl2::video::Window;
use sdl2::{EventPump, hint};

use self::gpu::GpuRenderer;
pub(super) use self::update::sdl_rect;
use self::update::{Update, strip_colors};
use crate::platform::picture::{Colors, DirtyTracker, Fit, Scaler, Viewport};

pub(super) struct Presenter {
    gpu: Option<GpuRenderer>,
    dirty: DirtyTracker,
    pub(super) viewport: Viewport,
    scaler: Scaler,
    /// The colours of what the window shows, or `None` if what it shows cannot be relied on.
    shown: Option<(Palette, Colors)>,
}

impl Presenter {
    /// SDL may make `window` anew for the graphics card, so the window should still be hidden.
    pub(super) fn new(window: &mut Window, vsync: bool, events: &EventPump) -> Self {
        if has_framebuffer(window) {
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        let needs_gpu = vsync || !has_framebuffer(window) || window.surface(events).is_err();
        let gpu = if needs_gpu { GpuRenderer::open(window, vsync) } else { None };
        let viewport = Viewport::new(window.size(), Fit::Fill);
        Self {
            gpu,
            dirty: DirtyTracker::default(),
            viewport,
            scaler: Scaler::new(viewport),
            shown: None,
        }
    }

    /// Changes to or from waiting for the display, in a window that has no framebuffer.
    pub(super) fn set_vsync(&mut self, window: &mut Window, vsync: bool) {
        // A window can have only one renderer at a time.
        self.gpu = None;
        self.gpu = GpuRenderer::open(window, vsync);
        self.invalidate();
    }

    /// Makes the next frame repaint the whole window.
    pub(super) const fn invalidate(&mut self) {
        self.shown = None;
    }

    pub(super) const fn needs_repaint(&self) -> bool {
        self.shown.is_none()
    }

    /// Follows the size of `window`.
    pub(super) fn measure(
        &mut self,
        window: &Window,
        fit: Fit,
        events: &EventPump,
    ) -> Result<(), String> {
        let size = match &self.gpu {
            Some(gpu) => gpu.renderer.output_size()?,
            None => window.surface(events)?.size(),
        };
        let viewport = Viewport::new(size, fit);
        if std::mem::replace(&mut self.viewport, viewport) != viewport {
            self.invalidate();
        }
        Ok(())
    }

    /// Shows `canvas`, which has the size that was last measured.
    pub(super) fn present(
        &mut self,
        window: &Window,
        canvas: &Canvas,
        repainted: Rect,
        palette: &Palette,
        events: &EventPump,
    ) -> Result<(), String> {
        self.shown.take_if(|(shown, _)| shown != palette);
        let (viewport, is_intact) = (self.viewport, self.shown.is_some());
        let changed = self.dirty.take(canvas, if is_intact { repainted } else { canvas.area() });
        if is_intact && changed.is_empty() {
            return Ok(());
        }
        let (_, colors) = match &mut self.shown {
            Some(shown) => shown,
            unknown => {
                let colors = match self.gpu {
                    Some(_) => strip_colors(palette),
                    None => framebuffer::colors(&window.surface(events)?, palette),
                };
                unknown.insert((palette.clone(), colors))
            }
        };
        let painted = if self.gpu.is_some() { viewport.for_texture() } else { viewport };
        if self.scaler.viewport() != painted {
            self.scaler = Scaler::new(painted);
        }
        let places = match is_intact {
            true => changed.into_iter().map(|area| painted.to_window(area)).collect(),
            false => vec![painted.window],
        };
        let update = Update { canvas, palette, colors, scaler: &self.scaler, places };
        match &mut self.gpu {
            Some(gpu) => gpu.show(&update, viewport),
            None => framebuffer::show(&mut window.surface(events)?, &update),
        }
    }
}

/// Whether the system lets a program write to the window's pixels.
pub(super) fn has_framebuffer(window: &Window) -> bool {
    matches!(window.subsystem().current_video_driver(), "x11" | "windows" | "dummy" | "offscreen")
}
