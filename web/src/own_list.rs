//! The user's own word list. The page keeps it as a compiled dictionary, since a worker may be
//! ended at any time, and compiling a long list again would take seconds.

use gridwords::report::phrases::counted;
use gridwords::{Dictionary, DictionaryBuilder};
use wasm_bindgen::prelude::*;

use crate::{Engine, Result};

/// The list that was last given, so that it is opened only once.
pub struct OwnList {
    bytes: Vec<u8>,
    pub dictionary: Dictionary,
}

#[wasm_bindgen]
impl Engine {
    /// Makes a word list or a compiled dictionary the own list, and says what it has.
    #[wasm_bindgen(js_name = compileList)]
    pub fn compile_list(&mut self, file: &[u8]) -> Result<String> {
        let mut builder = DictionaryBuilder::new();
        builder.add_list(file)?;
        let note = builder.note().map(|note| format!("; {note}")).unwrap_or_default();
        let dictionary = builder.build()?;
        let description = counted(dictionary.word_count(), "word") + &note;
        self.own_list = Some(OwnList { bytes: dictionary.to_bytes()?, dictionary });
        Ok(description)
    }

    /// The own list as a compiled dictionary.
    #[wasm_bindgen(js_name = compiledList)]
    pub fn compiled_list(&self) -> Option<Vec<u8>> {
        self.own_list.as_ref().map(|list| list.bytes.clone())
    }

    /// Makes a compiled dictionary the own list.
    #[wasm_bindgen(js_name = useList)]
    pub fn use_list(&mut self, bytes: Vec<u8>) -> Result<()> {
        if self.own_list.as_ref().is_none_or(|list| list.bytes != bytes) {
            self.own_list = Some(OwnList { dictionary: Dictionary::read(&bytes[..])?, bytes });
            self.puzzle = None;
        }
        Ok(())
    }
}
