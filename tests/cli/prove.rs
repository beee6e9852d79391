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

/// The sharding script trusts two builds of one version to divide the boards in the same way.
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

#[test]
fn the_sharding_script_merges_only_shards_of_the_same_run() {
    let settings = |points, shards| {
        format!("proof='--size 2x2 --min-points {points}' words='-d own.txt' shards={shards}")
    };
    let words = "eat\ntea\nteas\nseat\nsat\n";
    let run = "seq 3 | xargs -n 1 sh proof.sh run.txt";
    let merge = "sh proof.sh run.txt merge";

    let sandbox = Sandbox::new().with("own.txt", words).with("run.txt", settings(5, 3));
    sandbox.prints(run);
    let direct = "gridwords prove --size 2x2 -d own.txt --min-points";
    assert_eq!(sandbox.prints(merge), sandbox.prints(&format!("{direct} 5")));

    // Another number of shards, other words, and another threshold.
    let sandbox = sandbox.with("run.txt", settings(5, 2));
    assert_eq!(sandbox.run(merge).status, Some(2));
    let sandbox = sandbox.with("run.txt", settings(5, 3)).with("own.txt", format!("{words}set\n"));
    assert_eq!(sandbox.run(merge).status, Some(2));
    let sandbox = sandbox.with("run.txt", settings(2, 3)).with("own.txt", words);
    assert_eq!(sandbox.run(merge).status, Some(2));

    sandbox.prints(run);
    assert_eq!(sandbox.prints(merge), sandbox.prints(&format!("{direct} 2")));
}

#[test]
fn the_sharding_script_does_not_count_a_shard_that_failed() {
    let sandbox =
        Sandbox::new().with("run.txt", "proof='--size 9x9 --min-points 1' words= shards=1");
    assert_ne!(sandbox.run("sh proof.sh run.txt 1").status, Some(0));
    assert_eq!(sandbox.run("sh proof.sh run.txt merge").status, Some(2));
}

/// A sandbox whose `run.txt` describes a proof of two shards, but for the `changes`.
fn with_settings(changes: &str) -> Sandbox {
    let usual = "proof='--size 2x2 --min-points 3' words='-d few.txt' shards=2";
    Sandbox::new().with("run.txt", format!("{usual}\n{changes}"))
}

const BOTH_SHARDS: &str = "sh proof.sh run.txt 1 && sh proof.sh run.txt 2";
const MERGE: &str = "sh proof.sh run.txt merge";

#[test]
fn the_sharding_script_refuses_bad_numbers() {
    for shards in ["", "0", "-1", "02", "1.5", "many"] {
        with_settings(&format!("shards={shards}")).refuses(MERGE, "shards must be a number");
    }
    let sandbox = with_settings("");
    sandbox.prints(BOTH_SHARDS);
    for shard in ["''", "0", "01", "3", ".", "99999999999999999999"] {
        sandbox.refuses(&format!("sh proof.sh run.txt {shard}"), "a shard from 1 to 2");
    }
    sandbox.refuses("sh proof.sh run.txt", "usage");
    with_settings("proof='--size 2x2'").refuses(MERGE, "needs --min-points");
    with_settings("words='-d few.txt --exclude few.txt'").refuses(MERGE, "give no words");
}

#[test]
fn the_sharding_script_refuses_options_that_its_checksum_or_its_merge_would_miss() {
    for option in
        ["-d few.txt", "-dfew.txt", "--dict=few.txt", "--exclude few.txt", "--format json"]
    {
        let sandbox = with_settings(&format!("proof=\"$proof {option}\" words="));
        sandbox.refuses("sh proof.sh run.txt 1", "cannot be in proof");
        sandbox.refuses(MERGE, "cannot be in proof");
    }

    let rules = "--size=2x2 --min-points 1 --rules wordhunt --min-length 4 --wrap --plain-q";
    let sandbox = with_settings(&format!("proof='{rules}'"));
    sandbox.prints(BOTH_SHARDS);
    let direct = sandbox.prints(&format!("gridwords prove {rules} -d few.txt"));
    assert_eq!(sandbox.prints(MERGE), direct);
}

#[test]
fn a_shard_uses_the_words_of_its_checksum_even_if_they_can_be_read_only_once() {
    let sandbox = with_settings("words='-d few.txt --exclude -' shards=1");
    sandbox.prints("echo cat | sh proof.sh run.txt 1");
    let direct = "echo cat | gridwords prove --size 2x2 --min-points 3 -d few.txt --exclude -";
    assert_eq!(sandbox.prints(&format!("echo cat | {MERGE}")), sandbox.prints(direct));
}

#[test]
fn a_merge_has_status_1_only_if_no_board_qualifies() {
    let sandbox = with_settings("proof='--size 2x2 --min-points 6'");
    sandbox.prints(BOTH_SHARDS);
    let outcome = sandbox.run(MERGE);
    assert_eq!((outcome.status, &*outcome.stdout, &*outcome.stderr), (Some(1), "", ""));

    // `cat` fails with status 1.
    sandbox.refuses("sh proof.sh absent.txt merge", "absent.txt");
}

#[test]
fn a_merge_fails_if_a_shard_cannot_be_read() {
    let sandbox = with_settings("");
    sandbox.prints(BOTH_SHARDS);
    // Not even root can read a folder as a file.
    sandbox.prints("cd shards-* && rm 2 && mkdir 2");
    sandbox.refuses(MERGE, "Is a directory");
}

#[test]
fn a_shard_can_be_read_by_whoever_the_umask_allows() {
    let listing = with_settings("").prints("umask 027; sh proof.sh run.txt 1; ls -l shards-*/1");
    assert!(listing.starts_with("-rw-r-----"), "{listing}");
}
