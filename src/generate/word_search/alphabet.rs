//! Choosing the tiles for the spare cells of a word search.
//!
//! The words would stand out among evenly drawn letters, but the list's own letters alone make a
//! dull grid. So a spare cell is one of the list's cells two times in three, and otherwise any
//! plain letter of the list's script. A short list gets more of the script.
//!
//! Where vowels are written as marks, a consonant takes the marks of one of the list's cells. For
//! पानी and कमल, that is ा one time in five, ी one time in five, and otherwise none.
//!
//! A list in a script that is not in the table has only its own cells.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::entry::{Entry, Tile};
use crate::letters::{is_mark, joins_neighbour};

/// The weight of each of the list's cells. It is large so that it can be shared out in integers.
const CELL_WEIGHT: u64 = 1 << 16;

/// The script's letters together weigh at least as much as this many of the list's cells.
const LEAST_SCRIPT_CELLS: u64 = 40;

/// The dots that turn one Indic consonant into another, as an accent does.
const NUKTAS: [char; 4] = ['\u{93c}', '\u{9bc}', '\u{a3c}', '\u{abc}'];

struct Script {
    /// Its part of Unicode.
    block: RangeInclusive<char>,
    /// If there are any, this row is for a list that has one of these letters.
    telltales: &'static str,
    /// The letters that are drawn as they are. None has an accent.
    letters: &'static str,
    /// The letters that may be given a vowel sign.
    consonants: &'static str,
}

impl Script {
    const fn new(block: RangeInclusive<char>, letters: &'static str) -> Self {
        Self { block, telltales: "", letters, consonants: "" }
    }

    const fn if_list_has(self, telltales: &'static str) -> Self {
        Self { telltales, ..self }
    }

    const fn with_consonants(self, consonants: &'static str) -> Self {
        Self { consonants, ..self }
    }
}

const CYRILLIC: RangeInclusive<char> = '\u{400}'..='\u{52f}';
const ARABIC: RangeInclusive<char> = '\u{600}'..='\u{6ff}';

/// A letter belongs to the first row that applies.
const SCRIPTS: &[Script] = &[
    Script::new('a'..='\u{24f}', "abcdefghijklmnopqrstuvwxyz"),
    Script::new('\u{370}'..='\u{3ff}', "αβγδεζηθικλμνξοπρστυφχψω"),
    // Serbian, Ukrainian, and then Russian.
    Script::new(CYRILLIC, "абвгдђежзијклљмнњопрстћуфхцчџш").if_list_has("ђјљњћџ"),
    Script::new(CYRILLIC, "абвгдеєжзиіклмнопрстуфхцчшщьюя").if_list_has("єіїґ"),
    Script::new(CYRILLIC, "абвгдежзиклмнопрстуфхцчшщъыьэюя"),
    Script::new('\u{531}'..='\u{58f}', "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ"),
    Script::new('\u{590}'..='\u{5ff}', "אבגדהוזחטיכלמנסעפצקרשת"),
    // Persian, and then Arabic.
    Script::new(ARABIC, "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی").if_list_has("پچژکگی"),
    Script::new(ARABIC, "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"),
    // Devanagari, Bengali, Gurmukhi, Gujarati, Tamil, Telugu, Kannada, Malayalam and Thai.
    Script::new('\u{900}'..='\u{97f}', "अआइईउऊएऐओऔ")
        .with_consonants("कखगघचछजझटठडढणतथदधनपफबभमयरलवशषसह"),
    Script::new('\u{980}'..='\u{9ff}', "অআইঈউঊএঐওঔ")
        .with_consonants("কখগঘচছজঝটঠডঢণতথদধনপফবভমযরলশষসহ"),
    Script::new('\u{a00}'..='\u{a7f}', "ਅਆਇਈਉਊਏਐਓਔ")
        .with_consonants("ਕਖਗਘਚਛਜਝਟਠਡਢਣਤਥਦਧਨਪਫਬਭਮਯਰਲਵਸਹ"),
    Script::new('\u{a80}'..='\u{aff}', "અઆઇઈઉઊએઐઓઔ")
        .with_consonants("કખગઘચછજઝટઠડઢણતથદધનપફબભમયરલળવશષસહ"),
    Script::new('\u{b80}'..='\u{bff}', "அஆஇஈஉஊஎஏஐஒஓ").with_consonants("கஙசஞடணதநபமயரலவழளறன"),
    Script::new('\u{c00}'..='\u{c7f}', "అఆఇఈఉఊఎఏఐఒఓఔ")
        .with_consonants("కఖగఘచఛజఝటఠడఢణతథదధనపఫబభమయరలళవశషసహ"),
    Script::new('\u{c80}'..='\u{cff}', "ಅಆಇಈಉಊಎಏಐಒಓಔ")
        .with_consonants("ಕಖಗಘಚಛಜಝಟಠಡಢಣತಥದಧನಪಫಬಭಮಯರಲಳವಶಷಸಹ"),
    Script::new('\u{d00}'..='\u{d7f}', "അആഇഈഉഊഎഏഐഒഓഔ")
        .with_consonants("കഖഗഘങചഛജഝഞടഠഡഢണതഥദധനപഫബഭമയരറലളഴവശഷസഹ"),
    Script::new('\u{e00}'..='\u{e7f}', "ะาเแโใไ")
        .with_consonants("กขคฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮ"),
    Script::new('\u{10d0}'..='\u{10ff}', "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ"),
    // The kana end before the long vowel sign, which is used with both.
    Script::new(
        '\u{3041}'..='\u{3096}',
        "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん",
    ),
    Script::new(
        '\u{30a1}'..='\u{30fa}',
        "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン",
    ),
    // Han and Hangul have no alphabet of cells, so these are samples. The Han characters are the
    // same in Japanese and in both forms of Chinese.
    Script::new(
        '\u{4e00}'..='\u{9fff}',
        "人大小中上下山川日月木水火土金天地手口目心力田石白花草雨牛羊",
    ),
    Script::new(
        '\u{ac00}'..='\u{d7a3}',
        "가나다라마바사아자차카타파하고노도로모보소오조구누두루무부수우주기리미이지",
    ),
];

/// Each tile that a spare cell may have, with a number that says how likely it is to be drawn.
pub(super) fn spare_tile_weights(entries: &[Entry]) -> BTreeMap<Tile, u64> {
    let mut own_counts: BTreeMap<&Tile, u64> = BTreeMap::new();
    for entry in entries {
        for tile in &entry.tiles {
            *own_counts.entry(tile).or_default() += 1;
        }
    }
    let cell_count: u64 = own_counts.values().sum();

    // For each script that the list uses, how many of its cells have each run of marks, or none.
    let scripts = scripts_for(&own_counts.keys().map(|tile| tile[0]).collect::<String>());
    let mut mark_counts: BTreeMap<(usize, &[char]), u64> = BTreeMap::new();
    let mut weights = BTreeMap::new();
    for (&tile, &count) in &own_counts {
        weights.insert(tile.clone(), count * CELL_WEIGHT);
        if let Some(script) = scripts.iter().position(|script| script.block.contains(&tile[0])) {
            // A conjunct such as क्षि lends only its vowel sign.
            let marks = tile.rsplit(|&letter| !is_mark(letter)).next().unwrap_or_default();
            let is_accent = marks.iter().any(|mark| NUKTAS.contains(mark));
            let is_lent = !is_accent && !joins_neighbour(&String::from_iter(tile));
            *mark_counts.entry((script, if is_lent { marks } else { &[] })).or_default() += count;
        }
    }

    let scripts_weight = (cell_count / 2).max(LEAST_SCRIPT_CELLS) * CELL_WEIGHT;
    for ((script, marks), count) in mark_counts {
        let tiles = tiles_with_marks(scripts[script], marks);
        let weight = scripts_weight * count / cell_count / tiles.len() as u64;
        for tile in tiles {
            *weights.entry(tile).or_default() += weight;
        }
    }
    weights
}

/// The rows of the table that apply to a list that has these `letters`.
fn scripts_for(letters: &str) -> Vec<&'static Script> {
    let applies = |script: &&Script| {
        script.telltales.is_empty() || script.telltales.contains(|letter| letters.contains(letter))
    };
    SCRIPTS.iter().filter(applies).collect()
}

/// A tile for each letter of `script`, with `marks` on those that can take them.
fn tiles_with_marks(script: &Script, marks: &[char]) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for consonant in script.consonants.chars() {
        tiles.push([&[consonant], marks].concat());
    }
    if marks.is_empty() || tiles.is_empty() {
        tiles.extend(script.letters.chars().map(|letter| vec![letter]));
    }
    tiles
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::letters::{Fold, is_accented, is_letter};

    #[test]
    fn every_letter_in_the_table_is_plain_and_in_its_block() {
        for script in SCRIPTS {
            let letters = format!("{}{}", script.letters, script.consonants);
            assert_eq!(Fold::None.normalise(&letters), letters);
            for letter in letters.chars() {
                assert!(script.block.contains(&letter), "{letter}");
                assert!(is_letter(letter) && !is_mark(letter) && !is_accented(letter), "{letter}");
            }
        }
    }
}
