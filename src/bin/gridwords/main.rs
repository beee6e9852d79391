//! The `gridwords` command: arguments, input and output around the library.

mod chunks;
mod cli;
mod commands;
mod doubts;
mod input;
mod interrupt;
mod options;
mod ordered;
mod output;
mod print;
mod progress;
mod show;
mod stream;

use std::env;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use cli::{Cli, Command};
use commands::{boxed, check, dict, generate, optimize, prove, round, score, shell, solve};
use output::{Output, Status, escaped};

fn main() -> ExitCode {
    output::choose_colours();
    let status = match Cli::try_parse() {
        Ok(cli) => output::with_stdout(|out| run(cli.command, out)),
        Err(message) => show_usage(&message),
    };
    status.unwrap_or_else(|error| output::conclude(&error)).into()
}

fn run(command: Command, out: &mut Output) -> Result<Status> {
    match command {
        Command::Boggle(args) => solve::boggle(&args, out),
        Command::Cube(args) => solve::cube(&args, out),
        Command::Bee(args) => solve::bee(&args, out),
        Command::Boxed(args) => boxed::run(&args, out),
        Command::Check(args) => check::run(&args, out),
        Command::Round(args) => round::run(&args, out),
        Command::Score(args) => score::run(&args, out),
        Command::Generate(args) => generate::run(&args, out),
        Command::Optimize(args) => optimize::run(&args, out),
        Command::Prove(args) => prove::run(&args, out),
        Command::Dict(command) => dict::run(&command, out),
        Command::Completions { shell } => shell::completions(shell, cli::definition(), out),
        Command::Man => shell::manual(cli::definition(), out),
    }
}

/// Prints help or a usage error. clap's own exit would ignore a failed write.
fn show_usage(message: &clap::Error) -> Result<Status> {
    if !message.use_stderr() {
        return output::with_stdout(|out| {
            match console::colors_enabled() {
                true => write!(out, "{}", message.render().ansi())?,
                false => write!(out, "{}", message.render())?,
            }
            Ok(Status::Found)
        });
    }
    // clap quotes arguments as they came.
    if env::args_os().any(|argument| argument.to_string_lossy().contains(char::is_control)) {
        message.to_string().lines().for_each(|line| output::stderr_line(&escaped(line)));
    } else {
        // There is nowhere left to report a failure to.
        let _ = message.print();
    }
    Ok(Status::Failed)
}
