//! Files from released versions open whole, for ever. Nothing in `tests/stored` is ever edited.

use std::path::{Path, PathBuf};

use gridcade::games::GAMES;
use gridcade::settings::{KeySet, Seating};
use gridcade::store::{Store, open_replay};
use gridcade_kit::{Setup, State};

use crate::driver::{Machine, key};

/// A whole data folder for each format version.
pub(crate) const RELEASED: [&str; 1] = ["format-1"];

pub(crate) fn stored(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(path)
}

/// Every file below a stored folder, with its name there.
pub(crate) fn stored_folder(folder: &str) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(stored(folder)).expect("a stored folder").flatten() {
        let name = entry.file_name().display().to_string();
        match std::fs::read(entry.path()) {
            Ok(bytes) => files.push((name, bytes)),
            Err(_) => files.extend(
                stored_folder(&format!("{folder}/{name}"))
                    .into_iter()
                    .map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)),
            ),
        }
    }
    files.sort();
    files
}

#[test]
fn the_stored_replay_of_every_mode_gives_its_result() {
    let results: State =
        serde_json::from_slice(&std::fs::read(stored("results.json")).unwrap()).unwrap();
    for setup in GAMES.iter().flat_map(|game| Setup::all(game)) {
        let name = format!("{}-{}", setup.cartridge().id, setup.mode().id);
        let state = open_replay(GAMES, &stored(&format!("modes/{name}.replay"))).unwrap().0.state();
        results[&name]
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(field, value)| assert_eq!(state[field], *value, "{name} {field}"));
    }
}

#[test]
fn a_data_folder_of_format_1_opens_whole() {
    let machine = Machine::new();
    stored_folder("format-1").into_iter().for_each(|(name, bytes)| machine.write(&name, bytes));
    let (mut store, settings) = Store::open(machine.places(), GAMES);
    assert_eq!(
        (settings.name.as_str(), settings.theme, settings.window_size),
        ("Zoë 龙", "amber", (1000, 600))
    );
    assert_eq!(settings.last_setup(GAMES[0]).number("das"), Some(165));
    assert!(settings.keys(KeySet::Game(0, Seating::Alone), 0).contains(&key("Q").1));

    assert_eq!(
        (
            store.board().entries().len(),
            crate::history_in(&mut store).len(),
            store.scores().streaks["tetris"].length
        ),
        (3, 4, 1)
    );
    for entry in crate::history_in(&mut store) {
        assert_eq!(
            open_replay(GAMES, &machine.places().replay(&entry.id)).unwrap().0.game().score(),
            entry.summary.score
        );
    }
    let id = store.unfinished()[0].id.clone();
    assert_eq!(store.resume(&id).unwrap().run.time(), 6000);
    assert_eq!(store.take_problems(), []);
}
