//! The `wordsearch` command. The quality of its grids is tested in the library.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const SPACE: &str = "# Space\nMilky Way\nT-Rex\nIo\ncat\ncategory\n";

fn records(sandbox: &Sandbox, arguments: &str) -> Vec<Value> {
    let printed = sandbox.prints(&format!("gridwords wordsearch {arguments} --format json"));
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn words(record: &Value) -> &[Value] {
    record["words"].as_array().unwrap()
}

fn path(word: &Value) -> Vec<(usize, usize)> {
    serde_json::from_value(word["path"].clone()).unwrap()
}

#[test]
fn a_record_has_each_entry_as_typed_and_on_its_path() {
    let sandbox = Sandbox::new().with("space.txt", SPACE);
    let record = &records(&sandbox, "space.txt --seed 3")[0];
    assert_eq!(
        (&record["game"], &record["title"], &record["seed"]),
        (&json!("wordsearch"), &json!("Space"), &json!(3))
    );

    let mut hidden = Vec::new();
    for word in words(record) {
        let cells = path(word).into_iter().map(|(row, column)| &record["board"][row][column]);
        let spelled: String = cells.map(|cell| cell.as_str().unwrap()).collect();
        assert_eq!(word["word"], spelled);
        hidden.push(format!("{}={spelled}", word["entry"].as_str().unwrap()));
    }
    assert_eq!(
        hidden,
        ["Milky Way=milkyway", "T-Rex=trex", "Io=io", "cat=cat", "category=category"]
    );
}

#[test]
fn other_commands_take_the_list_from_the_record() {
    let sandbox = Sandbox::new().with("space.txt", SPACE);
    sandbox.prints("gridwords wordsearch space.txt -o space.json");
    assert_eq!(
        sandbox.prints("gridwords boggle space.json"),
        "cat\ncategory\nio\nmilkyway\ntrex\n"
    );
    assert_eq!(sandbox.prints("gridwords check space.json io"), "io\tok\t1\n");
    assert!(sandbox.prints("gridwords wordsearch --grid space.json").starts_with("Milky Way\t"));

    sandbox.prints("gridwords wordsearch space.txt --seed 1 --name-line -o direct.html");
    let piped =
        "gridwords wordsearch space.txt --seed 1 --format json | gridwords print --name-line";
    assert_eq!(sandbox.prints(piped), sandbox.read("direct.html"));
}

#[test]
fn a_title_comes_from_the_option_the_list_or_the_files_name() {
    let sandbox =
        Sandbox::new().with("pets.txt", "cat\ndog\n").with("two.txt", "# A\nant\n# B\nbee\n");
    let titles = |arguments| {
        Vec::from_iter(records(&sandbox, arguments).iter().map(|record| record["title"].clone()))
    };
    assert_eq!(titles("pets.txt two.txt"), ["pets", "A", "B"]);
    assert_eq!(titles("pets.txt --title Friday"), ["Friday"]);
    assert_eq!(titles("< pets.txt"), [Value::Null]);
}

#[test]
fn words_run_only_in_the_directions_given() {
    let sandbox = Sandbox::new().with("space.txt", SPACE);
    for word in words(&records(&sandbox, "space.txt --directions 'W, n'")[0]) {
        let [(row, column), next, ..] = path(word)[..] else { panic!("{word} is too short") };
        assert!([(next.0 + 1, next.1), (next.0, next.1 + 1)].contains(&(row, column)), "{word}");
    }
    sandbox.refuses("gridwords wordsearch space.txt --directions up", "compass points");
}

#[test]
fn a_drawn_shape_may_use_any_mark_for_its_cells() {
    for mark in ["x", "#", "*"] {
        let drawing = "..xx..\n.xxxx.\nxxxxxx\nxxxxxx\n".replace('x', mark);
        let sandbox = Sandbox::new().with("shape.txt", drawing);
        let board = sandbox.prints("echo cat, dog | gridwords wordsearch --shape shape.txt");
        let outline = board.replace("[q]", "q").replace(char::is_alphabetic, "x");
        assert_eq!(outline, "..xx../.xxxx./xxxxxx/xxxxxx\n", "{mark}");
    }
}

#[test]
fn a_bad_entry_is_named_with_its_line_and_nothing_is_written() {
    let sandbox = Sandbox::new()
        .with("book.txt", "# Pets\ncat\n# Robots\nrobot\nR2-D2\n")
        .with("long.txt", "cat\nhippopotamus\n")
        .with("old.html", "");
    sandbox.refuses("gridwords wordsearch book.txt", "book.txt: line 5");
    sandbox.refuses("gridwords wordsearch long.txt --size 6 -o old.html", "long.txt: line 2");
    assert_eq!(sandbox.read("old.html"), "");
}

#[test]
fn a_repeat_is_hidden_once_with_a_note() {
    let outcome =
        Sandbox::new().run("printf 'Hot dog\ncat\nhotdog\n' | gridwords wordsearch --format json");
    outcome.assert_says("line 3: \"hotdog\" is a repeat");
    assert_eq!(words(&serde_json::from_str(&outcome.stdout).unwrap()).len(), 2);
}

#[test]
fn the_output_file_chooses_the_format_and_is_never_an_input() {
    let sandbox = Sandbox::new().with("pets.txt", "cat\ndog\n");
    for (name, start) in
        [("a.HTML", "<!DOCTYPE"), ("a.svg", "<svg"), ("a.json", "{"), ("a.txt", "pets\n")]
    {
        assert_eq!(sandbox.prints(&format!("gridwords wordsearch pets.txt -o {name}")), "");
        assert!(sandbox.read(name).starts_with(start), "{name}");
    }
    sandbox.refuses("gridwords wordsearch pets.txt -o a.doc", "end the name with .pdf");
    sandbox.refuses("gridwords wordsearch pets.txt -o ./pets.txt", "would replace this input");
    assert_eq!(sandbox.read("pets.txt"), "cat\ndog\n");
}

#[test]
fn a_grid_is_solved_with_every_place_of_every_entry() {
    let sandbox = Sandbox::new().with("list.txt", "cat\nCat's eye\nemu\n");
    let solve = "gridwords wordsearch list.txt --grid catseye/xxxxtac";

    let lines = sandbox.run(solve);
    assert_eq!(lines.stdout, "cat\t0,0\te\ncat\t1,6\tw\nCat's eye\t0,0\te\nemu\tmissing\n");
    assert_eq!(lines.status, Some(1));

    // The one place in the record is the one that is not within another entry.
    let record: Value =
        serde_json::from_str(&sandbox.run(&format!("{solve} --format json")).stdout).unwrap();
    assert_eq!(path(&words(&record)[0]), [(1, 6), (1, 5), (1, 4)]);
    assert_eq!(record["missing"], json!(["emu"]));

    let table = sandbox.run(&format!("{solve} --format table")).stdout;
    assert!(table.contains("  C A T S E Y E\n  · · · · T A C\n"), "{table}");
}

#[test]
fn a_puzzle_in_any_script_can_be_printed_and_solved_again() {
    for list in ["queen\nquiz", "Straße\nTür", "γάτος\nνερό", "पानी\nहाथी\nनमस्ते", "שלום\nמים"]
    {
        let sandbox = Sandbox::new().with("list.txt", list);
        sandbox.prints("gridwords wordsearch list.txt --seed 1 > grid.txt");
        sandbox.prints("gridwords wordsearch list.txt --format json | gridwords print");
        let places = sandbox.prints("gridwords wordsearch list.txt --grid grid.txt");
        assert!(
            places.lines().map(|line| line.split('\t').next().unwrap()).eq(list.lines()),
            "{places}"
        );
    }
}

#[test]
fn a_sheet_has_blanks_for_the_message_and_its_key_has_the_message() {
    let sandbox = Sandbox::new().with("pets.txt", "cat\ndog\n");
    let make = "gridwords wordsearch pets.txt --message 'Be <my> pal' --format json";
    let page = sandbox.prints(&format!("{make} | gridwords print")).replace('\u{a0}', "");
    let (sheet, key) = page.split_once("<section class=\"answers").unwrap();
    assert!(sheet.contains("a message: __ / __ / ___") && !sheet.contains(" pal"));
    assert!(key.contains("Be &lt;my&gt; pal"));
}

#[test]
fn an_entry_that_looks_like_several_or_like_a_title_is_refused() {
    for list in ["cat dog hen", "red/green/blue\ncat", "cat  dog\nhen  emu"] {
        Sandbox::new().with("list.txt", list).refuses("gridwords wordsearch list.txt", "line 1");
    }
    let sandbox = Sandbox::new().with("list.txt", "Week 5\ncat\n");
    sandbox.refuses("gridwords wordsearch list.txt", "if it is a title, put # before it");
}

#[test]
fn a_grid_too_large_to_draw_is_not_printed() {
    let make = "echo cat, dog | gridwords wordsearch --size 2x151";
    Sandbox::new().refuses(&format!("{make} --format html"), "too large to print");
    Sandbox::new()
        .refuses(&format!("{make} --format json | gridwords print"), "too large to print");
}

#[test]
fn the_two_turkish_letters_i_look_different_in_the_grid() {
    // The entries fill the one row, so no spare cell can supply a letter.
    let make = "gridwords wordsearch --size 1x7 --directions e --seed 1 --format table";
    let table = Sandbox::new().prints(&format!("echo ılık, bir | {make}"));
    let row = table.lines().next().unwrap();
    assert!(row.contains("I L I K") && row.contains("B İ R"), "{table}");
}

#[test]
fn a_missing_entry_that_is_repeated_is_reported_once() {
    let outcome = Sandbox::new().run("echo Zebra, zebra | gridwords wordsearch --grid cat/def");
    assert_eq!(outcome.stdout, "Zebra\tmissing\n");
    outcome.assert_says("is a repeat");
}

#[test]
fn another_dictionary_drops_the_message() {
    let make = "echo cat, dog | gridwords wordsearch --message hi --seed 1 --format json";
    let solved =
        Sandbox::new().prints(&format!("{make} | gridwords boggle -d basic --format json"));
    assert!(!solved.contains("message"), "{solved}");
}

#[test]
fn a_message_has_a_blank_for_each_of_its_cells() {
    let sandbox = Sandbox::new().with("list.txt", "Katze\nHund\n");
    for (fold, cells) in [("none", 5), ("accents", 6), ("german", 7)] {
        let make = format!("gridwords wordsearch list.txt --message Grüße --fold {fold}");
        let blanks = format!("message: {}<", vec!["_"; cells].join("\u{a0}"));
        for ending in ["--format html", "--format json | gridwords print"] {
            assert!(sandbox.prints(&format!("{make} {ending}")).contains(&blanks), "{fold}");
        }
    }
}

#[test]
fn entries_that_fold_to_the_same_letters_are_repeats() {
    let sandbox = Sandbox::new().with("list.txt", "café\ncafe\n");
    let outcome = sandbox.run("gridwords wordsearch list.txt --grid ab/cd --fold accents");
    assert_eq!(outcome.stdout, "café\tmissing\n");
    outcome.assert_says(r#""cafe" is a repeat"#);

    let made = sandbox.run("gridwords wordsearch list.txt --fold accents --format json");
    made.assert_says(r#""cafe" is a repeat"#);
    assert_eq!(made.stdout.matches(r#""entry""#).count(), 1, "{}", made.stdout);
}
