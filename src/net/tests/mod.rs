//! What somebody with the code can do by breaking the protocol. Honest play is tested from outside.

mod link;
mod rogue;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::limits::{MAX_MESSAGE, MAX_MOVES_A_SECOND, MAX_PREDICTION, MAX_WATCHED};
use super::rollback::{Action, Move};
use super::wire::{
    FromGuest, FromHost, GuestStatus, Handshake, JoinReply, Packet, Readiness, Refusal, Visitor,
};
use super::{Code, Intent};
use crate::words::Message;
use rogue::{Honest, NO_STATUS, PEER, Raw, Rogue, code, greeting, setup, visitor};

const fn press(time: u32, seat: u8, button: u8) -> Move {
    Move { time, seat, action: Action::Press(button) }
}

const fn at(clock: u32) -> Option<GuestStatus> {
    Some(GuestStatus { clock, frozen_since: None })
}

fn was_dropped(rogue: &mut Rogue) -> bool {
    rogue.room().take_notices().contains(&Message::new("net.dropped", &[&"Rogue"]))
}

#[test]
fn a_guest_is_dropped_for_a_move_that_breaks_a_limit() {
    let cases = [
        (vec![press(100, 1, 0); MAX_MOVES_A_SECOND], false),
        (vec![press(100, 1, 0); MAX_MOVES_A_SECOND + 1], true),
        (vec![press(99, 1, 0)], true),
        (vec![press(200, 1, 0), press(199, 1, 0)], true),
        (vec![press(MAX_PREDICTION + 1, 1, 0)], true),
        (vec![press(100, 0, 0)], true),
        (vec![press(100, 1, 99)], true),
    ];
    for (moves, is_too_much) in cases {
        let mut rogue = Rogue::playing_guest("tetris");
        rogue.say([(); 0], at(100));
        rogue.say([(); 0], at(100));
        rogue.say(moves.iter().copied().map(FromGuest::Move), at(100));
        assert_eq!(was_dropped(&mut rogue), is_too_much, "{:?}", moves.last());
        assert_eq!(rogue.room().is_playing(), !is_too_much);
    }
}

#[test]
fn a_guest_is_dropped_for_a_message_that_is_too_long() {
    for (length, is_too_long) in [(MAX_MESSAGE / 2, false), (2 * MAX_MESSAGE, true)] {
        let mut rogue = Rogue::guest("tetris", "Rogue");
        let handling = vec![("das".to_owned(), "9".repeat(length))];
        rogue.say([FromGuest::Ready(0, Readiness { handling, is_bot: false })], None::<()>);
        assert_eq!(was_dropped(&mut rogue), is_too_long);
    }
}

#[test]
fn a_guest_cannot_hold_a_party_up_by_answering_with_a_stopped_clock() {
    let mut rogue = Rogue::playing_guest("snake");
    while !was_dropped(&mut rogue) {
        assert!(rogue.honest.now < 15_000);
        rogue.say([(); 0], at(0));
    }
    assert!(rogue.room().playing().unwrap().has_left(1));
}

#[test]
fn a_guest_cannot_hold_a_party_up_by_freezing_in_every_countdown() {
    let mut rogue = Rogue::playing_guest("snake");
    for countdown in [1, 2, 3] {
        assert!(!was_dropped(&mut rogue));
        let status = Some(GuestStatus { clock: 0, frozen_since: Some(countdown) });
        (0..6).for_each(|_| rogue.say([(); 0], status));
    }
    assert!(was_dropped(&mut rogue));
}

fn start_of(game: &str, id: u32, seat: Option<u8>) -> [FromHost; 2] {
    let mut messages = Rogue::start(game);
    if let FromHost::Begin(start, own) = &mut messages[0] {
        (start.id, *own) = (id, seat);
    }
    messages
}

#[test]
fn a_guest_keeps_only_so_many_watched_matches_until_its_player_is_ready_again() {
    let mut rogue = Rogue::host("tetris", "Rogue");
    let is_kept = |rogue: &mut Rogue, id, seat| {
        rogue.say(start_of("tetris", id, seat), NO_STATUS);
        rogue.room().match_with(id).unwrap().is_kept()
    };
    assert!((0..MAX_WATCHED).all(|id| is_kept(&mut rogue, id, None)));
    assert!(!is_kept(&mut rogue, 100, None) && !is_kept(&mut rogue, 100, None));
    assert!(is_kept(&mut rogue, 101, Some(1)) && !is_kept(&mut rogue, 102, None));
    rogue.honest.connection.set_ready();
    assert!(is_kept(&mut rogue, 103, None));
}

#[test]
fn a_host_seats_a_guest_only_in_the_one_match_that_they_are_ready_for() {
    let cases = [
        (vec![("tetris", 1, Some(1)), ("tetris", 1, Some(1))], true),
        (vec![("tetris", 1, None), ("tetris", 2, Some(1)), ("snake", 3, None)], true),
        (vec![("snake", 1, Some(1))], false),
        (vec![("tetris", 1, Some(9))], false),
        (vec![("tetris", 1, Some(1)), ("tetris", 2, Some(1))], false),
        (vec![("tetris", 1, Some(1)), ("tetris", 2, None), ("tetris", 2, Some(1))], false),
    ];
    for (matches, is_agreed) in cases {
        let mut rogue = Rogue::host("tetris", "Rogue");
        for &(game, id, seat) in &matches {
            rogue.say(start_of(game, id, seat), NO_STATUS);
        }
        let refusal = (!is_agreed).then(|| Message::new("net.broken", &[]));
        assert_eq!(rogue.room().closed, refusal, "{matches:?}");
    }
}

#[test]
fn a_guest_sets_its_handling_and_nothing_else() {
    let mut rogue = Rogue::guest("tetris", "Rogue");
    let handling = [("das", "50"), ("arr", "99999"), ("garbage", "paced")];
    let handling = handling.map(|(id, value)| (id.to_owned(), value.to_owned())).to_vec();
    rogue.say([FromGuest::Ready(0, Readiness { handling, is_bot: false })], None::<()>);
    rogue.honest.connection.set_ready();
    rogue.honest.connection.start(1, Default::default(), 0);
    let setup = rogue.room().playing().unwrap().confirmed().setup();
    assert_eq!((setup.number_for(0, "das"), setup.number_for(1, "das")), (Some(167), Some(50)));
    assert_eq!(setup.number_for(1, "arr"), Some(33));
    assert_eq!(setup.word_for(1, "garbage"), Some("instant"));
}

#[test]
fn ready_keeps_its_bytes() {
    let readiness = Readiness { handling: vec![("a".into(), "1".into())], is_bot: true };
    let bytes = postcard::to_allocvec(&FromGuest::Ready(9, readiness)).unwrap();
    assert_eq!(bytes, [0, 9, 1, 1, b'a', 1, b'1', 1]);
}

#[test]
fn a_remote_name_is_only_text() {
    let name = "\u{1b}[2J{0}\n\u{202e}../../x and much more";
    for (mut rogue, place) in [(Rogue::guest("tetris", name), 1), (Rogue::host("tetris", name), 0)]
    {
        assert_eq!(rogue.room().lobby.as_ref().unwrap().members[place].name, "[2J{0}../../");
    }
}

#[test]
fn the_code_and_a_copy_of_the_token_do_not_make_a_ticket() {
    let mut host = Honest::new(Intent::Host(setup("tetris")));
    let mut knock = |code: Option<&Code>, visitor: Visitor| {
        let mut handshake = Handshake::new(code, greeting("Rogue"), visitor, rand::fill);
        let reply = (0..).find_map(|step| {
            let answer = host.answer(handshake.poll(PEER, step * 1000).unwrap().1);
            handshake.handle(PEER, &Packet::read(&answer)?, 0)
        });
        if let Some(JoinReply::Refused(refusal)) = reply { Some(refusal) } else { None }
    };
    let (owner, mut thief) = (visitor(), visitor());
    let [own, other] = [owner, thief].map(|it| postcard::to_allocvec(&it.ticket).unwrap());
    thief.ticket = postcard::from_bytes(&[&own[..4], &other[4..]].concat()).unwrap();
    assert_eq!(knock(Some(&code()), owner), None);
    assert_eq!(knock(None, thief), Some(Refusal::WrongCode));
    assert_eq!(knock(Some(&code()), thief), Some(Refusal::Full));
    assert_eq!(knock(None, owner), None);
}

#[test]
fn a_repeated_hello_gets_only_so_many_answers() {
    let mut host = Honest::new(Intent::Host(setup("tetris")));
    let mut handshake = Handshake::new(Some(&code()), greeting("Rogue"), visitor(), rand::fill);
    let (_, hello) = handshake.poll(PEER, 0).unwrap();
    let mut mailbox = super::Mailbox::default();
    mailbox.inbox.resize(1000, super::SocketEvent::Datagram(PEER, hello));
    host.connection.exchange(&mut mailbox, 0);
    assert_eq!(mailbox.outbox.len(), 32);
}

#[test]
fn a_host_cannot_press_a_guests_buttons() {
    let mut rogue = Rogue::host("tetris", "Rogue");
    rogue.say(Rogue::start("tetris"), NO_STATUS);
    rogue.say([FromHost::Moves(vec![press(0, 0, 0)])], NO_STATUS);
    assert_eq!(rogue.room().closed, None);
    rogue.say([FromHost::Moves(vec![press(0, 1, 0)])], NO_STATUS);
    assert_eq!(rogue.room().closed, Some(Message::new("net.broken", &[])));
}

/// Mostly small numbers, which are the tags and lengths that get furthest.
fn bytes() -> impl Strategy<Value = Vec<u8>> {
    vec(prop_oneof![4 => 0..8_u8, 1 => any::<u8>()], 0..12)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_sent_the_match_still_has_a_sound_replay(
        game in prop_oneof![Just("tetris"), Just("snake")],
        is_host: bool,
        packets in vec((bytes(), bytes()), 1..4),
        payload in bytes(),
    ) {
        let mut rogue = if is_host { Rogue::host(game, "Rogue") } else { Rogue::playing_guest(game) };
        rogue.say(is_host.then(|| Rogue::start(game)).into_iter().flatten(), NO_STATUS);
        for (message, status) in &packets {
            rogue.say([Raw(message)], Raw(status));
        }
        rogue.send_sealed(&payload);
        let current = rogue.room().current_match.as_ref().unwrap();
        let text = gridcade_kit::replay::write(current.confirmed(), current.label());
        let replay = gridcade_kit::replay::Replay::parse(crate::games::GAMES, text.as_bytes()).unwrap();
        prop_assert_eq!(replay.run().unwrap().state(), current.confirmed().state());
    }
}
