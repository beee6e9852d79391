//! No input may cause a panic or a hang: each is either understood or refused with an error.

use gridwords::{
    Bee, Board, Cube, Dice, Dictionary, ErrorKind, Generator, Rules, Scorer, Solution, Solver,
    TextReader, WordList,
};
use proptest::collection::vec;
use proptest::prelude::any;
use proptest::sample::Index;

use crate::decoding::Trickle;
use crate::dictionaries::{FORMAT_1, read};
use crate::strategies::{cases, for_all, one_of, text};
use crate::{solver_of, texts, words_of};

/// What random text is made of: letters that are awkward to normalise, and everything that has
/// a meaning to one of the parsers.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "a", "b", "Q", "u", "qu", "cat", "title", "é", "\u{301}", "ß", "İ", "字", "ᄀ", "ᅡ", "\u{200b}",
    " ", " ", "\n", "\n", "\r", "\t", ",", ";", "|", "/", "-", "+", ".", "#", "?", ":", ":dl",
    "[", "]", "\"", "'", "{", "null", "1", "2", "0", "x", "99999999999", "\u{1b}",
];

// Places in a compiled dictionary, whose layout is in `docs/dictionaries.md`.
const MAGIC_LENGTH: usize = 8;
const CHECKSUM_OFFSET: usize = 12;
const CHECKED_FROM: usize = 16;

#[test]
fn any_text_is_a_puzzle_that_prints_and_solves_or_else_an_error() {
    let solver = solver_of("cat abu baa");
    let sizes = (0..4_usize, 0..4_usize);

    let mut boards = 0;
    for_all(cases(32_000), (text(PIECES, 12), sizes), |(text, size)| {
        for parsed in [
            text.parse(),
            Board::parse_sized(&text, &Rules::RUZZLE, size),
            Board::parse_letters(&text),
        ] {
            let Ok(board) = parsed else { continue };
            assert_prints_and_solves(board, &solver);
            boards += 1;
        }
        if let Ok(dice) = Dice::parse(&text, &Rules::BOGGLE) {
            Generator::new(&solver, 1).dice(dice).size((1, 1)).board().unwrap();
        }
    });
    assert!(boards > 3_000, "only {boards} texts were boards");
}

/// Checks that the board reads back from its own text, and solves as every game that accepts it.
fn assert_prints_and_solves(board: Board, solver: &Solver) {
    assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
    solver.boggle(&board).unwrap();
    if let Ok(cube) = Cube::new(board.clone()) {
        solver.cube(&cube).unwrap();
    }
    if let Ok(bee) = Bee::new(board) {
        solver.bee(&bee).unwrap();
    }
}

#[test]
fn any_bytes_are_a_list_of_findable_words_or_else_an_error() {
    // One byte may become a NUL, a byte that UTF-8 never has, or a Latin-1 letter.
    let bad_bytes = one_of(&[None, Some(0), Some(0xff), Some(0xe9)]);
    let inputs = (text(PIECES, 20), bad_bytes, any::<Index>());

    let mut lists = 0;
    for_all(cases(4_000), inputs, |(text, bad_byte, place)| {
        let mut bytes = text.into_bytes();
        if let Some(bad_byte) = bad_byte {
            *place.get_mut(&mut bytes) = bad_byte;
        }
        let Ok(dictionary) = read(&bytes) else { return };
        for word in words_of(&dictionary) {
            assert!(dictionary.contains(&word).unwrap(), "{word:?} from {bytes:?}");
        }
        lists += 1;
    });
    assert!(lists > 200, "only {lists} were lists");
}

#[test]
fn any_text_is_a_players_entries_or_else_an_error() {
    let mut entries = 0;
    for_all(cases(11_000), text(PIECES, 20), |text| {
        let reader = TextReader::new(Trickle(text.as_bytes())).unwrap();
        for batch in WordList::played(reader) {
            let Ok(batch) = batch else { continue };
            for entry in batch.iter() {
                // Reading a quoted field drops its quotation marks, and joins its lines.
                let bare = |text: &str| text.replace(['"', ' ', '\n', '\r'], "");
                assert!(!entry.is_empty() && bare(&text).contains(&bare(entry)), "{entry:?}");
            }
            entries += batch.len();
        }
    });
    assert!(entries > 10_000, "only {entries} entries were read");
}

#[test]
fn a_damaged_dictionary_with_a_correct_checksum_gives_words_or_errors() {
    let changes = vec((CHECKED_FROM..FORMAT_1.len(), any::<u8>()), 1..=4);

    let mut faults_found_in_use = 0;
    for_all(cases(3_200), changes, |changes| {
        let mut file = FORMAT_1.to_vec();
        for (offset, byte) in changes {
            file[offset] = byte;
        }
        correct_checksum(&mut file);
        let Ok(dictionary) = read(&file) else { return };
        if use_in_every_way(&dictionary).iter().any(Result::is_err) {
            faults_found_in_use += 1;
        }
    });
    assert!(faults_found_in_use > 300, "only {faults_found_in_use} faults were found in use");
}

fn correct_checksum(file: &mut [u8]) {
    let checksum = crc32fast::hash(&file[CHECKED_FROM..]);
    file[CHECKSUM_OFFSET..CHECKED_FROM].copy_from_slice(&checksum.to_le_bytes());
}

/// Runs everything that reads a dictionary's nodes. Each may fail, but any word that it gives must
/// be made of letters.
fn use_in_every_way(dictionary: &Dictionary) -> [gridwords::Result<()>; 5] {
    let solver = Solver::new(dictionary).max_steps(20_000);
    [
        list_words(dictionary),
        solver.boggle(&"c?/?t".parse().unwrap()).map(assert_answers_are_letters),
        solver.cube(&"?????".parse().unwrap()).map(assert_answers_are_letters),
        score_with_an_index(&solver),
        Generator::new(&solver, 1).board().map(drop),
    ]
}

fn list_words(dictionary: &Dictionary) -> gridwords::Result<()> {
    for word in dictionary.words() {
        assert_is_letters(&word?);
    }
    Ok(())
}

/// A scorer builds its indexes only once it has solved some boards without them. The first boards
/// here have no letter of any word, so damage below the root cannot stop it before then.
fn score_with_an_index(solver: &Solver) -> gridwords::Result<()> {
    let mut scorer = Scorer::new(solver);
    let wordless = "xxxx/xxxx/xxxx/xxxx".parse().unwrap();
    for _ in 0..10 {
        scorer.score(&wordless)?;
    }

    // Totals, a board's words and a cube's words each have an index. All three are tried.
    let board: Board = "ca/st".parse().unwrap();
    let cube: Cube = "coast".parse().unwrap();
    let totals = scorer.score(&board).map(drop);
    let mut list = |puzzle| scorer.words(&puzzle).map(|words| words.for_each(assert_is_letters));
    totals.and(list(board.into())).and(list(cube.into()))
}

fn assert_answers_are_letters(solution: Solution) {
    for word in texts(&solution) {
        assert_is_letters(word);
    }
}

/// Outside ASCII this rejects only control characters, because a word may have combining marks.
fn assert_is_letters(word: &str) {
    let is_letter = |c: char| if c.is_ascii() { c.is_alphabetic() } else { !c.is_control() };
    assert!(word.chars().all(is_letter), "{word:?}");
}

#[test]
fn a_small_file_that_holds_endless_words_is_reported_as_damaged() {
    let dictionary = read(&file_of_endless_words()).unwrap();
    assert!(dictionary.contains("anythingatall").unwrap());
    assert_eq!(dictionary.words().last().unwrap().unwrap_err().kind(), ErrorKind::Damaged);

    let solver = Solver::new(&dictionary);
    let wildcards = "?".repeat(25);
    assert_eq!(solver.boggle(&wildcards.parse().unwrap()).unwrap_err().kind(), ErrorKind::Damaged);
    assert_eq!(solver.cube(&wildcards.parse().unwrap()).unwrap_err().kind(), ErrorKind::Damaged);
}

/// A compiled dictionary that claims 5 words but has more than 26⁴⁰. It has forty nodes, and every
/// letter leads from each node to the one before.
fn file_of_endless_words() -> Vec<u8> {
    // These are from the format of the `fst` crate, in which a node is read from its last byte.
    const FST_HEADER_LENGTH: usize = 16;
    const ONE_BYTE_DISTANCES: u8 = 0x10;
    const ENDS_A_WORD: u8 = 0x40;

    let mut fst = vec![0; FST_HEADER_LENGTH];
    for node in 0..40 {
        // A distance of 1 leads to the node before, and 0 to a final node with no branches.
        let distance = if node == 0 { 0 } else { 1 };
        fst.extend([distance; 26]);
        fst.extend((b'a'..=b'z').rev());
        fst.push(ONE_BYTE_DISTANCES);
        fst.push(ENDS_A_WORD | 26);
    }

    let fst_length = fst.len() as u32;
    let header = [
        1,              // The version.
        0,              // The checksum, which is corrected below.
        0,              // No folding.
        5,              // The number of words.
        0,              // The number of accented words.
        fst_length - 1, // The address of the root.
        1,              // The number of letters in the alphabet.
        fst_length,     // The length of the FST.
        u32::from('a'), // The one letter.
        500,            // How often it occurs.
    ];
    let mut file = FORMAT_1[..MAGIC_LENGTH].to_vec();
    for field in header {
        file.extend(field.to_le_bytes());
    }
    file.extend(fst);
    correct_checksum(&mut file);
    file
}
