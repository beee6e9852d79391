//! A game in progress. The page keeps its record and its words, and opens it again from those.

use std::time::Duration;

use gridwords::play::{FoundWord, Scorecard, Seed, Turn, new_puzzle};
use gridwords::record::{PuzzleReader, Record, Settings};
use gridwords::{Level, Position};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::figure::{Figure, indexes, position};
use crate::words::{Answer, Hints, cells_of};
use crate::{Engine, Result, games};

/// Enough for all the words of a bee or a cube.
const BEST_MISSED: usize = 100;

/// A label has the letters of a puzzle with at most this many cells.
const MAX_LABEL_CELLS: usize = 25;

/// What does not change during a game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Opening {
    game: &'static str,
    title: String,
    /// For the list of saved games.
    label: String,
    figure: Figure,
    has_paths: bool,
    is_chain: bool,
    instructions: String,
    /// 0 if it has no clock.
    seconds: u32,
    movable_cells: Vec<usize>,
    standing: Standing,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    score: Vec<String>,
    rank: &'static str,
    goal: String,
    /// How much has been done, from 0 to 1.
    share: f64,
    found: Vec<Answer>,
    /// A word search's entries or their clues, each with whether it has been found.
    list: Vec<(String, bool)>,
    hints: Hints,
    used_cells: Vec<usize>,
    /// The cells of each word of a chain, or of each entry that has been found.
    trails: Vec<Vec<usize>>,
    hinted_cells: Vec<usize>,
    /// What the next word must begin with, if anything.
    next_letter: String,
    is_complete: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Played {
    message: String,
    has_rejection: bool,
    /// The words to add to the saved game.
    accepted: Vec<String>,
    standing: Standing,
}

#[derive(Serialize, Tsify)]
pub struct TakenBack {
    word: String,
    standing: Standing,
}

/// The tiles that a player has touched, and what they spell.
#[derive(Serialize, Tsify)]
pub struct Touched {
    cells: Vec<usize>,
    letters: String,
}

#[wasm_bindgen]
impl Engine {
    /// The record of a new puzzle.
    #[wasm_bindgen(js_name = randomPuzzle)]
    pub fn random_puzzle(&self, game: &str, seed: u32) -> Result<String> {
        Ok(serde_json::to_string(&new_record(game, Seed::new(seed.into()))?.json())?)
    }

    /// The record of the puzzle for the day that has this Unix time, with its `date` in the title.
    #[wasm_bindgen(js_name = dailyPuzzle)]
    pub fn daily_puzzle(&self, game: &str, seconds: f64, date: &str) -> Result<String> {
        let mut record = new_record(game, Seed::daily(Duration::try_from_secs_f64(seconds)?))?;
        record.title = Some(format!("{}, {date}", games::title_of(&record)));
        Ok(serde_json::to_string(&record.json())?)
    }

    /// Opens a game in which `words` have been found already.
    pub fn open(&mut self, record: &str, words: Vec<String>) -> Result<Ts<Opening>> {
        let options = Settings { dictionary: Some(Level::English), ..Settings::default() };
        let reader = PuzzleReader { options, ..PuzzleReader::default() };
        let record = reader.parse(record).map_err(gridwords::Error::without_line)?;
        let figure = Figure::of(&record.played_puzzle());
        let figure = figure.ok_or_else(|| JsError::new("the puzzle is too large to play here"))?;

        let mut scorecard = Scorecard::new(&record, &record.solver(None)?)?;
        if scorecard.solution().words().is_empty() {
            return Err(JsError::new("the puzzle has no words to find"));
        }
        if let Some(settings) = record.bonus_settings() {
            scorecard = scorecard.with_bonus_words(&settings.solver(None)?);
        }
        for word in &words {
            scorecard.judge(word)?;
        }

        let puzzle = scorecard.puzzle();
        let title = record.title.as_deref().unwrap_or(games::title_of(&record)).to_owned();
        let is_small = puzzle.board().positions().count() <= MAX_LABEL_CELLS;
        let opening = Opening {
            game: games::name_of(&record),
            label: if is_small { format!("{title}: {}", record.line()) } else { title.clone() },
            title,
            figure,
            has_paths: puzzle.has_paths(),
            is_chain: puzzle.has_chains(),
            instructions: puzzle.instructions(),
            seconds: record.usual_seconds().unwrap_or(0),
            movable_cells: indexes(scorecard.movable_cells(), puzzle),
            standing: Standing::of(&scorecard),
        };
        self.scorecard = Some(scorecard);
        Ok(opening.into_ts()?)
    }

    pub fn enter(&mut self, line: &str) -> Result<Ts<Played>> {
        let scorecard = self.scorecard()?;
        let turn: Turn = scorecard.enter(line)?;
        let played = Played {
            has_rejection: turn.has_rejection(),
            accepted: turn.accepted().map(|word| word.text().to_owned()).collect(),
            message: turn.message,
            standing: Standing::of(scorecard),
        };
        Ok(played.into_ts()?)
    }

    /// Removes the last word of a chain. Nothing if it has none.
    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back(&mut self) -> Result<Option<Ts<TakenBack>>> {
        let scorecard = self.scorecard()?;
        let Some(word) = scorecard.take_back()? else { return Ok(None) };
        let taken = TakenBack { word: word.text().to_owned(), standing: Standing::of(scorecard) };
        Ok(Some(taken.into_ts()?))
    }

    /// The cells that spell what has been typed. Nothing if the puzzle cannot make it.
    pub fn trace(&mut self, line: &str) -> Result<Option<Vec<usize>>> {
        let scorecard = self.scorecard()?;
        Ok(scorecard.trace(line).map(|cells| indexes(cells, scorecard.puzzle())))
    }

    /// `path` with the tile `next`. Nothing if the rules do not allow that.
    pub fn touch(&mut self, path: Vec<usize>, next: usize) -> Result<Option<Ts<Touched>>> {
        let scorecard = self.scorecard()?;
        let puzzle = scorecard.puzzle();
        let path: Vec<Position> = path.into_iter().map(|cell| position(cell, puzzle)).collect();
        let Some(path) = scorecard.extended(&path, position(next, puzzle)) else { return Ok(None) };
        let letters = scorecard.letters_along(&path)?;
        Ok(Some(Touched { cells: indexes(path, puzzle), letters }.into_ts()?))
    }

    /// The answers to show at the end.
    pub fn missed(&mut self) -> Result<Vec<Ts<Answer>>> {
        let scorecard = self.scorecard()?;
        let puzzle = scorecard.puzzle();
        let answers: Vec<Answer> = if puzzle.has_chains() {
            scorecard.best_chains().iter().map(|chain| Answer::plain(chain)).collect()
        } else {
            scorecard.best_missed(BEST_MISSED).iter().map(|word| Answer::of(word, puzzle)).collect()
        };
        answers.iter().map(|answer| Ok(answer.into_ts()?)).collect()
    }

    #[wasm_bindgen(js_name = cellsOfPlayed)]
    pub fn cells_of_played(&mut self, text: &str) -> Result<Vec<usize>> {
        Ok(cells_of(text, self.scorecard()?.solution()))
    }

    fn scorecard(&mut self) -> Result<&mut Scorecard> {
        self.scorecard.as_mut().ok_or_else(|| JsError::new("no game is open"))
    }
}

fn new_record(game: &str, seed: Seed) -> Result<Record> {
    let (game, settings) = games::named(game)?;
    Ok(new_puzzle(game, &settings.solver(None)?, &settings, seed)?)
}

impl Standing {
    fn of(scorecard: &Scorecard) -> Self {
        let puzzle = scorecard.puzzle();
        let found = |FoundWord { word, is_bonus, .. }: &FoundWord| {
            let answer = Answer::of(word, puzzle);
            if *is_bonus { Answer { remark: "bonus".to_owned(), ..answer } } else { answer }
        };
        let list = scorecard.list().iter().map(|listed| {
            let is_found = scorecard.has_found(&listed.text);
            let clue = listed.clue.as_ref().filter(|_| !is_found);
            (clue.unwrap_or(&listed.entry).clone(), is_found)
        });
        Self {
            score: scorecard.score(),
            rank: scorecard.rank().unwrap_or_default(),
            goal: scorecard.goal(),
            share: scorecard.share_done(),
            found: scorecard.found().iter().map(found).collect(),
            list: list.collect(),
            hints: scorecard.hints().into(),
            used_cells: indexes(scorecard.used_cells(), puzzle),
            trails: scorecard.trails().into_iter().map(|path| indexes(path, puzzle)).collect(),
            hinted_cells: indexes(scorecard.hinted_cells(), puzzle),
            next_letter: String::from_iter(scorecard.next_letter()),
            is_complete: scorecard.is_complete(),
        }
    }
}
