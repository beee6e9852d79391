//! The layout of a compiled dictionary: a header, and then the FST.
//!
//! Numbers are 32-bit and little-endian. The example is the file of *cat*, *cats*, *hat* and
//! *hats*.
//!
//! ```text
//! offset    field                                       example
//!  0        magic number, 8 bytes                       89 'G' 'W' 'D' 0D 0A 1A 00
//!  8        version of the format                       2
//! 12        CRC-32 of everything from offset 16
//! 16        index into FOLDS, plus any TURKISH_FLAG     0
//! 20        number of words                             4
//! 24        number of words with an accent              0
//! 28        address of the root within the FST          27
//! 32        A, the number of letters in the alphabet    5
//! 36        length of the FST in bytes                  48
//! 40        A pairs: a letter, and how often it occurs  'a' 4  'c' 2  'h' 2  's' 2  't' 4
//! 40 + 8A   the FST, to the end of the file
//! ```
//!
//! Every later release must open the files that this one writes. `docs/dictionaries.md` gives the
//! same layout to users.

use crate::error::{Error, ErrorKind, Result};
use crate::letters::{Casing, Fold, is_letter};
use crate::limits::{MAX_LIST_BYTES, MAX_WORDS};

/// As in PNG, the first byte keeps the file from passing for text, and the line ends show whether
/// a tool has converted them.
const MAGIC: &[u8; 8] = b"\x89GWD\r\n\x1a\0";
const VERSION: u32 = 2;

const CHECKSUM_OFFSET: usize = 12;
/// Where the bytes that the checksum covers begin.
const BODY_OFFSET: usize = 16;

/// A folding is stored as its index here, so the order must not change.
const FOLDS: [Fold; 6] = [
    Fold::None,
    Fold::Accents,
    Fold::Spanish,
    Fold::German,
    Fold::FormerAccents,
    Fold::FormerSpanish,
];

/// Added to the folding's index if the casing is Turkish.
const TURKISH_FLAG: u32 = 256;

/// What a compiled file says about its words.
#[derive(Clone, Debug)]
pub(super) struct Header {
    pub(super) fold: Fold,
    pub(super) casing: Casing,
    pub(super) word_count: u32,
    pub(super) accented_word_count: u32,
    pub(super) root_address: u32,
    /// Each letter, in ascending order, and how often it occurs.
    pub(super) letter_counts: Vec<(char, u32)>,
}

impl Header {
    /// The length of all the words together.
    pub(super) fn total_letters(&self) -> u64 {
        self.letter_counts.iter().map(|&(_, count)| u64::from(count)).sum()
    }

    /// Whether this crate could have written it.
    fn is_valid(&self) -> bool {
        (1..=MAX_WORDS).contains(&(self.word_count as usize))
            && (1..=MAX_LIST_BYTES as u64).contains(&self.total_letters())
            && self.letter_counts.is_sorted_by(|(earlier, _), (later, _)| earlier < later)
            && self.letter_counts.iter().all(|&(letter, _)| is_letter(letter))
    }
}

/// Whether `file` is meant to be a compiled dictionary.
///
/// Part of the magic number is enough, so that a damaged file is reported as damaged and is not
/// read as a word list.
pub(super) fn is_compiled(file: &[u8]) -> bool {
    let (first_half, second_half) = MAGIC.split_at(MAGIC.len() / 2);
    let is_cut_short = !file.is_empty() && first_half.starts_with(file);
    let has_second_half = file.get(first_half.len()..MAGIC.len()) == Some(second_half);
    file.starts_with(first_half) || has_second_half || is_cut_short
}

/// The bytes of a whole file.
pub(super) fn encode(header: &Header, fst: &[u8]) -> Vec<u8> {
    let fold = FOLDS.iter().position(|&fold| fold == header.fold).expect("every folding is listed");
    let flag = if header.casing == Casing::Turkish { TURKISH_FLAG } else { 0 };

    let mut file = MAGIC.to_vec();
    write_u32(&mut file, VERSION);
    write_u32(&mut file, 0); // The checksum, which is filled in below.
    write_u32(&mut file, fold as u32 | flag);
    write_u32(&mut file, header.word_count);
    write_u32(&mut file, header.accented_word_count);
    write_u32(&mut file, header.root_address);
    write_u32(&mut file, header.letter_counts.len() as u32);
    write_u32(&mut file, fst.len() as u32);
    for &(letter, count) in &header.letter_counts {
        write_u32(&mut file, u32::from(letter));
        write_u32(&mut file, count);
    }
    file.extend_from_slice(fst);

    let checksum = crc32fast::hash(&file[BODY_OFFSET..]);
    file[CHECKSUM_OFFSET..BODY_OFFSET].copy_from_slice(&checksum.to_le_bytes());
    file
}

/// Checks the size, the magic number, the version and the checksum, and returns the version.
/// This reads the whole file.
pub(super) fn verify(file: &[u8]) -> Result<u32> {
    if file.len() > MAX_LIST_BYTES {
        return Err(Error::too_large("the dictionary", MAX_LIST_BYTES >> 20, "MiB"));
    }
    let Some(mut rest) = file.strip_prefix(MAGIC) else {
        return Err(Error::damaged("its first bytes are wrong"));
    };
    let version = read_u32(&mut rest)?;
    if version > VERSION {
        let message = format!(
            "the dictionary has format {version}, newer than this version's {VERSION}, or is \
             damaged: upgrade gridwords, or compile it again from its word list"
        );
        return Err(Error::new(ErrorKind::Damaged, message));
    }
    let is_intact = version > 0 && read_u32(&mut rest)? == crc32fast::hash(rest);
    if !is_intact {
        return Err(Error::damaged("it is cut short or altered"));
    }
    Ok(version)
}

/// Reads the header, and returns it with the offset of the FST.
///
/// A forged file can pass [`verify`], so the fields are checked too.
pub(super) fn decode(file: &[u8]) -> Result<(Header, usize)> {
    let mut rest = file.get(BODY_OFFSET..).unwrap_or_default();
    let letters = read_u32(&mut rest)?;
    let casing = if letters & TURKISH_FLAG == 0 { Casing::Usual } else { Casing::Turkish };
    let fold = *FOLDS.get((letters & !TURKISH_FLAG) as usize).ok_or_else(invalid_header)?;
    let word_count = read_u32(&mut rest)?;
    let accented_word_count = read_u32(&mut rest)?;
    let root_address = read_u32(&mut rest)?;
    let alphabet_size = read_u32(&mut rest)?;
    let fst_length = read_u32(&mut rest)? as usize;
    let mut letter_counts = Vec::new();
    for _ in 0..alphabet_size {
        let letter = char::from_u32(read_u32(&mut rest)?).ok_or_else(invalid_header)?;
        let count = read_u32(&mut rest)?;
        letter_counts.push((letter, count));
    }

    let header =
        Header { fold, casing, word_count, accented_word_count, root_address, letter_counts };
    if rest.len() != fst_length || !header.is_valid() {
        return Err(invalid_header());
    }
    Ok((header, file.len() - fst_length))
}

fn invalid_header() -> Error {
    Error::damaged("its header makes no sense")
}

fn write_u32(file: &mut Vec<u8>, number: u32) {
    file.extend_from_slice(&number.to_le_bytes());
}

/// Takes a number from the front of `bytes`.
fn read_u32(bytes: &mut &[u8]) -> Result<u32> {
    let Some((number, rest)) = bytes.split_first_chunk() else {
        return Err(Error::damaged("it is cut short"));
    };
    *bytes = rest;
    Ok(u32::from_le_bytes(*number))
}
