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
    let outcome = Sandbox::new().run("gridwords optimize --size 2x3 --time 0 -d few.txt");
    assert_eq!(outcome.stderr, "");
    assert_eq!(outcome.stdout.lines().count(), 1);

    // A slow machine may have tried only boards that have no words.
    let status = if outcome.stdout.ends_with("\t0\n") { 1 } else { 0 };
    assert_eq!(outcome.status, Some(status));
}

#[test]
fn a_board_too_large_to_score_in_the_time_is_refused() {
    let line = "gridwords optimize --size 2000x2000 --time 0 -j 1";
    Sandbox::new().refuses(line, "allow more --time");
}
