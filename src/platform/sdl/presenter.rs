//! Sends what changed in the canvas to the window.
//!
//! The quickest and lightest way is the window's own framebuffer. The graphics card is used only
//! where there is none (Wayland, macOS), or to wait for the display's refresh.

use gridcade_kit::host::{Palette, Rgb};
use gridcade_kit::paint::{Canvas, Color, Rect};
use sdl2::pixels::{self, PixelFormat, PixelFormatEnum};
use sdl2::render::{Texture, TextureCreator, WindowCanvas};
use sdl2::video::{Window, WindowContext};
use sdl2::{EventPump, hint};

use crate::platform::picture::{Changes, Target, View};

pub(super) struct Presenter {
    card: Option<Card>,
    changes: Changes,
    view: View,
    /// The colours of what the window shows, or `None` if what it shows cannot be relied on.
    palette: Option<Palette>,
}

/// One frame's work.
struct Update<'a> {
    canvas: &'a Canvas,
    palette: &'a Palette,
    /// The parts of the canvas that changed, or `None` to repaint the whole window.
    changed: Option<&'a [Rect]>,
}

impl Presenter {
    pub(super) fn new(window: &mut Window, vsync: bool) -> Self {
        if has_framebuffer(window) {
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        let view = View::fit(window.size());
        let mut presenter = Self { card: None, changes: Changes::default(), view, palette: None };
        presenter.set_vsync(window, vsync);
        presenter
    }

    pub(super) fn set_vsync(&mut self, window: &mut Window, vsync: bool) {
        // A window can have only one way of drawing at a time.
        self.card = None;
        if vsync || !has_framebuffer(window) {
            self.card = Card::open(window, vsync);
        }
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
        canvas: &Canvas,
        palette: &Palette,
        events: &EventPump,
    ) -> Result<(), String> {
        let changed = self.changes.take(canvas);
        let is_intact = self.palette.as_ref() == Some(palette);
        if is_intact && changed.is_empty() {
            return Ok(());
        }
        let size = match &self.card {
            Some(card) => card.renderer.output_size()?,
            None => window.surface(events)?.size(),
        };
        let view = View::fit(size);
        let changed = (is_intact && view == self.view).then_some(changed.as_slice());
        (self.view, self.palette) = (view, Some(palette.clone()));
        let update = Update { canvas, palette, changed };
        match &mut self.card {
            Some(card) => card.show(&update, view),
            None => show_in_framebuffer(window, events, &update, view),
        }
    }
}

impl Update<'_> {
    fn paint<const N: usize>(&self, mut target: Target<N>) {
        if self.changed.is_none() {
            target.paint_borders(self.palette);
        }
        target.paint(self.canvas, self.palette, self.changed.unwrap_or(&[Canvas::AREA]));
    }
}

fn has_framebuffer(window: &Window) -> bool {
    matches!(window.subsystem().current_video_driver(), "x11" | "windows" | "dummy" | "offscreen")
}

fn show_in_framebuffer(
    window: &Window,
    events: &EventPump,
    update: &Update,
    view: View,
) -> Result<(), String> {
    let mut surface = window.surface(events)?;
    let (format, pitch) = (surface.pixel_format(), surface.pitch() as usize);
    let pixel_size = surface.pixel_format_enum().byte_size_per_pixel();
    surface.with_lock_mut(|bytes| match pixel_size {
        1 => update.paint::<1>(Target { bytes, pitch, view, encode: &encoder(&format) }),
        2 => update.paint::<2>(Target { bytes, pitch, view, encode: &encoder(&format) }),
        3 => update.paint::<3>(Target { bytes, pitch, view, encode: &encoder(&format) }),
        _ => update.paint::<4>(Target { bytes, pitch, view, encode: &encoder(&format) }),
    });
    let Some(changed) = update.changed else { return surface.update_window() };
    let places: Vec<_> = changed.iter().map(|&area| sdl_rect(view.to_window(area))).collect();
    surface.update_window_rects(&places)
}

fn encoder<const N: usize>(format: &PixelFormat) -> impl Fn(Rgb) -> [u8; N] {
    let unused = if cfg!(target_endian = "big") { 4 - N } else { 0 };
    move |[red, green, blue]| {
        let bytes = pixels::Color::RGB(red, green, blue).to_u32(format).to_ne_bytes();
        std::array::from_fn(|index| bytes[unused + index])
    }
}

pub(super) fn sdl_rect(area: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(area.x, area.y, area.w.unsigned_abs(), area.h.unsigned_abs())
}

self_cell::self_cell!(
    /// A texture, with the creator that it borrows from.
    struct OwnedTexture {
        owner: TextureCreator<WindowContext>,
        #[covariant]
        dependent: Texture,
    }
);

/// The graphics card. It is given the picture unscaled, so a large window costs no more.
struct Card {
    texture: OwnedTexture,
    renderer: WindowCanvas,
    bytes: Vec<u8>,
}

impl Card {
    const PITCH: usize = Canvas::AREA.w as usize * 4;

    fn open(window: &mut Window, vsync: bool) -> Option<Self> {
        window.destroy_surface().ok()?;
        let builder = window.clone().into_canvas();
        let renderer = if vsync { builder.present_vsync() } else { builder }.build().ok()?;
        let (width, height) = sdl_rect(Canvas::AREA).size();
        let texture = OwnedTexture::try_new(renderer.texture_creator(), |creator| {
            creator.create_texture_streaming(PixelFormatEnum::ARGB8888, width, height)
        });
        Some(Self {
            texture: texture.ok()?,
            renderer,
            bytes: vec![0; Self::PITCH * height as usize],
        })
    }

    fn show(&mut self, update: &Update, view: View) -> Result<(), String> {
        let (pitch, small) = (Self::PITCH, view.unscaled());
        let encode =
            &|[red, green, blue]: Rgb| u32::from_be_bytes([255, red, green, blue]).to_ne_bytes();
        update.paint(Target { bytes: &mut self.bytes, pitch, view: small, encode });
        let sent =
            self.texture.with_dependent_mut(|_, texture| texture.update(None, &self.bytes, pitch));
        sent.map_err(|why| why.to_string())?;
        let [red, green, blue] = update.palette.rgb(Color::BACKDROP);
        self.renderer.set_draw_color((red, green, blue));
        self.renderer.clear();
        let texture = self.texture.borrow_dependent();
        self.renderer.copy(texture, sdl_rect(small.picture), sdl_rect(view.picture))?;
        self.renderer.present();
        Ok(())
    }
}
