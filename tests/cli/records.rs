//! Records: JSON objects that carry a puzzle's game and settings from one command to the next.
//!
//! The stability of their format is tested in `stored_records.rs`.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// For each game: the command that solves it, how `generate` and `check` name it, and settings.
const GAMES: [(&str, &str, &str); 6] = [
    ("boggle", "", "--rules wordhunt --wrap --min-length 5 -d common --no-plurals"),
    ("boggle", "", "--rules wordsearch --no-backwards -d basic --clean"),
    ("cube", "--cube", "--min-length 5 -d common --no-plurals"),
    ("anagram", "--anagram", "--min-length 4 -d common"),
    ("bee", "--bee", "--min-length 5 -d standard --clean"),
    ("boxed", "--boxed", "-d common --no-plurals"),
];

fn with_record(record: Value) -> Sandbox {
    Sandbox::new().with("record.json", record.to_string())
}

#[test]
fn options_are_given_once_for_every_game() {
    let sandbox = Sandbox::new();
    for (solve, game, settings) in GAMES {
        let generate = format!("gridwords generate {game} {settings} -n 3 --seed 1");
        let solve = format!("gridwords {solve} --each --format json");

        // Without their answers, the records have only their settings to go by.
        let records = sandbox.prints(&format!("{generate} --format json"));
        let mut settings_only = String::new();
        for line in records.lines() {
            let mut record: Value = serde_json::from_str(line).unwrap();
            record.as_object_mut().unwrap().remove("answers");
            settings_only += &format!("{record}\n");
        }
        std::fs::write(sandbox.path("records.jsonl"), settings_only).unwrap();
        let from_records = sandbox.prints(&format!("{solve} records.jsonl"));
        sandbox.run(&format!("{generate} > plain.txt"));
        let with_options = sandbox.prints(&format!("{solve} plain.txt {settings}"));
        let with_defaults = sandbox.prints(&format!("{solve} plain.txt"));
        assert_eq!(from_records.lines().count(), 3, "{generate}");
        assert_eq!(from_records, with_options, "{generate}");
        assert_ne!(from_records, with_defaults, "{generate}");
    }
}

#[test]
fn what_solving_checking_and_a_round_print_are_records_too() {
    let sandbox = Sandbox::new();
    for (solve, game, settings) in GAMES {
        sandbox.run(&format!("gridwords generate {game} {settings} --seed 1 > puzzle.txt"));
        let expected = sandbox.prints(&format!("gridwords {solve} puzzle.txt {settings}"));

        for command in [
            format!("{solve} puzzle.txt"),
            format!("{solve} puzzle.txt --hints"),
            format!("check {game} puzzle.txt cat"),
            format!("round {game} puzzle.txt ann.txt bob.txt"),
        ] {
            sandbox.run(&format!("gridwords {command} {settings} --format json > record.json"));
            let words = sandbox.prints(&format!("gridwords {solve} record.json"));
            assert_eq!(words, expected, "{command} {settings}");
        }
    }
}

#[test]
fn score_writes_records_and_reads_them() {
    let sandbox = Sandbox::new();
    let settings = "--size 2x3 --rules wordhunt --min-length 4 -d basic";
    sandbox.prints(&format!("gridwords score {settings} --format json <<< catsdo > record.json"));

    for command in ["score", "boggle --each --format tsv"] {
        let expected = sandbox.prints(&format!("gridwords {command} {settings} <<< catsdo"));
        let from_record = sandbox.prints(&format!("gridwords {command} record.json"));
        assert_eq!(from_record.replace("cat/sdo", "catsdo"), expected, "{command}");
    }
}

#[test]
fn check_and_round_take_the_game_from_the_record() {
    let sandbox = with_record(json!({"game": "bee", "letters": "cabinet", "centre": "c"}))
        .with("ann.txt", "cabinet\ntitanic\n")
        .with("bob.txt", "titanic\nacne\n");
    assert_eq!(sandbox.prints("gridwords check record.json titanic"), "titanic\tok\t7\n");
    let standings = sandbox.prints("gridwords round record.json ann.txt bob.txt");
    assert_eq!(standings, "ann\t14\t1\nbob\t1\t1\n");
}

#[test]
fn an_option_overrules_only_the_setting_that_it_names() {
    let sandbox = with_record(
        json!({"board": "ca/st", "rules": "wordhunt", "min_length": 4, "dictionary": "basic"}),
    );
    let score = |options| sandbox.prints(&format!("gridwords score record.json {options}"));
    // few.txt has two words of three letters here, and two of four.
    assert_eq!(score("-d few.txt"), "ca/st\t800\t2\n");
    assert_eq!(score("-d few.txt --min-length 3"), "ca/st\t1000\t4\n");
    assert_eq!(score("-d few.txt --rules boggle"), "ca/st\t2\t2\n");
}

#[test]
fn the_environment_gives_way_to_a_record_that_names_a_dictionary() {
    let solve = "GRIDWORDS_DICT=few.txt gridwords boggle record.json";
    let basic = Sandbox::new().prints("gridwords boggle ca/st -d basic");
    assert!(basic.contains("cast\n"), "{basic}");

    let named = with_record(json!({"board": "ca/st", "dictionary": "basic"}));
    assert_eq!(named.prints(solve), basic);
    let unnamed = with_record(json!({"board": "ca/st"}));
    assert_eq!(unnamed.prints(solve), "act\ncat\ncats\nscat\n");
}

#[test]
fn a_list_of_ones_own_is_not_named_and_must_be_given_again() {
    let sandbox = Sandbox::new();
    let record = sandbox.prints("gridwords boggle ca/st -d few.txt --format json");
    let sandbox = sandbox.with("own.json", &record);
    assert!(!record.contains("few"), "{record}");

    for command in ["boggle own.json", "boggle --each own.json", "check own.json cat"] {
        sandbox.refuses(&format!("gridwords {command}"), "give it again with -d");
    }
    assert_eq!(sandbox.prints("gridwords boggle own.json -d few.txt"), "act\ncat\ncats\nscat\n");
}

#[test]
fn a_file_that_a_record_names_is_not_opened() {
    let solve = "gridwords boggle record.json";
    let as_dictionary = with_record(json!({"board": "ca/st", "dictionary": "few.txt"}));
    as_dictionary.refuses(solve, "\"dictionary\" must be one of basic, common");

    let as_exclusions = with_record(json!({"board": "ca/st", "exclude": "few.txt"}));
    as_exclusions.refuses(solve, "no member \"exclude\"");

    // As an argument, `cats` would name this file.
    let as_board = with_record(json!({"board": "cats"})).with("cats", "do/gs");
    assert_eq!(as_board.prints(&format!("{solve} -d few.txt")), "act\ncat\ncats\nscat\n");

    // Nor does a file take the place of a built-in dictionary.
    let as_basic =
        with_record(json!({"board": "ca/st", "dictionary": "basic"})).with("basic", "cat\n");
    assert!(as_basic.prints(solve).contains("cast\n"));
}

#[test]
fn a_record_made_with_exclusions_is_refused_until_they_are_given_again() {
    let sandbox = Sandbox::new().with("banned.txt", "scat\n");
    let solve = "gridwords boggle -d few.txt";
    sandbox.prints(&format!("{solve} ca/st --exclude banned.txt --format json > record.json"));

    sandbox.refuses(&format!("{solve} record.json"), "give it again with --exclude");

    let words = sandbox.prints(&format!("{solve} record.json --exclude banned.txt"));
    assert_eq!(words, "act\ncat\ncats\n");
}

#[test]
fn a_record_of_another_game_is_refused_with_the_right_command() {
    for (right, record) in [
        ("boggle", json!({"board": "ca/st"})),
        ("boggle", json!({"game": "wordsearch", "board": "ca/st"})),
        ("cube", json!({"game": "cube", "letters": "stcax", "centre": "c"})),
        ("bee", json!({"game": "bee", "letters": "cabinet", "centre": "c"})),
        ("boxed", json!({"sides": ["rth", "ila", "gpd", "ocy"]})),
    ] {
        let sandbox = with_record(record);
        let advice = format!("solve it with gridwords {right}");
        for command in ["boggle", "cube", "bee", "boxed"] {
            if command != right {
                sandbox.refuses(&format!("gridwords {command} record.json"), &advice);
                sandbox.refuses(&format!("gridwords {command} --each record.json"), &advice);
            }
        }
    }
}

#[test]
fn a_bad_record_is_reported_with_its_line_and_the_rest_are_solved() {
    for (record, message) in [
        (r#"{"board": "ca/st""#, "cut short"),
        (r#"{"board": [["c", "a"], ["s"#, "cut short"),
        (r#"{"board": 7}"#, "must be rows of cells"),
        (r#"{"board": "ca/st", "min_length": "four"}"#, "\"min_length\" must be a whole number"),
        (r#"{"board": "ca/st", "wrap": "yes"}"#, "\"wrap\" must be true or false"),
        (r#"{"board": "ca/st", "wrap": true, "wrap": false}"#, "given twice"),
        (r#"{"board": "ca/st", "game": "chess"}"#, "chess"),
        (r#"{"board": "ca/st", "rules": "chess"}"#, "\"rules\" must be one of"),
        (r#"{"board": "ca/st", "dictionary": "latin"}"#, "\"dictionary\" must be one of"),
    ] {
        let sandbox = Sandbox::new()
            .with("one.json", record)
            .with("all.txt", format!("ca/st\n\n{record}\ndo/g.\n"));
        sandbox.refuses("gridwords boggle one.json", message);

        let outcome = sandbox.run("gridwords boggle --each all.txt -c -d few.txt");
        assert_eq!(outcome.stdout, "ca/st\t4\ndo/g.\t1\n", "{record}");
        assert_eq!(outcome.status, Some(2), "{record}");
        outcome.assert_says("all.txt: line 3: ");
        outcome.assert_says(message);
    }
}

#[test]
fn results_and_unknown_members_are_ignored() {
    let sandbox = with_record(json!({
        "author": {"name": "Ann", "board": "do/gs"},
        "board": "ca/st",
        "count": "many",
        "words": ["dog"],
    }));
    assert_eq!(sandbox.prints("gridwords boggle record.json -d few.txt"), "act\ncat\ncats\nscat\n");
}

#[test]
fn a_record_may_be_spread_over_lines() {
    let record = json!({"board": [["c", "a"], ["s", "t"]], "min_length": 4});
    let sandbox = Sandbox::new()
        .with("good.json", format!("{record:#}\n"))
        .with("bad.json", "{\n  \"board\": \"ca/st\",\n  \"wrap\": 3\n}\n");
    assert_eq!(sandbox.prints("gridwords boggle good.json -d few.txt"), "cats\nscat\n");
    sandbox.refuses("gridwords boggle bad.json", "bad.json: line 3: ");
}

#[test]
fn settings_do_not_leak_from_one_line_of_a_stream_to_the_next() {
    // This makes the input long enough to be shared among threads.
    const REPEATS: usize = 1_500;

    let lines = r#"{"board": "ca/st", "rules": "wordhunt"}
ca/st
{"board": "ca/st", "min_length": 4}
{"board": "ca/st", "no_diagonals": true}
ca/st
"#;
    let sandbox = Sandbox::new().with("all.txt", lines.repeat(REPEATS));
    for (command, answers) in [
        ("score", "ca/st\t1000\t4\nca/st\t4\t4\nca/st\t2\t2\nca/st\t3\t3\nca/st\t4\t4\n"),
        ("boggle --each -c", "ca/st\t4\nca/st\t4\nca/st\t2\nca/st\t3\nca/st\t4\n"),
    ] {
        for jobs in [1, 2] {
            let line = format!("gridwords {command} all.txt -d few.txt -j {jobs}");
            // `assert_eq!` would print thousands of lines.
            assert!(sandbox.prints(&line) == answers.repeat(REPEATS), "{line}");
        }
    }
}

#[test]
fn each_record_of_a_stream_is_solved_with_its_own_dictionary() {
    let sandbox = Sandbox::new();
    let mut records = String::new();
    let mut expected = String::new();
    for options in ["-d basic", "-d english", "-d basic --no-plurals", "-d basic"] {
        records += &sandbox.prints(&format!("gridwords boggle ca/st {options} --format json"));
        expected += &sandbox.prints(&format!("gridwords boggle --each {options} <<< ca/st"));
    }
    assert_eq!(
        sandbox.with("all.txt", records).prints("gridwords boggle --each all.txt"),
        expected
    );
}

#[test]
fn a_title_heads_the_puzzle_and_is_made_harmless() {
    let sandbox = with_record(json!({"board": "ca/st", "title": "<b>Q & A\u{1b}[2J"}));

    let table = sandbox.prints("gridwords boggle record.json --format table");
    assert_eq!(table.lines().next(), Some(r"<b>Q & A\u{1b}[2J"));

    let page = sandbox.prints("gridwords boggle record.json --format html");
    assert!(page.contains(r"<h1>&lt;b&gt;Q &amp; A\u{1b}[2J</h1>"), "{page}");
    assert!(!page.contains("<b>Q"), "{page}");
}

#[test]
fn each_puzzle_of_a_booklet_has_its_own_title() {
    let records = r#"{"board": "ca/st", "title": "Monday"}
{"board": "do/gs", "title": "<Tuesday>"}
"#;
    let sandbox = Sandbox::new().with("all.txt", records);
    let booklet = sandbox.prints("gridwords boggle --each all.txt --format html");
    // A title is over the puzzle, and again over its answers.
    assert_eq!(booklet.matches("<h2>1. Monday</h2>").count(), 2);
    assert_eq!(booklet.matches("<h2>2. &lt;Tuesday&gt;</h2>").count(), 2);
}

/// Checks that a puzzle's record is solved and drawn just as the puzzle is, and has `word`.
#[track_caller]
fn assert_round_trip(command: &str, puzzle: &str, word: &str) {
    let sandbox = Sandbox::new();
    let solve = format!("gridwords {command}");
    sandbox.prints(&format!("{solve} {puzzle} --format json > record.json"));

    for format in ["words", "json", "table"] {
        let expected = sandbox.prints(&format!("{solve} {puzzle} --format {format}"));
        let read_back = sandbox.prints(&format!("{solve} record.json --format {format}"));
        assert_eq!(read_back, expected, "{puzzle}");
    }
    let words = sandbox.prints(&format!("{solve} record.json"));
    assert!(words.lines().any(|line| line == word), "{puzzle} lacks {word}");
}

#[test]
fn a_record_keeps_bonuses_holes_wildcards_and_long_tiles() {
    assert_round_trip("boggle", "'c:dl a:tw/s:tl t:dw' --rules ruzzle", "cats");
    assert_round_trip("boggle", "c.t/.a.", "cat");
    assert_round_trip("boggle", "'ca/?t'", "chat");
    assert_round_trip("boggle", "'[th]e/n[ing]'", "thing");
    assert_round_trip("cube", "'a[th]?se' --centre th", "these");
    assert_round_trip("cube", "'a?tsewr' --centre '?'", "waiter");
}

#[test]
fn a_record_tells_a_plain_q_from_qu() {
    assert_round_trip("boggle", "qi/ts", "quit");
    assert_round_trip("boggle", "qa/ts --plain-q", "qat");
    assert_round_trip("boggle", "'[q] q/a t'", "qat");
    assert_round_trip("boggle", "'[qu] q/a t' --rules wordhunt", "qua");
    assert_round_trip("bee", "abQuiet", "quiet");
}

#[test]
fn a_record_keeps_the_shape_of_an_adjacent_cube() {
    assert_round_trip("cube", "ncbcioune --adjacent", "nine");
    assert_round_trip("cube", "cats/xxxx --adjacent --centre a", "cats");
}

#[test]
fn a_record_keeps_which_of_two_equal_letters_is_the_centre() {
    assert_round_trip("cube", "'ncb[c]ioune'", "concubine");
    assert_round_trip("cube", "ncbcioune --adjacent --centre c", "cone");
    assert_round_trip("cube", "'ncb[c]ioune' --adjacent", "conic");
    assert_round_trip("cube", "'n[c]bcioune' --adjacent", "coin");
}

#[test]
fn a_word_search_made_from_a_list_carries_that_list() {
    let sandbox = Sandbox::new().with("list.txt", "Mars\nJupiter\nQuaoar\n");
    sandbox.prints("gridwords wordsearch list.txt --seed 1 --format json > grid.json");

    let listed = "jupiter\nmars\nquaoar\n";
    assert_eq!(sandbox.prints("gridwords boggle grid.json"), listed);
    for command in ["boggle grid.json --top 1", "score grid.json"] {
        let again = format!("gridwords {command} --format json | gridwords boggle");
        assert_eq!(sandbox.prints(&again), listed, "{command}");
    }
    assert!(!sandbox.prints("gridwords boggle grid.json -d english").contains("quaoar"));
}

#[test]
fn an_adjacent_cube_keeps_its_shape() {
    let sandbox = Sandbox::new();
    let solve = "gridwords cube streaming --size 1x9 --adjacent";
    let from_record = sandbox.prints(&format!("{solve} --format json | gridwords cube"));
    assert_eq!(from_record, sandbox.prints(solve));
    assert_ne!(from_record, sandbox.prints("gridwords cube streaming --adjacent"));
}

#[test]
fn a_built_in_dictionary_in_the_environment_does_not_stand_in_for_the_users_own() {
    let sandbox = with_record(json!({"board": "ca/st", "own_dictionary": true}));
    sandbox.refuses("GRIDWORDS_DICT=common gridwords boggle record.json", "list of your own");
    assert_eq!(sandbox.prints("GRIDWORDS_DICT=few.txt gridwords boggle record.json -c"), "4\n");
}

#[test]
fn a_stream_may_have_records_that_are_spread_over_lines() {
    let spread = serde_json::to_string_pretty(&json!({"board": [["c", "a"], ["s", "t"]]})).unwrap();
    // There are enough of them to be cut into many chunks.
    let sandbox = Sandbox::new().with("many.json", format!("{spread}\nca/ts\n").repeat(2_000));
    let printed = sandbox.prints("gridwords boggle --each many.json -d few.txt -c");
    assert_eq!(printed, "ca/st\t4\nca/ts\t4\n".repeat(2_000));
}
