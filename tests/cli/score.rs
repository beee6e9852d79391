//! `score` as a filter.

use crate::sandbox::Sandbox;

#[test]
fn lines_keep_their_order_and_match_boggle_on_any_number_of_cores() {
    let boards = ["ca/st", "do/g.", "C A S T", "c?/st", &"tacs".repeat(25), "xxxx"];
    let sandbox = Sandbox::new().with("boards.txt", (boards.join("\r\n") + "\r\n").repeat(3_000));
    let line = |board: &str| {
        let count = sandbox.run(&format!("gridwords boggle '{board}' -d few.txt -c")).stdout;
        format!("{board}\t{0}\t{0}\n", count.trim())
    };
    let expected = boards.map(line).concat().repeat(3_000);
    for jobs in ["-j 1", "-j 4"] {
        assert!(
            sandbox.prints(&format!("gridwords score boards.txt -d few.txt {jobs}")) == expected
        );
    }
}

#[test]
fn bad_lines_and_files_are_reported_and_the_rest_scored() {
    let text = format!("# a good board\n\n{}abc\ncast", "cast\n".repeat(20_000));
    let outcome = Sandbox::new()
        .with("boards.txt", text)
        .run("gridwords score absent.txt boards.txt -d few.txt");
    assert_eq!((outcome.status, outcome.stdout.lines().count()), (Some(2), 20_001));
    let messages: Vec<_> = outcome.stderr.lines().collect();
    assert!(messages.len() == 2 && messages[0].contains("absent.txt"), "{messages:?}");
    assert!(messages[1].contains("boards.txt: line 20003: 3 cells"), "{messages:?}");
}

#[test]
fn an_endless_line_is_refused() {
    Sandbox::new().refuses("gridwords score /dev/zero", "the limit is 32 MiB");
}
