//! A cursor over a dictionary's FST, a letter at a time.
//!
//! `fst` writes the automaton, but its reader panics on bytes it did not write,
//! and checking every node would take longer than a solve. So the nodes are
//! decoded here with each access checked. A transition can only point to a
//! lower address, so no file can hold a cycle.

use super::filter::Filter;
use crate::error::{Error, Result};

/// The bytes that a one-transition node names by their position here, plus one.
const COMMON_BYTES: &[u8; 63] = b"te/oasripcnw.hlm-du012g=:bf3y5&_4v9678k%?xCDASFIBEjPTzRNM+LOqHG";

/// A node with more transitions than this has a 256-byte index, which is skipped.
const MOST_WITHOUT_INDEX: usize = 32;

/// The words of a dictionary as a graph of their prefixes.
#[derive(Clone, Copy)]
pub(crate) struct FstReader<'a> {
    pub(super) fst: &'a [u8],
    pub(super) root: Prefix,
    pub(super) filter: &'a Filter,
}

/// Where a prefix leads. Suffixes are shared, so this does not identify the prefix.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prefix(pub(super) u32);

impl FstReader<'_> {
    /// The empty prefix.
    pub(crate) fn root(&self) -> Prefix {
        self.root
    }

    /// `prefix` followed by `letters`, if any word begins so.
    pub(crate) fn follow(
        &self,
        mut prefix: Prefix,
        letters: impl IntoIterator<Item = char>,
    ) -> Result<Option<Prefix>> {
        for letter in letters {
            for byte in letter.encode_utf8(&mut [0; 4]).bytes() {
                let node = self.node(prefix)?;
                let Some(index) = node.bytes.iter().position(|&known| known == byte) else {
                    return Ok(None);
                };
                prefix = node.target(index)?;
            }
        }
        Ok(Some(prefix))
    }

    /// Appends, in descending order, each `wanted` letter that can follow `prefix`.
    ///
    /// Returns whether `prefix` is itself a word, excluded or not.
    #[inline]
    pub(crate) fn branches(
        &self,
        prefix: Prefix,
        wanted: &impl Fn(char) -> bool,
        out: &mut impl FnMut(char, Prefix),
    ) -> Result<bool> {
        let node = self.node(prefix)?;
        for (index, &byte) in node.bytes.iter().enumerate() {
            if !byte.is_ascii_lowercase() {
                self.wide_branches(node.target(index)?, [byte, 0, 0, 0], 1, wanted, out)?;
            } else if wanted(char::from(byte)) {
                out(char::from(byte), node.target(index)?);
            }
        }
        Ok(node.is_word)
    }

    /// Completes the letters whose UTF-8 begins with the first `length` bytes of `encoded`.
    fn wide_branches(
        &self,
        prefix: Prefix,
        mut encoded: [u8; 4],
        length: usize,
        wanted: &impl Fn(char) -> bool,
        out: &mut impl FnMut(char, Prefix),
    ) -> Result<()> {
        match str::from_utf8(&encoded[..length]).map(|text| text.chars().next()) {
            Ok(Some(letter)) if !letter.is_ascii() && !letter.is_control() => {
                if wanted(letter) {
                    out(letter, prefix);
                }
                Ok(())
            }
            Err(error) if error.error_len().is_none() => {
                let node = self.node(prefix)?;
                node.bytes.iter().enumerate().try_for_each(|(index, &byte)| {
                    encoded[length] = byte;
                    self.wide_branches(node.target(index)?, encoded, length + 1, wanted, out)
                })
            }
            _ => Err(nonsense()),
        }
    }

    /// Whether a normalised word is in the dictionary.
    pub(crate) fn contains(&self, word: &str) -> Result<bool> {
        Ok(self.stores(word)? && !self.excludes(word))
    }

    /// Whether a normalised word is in the automaton, left out or not.
    pub(super) fn stores(&self, word: &str) -> Result<bool> {
        let end = self.follow(self.root, word.chars())?;
        end.map_or(Ok(false), |prefix| Ok(self.node(prefix)?.is_word))
    }

    /// Whether a word of the automaton has been left out of the dictionary.
    pub(crate) fn excludes(&self, word: &str) -> bool {
        // Damage on the way to a stem is for a search that needs those nodes to report.
        self.filter.drops(word, |stem| self.stores(stem).unwrap_or(false))
    }

    #[inline]
    fn node(&self, prefix: Prefix) -> Result<Node<'_>> {
        Node::decode(self.fst, prefix.0 as usize).ok_or_else(nonsense)
    }
}

/// The error for a file that passes its checksum but was not written by this crate.
pub(crate) fn nonsense() -> Error {
    Error::damaged("its words cannot be decoded")
}

/// A node of an `fst` set, version 3. It is written backwards from its address.
struct Node<'a> {
    is_word: bool,
    /// The transitions' bytes, in descending order.
    bytes: &'a [u8],
    /// For each transition, how far below `start` its target lies; 0 is the final node.
    distances: &'a [u8],
    distance_width: usize,
    start: usize,
}

impl<'a> Node<'a> {
    #[inline]
    fn decode(fst: &'a [u8], address: usize) -> Option<Self> {
        if address == 0 {
            return Some(Self {
                is_word: true,
                bytes: &[],
                distances: &[],
                distance_width: 0,
                start: 0,
            });
        }
        let mut rest = fst.get(..=address)?;
        let mut take = |count: usize| rest.split_off(rest.len().checked_sub(count)?..);

        let flags = take(1)?[0];
        let (kind, detail) = (flags >> 6, usize::from(flags & 0x3f));
        let (bytes, distances, distance_width);
        if kind >= 0b10 {
            bytes = if detail == 0 { take(1)? } else { &COMMON_BYTES[detail - 1..detail] };
            // The commonest node of all leads to the one just before it, and does not say so.
            distance_width = if kind == 0b11 { 1 } else { width(take(1)?[0])? };
            distances = if kind == 0b11 { &[1] } else { take(distance_width)? };
        } else {
            let count = if detail == 0 { usize::from(take(1)?[0]) } else { detail };
            distance_width = width(take(1)?[0])?;
            take(if count > MOST_WITHOUT_INDEX { 256 } else { 0 })?;
            bytes = take(count)?;
            distances = take(count * distance_width)?;
        }
        // With no dead ends and no repeats, the work of a search is bounded by the words it meets.
        let is_sound = !bytes.is_empty() && bytes.is_sorted_by(|above, below| above > below);
        is_sound.then_some(Self {
            is_word: kind == 0b01,
            bytes,
            distances,
            distance_width,
            start: rest.len(),
        })
    }

    #[inline]
    fn target(&self, index: usize) -> Result<Prefix> {
        let packed = &self.distances[index * self.distance_width..][..self.distance_width];
        let distance = packed.iter().rev().fold(0, |sum, &byte| sum << 8 | usize::from(byte));
        let address = if distance == 0 { Some(0) } else { self.start.checked_sub(distance) };
        address.map(|address| Prefix(address as u32)).ok_or_else(nonsense)
    }
}

/// The bytes of a distance. The low half gives the bytes of an output, and a set has none.
fn width(sizes: u8) -> Option<usize> {
    matches!(sizes, 0x10 | 0x20 | 0x30 | 0x40).then_some(usize::from(sizes >> 4))
}
