//! The values of `--format`. They have no doc comments, because clap would add those to the help.

use clap::{Args, ValueEnum};

use crate::output::Output;

// For the commands that can print a puzzle on paper.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Words,
    Tsv,
    Json,
    Jsonl,
    Table,
    Svg,
    Html,
}

// For the others.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Report {
    // The solving commands call their plain lines `words`, so that name works everywhere.
    #[value(alias = "words")]
    Tsv,
    Json,
    Jsonl,
    Table,
}

impl Report {
    /// The two differ only in `check` and `score`. Elsewhere JSON is an object a line anyway.
    pub(crate) fn is_json(self) -> bool {
        matches!(self, Self::Json | Self::Jsonl)
    }
}

#[derive(Args)]
pub(crate) struct ReportOptions {
    /// How to print the results [default: table on a terminal, else tsv]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Report>,
}

impl ReportOptions {
    pub(crate) fn choose(&self, out: &Output) -> Report {
        let default = if out.is_terminal() { Report::Table } else { Report::Tsv };
        self.format.unwrap_or(default)
    }
}
