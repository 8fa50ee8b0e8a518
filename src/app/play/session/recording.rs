//! A game's journal while it is played, and its record once it has ended.

use gridcade_kit::replay::{self, Label, Replay};
use gridcade_kit::{Input, Outcome, Run};

use super::{Session, progress};
use crate::app::context::{Context, NetSession};
use crate::app::services::{ladder, shelf};
use crate::net::{Match, MatchEnd};
use crate::words::describe;

impl Session {
    /// The game as it is stored. Of a network match, that is what every machine agrees on.
    fn confirmed<'a>(&'a self, network: &'a NetSession) -> &'a Run {
        self.net_match(network).map_or(&self.run, Match::confirmed)
    }

    /// The game as its replay has it. Nobody is remote in that, so it can be taken over.
    pub(crate) fn replay(&self, cx: &Context) -> Option<(Run, Label)> {
        let run = if self.is_networked {
            let text = replay::write(self.confirmed(&cx.network), &self.label);
            Replay::parse(cx.games, text.as_bytes()).ok()?.run().ok()?
        } else {
            self.run.clone()
        };
        Some((run, self.label.clone()))
    }

    pub(super) fn start_journal(&mut self, cx: &mut Context) {
        self.unplayed = None;
        let ends_saved_game = std::mem::take(&mut self.ends_saved_game);
        let setup = self.confirmed(&cx.network).setup();
        match ends_saved_game {
            true => cx.store.start(&self.id, setup, self.label.origin),
            false => cx.store.play(&self.id, setup),
        }
        if let Some(rival) = &self.rival {
            cx.store.keep_rival(rival.run.clone());
        }
    }

    /// Starts the journal if it is due, and returns whether there is one. It waits for play, since a new
    /// game may end a saved one: backing out of a countdown must cost nothing.
    fn is_stored(&mut self, cx: &mut Context) -> bool {
        if self.unplayed.is_some_and(|start| start != progress(&self.run)) {
            self.start_journal(cx);
        }
        let returns = self.net_match(&cx.network).map(Match::returns);
        if let Some(((_, seen), returns)) = self.in_room.as_mut().zip(returns)
            && std::mem::replace(seen, returns) != returns
        {
            cx.store.restart_journal();
        }
        self.has_begun()
    }

    /// Brings the journal up to the present.
    pub(crate) fn save(&mut self, cx: &mut Context) {
        self.unsaved = 0;
        if !self.has_ended && self.is_stored(cx) {
            cx.store.save(self.confirmed(&cx.network), &self.label);
        }
    }

    /// Saves the game for another time. A network match cannot wait, so it ends and is recorded.
    pub(crate) fn leave(&mut self, cx: &mut Context) {
        if self.is_networked && !self.has_ended {
            // The room's next match closes this screen too.
            if self.net_match(&cx.network).is_some_and(|it| it.ending().is_none()) {
                cx.network.hang_up(cx.now);
            }
            self.finish(cx);
        }
        self.save(cx);
        cx.store.suspend();
    }

    /// Records the game, once, if it is to be kept.
    pub(crate) fn finish(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.has_ended, true) {
            return;
        }
        match self.net_match(&cx.network) {
            // The label stays the host's, so that every machine keeps the same replay.
            Some(net_match) => {
                self.run = net_match.predicted().clone();
                if let Some(after_match) = &cx.environment.after_match {
                    after_match(net_match.confirmed(), &self.label);
                }
            }
            None => self.label.date = describe::date(&cx.date()),
        }
        let never_began = self.net_match(&cx.network).is_some_and(|it| {
            matches!(it.ending(), Some(MatchEnd::Lost(_))) && it.confirmed().time() == 0
        });
        self.is_kept &= !never_began;
        if !self.is_kept {
            cx.store.discard();
        } else if self.is_stored(cx) {
            cx.store.record(&self.id, self.confirmed(&cx.network), self.label.clone());
        }
        let (seats, winner) = (self.run.setup().seats(), self.run.summary().winner());
        self.tally.resize(seats.into(), 0);
        if let Some(wins) = winner
            .filter(|_| seats > 1 && !self.label.practice)
            .and_then(|seat| self.tally.get_mut(usize::from(seat)))
        {
            *wins = wins.saturating_add(1);
        }
        if let Some(level) = &self.level
            && self.run.game().outcome() == Some(Outcome::Won)
        {
            shelf::store_solution(cx, &self.run, level);
        }
        self.sources.pause();
        self.note_used_buttons(cx);
        let beaten = ladder::rung_at_stake(self.run.setup())
            .filter(|_| winner == Some(0) && !self.label.practice);
        self.is_highest_win =
            beaten.is_some_and(|rung| cx.settings.note_win(self.run.setup(), rung));
    }

    /// Notes the buttons that the player has used, which are then left out of the list of keys.
    fn note_used_buttons(&self, cx: &mut Context) {
        let game = self.run.setup().cartridge();
        if self.is_shared() || self.label.practice {
            return;
        }
        for button in 0..game.buttons.len() as u8 {
            let is_own = |input: Input| {
                input.button == button && self.run.setup().people().any(|seat| seat == input.seat)
            };
            if !cx.settings.has_used(game, button)
                && self.run.log().iter().any(|record| is_own(record.input))
            {
                cx.settings.mark_used(game, button);
            }
        }
    }

    /// The stored game is marked before any help is given, or a kill would make it ranked again.
    /// A game that has ended keeps its label.
    pub(crate) fn become_practice(&mut self, cx: &mut Context) {
        if !self.has_ended && !std::mem::replace(&mut self.label.practice, true) {
            self.save(cx);
        }
    }

    /// Makes a game that has ended playable again. Its record stays, and this becomes another.
    pub(crate) fn reopen(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.has_ended) {
            self.id = cx.fresh_id(self.run.setup().cartridge());
            self.unplayed = Some(progress(&self.run));
        }
    }
}
