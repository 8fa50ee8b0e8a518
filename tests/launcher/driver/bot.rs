//! Games that a bot plays for a test.

use gridcade::frontend::{Frontend, Signal};
use gridcade::settings::{KeySet, Seating, Settings};
use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::launcher::keyboard::Device;
use gridcade_kit::{Millis, Run};

use super::Driver;

impl Driver {
    /// Plays the game for `ms`, on the keys, as a bot would.
    pub(crate) fn play_like_a_bot(&mut self, ms: Millis) -> &mut Self {
        if self.run().setup().mode().waits_for_a_press {
            // Straight ahead.
            self.keys("Left");
        }
        let (model, settings) =
            (bot_game(self.run().clone(), ms), Settings::new(self.machine.games));
        let set = KeySet::Game(settings.index_of(model.setup().cartridge()), Seating::Alone);
        for record in
            model.log().iter().skip(self.run().log().len()).filter(|record| record.input.seat == 0)
        {
            self.reach(record.time);
            let key = settings.keys(set, record.input.button)[0];
            let signal = if record.input.pressed { Signal::KeyDown } else { Signal::KeyUp };
            self.app.signal(signal(Device::Keyboard, key), self.now);
        }
        self.reach(model.time());
        self.frame();
        self
    }

    /// Lets the game's time reach `time`, painting nothing. An opponent's thinking may hold it up.
    fn reach(&mut self, time: Millis) {
        while self.run().time() < time && !self.run().is_over() {
            self.now += u64::from((time - self.run().time()).min(100));
            self.app.signal(Signal::Focused(true), self.now);
            std::thread::yield_now();
        }
    }
}

/// `run` after bots have played it for `ms`.
pub(crate) fn bot_game(mut run: Run, ms: Millis) -> Run {
    let mut sources = InputSources::default();
    let first = run.game().bot(0, Role::Demo).or_else(|| run.game().bot(0, Role::Best));
    if let Some(bot) = first {
        sources.seat(0, bot);
    }
    sources.seat_opponents(&run);
    sources.advance(&mut run, ms);
    run
}
