//! What a guest's player has agreed to play. A host can seat them in nothing else.

use gridcade_kit::Setup;
use gridcade_kit::replay::Label;
use serde::{Deserialize, Serialize};

use crate::games::Games;
use crate::net::lobby;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Consent {
    /// The setup that they are ready for, as a replay with no moves. It is good for one match.
    ready: Option<String>,
    /// The id of the match on which that was spent, and to which they can come back.
    seated: Option<u32>,
}

impl Consent {
    pub(super) fn give(&mut self, setup: &Setup) {
        self.ready = Some(lobby::pack(setup, 0, &Label::default()));
    }

    pub(super) fn withdraw(&mut self) {
        self.ready = None;
    }

    pub(super) fn is_ready_for(&self, games: Games, setup: &Setup) -> bool {
        let agreed = self.ready.as_ref().and_then(|text| lobby::unpack(games, text));
        agreed.is_some_and(|(agreed, ..)| is_same_game(agreed, setup))
    }

    /// Whether the player may be given `seat` in the match `id`. Watching needs no consent.
    pub(super) fn spend(&mut self, games: Games, id: u32, setup: &Setup, seat: Option<u8>) -> bool {
        self.seated = self.seated.filter(|&seated| seated == id);
        if seat.is_some() && self.seated.is_none() && self.is_ready_for(games, setup) {
            *self = Self { ready: None, seated: Some(id) };
        }
        seat.is_none() || self.seated.is_some()
    }
}

/// Whether `offered` differs from `agreed` only in who plays, and in their handling.
fn is_same_game(mut agreed: Setup, offered: &Setup) -> bool {
    agreed.set_people(offered.people().count());
    let shared = lobby::shared_options(offered);
    let is_shared = |id: &str| shared.iter().any(|option| option.id == id);
    let mut values = agreed.options().zip(offered.options());
    agreed.has_mode_of(offered)
        && agreed.position() == offered.position()
        && values.all(|((option, one), (_, other))| one == other || !is_shared(option.id))
}
