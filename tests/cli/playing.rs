//! Help for a player, and tables that read back.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

#[test]
fn found_words_leave_the_list_and_the_hints_but_not_the_totals() {
    let sandbox = Sandbox::new()
        .with("bee.txt", "acts\ncast\ncats\ntact\ntactic\n")
        .with("mine.txt", "CATS, tact\ncats\nsat\n");
    let run = |options| {
        sandbox.run(&format!("gridwords bee catsi -d bee.txt --found mine.txt {options}"))
    };
    assert_eq!(
        [run(""), run("-c"), run("--top 1"), run("--hints")].map(|run| run.stdout),
        ["acts\ncast\ntactic\n", "3\n", "acts\n", "a\t4\t1\nc\t4\t1\nt\t6\t1\n"]
    );
    assert_eq!(run("").stderr, "gridwords: mine.txt: 1 word did not count: sat (too-short)\n");

    let json: Value = serde_json::from_str(&run("--hints --format json").stdout).unwrap();
    assert_eq!((&json["count"], &json["points"], json.get("words")), (&json!(5), &json!(10), None));
    assert_eq!(json["found"], json!({"count": 2, "points": 2, "rank": "Solid"}));
    assert_eq!(json["hints"]["starts"], json!({"ac": 1, "ca": 1, "ta": 1}));
    let table = run("--hints --format table").stdout;
    assert!(table.contains("1 point to Nice") && !table.contains("tactic"), "{table}");
}

#[test]
fn a_table_sorted_by_points_is_in_order_of_points() {
    let board = "'t:tl r s n:dl/o:dw h:tw e i/c:dw i n v/e:tl a d e' --rules ruzzle";
    let table =
        Sandbox::new().prints(&format!("gridwords boggle {board} --sort points --format table"));
    let rows = table.lines().filter(|line| line.starts_with("  "));
    let points: Vec<u64> =
        rows.flat_map(str::split_whitespace).filter_map(|field| field.parse().ok()).collect();
    assert!(points.len() > 300 && points.is_sorted_by(|a, b| a >= b), "{table}");
}

#[test]
fn a_drawn_puzzle_reads_back_as_that_puzzle() {
    let (sandbox, wide) = (Sandbox::new(), "abcdefghij.klmnopqrstuv/".repeat(2));
    for (command, puzzle) in [
        ("boggle", "'q [q] th/. ? t:dl'"),
        ("boggle", "cats/"),
        ("boggle", "'[th]/a/q'"),
        ("boggle --rules wordsearch", &wide),
        ("cube", "ncbcioune"),
        ("cube", "quit --centre q"),
        ("cube", "'a[th]?se' --centre th"),
        ("cube", "'a?tsewr' --centre '?'"),
        ("bee", "abQuiet"),
        ("bee", "ca[t]sdog"),
        ("bee", "caTsdogz"),
    ] {
        // Only a ruled grid and a honeycomb show where they end.
        let cut = if puzzle == wide { " | sed '/^$/,$d'" } else { "" };
        let drawn = format!("gridwords {command} {puzzle} -d few.txt --format table{cut}");
        let json = format!("gridwords {command} -d few.txt --format json");
        let expected = sandbox.run(&format!("{json} {puzzle}")).stdout;
        assert!(
            expected.starts_with('{')
                && sandbox.run(&format!("{drawn} | {json}")).stdout == expected,
            "{puzzle}"
        );
    }
}

#[test]
fn a_file_wins_over_the_name_of_a_newer_list() {
    let sandbox = Sandbox::new().with("basic", "cat\n").with("common", "cat\n");
    assert_eq!(sandbox.prints("gridwords dict words -d basic"), "cat\n");
    assert_ne!(sandbox.prints("gridwords dict words -c -d common"), "1\n");
}
