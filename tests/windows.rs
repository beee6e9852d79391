//! The command on Windows, which has no Bash to run `tests/cli/`.

#![cfg(windows)]

use std::fs;
use std::os::windows::fs::OpenOptionsExt;
use std::path::Path;
use std::process::{Command, Output};

use tempfile::TempDir;

/// A temporary folder with a word list, `few.txt`.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("few.txt"), "act\r\ncat\r\ndog\r\n").unwrap();
    folder
}

fn gridwords(folder: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridwords"));
    command.args(arguments).current_dir(folder).output().unwrap()
}

#[track_caller]
fn assert_refused(output: &Output, message: &str) {
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains(message), "{output:?}");
}

#[test]
fn a_dictionary_is_built_replaced_and_used() {
    let folder = folder();
    for list in ["basic", "few.txt"] {
        let built = gridwords(folder.path(), &["dict", "build", list, "-o", "own.gwd"]);
        assert!(built.status.success(), "{built:?}");
    }
    let solved = gridwords(folder.path(), &["boggle", "ca/st", "-d", "own.gwd"]);
    assert_eq!(solved.stdout, b"act\ncat\n", "{solved:?}");
}

#[test]
fn a_missing_path_with_a_drive_is_not_read_as_a_board() {
    assert_refused(&gridwords(folder().path(), &["boggle", r"C:\absent\board"]), "no such file");
}

#[test]
fn a_file_that_another_program_has_open_is_left_whole() {
    const FILE_SHARE_READ: u32 = 1;

    let folder = folder();
    let path = folder.path().join("held.gwd");
    fs::write(&path, "").unwrap();
    let _held = fs::File::options().read(true).share_mode(FILE_SHARE_READ).open(&path).unwrap();

    let built = gridwords(folder.path(), &["dict", "build", "few.txt", "-o", "held.gwd"]);
    assert_refused(&built, "open in another program");
    assert_eq!(fs::read(&path).unwrap(), b"");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "a temporary file was left");
}
