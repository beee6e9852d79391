//! The lists that are compiled into the program. `dictionaries/README.md` says how they are made.

use std::sync::LazyLock;

use super::Dictionary;
use super::storage::Storage;

pub(super) static CREDITS: &str = include_str!("../../dictionaries/NOTICE");

/// A list that is opened when it is first used, so that a run touches no other's pages.
type List = LazyLock<Dictionary>;

macro_rules! list {
    ($name:literal) => {
        LazyLock::new(|| open($name, include_bytes!(concat!("../../dictionaries/", $name, ".gwd"))))
    };
}

pub(super) static BASIC: List = list!("basic");
pub(super) static COMMON: List = list!("common");
pub(super) static STANDARD: List = list!("standard");
pub(super) static ENGLISH: List = list!("english");

/// What [`Dictionary::clean`] leaves out.
pub(crate) static RUDE: List = list!("rude");

/// The words of `english` that [`Dictionary::without_plurals`] leaves out.
pub(super) static PLURALS: List = list!("plurals");

/// Each list has all the words of those before it.
pub(super) static LEVELS: [(&str, &List); 4] =
    [("basic", &BASIC), ("common", &COMMON), ("standard", &STANDARD), ("english", &ENGLISH)];

/// How often a to z occurred in the first release of a list. Seeded rolls draw on these, and
/// must not move when a word is added.
pub(super) fn pinned_counts(name: &str) -> Option<[u32; 26]> {
    match name {
        "english" => Some([
            184200, 43528, 97087, 78257, 266613, 27910, 64077, 58428, 216165, 3741, 20149, 125989,
            68678, 161559, 159899, 71844, 3964, 166332, 223883, 158066, 78691, 22143, 17116, 6638,
            39158, 11747,
        ]),
        "common" => Some([
            38987, 9950, 21260, 21140, 61899, 7462, 16847, 11690, 47232, 938, 4787, 27543, 14162,
            37560, 31510, 15418, 1022, 38053, 48176, 36554, 17768, 5447, 4765, 1405, 7841, 2024,
        ]),
        "standard" => Some([
            53634, 13837, 28748, 27392, 82189, 9901, 21556, 15885, 62323, 1284, 6700, 37810, 19117,
            49769, 44296, 20628, 1281, 51292, 63871, 48341, 23763, 7207, 6322, 1939, 11097, 2929,
        ]),
        "basic" => Some([
            22965, 5690, 12738, 13809, 38282, 4703, 11209, 6735, 28688, 582, 2865, 16112, 8293,
            23449, 18373, 9335, 632, 23200, 28410, 22482, 10495, 3448, 2929, 851, 4106, 1033,
        ]),
        _ => None,
    }
}

/// The name of the smallest list that has a normalised word.
pub(crate) fn level(word: &str) -> Option<&'static str> {
    LEVELS.iter().find(|(_, list)| has(list, word)).map(|&(name, _)| name)
}

pub(super) fn has(list: &List, word: &str) -> bool {
    list.fst().stores(word).expect("the built-in dictionaries are sound")
}

/// Skips the checksum, which would read every page at start-up. A test checks it instead.
fn open(name: &'static str, bytes: &'static [u8]) -> Dictionary {
    Dictionary::trusted(Storage::BuiltIn(name, bytes)).expect("the built-in dictionaries are sound")
}

#[cfg(test)]
mod tests {
    use super::super::format;
    use super::*;

    #[test]
    fn the_files_pass_their_checksums() {
        for list in LEVELS.map(|(_, list)| list).into_iter().chain([&RUDE, &PLURALS]) {
            format::verify(&list.storage).unwrap();
        }
    }
}
