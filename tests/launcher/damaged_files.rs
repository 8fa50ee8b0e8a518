//! Files that are damaged, from the future, or cannot be written.

use gridcade::games::GAMES;
use gridcade::store::{Store, open_replay};
use proptest::prelude::*;

use crate::driver::Machine;
use crate::released_files::{RELEASED, stored_folder};

#[test]
fn an_empty_cut_or_garbage_file_is_kept_aside_with_a_notice_that_blocks_nothing() {
    for name in ["scores.json", "settings.json"] {
        for damage in [&b""[..], b"{\"version\": 1, \"sco", b"\x00\xff\xfe garbage", b"[1, 2]"] {
            let machine = Machine::new();
            machine.write(name, damage);
            machine.launch().sees(&format!("{name}.damaged-1")).keys("Enter Enter 900").top_out();
            assert_eq!(std::fs::read(machine.path(format!("{name}.damaged-1"))).unwrap(), damage);
            assert_eq!(machine.scores().len(), 1);
            machine.launch().does_not_see("damaged");
        }
    }
}

#[test]
fn a_second_damaged_file_does_not_replace_the_first() {
    let machine = Machine::new();
    for damage in ["first", "second"] {
        machine.write("scores.json", damage);
        machine.launch();
    }
    assert_eq!(
        [1, 2].map(|number| machine.read(&format!("scores.json.damaged-{number}"))),
        ["first", "second"]
    );
}

fn with_three_scores() -> Machine {
    let machine = Machine::new();
    (0..3).for_each(|_| _ = machine.tetris().keys("Space Esc F1"));
    machine
}

#[test]
fn one_bad_entry_costs_only_itself() {
    for (good, bad) in
        [("\"score\":", "\"score\":-"), ("\"id\":\"", "\"id\":\"../"), ("\"score\":", "}{")]
    {
        let machine = with_three_scores();
        machine.write("scores.json", machine.read("scores.json").replacen(good, bad, 1));
        machine.write("history.jsonl", "");
        machine.launch().sees("scores.json was damaged");
        assert_eq!(machine.scores().len(), 2);
    }
}

#[test]
fn the_history_gives_back_the_scores_of_a_ruined_file() {
    let machine = with_three_scores();
    let before = machine.scores();
    machine.write("scores.json", "");
    machine.launch();
    assert_eq!(machine.scores(), before);
}

#[test]
fn a_game_whose_replay_could_not_be_written_is_completed_later_and_never_continued() {
    let machine = Machine::new();
    machine.write("replays", "a file where the folder should be");
    machine.tetris().keys("1500").top_out().sees("was not saved");
    std::fs::remove_file(machine.path("replays")).unwrap();
    machine.launch().does_not_see("Continue");
    assert!(machine.places().replay(&machine.scores()[0].id).exists());
}

#[test]
fn a_torn_line_of_history_costs_only_itself() {
    let machine = with_three_scores();
    let history = machine.read("history.jsonl");
    machine.write("history.jsonl", &history[..history.len() - 9]);
    machine.tetris().keys("Space Esc F1");
    machine.launch().keys("Down Right Enter").sees("history.jsonl was damaged");
    assert_eq!(machine.history().len(), 3);
}

#[test]
fn an_unfinished_game_goes_on_from_before_its_damage() {
    let machine = Machine::new();
    machine.tetris().keys("3500");
    let journal =
        std::fs::read_dir(machine.path("unfinished")).unwrap().flatten().map(|file| file.path());
    let journal = journal.into_iter().find(|path| path.extension().unwrap() == "journal").unwrap();
    let text = std::fs::read_to_string(&journal).unwrap();
    std::fs::write(&journal, text.replace("play 3000", "play 3001")).unwrap();
    assert_eq!(machine.launch().sees("damaged-1").keys("Enter").run().time(), 2000);
    std::fs::write(&journal, "garbage").unwrap();
    machine.launch().sees("damaged-2").does_not_see("Continue");
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    let (machine, newer) = (Machine::new(), r#"{"version": 2, "shape": "unheard of"}"#);
    let files = [
        ("scores.json", newer),
        ("settings.json", newer),
        ("unfinished/2030.journal", "gridcade replay 2\n"),
    ];
    files.iter().for_each(|(name, text)| machine.write(name, text));
    machine.tetris().sees("newer").keys("M").top_out().keys("1000").sees("New record");
    files.iter().for_each(|(name, text)| assert_eq!(machine.read(name), *text));
}

#[test]
fn when_nothing_can_be_written_play_goes_on_and_the_screen_says_so() {
    let machine = with_three_scores();
    let before = machine.read("scores.json");
    // Permissions do not stop root, and this stops everyone.
    std::fs::remove_file(machine.path("scores.lock")).unwrap();
    std::fs::create_dir(machine.path("scores.lock")).unwrap();
    machine.tetris().top_out().keys("1000").sees("scores.json was not saved").sees("New record");
    assert_eq!(machine.read("scores.json"), before);

    std::fs::remove_dir(machine.path("scores.lock")).unwrap();
    machine.launch();
    assert_eq!(machine.scores().len(), 4, "the score goes in once it can");
}

#[derive(Clone, Debug)]
enum Damage {
    Change(prop::sample::Index, u8),
    Insert(prop::sample::Index, &'static str),
    Cut(prop::sample::Index),
}

fn damage() -> impl Strategy<Value = Vec<Damage>> {
    let words = prop::sample::select(
        &["99999999999999999999", "999999999", "-", "\"", "null", "[[[[", "\n", "\\u001b", "1e999"]
            [..],
    );
    let change =
        any::<(prop::sample::Index, u8)>().prop_map(|(place, byte)| Damage::Change(place, byte));
    let insert =
        (any::<prop::sample::Index>(), words).prop_map(|(place, word)| Damage::Insert(place, word));
    prop::collection::vec(
        prop_oneof![3 => change, 4 => insert, 1 => any::<prop::sample::Index>().prop_map(Damage::Cut)],
        1..4,
    )
}

fn damaged(mut bytes: Vec<u8>, damage: &[Damage]) -> Vec<u8> {
    for damage in damage {
        let place = |index: &prop::sample::Index| index.index(bytes.len() + 1);
        let (range, new) = match damage {
            Damage::Change(index, byte) => {
                (place(index)..(place(index) + 1).min(bytes.len()), vec![*byte])
            }
            Damage::Insert(index, word) => (place(index)..place(index), word.as_bytes().to_vec()),
            Damage::Cut(index) => (place(index)..bytes.len(), Vec::new()),
        };
        bytes.splice(range, new);
    }
    bytes
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn with_every_file_damaged_the_launcher_starts_and_mends_them(damage in damage()) {
        let machine = Machine::new();
        stored_folder(RELEASED[0]).into_iter().for_each(|(name, bytes)| machine.write(&name, damaged(bytes, &damage)));
        machine.launch().keys("Down Down Enter Down Down Enter Esc Esc Right Enter Esc Right Enter Esc Up Up Enter 1000");
        let problems = Store::open(machine.places(), GAMES).0.take_problems();
        prop_assert!(problems.iter().all(|problem| problem.phrase != "notice.kept-aside"), "{problems:?}");
    }

    #[test]
    fn a_damaged_replay_is_refused_or_is_the_same_game(damage in damage(), which: prop::sample::Index) {
        let (machine, replays) = (Machine::new(), stored_folder("modes"));
        let (_, bytes) = which.get(&replays).clone();
        let [whole, damaged] = [bytes.clone(), damaged(bytes, &damage)].map(|bytes| {
            machine.write("sent.replay", bytes);
            open_replay(GAMES, &machine.path("sent.replay")).map(|(run, _)| run.state())
        });
        prop_assert!(damaged.is_err() || damaged == whole);
    }
}
