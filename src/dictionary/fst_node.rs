//! Decoding one node of an FST, as version 3 of the `fst` crate's format lays it out.
//!
//! A node's address is that of its *last* byte, and it is read backwards from there. The top two
//! bits of that byte choose one of three forms:
//!
//! | bits | form | low six bits | fields before it, nearest first |
//! | --- | --- | --- | --- |
//! | `11` | one transition, to the node just before | a common label | (label) |
//! | `10` | one transition | a common label | (label), width, distance |
//! | `0w` | any number of transitions; a word if `w` is 1 | their count | (count), width, (index), labels, distances |
//!
//! A label or count in brackets is there only if the low six bits are zero. The index is there only
//! in a node with many transitions.
//!
//! A distance is counted down from the node's *first* byte. A distance of 0 is special: it leads to
//! address 0, which stands for the node that ends a word and has no transitions. Every transition
//! leads to a lower address, so not even a forged file can hold a cycle.
//!
//! These are all the nodes of *cat*, *cats*, *hat* and *hats*:
//!
//! ```text
//! addresses   bytes                  meaning
//! 16 to 19    00 's' 10 41           a word; s leads to 0
//! 20          C1                     common label 1, t, leads to 19
//! 21          C5                     common label 5, a, leads to 20
//! 22 to 27    01 01 'h' 'c' 10 02    h and c both lead to 22 - 1
//! ```

/// The labels that fit in a node's last byte. They are numbered from 1.
const COMMON_LABELS: &[u8; 63] = b"te/oasripcnw.hlm-du012g=:bf3y5&_4v9678k%?xCDASFIBEjPTzRNM+LOqHG";

// The parts of a node's last byte.
const FORM_SHIFT: u32 = 6;
const LOW_BITS: u8 = 0b0011_1111;

// The values of its top two bits.
const ONE_TO_PREVIOUS: u8 = 0b11;
const ONE_TRANSITION: u8 = 0b10;
const WORD: u8 = 0b01;

/// A node with more transitions than this has an index by label, which this reader skips.
const MAX_WITHOUT_INDEX: usize = 32;
const INDEX_BYTES: usize = 256;

pub(super) struct FstNode<'a> {
    pub(super) is_word: bool,
    /// One byte of UTF-8 for each transition, in descending order.
    pub(super) labels: &'a [u8],
    /// One little-endian number for each transition.
    distances: &'a [u8],
    /// How many bytes each distance has.
    width: usize,
    /// The address of the node's first byte.
    start: usize,
}

impl<'a> FstNode<'a> {
    /// The node at address 0, which takes no space in the file.
    const LEAF: Self = Self { is_word: true, labels: &[], distances: &[], width: 0, start: 0 };

    /// Returns `None` if the bytes at `address` are not a valid node.
    #[inline]
    pub(super) fn decode(fst: &'a [u8], address: usize) -> Option<Self> {
        if address == 0 {
            return Some(Self::LEAF);
        }
        let mut reader = BackwardReader { unread: fst.get(..=address)? };
        let last_byte = reader.byte()?;
        let form = last_byte >> FORM_SHIFT;
        let low_bits = usize::from(last_byte & LOW_BITS);

        let labels;
        let width;
        let distances;
        if form == ONE_TO_PREVIOUS {
            labels = reader.single_label(low_bits)?;
            width = 1;
            distances = &[1][..];
        } else if form == ONE_TRANSITION {
            labels = reader.single_label(low_bits)?;
            width = reader.width()?;
            distances = reader.bytes(width)?;
        } else {
            let count = if low_bits == 0 { usize::from(reader.byte()?) } else { low_bits };
            width = reader.width()?;
            if count > MAX_WITHOUT_INDEX {
                reader.bytes(INDEX_BYTES)?;
            }
            labels = reader.bytes(count)?;
            distances = reader.bytes(count * width)?;
            // Refuse dead ends and repeated labels. Then every branch leads to a new word, and a
            // forged file cannot keep a search busy without giving it words to count.
            if labels.is_empty() || !labels.is_sorted_by(|earlier, later| earlier > later) {
                return None;
            }
        }
        Some(Self { is_word: form == WORD, labels, distances, width, start: reader.unread.len() })
    }

    /// The address that `labels[transition]` leads to, or `None` if that is outside the FST.
    #[inline]
    pub(super) fn target(&self, transition: usize) -> Option<usize> {
        let bytes = &self.distances[transition * self.width..][..self.width];
        let mut distance = 0;
        for &byte in bytes.iter().rev() {
            distance = (distance << 8) | usize::from(byte);
        }
        if distance == 0 { Some(0) } else { self.start.checked_sub(distance) }
    }
}

/// Takes fields from the end of a slice. Each method returns `None` if the bytes run out.
struct BackwardReader<'a> {
    unread: &'a [u8],
}

impl<'a> BackwardReader<'a> {
    #[inline]
    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        let start = self.unread.len().checked_sub(count)?;
        self.unread.split_off(start..)
    }

    #[inline]
    fn byte(&mut self) -> Option<u8> {
        Some(self.bytes(1)?[0])
    }

    /// The label of a node with one transition: a common one, or else the next byte.
    #[inline]
    fn single_label(&mut self, number: usize) -> Option<&'a [u8]> {
        if number == 0 { self.bytes(1) } else { Some(&COMMON_LABELS[number - 1..number]) }
    }

    /// The width of a distance, 1 to 4, is the high half of its byte. The low half must be zero:
    /// it is the width of a value, which an `fst` map has and a set does not.
    #[inline]
    fn width(&mut self) -> Option<usize> {
        match self.byte()? {
            byte @ (0x10 | 0x20 | 0x30 | 0x40) => Some(usize::from(byte >> 4)),
            _ => None,
        }
    }
}
