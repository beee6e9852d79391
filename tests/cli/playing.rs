//! Help for a player: found words, hints, and tables that can be pasted back in as puzzles.

use serde_json::{Value, json};

use crate::sandbox::{Outcome, Sandbox};

/// Solves a bee of five words, for a player who has found two of them: "cats" and "tact".
fn half_played_bee(options: &str) -> Outcome {
    Sandbox::new()
        .with("bee.txt", "acts\ncast\ncats\ntact\ntactic\n")
        .with("mine.txt", "CATS, tact\ncats\nsat\n")
        .run(&format!("gridwords bee catsi -d bee.txt --found mine.txt {options}"))
}

#[test]
fn found_words_are_left_out_of_the_list_and_the_hints() {
    let outcome = half_played_bee("");
    assert_eq!(outcome.stdout, "acts\ncast\ntactic\n");
    assert_eq!(outcome.stderr, "gridwords: mine.txt: 1 word did not count: sat (too short)\n");

    assert_eq!(half_played_bee("-c").stdout, "3\n");
    assert_eq!(half_played_bee("--top 1").stdout, "acts\n");
    // A hint is a first letter, a length, and how many such words are left.
    assert_eq!(half_played_bee("--hints").stdout, "a\t4\t1\nc\t4\t1\nt\t6\t1\n");
}

#[test]
fn found_words_stay_in_the_totals_and_give_the_player_a_rank() {
    let json: Value =
        serde_json::from_str(&half_played_bee("--hints --format json").stdout).unwrap();
    // "tactic" scores 6, and the other four words score 1 each.
    assert_eq!(json["count"], 5);
    assert_eq!(json["points"], 10);
    assert_eq!(json["found"], json!({"count": 2, "points": 2, "bonus": 0, "rank": "Solid"}));
    assert_eq!(json["hints"]["starts"], json!({"ac": 1, "ca": 1, "ta": 1}));
    assert_eq!(json.get("words"), None, "hints must not give the words away");

    let table = half_played_bee("--hints --format table").stdout;
    assert!(table.contains("1 point to Nice"), "{table}");
    assert!(!table.contains("tactic"), "{table}");
}

#[test]
fn a_table_sorted_by_points_is_in_order_of_points() {
    let board = "'t:tl r s n:dl/o:dw h:tw e i/c:dw i n v/e:tl a d e' --rules ruzzle";
    let line = format!("gridwords boggle {board} --sort points --format table");
    let table = Sandbox::new().prints(&line);

    // The indented lines hold the words, each with its points.
    let mut points = Vec::new();
    for row in table.lines().filter(|row| row.starts_with("  ")) {
        for field in row.split_whitespace() {
            if let Ok(number) = field.parse::<u64>() {
                points.push(number);
            }
        }
    }
    assert!(points.len() > 300, "{table}");
    assert!(points.is_sorted_by(|a, b| a >= b), "{table}");
}

/// Draws a puzzle as a table, passes that through the shell command `filter`, and checks that
/// solving the result gives the same JSON as solving the puzzle.
#[track_caller]
fn assert_table_reads_back(command: &str, puzzle: &str, filter: &str) {
    let sandbox = Sandbox::new();
    let draw = format!("gridwords {command} {puzzle} -d few.txt --format table");
    let solve = format!("gridwords {command} -d few.txt --format json");

    let expected = sandbox.run(&format!("{solve} {puzzle}")).stdout;
    assert!(expected.starts_with('{'), "{puzzle}");
    assert_eq!(sandbox.run(&format!("{draw} | {filter} | {solve}")).stdout, expected, "{puzzle}");
}

#[test]
fn a_ruled_grid_or_a_honeycomb_reads_back_with_its_answers_still_below_it() {
    for (command, puzzle) in [
        ("boggle", "'q [q] th/. ? t:dl'"),
        ("boggle", "cats/"),
        ("boggle", "'[th]/a/q'"),
        ("cube", "ncbcioune"),
        ("cube", "quit --centre q"),
        ("cube", "'a[th]?se' --centre th"),
        ("cube", "'a?tsewr' --centre '?'"),
        ("bee", "abQuiet"),
        ("bee", "ca[t]sdog"),
        ("bee", "caTsdogz"),
    ] {
        assert_table_reads_back(command, puzzle, "cat");
    }
}

#[test]
fn a_grid_without_lines_reads_back_once_its_answers_are_cut_off() {
    // Nothing shows where such a grid ends, so `sed` deletes from the first empty line on.
    let wide = "abcdefghij.klmnopqrstuv/".repeat(2);
    assert_table_reads_back("boggle --rules wordsearch", &wide, "sed '/^$/,$d'");
}

#[test]
fn a_built_in_name_means_the_list_and_a_path_means_the_file() {
    for name in ["basic", "common", "standard", "english"] {
        let sandbox = Sandbox::new().with(name, "cat\n");
        assert_ne!(sandbox.prints(&format!("gridwords dict words -c -d {name}")), "1\n");
        assert_eq!(sandbox.prints(&format!("gridwords dict words -d ./{name}")), "cat\n");
    }
}

#[test]
fn a_repeated_entry_gets_the_verdict_that_is_due_each_time() {
    let sandbox = Sandbox::new().with("box.txt", "ace\nebd\ndfa\n");
    let check = "echo dog cat dog cat cat | gridwords check ca/st -d few.txt";
    let lines = "dog\tnot-on-board\t0\ncat\tok\t1\ndog\tnot-on-board\t0\n";
    assert_eq!(sandbox.run(check).stdout, lines.to_owned() + &"cat\tduplicate\t0\n".repeat(2));
    let table = sandbox.run(&format!("{check} --format table")).stdout;
    assert!(table.ends_with("1 of 5 words count, for 1 point\n"), "{table}");

    let chain = "gridwords check --boxed ab/cd/ef -d box.txt ace dfa ebd dfa | cut -f2 | xargs";
    assert_eq!(sandbox.run(chain).stdout, "ok not-chained ok ok\n");
}
