//! No input may panic or hang.

use gridwords::{
    Bee, Board, Cube, Dice, Dictionary, ErrorKind, Generator, Rules, Scorer, Solution, Solver,
    TextReader, WordList,
};

use crate::decoding::Trickle;
use crate::dictionaries::{FORMAT_1, read};
use crate::random::Random;
use crate::{solver_of, texts};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "a", "b", "Q", "u", "qu", "cat", "title", "é", "\u{301}", "ß", "İ", "字", "ᄀ", "ᅡ", "\u{200b}",
    " ", " ", "\n", "\n", "\r", "\t", ",", ";", "|", "/", "-", "+", ".", "#", "?", ":", ":dl",
    "[", "]", "\"", "'", "{", "null", "1", "2", "0", "x", "99999999999", "\u{1b}",
];

/// Makes the checksum right again after a change.
fn resealed(mut file: Vec<u8>) -> Vec<u8> {
    let checksum = crc32fast::hash(&file[16..]);
    file[12..16].copy_from_slice(&checksum.to_le_bytes());
    file
}

/// Whether each thing that reads a dictionary's nodes succeeds. What it gives must be words.
fn exercise(dictionary: &Dictionary) -> [bool; 5] {
    let solver = Solver::new(dictionary).max_steps(20_000);
    let (mut scorer, board) = (Scorer::new(&solver), "ca/st".parse().unwrap());
    let is_sound = |word: &str| {
        assert!(
            word.chars().all(|c| c.is_alphabetic() || !c.is_ascii() && !c.is_control()),
            "{word:?}"
        )
    };
    let are_sound = |solution: Solution| texts(&solution).into_iter().for_each(is_sound);
    [
        dictionary.words().all(|word| word.map(|word| is_sound(&word)).is_ok()),
        solver.boggle(&"c?/?t".parse().unwrap()).map(are_sound).is_ok(),
        solver.cube(&"?????".parse().unwrap()).map(are_sound).is_ok(),
        (0..3).all(|_| scorer.score(&board).is_ok()),
        Generator::new(&solver, 1).board().is_ok(),
    ]
}

#[test]
fn any_text_is_a_puzzle_that_prints_and_solves_or_else_an_error() {
    let (mut random, solver, mut boards) = (Random::new(4), solver_of("cat abu baa"), 0);
    for _ in 0..30_000 {
        let text = random.text(PIECES, 12);
        let size = (random.below(4), random.below(4));
        let read = [
            text.parse(),
            Board::parse_sized(&text, &Rules::RUZZLE, size),
            Board::parse_letters(&text),
        ];
        for board in read.into_iter().flatten() {
            assert_eq!(board.to_string().parse::<Board>().ok().as_ref(), Some(&board), "{text:?}");
            solver.boggle(&board).unwrap();
            assert!(Cube::new(board.clone()).iter().all(|cube| solver.cube(cube).is_ok()));
            assert!(Bee::new(board).iter().all(|bee| solver.bee(bee).is_ok()));
            boards += 1;
        }
        if let Ok(dice) = Dice::parse(&text, &Rules::BOGGLE) {
            Generator::new(&solver, 1).dice(dice).size((1, 1)).board().unwrap();
        }
    }
    assert!(boards > 3_000, "only {boards} texts were boards");
}

#[test]
fn any_bytes_are_a_list_of_findable_words_or_else_an_error() {
    let (mut random, mut lists) = (Random::new(5), 0);
    for _ in 0..1_500 {
        let mut bytes = random.text(PIECES, 20).into_bytes();
        let at = random.below(bytes.len());
        bytes[at] = random.pick(&[bytes[at], 0, 0xff, 0xe9]);
        if let Ok(dictionary) = read(&bytes) {
            assert!(
                dictionary.words().all(|word| dictionary.contains(&word.unwrap()).unwrap()),
                "{bytes:?}"
            );
            lists += 1;
        }
    }
    assert!(lists > 200, "only {lists} were lists");
}

#[test]
fn any_text_is_a_players_entries_or_else_an_error() {
    let (mut random, mut entries) = (Random::new(7), 0);
    for _ in 0..10_000 {
        let text = random.text(PIECES, 20);
        for piece in WordList::played(TextReader::new(Trickle(text.as_bytes())).unwrap()).flatten()
        {
            assert!(
                piece.iter().all(|entry| !entry.is_empty() && text.contains(entry)),
                "{text:?}"
            );
            entries += piece.len();
        }
    }
    assert!(entries > 10_000, "only {entries} entries were read");
}

#[test]
fn nonsense_behind_a_good_checksum_gives_errors() {
    let (mut random, mut faults_met) = (Random::new(6), 0);
    for _ in 0..3_000 {
        let mut file = FORMAT_1.to_vec();
        for _ in 0..=random.below(4) {
            let at = 16 + random.below(file.len() - 16);
            file[at] = random.below(256) as u8;
        }
        if let Ok(dictionary) = read(&resealed(file)) {
            faults_met += usize::from(exercise(&dictionary).contains(&false));
        }
    }
    assert!(faults_met > 300, "only {faults_met} faults were met");
}

#[test]
fn a_small_file_of_endless_words_is_cut_short() {
    // Forty nodes, each leading by every letter to the one before: 26⁴⁰ words.
    let mut fst = vec![0; 16];
    for distance in (0..40).map(|node| u8::from(node > 0)) {
        fst.extend([distance; 26].into_iter().chain((b'a'..=b'z').rev()).chain([0x10, 0x40 | 26]));
    }
    let fields = [1, 0, 0, 5, 0, fst.len() as u32 - 1, 1, fst.len() as u32, u32::from('a'), 500];
    let header = FORMAT_1[..8].iter().copied().chain(fields.into_iter().flat_map(u32::to_le_bytes));
    let dictionary = read(&resealed(header.chain(fst).collect())).unwrap();

    assert!(dictionary.contains("anythingatall").unwrap());
    assert_eq!(dictionary.words().last().unwrap().unwrap_err().kind(), ErrorKind::Damaged);
    let (solver, wild) = (Solver::new(&dictionary), "?".repeat(25));
    assert_eq!(solver.boggle(&wild.parse().unwrap()).unwrap_err().kind(), ErrorKind::Damaged);
    assert_eq!(solver.cube(&wild.parse().unwrap()).unwrap_err().kind(), ErrorKind::Damaged);
}
