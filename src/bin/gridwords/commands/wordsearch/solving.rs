//! `--grid`: finding a list in a grid that the user already has.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ffi::OsString;
use std::{mem, slice};

use anyhow::Result;
use gridwords::record::{Entry, Game, PuzzleReader, Settings};
use gridwords::{Casing, HiddenWord, Position, Rules, WordList, WordSearch};

use super::lists::{self, List, MAX_ERRORS};
use super::{Args, Origin, Places, Sheet};
use crate::input::read_puzzle;
use crate::output::note;

/// Finds the entries of all the lists. With no list, it finds those that the grid's record has.
pub(super) fn solve(grid: &OsString, args: &Args) -> Result<Sheet> {
    let settings =
        Settings { rules: Some(Rules::WORD_SEARCH), fold: args.fold, ..Settings::default() };
    let reader = PuzzleReader {
        game: Some(Game::WordSearch),
        // The list stands in for any words that the grid's record was made with.
        options: Settings {
            size: args.making.size(),
            own_dictionary: true,
            own_exclusions: true,
            ..settings
        },
        ..PuzzleReader::default()
    };
    let mut lists = Vec::new();
    let mut record = read_puzzle(&reader, slice::from_ref(grid), |_| read_lists(args, &mut lists))?;
    let own_entries = mem::take(&mut record.entries);
    record.answers = None;
    record.settings = Settings { fold: record.settings.fold, ..settings };

    let fold = record.settings.fold.unwrap_or_default();
    let uses_own_entries = args.lists.is_empty() && !own_entries.is_empty();
    if !uses_own_entries && read_lists(args, &mut lists)? == Casing::Turkish {
        record.puzzle.set_casing(Casing::Turkish.under(fold));
    }
    let board = record.puzzle.board();
    let find = |texts: Vec<&str>| -> gridwords::Result<Vec<Places>> {
        let places = WordSearch::find_all(board, &texts, fold)?.into_iter().zip(texts);
        Ok(places
            .map(|(all, text)| Places { entry: text.to_owned(), clue: None, all, best: 0 })
            .collect())
    };

    let mut entries = Vec::new();
    if uses_own_entries {
        entries = find(own_entries.iter().map(|entry| entry.text.as_str()).collect())?;
        choose_best_places(&mut entries);
        for (places, entry) in entries.iter_mut().zip(&own_entries) {
            places.clue.clone_from(&entry.clue);
            if let Some(own) = places.all.iter().position(|word| word.path() == entry.path) {
                places.best = own;
            }
        }
    } else {
        let mut seen = HashSet::new();
        for list in lists {
            let found = find(list.entries.iter().collect()).map_err(|error| list.locate(error))?;
            for (index, (entry, places)) in list.entries.iter().zip(found).enumerate() {
                if seen.insert(WordSearch::cells(&board.casing().apply(entry), fold)) {
                    let clue = list.entries.clue(index).map(str::to_owned);
                    entries.push(Places { clue, ..places });
                } else {
                    note(&format!("{}: \"{entry}\" is a repeat", list.location(index)));
                }
            }
            record.title = record.title.take().or(list.title);
        }
        choose_best_places(&mut entries);
    }
    record.entries = entries.iter().filter_map(ringed_entry).collect();
    Ok(Sheet { record, number: None, origin: Origin::Solved(entries) })
}

/// The entry at its best place. `None` if it is missing.
fn ringed_entry(places: &Places) -> Option<Entry> {
    let path = places.best()?.path().to_vec();
    Some(Entry { text: places.entry.clone(), path, clue: places.clue.clone() })
}

/// Fills `lists` unless that has been done, and returns their casing.
fn read_lists(args: &Args, lists: &mut Vec<List>) -> Result<Casing> {
    if lists.is_empty() {
        let fold = args.fold.unwrap_or_default();
        let check =
            |list: &WordList| Ok(WordSearch::check_list(list, fold).take(MAX_ERRORS + 1).collect());
        lists::for_each(&args.lists, check, |list| {
            lists.push(list);
            Ok(())
        })?;
    }
    Ok(Casing::of(lists.iter().flat_map(|list| list.entries.iter())))
}

/// Prefers a place that no other entry covers: for CAT, its own and not the one within CATEGORY.
/// STOP and POTS cover each other, so the longer entries choose first, and then the earlier.
fn choose_best_places(entries: &mut [Places]) {
    let mut order: Vec<&mut Places> = entries.iter_mut().collect();
    order.sort_by_key(|places| Reverse(places.best().map(|word| word.path().len())));

    let mut taken_steps = HashSet::new();
    for places in order {
        let is_free = |word: &HiddenWord| steps(word).all(|step| !taken_steps.contains(&step));
        places.best = places.all.iter().position(is_free).unwrap_or(0);
        if let Some(word) = places.best() {
            taken_steps.extend(steps(word));
        }
    }
}

/// Each pair of neighbouring cells on the word's path, the same whichever way it is read.
fn steps(word: &HiddenWord) -> impl Iterator<Item = (Position, Position)> {
    word.path().windows(2).map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1])))
}
