//! The ways to see a screen of the tour, and choosing among them.

use gridcade::frontend::Frontend;
use gridcade_kit::Language;
use gridcade_kit::paint::{Canvas, Rect};

use crate::driver::Driver;

/// Each shape, with a window of that shape.
pub(crate) const SHAPES: [(&str, (u32, u32)); 5] = [
    ("16x9", (1280, 720)),
    ("4x3", (1024, 768)),
    ("21x9", (1680, 720)),
    ("9x16", (360, 640)),
    ("9x20", (360, 800)),
];

/// A window, and what the player works it with.
#[derive(Clone, Copy)]
pub(crate) struct View {
    pub(crate) shape: &'static str,
    pub(crate) window: (u32, u32),
    /// `keys` or `finger`.
    pub(crate) input: &'static str,
}

impl View {
    pub(crate) fn canvas(self) -> Canvas {
        Canvas::new(Canvas::size_for(self.window))
    }

    /// Paints the present screen on this view's `canvas`, and returns its hotspots. The walk goes on
    /// in its own view.
    pub(crate) fn paint(self, driver: &mut Driver, canvas: &mut Canvas) -> Vec<Rect> {
        let uses_touch = driver.app.uses_touch();
        driver.app.set_uses_touch(self.input == "finger");
        driver.app.frame(canvas, driver.now);
        let hotspots = driver.app.hotspots();
        driver.app.set_uses_touch(uses_touch);
        driver.frame();
        hotspots
    }
}

/// Words that choose what to look at. Each choice takes its own, and the rest are parts of screens' names.
#[derive(Clone)]
pub(crate) struct Filter(pub(crate) Vec<String>);

impl Filter {
    /// Those of `all` that are named, or else the first `usual` of them.
    pub(crate) fn take<T: Copy>(
        &mut self,
        all: &[T],
        name: fn(T) -> &'static str,
        usual: usize,
    ) -> Vec<T> {
        let is_named = |&it: &T| self.0.iter().any(|word| word == name(it));
        let named: Vec<T> = all.iter().copied().filter(is_named).collect();
        self.0.retain(|word| named.iter().all(|&it| word != name(it)));
        if named.is_empty() { all[..usual].to_vec() } else { named }
    }

    /// The views that are named. Where none is, it is all of them or only the first.
    pub(crate) fn take_views(&mut self, all: bool) -> Vec<View> {
        let shapes = self.take(&SHAPES, |(name, _)| name, if all { SHAPES.len() } else { 1 });
        let inputs = self.take(&["keys", "finger"], |name| name, if all { 2 } else { 1 });
        let with = |(shape, window)| inputs.iter().map(move |&input| View { shape, window, input });
        shapes.into_iter().flat_map(with).collect()
    }

    /// The tags of the languages that are named. Where none is, it is all of them or only English.
    pub(crate) fn take_languages(&mut self, all: bool) -> Vec<&'static str> {
        let mut tags = Vec::from_iter(Language::all().into_iter().map(Language::tag));
        tags.sort_by_key(|&tag| tag != Language::ENGLISH.tag());
        self.take(&tags, |tag| tag, if all { tags.len() } else { 1 })
    }

    /// Whether `screen` has one of the words in its name. A word that ends in a full stop is a whole name.
    pub(crate) fn wants(&self, screen: &str) -> bool {
        let matches =
            |word: &String| word.strip_suffix('.').map_or(screen.contains(word), |it| it == screen);
        self.0.is_empty() || self.0.iter().any(matches)
    }
}
