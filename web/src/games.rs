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
#[serde(rename_all = "camelCase")]
pub struct GameChoice {
    /// As the command line has it: `wordhunt`, `bee`.
    name: &'static str,
    title: &'static str,
    blank: Figure,
    /// The tile that a typed Q is: `Qu` or `Q`.
    q_face: String,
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
            let puzzle = record.played_puzzle();
            let (blank, q_face) = (Figure::blank(&puzzle), puzzle.board().face((0, 0)));
            choices.push(GameChoice { name, title: title_of(&record), blank, q_face }.into_ts()?);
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

/// A puzzle of the usual size that begins with Q.
fn example(game: Game, settings: &Settings) -> String {
    match game {
        Game::Board | Game::WordSearch => "q".repeat(settings.rules().usual_side().pow(2)),
        Game::Anagram | Game::Bee => "qbcdefg".to_owned(),
        Game::Cube => "qbcdefghi".to_owned(),
        Game::Boxed => "qbc/def/ghi/jkl".to_owned(),
    }
}
