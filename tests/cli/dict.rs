//! `dict`, and dictionary files on disk.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use crate::sandbox::Sandbox;

#[test]
fn lists_and_dictionaries_merge_into_an_ordinary_file() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::new().with("ban.txt", "SCAT\n");
    sandbox.prints("echo emu | gridwords dict build few.txt - --exclude ban.txt -o all.gwd");
    sandbox.prints("gridwords dict build all.gwd <(echo ant) -o all.gwd");
    for dictionary in ["all.gwd", "<(cat all.gwd)"] {
        let words = sandbox.prints(&format!("gridwords dict words -d {dictionary}"));
        assert_eq!(words, "act\nant\ncat\ncats\ndog\nemu\n");
    }
    // It began as a private temporary file, but must end with the permissions of any new file.
    let mode = |name| fs::metadata(sandbox.path(name)).unwrap().permissions().mode();
    assert_eq!(mode("all.gwd"), mode("few.txt"));
}

#[test]
fn a_dictionary_is_rebuilt_in_place_while_another_run_uses_it() {
    let sandbox = Sandbox::new().with("more.txt", "cast\n");
    sandbox.prints("gridwords dict build few.txt -o own.gwd");

    let mut child = sandbox.spawn("gridwords score -d own.gwd");
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut score = || {
        writeln!(input, "ca/st").unwrap();
        answers.next().unwrap().unwrap()
    };
    assert_eq!(score(), "ca/st\t4\t4");

    sandbox.prints("gridwords dict build own.gwd more.txt -o own.gwd");
    assert_eq!(sandbox.prints("gridwords score -d own.gwd <<< ca/st"), "ca/st\t5\t5\n");
    assert_eq!(score(), "ca/st\t4\t4");
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_dictionary_can_be_overwritten_while_a_command_waits_for_input() {
    for (command, question, answer) in [
        ("check ca/st", "cat", "cat\tok\t1"),
        ("score", "ca/st", "ca/st\t4\t4"),
        ("boggle --each -c", "ca/st", "ca/st\t4"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.prints("gridwords dict build few.txt -o own.gwd");
        let mut child = sandbox.spawn(&format!("gridwords {command} -d own.gwd"));
        let mut input = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        writeln!(input, "dogs").unwrap();
        answers.next().unwrap().unwrap();

        fs::write(sandbox.path("own.gwd"), "").unwrap();
        writeln!(input, "{question}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer, "{command}");
        drop(input);
        assert!(child.wait().unwrap().code().is_some(), "{command}");
    }
}

#[test]
fn a_dictionary_can_be_overwritten_while_a_pipe_holds_up_the_output() {
    let sandbox = Sandbox::new();
    for command in [
        "dict words",
        "boggle perslatgsi/netersdrac/sepesligdr/manesietil/rscldeiaeg/ntrpiaesol/midcarenst --format json",
        "check ca/st $(yes cat | head -20000) --format jsonl",
    ] {
        sandbox.prints("gridwords dict build english -o own.gwd");
        let line = format!("gridwords {command} -d own.gwd");
        let expected = sandbox.run(&line).stdout;
        let outcome = sandbox.run(&format!("{line} | {{ read -rn 1; : > own.gwd; cat; }}"));
        assert!(outcome.stdout == expected[1..], "{command}");
    }
}

#[test]
fn a_build_that_fails_or_is_killed_leaves_the_old_file_whole() {
    let sandbox = Sandbox::new();
    sandbox.prints("gridwords dict build few.txt -o kept.gwd");
    let before = fs::read(sandbox.path("kept.gwd")).unwrap();
    sandbox.refuses("gridwords dict build few.txt absent.txt -o kept.gwd", "absent.txt");

    // A limit of 8 KiB on the size of files kills the build in the middle of writing.
    let killed =
        sandbox.run("ulimit -c 0 -f 8; gridwords dict build common -o kept.gwd; kill -l $?");
    assert_eq!(killed.stdout, "XFSZ\n");
    assert_eq!(fs::read(sandbox.path("kept.gwd")).unwrap(), before);
}

#[test]
fn a_word_list_is_never_replaced_by_its_own_dictionary() {
    let sandbox = Sandbox::new();
    for sources in ["few.txt", "common --exclude few.txt", "- < few.txt"] {
        sandbox.refuses(&format!("gridwords dict build {sources} -o ./few.txt"), "would replace");
    }
    assert_eq!(sandbox.prints("cat few.txt"), "act\ncat\ncats\nscat\ndog\n");
}

#[test]
fn an_output_that_is_a_link_is_followed() {
    let sandbox = Sandbox::new();
    sandbox.prints("mkdir sub && ln -s ../new.gwd sub/link");
    sandbox.prints("gridwords dict build few.txt -o sub/link");
    assert!(sandbox.path("sub/link").is_symlink());
    assert_eq!(sandbox.prints("gridwords dict words -c -d new.gwd"), "5\n");
}

#[test]
fn an_output_that_is_a_stream_is_appended_to() {
    let sandbox = Sandbox::new().with("log", "kept\n");
    sandbox.prints("gridwords dict build few.txt -o new.gwd");
    sandbox.prints("gridwords dict build few.txt -o /dev/stdout >> log");
    sandbox.prints("{ echo kept; cat new.gwd; } | cmp - log");
}

#[test]
fn a_damaged_dictionary_is_refused_by_name() {
    let sandbox = Sandbox::new();
    sandbox.prints("gridwords dict build few.txt -o whole.gwd");
    let whole = fs::read(sandbox.path("whole.gwd")).unwrap();
    let sandbox = sandbox.with("cut.gwd", &whole[..70]);
    sandbox.refuses("gridwords cube abcde -d cut.gwd", "cut.gwd: the dictionary is damaged");
}

#[test]
fn skipped_entries_are_counted_in_one_line() {
    let outcome = Sandbox::new()
        .with("odd.txt", "cat\ncat's\nx-ray\nb2b\nice cream\n")
        .run("gridwords dict words -d odd.txt");
    assert_eq!(outcome.stdout, "cat\n");
    assert_eq!(outcome.stderr.lines().count(), 1);
    outcome.assert_says("odd.txt: skipped 4 of 5 entries");
    outcome.assert_says(r#"first "cat's" on line 2"#);
}

#[test]
fn one_answer_from_a_plain_list_is_what_the_whole_list_gives() {
    let english =
        "zoo\nyak\nant\nAct\nCAST\ncat\ncats\ntact\ncat's\nquit\ndog\nretard\nthe\ncafé\n";
    let french = "été\nçà\nretard\ncafé\nface\nmaison\nchien\noiseau\nfenêtre\ntard\n";
    let turkish = "kız\nKIR\nbir\nİZ\nırk\nKRİZ\nsu\n";
    for list in [english, french, turkish, "Zip\nZap\nZed\nZoo\nZen\n"] {
        let sandbox = Sandbox::new().with("list", list).with("mine", "cat dog tact emu\n");
        for command in [
            "boggle ca/st",
            "boggle ca/st --reuse --no-proper-nouns",
            "boggle ca/st --found mine --format json",
            "boggle qi/t. --format tsv",
            "boggle ca/fe --fold accents",
            "boggle KI/RZ --format table",
            "boggle xx/xx",
            "anagram retard --format table",
            "bee tacs",
            "check ca/st cats dog emu tact Café",
        ] {
            // A pipe cannot be read again, so it is compiled whole.
            let whole = sandbox.run(&format!("cat list | gridwords {command} -d -"));
            let sifted = sandbox.run(&format!("gridwords {command} -d list"));
            let notes = whole.stderr.replace("standard input", "list");
            assert_eq!(
                (sifted.status, sifted.stdout, sifted.stderr),
                (whole.status, whole.stdout, notes),
                "{command}"
            );
        }
    }
}
