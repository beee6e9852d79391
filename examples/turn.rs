//! One turn of a Spelling Bee, played with the library alone.
//!
//! ```sh
//! cargo run --example turn                # makes a puzzle, and plays its best word
//! cargo run --example turn -- some words  # plays your words on the same puzzle
//! ```

use std::env;

use gridwords::play::{Scorecard, Seed, new_puzzle};
use gridwords::record::{Game, Settings};
use gridwords::{Dictionary, Solver};

fn main() -> gridwords::Result<()> {
    let solver = Solver::new(&Dictionary::english());
    let record = new_puzzle(Game::Bee, &solver, &Settings::default(), Seed::new(7))?;
    let mut scorecard = Scorecard::new(&record, &solver)?;
    println!("{}: {}", scorecard.title(), scorecard.puzzle());
    println!("{}\n", scorecard.puzzle().instructions());

    let mut line = Vec::from_iter(env::args().skip(1)).join(" ");
    if line.is_empty() {
        line = scorecard.best_missed(1)[0].text().to_owned();
    }
    println!("> {line}");

    // A game would call this at each key, and light the tiles.
    if let Some(cells) = scorecard.trace(&line) {
        println!("Tiles: {cells:?}");
    }

    let turn = scorecard.enter(&line)?;
    println!("{}", turn.message);
    println!("{}; {}", scorecard.score().join(", "), scorecard.goal());
    Ok(())
}
