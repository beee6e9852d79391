//! Ranks, hints, keys and `generate` all go by the same familiar words.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const COUNTED: &str = "-d standard --clean";

fn object(sandbox: &Sandbox, command: &str) -> Value {
    serde_json::from_str(&sandbox.prints(&format!("gridwords {command} --format json"))).unwrap()
}

#[test]
fn ranks_and_hints_go_by_the_familiar_words_and_lists_have_them_all() {
    let sandbox = Sandbox::new();
    for puzzle in ["cube ncbcioune", "bee padgint", "boggle sh/it"] {
        let whole = object(&sandbox, puzzle);
        let familiar = object(&sandbox, &format!("{puzzle} {COUNTED}"));
        assert_eq!(whole["ranks"], familiar["ranks"]);
        assert_eq!(
            whole["counted"],
            json!({"count": familiar["count"], "points": familiar["points"]})
        );
        assert!(whole["count"].as_u64() > familiar["count"].as_u64());
        for format in ["--hints", "--hints --format table", "--format html"] {
            let command = format!("gridwords {puzzle} {format}");
            assert_eq!(sandbox.prints(&command), sandbox.prints(&format!("{command} {COUNTED}")));
        }
    }
}

#[test]
fn a_rare_pangram_counts_only_where_there_is_no_familiar_one() {
    let sandbox = Sandbox::new();
    assert_eq!(object(&sandbox, "bee obehnuy --hints")["hints"]["uses_all"], 1);
    assert!(sandbox.prints("gridwords bee obehnuy --format html").contains("honeybun*"));
    let pangrams = |options| {
        object(&sandbox, &format!("bee raegint --hints {options}"))["hints"]["uses_all"].clone()
    };
    assert_eq!(pangrams(""), pangrams(COUNTED));
}

#[test]
fn every_word_of_a_users_own_list_counts() {
    let sandbox = Sandbox::new().with("rare.txt", "conin\ncoin\n");
    assert_eq!(object(&sandbox, "cube ncbcioune -d rare.txt")["counted"]["count"], 2);
}

#[test]
fn a_rare_word_that_a_player_finds_is_a_bonus() {
    let sandbox = Sandbox::new().with("mine.txt", "coin\nconin\nbice\ncine\nbein\n");
    let found = &object(&sandbox, "cube ncbcioune --found mine.txt")["found"];
    assert_eq!(*found, json!({"count": 1, "points": 1, "bonus": 4, "rank": null}));
    let table = sandbox.prints("gridwords cube ncbcioune --found mine.txt --format table");
    assert!(
        table.ends_with("Found 1 word, and 4 bonus words\n10 words left; 3 words to Good\n"),
        "{table}"
    );
}

#[test]
fn a_word_hunt_table_is_a_screenful_of_the_best_familiar_words() {
    let sandbox = Sandbox::new();
    let command = "gridwords boggle perslatgsineters --rules wordhunt --format table";
    let table = sandbox.prints(command);
    assert!(table.lines().count() < 24 && table.contains("  plastering 3000"), "{table}");
    assert!(!table.contains('†'), "{table}");
    assert!(sandbox.prints(&format!("{command} --sort points")).contains("ate 100"));
}

#[test]
fn a_box_shows_the_chains_asked_for_and_hints_at_one() {
    let sandbox = Sandbox::new();
    let table = sandbox.prints("gridwords boxed rth/ila/gpd/ocy --chain 1 --top 1 --format table");
    assert!(table.contains("dactylographic") && !table.contains("holography"), "{table}");
    // The most familiar chain is "ditch holography".
    assert_eq!(sandbox.prints("gridwords boxed rth/ila/gpd/ocy --hints"), "d\t5\t1\nh\t10\t1\n");
    let hint = sandbox.prints("gridwords boxed rth/ila/gpd/ocy --hints --format table");
    assert!(hint.contains("One solution\n  D…  5 letters\n  H…  10 letters\n"), "{hint}");
    assert!(!sandbox.prints("gridwords boxed rth/ila/gpd/ocy --format html").contains("dactylo"));
}

#[test]
fn a_boxs_json_counts_chains() {
    let sandbox = Sandbox::new();
    assert_eq!(object(&sandbox, "boxed rth/ila/gpd/ocy")["counted"], json!({"count": 0}));
    assert_eq!(
        object(&sandbox, "boxed rth/ila/gpd/ocy --chain 2")["counted"],
        json!({"count": 34})
    );
}

#[test]
fn generate_counts_the_answers_that_it_records() {
    let sandbox = Sandbox::new();
    for options in ["", "--cube", "--bee", "--include zax", "--cube --include conin"] {
        let record =
            object(&sandbox, &format!("generate --seed 3 --min-words 30 --max-words 32 {options}"));
        let answers = record["answers"].as_array().unwrap();
        assert!((30..=32).contains(&answers.len()), "{record}");
        if let Some((_, word)) = options.split_once("--include ") {
            assert!(answers.contains(&json!(word)), "{record}");
        }
    }
}
