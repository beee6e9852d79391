//! Reading a dictionary's FST, a letter at a time.
//!
//! An FST (finite state transducer) is like a trie, except that words share their endings as well
//! as their beginnings. These five nodes hold *cat*, *cats*, *hat* and *hats*. Each is labelled
//! with its address, and a word ends at each node in double brackets:
//!
//! ```text
//!        ┌─ c ─┐
//! (27) ──┤     ├─► (21) ── a ─► (20) ── t ─► ((19)) ── s ─► ((0))
//!  root  └─ h ─┘
//! ```
//!
//! A node is a few bytes of the file, and is decoded in place each time it is visited. This is the
//! root. [`fst_node`](super::fst_node) explains the encoding.
//!
//! ```text
//! address   22  23      24  25     26          27
//! byte      01  01      'h' 'c'    10          02
//! meaning   both lead   the two    a distance  two transitions,
//!           to 22 - 1   labels     is 1 byte   and not a word
//! ```
//!
//! # Prefix misses
//!
//! No word above begins with *ct*, as node 21 has no transition for *t*. That is a *prefix miss*,
//! and it lets a search drop every path that begins so. It is reported in two places:
//! [`FstReader::follow`] returns `None`, and [`FstReader::branches`] leaves the letter out.
//!
//! # Why not the `fst` crate's reader?
//!
//! That crate writes the FST, but its reader panics on malformed bytes, and a dictionary file can
//! come from anywhere. Validating every node first would take longer than solving a puzzle. So
//! this reader checks each node as it gets there, and returns an error for a bad one.

use super::filter::Filter;
use super::fst_node::FstNode;
use crate::error::{Error, Result};

/// The most bytes that a letter takes in UTF-8.
const MAX_LETTER_BYTES: usize = 4;

/// A dictionary's FST, and the filter that says which of its words do not count.
#[derive(Clone, Copy)]
pub(crate) struct FstReader<'a> {
    pub(super) fst: &'a [u8],
    pub(super) root: Prefix,
    pub(super) filter: &'a Filter,
}

/// The node that a prefix leads to. Several prefixes can lead to the same one, as *ca* and *ha* do
/// in the module's picture, so a search must keep the letters itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prefix {
    pub(super) address: u32,
}

impl FstReader<'_> {
    /// The empty prefix.
    pub(crate) fn root(&self) -> Prefix {
        self.root
    }

    /// Extends `prefix` by `letters`. Returns `None` for a prefix miss.
    pub(crate) fn follow(
        &self,
        mut prefix: Prefix,
        letters: impl IntoIterator<Item = char>,
    ) -> Result<Option<Prefix>> {
        for letter in letters {
            for byte in letter.encode_utf8(&mut [0; MAX_LETTER_BYTES]).bytes() {
                let node = self.node(prefix)?;
                let Some(transition) = node.labels.iter().position(|&label| label == byte) else {
                    return Ok(None);
                };
                prefix = target(&node, transition)?;
            }
        }
        Ok(Some(prefix))
    }

    /// Calls `visit` with each letter that can follow `prefix` and `is_wanted`, and with the longer
    /// prefix that it makes. The letters come in descending order.
    ///
    /// Returns whether `prefix` is itself a word. The filter is not consulted.
    #[inline]
    pub(crate) fn branches(
        &self,
        prefix: Prefix,
        is_wanted: &impl Fn(char) -> bool,
        visit: &mut impl FnMut(char, Prefix),
    ) -> Result<bool> {
        let node = self.node(prefix)?;
        for (transition, &label) in node.labels.iter().enumerate() {
            if !label.is_ascii_lowercase() {
                let next = target(&node, transition)?;
                self.multibyte_branches(next, [label, 0, 0, 0], 1, is_wanted, visit)?;
            } else if is_wanted(char::from(label)) {
                visit(char::from(label), target(&node, transition)?);
            }
        }
        Ok(node.is_word)
    }

    /// Does the work of [`branches`](Self::branches) for letters outside ASCII.
    ///
    /// Labels are bytes of UTF-8, so *é* is two transitions, `C3` and `A9`. The first `length`
    /// bytes of `utf8` have been followed so far, and have led to `prefix`.
    fn multibyte_branches(
        &self,
        prefix: Prefix,
        mut utf8: [u8; MAX_LETTER_BYTES],
        length: usize,
        is_wanted: &impl Fn(char) -> bool,
        visit: &mut impl FnMut(char, Prefix),
    ) -> Result<()> {
        if let Some(letter) = decode_multibyte_letter(&utf8[..length])? {
            if is_wanted(letter) {
                visit(letter, prefix);
            }
            return Ok(());
        }
        let node = self.node(prefix)?;
        for (transition, &label) in node.labels.iter().enumerate() {
            utf8[length] = label;
            let next = target(&node, transition)?;
            self.multibyte_branches(next, utf8, length + 1, is_wanted, visit)?;
        }
        Ok(())
    }

    /// Whether a normalised word is in the FST and passes the filter.
    pub(crate) fn contains(&self, word: &str) -> Result<bool> {
        Ok(self.stores(word)? && !self.excludes(word))
    }

    /// Whether a normalised word is in the FST, whatever the filter says.
    pub(super) fn stores(&self, word: &str) -> Result<bool> {
        match self.follow(self.root, word.chars())? {
            Some(prefix) => Ok(self.node(prefix)?.is_word),
            None => Ok(false),
        }
    }

    /// Whether the filter drops a word of the FST.
    pub(crate) fn excludes(&self, word: &str) -> bool {
        // A singular that cannot be decoded counts as absent. Any search that reaches the damaged
        // node reports it.
        self.filter.drops(word, |singular| self.stores(singular).unwrap_or(false))
    }

    #[inline]
    fn node(&self, prefix: Prefix) -> Result<FstNode<'_>> {
        FstNode::decode(self.fst, prefix.address as usize).ok_or_else(undecodable)
    }
}

/// Where one of a node's transitions leads.
#[inline]
fn target(node: &FstNode<'_>, transition: usize) -> Result<Prefix> {
    let address = node.target(transition).ok_or_else(undecodable)?;
    Ok(Prefix { address: address as u32 })
}

/// The letter that `utf8` encodes, or `None` if more bytes are needed.
///
/// ASCII is an error here, because a normalised word has none except a to z.
fn decode_multibyte_letter(utf8: &[u8]) -> Result<Option<char>> {
    let text = match str::from_utf8(utf8) {
        Ok(text) => text,
        Err(error) if error.error_len().is_none() => return Ok(None),
        Err(_) => return Err(undecodable()),
    };
    match text.chars().next() {
        Some(letter) if !letter.is_ascii() && !letter.is_control() => Ok(Some(letter)),
        _ => Err(undecodable()),
    }
}

/// The error for a file that passes its checksum but was not written by this crate.
pub(crate) fn undecodable() -> Error {
    Error::damaged("its words cannot be decoded")
}
