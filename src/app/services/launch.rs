//! What to play, as plain data, and who sits in each seat.

use gridcade_kit::bot::Role;
use gridcade_kit::launcher::leaderboard::Table;
use gridcade_kit::level::Level;
use gridcade_kit::replay::{Label, Origin};
use gridcade_kit::{Cartridge, Cause, Occupant, Run, Setup};
use jiff::civil::Date;

use crate::app::context::Context;
use crate::daily;
use crate::store::Resumed;
use crate::words::{Message, describe};

/// How a launched game begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    /// From its beginning, after a countdown.
    Fresh,
    /// From its beginning, with no countdown.
    AtOnce,
    /// From the middle of a replay.
    TakenOver,
    /// From where the unfinished game with this id was left.
    Resumed(String),
    /// With other machines, when the host says.
    Networked,
}

/// A game that is about to be played.
#[derive(Clone)]
pub(crate) struct Launch {
    pub(crate) run: Run,
    pub(crate) label: Label,
    pub(crate) start: Start,
    /// The recorded run to race against.
    pub(crate) rival: Option<Run>,
    /// The matches that each seat has won before this rematch.
    pub(crate) tally: Vec<u32>,
    /// Gamepads that people joined with, each with its seat.
    pub(crate) pads: Vec<(u8, u8)>,
    /// Whether it starts without a question about a saved game of the same mode.
    pub(crate) skips_question: bool,
    /// Whether the player has agreed to end that game. Otherwise it stays, since another copy may
    /// have saved it a moment ago.
    pub(crate) ends_saved_game: bool,
    /// Whether this is a trial of the level in the editor. The pause key then goes back there.
    pub(crate) is_trial: bool,
}

impl Launch {
    const fn of(run: Run, label: Label, start: Start) -> Self {
        Self {
            run,
            label,
            start,
            rival: None,
            tally: Vec::new(),
            pads: Vec::new(),
            skips_question: false,
            ends_saved_game: false,
            is_trial: false,
        }
    }

    /// A game of `setup`, whose seats are already taken, on a chosen seed or one that nobody knows.
    pub(crate) fn new(cx: &mut Context, setup: Setup, seed: Option<u64>) -> Self {
        let origin = if seed.is_some() { Origin::Chosen } else { Origin::Fresh };
        let seed = seed.unwrap_or_else(|| cx.fresh_seed());
        Self::seeded(cx, setup, seed, origin)
    }

    pub(crate) fn seeded(cx: &Context, mut setup: Setup, seed: u64, origin: Origin) -> Self {
        // A race is dealt what its rival was.
        if origin != Origin::Race {
            setup.set_learnt(cx.store.scores().learnt(setup.name(0).unwrap_or_default(), &setup));
        }
        Self::of(Run::new(setup, seed), label(cx, origin), Start::Fresh)
    }

    pub(crate) fn daily(cx: &Context, game: &'static Cartridge) -> Self {
        Self::challenge(cx, game, cx.date().date(), Origin::Daily)
    }

    /// The challenge of `day`, which is played late unless that is today.
    pub(crate) fn of_day(cx: &Context, game: &'static Cartridge, day: Date) -> Self {
        let origin = if day == cx.date().date() { Origin::Daily } else { Origin::Late };
        Self::challenge(cx, game, day, origin)
    }

    fn challenge(cx: &Context, game: &'static Cartridge, day: Date, origin: Origin) -> Self {
        let (setup, seed) = daily::challenge(game, day);
        let mut launch = Self::seeded(cx, seated(cx, &setup), seed, origin);
        launch.label.day = Some(day.to_string());
        launch
    }

    /// The game of `rival`, beside it. If that is the challenge of today or a past day, so is this.
    pub(crate) fn race(cx: &Context, rival: &Run, label: &Label) -> Self {
        let (game, today) = (rival.setup().cartridge(), cx.date().date());
        let stated = label.day.as_ref().and_then(|day| day.parse().ok()).filter(|&day| day < today);
        let is_of = |&day: &Date| {
            let (setup, seed) = daily::challenge(game, day);
            seed == rival.seed() && Table::new(setup).is_for(rival.setup())
        };
        let launch = match [today].into_iter().chain(stated).find(is_of) {
            Some(day) => Self::of_day(cx, game, day),
            None => Self::seeded(cx, seated(cx, rival.setup()), rival.seed(), Origin::Race),
        };
        Self { rival: Some(rival.clone()), ..launch }
    }

    /// A game of `level` with the player's own handling, or why it cannot be played.
    pub(crate) fn level(cx: &Context, level: &Level) -> Result<Self, Message> {
        let refused = |cause: Cause| Message::new("shelf.unplayable", &[]).because(cause);
        if let Some(flaw) = level.draft().and_then(|draft| draft.flaw())
            && level.solution().is_none()
        {
            return Err(refused(Cause::verbatim(cx.text_of(level.cartridge()).get(flaw.phrase))));
        }
        let setup = level.setup().map_err(|error| refused(error.into()))?;
        Ok(Self::seeded(cx, seated(cx, &setup), level.seed(), Origin::Level))
    }

    pub(crate) fn resumed(id: &str, Resumed { run, label, rival }: Resumed) -> Self {
        Self { rival, skips_question: true, ..Self::of(run, label, Start::Resumed(id.into())) }
    }

    /// The match that the connection has just begun. It ends no saved game.
    pub(crate) fn networked(cx: &Context) -> Option<Self> {
        let begun = cx.network.current_match()?;
        let launch = Self::of(begun.predicted().clone(), begun.label().clone(), Start::Networked);
        let tally = begun.players().iter().map(|player| player.wins).collect();
        Some(Self { tally, skips_question: true, ..launch })
    }

    /// Plays on, as practice, from where `run` stands.
    pub(crate) fn take_over(cx: &Context, run: &Run) -> Self {
        let mut run = run.clone();
        run.forget_future();
        let first_person = run.setup().people().next().unwrap_or(0);
        for seat in 0..run.setup().seats() {
            run.rename(seat, if seat == first_person { cx.player() } else { "" });
        }
        let mut label = label(cx, Origin::Fresh);
        label.practice = true;
        Self::of(run, label, Start::TakenOver)
    }
}

/// The label of a game that begins now.
pub(crate) fn label(cx: &Context, origin: Origin) -> Label {
    Label::new(describe::date(&cx.date()), origin)
}

/// `setup` by the latest rules, with whoever is playing in the first seat. Other people are guests.
pub(crate) fn seated(cx: &Context, setup: &Setup) -> Setup {
    let mut setup = with_bots(setup.afresh());
    seat_player(cx, &mut setup, 0, cx.player());
    setup
}

/// Seats a bot wherever the game has an opponent, for a mode whose options do not say who plays.
pub(crate) fn with_bots(mut setup: Setup) -> Setup {
    if setup.people().count() > 1 {
        let run = Run::new(setup.clone(), 0);
        for seat in run.setup().people().skip(1) {
            if run.game().bot(seat, Role::Opponent).is_some() {
                setup.set_occupant(seat, Occupant::Bot { level: None });
            }
        }
    }
    setup
}

/// Puts the player called `name` in `seat`, with their own handling.
pub(crate) fn seat_player(cx: &Context, setup: &mut Setup, seat: u8, name: &str) {
    setup.set_name(seat, name);
    for (option, value) in cx.settings.handling_of(name, setup) {
        // The settings hold only values that their options take.
        let _ = setup.set_handling(seat, option.id, &value.to_string());
    }
}
