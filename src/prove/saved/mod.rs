//! A proof that is kept in a folder, shard by shard, so that it can be resumed or shared.
//!
//! ```text
//! proof      the identity: version, words, options and number of shards
//! shard-1    the identity again, the number 1, and that shard's boards
//! shard-3    the same for shard 3. Shard 2 is not done yet.
//! ```
//!
//! A file appears whole, and is never changed or replaced. So workers need no locks: the first to
//! write `proof` decides whose folder it is, and of two that do one shard, the first to finish
//! saves it. A shard says what it is, so one that was copied in or renamed is refused.
//!
//! | module | job |
//! | --- | --- |
//! | [`identity`] | what all the shards of a proof must have in common |
//! | [`checked_file`] | writes and reads a file that has a checksum |
//! | [`run`] | does the shards that the folder lacks |

mod checked_file;
mod identity;
mod run;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::board::{Board, Syntax};
use crate::bulk::Score;
use crate::error::{Error, Result};
use crate::letters::Casing;
use crate::record::Settings;
use identity::Identity;

const IDENTITY_FILE: &str = "proof";
const SHARD_PREFIX: &str = "shard-";

/// A folder of shards that [`Prover::run_saving`](crate::Prover::run_saving) wrote.
/// Its errors name the file at fault.
#[derive(Debug)]
pub struct SavedProof {
    folder: PathBuf,
    identity: Identity,
}

#[derive(Serialize, Deserialize)]
struct ShardFile {
    proof: Identity,
    number: usize,
    boards: BTreeSet<SavedBoard>,
}

/// These sort as a proof lists its boards: best first, and then by their letters.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct SavedBoard {
    points: Reverse<u64>,
    /// One for each cell, so the Qu tile is `q`.
    letters: String,
    words: usize,
}

impl SavedBoard {
    fn new((board, score): &(Board, Score)) -> Self {
        let letters = board.tiles().map(|tile| tile[0]).collect();
        Self { points: Reverse(score.points), letters, words: score.words }
    }
}

impl SavedProof {
    /// Opens the proof in `folder`. It needs no dictionary.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self> {
        let folder = folder.as_ref().to_owned();
        let path = folder.join(IDENTITY_FILE);
        let identity = match identity_of_a_shard(&folder) {
            Some(identity) => identity,
            None => checked_file::read(&path).map_err(|error| error.in_file(&path))?,
        };
        Ok(Self { folder, identity })
    }

    /// The settings that the proof was started with.
    pub fn settings(&self) -> &Settings {
        &self.identity.settings
    }

    /// The casing of its dictionary.
    pub fn casing(&self) -> Casing {
        self.identity.casing
    }

    /// The boards of all the shards, best first. It is an error if any shard is missing, damaged
    /// or of another proof.
    pub fn merge(&self) -> Result<Vec<(Board, Score)>> {
        let saved = self.saved_numbers()?;
        let boards = self.read_shards(&saved)?;
        let count = self.identity.shards;
        if saved.len() < count {
            let missing = gaps(&saved, count);
            let cause = format!("nothing is proved yet: of {count} shards, it lacks {missing}");
            let advice = "run the proof again to save those, or copy their files here";
            return Err(Error::invalid(cause).in_file(&self.folder).with_advice(advice));
        }
        Ok(self.restore_all(&boards))
    }

    /// Opens `folder`, after giving it this identity if neither it nor any shard in it has one.
    fn open_or_create(folder: &Path, identity: &Identity) -> Result<Self> {
        fs::create_dir_all(folder).map_err(|error| Error::from(error).in_file(folder))?;
        let path = folder.join(IDENTITY_FILE);
        let of_shards = identity_of_a_shard(folder);
        checked_file::write_if_absent(&path, of_shards.as_ref().unwrap_or(identity))
            .map_err(|error| error.in_file(&path))?;
        Self::open(folder)
    }

    fn shard_path(&self, number: usize) -> PathBuf {
        self.folder.join(format!("{SHARD_PREFIX}{number}"))
    }

    /// The shards that have a file. Any other file in the folder is ignored.
    fn saved_numbers(&self) -> Result<BTreeSet<usize>> {
        let named = |error| Error::from(error).in_file(&self.folder);
        let mut numbers = BTreeSet::new();
        for entry in fs::read_dir(&self.folder).map_err(named)? {
            let entry = entry.map_err(named)?;
            if let Some(digits) = entry.file_name().to_string_lossy().strip_prefix(SHARD_PREFIX)
                && let Ok(number) = digits.parse()
                && (1..=self.identity.shards).contains(&number)
                && entry.path() == self.shard_path(number)
            {
                numbers.insert(number);
            }
        }
        Ok(numbers)
    }

    fn write_shard(&self, number: usize, boards: BTreeSet<SavedBoard>) -> Result<()> {
        let path = self.shard_path(number);
        let shard = ShardFile { proof: self.identity.clone(), number, boards };
        checked_file::write_if_absent(&path, &shard).map_err(|error| error.in_file(&path))
    }

    fn read_shard(&self, number: usize) -> Result<BTreeSet<SavedBoard>> {
        let path = self.shard_path(number);
        let refusal = |error: Error| {
            error.in_file(&path).with_advice(&format!("move it away, and do shard {number} again"))
        };
        let shard: ShardFile = checked_file::read(&path).map_err(refusal)?;
        shard.proof.check_same_as(&self.identity).map_err(refusal)?;
        if shard.number != number {
            return Err(refusal(Error::invalid(format!("it holds shard {}", shard.number))));
        }
        Ok(shard.boards)
    }

    fn read_shards(&self, numbers: &BTreeSet<usize>) -> Result<BTreeSet<SavedBoard>> {
        let mut boards = BTreeSet::new();
        for &number in numbers {
            boards.extend(self.read_shard(number)?);
        }
        Ok(boards)
    }

    fn restore(&self, saved: &SavedBoard) -> (Board, Score) {
        let syntax = Syntax::new(&self.settings().rules(), None);
        let columns = self.settings().size.map_or(1, |(_rows, columns)| columns);
        let mut board = Board::empty(columns);
        for letter in saved.letters.chars() {
            board.push(syntax.lone_letter(&letter).iter().copied(), None);
        }
        (board, Score { points: saved.points.0, words: saved.words })
    }

    fn restore_all(&self, boards: &BTreeSet<SavedBoard>) -> Vec<(Board, Score)> {
        boards.iter().map(|saved| self.restore(saved)).collect()
    }
}

/// Shards may have been copied into `folder` without the file that says whose it is.
/// `None` if it has that file, or no sound shard.
fn identity_of_a_shard(folder: &Path) -> Option<Identity> {
    if folder.join(IDENTITY_FILE).exists() {
        return None;
    }
    let files = fs::read_dir(folder).ok()?.flatten();
    let mut shards =
        files.filter(|file| file.file_name().to_string_lossy().starts_with(SHARD_PREFIX));
    shards
        .find_map(|file| checked_file::read(&file.path()).ok())
        .map(|shard: ShardFile| shard.proof)
}

/// The numbers from 1 to `count` that are not `present`, such as `2, 5-40`.
fn gaps(present: &BTreeSet<usize>, count: usize) -> String {
    let mut gaps = Vec::new();
    let mut start = 1;
    for end in present.iter().copied().chain([count + 1]) {
        match end - start {
            0 => {}
            1 => gaps.push(start.to_string()),
            _ => gaps.push(format!("{start}-{}", end - 1)),
        }
        start = end + 1;
    }
    gaps.join(", ")
}
