//! Where a table differs from the output for scripts: drawings, and the words that a round missed.

use serde_json::Value;

use crate::sandbox::Sandbox;

#[test]
fn six_drawings_fit_a_screen_of_45_by_80() {
    let sandbox = Sandbox::new();
    for board in ["board.txt", "pers/latg/sine/ters", "ligdr/manes/ietil/dsrac/sepes"] {
        let solve = format!("gridwords boggle {board} --sort length --top 6");
        let table = sandbox.prints(&format!("{solve} --draw --format table"));
        assert!(table.lines().count() <= 45, "{table}");
        assert!(table.lines().all(|line| line.chars().count() <= 80), "{table}");

        // Each drawing has its word, and its start in round brackets.
        assert_eq!(table.matches('(').count(), 6, "{table}");
        for word in sandbox.prints(&solve).lines() {
            assert!(table.contains(&format!("  {word} ")), "no {word} in {table}");
        }
    }
}

#[test]
fn a_table_sets_drawings_side_by_side() {
    let line = "gridwords boggle ca/st -d few.txt --top 2 --draw --format table";
    let table = Sandbox::new().prints(line);
    let rows: Vec<_> =
        table.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    let drawings = ["act 1 cat 1", "[C]←(A) (C)→[A]", "↘ ↓", "s [T] s [T]"];
    assert!(rows.windows(4).any(|window| window == drawings), "{table}");
}

#[test]
fn plain_output_keeps_one_drawing_below_another() {
    let output = Sandbox::new().prints("gridwords boggle ca/st -d few.txt --top 2 --draw");
    let act = "act\n\n   [C] ← (A)\n       ↘\n    s    [T]\n\n";
    let cat = "cat\n\n   (C) → [A]\n          ↓\n    s    [T]\n\n";
    assert_eq!(output, format!("{act}{cat}"));
}

#[test]
fn a_rounds_table_has_only_counted_missed_words_and_its_json_has_any() {
    let sandbox = Sandbox::new();
    let round = "gridwords round board.txt ann.txt bob.txt";

    let table = sandbox.prints(&format!("{round} --format table"));
    let (_, missed) = table.split_once("The best that nobody found\n").unwrap();
    assert!(missed.contains("limbo 2"), "{table}");
    assert!(!missed.contains("emboil"), "{table}");

    let json: Value =
        serde_json::from_str(&sandbox.prints(&format!("{round} --format json"))).unwrap();
    let missed = json["missed"].as_array().unwrap();
    assert!(missed.iter().any(|word| word["word"] == "emboil" && word["points"] == 3), "{json}");
    assert!(missed.is_sorted_by(|a, b| a["points"].as_u64() >= b["points"].as_u64()), "{json}");
}
