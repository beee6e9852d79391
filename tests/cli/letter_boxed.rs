//! Letter Boxed: listing, printing, refereeing and generating chains.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// One rare word solves this box: "dactylographic".
const SIDES: &str = "rth/ila/gpd/ocy";

/// The chains that the words of `box.txt` make on those sides, in byte order.
const CHAINS: [&str; 5] = [
    "ditch holography",
    "dolt typographic",
    "haptic cardiology",
    "typographic cardiology",
    "typographic clod",
];

fn sandbox() -> Sandbox {
    // "the" cannot be played.
    let words = "cardiology\ncat\nclod\nditch\ndolt\nhaptic\nholography\nthe\ntypographic\n";
    Sandbox::new()
        .with("box.txt", words)
        .with("rare.txt", format!("{words}dactylographic\n"))
        .with("mine.txt", "haptic\ncardiology\nclod\n")
}

/// The lines that `boxed` prints with the words of `box.txt`.
fn solve(options: &str) -> Vec<String> {
    let output = sandbox().prints(&format!("gridwords boxed {SIDES} -d box.txt {options}"));
    output.lines().map(str::to_owned).collect()
}

#[test]
fn chains_are_in_byte_order_unless_they_are_sorted() {
    assert_eq!(solve(""), CHAINS);
    assert_eq!(solve("-c"), ["5"]);

    let by_length = solve("--sort length");
    assert_eq!(by_length[..2], ["typographic cardiology", "haptic cardiology"]);
    assert_eq!(by_length.iter().map(String::len).collect::<Vec<_>>(), [22, 17, 16, 16, 16]);

    // "haptic" is the only word that is not in `common`, so its chain follows a longer one.
    let by_familiarity = solve("--sort familiar");
    assert_eq!(by_familiarity[3..], ["typographic cardiology", "haptic cardiology"]);
}

#[test]
fn top_takes_the_first_chains_in_the_chosen_order() {
    assert_eq!(solve("--top 2"), CHAINS[..2]);
    assert_eq!(solve("--top 1 --sort length"), ["typographic cardiology"]);
}

#[test]
fn chain_lists_the_chains_of_that_many_words() {
    let sandbox = sandbox();
    let boxed = format!("gridwords boxed {SIDES}");
    assert_eq!(sandbox.prints(&format!("{boxed} -d rare.txt")), "dactylographic\n");
    assert_eq!(solve("--chain 2"), CHAINS);
    let two_words = sandbox.prints(&format!("{boxed} -d rare.txt --chain 2"));
    assert!(two_words.contains("haptic cardiology\n"), "{two_words}");
    assert!(!two_words.contains("dactylographic c"), "a chain ends once it has every letter");

    let three_words = [
        "cat typographic cardiology",
        "cat typographic clod",
        "clod ditch holography",
        "clod dolt typographic",
        "ditch haptic cardiology",
    ];
    assert_eq!(solve("--chain 3"), three_words);

    let none = sandbox.run(&format!("{boxed} -d box.txt --chain 1"));
    assert_eq!((none.stdout.as_str(), none.status), ("", Some(1)));
    sandbox.refuses(&format!("{boxed} --chain 0"), "--chain");
}

#[test]
fn hints_describe_one_chain() {
    assert_eq!(solve("--hints"), ["d\t5\t1", "h\t10\t1"]);
    for format in ["json", "table"] {
        let output = solve(&format!("--hints --format {format}")).concat();
        assert!(!output.contains("ditch"), "hints must not give the words away: {output}");
    }
}

#[test]
fn a_chain_is_found_only_if_all_its_words_are() {
    assert_eq!(solve("--found mine.txt"), [CHAINS[0], CHAINS[1], CHAINS[3], CHAINS[4]]);

    let json: Value = serde_json::from_str(&solve("--found mine.txt --format json")[0]).unwrap();
    assert_eq!(json["count"], 5);
    assert_eq!(json["found"], json!({"count": 1}));
}

#[test]
fn words_lists_what_can_be_played_and_takes_the_other_options() {
    let playable = "cardiology cat clod ditch dolt haptic holography typographic";
    assert_eq!(solve("--words").join(" "), playable);
    assert_eq!(solve("--words -c"), ["8"]);
    assert_eq!(solve("--words --sort length --top 2"), ["typographic", "cardiology"]);
    assert_eq!(
        solve("--words --found mine.txt").join(" "),
        "cat ditch dolt holography typographic"
    );
}

#[test]
fn each_solves_a_box_a_line_and_reports_a_bad_one() {
    let sandbox = sandbox().with("all.txt", "rth/ila/gpd/ocy\nlme iuf wcb oas\nab\nrthilagpdocy\n");
    for jobs in [1, 2] {
        let boxed = format!("gridwords boxed --each all.txt -d box.txt -j {jobs}");
        let counts = sandbox.run(&format!("{boxed} -c"));
        assert_eq!(counts.stdout, "rth/ila/gpd/ocy\t5\nlme iuf wcb oas\t0\nrthilagpdocy\t5\n");
        assert_eq!(counts.status, Some(2));
        counts.assert_says("all.txt: line 3: ");

        let firsts = sandbox.run(&format!("{boxed} --top 1")).stdout;
        assert_eq!(firsts, "rth/ila/gpd/ocy\tditch holography\nrthilagpdocy\tditch holography\n");
    }
}

#[test]
fn the_table_leads_with_familiar_chains_even_if_a_rare_one_is_shorter() {
    let table = sandbox().prints(&format!("gridwords boxed {SIDES} --format table"));
    let place = |text| table.find(text).unwrap_or_else(|| panic!("no {text:?} in {table}"));
    assert!(place("typographic clod") < place("1 word, rare\n"), "{table}");
    assert!(place("1 word, rare\n") < place("dactylographic"), "{table}");
}

#[test]
fn the_table_fits_a_screen_of_24_by_80() {
    for puzzle in [SIDES, "lme/iuf/wcb/oas", "lgy/ato/snr/emi", "lme/iuf/wcb/oas --chain 3"] {
        let table = Sandbox::new().prints(&format!("gridwords boxed {puzzle} --format table"));
        assert!(table.lines().count() < 24, "{table}");
        assert!(table.lines().all(|line| line.chars().count() <= 80), "{table}");
    }

    let table = Sandbox::new().prints("gridwords boxed lme/iuf/wcb/oas --chain 3 --format table");
    assert!(table.contains("not shown: --top N shows more"), "{table}");
}

#[test]
fn a_sheet_has_the_letters_the_target_and_the_chains() {
    for format in ["html", "svg"] {
        let sheet = solve(&format!("--format {format}")).concat();
        for letter in "RTHILAGPDOCY".chars() {
            assert!(sheet.contains(&format!(">{letter}</text>")), "{format} lacks {letter}");
        }
        assert!(sheet.contains("Try to solve it in 2 words"), "{format}");

        let place = |chain: &str| sheet.find(chain).expect(chain);
        let mut printed = CHAINS;
        printed.sort_by_key(|chain| place(chain));
        assert_eq!(solve("--sort familiar"), printed, "{format}");
    }
}

#[test]
fn a_chain_that_solves_the_box_may_be_given_in_any_way() {
    for chain in ["haptic cardiology", "'haptic cardiology'", "<<< $'HAPTIC\\ncardiology'"] {
        let verdicts = sandbox().prints(&format!("gridwords check --boxed {SIDES} {chain}"));
        assert_eq!(verdicts, "haptic\tok\t1\ncardiology\tok\t1\n", "{chain}");
    }
}

#[test]
fn an_unfinished_chain_fails_with_the_letters_left() {
    let check = format!("gridwords check --boxed {SIDES} haptic");
    let outcome = sandbox().run(&check);
    assert_eq!(outcome.stdout, "haptic\tok\t1\n");
    assert_eq!(outcome.stderr, "gridwords: 6 letters left: r l g d o y\n");
    assert_eq!(outcome.status, Some(1));

    let outcome = sandbox().run(&format!("{check} --format json"));
    let json: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!(json["letters_left"], "rlgdoy");
}

#[test]
fn a_rejected_word_leaves_the_chain_as_it_was() {
    let words = "haptic at the cgl ditch cardiology";
    let outcome = sandbox().run(&format!("gridwords check --boxed {SIDES} -d box.txt {words}"));
    let verdicts = [
        "haptic\tok\t1",
        "at\ttoo-short\t0",
        // T and H are on one side.
        "the\tnot-on-board\t0",
        "cgl\tnot-in-dictionary\t0",
        "ditch\tnot-chained\t0",
        "cardiology\tok\t1",
    ];
    assert_eq!(outcome.stdout.lines().collect::<Vec<_>>(), verdicts);
    assert_eq!(outcome.status, Some(1));
}

#[test]
fn a_round_is_won_on_letters_used_and_then_on_fewest_words() {
    // A word that two players have still counts for both.
    let sandbox = sandbox()
        .with("ann.txt", "haptic\n")
        .with("bob.txt", "haptic\ncardiology\n")
        .with("cy.txt", "dactylographic\n");
    let round = format!("gridwords round --boxed {SIDES} ann.txt bob.txt cy.txt");
    assert_eq!(sandbox.prints(&round), "cy\t12\t1\nbob\t12\t2\nann\t6\t1\n");

    let table = sandbox.prints(&format!("{round} --format table"));
    assert!(table.contains("2. bob: 12 letters from 2 words"), "{table}");
}

#[test]
fn a_generated_box_is_solved_by_its_two_familiar_key_words_and_by_no_single_word() {
    let sandbox = Sandbox::new();
    let records = sandbox.prints("gridwords generate --boxed -n 5 --seed 1 --format json");
    let plain = sandbox.prints("gridwords generate --boxed -n 5 --seed 1");
    assert_eq!(records.lines().count(), 5);

    for (record, sides) in records.lines().zip(plain.lines()) {
        let record: Value = serde_json::from_str(record).unwrap();
        assert_eq!(record["sides"], json!(sides.split('/').collect::<Vec<_>>()));
        assert_eq!(sides.split('/').map(str::len).collect::<Vec<_>>(), [3, 3, 3, 3]);

        let key = record["key_word"].as_str().unwrap();
        let verdicts =
            sandbox.prints(&format!("gridwords check --boxed {sides} {key} -d standard"));
        assert_eq!(verdicts.lines().count(), 2, "{record}");
        assert_eq!(sandbox.run(&format!("gridwords boxed {sides} --chain 1")).status, Some(1));
    }
}

#[test]
fn a_length_that_only_a_rare_word_makes_is_given_in_every_format() {
    let one_word = |options| {
        Sandbox::new().prints(&format!("gridwords boxed rth/ila/gpd/ocy --chain 1 {options}"))
    };
    assert_eq!(one_word("--hints"), "d\t14\t1\n");
    assert!(one_word("--format html").contains("dactylographic"));
}
