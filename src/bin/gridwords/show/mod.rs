//! The output formats.

mod answers;
pub(crate) mod columns;
mod faces;
pub(crate) mod grid;
pub(crate) mod json;
pub(crate) mod path;
mod report;
mod svg;
pub(crate) mod table;
pub(crate) mod totals;

pub(crate) use answers::AnswerOptions;
pub(crate) use report::{Report, ReportOptions};
