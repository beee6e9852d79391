//! What a teacher or an editor asks for: clues, a class set, every bad line at once, and artwork.

use std::collections::HashSet;

use crate::sandbox::Sandbox;

fn sandbox() -> Sandbox {
    Sandbox::new().with("vocab.txt", "prey - a hunted animal\nPrey - again\ncat\nden - a home\n")
}

#[test]
fn clues_reach_the_record_and_are_read_back() {
    let sandbox = sandbox();
    sandbox.prints("gridwords wordsearch -q vocab.txt -o made.json");
    for source in [
        "cat made.json",
        "gridwords wordsearch --grid made.json --format json",
        "gridwords wordsearch -q vocab.txt --grid made.json --format json",
    ] {
        let record: serde_json::Value = serde_json::from_str(&sandbox.prints(source)).unwrap();
        let clues = [0, 1, 2].map(|index| record["words"][index]["clue"].as_str());
        assert_eq!(clues, [Some("a hunted animal"), None, Some("a home")], "{source}");
    }
}

#[test]
fn copies_are_different_and_numbered() {
    let sandbox = sandbox();
    let grids = sandbox.prints("gridwords wordsearch -q vocab.txt few.txt -n 14");
    assert_eq!(HashSet::<&str>::from_iter(grids.lines()).len(), 28);
    let tables = sandbox.prints("gridwords wordsearch -q vocab.txt -n 2 --format table");
    assert!(tables.contains("Puzzle 2: vocab\n"), "{tables}");

    sandbox
        .refuses("echo cat | gridwords wordsearch --size 1x3 --directions e -n 2", "only 1 of 2");
    sandbox.refuses("gridwords wordsearch vocab.txt -n 20001", "the limit is 20000");
    sandbox.refuses("gridwords wordsearch vocab.txt -n 2 --grid ab/cd", "cannot be used with");
}

#[test]
fn every_bad_line_is_named_once_and_in_order() {
    let list = "R2\ncat\nred/green\nx\n# Empty\n# Bad\na/b\n# Table\ncat,dog\nhen,emu\n";
    let outcome = Sandbox::new().with("list.txt", list).run("gridwords wordsearch list.txt");
    let lines = Vec::from_iter(outcome.stderr.lines().filter_map(|line| line.split(": ").nth(2)));
    assert_eq!(lines, [1, 3, 4, 5, 7, 9, 10].map(|line| format!("line {line}")));
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""));
}

#[test]
fn the_search_for_bad_lines_ends() {
    let sandbox = Sandbox::new();
    sandbox.refuses("yes a/b | gridwords wordsearch", "too many errors");
    sandbox.refuses("yes $'# A\\nR2' | gridwords wordsearch", "too many errors");
    sandbox.refuses("(echo a/b; yes cat) | gridwords wordsearch", "no later line was checked");
}

#[test]
fn each_bare_figure_gets_a_file_unless_any_name_is_refused() {
    let sandbox = Sandbox::new().with("art-2.svg", "mine");
    let make = "gridwords wordsearch few.txt -n 2 --bare -o art-{}.svg";
    sandbox.refuses(make, "art-2.svg: the output would replace");
    assert!(!sandbox.path("art-1.svg").exists());

    sandbox.prints(&format!("rm art-2.svg; {make} && {make}"));
    assert!(sandbox.read("art-1.svg").starts_with("<svg "));
    assert_ne!(sandbox.read("art-1.svg"), sandbox.read("art-2.svg"));

    assert!(sandbox.prints("gridwords wordsearch few.txt --bare").starts_with("<svg "));
    sandbox.refuses("gridwords wordsearch few.txt --bare -o art.pdf", "--bare makes SVG");
}

#[test]
fn entries_that_the_options_rule_out_are_all_named_in_one_run() {
    let sandbox = Sandbox::new()
        .with("list.txt", "stop\nhippopotamus\ncat\nrhinocerosses\nक्ष\nspots\nत्र\n")
        .with("avoid.txt", "pots\n");
    let outcome = sandbox.run("gridwords wordsearch list.txt --size 8 --avoid avoid.txt");
    let lines = Vec::from_iter(outcome.stderr.lines().filter_map(|line| line.split(": ").nth(2)));
    assert_eq!(lines, [1, 2, 4, 5, 6, 7].map(|line| format!("line {line}")));
    assert!(!outcome.stderr.contains("title"), "{}", outcome.stderr);
}

#[test]
fn a_table_and_an_svg_sheet_have_the_clues() {
    let sandbox = sandbox();
    let make = "gridwords wordsearch -q vocab.txt";
    let table = sandbox.prints(&format!("{make} --format table"));
    assert!(table.contains("  prey  a hunted animal\n  cat\n  den   a home\n"), "{table}");
    let solved = sandbox.prints(&format!("{make} --grid prey/catx/denx --format table"));
    assert!(solved.contains("  den   row 3, column 1, right  a home\n"), "{solved}");

    let sheet = sandbox.prints(&format!("{make} --format svg"));
    assert!(sheet.contains(">a home\u{a0}(3): den<"), "{sheet}");
    let sheet = sandbox.prints(&format!("{make} --format svg --no-answers"));
    assert!(sheet.contains(">a home\u{a0}(3)<"), "{sheet}");
}

#[test]
fn a_key_has_the_whole_message() {
    let message = "The quick brown fox jumps over a lazy hound. ".repeat(6) + "The end";
    let make = format!("gridwords wordsearch few.txt -n 6 --message '{message}' --format html");
    assert_eq!(Sandbox::new().prints(&make).matches(&message).count(), 6);
}
