//! Entering a room, keeping it going and stored, and leaving it.

use gridcade_kit::replay::Origin;
use gridcade_kit::{Cartridge, Setup};

use super::launch::{self, Launch};
use crate::app::context::Context;
use crate::audio::Sound;
use crate::frontend::Timestamp;
use crate::import::Site;
use crate::net::{
    self, Code, Connection, Intent, JOINED, LocalPlayer, REPLACED, SavedMatch, SavedRoom,
};

/// A room that has not changed is saved this often, so that its file does not go stale.
const SAVE_EVERY: Timestamp = 15_000;

/// A room that keeps changing is saved no more often than this, whatever its guests send.
const SHORTEST_GAP: Timestamp = 250;

/// This many tabs can each take a guest's place from the last, while all of them are still open.
const ROOM_LOCKS: u8 = 16;

/// The server that this launcher's rooms would be on.
pub(crate) fn server(cx: &Context) -> Option<Site> {
    let own = cx.environment.site.as_ref().filter(|_| cx.environment.site_has_rooms);
    let chosen = cx.settings.site.as_ref().filter(|&it| Some(it) != cx.environment.site.as_ref());
    chosen.or(own).cloned()
}

/// Whether there is any way to a room. A browser needs a server.
pub(crate) fn is_offered(cx: &Context) -> bool {
    !cx.is_in_browser() || server(cx).is_some()
}

/// Every mode that can be hosted, with the player's options, and every seat open to a person.
pub(crate) fn modes(cx: &Context) -> Vec<Setup> {
    let chosen = cx.games.iter().flat_map(|game| cx.settings.setups(game));
    let mut modes: Vec<Setup> = chosen.filter_map(net::for_network).collect();
    modes.iter_mut().for_each(|setup| setup.set_people(setup.seats().into()));
    modes.into_iter().map(|setup| cx.settings.with_handling(setup)).collect()
}

/// Whoever is playing, with their own colour and handling.
fn local_player(cx: &Context) -> LocalPlayer {
    let modes = cx.games.iter().flat_map(|game| cx.settings.setups(game));
    let setups = modes.map(|setup| cx.settings.with_handling(setup.clone())).collect();
    LocalPlayer {
        hue: cx.settings.hue_of(cx.player()),
        executor: Some(cx.environment.executor.clone()),
        ..LocalPlayer::new(cx.player(), setups)
    }
}

/// Reads the room that the last launch ended in. It must come before the store's first work, which
/// would record that room's match as it was left.
pub(crate) fn recall(cx: &mut Context) {
    let Some(bytes) = cx.store.read_room(SavedRoom::MAX_BYTES) else { return };
    let saved = SavedRoom::read(&bytes, cx.date().timestamp());
    // A stale file is claimed too, so that it can be removed.
    let is_own = cx.store.lock_room(saved.as_ref().map_or(0, |it| it.lock));
    let Some(saved) = saved.filter(|_| is_own) else { return };
    let journal = saved.unfinished.as_ref().and_then(|it| cx.store.hold_journal(&it.game));
    cx.network.holds_journal = journal.is_some();
    cx.network.stored_match.clone_from(&saved.unfinished);
    cx.network.recalled = Some((saved, journal));
}

/// Releases a stored room that this launch has not gone back to. A stale one is removed.
pub(crate) fn release_unused(cx: &mut Context) {
    match cx.network.recalled.take() {
        _ if cx.network.connection.is_some() => {}
        Some(_) => cx.store.release_room(),
        None => cx.store.forget_room(),
    }
    release_held_journal(cx);
}

/// Goes back to the room that the last launch ended in.
pub(crate) fn resume(cx: &mut Context) {
    let Some((saved, journal)) = cx.network.recalled.take() else { return };
    let (player, random) = (local_player(cx), cx.environment.secure_random);
    connect(cx, Connection::resume(cx.games, &saved, journal, player, random, cx.now));
}

/// Whether `intent` is to join the room that the last launch ended in.
pub(crate) fn is_recalled(cx: &Context, intent: &Intent) -> bool {
    cx.network.recalled.as_ref().is_some_and(|(saved, _)| saved.is_at(&intent.socket()))
}

/// Takes the place of a guest whom another tab has in the room of `intent`. On a phone the way back
/// to a room is its link, which opens a new tab.
fn take_over(cx: &mut Context, intent: &Intent) {
    let bytes = cx.store.read_room(SavedRoom::MAX_BYTES);
    let saved = bytes.and_then(|it| SavedRoom::read(&it, cx.date().timestamp()));
    if let Some(saved) = saved.filter(|it| it.is_guests() && it.is_at(&intent.socket()))
        && (0..ROOM_LOCKS).any(|number| cx.store.lock_room(number))
    {
        cx.network.recalled = Some((saved, None));
    }
}

/// Hosts or joins. Whoever joins the room that they were just in gets their place back.
pub(crate) fn enter(cx: &mut Context, intent: Intent, code: Code) {
    if cx.is_in_browser() && cx.network.recalled.is_none() {
        take_over(cx, &intent);
    }
    if is_recalled(cx, &intent) {
        cx.network.recalled.iter_mut().for_each(|(saved, _)| saved.offer_code(&code));
        resume(cx);
    }
    if cx.network.connection.is_none() {
        let (player, random) = (local_player(cx), cx.environment.secure_random);
        connect(cx, Some(Connection::new(cx.games, intent, code, player, random, cx.now)));
    }
}

fn connect(cx: &mut Context, connection: Option<Connection>) {
    cx.store.claim_room();
    let network = &mut cx.network;
    (network.connection, network.saved, network.matches_opened) = (connection, None, 0);
}

/// Says goodbye, and forgets the room.
pub(crate) fn leave(cx: &mut Context) {
    cx.network.hang_up(cx.now);
    cx.network.connection = None;
    cx.store.forget_room();
    release_held_journal(cx);
}

/// Brings the connection up to the present. Returns a match that has begun, or been come back to.
pub(crate) fn update(cx: &mut Context) -> Option<Launch> {
    let can_start = cx.network.connection.as_ref()?.can_start();
    let start = can_start.then(|| (cx.fresh_seed(), launch::label(cx, Origin::Fresh)));
    let network = &mut cx.network;
    let connection = network.connection.as_mut()?;
    if let Some((seed, label)) = start {
        connection.start(seed, label, cx.now);
    }
    let was_playing = connection.room().is_playing();
    connection.exchange(&mut network.mailbox, cx.now);
    let (notices, room) = (connection.room_mut().take_notices(), connection.room());
    network.is_from_command &= !connection.is_connected();
    if network.is_from_command {
        network.refusal.clone_from(&room.closed);
    }
    let has_begun = std::mem::replace(&mut network.matches_opened, room.matches) < room.matches;
    // When somebody's going ends a match, the results say so.
    let has_ended = was_playing && !room.is_playing();
    for notice in notices.into_iter().filter(|_| !has_ended) {
        if notice.phrase == JOINED {
            cx.sound(Sound::Join);
        }
        cx.notify(notice);
    }
    has_begun.then(|| Launch::networked(cx))?
}

/// The id under which the match `id` of `game` is stored. It stays the same however often the player
/// comes back, so that the match is recorded once.
pub(crate) fn game_id(cx: &mut Context, id: u32, game: &Cartridge) -> String {
    if let Some(stored) = cx.network.stored_match.as_ref().filter(|stored| stored.id == id) {
        cx.network.holds_journal = false;
        return stored.game.clone();
    }
    release_held_journal(cx);
    let game = cx.fresh_id(game);
    cx.network.stored_match = Some(SavedMatch { id, game: game.clone() });
    game
}

/// Has a held match recorded, once there is no coming back to it.
fn release_held_journal(cx: &mut Context) {
    let network = &mut cx.network;
    let Some(stored) = network.stored_match.as_ref().filter(|_| network.holds_journal) else {
        return;
    };
    if network.room().and_then(|room| room.unfinished_match()) != Some(stored.id) {
        cx.store.release_journal(stored.game.clone());
        network.holds_journal = false;
    }
}

/// Keeps the stored room in step with the connection.
pub(crate) fn save(cx: &mut Context) {
    let Some(connection) = &cx.network.connection else { return };
    let room = connection.room();
    let is_due = |(revision, at): (u32, Timestamp)| {
        cx.now >= at + if revision == room.revision { SAVE_EVERY } else { SHORTEST_GAP }
    };
    let is_confined =
        cx.network.listens_narrowly && connection.is_host() && connection.site().is_none();
    if room.closed.as_ref().is_some_and(|reason| reason.phrase == REPLACED) {
        // The file is now the other window's way back.
        cx.store.release_room();
    } else if room.closed.is_some() || is_confined {
        cx.store.forget_room();
    } else if room.lobby.is_some() && cx.network.saved.is_none_or(is_due) {
        let mut saved = connection.saved(cx.date().timestamp());
        let is_unfinished = |stored: &SavedMatch| room.unfinished_match() == Some(stored.id);
        saved.unfinished = cx.network.stored_match.clone().filter(is_unfinished);
        cx.network.saved = Some((room.revision, cx.now));
        if cx.is_in_browser() {
            // An earlier tab may have closed since. On a disk, asking again would hold up a frame.
            cx.store.claim_room();
        }
        saved.lock = cx.store.room_lock().unwrap_or(0);
        cx.store.save_room(saved.write());
    }
    release_held_journal(cx);
}
