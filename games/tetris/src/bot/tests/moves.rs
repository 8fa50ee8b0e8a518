use std::collections::{BTreeMap, BTreeSet};

use gridcade_kit::{Cell, Random};

use crate::movegen::columns::{Columns, count, top};
use crate::movegen::route::{route_to, routes};
use crate::movegen::{RotationSystem, each_placement};
use crate::rules::piece::Piece;
use crate::rules::rotation::{Kicks, Movement, rotated};
use crate::rules::spin::{Spin, judge_spin};
use crate::rules::stack::Stack;
use crate::rules::tetromino::Kind;
use crate::trials::{PERFT, perft};

const PLAIN: RotationSystem = RotationSystem::PLAIN;
const FULL: RotationSystem = RotationSystem { kicks: Kicks::SrsPlus, flip: true };

/// The best spin for each set of cells.
type Placements = BTreeMap<[Cell; 4], Spin>;

fn flooded(stack: &Stack, start: Piece, rotation_system: RotationSystem) -> Placements {
    let mut found = Placements::new();
    each_placement(&Columns::of(stack), start, rotation_system, |placement| {
        assert_eq!(found.insert(placement.piece.cells(), placement.spin), None);
    });
    found
}

/// Tries the game's own moves, one position at a time.
fn searched(stack: &Stack, start: Piece, rotation_system: RotationSystem) -> Placements {
    let (mut found, mut seen) = (Placements::new(), BTreeSet::new());
    let mut waiting = vec![(start, Movement::Slide)];
    while let Some((piece, movement)) = waiting.pop() {
        if !stack.fits(piece) {
            continue;
        }
        if stack.drop_distance(piece) == 0 {
            let best = found.entry(piece.cells()).or_default();
            *best = judge_spin(stack, piece, movement).max(*best);
        }
        if seen.insert((piece.facing, piece.at)) {
            let slides = [(-1, 0), (1, 0), (0, -1)];
            waiting.extend(slides.map(|(dx, dy)| (piece.moved(dx, dy), Movement::Slide)));
            waiting.extend(
                rotation_system
                    .rotations()
                    .iter()
                    .filter_map(|&rotation| rotated(stack, piece, rotation, rotation_system.kicks)),
            );
        }
    }
    found
}

/// From sparse to dense, and from empty to above the spawn.
fn random_stack(random: &mut Random) -> Stack {
    let (mut stack, density) = (Stack::new(10), 1 + random.below(9));
    for _ in 0..random.below(26) {
        let row = (0..10).fold(0, |row, x| row | u32::from(random.below(10) < density) << x);
        stack.raise(row & !(1 << random.below(10)));
    }
    stack
}

#[test]
fn perft_matches_the_published_counts() {
    for (queue, counts) in PERFT {
        assert_eq!([1, 2, 3, 4].map(|depth| perft(&queue[..depth])), counts[..4], "{queue}");
    }
}

#[test]
fn the_flood_agrees_with_a_plain_search() {
    let (mut random, mut spins) = (Random::new(1, "boards"), BTreeSet::new());
    for _ in 0..400 {
        let stack = random_stack(&mut random);
        for (start, rotation_system) in Kind::ALL
            .map(Piece::modern)
            .into_iter()
            .flat_map(|start| [(start, PLAIN), (start, FULL)])
        {
            let found = flooded(&stack, start, rotation_system);
            assert_eq!(found, searched(&stack, start, rotation_system), "{start:?} in {stack:?}");
            spins.extend(found.into_values());
        }
    }
    assert_eq!(spins, [Spin::None, Spin::Mini, Spin::Full].into());
}

#[test]
fn the_flood_finds_whatever_has_a_route() {
    let mut random = Random::new(2, "boards");
    for start in Kind::ALL.map(Piece::modern).repeat(30) {
        let stack = random_stack(&mut random);
        let found = flooded(&stack, start, FULL);
        let routes = routes(&stack, start, FULL);
        assert_eq!(routes.is_empty(), found.is_empty());
        assert!(routes.iter().all(|it| found[&it.placement.piece.cells()] >= it.placement.spin));
    }
}

#[test]
fn whatever_the_flood_finds_has_a_route() {
    let mut random = Random::new(4, "boards");
    for start in Kind::ALL.map(Piece::modern).repeat(12) {
        let stack = random_stack(&mut random);
        each_placement(&Columns::of(&stack), start, FULL, |placement| {
            assert!(
                route_to(&stack, start, FULL, placement).is_some(),
                "{placement:?} in {stack:?}"
            );
        });
    }
}

#[test]
fn columns_follow_the_stack_through_locks_and_clears() {
    let (mut random, mut cleared) = (Random::new(3, "boards"), 0);
    for start in Kind::ALL.map(Piece::modern).repeat(100) {
        let stack = random_stack(&mut random);
        each_placement(&Columns::of(&stack), start, PLAIN, |placement| {
            let (mut stack, mut columns) = (stack, Columns::of(&stack));
            let rows = columns.lock(placement.piece);
            assert_eq!(columns.heights(), columns.0.map(top));
            assert_eq!(
                count(columns.0),
                columns.0.iter().map(|it| it.count_ones() as i32).sum::<i32>()
            );
            assert_eq!((stack.lock(placement.piece), Columns::of(&stack)), (rows.into(), columns));
            cleared += rows.count_ones();
        });
    }
    assert!(cleared > 20);
}
