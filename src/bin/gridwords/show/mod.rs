//! The output formats.

pub(crate) mod columns;
pub(crate) mod grid;
pub(crate) mod hints;
pub(crate) mod json;
pub(crate) mod path;
mod report;
pub(crate) mod table;
pub(crate) mod totals;

pub(crate) use report::{Report, ReportOptions};
