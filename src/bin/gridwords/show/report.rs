//! `--format` for the commands that print lines of their own.

use clap::{Args, ValueEnum};

use crate::output::Output;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Report {
    #[value(alias = "words")]
    Tsv,
    Json,
    Table,
}

#[derive(Args)]
pub(crate) struct ReportOptions {
    /// How to print the results [default: table on a terminal, else tsv]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Report>,
}

impl ReportOptions {
    pub(crate) fn choose(&self, out: &Output) -> Report {
        self.format.unwrap_or_else(|| if out.is_terminal() { Report::Table } else { Report::Tsv })
    }
}
