//! Which files `-o` replaces, and which it leaves alone.

use std::fs;

use crate::sandbox::Sandbox;

const RECORD: &str = r#"{"game": "cube", "letters": "ncbcioune", "centre": "i"}"#;

/// Every kind of output that has a mark, each to a file named `out` with some ending.
const COMMANDS: [(&str, &str); 10] = [
    ("dict build few.txt", "out.txt"),
    ("print cube.json", "out.html"),
    ("print cube.json", "out.svg"),
    ("wordsearch few.txt", "out.html"),
    ("wordsearch few.txt", "out.svg"),
    ("wordsearch few.txt", "out.json"),
    ("wordsearch few.txt", "out.txt"),
    ("wordsearch few.txt --shape heart", "out.txt"),
    ("wordsearch few.txt --grid scats/actxx/dogxx", "out.json"),
    ("wordsearch few.txt --grid scats/actxx/dogxx", "out.txt"),
];

/// TSV has none.
const TSV_COMMANDS: [(&str, &str); 3] = [
    ("wordsearch few.txt --shape heart", "out.tsv"),
    ("wordsearch few.txt --size 3x12 --format tsv", "out.txt"),
    ("wordsearch few.txt --grid scats/actxx/dogxx", "out.tsv"),
];

fn sandbox() -> Sandbox {
    Sandbox::new().with("cube.json", RECORD)
}

#[test]
fn an_empty_file_and_an_earlier_output_are_replaced() {
    for (command, name) in COMMANDS {
        let sandbox = sandbox().with(name, "");
        for _ in 0..2 {
            sandbox.prints(&format!("gridwords {command} -o {name}"));
            assert_ne!(fs::read(sandbox.path(name)).unwrap(), b"", "{command}");
        }
    }
}

#[test]
fn tsv_replaces_only_an_empty_file() {
    for (command, name) in TSV_COMMANDS {
        let sandbox = sandbox().with(name, "");
        let line = format!("gridwords {command} -o {name}");
        sandbox.prints(&line);
        sandbox.refuses(&line, "would replace a file that is not empty");
    }
}

#[test]
fn a_file_of_the_users_own_is_kept() {
    let files = [
        "red\ngreen\nblue\n",
        "\n",
        "Pets\n\n  Cat  Dog\n  Hen  Pig\n",
        "  A\n\n  apple\n  ant\n",
        "Seed 1\nSeed 2\n",
        "and/or\nhis/her\n",
        "lui/ella\nuno/una\n",
        "run/ran/run\ncut/cut/cut\n",
        "ser/fue/era\n",
        "  Perro  Dog\n  Perdido  missing\n",
        "perro\tdog\nperdido\tmissing\n",
        "  ANIMALS\ncat  a pet\nlost  missing\n",
        r#"["cat", "dog"]"#,
        r#"{"game": "wordsearch", "board": [["a", "t"]], "entries": ["at"]}"#,
        "<!DOCTYPE html><html lang=\"en\"><body>Mine</body></html>\n",
        "<svg xmlns=\"http://www.w3.org/2000/svg\"></svg>\n",
    ];
    for (command, name) in COMMANDS.into_iter().chain(TSV_COMMANDS) {
        let sandbox = sandbox();
        for text in files {
            fs::write(sandbox.path(name), text).unwrap();
            let line = format!("gridwords {command} -o {name}");
            sandbox.refuses(&line, "give -o another name, or delete the file");
            assert_eq!(sandbox.read(name), text, "{command}");
        }
    }
}

#[test]
fn output_of_another_kind_is_kept() {
    let sandbox = sandbox();
    sandbox.prints("gridwords dict build few.txt -o out");
    sandbox.refuses("gridwords print cube.json -o out", "not an HTML page made by gridwords");
    sandbox.prints("gridwords wordsearch few.txt -o out.txt");
    sandbox.refuses("gridwords dict build few.txt -o out.txt", "not a compiled dictionary");
}

#[test]
fn a_long_output_is_recognised_by_its_ends() {
    let tables = "Pets\n\n  O X\n  Q Z\n\n  ox\n\n".repeat(9_000) + "Seed 1\n";
    sandbox().with("out.txt", tables).prints("gridwords wordsearch few.txt -o out.txt");
}

#[test]
fn a_damaged_dictionary_is_replaced() {
    let sandbox = sandbox().with("cut.gwd", b"\x89GWD\r\n");
    sandbox.prints("gridwords dict build few.txt -o cut.gwd");
    assert_eq!(sandbox.prints("gridwords dict words -c -d cut.gwd"), "5\n");
}

#[test]
fn the_refusal_comes_before_any_input_is_read() {
    let sandbox = sandbox().with("mine.html", "mine");
    for command in ["dict build", "wordsearch", "print"] {
        sandbox.refuses(&format!("gridwords {command} absent.txt -o mine.html"), "would replace");
    }
}

#[test]
fn a_protected_file_is_kept() {
    for (command, name) in COMMANDS.into_iter().chain(TSV_COMMANDS) {
        let sandbox = sandbox().with(name, "");
        let mut permissions = fs::metadata(sandbox.path(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(sandbox.path(name), permissions).unwrap();
        sandbox.refuses(&format!("gridwords {command} -o {name}"), "write-protected");
        assert_eq!(sandbox.read(name), "");
    }
}

#[test]
fn a_replaced_file_keeps_its_owner_group_and_mode() {
    use std::os::unix::fs::{MetadataExt, chown};

    let sandbox = sandbox().with("out", "");
    sandbox.prints("chmod 640 out");
    // Only root can give a file away. Anyone else tests with their own.
    let _ = chown(sandbox.path("out"), Some(1234), Some(5678));
    let before = fs::metadata(sandbox.path("out")).unwrap();
    sandbox.prints("gridwords dict build few.txt -o out");
    let after = fs::metadata(sandbox.path("out")).unwrap();
    assert_eq!(
        (after.uid(), after.gid(), after.mode() & 0o777),
        (before.uid(), before.gid(), 0o640)
    );
}

#[test]
fn a_file_has_no_colour() {
    let sandbox = sandbox();
    let command = "gridwords wordsearch few.txt --seed 1 --format table";
    assert!(sandbox.prints(&format!("CLICOLOR_FORCE=1 {command} -o -")).contains('\x1b'));
    sandbox.prints(&format!("CLICOLOR_FORCE=1 {command} -o out.txt"));
    assert_eq!(sandbox.read("out.txt"), sandbox.prints(command));
}
