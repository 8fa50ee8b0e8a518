//! How fast the move generator finds placements.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use gridcade_tetris::bench::{PERFT, perft};

const DEPTH: usize = 3;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("movegen");
    for (queue, counts) in PERFT {
        let queue = &queue[..DEPTH];
        group.throughput(Throughput::Elements(counts[DEPTH - 1]));
        group.bench_function(queue, |bencher| bencher.iter(|| perft(black_box(queue))));
    }
    group.finish();
    criterion.final_summary();
}
