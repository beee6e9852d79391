//! The output formats.

mod answers;
pub(crate) mod columns;
mod faces;
pub(crate) mod grid;
mod hints;
pub(crate) mod json;
mod listing;
pub(crate) mod path;
mod print;
mod report;
pub(crate) mod table;
pub(crate) mod totals;

pub(crate) use answers::{AnswerOptions, Answering, Outcome};
pub(crate) use report::{Report, ReportOptions};
