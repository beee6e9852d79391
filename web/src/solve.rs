//! Solving in two calls, so that a puzzle is drawn at once however long its search takes.

use gridwords::record::{DictionaryOrigin, PuzzleReader, Record, Settings, is_record};
use gridwords::report::chains::{self, Wanted};
use gridwords::report::phrases::{self, counted};
use gridwords::report::{self, Choice, Listing, Sort};
use gridwords::{Dictionary, Solution, Solver, TextReader, WordList};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::figure::Figure;
use crate::words::{Answer, Hints, cells_of};
use crate::{Engine, Result, games};

/// In place of a built-in dictionary's name: the list that the user loaded.
const OWN_LIST: &str = "own";
/// Likewise: whichever words a record asks for.
const AS_RECORDED: &str = "recorded";

#[derive(PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleRequest {
    /// A record has its own.
    game: String,
    text: String,
    words: String,
    #[tsify(type = "number | null")]
    min_length: Option<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    game: &'static str,
    title: String,
    #[tsify(type = "Figure | null")]
    figure: Option<Figure>,
    /// The letters on one line.
    line: String,
    record: String,
    was_record: bool,
    instructions: String,
}

#[derive(Deserialize, Tsify)]
pub struct AnswersRequest {
    /// The player's words.
    found: String,
    /// Letters that each answer must have.
    filter: String,
    /// The most answers to give.
    limit: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Answers {
    summary: String,
    /// What the summary leaves out.
    remarks: Vec<String>,
    ranks: Vec<(&'static str, u64)>,
    /// What the player's words come to, and their points.
    standing: String,
    points: u64,
    /// Which of them did not count, or why they cannot be read.
    found_note: String,
    hints: Hints,
    groups: Vec<Group>,
    /// How many more pass the filter.
    left_out: usize,
}

#[derive(Serialize, Tsify)]
struct Group {
    heading: String,
    answers: Vec<Answer>,
}

pub struct OpenPuzzle {
    request: PuzzleRequest,
    record: Record,
    solver: Solver,
    solution: Option<Solution>,
}

#[wasm_bindgen]
impl Engine {
    /// Opens a puzzle. If it is the last one again, its solution is kept.
    pub fn read(&mut self, request: Ts<PuzzleRequest>) -> Result<Ts<Reading>> {
        let request = request.to_rust()?;
        let puzzle = match self.puzzle.take().filter(|puzzle| puzzle.request == request) {
            Some(puzzle) => puzzle,
            None => OpenPuzzle::new(request, self.own_list.as_ref().map(|list| &list.dictionary))?,
        };
        let OpenPuzzle { request, record, .. } = self.puzzle.insert(puzzle);
        let played = record.played_puzzle();
        let reading = Reading {
            game: games::name_of(record),
            title: record.title.clone().unwrap_or_default(),
            figure: Figure::of(&played),
            line: record.line(),
            record: serde_json::to_string(&record.json())?,
            was_record: is_record(&request.text),
            instructions: played.instructions(),
        };
        Ok(reading.into_ts()?)
    }

    /// Solves the puzzle that was last read.
    pub fn answers(&mut self, request: Ts<AnswersRequest>) -> Result<Ts<Answers>> {
        Ok(self.open_puzzle()?.answers(&request.to_rust()?)?.into_ts()?)
    }

    #[wasm_bindgen(js_name = cellsOfAnswer)]
    pub fn cells_of_answer(&mut self, text: &str) -> Result<Vec<usize>> {
        Ok(cells_of(text, self.open_puzzle()?.solution()?))
    }

    fn open_puzzle(&mut self) -> Result<&mut OpenPuzzle> {
        self.puzzle.as_mut().ok_or_else(|| JsError::new("no puzzle is open"))
    }
}

impl OpenPuzzle {
    fn new(request: PuzzleRequest, own_list: Option<&Dictionary>) -> Result<Self> {
        let (game, usual) = games::named(&request.game)?;
        let mut reader = PuzzleReader {
            options: Settings { min_length: request.min_length, ..usual },
            dictionary_origin: DictionaryOrigin::Option,
            ..PuzzleReader::default()
        };
        if is_record(&request.text) {
            reader.options.rules = None;
        } else {
            reader.game = Some(game);
        }
        match request.words.as_str() {
            AS_RECORDED => reader.dictionary_origin = DictionaryOrigin::Default,
            OWN_LIST => {
                reader.options.dictionary = None;
                reader.options.own_dictionary = true;
                reader.casing = own_list.map(Dictionary::casing).unwrap_or_default();
            }
            name => reader.options.dictionary = Some(name.parse()?),
        }
        let record = reader.parse(&request.text).map_err(|error| {
            // "line 1" says nothing of a single line.
            if request.text.trim().contains('\n') { error } else { error.without_line() }
        })?;
        Ok(Self { solver: record.solver(own_list)?, record, request, solution: None })
    }

    fn solution(&mut self) -> Result<&Solution> {
        let solution = match self.solution.take() {
            Some(solution) => solution,
            None => self.solver.solve(&self.record.puzzle)?,
        };
        Ok(self.solution.insert(solution))
    }

    fn answers(&mut self, request: &AnswersRequest) -> Result<Answers> {
        let found = TextReader::new(request.found.as_bytes()).and_then(WordList::of_player);
        let choice = Choice {
            sort: if self.record.rules().is_race() { Sort::Points } else { Sort::Length },
            top: usize::MAX,
            found: found.as_ref().ok().filter(|list| !list.is_empty()),
            hides_rare_words: false,
            hides_slurs: true,
        };
        let mut listing = Listing::new(self.solution()?.clone(), &self.record, &choice)?;
        let mut answers = if self.record.puzzle.has_chains() {
            let wanted = Wanted { top: Some(usize::MAX), ..Wanted::FOR_KEY };
            listing.chains = Some(chains::select(&listing, &self.solver, &wanted)?);
            Answers::of_chains(&listing)
        } else {
            Answers::of_words(&listing)
        };
        answers
            .remarks
            .extend(phrases::slurs_left_out(listing.slurs_left_out(), &self.record.puzzle));
        answers.found_note = match found {
            Ok(_) => listing.found.and_then(|found| found.note).unwrap_or_default(),
            Err(error) => error.to_string(),
        };
        answers.narrow(request, self.solver.dictionary());
        Ok(answers)
    }
}

impl Answers {
    fn new(summary: String, hints: report::Hints) -> Self {
        Self {
            summary,
            remarks: Vec::new(),
            ranks: Vec::new(),
            standing: String::new(),
            points: 0,
            found_note: String::new(),
            hints: hints.into(),
            groups: Vec::new(),
            left_out: 0,
        }
    }

    fn of_words(listing: &Listing) -> Self {
        let (solution, familiar) = (&listing.solution, listing.counted());
        let puzzle = solution.puzzle();
        let hints = report::Hints::new(listing.words().filter(|word| !listing.is_rare(word)));
        let mut answers = Self::new(phrases::target(familiar), hints);
        if familiar.words().len() < solution.words().len() {
            answers.remarks.push(format!("{} with the rare ones", phrases::target(solution)));
        }
        answers.ranks = familiar.ranks();
        if let Some(found) = &listing.found
            && !familiar.words().is_empty()
        {
            answers.standing = phrases::achieved(&found.progress, puzzle) + ". ";
            answers.standing += &phrases::still_to_do(&found.progress, puzzle);
            answers.points = found.progress.points;
        }

        // In an order by points, the rare words are among the others.
        let mut rare = Group { heading: "Rare words".to_owned(), answers: Vec::new() };
        for group in listing.groups() {
            let mut shown = Group { heading: group.heading, answers: Vec::new() };
            for word in group.words {
                let group = if listing.is_rare(word) { &mut rare } else { &mut shown };
                group.answers.push(Answer::of(word, puzzle));
            }
            answers.groups.push(shown);
        }
        answers.groups.push(rare);
        answers
    }

    fn of_chains(listing: &Listing) -> Self {
        let selected = listing.chains.as_ref().expect("the chains have been selected");
        let mut answers = Self::new(selected.totals.clone(), chains::hints_for(listing));
        if listing.found.is_some() {
            answers.standing = format!("Found {}", counted(selected.found_count, "chain"));
        }
        for group in &selected.groups {
            let chains = group.chains.iter().map(|chain| Answer::plain(chain));
            answers.groups.push(Group { heading: group.heading(), answers: chains.collect() });
        }
        answers
    }

    /// Keeps the first answers that have every letter of the filter, as often as it has.
    fn narrow(&mut self, request: &AnswersRequest, dictionary: &Dictionary) {
        let wanted = dictionary.normalise(&request.filter).replace(char::is_whitespace, "");
        let has_letters = |answer: &Answer| {
            let text = dictionary.normalise(&answer.text);
            wanted
                .chars()
                .all(|letter| text.matches(letter).count() >= wanted.matches(letter).count())
        };
        let mut room = request.limit;
        for group in &mut self.groups {
            group.answers.retain(has_letters);
            self.left_out += group.answers.len().saturating_sub(room);
            group.answers.truncate(room);
            room -= group.answers.len();
        }
        self.groups.retain(|group| !group.answers.is_empty());
    }
}
