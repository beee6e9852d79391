//! The output formats.

pub(crate) mod columns;
mod format;
pub(crate) mod grid;
pub(crate) mod hints;
pub(crate) mod json;
pub(crate) mod path;
pub(crate) mod table;
pub(crate) mod totals;

pub(crate) use format::{Format, Report, ReportOptions};
