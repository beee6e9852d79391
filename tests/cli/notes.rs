//! Options that do nothing get a note, and errors are never dropped.

use crate::sandbox::Sandbox;

#[test]
fn an_option_without_effect_gets_a_note_and_changes_nothing_else() {
    let sandbox = Sandbox::new();
    for (command, ignored, note) in [
        ("boggle ca/st", "-j 1", "--jobs has no effect without --each"),
        ("boggle ca/st -c", "--format json --sort length", "--format and --sort have no effect"),
        ("boggle xx/xx -c", "--hints", "--hints has no effect with --count"),
        ("cube stcax --hints", "--sort points", "--sort has no effect with --hints"),
        ("bee cats --format table --no-answers", "--top 1", "--top has no effect"),
        ("boggle cat/dog --rules wordsearch", "--reuse", "--reuse has no effect"),
        ("boxed ab/ce/dt -c", "--format table", "--format has no effect with --count"),
        ("check ca/st -c cats", "--format json", "--format has no effect with --count"),
        (
            "check ca/st --any-word cats",
            "--no-plurals --min-length 9",
            "--min-length and --no-plurals",
        ),
        ("check --bee cats cats", "--adjacent", "--adjacent has no effect"),
        ("cube stcax --format html --no-answers", "--top 1", "--top has no effect"),
        ("check --cube stcax cats", "--plain-q", "--plain-q has no effect"),
    ] {
        let without = sandbox.run(&format!("gridwords {command}"));
        let with = sandbox.run(&format!("gridwords {command} {ignored}"));
        assert_eq!(without.stderr, "", "{command}");
        assert!(with.stderr.contains(note), "{command} {ignored} said {:?}", with.stderr);
        assert_eq!((with.status, with.stdout), (without.status, without.stdout), "{command}");
    }
}

#[test]
fn the_same_options_get_no_note_where_they_matter() {
    let sandbox = Sandbox::new();
    for command in
        ["boggle cat/dog --rules wordsearch --reuse --wrap", "boggle ca/st -c --top 3 --format tsv"]
    {
        assert_ne!(sandbox.prints(&format!("gridwords {command}")), "");
    }
}

#[test]
fn a_board_that_begins_with_a_hole_is_no_comment() {
    let input = "# a remark, and/or two\n# c/a t\n# ? ? ?/? ? ? ?/? ? ? ?/? ? ? e:tw\n";
    let sandbox = Sandbox::new().with("boards.txt", input);
    for command in ["score", "boggle --each --format tsv"] {
        let options = "-d basic --rules ruzzle --max-steps 100";
        let outcome = sandbox.run(&format!("gridwords {command} boards.txt {options}"));
        assert_eq!(outcome.status, Some(2), "{command}");
        assert!(outcome.stdout.starts_with("# c/a t\t"), "{}", outcome.stdout);
        assert_eq!(outcome.stderr.lines().count(), 1, "{}", outcome.stderr);
        assert!(outcome.stderr.contains("boards.txt: line 3: the search used up its 100 steps"));
    }
    sandbox.refuses("gridwords score --size 3x3 <<< '# a/t e'", "line 1");
}

#[test]
fn a_word_search_names_the_words_of_ones_own_list_that_are_missing_or_too_short() {
    let sandbox = Sandbox::new().with("pets.txt", "cat\ndog\n");
    let solve = "gridwords boggle cats/xoxu/god./zzzz --rules wordsearch";

    let outcome = sandbox.run(&format!("{solve} -d few.txt"));
    assert_eq!(outcome.stdout, "cat\ncats\ndog\n");
    assert_eq!(outcome.stderr, "gridwords: left out 2 words not in the grid: act, scat\n");
    assert_eq!(outcome.status, Some(0));

    let outcome = sandbox.run(&format!("{solve} -d few.txt --min-length 4"));
    assert_eq!(outcome.stdout, "cats\n");
    outcome.assert_says("1 word not in the grid: scat\n");
    outcome.assert_says("3 words of under 4 letters (see --min-length): act, cat, dog\n");

    // There is no note if every word is found, for a built-in list, or for another game.
    assert_eq!(sandbox.prints(&format!("{solve} -d pets.txt")), "cat\ndog\n");
    sandbox.prints(&format!("{solve} -d basic"));
    sandbox.prints("gridwords boggle ca/st -d few.txt");
}

#[test]
#[cfg_attr(windows, ignore = "needs Bash")]
fn a_list_of_over_1000_words_is_a_dictionary_whose_missing_words_get_no_note() {
    let sandbox = Sandbox::new();
    let solve = "gridwords boggle cats/xoxu/god./zzzz --rules wordsearch -d list.txt";
    // The braces make 1,000 words, none of which is in the grid.
    let list_of = |words| format!("printf '%s\\n' cat q{{a..j}}{{a..j}}{{a..j}} | head -{words}");

    sandbox.run(&format!("{} > list.txt; {solve}", list_of(1000))).assert_says("999 words");
    assert_eq!(sandbox.prints(&format!("{} > list.txt; {solve}", list_of(1001))), "cat\n");
}
