//! [`Generated`]: a puzzle that has just been made, and the ways to print it.

use gridwords::record::{Game, Record, RecordJson, Settings};
use gridwords::text::escaped;
use gridwords::{Fold, Generator, Grade};
use serde::Serialize;

use crate::output::{Output, Written};
use crate::show::{Report, grid, json};

pub(crate) struct Generated {
    pub(crate) record: Record,
    /// The line of text that stands for it.
    pub(super) line: String,
    /// The word that uses every letter of a cube or a bee, or the two that solve a box.
    key: Option<String>,
    grade: Option<Grade>,
}

#[derive(Serialize)]
struct GeneratedJson<'a> {
    #[serde(flatten)]
    record: RecordJson<'a>,
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    key_word: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<&'static str>,
}

impl Generated {
    /// The generator's next puzzle of `game`.
    pub(crate) fn next(
        game: Game,
        generator: &mut Generator,
        settings: &Settings,
    ) -> gridwords::Result<Self> {
        let (line, key) = match game {
            Game::Cube => (generator.cube()?, None),
            Game::Bee => (generator.bee()?, None),
            Game::Boxed => generator.boxed().map(|(sides, key)| (sides, Some(key)))?,
            Game::Board | Game::WordSearch => {
                let board = generator.board()?;
                let line = board.to_string();
                let record = Record::new(game, board.into(), settings);
                return Ok(Self { record, line, key: None, grade: None });
            }
        };
        let puzzle = game.parse(&line, &Settings::default(), None)?;
        Ok(Self { record: Record::new(game, puzzle, settings), line, key, grade: None })
    }

    /// Adds any key word, and the grade if the dictionary is built in. Each takes a search, which
    /// a plain line does not need.
    pub(super) fn describe(&mut self, generator: &mut Generator) -> gridwords::Result<()> {
        let Record { game, puzzle, settings, .. } = &self.record;
        if game.has_centre() {
            self.key = generator.key_word(puzzle)?;
        }
        if settings.dictionary.is_some() {
            self.grade = Some(generator.grade_of(puzzle, self.key.as_deref())?);
        }
        Ok(())
    }

    /// Puts the answers in the record, so that no change to a word list can change the puzzle. A box
    /// has none: its player may use any word.
    pub(super) fn keep_answers(
        &mut self,
        generator: &mut Generator,
        fold: Fold,
    ) -> gridwords::Result<()> {
        let record = &mut self.record;
        if record.puzzle.has_chains() {
            return Ok(());
        }
        // A compiled dictionary brings its own folding, which a player's words will need.
        if record.settings.dictionary.is_none() && fold != Fold::None {
            record.settings.fold = Some(fold);
        }
        record.answers = Some(if record.entries.is_empty() {
            generator.answers(&record.puzzle)?
        } else {
            record.own_words()?.words().collect::<gridwords::Result<_>>()?
        });
        Ok(())
    }

    pub(super) fn write(&self, report: Report, seed: u64, out: &mut Output) -> Written {
        let Self { record, line, key, grade } = self;
        match report {
            Report::Tsv => writeln!(out, "{line}"),
            Report::Json | Report::Jsonl => {
                let key_word = key.as_deref();
                let grade = grade.map(Grade::name);
                json::write(&GeneratedJson { record: record.json(), seed, key_word, grade }, out)
            }
            Report::Table => {
                grid::draw_puzzle(&record.puzzle, &record.settings.rules(), out)?;
                if let Some(key) = key {
                    writeln!(out, "Key: {}", escaped(key))?;
                }
                if let Some(grade) = grade {
                    writeln!(out, "Grade: {grade}")?;
                }
                writeln!(out, "{line}\n")
            }
        }
    }
}
