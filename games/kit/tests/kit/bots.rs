//! Bots play the same game wherever they think.

use gridcade_kit::bot::{Bot, Crew, Plan};
use gridcade_kit::{Game, Millis, Random, Run};

struct Fidget(Random);

impl Bot for Fidget {
    fn reaction(&self) -> Millis {
        30
    }

    fn plan(&mut self, game: &dyn Game) -> Plan {
        let mut plan = Plan::default();
        plan.tap((self.0.below(2) as u64 + game.score()) as u8 % 2);
        plan.wait(self.0.below(300) as Millis);
        plan
    }
}

fn game_of(mut crew: Crew, frame: Millis) -> Run {
    let mut run = crate::played(3, "");
    crew.seat(0, Box::new(Fidget(Random::new(1, "fidget"))));
    while !run.is_over() {
        crew.advance(&mut run, frame);
        std::thread::yield_now();
    }
    run
}

#[test]
fn thinking_in_the_background_gives_the_same_game() {
    let direct = game_of(Crew::default(), 100_000);
    assert_eq!(direct.log()[0].time, 30);
    assert_eq!(game_of(Crew::in_background(), 16).log(), direct.log());
}
