//! Whole games of `play`, on a real pseudo-terminal.
//!
//! A terminal emulator turns the program's output into a screen. No test sleeps for a fixed time:
//! each waits until the screen shows what it expects.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

use crate::sandbox::Sandbox;

/// A test fails, and does not hang, if the program is silent for this long.
const PATIENCE: Duration = Duration::from_secs(60);

const ESCAPE: &str = "\u{1b}";
const CTRL_C: &str = "\u{3}";
const REPLAY_PROMPT: &str = "To play it again: ";

struct Game<'a> {
    /// The program's folder, which must outlive it.
    _sandbox: &'a Sandbox,
    child: Child,
    /// Keys are written here.
    master: File,
    /// Held open, so that the terminal's modes can be read after the program has ended.
    terminal: File,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
}

impl<'a> Game<'a> {
    /// Runs `command` on a terminal of 80 by 24.
    fn start(sandbox: &'a Sandbox, command: &str) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let master = File::from(openpt(flags).unwrap());
        grantpt(&master).unwrap();
        unlockpt(&master).unwrap();
        set_size(&master, 80, 24);
        let device = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
        let terminal = File::options().read(true).write(true).open(device).unwrap();

        // `setsid` makes it the program's controlling terminal, which reports a change of size.
        let mut shell = sandbox.shell(&format!("exec setsid --ctty {command}"));
        let copy = || terminal.try_clone().unwrap();
        let child = shell.env("TERM", "xterm").stdin(copy()).stdout(copy()).stderr(copy());
        let child = child.spawn().unwrap();

        let (sender, output) = mpsc::channel();
        let mut reader = master.try_clone().unwrap();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..count].to_vec()).is_ok()
            {}
        });
        Self {
            _sandbox: sandbox,
            child,
            master,
            terminal,
            output,
            emulator: vt100::Parser::new(24, 80, 0),
        }
    }

    fn press(&mut self, keys: &str) {
        self.master.write_all(keys.as_bytes()).unwrap();
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.emulator.screen_mut().set_size(rows, columns);
        set_size(&self.master, columns, rows);
    }

    fn send(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Returns the screen as soon as it shows `text`.
    #[track_caller]
    fn wait_for(&mut self, text: &str) -> String {
        loop {
            let screen = self.emulator.screen().contents();
            if screen.contains(text) {
                return screen;
            }
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("{text:?} never came, and the screen is\n{screen}");
            };
            self.emulator.process(&bytes);
        }
    }

    fn wait_until_ready(&mut self) -> String {
        self.wait_for("Esc finish")
    }

    /// Waits for the program to end, and checks that the terminal is as it was at the start.
    #[track_caller]
    fn finish(mut self) -> (ExitStatus, String) {
        const END: &str = "the program has ended";
        let deadline = Instant::now() + PATIENCE;
        let status = loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                break status;
            }
            assert!(Instant::now() < deadline, "the program did not end");
            thread::sleep(Duration::from_millis(5));
        };
        // This comes after all of the program's output.
        self.terminal.write_all(END.as_bytes()).unwrap();
        let shown = self.wait_for(END).replace(END, "");

        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        let modes = tcgetattr(&self.terminal).unwrap().local_modes;
        assert!(modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG));
        (status, shown)
    }
}

impl Drop for Game<'_> {
    fn drop(&mut self) {
        // Ignore a failure, which means that it has ended already.
        let _ = self.child.kill();
    }
}

fn set_size(master: &File, columns: u16, rows: u16) {
    tcsetwinsize(master, Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 })
        .unwrap();
}

/// Starts a game and ends it at once. Returns its first screen, and the command that replays it.
fn look_at(sandbox: &Sandbox, command: &str) -> (String, String) {
    let mut game = Game::start(sandbox, command);
    let screen = game.wait_until_ready();
    game.press(ESCAPE);
    let (status, summary) = game.finish();
    assert!(status.success(), "{command}: {summary}");
    let (_, replay) = summary.split_once(REPLAY_PROMPT).unwrap();
    (screen, replay.split_once("For another game").unwrap().0.trim().to_owned())
}

#[test]
fn option_with_an_arrow_is_the_arrow_and_alt_with_a_letter_does_nothing() {
    let sandbox = Sandbox::new();
    let mut game = Game::start(&sandbox, "gridwords play --bee cabinet");
    game.wait_until_ready();
    game.press("bt\x1b\x1b[D\x1bb\x1b\x02ea\r");
    game.wait_for("beat: it needs the centre letter");
    game.press(CTRL_C);
    assert_eq!(game.finish().0.code(), Some(2));
}

#[test]
fn a_game_is_played_to_its_end_and_leaves_its_result_on_the_screen() {
    let sandbox = Sandbox::new();
    let mut game = Game::start(&sandbox, "gridwords play --bee cabinet");
    game.wait_until_ready();
    game.press("titanic\rbeat\r");
    game.wait_for("beat: it needs the centre letter");
    game.press("\u{1b}[200~cabinet acetic\n\u{1b}[201~");
    game.wait_for("27 of");

    game.press(ESCAPE);
    let (status, summary) = game.finish();
    assert_eq!(status.code(), Some(0));
    for text in ["27 of", "3 of", "tactician 9", "gridwords play --bee cabinet"] {
        assert!(summary.contains(text), "no {text:?} in {summary}");
    }
}

#[test]
fn the_clock_ends_a_game() {
    let sandbox = Sandbox::new();
    let game = Game::start(&sandbox, "gridwords play board.txt --time 1");
    let (status, summary) = game.finish();
    assert!(status.success() && summary.contains("Time is up") && summary.contains("amble"));
}

#[test]
fn a_killed_game_loses_no_word_and_is_taken_up_again() {
    let sandbox = Sandbox::new();
    let command = "gridwords play board.txt --time 0 --found mine.txt";
    let mut game = Game::start(&sandbox, command);
    game.wait_until_ready();
    game.press("mile\rsmile\ramble\r");
    game.wait_for("amble: 2 points");
    game.send(Signal::KILL);
    assert_eq!(fs::read_to_string(sandbox.path("mine.txt")).unwrap(), "mile\namble\n");
    assert_eq!(sandbox.prints("gridwords check board.txt -c < mine.txt"), "2\n");

    let screen = Game::start(&sandbox, command).wait_until_ready();
    assert!(screen.contains("Carrying on with 2 words") && screen.contains("3 of"), "{screen}");
}

#[test]
fn an_interrupted_game_restores_the_terminal_and_gives_no_answer_away() {
    for signal in [None, Some(Signal::TERM), Some(Signal::INT)] {
        let sandbox = Sandbox::new();
        let mut game = Game::start(&sandbox, "gridwords play board.txt");
        game.wait_until_ready();
        match signal {
            Some(signal) => game.send(signal),
            None => game.press(CTRL_C),
        }
        let (status, summary) = game.finish();
        assert_eq!(status.code(), Some(2));
        assert!(summary.contains(REPLAY_PROMPT) && !summary.contains("amble"), "{summary}");
    }
}

#[test]
fn leaving_a_piped_record_shows_none_of_its_answers() {
    let record = r#"{"game": "cube", "letters": "ncbcioune", "answers": ["bunion"]}"#;
    let sandbox = Sandbox::new().with("cube.json", record);
    let mut game = Game::start(&sandbox, "bash -c 'cat cube.json | gridwords play -'");
    game.wait_until_ready();
    game.press(CTRL_C);
    let (_, summary) = game.finish();
    assert!(!summary.contains("bunion"), "{summary}");
    // Its letters without its answers would be another puzzle.
    assert_eq!(summary.split_once(REPLAY_PROMPT).unwrap().1.trim(), "gridwords play -");
}

#[test]
fn piped_letters_are_written_into_the_command_that_plays_them_again() {
    let record = r#"{"game": "cube", "letters": "ncbcioune"}"#;
    let sandbox = Sandbox::new().with("cube.json", record);
    let mut game = Game::start(&sandbox, "bash -c 'cat cube.json | gridwords play -'");
    game.wait_until_ready();
    game.press(CTRL_C);
    let (_, summary) = game.finish();
    let (_, replay) = summary.split_once(REPLAY_PROMPT).unwrap();
    assert!(look_at(&sandbox, replay.trim()).0.contains("[I]"), "{replay}");
}

#[test]
fn a_resize_redraws_and_a_small_screen_waits() {
    let sandbox = Sandbox::new();
    let mut game = Game::start(&sandbox, "gridwords play board.txt --time 0");
    game.wait_until_ready();
    game.resize(40, 10);
    game.wait_for("too small");
    game.resize(100, 30);
    game.wait_for("╭─────────╮");
}

#[test]
fn every_game_makes_a_puzzle_whose_replay_command_gives_the_same_screen() {
    let sandbox = Sandbox::new().with("-my 'words\t.txt", "été\nmère\ntête\nrêve\ntrès\nmétier\n");
    for options in [
        "",
        "--rules ruzzle --wrap",
        "--rules super -d basic --classroom --spelling british",
        "--rules wordsearch --no-diagonals",
        "--cube --no-plurals",
        "--cube --adjacent",
        "--bee --min-length 5",
        "--boxed",
        "--anagram --size 1x6",
        "--size 3x3 --dict=$'-my \\'words\\t.txt'",
    ] {
        let command = format!("gridwords play --seed 5 --time 0 {options}");
        let (screen, replay) = look_at(&sandbox, &command);
        assert_eq!(look_at(&sandbox, &replay).0, screen, "{replay}");
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_and_another_seed_another() {
    let sandbox = Sandbox::new();
    let replay = |seed| look_at(&sandbox, &format!("gridwords play --seed {seed}")).1;
    assert_eq!(replay(1), replay(1));
    assert_ne!(replay(1), replay(2));
}

#[test]
fn a_daily_puzzle_that_is_left_gives_the_command_to_carry_on() {
    let sandbox = Sandbox::new();
    let mut game = Game::start(&sandbox, "gridwords play --bee --daily --found today.txt");
    game.wait_for("Ctrl-C leave");
    game.press(CTRL_C);
    let (_, summary) = game.finish();
    assert!(summary.contains("To carry on: gridwords play --bee --found today.txt "), "{summary}");
    assert!(!summary.contains("--daily"), "{summary}");
}

#[test]
fn a_name_means_its_game_even_if_a_file_has_that_name() {
    let sandbox = Sandbox::new().with("bee", "ca\nst\n");
    let look =
        |arguments: &str| look_at(&sandbox, &format!("gridwords play --time 0 {arguments}")).0;
    assert_eq!(look("bee --seed 1"), look("--bee --seed 1"));
    assert_eq!(look("wordhunt --seed 1"), look("--rules wordhunt --seed 1"));
    assert_eq!(look("./bee"), look("ca/st"));

    sandbox.refuses("gridwords play bee --cube", "two games");
    sandbox.refuses("gridwords play big --rules super", "two games");
    sandbox.refuses("gridwords play bee --size 3x3", "--size");
    sandbox.refuses("gridwords play bee cabinet --daily", "a new puzzle");
}

#[test]
fn a_random_puzzle_is_followed_by_the_offer_of_another() {
    let sandbox = Sandbox::new();
    let mut game = Game::start(&sandbox, "gridwords play --time 0");
    for answer in ["\r", ESCAPE] {
        game.wait_until_ready();
        game.press(ESCAPE);
        game.wait_for("Enter another game");
        game.press(answer);
    }
    assert!(game.finish().0.success());
}

#[test]
fn a_word_search_from_a_pipe_is_played_against_its_own_list() {
    let pipeline = "bash -c 'gridwords wordsearch planets.txt --format json | gridwords play -'";
    let sandbox = Sandbox::new();
    let mut game = Game::start(&sandbox, pipeline);
    game.wait_until_ready();
    game.press("mars\r");
    game.wait_for("Mars: yes");
    game.press(ESCAPE);
    let (_, summary) = game.finish();
    assert!(summary.contains("Venus (row"), "{summary}");
}

#[test]
fn the_found_file_cannot_be_one_of_the_inputs() {
    let sandbox = Sandbox::new().with("words.txt", "cat\nact\n");
    let game = Game::start(&sandbox, "gridwords play ca/st -d words.txt --found ./words.txt");
    let (status, shown) = game.finish();
    assert!(status.code() == Some(2) && shown.contains("a file of its own"), "{shown}");
}

#[test]
fn without_a_terminal_it_is_an_error_that_names_check() {
    let sandbox = Sandbox::new();
    sandbox.refuses("gridwords play ca/st --found mine.txt", "gridwords check");
    assert!(!sandbox.path("mine.txt").exists());
}
