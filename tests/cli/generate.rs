//! `generate`: its files, its seed, and the options that do not go together.

use crate::sandbox::Sandbox;

#[test]
fn a_random_seed_is_told_and_makes_the_run_again() {
    let sandbox = Sandbox::new();
    let first = sandbox.prints("gridwords generate -n 2 --format json");
    let puzzle: serde_json::Value = serde_json::from_str(first.lines().last().unwrap()).unwrap();
    let seed = puzzle["seed"].as_u64().unwrap();
    assert!(seed < 1 << 53);
    assert_eq!(
        sandbox.prints(&format!("gridwords generate -n 2 --format json --seed {seed}")),
        first
    );
    assert!(sandbox.prints("gridwords generate --format table --seed 41").starts_with("Seed 41\n"));
}

#[test]
fn every_word_of_a_teachers_list_is_hidden() {
    let sandbox = Sandbox::new()
        .with("week.txt", "# Week 3\nIraq, QATAR\nOslo\n\nКиев Рига\n")
        .with("key.txt", "iraq\noslo\nqatar\nкиев\nрига\n");
    for rules in ["boggle", "wordsearch --no-backwards"] {
        let make = format!("gridwords generate --rules {rules} --include-from week.txt --seed 1");
        sandbox.prints(&format!(
            "{make} | gridwords boggle --rules {rules} -d key.txt | cmp - key.txt"
        ));
    }
}

#[test]
fn a_fault_in_a_list_is_told_with_its_line() {
    let refuses = |list: &str, options: &str, message: &str| {
        let line = format!("gridwords generate --include-from week.txt {options}");
        Sandbox::new().with("week.txt", list).refuses(&line, message);
    };
    refuses("oxen\nbox\nox\n", "", r#"week.txt: line 3: cannot include "ox""#);
    refuses("does\ndon't\n", "", r#"week.txt: line 2: cannot include "don't""#);
    refuses("Mars\nJupiter\n", "--size 2x3", r#"week.txt: line 2: found no room for "Jupiter""#);
    refuses("dogma\n", "--avoid few.txt", r#"it shows "dog""#);
    refuses("# none yet\n", "", "week.txt: there are no words in it");
    refuses("cat\n", "--bee", "cannot be used with");
}

#[test]
fn every_list_to_avoid_counts() {
    let sandbox = Sandbox::new()
        .with("more.txt", "tea, set\nnet\n")
        .with("all.txt", "tea\nset\nnet\ncat\ndog\n");
    let status = |options: &str| {
        let make = format!("gridwords generate -n 100 --seed 1 {options}");
        sandbox.run(&format!("{make} | gridwords boggle --each -d all.txt")).status
    };
    assert_eq!(
        (status("--avoid few.txt"), status("--avoid few.txt --avoid more.txt")),
        (Some(0), Some(1))
    );
}

#[test]
fn the_full_word_is_no_plural_if_plurals_are_left_out() {
    let make = "gridwords generate --cube -n 200 --seed 1 --no-plurals";
    let solve = "gridwords cube --each -d common --no-plurals --min-length 9";
    let count = Sandbox::new().prints(&format!("{make} | {solve} | cut -f1 | uniq | wc -l"));
    assert_eq!(count.trim(), "200");
}

#[test]
fn options_that_make_no_sense_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.refuses("gridwords generate --unique", "--cube");
    sandbox.refuses("gridwords generate --cube --bee", "cannot be used with");
    sandbox.refuses("gridwords generate --without s3", r#"cannot leave out "3""#);
    sandbox.refuses("gridwords generate -d few.txt --without actsdog", "too few letters");
}
