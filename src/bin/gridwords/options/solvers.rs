//! [`Solvers`]: making a solver for each puzzle's settings.
//!
//! Records in one stream may have different rules and dictionaries. Making a solver can mean
//! compiling a word list, and its scorer builds an index. So the last few solvers to be made are
//! kept, and the threads share them.

use std::ffi::OsString;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use gridwords::record::{PuzzleReader, Record, Settings};
use gridwords::{Casing, Dictionary, Rules, Scorer, Solver};

use super::search::SearchOptions;
use crate::input::{Input, read_puzzle, warnings};

/// How many engines to keep. Each may have an index of tens of megabytes.
const MAX_KEPT: usize = 8;

/// A solver, and a scorer that gives the same results. The scorer hands the first puzzles to the
/// solver itself, and builds an index for speed once it has seen many.
#[derive(Clone)]
pub(crate) struct Engine {
    pub(crate) solver: Solver,
    pub(crate) scorer: Scorer,
    settings: Settings,
}

/// In a stream, each thread has a clone.
#[derive(Clone)]
pub(crate) struct Solvers {
    /// This thread's copies of the shared engines, the newest last.
    engines: Vec<Engine>,
    /// The engine for the last record that had its own words.
    last_own: Option<Engine>,
    shared: Arc<Mutex<SharedSolvers>>,
}

struct SharedSolvers {
    options: SearchOptions,
    reader: PuzzleReader,
    /// The user's own dictionary, as read with each of these settings.
    own_dictionaries: Vec<(Settings, Dictionary)>,
    engines: Vec<Engine>,
}

impl Solvers {
    pub(crate) fn new(options: &SearchOptions, reader: &PuzzleReader) -> Self {
        let shared = SharedSolvers {
            options: options.clone(),
            reader: reader.clone(),
            own_dictionaries: Vec::new(),
            engines: Vec::new(),
        };
        Self { engines: Vec::new(), last_own: None, shared: Arc::new(Mutex::new(shared)) }
    }

    /// Loads the dictionary that `reader`'s options name, and says how it reads a capital I.
    pub(crate) fn casing(&mut self, reader: &PuzzleReader) -> Result<Casing> {
        Ok(self.get(&reader.plain_settings()?)?.solver.dictionary().casing())
    }

    /// Reads the one puzzle of a run. If all the words that will be `asked` about are known, the
    /// dictionary is loaded [for one answer](SearchOptions::for_one_answer).
    pub(crate) fn read_puzzle(
        &mut self,
        reader: &PuzzleReader,
        arguments: &[OsString],
        asked: Option<&[&str]>,
    ) -> Result<Record> {
        let shared = Arc::clone(&self.shared);
        let choose_loading = |record: Option<&Record>| {
            if let (Some(record), Some(asked)) = (record, asked) {
                let mut shared = shared.lock().unwrap_or_else(PoisonError::into_inner);
                shared.options = shared.options.for_one_answer(record, asked);
            }
        };
        let record = read_puzzle(reader, arguments, |record| {
            choose_loading(record);
            let settings = record.map_or(reader.options, |record| record.settings);
            Ok(self.get(&settings)?.solver.dictionary().casing())
        })?;
        choose_loading(Some(&record));
        Ok(record)
    }

    /// The engine for `record`, which may have its own words.
    pub(crate) fn for_record(&mut self, record: &Record) -> Result<&mut Engine> {
        if !record.has_own_words() {
            return self.get(&record.settings);
        }
        let shared = self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        let words = shared.reader.own_words(record)?;
        Ok(self.last_own.insert(shared.engine(&words, record.rules(), &record.settings)))
    }

    pub(crate) fn get(&mut self, settings: &Settings) -> Result<&mut Engine> {
        if let Some(index) = position(&self.engines, settings) {
            return Ok(&mut self.engines[index]);
        }
        let engine = self.shared.lock().unwrap_or_else(PoisonError::into_inner).get(settings)?;
        Ok(keep(&mut self.engines, engine))
    }
}

impl SharedSolvers {
    /// A clone of the engine for `settings`. Clones share their scorer's index.
    fn get(&mut self, settings: &Settings) -> Result<Engine> {
        if let Some(index) = position(&self.engines, settings) {
            return Ok(self.engines[index].clone());
        }
        let dictionary = self.unfiltered_dictionary(settings)?;
        warnings::if_filters_are_for_another_language(&dictionary, settings);
        let name = || Input::new(self.options.dictionary.source()).name();
        let dictionary = self.reader.filtered(dictionary, settings).with_context(name)?;
        let engine = self.engine(&dictionary, settings.rules(), settings);
        Ok(keep(&mut self.engines, engine).clone())
    }

    fn engine(&self, dictionary: &Dictionary, rules: Rules, settings: &Settings) -> Engine {
        let solver = Solver::new(dictionary).rules(rules).max_steps(self.options.max_steps);
        Engine { scorer: Scorer::new(&solver), solver, settings: *settings }
    }

    fn unfiltered_dictionary(&mut self, settings: &Settings) -> Result<Dictionary> {
        if !settings.own_dictionary {
            return self.options.dictionary.load_unfiltered(settings);
        }
        // Only these two settings change how a list is read.
        for (read_with, dictionary) in &self.own_dictionaries {
            if read_with.fold == settings.fold
                && read_with.no_proper_nouns == settings.no_proper_nouns
            {
                return Ok(dictionary.clone());
            }
        }
        let dictionary = self.options.dictionary.load_unfiltered(settings)?;
        self.own_dictionaries.push((*settings, dictionary.clone()));
        Ok(dictionary)
    }
}

fn position(engines: &[Engine], settings: &Settings) -> Option<usize> {
    engines.iter().position(|engine| engine.settings == *settings)
}

/// Adds `engine`, in place of the oldest if there are too many.
fn keep(engines: &mut Vec<Engine>, engine: Engine) -> &mut Engine {
    if engines.len() == MAX_KEPT {
        engines.remove(0);
    }
    let index = engines.len();
    engines.push(engine);
    &mut engines[index]
}
