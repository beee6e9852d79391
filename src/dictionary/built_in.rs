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
    /// How often a to z occurred in the list's first release. Random boards draw their letters with
    /// these weights and not the file's own counts, so that a seed gives the same board after a
    /// word is added. `None` for a list that no board is drawn from.
    pub(super) pinned_counts: Option<[u32; 26]>,
    /// Set on first use, so that a run loads no page of a list that it does not need.
    opened: OnceLock<Dictionary>,
}

pub(crate) static BASIC: BuiltIn = BuiltIn {
    name: "basic",
    file: include_bytes!("../../dictionaries/basic.gwd"),
    pinned_counts: Some([
        22965, 5690, 12738, 13809, 38282, 4703, 11209, 6735, 28688, 582, 2865, 16112, 8293, 23449,
        18373, 9335, 632, 23200, 28410, 22482, 10495, 3448, 2929, 851, 4106, 1033,
    ]),
    opened: OnceLock::new(),
};

pub(crate) static COMMON: BuiltIn = BuiltIn {
    name: "common",
    file: include_bytes!("../../dictionaries/common.gwd"),
    pinned_counts: Some([
        38987, 9950, 21260, 21140, 61899, 7462, 16847, 11690, 47232, 938, 4787, 27543, 14162,
        37560, 31510, 15418, 1022, 38053, 48176, 36554, 17768, 5447, 4765, 1405, 7841, 2024,
    ]),
    opened: OnceLock::new(),
};

pub(crate) static STANDARD: BuiltIn = BuiltIn {
    name: "standard",
    file: include_bytes!("../../dictionaries/standard.gwd"),
    pinned_counts: Some([
        53634, 13837, 28748, 27392, 82189, 9901, 21556, 15885, 62323, 1284, 6700, 37810, 19117,
        49769, 44296, 20628, 1281, 51292, 63871, 48341, 23763, 7207, 6322, 1939, 11097, 2929,
    ]),
    opened: OnceLock::new(),
};

pub(super) static ENGLISH: BuiltIn = BuiltIn {
    name: "english",
    file: include_bytes!("../../dictionaries/english.gwd"),
    pinned_counts: Some([
        184200, 43528, 97087, 78257, 266613, 27910, 64077, 58428, 216165, 3741, 20149, 125989,
        68678, 161559, 159899, 71844, 3964, 166332, 223883, 158066, 78691, 22143, 17116, 6638,
        39158, 11747,
    ]),
    opened: OnceLock::new(),
};

impl BuiltIn {
    /// One of the lists of [labels](super::labels).
    pub(super) const fn labels(name: &'static str, file: &'static [u8]) -> Self {
        Self { name, file, pinned_counts: None, opened: OnceLock::new() }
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
