//! Making word searches from lists of entries, and finding entries on a board.
//!
//! Every puzzle is checked by brute force, which reads each run of cells in all eight directions.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::LazyLock;

use gridwords::{
    Board, Dictionary, Difficulty, Direction, ErrorKind, Fold, HiddenWord, Outline, TextReader,
    WordList, WordSearch, WordSearchMaker,
};

use crate::avoiding::{RUDE, rude_word_of_four_letters};
use crate::brute_force::{self, Cell, Path};
use crate::{assert_mentions, tiles, words_of};

/// The steps of [`Direction::ALL`], as rows down and columns to the right.
const STEPS: [(isize, isize); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

const EASY: &[Direction] = &[Direction::East, Direction::South];
const MEDIUM: &[Direction] =
    &[Direction::East, Direction::South, Direction::SouthEast, Direction::NorthEast];

const FLOWERS: [&str; 5] = ["rose", "tulip", "daisy", "lily", "poppy"];

static EVERYDAY_WORDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut words = words_of(&Dictionary::basic().without_plurals());
    words.retain(|word| (4..=10).contains(&word.len()));
    words
});

/// `length` different words from all over the alphabet. Each `number` gives another list.
fn everyday_list(number: usize, length: usize) -> Vec<&'static str> {
    const PRIME: usize = 7919;
    let word = |index| &EVERYDAY_WORDS[(number * length + index) * PRIME % EVERYDAY_WORDS.len()];
    (0..length).map(|index| word(index).as_str()).collect()
}

/// Every straight run of up to 16 cells, under the text that it spells.
fn readings(board: &Board) -> HashMap<String, Vec<Path>> {
    let mut readings: HashMap<String, Vec<Path>> = HashMap::new();
    for (start, _) in brute_force::tiles_by_cell(board) {
        for (down, right) in STEPS {
            let (mut row, mut column) = start;
            let mut text = String::new();
            let mut path = Vec::new();
            while let Some(tile) = board.tile(row, column)
                && path.len() < 16
            {
                text += &tile;
                path.push((row, column));
                readings.entry(text.clone()).or_default().push(path.clone());
                // A step back from 0 gives `usize::MAX`, where the board has no tile.
                row = row.wrapping_add_signed(down);
                column = column.wrapping_add_signed(right);
            }
        }
    }
    readings
}

fn shared_cells(one: &[Cell], other: &[Cell]) -> usize {
    one.iter().filter(|cell| other.contains(cell)).count()
}

/// The cells that no entry uses, in reading order, with their tiles.
fn spare_cells(puzzle: &WordSearch) -> Vec<(Cell, String)> {
    let used: HashSet<&Cell> = puzzle.words().iter().flat_map(HiddenWord::path).collect();
    let cells = brute_force::tiles_by_cell(puzzle.board()).into_iter();
    cells.filter(|(cell, _)| !used.contains(cell)).collect()
}

fn spare_text(puzzle: &WordSearch) -> String {
    spare_cells(puzzle).into_iter().map(|(_, tile)| tile).collect()
}

/// Checks that each entry has a place of its own, and that no entry, rude word or `avoided` word
/// can be read except within an entry.
#[track_caller]
fn assert_sound(puzzle: &WordSearch, avoided: &[&str]) {
    let board = puzzle.board();
    let words = puzzle.words();
    let readings = readings(board);
    for (index, word) in words.iter().enumerate() {
        // A tile never has a final form, such as the Hebrew ם.
        let letters = WordSearch::cells(word.word(), Fold::None).concat();
        assert!(readings[&letters].contains(&word.path().to_vec()), "{word:?} in {board}");
        let (down, right) = STEPS[word.direction() as usize];
        let (row, column) = word.path()[0];
        let second_cell = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        assert_eq!(word.path()[1], second_cell, "{word:?}");
        for other in &words[..index] {
            assert!(shared_cells(word.path(), other.path()) <= 1, "{word:?} overlaps {other:?}");
        }
    }

    let mut banned = words_of(&RUDE);
    banned.retain(|word| word.len() >= 3);
    banned.extend(avoided.iter().map(|&word| word.to_owned()));
    banned.extend(words.iter().map(|word| word.word().to_owned()));
    for text in banned {
        for path in readings.get(&text).into_iter().flatten() {
            let is_within = words.iter().any(|word| shared_cells(path, word.path()) == path.len());
            assert!(is_within, "a banned word is at {path:?} in {board}");
        }
    }
}

/// How many of `paths` share a cell with another.
fn count_crossing(paths: &[Path]) -> usize {
    let crosses =
        |path: &&Path| paths.iter().any(|other| other != *path && shared_cells(path, other) > 0);
    paths.iter().filter(crosses).count()
}

fn paths_of(words: &[HiddenWord]) -> Vec<Path> {
    words.iter().map(|word| word.path().to_vec()).collect()
}

/// How many more words the most used of `directions` has than the least used.
fn imbalance(words: &[HiddenWord], directions: &[Direction]) -> usize {
    assert!(words.iter().all(|word| directions.contains(&word.direction())));
    let count = |&direction| words.iter().filter(|word| word.direction() == direction).count();
    let counts: BTreeSet<usize> = directions.iter().map(count).collect();
    counts.last().unwrap() - counts.first().unwrap()
}

#[test]
fn phrases_and_words_within_words_each_have_a_place_of_their_own() {
    let entries = [
        "Milky Way",
        "T-Rex",
        "St. John's",
        "level",
        "Io",
        "lion",
        "cat",
        "category",
        "stop",
        "pots",
        "aa",
        "aaa",
    ];
    for directions in [&[Direction::West], EASY, MEDIUM, &Direction::ALL] {
        let mut maker = WordSearchMaker::new(1).directions(directions);
        for _ in 0..10 {
            let puzzle = maker.make(entries).unwrap();
            assert!(puzzle.words().iter().map(HiddenWord::entry).eq(entries));
            assert_eq!(puzzle.words()[2].word(), "stjohns");
            assert_sound(&puzzle, &[]);
        }
    }
}

#[test]
fn a_seed_repeats_its_puzzles_and_a_repeated_entry_is_hidden_once() {
    let entries = ["Hot Dog", "cat", "hotdog", "CAT", "emu"];
    let mut maker = WordSearchMaker::new(5);
    let first = maker.make(entries).unwrap();
    assert!(first.words().iter().map(HiddenWord::entry).eq(["Hot Dog", "cat", "emu"]));
    assert_eq!(first, WordSearchMaker::new(5).make(entries).unwrap());
    assert_ne!(first, maker.make(entries).unwrap());
}

#[test]
fn twenty_words_use_every_direction_cross_and_spread_out() {
    const PUZZLES: usize = 30;
    for directions in [EASY, MEDIUM, &Direction::ALL] {
        let mut maker = WordSearchMaker::new(1).directions(directions);
        let mut crossing = 0;
        let mut imbalances = Vec::new();
        let mut along_edges = 0;
        let mut spare_percent = 0;
        for number in 0..PUZZLES {
            let puzzle = maker.make(everyday_list(number, 20)).unwrap();
            let side = puzzle.board().rows();
            let paths = paths_of(puzzle.words());
            imbalances.push(imbalance(puzzle.words(), directions));
            assert!(count_crossing(&paths) >= 10, "{}", puzzle.board());

            let mut quarters = [0; 4];
            for &(row, column) in paths.iter().flatten() {
                quarters[2 * (2 * row / side) + 2 * column / side] += 1;
            }
            let letters: usize = quarters.iter().sum();
            assert!(quarters.iter().all(|&count| count > letters / 10), "{quarters:?}");

            let is_on_edge =
                |&(row, column): &Cell| row % (side - 1) == 0 || column % (side - 1) == 0;
            along_edges += paths.iter().filter(|path| path.iter().all(is_on_edge)).count();
            crossing += count_crossing(&paths);
            spare_percent += 100 * spare_cells(&puzzle).len() / (side * side);
        }
        let percent_of_words = |count| 100 * count / (20 * PUZZLES);
        let (crossing, along_edges) = (percent_of_words(crossing), percent_of_words(along_edges));
        println!("{crossing}% cross, {along_edges}% on edges, {}% spare", spare_percent / PUZZLES);
        // About one list in a hundred cannot be placed so evenly.
        let unbalanced = imbalances.iter().filter(|&&imbalance| imbalance > 1).count();
        assert!(unbalanced <= 1, "{imbalances:?}");
        assert!((60..=80).contains(&crossing));
        assert!(along_edges <= 15);
        assert!((28..=42).contains(&(spare_percent / PUZZLES)));
    }
}

#[test]
fn long_lists_and_tight_or_roomy_grids_are_sound() {
    assert_sound(&WordSearchMaker::new(1).make(everyday_list(0, 300)).unwrap(), &[]);
    assert_sound(&WordSearchMaker::new(1).size((3, 3)).make(["bat", "ore", "win"]).unwrap(), &[]);
    assert_sound(&WordSearchMaker::new(1).size((1, 9)).make(["bat", "ore"]).unwrap(), &[]);
    assert_sound(&WordSearchMaker::new(1).size((12, 12)).make(everyday_list(0, 18)).unwrap(), &[]);

    let mut maker = WordSearchMaker::new(1).size((50, 50)).avoid("THE").avoid("e e");
    assert_sound(&maker.make(FLOWERS).unwrap(), &["the", "ee"]);
}

#[test]
fn spare_cells_spell_no_lavatory_word_and_none_that_a_school_would_not_print() {
    let puzzle = WordSearchMaker::new(1).size((100, 100)).make(FLOWERS).unwrap();
    assert_sound(&puzzle, &["poo", "wee", "pee", "bum", "loo", "sex", "oaf", "nude"]);
}

#[test]
fn spare_cells_spell_no_rude_word_of_another_language_whatever_its_accents() {
    // Each list has the letters of its rude words, so that chance would spell them.
    for (list, rude) in [
        (["pato", "túnel", "cuñado", "pulpo"], ["chgn", "phyb", "pbab"]),
        (["tulipe", "école", "bête", "noël"], ["chgr", "phy", "pba"]),
        (["חתול", "זית", "ארון", "נחש"], ["זין", "חרא", "תחת"]),
        (["طير", "زيت", "خروف", "سمك"], ["طيز", "خرا", "سكس"]),
        (["चूहा", "तोता", "गांव", "डर"], ["चूत", "गांड", "चोद"]),
    ] {
        let puzzle = WordSearchMaker::new(1).size((80, 80)).make(list).unwrap();
        let rude = rude.map(rot13);
        for text in readings(puzzle.board()).keys().filter(|text| text.chars().count() <= 4) {
            let unaccented = WordSearch::cells(text, Fold::Accents).concat();
            assert!(!rude.contains(&unaccented), "a rude word is among {list:?}");
        }
    }
}

fn rot13(word: &str) -> String {
    let turn = |letter: char| match letter {
        'a'..='m' => char::from(letter as u8 + 13),
        'n'..='z' => char::from(letter as u8 - 13),
        _ => letter,
    };
    word.chars().map(turn).collect()
}

#[test]
fn an_entry_with_a_rude_word_of_another_language_is_hidden() {
    assert_sound(
        &WordSearchMaker::new(1).make(["computadora", "dispute", "cálculo"]).unwrap(),
        &[],
    );
}

#[test]
fn a_rude_entry_is_hidden_once() {
    let rude = rude_word_of_four_letters();
    assert_sound(&WordSearchMaker::new(1).size((30, 30)).make([&rude]).unwrap(), &[]);
}

#[test]
fn accents_stay_unless_folded_and_a_mark_shares_its_cell() {
    for (entry, fold, cells) in [
        ("Fuß", Fold::None, "f u ß"),
        ("Füße", Fold::German, "f u e s s e"),
        ("An\u{303}o", Fold::None, "a ñ o"),
        ("Año", Fold::Accents, "a n o"),
        ("Love ❤️", Fold::None, "l o v e"),
        ("पानी", Fold::None, "पा नी"),
        ("שָׁלוֹם", Fold::Accents, "ש ל ו מ"),
        ("น้ำตา", Fold::None, "น้ำ ต า"),
        ("中国", Fold::None, "中 国"),
    ] {
        let puzzle = WordSearchMaker::new(1).fold(fold).make([entry]).unwrap();
        let tile = |&(row, column): &Cell| puzzle.board().tile(row, column).unwrap();
        let found: Vec<String> = puzzle.words()[0].path().iter().map(tile).collect();
        assert_eq!(found.join(" "), cells);
        assert_eq!(WordSearch::find(puzzle.board(), entry, fold).unwrap(), puzzle.words());
        assert_sound(&puzzle, &[]);
    }
}

#[test]
fn spare_cells_have_the_whole_alphabet_and_only_the_accents_of_the_list() {
    let spare_letters = |entries: &[&str]| {
        let puzzle = WordSearchMaker::new(1).size((40, 40)).make(entries).unwrap();
        String::from_iter(BTreeSet::from_iter(spare_text(&puzzle).chars()))
    };
    assert_eq!(spare_letters(&["año", "sol"]), "abcdefghijklmnopqrstuvwxyzñ");
    assert_eq!(spare_letters(&["νερό"]), "αβγδεζηθικλμνξοπρστυφχψωό");
    assert_eq!(spare_letters(&["кіт"]), "абвгдежзиклмнопрстуфхцчшщьюяєі");

    // Two of these five cells have a vowel sign.
    let puzzle = WordSearchMaker::new(1).size((20, 20)).make(["पानी", "कमल"]).unwrap();
    let tiles = tiles(puzzle.board());
    let marked = tiles.iter().filter(|tile| tile.chars().count() > 1).count();
    assert!((120..=200).contains(&marked), "{marked} of 400");
    assert!(BTreeSet::from_iter(tiles).len() > 60);
}

#[test]
fn the_message_comes_first_in_the_spare_cells_and_spells_no_entry() {
    let long = "A rose by any other name would be a fine flower, so all the children of this town \
                wish you a very happy birthday and many more to come, with cake and games and \
                sunshine in the garden";
    for message in ["Spring is here!", "A rose is a rose", long] {
        let letters = message.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
        let mut maker = WordSearchMaker::new(1).message(message);
        for _ in 0..5 {
            let puzzle = maker.make(FLOWERS).unwrap();
            assert!(spare_text(&puzzle).starts_with(&letters), "{}", puzzle.board());
            assert_sound(&puzzle, &[]);
        }
    }
}

#[test]
fn a_message_cannot_have_an_avoided_word() {
    for (avoided, cause) in [("ell", r#"spells "ell", which"#), ("toll", r#""toll" backwards"#)] {
        let mut maker = WordSearchMaker::new(1).message("Hello, Tom").avoid(avoided);
        let error = maker.make(["cat"]).unwrap_err().to_string();
        assert!(error.starts_with("cannot use the message") && error.contains(cause), "{error}");
    }
}

/// The board with an `x` for each tile.
fn silhouette(board: &Board) -> String {
    let mark = |row, column| if board.tile(row, column).is_some() { 'x' } else { '.' };
    let line = |row| (0..board.columns()).map(|column| mark(row, column)).collect::<String>();
    Vec::from_iter((0..board.rows()).map(line)).join("/")
}

#[test]
fn an_outline_leaves_holes_outside_it() {
    let drawn = "..xxxxx../xxxxxxxxx/xxxx.xxxx/xxxxxxxxx/xxxxxxxxx/..xxxxx..";
    let heart =
        ".xxx.xxx./xxxx.xxxx/xxxxxxxxx/xxxxxxxxx/xxxxxxxxx/.xxxxxxx./..xxxxx../...xxx.../....x....";
    for (outline, expected) in [
        (Outline::Circle, "..xxx../.xxxxx./xxxxxxx/xxxxxxx/xxxxxxx/.xxxxx./..xxx.."),
        (Outline::Diamond, "...x.../..xxx../.xxxxx./xxxxxxx/.xxxxx./..xxx../...x..."),
        (Outline::Heart, heart),
        (Outline::Drawn(drawn.parse().unwrap()), drawn),
    ] {
        let puzzle = WordSearchMaker::new(1).outline(outline).make(&FLOWERS[..3]).unwrap();
        assert_eq!(silhouette(puzzle.board()), expected);
        assert_sound(&puzzle, &[]);
    }
}

#[test]
fn an_error_about_one_entry_carries_it_as_typed() {
    let maker = || WordSearchMaker::new(1);
    let long = "Ab".repeat(128);
    for (mut maker, entry, cause) in [
        (maker(), " R2-D2 ", "digit"),
        (maker(), "A.", "two letters"),
        (maker(), "की", "two letters"),
        (maker(), &long, "255 letters"),
        (maker().size((6, 6)), "Hippopotamus", "12 cells in a line"),
        (maker().size((1, 4)), "Dog", "too many letters"),
        (maker().size((3, 3)).directions(&[Direction::SouthEast]), "Dog", "no room"),
        (maker().avoid("hotdog"), "Hot Dog", "it is to be avoided"),
        (maker().avoid("TÖP").fold(Fold::Accents), "Stop", r#"also spells "top""#),
        (maker().avoid("pot").directions(&Direction::ALL), "Stop", r#"also spells "pot""#),
        (maker().avoid("pots").directions(&[Direction::East]), "Stop", r#""pots" backwards"#),
    ] {
        let error = maker.make(["cat", entry]).unwrap_err();
        assert_eq!(error.word(), Some(entry));
        assert_mentions(error, cause);
    }
}

#[test]
fn impossible_requests_are_refused() {
    let maker = || WordSearchMaker::new(1);
    for (mut maker, cause) in [
        (maker().directions(&[]), "one direction"),
        (maker().size((0, 5)), "one row"),
        (maker().size((usize::MAX, 2)), "too large"),
        (maker().size((6, 6)).message("Spring is here again at long last"), "the message needs 27"),
        (maker().message("Room 101"), "digit"),
        (maker().message("!!!"), "no letters"),
        (maker().message(&"a".repeat(501)), "too large"),
        (maker().outline(Outline::Drawn("xx/xx".parse().unwrap())).size((9, 9)), "drawn at 2x2"),
    ] {
        let error = maker.make(FLOWERS).unwrap_err();
        assert_eq!(error.word(), None);
        assert_mentions(error, cause);
    }
    assert_mentions(maker().make([""; 0]).unwrap_err(), "one entry");
    assert_eq!(maker().make(std::iter::repeat("cat")).unwrap_err().kind(), ErrorKind::TooLarge);
}

/// `count` entries of `length` letters, which are drawn from ten common ones.
fn random_entries(count: usize, length: usize) -> Vec<String> {
    let mut state = 1_u64;
    let mut letter = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        char::from(b"etaoinshrd"[(state >> 33) as usize % 10])
    };
    (0..count).map(|_| (0..length).map(|_| letter()).collect()).collect()
}

#[test]
fn very_long_entries_are_hidden_up_to_a_limit_on_their_letters() {
    let mut maker = WordSearchMaker::new(1);
    assert_eq!(maker.make(random_entries(100, 100)).unwrap().words().len(), 100);

    let error = maker.make(random_entries(1_001, 100)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooLarge);
    assert_mentions(error, "letters");
}

#[test]
fn an_entry_is_found_in_every_place_in_reading_order() {
    for (board, entry, fold, expected) in [
        ("cat/a.a/tac", "Cat", Fold::None, "0,0 e; 0,0 s; 2,2 w; 2,2 n"),
        ("noon/....", "noon", Fold::None, "0,0 e"),
        ("c.at/....", "cat", Fold::None, ""),
        ("ti[qu]/...", "quit", Fold::None, "0,2 w"),
        ("ira[qu]/....", "Iraq", Fold::None, ""),
        ("[qu]i/..", "qu", Fold::None, "0,0 e"),
        ("fuß/...", "Fuss", Fold::None, ""),
        ("fuß/...", "Fuss", Fold::German, "0,0 e"),
    ] {
        let places = WordSearch::find(&board.parse().unwrap(), entry, fold).unwrap();
        let describe = |place: &HiddenWord| {
            let (row, column) = place.path()[0];
            format!("{row},{column} {}", place.direction())
        };
        assert_eq!(Vec::from_iter(places.iter().map(describe)).join("; "), expected, "{board}");
    }
}

#[test]
fn a_direction_reads_back_in_any_case() {
    for direction in Direction::ALL {
        assert_eq!(direction.to_string().to_uppercase().parse::<Direction>().unwrap(), direction);
    }
    assert_mentions("up".parse::<Direction>().unwrap_err(), "no direction");
}

#[test]
fn diagonal_words_seldom_lie_side_by_side() {
    let mut maker = WordSearchMaker::new(1).size((15, 15));
    let mut touching_cells = 0;
    for number in 0..30 {
        let puzzle = maker.make(everyday_list(number, 20)).unwrap();
        for direction in [Direction::SouthEast, Direction::NorthEast] {
            let words = puzzle.words().iter().filter(|word| word.direction() == direction);
            let cells: HashSet<Cell> = words.flat_map(HiddenWord::path).copied().collect();
            touching_cells +=
                cells.iter().filter(|&&(row, column)| cells.contains(&(row, column + 1))).count();
        }
    }
    assert!(touching_cells < 45, "{touching_cells}");
}

fn list(text: &str) -> WordList {
    WordList::themed(TextReader::new(text.as_bytes()).unwrap()).next().unwrap().unwrap()
}

#[test]
fn the_check_of_a_list_gives_every_bad_entry_its_line() {
    let mut maker = WordSearchMaker::new(1).size((8, 8)).avoid("pots");
    let list = list("# Mixed\nhippopotamus\ncat\nR2\nक्ष\nstop\nbutterflyfish\n");
    let errors = maker.check(&list).unwrap();
    assert!(errors.iter().map(|error| error.line().unwrap()).eq([2, 4, 5, 6, 7]), "{errors:?}");
    assert_eq!(maker.make_records(&list, 1).unwrap_err().line(), Some(2));
}

#[test]
fn the_records_of_a_book_have_one_size_and_all_that_a_page_needs() {
    let pets = list("# Pets\nChaton - a kitten\nchaton - again\nBébé - a baby\n");
    let wild = list("# Wild\nhippopotamus\nzebra\n");
    let mut maker = WordSearchMaker::new(1).fold(Fold::Accents).message("Hi");
    let book = maker.make_book(&[&pets, &wild], 2).unwrap();
    let records = Vec::from_iter(book.iter().flat_map(|made| &made.records));
    assert!(records.iter().map(|record| record.puzzle.board().rows()).eq([12; 4]));
    assert_eq!(book[0].notes, ["line 3: \"chaton\" is a repeat, so it is hidden once"]);

    let (record, entry) = (records[1], &records[1].entries[1]);
    assert_eq!((record.title.as_deref(), record.message.as_deref()), (Some("Pets"), Some("Hi")));
    assert_eq!(record.settings.fold, Some(Fold::Accents));
    assert_eq!((entry.text.as_str(), entry.clue.as_deref()), ("Bébé", Some("a baby")));
    let tile = |&(row, column): &(usize, usize)| record.puzzle.board().tile(row, column).unwrap();
    assert_eq!(String::from_iter(entry.path.iter().map(tile)), "bebe");

    let (index, error) = maker.size((8, 8)).make_book(&[&pets, &wild], 1).unwrap_err();
    assert_eq!((index, error.line()), (1, Some(2)));
}

#[test]
fn difficulties_and_shapes_parse_from_their_names() {
    for (name, expected) in [("Easy", EASY), ("medium", MEDIUM), ("hard", &Direction::ALL)] {
        let directions = name.parse::<Difficulty>().unwrap().directions();
        assert_eq!(directions.len(), expected.len());
        assert!(expected.iter().all(|direction| directions.contains(direction)), "{name}");
    }
    assert!(matches!("Heart".parse(), Ok(Outline::Heart)));
    assert!("star".parse::<Outline>().is_err() && "e,s".parse::<Difficulty>().is_err());
}
