//! A record's own `answers`, which take the place of a dictionary.
//!
//! They keep a published puzzle the same whatever happens to the word lists, and an editor may add
//! to them or cut them. So the record's own filters, such as `clean`, only say how they were chosen.

use std::collections::HashSet;

use super::{Entry, Game, Record};
use crate::dictionary::{Dictionary, DictionaryBuilder};
use crate::error::{Error, Result, quoted};
use crate::generate::WordSearch;
use crate::letters::{Casing, Fold};
use crate::search::{Solver, Verdict};

impl Record {
    /// Whether it brings its own words, as answers or as a word search's entries.
    pub fn has_own_words(&self) -> bool {
        self.answers.is_some() || !self.entries.is_empty()
    }

    /// The dictionary of its own words. It is empty if it has none.
    pub fn own_words(&self) -> Result<Dictionary> {
        let mut builder = DictionaryBuilder::new().fold(self.own_fold());
        let casing = self.puzzle.board.casing;
        match &self.answers {
            Some(answers) => {
                builder.add_words_as(answers.iter().map(|answer| answer.trim()), casing)?
            }
            None => builder.add_words_as(self.entries.iter().map(Entry::letters), casing)?,
        }
        builder.build_even_if_empty(casing)
    }

    /// Answers that came from a built-in list fold accents as it does.
    fn own_fold(&self) -> Fold {
        let usual = if self.settings.dictionary.is_some() { Fold::Accents } else { Fold::None };
        self.settings.fold.unwrap_or(usual)
    }

    /// A grid may have been made when I was always i, and folding took ї for і and ў for у. Its
    /// entries are read in that way if only then are they all in it.
    pub(super) fn read_entries_as_hidden(&mut self) {
        let fold = self.own_fold();
        let is_affected = |entry: &Entry| {
            let text = self.puzzle.board.casing.apply(&entry.text);
            fold.normalise(&text) != fold.former().normalise(&entry.text)
        };
        let affected = Vec::from_iter(self.entries.iter().filter(|entry| is_affected(entry)));
        let has_all = |board, fold| {
            let places =
                WordSearch::find_all(board, affected.iter().map(|entry| &entry.text), fold);
            places.is_ok_and(|places| places.iter().all(|places| !places.is_empty()))
        };
        if affected.is_empty() || has_all(&self.puzzle.board, fold) {
            return;
        }
        let mut board = self.puzzle.board.clone();
        board.casing = Casing::Usual;
        if has_all(&board, fold.former()) {
            self.puzzle.board = board;
            self.settings.fold = self.settings.fold.map(Fold::former);
        }
    }

    /// Refuses an answer that a player could not give.
    pub(super) fn check_answers(&self) -> Result<()> {
        let mut referee = Solver::new(&self.own_words()?).rules(self.rules()).referee(&self.puzzle);
        for answer in self.answers.iter().flatten() {
            let fault = match referee.judge(answer)?.1 {
                Verdict::Ok | Verdict::Duplicate => continue,
                Verdict::TooShort => "is too short",
                Verdict::NotInDictionary => "is not one word of letters",
                Verdict::NoCentre => "lacks the centre letter",
                _ => "cannot be made in this puzzle",
            };
            return Err(Error::invalid(format!("the answer {} {fault}", quoted(answer))));
        }
        Ok(())
    }

    /// What `stored` has in place of a rule by which this record would allow words that its answers
    /// lack. `None` if there is no such rule.
    pub(super) fn promise_beyond(&self, stored: &Self) -> Option<&'static str> {
        let (new, old) = (self.played_puzzle(), stored.played_puzzle());
        let (now, before) = (new.movement(), old.movement());
        if self.centre_letter() != stored.centre_letter() {
            Some("another centre")
        } else if new.min_length() < old.min_length() {
            Some("a greater minimum length")
        } else if (now.wrap && !before.wrap && old.has_paths())
            || (now.reuse && !before.reuse)
            || (stored.game == Game::WordSearch && self.game != Game::WordSearch)
        {
            Some("stricter rules of movement")
        } else {
            None
        }
    }

    /// Keeps only those answers that `dictionary` has and the record's rules allow.
    pub(super) fn narrow_answers(&mut self, dictionary: &Dictionary) -> Result<()> {
        let solution = Solver::new(dictionary).rules(self.rules()).solve(&self.puzzle)?;
        self.answers = Some(solution.words().iter().map(|word| word.text().to_owned()).collect());
        Ok(())
    }

    /// Gives a word search that has both an entry for each answer, and no other.
    pub(super) fn match_entries_to_answers(&mut self) {
        let fold = self.own_fold();
        let Some(answers) = self.answers.as_ref().filter(|_| !self.entries.is_empty()) else {
            return;
        };
        let casing = self.puzzle.board.casing;
        let key = |entry: &Entry| fold.normalise(&casing.apply(&entry.letters())).into_owned();
        let answers = Vec::from_iter(answers.iter().map(|answer| Entry::new(answer)));
        let mut unlisted: HashSet<String> = answers.iter().map(key).collect();
        self.entries.extend(answers);
        self.entries.retain(|entry| unlisted.remove(&key(entry)));
    }
}
