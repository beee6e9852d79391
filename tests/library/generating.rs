//! Rolling boards and making puzzles to order.

use std::collections::HashSet;

use gridwords::{Board, Dice, Dictionary, ErrorKind, Generator, Rules, Solver};

use crate::solver_of;

pub(crate) fn common() -> Solver {
    Solver::new(&Dictionary::common())
}

pub(crate) fn tiles(board: &Board) -> Vec<String> {
    let cells =
        (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |column| (row, column)));
    cells.filter_map(|(row, column)| board.tile(row, column)).collect()
}

/// These are a promise to users. A failure here is never mended by changing them.
#[test]
fn a_seed_rolls_the_same_boards_for_ever() {
    let second =
        |mut generator: Generator| generator.board().and(generator.board()).unwrap().to_string();
    let with = |name| second(Generator::new(&common(), 7).dice(Dice::named(name).unwrap()));
    let by_frequency = Generator::new(&solver_of("quiz año tea"), u64::MAX).size((2, 5));
    let rolls: Vec<_> = Dice::names().map(with).chain([second(by_frequency)]).collect();
    assert_eq!(
        rolls,
        [
            "tflh/eean/wgdm/nduw",
            "ndoj/kear/vode/sbys",
            "nfnsc/nswkr/tmyet/midal/daero",
            "sfnsc/nswkr/tmyet/mhdal/daero",
            "emoahu/stoeet/tnje[qu]f/rooyex/ttttto/thvlay",
            "aeaao/o[qu][qu]io"
        ]
    );
}

#[test]
fn each_face_and_each_place_is_equally_likely() {
    let dice = Dice::parse("abc\nde\nf\ngh", &Rules::BOGGLE).unwrap();
    let mut generator = Generator::new(&common(), 1).dice(dice);
    let boards: Vec<_> = (0..12_000).map(|_| tiles(&generator.board().unwrap())).collect();
    for (letter, expected) in [("a", 1_000), ("c", 1_000), ("e", 1_500), ("f", 3_000)] {
        for cell in 0..4 {
            let count = boards.iter().filter(|tiles| tiles[cell] == letter).count();
            assert!(count.abs_diff(expected) < expected / 10, "{letter} in cell {cell}: {count}");
        }
    }
}

#[test]
fn the_rules_the_size_or_the_language_choose_the_dice() {
    let roll = |generator: Generator| generator.clone().board().unwrap();
    let named = |name| roll(Generator::new(&common(), 3).dice(Dice::named(name).unwrap()));
    assert_eq!(roll(Generator::new(&common(), 3)), named("new"));
    assert_eq!(roll(Generator::new(&common(), 3).size((5, 5))), named("big"));
    assert_eq!(roll(Generator::new(&common().rules(Rules::SUPER), 3)), named("super"));
    assert!(
        tiles(&roll(Generator::new(&solver_of("кот ток"), 3)))
            .iter()
            .all(|tile| "кот".contains(tile))
    );
}

#[test]
fn qu_in_a_dice_file_is_read_so_that_the_dice_match() {
    let parse = |text| Dice::parse(text, &Rules::BOGGLE).unwrap();
    let expected = parse("a,b,c\nd,e,f\nh,Qu,u");
    assert_eq!(parse("# three dice\nABC\nDEF\nHQU"), expected);
    assert_eq!(parse("ABC\nDEF\nHQuU"), expected);
}

#[test]
fn boards_meet_the_order() {
    let solver = common();
    let mut generator = Generator::new(&solver, 2)
        .min_words(120)
        .max_words(125)
        .use_all_cells(true)
        .include("Birthday")
        .include("happy");
    for _ in 0..3 {
        let solution = solver.boggle(&generator.board().unwrap()).unwrap();
        assert!((120..=125).contains(&solution.words().len()));
        assert!(solution.get("birthday").and(solution.get("happy")).is_some());
        assert_eq!(
            solution.words().iter().flat_map(|word| word.path()).collect::<HashSet<_>>().len(),
            16
        );
    }
    let barren = Generator::new(&solver, 2).max_words(0).board().unwrap();
    assert!(solver.boggle(&barren).unwrap().words().is_empty());
}

#[test]
fn a_word_that_the_dice_cannot_roll_is_refused_only_if_they_were_asked_for() {
    // F and K are on one die.
    let generator = Generator::new(&common(), 1).include("fork");
    assert!(common().boggle(&generator.clone().board().unwrap()).unwrap().get("fork").is_some());
    let error = generator.dice(Dice::named("new").unwrap()).board().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unmet);
}

#[test]
fn an_order_that_cannot_be_met_says_how_close_it_came() {
    let fault = |generator: Generator| generator.size((2, 2)).board().unwrap_err().to_string();
    let generator = || Generator::new(&solver_of("act cat tac cattle"), 1);
    assert!(fault(generator().min_words(5)).contains("the closest had 3 words"));
    assert!(fault(generator().include("cattle")).contains("held 0 of the 1 words"));
    assert!(fault(generator().include("dog")).contains("not in the dictionary"));
    assert!(fault(generator().min_words(2).max_words(1)).contains("at least 2 and at most 1"));
}

#[test]
fn cubes_and_bees_have_a_word_of_all_their_letters() {
    let solver = common();
    let mut generator = Generator::new(&solver, 4).min_words(20).max_words(40);
    let cubes: Vec<_> =
        (0..5).map(|_| solver.cube(&generator.cube().unwrap().parse().unwrap())).collect();
    let bees: Vec<_> =
        (0..5).map(|_| solver.bee(&generator.bee().unwrap().parse().unwrap())).collect();
    for solution in cubes.into_iter().chain(bees).map(Result::unwrap) {
        assert!((20..=40).contains(&solution.words().len()));
        assert!(solution.words().iter().any(|word| word.uses_all()));
    }
}

#[test]
fn a_game_of_single_letters_takes_the_first_letter_of_each_face() {
    let rolls = |generator: Generator| {
        let mut generator = generator.size((6, 6));
        Vec::from_iter((0..20).flat_map(|_| tiles(&generator.board().unwrap())))
    };
    let under = |rules| Generator::new(&common().rules(rules), 1);
    let faces = rolls(under(Rules::BOGGLE));
    let first_letters = Vec::from_iter(faces.iter().map(|face| face[..1].to_owned()));
    assert_ne!(faces, first_letters);
    for rules in [Rules::WORD_HUNT, Rules::SQUAREDLE, Rules::RUZZLE, Rules::WORD_SEARCH] {
        assert_eq!(rolls(under(rules)), first_letters);
        assert_eq!(rolls(under(rules).dice(Dice::named("super").unwrap())), faces);
    }
    assert_eq!(rolls(under(Rules::BOGGLE.plain_q(true))), faces);
}

#[test]
fn word_searches_meet_the_order() {
    for rules in [Rules::WORD_SEARCH, Rules::WORD_SEARCH.backwards(false)] {
        let solver = common().rules(rules);
        let generator = Generator::new(&solver, 2).size((7, 8));
        let solved = |mut generator: Generator| solver.boggle(&generator.board().unwrap()).unwrap();
        let full = solved(generator.clone().include("birthday").min_words(35).use_all_cells(true));
        assert!(full.words().len() >= 35 && full.get("birthday").is_some());
        assert_eq!(
            full.words().iter().flat_map(|word| word.path()).collect::<HashSet<_>>().len(),
            56
        );
        assert!(solved(generator.max_words(0)).words().is_empty());
    }
}

#[test]
fn a_new_order_gives_rejected_cubes_another_chance() {
    let mut generator = Generator::new(&solver_of("cautioned education"), 1).unique(true);
    assert!(generator.cube().unwrap_err().to_string().contains("only one word of all its letters"));
    assert!(generator.clone().board().is_err());
    assert!(generator.unique(false).cube().is_ok());
}
