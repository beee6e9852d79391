//! Word searches and Letter Boxed, against brute force.

use std::collections::BTreeSet;

use gridwords::{Board, Dictionary, ErrorKind, Puzzle, Rules, Solver, Verdict};

use crate::brute_force::{self, Moves};
use crate::random::{Random, written};
use crate::{solver_of, texts};

/// Whether every step of `path` is the same one, of those that are allowed.
fn is_straight(path: &brute_force::Path, board: &Board, moves: Moves, backwards: bool) -> bool {
    let forwards = [(0, 1), (1, 0), (1, 1), (-1, 1)];
    let ways = forwards.into_iter().flat_map(|(down, right)| [(down, right), (-down, -right)]);
    let mut ways = ways.filter(|way| {
        (backwards || forwards.contains(way)) && (moves.diagonals || way.0 * way.1 == 0)
    });
    let moved = |from: usize, step: isize, side: usize| match from.cast_signed() + step {
        to if moves.wrap => to.rem_euclid(side.cast_signed()),
        to => to,
    };
    ways.any(|(down, right)| {
        path.windows(2).all(|step| {
            let to =
                (moved(step[0].0, down, board.rows()), moved(step[0].1, right, board.columns()));
            to == (step[1].0.cast_signed(), step[1].1.cast_signed())
        })
    })
}

#[test]
fn word_searches_agree_with_brute_force() {
    let tiles = ["a", "a", "e", "e", "t", "t", "h", "q", "я", "[th]", ".", "?"];
    let (mut random, mut words_found) = (Random::new(11), 0);
    for round in 0..480 {
        let words: BTreeSet<_> =
            (0..80).map(|_| random.text(&["a", "e", "t", "h", "q", "я"], 5)).collect();
        let (moves, backwards) = (Moves::ALL[round % 8], round / 8 % 2 == 0);
        let rules = moves.apply(Rules::WORD_SEARCH).backwards(backwards);
        let board = Board::parse(&written(&random.rows(&tiles, 5)), &rules).unwrap();
        let solver = Solver::new(&Dictionary::from_words(&words).unwrap()).rules(rules);
        let solution = solver.boggle(&board).unwrap();

        for (word, (traced, verdict)) in words.iter().zip(solver.check(&board, &words).unwrap()) {
            let context = format!("{word} on {board} under {rules:?}");
            let mut paths = brute_force::paths(&board, word, moves);
            paths.retain(|path| {
                word.chars().count() >= 3 && is_straight(path, &board, moves, backwards)
            });
            assert_eq!(verdict == Verdict::Ok, !paths.is_empty(), "{context}");
            assert_eq!(solution.get(word).is_some(), !paths.is_empty(), "{context}");
            for answer in solution.get(word).into_iter().flat_map(|answer| [answer, &traced]) {
                assert!(
                    paths.contains(&answer.path().collect()) && answer.points() == 1,
                    "{context}"
                );
            }
        }
        words_found += solution.words().len();
    }
    assert!(words_found > 1_000, "only {words_found} words were put to the test");
}

/// Every chain of one word, then of two and so on, until some use all the `letters`.
fn shortest_chains(words: &[&str], letters: &str) -> Option<Vec<String>> {
    let mut chains: Vec<String> = words.iter().map(|&word| word.to_owned()).collect();
    for _ in 0..4 {
        let is_complete = |chain: &&String| letters.chars().all(|letter| chain.contains(letter));
        let complete: Vec<String> = chains.iter().filter(is_complete).cloned().collect();
        if !complete.is_empty() || chains.is_empty() {
            return Some(complete);
        }
        let longer = |chain: &String| {
            let next = words.iter().filter(|word| word.chars().next() == chain.chars().next_back());
            next.map(|word| format!("{chain} {word}")).collect::<Vec<_>>()
        };
        chains = chains.iter().flat_map(longer).collect();
    }
    None
}

#[test]
fn letter_boxed_agrees_with_brute_force() {
    let (mut random, mut lengths) = (Random::new(12), BTreeSet::new());
    for _ in 0..400 {
        let sides = random.pick(&["ab/cd/eé", "abc/de/é", "a/b/c/d", "abc/deé"]);
        let words: BTreeSet<_> =
            (0..100).map(|_| random.text(&["a", "b", "c", "d", "e", "é", "x"], 5)).collect();
        let side_of = |letter| sides.split('/').position(|side| side.contains(letter));
        let is_playable = |word: &&str| {
            let sides: Vec<_> = word.chars().map(side_of).collect();
            sides.len() >= 3
                && !sides.contains(&None)
                && sides.windows(2).all(|pair| pair[0] != pair[1])
        };
        let playable: Vec<_> = words.iter().map(String::as_str).filter(is_playable).collect();

        let solver = Solver::new(&Dictionary::from_words(&words).unwrap());
        let solution = solver.solve(&Puzzle::boxed(sides).unwrap()).unwrap();
        assert_eq!(texts(&solution), playable, "{sides}");
        let line = |chain: Vec<&gridwords::Word>| {
            Vec::from_iter(chain.iter().map(|word| word.text())).join(" ")
        };
        let chains: Vec<_> = solver.chains(&solution).unwrap().map(line).collect();
        match shortest_chains(&playable, &sides.replace('/', "")) {
            Some(expected) => assert_eq!(chains, expected, "{sides}"),
            None => assert!(chains.iter().all(|chain| chain.matches(' ').count() >= 4), "{sides}"),
        }
        lengths.insert(chains.first().map(|chain| chain.split(' ').count()));
    }
    assert!(
        [None, Some(1), Some(2), Some(3), Some(4)].iter().all(|length| lengths.contains(length)),
        "{lengths:?}"
    );
}

#[test]
fn a_box_may_be_written_in_several_ways_but_has_each_letter_once() {
    for text in [
        "LME IUF WCB OAS",
        "lme, iuf, wcb, oas",
        "lmeiufwcboas",
        "Today\n\nlme\niuf\nwcb\noas",
        r#"["LME","IUF","WCB","OAS"]"#,
        "# today\nl m e\ni u f\nw c b\no a s\n",
    ] {
        assert_eq!(Puzzle::boxed(text).unwrap().to_string(), "lme/iuf/wcb/oas", "{text}");
    }
    for (text, cause) in [
        ("lme/iuf/wcb/oal", "'l' is given twice"),
        ("lmeiufwcboa", "twelve letters"),
        ("lm?/iuf", "'?' is not a letter"),
        ("abcdefg/hijklmn/opqrstu", "the limit is 20 letters"),
    ] {
        assert!(Puzzle::boxed(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn chains_too_many_to_list_are_refused() {
    // Two hundred ways to take each of three steps.
    let step = |[from, by, to]: [char; 3]| {
        (1..=200).map(move |turns| {
            format!(
                "{from}{}{to}",
                format!("{by}{to}{from}").repeat(turns % 80)
                    + &format!("{by}{from}").repeat(turns / 80)
                    + &by.to_string()
            )
        })
    };
    let words: Vec<_> =
        [['a', 'b', 'c'], ['c', 'd', 'e'], ['e', 'f', 'g']].into_iter().flat_map(step).collect();
    let solver = solver_of(&words.join(" "));
    let solution = solver.solve(&Puzzle::boxed("a/b/c/d/e/f/g").unwrap()).unwrap();
    assert_eq!(solver.chains(&solution).err().map(|error| error.kind()), Some(ErrorKind::TooLarge));
}
