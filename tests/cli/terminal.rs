//! What a person sees, on a real pseudo-terminal.

use std::fs::File;
use std::io::Read;

use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::sandbox::Sandbox;

/// Everything that `line` shows on a terminal.
fn shown(line: &str) -> String {
    let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
    let name = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
    let terminal = || File::options().write(true).open(&name).unwrap();
    let sandbox = Sandbox::new();
    let mut child = sandbox.shell(line).stdout(terminal()).stderr(terminal()).spawn().unwrap();
    let mut bytes = Vec::new();
    // Linux reports the last close of the other end as an error.
    let _ = File::from(master).read_to_end(&mut bytes);
    child.wait().unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Whether `text` sets a colour or a weight, as distinct from moving the cursor.
fn is_styled(text: &str) -> bool {
    text.split("\u{1b}[").skip(1).any(|code| {
        code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').starts_with('m')
    })
}

#[test]
fn tables_help_and_progress_all_obey_the_same_settings() {
    for (settings, has_colour) in [
        ("TERM=xterm", true),
        ("TERM=xterm NO_COLOR=", true),
        ("TERM=xterm NO_COLOR=1", false),
        ("TERM=xterm CLICOLOR=0", false),
        ("TERM=dumb", false),
    ] {
        let table = shown(&format!("{settings} gridwords boggle ca/st -d few.txt"));
        assert!(table.contains('┌') && table.contains("4 words, 4 points"), "{table}");
        let help = shown(&format!("{settings} gridwords --help"));
        let progress =
            shown(&format!("{settings} gridwords optimize --time 0.8 -j 1 -d few.txt > /dev/null"));
        assert_eq!(
            progress.contains("best so far"),
            settings != "TERM=dumb",
            "{settings}: {progress:?}"
        );
        assert_eq!(
            [table, help, progress].map(|text| is_styled(&text)),
            [has_colour; 3],
            "{settings}"
        );
    }
}
