//! Cells, capitals and final letters in other alphabets, and the files that release 0.2.1 made of them.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, repository};

/// Never rebuild these: they stand for the files that users already have.
fn fixture(name: &str) -> Vec<u8> {
    fs::read(repository().join("tests/fixtures").join(name)).unwrap()
}

fn turkish() -> Sandbox {
    Sandbox::new().with("tr.txt", "KIZ\nİNEK\n")
}

#[test]
fn a_cell_is_a_grapheme_cluster_in_a_new_grid_and_a_typed_one() {
    for (entry, cells) in [
        ("क्षति", json!(["क्ष", "ति"])),
        ("น้ำตาล", json!(["น้ำ", "ต", "า", "ล"])),
        ("စာအုပ်", json!(["စာ", "အု", "ပ်"])),
        ("स्त्र्यांना", json!(["स्त्र्यां", "ना"])),
    ] {
        let sandbox = Sandbox::new().with("list.txt", entry);
        let made = sandbox.prints("gridwords wordsearch list.txt --seed 1 --format json");
        let record: Value = serde_json::from_str(&made).unwrap();
        let board: Vec<Vec<String>> = serde_json::from_value(record["board"].clone()).unwrap();
        let path: Vec<(usize, usize)> =
            serde_json::from_value(record["words"][0]["path"].clone()).unwrap();
        assert_eq!(Value::from_iter(path.iter().map(|&(r, c)| board[r][c].clone())), cells);

        let runs = Vec::from_iter(board.iter().map(|row| row.concat())).join("\n");
        let found =
            sandbox.with("grid.txt", runs).prints("gridwords wordsearch list.txt --grid grid.txt");
        assert!(found.starts_with(&format!("{entry}\t{},{}\t", path[0].0, path[0].1)), "{found}");
    }
}

#[test]
fn stored_word_searches_keep_their_entries() {
    let records = String::from_utf8(fixture("word-searches-1.jsonl")).unwrap();
    let answers = ["क्षति\nน้ำ\nน้ำตาล\n", "irmak\nkız\n", "ljubav\nіжак\nשלום\n"];
    for (record, answers) in records.lines().zip(answers) {
        let sandbox = Sandbox::new().with("old.json", record);
        assert_eq!(sandbox.prints("gridwords boggle old.json"), answers);
        assert!(sandbox.prints("gridwords print old.json").contains("<html"));
        assert!(!sandbox.prints("gridwords wordsearch --grid old.json").contains("missing"));
    }
}

#[test]
fn a_turkish_word_search_has_turkish_capitals() {
    let sandbox = turkish().with("grid.txt", "KIZA\nİNEK\n");
    let table = sandbox.prints("gridwords wordsearch tr.txt --grid grid.txt --format table");
    assert!(table.contains("K I Z ·\n  İ N E K"), "{table}");

    sandbox.prints("gridwords wordsearch tr.txt --seed 1 -o made.json");
    assert_eq!(sandbox.prints("gridwords boggle made.json"), "inek\nkız\n");
    let page = sandbox.prints("gridwords print made.json");
    assert!(page.contains(">İ<") && page.contains(">I<") && !page.contains('ı'));
    assert!(sandbox.prints("gridwords print made.json --lower-case").contains(">ı<"));
}

#[test]
fn a_turkish_dictionary_reads_a_capital_i_as_dotless() {
    let sandbox = turkish().with("boards.txt", "KI/Z.\n");
    sandbox.prints("gridwords dict build tr.txt -o tr.gwd");
    for name in ["tr.txt", "tr.gwd"] {
        let prints = |line: &str| sandbox.prints(&format!("gridwords {line} -d {name}"));
        assert_eq!(prints("dict words"), "inek\nkız\n");
        assert_eq!(prints("check KI/Z. KIZ"), "kız\tok\t1\n");
        assert_eq!(prints("score boards.txt"), "KI/Z.\t1\t1\n");
        assert_eq!(prints("boggle --each boards.txt"), "KI/Z.\tkız\n");
        assert_eq!(prints("bee knIzeia --min-length 3"), "kız\n");
        assert!(prints("boggle ink/zıe --format table").contains('İ'));
    }
}

#[test]
fn one_turkish_name_leaves_a_long_list_alone() {
    let list = "cat\n".repeat(2_000) + "Italy\nİzmir\n";
    let words = Sandbox::new().with("en.txt", list).prints("gridwords dict words -d en.txt");
    assert_eq!(words, "cat\nitaly\nizmir\n");
}

#[test]
fn hebrew_finals_match_either_way_and_are_written_in_byte_order() {
    let pointed = "לך\u{5b0}\nלך\u{5b8}\nלכ\u{5b0}ת\n";
    let sandbox = Sandbox::new().with("he.txt", "שלום\n").with("pointed.txt", pointed);
    assert_eq!(sandbox.prints("gridwords boggle של/ומ -d he.txt"), "שלום\n");
    assert_eq!(sandbox.prints("gridwords check של/ום שלומ -d he.txt"), "שלום\tok\t1\n");
    assert_eq!(sandbox.prints("gridwords dict words -d pointed.txt"), pointed);
}

#[test]
fn a_dictionary_of_format_1_finds_its_words_under_every_folding() {
    let boards = "bä/r.\nañ/o.\nёж/ки\nφω/ς.\nשל/ום\nǉub/.va\nїж/ка\nkı/z.\nво/ўк\nIN/EK\nst/ar\n";
    for fold in ["none", "accents", "spanish", "german"] {
        let old = fixture(&format!("format-1-{fold}.gwd"));
        let sandbox = Sandbox::new().with("old.gwd", old).with("boards.txt", boards);
        let sandbox = sandbox.with("out.txt", "straße\n");
        sandbox.prints(&format!("gridwords dict build old.gwd --fold {fold} -o copy.gwd"));
        sandbox.prints("gridwords dict build old.gwd --exclude out.txt -o cut.gwd");
        for name in ["old.gwd", "copy.gwd", "cut.gwd"] {
            let counts =
                sandbox.run(&format!("gridwords boggle --each boards.txt -c -d {name}")).stdout;
            assert_eq!(counts, boards.replace('\n', "\t1\n"), "{name} under {fold}");
        }
    }
}

#[test]
fn a_record_is_folded_as_it_was_when_it_was_stored() {
    let stored = r#"{"board": "іж/ак", "own_dictionary": true, "fold": "accents"}"#;
    let sandbox = Sandbox::new().with("uk.txt", "їжак\n").with("stored.json", stored);
    assert_eq!(sandbox.prints("gridwords boggle stored.json -d uk.txt"), "іжак\n");

    let store = "gridwords boggle іж/ак -d uk.txt --fold accents --format json";
    assert_eq!(sandbox.run(&format!("{store} | gridwords boggle -d uk.txt")).stdout, "");
}
