//! One game from its launch to its record, whoever sits in its seats.

mod controls;
mod recording;

use std::collections::BTreeSet;

use gridcade_kit::launcher::InputSources;
use gridcade_kit::launcher::leaderboard::Table;
use gridcade_kit::level::{Fingerprint, Level};
use gridcade_kit::replay::{Label, Origin};
use gridcade_kit::{Button, Input, Millis, Outcome, Run, Value};

use super::best::Best;
use super::program::SeatedProgram;
use super::rival::Rival;
use crate::app::context::{Context, NetSession};
use crate::app::services::launch::{Launch, Start};
use crate::app::services::room;
use crate::app::services::shelf::ShelfLevel;
use crate::audio::Sound;
use crate::net::Match;
use crate::store::Store;

/// Throwing away this much play asks first.
const CONFIRM_AFTER: Millis = 10_000;

/// Seats, each with the id of an option and its value.
type Handling = Vec<(u8, &'static str, Value)>;

pub(super) struct Session {
    pub(super) id: String,
    /// While a network match lasts, the connection plays it and this is only its start: see [`Self::shown`].
    pub(super) run: Run,
    pub(super) label: Label,
    pub(super) rival: Option<Rival>,
    pub(super) best: Best,
    pub(super) has_ended: bool,
    /// The matches that each seat has won, this one included once it has ended.
    pub(super) tally: Vec<u32>,
    pub(super) pads: Vec<(u8, u8)>,
    /// The press of each button that a finger holds.
    pub(super) touched: Vec<Input>,
    /// The buttons that a finger has pressed in this game.
    pub(super) touched_before: BTreeSet<Button>,
    /// The buttons that the player had used before this game. The keys that it prints, and so the place of
    /// its field, follow from those.
    pub(super) known: Vec<Button>,
    /// Whether this game is the player's highest win on the mode's ladder so far.
    pub(super) is_highest_win: bool,
    pub(super) program: Option<SeatedProgram>,
    /// The level being played, if any.
    pub(super) level: Option<Fingerprint>,
    /// Whether this is a trial of the level in the editor.
    pub(super) is_trial: bool,
    /// Whether the game is to be recorded.
    pub(super) is_kept: bool,
    /// Whether any seat is played on another machine.
    pub(super) is_networked: bool,
    /// Whether a host had the choice of going on without somebody, when the menu was opened.
    pub(super) may_stop_waiting: bool,
    /// The id of the room's match, and how often it had been [returned to](Match::returns) when last saved.
    in_room: Option<(u32, u32)>,
    /// Whether starting the journal will end the saved game of this mode.
    ends_saved_game: bool,
    sources: InputSources,
    /// The run's time and number of inputs at its launch, until either changes.
    unplayed: Option<(Millis, usize)>,
    /// The game time at which the player took over from a replay, or 0.
    taken_over_at: Millis,
    unsaved: Millis,
    /// The players' handling as last seen in the settings, to tell what they have changed since.
    handling: Handling,
}

fn progress(run: &Run) -> (Millis, usize) {
    (run.time(), run.log().len())
}

impl Session {
    pub(super) fn new(cx: &mut Context, launch: Launch) -> Self {
        let Launch { mut run, label, start, rival, tally, pads, is_trial, ends_saved_game, .. } =
            launch;
        (0..run.setup().seats()).for_each(|seat| run.release_seat(seat));
        let is_new = matches!(start, Start::Fresh | Start::AtOnce);
        let taken_over_at = if start == Start::TakenOver { run.time() } else { 0 };
        let is_networked = start == Start::Networked;
        let resumed = if let Start::Resumed(id) = start { Some(id) } else { None };
        let level = Fingerprint::of_run(&run, &label).filter(|_| label.origin == Origin::Level);
        if level.is_some() && resumed.is_some() {
            cx.store.read_levels();
        }
        cx.settings.remember_game(run.setup().cartridge());
        let in_room = cx.network.current_match().filter(|_| is_networked);
        let is_kept = !is_trial && in_room.is_none_or(Match::is_kept);
        let in_room = in_room.map(|net_match| (net_match.id(), net_match.returns()));
        let stored = in_room.map(|(id, _)| room::game_id(cx, id, run.setup().cartridge()));
        let mut session = Self {
            in_room,
            may_stop_waiting: false,
            level,
            is_trial,
            is_kept,
            ends_saved_game,
            is_networked,
            unplayed: resumed.is_none().then(|| progress(&run)),
            id: resumed.or(stored).unwrap_or_else(|| cx.fresh_id(run.setup().cartridge())),
            best: Best::new(cx, Table::of(run.setup(), &label), &run),
            handling: if is_new { controls::chosen_handling(cx, run.setup()) } else { Vec::new() },
            rival: rival.map(Rival::new),
            known: controls::known_buttons(cx, run.setup()),
            run,
            label,
            has_ended: false,
            tally,
            pads,
            touched: Vec::new(),
            touched_before: BTreeSet::new(),
            is_highest_win: false,
            program: None,
            sources: InputSources::default(),
            taken_over_at,
            unsaved: 0,
        };
        if is_networked {
            session.start_journal(cx);
        } else {
            session.branch_from_here(cx);
        }
        session
    }

    /// The connection's match, if that is this game.
    pub(super) fn net_match<'a>(&self, network: &'a NetSession) -> Option<&'a Match> {
        network.room()?.match_with(self.in_room?.0)
    }

    /// The game as the player sees it now.
    pub(super) fn shown<'a>(&'a self, cx: &'a Context) -> &'a Run {
        self.net_match(&cx.network).map_or(&self.run, Match::predicted)
    }

    /// The level being played, if that is on the shelf or came in a link.
    pub(super) fn shelf_level<'a>(&self, cx: &'a Context) -> Option<ShelfLevel<'a>> {
        ShelfLevel::find_or_linked(cx, self.level.as_ref()?)
    }

    /// Whether the level being played came in a link, and has not been kept.
    pub(super) fn is_linked_level(&self, cx: &Context) -> bool {
        matches!(self.shelf_level(cx), Some(ShelfLevel::Linked(..)))
    }

    /// The level being played, if that has a solution to show.
    pub(super) fn solved_level(&self, cx: &Context) -> Option<Level> {
        self.shelf_level(cx).map(ShelfLevel::level).filter(|level| level.has_script()).cloned()
    }

    /// Whether the game is a level, and has been won.
    pub(super) fn is_solved(&self) -> bool {
        self.level.is_some() && self.run.game().outcome() == Some(Outcome::Won)
    }

    /// The phrase for what Pause does in this game.
    pub(super) const fn pause_phrase(&self) -> &'static str {
        match (self.is_networked, self.is_trial) {
            (true, _) => "online.menu",
            (_, true) => "editor.edit",
            _ => "button.pause",
        }
    }

    /// Whether several people play at this machine.
    pub(super) fn is_shared(&self) -> bool {
        self.run.setup().people().count() > 1
    }

    /// Whether some of the keys in use are those of a shared keyboard, which lie all over it.
    pub(super) fn has_crowded_keys(&self) -> bool {
        self.is_shared() || self.run.setup().is_party() && !self.is_networked
    }

    /// Follows a rename, or the game's being given to another player.
    pub(super) fn follow_owner(&mut self, cx: &Context) {
        cx.store.rename_seats(&mut self.run);
        let recorded = cx.store.entry(&self.id).map(|entry| entry.name.as_str());
        if let Some(owner) = recorded.or(self.run.setup().name(0)) {
            self.best.follow(cx, &self.run, owner);
        }
    }

    /// Whether a hint or a rewind would cost the game a place in a table.
    pub(super) fn is_ranked(&self) -> bool {
        self.label.is_unaided() && self.run.setup().is_ranked()
    }

    /// Whether ending the game now would throw away more than a few seconds of play.
    pub(super) fn has_much_to_lose(&self, cx: &Context) -> bool {
        let only_watches =
            self.net_match(&cx.network).is_some_and(|it| it.seat_in_play().is_none());
        let played = self.shown(cx).time().saturating_sub(self.taken_over_at);
        played >= CONFIRM_AFTER && !self.has_ended && !only_watches
    }

    /// Makes the present the end of the run, and seats its bots afresh. Needed after any jump in time.
    pub(super) fn branch_from_here(&mut self, cx: &mut Context) {
        self.run.forget_future();
        (0..self.run.setup().seats()).for_each(|seat| self.run.release_seat(seat));
        self.sources = InputSources::in_background(cx.environment.executor.clone());
        self.sources.seat_opponents(&self.run);
        self.program = SeatedProgram::start(cx, &self.run, &mut self.sources);
        self.update(cx);
        self.save(cx);
    }

    /// Follows a jump in time, which may have undone a change of handling.
    pub(super) fn follow_jump(&mut self, cx: &mut Context) {
        if !self.run.changes().is_empty() {
            self.handling.clear();
        }
        self.update(cx);
    }

    pub(super) fn advance(&mut self, cx: &mut Context, ms: Millis) {
        if !self.is_networked {
            self.sources.advance(&mut self.run, ms);
        }
        self.update(cx);
        self.unsaved = self.unsaved.saturating_add(ms);
        if self.unsaved >= Store::SAVE_EVERY || self.unplayed.is_some() {
            self.save(cx);
        }
    }

    /// Brings the rival, the pace and the sounds up to where the run stands.
    pub(super) fn update(&mut self, cx: &mut Context) {
        if let Some(rival) = &mut self.rival {
            rival.keep_pace(&self.run);
        }
        self.best.update(&self.run);
        cx.sounds.extend(self.run.take_events().map(|event| Sound::Game(event.cue)));
        if self.is_networked
            && let Some(net_match) = cx.network.current_match_mut()
        {
            cx.sounds.extend(net_match.take_cues().into_iter().map(Sound::Game));
        }
    }

    /// The time until a bot, a rival or the journal next needs the session to advance.
    pub(super) fn quiet_for(&self) -> Millis {
        let rival =
            self.rival.iter().filter(|rival| rival.run.time() < rival.run.length()).map(|_| 16);
        let own =
            [self.sources.quiet_for(&self.run), Store::SAVE_EVERY.saturating_sub(self.unsaved)];
        own.into_iter().chain(rival).min().unwrap_or(0)
    }

    /// Whether the game has been played at all.
    pub(super) const fn has_begun(&self) -> bool {
        self.unplayed.is_none()
    }

    /// Goes back `ms`.
    pub(super) fn rewind(&mut self, cx: &mut Context, ms: Millis) {
        self.reopen(cx);
        self.become_practice(cx);
        self.run.seek(self.run.time().saturating_sub(ms));
        self.follow_jump(cx);
    }
}
