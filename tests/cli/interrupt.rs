//! What Ctrl-C does to the long searches, `optimize` and `prove`.
//!
//! A signal that came too early would simply kill the command. So each test watches the command's
//! threads in `/proc` until the search has begun. The first thread is the main one, the second
//! waits for the signal, and the rest are workers.

use std::path::{Path, PathBuf};
use std::process::Child;
use std::time::Duration;
use std::{fs, thread};

use crate::sandbox::{Outcome, Sandbox};

/// The folder in `/proc` of each worker thread.
fn workers(child: &Child) -> Vec<PathBuf> {
    let threads = fs::read_dir(format!("/proc/{}/task", child.id())).unwrap();
    threads.skip(2).map(|entry| entry.unwrap().path()).collect()
}

/// How much processor time a thread has used, in hundredths of a second.
fn processor_time(thread: &Path) -> u32 {
    const USER_TIME_FIELD: usize = 13;

    let stat = fs::read_to_string(thread.join("stat")).unwrap();
    stat.split(' ').nth(USER_TIME_FIELD).unwrap().parse().unwrap()
}

/// Starts `line`, and interrupts it as soon as one of its workers is ready.
fn interrupt(line: &str, is_ready: impl Fn(&Path) -> bool) -> Outcome {
    let sandbox = Sandbox::new();
    // The tests themselves may have been started with the signal ignored.
    let mut child = sandbox.spawn(&format!("env --default-signal=INT {line}"));
    for _ in 0..20_000 {
        thread::sleep(Duration::from_millis(5));
        if workers(&child).iter().any(|worker| is_ready(worker)) {
            sandbox.prints(&format!("kill -INT {}", child.id()));
            return child.wait_with_output().unwrap().into();
        }
    }
    child.kill().unwrap();
    child.wait().unwrap();
    panic!("{line} did not begin its search");
}

#[test]
fn optimize_prints_the_best_board_so_far() {
    let outcome = interrupt("gridwords optimize --time 600 -d few.txt", |_| true);
    assert_eq!(outcome.status, Some(0));
    // The fields are the board, its points and its number of words.
    assert_eq!(outcome.stdout.split('\t').count(), 3, "{outcome:?}");
}

#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    const SIGINT_BIT: u64 = 1 << 1;

    let sandbox = Sandbox::new();
    let mut child =
        sandbox.spawn("env --ignore-signal=INT gridwords optimize --time 600 -d few.txt");
    // With no thread to wait for the signal, the second one is a worker.
    let threads = format!("/proc/{}/task", child.id());
    while fs::read_dir(&threads).unwrap().count() < 2 {
        assert!(child.try_wait().unwrap().is_none(), "it did not begin its search");
        thread::sleep(Duration::from_millis(5));
    }
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();

    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap();
    assert_ne!(u64::from_str_radix(ignored.trim(), 16).unwrap() & SIGINT_BIT, 0);
}

#[test]
fn prove_prints_what_it_found_and_says_that_nothing_is_proved() {
    // After half a second of work, the prover has scored at least one board.
    let line = "gridwords prove --size 4x4 -d common -j 1";
    let outcome = interrupt(line, |worker| processor_time(worker) >= 50);
    assert_eq!(outcome.status, Some(2));
    outcome.assert_says("nothing is proved");
    assert!(outcome.stdout.contains('\t'), "{outcome:?}");
}

#[test]
fn an_interrupted_shard_is_not_saved() {
    let saved = Sandbox::new();
    let prove = "gridwords prove --size 4x4 -d basic --min-points 900 -j 1";
    let outcome = interrupt(&format!("{prove} --save {}", saved.folder().display()), |_| true);
    assert_eq!(outcome.status, Some(2));
    outcome.assert_says("finished shards are kept, and the same command goes on");
    saved.refuses("gridwords prove --merge .", "it lacks 1");
}
