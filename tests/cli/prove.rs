//! `prove` as a process.

use crate::sandbox::Sandbox;

const PROVE: &str = "gridwords prove --size 2x3 -d few.txt";

#[test]
fn its_lines_are_those_that_score_prints() {
    let sandbox = Sandbox::new();
    let best = sandbox.prints(&format!("{PROVE} --min-points 4 > best; cat best"));
    assert!(best.lines().count() > 10);
    assert_eq!(sandbox.prints("cut -f1 best | gridwords score -d few.txt"), best);
}

#[test]
fn status_1_says_that_there_is_no_such_board() {
    let outcome = Sandbox::new().run(&format!("{PROVE} --min-points 6"));
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(1), ""));
}

#[test]
fn shards_merge_into_the_whole() {
    let sandbox = Sandbox::new();
    let shards = format!("for i in 1 2 3; do {PROVE} --min-points 3 --shard $i/3; done");
    assert_eq!(
        sandbox.prints(&format!("{shards} | sort -k2,2nr -k1,1")),
        sandbox.prints(&format!("{PROVE} --min-points 3"))
    );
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

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_prints_what_was_found_and_claims_nothing() {
    let sandbox = Sandbox::new();
    let child = sandbox.spawn("gridwords prove --size 4x4 -d common -j 1");
    // The worker is the third thread. After 50 ticks of processor time it has scored a board.
    let has_worked = || {
        let tasks = std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap();
        tasks.skip(2).any(|task| {
            let stat = std::fs::read_to_string(task.unwrap().path().join("stat")).unwrap();
            stat.split(' ').nth(13).unwrap().parse::<u32>().unwrap() >= 50
        })
    };
    assert!((0..20_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(5));
        has_worked()
    }));
    sandbox.prints(&format!("kill -INT {}", child.id()));
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("nothing is proved"));
    assert!(String::from_utf8(output.stdout).unwrap().contains('\t'));
}
