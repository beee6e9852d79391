//! `optimize`: what it prints, and its limit on time.

use crate::sandbox::Sandbox;

#[test]
fn its_lines_are_those_that_score_prints() {
    let sandbox = Sandbox::new();
    let best =
        sandbox.prints("gridwords optimize --size 2x3 --steps 500 --seed 1 --top 3 -d few.txt");
    assert_eq!(best.lines().count(), 3);

    let scored = sandbox.with("best", &best).prints("cut -f1 best | gridwords score -d few.txt");
    assert_eq!(scored, best);
}

#[test]
fn with_no_time_it_still_prints_a_board() {
    // With one letter there is only one board, so it does not matter how many were tried.
    for (word, status, line) in [("aaa", 0, "aaa/aaa\t1\t1\n"), ("aaaaaaa", 1, "aaa/aaa\t0\t0\n")] {
        let sandbox = Sandbox::new().with("own.txt", word);
        let outcome = sandbox.run("gridwords optimize --size 2x3 --time 0 -d own.txt");
        assert_eq!((outcome.status, &*outcome.stdout, &*outcome.stderr), (Some(status), line, ""));
    }
}

#[test]
fn a_board_too_large_to_score_in_the_time_is_refused() {
    let line = "gridwords optimize --size 2000x2000 --time 0 -j 1";
    Sandbox::new().refuses(line, "allow more --time");
}
