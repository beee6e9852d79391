//! `prove --save` and `--merge`: no fault loses a saved shard, or proves anything false.

use std::fs;

use crate::sandbox::Sandbox;

const PROVE: &str = "gridwords prove --size 2x3 -d few.txt --min-points 3";
const SAVE: &str = "gridwords prove --size 2x3 -d few.txt --min-points 3 --save dir";
const MERGE: &str = "gridwords prove --merge dir";

/// A sandbox whose `dir` has these shards, of 3.
fn with_shards(numbers: &[usize]) -> Sandbox {
    let sandbox = Sandbox::new();
    for number in numbers {
        sandbox.prints(&format!("{SAVE} --shard {number}/3"));
    }
    sandbox
}

#[track_caller]
fn assert_can_be_finished(sandbox: &Sandbox) {
    let whole = sandbox.prints(PROVE);
    assert_eq!(sandbox.prints(SAVE), whole);
    assert_eq!(sandbox.prints(MERGE), whole);
}

#[test]
fn a_merge_prints_what_one_run_does_and_needs_no_dictionary() {
    for options in ["2x2", "1x4 --plain-q", "4x1 --rules wordhunt", "2x2 --wrap --min-length 4"] {
        let sandbox = Sandbox::new().with("own.txt", "quit\nqat\ntuı\nıtt\n");
        let prove = format!("gridwords prove -d own.txt --min-points 1 --size {options}");
        let in_each_format = |command: &str| {
            sandbox.prints(&format!("for f in tsv json table; do {command} --format $f; done"))
        };
        let direct = in_each_format(&prove);
        assert_eq!(in_each_format(&format!("{prove} --save new/dir")), direct);
        sandbox.prints("rm own.txt");
        assert_eq!(in_each_format("gridwords prove --merge new/dir"), direct);
    }
}

#[test]
fn a_merge_names_the_missing_shards() {
    let sandbox = Sandbox::new();
    sandbox.refuses(MERGE, "dir/proof: No such file");
    sandbox.prints(&format!("{SAVE} --shard 2/7 && {SAVE} --shard 6/7"));
    sandbox.refuses(MERGE, "of 7 shards, it lacks 1, 3-5, 7");
    assert_can_be_finished(&sandbox);
}

#[test]
fn a_merge_has_status_1_if_no_board_qualifies() {
    let sandbox = Sandbox::new();
    for command in ["gridwords prove --size 2x2 -d few.txt --min-points 6 --save dir", MERGE] {
        let outcome = sandbox.run(command);
        assert_eq!((outcome.status, &*outcome.stdout, &*outcome.stderr), (Some(1), "", ""));
    }
}

#[test]
fn a_refused_command_does_not_take_the_folder() {
    let sandbox = Sandbox::new();
    sandbox.refuses("gridwords prove --size 2x2 --save dir", "--min-points");
    sandbox.refuses(&format!("{SAVE} --reuse"), "reuse");
    for option in ["--min-points 1", "--size 2x2", "-d common", "--clean", "--save dir"] {
        sandbox.refuses(&format!("{MERGE} {option}"), "cannot be used with");
    }
    assert!(!sandbox.path("dir").exists());
}

#[test]
fn a_folder_belongs_to_one_proof() {
    let sandbox = with_shards(&[1]);
    sandbox.refuses(&format!("{SAVE} --shard 2/4"), "dir: it belongs to another proof");
    sandbox.refuses(&SAVE.replace("points 3", "points 4"), "3 points, not 4");
    sandbox.refuses(&SAVE.replace("2x3", "3x2"), "[2,3]");
    for option in ["--rules big", "--min-length 4", "--wrap", "--no-diagonals", "--plain-q"] {
        sandbox.refuses(&format!("{SAVE} {option}"), "the options");
    }

    // The words count, and not their order or their file's name.
    let sandbox = sandbox.with("few.txt", "act\ncat\ncats\nscat\ngod\n");
    sandbox.refuses(SAVE, "other words");
    let sandbox = sandbox.with("same.txt", "dog\nscat\ncats\ncat\nact\n");
    sandbox.prints(&SAVE.replace("few.txt", "same.txt"));
}

#[test]
fn other_exclusions_are_other_words() {
    let sandbox = Sandbox::new();
    sandbox.prints(&format!("echo cat | {SAVE} --exclude -"));
    sandbox.refuses(&format!("echo act | {SAVE} --exclude -"), "other words");
}

#[test]
fn a_bad_shard_is_refused_until_it_is_moved_away() {
    let of_another_proof =
        format!("{PROVE} --wrap --shard 2/3 --save other && cp other/shard-2 dir");
    for (fault, cause) in [
        (": > dir/shard-2", "it is damaged"),
        ("head -c 500 dir/shard-2 > cut && mv cut dir/shard-2", "it is damaged"),
        (
            "sed 's/\"points\":3/\"points\":4/' dir/shard-2 > new && mv new dir/shard-2",
            "it is damaged",
        ),
        ("cp dir/shard-1 dir/shard-2", "it holds shard 1"),
        ("cp dir/proof dir/shard-2", "it is another kind of file"),
        (&of_another_proof, "it belongs to another proof"),
        ("rm dir/shard-2 && mkdir dir/shard-2", "Is a directory"),
        ("ln -sf nowhere dir/shard-2", "No such file"),
    ] {
        let sandbox = with_shards(&[1, 2, 3]);
        sandbox.prints(fault);
        for command in [MERGE, SAVE, &format!("{SAVE} --shard 2/3")] {
            sandbox.refuses(command, &format!("dir/shard-2: {cause}"));
        }
        sandbox.prints("mv dir/shard-2 away");
        assert_can_be_finished(&sandbox);
    }
}

#[test]
fn no_file_of_the_users_is_overwritten() {
    let sandbox = Sandbox::new().with("dir", "mine");
    sandbox.refuses(SAVE, "dir: File exists");
    sandbox.prints("mv dir mine && mkdir dir");

    for name in ["dir/proof", "dir/shard-1"] {
        sandbox.prints(&format!("cp mine {name}"));
        sandbox.refuses(SAVE, &format!("{name}: it is damaged, or is not part of a proof"));
        sandbox.prints(&format!("cmp mine {name} && mv {name} {name}.txt"));
    }
    sandbox.prints("cp mine dir/shard-01");
    assert_can_be_finished(&sandbox);
    assert_eq!(sandbox.prints("cat dir/*.txt dir/shard-01"), "mineminemine");
}

#[test]
fn a_full_disk_leaves_no_part_of_a_file() {
    // A limit on a file's size makes a write fail part of the way, as a full disk does.
    let limited = |blocks| format!("trap '' XFSZ; ulimit -f {blocks}; {SAVE}");
    let sandbox = Sandbox::new();
    sandbox.refuses(&limited(0), "dir/proof: File too large");
    sandbox.prints(&format!("{SAVE} --shard 1/3"));
    sandbox.refuses(&limited(1), "dir/shard-2: File too large");
    assert_eq!(sandbox.prints("ls -A dir"), "proof\nshard-1\n");
    assert_can_be_finished(&sandbox);
}

#[test]
fn a_run_that_is_killed_while_it_writes_loses_only_that_shard() {
    let sandbox = with_shards(&[1]);
    // The system kills a process that passes this limit.
    let killed = sandbox.run(&format!("ulimit -c 0 -f 1; exec {SAVE}"));
    assert_eq!(killed.status, None);
    sandbox.refuses(MERGE, "it lacks 2-3");

    let modified = || fs::metadata(sandbox.path("dir/shard-1")).unwrap().modified().unwrap();
    let before = modified();
    assert_can_be_finished(&sandbox);
    assert_eq!(modified(), before);
}

#[test]
fn workers_may_start_one_folder_and_do_one_shard_at_once() {
    let sandbox = Sandbox::new();
    sandbox.prints(&format!("for i in 1 2 3 4 5 6; do {SAVE} --shard 1/2 > out-$i & done; wait"));
    let shard = sandbox.prints(&format!("{PROVE} --shard 1/2"));
    assert_eq!(sandbox.prints("cat out-*"), shard.repeat(6));
    assert_eq!(sandbox.prints("ls -A dir"), "proof\nshard-1\n");
    assert_can_be_finished(&sandbox);
}

#[test]
fn of_several_proofs_that_start_one_folder_at_once_only_one_gets_it() {
    let sandbox = Sandbox::new();
    let race = format!("for n in 1 2 3 4 5 6; do {SAVE} --shard 1/$n & done; wait");
    assert_eq!(sandbox.run(&race).stderr.matches("belongs to another proof").count(), 5);
    assert_can_be_finished(&sandbox);
}

#[test]
fn a_shard_can_be_read_by_whoever_the_umask_allows() {
    let listing = Sandbox::new().prints(&format!("umask 027; {SAVE} > out; ls -l dir/shard-1"));
    assert!(listing.starts_with("-rw-r-----"), "{listing}");
}

#[test]
fn shards_keep_their_folder_even_without_the_file_that_names_their_proof() {
    let sandbox = Sandbox::new();
    let prove = "gridwords prove --size 2x2 -d few.txt --save kept --min-points";
    sandbox.run(&format!("{prove} 1 --shard 1/3; rm kept/proof"));
    sandbox.refuses(&format!("{prove} 2 --shard 2/3"), "another proof");
    let resumed = sandbox.prints(&format!("{prove} 1"));
    assert_eq!(sandbox.prints("gridwords prove --merge kept"), resumed);
}

#[test]
fn shards_that_were_copied_into_a_new_folder_can_be_merged() {
    let sandbox = with_shards(&[1, 2, 3]);
    sandbox.prints("mkdir copies && cp dir/shard-* copies");
    assert_eq!(sandbox.prints("gridwords prove --merge copies"), sandbox.prints(PROVE));
    sandbox.refuses("rm copies/shard-2; gridwords prove --merge copies", "it lacks 2");
}

#[test]
fn a_default_that_is_spelt_out_makes_the_same_proof() {
    for option in ["--min-length 3", "--fold none", "--rules boggle"] {
        let sandbox = with_shards(&[1]);
        sandbox.prints(&format!("{SAVE} {option} --shard 2/3"));
        sandbox
            .prints(&format!("{PROVE} {option} --shard 3/3 --save other && cp other/shard-3 dir"));
        assert_eq!(sandbox.prints(MERGE), sandbox.prints(PROVE));
    }
}
