//! The word lists that are included in the program. `dictionaries/README.md` says how they are
//! made.
//!
//! Four of them, the [levels](super::Level), are dictionaries for users. The rest are [labels](super::labels).

use std::sync::OnceLock;

use super::Dictionary;
use super::mapping::Storage;

/// The sources and copyright notices of the lists.
pub(super) static CREDITS: &str = include_str!("../../dictionaries/NOTICE");

pub(crate) struct BuiltIn {
    pub(super) name: &'static str,
    /// The compiled dictionary.
    pub(super) file: &'static [u8],
    /// Set on first use, so that a run loads no page of a list that it does not need.
    opened: OnceLock<Dictionary>,
}

pub(crate) static BASIC: BuiltIn =
    BuiltIn::new("basic", include_bytes!("../../dictionaries/basic.gwd"));

pub(crate) static COMMON: BuiltIn =
    BuiltIn::new("common", include_bytes!("../../dictionaries/common.gwd"));

pub(crate) static STANDARD: BuiltIn =
    BuiltIn::new("standard", include_bytes!("../../dictionaries/standard.gwd"));

pub(super) static ENGLISH: BuiltIn =
    BuiltIn::new("english", include_bytes!("../../dictionaries/english.gwd"));

impl BuiltIn {
    pub(super) const fn new(name: &'static str, file: &'static [u8]) -> Self {
        Self { name, file, opened: OnceLock::new() }
    }

    /// Opens the list if this is its first use.
    ///
    /// The checksum is skipped, because it would load every page at start-up. A test checks it.
    pub(crate) fn dictionary(&'static self) -> &'static Dictionary {
        self.opened.get_or_init(|| {
            let dictionary = Dictionary::load(Storage::Static(self.file))
                .expect("a built-in list has a valid header");
            Dictionary { built_in: Some(self), ..dictionary }
        })
    }

    /// Whether the list has a normalised word.
    pub(crate) fn contains(&'static self, word: &str) -> bool {
        self.dictionary().fst().stores(word).expect("a built-in list has valid nodes")
    }
}
