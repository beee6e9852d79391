//! Solves, referees and makes word-grid puzzles: Boggle and its kin, word searches,
//! anagrams, word cubes, Spelling Bees and Letter Boxed. Four English dictionaries are built in, and any
//! word list in any alphabet will do.
//!
//! # A board
//!
//! ```
//! use gridwords::{Board, Dictionary, Solver, Verdict};
//!
//! let solver = Solver::new(&Dictionary::english());
//! let board: Board = "fxie/amlo/ewbx/astu".parse()?;
//! let solution = solver.boggle(&board)?;
//!
//! let amble = solution.get("amble").expect("it is on the board");
//! assert_eq!(amble.points(), 2);
//! assert!(amble.path().eq([(1, 0), (1, 1), (2, 2), (1, 2), (0, 3)]));
//! assert_eq!(solution.verdict("smile")?, Verdict::NotOnBoard);
//! # Ok::<(), gridwords::Error>(())
//! ```
//!
//! # A turn of a game
//!
//! ```
//! use gridwords::{Board, Dictionary, Solver, Verdict};
//!
//! let words = Dictionary::common().clean();
//! let board = Board::from_tiles([["c", "a"], ["s", "t"]])?;
//! let mut referee = Solver::new(&words).referee(&board.into());
//!
//! // The player has dragged over C and A, and may go on.
//! assert!(words.continues("ca")?);
//!
//! let path = [(0, 0), (0, 1), (1, 1)];
//! let (word, verdict) = referee.judge_path(&path)?;
//! assert_eq!((word.text(), word.points(), verdict), ("cat", 1, Verdict::Ok));
//! assert_eq!(referee.judge_path(&path)?.1, Verdict::Duplicate);
//! # Ok::<(), gridwords::Error>(())
//! ```
//!
//! # A cube
//!
//! ```
//! use gridwords::{Cube, Dictionary, Solver};
//!
//! let cube: Cube = "ncbcioune".parse()?;
//! let solution = Solver::new(&Dictionary::common()).cube(&cube)?;
//!
//! let full = solution.words().iter().filter(|word| word.uses_all());
//! assert!(full.map(|word| word.text()).eq(["concubine"]));
//! # Ok::<(), gridwords::Error>(())
//! ```
//!
//! # A word search
//!
//! ```
//! use gridwords::{Fold, WordSearch, WordSearchMaker};
//!
//! let puzzle = WordSearchMaker::new(7).make(["Milky Way", "comet", "Mars", "orbit"])?;
//! let galaxy = &puzzle.words()[0];
//! assert_eq!((galaxy.entry(), galaxy.word()), ("Milky Way", "milkyway"));
//!
//! let places = WordSearch::find(puzzle.board(), "Milky Way", Fold::None)?;
//! assert_eq!(places[0].path(), galaxy.path());
//! # Ok::<(), gridwords::Error>(())
//! ```
//!
//! # A batch
//!
//! ```
//! use gridwords::{Dictionary, Generator, Rules, Scorer, Solver};
//!
//! let solver = Solver::new(&Dictionary::common()).rules(Rules::BIG);
//! let mut dice = Generator::new(&solver, 7);
//! let mut scorer = Scorer::new(&solver);
//!
//! let mut best = 0;
//! for _ in 0..1_000 {
//!     best = best.max(scorer.score(&dice.board()?)?.points);
//! }
//! assert!(best > 500);
//! # Ok::<(), gridwords::Error>(())
//! ```
//!
//! # Where to look
//!
//! | to | use |
//! | --- | --- |
//! | choose the words | [`Dictionary`], [`DictionaryBuilder`], [`Fold`] |
//! | state a puzzle | [`Board`], [`Cube`], [`Bee`], [`Puzzle::boxed`], [`Puzzle::anagram`], [`Rules`], [`Shape`] |
//! | solve it, or judge a player | [`Solver`], [`Solution`], [`Word`], [`Referee`], [`Verdict`], [`Progress`] |
//! | read or write a puzzle with its settings | [`record`] |
//! | choose what to show of a solution, give hints, or score a round | [`report`] |
//! | keep the state of a game | [`play`] |
//! | make a worksheet or a book | [`mod@print`] |
//! | total or list many puzzles | [`Scorer`] |
//! | make puzzles | [`Generator`], [`Grade`], [`Optimizer`], [`Dice`] |
//! | make or solve a word search of a list | [`WordSearchMaker`], [`ListRecords`], [`WordSearch`], [`HiddenWord`], [`Difficulty`], [`Direction`], [`Outline`] |
//! | prove the best board | [`Prover`], [`SavedProof`] |
//! | read files as people save them | [`text`] |
//! | write one without harming the last | [`files`] |
//!
//! Every type is `Send`, and all but [`TextReader`] are `Sync`.
//!
//! The default feature `cli` builds the `gridwords` command. A library user can
//! leave out its dependencies with `default-features = false`.
//!
//! # WebAssembly
//!
//! The library builds for `wasm32-unknown-unknown` without `cli`. That target has no files, so use
//! a built-in dictionary or [`Dictionary::read`].
//!
//! It has no threads either. [`Optimizer`] and [`Prover`] run to the end on the calling thread, and
//! never call their callbacks, so they report no progress and cannot be stopped. An optimiser
//! therefore needs [`steps`](Optimizer::steps).

mod board;
mod bulk;
mod dictionary;
mod error;
pub mod files;
mod generate;
mod index;
mod letters;
mod limits;
mod optimize;
pub mod play;
pub mod print;
mod prove;
mod puzzle;
pub mod record;
pub mod report;
mod rules;
mod search;
pub mod text;
mod threads;

pub use board::{Board, Direction, Position};
pub use bulk::{Score, Scorer};
pub use dictionary::{Dictionary, DictionaryBuilder, Level, Sieve, Spelling};
pub use error::{Error, ErrorKind, Result};
pub use generate::{
    Dice, Difficulty, Generated, Generator, Grade, HiddenWord, ListRecords, Outline, WordSearch,
    WordSearchMaker,
};
pub use letters::{Casing, Fold};
pub use optimize::{Objective, Optimizer};
pub use prove::{Prover, SavedProof};
pub use puzzle::{Bee, Cube, Puzzle};
pub use rules::{Bonus, Rules, Shape};
pub use search::{Progress, Referee, Solution, Solver, Verdict, Word};
pub use text::{TextReader, WordList};
