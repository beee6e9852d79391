//! Keys, the screen and the file of found words, without a terminal and on a clock that the test moves.

use std::fs;
use std::time::Duration;

use console::{measure_text_width, strip_ansi_codes};
use gridwords::play::Scorecard;
use gridwords::record::{Entry, Game, Record, Settings};
use gridwords::{Dictionary, Solver};

use super::input_line::Edit;
use super::screen::{self, Size, USUAL_SIZE};
use super::state::{Action, Move};
use super::{Ending, FoundFile, GameState};

const BOARD: &str = "fxie/amlo/ewbx/astu";
const BOX: &str = "rth/ila/gpd/ocy";

fn record(game: Game, text: &str, settings: &Settings) -> Record {
    Record::new(game, game.parse(text, settings, None).unwrap(), settings)
}

fn scorecard(game: Game, text: &str) -> Scorecard {
    scorecard_under(game, text, &Settings::default())
}

fn scorecard_under(game: Game, text: &str, settings: &Settings) -> Scorecard {
    let solver = Solver::new(&Dictionary::english()).rules(settings.rules());
    Scorecard::new(&record(game, text, settings), &solver).unwrap()
}

/// A word search of CAT, CATEGORY and Milky Way.
fn word_search() -> Scorecard {
    let settings = Settings { rules: "wordsearch".parse().ok(), ..Settings::default() };
    let mut record = record(Game::Board, "category/milkyway/xxxxxcat", &settings);
    let cat = Entry { text: "cat".to_owned(), path: vec![(2, 5), (2, 6), (2, 7)], clue: None };
    record.set_entries(vec![cat, Entry::new("category"), Entry::new("Milky Way")]);
    let solver = Solver::new(&record.own_words().unwrap()).rules(settings.rules());
    Scorecard::new(&record, &solver).unwrap()
}

struct Player {
    state: GameState,
    now: Duration,
}

impl Player {
    fn new(scorecard: Scorecard) -> Self {
        Self::of_state(GameState::new(scorecard, None, None))
    }

    fn with_seconds(scorecard: Scorecard, seconds: u64) -> Self {
        Self::of_state(GameState::new(scorecard, None, Some(Duration::from_secs(seconds))))
    }

    fn of_state(mut state: GameState) -> Self {
        let now = Duration::ZERO;
        state.set_visible(true, now);
        Self { state, now }
    }

    fn press(&mut self, action: Action) -> Option<Ending> {
        self.state.apply(action, self.now).unwrap()
    }

    fn types(&mut self, text: &str) {
        for character in text.chars() {
            self.press(Action::Play(Move::Character(character)));
        }
    }

    /// Returns the message.
    fn enters(&mut self, line: &str) -> &str {
        self.types(line);
        self.press(Action::Play(Move::Enter));
        &self.state.message.text
    }

    fn edits(&mut self, edits: &[Edit]) {
        for &edit in edits {
            self.press(Action::Play(Move::Edit(edit)));
        }
    }

    fn waits(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
    }

    fn found(&self) -> Vec<&str> {
        self.state.scorecard.found().iter().map(|found| found.word.text()).collect()
    }

    fn sees_on(&mut self, size: Size) -> String {
        let lines = screen::draw(&mut self.state, size, self.now).lines;
        assert_eq!(lines.len(), size.height);
        assert!(lines.iter().all(|line| measure_text_width(line) <= size.width), "{lines:#?}");
        strip_ansi_codes(&lines.join("\n")).into_owned()
    }

    fn sees(&mut self) -> String {
        self.sees_on(USUAL_SIZE)
    }

    #[track_caller]
    fn assert_sees(&mut self, text: &str) {
        let screen = self.sees();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
    }
}

#[test]
fn pasted_lines_are_entered_and_the_rest_waits() {
    let mut player = Player::new(scorecard(Game::Board, BOARD));
    player.press(Action::Play(Move::Paste("awe\tmaw\r\nmew\n\u{1b}am".to_owned())));
    assert_eq!(player.found(), ["awe", "maw", "mew"]);
    assert_eq!(player.state.line.text(), "am");
}

#[test]
fn the_line_is_edited_at_its_cursor() {
    let mut player = Player::new(scorecard(Game::Board, BOARD));
    player.types("xie\u{301}e");
    player.edits(&[Edit::Left, Edit::Left, Edit::Delete]);
    player.types("l");
    player.edits(&[Edit::Home, Edit::Left, Edit::Right, Edit::Backspace]);
    player.types("m");
    let cursor = screen::draw(&mut player.state, USUAL_SIZE, player.now).cursor;
    assert_eq!(cursor, Some((22, " > m".len())));
    player.edits(&[Edit::End, Edit::Delete]);
    player.types("s");
    assert_eq!(player.state.line.text(), "miles");
}

#[test]
fn the_next_word_of_a_chain_has_its_first_letter_filled_in() {
    for (keys, line) in
        [("", "c"), ("lod", "clod"), (" clod", "clod"), ("CL", "CL"), ("ccl", "ccl")]
    {
        let mut player = Player::new(scorecard(Game::Boxed, BOX));
        player.enters("haptic");
        assert_eq!(player.enters(""), "haptic: yes");
        player.types(keys);
        assert_eq!(player.state.line.text(), line);
    }
}

#[test]
fn the_path_of_the_letters_typed_so_far_is_lit() {
    let mut player = Player::new(scorecard(Game::Board, BOARD));
    player.types("mile amb");
    assert_eq!(player.sees().matches('╔').count(), 3);

    player.types("z");
    player.assert_sees("(not in the puzzle)");
}

#[test]
fn a_pause_stops_the_clock_hides_the_board_and_ignores_letters() {
    let mut player = Player::with_seconds(scorecard(Game::Board, BOARD), 180);
    player.waits(19);
    player.assert_sees("2:41");

    player.press(Action::TogglePause);
    player.waits(600);
    player.enters("mile");
    let screen = player.sees();
    assert!(screen.contains("2:41") && !screen.contains('│'), "{screen}");
    assert_eq!(player.state.clock.until_next_second(player.now), None);

    player.press(Action::TogglePause);
    player.waits(161);
    assert!(player.state.clock.is_up(player.now));
    player.enters("limb");
    assert!(player.found().is_empty());
}

#[test]
fn a_screen_that_is_too_small_says_so_and_the_game_waits() {
    let mut player = Player::with_seconds(scorecard(Game::Board, BOARD), 60);
    let small = Size { width: 40, height: 8 };
    assert!(!screen::fits(&player.state, small));
    assert!(player.sees_on(small).contains("too small"));

    player.state.set_visible(false, player.now);
    player.waits(100);
    assert_eq!(player.state.clock.seconds_left(player.now), Some(60));
    assert_eq!(player.press(Action::End(Ending::Finished)), Some(Ending::Finished));
}

#[test]
fn every_game_fits_the_usual_screen_and_no_size_makes_a_line_too_long() {
    let under = |rules: &str| Settings { rules: rules.parse().ok(), ..Settings::default() };
    let ruzzle = "t:tl r s n:dl/o:dw h:tw e i/c:dw i n v/e:tl a d e";
    let six_by_six = "[th]ersla/tgsine/ters.a/bcde?g/hiklmn/oprstu";
    for scorecard in [
        scorecard(Game::Board, BOARD),
        scorecard_under(Game::Board, ruzzle, &under("ruzzle")),
        scorecard_under(Game::Board, six_by_six, &under("super")),
        scorecard(Game::Board, "日本語/cat"),
        scorecard(Game::Cube, "ncbcioune"),
        scorecard(Game::Cube, "entrepreneurial"),
        scorecard(Game::Bee, "cabinet"),
        scorecard(Game::Boxed, BOX),
        word_search(),
    ] {
        let mut player = Player::with_seconds(scorecard, 180);
        player.assert_sees("Esc finish");
        player.types(&"日a".repeat(50));
        player.press(Action::Play(Move::ToggleHints));
        for width in [1, 30, 55, 64, 72, 200] {
            for height in [1, 12, 13, 14, 60] {
                player.sees_on(Size { width, height });
            }
        }
    }
}

#[test]
fn hints_count_the_words_that_are_left_and_give_none_away() {
    let mut player = Player::new(scorecard(Game::Bee, "cabinet"));
    player.enters("cabinet");
    player.press(Action::Play(Move::ToggleHints));
    let screen = player.sees();
    assert!(screen.contains("Words left") && screen.contains("TI 1"), "{screen}");
    for shown in screen.split(|character: char| !character.is_alphabetic()) {
        assert!(
            player.state.scorecard.missing().iter().all(|word| word.text() != shown),
            "{shown}"
        );
    }
}

#[test]
fn a_list_that_is_too_long_scrolls_no_further_than_its_end() {
    let mut player = Player::new(scorecard(Game::Board, "pers/latg/sine/ters"));
    let answers = player.state.scorecard.missing();
    let line = Vec::from_iter(answers.iter().map(|word| word.text())).join(" ");
    let first = answers[0].text().to_owned();
    player.enters(&line);
    player.assert_sees("You have found them all!");
    assert!(!player.sees().contains(&format!(" {first} ")));

    for _ in 0..1_000 {
        player.press(Action::Play(Move::ScrollDown));
    }
    player.assert_sees(&format!(" {first} "));
}

#[test]
fn a_shuffle_moves_every_letter_but_the_centre_and_leaves_a_board_alone() {
    let mut player = Player::new(scorecard(Game::Cube, "ncbcioune"));
    let original = player.state.order.clone();
    let mut has_moved = false;
    for _ in 0..10 {
        player.types(" ");
        let mut order = player.state.order.clone();
        has_moved |= order != original;
        assert_eq!(order[4], (1, 1));
        order.sort_unstable();
        assert_eq!(order, original);
    }
    assert!(has_moved);

    let mut player = Player::new(scorecard(Game::Board, BOARD));
    player.types(" ");
    assert!(player.state.order.is_sorted());
}

#[test]
fn a_chain_is_built_and_taken_back_on_the_screen_and_in_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("chain.txt");
    fs::write(&path, "# Monday\nHaptic").unwrap();
    let mut scorecard = scorecard(Game::Boxed, BOX);
    let file = FoundFile::open(&path, &mut scorecard).unwrap();
    let mut player = Player::of_state(GameState::new(scorecard, Some(file), None));

    player.enters("lod");
    assert_eq!(fs::read_to_string(&path).unwrap(), "# Monday\nHaptic\nclod\n");

    player.press(Action::Play(Move::TakeBack));
    assert_eq!(fs::read_to_string(&path).unwrap(), "# Monday\nHaptic\n");
    player.enters("ardiology");
    assert_eq!(player.state.line.text(), "");
    player.assert_sees("Solved in 2 words");

    player.press(Action::Play(Move::TakeBack));
    player.press(Action::Play(Move::TakeBack));
    assert_eq!(fs::read_to_string(&path).unwrap(), "# Monday\n");
    assert_eq!(player.state.scorecard.letters_left().len(), 12);
}

#[test]
fn a_word_that_shares_its_line_in_the_file_is_not_taken_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("chain.txt");
    fs::write(&path, "haptic clod\n").unwrap();
    let mut scorecard = scorecard(Game::Boxed, BOX);
    let file = FoundFile::open(&path, &mut scorecard).unwrap();
    let mut player = Player::of_state(GameState::new(scorecard, Some(file), None));

    player.press(Action::Play(Move::TakeBack));
    player.assert_sees("Cannot take back clod");
    assert_eq!(player.found(), ["haptic", "clod"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), "haptic clod\n");
}

#[test]
fn a_word_search_shows_an_entry_only_once_it_is_found() {
    let mut player = Player::new(word_search());
    player.assert_sees("_____ ___ (8)");
    player.enters("milky way");
    player.assert_sees("Milky Way");
    assert!(!player.sees().contains("category"));
}

#[test]
fn a_file_that_is_not_a_list_for_this_puzzle_is_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    let utf16: Vec<u8> = "\u{feff}mile\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let dictionary = "mile\n".to_owned() + &"zebra\n".repeat(11);
    for (content, cause) in [
        (&b"fxie\namlo\newbx\nastu\n"[..], "not a player's list"),
        (br#"{"game": "bee", "letters": "cabinet"}"#, "write a JSON list"),
        (b"Call Sam\nrun a mile\npay rent\n", "not a player's list"),
        (dictionary.as_bytes(), "11 of its 12 words"),
        (br#"["mile", "limb"]"#, "cannot be added"),
        (&utf16, "cannot be added"),
        (b"\x89GWD\r\n\x1a\0\x01\0\0\0", "save it as plain UTF-8"),
    ] {
        fs::write(&path, content).unwrap();
        let error = FoundFile::open(&path, &mut scorecard(Game::Board, BOARD)).err().unwrap();
        let message = format!("{error:#}");
        assert!(message.contains("mine.txt") && message.contains(cause), "{message}");
        assert_eq!(fs::read(&path).unwrap(), content);
    }
}

#[test]
fn a_word_that_cannot_be_saved_is_not_shown_as_accepted() {
    let folder = tempfile::tempdir().unwrap();
    let mut scorecard = scorecard(Game::Board, BOARD);
    let file = FoundFile::open(&folder.path().join("mine.txt"), &mut scorecard).unwrap();
    let mut player = Player::of_state(GameState::new(scorecard, Some(file), None));
    drop(folder);

    player.types("mile");
    let error = player.state.apply(Action::Play(Move::Enter), player.now).unwrap_err();
    assert!(error.to_string().contains("cannot write"), "{error}");
    assert!(!player.state.message.text.contains("mile"));
}
