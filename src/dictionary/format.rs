//! The compiled file, as `docs/dictionaries.md` specifies it.

use super::fst_reader::Prefix;
use crate::error::{Error, ErrorKind, Result};
use crate::letters::{Fold, is_letter};
use crate::limits::{MAX_LIST_BYTES, MAX_WORDS};

/// Not text in any encoding, and spoiled by any tool that converts line ends.
pub(super) const MAGIC: &[u8; 8] = b"\x89GWD\r\n\x1a\0";
const VERSION: u32 = 1;

/// The checksum covers everything after the magic number, the version and itself.
const CHECKED_FROM: usize = 16;

/// A folding is stored as its position here.
const FOLDS: [Fold; 4] = [Fold::None, Fold::Accents, Fold::Spanish, Fold::German];

/// What a compiled file says about its words.
#[derive(Clone, Debug)]
pub(super) struct Header {
    pub(super) fold: Fold,
    pub(super) words: u32,
    pub(super) accented_words: u32,
    pub(super) root: Prefix,
    /// Each letter, in order, and how often it occurs.
    pub(super) alphabet: Vec<(char, u32)>,
}

impl Header {
    pub(super) fn letters(&self) -> u64 {
        self.alphabet.iter().map(|&(_, count)| u64::from(count)).sum()
    }
}

/// Whether a file that begins with `start` is a compiled dictionary, or what is left of one.
pub(super) fn is_compiled(start: &[u8]) -> bool {
    let signature = &MAGIC[..4];
    !start.is_empty() && (start.starts_with(signature) || signature.starts_with(start))
        || start.get(4..MAGIC.len()) == Some(&MAGIC[4..])
}

pub(super) fn encode(header: &Header, fst: &[u8]) -> Vec<u8> {
    let fold = FOLDS.iter().position(|&fold| fold == header.fold).expect("every folding is listed");
    let sizes = [header.alphabet.len() as u32, fst.len() as u32];
    let fields = [VERSION, 0, fold as u32, header.words, header.accented_words, header.root.0];
    let alphabet = header.alphabet.iter().flat_map(|&(letter, count)| [u32::from(letter), count]);

    let mut file = MAGIC.to_vec();
    file.extend(fields.into_iter().chain(sizes).chain(alphabet).flat_map(u32::to_le_bytes));
    file.extend_from_slice(fst);
    let checksum = crc32fast::hash(&file[CHECKED_FROM..]);
    file[CHECKED_FROM - 4..CHECKED_FROM].copy_from_slice(&checksum.to_le_bytes());
    file
}

/// Checks that `file` is of a known version, and is as it was written.
pub(super) fn verify(file: &[u8]) -> Result<()> {
    if file.len() > MAX_LIST_BYTES {
        return Err(Error::too_large("the dictionary", MAX_LIST_BYTES >> 20, "MiB"));
    }
    let mut rest =
        file.strip_prefix(MAGIC).ok_or_else(|| Error::damaged("its first bytes are wrong"))?;
    let version = field(&mut rest)?;
    if version > VERSION {
        return Err(Error::new(
            ErrorKind::Damaged,
            format!(
                "the dictionary has format {version}, newer than this version's {VERSION}, or is \
                 damaged: upgrade gridwords, or compile it again from its word list"
            ),
        ));
    }
    if version != VERSION || field(&mut rest)? != crc32fast::hash(rest) {
        return Err(Error::damaged("it is cut short or altered"));
    }
    Ok(())
}

/// The header of a verified file, and where its FST begins.
pub(super) fn decode(file: &[u8]) -> Result<(Header, usize)> {
    let absurd = || Error::damaged("its header makes no sense");
    let mut rest = file.get(CHECKED_FROM..).unwrap_or_default();
    let mut next = || field(&mut rest);
    let fold = *FOLDS.get(next()? as usize).ok_or_else(absurd)?;
    let (words, accented_words, root) = (next()?, next()?, Prefix(next()?));
    let (letters, fst_length) = (next()?, next()? as usize);
    let alphabet = (0..letters)
        .map(|_| Ok((char::from_u32(next()?).ok_or_else(absurd)?, next()?)))
        .collect::<Result<Vec<_>>>()?;

    let header = Header { fold, words, accented_words, root, alphabet };
    let is_sound = rest.len() == fst_length
        && (1..=MAX_WORDS).contains(&(words as usize))
        && (1..=MAX_LIST_BYTES as u64).contains(&header.letters())
        && header.alphabet.is_sorted_by(|before, after| before.0 < after.0)
        && header.alphabet.iter().all(|&(letter, _)| is_letter(letter));
    if is_sound { Ok((header, file.len() - fst_length)) } else { Err(absurd()) }
}

fn field(bytes: &mut &[u8]) -> Result<u32> {
    let (field, rest) =
        bytes.split_first_chunk().ok_or_else(|| Error::damaged("it is cut short"))?;
    *bytes = rest;
    Ok(u32::from_le_bytes(*field))
}
