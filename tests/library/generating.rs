//! Rolling boards with dice, and generating puzzles with constraints on their words.

use std::collections::HashSet;

use gridwords::record::{Game, Settings};
use gridwords::{Dice, ErrorKind, Generator, Rules, Solution};

use crate::{assert_mentions, common_solver, solver_of, tiles};

fn dice(name: &str) -> Dice {
    Dice::named(name).unwrap()
}

/// How many cells lie on the path of some word.
fn cells_used(solution: &Solution) -> usize {
    let cells: HashSet<_> = solution.words().iter().flat_map(|word| word.path()).collect();
    cells.len()
}

#[test]
fn a_seed_decides_the_puzzles() {
    for &game in Game::ALL {
        let puzzle = |seed| Generator::new(&common_solver(), seed).puzzle(game).unwrap();
        assert_eq!(puzzle(1), puzzle(1));
        assert_ne!(puzzle(1), puzzle(2));
    }
}

#[test]
fn a_new_puzzle_reads_back_from_its_text() {
    let mut generator = Generator::new(&common_solver(), 1).include("quit");
    for game in [Game::Cube, Game::Bee, Game::Anagram, Game::Boxed] {
        let puzzle = generator.puzzle(game).unwrap().puzzle;
        assert_eq!(game.parse(&puzzle.to_string(), &Settings::default(), None).unwrap(), puzzle);
    }
}

#[test]
fn each_face_and_each_place_is_equally_likely() {
    const BOARDS: usize = 12_000;

    let dice = Dice::parse("abc\nde\nf\ngh", &Rules::BOGGLE).unwrap();
    let mut generator = Generator::new(&common_solver(), 1).dice(dice);
    let boards: Vec<_> = (0..BOARDS).map(|_| tiles(&generator.board().unwrap())).collect();

    for (letter, faces_of_its_die) in [("a", 3), ("c", 3), ("e", 2), ("f", 1)] {
        // Each of the four dice lands in a given cell a quarter of the time.
        let expected = BOARDS / 4 / faces_of_its_die;
        for cell in 0..4 {
            let count = boards.iter().filter(|tiles| tiles[cell] == letter).count();
            assert!(count.abs_diff(expected) < expected / 10, "{letter} in cell {cell}: {count}");
        }
    }
}

#[test]
fn the_rules_the_size_or_the_language_choose_the_dice() {
    let usual = || Generator::new(&common_solver(), 3);
    let rolled_with = |name| usual().dice(dice(name)).board().unwrap();
    assert_eq!(usual().board().unwrap(), rolled_with("new"));
    assert_eq!(usual().size((5, 5)).board().unwrap(), rolled_with("big"));

    let mut super_rules = Generator::new(&common_solver().rules(Rules::SUPER), 3);
    assert_eq!(super_rules.board().unwrap(), rolled_with("super"));

    let russian = Generator::new(&solver_of("кот ток"), 3).board().unwrap();
    assert!(tiles(&russian).iter().all(|tile| "кот".contains(tile)), "{russian}");
}

#[test]
fn qu_in_a_dice_file_is_read_so_that_all_dice_have_as_many_faces() {
    let parse = |text| Dice::parse(text, &Rules::BOGGLE).unwrap();
    let expected = parse("a,b,c\nd,e,f\nh,Qu,u");
    assert_eq!(parse("# three dice\nABC\nDEF\nHQU"), expected);
    assert_eq!(parse("ABC\nDEF\nHQuU"), expected);
}

#[test]
fn boards_meet_their_constraints() {
    let solver = common_solver();
    let mut generator = Generator::new(&solver, 2)
        .min_words(120)
        .max_words(125)
        .use_all_cells(true)
        .include("Birthday")
        .include("happy");
    for _ in 0..3 {
        let solution = solver.boggle(&generator.board().unwrap()).unwrap();
        assert!((120..=125).contains(&solution.words().len()));
        assert!(solution.get("birthday").is_some());
        assert!(solution.get("happy").is_some());
        assert_eq!(cells_used(&solution), 4 * 4);
    }

    let without_words = Generator::new(&solver, 2).max_words(0).board().unwrap();
    assert!(solver.boggle(&without_words).unwrap().words().is_empty());
}

#[test]
fn word_searches_meet_their_constraints() {
    for rules in [Rules::WORD_SEARCH, Rules::WORD_SEARCH.backwards(false)] {
        let solver = common_solver().rules(rules);
        let generator = || Generator::new(&solver, 2).size((7, 8));

        let full = generator().min_words(35).use_all_cells(true).board();
        let solution = solver.boggle(&full.unwrap()).unwrap();
        assert!(solution.words().len() >= 35);
        assert_eq!(cells_used(&solution), 7 * 8);

        let without_words = generator().max_words(0).board().unwrap();
        assert!(solver.boggle(&without_words).unwrap().words().is_empty());
    }
}

#[test]
fn a_word_that_the_dice_cannot_roll_is_refused_only_if_the_dice_were_asked_for() {
    // In the usual dice, the only F and the only K are on one die.
    let solver = common_solver();
    let generator = || Generator::new(&solver, 1).include("fork");

    let board = generator().board().unwrap();
    assert!(solver.boggle(&board).unwrap().get("fork").is_some());
    assert_eq!(generator().dice(dice("new")).board().unwrap_err().kind(), ErrorKind::Unmet);
}

#[test]
fn constraints_that_cannot_be_met_are_refused_with_the_cause() {
    let tiny = || Generator::new(&solver_of("act cat tac cattle fig pin"), 1).size((2, 2));
    for (mut generator, cause) in [
        (tiny().min_words(5), "the closest had 3 words"),
        (tiny().include("cattle"), "held 0 of the 1 words"),
        (tiny().include("dog"), "not in the dictionary"),
        (tiny().min_words(2).max_words(1), "at least 2 and at most 1"),
    ] {
        assert_mentions(generator.board().unwrap_err(), cause);
    }
}

#[test]
fn a_cube_is_never_said_to_leave_cells_unused() {
    let mut generator =
        Generator::new(&crate::solver_of("cattlemen cattle frog"), 1).use_all_cells(true);
    generator = generator.min_words(3);
    let message = generator.cube().unwrap_err().to_string();
    assert_eq!(message, "found no cube with at least 3 words: the closest had 2 words");
}

#[test]
fn cubes_and_bees_have_a_word_that_uses_all_their_letters() {
    let solver = common_solver();
    let mut generator = Generator::new(&solver, 4).min_words(20).max_words(40);
    for game in [Game::Cube, Game::Bee].repeat(5) {
        let generated = generator.puzzle(game).unwrap();
        let solution = solver.solve(&generated.puzzle).unwrap();
        assert!((20..=40).contains(&solution.counted().words().len()));
        assert!(solution.get(&generated.key[0]).unwrap().uses_all());
    }
}

/// The tiles of twenty 6x6 boards. The dice of that size have faces such as Qu and Th.
fn tiles_of_large_boards(generator: Generator) -> Vec<String> {
    let mut generator = generator.size((6, 6));
    let mut all_tiles = Vec::new();
    for _ in 0..20 {
        all_tiles.extend(tiles(&generator.board().unwrap()));
    }
    all_tiles
}

#[test]
fn a_game_of_single_letters_takes_the_first_letter_of_each_face() {
    let under = |rules| Generator::new(&common_solver().rules(rules), 1);
    let faces = tiles_of_large_boards(under(Rules::BOGGLE));
    let first_letters: Vec<_> = faces.iter().map(|face| &face[..1]).collect();
    assert_ne!(faces, first_letters);

    for rules in [Rules::WORD_HUNT, Rules::SQUAREDLE, Rules::RUZZLE, Rules::WORD_SEARCH] {
        assert_eq!(tiles_of_large_boards(under(rules)), first_letters);
        // Dice that are asked for keep their whole faces.
        assert_eq!(tiles_of_large_boards(under(rules).dice(dice("super"))), faces);
    }
    // `plain_q` changes how a board is read, and not how it is rolled.
    assert_eq!(tiles_of_large_boards(under(Rules::BOGGLE.plain_q(true))), faces);
}

#[test]
fn changing_a_constraint_gives_rejected_cubes_another_chance() {
    // The two words are anagrams, so the only possible cube has two words that use all its letters.
    let mut generator = Generator::new(&solver_of("cautioned education"), 1).unique(true);
    assert_mentions(generator.cube().unwrap_err(), "only one pangram");
    // `unique` does not apply to boards.
    assert!(generator.clone().board().is_err());
    assert!(generator.unique(false).cube().is_ok());
}

#[test]
fn an_order_for_more_words_than_could_fit_is_refused_with_the_reason() {
    let mut huge = Generator::new(&common_solver(), 1).size((40, 40)).min_words(1_000_000);
    assert_mentions(huge.board().unwrap_err(), "that count");
    assert_mentions(huge.size((3, 3)).cube().unwrap_err(), "that count");

    let solver = solver_of("ox quiet table cat");
    let order = |words| Generator::new(&solver, 1).size((2, 2)).min_words(words).board();
    // With Qu on one tile, "quiet" fits four cells.
    assert_mentions(
        order(3).unwrap_err(),
        "the dictionary has 2 that count and could be on such a board",
    );
    assert!(order(1).is_ok());
}

#[test]
fn no_board_with_constraints_comes_twice_while_there_are_others() {
    let boards = |mut generator: Generator, count| {
        let mut texts = HashSet::new();
        for _ in 0..count {
            texts.insert(generator.board().unwrap().to_string());
        }
        texts.len()
    };
    let generator = Generator::new(&common_solver(), 1);
    assert_eq!(boards(generator.clone().size((3, 3)).include("chocolate"), 60), 60);
    // The word runs forwards or backwards, and after that the boards must repeat.
    assert_eq!(boards(generator.size((1, 3)).include("cat"), 7), 2);
}

#[test]
fn every_cell_of_a_large_board_can_be_in_a_word() {
    let solver = common_solver();
    let generator = Generator::new(&solver, 1).size((24, 24)).include("birthday").clean(true);
    let solution = solver.boggle(&generator.use_all_cells(true).board().unwrap()).unwrap();
    assert!(solution.get("birthday").is_some());
    assert_eq!(cells_used(&solution), 24 * 24);
}

#[test]
fn boards_are_repeated_once_the_search_finds_no_new_one() {
    // The long word only adds letters. They make a board slow to find, so it is the budget that
    // ends the tries for a third.
    let solver = solver_of("jumpy bcdfghklnr");
    let mut generator = Generator::new(&solver, 1).size((1, 5)).min_words(1);
    let mut boards: Vec<_> = (0..3).map(|_| tiles(&generator.board().unwrap()).concat()).collect();
    boards[..2].sort();
    assert_eq!(boards[..2], ["jumpy", "ypmuj"]);
    assert!(boards[..2].contains(&boards[2]));
}
