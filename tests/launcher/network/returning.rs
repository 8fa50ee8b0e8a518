//! Rooms on a server, and coming back to a room, as a player meets them.

use gridcade::app::{Environment, Opening, Platform};
use gridcade::frontend::Signal;
use gridcade::games::GAMES;
use gridcade::import::{Import, Site};
use gridcade::net::limits::ROOM_KEPT;
use gridcade::net::{Intent, Networked, Reach, RelayRefusal, RelayState, SocketRequests};

use super::screens::{COUNTDOWN, playing, replays};
use crate::circle::{CODE, Circle, SERVER};
use crate::driver::{Driver, Machine};
use crate::released_files::stored;

/// Ada and her friends in a room on the server, and its link.
fn gathered(mode: &str, friends: &[&str]) -> (Circle, String) {
    let ada = Machine::new().friend("Ada");
    let game = if mode == "versus" { "tetris" } else { "snake" };
    let mut circle = Circle::hosted_on_a_server(&ada, game, mode);
    let link = circle.link();
    friends.iter().for_each(|name| _ = circle.follow(&ada.friend(name), &link));
    (circle, link)
}

/// A launcher as a browser has it, on a page that a server may have served.
fn page(machine: &Machine, site_has_rooms: bool) -> Driver {
    let environment = Environment {
        site: Site::parse(SERVER),
        site_has_rooms,
        platform: Platform::Browser { can_fill_screen: true },
        ..machine.environment()
    };
    machine.open_in(environment, Opening::Menu)
}

#[track_caller]
fn assert_one_and_the_same_replay(circle: &mut Circle) {
    let hosts = replays(&circle.at(0).machine);
    assert_eq!(hosts.len(), 1);
    for driver in &circle.drivers {
        assert_eq!((replays(&driver.machine), driver.machine.history().len()), (hosts.clone(), 1));
    }
}

#[test]
fn after_a_reload_a_refusal_that_may_pass_is_outwaited() {
    let (mut circle, _) = gathered("duel", &["Bo"]);
    circle.wire.failure = RelayState::Refused(RelayRefusal::TooManyConnections);
    circle.wire.server = None;
    circle.reload(0).reload(1).wait(20_000).wire.server = Some(Reach::AsDialled);
    circle.wait(3000).at(1).sees("Ada's room");
}

#[test]
fn the_highlight_stays_on_an_option_that_adds_a_row() {
    let (mut circle, _) = gathered("versus", &["Bo"]);
    circle.at(0).choose("lobby.change").highlight("Wells").keys("Right Right Esc");
    circle.wait(500).at(1).sees("Wells: 4");
}

#[test]
fn whoever_reloads_in_mid_match_plays_on_and_the_match_is_recorded_once() {
    for reloads in [0, 1, 2] {
        let (mut circle, _) = gathered("versus", &["Bo", "Cy"]);
        circle.keys(0, "Enter", COUNTDOWN).keys(0, "Space", 500).keys(1, "+Left Space", 3000);
        circle.reload(reloads).wait(7000);
        let moves = circle.at(0).run().log().len();
        assert!(moves >= 4 && circle.at(reloads).run().time() > 4000);
        circle.keys(reloads, "Space", 500);
        assert_eq!(circle.at(0).run().log().len() - moves, if reloads == 2 { 0 } else { 2 });
        circle.wait(6000).keys(0, "Esc [Give up] [Give up]", 1600).at(1).sees("You win!");
        assert_one_and_the_same_replay(&mut circle);
    }
}

#[test]
fn a_match_that_is_left_and_watched_again_is_recorded_once_and_whole() {
    let (mut circle, link) = gathered("versus", &["Bo", "Cy"]);
    circle.keys(0, "Enter", COUNTDOWN).keys(0, "Space", 500).keys(2, "Esc [Leave]", 500);
    assert_eq!(circle.at(2).machine.history().len(), 1);
    circle.at(2).paste(&link).keys("Enter");
    circle.wait(1500).keys(0, "Esc [Give up]", 1600);
    assert_one_and_the_same_replay(&mut circle);
    let [hosts, watchers] = [0, 2].map(|at| {
        let line = circle.at(at).machine.read("history.jsonl");
        let line: serde_json::Value = serde_json::from_str(&line).unwrap();
        ["outcome", "time", "sides"].map(|field| line[field].clone())
    });
    assert!(hosts == watchers && !hosts[0].is_null(), "{hosts:?} {watchers:?}");
}

#[test]
fn the_menu_stays_open_for_a_player_who_sleeps_and_comes_back_without_a_seat() {
    let (mut circle, _) = gathered("versus", &["Bo", "Cy"]);
    circle.at(0).choose("lobby.change").highlight("Wells").keys("Right Esc");
    circle.wait(500).keys(1, "Enter", 0).keys(2, "Enter", 500).at(0).click("lobby.start");
    circle.wait(COUNTDOWN).keys(2, "Esc Down Down", 100).at(2).sees("Give up");
    let sleeper = circle.drivers.remove(2);
    circle.wait(ROOM_KEPT + 3000).add(sleeper);
    circle.wait(8000).at(2).sees("Leave").does_not_see("Give up");
}

#[test]
fn a_backup_that_is_dropped_in_a_match_does_not_cover_it() {
    let mut circle = playing("tetris", "versus");
    circle.at(1).signal(Signal::DroppedBackup("all.zip".into())).does_not_see("Restore a backup?");
}

#[test]
fn a_link_in_a_new_tab_takes_the_seat_and_keeps_it_through_a_reload() {
    for is_frozen in [true, false] {
        let ((mut circle, link), phone) = (gathered("versus", &[]), Machine::new());
        circle.add(page(&phone, true)).signal(Signal::Link(link.clone()));
        circle.wait(1500).keys(0, "Enter", COUNTDOWN).keys(1, "Space", 1500);
        circle.wire.ports[1].cut(is_frozen);
        circle.add(page(&phone, true)).signal(Signal::Link(link));
        circle.wait(2000).at(1).app.flush();
        circle.at(2).app.flush();
        let phone = phone.as_if_killed();
        // The first tab is still open, and if it is frozen it has its lock.
        let _lock = is_frozen.then(|| phone.disk().lock("room.lock").unwrap());
        circle.wire.ports[2].close();
        circle.drivers[2] = page(&phone, true);
        let moves = circle.wait(6000).at(0).run().log().len();
        assert_eq!(circle.keys(2, "Space", 500).at(0).run().log().len(), moves + 2);

        circle.keys(0, "Esc [Give up]", 1600).at(2).sees("You win!");
        assert_eq!((replays(&phone), phone.history().len()), (replays(&circle.at(0).machine), 1));
    }
}

#[test]
fn another_launch_leaves_the_match_of_a_reloading_player_alone() {
    let mut circle = playing("tetris", "versus");
    circle.keys(1, "Space", 2000).at(1).app.flush();
    let machine = circle.at(1).machine.as_if_killed();
    machine.play("snake", "classic", &[]).keys("100");
    assert_eq!(replays(&machine).len(), 0);
    circle.wire.ports[1].close();
    circle.drivers[1] = machine.launch();
    circle.wait(5000).keys(0, "Esc [Give up]", 1600).at(1).sees("You win!");
    assert_one_and_the_same_replay(&mut circle);
}

#[test]
fn a_host_who_is_back_after_an_hour_has_the_same_link_and_an_empty_lobby() {
    let (mut circle, link) = gathered("versus", &["Bo"]);
    circle.keys(0, "Enter", COUNTDOWN).keys(0, "Space", 2000).at(0).app.flush();
    let machine = circle.at(0).machine.clone();
    let saved_at = |time| machine.read("room.json").replace("T20:30:00Z", time);
    let too_late = machine.as_if_killed();
    too_late.write("room.json", saved_at("T18:00:00Z"));
    too_late.launch().does_not_see("Ada's room");

    machine.write("room.json", saved_at("T19:20:00Z"));
    circle.wire.ports[1].cut(true);
    circle.reload(0).wait(500).at(0).sees("Waiting for a friend");
    assert_eq!((replays(&circle.at(0).machine).len(), circle.link()), (1, link.clone()));
    circle.follow(&Machine::new(), &link).at(2).sees("Ada's room");
}

#[test]
fn somebody_who_leaves_while_the_host_is_asked_is_still_removed() {
    for comes_again in [false, true] {
        let (mut circle, link) = gathered("duel", &["Bo"]);
        circle.at(0).click("Bo");
        circle.keys(1, "Esc", 500);
        if comes_again {
            circle.at(1).paste(&link).keys("Enter");
            circle.wait(1500).at(1).sees("Ada's room");
        }
        circle.keys(0, "[Remove for good]", 500).at(0).sees("Waiting for a friend");
        circle.at(1).paste(&link).keys("Enter");
        circle.wait(2000).at(1).sees("out of date");
    }
}

#[test]
fn a_guest_who_was_ready_before_a_reload_is_seated() {
    let (mut circle, _) = gathered("versus", &["Bo"]);
    circle.reload(1).wait(1500).keys(0, "Enter", COUNTDOWN).keys(1, "Space", 500);
    assert_eq!(circle.at(0).run().log().len(), 2);
}

#[test]
fn the_same_holds_with_no_server() {
    for reloads in [0, 1] {
        let mut circle = playing("tetris", "versus");
        circle.keys(1, "Space", 2000).reload(reloads).wait(7000).keys(0, "Esc [Give up]", 1600);
        assert_one_and_the_same_replay(&mut circle);
    }
}

#[test]
fn a_match_that_ended_during_a_reload_is_recorded_whole() {
    let mut circle = playing("tetris", "versus");
    circle.keys(1, "Space", 2000).wire.ports[1].cut(true);
    circle.wait(1000).keys(0, "Esc [Stop waiting]", 500).reload(1).wire.ports[1].cut(false);
    circle.wait(3000);
    assert_one_and_the_same_replay(&mut circle);
}

#[test]
fn a_reloaded_host_has_its_link_its_guests_and_its_standings() {
    let (mut circle, link) = gathered("duel", &["Bo"]);
    circle.keys(0, "Enter", COUNTDOWN).keys(0, "Esc [Give up]", 1600).keys(1, "Enter", 500);
    circle.reload(0).at(0).sees("1|Bo|Away");
    circle.wait(4000).at(0).sees("1|Bo|Ready");
    assert_eq!(circle.link(), link);
    assert_one_and_the_same_replay(&mut circle);
}

#[test]
fn a_link_that_is_opened_while_the_host_is_away_waits_for_them() {
    let (mut circle, link) = gathered("duel", &[]);
    circle.wire.ports[0].cut(true);
    circle.follow(&Machine::new(), &link).wait(20_000).at(1).sees("Connecting");
    circle.wire.ports[0].cut(false);
    circle.wait(2000).at(1).sees("Ada's room");
}

#[test]
fn a_room_comes_back_with_its_server_or_ends_plainly_with_its_replay_kept() {
    let (mut circle, _) = gathered("versus", &["Bo"]);
    circle.keys(0, "Enter", COUNTDOWN).keys(1, "Space", 500).wire.server = None;
    circle.wait(40_000).at(1).sees("Connecting to the server");
    circle.wire.server = Some(Reach::AsDialled);
    let before = circle.at(1).run().time();
    assert!(circle.wait(6000).at(1).run().time() > before + 1000);

    circle.wire.server = None;
    circle.wait(152_000);
    for driver in &mut circle.drivers {
        driver.sees("Its replay is kept");
        assert_eq!(replays(&driver.machine).len(), 1);
        assert!(!driver.machine.path("room.json").exists());
    }
}

#[test]
fn a_desktop_contacts_an_unfamiliar_server_only_once_the_player_agrees() {
    let (mut circle, link) = gathered("duel", &[]);
    circle.add(Machine::new().launch()).paste(&format!("Come! ({link})."));
    let guest = circle.wait(3000).at(1).sees("play.example.org");
    assert_eq!(guest.app.mailbox().wanted, SocketRequests::default());
    assert_eq!(guest.audited().audit().unwrap().faults, Default::default());
    circle.keys(1, "Esc", 1500).at(0).sees("Waiting for a friend");
    circle.at(1).paste(&link).click("Join");
    circle.wait(1500).at(1).sees("Ada's room");

    let Ok(Import::Room(link)) = Import::read(GAMES, "the link", link.as_bytes()) else { panic!() };
    let (intent, code) = Intent::of_link(link).unwrap();
    circle.add(Machine::new().open(Opening::Lobby(intent, code)));
    circle.wait(1500).at(2).sees("Ada's room");
}

#[test]
fn a_page_offers_rooms_only_through_a_server_and_joins_its_own_at_once() {
    page(&Machine::new(), false).does_not_see("Network");
    let mut circle = Circle::new();
    let host = circle.add(page(&Machine::new(), true)).click("Network");
    host.does_not_see("nearby").does_not_see("Find a room").choose("Open a room with a link");
    let link = circle.wait(100).link();
    assert!(link.starts_with(&format!("{SERVER}#room/1/")), "{link}");
    circle.add(page(&Machine::new(), true)).signal(Signal::Link(link.clone()));
    circle.wait(1200).at(1).sees("Player 2|You");
    circle.reload(1).at(1).signal(Signal::Link(link));
    circle.wait(1200).at(1).sees("Player 2|You").does_not_see("Player 3");
}

#[test]
fn the_link_has_an_address_that_other_devices_can_use_or_the_lobby_says_how_to_get_one() {
    let (mut circle, _) = gathered("duel", &[]);
    circle.wire.server = Some(Reach::LoopbackOnly);
    circle.wait(100).at(0).sees("--listen");
    circle.wire.server = Some(Reach::At("192.0.2.7:24733".into()));
    assert!(circle.wait(100).link().starts_with(SERVER), "a distant server has no say");

    let host = circle.add(Machine::new().launch()).click("Network").choose("Choose a server");
    host.enter("localhost:24733");
    circle.wait(100).at(1).sees("http://192.0.2.7");
}

#[test]
fn removing_somebody_and_closing_the_room_both_ask_first() {
    let (mut circle, link) = gathered("party", &["Bo", "Cy"]);
    circle.at(0).click("Bo").choose("Remove for good");
    circle.wait(500).at(1).sees("The host has removed you");
    circle.at(1).paste(&link).keys("Enter");
    circle.wait(3000).at(1).sees("out of date");
    circle.keys(0, "Esc Enter", 500).at(2).sees("Ada's room");
    assert!(circle.at(0).machine.path("room.json").exists());
    circle.keys(0, "Esc [Close it]", 500).at(2).sees("The host has closed the room");
    assert!(circle.drivers.iter().all(|driver| !driver.machine.path("room.json").exists()));
}

#[test]
fn a_wrong_code_can_be_typed_again_and_a_name_changed_in_the_lobby() {
    let mut circle = Circle::hosted_by(&Machine::new(), "snake", "duel");
    circle.add(Machine::new().launch()).click("Network").choose("Find a room");
    circle.wait(100).at(1).keys("Enter").enter("WRONG");
    circle.wait(1500).at(1).sees("try again").keys("Enter").enter(CODE);
    circle.wait(1500).at(1).click("Player 2").enter("Bo");
    circle.wait(500).at(0).sees("Bo|Ready");
}

#[test]
fn players_keep_their_own_colours() {
    let (ada, bo) = (Machine::new(), Machine::new());
    bo.write("settings.json", r#"{"name": "Bo", "colour": "purple"}"#);
    let mut circle = Circle::hosted_by(&ada, "snake", "duel");
    circle.join(&bo, CODE).keys(0, "Enter", COUNTDOWN);
    let mut purple = gridcade_kit::paint::Canvas::default();
    purple.fill(purple.area(), gridcade_kit::paint::Hue::Purple.base());
    assert!(circle.drivers.iter().all(|it| it.canvas.pixels().contains(&purple.pixels()[0])));
}

#[test]
fn a_second_copy_leaves_the_first_ones_room_alone_and_no_backup_has_it() {
    let (mut circle, _) = gathered("duel", &["Bo"]);
    let machine = circle.at(0).machine.clone();
    machine.launch().does_not_see("Ada's room");
    let secret = machine.read("room.json");
    assert!(secret.contains("secret"));
    let backup = crate::command_line::gridcade(&machine, "backup all.zip").output().unwrap();
    let zip = std::fs::read(machine.path("all.zip")).unwrap();
    assert!(backup.status.success() && !zip.windows(9).any(|name| name == b"room.json"));
}

#[test]
fn a_room_on_a_chosen_address_is_not_opened_again_on_all() {
    let mut circle = Circle::hosted_by(&Machine::new(), "snake", "duel");
    circle.at(0).app.listen_narrowly();
    let relaunched = circle.wait(100).reload(0).wait(100).at(0);
    assert_eq!(relaunched.app.mailbox().wanted, SocketRequests::default());
}

#[test]
fn the_stored_rooms_open() {
    for (sample, seen) in [("host", "1|Bo|Away"), ("guest", "play.example.org")] {
        let machine = Machine::new();
        machine
            .write("room.json", std::fs::read(stored(&format!("room-1/{sample}.json"))).unwrap());
        machine.launch().sees(seen);
    }
}
