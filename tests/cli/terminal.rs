//! What a person sees, on a real pseudo-terminal.

use std::fs::File;
use std::io::Read;

use rustix::io::Errno;
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::sandbox::Sandbox;

/// Everything that `line` shows on a terminal.
fn shown(line: &str) -> String {
    // What the command writes to the terminal device can be read from `master`.
    let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&master).unwrap();
    unlockpt(&master).unwrap();
    let device = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
    let terminal = || File::options().write(true).open(&device).unwrap();

    let sandbox = Sandbox::new();
    let mut child = sandbox.shell(line).stdout(terminal()).stderr(terminal()).spawn().unwrap();
    let mut bytes = Vec::new();
    if let Err(error) = File::from(master).read_to_end(&mut bytes) {
        // When the command closes the terminal, Linux gives this error and not an end of file.
        assert_eq!(Errno::from_io_error(&error), Some(Errno::IO), "{error}");
    }
    child.wait().unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Whether `text` sets a colour or a weight, as `ESC [1;32m` does. Escape sequences that end in
/// another letter do other things, such as moving the cursor.
fn is_styled(text: &str) -> bool {
    text.split("\u{1b}[").skip(1).any(|sequence| {
        sequence.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').starts_with('m')
    })
}

#[test]
fn tables_help_and_progress_all_obey_the_same_colour_settings() {
    for (settings, has_colour) in [
        ("TERM=xterm", true),
        ("TERM=xterm NO_COLOR=", true),
        ("TERM=xterm NO_COLOR=1", false),
        ("TERM=xterm CLICOLOR=0", false),
        ("TERM=dumb", false),
    ] {
        let table = shown(&format!("{settings} gridwords boggle ca/st -d few.txt"));
        assert!(table.contains('┌'), "{table}");
        assert!(table.contains("4 words, 4 points"), "{table}");
        assert_eq!(is_styled(&table), has_colour, "{settings}: {table:?}");

        let help = shown(&format!("{settings} gridwords --help"));
        assert_eq!(is_styled(&help), has_colour, "{settings}: {help:?}");

        let optimize = "gridwords optimize --time 0.8 -j 1 -d few.txt > /dev/null";
        let progress = shown(&format!("{settings} {optimize}"));
        // A dumb terminal cannot redraw a line, so it gets no progress bar at all.
        let has_bar = settings != "TERM=dumb";
        assert_eq!(progress.contains("best so far"), has_bar, "{settings}: {progress:?}");
        assert_eq!(is_styled(&progress), has_colour, "{settings}: {progress:?}");
    }
}
