//! `optimize` as a process.

use crate::sandbox::Sandbox;

#[test]
fn its_lines_are_those_that_score_prints() {
    let sandbox = Sandbox::new();
    let best = sandbox.prints(
        "gridwords optimize --size 2x3 --time 0 --top 3 -d few.txt --min-length 1 > best; cat best",
    );
    assert_eq!(best.lines().count(), 3);
    assert_eq!(sandbox.run("cut -f1 best | gridwords score -d few.txt").stdout, best);
}

#[test]
fn a_board_too_large_to_score_in_the_time_is_given_up() {
    Sandbox::new()
        .refuses("gridwords optimize --size 2000x2000 --time 0 -j 1", "allow more --time");
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_prints_the_best_so_far() {
    let sandbox = Sandbox::new();
    let child = sandbox.spawn("gridwords optimize --time 600 -d few.txt");
    // Once it has the signal's thread and a worker, it is ready to be interrupted.
    let threads = || std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
    assert!((0..10_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(5));
        threads() >= 3
    }));
    sandbox.prints(&format!("kill -INT {}", child.id()));
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_eq!(String::from_utf8(output.stdout).unwrap().split('\t').count(), 3);
}
