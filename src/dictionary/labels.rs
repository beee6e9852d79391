//! The built-in lists that label words. No puzzle is solved with one of these.
//!
//! The lists of offensive words lie one within another:
//!
//! ```text
//! SLURS  ⊂  RUDE  ⊂  MATURE
//! ```
//!
//! Each is opened on first use, so a run that asks for no label loads none of them.

use super::built_in::BuiltIn;

/// The words that demean a group of people.
pub(crate) static SLURS: BuiltIn =
    BuiltIn::new("slurs", include_bytes!("../../dictionaries/slurs.gwd"));

/// The words that [`Dictionary::clean`](super::Dictionary::clean) leaves out.
pub(crate) static RUDE: BuiltIn =
    BuiltIn::new("rude", include_bytes!("../../dictionaries/rude.gwd"));

/// The words that [`Dictionary::classroom`](super::Dictionary::classroom) leaves out.
pub(crate) static MATURE: BuiltIn =
    BuiltIn::new("mature", include_bytes!("../../dictionaries/mature.gwd"));

/// Words such as *poo*, which are fit to be answers, but disrupt a class that spots one by accident.
pub(crate) static LAVATORY: BuiltIn =
    BuiltIn::new("lavatory", include_bytes!("../../dictionaries/lavatory.gwd"));

/// Rude words of the languages other than English that a page can be printed in, without accents.
pub(crate) static FOREIGN: BuiltIn =
    BuiltIn::new("foreign", include_bytes!("../../dictionaries/foreign.gwd"));

/// The words to build a puzzle on: known to most adults, in their base form, and not grim.
pub(crate) static KEYS: BuiltIn =
    BuiltIn::new("keys", include_bytes!("../../dictionaries/keys.gwd"));

/// The words of `english` that [`without_plurals`](super::Dictionary::without_plurals) leaves out.
pub(super) static PLURALS: BuiltIn =
    BuiltIn::new("plurals", include_bytes!("../../dictionaries/plurals.gwd"));

/// Spellings such as *colour*, which American English does not use in any sense.
pub(super) static BRITISH_ONLY: BuiltIn =
    BuiltIn::new("british-only", include_bytes!("../../dictionaries/british-only.gwd"));

/// Spellings such as *color*, which British English does not use in any sense.
pub(super) static AMERICAN_ONLY: BuiltIn =
    BuiltIn::new("american-only", include_bytes!("../../dictionaries/american-only.gwd"));
