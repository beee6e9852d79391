//! `score`, which prints a line of totals for each line of its input.

use crate::sandbox::Sandbox;

#[test]
fn lines_keep_their_order_and_match_boggle_on_any_number_of_cores() {
    // This makes the input long enough to be shared among threads.
    const REPEATS: usize = 3_000;

    let boards = ["ca/st", "do/g.", "C A S T", "c?/st", &"tacs".repeat(25), "xxxx"];
    let input = (boards.join("\r\n") + "\r\n").repeat(REPEATS);
    let sandbox = Sandbox::new().with("boards.txt", input);

    let mut lines = String::new();
    for board in boards {
        let outcome = sandbox.run(&format!("gridwords boggle '{board}' -d few.txt -c"));
        let count = outcome.stdout.trim();
        // Each word of the list is worth one point, so the points equal the count.
        lines += &format!("{board}\t{count}\t{count}\n");
    }
    for jobs in [1, 4] {
        let printed = sandbox.prints(&format!("gridwords score boards.txt -d few.txt -j {jobs}"));
        // `assert_eq!` would print thousands of lines.
        assert!(printed == lines.repeat(REPEATS), "with {jobs} jobs");
    }
}

#[test]
fn bad_lines_and_files_are_reported_and_the_rest_are_scored() {
    // "abc" comes after a comment, an empty line and 20,000 boards.
    let input = format!("# a good board\n\n{}abc\ncast", "cast\n".repeat(20_000));
    let sandbox = Sandbox::new().with("boards.txt", input);

    let outcome = sandbox.run("gridwords score absent.txt boards.txt -d few.txt");
    assert_eq!(outcome.status, Some(2));
    assert_eq!(outcome.stdout.lines().count(), 20_001);
    let messages: Vec<_> = outcome.stderr.lines().collect();
    assert_eq!(messages.len(), 2, "{messages:?}");
    assert!(messages[0].contains("absent.txt"), "{messages:?}");
    assert!(messages[1].contains("boards.txt: line 20003: 3 cells"), "{messages:?}");
}

#[test]
fn an_endless_line_is_refused() {
    Sandbox::new().refuses("gridwords score /dev/zero", "the limit is 32 MiB");
}
