//! Worksheets and sets of puzzles, as the pages that `gridwords print` makes.

use gridwords::print::{Book, Format, Options, Page};
use gridwords::record::Record;
use gridwords::{Difficulty, Generator, Level, TextReader, WordList, WordSearchMaker};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Engine, Result, games};

/// More would push the rest of the form off a phone's screen.
const MAX_ERRORS: usize = 3;

/// The page would stall while the browser laid out more.
const MAX_PUZZLES: usize = 200;

/// Here and below, empty text leaves a choice open.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PageRequest {
    title: String,
    paper: String,
    has_key: bool,
    has_name_line: bool,
    is_large_print: bool,
    is_lower_case: bool,
    has_clues: bool,
    seed: u32,
}

#[derive(Deserialize, Tsify)]
pub struct WordSearchRequest {
    list: String,
    difficulty: String,
    shape: String,
    language: String,
    copies: usize,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SetRequest {
    game: String,
    count: usize,
    grade: String,
    is_for_children: bool,
}

#[derive(Serialize, Tsify)]
pub struct Printed {
    html: String,
    notes: Vec<String>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = makeWordSearches)]
    pub fn make_word_searches(
        &self,
        request: Ts<WordSearchRequest>,
        page: Ts<PageRequest>,
    ) -> Result<Ts<Printed>> {
        let (request, page) = (request.to_rust()?, page.to_rust()?);
        let directions = request.difficulty.parse::<Difficulty>()?.directions();
        let mut maker = WordSearchMaker::new(page.seed.into()).directions(directions);
        if !request.shape.is_empty() {
            maker = maker.outline(request.shape.parse()?);
        }

        let lists = read_lists(&request.list, &mut maker)?;
        check_count(lists.len().saturating_mul(request.copies))?;
        let (mut records, mut notes) = (Vec::new(), Vec::new());
        for list in &lists {
            let mut made = maker.make_records(list, request.copies)?;
            records.append(&mut made.records);
            notes.append(&mut made.notes);
        }
        // Each child's sheet needs the title, and a book has its own on the first page only.
        let mut options = Options { language: request.language.parse()?, ..page.options()? };
        if let [list] = &lists[..]
            && list.title().is_none()
        {
            let title = options.title.take();
            records.iter_mut().for_each(|record| record.title.clone_from(&title));
        }
        printed(&records, options, notes)
    }

    #[wasm_bindgen(js_name = makeSet)]
    pub fn make_set(&self, request: Ts<SetRequest>, page: Ts<PageRequest>) -> Result<Ts<Printed>> {
        let (request, page) = (request.to_rust()?, page.to_rust()?);
        check_count(request.count)?;
        let (game, mut settings) = games::named(&request.game)?;
        settings.clean = true;
        if request.is_for_children {
            settings.classroom = true;
            settings.dictionary = Some(Level::Basic);
        }
        let mut generator = Generator::new(&settings.solver(None)?, page.seed.into())
            .clean(settings.clean)
            .classroom(settings.classroom);
        if !request.grade.is_empty() {
            generator = generator.grade(request.grade.parse()?);
        }

        let mut records = Vec::new();
        for _ in 0..request.count {
            let generated = generator.puzzle(game)?;
            records.push(generator.record(game, &generated, &settings)?);
        }
        printed(&records, page.options()?, Vec::new())
    }
}

fn check_count(puzzles: usize) -> Result<()> {
    if puzzles > MAX_PUZZLES {
        return Err(JsError::new(&format!(
            "this page makes at most {MAX_PUZZLES} puzzles at once"
        )));
    }
    Ok(())
}

/// The error has a line for each bad line of `text`.
fn read_lists(text: &str, maker: &mut WordSearchMaker) -> Result<Vec<WordList>> {
    let (mut lists, mut errors) = (Vec::new(), Vec::new());
    for list in WordList::themed(TextReader::new(text.as_bytes())?) {
        match list {
            Ok(list) => {
                errors.extend(maker.check(&list)?);
                lists.push(list);
            }
            Err(error) => errors.push(error),
        }
    }
    if errors.is_empty() {
        return Ok(lists);
    }
    errors.sort_by_key(gridwords::Error::line);
    let mut lines = Vec::from_iter(errors.iter().take(MAX_ERRORS).map(ToString::to_string));
    if errors.len() > MAX_ERRORS {
        lines.push(format!("and {} more", errors.len() - MAX_ERRORS));
    }
    Err(JsError::new(&lines.join("\n")))
}

fn printed(records: &[Record], options: Options, mut notes: Vec<String>) -> Result<Ts<Printed>> {
    let mut book = Book::new(options);
    for record in records {
        book.add(Page::solve(record, &record.solver(None)?)?)?;
    }
    let document = book.lay_out(Format::Html)?;
    notes.extend(document.notes());
    Ok(Printed { html: document.to_string(), notes }.into_ts()?)
}

impl PageRequest {
    fn options(&self) -> Result<Options> {
        let title = self.title.trim();
        Ok(Options {
            title: (!title.is_empty()).then(|| title.to_owned()),
            paper: (!self.paper.is_empty()).then(|| self.paper.parse()).transpose()?,
            no_answers: !self.has_key,
            name_line: self.has_name_line,
            large_print: self.is_large_print,
            lower_case: self.is_lower_case,
            no_clues: !self.has_clues,
            ..Options::default()
        })
    }
}
