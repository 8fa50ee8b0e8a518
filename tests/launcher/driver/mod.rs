//! Stands where the platform does: it gives the launcher keys and time, and reads its screen.

mod bot;
mod machine;
mod stand_in;

use std::sync::Arc;

use gridcade::app::App;
use gridcade::frontend::{Finger, FingerPhase, Frontend, Signal};
use gridcade::words::PHRASES;
use gridcade_kit::launcher::keyboard::Device;
use gridcade_kit::paint::{Canvas, Color, Rect};
use gridcade_kit::task::Queue;
use gridcade_kit::{Key, Language, Millis, Run, Text};

pub(crate) use bot::bot_game;
pub(crate) use machine::Machine;

const STEPS_BETWEEN_FRAMES: usize = 8;

pub(crate) struct Driver {
    pub(crate) app: App,
    pub(crate) machine: Machine,
    pub(crate) now: u64,
    /// What the last frame asked for.
    pub(crate) sleep: Option<Millis>,
    pub(crate) frame_length: Millis,
    pub(crate) canvas: Canvas,
    /// The background work of a launcher that has only this thread.
    queue: Option<Arc<Queue>>,
}

pub(crate) fn key(name: &str) -> (Device, Key) {
    let key = Key::named(&name.replace('_', " ")).unwrap_or_else(|| panic!("no key {name}"));
    (if key.is_pad() { Device::Pad(0) } else { Device::Keyboard }, key)
}

impl Driver {
    pub(crate) fn new(app: App, machine: Machine, queue: Option<Arc<Queue>>) -> Self {
        let canvas = Canvas::new(Canvas::size_for(machine.window));
        let mut driver =
            Self { app, machine, now: 0, sleep: None, frame_length: 50, canvas, queue };
        driver.frame();
        driver.work();
        driver
    }

    /// Lets the disk catch up, or with one thread runs a few steps of work, as between two frames.
    fn work(&mut self) {
        match &self.queue {
            Some(queue) => (0..STEPS_BETWEEN_FRAMES).for_each(|_| _ = queue.run_step()),
            None => self.app.flush(),
        }
    }

    pub(crate) fn frame(&mut self) {
        self.work();
        self.sleep = self.app.frame(&mut self.canvas, self.now);
    }

    /// Gives the window another size, as turning a phone does.
    pub(crate) fn resize(&mut self, window: (u32, u32)) -> &mut Self {
        self.canvas = Canvas::new(Canvas::size_for(window));
        self.frame();
        self
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        self.app.signal(signal, self.now);
        self.frame();
        self
    }

    /// Lets time pass, painting no more often than asked and than `frame_length` allows.
    pub(crate) fn wait(&mut self, mut ms: Millis) -> &mut Self {
        while ms > 0 {
            let step = self.sleep.unwrap_or(ms).max(self.frame_length).min(ms);
            (self.now, ms) = (self.now + u64::from(step), ms - step);
            self.frame();
        }
        self
    }

    /// `+Left` presses a key, `-Left` releases it, `Left` does both, and a number waits. `Pad_A` is the
    /// key `Pad A`. `[Save for later]` [chooses](Self::choose) that entry of a menu.
    #[track_caller]
    pub(crate) fn keys(&mut self, script: &str) -> &mut Self {
        if let Some((before, rest)) = script.split_once('[') {
            let (name, after) = rest.split_once(']').expect("a closing bracket");
            return self.keys(before).choose(name).keys(after);
        }
        for word in script.split_whitespace() {
            if let Ok(ms) = word.parse() {
                self.wait(ms);
                continue;
            }
            let (device, key) = key(word.trim_start_matches(['+', '-']));
            if !word.starts_with('-') {
                self.signal(Signal::KeyDown(device, key));
            }
            if !word.starts_with('+') {
                self.signal(Signal::KeyUp(device, key));
            }
        }
        self
    }

    /// [Highlights](Self::highlight) an entry of a menu, and presses Enter.
    #[track_caller]
    pub(crate) fn choose(&mut self, name: &str) -> &mut Self {
        self.highlight(name).keys("Enter")
    }

    /// Moves the highlight to the entry called `name`.
    #[track_caller]
    pub(crate) fn highlight(&mut self, name: &str) -> &mut Self {
        let Rect { x, y, w, h, .. } = self.place_of(name).inset_by(-1, 0);
        self.signal(Signal::Pointer(x + w / 2, y + h / 2));
        let row =
            |y: i32| &self.canvas.pixels()[(y * self.canvas.area().w + x) as usize..][..w as usize];
        let mut accent = Canvas::new((1, 1));
        accent.fill(accent.area(), Color::ACCENT);
        let is_highlighted = (y..y + h).any(|y| row(y).contains(&accent.pixels()[0]));
        // Some lists wait for a click before they move their highlight.
        if is_highlighted { self } else { self.click(name) }
    }

    /// Where the first line that says `name` begins, or else the first that starts with it. A phrase's key
    /// stands for that phrase in the machine's language.
    #[track_caller]
    pub(crate) fn place_of(&mut self, name: &str) -> Rect {
        let audit = self.audited().audit().cloned().unwrap_or_default();
        let language = Language::of_locale(self.machine.locale).unwrap_or_default();
        let texts =
            self.machine.games.iter().map(|game| Text::new(language, &[PHRASES, game.phrases]));
        let phrases = texts.filter_map(|text| text.find(name).map(str::to_owned));
        let names: Vec<String> = phrases.chain([name.into()]).collect();
        let longer = audit.lines.iter().filter(|line| names.iter().any(|it| line.starts_with(it)));
        let is_wrapped = |pair: &&[String]| names.contains(&pair.join(" "));
        let wrapped = audit.lines.windows(2).filter(is_wrapped).map(|pair| &pair[0]);
        let place = names.iter().chain(wrapped).chain(longer).find_map(|line| audit.place_of(line));
        place.unwrap_or_else(|| panic!("{name:?} is not on the screen: {}", audit.lines.join("|")))
    }

    /// Types `text`, and accepts it.
    pub(crate) fn enter(&mut self, text: &str) -> &mut Self {
        self.signal(Signal::Typed(text.into())).keys("Enter")
    }

    pub(crate) fn paste(&mut self, text: &str) -> &mut Self {
        self.signal(Signal::Pasted(text.into()))
    }

    /// Clicks on the line of the screen that says `name`.
    #[track_caller]
    pub(crate) fn click(&mut self, name: &str) -> &mut Self {
        let place = self.place_of(name);
        self.click_at(place.x + place.w / 2, place.y + place.h / 2)
    }

    pub(crate) fn click_at(&mut self, x: i32, y: i32) -> &mut Self {
        self.signal(Signal::Pointer(x, y)).signal(Signal::Click(true)).signal(Signal::Click(false))
    }

    pub(crate) fn finger(&mut self, id: u64, phase: FingerPhase, (x, y): (i32, i32)) -> &mut Self {
        self.signal(Signal::Finger(Finger { id, phase, x, y }))
    }

    /// Taps the line of the screen that says `name`.
    #[track_caller]
    pub(crate) fn tap(&mut self, name: &str) -> &mut Self {
        let place = self.place_of(name);
        self.tap_at(place.x + place.w / 2, place.y + place.h / 2)
    }

    pub(crate) fn tap_at(&mut self, x: i32, y: i32) -> &mut Self {
        self.finger(0, FingerPhase::Down, (x, y)).finger(0, FingerPhase::Up, (x, y))
    }

    /// The game or replay that is open.
    pub(crate) fn run(&self) -> &Run {
        self.app.run().expect("an open game")
    }

    /// Paints the present screen with an audit.
    pub(crate) fn audited(&mut self) -> Canvas {
        self.work();
        let mut canvas = Canvas::new(self.canvas.size()).with_audit();
        self.sleep = self.app.frame(&mut canvas, self.now);
        canvas
    }

    /// All the text on the screen.
    pub(crate) fn text(&mut self) -> String {
        self.audited().audit().map(|audit| audit.lines.join("|")).unwrap_or_default()
    }

    /// Waits, with the clock stopped, until the work of other threads shows in `is_done`.
    pub(crate) fn until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        for _ in 0..10_000 {
            if is_done(self) {
                return self;
            }
            std::thread::sleep(std::time::Duration::from_millis(2));
            self.frame();
        }
        panic!("it never happened; the screen says {}", self.text());
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        self.app.close();
    }
}
