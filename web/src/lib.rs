//! What the web page calls: an [`Engine`], whose methods turn the library's types into plain data.
//!
//! There is no rule of any game here. The page's TypeScript types are generated from these structs,
//! so its type checker sees any change to them.
//!
//! | module | serves |
//! | --- | --- |
//! | [`games`] | the list of games |
//! | [`own_list`] | a word list that the user loads |
//! | [`solve`], [`play`], [`make`] | the page's three views |
//! | [`figure`], [`words`] | the tiles, the words and the hints, which two views show |

mod figure;
mod games;
mod make;
mod own_list;
mod play;
mod solve;
mod words;

use gridwords::play::Scorecard;
use wasm_bindgen::prelude::*;

/// An error becomes a JavaScript exception with the library's message.
type Result<T> = std::result::Result<T, JsError>;

/// What one view keeps between its calls. Each view has its own, in a worker.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    own_list: Option<own_list::OwnList>,
    puzzle: Option<solve::OpenPuzzle>,
    scorecard: Option<Scorecard>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }
}
