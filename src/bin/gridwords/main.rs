//! The `gridwords` command. The library does the solving; this program reads the arguments and
//! the input, and prints the results.
//!
//! | module | job |
//! | --- | --- |
//! | [`cli`] | the list of commands |
//! | [`help`] | the layout of `-h` and `--help` |
//! | [`commands`] | what each command does |
//! | [`options`] | the groups of options that commands share |
//! | [`input`] | files, standard input, and puzzles typed as arguments |
//! | [`stream`] | many puzzles, on several threads |
//! | [`show`] | tables and JSON |
//! | [`play`] | a game in a terminal |
//! | [`output`] | standard output, messages and the exit status |

mod cli;
mod commands;
mod help;
mod input;
mod options;
mod output;
mod play;
mod show;
mod stream;

use std::env;
use std::process::ExitCode;

use anyhow::Result;
use gridwords::text::escaped;

use cli::Command;
use commands::{check, dict, generate, optimize, prove, round, score, shell, solve, wordsearch};
use output::{Output, Status};

fn main() -> ExitCode {
    output::choose_colours();
    let result = match cli::parse() {
        Ok(cli) => {
            input::set_encoding(cli.encoding);
            output::set_quiet(cli.quiet);
            output::with_stdout(|out| run(cli.command, out))
        }
        Err(usage_error) if usage_error.use_stderr() => {
            print_usage_error(&usage_error);
            Ok(Status::Failed)
        }
        // clap returns `--help` and `--version` as errors too.
        Err(help) => output::with_stdout(|out| print_help(&help, out)),
    };
    match result {
        Ok(status) => status.into(),
        // The reader has had all it wants, as in `gridwords dict words | head`.
        Err(error) if output::is_closed_pipe(&error) => Status::Found.into(),
        Err(error) => {
            output::report(&error);
            Status::Failed.into()
        }
    }
}

fn run(command: Command, out: &mut Output) -> Result<Status> {
    match command {
        Command::Boggle(args) => solve::run(args.config(out)?, out),
        Command::Anagram(args) => solve::run(args.config(out)?, out),
        Command::Cube(args) => solve::run(args.config(out)?, out),
        Command::Bee(args) => solve::run(args.config(out)?, out),
        Command::Boxed(args) => solve::run(args.config(out)?, out),
        Command::Play(args) => commands::play::run(&args, out),
        Command::Check(args) => check::run(&args, out),
        Command::Round(args) => round::run(&args, out),
        Command::Score(args) => score::run(&args, out),
        Command::Generate(args) => generate::run(&args, out),
        Command::Wordsearch(args) => wordsearch::run(&args, out),
        Command::Print(args) => commands::print::run(&args, out),
        Command::Optimize(args) => optimize::run(&args, out),
        Command::Prove(args) => prove::run(&args, out),
        Command::Dict(command) => dict::run(&command, out),
        Command::Completions { shell } => shell::completions(shell, cli::definition(), out),
        Command::Man => shell::manual(cli::definition(), out),
    }
}

/// clap could print the help itself, but it would ignore a failed write.
fn print_help(help: &clap::Error, out: &mut Output) -> Result<Status> {
    if console::colors_enabled() {
        write!(out, "{}", help.render().ansi())?;
    } else {
        write!(out, "{}", help.render())?;
    }
    Ok(Status::Found)
}

fn print_usage_error(error: &clap::Error) {
    // clap quotes a bad argument unescaped, and a control character in it could drive the terminal.
    if env::args_os().any(|argument| argument.to_string_lossy().contains(char::is_control)) {
        for line in error.to_string().lines() {
            output::stderr_line(&escaped(line));
        }
    } else {
        // Ignore a failed write: standard error is where it would be reported.
        let _ = error.print();
    }
}
