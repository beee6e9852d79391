//! The lists for word searches: their titles and their entries.

use std::io::{self, Read};

use gridwords::{Dictionary, Error, ErrorKind, TextReader, WordList};

use crate::assert_mentions;

fn read(text: &str) -> Result<Vec<WordList>, Error> {
    WordList::themed(TextReader::new(text.as_bytes())?).collect()
}

/// Each puzzle as `title: entry/entry`.
#[track_caller]
fn summaries(text: &str) -> Vec<String> {
    let summary = |list: &WordList| {
        let title = list.title().map(|title| format!("{title}: ")).unwrap_or_default();
        format!("{title}{}", list.iter().collect::<Vec<_>>().join("/"))
    };
    read(text).unwrap_or_else(|error| panic!("{text:?}: {error}")).iter().map(summary).collect()
}

#[track_caller]
fn assert_all_give(texts: &[&str], expected: &str) {
    for text in texts {
        assert_eq!(summaries(text), [expected], "{text:?}");
    }
}

#[test]
fn entries_are_kept_as_typed_with_their_lines() {
    let text = " Milky Way \nT-Rex\n\nSt. John's\nR2-D2\n7 Up\nT-Rex\n\"Weird Al\" Yankovic";
    assert_all_give(&[text], "Milky Way/T-Rex/St. John's/R2-D2/7 Up/T-Rex/\"Weird Al\" Yankovic");
    let names = "John F. Kennedy\nU.S. flag\nrock 'n' roll\nTom & Jerry\nOklahoma!\ncel·la\nक्षति";
    assert_all_give(&[names], &names.replace('\n', "/"));
    let typed = "\"Guess Who?\"\n\"AC/DC\"";
    let saved = typed.replace('"', "\"\"\"");
    assert_all_give(&[typed, &saved, &saved.replace('\n', ",1\n")], "Guess Who?/AC/DC");
    assert_all_give(&["A. Lincoln\nT. rex"], "A. Lincoln/T. rex");
    let lists = read("# A\ncat\n\ndog\n# B\n[\n\"emu\",\n\"fox\"]").unwrap();
    assert_eq!([lists[0].line(0), lists[0].line(1)], [Some(2), Some(4)]);
    assert_eq!([lists[1].line(0), lists[1].line(1)], [Some(7), Some(8)]);
}

#[test]
fn every_way_of_saving_a_list_gives_the_same_entries() {
    let texts = [
        "\u{feff}Mars\r\nMilky Way\r\nIo\r\n\r\n",
        "Mars\n\nMilky Way\n\nIo\n",
        "a. Mars\nb. Milky Way\nc) Io",
        "o\tMars\no\tMilky Way\no\tIo",
        "1- Mars\n2- Milky Way\n3- Io",
        "Mars,,\nMilky Way,,\n,,,\nIo,,",
        "Mars,\nMilky Way,\nIo",
        ",Mars\n,Milky Way\n,Io",
        "Mars\t\n\tMilky Way\nIo",
        "1. Mars\n2) Milky Way\n(3)\tIo\n4.",
        "- Mars\n\n* Milky Way\n•\tIo",
        "1,Mars\n2,Milky Way\n3,Io",
        "No,Word\n1,Mars\n2,Milky Way\n3,Io",
        "\u{f0a7}\tMars\n\u{f0a7}\tMilky Way\n\u{f0a7}\tIo",
        "#,Word\n1,Mars\n2,Milky Way\n3,Io",
        "Clue;Answer\nred;Mars\nours;Milky Way\nmoon;Io",
        "word,clue\nMars,\"red,\nand small\"\nMilky Way,ours\nIo,moon",
        "| Word | Clue |\n|---|---|\n| Mars | red |\n| Milky Way | ours |\n| Io | moon |",
        "Mars - the red planet\nMilky Way – ours, seen at night\nIo = a moon",
        "Mars\u{a0}- the red planet\nMilky Way\u{a0}–\u{a0}ours\nIo\u{202f}= a moon",
        "Mars,4\nMilky Way,8\nIo,2",
        "Mars, Milky Way, Io,",
        "Mars، Milky Way، Io",
        "Mars、Milky Way，Io",
        "Mars\tMilky Way\tIo",
        "[\"Mars\", \"Milky Way\", \"Io\"]",
    ];
    assert_all_give(&texts, "Mars/Milky Way/Io");
}

#[test]
fn a_row_that_does_not_fit_its_heading_is_refused_by_every_reader() {
    let faults = [
        ("word,clue\ncat\ta pet", "with tabs too"),
        ("no.\tword\tclue\n1.\tcat\ta pet", "a plain number"),
        ("no.\tword\tclue\n1.\tcat\tpet\t", "a plain number"),
        ("no.\tword\tclue\n1.\t\ta pet", "a plain number"),
    ];
    for (text, advice) in faults {
        let errors = [
            read(text).unwrap_err(),
            WordList::of_player(TextReader::new(text.as_bytes()).unwrap()).unwrap_err(),
            Dictionary::read(text.as_bytes()).unwrap_err(),
        ];
        for error in errors {
            assert_eq!(error.line(), Some(2));
            assert!(error.to_string().contains(advice), "{text:?}: {error}");
        }
    }
    let sound = [
        "no.\tword\tclue\n1\tcat\ta pet",
        "no.,word,clue\n1.,cat",
        "clue,answer,notes\n1. a pet,cat",
        "clue\tanswer\tnotes\n1.\ta pet\tcat",
        "no,word,clue\n1,•\tcat,a pet",
        "word\tclue\n\"1.\tcat\"\ta pet",
    ];
    assert_all_give(&sound, "cat");
}

#[test]
fn a_quoted_entry_keeps_its_comma() {
    let texts = [
        "\"Washington, D.C.\"\nRome",
        "\"Washington, D.C.\",1\n\"Rome\",2",
        "word;clue\nWashington, D.C.;1\nRome;2",
        "“Washington, D.C.”, Rome",
    ];
    assert_all_give(&texts, "Washington, D.C./Rome");
    assert_all_give(&["\"The \"\"Rock\"\", Utah\",1\nRome,2"], "The \"Rock\", Utah/Rome");
}

#[test]
fn a_title_is_found_in_each_of_its_forms() {
    let texts = [
        "# Planets\nMars\nVenus",
        "#Planets\n\nMars; Venus",
        "## Planets ##\nMars\n\nVenus",
        "\"# Planets\",,\nMars,,\nVenus,,",
        "Planets\n1. Mars\n2. Venus",
        "Planets\n\n- Mars\n- Venus",
        "# My book\n\n## Planets\nFind these:\nMars\nVenus",
        "Planets\n\n1. Mars\n\n2. Venus",
        "Planets:\nMars\nVenus",
        "Planets,\nword,clue\nMars,red\nVenus,hot",
    ];
    assert_all_give(&texts, "Planets: Mars/Venus");
    assert_all_give(&["# Cats, dogs\npug\nmanx"], "Cats, dogs: pug/manx");
    assert_eq!(summaries("cat\n# C#\nvar\n\n# Pets\ndog"), ["cat", "C#: var", "Pets: dog"]);
}

#[test]
fn a_wrapped_list_gives_every_entry() {
    let texts = ["cat, dog, emu\nfox, hen", "cat, dog, emu, fox,\n\nhen"];
    assert_all_give(&texts, "cat/dog/emu/fox/hen");
    assert_all_give(&["noun, word, meaning\nverb"], "noun/word/meaning/verb");
}

#[test]
fn an_unclear_list_is_an_error_that_names_the_line() {
    for (text, line, cause) in [
        ("", None, "no entries"),
        (",,,\n\n", None, "no entries"),
        ("Pets:", Some(1), "no entries under it"),
        ("# A\n\n# B\ncat", Some(1), "no entries under it"),
        ("# A\ncat\n# B\n", Some(3), "no entries under it"),
        ("Paris\nWashington, D.C.\nRome", Some(2), "one entry or several"),
        ("Pets:\ncat\nBirds:\nemu", Some(3), "looks like a title"),
        ("cat\n\"dog\nemu", Some(2), "never closed"),
        ("cat,\"pet\ndog,pal\nemu,\"bird\"", Some(1), "never closed"),
        ("cat,dog\nhen,emu", Some(1), "A table needs a heading"),
        ("cat\n\ndog\nhen", Some(1), "may be a title or an entry"),
        ("Pets\n- cat\n- dog", Some(1), "may be a title or an entry"),
        ("A. Lincoln\nB. Franklin", Some(1), "an initial or a label"),
        ("א. שלום\nב. ספר", Some(1), "an initial or a label"),
        ("word,meaning\ncow: farm animal", Some(2), "one entry or several"),
        ("cow—farm animal", Some(1), "one entry or several"),
        ("cow- farm animal", Some(1), "one entry or several"),
        ("cat - a pet, dog - a friend", Some(1), "one entry or several"),
        ("a) cat\nb) dog\nd) hen", Some(3), "one entry or several"),
        ("\"ice\ndog\nhen\"", Some(1), "one entry or several"),
        ("cow\n#N/A\npig", Some(2), "a spreadsheet's error"),
        ("?eker\nkedi", Some(1), "? for a letter"),
        ("tea\ncaf?", Some(2), "? for a letter"),
        ("cat–dog\nemu", Some(1), "one entry or several"),
        ("cat.dog\nemu", Some(1), "one entry or several"),
        ("zinc\nvitamin C. iron", Some(2), "one entry or several"),
        ("word,clue\ncat;dog,pets", Some(2), "one entry or several"),
        ("word;clue\ncat,pet", Some(2), "one entry or several"),
        ("word;clue\ncat, pet", Some(2), "one entry or several"),
        ("cat - a pet\nword,meaning\ndog,a friend", Some(1), "may be a title or an entry"),
        ("cat,a pet\nword,meaning\ndog,a friend", Some(1), "may be a title or an entry"),
        ("cat - a pet\n1. dog - a friend", Some(1), "may be a title or an entry"),
        ("red/green/blue", Some(1), "one entry or several"),
        ("apple, pear. plum, fig", Some(1), "one entry or several"),
        ("cat, dog and emu", Some(1), "one entry or several"),
        ("cat dog emu", Some(1), "the only entry"),
        ("word,clue\ncat,pet\n,barks", Some(3), "nothing in the column"),
        ("# Pets\n# Year 4\ncat", Some(1), "no entries under it"),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!(error.line(), line, "{text:?}");
        assert_mentions(error, cause);
    }
    assert_eq!(read(&"a".repeat(256)).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn a_puzzle_comes_before_the_input_ends() {
    let endless = "# Pets\ncat\n# More\n".as_bytes().chain(io::repeat(b'\n'));
    let first = WordList::themed(TextReader::new(endless).unwrap()).next().unwrap().unwrap();
    assert!(first.iter().eq(["cat"]));
}

#[test]
fn lines_keep_their_numbers_around_titles_and_unreadable_bytes() {
    let lists = read("\ncat\nC#\n\n# Birds\n\nemu\nhen").unwrap();
    let lines = |list: &WordList| [list.line(0), list.line(1)];
    assert_eq!(lines(&lists[0]), [Some(2), Some(3)]);
    assert_eq!(lines(&lists[1]), [Some(7), Some(8)]);
    assert_mentions(read("cat\ndog\ne\0u\n# Birds\nhen").unwrap_err(), "line 3");
}

#[test]
fn an_endless_list_is_refused() {
    /// Gives the same lines for ever.
    struct Endless(Vec<u8>);

    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.as_slice().read(buffer)
        }
    }

    let reader = TextReader::new(Endless(b"cat\n".repeat(1_000))).unwrap();
    assert_eq!(WordList::themed(reader).next().unwrap().unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn a_clue_comes_from_its_column_or_follows_a_mark() {
    for (text, clues) in [
        ("prey - a hunted animal, or quarry\ncat", [Some("a hunted animal, or quarry"), None]),
        ("1. cat\n2. prey = \"the # hunted\"", [None, Some("the # hunted")]),
        ("Meaning,Word,Clue\n,cat,pet\n\"big, grey\",emu,bird", [Some("pet"), Some("big, grey")]),
        ("prey - it is called:\nsharp - the # sign", [Some("it is called:"), Some("the # sign")]),
        ("word,clue\nhawk,#1 bird:\nقطة,صغير، أليف", [Some("#1 bird:"), Some("صغير، أليف")]),
        ("word\ttranslation\ncat\tchat\ndog\tchien", [Some("chat"), Some("chien")]),
        ("word,count\ncat,1\ndog,2", [None, None]),
        ("cat - says “miaow”\nقط - حيوان، أليف", [Some("says “miaow”"), Some("حيوان، أليف")]),
    ] {
        let list = &read(text).unwrap()[0];
        assert_eq!([list.clue(0), list.clue(1)], clues, "{text:?}");
    }
}
