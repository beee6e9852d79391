//! `generate`: its files, its seed, and the options that do not go together.

use serde_json::Value;

use crate::sandbox::Sandbox;

#[test]
fn a_random_seed_is_reported_and_repeats_the_run() {
    let sandbox = Sandbox::new();
    let generate = "gridwords generate -n 2 --format json";
    let first_run = sandbox.prints(generate);
    let puzzle: Value = serde_json::from_str(first_run.lines().last().unwrap()).unwrap();
    let seed = puzzle["seed"].as_u64().unwrap();
    // JavaScript and jq would round a larger number.
    assert!(seed < 1 << 53);
    assert_eq!(sandbox.prints(&format!("{generate} --seed {seed}")), first_run);
}

#[test]
fn a_table_begins_with_its_seed() {
    let table = Sandbox::new().prints("gridwords generate --format table --seed 41");
    assert!(table.starts_with("Seed 41\n"), "{table}");
}

#[test]
fn every_word_of_a_teachers_list_is_hidden() {
    let sandbox = Sandbox::new()
        .with("week.txt", "# Week 3\nIraq, QATAR\nOslo\n\nКиев Рига\n")
        .with("key.txt", "iraq\noslo\nqatar\nкиев\nрига\n");
    for rules in ["boggle", "wordhunt"] {
        let generate =
            format!("gridwords generate --rules {rules} --include-from week.txt --seed 1");
        let solve = format!("gridwords boggle --rules {rules} -d key.txt");
        sandbox.prints(&format!("{generate} | {solve} | cmp - key.txt"));
    }
}

#[test]
fn a_fault_in_a_list_is_reported_with_its_line() {
    for (list, options, message) in [
        ("oxen\nbox\nox\n", "", r#"week.txt: line 3: cannot include "ox""#),
        ("does\ndon't\n", "", r#"week.txt: line 2: cannot include "don't""#),
        ("Mars\nJupiter\n", "--size 2x3", r#"week.txt: line 2: found no room for "Jupiter""#),
        ("dogma\n", "--avoid few.txt", r#"it also spells "dog""#),
        ("# none yet\n", "", "week.txt: there are no words in it"),
        ("cat\n", "--bee", "cannot be used with"),
    ] {
        let line = format!("gridwords generate --include-from week.txt {options}");
        Sandbox::new().with("week.txt", list).refuses(&line, message);
    }
}

#[test]
fn the_words_of_every_list_to_avoid_are_avoided() {
    let sandbox = Sandbox::new()
        .with("more.txt", "tea, set\nnet\n")
        .with("both.txt", "tea\nset\nnet\ncat\ndog\n");
    let generate = "gridwords generate -n 100 --seed 1";
    let solve = "gridwords boggle --each boards.txt -d both.txt";

    // With only the first list avoided, words of the second are found.
    sandbox.prints(&format!("{generate} --avoid few.txt > boards.txt"));
    assert_eq!(sandbox.run(solve).status, Some(0));

    sandbox.prints(&format!("{generate} --avoid few.txt --avoid more.txt > boards.txt"));
    assert_eq!(sandbox.prints("cat boards.txt").lines().count(), 100);
    assert_eq!(sandbox.run(solve).status, Some(1));
}

#[test]
fn without_plurals_every_cube_still_has_a_nine_letter_word() {
    let generate = "gridwords generate --cube -n 200 --seed 1 --no-plurals";
    let solve = "gridwords cube --each -d common --no-plurals --min-length 9";
    // Each line of an answer begins with its cube, so this counts the cubes that have an answer.
    let count = Sandbox::new().prints(&format!("{generate} | {solve} | cut -f1 | uniq | wc -l"));
    assert_eq!(count.trim(), "200");
}

#[test]
fn options_that_make_no_sense_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.refuses("gridwords generate --unique", "--cube");
    for words in ["--include cat", "--include-from few.txt"] {
        let line = format!("gridwords generate --rules wordsearch {words}");
        sandbox.refuses(&line, "make a word search");
    }
    sandbox.refuses("gridwords generate --cube --bee", "cannot be used with");
    sandbox.refuses("gridwords generate --without s3", r#"cannot leave out "3""#);
    sandbox.refuses("gridwords generate -d few.txt --without actsdog", "too few letters");
}
