//! Judging words and paths on every kind of puzzle, as a game would.

use std::collections::BTreeSet;

use gridwords::{
    Bee, Board, Cube, Dictionary, DictionaryBuilder, Error, Generator, Objective, Optimizer,
    Puzzle, Referee, Rules, Scorer, Solution, Solver, TextReader, Verdict, WordList,
};

use crate::brute_force::{self, Moves};
use crate::random::{Random, written};
use crate::solver_of;

#[test]
fn a_verdict_on_a_cube_or_a_bee_agrees_with_its_solution_and_with_brute_force() {
    let (mut random, mut verdicts) = (Random::new(13), BTreeSet::new());
    for round in 0..240 {
        let words: BTreeSet<_> =
            (0..100).map(|_| random.text(&["a", "e", "t", "h", "s"], 6)).collect();
        let solver = Solver::new(&Dictionary::from_words(&words).unwrap());
        let fancy = if round % 3 == 2 { "x" } else { random.pick(&["th", "?"]) };
        let tiles = [0; 9].map(|_| random.pick(&["a", "e", "e", "t", "h", "s", "x", fancy]));
        let board = Board::from_tiles(tiles.chunks(3)).unwrap();
        let can_make = |word: &str| match round % 3 {
            0 => brute_force::spells(&tiles, None, word),
            1 => !brute_force::paths(&board, word, Moves::USUAL).is_empty(),
            _ => word.chars().all(|letter| tiles.concat().contains(letter)),
        };
        let puzzle: Puzzle = match round % 3 {
            2 => Bee::new(board.clone()).unwrap().into(),
            kind => Cube::new(board.clone()).unwrap().adjacent(kind == 1).into(),
        };
        let (solution, mut referee) = (solver.solve(&puzzle).unwrap(), solver.referee(&puzzle));
        for word in words.iter().filter(|word| word.len() >= 4) {
            let (judged, verdict) = referee.judge(word).unwrap();
            let expected = match solution.get(word) {
                Some(answer) => (Verdict::Ok, answer.points()),
                None => (if can_make(word) { Verdict::NoCentre } else { Verdict::NotOnBoard }, 0),
            };
            assert_eq!((verdict, judged.points()), expected, "{word} on {puzzle}");
            assert_eq!(solution.verdict(word).unwrap(), verdict, "{word} on {puzzle}");
            verdicts.insert((round % 3, verdict.to_string()));
        }
    }
    assert_eq!(verdicts.len(), 9, "{verdicts:?}");
}

#[test]
fn a_path_counts_exactly_if_it_is_a_way_to_spell_a_word() {
    let (mut random, mut accepted) = (Random::new(14), 0);
    for round in 0..400 {
        let (moves, rules) = (Moves::ALL[round % 8], Moves::ALL[round % 8].apply(Rules::RUZZLE));
        let words: BTreeSet<_> = (0..60).map(|_| random.text(&["a", "t", "h"], 4)).collect();
        let board = Board::parse(
            &written(&random.rows(&["a", "t", "h:tl", "a:dw", "[th]", "."], 3)),
            &rules,
        )
        .unwrap();
        let mut referee = Solver::new(&Dictionary::from_words(&words).unwrap())
            .rules(rules)
            .referee(&board.clone().into());
        for _ in 0..30 {
            let path: Vec<_> =
                (0..=random.below(4)).map(|_| (random.below(3), random.below(3))).collect();
            let word: String =
                path.iter().filter_map(|&(row, column)| board.tile(row, column)).collect();
            let counts = word.len() >= 2
                && words.contains(&word)
                && brute_force::paths(&board, &word, moves).contains(&path);
            referee.next_player();
            let (judged, verdict) = referee.judge_path(&path).unwrap();
            assert_eq!(verdict == Verdict::Ok, counts, "{path:?} on {board} with {moves:?}");
            let points = counts.then(|| brute_force::points(&rules, &board, &word, &path));
            assert_eq!(judged.points(), points.unwrap_or(0));
            accepted += usize::from(counts);
        }
    }
    assert!(accepted > 200, "only {accepted} paths counted");
}

#[test]
fn a_path_through_a_wildcard_takes_the_first_word_that_fits() {
    let mut referee = solver_of("cut cot cots").referee(&"c?/st".parse::<Board>().unwrap().into());
    let (word, verdict) = referee.judge_path(&[(0, 0), (0, 1), (1, 1)]).unwrap();
    assert_eq!((word.text(), verdict), ("cot", Verdict::Ok));
    assert_eq!(referee.judge("cot").unwrap().1, Verdict::Duplicate);
}

#[test]
fn many_words_on_a_large_board_get_the_verdicts_that_each_gets_alone() {
    let solver = Solver::new(&Dictionary::common());
    let board = Generator::new(&solver, 1).size((12, 12)).board().unwrap();
    let words: Vec<_> = Dictionary::common().words().map(Result::unwrap).step_by(40).collect();
    let together = solver.check(&board, &words).unwrap();
    for (word, (judged, verdict)) in words.iter().zip(&together) {
        let (alone, expected) = &solver.check(&board, [word]).unwrap()[0];
        assert_eq!((judged.points(), verdict), (alone.points(), expected), "{word}");
    }
    assert!(together.iter().filter(|(_, verdict)| *verdict == Verdict::Ok).count() > 30);
}

#[test]
fn a_prefix_continues_only_if_a_longer_word_that_counts_has_it() {
    let dictionary =
        Dictionary::from_words(["cat", "cats", "dog", "dogs"]).unwrap().without(["dogs"]).unwrap();
    let continues = |prefix| dictionary.continues(prefix).unwrap();
    assert_eq!(["", "C", "cat", "do"].map(continues), [true; 4]);
    assert_eq!(["cats", "dog", "x"].map(continues), [false; 3]);
}

#[test]
fn rules_and_objectives_read_back() {
    let rules = Rules::WORD_SEARCH.min_length(5).wrap(true).backwards(false);
    assert_eq!(
        (rules.shortest_word(), Rules::BIG.shortest_word(), Rules::BIG.points("LETTERS")),
        (5, 4, 5)
    );
    assert!(
        rules.is_straight()
            && rules.has_plain_q()
            && rules.allows_wrap()
            && rules.allows_diagonals()
    );
    assert!(!rules.allows_backwards() && !rules.allows_reuse() && !Rules::BOGGLE.has_plain_q());
    assert_eq!("Words".parse::<Objective>().unwrap(), Objective::Words);
    assert!("fun".parse::<Objective>().is_err());
}

// What threads may share. These fail by not compiling.
const _: () = {
    const fn is_shared<T: Send + Sync>() {}
    const fn is_sent<T: Send>() {}
    is_shared::<(Dictionary, DictionaryBuilder, WordList, Error)>();
    is_shared::<(Board, Cube, Bee, Puzzle, Rules)>();
    is_shared::<(Solver, Solution, Referee, Scorer, Generator, Optimizer)>();
    is_sent::<TextReader<'static>>();
};
