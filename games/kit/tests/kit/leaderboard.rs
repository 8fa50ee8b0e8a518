//! What enters a table, and where.

use gridcade_kit::Setup;
use gridcade_kit::host::{Entry, Label, Leaderboard, Origin};

use crate::catch::CARTRIDGE;

fn entry(id: u64, score: u64) -> Entry {
    let mut entry =
        Entry::new(id.to_string(), "Ann".into(), &crate::played(0, ""), Label::default());
    entry.summary.score = score;
    entry
}

#[test]
fn a_table_keeps_the_best_ten_and_a_tie_stands_below() {
    let (mut board, setup) = (Leaderboard::default(), Setup::new(&CARTRIDGE));
    (1..=12).for_each(|score| assert_eq!(board.enter(&setup, &entry(score, score)), Some(1)));
    assert_eq!(board.enter(&setup, &entry(20, 12)), Some(2));
    assert_eq!(board.enter(&setup, &entry(21, 4)), None);
    assert_eq!(board.entries().len(), 10);
}

#[test]
fn a_game_enters_once() {
    let (mut board, setup) = (Leaderboard::default(), Setup::new(&CARTRIDGE));
    assert_eq!(
        [board.enter(&setup, &entry(1, 5)), board.enter(&setup, &entry(1, 5))],
        [Some(1); 2]
    );
    assert_eq!(board.entries().len(), 1);
}

#[test]
fn practice_bots_and_no_score_are_not_ranked() {
    let (mut practice, mut bot) = (entry(1, 5), entry(2, 5));
    (practice.label.practice, bot.label.origin) = (true, Origin::Bot);
    for unranked in [practice, bot, entry(3, 0)] {
        assert_eq!(Leaderboard::default().enter(&Setup::new(&CARTRIDGE), &unranked), None);
    }
}

#[test]
fn each_value_of_a_table_option_has_its_own_table() {
    let (mut board, tables) = (Leaderboard::default(), Setup::new(&CARTRIDGE).tables());
    board.enter(&tables[0], &entry(1, 5));
    assert_eq!(tables.iter().map(|table| board.table(table).len()).collect::<Vec<_>>(), [1, 0]);
}
