//! The whole `gridwords` process for one puzzle, against a process that does nothing.

mod support;

use std::process::Command;

use gridwords::Dictionary;
use support::{Runs, compare};

const GRIDWORDS: &str = env!("CARGO_BIN_EXE_gridwords");

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let compiled = folder.path().join("english.gwd");
    Dictionary::english().save(&compiled).unwrap();
    let compiled = compiled.to_str().unwrap();

    let mut nothing = runner("/usr/bin/true", &[], "");
    let mut cube = runner(GRIDWORDS, &["cube", "ncbcioune"], "concubine");
    let mut boggle = runner(GRIDWORDS, &["boggle", "fxieamloewbxastu"], "wamble");
    let mut mapped = runner(GRIDWORDS, &["cube", "ncbcioune", "-d", compiled], "concubine");
    compare(
        "One process",
        Runs { rounds: 1001, items: 1 },
        &mut [
            ("true", &mut nothing),
            ("cube", &mut cube),
            ("boggle", &mut boggle),
            ("cube, mapped dictionary", &mut mapped),
        ],
    );
}

/// Work that runs `program`, and checks that it succeeds and that its output has `answer` in it.
fn runner(program: &str, arguments: &[&str], answer: &'static str) -> impl FnMut() + use<> {
    let mut command = Command::new(program);
    command.args(arguments).env_clear();
    move || {
        let output = command.output().unwrap();
        assert!(output.status.success());
        assert!(str::from_utf8(&output.stdout).unwrap().contains(answer));
    }
}
