use std::collections::BTreeSet;

use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::{Outcome, Run};

use super::built_in::{self, IDS};
use super::course::{Course, Progress, Situation};
use crate::movegen::line::Hand;
use crate::rules::attack::Clear;
use crate::rules::spin::Spin;
use crate::rules::tetromino::Kind;
use crate::trials::{setup, tetris};

/// Each opener, with its T-spins by their rows and `PC` for a perfect clear. Then come the first bags that
/// build it on one side and on either, as `docs/openers.md` has them.
const PROMISES: [(&str, &str, [u32; 2]); built_in::COUNT] = [
    ("tki", "2 2 PC", [2520, 3152]),
    ("pco", "PC", [1064, 1936]),
    ("dt-cannon", "2 3 PC", [4102, 4704]),
    ("mko", "2 PC", [2184, 2184]),
    ("ajanba", "2 2", [1392, 2084]),
    ("albatross", "2 3", [2324, 3612]),
    ("pelican", "2 3", [1624, 2940]),
    ("hachispin", "1 3 PC", [2184, 3416]),
    ("bt-cannon", "2 3", [1968, 3480]),
    ("c-spin", "3 2", [3320, 4296]),
    ("gamushiro", "3 PC", [4200, 5040]),
    ("honey-cup", "3 2 PC", [2520, 3304]),
    ("mountainous", "3 PC", [4536, 5040]),
];

fn orders(kinds: &[Kind]) -> Vec<Vec<Kind>> {
    let starting_with = |index: usize| {
        let rest = [&kinds[..index], &kinds[index + 1..]].concat();
        orders(&rest).into_iter().map(move |rest| [vec![kinds[index]], rest].concat())
    };
    if kinds.is_empty() { vec![vec![]] } else { (0..kinds.len()).flat_map(starting_with).collect() }
}

/// What the best bot's presses make of each of the first `builds`, and the pieces that each was dealt.
fn played(id: &str, seed: u64, builds: usize) -> Vec<(String, Vec<Kind>)> {
    let (soft, kicks) = (["0", "20"][seed as usize % 2], ["srs", "srs+"][seed as usize / 2 % 2]);
    let mut run =
        Run::new(setup("openers", &[("opener", id), ("soft", soft), ("kicks", kicks)]), seed);
    let mut sources = InputSources::bots(&run, Role::Best);
    while tetris(&run).trainer.as_ref().unwrap().results.len() < builds {
        assert!(run.time() < 60_000 * builds as u32, "{id} is stuck on seed {seed}");
        sources.advance(&mut run, 200);
    }
    assert_eq!(run.game().score(), builds as u64, "{id} had a miss on seed {seed}");
    assert_eq!(run.game().outcome(), (builds == 10).then_some(Outcome::Won));

    let (mut made, mut pieces) = (vec![(String::new(), Vec::new()); builds], 0);
    run.rewind();
    loop {
        let (well, trainer) = (tetris(&run).well(), tetris(&run).trainer.as_ref().unwrap());
        let (feats, dealt) = &mut made[trainer.results.len() - usize::from(trainer.rest.is_some())];
        if dealt.is_empty() {
            dealt.extend(
                well.piece().map(|piece| piece.kind).into_iter().chain(well.known_pieces()),
            );
        }
        if std::mem::replace(&mut pieces, well.totals.pieces) < well.totals.pieces {
            let Clear { rows, spin, is_perfect, .. } = well.last_lock.unwrap().clear;
            feats.extend((spin == Spin::Full && rows > 0).then(|| format!("{rows} ")));
            feats.extend(is_perfect.then_some("PC"));
        }
        if !run.play_next() {
            return made;
        }
    }
}

/// `GRIDCADE_OPENERS` is the number of whole sessions of each, for a longer check.
#[test]
#[allow(clippy::disallowed_methods)]
fn every_deal_is_of_whole_bags_and_real_presses_keep_its_promise() {
    let sessions = std::env::var("GRIDCADE_OPENERS").map(|count| count.parse().unwrap());
    let (seeds, builds) = sessions.map_or((2, 2), |count| (count, 10));
    for (id, promise, _) in PROMISES {
        for (feats, dealt) in (0..seeds).flat_map(|seed| played(id, seed, builds)) {
            // A perfect clear may have a spin of its own.
            let (spins, end) = promise.split_at(promise.find("PC").unwrap_or(promise.len()));
            assert!(feats.starts_with(spins) && feats.trim().ends_with(end), "{id}: {feats}");
            let is_a_bag = |bag: &[Kind]| BTreeSet::from_iter(bag).len() == 7;
            assert!(dealt.len() >= 21 && dealt.chunks_exact(7).all(is_a_bag), "{id}: {dealt:?}");
        }
    }
}

#[test]
fn every_diagram_is_on_the_way_and_leaves_whole_pieces_for_the_finish() {
    for book in (0..built_in::COUNT).map(built_in::book) {
        let mut reached = BTreeSet::from_iter(book.roots(false).chain(book.roots(true)));
        for (index, stage) in book.stages.iter().enumerate() {
            assert!(reached.contains(&index), "{}", book.key(index));
            reached.extend(book.followers(index));
            let Some(finish) = book.finish.filter(|_| book.followers(index).count() == 0) else {
                continue;
            };
            let cells: u32 = stage.end.rows().iter().map(|row| row.count_ones()).sum();
            assert!(stage.end.height() <= finish.rows.into(), "{}", book.key(index));
            assert_eq!((10 * u32::from(finish.rows) - cells) % 4, 0, "{}", book.key(index));
        }
    }
}

#[test]
fn the_shares_of_first_bags_are_as_documented() {
    let shares = (0..built_in::COUNT).map(|it| (IDS[it], built_in::book(it).first_bags.unwrap()));
    assert_eq!(Vec::from_iter(shares), PROMISES.map(|(id, _, shares)| (id, shares)));
}

#[test]
fn a_share_is_what_trying_every_bag_gives() {
    let course = Course { book: built_in::book(0), has_follow_ups: false };
    let states =
        course.book.roots(false).map(|stage| Progress::Drawn { stage, placed: 0 }).collect();
    let start = Situation { stack: course.book.stages[0].start, states, hand: Hand::default() };
    let builds = |bag: &&Vec<Kind>| course.line(&start, bag, false, &mut 9999).is_ok();
    let count = orders(&Kind::ALL).iter().filter(builds).count();
    assert_eq!(count as u32, course.book.first_bags.unwrap()[0]);
}

/// Players know that with the I in hold, 711 of the 840 ways in which four pieces can come are cleared.
#[test]
fn the_perfect_clear_opener_has_its_known_chance() {
    let course = Course { book: built_in::book(1), has_follow_ups: true };
    let stack = course.book.stages[0].end;
    let columns = crate::movegen::columns::Columns::of(&stack);
    let clear = crate::movegen::perfect::PerfectClear { columns, rows: 4, spin: 0 };
    let hand = Hand { held: Some(Kind::I), ..Hand::default() };
    let start = Situation { stack, states: vec![Progress::Finishing { stage: 0, clear }], hand };
    let queues = BTreeSet::from_iter(orders(&Kind::ALL).into_iter().map(|bag| bag[..4].to_vec()));
    let clears = |queue: &&Vec<Kind>| course.line(&start, queue, false, &mut 99_999).is_ok();
    assert_eq!((queues.iter().filter(clears).count(), queues.len()), (711, 840));
}
