//! Games in progress: rulings, tracing, chains, the clock and new puzzles.

use std::collections::HashSet;
use std::time::Duration;

use gridwords::play::{Clock, Scorecard, Seed, game_named, new_puzzle};
use gridwords::record::{Entry, Game, Record, Settings};
use gridwords::{Dictionary, Rules, Solver, Word};

use crate::{common_solver, solver_of};

const BOARD: &str = "fxie/amlo/ewbx/astu";

fn record(game: Game, text: &str, settings: &Settings) -> Record {
    Record::new(game, game.parse(text, settings, None).unwrap(), settings)
}

fn scorecard_with(solver: &Solver, game: Game, text: &str) -> Scorecard {
    Scorecard::new(&record(game, text, &Settings::default()), solver).unwrap()
}

fn scorecard(game: Game, text: &str) -> Scorecard {
    scorecard_with(&Solver::new(&Dictionary::english()), game, text)
}

/// Enters `line`, and returns the message.
fn reply(scorecard: &mut Scorecard, line: &str) -> String {
    scorecard.enter(line).unwrap().message
}

#[test]
fn each_word_gets_its_ruling_in_plain_words() {
    let mut bee = scorecard(Game::Bee, "cabinet");
    for (line, message) in [
        ("TITANIC", "titanic: 7 points"),
        ("cabinet", "cabinet: 14 points, a pangram!"),
        ("titanic", "titanic: already found"),
        ("cat", "cat: too short"),
        ("beat", "beat: it needs the centre letter"),
        ("catb", "catb: not in the dictionary"),
        ("code", "code: the puzzle has no O"),
        ("cabin!", "cabin!: type only letters"),
        ("c0de", "c0de: type only letters"),
        (" , ", ""),
    ] {
        assert_eq!(reply(&mut bee, line), message);
    }
    assert_eq!(bee.progress().points, 21);
    assert_eq!((bee.rank(), bee.goal().as_str()), (Some("Good"), "11 points to Solid"));
}

#[test]
fn a_rare_word_is_a_bonus_and_scores_nothing() {
    let mut bee = scorecard(Game::Bee, "cabinet");
    assert_eq!(reply(&mut bee, "cate"), "cate: a bonus word");
    assert_eq!(reply(&mut bee, "cate"), "cate: already found");
    assert_eq!(bee.progress().points, 0);
    assert_eq!(bee.score().last().unwrap(), "1 bonus word");
}

#[test]
fn bonus_words_can_come_from_a_larger_dictionary() {
    let mut bee = scorecard_with(&common_solver(), Game::Bee, "cabinet");
    assert_eq!(reply(&mut bee, "cate"), "cate: not in the dictionary");
    let mut bee = bee.with_bonus_words(&Solver::new(&Dictionary::english()));
    assert_eq!(reply(&mut bee, "cate"), "cate: a bonus word");
}

#[test]
fn a_slur_is_no_answer_and_is_never_repeated() {
    let mut bee = scorecard(Game::Bee, "raegint");
    let all_words = Solver::new(&Dictionary::english()).solve(bee.puzzle()).unwrap();
    let slur = all_words.words().iter().find(|word| word.is_slur()).unwrap().text();

    assert!(bee.missing().iter().all(|word| !word.is_slur()));
    assert_eq!(reply(&mut bee, slur), "That word is left out of the game");
    assert_eq!(reply(&mut bee, &format!("{slur}!")), "That word is left out of the game");
    assert!(bee.found().is_empty());
}

#[test]
fn a_line_is_judged_word_by_word() {
    let turn = scorecard(Game::Board, BOARD).enter("mile, smile limb").unwrap();
    assert_eq!(turn.message, "2 of 3 words accepted; smile: not on the board");
    assert!(turn.has_rejection() && turn.accepted().map(Word::text).eq(["mile", "limb"]));
}

#[test]
fn the_last_word_of_a_line_is_traced() {
    let board = scorecard(Game::Board, BOARD);
    assert_eq!(board.trace("mile amb").unwrap(), [(1, 0), (1, 1), (2, 2)]);
    assert_eq!(board.trace("mile ambz"), None);
}

#[test]
fn a_long_tile_is_traced_from_its_first_letter_and_a_repeated_letter_from_the_centre() {
    assert_eq!(scorecard(Game::Board, "qi/te").trace("q").unwrap(), [(0, 0)]);
    assert_eq!(scorecard(Game::Cube, "ncbcnoiue").trace("nun").unwrap(), [(1, 1), (2, 1), (0, 0)]);
}

#[test]
fn a_chain_is_built_and_taken_back() {
    let mut boxed = scorecard(Game::Boxed, "rth/ila/gpd/ocy");
    assert_eq!(boxed.next_letter(), None);
    assert_eq!(reply(&mut boxed, "haptic"), "haptic: yes");
    assert_eq!(boxed.next_letter(), Some('c'));
    assert_eq!(reply(&mut boxed, "dot"), "dot: the next word must begin with C");
    assert_eq!(reply(&mut boxed, "coy"), "coy: two letters in a row from one side");

    boxed.enter("clod").unwrap();
    assert_eq!(boxed.take_back().unwrap().unwrap().text(), "clod");
    assert_eq!(reply(&mut boxed, "cardiology"), "cardiology: that solves it!");
    assert_eq!(boxed.score(), ["Solved in 2 words"]);

    while boxed.take_back().unwrap().is_some() {}
    assert_eq!(boxed.letters_left().len(), 12);
}

#[test]
fn a_word_that_lacks_only_its_accents_gets_advice() {
    let mut board = scorecard_with(&solver_of("γάτα"), Game::Board, "γά/τα");
    assert_eq!(reply(&mut board, "ΓΑΤΑ"), "γατα: check its accents");
    assert_eq!(reply(&mut board, "ΓΆΤΑ"), "γάτα: 1 point");
}

#[test]
fn a_word_search_is_played_against_its_own_list() {
    let settings = Settings { rules: Some(Rules::WORD_SEARCH), ..Settings::default() };
    let mut record = record(Game::Board, "category/milkyway/xxxxxcat", &settings);
    record.set_entries(["cat", "category", "Milky Way"].map(Entry::new).into());
    let solver = Solver::new(&record.own_words().unwrap()).rules(record.rules());
    let mut search = Scorecard::new(&record, &solver).unwrap();

    assert_eq!(search.list()[2].blanks(1), "M____ ___");
    assert_eq!(
        reply(&mut search, "milky, way"),
        "0 of 2 words accepted; milky: keep going; way: not on the list"
    );
    assert_eq!(reply(&mut search, "milky way cat category"), "3 of 3 words accepted");
    assert!(search.is_complete());
}

#[test]
fn a_clock_counts_only_while_it_runs() {
    let at = Duration::from_secs;
    let mut clock = Clock::new(Some(at(180)));
    assert_eq!(clock.seconds_left(at(50)), Some(180));
    clock.start(at(100));
    assert_eq!(clock.seconds_left(Duration::from_millis(100_250)), Some(180));
    clock.stop(at(119));
    assert_eq!((clock.seconds_left(at(700)), clock.until_next_second(at(700))), (Some(161), None));
    clock.start(at(700));
    assert!(!clock.is_up(at(860)) && clock.is_up(at(861)));
}

#[test]
fn every_game_and_preset_has_a_name_and_a_new_puzzle() {
    let games = Game::ALL.iter().map(|game| game.name());
    for name in games.chain(Rules::ALL.iter().map(Rules::name)) {
        let (game, rules) = game_named(name).unwrap();
        let settings = Settings { rules, ..Settings::default() };
        let solver = common_solver().rules(settings.rules());
        let record = new_puzzle(game, &solver, &settings, Seed::new(1)).unwrap();
        assert!(record.game.name() == name || record.rules().name() == name, "{name}");
        assert!(!Scorecard::new(&record, &solver).unwrap().is_complete(), "{name}");
    }
    assert_eq!(game_named("./bee"), None);
}

#[test]
fn presets_have_different_boards_on_one_day() {
    let boards = [Rules::WORD_HUNT, Rules::SQUAREDLE, Rules::RUZZLE].map(|rules| {
        let settings = Settings { rules: Some(rules), ..Settings::default() };
        let solver = common_solver().rules(rules);
        new_puzzle(Game::Board, &solver, &settings, Seed::daily(Duration::ZERO)).unwrap().line()
    });
    assert_eq!(HashSet::from(boards).len(), 3);
}

#[test]
fn a_daily_puzzle_lasts_until_midnight() {
    let solver = common_solver();
    let at_hour = |hour: u64| {
        let seed = Seed::daily(Duration::from_secs(hour * 3600));
        new_puzzle(Game::Bee, &solver, &Settings::default(), seed).unwrap().line()
    };
    assert_eq!(at_hour(0), at_hour(23));
    assert_eq!(HashSet::from([23, 24, 48].map(at_hour)).len(), 3);
}

#[test]
fn a_solved_chain_takes_no_more_words_until_one_is_taken_back() {
    let record = gridwords::record::PuzzleReader::default()
        .parse(r#"{"sides": ["rth", "ila", "gpd", "ocy"]}"#)
        .unwrap();
    let mut scorecard = Scorecard::new(&record, &record.solver(None).unwrap()).unwrap();
    assert!(!scorecard.enter("haptic cardiology").unwrap().has_rejection());
    assert_eq!(scorecard.enter("yard").unwrap().message, "yard: it is solved already");
    assert_eq!((scorecard.next_letter(), scorecard.used_cells().len()), (None, 12));
    scorecard.take_back().unwrap();
    assert_eq!((scorecard.next_letter(), scorecard.used_cells().len()), (Some('c'), 6));
}

#[test]
fn a_touched_path_follows_the_rules_of_its_game() {
    let scorecard = |json: &str| {
        let record: Record = serde_json::from_str(json).unwrap();
        Scorecard::new(&record, &record.solver(None).unwrap()).unwrap()
    };
    let board = scorecard(r#"{"board": "c?t/xxx"}"#);
    let path = board.extended(&[(0, 0), (0, 1)], (0, 2)).unwrap();
    assert_eq!(board.letters_along(&path).unwrap(), "cat");
    for refused in [(0, 0), (0, 2), (5, 5)] {
        assert_eq!(board.extended(&[(0, 0)], refused), None);
    }

    let lines = scorecard(r#"{"game": "wordsearch", "board": "cat/xxx", "entries": ["cat"]}"#);
    assert_eq!(lines.extended(&[(0, 0), (1, 1)], (0, 2)), Some(path));
    assert_eq!(lines.extended(&[(0, 0)], (1, 2)), None);
    assert_eq!(lines.letters_along(&[(0, 2), (0, 1), (0, 0)]).unwrap(), "cat");
    let endless =
        scorecard(r#"{"game": "wordsearch", "board": "cat/xxx", "wrap": true, "reuse": true}"#);
    assert_eq!(endless.extended(&[(0, 0)], (0, 1)), Some(vec![(0, 0), (0, 1)]));

    let bee = scorecard(r#"{"game": "bee", "letters": "cabinet"}"#);
    assert!(bee.extended(&[(0, 1)], (0, 1)).is_some());
}
