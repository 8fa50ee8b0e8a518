//! Backing up, and merging a backup in.

use std::io::Write;

use gridcade::games::GAMES;
use gridcade::import::Site;
use gridcade::program::Program;
use gridcade_kit::paint::Hue;
use rawzip::ZipArchiveWriter;

use super::actions::{furnish, relaunch};
use super::home::{Home, Sitting, drop_more, dropped, january, label, tetris, won_level};
use crate::released_files::stored;

const MANIFEST: (&str, &str) = ("backup.json", r#"{"version": 1}"#);

/// A zip as another program would make it.
fn zip_of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (name, text) in files {
        let path = rawzip::path::EntryPath::verbatim(name.as_bytes());
        let (mut entry, config) = zip.new_file(path).start().expect("room in memory");
        let mut writer = config.wrap(&mut entry);
        writer.write_all(text.as_bytes()).expect("room in memory");
        let (_, descriptor) = writer.finish().expect("room in memory");
        entry.finish(descriptor).expect("room in memory");
    }
    zip.finish().expect("room in memory")
}

fn furnished() -> Home {
    let home = Home::new();
    furnish(&home);
    home
}

#[test]
fn a_restore_moves_a_household_to_a_new_machine_and_twice_is_the_same_as_once() {
    let old = furnished();
    old.open().change_settings(|settings| {
        settings.music_volume = 2;
        settings.rival = Program::at("/bin/rival");
        settings.site = Site::parse("theirs.example");
        settings.switch_to("Bob");
    });
    let (new, zip) = (Home::new(), old.open().backup());
    let mut sitting = new.open();
    sitting.change_settings(|_| {});
    let restored = sitting.restore_from(&zip).unwrap();
    assert_eq!((restored.games, restored.saved_games, restored.levels), (7, 4, 2));
    assert_eq!(
        (sitting.players(), sitting.settings.name.as_str()),
        (vec!["Ann", "Bob", "Cid"], "Bob")
    );
    assert_eq!((&sitting.settings.rival, new.mentions_of("/bin/rival")), (&None, vec![]));
    assert_eq!((&sitting.settings.site, new.mentions_of("theirs.example")), (&None, vec![]));
    sitting.change_settings(|_| {});
    assert_eq!(relaunch(&new), relaunch(&old));

    let once = new.all_files();
    let again = sitting.restore_from(&zip).unwrap();
    assert_eq!((again.games, again.saved_games, again.levels), (0, 0, 0));
    assert_eq!(new.all_files(), once);
}

#[test]
fn a_restore_joins_two_households_and_replaces_nothing() {
    let (here, there) = (furnished(), Home::new());
    there.write("settings.json", r#"{"name": "Ann", "colour": "red", "theme": "amber", "players": {"Eve": {"colour": "blue"}}}"#);
    let mut theirs = there.open();
    theirs.play_daily("eve-daily", "Cid", january(14));
    theirs.score("hers", "Ann", 8);
    theirs.score("his", "Eve", 1);
    theirs.leave_unfinished("also-saved", &dropped(tetris("ultra", &["Ann"]), 3));
    theirs.add_level("Edited", won_level("Another")).unwrap();
    theirs.add_level("same", won_level("Deleted")).unwrap();
    theirs.change_settings(|settings| _ = settings.note_win(&tetris("versus", &[]), 3));

    let before = here.all_files();
    let mut sitting = here.open();
    sitting.restore_from(&theirs.backup()).unwrap();
    let merged = ["settings.json", "history.jsonl", "scores.json"];
    assert!(
        before
            .iter()
            .all(|(name, text)| merged.contains(&name.as_str()) || here.read(name) == *text)
    );
    assert_eq!(sitting.players(), ["Ann", "Bob", "Cid", "Eve"]);
    assert_eq!(["Ann", "Eve"].map(|name| sitting.settings.hue_of(name)), [Hue::Cyan, Hue::Blue]);
    assert_eq!(
        (sitting.settings.theme, sitting.settings.highest_win(&tetris("versus", &[]))),
        ("daylight", Some(3))
    );
    assert_eq!(
        sitting.top_ten(),
        ["hers Ann", "deleted Ann", "theirs Cid", "moved Ann", "his Bob"]
    );
    assert_eq!((sitting.history_ids()[0].as_str(), sitting.games().len()), ("eve-daily", 9));
    assert_eq!(sitting.streak("Cid", "tetris", january(15)).length, 2);
    assert!(["saved", "also-saved"].iter().all(|id| sitting.unfinished_ids().contains(id)));
    sitting.read_levels();
    assert_eq!(sitting.levels().len(), 3);
}

#[test]
fn a_game_that_was_deleted_here_comes_back_and_a_renamed_one_keeps_its_name() {
    let home = furnished();
    let mut sitting = home.open();
    let zip = sitting.backup();
    sitting.delete_game("deleted");
    sitting.rename("Cid", "Dee").unwrap();
    sitting.restore_from(&zip).unwrap();
    assert_eq!(sitting.top_ten(), ["theirs Dee", "deleted Ann", "moved Ann", "his Bob"]);
    assert!(home.has_replay("deleted"));
}

#[test]
fn the_renames_and_removals_of_an_old_backup_touch_only_its_own_games() {
    let (home, old) = (Home::new(), Home::from_stored("format-2"));
    let (zip, before) = (Sitting::open(old.0.clone()).backup(), old.all_files());
    let mut sitting = home.open();
    sitting.score("one", "Player", 1);
    sitting.score("other", "Guest", 1);
    sitting.restore_from(&zip).unwrap();
    assert_eq!(sitting.names(), ["Zoë 龙", "Ann", "Player", "Guest"]);
    assert_eq!((sitting.games().len(), old.all_files()), (9, before));
    assert_eq!(sitting.streak("Ann", "tetris", january(15)).length, 31);
}

#[test]
fn a_game_that_is_saved_here_and_finished_in_the_backup_is_kept_both_ways() {
    let here = furnished();
    let there = here.copy();
    let mut theirs = there.open();
    let run = theirs.resume("saved").unwrap().run;
    theirs.play("saved", &run);
    let zip = theirs.backup();
    drop(theirs);
    let mut sitting = here.open();
    for _ in 0..2 {
        sitting.restore_from(&zip).unwrap();
        assert_eq!((sitting.games().len(), sitting.unfinished().len()), (8, 4));
    }
}

#[test]
fn a_backup_that_was_unzipped_and_zipped_again_restores() {
    let files = furnished().all_files();
    let names: Vec<_> =
        files.iter().map(|(name, _)| format!("My backup/{name}").replace('/', "\\")).collect();
    let level = won_level("Odd").to_text();
    let others = [
        ("My backup/backup.json", MANIFEST.1),
        ("__MACOSX/._x", ""),
        ("My backup/levels/a: b?.gridcade", &level),
    ];
    let zip = zip_of(
        names
            .iter()
            .zip(&files)
            .map(|(name, (_, text))| (name.as_str(), text.as_str()))
            .chain(others),
    );
    let home = Home::new();
    let restored = home.open().restore_from(&zip).unwrap();
    assert_eq!((restored.games, restored.levels, home.mentions_of("b?")), (7, 3, vec![]));
}

#[test]
fn a_bad_backup_is_refused_by_its_cause_and_changes_nothing() {
    let home = furnished();
    let good = Home::from_stored("format-2").open().backup();
    let mut flipped = good.clone();
    flipped[good.len() / 3] ^= 0x55;
    let claiming = |size: u32| {
        let mut zip = zip_of([MANIFEST, ("replays/a.replay", "x")]);
        let record = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
        zip[record + 24..record + 28].copy_from_slice(&size.to_le_bytes());
        zip
    };
    let cases = [
        (Vec::new(), "not a zip"),
        (good[..good.len() - 30].to_vec(), "not a zip"),
        (flipped, "is damaged"),
        (zip_of([("notes.txt", "")]), "not a Gridcade backup"),
        (zip_of([("backup.json", r#"{"version": 2}"#)]), "newer"),
        (zip_of([MANIFEST, ("history.jsonl", "{\"version\":9}\n")]), "newer"),
        (zip_of([MANIFEST, ("settings.json", "{\"version\":9}")]), "newer"),
        (zip_of([MANIFEST, ("unfinished/a.journal", "gridcade replay 9\n")]), "newer"),
        (zip_of([MANIFEST, ("replays/../../a.replay", "")]), "outside"),
        (zip_of([MANIFEST, ("..\\a.replay", "")]), "outside"),
        (zip_of([MANIFEST, ("/etc/a", "")]), "outside"),
        (claiming(100 << 20), "limit of 32 MiB"),
        (claiming(3 << 30), "100 times"),
        (claiming(0), "is damaged"),
    ];
    let before = home.all_files();
    for (zip, cause) in cases {
        let refusal = home.open().restore_from(&zip).err().expect(cause).to_string();
        assert!(refusal.contains(cause), "{cause} is not in: {refusal}");
        assert_eq!(home.all_files(), before, "{cause}");
    }
}

#[test]
fn a_restore_that_is_cancelled_changes_nothing() {
    let (home, zip) = (Home::new(), furnished().open().backup());
    for limit in [0, 300, 700, 850] {
        let (files, archive) = (
            gridcade::store::Files::new(home.0.clone()),
            Box::new(std::io::Cursor::new(zip.clone())),
        );
        let restoring = async {
            gridcade::store::restore(&files, GAMES, archive, &move |done| done < limit).await
        };
        assert!(gridcade_kit::task::block_on(restoring).is_err());
        assert_eq!(home.all_files(), []);
    }
}

#[test]
fn a_backup_of_version_1_restores_whole() {
    let (home, zip) = (Home::new(), std::fs::read(stored("backup-1.zip")).unwrap());
    home.open().restore_from(&zip).unwrap();
    assert_eq!(relaunch(&home), relaunch(&Home::from_stored("format-3")));
}

/// Continues the game "saved" for so many more pieces, and ends it or leaves it.
fn play_on(home: &Home, pieces: usize, ends: bool) {
    let mut sitting = home.open();
    let mut run = sitting.resume("saved").expect("a saved game").run;
    drop_more(&mut run, pieces);
    if ends { sitting.play("saved", &run) } else { sitting.save(&run, &label()) }
}

#[test]
fn a_saved_game_that_went_on_differently_on_two_machines_is_kept_both_ways_and_only_once() {
    for ends in [[false, false], [false, true], [true, true]] {
        let start = Home::new();
        start.open().leave_unfinished("saved", &dropped(tetris("ultra", &["Ann"]), 1));
        let homes = [start.copy(), start.copy()];
        play_on(&homes[0], 1, ends[0]);
        play_on(&homes[1], 3, ends[1]);
        let lengths = |home: &Home| {
            let mut sitting = home.open();
            let replays: Vec<_> = sitting
                .history_ids()
                .iter()
                .map(|id| sitting.replay(id).unwrap().0.length())
                .collect();
            let mut all: Vec<_> =
                sitting.unfinished().iter().map(|game| game.length).chain(replays).collect();
            all.sort_unstable();
            all
        };
        for (from, to) in [(1, 0), (0, 1), (1, 0), (0, 1)] {
            homes[to].open().restore_from(&homes[from].open().backup()).unwrap();
        }
        // A saved game whose every move is here already adds nothing.
        let on_the_second: &[u32] = if ends[0] { &[200, 400] } else { &[400] };
        assert_eq!(
            (lengths(&homes[0]), lengths(&homes[1])),
            (vec![200, 400], on_the_second.into()),
            "{ends:?}"
        );
    }
}

#[test]
fn a_new_machine_takes_the_settings_of_a_backup_but_for_those_that_were_chosen_on_it() {
    let zip = Home::from_stored("format-1").open().backup();
    for chosen in [r#"{"muted": true}"#, r#"{"muted": true, "name": "Zoë 龙"}"#] {
        let home = Home::new();
        home.write("settings.json", chosen);
        home.open().restore_from(&zip).unwrap();
        let sitting = home.open();
        assert_eq!(
            (sitting.players(), sitting.settings.theme, sitting.settings.muted),
            (vec!["Zoë 龙"], "amber", true)
        );
        assert_eq!(sitting.settings.last_setup(GAMES[0]).number("das"), Some(165));
    }
}

#[test]
fn broken_settings_in_a_backup_are_named_and_a_cut_history_and_a_won_version_come_back() {
    let (old, home) = (Home::from_stored("format-3"), Home::new());
    old.write("settings.json", r#"{"name": "Ann""#);
    old.write("history.jsonl", old.read("history.jsonl").split_inclusive('\n').next().unwrap());
    old.remove("scores.json");
    home.write("levels/mine.gridcade", old.read("levels/Edited.gridcade"));
    let files = old.all_files();
    let zip =
        zip_of(files.iter().map(|(name, text)| (name.as_str(), text.as_str())).chain([MANIFEST]));
    let restored = home.open().restore_from(&zip).unwrap();
    assert!(restored.notices[0].to_string().contains("settings.json"));
    assert_eq!(
        (restored.games, home.read("levels/mine.gridcade.won")),
        (7, old.read("levels/Edited.gridcade.won"))
    );
}
