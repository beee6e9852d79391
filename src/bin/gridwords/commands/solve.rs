//! `boggle`, `cube` and `bee`, which list the words of one puzzle or of many.

use std::ffi::OsString;

use anyhow::Result;
use clap::{Args, ValueHint};
use gridwords::{Puzzle, Scorer};

use crate::chunks::Unit;
use crate::input::Input;
use crate::options::{CentreOption, GameOptions, GridOptions, Jobs, Reading, SearchOptions};
use crate::output::{Output, Status, note};
use crate::show::{AnswerOptions, Answering, Outcome};
use crate::stream::Stream;

#[derive(Args)]
pub(crate) struct BoggleArgs {
    /// A file, or the board itself with / between rows [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    board: Vec<OsString>,

    #[command(flatten)]
    solve: SolveOptions,

    /// Draw each word's path on the board
    #[arg(long, help_heading = "Output", conflicts_with_all = ["count", "hints", "no_answers"])]
    draw: bool,

    #[command(flatten)]
    game: GameOptions,
}

#[derive(Args)]
pub(crate) struct CubeArgs {
    /// A file, or the letters themselves [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    letters: Vec<OsString>,

    #[command(flatten)]
    solve: SolveOptions,

    #[command(flatten)]
    centre: CentreOption,

    /// A word must follow touching cells, through the centre
    #[arg(long)]
    adjacent: bool,

    #[command(flatten)]
    grid: GridOptions,

    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Args)]
pub(crate) struct BeeArgs {
    /// A file, or the letters themselves, centre first [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    letters: Vec<OsString>,

    #[command(flatten)]
    solve: SolveOptions,

    #[command(flatten)]
    centre: CentreOption,

    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Args)]
struct SolveOptions {
    /// The input has many puzzles: one a line, or with =block, parted by blank lines
    #[arg(long, value_name = "UNIT", value_enum, num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "line", conflicts_with = "found")]
    each: Option<Unit>,

    #[command(flatten)]
    jobs: Jobs,

    #[command(flatten)]
    answers: AnswerOptions,
}

pub(crate) fn boggle(args: &BoggleArgs, out: &mut Output) -> Result<Status> {
    let answering = args.solve.answers.settle(args.draw, out)?;
    args.solve.run(&args.board, Reading::board(&args.game)?, &args.game.search, answering, out)
}

pub(crate) fn cube(args: &CubeArgs, out: &mut Output) -> Result<Status> {
    let reading = Reading::cube(&args.centre, args.adjacent, &args.grid)?;
    args.solve.run(
        &args.letters,
        reading,
        &args.search,
        args.solve.answers.settle(false, out)?,
        out,
    )
}

pub(crate) fn bee(args: &BeeArgs, out: &mut Output) -> Result<Status> {
    let (reading, answering) = (Reading::bee(&args.centre), args.solve.answers.settle(false, out)?);
    let status = args.solve.run(&args.letters, reading, &args.search, answering, out)?;
    if out.is_terminal() && args.search.dictionary.named().is_none() {
        out.flush()?;
        note("the newspaper's own word list is smaller; --dict standard is close to it");
    }
    Ok(status)
}

impl SolveOptions {
    fn run(
        &self,
        arguments: &[OsString],
        reading: Reading,
        search: &SearchOptions,
        answering: Answering,
        out: &mut Output,
    ) -> Result<Status> {
        let Some(unit) = self.each else {
            let (puzzle, solver) = reading.load(arguments, search)?;
            let outcome = answering.answer(&puzzle, None, &mut Scorer::new(&solver), out);
            let outcome = outcome.map_err(|error| search.dictionary.blame(error))?;
            answering.finish(&Vec::from_iter(outcome.page.map(|page| *page)), false, out)?;
            return Ok(Status::found(outcome.has_words));
        };
        answering.check_for_many()?;
        let solver = search.solver(reading.rules)?;
        let (mut scorer, hint, each) =
            (Scorer::new(&solver), search.folding_hint(&solver), answering.clone());
        let answer = move |text: &str, out: &mut Output| {
            let puzzle = reading.parse(text)?;
            hint(puzzle.board());
            let label = (unit == Unit::Block).then(|| block_label(text, &puzzle, &reading));
            each.answer(&puzzle, Some(label.as_deref().unwrap_or(text)), &mut scorer, out)
        };
        let (inputs, mut pages) = (Input::all(arguments), Vec::new());
        let stream =
            Stream { inputs, unit, jobs: self.jobs.count(), dictionary: &search.dictionary };
        let take = |outcome: Outcome| {
            pages.extend(outcome.page.map(|page| *page));
            outcome.has_words
        };
        let status = stream.run(answer, take, out)?;
        answering.finish(&pages, true, out).map(|()| status)
    }
}

/// A block's rows joined by `/`. If it has more than rows, the puzzle in its usual form.
fn block_label(text: &str, puzzle: &Puzzle, reading: &Reading) -> String {
    let joined = Vec::from_iter(text.lines().map(str::trim)).join("/");
    if reading.parse(&joined).is_ok_and(|read| read == *puzzle) {
        joined
    } else {
        puzzle.to_string()
    }
}
