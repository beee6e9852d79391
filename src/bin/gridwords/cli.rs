//! The list of commands, with the summary and the examples that `--help` shows for each.
//!
//! A command's options are defined beside its code, in [`crate::commands`].

use std::env;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use gridwords::text::Encoding;

use crate::commands::{
    check, dict, generate, optimize, play, print, prove, round, score, solve, wordsearch,
};
use crate::help;

/// Solve, play, referee and make Boggle boards, word searches, anagrams, word cubes, Spelling Bees and Letter Boxed
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  gridwords boggle fxie/amlo/ewbx/astu         every word on a board
  gridwords anagram planets                    every word in these letters
  gridwords cube ncbcioune                     a word cube, centre I
  gridwords play                               a game of Boggle, here in the terminal
  gridwords check ca/st cats dog               do these words count?
  gridwords generate --min-words 200           a board worth playing
  gridwords wordsearch pets.txt -o pets.pdf    a word search to print, with its key

A puzzle printed with --format json is a record, which keeps its options. Any command reads one:
  gridwords generate --cube -n 30 -d common --clean --format json | gridwords cube --each -c

Exit status: 0 if words were found, 1 if none, 2 on an error."
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,

    /// The encoding of files that are not UTF-8, such as windows-1252
    #[arg(
        short = 'E',
        long,
        global = true,
        value_name = "LABEL",
        help_heading = "Input and notes"
    )]
    pub(crate) encoding: Option<Encoding>,

    /// Print no notes, only errors
    #[arg(short, long, global = true, help_heading = "Input and notes")]
    pub(crate) quiet: bool,
}

// With `defer`, clap builds only the options of the command that is run. Building all of them
// would take longer than solving a board.
#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// List every word along a path of touching cells
    #[command(after_help = "\
Examples:
  gridwords boggle board.txt
  gridwords boggle fxieamloewbxastu --sort points
  gridwords boggle .tea./rsind/ea.ol/tmers/.pat. --rules wordhunt
  gridwords boggle 'ab[th]/e?./rst' --format svg > sheet.svg
  gridwords generate -n 100 | gridwords boggle --each -c

In a board, . is a hole, ? a wildcard, [th] one tile and t:dl a bonus cell.")]
    Boggle(solve::BoggleArgs),

    /// List the words of 3 or more of some letters (Wordscapes, Jumble, a Scrabble rack)
    #[command(after_help = "\
A word has 3 letters or more and uses each once at most, and ? is a blank. Every word is one point,
so the best come first with --sort length.

Examples:
  gridwords anagram planets
  gridwords anagram 'quiz??' --sort length --top 10 --min-length 2
  gridwords anagram dirty room --min-length 9")]
    Anagram(solve::AnagramArgs),

    /// Solve a word cube (Target, Word Wheel)
    #[command(after_help = "\
Each letter may be used once, and every word has the centre letter. With no centre, use anagram.

Examples:
  gridwords cube ncbcioune
  gridwords cube concubine --centre i --no-plurals -d common")]
    Cube(solve::CubeArgs),

    /// Solve a Spelling Bee, whose centre letter is marked or comes first
    #[command(after_help = "\
Ranks and hints go by the familiar words, as a newspaper's do. A rare word is a bonus.

Examples:
  gridwords bee raegint --hints
  gridwords bee raegint --found mine.txt --no-answers
  gridwords bee raegint --sort points --format tsv")]
    Bee(solve::BeeArgs),

    /// Solve Letter Boxed: the fewest chained words that use every letter
    #[command(after_help = "\
A word never takes two letters in a row from one side, and begins with the last letter of the one
before.

Examples:
  gridwords boxed lme/iuf/wcb/oas
  gridwords boxed rth/ila/gpd/ocy --chain 2 --sort familiar --top 5
  gridwords boxed lme iuf wcb oas --words -d common")]
    Boxed(solve::BoxedArgs),

    /// Play a game in the terminal
    #[command(after_help = "\
Type a word and press Enter. Tab gives hints, and Escape ends the game and shows what you missed.
Ranks go by the familiar words, and a rare word is a bonus.

Examples:
  gridwords play
  gridwords play big --time 300
  gridwords play bee --daily --found today.txt
  gridwords play cube ncbcioune
  gridwords wordsearch planets.txt --format json | gridwords play -")]
    Play(play::Args),

    /// Give a verdict on each word
    #[command(after_help = "\
Verdicts: too-short, not-in-dictionary, not-on-board, no-centre, not-chained, duplicate, ok.
With --boxed the words are one chain, and status 0 means that it solves the puzzle.
With --format jsonl, each line of input gets one object as soon as it arrives.

Examples:
  gridwords check board.txt mile smile
  gridwords check board.txt --draw amble
  gridwords check --bee cabinet titanic
  gridwords check --boxed lme/iuf/wcb/oas blowflies sumac
  gridwords check board.txt < my-words.txt")]
    Check(check::Args),

    /// Referee a game, given one word list for each player
    #[command(after_help = "\
A word that two players found counts for neither. With --boxed each list is a chain: the most
letters win, and then the fewest words.

Example:
  gridwords round board.txt ann.txt bob.txt")]
    Round(round::Args),

    /// Total many boards, one a line
    #[command(after_help = "\
Prints each board, its points and its number of words.

Examples:
  gridwords score boards.txt
  gridwords generate -n 100000 | gridwords score | sort -k2,2nr | head")]
    Score(score::Args),

    /// Roll boards, or make puzzles that meet constraints
    #[command(after_help = "\
With --format json, each puzzle keeps its \"answers\". Edit those to cut a word or add one.

Examples:
  gridwords generate -n 10 --seed 7
  gridwords generate --min-words 150 --include birthday -d common
  gridwords generate --cube -n 30 --unique --grade easy --spelling british
  gridwords generate --bee -d basic --classroom --format table
  gridwords generate --boxed -n 7 --format json | gridwords boxed --each --format html > week.html
  gridwords generate --include-from spellings.txt --clean")]
    Generate(generate::Args),

    /// Make a word search of each list of words, ready to print
    #[command(after_help = "\
A list has a word or a phrase on each line. A line such as \"# Planets\" begins a puzzle and gives
its title. A line such as \"prey - a hunted animal\" gives a clue.
A .pdf is printed by the Chromium, Chrome or Edge that is installed, or that CHROME_PATH names.

Examples:
  gridwords wordsearch planets.txt -o planets.pdf
  gridwords wordsearch pets.txt -n 28 --directions easy --lower-case --name-line -o class.pdf
  gridwords wordsearch themes/*.txt --directions hard --large-print --paper 8.5x11in -o book.html
  gridwords wordsearch planets.txt --grid puzzle.txt")]
    Wordsearch(wordsearch::Args),

    /// Make a book to print, of any mix of games, with its answers
    #[command(after_help = "\
It reads records, which the other commands print with --format json.

Examples:
  gridwords generate --cube -n 30 -d common --format json | gridwords print -o cubes.html
  gridwords print cubes.jsonl bees.jsonl --paper 6x9in --title 'Sunday puzzles' -o book.pdf")]
    Print(print::Args),

    /// Search for the best possible board
    #[command(
        alias = "optimise",
        after_help = "\
Ctrl-C stops the search and prints the best so far.

Examples:
  gridwords optimize --time 3
  gridwords optimize --dice classic --objective words --top 5"
    )]
    Optimize(optimize::Args),

    /// Find every board that reaches a score, and prove there is no other
    #[command(after_help = "\
Status 0: these are all. 1: there is none. 2: an error or Ctrl-C, and nothing is proved.
Nothing can be proved with --reuse, or under the scoring of Ruzzle.

Examples:
  gridwords prove --size 3x3 -d common
  gridwords prove --size 3x4 --min-points 1500 --shard 1/40 --save shards
  gridwords prove --merge shards")]
    Prove(prove::Args),

    /// Compile, list or describe a dictionary
    #[command(subcommand)]
    Dict(dict::Command),

    /// Print a shell's completion script
    #[command(after_help = "\
Example:
  gridwords completions bash > ~/.local/share/bash-completion/completions/gridwords")]
    Completions {
        /// The shell to complete for
        shell: Shell,
    },

    /// Print the manual page
    #[command(after_help = "Example:\n  gridwords man | man -l -")]
    Man,
}

/// Reads the arguments. Like clap, it returns the help and the version as errors.
pub(crate) fn parse() -> Result<Cli, clap::Error> {
    match Cli::try_parse() {
        // The help is laid out only if it may be shown, so that no other run pays for that.
        Err(error) if is_help(error.kind()) => {
            let is_short = env::args_os().any(|argument| argument == "-h");
            let with_help = help::laid_out(definition(), is_short);
            Err(with_help.try_get_matches().err().unwrap_or(error))
        }
        parsed => parsed,
    }
}

fn is_help(kind: ErrorKind) -> bool {
    matches!(kind, ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand)
}

/// The definition of the whole command line, with every command's options built.
pub(crate) fn definition() -> clap::Command {
    let mut definition = Cli::command();
    definition.build();
    definition
}
