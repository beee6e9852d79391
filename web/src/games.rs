//! The games and presets that the page offers, each with an empty figure to type into.

use gridwords::play::game_named;
use gridwords::record::{Game, Record, Settings};
use gridwords::{Level, Rules};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::figure::Figure;
use crate::{Engine, Result};

#[derive(Serialize, Tsify)]
pub struct GameChoice {
    /// As the command line has it: `wordhunt`, `bee`.
    name: &'static str,
    title: &'static str,
    blank: Figure,
}

#[wasm_bindgen]
impl Engine {
    pub fn games(&self) -> Result<Vec<Ts<GameChoice>>> {
        let presets = Rules::ALL.iter().map(Rules::name);
        let others = Game::ALL.iter().filter(|game| !game.has_rules()).map(|game| game.name());
        let mut choices = Vec::new();
        for name in presets.chain(others) {
            let (game, settings) = named(name)?;
            let example = game.parse(&example(game, &settings), &settings, None)?;
            let record = Record::new(game, example, &settings);
            let blank = Figure::blank(&record.played_puzzle());
            choices.push(GameChoice { name, title: title_of(&record), blank }.into_ts()?);
        }
        Ok(choices)
    }
}

/// The game that `name` stands for, with its preset and the usual dictionary.
pub fn named(name: &str) -> Result<(Game, Settings)> {
    let (game, rules) = game_named(name).ok_or_else(|| JsError::new("there is no such game"))?;
    Ok((game, Settings { rules, dictionary: Some(Level::English), ..Settings::default() }))
}

/// What [`named`] takes for the game of `record`.
pub fn name_of(record: &Record) -> &'static str {
    if record.game.has_rules() { record.rules().name() } else { record.game.name() }
}

pub fn title_of(record: &Record) -> &'static str {
    if record.game.has_rules() { record.rules().title() } else { record.puzzle.title() }
}

/// Any puzzle of the usual size.
fn example(game: Game, settings: &Settings) -> String {
    match game {
        Game::Board | Game::WordSearch => "a".repeat(settings.rules().usual_side().pow(2)),
        Game::Anagram | Game::Bee => "abcdefg".to_owned(),
        Game::Cube => "abcdefghi".to_owned(),
        Game::Boxed => "abc/def/ghi/jkl".to_owned(),
    }
}
