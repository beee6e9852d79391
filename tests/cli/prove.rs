//! `prove`: what it prints, its status, and its shards.

use crate::sandbox::Sandbox;

const PROVE: &str = "gridwords prove --size 2x3 -d few.txt";

#[test]
fn its_lines_are_those_that_score_prints() {
    let sandbox = Sandbox::new();
    let best = sandbox.prints(&format!("{PROVE} --min-points 4"));
    assert!(best.lines().count() > 10);

    let scored = sandbox.with("best", &best).prints("cut -f1 best | gridwords score -d few.txt");
    assert_eq!(scored, best);
}

#[test]
fn the_status_is_1_if_no_board_has_enough_points() {
    // The list has five words, of one point each.
    let outcome = Sandbox::new().run(&format!("{PROVE} --min-points 6"));
    assert_eq!(outcome.status, Some(1));
    assert_eq!(outcome.stdout, "");
}

#[test]
fn shards_merge_into_the_whole() {
    let sandbox = Sandbox::new();
    let shards = format!("for i in 1 2 3; do {PROVE} --min-points 3 --shard $i/3; done");
    // A proof lists its boards by points, highest first, and then in alphabetical order.
    let merged = sandbox.prints(&format!("{shards} | sort -k2,2nr -k1,1"));
    assert_eq!(merged, sandbox.prints(&format!("{PROVE} --min-points 3")));
}

/// A saved proof trusts two builds of one version to divide the boards in the same way.
#[test]
fn boards_change_shards_only_with_the_version() {
    let sandbox = Sandbox::new();
    let prove = "gridwords prove --size 2x4 -d few.txt --min-points 4 -j 1 --shard";
    let mut counts = Vec::new();
    for shard in 1..=7 {
        counts.push(sandbox.prints(&format!("{prove} {shard}/7")).lines().count());
    }
    let advice = "if the shards are meant to change, raise the version and pin the new counts";
    assert_eq!(counts, [8173, 8597, 3478, 8276, 9582, 12088, 9031], "{advice}");
}

#[test]
fn refusals_name_their_cause() {
    let sandbox = Sandbox::new();
    sandbox.refuses("gridwords prove", "--size");
    sandbox.refuses("gridwords prove --size 5x5", "16 cells");
    sandbox.refuses(&format!("{PROVE} --rules ruzzle"), "ruzzle");
    sandbox.refuses(&format!("{PROVE} --reuse"), "reuse");
    sandbox.refuses(&format!("{PROVE} --shard 1/2"), "--min-points");
    for shard in ["0/2", "3/2", "1/0", "1", "a/b"] {
        sandbox.refuses(&format!("{PROVE} --min-points 1 --shard {shard}"), "such as 3/40");
    }
}
