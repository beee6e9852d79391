//! Key words and grades in `generate`, slurs in tables and pages, and filters on other languages.

use serde_json::Value;

use crate::sandbox::Sandbox;

/// Decodes a word in lower case. The slurs are encoded so that nobody has to read them here.
fn rot13(word: &str) -> String {
    word.bytes().map(|letter| char::from(b'a' + (letter - b'a' + 13) % 26)).collect()
}

/// A sandbox with `slur.txt`, which has one slur that can be made in the bee `raegint`.
fn sandbox_with_slur() -> (Sandbox, String) {
    let slur = rot13("avttre");
    (Sandbox::new().with("slur.txt", format!("granite\n{slur}\nrain\n")), slur)
}

fn record(line: &str) -> Value {
    serde_json::from_str(&Sandbox::new().prints(line)).unwrap()
}

#[test]
fn a_generated_puzzle_has_the_same_key_word_and_grade_in_a_record_and_a_table() {
    for game in ["--cube", "--bee", "--boxed"] {
        let generate = format!("gridwords generate {game} --seed 3 --grade hard");
        let record = record(&format!("{generate} --format json"));
        assert_eq!(record["grade"], "hard");
        let table = Sandbox::new().prints(&format!("{generate} --format table"));
        let key_word = record["key_word"].as_str().unwrap();
        assert!(table.contains(&format!("Key: {key_word}\nGrade: hard\n")), "{table}");
    }
}

#[test]
fn only_a_built_in_dictionary_gives_a_grade() {
    assert!(record("gridwords generate --seed 1 --format json")["grade"].is_string());
    assert_eq!(record("gridwords generate --seed 1 -d few.txt --format json").get("grade"), None);
    Sandbox::new().refuses("gridwords generate -d few.txt --grade easy", "built-in dictionary");
}

#[test]
fn a_run_that_uses_its_letters_again_says_so() {
    let sandbox = Sandbox::new().with("nines.txt", "chocolate\nknowledge\n");
    assert_eq!(sandbox.run("gridwords generate --cube -n 2 -d nines.txt").stderr, "");
    sandbox.run("gridwords generate --cube -n 3 -d nines.txt").assert_says("after 2 sets");
}

#[test]
fn tables_and_pages_leave_out_slurs_and_say_how_many() {
    let (sandbox, slur) = sandbox_with_slur();
    let sandbox = sandbox.with("ann.txt", "rain\n");
    let solve = "gridwords bee raegint -d slur.txt";
    for line in [
        format!("{solve} --format table"),
        format!("{solve} --format svg"),
        format!("{solve} --format html"),
        format!("{solve} --format json | gridwords print -d slur.txt"),
        "gridwords round --bee raegint ann.txt -d slur.txt --format table".to_owned(),
    ] {
        let shown = sandbox.prints(&line);
        assert!(!shown.contains(&slur) && shown.contains("granite"), "{line}");
        assert!(shown.contains("1 slur left out") && shown.contains("3 words"), "{line}");
    }
}

#[test]
fn a_word_search_says_beside_its_list_that_it_lacks_a_slur() {
    let slur = rot13("qntb");
    for format in ["svg", "html --no-answers"] {
        let line =
            format!("gridwords boggle {slur}/xxxx --rules wordsearch -d own.txt --format {format}");
        assert!(
            Sandbox::new().with("own.txt", &slur).prints(&line).contains("(1 slur left out)"),
            "{format}"
        );
    }
}

#[test]
fn a_slur_does_not_take_a_place_among_the_top_words() {
    let (sandbox, _) = sandbox_with_slur();
    let table = sandbox.prints("gridwords bee raegint -d slur.txt --top 2 --format table");
    assert!(table.contains("granite") && table.contains("rain"), "{table}");
}

#[test]
fn a_chain_with_a_slur_is_counted_but_not_shown() {
    let slur = rot13("qntb");
    let sandbox = Sandbox::new().with("own.txt", format!("{slur}\noverthink\nknife\n"));
    let table = sandbox.prints("gridwords boxed dvk/aeh/gri/otn -d own.txt --format table");
    assert!(!table.contains(&slur), "{table}");
    assert!(table.contains("1 chain of 2 words\n1 chain with a slur left out"), "{table}");
}

#[test]
fn scripts_and_counts_have_every_word() {
    let (sandbox, slur) = sandbox_with_slur();
    let solve = "gridwords bee raegint -d slur.txt";
    for format in ["words", "tsv", "json"] {
        assert!(sandbox.prints(&format!("{solve} --format {format}")).contains(&slur), "{format}");
    }
    assert_eq!(sandbox.run(&format!("{solve} --found few.txt -c --format table")).stdout, "3\n");
}

#[test]
fn a_list_in_another_language_gets_a_note_on_filters_and_keeps_its_words_in_a_table() {
    let sandbox = Sandbox::new().with("french.txt", "été\nforêt\naprès\ntrès\nretard\n");
    for filter in ["--clean", "--classroom", "--no-plurals", "--spelling british"] {
        for command in ["dict words", "cube draterxyz --fold none"] {
            let outcome = sandbox.run(&format!("gridwords {command} -d french.txt {filter}"));
            outcome.assert_says("does not seem to be English");
        }
    }
    assert_eq!(sandbox.run("gridwords dict words -d few.txt --clean").stderr, "");

    let table = sandbox.prints("gridwords cube draterxyz -d french.txt --fold none --format table");
    assert!(table.contains("retard") && !table.contains("slur"), "{table}");
}

#[test]
fn an_english_list_has_its_slurs_left_out_however_it_was_cut_or_padded() {
    let slur = rot13("pbba");
    let junk = "for i in $(seq 1000 1450); do echo aa$i; done | tr 0-9 q-z";
    for list in [
        "gridwords dict words | awk 'length <= 8'".to_owned(),
        format!("{junk}; gridwords dict words -d common; echo {slur}"),
        // Under half of this one is in `english`.
        format!("gridwords dict words -d common | awk '{{ print; print $0 \"qq\" }}'; echo {slur}"),
        format!("gridwords dict words -d common | awk '{{ print $0 \"qq\"; print }}'; echo {slur}"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.prints(&format!("({list}) > list"));
        // A file is sifted, and standard input is compiled whole.
        for source in ["list", "- < list"] {
            let table =
                sandbox.prints(&format!("gridwords boggle co/on --format table -d {source}"));
            assert!(!table.contains(&slur) && table.contains("left out"), "{list}: {source}");
        }
    }
}

#[test]
fn a_sifted_list_is_judged_by_all_its_words_and_not_by_those_that_the_puzzle_needs() {
    let sandbox = Sandbox::new().with("french.txt", "cheveux\nchien\nFenetre\noiseau\nretard\n");
    let table = sandbox.prints("gridwords cube draterxyz -d french.txt --format table");
    assert!(table.contains("retard") && !table.contains("slur"), "{table}");
}
