//! A record's own `answers`, and members that are misspelt.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// A sandbox whose `record.json` is a cube with these further members.
fn with_cube(members: Value) -> Sandbox {
    let mut record = json!({"game": "cube", "letters": "ncbcioune", "dictionary": "english"});
    record.as_object_mut().unwrap().extend(members.as_object().unwrap().clone());
    Sandbox::new().with("record.json", record.to_string())
}

#[test]
fn the_answers_are_the_only_words_unless_a_dictionary_is_named() {
    let members = json!({"answers": ["Coin", "cubico", "bunion"], "own_exclusions": true});
    let sandbox = with_cube(members);
    let solve = "GRIDWORDS_DICT=few.txt gridwords cube record.json";
    assert_eq!(sandbox.prints(solve), "bunion\ncoin\ncubico\n");
    assert_eq!(
        sandbox.run("gridwords check record.json icon").stdout,
        "icon\tnot-in-dictionary\t0\n"
    );
    let page = sandbox.prints("gridwords print record.json");
    assert!(page.contains("cubico") && !page.contains("concubine"));

    sandbox.refuses("gridwords cube record.json -d common", "give it again with --exclude");
    assert!(
        sandbox
            .prints("gridwords cube record.json -d common --exclude few.txt")
            .contains("concubine")
    );
}

#[test]
fn the_records_own_filters_leave_an_editors_words_alone() {
    let members = json!({"letters": "scbcioune", "answers": ["coins"], "no_plurals": true});
    let sandbox = with_cube(members);
    assert_eq!(sandbox.prints("gridwords cube record.json"), "coins\n");
    assert!(sandbox.prints("gridwords print record.json").contains("no plurals"));
}

#[test]
fn an_option_removes_answers_and_the_new_record_says_so() {
    let sandbox =
        with_cube(json!({"answers": ["coin", "union", "bunion"]})).with("cut.txt", "union\n");
    let narrowed = "gridwords cube record.json --min-length 5 --exclude cut.txt --format json";
    assert_eq!(sandbox.prints(&format!("{narrowed} | gridwords cube")), "bunion\n");
}

#[test]
fn no_option_promises_words_that_the_answers_lack() {
    let sandbox = with_cube(json!({"answers": ["coin"]}));
    sandbox.refuses("gridwords print record.json --min-length 3", "a greater minimum length");
    sandbox.refuses("gridwords cube record.json --centre c", "another centre");

    let board = |rules| json!({"board": "cat/sxx", "rules": rules, "answers": []}).to_string();
    let sandbox = sandbox.with("big.json", board("big")).with("lines.json", board("wordsearch"));
    for command in ["big.json --wrap", "big.json --reuse", "lines.json --rules boggle"] {
        sandbox.refuses(&format!("gridwords boggle {command}"), "stricter rules of movement");
    }
    sandbox.refuses("gridwords boggle big.json --rules boggle", "give -d to solve it afresh");
}

#[test]
fn an_answer_that_cannot_be_given_is_refused_by_name() {
    for (answer, fault) in [
        ("zebra", "cannot be made"),
        ("bounce", "lacks the centre"),
        ("ion", "is too short"),
        ("co-in", "is not one word"),
    ] {
        let sandbox = with_cube(json!({"answers": ["coin", answer]}));
        sandbox.refuses(
            "gridwords print record.json",
            &format!("line 1: the answer \"{answer}\" {fault}"),
        );
    }
}

#[test]
fn a_record_with_no_answers_has_no_words() {
    let outcome = with_cube(json!({"answers": []})).run("gridwords cube record.json -c");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(1), "0\n"));
}

#[test]
fn a_generated_record_needs_no_file_and_keeps_its_folding() {
    let sandbox = Sandbox::new().with("french.txt", "café\nface\ncage\n").with("cut.txt", "face\n");
    sandbox.prints("gridwords dict build french.txt --fold accents -o french.gwd");
    let generate = "gridwords generate --size 2x2 --include café -d french.gwd --exclude cut.txt";
    sandbox.prints(&format!("{generate} --format json > record.json"));
    assert_eq!(
        sandbox.run("gridwords check record.json café face").stdout,
        "cafe\tok\t1\nface\tnot-in-dictionary\t0\n"
    );
}

#[test]
fn a_misspelt_member_is_refused_and_any_other_is_ignored() {
    for name in [
        "center",
        "min-length",
        "minLength",
        "Clean",
        "dict",
        "dictonary",
        "exclude",
        "warp",
        "wrapp",
        "anwsers",
    ] {
        with_cube(json!({name: "b"})).refuses("gridwords cube record.json", &format!("\"{name}\""));
    }
    let sandbox =
        with_cube(json!({"date": "2027-01-01", "name": "Monday", "site": 1, "notes": []}));
    assert_eq!(sandbox.prints("gridwords cube record.json -c"), "32\n");
}

#[test]
fn a_record_that_is_written_again_is_the_same_puzzle() {
    let turkish = json!({"board": "KI/Z.", "dotless_i": true, "answers": ["KIZ"]});
    let sandbox = Sandbox::new()
        .with("clues.txt", "prey - a hunted animal\nden - its home\n")
        .with("turkish.json", turkish.to_string())
        .with("uk.txt", "їжак\n")
        .with("hi.txt", "क्षति\nपानी\nकिताब\n");
    for command in ["boggle", "score"] {
        let again = format!("gridwords {command} --format json | gridwords print");
        let page =
            sandbox.prints(&format!("gridwords wordsearch clues.txt --format json | {again}"));
        assert!(page.contains("a hunted animal"), "{command}");
    }
    let scored = "gridwords score turkish.json --format json | gridwords boggle";
    assert_eq!(sandbox.prints(scored), "kız\n");
    let scored = "echo іж/ак | gridwords score -d uk.txt --fold accents --format json";
    assert_eq!(sandbox.run(&format!("{scored} | gridwords boggle -d uk.txt -c")).stdout, "0\n");
    let generated = "gridwords generate -d hi.txt --include पानी --seed 1 --format json";
    assert!(sandbox.prints(&format!("{generated} | gridwords boggle")).contains("पानी"));
}
