//! The whole process for one answer, against a process that does nothing.

mod support;

use std::process::Command;

use gridwords::Dictionary;
use support::compare;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let compiled = folder.path().join("english.gwd");
    Dictionary::english().save(&compiled).unwrap();

    let run = |program: &'static str, arguments: &[&str], answer: &'static str| {
        let mut command = Command::new(program);
        command.args(arguments).env_clear();
        move || {
            let output = command.output().unwrap();
            assert!(
                output.status.success() && str::from_utf8(&output.stdout).unwrap().contains(answer)
            );
        }
    };
    let gridwords = |arguments, answer| run(env!("CARGO_BIN_EXE_gridwords"), arguments, answer);
    compare(
        "One process",
        1001,
        1,
        &mut [
            ("true", &mut run("/usr/bin/true", &[], "")),
            ("cube", &mut gridwords(&["cube", "ncbcioune"], "concubine")),
            ("boggle", &mut gridwords(&["boggle", "fxieamloewbxastu"], "wamble")),
            (
                "cube, mapped dictionary",
                &mut gridwords(
                    &["cube", "ncbcioune", "-d", compiled.to_str().unwrap()],
                    "concubine",
                ),
            ),
        ],
    );
}
